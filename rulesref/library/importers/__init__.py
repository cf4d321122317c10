"""Turns a rulebook file into a pack. Nothing here touches the database."""

from rulesref.library.importers.files import Imported, read_rulebook
from rulesref.library.importers.limits import MAX_FILE_BYTES

__all__ = ["MAX_FILE_BYTES", "Imported", "read_rulebook"]
