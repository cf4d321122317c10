"""Keeps imported PDFs, and tells which entries can be shown in one."""

from hashlib import sha256

from rulesref.library.models import Original
from rulesref.library.snapshot import Record, Snapshot


def digest_of(content: bytes) -> str:
    return sha256(content).hexdigest()


def keep_original(game: str, content: bytes, filename: str) -> None:
    """Store a PDF that has been read, unless the game has it. Call this under the game's lock."""
    digest = digest_of(content)
    if not Original.objects.filter(game=game, digest=digest).exists():
        from rulesref.importers.pdf.extraction.pages import page_sizes  # PDFium is slow to load.

        sizes = page_sizes(content, filename)
        Original.objects.create(game=game, digest=digest, filename=filename, sizes=sizes, content=content)


def with_pictures(game: str, pack: Snapshot) -> Snapshot:
    """A pack names its PDFs and does not hold them, so its entries have pictures only where those are."""
    if any(record["pdf"] for record in pack.entries.values()):
        originals = Original.objects.filter(game=game).values_list("digest", "sizes")
        pages = {digest: len(sizes) for digest, sizes in originals}
        for slug, record in pack.entries.items():
            if _fits(record, pages.get(record["pdf"], 0)):
                pack.entries[slug] = record | {"has_picture": True}
    return pack


def _fits(record: Record, pages: int) -> bool:
    return bool(record["boxes"]) and all(
        page in range(1, pages + 1) and left <= right <= 1 and top <= bottom <= 1
        for page, left, top, right, bottom in record["boxes"]
    )
