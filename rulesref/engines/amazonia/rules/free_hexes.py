"""Finding hexes for the pieces that a move places without saying where."""

from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.options import ADVANCE_WITHOUT_PLACING, REPEAT_BONUS_TIMING
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.jungle import Jungle, SearchTooLong, Spot, arrange
from rulesref.engines.amazonia.rules.placing import footprint_of, hex_fields, named_hexes
from rulesref.engines.amazonia.rules.pricing import Order
from rulesref.engines.amazonia.schema import Item
from rulesref.engines.amazonia.vocabulary import LIVES, Habitat, Life, name, tally
from rulesref.engines.phrases import counted, hex_names

_RESHAPING = ("special-tile", "relocate")


def find_room(ctx: MoveContext, order: Order) -> list[Item]:
    """Return the items with hexes filled in. One left without was refused, asked about or waived."""
    items, jungle = [item for _, item in order], ctx.jungle
    unnamed = {
        index: kind for index, (kind, item) in enumerate(order) if kind in LIVES and not named_hexes(item)
    }
    if jungle is None or not unnamed:
        return items
    spots: dict[tuple[Habitat, ...], list[Spot]] = {}
    choices = []
    for index, life in unnamed.items():
        footprint = footprint_of(ctx, life, items[index], f"/move/items/{index}")
        if footprint is None or any(use.kind in _RESHAPING for item in items for use in item.bonuses or ()):
            return _ask_where(ctx, unnamed, items)
        if (key := tuple(footprint)) not in spots:
            spots[key] = jungle.spots(footprint)
        choices.append(spots[key])
    taken = [at for item in items for at in named_hexes(item)]
    try:
        found = arrange(choices, taken)
    except SearchTooLong:
        return _ask_where(ctx, unnamed, items)
    if found is None:
        if len(items) > 1 and choices[0] and _could_reshape(ctx, jungle):
            return _ask_where(ctx, unnamed, items)
        found = _handle_no_room(ctx, list(unnamed.values()), [s for s in choices[0] if s[0] not in taken])
    for (index, life), spot in zip(unnamed.items(), found, strict=False):
        items[index] = items[index].model_copy(update=hex_fields(spot))
        ctx.assume(
            _pointer(index, len(spot)),
            f"The {name(life)} goes on {hex_names(spot)}.",
            needed=any(len(sites) > 1 for sites in choices),
        )
    return items


def _pointer(index: int, size: int) -> str:
    return f"/move/items/{index}/{'at' if size == 1 else 'hexes'}"


def _ask_where(ctx: MoveContext, unnamed: dict[int, Life], items: list[Item]) -> list[Item]:
    for index, life in unnamed.items():
        size = len(items[index].footprint or ctx.printed.footprints.get(life, ()))
        ctx.ask(_pointer(index, size), f"Where in the jungle does the {name(life)} go?")
    return items


def _could_reshape(ctx: MoveContext, jungle: Jungle) -> bool:
    """Whether one repeat could earn a bonus that makes room for the next."""
    showing = any(jungle[at].bonus in _RESHAPING for at in jungle.free())
    return showing and ctx.reading[REPEAT_BONUS_TIMING] == "after-each"


def _handle_no_room(ctx: MoveContext, lives: Sequence[Life], first_spots: list[Spot]) -> list[Spot]:
    """Not everything fits. Plants may go without, under one reading; return the spots that are used."""
    ctx.assume_whole_jungle()
    message = f"The jungle has no room for {tally(lives)}."
    if set(lives) not in ({"tree"}, {"flower"}):
        ctx.refuse(Fault.NO_ROOM_FOR_ANIMAL, message)
    elif ctx.reading[ADVANCE_WITHOUT_PLACING] == "refused":
        ctx.refuse(Fault.NO_ROOM_FOR_PLANT, message)
    else:
        waived = counted(len(lives) - len(first_spots), lives[0])
        ctx.note(Note.NOTHING_PLACED, f"The marker advances although {waived} cannot be placed.")
        return first_spots
    return []
