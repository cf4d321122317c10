"""Reads a Word document, as Word, LibreOffice and Google Docs save it."""
