"""The released path of the importers, which live in `rulesref.importers`."""

from rulesref.importers import MAX_FILE_BYTES, Imported, read_rulebook

__all__ = ["MAX_FILE_BYTES", "Imported", "read_rulebook"]
