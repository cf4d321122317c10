"""Finds each entry's cross-references: by number, by title and by Markdown anchor."""

import re
from collections.abc import Iterator

from rulesref.library.importers.draft import Draft, Reading
from rulesref.library.importers.numbering import citations, parts
from rulesref.packs.content import PackEntry
from rulesref.problems import echo

_NAMED = re.compile(r"\b[Ss]ee (?:also )?(?:the )?(?:section |rule )?[\"“]?([^.,;:()\"”\n]{1,60})")
_WHERE = re.compile(r" (?:section|above|below|for|on|in)\b.*")


def link(drafts: list[Draft], reading: Reading) -> None:
    index = _Index(drafts, reading)
    for draft in drafts:
        found = (target.slug for target in index.targets(draft) if target and target is not draft.entry)
        draft.entry.links = list(dict.fromkeys(found))


class _Index:
    def __init__(self, drafts: list[Draft], reading: Reading) -> None:
        self.reading = reading
        self.ids = {draft.entry.slug: draft.entry for draft in drafts} if reading.has_ids else {}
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
        for cited in draft.cites:
            if not (target := self.ids.get(cited) or self._numbered(cited, entry)):
                self.reading.note(entry.origin, f"No rule has the number {echo(cited)}, so it is not linked.")
            yield target
        if not self.reading.has_ids:
            text = f"{entry.title}\n{entry.text}"
            if self.numbers:
                yield from (self._numbered(number, entry) for number in citations(text))
            for name in map(str.casefold, _NAMED.findall(text)):
                yield self.titles.get(name.strip()) or self.titles.get(_WHERE.sub("", name))
        yield from (self.anchors.get(anchor) for anchor in draft.targets)
        yield from (other.entry for other in draft.links)

    def _numbered(self, number: str, citing: PackEntry) -> PackEntry | None:
        return self.numbers.get((citing.variant, parts(number))) or self.numbers.get((None, parts(number)))
