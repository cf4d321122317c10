"""Every Python path and static address that a release's docs offered still works."""

from importlib import import_module

import pytest

PATHS = {
    "rulesref.engines": "Engine Judgement Model Option Citation InvalidInput ask assume",
    "rulesref.engines.engine": "Engine Judgement",
    "rulesref.engines.model": "Model",
    "rulesref.engines.options": "Option",
    "rulesref.engines.verdicts": "Citation LegalMoves Missing Outcome",
    "rulesref.engines.svg": "element document",
    "rulesref.engines.testing": "",
    "rulesref.importers": "read_rulebook",
    "rulesref.library.importers": "read_rulebook",
    "rulesref.library.queries": "Scope PUBLIC EVERYTHING",
    "rulesref.packs.shipped": "shipped_pack",
    "rulesref.problems": "InvalidInput NotFound RulesrefError",
    "rulesref.referee": "judge_for",
    "rulesref.search.service": "search suggest related",
    "rulesref.settings": "MIDDLEWARE",
    "rulesref.wsgi": "application",
    "rulesref.cli": "main",
}
GAMES = ("dschungelrennen", "life-of-the-amazonia", "taluva")
STATIC = [
    "js/ui.js",
    *(f"games/{game}/{name}" for game in GAMES for name in ("referee.js", "score.js", "page.css")),
]


@pytest.mark.parametrize("path", PATHS)
def test_a_public_path_imports(path):
    module = import_module(path)
    assert [name for name in PATHS[path].split() if not hasattr(module, name)] == []


@pytest.mark.parametrize("address", STATIC)
def test_a_static_address_is_served(client, address):
    assert client.get(f"/static/rulesref/{address}").status_code == 200
