"""Finding hexes for the pieces that a move places without saying where."""

from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.jungle import Jungle, SearchTooLong, Spot, arrange
from rulesref.engines.amazonia.moves import Item
from rulesref.engines.amazonia.paying import Order
from rulesref.engines.amazonia.placing import footprint_of, hex_fields, named_hexes
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.readings import ADVANCE_WITHOUT_PLACING, REPEAT_BONUS_TIMING
from rulesref.engines.amazonia.vocabulary import LIVES, Habitat, Life, counted, hex_words, name, tally

_RESHAPING = ("special-tile", "relocate")


def find_room(play: Play, order: Order) -> list[Item]:
    """Return the items with hexes filled in. One left without was refused, asked about or waived."""
    items, jungle = [item for _, item in order], play.jungle
    unnamed = {
        index: kind for index, (kind, item) in enumerate(order) if kind in LIVES and not named_hexes(item)
    }
    if jungle is None or not unnamed:
        return items
    spots: dict[tuple[Habitat, ...], list[Spot]] = {}
    choices = []
    for index, life in unnamed.items():
        footprint = footprint_of(play, life, items[index], f"/move/items/{index}")
        if footprint is None or any(use.kind in _RESHAPING for item in items for use in item.bonuses or ()):
            return _ask_where(play, unnamed, items)
        if (key := tuple(footprint)) not in spots:
            spots[key] = jungle.spots(footprint)
        choices.append(spots[key])
    taken = [at for item in items for at in named_hexes(item)]
    try:
        found = arrange(choices, taken)
    except SearchTooLong:
        return _ask_where(play, unnamed, items)
    if found is None:
        if len(items) > 1 and choices[0] and _could_reshape(play, jungle):
            return _ask_where(play, unnamed, items)
        found = _make_do(play, list(unnamed.values()), [s for s in choices[0] if s[0] not in taken])
    for (index, life), spot in zip(unnamed.items(), found, strict=False):
        items[index] = items[index].model_copy(update=hex_fields(spot))
        play.assume(_pointer(index, len(spot)), f"The {name(life)} goes on {hex_words(*spot)}.")
    return items


def _pointer(index: int, size: int) -> str:
    return f"/move/items/{index}/{'at' if size == 1 else 'hexes'}"


def _ask_where(play: Play, unnamed: dict[int, Life], items: list[Item]) -> list[Item]:
    for index, life in unnamed.items():
        size = len(items[index].footprint or play.printed.footprints.get(life, ()))
        play.ask(_pointer(index, size), f"Where in the jungle does the {name(life)} go?")
    return items


def _could_reshape(play: Play, jungle: Jungle) -> bool:
    """Whether one repeat could earn a bonus that makes room for the next."""
    showing = any(jungle[at].bonus in _RESHAPING for at in jungle.free())
    return showing and play.reading[REPEAT_BONUS_TIMING] == "after-each"


def _make_do(play: Play, lives: Sequence[Life], first_spots: list[Spot]) -> list[Spot]:
    """Not everything fits. Plants may go without, under one reading; return the spots that are used."""
    play.assume_whole_jungle()
    message = f"The jungle has no room for {tally(lives)}."
    if set(lives) not in ({"tree"}, {"flower"}):
        play.refuse(Fault.NO_ROOM_FOR_ANIMAL, message)
    elif play.reading[ADVANCE_WITHOUT_PLACING] == "refused":
        play.refuse(Fault.NO_ROOM_FOR_PLANT, message)
    else:
        waived = counted(len(lives) - len(first_spots), lives[0])
        play.note(Note.NOTHING_PLACED, f"The marker advances although {waived} cannot be placed.")
        return first_spots
    return []
