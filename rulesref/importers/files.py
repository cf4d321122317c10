"""Picks the reader for a file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from rulesref.importers.assembling import assemble, name_from
from rulesref.importers.decoding import decode
from rulesref.importers.draft import Reading
from rulesref.importers.formats.office import office_format
from rulesref.importers.limits import MAX_FILE_BYTES
from rulesref.importers.linking import cited_elsewhere
from rulesref.importers.passages import Passage, passage_of
from rulesref.importers.question_files import find_questions
from rulesref.packs.content import Pack
from rulesref.packs.errors import PackError
from rulesref.packs.json_data import read_json
from rulesref.packs.reader import read_documents
from rulesref.packs.schema import MAX_NAME, MAX_SLUG, GameInfo, is_slug
from rulesref.problems import quote_input

_FORMATS = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mdx"), "markdown"),
    **dict.fromkeys((".txt", ".text", ""), "text"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
    ".json": "json",
    **dict.fromkeys((".html", ".htm", ".xhtml", ".mhtml", ".mht"), "html"),
}
_SUPPORTED = "Use Markdown (.md), plain text (.txt), PDF, HTML, DOCX, CSV, XLSX, or a pack in YAML or JSON."
_PAGE_START = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:<(?:\?xml|!--)[^<>]*+>\s*+){0,3}<(?:!doctype html|html)", re.IGNORECASE
)
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
_RULEBOOK_WORDS = re.compile(
    r"\b(?<!house )(?:(?:the|official|core|comprehensive|complete) )*(?:rules|rulebook)$", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Imported:
    pack: Pack
    skipped: list[str]
    """What was left out or needs a look, each with its place in the file."""
    has_ids: bool
    """Whether the file carries permanent ids. If not, the slugs are made from the words."""
    cited: dict[str, list[str]] = field(default_factory=dict)
    """For a file that holds no rules: the numbers of a stored game's rules that each entry cites."""
    passages: dict[str, Passage] = field(default_factory=dict)
    """For a PDF: where each entry is printed, by its slug."""
    pdf: bytes = field(default=b"", repr=False)
    """The file that those passages are in."""


def read_rulebook(
    content: bytes,
    filename: str,
    *,
    game: str,
    name: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Imported:
    """Read a rulebook or an exported pack as the game `game`, or raise PackError with the cause."""
    path = PureWindowsPath(_UNPRINTABLE.sub("?", filename))
    reading = Reading(filename=path.name or "rulebook", progress=progress or (lambda _: None))
    name = (name or "").strip()
    _check_request(content, reading.filename, game, name)
    if pack := _read(content, path.suffix.lower(), reading):
        pack.game = pack.game.model_copy(update={"slug": game, "name": name or pack.game.name})
        return Imported(pack, reading.skipped(), has_ids=True)
    find_questions(reading)
    titled = _RULEBOOK_WORDS.sub("", reading.title[:MAX_NAME]).strip(" :–—-")
    pack = assemble(reading, GameInfo(slug=game, name=name or titled or name_from(game)))
    passages = {draft.entry.slug: passage_of(draft.places) for draft in reading.drafts if draft.places}
    cited = cited_elsewhere(reading.drafts)
    return Imported(pack, reading.skipped(), reading.has_ids, cited, passages, content if passages else b"")


def _check_request(content: bytes, filename: str, game: str, name: str) -> None:
    if not is_slug(game):
        raise PackError(
            f"The game's slug {quote_input(game)} must be lower-case letters, digits and hyphens, "
            f"at most {MAX_SLUG}, such as 'my-game'."
        )
    if len(name) > MAX_NAME or _UNPRINTABLE.search(name):
        raise PackError(f"The game's name must be one line of at most {MAX_NAME} characters.")
    if len(content) > MAX_FILE_BYTES:
        raise PackError(f"{filename}: The file is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    if not content:
        raise PackError(f"{filename}: The file is empty.")


def _read(content: bytes, suffix: str, reading: Reading) -> Pack | None:
    """Return a file that is a pack already; read any other into `reading`."""
    name = reading.filename
    # The readers' libraries are slow to load, and most processes never read such a file.
    if content.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in content[:1024]):
        from rulesref.importers.pdf.reader import read_pdf

        read_pdf(content, reading)
    elif content.startswith(b"PK\x03\x04"):
        _read_office(content, reading)
    elif content.startswith(_OFFICE_CONTAINER):
        raise PackError(
            f"{name}: This Office file is locked with a password or in an old format. {_SUPPORTED}"
        )
    elif suffix in (".pdf", ".xlsx", ".docx"):
        raise PackError(
            f"{name}: The file is damaged, or is not the {suffix[1:].upper()} that its name says."
        )
    elif _FORMATS.get(suffix) == "html" or (suffix in ("", ".txt", ".doc") and _PAGE_START.match(content)):
        from rulesref.importers.formats.html.reader import read_html

        read_html(content, reading)
    elif suffix not in _FORMATS:
        raise PackError(f"{name}: Files of type {quote_input(suffix)} are not supported. {_SUPPORTED}")
    else:
        return _read_text(decode(content, reading), _FORMATS[suffix], reading)
    return None


def _read_office(content: bytes, reading: Reading) -> None:
    if office_format(content, reading.filename) == "docx":
        from rulesref.importers.formats.docx.reader import read_docx

        read_docx(content, reading)
    else:
        from rulesref.importers.formats.xlsx import read_xlsx

        read_xlsx(content, reading)


def _read_text(text: str, format: str, reading: Reading) -> Pack | None:
    from rulesref.importers.formats.csv import read_csv
    from rulesref.importers.formats.markdown import read_markdown
    from rulesref.importers.formats.nested import is_pack, read_nested
    from rulesref.importers.formats.text import read_text
    from rulesref.importers.formats.yaml_comments import read_rules_yaml

    format = _format_of(text, reading.filename) if format == "text" else format
    if format in ("yaml", "json"):
        document = read_rules_yaml(text, reading) if format == "yaml" else read_json(text, reading.filename)
        if is_pack(document.data):
            return read_documents([document])
        read_nested(document, reading)
    else:
        {"csv": read_csv, "markdown": read_markdown, "text": read_text}[format](text, reading)
    return None


def _format_of(text: str, name: str) -> str:
    """Other formats are often saved as .txt, as by a spreadsheet's "Unicode text"."""
    start = text[:20_000].lstrip()
    if start.lower().startswith(("{\\rtf", "<!doctype html", "<html")):
        raise PackError(f"{name}: This is RTF or HTML, not plain text. {_SUPPORTED}")
    if re.match(r"(?:\"?[\w #]{1,20}\"?[,;\t]){0,12}\"?text\"?(?:[,;\t]|\n)", start, re.IGNORECASE):
        return "csv"
    if re.match(r"\{\s*\"", start):
        return "json"
    if re.match(r"(?:format: 1\n)?game:\s+\{?(?:slug|name):", start):
        return "yaml"
    return "markdown" if len(re.findall(r"^#{1,6} \w", start, re.MULTILINE)) >= 2 else "text"
