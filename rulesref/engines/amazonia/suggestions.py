"""Moves near an illegal one, most like it first. The engine keeps those that turn out legal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rulesref.engines.amazonia.affordable import PurchaseLister
from rulesref.engines.amazonia.legal_moves import bonus_uses, free_placements
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.items import as_item, read_order
from rulesref.engines.amazonia.rules.payment import Funds
from rulesref.engines.amazonia.rules.placing import footprint_of, hex_fields, named_hexes, touches_enough
from rulesref.engines.amazonia.rules.pricing import PriceRange
from rulesref.engines.amazonia.schema import (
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
from rulesref.engines.amazonia.vocabulary import BONUSES, KINDS, LIVES, Kind
from rulesref.engines.hexgrid import Hex, distance

NEAREST_SITES = 3
SITES_COMPARED = 600


def candidates(ctx: MoveContext, move: AnyMove) -> Iterator[AnyMove]:
    if ctx.position.phase == "free-placements":
        wanted = move.items[0] if isinstance(move, PlaceFree) else Item()
        options = list(islice(free_placements(ctx), SITES_COMPARED))
        yield from sorted(
            options, key=lambda o: _gap(wanted, o.items[0]) if isinstance(o, PlaceFree) else (2, 0)
        )
    elif isinstance(move, Purchase):
        yield from _purchases(ctx, move.model_copy(update={"player": None}))
    elif isinstance(move, UseBonus):
        uses = _other_uses(ctx, move.items[0].kind, move.items[0])
        yield from (UseBonus(type="use-bonus", items=[use]) for use in uses)
    elif isinstance(move, EndTurn):
        most = min(len(move.keep), ctx.printed.capacities[-1])
        for draw in (move.draw, None):
            yield from (
                EndTurn(type="end-turn", keep=move.keep[:size], draw=draw) for size in range(most, -1, -1)
            )


def _purchases(ctx: MoveContext, move: Purchase) -> Iterator[AnyMove]:
    """Each order is offered out of the payment given, then with the one that the referee finds."""
    for items in _orders(ctx, move):
        yield move.model_copy(update={"items": items, "pay": _part_payment(ctx, move, items)})
        yield move.model_copy(update={"items": items, "pay": None})
    if ctx.seat.play_area is None and move.pay:
        # With no play area to search, seeds are the one thing that can be added.
        for seeds in range(move.pay.seeds + 1, ctx.printed.seed_limit + 1):
            yield move.model_copy(update={"pay": move.pay.model_copy(update={"seeds": seeds})})
    elif move.type in ("buy-token", "place-animal"):
        affordable = PurchaseLister(ctx, Given()).purchases(move.type)
        singles = {p.items[0].kind: p for p in islice(affordable, SITES_COMPARED) if len(p.items) == 1}
        named = {item.kind for item in move.items}
        family = (move.items[0].kind or "").partition("-")[0]
        others = (purchase for kind, purchase in reversed(singles.items()) if kind not in named)
        yield from sorted(others, key=lambda purchase: not (purchase.items[0].kind or "").startswith(family))


def _part_payment(ctx: MoveContext, move: Purchase, items: list[Item]) -> Pay | None:
    """A smaller order takes only as much of the payment as it needs."""
    if move.pay is None or len(items) == len(move.items):
        return move.pay
    price = PriceRange(ctx, read_order(items, KINDS[move.type])).most
    funds = Funds(move.pay.tokens, move.pay.seeds)
    return funds.cheapest(price) if funds.affords(price) else move.pay


def _orders(ctx: MoveContext, move: Purchase) -> Iterator[list[Item]]:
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
    yield from ([item] for item in _other_sites(ctx, first.kind or KINDS[move.type][0], first))


def _other_sites(ctx: MoveContext, kind: Kind, item: Item) -> list[Item]:
    jungle, moved = ctx.jungle, []
    if kind in BONUSES:
        return [as_item(use, item.price) for use in _other_uses(ctx, kind, item)]
    if jungle is not None and item.tile:
        layings = islice(jungle.layings(item.tile), SITES_COMPARED)
        fitting = (tile for tile in layings if touches_enough(ctx, jungle, [cell.at for cell in tile]))
        moved = [item.model_copy(update={"tile": tile}) for tile in fitting]
    elif jungle is not None and kind in LIVES and (spot := named_hexes(item)):
        spots = jungle.spots(footprint_of(ctx, kind, item, "") or ["any"] * len(spot))
        moved = [item.model_copy(update={"at": None, "hexes": None, **hex_fields(other)}) for other in spots]
    return sorted(moved, key=lambda other: _gap(item, other))[:NEAREST_SITES]


def _other_uses(ctx: MoveContext, bonus: Kind, wanted: Item | BonusUse) -> list[BonusUse]:
    uses = islice(bonus_uses(ctx, bonus, Given()), SITES_COMPARED) if bonus in BONUSES else ()
    return sorted(uses, key=lambda use: _gap(wanted, use))[:NEAREST_SITES]


def _hexes(item: Item | BonusUse) -> Sequence[Hex]:
    tile = item.tile if isinstance(item, Item) else None
    return [cell.at for cell in tile] if tile else named_hexes(item)


def _gap(wanted: Item | BonusUse, other: Item | BonusUse) -> tuple[int, int]:
    """How many choices differ, and how far away the other lies."""
    choices = ("kind", "origin", "terrain", "token")
    differing = sum(getattr(wanted, field) not in (None, getattr(other, field)) for field in choices)
    return differing, sum(min((distance(a, b) for b in _hexes(other)), default=0) for a in _hexes(wanted))
