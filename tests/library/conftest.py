import io

import pytest
from django.core.management import call_command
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


@pytest.fixture
def command(monkeypatch):
    """Runs a command on the test database, without building a search index, and returns its output."""
    monkeypatch.setattr("rulesref.management.base.set_up", lambda: None)
    for name in ("import", "rollback", "purge"):
        monkeypatch.setattr(f"rulesref.management.commands.{name}.prepare", lambda *_: None)

    def run(*arguments, stderr=None):
        output = io.StringIO()
        call_command(*arguments, stdout=output, stderr=stderr or io.StringIO())
        return output.getvalue()

    return run
