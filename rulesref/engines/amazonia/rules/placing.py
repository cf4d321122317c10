"""Putting tiles, plants and animals into a jungle."""

from collections.abc import Sequence

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.options import BONUS_HEX_REUSE, DOUBLE_HEX_BONUS, TILE_CONTACT
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.jungle import Jungle, Spot, footprint_words, in_one_piece
from rulesref.engines.amazonia.schema import Choices, Item
from rulesref.engines.amazonia.vocabulary import ANIMALS, Habitat, Life, name, plain
from rulesref.engines.hexgrid import Hex, neighbours
from rulesref.engines.phrases import counted, hex_name, hex_names, listing

_WRONG_GROUND: dict[Life, Fault] = {
    "tree": Fault.TREE_NEEDS_FOREST,
    "flower": Fault.FLOWER_NEEDS_RIVER,
    "unique": Fault.UNIQUE_FOOTPRINT,
}
_PLACED: dict[Life, Note] = {
    "tree": Note.TREE_PLACED,
    "flower": Note.FLOWER_PLACED,
    "unique": Note.UNIQUE_PLACED,
}


def named_hexes(choices: Choices) -> Spot:
    return tuple(choices.hexes or ([choices.at] if choices.at else ()))


def hex_fields(spot: Spot) -> dict[str, object]:
    """The fields by which a move names a spot."""
    return {"at": spot[0]} if len(spot) == 1 else {"hexes": list(spot)}


def footprint_of(ctx: MoveContext, life: Life, choices: Choices, pointer: str) -> Sequence[Habitat] | None:
    """What the piece needs; None for a Unique Animal whose card was not described."""
    if life in ("tree", "flower"):
        return ctx.printed.footprints[life]
    if choices.footprint or life not in ANIMALS:
        return choices.footprint
    footprint = ctx.printed.footprints[life]
    ctx.assume(
        f"{pointer}/footprint",
        f"The {name(life)} needs {footprint_words(footprint)} (a fan's notes, medium to low confidence).",
    )
    return footprint


def check_site(
    ctx: MoveContext,
    jungle: Jungle,
    life: Life,
    spot: Spot,
    footprint: Sequence[Habitat],
    fault: Fault | None = None,
) -> bool:
    """Report each way in which the hexes cannot take the piece, and say whether they can."""
    fault = fault or _WRONG_GROUND.get(life, Fault.WRONG_FOOTPRINT)
    needs = f"The {name(life)} needs {footprint_words(footprint)}"
    if outside := [at for at in spot if at not in jungle]:
        ctx.assume_whole_jungle()
        ctx.refuse(fault, f"{needs}, but the jungle does not reach {hex_names(outside)}.", *outside)
    elif not jungle.suits(spot, footprint):
        ground = listing(f"{plain(jungle[at].terrain)} at {hex_name(at)}" for at in spot)
        if len(spot) < len(footprint):
            ground = f"only {ground}"
        elif not in_one_piece(spot):
            ground += ", which are apart"
        ctx.refuse(fault, f"{needs}, but it would stand on {ground}.", *spot)
    occupants = [(at, occupant) for at in spot if at in jungle and (occupant := jungle[at].life)]
    for at, occupant in occupants:
        ctx.refuse(Fault.HEX_OCCUPIED, f"A {name(occupant)} already stands on {hex_name(at)}.", at)
    return not occupants and jungle.suits(spot, footprint)


def stand(ctx: MoveContext, jungle: Jungle, life: Life, spot: Spot) -> None:
    ordinary = len(spot) == len(ctx.printed.footprints.get(life, spot)) == 1
    for at in spot:
        cell = jungle[at]
        taken = bool(cell.bonus_taken) if cell.bonus else None
        jungle.change(at, life=life, covers=None if ordinary else list(spot), bonus_taken=taken)


def place_life(ctx: MoveContext, life: Life, item: Item, pointer: str) -> bool:
    """Place a piece on the hexes that its item names, and say whether it now stands on them."""
    spot, jungle = named_hexes(item), ctx.jungle
    placed = _PLACED.get(life, Note.ANIMAL_PLACED)
    if jungle is None:
        if spot:
            ctx.ask_for_jungle()
        ctx.assume(ctx.pointer("jungle"), f"The jungle has room for the {name(life)}.")
        ctx.note(placed, f"The {name(life)} is placed.")
        return False
    footprint = footprint_of(ctx, life, item, pointer)
    if footprint is None:
        ctx.assume(f"{pointer}/footprint", "The hexes named are of the kind that the Unique Animal needs.")
        footprint = ["any"] * len(spot)
    if not check_site(ctx, jungle, life, spot, footprint):
        return False
    unsaid = [at for at in spot if jungle[at].bonus and jungle[at].bonus_taken is None]
    if unsaid and item.bonuses and ctx.reading[BONUS_HEX_REUSE] == "once-per-game":
        ctx.assume(ctx.pointer("jungle"), f"No bonus on {hex_names(unsaid)} has been earned before.")
    stand(ctx, jungle, life, spot)
    ctx.note(placed, f"The {name(life)} goes on {hex_names(spot)}.", *spot)
    return True


def earn_hex_bonuses(ctx: MoveContext, jungle: Jungle, item: Item) -> None:
    offered = [
        (at, bonus)
        for at in named_hexes(item)
        if (bonus := jungle[at].bonus)
        and not (jungle[at].bonus_taken and ctx.reading[BONUS_HEX_REUSE] == "once-per-game")
    ]
    if len(offered) > 1 and ctx.reading[DOUBLE_HEX_BONUS] == "one":
        chosen = {use.kind for use in item.bonuses or ()}
        offered = [next((offer for offer in offered if offer[1] in chosen), offered[0])]
    for at, bonus in offered:
        jungle.change(at, bonus_taken=True)
        ctx.pending.append(bonus)
        ctx.note(Note.HEX_BONUS, f"The hex {hex_name(at)} gives a {name(bonus)}.", at)


def touches_enough(ctx: MoveContext, jungle: Jungle, tile: Sequence[Hex]) -> bool:
    by_tile, by_jungle = (count >= ctx.printed.tile_contact for count in jungle.contact(tile))
    return by_tile if by_tile == by_jungle or ctx.reading[TILE_CONTACT] == "tile-hexes" else by_jungle


def lay_tile(ctx: MoveContext, item: Item, pointer: str) -> None:
    jungle = ctx.jungle
    if jungle is None:
        if item.tile:
            ctx.ask_for_jungle()
        ctx.assume(ctx.pointer("jungle"), "The tile is laid where it touches enough of the jungle.")
        return
    if item.tile is None:
        ctx.ask(f"{pointer}/tile", "Which hexes would the new tile cover, and with which terrains?")
        return
    ctx.assume_whole_jungle()
    hexes = [cell.at for cell in item.tile]
    if not any(set(hexes) == {at, *neighbours(at)} for at in hexes):
        ctx.assume(
            f"{pointer}/tile", "The tile has the shape given (a printed one is a hex with six around it)."
        )
    if overlap := [at for at in hexes if at in jungle]:
        ctx.refuse(Fault.TILE_OVERLAP, f"The tile would lie on the jungle at {hex_names(overlap)}.", *overlap)
    elif not touches_enough(ctx, jungle, hexes):
        by_tile, by_jungle = jungle.contact(hexes)
        contact = (
            f"{counted(by_tile, 'hex')} of the tile would touch {counted(by_jungle, 'hex')} of the jungle"
        )
        ctx.refuse(
            Fault.TILE_CONTACT,
            f"{contact if by_tile else 'The tile would not touch the jungle'}; "
            f"it must touch along at least {ctx.printed.tile_contact}.",
            *hexes,
        )
    jungle.add(item.tile)
    ctx.note(Note.TILE_PLACED, f"The tile adds {hex_names(hexes)} to the jungle.", *hexes)
