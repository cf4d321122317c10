"""Counts each caller's requests in the minute that began with their first."""

import logging
import math
import sqlite3
import threading
import time
from pathlib import Path
from typing import NamedTuple, Protocol

from filelock import FileLock

WINDOW = 60
REDIS_TIMEOUT = 0.25
REDIS_REST = 5

logger = logging.getLogger(__name__)


class Count(NamedTuple):
    requests: int
    seconds_left: int


class Counter(Protocol):
    def add(self, caller: str) -> Count: ...


class LocalCounter:
    """Shared by one machine's workers through a small SQLite file, whose locks die with a killed worker."""

    SCHEMA = """
        PRAGMA journal_mode=WAL;
        PRAGMA synchronous=OFF;
        CREATE TABLE IF NOT EXISTS windows (caller TEXT PRIMARY KEY, requests INT, ends REAL) WITHOUT ROWID;
    """
    ADD = """
        INSERT INTO windows VALUES (:caller, 1, :ends) ON CONFLICT (caller) DO UPDATE SET
            requests = CASE WHEN ends > :now THEN requests + 1 ELSE 1 END,
            ends = CASE WHEN ends > :now THEN ends ELSE :ends END
    """
    # RETURNING would spare this query, but needs SQLite 3.35, and Django accepts 3.31.
    READ = "SELECT requests, ends FROM windows WHERE caller = :caller"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.Lock()
        self.database: sqlite3.Connection | None = None
        self.next_sweep = 0.0

    def add(self, caller: str) -> Count:
        now = time.time()
        try:
            with self.lock:
                database = self.database = self.database or self._open()
                values = {"caller": caller, "now": now, "ends": now + WINDOW}
                with database:
                    if now >= self.next_sweep:
                        self.next_sweep = now + WINDOW
                        database.execute("DELETE FROM windows WHERE ends <= :now", values)
                    database.execute(self.ADD, values)
                    [(requests, ends)] = database.execute(self.READ, values).fetchall()
        except (sqlite3.Error, OSError) as error:
            logger.warning("A request went uncounted: %s", error)
            return Count(1, WINDOW)
        return Count(requests, min(WINDOW, math.ceil(ends - now)))

    def _open(self) -> sqlite3.Connection:
        database = sqlite3.connect(self.path, isolation_level="IMMEDIATE", check_same_thread=False)
        # Two processes that switch a new file to WAL together would not wait for each other.
        with FileLock(self.path.with_suffix(".lock")):
            database.executescript(self.SCHEMA)
        return database


class RedisCounter:
    """Shared by all replicas. While Redis is away, each counts for itself."""

    def __init__(self, url: str, fallback: Counter) -> None:
        # Imported here because most installations have no Redis, and it is slow to load.
        import redis
        from redis.backoff import NoBackoff
        from redis.retry import Retry

        self.redis = redis.Redis.from_url(
            url,
            socket_timeout=REDIS_TIMEOUT,
            socket_connect_timeout=REDIS_TIMEOUT,
            retry=Retry(NoBackoff(), retries=0),
        )
        self.fallback = fallback
        self.next_try = 0.0

    def add(self, caller: str) -> Count:
        if time.monotonic() >= self.next_try:
            key = f"rulesref:throttle:{caller}"
            try:
                steps = self.redis.pipeline()
                steps.set(key, 0, ex=WINDOW, nx=True)
                steps.incr(key)
                steps.ttl(key)
                _, requests, seconds_left = steps.execute()
                return Count(requests, max(1, seconds_left))
            # Some bad options in the URL fail only here, and not as a RedisError.
            except Exception as error:
                self.next_try = time.monotonic() + REDIS_REST
                logger.warning("Redis is not available, so this replica throttles alone: %s", error)
        return self.fallback.add(caller)
