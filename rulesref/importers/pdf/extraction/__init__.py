"""Gets each page's lines and drawings from PDFium or by OCR."""
