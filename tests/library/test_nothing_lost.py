"""Real processes: killed imports, racing writers, and backups beside a running server."""

import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests import servers
from tests.library.rulebooks import FIRST, GAME, as_csv
from tests.services import Postgres, running

RULE = f"/api/v1/rules/{GAME}:setup/"
NO_MODEL = {"RULESREF_MODEL": "off"}
WRITERS = 8


def started(folder, **settings):
    with servers.serving(folder, workers=2, **NO_MODEL, **settings) as server:
        server.client.headers.update(server.token())
        (folder / "first.csv").write_bytes(as_csv(FIRST))
        server.run("import", folder / "first.csv", "--game", GAME)
        yield server


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    yield from started(tmp_path_factory.mktemp("embedded"))


@pytest.fixture(scope="module")
def postgres():
    with running(Postgres) as service:
        yield service


@pytest.fixture(scope="module")
def on_postgres(tmp_path_factory, postgres):
    yield from started(tmp_path_factory.mktemp("postgres"), DATABASE_URL=postgres.new_database())


@pytest.fixture
def backup(embedded, tmp_path):
    return tmp_path / embedded.run("backup", cwd=tmp_path).stdout.strip()


def found(server, words):
    """The number of the best hit, if there is one."""
    query = {"q": words, "game": GAME, "mode": "words"}
    return [hit["number"] for hit in server.client.get("/api/v1/search/", params=query).json()["results"][:1]]


@pytest.mark.parametrize("database", ["embedded", "on_postgres"])
def test_racing_writers_lose_no_acknowledged_edit(request, database):
    client = request.getfixturevalue(database).client
    client.patch(RULE, json={"text": ""}).raise_for_status()

    def write(name):
        body = {"game": GAME, "title": "Advice", "text": name}
        tip = client.post("/api/v1/tips/", json=body).raise_for_status().json()
        while True:
            read = client.get(RULE)
            edit = {"text": f"{read.json()['text']} {name}"}
            status = client.patch(RULE, json=edit, headers={"If-Match": read.headers["ETag"]}).status_code
            if status != 412:
                return status, client.get(tip["url"]).json()["text"]

    names = [f"writer{n:02}" for n in range(2 * WRITERS)]
    with ThreadPoolExecutor(WRITERS) as pool:
        assert list(pool.map(write, names)) == [(200, name) for name in names]
    assert sorted(client.get(RULE).json()["text"].split()) == names


def test_an_import_killed_while_it_writes_leaves_the_old_edition(embedded, tmp_path):
    path, log = tmp_path / "long.csv", embedded.data_dir / "library.sqlite3-wal"
    path.write_bytes(as_csv((str(n), "", f"Kraken {n} " + "rises " * 150) for n in range(1, 8000)))
    before = embedded.client.get(f"/api/v1/games/{GAME}/export/").text
    size = log.stat().st_size
    with subprocess.Popen([servers.RULESREF, "import", path, "--game", GAME], env=embedded.env) as process:
        servers.wait_until(lambda: log.stat().st_size > size, "uncommitted rules to reach the disk")
        process.send_signal(signal.SIGSTOP)
        try:
            assert found(embedded, "youngest") == ["1.2"]
        finally:
            process.kill()
    assert embedded.client.get(f"/api/v1/games/{GAME}/export/").text == before
    assert (found(embedded, "youngest"), found(embedded, "kraken")) == (["1.2"], [])
    assert embedded.client.patch(RULE, json={"text": "Still writable."}).status_code == 200


def test_a_running_server_follows_a_restore_that_can_itself_be_undone(embedded, tmp_path):
    guest = embedded.token("guest")
    embedded.run("backup", tmp_path / "backup")
    embedded.client.patch(RULE, json={"text": "Mermaids."})
    embedded.run("token", "--revoke", "guest")
    assert found(embedded, "mermaids") == ["1"]
    replaced = embedded.run("restore", tmp_path / "backup").stdout.split()[-1].rstrip(".")
    assert found(embedded, "mermaids") == []
    assert embedded.client.patch(RULE, json={}, headers=guest).status_code == 401
    embedded.run("restore", replaced)
    assert found(embedded, "mermaids") == ["1"]


def test_a_damaged_backup_is_refused(embedded, backup):
    content = backup.read_bytes()
    with closing(sqlite3.connect(backup)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    embedded.client.patch(RULE, json={"text": "Since the backup."})
    for damaged in (content.replace(b"youngest", b"youngesT"), content[:-5000], b"Notes"):
        backup.write_bytes(damaged)
        refused = embedded.run("restore", backup, check=False)
        assert (refused.returncode, "Nothing was changed" in refused.stderr) == (1, True)
    assert embedded.client.get(RULE).json()["text"] == "Since the backup."
    assert "left alone" in embedded.run("backup", backup, check=False).stderr


def test_a_backup_replaces_a_damaged_library(backup, tmp_path):
    (tmp_path / "library.sqlite3").write_bytes(b"Not a database. " * 500)
    env = servers.environment(tmp_path, **NO_MODEL)
    servers.run(env, "restore", backup)
    assert "youngest" in servers.run(env, "export", GAME).stdout


def test_a_backup_fills_a_new_postgres_database_but_not_one_in_use(embedded, backup, postgres, tmp_path):
    env = servers.environment(tmp_path, DATABASE_URL=postgres.new_database(), **NO_MODEL)
    servers.run(env, "restore", backup)
    assert servers.run(env, "export", GAME).stdout == embedded.run("export", GAME).stdout
    servers.run(env, "token", "after-the-move")
    assert "Restore into a new one" in servers.run(env, "restore", backup, check=False).stderr
