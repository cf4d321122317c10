"""Rules search and a referee for tabletop games."""
