"""Edits of games, variants and entries: their checks, locks and the one commit."""
