"""Reads a PDF as a person does: by where its text stands and how it is set."""

from collections import defaultdict

from rulesref.importers.draft import Reading
from rulesref.importers.numbering import parts
from rulesref.importers.pdf.extraction.pages import open_pdf, read_pages
from rulesref.importers.pdf.extraction.scans import read_scanned_pages
from rulesref.importers.pdf.layout import (
    blocks,
    captions,
    flow,
    footnotes,
    furniture,
    headings,
    order,
    sections,
    sidebars,
)
from rulesref.importers.pdf.layout.contents import remove_contents
from rulesref.importers.pdf.layout.paragraphs import Typography, find_paragraphs
from rulesref.importers.pdf.layout.tables import find_tables
from rulesref.importers.pdf.model import Page, Paragraph
from rulesref.importers.prose import read_lines
from rulesref.problems import quote_input


def read_pdf(content: bytes, reading: Reading) -> None:
    """Raise PackError if the file is locked, damaged, over a limit, or a scan that cannot be read."""
    with open_pdf(content, reading.filename) as document:
        pages = read_pages(document, reading)
        read_scanned_pages(document, pages, reading)
    pages = furniture.split_spreads(pages)
    typography = Typography(pages)
    body = typography.body
    for page in pages:
        furniture.remove_small_print(page, typography)
    furniture.remove_running_heads(pages, typography, reading)
    remove_contents(pages)

    laid_out: list[list[Paragraph]] = []
    for page in pages:
        after_table = any(p.role == "table" and len(p.rows) > 2 for earlier in laid_out[-1:] for p in earlier)
        laid_out.append(_paragraphs(page, typography, after_table))
    notes: dict[Paragraph, list[Paragraph]] = {}
    for page, paragraphs in zip(pages, laid_out, strict=True):
        notes |= footnotes.take_footnotes(page, paragraphs, body)
    headings.mark_headings(laid_out, body)
    text: list[Paragraph] = []
    for page, paragraphs in zip(pages, laid_out, strict=True):
        captions.mark_captions(paragraphs, body)
        ordered = order.reading_order(page, paragraphs) + _turned_text(page, typography)
        text += captions.without_labels(
            page, [p for owner in ordered for p in (owner, *notes.get(owner, ()))], body
        )

    text = sections.without_repeated_headings(sections.settle_cover(flow.join_broken_tables(text)))
    text = sidebars.set_sidebars_apart(flow.join_broken_paragraphs(text), body)
    sections.set_levels(text, body)
    sections.demote_empty_headings(text, body)
    sections.set_levels(text, body)
    _report_doubts(pages, reading)
    read_lines(list(blocks.to_blocks(text, body, reading.filename)), reading)
    _settle_duplicate_numbers(reading)


def _paragraphs(page: Page, typography: Typography, after_table: bool) -> list[Paragraph]:
    tables, lines = find_tables(page, typography, after_table=after_table)
    paragraphs = tables + find_paragraphs(lines, typography, scanned=page.source != "text")
    for paragraph in paragraphs:
        paragraph.page = page
    order.mark_panels(page, paragraphs)
    return paragraphs


def _turned_text(page: Page, typography: Typography) -> list[Paragraph]:
    paragraphs = []
    for lines in page.turned:
        paragraphs += sorted(find_paragraphs(lines, typography), key=lambda paragraph: paragraph.order)
    for paragraph in paragraphs:
        paragraph.page, paragraph.role = page, "caption"
    return paragraphs


def _report_doubts(pages: list[Page], reading: Reading) -> None:
    found: defaultdict[str, dict[int, None]] = defaultdict(dict)
    for page in pages:
        for doubt in page.doubts:
            found[doubt][page.file_page] = None
    for doubt, places in found.items():
        reading.note_pages(list(places), f"{doubt}.")


def _settle_duplicate_numbers(reading: Reading) -> None:
    """A summary or a diagram often repeats a rule's number, and nobody can mend that in a PDF.

    The first rule keeps it, unless a later one has the numbered rules under it.
    """
    numbered = [draft for draft in reading.drafts if draft.entry.kind == "rule" and draft.entry.number]
    parents = {draft.parent for draft in numbered}
    seen: set[tuple[str | None, tuple[str, ...]]] = set()
    for draft in sorted(numbered, key=lambda draft: draft not in parents):
        entry = draft.entry
        if (key := (entry.variant, parts(entry.number))) in seen:
            reading.note(
                entry.origin, f"Duplicate rule number {quote_input(entry.number)}; kept in the wording."
            )
            draft.label, entry.number = entry.number, ""
            if entry.title:
                entry.title = f"{draft.label} {entry.title}"
            else:
                entry.text = f"{draft.label} {entry.text}"
        seen.add(key)
