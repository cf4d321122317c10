"""Reads a question: its language, typos, names and terms."""
