"""Opens a Word document and reads it as running text."""

import io
import zipfile

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import Part, XmlPart
from docx.oxml.parser import parse_xml
from docx.package import Package

from rulesref.importers.draft import Reading
from rulesref.importers.formats.docx.body import BodyReader
from rulesref.importers.formats.docx.numbering import Numbering
from rulesref.importers.formats.docx.styles import Element, Styles, W
from rulesref.importers.formats.office import transitional
from rulesref.importers.formats.styled.paragraphs import to_blocks
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.limits import MAX_ELEMENTS, MAX_XML_DEPTH
from rulesref.importers.prose import read_lines
from rulesref.packs.errors import PackError


def read_docx(content: bytes, reading: Reading) -> None:
    """Raise PackError if the document is damaged, has no text or exceeds a limit."""
    name, report = reading.filename, Report()
    try:
        _check_elements(content, name)
        main = Package.open(io.BytesIO(transitional(content))).main_document_part
        body = _xml(main).find(f"{W}body")
        parts = {link.reltype: link.target_part for link in main.rels.values() if not link.is_external}
        styles, numbering, *notes = (
            _xml(parts[kind]) if kind in parts else None
            for kind in (
                RELATIONSHIP_TYPE.STYLES,
                RELATIONSHIP_TYPE.NUMBERING,
                RELATIONSHIP_TYPE.FOOTNOTES,
                RELATIONSHIP_TYPE.ENDNOTES,
            )
        )
        margins = [_xml(parts[k]) for k in (RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER) if k in parts]
    except PackError:
        raise
    except Exception as error:  # python-docx passes on whatever its ZIP and XML layers raise.
        if "Excessive depth" in str(error):
            raise _too_deep(name) from None
        raise PackError(f"{name}: The document is damaged or incomplete.") from error
    by_key = {
        note.tag.removeprefix(W) + note.get(f"{W}id", ""): note
        for part in notes
        if part is not None
        for note in part.iterchildren(f"{W}*")
    }
    reader = BodyReader(name, report, Styles(styles), Numbering(numbering), by_key)
    try:
        blocks = [] if body is None else to_blocks(reader.read(body))
    except RecursionError:
        raise _too_deep(name) from None
    if reader.contents:
        reading.note(reader.contents[0], f"Left out the table of contents ({len(reader.contents)} lines).")
    for margin in margins:
        if any(map(str.isalpha, text := "".join(run.text or "" for run in margin.iter(f"{W}t")))):
            report.add(name, "Left out the pages' header or footer", text)
    report.write(reading)
    if not blocks:
        raise PackError(
            f"{name}: The document holds no text. If it holds scanned pages, save it as PDF.",
            *reading.skipped()[:3],
        )
    read_lines(blocks, reading, marked_up=True)


def _xml(part: Part) -> Element:
    return part.element if isinstance(part, XmlPart) else parse_xml(part.blob)


def _check_elements(content: bytes, name: str) -> None:
    """A parsed element takes far more memory than its tag, so count before parsing."""
    elements = 0
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for member in archive.infolist():
            data = archive.read(member)
            if (
                data[:100].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
                and "/media/" not in member.filename
            ):
                elements += data.count(b"<") - data.count(b"</")
    if elements > MAX_ELEMENTS:
        raise PackError(f"{name}: The document is over the limit of {MAX_ELEMENTS:,} elements.")


def _too_deep(name: str) -> PackError:
    return PackError(f"{name}: Elements are nested more than {MAX_XML_DEPTH} deep.")
