"""Turns ranked entries into the results that callers get."""

from collections.abc import Sequence

from rulesref.library.queries.aids import checklist_offers
from rulesref.library.queries.labels import label_of
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.index.phrases import Phrase
from rulesref.search.index.standing import Standing
from rulesref.search.language.sentences import Span
from rulesref.search.ranking.excerpts import excerpt_of
from rulesref.search.ranking.fusion import Ranked
from rulesref.search.ranking.highlights import MOST_HIGHLIGHTS, highlights, merged
from rulesref.search.results import Hit, HitNotice


def hits_of(ranked: list[Ranked], phrases: Sequence[str]) -> list[Hit]:
    hits: list[Hit] = []
    quoted: list[Span] = []
    for one, spans in zip(ranked, _highlights(ranked), strict=True):
        entry, standing = one.entry, one.evidence.standing
        if phrases:
            vocabulary = one.evidence.index.words.vocabulary
            quoted = [
                span for typed in phrases for span in Phrase(typed, entry.language, vocabulary).spans(entry)
            ]
            spans = merged(spans + quoted)
        excerpt = excerpt_of(one, quoted)
        if len(spans) > MOST_HIGHLIGHTS:
            spans = sorted(
                sorted(spans, key=lambda span: not excerpt[0] <= span[0] < excerpt[1])[:MOST_HIGHLIGHTS]
            )
        label, notice = standing.captions.get(entry.row) or _caption(entry, standing)
        hits.append(
            {
                **entry.found,
                "excerpt": excerpt,
                "label": label,
                "notice": notice and notice.copy(),
                "checklists": list(checklist_offers(standing.in_force).get(entry.id, ())),
                "highlights": spans,
                "score": 1.0 if one.score > 1 else int(one.score * 10_000 + 0.5) / 10_000,
            }
        )
    return hits


def _caption(entry: IndexedEntry, standing: Standing) -> tuple[str, HitNotice | None]:
    found = standing.in_force.notice(entry.id, entry.found["variant"])
    notice = HitNotice(code=found.code, message=found.message, see=found.see) if found else None
    return standing.captions.setdefault(entry.row, (label_of(entry.label_facts, standing.in_force), notice))


def _highlights(ranked: list[Ranked]) -> list[list[Span]]:
    games = {one.evidence.index: one.evidence for one in ranked}
    if len(games) == 1:
        return highlights(ranked[0].evidence, [one.entry for one in ranked])
    return [highlights(one.evidence, [one.entry])[0] for one in ranked]
