"""Reads an HTML file, or a page that a browser saved as one MHTML file."""

import email
import email.policy
import re

import webencodings

from rulesref.importers.decoding import decode
from rulesref.importers.draft import Reading
from rulesref.importers.formats.html.elements import NOT_TEXT, ElementReader
from rulesref.importers.formats.html.menus import content_of
from rulesref.importers.formats.html.parsing import parse, text_of
from rulesref.importers.formats.styled.paragraphs import to_blocks
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.formats.styled.spans import Look
from rulesref.importers.prose import read_lines
from rulesref.packs.errors import PackError

_DECLARED = re.compile(
    rb"<(?:meta[^<>]{0,200}charset|\?xml[^<>]{0,50}encoding)\s*=\s*[\"']?([\w:-]+)", re.IGNORECASE
)
_EMBEDDED_FILE = re.compile(rb"(?<=;base64,)[A-Za-z0-9+/=]{200,}+")
_ARCHIVE = re.compile(rb"(?:From|MIME-Version|Content-Type|Subject|Date): ", re.IGNORECASE)
_SITE_NAME = re.compile(r" [|·•»–—-] ")


def read_html(content: bytes, reading: Reading) -> None:
    """Raise PackError if the page has no text or exceeds a limit."""
    name, report = reading.filename, Report()
    content, charset, sheets = _unpack(content, name) if _ARCHIVE.match(content) else (content, "", [])
    page = parse(decode(_recoded(_EMBEDDED_FILE.sub(b"", content), charset), reading), name)
    reader = ElementReader(page, name, report, sheets)
    page.strip_tags([*NOT_TEXT, "style"])
    if title := page.css_first("h1#firstHeading") or page.css_first("head > title"):
        reading.title = _SITE_NAME.split(text_of(title))[0]
    blocks = []
    if page.body:
        root, reader.skipped = content_of(page.body, name, report)
        blocks = to_blocks(reader.read(root, Look()))
    report.write(reading)
    if not blocks:
        raise PackError(
            f"{name}: The page holds no text. If scripts or frames fill it, save it from the browser as "
            "'Web page, complete', or print it to PDF.",
            *reading.skipped()[:3],
        )
    read_lines(blocks, reading, marked_up=True)


def _unpack(content: bytes, name: str) -> tuple[bytes, str, list[str]]:
    """An MHTML file's page, its declared encoding and its style sheets."""
    try:
        parts = list(email.message_from_bytes(content, policy=email.policy.compat32).walk())
    except RecursionError:
        parts = []
    bodies = [(part, body) for part in parts if isinstance(body := part.get_payload(decode=True), bytes)]
    sheets = [body.decode(errors="replace") for part, body in bodies if part.get_content_type() == "text/css"]
    for part, body in bodies:
        if part.get_content_type() == "text/html":
            return body, part.get_content_charset() or "", sheets
    raise PackError(f"{name}: The web archive is damaged, or holds no page.")


def _recoded(content: bytes, charset: str) -> bytes:
    """The page in UTF-8, if it is in the encoding that it declares. An editor may have saved it anew."""
    declared = _DECLARED.search(content[:20_000])
    encoding = webencodings.lookup(declared[1].decode() if declared else charset)
    if encoding is None or encoding.name.startswith(("utf", "x-user", "replacement")):
        return content
    try:
        if not content.decode().isascii():
            return content
    except UnicodeDecodeError:
        pass
    text: str = webencodings.decode(content, encoding)[0]
    return text.encode()
