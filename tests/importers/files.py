"""Builds small rulebook files, and reads them back."""

import io
from textwrap import dedent

import openpyxl
import pytest

from rulesref.importers import read_rulebook
from rulesref.packs.errors import PackError


def read(content, filename):
    if isinstance(content, str):
        content = dedent(content).encode()
    return read_rulebook(content, filename, game="club")


def refusal(content, filename):
    with pytest.raises(PackError) as caught:
        read(content, filename)
    return str(caught.value)


def outline(imported):
    """Each rule as (number, title, text, its parent's number or title)."""
    names = {entry.slug: entry.number or entry.title for entry in imported.pack.entries}
    return [(e.number, e.title, e.text, names.get(e.parent)) for e in of_kind(imported, "rule")]


def of_kind(imported, kind):
    return [entry for entry in imported.pack.entries if entry.kind == kind]


def pairs(imported, kind):
    return [(entry.title, entry.text) for entry in of_kind(imported, kind)]


def named(imported, name):
    """The first entry with this number or title."""
    return next(entry for entry in imported.pack.entries if name in (entry.number, entry.title))


def links(imported, entry):
    names = {other.slug: other.number or other.title for other in imported.pack.entries}
    return [names[slug] for slug in entry.links]


def workbook(**sheets):
    """A cell is a value, or a value with its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.strip("_"))
        sheet.sheet_state = "hidden" if title.startswith("_") else "visible"
        for row, cells in enumerate(rows, 1):
            for column, value in enumerate(cells, 1):
                value, style = value if isinstance(value, tuple) else (value, "")
                cell = sheet.cell(row, column, value)
                cell.number_format = style or cell.number_format
    book.save(file := io.BytesIO())
    return file.getvalue()


def text_at(text, y, *, x=50, size=10, bold=False, font=None):
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /{font or ('B' if bold else 'R')} {size} Tf {x} {y} Td ({escaped}) Tj ET\n"


def column(lines, *, x=50, top=740, **style):
    return "".join(text_at(line, top - 12 * index, x=x, **style) for index, line in enumerate(lines) if line)


def pdf(*pages, trailer="", attributes="/MediaBox[0 0 600 800]"):
    """Each page is the drawing commands that `text_at` and `column` give.

    The fonts are R (regular), B (bold), I (italic), Z (dingbats) and C (Courier).
    """
    font = "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/Helvetica{}>>"
    others = (
        "/Z<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>/C<</Type/Font/Subtype/Type1/BaseFont/Courier>>"
    )
    fonts = f"<</Font<</R{font.format('')}/B{font.format('-Bold')}/I{font.format('-Oblique')}{others}>>>>"
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R{attributes}/Resources{fonts}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        ]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + end).encode("cp1252")
