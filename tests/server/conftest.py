import pytest

from rulesref.library.tokens import create_token
from tests.services import Postgres, running


@pytest.fixture
def editor(db):
    """The header of a caller with a token."""
    return {"Authorization": f"Bearer {create_token('tester')}"}


@pytest.fixture(scope="session")
def postgres():
    with running(Postgres) as service:
        yield service
