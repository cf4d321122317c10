"""Clients generated from the committed spec work against a live server with no edits."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from rulesref.packs.shipped import shipped_folders, shipped_pack
from tests.referee.toll_road import GAME, PACK, SHEET
from tests.spec import SPEC_FILE

pytestmark = pytest.mark.long

RULE = "taluva:no-building-on-volcanoes"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """Imports a module of the generated Python client."""
    folder = tmp_path_factory.mktemp("client")
    (folder / "config.yaml").write_text("post_hooks: []")
    generator = Path(sys.executable).with_name("openapi-python-client")
    options = ["--config", "config.yaml", "--meta", "none", "--fail-on-warning"]
    run(generator, "generate", "--path", SPEC_FILE, *options, cwd=folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield lambda name: import_module(f"rulesref_client.{name}")


@pytest.fixture
def python_client(generated, server):
    with generated("client").Client(server.url, httpx_args={"trust_env": False}) as client:
        yield client


def test_the_python_client_searches_and_reads(generated, python_client):
    found = generated("api.search.search").sync(
        client=python_client, q="can I build on a volcano", game="taluva"
    )
    assert found.results[0].id == RULE
    rule = generated("api.rules.rules_retrieve").sync(RULE, client=python_client)
    assert rule.text == found.results[0].text
    many = generated("api.rules.rules_list").sync(client=python_client, ids=["taluva:setup", RULE])
    assert [rule.id for rule in many.results] == ["taluva:setup", RULE]


@pytest.mark.parametrize("game", shipped_folders())
def test_the_python_client_validates_every_example(generated, python_client, server, game):
    package = game.replace("-", "_")
    request_type = getattr(generated("models"), f"{game.title().replace('-', '')}ValidateRequest")
    for example in shipped_pack(game).examples:
        body = request_type.from_dict(example.request())
        verdict = generated(f"api.{package}.{package}_validate").sync(client=python_client, body=body)
        assert verdict.verdict == example.verdict
        plain = server.client.post(f"/api/v1/games/{game}/validate/", json=example.request())
        assert verdict.to_dict() == plain.json()


@pytest.fixture(scope="module")
def toll_road(server):
    files = {"file": ("toll.yaml", PACK.encode())}
    server.client.post(
        f"/api/v1/games/{GAME}/import/", files=files, headers=server.token()
    ).raise_for_status()


def test_the_python_client_answers_a_checklist_and_fills_in_a_scorepad(generated, python_client, toll_road):
    def call(operation, *path, **arguments):
        return generated(f"api.games.games_{operation}").sync(GAME, *path, client=python_client, **arguments)

    models = generated("models")
    checklist = call("checklists_list").results[0]
    assert [question.key for question in checklist.questions] == ["open", "toll"]
    asked, judged = (
        call("checklists_judge", checklist.id, body=models.ChecklistRequest.from_dict({"answers": answers}))
        for answers in ({"open": True}, {"open": False})
    )
    assert (asked.missing[0].key, judged.violations[0].rule.title) == ("toll", "Closed gates")
    assert [line.key for line in call("scorepad_retrieve").in_play] == list(SHEET[0])
    scores = call("score", body=models.PadRequest.from_dict({"scorepad": SHEET})).scores
    assert [(score.total, score.place) for score in scores] == [(32, 1), (29, 2)]


def test_the_typescript_types_search_judge_and_score(node_project, server, toll_road):
    run("npx", "--no", "--", "openapi-typescript", SPEC_FILE, "--output", "rulesref.d.ts", cwd=node_project)
    run("npx", "--no", "--", "tsc", "--strict", "--module", "nodenext", "client.ts", cwd=node_project)
    printed = run("node", "client.js", server.url, cwd=node_project)
    assert json.loads(printed) == {
        "found": RULE,
        "verdict": "illegal",
        "cited": RULE,
        "asked": "toll",
        "place": 2,
    }
