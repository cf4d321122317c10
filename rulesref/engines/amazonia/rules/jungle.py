"""A jungle's geometry: what stands where, and where more could go."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from math import ceil

from rulesref.engines.amazonia.schema import JungleHex, TileHex
from rulesref.engines.amazonia.vocabulary import Habitat, Life, plain
from rulesref.engines.hexgrid import MAX_COORDINATE, Hex, border, connected, neighbours
from rulesref.engines.phrases import listing

SEARCH_STEPS = 3000

Spot = tuple[Hex, ...]
Footprints = Mapping[Life, Sequence[Habitat]]


class SearchTooLong(Exception):
    """Whether several animals fit together could not be settled quickly."""


def in_one_piece(hexes: Sequence[Hex]) -> bool:
    return len(connected(hexes[0], set(hexes))) == len(hexes)


def on_table(at: Hex) -> bool:
    return max(abs(at[0]), abs(at[1])) <= MAX_COORDINATE


def footprint_words(footprint: Sequence[Habitat]) -> str:
    words = {"any": "a hex of any terrain", "same-terrain": "a hex of the same terrain"}
    hexes = listing(words.get(habitat, f"a {habitat.replace('-', ' ')} hex") for habitat in footprint)
    return f"{hexes}, side by side" if len(footprint) > 1 else hexes


class Jungle(dict[Hex, JungleHex]):
    """Hexes by their coordinates. A hex is replaced, never edited, since positions share them."""

    @classmethod
    def of(cls, hexes: Iterable[JungleHex]) -> "Jungle":
        """Index checked hexes. An animal's `covers` may be written on just one of its hexes."""
        jungle = cls({cell.at: cell for cell in hexes})
        for covers in [cell.covers for cell in jungle.values() if cell.covers]:
            for at in covers:
                if not jungle[at].covers:
                    jungle.change(at, covers=covers)
        return jungle

    def change(self, at: Hex, **fields: object) -> None:
        self[at] = self[at].model_copy(update=fields)

    def add(self, tile: Iterable[TileHex]) -> None:
        for cell in tile:
            self.setdefault(cell.at, JungleHex(**dict(cell)))

    def free(self) -> list[Hex]:
        return [at for at, cell in self.items() if cell.life is None]

    def edge(self) -> list[Hex]:
        return sorted(filter(on_table, border(self)))

    def suits(self, hexes: Sequence[Hex], footprint: Sequence[Habitat]) -> bool:
        """Whether the hexes have the shape and the terrains asked for, whatever stands on them."""
        if len(hexes) != len(footprint) or not all(at in self for at in hexes):
            return False
        return (len(hexes) == 1 or in_one_piece(hexes)) and any(
            all(
                habitat == "any" or terrain in habitat or (habitat == "same-terrain" and terrain == order[0])
                for terrain, habitat in zip(order, footprint, strict=True)
            )
            for order in set(permutations(plain(self[at].terrain) for at in hexes))
        )

    def spots(self, footprint: Sequence[Habitat]) -> list[Spot]:
        """Every group of free hexes on which the footprint fits."""
        free = set(self.free())
        groups = {frozenset([at]) for at in free}
        for _ in footprint[1:]:
            groups = {
                group | {near}
                for group in groups
                for at in group
                for near in neighbours(at)
                if near in free and near not in group
            }
        return sorted(spot for group in groups if self.suits(spot := tuple(sorted(group)), footprint))

    def piece_at(self, at: Hex, footprints: Footprints) -> Spot | None:
        """The hexes of the living thing on `at`, or None if it cannot be told from its neighbours."""
        cell = self[at]
        if cell.covers:
            return tuple(cell.covers)
        alike = [near for near, other in self.items() if other.life == cell.life and not other.covers]
        if cell.life is None or cell.life not in footprints:
            return tuple(alike)
        size = len(footprints[cell.life])
        group = {at} if size == 1 else connected(at, set(alike))
        return tuple(sorted(group)) if len(group) <= size else None

    def animals(self, footprints: Footprints) -> Counter[Life]:
        """How many meeples of each animal stand here."""
        meeples: Counter[Life] = Counter()
        loose: Counter[Life] = Counter()
        for at, cell in self.items():
            if cell.life is None or cell.life in ("tree", "flower"):
                continue
            if cell.covers:
                meeples[cell.life] += at == min(cell.covers)
            else:
                loose[cell.life] += 1
        for life, hexes in loose.items():
            meeples[life] += ceil(hexes / len(footprints[life])) if life in footprints else 1
        return meeples

    def contact(self, tile: Sequence[Hex]) -> tuple[int, int]:
        """How many hexes of a tile border the jungle, and how many of the jungle border the tile."""
        pairs = [(at, near) for at in tile for near in neighbours(at) if near in self]
        return len({at for at, _ in pairs}), len({near for _, near in pairs})

    def layings(self, tile: Sequence[TileHex]) -> Iterator[list[TileHex]]:
        """Each distinct way to turn and shift a tile so that it touches the jungle without overlap."""
        seen = set()
        turns = [[cell.at for cell in tile]]
        for _ in range(5):
            turns.append([(q + r, -q) for q, r in turns[-1]])
        for edge_q, edge_r in self.edge():
            for shape in turns:
                for pivot_q, pivot_r in shape:
                    hexes = [(q - pivot_q + edge_q, r - pivot_r + edge_r) for q, r in shape]
                    if not self.keys().isdisjoint(hexes) or not all(map(on_table, hexes)):
                        continue
                    laid = [(at, cell.terrain, cell.bonus) for at, cell in zip(hexes, tile, strict=True)]
                    if frozenset(laid) not in seen:
                        seen.add(frozenset(laid))
                        yield [TileHex(at=at, terrain=terrain, bonus=bonus) for at, terrain, bonus in laid]


def arrange(choices: Sequence[Sequence[Spot]], taken: Iterable[Hex] = ()) -> list[Spot] | None:
    """Pick one spot from each list so that none overlap, or return None if that cannot be done."""
    order = sorted(range(len(choices)), key=lambda piece: (len(choices[piece]), choices[piece][:1]))
    picked: dict[int, Spot] = {}
    steps = iter(range(SEARCH_STEPS))

    def fill(depth: int, used: frozenset[Hex], after: int) -> bool:
        if depth == len(order):
            return True
        spots = choices[order[depth]]
        # Like pieces take their spots in rising order, so that no arrangement is tried twice.
        first = after + 1 if depth and spots == choices[order[depth - 1]] else 0
        for index in range(first, len(spots)):
            if next(steps, None) is None:
                raise SearchTooLong
            if used.isdisjoint(spots[index]) and fill(depth + 1, used.union(spots[index]), index):
                picked[order[depth]] = spots[index]
                return True
        return False

    blocked = frozenset(taken)
    if not all(choices):
        return None
    room = {at for spots in choices for spot in spots for at in spot} - blocked
    if sum(len(spots[0]) for spots in choices) > len(room) or not fill(0, blocked, -1):
        return None
    return [picked[piece] for piece in range(len(choices))]
