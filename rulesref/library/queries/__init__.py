"""The one way to read the library. Every read takes a `Scope`."""

from rulesref.library.queries.scope import EVERYTHING, PUBLIC, Scope

__all__ = ["EVERYTHING", "PUBLIC", "Scope"]
