"""What a play area can afford, each with the payment that wastes the least."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rulesref.engines.amazonia.options import ADVANCE_WITHOUT_PLACING, MIXED_REPEATS
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.items import check_tile
from rulesref.engines.amazonia.rules.jungle import Jungle, SearchTooLong, Spot, arrange
from rulesref.engines.amazonia.rules.payment import Funds, total
from rulesref.engines.amazonia.rules.placing import footprint_of, hex_fields, touches_enough
from rulesref.engines.amazonia.rules.purchases import identical
from rulesref.engines.amazonia.rules.refuge import ask_for_meeples
from rulesref.engines.amazonia.schema import MAX_ITEMS, Given, Item, Pay, Purchase, TileHex
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    BONUSES,
    KINDS,
    LIVES,
    TOKENS,
    TRACKS,
    Action,
    Cost,
    Kind,
    Track,
)

MAX_ORDERS = 100
"""Combinations of items tried for each action."""


@dataclass(frozen=True, slots=True)
class PricedItem:
    kind: Kind
    item: Item
    prices: Sequence[Cost]
    """The price of the first copy, the second and so on, for as many as can be had."""


class PurchaseLister:
    def __init__(self, ctx: MoveContext, given: Given) -> None:
        self.ctx, self.given = ctx, given
        self.funds = Funds(ctx.seat.play_area or [], ctx.seat.seeds or 0)
        self._payments: dict[frozenset[tuple[str, int]], Pay] = {}
        self._spots: dict[Kind, list[Spot]] = {}
        if ctx.seat.seeds is None:
            ctx.assume(ctx.pointer("seeds"), "The player has no seeds to pay with.")
        for index, tile in enumerate(given.tiles or ()):
            check_tile(tile, f"/given/tiles/{index}")

    def purchases(self, action: Action) -> Iterator[Purchase]:
        """Each single item on each of its sites, then each combination on one set of sites."""
        orders = self._orders(list(self._for_sale(action)))
        for order, price in islice(orders, MAX_ORDERS):
            for items in self._sitings(order):
                yield Purchase(type=action, items=items, pay=self._payment(price))
        if next(orders, None):
            self.ctx.assume("/position", f"At most {MAX_ORDERS} combinations of items are listed an action.")

    def _payment(self, price: Cost) -> Pay:
        if (key := frozenset(price.items())) not in self._payments:
            self._payments[key] = self.funds.cheapest(price)
        return self._payments[key]

    def _for_sale(self, action: Action) -> Iterator[PricedItem]:
        if action == "buy-nature-card":
            if self.given.cards is None:
                self.ctx.ask("/given/cards", "Which Nature cards are on offer, and at what prices?")
            for card in self.given.cards or ():
                effect = card.effect if card.kind == "insect" else None
                yield PricedItem(
                    card.kind, Item(kind=card.kind, price=card.price, effect=effect), [card.price]
                )
            return
        for kind in KINDS[action]:
            item = Item(kind=kind)
            if kind in ANIMALS:
                item.price = (self.given.prices or {}).get(kind)
            elif kind == "unique":
                item.condition_met, item.footprint = True, self.given.unique
            if prices := self._prices(kind, item):
                yield PricedItem(kind, item, prices)

    def _prices(self, kind: Kind, item: Item) -> Sequence[Cost]:
        ctx = self.ctx
        stock = (ctx.position.supply or {}).items()
        in_supply = next((count for piece, count in stock if piece == kind), MAX_ITEMS)
        if kind in TRACKS:
            return self._track_prices(kind)[:in_supply]
        price = ctx.printed.prices.get(kind) if item.price is None else item.price
        if price is None or not self.funds.affords(price):
            return []
        if kind in TOKENS:
            return [price] * in_supply
        if kind in BONUSES:
            return [price] * (kind not in (ctx.position.bonuses_bought or ()))
        if kind not in ANIMALS:
            return [price] * bool(item.footprint and not ctx.unique_placed())
        if item.price is None:
            ctx.assume("/given/prices", "Animals cost what a fan's list says (medium confidence).")
        if (left := ctx.meeples_left(kind)) is None:
            ask_for_meeples(ctx, kind)
        return [price] * (left or 0)

    def _track_prices(self, track: Track) -> list[Cost]:
        reached, spaces = self.ctx.space(track), self.ctx.printed.tracks[track]
        if reached is not None:
            return [space.price for space in spaces[reached + 1 :]]
        if self.funds.affords(spaces[1].price):
            self.ctx.ask_for_space(track)
        return []

    def _orders(self, for_sale: Sequence[PricedItem]) -> Iterator[tuple[list[PricedItem], Cost]]:
        """Every affordable choice of items with its price, the smallest first."""
        level: list[tuple[tuple[int, ...], Cost]] = [((), {})]
        for _ in range(MAX_ITEMS):
            smaller, level = level, []
            for chosen, paid in smaller:
                for index in range(chosen[-1] if chosen else 0, len(for_sale)):
                    prices = for_sale[index].prices[chosen.count(index) :]
                    if not prices or not self.funds.affords(price := total([paid, prices[0]])):
                        continue
                    order = [for_sale[taken] for taken in (*chosen, index)]
                    alike = identical([(choice.kind, choice.item) for choice in order])
                    if alike or self.ctx.reading[MIXED_REPEATS] == "allowed":
                        level.append(((*chosen, index), price))
                        yield order, price

    def _sitings(self, order: Sequence[PricedItem]) -> Iterator[list[Item]]:
        items, kind = [choice.item for choice in order], order[0].kind
        if kind in ("scenery", "insect"):
            yield self._with_discards(items)
        elif self.ctx.jungle is None or not (kind in LIVES or kind == "terrain"):
            yield items
        elif kind == "terrain":
            yield from ([Item(kind=kind, tile=tile) for tile in tiles] for tiles in self._tilings(len(items)))
        else:
            for spots in self._arrangements(order):
                sited = [
                    item.model_copy(update=hex_fields(spot)) for item, spot in zip(items, spots, strict=False)
                ]
                yield sited + items[len(sited) :]

    def _with_discards(self, cards: Sequence[Item]) -> list[Item]:
        room = self.ctx.printed.scenery_limit - (self.ctx.seat.scenery or 0)
        bought: Counter[Kind | None] = Counter()
        items = []
        for card in cards:
            bought[card.kind] += 1
            full = card.kind == "scenery" and bought[card.kind] > room
            items.append(card.model_copy(update={"discard": True}) if full else card)
        return items

    def _spots_for(self, choice: PricedItem) -> list[Spot]:
        if choice.kind not in self._spots and choice.kind in LIVES and self.ctx.jungle is not None:
            footprint = footprint_of(self.ctx, choice.kind, choice.item, "/move/items/0")
            self._spots[choice.kind] = self.ctx.jungle.spots(footprint or [])
        return self._spots[choice.kind]

    def _arrangements(self, order: Sequence[PricedItem]) -> Iterator[Sequence[Spot]]:
        choices = [self._spots_for(choice) for choice in order]
        if order[0].kind in ("tree", "flower") and len(choices[0]) < len(order):
            if self.ctx.reading[ADVANCE_WITHOUT_PLACING] == "allowed":
                yield choices[0]
        elif len(order) == 1:
            yield from ([spot] for spot in choices[0])
        else:
            try:
                yield from filter(None, [arrange(choices)])
            except SearchTooLong:
                self.ctx.assume(
                    "/position", "Some combinations of animals were too hard to fit to be listed."
                )

    def _tilings(self, count: int) -> Iterator[list[list[TileHex]]]:
        """Every laying of each tile on offer, or for several tiles, one laying of the first few."""
        ctx, jungle, offered = self.ctx, self.ctx.jungle, self.given.tiles
        if offered is None:
            ctx.ask("/given/tiles", "Which Terrain Tiles are on offer?")
        if jungle is None or offered is None or count > len(offered):
            return
        grown, laid = Jungle(jungle), []
        for shape in offered if count == 1 else offered[:count]:
            fitting = (t for t in grown.layings(shape) if touches_enough(ctx, grown, [cell.at for cell in t]))
            if count == 1:
                yield from ([tile] for tile in fitting)
            elif tile := next(fitting, None):
                laid.append(tile)
                grown.add(tile)
        if len(laid) == count:
            yield laid
