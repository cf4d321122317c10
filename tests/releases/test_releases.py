"""What users stored or linked to with any release still opens."""

import json

import pytest

from rulesref.library.importers import read_rulebook
from rulesref.packs.shipped import shipped_folders, shipped_pack
from rulesref.referee import judge_for
from tests.releases.frozen import RELEASES, read
from tests.servers import environment, run, serving

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def as_then(now, then):
    """`now` without the fields that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(value, then[name]) for name, value in now.items() if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_whole(server, release):
    expected = json.loads(read(release, "expected.json"))
    for path, then in expected["reads"].items():
        assert as_then(server.client.get(f"/api/v1/{path}").json(), then) == then, path
    for path, then in expected.get("private_reads", {}).items():
        now = server.client.get(f"/api/v1/{path}", headers=expected["token"]).json()
        assert as_then(now, then) == then, path
        assert server.client.get(f"/api/v1/{path}").status_code >= 400, path
    for path in expected.get("pictures", ()):
        assert server.client.get(path, headers=expected["token"]).headers["Content-Type"].startswith("image/")
    found = server.client.get("/api/v1/search/", params={"q": "may I take none", "game": "pebbles"}).json()
    assert found["results"][0]["title"] == "May I take none?"
    tip = {"game": "pebbles", "title": "Count", "text": "Leave a multiple of four."}
    assert server.client.post("/api/v1/tips/", json=tip, headers=expected["token"]).status_code == 201


def test_a_release_is_frozen():
    assert RELEASES


@each_release
def test_no_shipped_entry_id_has_disappeared(release):
    shipped = {f"{game}:{entry.slug}" for game in shipped_folders() for entry in shipped_pack(game).entries}
    assert set(read(release, "entry-ids.txt").decode().split()) - shipped == set()


@each_release
def test_its_saved_positions_open(release):
    saved = json.loads(read(release, "positions.json"))
    assert any(case["returned"] for case in saved)
    for case in saved:
        judge, request = judge_for(case["game"]), case["request"]
        judge.validate(request)
        del request["move"]
        for position in filter(None, (request["position"], case["returned"])):
            opened = judge.replay({**request, "position": position, "moves": []}).to_json()["position"]
            assert as_then(opened, position) == position


@each_release
@pytest.mark.parametrize("name", ["pebbles.yaml", "pebbles.json"])
def test_its_exported_packs_open(release, name):
    reads = json.loads(read(release, "expected.json"))["reads"]
    stored = [entry for path, page in reads.items() if path.endswith("=pebbles") for entry in page["results"]]
    pack = read_rulebook(read(release, name), name, game="pebbles").pack
    assert {f"pebbles:{entry.slug}": entry.title for entry in pack.entries} == {
        e["id"]: e["title"] for e in stored
    }


@each_release
def test_its_database_opens_whole(release, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "library.sqlite3").write_bytes(read(release, "library.sqlite3"))
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        assert_whole(server, release)


@each_release
def test_its_backup_restores_whole(release, tmp_path):
    (tmp_path / "backup").write_bytes(read(release, "backup.sqlite3"))
    run(environment(tmp_path / "data", RULESREF_MODEL="off"), "restore", tmp_path / "backup")
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        assert_whole(server, release)
