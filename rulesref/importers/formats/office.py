"""Opens the ZIP archive of a Word document or a workbook, within limits."""

import io
import re
import zipfile
from typing import Literal

from rulesref.importers.limits import MAX_ARCHIVE_MEMBERS, MAX_UNPACKED_BYTES
from rulesref.packs.errors import PackError

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_RENAMED = {b"/extendedProperties": b"/extended-properties", b"/customProperties": b"/custom-properties"}
_DANGLING = re.compile(rb"<Relationship [^<>]{0,400}Target=\"(?:[./]*NULL|#[^\"<>]*)\"[^<>]{0,400}/>")


def office_format(content: bytes, name: str) -> Literal["docx", "xlsx"]:
    """Which of the two an archive is. Raise PackError if it is neither, damaged or over a limit."""
    if content.count(b"PK\x01\x02") > MAX_ARCHIVE_MEMBERS:
        raise PackError(f"{name}: The file is over the limit of {MAX_ARCHIVE_MEMBERS:,} packed parts.")
    noun = "document" if name.lower().endswith((".docx", ".docm", ".dotx")) else "workbook"
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise PackError(f"{name}: The {noun} is damaged or incomplete.") from None
    # The ZIP reader stops at a member's declared size, so the sum is a true bound.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise PackError(
            f"{name}: Unpacked, the {noun} is over the limit of {MAX_UNPACKED_BYTES // 2**20} MB."
        )
    folders = {member.filename.partition("/")[0] for member in members}
    if "word" in folders:
        return "docx"
    if "xl" in folders:
        return "xlsx"
    raise PackError(
        f"{name}: This is not an Excel workbook or a Word document. "
        "Unpack it if it is an archive, or save it as DOCX, XLSX, CSV, HTML, PDF or plain text."
    )


def transitional(content: bytes) -> bytes:
    """The file as the libraries read it: Strict OOXML renamed, and links to missing parts removed."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        links = b"".join(
            archive.read(member) for member in archive.infolist() if member.filename.endswith(".rels")
        )
        if not (_STRICT.search(links) or _DANGLING.search(links)):
            return content
        with zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
            for name in dict.fromkeys(archive.namelist()):
                data = archive.read(name)
                if name.endswith(".rels"):
                    data = _DANGLING.sub(b"", data)
                    for strict, usual in _RENAMED.items():
                        data = data.replace(strict, usual)
                if name.endswith((".xml", ".rels")):
                    data = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", data)
                target.writestr(name, data)
    return copy.getvalue()
