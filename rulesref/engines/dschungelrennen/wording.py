"""Phrases that the referee's messages share."""

from collections.abc import Iterable

from rulesref.engines.dschungelrennen.race import HOME, START
from rulesref.engines.dschungelrennen.shapes import ANIMALS, PLACES

PLACE_NAMES = ("1st", "2nd", "3rd")
_SEAT_NAMES = ("first", "second", "third", "fourth", "fifth")


def seats(*players: int) -> str:
    """Ordinals read rightly both beside JSON, which counts from 0, and on a page, which counts from 1."""
    return f"the {listing(_SEAT_NAMES[player] for player in players)} player{'s' if len(players) > 1 else ''}"


def listing(items: Iterable[object], joint: str = "and") -> str:
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def the(animals: Iterable[int], joint: str = "and") -> str:
    return listing((f"the {ANIMALS[animal]}" for animal in animals), joint)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spot(place: int) -> str:
    return {START: "the start", HOME: "the podium"}.get(place, f"space {place}")


def spaces(numbers: list[int], noun: str = "space") -> str:
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listing(sorted(numbers))}"


def place_name(arrival: int) -> str:
    """The podium place of the animal that `arrival` others of its species have beaten."""
    return f"{PLACE_NAMES[min(arrival, PLACES - 1)]} place"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def marks(*places: int) -> list[int]:
    """Places as a finding's `where`, in which 0 is the start and a podium has no number."""
    return [place for place in dict.fromkeys(places) if place != HOME]
