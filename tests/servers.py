"""Runs the real `rulesref` command, and real servers on free loopback ports.

with serving(tmp_path, RULESREF_RATE_LIMIT="5") as server:
    server.client.get("/api/v1/games/")
    server.run("token", "me").stdout
"""

import atexit
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).resolve().parents[1]
RULESREF = Path(sys.executable).with_name("rulesref")
PATIENCE = 180
OWN_SETTINGS = ("RULESREF_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")

may_start_processes = True


def _skip_if_quick():
    if not may_start_processes:
        pytest.skip("starts a server or a command, which --quick leaves out")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(data_dir, **settings):
    """This process's environment with none of its rulesref settings: SQLite and no throttle unless given."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(OWN_SETTINGS)}
    return inherited | {"RULESREF_DATA_DIR": str(data_dir), "RULESREF_RATE_LIMIT": "0"} | settings


def run(env, *arguments, command=RULESREF, check=True, **options):
    """Run `rulesref ARGUMENTS` to its end."""
    _skip_if_quick()
    done = subprocess.run(
        [command, *map(str, arguments)], env=env, capture_output=True, text=True, timeout=PATIENCE, **options
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def wait_until(condition, what, seconds=PATIENCE):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return result


@dataclass
class Server:
    """A process that serves HTTP, with its children."""

    process: subprocess.Popen
    env: dict
    url: str
    log_file: Path
    client: httpx.Client

    @property
    def data_dir(self):
        return Path(self.env["RULESREF_DATA_DIR"])

    @property
    def log(self):
        return self.log_file.read_text()

    def run(self, *arguments, **options):
        """Run another command on this server's library."""
        return run(self.env, *arguments, **options)

    def token(self, name="tester"):
        """The header that lets a request write."""
        return {"Authorization": f"Bearer {self.run('token', name).stdout.strip()}"}

    def workers(self):
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, text=True)
        return [int(pid) for pid in found.stdout.split()]

    def is_ready(self):
        assert self.process.poll() is None, f"The server stopped:\n{self.log}"
        with suppress(httpx.TransportError):
            return self.client.get("/healthz").status_code == 200
        return False

    def wait(self):
        wait_until(self.is_ready, f"the server at {self.url}")
        return self

    def stop(self):
        self.client.close()
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(10)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def launched(command, env, folder, port_option=("--port",), **options):
    """Start `command --port N` in `folder`, without waiting for it to be ready."""
    _skip_if_quick()
    port = free_port()
    log_file = Path(folder, f"server-{port}.log")
    with log_file.open("w") as log:
        process = subprocess.Popen(
            [*map(str, command), *port_option, str(port)],
            env=env,
            cwd=folder,
            stdout=log,
            stderr=log,
            start_new_session=True,
            **options,
        )
    url = f"http://127.0.0.1:{port}"
    server = Server(process, env, url, log_file, httpx.Client(base_url=url, timeout=60, trust_env=False))
    try:
        yield server
    finally:
        server.stop()


@cache
def _prepared_data():
    folder = Path(tempfile.mkdtemp(prefix="rulesref-prepared-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with launched([RULESREF, "serve"], environment(folder / "data"), folder) as server:
        server.wait()
    return folder / "data"


def data_folder(folder):
    """`folder`/data, set up and indexed. It is copied from one made once, unless it is there already."""
    data = Path(folder, "data")
    if not data.exists():
        shutil.copytree(_prepared_data(), data)
    return data


@contextmanager
def serving(folder, *, workers=1, **settings):
    """A ready `rulesref serve` with its data and log in `folder`. `settings` are environment variables."""
    env = environment(data_folder(folder), **settings)
    with launched([RULESREF, "serve", "--workers", workers], env, folder) as server:
        yield server.wait()
