"""Cache files. One that is missing, damaged, foreign or out of date reads as absent."""

import hashlib
import hmac
import io
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from django.conf import settings
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays = Mapping[str, NDArray[Any]]

SEAL_SIZE = hashlib.sha256().digest_size
LOCK_PATIENCE = 600

logger = logging.getLogger(__name__)


def folder(*, shared: bool = False) -> Path:
    """The shared one serves all of a user's data folders, and holds nothing of any library's own."""
    return user_cache_path("rulesref", appauthor=False) if shared else Path(settings.DATA_DIR, "search")


def read(name: str, version: bytes, *, shared: bool = False) -> Arrays | None:
    try:
        content = (folder(shared=shared) / name).read_bytes()
    except OSError:
        return None
    seal, payload = content[:SEAL_SIZE], content[SEAL_SIZE:]
    if not hmac.compare_digest(seal, _seal(payload, version, shared)):
        return None
    with np.load(io.BytesIO(payload), allow_pickle=False) as arrays:
        return dict(arrays)


def stamp(name: str) -> int:
    """Changes when the file is written; 0 while it is absent."""
    try:
        return (folder() / name).stat().st_mtime_ns
    except OSError:
        return 0


def write(name: str, version: bytes, arrays: Arrays, *, shared: bool = False) -> None:
    """Replace a file in one step. On a full or read-only disk, search goes on from memory."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    payload = buffer.getvalue()
    target = folder(shared=shared) / name
    draft = target.parent / f"{name}.{uuid4().hex}.draft"
    try:
        target.parent.mkdir(parents=shared, exist_ok=True)
        draft.write_bytes(_seal(payload, version, shared) + payload)
        draft.replace(target)
    except OSError as error:
        if not shared:
            logger.warning("The search cache %s was not saved: %s.", name, error.strerror)
        with suppress(OSError):
            draft.unlink()


@contextmanager
def building(name: str) -> Iterator[None]:
    """Keep processes from doing one long job at once. It only saves work, so it may fail."""
    lock = FileLock(folder() / f"{name}.lock", timeout=LOCK_PATIENCE)
    with suppress(OSError):
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def sweep(games: set[str], *, drafts_before: float) -> None:
    """Delete the files of games that are gone, and what a killed process left half written."""
    with suppress(OSError):
        for path in folder().iterdir():
            game = path.name.partition("@")[0]
            if game not in games or (path.suffix == ".draft" and path.stat().st_mtime < drafts_before):
                path.unlink()


@cache
def fingerprint(*files: str | Path) -> bytes:
    """A version that changes whenever one of the files that shape a cache does."""
    return hashlib.sha256(b"".join(Path(file).read_bytes() for file in files)).digest()


def key_of(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest(), signed=True)


def _seal(payload: bytes, version: bytes, shared: bool) -> bytes:
    # Keyed, because Whoosh unpickles its files: only those that this installation wrote may reach it.
    return hmac.digest((b"" if shared else settings.SECRET_KEY.encode()) + version, payload, "sha256")
