"""What the referee asks when a position cannot tell. Each answer goes in `position.answers`."""

from collections.abc import Collection, Mapping
from typing import Generic, NamedTuple, TypeVar

from rulesref.engines.hexgrid import Hex
from rulesref.engines.phrases import hex_name, hex_names, listing, player_name
from rulesref.engines.taluva.vocabulary import TERRAINS, Footprint, Kind
from rulesref.engines.verdicts import Expects
from rulesref.problems import InvalidInput, json_pointer, unknown

AnswerT = TypeVar("AnswerT", bool, int, str)

A_BUILDING = "a building"
BARE_TABLE = "bare table"
SITES = (*TERRAINS, "volcano", A_BUILDING, BARE_TABLE)

_YES_OR_NO = (
    "all-shown", "beside-volcano", "can-build", "expands-beyond", "fills", "first-tile", "fit-settlement",
    "goes-on", "has-temple", "has-tower", "large-enough", "one-tile", "own-building", "own-neighbour",
    "rival-beside", "room-beside-volcano", "room-to-stack", "three-tiles", "touches",
)  # fmt: skip
_COUNTS = {
    "hexes-beyond": range(601),
    "huts-beyond": range(601),
    "huts-standing": range(601),
    "level": range(1, 201),
    "points-beyond": range(10_001),
}
_EXPECTS: dict[str, Expects] = {
    **dict.fromkeys(_YES_OR_NO, "boolean"),
    **dict.fromkeys(_COUNTS, "integer"),
    "site": "choice",
}


class Question(NamedTuple, Generic[AnswerT]):
    """A question, and what it is about: together its topic and subjects name the answer."""

    text: str
    topic: str
    subjects: tuple[Hex | int | str, ...] = ()

    @property
    def key(self) -> str:
        """As in `goes-on:1,0`."""
        return ":".join([self.topic, *map(_name, self.subjects)])

    @property
    def expects(self) -> Expects:
        return _EXPECTS[self.topic]


def _name(subject: Hex | int | str) -> str:
    return f"{subject[0]},{subject[1]}" if isinstance(subject, tuple) else str(subject)


def check_answers(answers: Mapping[str, object]) -> None:
    """Raise InvalidInput for an answer to no question, or of the wrong type."""
    for key, value in answers.items():
        topic, pointer = key.partition(":")[0], json_pointer("position", "answers", key)
        if topic not in _EXPECTS:
            raise InvalidInput.at(pointer, unknown("question", topic, _EXPECTS))
        if topic in _YES_OR_NO and not isinstance(value, bool):
            raise InvalidInput.at(pointer, "Answer this with true or false.")
        if (span := _COUNTS.get(topic)) and (type(value) is not int or value not in span):
            raise InvalidInput.at(pointer, f"Answer this with a whole number from {span[0]} to {span[-1]}.")
        if topic == "site" and value not in SITES:
            raise InvalidInput.at(pointer, f"Answer this with {listing(SITES, 'or')}.")


def first_tile() -> Question[bool]:
    return Question("Is this the first tile of the game?", "first-tile")


def touches(tile: Footprint) -> Question[bool]:
    return Question(f"Would a tile at {hex_names(tile)} touch the island beyond the sketch?", "touches", tile)


def one_tile(tile: Footprint) -> Question[bool]:
    return Question(f"Are {hex_names(tile)} all one tile?", "one-tile", tile)


def three_tiles(tile: Footprint) -> Question[bool]:
    return Question(f"Do {hex_names(tile)} belong to three different tiles?", "three-tiles", tile)


def beside_volcano(at: Hex) -> Question[bool]:
    return Question(f"Is there a volcano next to {hex_name(at)}, beyond the sketch?", "beside-volcano", (at,))


def room_beside_volcano() -> Question[bool]:
    text = "Is there room anywhere on the table to lay a tile with its volcano next to another volcano?"
    return Question(text, "room-beside-volcano")


def room_to_stack() -> Question[bool]:
    return Question("Could the tile be stacked anywhere on the island?", "room-to-stack")


def site(at: Hex) -> Question[str]:
    return Question(f"What is at {hex_name(at)}?", "site", (at,))


def level(at: Hex) -> Question[int]:
    return Question(f"On which level is {hex_name(at)}? A tile on the table is on level 1.", "level", (at,))


def own_building(at: Hex, player: int) -> Question[bool]:
    text = f"Does a building of {player_name(player)} stand at {hex_name(at)}?"
    return Question(text, "own-building", (at, player))


def own_neighbour(at: Hex, player: int) -> Question[bool]:
    text = f"Does a building of {player_name(player)} stand next to {hex_name(at)}, beyond the sketch?"
    return Question(text, "own-neighbour", (at, player))


def goes_on(settlement: Collection[Hex]) -> Question[bool]:
    at = min(settlement)
    return Question(f"Does the settlement at {hex_name(at)} go on beyond the sketch?", "goes-on", (at,))


def large_enough(settlement: Collection[Hex], hexes: int) -> Question[bool]:
    at = min(settlement)
    text = f"Does the settlement at {hex_name(at)} cover {hexes} hexes or more in all?"
    return Question(text, "large-enough", (at, hexes))


def has_building(settlement: Collection[Hex], kind: Kind) -> Question[bool]:
    at = min(settlement)
    text = f"Does the settlement at {hex_name(at)} have a {kind}, counting any part of it beyond the sketch?"
    return Question(text, f"has-{kind}", (at,))


def fit_settlement(at: Hex, player: int, kind: Kind, hexes: int) -> Question[bool]:
    size = f"covers {hexes} hexes or more and " * (hexes > 1)
    text = (
        f"Beyond the sketch, is {hex_name(at)} next to a settlement of {player_name(player)} "
        f"that {size}has no {kind}?"
    )
    return Question(text, "fit-settlement", (at, player, kind))


def rival_beside(at: Hex, player: int, kind: Kind) -> Question[bool]:
    text = (
        f"Does any settlement of {player_name(player)} next to {hex_name(at)} have a {kind}, "
        "counting what lies beyond the sketch?"
    )
    return Question(text, "rival-beside", (at, player, kind))


def expands_beyond(settlement: Collection[Hex], terrain: str) -> Question[bool]:
    at = min(settlement)
    text = f"Beyond the sketch, is any free {terrain} hex next to the settlement at {hex_name(at)}?"
    return Question(text, "expands-beyond", (at, terrain))


def fills(settlement: Collection[Hex], terrain: str, target: Hex) -> Question[bool]:
    at = min(settlement)
    text = f"Is {hex_name(target)} a free {terrain} hex next to any part of the settlement at {hex_name(at)}?"
    return Question(text, "fills", (at, terrain, target))


def hexes_beyond(settlement: Collection[Hex], terrain: str) -> Question[int]:
    at = min(settlement)
    text = f"Beyond the sketch, how many free {terrain} hexes are next to the settlement at {hex_name(at)}?"
    return Question(text, "hexes-beyond", (at, terrain))


def huts_beyond(settlement: Collection[Hex], terrain: str) -> Question[int]:
    at = min(settlement)
    text = (
        f"Beyond the sketch, how many huts would the free {terrain} hexes next to the settlement at "
        f"{hex_name(at)} take, at one hut for each level?"
    )
    return Question(text, "huts-beyond", (at, terrain))


def can_build(player: int) -> Question[bool]:
    return Question(f"Can {player_name(player)} build anywhere on the island?", "can-build", (player,))


def huts_standing(player: int) -> Question[int]:
    text = f"How many huts of {player_name(player)} stand on the whole island?"
    return Question(text, "huts-standing", (player,))


def all_shown() -> Question[bool]:
    return Question(
        "Does the sketch show every building, and the whole of every lake next to one?", "all-shown"
    )


def points_beyond(player: int) -> Question[int]:
    text = f"How many more points does {player_name(player)} score for what lies beyond the sketch?"
    return Question(text, "points-beyond", (player,))
