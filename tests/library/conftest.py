import pytest
from rest_framework.test import APIClient

from rulesref.library.tokens import create_token
from tests.library.rulebooks import FIRST, load


@pytest.fixture
def reader(db):
    return APIClient()


@pytest.fixture
def writer(db):
    client = APIClient()
    client.default_format = "json"
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {create_token('tester')}")
    return client


@pytest.fixture
def harbour(db):
    """A small imported game."""
    return load(FIRST)
