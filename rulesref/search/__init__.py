"""Question analysis, the index and ranking."""
