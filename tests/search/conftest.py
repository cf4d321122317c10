import pytest

from rulesref.search import service
from rulesref.search.embeddings.embedder import Embedder
from rulesref.search.embeddings.model import current_model
from rulesref.search.index.cache import IndexCache
from tests.search.orchard import load_orchard


@pytest.fixture
def model():
    found = current_model(60)
    if found is None:
        pytest.skip("needs the sentence model")
    return found


@pytest.fixture
def no_model(settings):
    settings.SEARCH_MODEL = "off"


@pytest.fixture(params=["words", "best"])
def mode(request):
    if request.param == "best":
        request.getfixturevalue("model")
    return request.param


@pytest.fixture
def orchard(db):
    load_orchard()


@pytest.fixture
def restart(settings, tmp_path, monkeypatch):
    """Starts with an empty cache. Each call forgets what is in memory, as a new process would."""
    settings.DATA_DIR = tmp_path

    def forget():
        monkeypatch.setattr(service, "_indexes", IndexCache())
        monkeypatch.setattr(service, "_embedder", Embedder())

    forget()
    return forget
