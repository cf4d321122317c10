"""Using the six bonuses."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.jungle import Jungle, Spot
from rulesref.engines.amazonia.moves import CardEffect, Choices
from rulesref.engines.amazonia.placing import check_site, footprint_of, named_hexes, stand
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.position import JungleHex
from rulesref.engines.amazonia.readings import RELOCATE_UNIQUE
from rulesref.engines.amazonia.tokens import discard, draw, tokens_to_draw, without
from rulesref.engines.amazonia.vocabulary import (
    SPECIAL_STOCK,
    TERRAINS,
    TOKENS,
    Bonus,
    Life,
    counted,
    hex_words,
    name,
    plain,
    tally,
)
from rulesref.engines.hexgrid import neighbours


def claim(play: Play, bonus: Bonus, choices: Choices, pointer: str) -> None:
    """Use a bonus that has to have been earned."""
    if bonus in play.pending:
        play.pending.remove(bonus)
    elif play.doubt:
        play.ask(play.doubt.pointer, play.doubt.question, play.doubt.expects)
    else:
        play.refuse(Fault.BONUS_NOT_EARNED, f"The player has not earned a {name(bonus)} to use here.")
    use(play, bonus, choices, pointer)


def use(play: Play, bonus: Bonus, choices: Choices, pointer: str) -> None:
    match bonus:
        case "seed":
            _gain_seed(play)
        case "draw":
            _draw_token(play, choices, pointer)
        case "compost":
            _compost(play, choices, pointer)
        case "special-tile":
            lay_special_tile(play, choices, pointer)
        case "relocate":
            _relocate(play, choices, pointer)
        case "renew":
            _renew(play, choices)


def decline_pending(play: Play) -> None:
    collect_seeds(play)
    if play.pending:
        play.note(Note.BONUS_DECLINED, f"The player passes up {tally(play.pending)}.")
    play.pending = []


def collect_seeds(play: Play) -> None:
    """A seed needs no choice, so it never waits."""
    while "seed" in play.pending:
        play.pending.remove("seed")
        _gain_seed(play)


def apply_effect(play: Play, effect: CardEffect) -> str:
    """Hand out what a card gives, and return it in words."""
    play.pending += effect.bonuses or ()
    for token in effect.tokens or ():
        if play.in_stock(token):
            play.take_stock(token)
            discard(play.seat, [token])
    return tally([*(effect.bonuses or ()), *(effect.tokens or ())])


def _gain_seed(play: Play) -> None:
    seat, limit = play.seat, play.printed.seed_limit
    if seat.seeds is None:
        play.note(Note.SEED_GAINED, f"The player takes a seed, unless they already hold {limit}.")
    elif seat.seeds < limit:
        seat.seeds += 1
        play.note(Note.SEED_GAINED, f"The player takes a seed, and holds {seat.seeds}.")
    else:
        play.note(Note.SEED_LOST, f"The new seed is lost: the player already holds {limit}.")


def _draw_token(play: Play, choices: Choices, pointer: str) -> None:
    if choices.token:
        draw(play, play.seat, [choices.token], 1)
        play.note(Note.BONUS_DRAW, f"The {name(choices.token)} joins the play area.")
    elif tokens_to_draw(play.seat, 1) == 0:
        draw(play, play.seat, [], 1)
    else:
        play.ask(f"{pointer}/token", "Which token came out of the bag?", "choice", TOKENS)


def _compost(play: Play, choices: Choices, pointer: str) -> None:
    seat, token = play.seat, choices.token
    if choices.source == "bag":
        play.refuse(Fault.CANNOT_COMPOST, "A token in the bag cannot be composted.")
        return
    if token is None:
        play.ask(f"{pointer}/token", "Which token is composted?", "choice", TOKENS)
        return
    fields = [choices.source.replace("-", "_")] if choices.source else ["boat", "play_area"]
    holding = [field for field in fields if token in (getattr(seat, field) or ())]
    unknown = [field for field in fields if getattr(seat, field) is None]
    if holding:
        setattr(seat, holding[0], without(getattr(seat, holding[0]), [token]))
    elif unknown:
        play.assume(play.pointer(unknown[0]), f"The {unknown[0].replace('_', ' ')} holds a {name(token)}.")
    else:
        searched = " or the ".join(fields).replace("_", " ")
        play.refuse(Fault.CANNOT_COMPOST, f"There is no {name(token)} in the {searched} to compost.")
    play.note(Note.COMPOSTED, f"A {name(token)} leaves the game.")


def _renew(play: Play, choices: Choices) -> None:
    limit = play.printed.renew_limit
    if (choices.replace or 0) > limit:
        play.refuse(
            Fault.RENEW_LIMIT, f"A renew bonus replaces at most {limit} items, not {choices.replace}."
        )
    replaced = f"up to {limit} items" if choices.replace is None else counted(choices.replace, "item")
    play.note(Note.RENEWED, f"The player replaces {replaced} on offer.")


def lay_special_tile(play: Play, choices: Choices, pointer: str) -> None:
    jungle, at = play.jungle, choices.at
    terrain = choices.terrain and plain(choices.terrain)
    if terrain:
        play.take_stock(SPECIAL_STOCK[terrain], f"special {terrain} tile")
    if jungle is None:
        if at:
            play.ask_for_jungle()
        play.note(Note.SPECIAL_TILE, "A Special Terrain Tile is laid.")
        return
    covered = jungle.get(at) if at else None
    if at and not covered:
        play.assume_whole_jungle()
    if at is None:
        play.ask(f"{pointer}/at", "On which hex does the Special Terrain Tile go?")
    elif covered and covered.life:
        message = f"A Special Terrain Tile cannot go under the {name(covered.life)} on {hex_words(at)}."
        play.refuse(Fault.SPECIAL_TILE_SITE, message, at)
    elif not covered and not any(near in jungle for near in neighbours(at)):
        play.refuse(Fault.SPECIAL_TILE_SITE, f"The hex {hex_words(at)} does not touch the jungle.", at)
    elif terrain:
        jungle[at] = JungleHex(at=at, terrain=terrain, special=True)
        play.note(Note.SPECIAL_TILE, f"A special {terrain} tile goes on {hex_words(at)}.", at)
        if covered and covered.bonus:
            play.note(Note.BONUS_COVERED, f"The {name(covered.bonus)} under it is not earned.", at)
        if covered and covered.special:
            play.return_stock(SPECIAL_STOCK[plain(covered.terrain)])
    if terrain is None:
        play.ask(f"{pointer}/terrain", "Which terrain is the Special Terrain Tile?", "choice", TERRAINS)


def may_relocate(play: Play, life: Life | None) -> bool:
    return life != "unique" or play.reading[RELOCATE_UNIQUE] == "allowed"


def lift(jungle: Jungle, piece: Spot) -> None:
    for at in piece:
        cell = jungle[at]
        jungle.change(at, life=None, covers=None, bonus_taken=cell.bonus and cell.bonus_taken is not False)


def _relocate(play: Play, choices: Choices, pointer: str) -> None:
    jungle, spot = play.jungle, named_hexes(choices)
    found = jungle is not None and _piece_to_move(play, jungle, choices, pointer)
    life, piece = found or (choices.life, ())
    if not may_relocate(play, life):
        play.refuse(Fault.RELOCATE_UNIQUE, "A Unique Animal cannot be relocated.", *piece)
    if jungle is None:
        if spot or choices.origin:
            play.ask_for_jungle()
        moved = name(life or "Base Animal or plant")
        play.assume(play.pointer("jungle"), f"The jungle has a {moved}, and room to move it.")
        play.note(Note.RELOCATED, f"The {moved} moves, and earns no hex bonus.")
    if jungle is None or life is None or not piece:
        return
    lift(jungle, piece)
    footprint = footprint_of(play, life, choices, pointer)
    if footprint is None:
        play.assume(f"{pointer}/footprint", "The Unique Animal can stand on any terrain.")
        footprint = ["any"] * len(piece)
    if set(spot) == set(piece):
        play.refuse(Fault.RELOCATE_BLOCKED, f"The {name(life)} already stands there.", *piece)
    elif spot:
        if check_site(play, jungle, life, spot, footprint, Fault.RELOCATE_TERRAIN):
            stand(play, jungle, life, spot)
            play.note(
                Note.RELOCATED, f"The {name(life)} moves to {hex_words(*spot)}, earning no bonus.", *spot
            )
    elif any(set(other) != set(piece) for other in jungle.spots(footprint)):
        field = "at" if len(footprint) == 1 else "hexes"
        play.ask(f"{pointer}/{field}", f"Where does the {name(life)} move to?")
    else:
        play.assume_whole_jungle()
        play.refuse(Fault.RELOCATE_BLOCKED, f"The jungle has no other place for the {name(life)}.", *piece)


def _piece_to_move(play: Play, jungle: Jungle, choices: Choices, pointer: str) -> tuple[Life, Spot] | None:
    candidates = {
        at: cell.life
        for at, cell in jungle.items()
        if cell.life and choices.origin in (None, at) and choices.life in (None, cell.life)
    }
    if not candidates:
        where = [choices.origin] if choices.origin else []
        place = f"on {hex_words(*where)}" if where else "in the jungle"
        play.assume_whole_jungle()
        message = f"There is no {name(choices.life or 'living thing')} {place} to relocate."
        play.refuse(Fault.NOTHING_TO_RELOCATE, message, *where)
        return None
    origin, life = next(iter(candidates.items()))
    piece = jungle.piece_at(origin, play.printed.footprints)
    if not candidates.keys() <= set(piece or [origin]):
        play.ask(f"{pointer}/origin", "On which hex does the piece to be moved stand?")
    elif piece is None:
        covers = play.pointer(f"jungle/{list(jungle).index(origin)}/covers")
        play.ask(covers, f"Which hexes does the {name(life)} on {hex_words(origin)} cover?")
    else:
        return life, piece
    return None
