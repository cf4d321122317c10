"""Taluva's printed numbers, as the pack gives them."""

from dataclasses import dataclass
from typing import Any

from rulesref.engines.engine import Tables
from rulesref.engines.taluva.vocabulary import Kind


@dataclass(frozen=True, slots=True)
class Numbers:
    """Every number that the rules use."""

    pieces: dict[Kind, int]
    tiles_in_box: int
    deck_for_players: dict[int, int]
    lowest_level: dict[Kind, int]
    smallest_settlement: dict[Kind, int]
    variant_lowest_level: dict[Kind, int]
    huts_for_each: dict[Kind, int]
    points: dict[Kind, int]
    bonus: dict[str, int]

    @classmethod
    def read(cls, tables: Tables) -> "Numbers":
        """Take the numbers from the pack's tables. Raises KeyError for a table or column that is absent."""

        def column(table: str, name: str, by: str = "kind") -> dict[Any, int]:
            return {row[by]: row[name] for row in tables[table]}

        tile_counts = tables["tile-counts"]
        return cls(
            pieces=column("piece-counts", "count"),
            tiles_in_box=sum(row[other["first"]] for row in tile_counts for other in tile_counts),
            deck_for_players=column("deck-sizes", "tiles", by="players"),
            lowest_level=column("building-requirements", "level"),
            smallest_settlement=column("building-requirements", "settlement"),
            variant_lowest_level=column("variant-requirements", "level"),
            huts_for_each=column("variant-requirements", "huts"),
            points=column("building-points", "points"),
            bonus=column("bonus-points", "points", by="bonus"),
        )
