"""Reads a saved web page. Nothing is fetched, and no script is run."""
