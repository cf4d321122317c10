"""No acknowledged edit is lost, whatever happens to a worker, the disk or the search cache."""

import errno
import os
import resource
import shutil
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from types import SimpleNamespace

import httpx
import pytest
from django import db

from rulesref.outages import DISK_FULL, outage_of
from tests.samples import ILLEGAL, RULE, RULE_ID, RULES, VALIDATE, found, problem
from tests.servers import data_folder, environment, run, serving, wait_until

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The settings that choose each database."""
    if request.param == "sqlite":
        return {}
    return {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}


def add_tip(server, editor, text):
    tip = {"game": "taluva", "title": text[:40], "text": text}
    return server.client.post("/api/v1/tips/", json=tip, headers=editor)


def stored_tips(server):
    texts, page = [], "/api/v1/tips/?game=taluva&page_size=500"
    while page:
        listed = server.client.get(page).json()
        texts += [tip["text"] for tip in listed["results"]]
        page = listed["next"]
    return texts


def test_eight_writers_and_their_readers_lose_nothing(tmp_path, database):
    with serving(tmp_path, workers=2, RULESREF_MODEL="off", **database) as server:
        editor, done = server.token(), threading.Event()

        def write(writer):
            for step in range(3):
                add_tip(server, editor, f"Tip {writer}.{step}").raise_for_status()
            # All eight also add to one rule, starting again whenever another got there first.
            while True:
                rule = server.client.get(RULE)
                change = {"text": f"{rule.json()['text']} w{writer}"}
                reply = server.client.patch(
                    RULE, json=change, headers=editor | {"If-Match": rule.headers["ETag"]}
                )
                if reply.status_code != 412:
                    return reply.raise_for_status()

        def read():
            while not done.is_set():
                assert RULE_ID in found(server, "bury a temple")
                server.client.get(RULES).raise_for_status()

        with ThreadPoolExecutor(10) as pool:
            readers = [pool.submit(read) for _ in range(2)]
            try:
                list(pool.map(write, range(8)))
            finally:
                done.set()
            for reader in readers:
                reader.result()

        assert {f"Tip {w}.{step}" for w in range(8) for step in range(3)} <= set(stored_tips(server))
        assert sorted(server.client.get(RULE).json()["text"].split()[-8:]) == [f"w{w}" for w in range(8)]


def test_a_worker_killed_among_writes_is_replaced_and_keeps_what_it_acknowledged(tmp_path, database):
    with serving(tmp_path, RULESREF_MODEL="off", **database) as server:
        editor, acknowledged, numbers, done = server.token(), [], count(), threading.Event()

        def write():
            while not done.wait(0.01):
                with suppress(httpx.TransportError):
                    text = f"Tip {next(numbers)}"
                    add_tip(server, editor, text).raise_for_status()
                    acknowledged.append(text)

        with ThreadPoolExecutor(3) as pool:
            writers = [pool.submit(write) for _ in range(3)]
            try:
                wait_until(lambda: len(acknowledged) >= 5, "some writes")
                [worker] = server.workers()
                os.kill(worker, signal.SIGKILL)
                enough = len(acknowledged) + 10
                wait_until(lambda: len(acknowledged) >= enough, "writes to the new worker")
            finally:
                done.set()
            for writer in writers:
                writer.result()

        assert worker not in server.workers()
        assert set(acknowledged) <= set(stored_tips(server))


def test_after_a_clean_stop_the_library_s_one_file_holds_every_edit(tmp_path):
    with serving(tmp_path, workers=2, RULESREF_MODEL="off") as server:
        add_tip(server, server.token(), "Zebras came last.").raise_for_status()
        server.process.terminate()
        assert server.process.wait(60) == 0
    shutil.copy(server.data_dir / "library.sqlite3", tmp_path)
    assert "Zebras came last." in run(environment(tmp_path), "export", "taluva").stdout


def test_on_a_full_disk_writes_fail_clearly_while_reads_go_on(tmp_path):
    with serving(tmp_path, RULESREF_MODEL="off", RULESREF_ACCESS_LOG="1") as server:
        editor = server.token()
        add_tip(server, editor, "Zebras came before.").raise_for_status()
        [worker] = server.workers()
        # No file of the worker's can grow, its log included.
        room = resource.prlimit(worker, resource.RLIMIT_FSIZE)
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (1, room[1]))

        assert "disk is full" in problem(add_tip(server, editor, "Refused."), 507)
        upload = {"file": ("big.txt", b"Roll.\n" + b"\n" * (4 << 20))}
        problem(server.client.post("/api/v1/games/big/import/", files=upload, headers=editor), 507)
        assert found(server, "zebras")
        assert server.client.post(VALIDATE, json=ILLEGAL).json()["verdict"] == "illegal"

        resource.prlimit(worker, resource.RLIMIT_FSIZE, room)
        add_tip(server, editor, "After.").raise_for_status()
        assert {"Zebras came before.", "Refused.", "After."} & set(stored_tips(server)) == {
            "Zebras came before.",
            "After.",
        }
    with closing(sqlite3.connect(server.data_dir / "library.sqlite3")) as library:
        assert library.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def sqlite_error(script):
    as_django_errors = db.utils.DatabaseErrorWrapper(SimpleNamespace(Database=sqlite3))
    with (
        closing(sqlite3.connect(":memory:")) as connection,
        pytest.raises(db.OperationalError) as caught,
        as_django_errors,
    ):
        connection.executescript(script)
    return caught.value


def test_no_room_is_told_from_a_faulty_query():
    filling = "PRAGMA max_page_count=2; CREATE TABLE t (x); INSERT INTO t VALUES (zeroblob(99999))"
    assert outage_of(sqlite_error(filling)) is DISK_FULL
    assert outage_of(sqlite_error("SELECT * FROM nowhere")) is None
    assert outage_of(OSError(errno.ENOSPC, "No space left on device")) is DISK_FULL
    assert outage_of(FileNotFoundError()) is None


@pytest.mark.parametrize("command", [("search", "temple"), ("createsuperuser",)])
@pytest.mark.parametrize("intact", [0, 4096], ids=["header", "pages"])
def test_a_damaged_database_is_named_with_its_remedy(tmp_path, command, intact):
    data = data_folder(tmp_path)
    library = data / "library.sqlite3"
    with closing(sqlite3.connect(library)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    library.write_bytes(library.read_bytes()[:intact].ljust(library.stat().st_size, b"x"))
    done = run(environment(data), *command, check=False)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "rulesref restore" in line) == (2, True)


def test_a_damaged_or_deleted_search_cache_is_rebuilt(tmp_path):
    files = [file for file in (data_folder(tmp_path) / "search").rglob("*") if file.is_file()]
    assert files
    for file in files:
        file.write_bytes(file.read_bytes()[:100] + b"damage")
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        assert RULE_ID in found(server, "bury a temple")
        shutil.rmtree(server.data_dir / "search")
        tip = add_tip(server, server.token(), "Zebras help.").json()
        assert found(server, "zebras") == [tip["id"]]
