"""What a play area can afford, each with the payment that wastes the least."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rulesref.engines.amazonia.items import check_tile
from rulesref.engines.amazonia.jungle import Jungle, SearchTooLong, Spot, arrange
from rulesref.engines.amazonia.moves import MAX_ITEMS, Given, Item, Pay, Purchase
from rulesref.engines.amazonia.payment import Purse, total
from rulesref.engines.amazonia.placing import footprint_of, hex_fields, touches_enough
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.position import TileHex
from rulesref.engines.amazonia.purchases import identical
from rulesref.engines.amazonia.readings import ADVANCE_WITHOUT_PLACING, MIXED_REPEATS
from rulesref.engines.amazonia.refuge import ask_for_meeples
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

MAX_BASKETS = 100
"""Combinations of items tried for each action."""


@dataclass(frozen=True, slots=True)
class Ware:
    kind: Kind
    item: Item
    prices: Sequence[Cost]
    """The price of the first copy, the second and so on, for as many as can be had."""


class Market:
    def __init__(self, play: Play, given: Given) -> None:
        self.play, self.given = play, given
        self.purse = Purse(play.seat.play_area or [], play.seat.seeds or 0)
        self._payments: dict[frozenset[tuple[str, int]], Pay] = {}
        self._spots: dict[Kind, list[Spot]] = {}
        if play.seat.seeds is None:
            play.assume(play.pointer("seeds"), "The player has no seeds to pay with.")
        for index, tile in enumerate(given.tiles or ()):
            check_tile(tile, f"/given/tiles/{index}")

    def purchases(self, action: Action) -> Iterator[Purchase]:
        """Each single item on each of its sites, then each combination on one set of sites."""
        baskets = self._baskets(list(self._wares(action)))
        for basket, price in islice(baskets, MAX_BASKETS):
            for items in self._sitings(basket):
                yield Purchase(type=action, items=items, pay=self._payment(price))
        if next(baskets, None):
            self.play.assume(
                "/position", f"At most {MAX_BASKETS} combinations of items are listed an action."
            )

    def _payment(self, price: Cost) -> Pay:
        if (key := frozenset(price.items())) not in self._payments:
            self._payments[key] = self.purse.cheapest(price)
        return self._payments[key]

    def _wares(self, action: Action) -> Iterator[Ware]:
        if action == "buy-nature-card":
            if self.given.cards is None:
                self.play.ask("/given/cards", "Which Nature cards are on offer, and at what prices?")
            for card in self.given.cards or ():
                effect = card.effect if card.kind == "insect" else None
                yield Ware(card.kind, Item(kind=card.kind, price=card.price, effect=effect), [card.price])
            return
        for kind in KINDS[action]:
            item = Item(kind=kind)
            if kind in ANIMALS:
                item.price = (self.given.prices or {}).get(kind)
            elif kind == "unique":
                item.condition_met, item.footprint = True, self.given.unique
            if prices := self._prices(kind, item):
                yield Ware(kind, item, prices)

    def _prices(self, kind: Kind, item: Item) -> Sequence[Cost]:
        play = self.play
        stock = (play.position.supply or {}).items()
        in_supply = next((count for piece, count in stock if piece == kind), MAX_ITEMS)
        if kind in TRACKS:
            return self._track_prices(kind)[:in_supply]
        price = play.printed.prices.get(kind) if item.price is None else item.price
        if price is None or not self.purse.affords(price):
            return []
        if kind in TOKENS:
            return [price] * in_supply
        if kind in BONUSES:
            return [price] * (kind not in (play.position.bonuses_bought or ()))
        if kind not in ANIMALS:
            return [price] * bool(item.footprint and not play.unique_placed())
        if item.price is None:
            play.assume("/given/prices", "Animals cost what a fan's list says (medium confidence).")
        if (left := play.meeples_left(kind)) is None:
            ask_for_meeples(play, kind)
        return [price] * (left or 0)

    def _track_prices(self, track: Track) -> list[Cost]:
        reached, spaces = self.play.space(track), self.play.printed.tracks[track]
        if reached is not None:
            return [space.price for space in spaces[reached + 1 :]]
        if self.purse.affords(spaces[1].price):
            self.play.ask_for_space(track)
        return []

    def _baskets(self, wares: Sequence[Ware]) -> Iterator[tuple[list[Ware], Cost]]:
        """Every affordable choice of wares with its price, the smallest first."""
        level: list[tuple[tuple[int, ...], Cost]] = [((), {})]
        for _ in range(MAX_ITEMS):
            smaller, level = level, []
            for chosen, paid in smaller:
                for index in range(chosen[-1] if chosen else 0, len(wares)):
                    prices = wares[index].prices[chosen.count(index) :]
                    if not prices or not self.purse.affords(price := total([paid, prices[0]])):
                        continue
                    basket = [wares[taken] for taken in (*chosen, index)]
                    alike = identical([(ware.kind, ware.item) for ware in basket])
                    if alike or self.play.reading[MIXED_REPEATS] == "allowed":
                        level.append(((*chosen, index), price))
                        yield basket, price

    def _sitings(self, basket: Sequence[Ware]) -> Iterator[list[Item]]:
        items, kind = [ware.item for ware in basket], basket[0].kind
        if kind in ("scenery", "insect"):
            yield self._with_discards(items)
        elif self.play.jungle is None or not (kind in LIVES or kind == "terrain"):
            yield items
        elif kind == "terrain":
            yield from ([Item(kind=kind, tile=tile) for tile in tiles] for tiles in self._tilings(len(items)))
        else:
            for spots in self._arrangements(basket):
                sited = [
                    item.model_copy(update=hex_fields(spot)) for item, spot in zip(items, spots, strict=False)
                ]
                yield sited + items[len(sited) :]

    def _with_discards(self, cards: Sequence[Item]) -> list[Item]:
        room = self.play.printed.scenery_limit - (self.play.seat.scenery or 0)
        bought: Counter[Kind | None] = Counter()
        items = []
        for card in cards:
            bought[card.kind] += 1
            full = card.kind == "scenery" and bought[card.kind] > room
            items.append(card.model_copy(update={"discard": True}) if full else card)
        return items

    def _spots_for(self, ware: Ware) -> list[Spot]:
        if ware.kind not in self._spots and ware.kind in LIVES and self.play.jungle is not None:
            footprint = footprint_of(self.play, ware.kind, ware.item, "/move/items/0")
            self._spots[ware.kind] = self.play.jungle.spots(footprint or [])
        return self._spots[ware.kind]

    def _arrangements(self, basket: Sequence[Ware]) -> Iterator[Sequence[Spot]]:
        choices = [self._spots_for(ware) for ware in basket]
        if basket[0].kind in ("tree", "flower") and len(choices[0]) < len(basket):
            if self.play.reading[ADVANCE_WITHOUT_PLACING] == "allowed":
                yield choices[0]
        elif len(basket) == 1:
            yield from ([spot] for spot in choices[0])
        else:
            try:
                yield from filter(None, [arrange(choices)])
            except SearchTooLong:
                self.play.assume(
                    "/position", "Some combinations of animals were too hard to fit to be listed."
                )

    def _tilings(self, count: int) -> Iterator[list[list[TileHex]]]:
        """Every laying of each tile on offer, or for several tiles, one laying of the first few."""
        play, jungle, offered = self.play, self.play.jungle, self.given.tiles
        if offered is None:
            play.ask("/given/tiles", "Which Terrain Tiles are on offer?")
        if jungle is None or offered is None or count > len(offered):
            return
        grown, laid = Jungle(jungle), []
        for shape in offered if count == 1 else offered[:count]:
            fitting = (
                t for t in grown.layings(shape) if touches_enough(play, grown, [cell.at for cell in t])
            )
            if count == 1:
                yield from ([tile] for tile in fitting)
            elif tile := next(fitting, None):
                laid.append(tile)
                grown.add(tile)
        if len(laid) == count:
            yield laid
