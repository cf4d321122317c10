"""Runs the site: the server process, and what every request passes through before its view."""
