"""Writes, imports and exports, editions and history."""
