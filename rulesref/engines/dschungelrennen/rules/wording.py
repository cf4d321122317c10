"""Animals, spaces and podium places in a player's words."""

from collections.abc import Iterable

from rulesref.engines.dschungelrennen.rules.race import HOME, START
from rulesref.engines.dschungelrennen.schema import ANIMALS, PLACES
from rulesref.engines.phrases import listing

PLACE_NAMES = ("1st", "2nd", "3rd")


def the(animals: Iterable[int], joint: str = "and") -> str:
    return listing((f"the {ANIMALS[animal]}" for animal in animals), joint)


def spot(place: int) -> str:
    return {START: "the start", HOME: "the podium"}.get(place, f"space {place}")


def spaces(numbers: list[int], noun: str = "space") -> str:
    return f"{noun}{'s' if len(numbers) > 1 else ''} {listing(sorted(numbers))}"


def place_name(arrival: int) -> str:
    """The podium place of the animal that `arrival` others of its species have beaten."""
    return f"{PLACE_NAMES[min(arrival, PLACES - 1)]} place"


def beyond_track(space: int, length: int) -> str:
    return f"There is no space {space}: the track ends at {length}."


def marks(*places: int) -> list[int]:
    """Places as a finding's `where`, in which 0 is the start and a podium has no number."""
    return [place for place in dict.fromkeys(places) if place != HOME]
