"""A staticfiles finder for the page scripts that engines bring."""

import inspect
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles.finders import BaseFinder
from django.contrib.staticfiles.utils import get_files
from django.core.checks import CheckMessage
from django.core.files.storage import FileSystemStorage

from rulesref.engines.registry import engine_classes


def game_prefix(game: str) -> str:
    """The static path under which a game's page scripts are served."""
    return f"rulesref/games/{game}"


class GameStorage(FileSystemStorage):
    """One game's scripts. `collectstatic` and WhiteNoise put `prefix` before each file's name."""

    def __init__(self, game: str, folder: Path) -> None:
        self.prefix = game_prefix(game)
        # A package with several engines keeps their scripts apart, as a Django app would.
        namespaced = folder / self.prefix
        super().__init__(location=namespaced if namespaced.is_dir() else folder)


class EngineFinder(BaseFinder):
    """Finds the files in the `static/` folder beside the module that defines each engine."""

    def __init__(self) -> None:
        folders = {
            game: Path(inspect.getfile(engine)).with_name("static")
            for game, engine in engine_classes().items()
        }
        self.storages = [GameStorage(game, folder) for game, folder in folders.items() if folder.is_dir()]

    def check(self, **kwargs: Any) -> list[CheckMessage]:
        return []

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        """The file's absolute path, or a list of all matches with `find_all`. No match is an empty list."""
        for storage in self.storages:
            name = Path(path).as_posix().removeprefix(f"{storage.prefix}/")
            if Path(path).is_relative_to(storage.prefix) and storage.exists(name):
                return [storage.path(name)] if find_all else storage.path(name)
        return []

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, GameStorage]]:
        for storage in self.storages:
            for name in get_files(storage, ignore_patterns):
                yield name, storage
