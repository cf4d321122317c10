"""The database backend. Django looks for it in a module of this name."""

from typing import Any

import psycopg
from django.db import connection
from django.db.backends.postgresql import base

from rulesref.server.postgresql.watchdog import Watchdog

POOL_SIZE = 4
POOL_WAIT = 5

watchdog = Watchdog(lambda: psycopg.connect(**connection.get_connection_params()).close())


class WatchedConnection(psycopg.Connection[Any]):
    def wait(self, *arguments: Any, **options: Any) -> Any:
        try:
            with watchdog.watching(self.fileno()):
                return super().wait(*arguments, **options)
        except psycopg.OperationalError:
            if self.broken and (pool := getattr(connection, "pool", None)):
                # The others are likely broken too, and the pool would pause for seconds between trying each.
                pool.drain()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    def use_pool(self) -> None:
        """From now on, this thread borrows a connection for each request.

        Commands and background threads keep one of their own, since nothing would make them give it back.
        """
        if not self.settings_dict["OPTIONS"].get("pool"):
            self.close()
            pool = {
                "min_size": 0,
                "max_size": POOL_SIZE,
                "timeout": POOL_WAIT,
                # The pool's retries grow ever rarer. Without them, the next request tries at once.
                "reconnect_timeout": 0.5,
                "connection_class": WatchedConnection,
            }
            options = self.settings_dict["OPTIONS"] | {"pool": pool}
            self.settings_dict = self.settings_dict | {"CONN_MAX_AGE": 0, "OPTIONS": options}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        watchdog.check_reachable()
        try:
            return super().get_new_connection(conn_params)
        except psycopg.OperationalError:
            watchdog.suspect()
            raise
