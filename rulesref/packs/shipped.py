"""Finds the packs that come with this installation."""

import logging
from collections.abc import Iterator
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from rulesref.packs.content import Pack
from rulesref.packs.reader import read_folder

_PACKAGE = Path(__file__).resolve().parent.parent

logger = logging.getLogger(__name__)
_read_once = cache(read_folder)


@cache
def shipped_folders() -> dict[str, Path]:
    """Each game's folder by slug: the built-in ones, then those of `rulesref.packs` entry points.

    A plug-in's pack that cannot be found or read is logged and left out.
    """
    # A wheel carries the fixtures inside the package; a checkout keeps them beside it.
    root = _PACKAGE / "fixtures" if (_PACKAGE / "fixtures").is_dir() else _PACKAGE.parent / "fixtures"
    folders = {folder.name: folder for folder in sorted(root.iterdir()) if folder.is_dir()}
    return folders | dict(_plugin_folders())


def shipped_pack(game: str) -> Pack:
    """The pack as shipped. Callers share it, so they must not change it."""
    return _read_once(shipped_folders()[game])


def _plugin_folders() -> Iterator[tuple[str, Path]]:
    for point in entry_points(group="rulesref.packs"):
        try:
            folder = Path(point.load())
            _read_once(folder)
        except (Exception, SystemExit):
            logger.exception("The pack plug-in %s (%s) failed to load.", point.name, point.value)
        else:
            yield point.name, folder
