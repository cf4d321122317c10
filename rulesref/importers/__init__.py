"""Turns a rulebook file into a pack. Nothing here touches the database."""

from rulesref.importers.files import Imported, read_rulebook
from rulesref.importers.limits import MAX_FILE_BYTES
from rulesref.importers.passages import Box, Passage

__all__ = ["MAX_FILE_BYTES", "Box", "Imported", "Passage", "read_rulebook"]
