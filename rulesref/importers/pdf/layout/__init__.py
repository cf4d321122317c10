"""Makes paragraphs, tables and headings of the pages' lines, in reading order."""
