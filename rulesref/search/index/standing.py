"""Turns what the library says is in force into arrays over a game's rows."""

from dataclasses import dataclass, field

import numpy as np

from rulesref.library.queries import Scope
from rulesref.library.queries.in_force import InForce, in_force
from rulesref.search.index.bm25 import Scores
from rulesref.search.index.game_index import GameIndex, Pairs, pairs
from rulesref.search.results import HitNotice

OTHER_VARIANT_WEIGHT = 0.65
OWN_VARIANT_WEIGHT = 1.05
LATER_VARIANT_WEIGHT = 1.02
"""For each variant in play that it comes after, up to three."""
NOTICE_WEIGHT = 0.8
MOST_KEPT = 32


@dataclass(frozen=True, slots=True)
class Standing:
    """How a game's entries stand under some variants."""

    in_force: InForce
    weights: Scores
    """Zero for an entry that is never shown."""
    citations: Pairs
    """The row of each entry that may be shown, over the row of an entry that it cites or clarifies."""
    successors: Pairs
    """Each replaced entry's row, over the row of the entry that stands in its place."""
    proposals: Pairs
    """An entry's row, over the row of a variant's entry that is thought to be on the same subject."""
    outranked: Pairs
    """An entry's row, over the row of one that must come before it."""
    originals: Pairs
    """The row of an entry whose variant is not in play, over the row of the rule in force instead."""
    captions: dict[int, tuple[str, HitNotice | None]] = field(default_factory=dict)
    """The label and the notice of each row that has been a result."""


def standing(index: GameIndex, scope: Scope, variants: tuple[str, ...]) -> Standing:
    """Slugs that this game lacks are ignored, as a search may cover several games."""
    kept: dict[tuple[str, ...], Standing] = index.memo.setdefault("standings", {})
    if (found := kept.get(variants)) is None:
        if len(kept) >= MOST_KEPT:
            kept.clear()
        own = scope.with_variants([slug for slug in variants if slug in index.variants])
        found = kept[variants] = _standing(index, in_force(own, index.slug, index.revision))
    return found


def _standing(index: GameIndex, state: InForce) -> Standing:
    weights = index.weights.copy()
    absent = np.zeros(len(weights), bool)
    for slug in index.variants:
        if slug in state.variants:
            later = LATER_VARIANT_WEIGHT ** max(
                state.variants.index(slug) - max(len(state.variants) - 4, 0), 0
            )
            weights[index.having("variant", slug)] *= OWN_VARIANT_WEIGHT * later
        else:
            absent |= index.having("variant", slug)
    # Who has chosen no variant may still be asking about one.
    weights[absent] *= 0 if state.variants else OTHER_VARIANT_WEIGHT

    def rows(ids: list[tuple[str, str | None]]) -> Pairs:
        both = ((index.by_id.get(first), index.by_id.get(second or "")) for first, second in ids)
        return pairs((first.row, second.row) for first, second in both if first and second)

    def shown(both: Pairs) -> Pairs:
        return both.compress((weights[both] > 0).all(axis=0), axis=1)

    weights[[index.by_id[id_].row for id_ in state.notices if id_ in index.by_id]] *= NOTICE_WEIGHT
    weights[[index.by_id[id_].row for id_ in state.replaced if id_ in index.by_id]] = 0
    links, replaces, amends, proposed = (
        index.relations[n] for n in ("links", "replaces", "amends", "proposed")
    )
    noticed = rows([(id_, notice.see) for id_, notice in state.notices.items()])
    return Standing(
        state,
        weights,
        citations=links.compress(weights[links[0]] > 0, axis=1),
        successors=rows([(old, new.id) for old, new in state.replaced.items()]),
        proposals=shown(proposed[::-1, ~absent[proposed[0]]]),
        outranked=shown(np.hstack([noticed, amends[::-1, ~absent[amends[0]]]])),
        originals=shown(
            np.hstack([both[:, absent[both[0]] & ~absent[both[1]]] for both in (replaces, amends)])
        ),
    )
