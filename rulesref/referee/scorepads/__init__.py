"""Scores any game on its scorepad, with no Django."""
