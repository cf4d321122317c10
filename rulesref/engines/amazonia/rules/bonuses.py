"""Using the six bonuses."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.options import RELOCATE_UNIQUE
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.jungle import Jungle, Spot
from rulesref.engines.amazonia.rules.placing import check_site, footprint_of, named_hexes, stand
from rulesref.engines.amazonia.rules.tokens import discard, draw, tokens_to_draw, without
from rulesref.engines.amazonia.schema import BonusUse, CardEffect, Choices, JungleHex
from rulesref.engines.amazonia.vocabulary import (
    SPECIAL_STOCK,
    TERRAINS,
    TOKENS,
    Bonus,
    Life,
    name,
    plain,
    tally,
)
from rulesref.engines.hexgrid import neighbours
from rulesref.engines.phrases import counted, hex_name, hex_names


def claim(ctx: MoveContext, choices: BonusUse, pointer: str) -> None:
    """Use a bonus that has to have been earned."""
    bonus = choices.kind
    unseen = ctx.bonus_question or ctx.animal_placed or ctx.unseen_bonuses
    if bonus in ctx.pending:
        ctx.pending.remove(bonus)
    elif not unseen or choices.granted is False:
        ctx.refuse(Fault.BONUS_NOT_EARNED, f"The player has not earned a {name(bonus)} to use here.")
    elif ctx.bonus_question and not choices.granted:
        ctx.require(ctx.bonus_question)
    elif not choices.granted:
        question = f"Has a card, a hex or a track space just given the player a {name(bonus)}?"
        if ctx.animal_placed:
            question = f"Does the {name(ctx.animal_placed)}'s card give a {name(bonus)} for this placement?"
        ctx.ask(f"{pointer}/granted", question, "boolean")
    use(ctx, bonus, choices, pointer)


def use(ctx: MoveContext, bonus: Bonus, choices: Choices, pointer: str) -> None:
    match bonus:
        case "seed":
            _gain_seed(ctx)
        case "draw":
            _draw_token(ctx, choices, pointer)
        case "compost":
            _compost(ctx, choices, pointer)
        case "special-tile":
            lay_special_tile(ctx, choices, pointer)
        case "relocate":
            _relocate(ctx, choices, pointer)
        case "renew":
            _renew(ctx, choices)


def decline_pending(ctx: MoveContext) -> None:
    collect_seeds(ctx)
    if ctx.pending:
        ctx.note(Note.BONUS_DECLINED, f"The player passes up {tally(ctx.pending)}.")
    ctx.pending, ctx.unseen_bonuses = [], False


def collect_seeds(ctx: MoveContext) -> None:
    """A seed needs no choice, so it never waits."""
    while "seed" in ctx.pending:
        ctx.pending.remove("seed")
        _gain_seed(ctx)


def apply_effect(ctx: MoveContext, effect: CardEffect) -> str:
    """Hand out what a card gives, and return it in words."""
    ctx.pending += effect.bonuses or ()
    for token in effect.tokens or ():
        if ctx.in_stock(token):
            ctx.take_stock(token)
            discard(ctx.seat, [token])
    return tally([*(effect.bonuses or ()), *(effect.tokens or ())])


def _gain_seed(ctx: MoveContext) -> None:
    seat, limit = ctx.seat, ctx.printed.seed_limit
    if seat.seeds is None:
        if ctx.inferred.max_seeds is not None:
            ctx.infer(max_seeds=min(ctx.most_seeds() + 1, limit))
        ctx.note(Note.SEED_GAINED, f"The player takes a seed, unless they already hold {limit}.")
    elif seat.seeds < limit:
        seat.seeds += 1
        ctx.note(Note.SEED_GAINED, f"The player takes a seed, and holds {seat.seeds}.")
    else:
        ctx.note(Note.SEED_LOST, f"The new seed is lost: the player already holds {limit}.")


def _draw_token(ctx: MoveContext, choices: Choices, pointer: str) -> None:
    if choices.token:
        draw(ctx, ctx.seat, [choices.token], 1)
        ctx.note(Note.BONUS_DRAW, f"The {name(choices.token)} joins the play area.")
    elif tokens_to_draw(ctx.seat, 1) == 0:
        draw(ctx, ctx.seat, [], 1)
    else:
        ctx.ask(f"{pointer}/token", "Which token came out of the bag?", "choice", TOKENS)


def _compost(ctx: MoveContext, choices: Choices, pointer: str) -> None:
    seat, token = ctx.seat, choices.token
    if choices.source == "bag":
        ctx.refuse(Fault.CANNOT_COMPOST, "A token in the bag cannot be composted.")
        return
    if token is None:
        ctx.ask(f"{pointer}/token", "Which token is composted?", "choice", TOKENS)
        return
    fields = [choices.source.replace("-", "_")] if choices.source else ["boat", "play_area"]
    holding = [field for field in fields if token in (getattr(seat, field) or ())]
    unknown = [field for field in fields if getattr(seat, field) is None]
    if holding:
        setattr(seat, holding[0], without(getattr(seat, holding[0]), [token]))
        if "boat" in unknown:
            ctx.assume(f"{pointer}/source", f"The {name(token)} is composted from the play area.")
    elif unknown:
        ctx.assume(ctx.pointer(unknown[0]), f"The {unknown[0].replace('_', ' ')} holds a {name(token)}.")
    else:
        searched = " or the ".join(fields).replace("_", " ")
        ctx.refuse(Fault.CANNOT_COMPOST, f"There is no {name(token)} in the {searched} to compost.")
    ctx.note(Note.COMPOSTED, f"A {name(token)} leaves the game.")


def _renew(ctx: MoveContext, choices: Choices) -> None:
    limit = ctx.printed.renew_limit
    if (choices.replace or 0) > limit:
        ctx.refuse(Fault.RENEW_LIMIT, f"A renew bonus replaces at most {limit} items, not {choices.replace}.")
    replaced = f"up to {limit} items" if choices.replace is None else counted(choices.replace, "item")
    ctx.note(Note.RENEWED, f"The player replaces {replaced} on offer.")


def lay_special_tile(ctx: MoveContext, choices: Choices, pointer: str) -> None:
    jungle, at = ctx.jungle, choices.at
    terrain = choices.terrain and plain(choices.terrain)
    if terrain:
        ctx.take_stock(SPECIAL_STOCK[terrain], f"special {terrain} tile")
    elif not any(map(ctx.in_stock, SPECIAL_STOCK.values())):
        ctx.refuse(Fault.SUPPLY_EMPTY, "The supply has no Special Terrain Tile left.")
    else:
        ctx.assume("/position/supply", "The supply has not run out of Special Terrain Tiles.")
    if jungle is None:
        if at:
            ctx.ask_for_jungle()
        ctx.assume(ctx.pointer("jungle"), "The Special Terrain Tile goes on a hex that can take it.")
        ctx.note(Note.SPECIAL_TILE, "A Special Terrain Tile is laid.")
        return
    covered = jungle.get(at) if at else None
    if at and not covered:
        ctx.assume_whole_jungle()
    if at is None:
        ctx.ask(f"{pointer}/at", "On which hex does the Special Terrain Tile go?")
    elif covered and covered.life:
        message = f"A Special Terrain Tile cannot go under the {name(covered.life)} on {hex_name(at)}."
        ctx.refuse(Fault.SPECIAL_TILE_SITE, message, at)
    elif not covered and not any(near in jungle for near in neighbours(at)):
        ctx.refuse(Fault.SPECIAL_TILE_SITE, f"The hex {hex_name(at)} does not touch the jungle.", at)
    elif terrain:
        jungle[at] = JungleHex(at=at, terrain=terrain, special=True)
        ctx.note(Note.SPECIAL_TILE, f"A special {terrain} tile goes on {hex_name(at)}.", at)
        if covered and covered.bonus:
            ctx.note(Note.BONUS_COVERED, f"The {name(covered.bonus)} under it is not earned.", at)
        if covered and covered.special:
            ctx.return_stock(SPECIAL_STOCK[plain(covered.terrain)])
    if terrain is None:
        ctx.ask(f"{pointer}/terrain", "Which terrain is the Special Terrain Tile?", "choice", TERRAINS)


def may_relocate(ctx: MoveContext, life: Life | None) -> bool:
    return life != "unique" or ctx.reading[RELOCATE_UNIQUE] == "allowed"


def lift(jungle: Jungle, piece: Spot) -> None:
    for at in piece:
        cell = jungle[at]
        jungle.change(at, life=None, covers=None, bonus_taken=cell.bonus and cell.bonus_taken is not False)


def _relocate(ctx: MoveContext, choices: Choices, pointer: str) -> None:
    jungle, spot = ctx.jungle, named_hexes(choices)
    found = jungle is not None and _piece_to_move(ctx, jungle, choices, pointer)
    life, piece = found or (choices.life, ())
    if not may_relocate(ctx, life):
        ctx.refuse(Fault.RELOCATE_UNIQUE, "A Unique Animal cannot be relocated.", *piece)
    if jungle is None:
        if spot or choices.origin:
            ctx.ask_for_jungle()
        moved = name(life or "Base Animal or plant")
        ctx.assume(ctx.pointer("jungle"), f"The jungle has a {moved}, and room to move it.")
        ctx.note(Note.RELOCATED, f"The {moved} moves, and earns no hex bonus.")
    if jungle is None or life is None or not piece:
        return
    lift(jungle, piece)
    footprint = footprint_of(ctx, life, choices, pointer)
    if footprint is None:
        ctx.assume(f"{pointer}/footprint", "The Unique Animal can stand on any terrain.")
        footprint = ["any"] * len(piece)
    if set(spot) == set(piece):
        ctx.refuse(Fault.RELOCATE_BLOCKED, f"The {name(life)} already stands there.", *piece)
    elif spot:
        if check_site(ctx, jungle, life, spot, footprint, Fault.RELOCATE_TERRAIN):
            stand(ctx, jungle, life, spot)
            ctx.note(Note.RELOCATED, f"The {name(life)} moves to {hex_names(spot)}, earning no bonus.", *spot)
    elif any(set(other) != set(piece) for other in jungle.spots(footprint)):
        field = "at" if len(footprint) == 1 else "hexes"
        ctx.ask(f"{pointer}/{field}", f"Where does the {name(life)} move to?")
    else:
        ctx.assume_whole_jungle()
        ctx.refuse(Fault.RELOCATE_BLOCKED, f"The jungle has no other place for the {name(life)}.", *piece)


def _piece_to_move(
    ctx: MoveContext, jungle: Jungle, choices: Choices, pointer: str
) -> tuple[Life, Spot] | None:
    candidates = {
        at: cell.life
        for at, cell in jungle.items()
        if cell.life and choices.origin in (None, at) and choices.life in (None, cell.life)
    }
    if not candidates:
        where = [choices.origin] if choices.origin else []
        place = f"on {hex_names(where)}" if where else "in the jungle"
        ctx.assume_whole_jungle()
        message = f"There is no {name(choices.life or 'living thing')} {place} to relocate."
        ctx.refuse(Fault.NOTHING_TO_RELOCATE, message, *where)
        return None
    origin, life = next(iter(candidates.items()))
    piece = jungle.piece_at(origin, ctx.printed.footprints)
    if not candidates.keys() <= set(piece or [origin]):
        ctx.ask(f"{pointer}/origin", "On which hex does the piece to be moved stand?")
    elif piece is None:
        covers = ctx.pointer(f"jungle/{list(jungle).index(origin)}/covers")
        ctx.ask(covers, f"Which hexes does the {name(life)} on {hex_name(origin)} cover?")
    else:
        return life, piece
    return None
