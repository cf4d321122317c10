"""Search results made ready for a template. `js/hits.js` builds the same markup in the browser."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulesref.library.models import Entry, full_id
from rulesref.search.results import Hit
from rulesref.web.blocks import Table, table_of
from rulesref.web.checklists import Link, offered
from rulesref.web.choices import Choice
from rulesref.web.labels import styled
from rulesref.web.prose import Span, highlighted

LEADING_HITS = 3
"""The rest are folded away."""
KIND_TAGS = {"clarification": "Question", "scoring-table": "Table", "term": "Term"}


@dataclass(frozen=True, slots=True)
class Passage:
    spans: list[Span]
    table: Table | None


def hit_context(hit: Hit, table: Entry | None, choice: Choice, names: Mapping[str, str]) -> dict[str, Any]:
    """`table` is the hit's entry if that is a table. `names` has those of games and variants, by id."""
    whole = _passage(hit, table, 0, len(hit["text"]))
    game = "" if choice.game else names.get(hit["game"], hit["game"])
    variant = names.get(full_id(hit["game"], hit["variant"] or ""), "")
    cited = [f"p. {hit['page']}" if hit["page"] else "", hit["source"]]
    return {
        **hit,
        "suffix": f"?variant={choice.variant}" if choice.variant else "",
        "excerpt": _passage(hit, table, *hit["excerpt"]),
        "whole": whole,
        "label": styled(hit["label"], hit["authority"], hit["source"]),
        "kind_tag": KIND_TAGS.get(hit["kind"], ""),
        "scope": ": ".join(filter(None, (game, variant))),
        "citation": ", ".join(filter(None, cited)),
    }


def offers_of(hits: Iterable[Hit], choice: Choice, names: Mapping[str, str]) -> list[Link]:
    """A link to each checklist that the hits offer, once, in their order."""
    links: list[Link] = []
    for hit in hits:
        prefix = "" if choice.game else f"{names.get(hit['game'], hit['game'])}: "
        links += offered(hit["game"], hit["checklists"], choice.variant, prefix)
    return list(dict.fromkeys(links))


def _passage(hit: Hit, entry: Entry | None, start: int, end: int) -> Passage:
    """A table's text is its note, then a line for each row; the rows read better as a table."""
    text, table = hit["text"], table_of(entry) if entry else None
    if entry and table:
        note = len(entry.text.strip())
        lines = text[note:].strip().split("\n")
        if len(lines) == len(table.rows):
            rows, at = [], len(text) - len("\n".join(lines))
            for line, row in zip(lines, table.rows, strict=True):
                rows += [row] if at < end and start < at + len(line) else []
                at += len(line) + 1
            table, end = replace(table, rows=rows) if rows else None, min(end, note)
        else:
            table = None
    marks = [
        (left - start, right - start) for left, right in hit["highlights"] if start <= left and right <= end
    ]
    return Passage(highlighted(text[start:end], marks), table)
