"""Finds the structure of running text. Markdown, plain text and PDF all arrive here as lines."""

from rulesref.importers.draft import Reading
from rulesref.importers.prose.blocks import Block
from rulesref.importers.prose.contents import without_contents
from rulesref.importers.prose.outline import read_outline
from rulesref.importers.prose.paragraphs import paragraphs


def read_lines(lines: list[Block], reading: Reading, *, marked_up: bool = False) -> None:
    """With `marked_up`, the format has already told headings, lists and paragraphs apart."""
    read_outline(paragraphs(without_contents(lines, reading), marked_up=marked_up), reading)
