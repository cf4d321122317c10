"""A fourth game plugs in from outside the package. Its files are the ones in docs/adding-a-game.md."""

import os
import re
import sys
import tomllib

import pytest

from tests.servers import ROOT, environment, run, serving

GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text()
GAME = "/api/v1/games/last-stone/"
OTHER_PLUGINS = {
    "others-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: others\nVersion: 1\n",
    "others-1.dist-info/entry_points.txt": """
[rulesref.engines]
crashing = crashing:Engine
no-engine = others:ROOT
garbled = others:Garbled
[rulesref.packs]
crashing = crashing:PACK
garbled = others:GARBLED
pack-only = others:PACK_ONLY
""",
    "crashing.py": "import a_dependency_that_is_not_installed",
    "others/__init__.py": """
from pathlib import Path
from last_stone import LastStone
ROOT = Path(__file__).parent
GARBLED, PACK_ONLY = ROOT / "garbled", ROOT / "pack-only"
class Garbled(LastStone):
    game = "garbled"
""",
    "others/garbled/rules.yaml": "game: [",
    "others/pack-only/rules.yaml": """
game: {slug: pack-only, name: Pack Only}
defaults: {authority: rulebook, source: Its rules}
rules: [{id: dealing, title: Dealing, text: Deal seven cards.}]
""",
}
"""Installed beside the guide's game: plug-ins that are broken in various ways, and a pack with no engine."""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A PYTHONPATH with a folder laid out as installing the guide's package would leave it."""
    folder = tmp_path_factory.mktemp("site-packages")
    files = dict(re.findall(r"^### `(.+?)`\n.*?^```\w+\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL))
    project = tomllib.loads(files.pop("pyproject.toml"))["project"]
    info = f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
    files[f"{info}/METADATA"] = "Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".format(**project)
    files[f"{info}/entry_points.txt"] = "".join(
        f"[{group}]\n{name} = {target}\n"
        for group, points in project["entry-points"].items()
        for name, target in points.items()
    )
    for name, text in (files | OTHER_PLUGINS).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return os.pathsep.join([str(folder), str(ROOT)])


@pytest.fixture(scope="module")
def client(installed, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("plugin"), PYTHONPATH=installed, RULESREF_MODEL="off") as server:
        yield server.client


def post(client, route, **body):
    return client.post(f"{GAME}{route}/", json=body)


def test_the_library_judges_it_without_django(installed, tmp_path):
    snippet = re.search(r"```python\n(from rulesref.referee .*?)```", GUIDE, re.DOTALL)[1]
    script = f"{snippet}import sys\nprint('django' in sys.modules)"
    done = run(
        environment(tmp_path, PYTHONPATH=installed), "-c", script, command=sys.executable, cwd=tmp_path
    )
    assert done.stdout.split() == ["illegal", "taking", "False"]


def test_it_keeps_the_contract_and_each_broken_plugin_is_logged(installed, tmp_path):
    script = (
        "from test_last_stone import test_the_contract; test_the_contract();"
        "from rulesref.referee import judge_for; judge_for('last-stone')"
    )
    done = run(
        environment(tmp_path, PYTHONPATH=installed), "-c", script, command=sys.executable, cwd=tmp_path
    )
    assert set(re.findall(r"The (\w+) plug-in (\S+) .* failed to load", done.stderr)) == {
        ("engine", "crashing"),
        ("engine", "no-engine"),
        ("engine", "garbled"),
        ("pack", "crashing"),
        ("pack", "garbled"),
    }
    assert "a_dependency_that_is_not_installed" in done.stderr


def test_broken_plugins_cost_only_their_own_games_and_a_pack_needs_no_engine(client):
    games = {game["slug"] for game in client.get("/api/v1/games/").json()["results"]}
    assert games >= {"taluva", "last-stone", "pack-only"}
    assert games.isdisjoint({"crashing", "garbled"})
    assert "Deal seven cards." in client.get("/api/v1/rules/pack-only:dealing/").text
    for game in ("crashing", "garbled", "pack-only"):
        body = {"position": {}, "move": {"take": 1}}
        assert client.post(f"/api/v1/games/{game}/validate/", json=body).status_code == 404


def test_a_verdict_quotes_its_pack(client):
    verdict = post(client, "validate", position={"stones": 9}, move={"take": 4}).json()
    rule = verdict["violations"][0]["rule"]
    assert (verdict["verdict"], rule["id"]) == ("illegal", "last-stone:taking")
    assert rule["text"].startswith("On your turn take one, two or three stones")
    assert client.get(f"/api/v1/rules/{rule['id']}/").json()["text"] == rule["text"]


def test_it_gets_disputed_readings_missing_facts_and_errors(client):
    (other,) = post(client, "validate", position={"stones": 9}, move={"take": 0}).json()["depends_on"]
    assert (other["value"], other["verdict"], other["rule"]["title"]) == ("allowed", "legal", "May I pass?")
    (fact,) = post(client, "validate", position={}, move={"take": 1}).json()["missing"]
    assert fact["pointer"] == "/position/stones"
    refusal = post(client, "validate", position={"to_move": 2}, move={"take": 1})
    assert (refusal.status_code, "/position/to_move" in refusal.text) == (400, True)
    assert post(client, "score").status_code == 404


def test_it_is_played_to_its_end(client):
    assert post(client, "legal-moves", position={"stones": 2}).json()["moves"] == [{"take": 1}, {"take": 2}]
    replay = post(client, "replay", position={"stones": 5}, moves=[{"take": 3}, {"take": 2}]).json()
    assert (replay["played"], replay["outcome"]) == (2, {"reason": "last_stone", "winners": [1]})


def test_it_is_searched_documented_and_given_a_page(client):
    found = client.get("/api/v1/search/", params={"q": "who wins", "game": "last-stone"}).json()
    assert found["results"][0]["id"] == "last-stone:winning"
    assert "How many stones to take." in client.get("/api/v1/schema/").text
    assert "Last Stone" in client.get("/games/last-stone/referee/").text
