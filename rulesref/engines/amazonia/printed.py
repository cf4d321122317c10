"""The numbers printed on the components, read once from the pack's tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulesref.engines.amazonia.vocabulary import (
    RESOURCES,
    TRACKS,
    Animal,
    Bonus,
    Cost,
    Habitat,
    Kind,
    Life,
    Token,
    Track,
)
from rulesref.engines.engine import Tables

Row = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Space:
    price: Cost
    points: int
    bonus: Bonus | None
    limited_bonus: Bonus | None


def _slug(words: str | None) -> Any:
    return words and words.replace(" ", "-")


def _price(row: Row) -> Cost:
    return {resource: row[resource] for resource in reversed(RESOURCES) if row.get(resource)}


def _token(row: Row) -> Any:
    return f"{row['resource'].lower()}-{row['value']}"


def _space(row: Row) -> Space:
    return Space(_price(row), row.get("points", 0), _slug(row.get("bonus")), _slug(row.get("limited_bonus")))


class Printed:
    def __init__(self, tables: Tables) -> None:
        numbers: dict[str, int] = {row["name"]: row["number"] for row in tables["key-numbers"]}
        self.draw = numbers["tokens drawn"]
        self.seed_limit = numbers["seed limit"]
        self.late_seat_seeds = numbers["seeds for the third and fourth players"]
        self.scenery_limit = numbers["Scenery card limit"]
        self.tile_contact = numbers["hexes of tile contact"]
        self.renew_limit = numbers["items replaced by a renew bonus"]
        self.cards_to_end = numbers["empty cards that end a multiplayer game"]
        self.seed_points = numbers["points for a seed"]
        self.end_game_points = numbers["points for the multiplayer End Game Bonus"]
        self.solo_turns = numbers["solo turns"]
        self._takers = numbers["takers of a limited bonus"]
        self._takers_of_four = numbers["takers of a limited bonus with four players"]

        start = Space({}, 0, None, None)
        self.tracks: dict[Track, list[Space]] = {
            track: [start, *map(_space, tables[f"{track}-track"])] for track in TRACKS
        }
        self.capacities = [numbers["starting storage"], *(row["capacity"] for row in tables["storage-track"])]
        self.prices: dict[Kind, Cost] = {
            "unique": {},
            **{_token(row): _price(row) for row in tables["token-prices"]},
            **{_slug(row["bonus"]): _price(row) for row in tables["bonus-prices"]},
            **{_slug(row["animal"]): _price(row) for row in tables["animal-prices"]},
        }
        self.footprints: dict[Life, list[Habitat]] = {"tree": ["forest"], "flower": ["river"]}
        for row in tables["animal-footprints"]:
            habitats = [row["first"], row.get("second")][: row["hexes"]]
            self.footprints[_slug(row["animal"])] = [_slug(habitat) for habitat in habitats]
        self.starting_bag: list[Token] = [
            _token(row) for row in tables["starting-bag"] for _ in range(row["count"])
        ]
        self._meeples = {_slug(row["animal"]): row for row in tables["meeple-counts"]}

    def last_space(self, track: Track) -> int:
        return len(self.tracks[track]) - 1

    def meeples(self, animal: Animal, players: int) -> int:
        return int(self._meeples[animal][{3: "three", 4: "four"}.get(players, "two")])

    def limited_bonus_takers(self, players: int) -> int:
        return self._takers_of_four if players == 4 else self._takers
