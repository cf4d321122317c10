"""Reads the settings that an operator controls."""

import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import dj_database_url
from dj_database_url import DBConfig
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

YES = ("1", "true", "yes", "on")
NO = ("0", "false", "no", "off")
DATABASE_WAIT = 3


def flag(name: str, *, default: bool = False) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value and value not in YES + NO:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not '{value}'.")
    return value in YES if value else default


def count(name: str, default: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not '{value}'.")
    return int(value)


def words(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in words(name)]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list IP addresses or networks: {error}.") from None


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url:
        from redis import ConnectionPool, RedisError

        try:
            pool = ConnectionPool.from_url(url)
        except ValueError:
            raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:PORT/0.") from None
        try:
            # redis-py checks the options only here. Nothing is connected to yet.
            pool.make_connection().pack_command("GET", "key")  # type: ignore[no-untyped-call]
        except (AttributeError, LookupError, RedisError, TypeError, ValueError):
            options = ", ".join(parse_qs(urlsplit(url).query))
            raise ImproperlyConfigured(f"REDIS_URL has an option that redis-py rejects: {options}.") from None
    return url


def database() -> DBConfig:
    """The PostgreSQL server in DATABASE_URL. Errors do not repeat the URL, which holds a password."""
    try:
        # The check replaces a connection that an outage broke before a request can fail on it.
        config = dj_database_url.config(conn_max_age=None, conn_health_checks=True)
    except ValueError:
        config = {}
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config.get("NAME"):
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, with special characters "
            "percent-encoded. Leave it unset for SQLite."
        )
    timeouts = {"connect_timeout": DATABASE_WAIT, "tcp_user_timeout": DATABASE_WAIT * 1000}
    config["ENGINE"] = "rulesref.server.postgresql"
    config["OPTIONS"] = timeouts | config.get("OPTIONS", {})
    return config


def data_dir() -> Path:
    folder = Path(os.environ.get("RULESREF_DATA_DIR") or user_data_path("rulesref")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot make the data folder {folder}: {error.strerror}.") from None
    return folder


def secret_key(folder: Path) -> str:
    if key := os.environ.get("RULESREF_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            # Linking a finished file means that processes starting together all read the same whole key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use the data folder {folder}: {error.strerror}.") from None
