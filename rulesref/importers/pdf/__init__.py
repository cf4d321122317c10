"""Reads a PDF by its layout. `reader.read_pdf` names the steps in their order."""

import threading

PDFIUM_LOCK = threading.Lock()
"""Hold this around every use of PDFium, which is not thread-safe even across documents."""
