"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m tests.services COMMAND…` runs a command with DATABASE_URL naming a new PostgreSQL server.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
import redis

from tests.servers import free_port, wait_until


class Service:
    """A server that can be stopped, and started again on the same port and files."""

    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self, folder):
        self.folder = Path(folder)
        self.port = free_port()
        self.process = None
        if self.user:
            shutil.chown(folder, self.user)

    def start(self):
        log_file = self.folder / "log"
        with log_file.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

        def is_up():
            assert self.process.poll() is None, log_file.read_text()
            with suppress(psycopg.OperationalError, redis.RedisError):
                return self.ping()
            return False

        wait_until(is_up, type(self).__name__)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Postgres(Service):
    def __init__(self, folder):
        super().__init__(folder)
        initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        if not initdb:
            pytest.skip("needs PostgreSQL's server programs")
        self.programs = Path(initdb).resolve().parent
        options = ["--username=rulesref", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        # As on a real server, text does not sort by code point unless a column asks for that.
        if b"--icu-locale" in subprocess.check_output([initdb, "--help"]):
            options += ["--locale-provider=icu", "--icu-locale=en-US"]
        subprocess.run(
            [initdb, *options, "data"], cwd=folder, user=self.user, capture_output=True, check=True
        )

    def command(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-c", "fsync=off"]
        return [self.programs / "postgres", *options]

    def url(self, database):
        return f"postgresql://rulesref@127.0.0.1:{self.port}/{database}"

    def ping(self):
        psycopg.connect(self.url("postgres")).close()
        return True

    @contextmanager
    def frozen(self):
        """All its processes are paused, so it takes connections and packets but never answers."""
        self.process.send_signal(signal.SIGSTOP)
        listed = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True, text=True)
        children = [int(pid) for pid in listed.stdout.split()]
        try:
            for pid in children:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in (*children, self.process.pid):
                os.kill(pid, signal.SIGCONT)

    def new_database(self):
        """The URL of an empty database."""
        name = f"library_{uuid4().hex[:8]}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    def command(self):
        if not shutil.which("redis-server"):
            pytest.skip("needs redis-server")
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def ping(self):
        with redis.Redis.from_url(self.url) as client:
            return client.ping()


@contextmanager
def running(kind):
    with tempfile.TemporaryDirectory(prefix="rulesref-service-") as folder:
        service = kind(folder)
        service.start()
        try:
            yield service
        finally:
            service.stop()


if __name__ == "__main__":
    with running(Postgres) as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.new_database()}))
