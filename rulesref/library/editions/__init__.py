"""Imports: id matching, the merge with people's edits, diffs and rollback."""
