"""Finds each entry's cross-references: by number, by title and by Markdown anchor."""

import re
import string
from collections.abc import Iterator

from rulesref.importers.draft import Draft, Reading
from rulesref.importers.numbering import citations, parts
from rulesref.packs.content import PackEntry
from rulesref.packs.schema import MAX_NAME, REPLACES_MARK
from rulesref.problems import quote_input

_NAMED = re.compile(r"\b[Ss]ee (?:also )?(?:the )?(?:section |rule )?[\"“]?([^.,;:()\"”\n]{1,60})")
_FILLER = re.compile(r"(?:see|also|rules?|sections?|articles?|chapters?|and|or|to)", re.IGNORECASE)
_CLAUSE = f"{string.ascii_lowercase}.()"
_DASH = re.compile(r"(?<=\d)-(?=\d)")
_WHERE = re.compile(r" (?:section|above|below|for|on|in)\b.*")


def references(cell: str) -> tuple[list[str], list[str]]:
    """The rule numbers and the names, such as a card's, that a file gives as what an entry concerns."""
    numbers, names = [], []
    for piece in re.split(r"[;|\n]", cell):
        words = [word for word in re.split(r"[\s,]+", piece) if parts(word) and not _FILLER.fullmatch(word)]
        if all(re.search(r"\d", word) for word in words):
            numbers += words
        else:
            names.append(piece.strip()[: MAX_NAME - len(REPLACES_MARK)])
    return numbers, names


def link(drafts: list[Draft], reading: Reading) -> None:
    index = _Index(drafts, reading)
    for draft in drafts:
        found = [target.slug for target in index.targets(draft) if target and target is not draft.entry]
        if draft.context and (draft.entry.kind != "clarification" or not found):
            found.append(draft.context.entry.slug)
        draft.entry.links = list(dict.fromkeys(found))


def cited_elsewhere(drafts: list[Draft]) -> dict[str, list[str]]:
    """For a file without numbered rules, the rule numbers that each entry cites, by its slug."""
    if _has_rules(drafts):
        return {}
    cited = {d.entry.slug: [*d.cites, *citations(f"{d.entry.title}\n{d.entry.text}")] for d in drafts}
    return {slug: list(dict.fromkeys(numbers)) for slug, numbers in cited.items() if numbers}


def _has_rules(drafts: list[Draft]) -> bool:
    return any(draft.entry.kind == "rule" and draft.entry.number for draft in drafts)


class _Index:
    def __init__(self, drafts: list[Draft], reading: Reading) -> None:
        self.reading = reading
        self.ids = {draft.entry.slug: draft.entry for draft in drafts} if reading.has_ids else {}
        self.dashed = any(_DASH.search(draft.entry.number) for draft in drafts)
        self.has_rules = _has_rules(drafts)
        self.anchors = {anchor: draft.entry for draft in reversed(drafts) for anchor in draft.anchors}
        self.numbers: dict[tuple[str | None, tuple[str, ...]], PackEntry] = {}
        self.titles: dict[str, PackEntry | None] = {}
        """None where two rules share the title."""
        for entry in (draft.entry for draft in drafts if draft.entry.kind == "rule"):
            if entry.number:
                self.numbers.setdefault((entry.variant, parts(entry.number)), entry)
            if title := entry.title.casefold():
                self.titles[title] = None if title in self.titles else entry

    def targets(self, draft: Draft) -> Iterator[PackEntry | None]:
        entry = draft.entry
        for cited in draft.cites if self.has_rules or self.ids else ():
            if not (target := self.ids.get(cited) or self._numbered(cited, entry)):
                self.reading.note(
                    entry.origin, f"No rule has the number {quote_input(cited)}, so it is not linked."
                )
            yield target
        if not self.reading.has_ids:
            text = f"{entry.title}\n{entry.text}".lstrip().removeprefix(draft.label)
            if self.numbers:
                dotted = _DASH.sub(".", text) if self.dashed else text
                yield from (self._nearest(number, entry) for number in citations(dotted))
            for name in map(str.casefold, _NAMED.findall(text)):
                yield self.titles.get(name.strip()) or self.titles.get(_WHERE.sub("", name))
        yield from (self.anchors.get(anchor) for anchor in draft.targets)

    def _nearest(self, number: str, citing: PackEntry) -> PackEntry | None:
        """A cited letter, as in 6.2a, may be only a clause of its rule."""
        return self._numbered(number, citing) or self._numbered(number.rstrip(_CLAUSE), citing)

    def _numbered(self, number: str, citing: PackEntry) -> PackEntry | None:
        return self.numbers.get((citing.variant, parts(number))) or self.numbers.get((None, parts(number)))
