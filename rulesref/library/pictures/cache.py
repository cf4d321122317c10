"""Drawn pictures on disk, in a folder for each game. The least recently shown go first."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from django.conf import settings

from rulesref.library.models import Original


def read(game: str, name: str) -> bytes | None:
    path = _root() / game / name
    try:
        picture = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        _mark_shown(path)
    # A power cut may have left it short of a JPEG's last two bytes.
    return picture if picture.endswith(b"\xff\xd9") else None


def write(game: str, name: str, picture: bytes) -> None:
    """A disk that takes no more only means that the picture is drawn again."""
    folder = _root() / game
    with suppress(OSError):
        _root().mkdir(0o700, exist_ok=True)
        folder.mkdir(exist_ok=True)
        draft = folder / f"{uuid4().hex}.part"
        draft.write_bytes(picture)
        _mark_shown(draft)
        draft.replace(folder / name)
    with suppress(OSError):
        _trim()


def forget(game: str) -> None:
    shutil.rmtree(_root() / game, ignore_errors=True)


def _mark_shown(path: Path) -> None:
    """The file system's own clock ticks too slowly to order two quick requests."""
    now = time.time_ns()
    os.utime(path, ns=(now, now))


def _trim() -> None:
    """Keep within the limit, and drop the games that were purged on another replica or by a restore."""
    games = set(Original.objects.values_list("game", flat=True))
    files = []
    for folder in _root().iterdir():
        if folder.name not in games:
            forget(folder.name)
        for path in folder.glob("*"):
            with suppress(FileNotFoundError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
    excess = sum(size for _, size, _ in files) - settings.PICTURE_CACHE_BYTES
    for _, size, path in sorted(files):
        if excess <= 0:
            break
        path.unlink(missing_ok=True)
        excess -= size


def _root() -> Path:
    return Path(settings.DATA_DIR, "pictures")
