"""Turns ranked entries into the results that callers get."""

from collections.abc import Sequence

from rulesref.library.queries.labels import label_of
from rulesref.search.index.phrases import phrase_spans
from rulesref.search.language.sentences import Span
from rulesref.search.ranking.excerpts import excerpt_of
from rulesref.search.ranking.fusion import Ranked
from rulesref.search.ranking.highlights import MOST_HIGHLIGHTS, highlights, merged
from rulesref.search.results import Hit


def hits_of(ranked: list[Ranked], phrases: Sequence[str]) -> list[Hit]:
    hits: list[Hit] = []
    quoted: list[Span] = []
    for one, spans in zip(ranked, _highlights(ranked), strict=True):
        found = one.entry.found
        if phrases:
            quoted = [
                span for phrase in phrases for span in phrase_spans(phrase, found["text"], one.entry.language)
            ]
            spans = merged(spans + quoted)
        excerpt = excerpt_of(one, quoted)
        if len(spans) > MOST_HIGHLIGHTS:
            spans = sorted(
                sorted(spans, key=lambda span: not excerpt[0] <= span[0] < excerpt[1])[:MOST_HIGHLIGHTS]
            )
        in_force = one.evidence.standing.in_force
        notice = in_force.notice(found["id"], found["variant"])
        hits.append(
            {
                **found,
                "excerpt": excerpt,
                "label": label_of(one.entry.label_facts, in_force),
                "notice": {"code": notice.code, "message": notice.message, "see": notice.see}
                if notice
                else None,
                "highlights": spans,
                "score": 1.0 if one.score > 1 else int(one.score * 10_000 + 0.5) / 10_000,
            }
        )
    return hits


def _highlights(ranked: list[Ranked]) -> list[list[Span]]:
    games = {one.evidence.index: one.evidence for one in ranked}
    if len(games) == 1:
        return highlights(ranked[0].evidence, [one.entry for one in ranked])
    return [highlights(one.evidence, [one.entry])[0] for one in ranked]
