"""The stored games and their entries."""
