"""Temporary folders for copies of the library, which must not stay behind when their process is killed."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = ".rulesref-unfinished-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A private folder in `parent`, removed after the block. Any that dead processes left go first."""
    remove_abandoned(parent)
    with tempfile.TemporaryDirectory(prefix=PREFIX, dir=parent) as folder, FileLock(Path(folder, "lock")):
        yield Path(folder)


def remove_abandoned(parent: Path) -> None:
    """Remove each scratch folder whose lock is free: the system frees it when its process dies."""
    for folder in parent.glob(f"{PREFIX}*"):
        with suppress(OSError):
            # One that holds no copy yet may be about to be locked.
            if any(file.name != "lock" for file in folder.iterdir()):
                with FileLock(folder / "lock", blocking=False):
                    pass
                shutil.rmtree(folder)
