"""Backups and restores that meet edits, or are stopped halfway."""

import gzip
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from rulesref.library.maintenance.scratch import PREFIX, scratch_folder
from tests.servers import ROOT, data_folder, environment, run, serving

# Stops the command at its first checksum, when its copy of the library is complete.
STOPPED = """
import hashlib, signal, sys
from rulesref.cli import main
stop = int(sys.argv.pop())
hashlib.file_digest = lambda *_: signal.raise_signal(stop)
main()
"""


def texts(path):
    with closing(sqlite3.connect(path)) as database:
        return {text for (text,) in database.execute("SELECT text FROM library_entry")}


def test_each_edit_acknowledged_during_a_restore_is_in_the_library_or_the_file_it_replaced(tmp_path):
    with serving(tmp_path, RULESREF_MODEL="off") as server:
        editor, acknowledged, done = server.token(), set(), threading.Event()
        server.run("backup", tmp_path / "backup")

        def write():
            for number in count():
                if done.is_set():
                    return
                tip = {"game": "taluva", "title": f"Tip {number}", "text": f"Text {number}"}
                server.client.post("/api/v1/tips/", json=tip, headers=editor).raise_for_status()
                acknowledged.add(tip["text"])
                # SQLite's lock has no queue, so a writer that never pauses could keep it.
                done.wait(0.01)

        with ThreadPoolExecutor(1) as pool:
            writer = pool.submit(write)
            try:
                server.run("restore", tmp_path / "backup")
            finally:
                done.set()
            writer.result()
        [replaced] = server.data_dir.glob("before-restore-*")
        before, after = (
            acknowledged & texts(replaced),
            acknowledged & texts(server.data_dir / "library.sqlite3"),
        )
    assert before
    assert acknowledged - before == after


def test_a_backup_of_an_earlier_release_does_not_make_a_private_game_public(tmp_path):
    data, backup = data_folder(tmp_path), tmp_path / "backup"
    backup.write_bytes(gzip.decompress((ROOT / "tests/releases/0.1.0/backup.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(data / "library.sqlite3")) as library, library:
        library.execute("UPDATE library_game SET private = 1 WHERE slug = 'taluva'")
    run(environment(data, RULESREF_MODEL="off"), "restore", backup)
    with closing(sqlite3.connect(data / "library.sqlite3")) as library:
        assert library.execute("SELECT slug FROM library_game WHERE private").fetchall() == [("taluva",)]


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_stopped_command_removes_its_copy_and_the_next_removes_a_killed_one_s(tmp_path, command):
    data = data_folder(tmp_path)
    env, file = environment(data, RULESREF_MODEL="off"), tmp_path / "backup"
    run(env, "backup", file)
    for stop, copies_left in ((signal.SIGKILL, 1), (signal.SIGTERM, 0)):
        done = subprocess.run([sys.executable, "-c", STOPPED, command, file, str(int(stop))], env=env)
        assert done.returncode in (-stop, 128 + stop)
        assert len(list(tmp_path.rglob(f"{PREFIX}*"))) == copies_left


def test_the_copy_of_a_command_that_is_still_running_is_left_alone(tmp_path):
    with scratch_folder(tmp_path) as first:
        (first / "backup").touch()
        with scratch_folder(tmp_path):
            assert (first / "backup").exists()
    assert not list(tmp_path.iterdir())
