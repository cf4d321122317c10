"""Scores entries and passages, and judges the first result."""
