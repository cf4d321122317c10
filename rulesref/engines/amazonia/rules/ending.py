"""Passing the turn, Lightning Mode's free placements, and the result."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.bonuses import lay_special_tile
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.items import read_order
from rulesref.engines.amazonia.rules.placing import named_hexes, place_life
from rulesref.engines.amazonia.rules.refuge import empty_cards
from rulesref.engines.amazonia.schema import PlaceFree
from rulesref.engines.amazonia.scoring import Scorer
from rulesref.engines.amazonia.vocabulary import ANIMALS, FREE_PIECES, SPECIAL_STOCK, FreePiece, name
from rulesref.engines.phrases import player_name
from rulesref.engines.verdicts import Outcome, Scores

_PIECE_NAMES: dict[FreePiece, str] = {
    "special-tile": "Special Terrain Tile",
    "tree": "tree",
    "flower": "flower",
}


def ask_who_triggered(ctx: MoveContext) -> None:
    seats = ", ".join(f"{player} for {player_name(player)}" for player in range(ctx.players))
    question = f"Who holds the End Game Bonus? Answer {seats}."
    ctx.ask("/position/end_game_bonus", question, "integer")


def holder_is_missing(ctx: MoveContext) -> bool:
    """Whether the end has been triggered, by nobody knows whom."""
    if ctx.solo or ctx.position.end_game_bonus is not None:
        return False
    return ctx.position.phase == "free-placements" or empty_cards(ctx) >= ctx.printed.cards_to_end


def pass_turn(ctx: MoveContext) -> None:
    position = ctx.position
    position.bonuses_bought, position.power_used = [], False
    if ctx.solo:
        _count_solo_turn(ctx)
        return
    ctx.assume_players(needed=position.end_game_bonus is not None)
    if holder_is_missing(ctx):
        ask_who_triggered(ctx)
    elif position.end_game_bonus is None and len(position.refuge or ()) < len(ANIMALS):
        ctx.assume_for_later("/position/end_game_bonus", "The end of the game has not been triggered.")
    position.to_move = (ctx.player + 1) % ctx.players
    round_ends = position.to_move == position.end_game_bonus
    if round_ends and (position.phase == "free-placements" or not ctx.lightning):
        position.phase, position.free_pieces = "scoring", None
        ctx.note(Note.LIGHTNING_ENDS if ctx.lightning else Note.GAME_ENDS, "The game ends.")
    elif round_ends or position.phase == "free-placements":
        position.phase, position.free_pieces = "free-placements", list(FREE_PIECES)
        ctx.note(Note.FREE_PLACEMENTS, f"Now {player_name(position.to_move)} places the free pieces.")


def _count_solo_turn(ctx: MoveContext) -> None:
    position = ctx.position
    if position.turn is None:
        ctx.assume_for_later("/position/turn", "This is the first turn of the solo game.")
    if (turn := position.turn or 1) < ctx.printed.solo_turns:
        position.turn = turn + 1
    else:
        position.phase = "scoring"
        ctx.note(Note.SOLO_ENDS, f"That was turn {turn}: the game ends.")


def pieces_owed(ctx: MoveContext) -> list[FreePiece]:
    if ctx.position.free_pieces is None:
        ctx.assume("/position/free_pieces", "The player has made none of the free placements yet.")
        return list(FREE_PIECES)
    return ctx.position.free_pieces


def has_room_for(ctx: MoveContext, piece: FreePiece) -> bool:
    """An unknown jungle is given the benefit of the doubt by the callers."""
    if piece == "special-tile":
        return bool(ctx.jungle) and any(map(ctx.in_stock, SPECIAL_STOCK.values()))
    return bool(ctx.jungle and ctx.jungle.spots(ctx.printed.footprints[piece])) and ctx.in_stock(piece)


def place_free(ctx: MoveContext, move: PlaceFree) -> None:
    for index, (kind, item) in enumerate(read_order(move.items, FREE_PIECES)):
        pointer = f"/move/items/{index}"
        if item.bonuses:
            ctx.refuse(Fault.NO_FREE_PLACEMENT, "A free placement earns no bonus to use.")
        if kind not in FREE_PIECES:
            ctx.refuse(Fault.NO_FREE_PLACEMENT, f"The {name(kind)} is not one of the free pieces.")
            continue
        owed = pieces_owed(ctx)
        if kind not in owed:
            ctx.refuse(Fault.NO_FREE_PLACEMENT, f"A player gets only one free {_PIECE_NAMES[kind]}.")
        ctx.position.free_pieces = [piece for piece in owed if piece != kind]
        if kind == "special-tile":
            lay_special_tile(ctx, item, pointer)
            continue
        ctx.take_stock(kind)
        if ctx.jungle is None or named_hexes(item):
            place_life(ctx, kind, item, pointer)
        elif ctx.jungle.spots(ctx.printed.footprints[kind]):
            ctx.ask(f"{pointer}/at", f"On which hex does the {kind} go?")
        else:
            ctx.assume_whole_jungle()
            ctx.refuse(Fault.NO_FREE_PLACEMENT, f"The jungle has no room for the free {kind}.")
    ctx.note(Note.NO_REWARDS, "A free placement earns no bonus and moves no marker.")


def _assume_in_stock(ctx: MoveContext, piece: FreePiece) -> None:
    stock = SPECIAL_STOCK.values() if piece == "special-tile" else [piece]
    if not any(map((ctx.position.supply or {}).get, stock)):
        ctx.assume("/position/supply", f"The supply has not run out of {_PIECE_NAMES[piece]}s.")


def finish_free_placements(ctx: MoveContext) -> None:
    if ctx.jungle is not None:
        for piece in pieces_owed(ctx):
            if has_room_for(ctx, piece):
                message = f"There is room for the free {_PIECE_NAMES[piece]}, so it must be placed."
                ctx.refuse(Fault.FREE_PLACEMENT_OWED, message)
                _assume_in_stock(ctx, piece)
            else:
                ctx.assume_whole_jungle()
    elif ctx.position.free_pieces != []:
        ctx.assume(ctx.pointer("jungle"), "Every free piece that has room has been placed at the table.")
    pass_turn(ctx)


def final_scores(ctx: MoveContext, pointer: str) -> Scores:
    scorer = Scorer(ctx.printed, ctx.solo, ctx.position, pointer)
    return scorer.score(ctx.position.scorepad, ctx.players)


def outcome(ctx: MoveContext, scores: Scores) -> Outcome:
    return Outcome(reason="turn_limit" if ctx.solo else "five_cards_empty", winners=scores.winners)


def add_result(ctx: MoveContext, pointer: str) -> None:
    """Add the result to the legal move that ended or scored the game."""
    scores, judgement = final_scores(ctx, pointer), ctx.judgement
    judgement.outcome = outcome(ctx, scores)
    judgement.missing += scores.missing
    judgement.assumed += scores.assumed
    if not scores.missing:
        ctx.position.phase = "over"
    if ctx.position.scorepad:
        ctx.note(Note.SOLO_RESULT if ctx.solo else Note.RESULT, scores.summary)
