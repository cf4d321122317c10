"""Reads a PDF by its layout."""
