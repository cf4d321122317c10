"""Moves near an illegal one, most like it first. The engine keeps those that turn out legal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rulesref.engines.amazonia.items import read_order
from rulesref.engines.amazonia.listing import bonus_uses, free_placements
from rulesref.engines.amazonia.market import Market
from rulesref.engines.amazonia.moves import (
    AnyMove,
    BonusUse,
    EndTurn,
    Given,
    Item,
    Pay,
    PlaceFree,
    Purchase,
    UseBonus,
)
from rulesref.engines.amazonia.paying import Bill
from rulesref.engines.amazonia.payment import Purse
from rulesref.engines.amazonia.placing import footprint_of, hex_fields, named_hexes, touches_enough
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.vocabulary import BONUSES, KINDS, LIVES, Kind
from rulesref.engines.hexgrid import Hex, distance

NEAREST_SITES = 3
SITES_COMPARED = 600


def candidates(play: Play, move: AnyMove) -> Iterator[AnyMove]:
    if play.position.phase == "free-placements":
        wanted = move.items[0] if isinstance(move, PlaceFree) else Item()
        options = list(islice(free_placements(play), SITES_COMPARED))
        yield from sorted(
            options, key=lambda o: _gap(wanted, o.items[0]) if isinstance(o, PlaceFree) else (2, 0)
        )
    elif isinstance(move, Purchase):
        yield from _purchases(play, move.model_copy(update={"player": None}))
    elif isinstance(move, UseBonus):
        uses = _other_uses(play, move.items[0].kind, move.items[0])
        yield from (UseBonus(type="use-bonus", items=[use]) for use in uses)
    elif isinstance(move, EndTurn):
        most = min(len(move.keep), play.printed.capacities[-1])
        for draw in (move.draw, None):
            yield from (
                EndTurn(type="end-turn", keep=move.keep[:size], draw=draw) for size in range(most, -1, -1)
            )


def _purchases(play: Play, move: Purchase) -> Iterator[AnyMove]:
    """Each basket is offered out of the payment given, then with the one that the referee finds."""
    for items in _baskets(play, move):
        yield move.model_copy(update={"items": items, "pay": _part_payment(play, move, items)})
        yield move.model_copy(update={"items": items, "pay": None})
    if play.seat.play_area is None and move.pay:
        # With no play area to search, seeds are the one thing that can be added.
        for seeds in range(move.pay.seeds + 1, play.printed.seed_limit + 1):
            yield move.model_copy(update={"pay": move.pay.model_copy(update={"seeds": seeds})})
    elif move.type in ("buy-token", "place-animal"):
        affordable = Market(play, Given()).purchases(move.type)
        singles = {p.items[0].kind: p for p in islice(affordable, SITES_COMPARED) if len(p.items) == 1}
        named = {item.kind for item in move.items}
        family = (move.items[0].kind or "").partition("-")[0]
        others = (purchase for kind, purchase in reversed(singles.items()) if kind not in named)
        yield from sorted(others, key=lambda purchase: not (purchase.items[0].kind or "").startswith(family))


def _part_payment(play: Play, move: Purchase, items: list[Item]) -> Pay | None:
    """A smaller basket takes only as much of the payment as it needs."""
    if move.pay is None or len(items) == len(move.items):
        return move.pay
    price = Bill(play, read_order(items, KINDS[move.type])).most
    purse = Purse(move.pay.tokens, move.pay.seeds)
    return purse.cheapest(price) if purse.affords(price) else move.pay


def _baskets(play: Play, move: Purchase) -> Iterator[list[Item]]:
    items = [item for item in move.items if item.kind in (None, *KINDS[move.type])]
    if not items:
        return
    yield items
    if any(item.kind == "scenery" for item in items):
        yield [
            item.model_copy(update={"discard": True}) if item.kind == "scenery" else item for item in items
        ]
    first = items[0]
    if len(items) > 1:
        yield items[:-1]
        yield [first]
    if first.bonuses:
        first = first.model_copy(update={"bonuses": None})
        yield [first]
    yield from ([item] for item in _other_sites(play, first.kind or KINDS[move.type][0], first))


def _other_sites(play: Play, kind: Kind, item: Item) -> list[Item]:
    jungle, moved = play.jungle, []
    if kind in BONUSES:
        return [Item(price=item.price, **dict(use)) for use in _other_uses(play, kind, item)]
    if jungle is not None and item.tile:
        layings = islice(jungle.layings(item.tile), SITES_COMPARED)
        fitting = (tile for tile in layings if touches_enough(play, jungle, [cell.at for cell in tile]))
        moved = [item.model_copy(update={"tile": tile}) for tile in fitting]
    elif jungle is not None and kind in LIVES and (spot := named_hexes(item)):
        spots = jungle.spots(footprint_of(play, kind, item, "") or ["any"] * len(spot))
        moved = [item.model_copy(update={"at": None, "hexes": None, **hex_fields(other)}) for other in spots]
    return sorted(moved, key=lambda other: _gap(item, other))[:NEAREST_SITES]


def _other_uses(play: Play, bonus: Kind, wanted: Item | BonusUse) -> list[BonusUse]:
    uses = islice(bonus_uses(play, bonus, Given()), SITES_COMPARED) if bonus in BONUSES else ()
    return sorted(uses, key=lambda use: _gap(wanted, use))[:NEAREST_SITES]


def _hexes(item: Item | BonusUse) -> Sequence[Hex]:
    tile = item.tile if isinstance(item, Item) else None
    return [cell.at for cell in tile] if tile else named_hexes(item)


def _gap(wanted: Item | BonusUse, other: Item | BonusUse) -> tuple[int, int]:
    """How many choices differ, and how far away the other lies."""
    choices = ("kind", "origin", "terrain", "token")
    differing = sum(getattr(wanted, field) not in (None, getattr(other, field)) for field in choices)
    return differing, sum(min((distance(a, b) for b in _hexes(other)), default=0) for a in _hexes(wanted))
