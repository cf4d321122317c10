"""Makes a checked pack of a reader's drafts: sizes, ids, cross-references."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from operator import itemgetter

from rulesref.importers.draft import Draft, Reading
from rulesref.importers.limits import MAX_PROSE
from rulesref.importers.linking import link
from rulesref.importers.passages import Place
from rulesref.packs.checks import check_pack
from rulesref.packs.content import Pack
from rulesref.packs.errors import PackError
from rulesref.packs.schema import GameInfo, VariantInfo

_SLUG_WORDS = 8
_SLUG_LENGTH = 60
_PLACE_SLACK = 10
"""Joining lines drops hyphens, so a line's recorded start is only close."""
_BREAKS = (re.compile(r"\n"), re.compile(r"[.!?][\"”’)]?\s|[。！？]"), re.compile(r"\s"))


def assemble(reading: Reading, game: GameInfo) -> Pack:
    if not reading.drafts:
        raise PackError(f"{reading.filename}: The file holds no rules.", *reading.skipped()[:3])
    drafts = _parents_first(reading.drafts)
    if not reading.has_ids:
        drafts = [piece for draft in drafts for piece in _rule_sized(draft)]
    _give_ids(drafts)
    reading.drafts = drafts
    link(drafts, reading)
    for draft in drafts:
        draft.entry.parent = draft.parent.entry.slug if draft.parent else None
        draft.entry.source = draft.entry.source or reading.title or reading.filename
    slugs = dict.fromkeys(draft.entry.variant for draft in drafts)
    variants = [VariantInfo(slug=slug, name=name_from(slug)) for slug in slugs if slug]
    pack = Pack(game=game, variants=variants, entries=[draft.entry for draft in drafts])
    check_pack(pack)
    return pack


def slugify(text: str) -> str:
    folded = unicodedata.normalize("NFKD", text[:200].casefold())
    plain = "".join(c for c in folded if not unicodedata.combining(c) and c not in "'’")
    return "-".join(re.findall("[a-z0-9]+", plain)[:_SLUG_WORDS])[:_SLUG_LENGTH].rstrip("-")


def name_from(slug: str) -> str:
    return slug.replace("-", " ").replace("_", " ").title()


def _parents_first(drafts: list[Draft]) -> list[Draft]:
    """Keep the file's order, but hold a rule back until its parent has come."""
    placed: dict[Draft, None] = {}
    waiting: defaultdict[Draft, list[Draft]] = defaultdict(list)
    for draft in drafts:
        if draft.parent and draft.parent not in placed:
            waiting[draft.parent].append(draft)
            continue
        ready = [draft]
        while ready:
            placed[ready[-1]] = None
            ready += reversed(waiting.pop(ready.pop(), []))
    return [*placed, *(draft for draft in drafts if draft not in placed)]


def _rule_sized(draft: Draft) -> Iterator[Draft]:
    """A long unnumbered text keeps its first part; the others follow under the same title."""
    yield draft
    entry = draft.entry
    if entry.number or entry.kind not in ("rule", "tip") or len(entry.text) <= MAX_PROSE:
        return
    (_, entry.text), *rest = _pieces(entry.text)
    places, starts = draft.places, [start for start, _ in rest]
    shares: list[list[Place]] = [[] for _ in range(len(rest) + 1)]
    for place in places:
        shares[bisect_right(starts, place.start + _PLACE_SLACK)].append(place)
    draft.places = shares[0] or places[:1]
    for count, (start, text) in enumerate(rest, 2):
        turned = bisect_right(draft.pages, start, key=itemgetter(0))
        page = draft.pages[turned - 1][1] if turned else entry.page
        title = f"{entry.title} ({count})" if entry.title else ""
        parent = draft if entry.title and entry.kind == "rule" else draft.parent
        yield Draft(
            entry=replace(entry, slug="", title=title, text=text, page=page, replaces=[]),
            parent=parent,
            places=shares[count - 1] or places[-1:],
        )


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Break between paragraphs if possible, else between sentences, else between words."""
    start = 0
    while len(text) - start > MAX_PROSE:
        end = start + MAX_PROSE
        for pattern in _BREAKS:
            if ends := [match.end() for match in pattern.finditer(text, start + MAX_PROSE // 4, end)]:
                end = ends[-1]
                break
        if piece := text[start:end].strip():
            yield start, piece
        start = end
    yield start, text[start:].strip()


def _give_ids(drafts: list[Draft]) -> None:
    """Ids come from the words, not the number, because they outlive a renumbering."""
    taken = {draft.entry.slug for draft in drafts}
    tries: Counter[str] = Counter()
    for draft in drafts:
        entry = draft.entry
        if entry.slug:
            continue
        stem = slugify(entry.title or entry.text) or slugify(f"{entry.kind} {entry.number}")
        if stem in taken and entry.kind != "rule":
            stem = f"{entry.kind}-{stem}"
        elif stem in taken and entry.title and draft.parent and draft.parent.entry.title:
            stem = f"{slugify(draft.parent.entry.title)[:30].rstrip('-')}-{stem}".lstrip("-")
        while entry.slug in taken:
            tries[stem] += 1
            entry.slug = stem if tries[stem] == 1 else f"{stem}-{tries[stem]}"
        taken.add(entry.slug)
