"""Finds the packs that come with this installation."""

from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

from rulesref.packs.content import Pack
from rulesref.packs.reader import read_folder

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def shipped_folders() -> dict[str, Path]:
    """Each game's folder by slug: the built-in ones, then those of `rulesref.packs` entry points."""
    # A wheel carries the fixtures inside the package; a checkout keeps them beside it.
    root = _PACKAGE / "fixtures" if (_PACKAGE / "fixtures").is_dir() else _PACKAGE.parent / "fixtures"
    folders = {folder.name: folder for folder in sorted(root.iterdir()) if folder.is_dir()}
    return folders | {point.name: Path(point.load()) for point in entry_points(group="rulesref.packs")}


@cache
def shipped_pack(game: str) -> Pack:
    """The pack as shipped. Callers share it, so they must not change it."""
    return read_folder(shipped_folders()[game])
