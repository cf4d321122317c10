"""What an import refuses. Each limit is far above the largest real rulebooks."""

MAX_FILE_BYTES = 50 * 2**20
MAX_TEXT_CHARACTERS = 20_000_000
MAX_LINES = 500_000
MAX_ENTRIES = 100_000
MAX_ROWS = 100_000
MAX_COLUMNS = 200
MAX_CELLS = MAX_ROWS * MAX_COLUMNS
MAX_UNPACKED_BYTES = 100 * 2**20
MAX_ARCHIVE_MEMBERS = 10_000
MAX_ELEMENTS = 1_000_000
MAX_ELEMENT_DEPTH = 200
MAX_XML_DEPTH = 256
"""The XML parser's own limit."""
MAX_TABLE_CELLS = 1_000_000
MAX_CSS_CHARACTERS = 2_000_000
MAX_CSS_MATCHES = 20_000_000
"""Elements tried against selectors. Further styles are ignored, with a warning."""
MAX_SHEETS = 100
MAX_PAGES = 2_000
MAX_OCR_PAGES = 200
MAX_PAGE_CHARACTERS = 200_000
MAX_PAGE_LINES = 10_000
MAX_PAGE_DRAWINGS = 50_000
"""Further drawings on a page are ignored, with a warning."""
MAX_NESTING = 20
MAX_PARAGRAPH = 200_000

MAX_PROSE = 2_000
"""Unnumbered prose is split into entries of at most this many characters."""
