"""Passing the turn, Lightning Mode's free placements, and the result."""

from rulesref.engines.amazonia.bonuses import lay_special_tile
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.items import read_order
from rulesref.engines.amazonia.moves import PlaceFree
from rulesref.engines.amazonia.placing import named_hexes, place_life
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.refuge import empty_cards
from rulesref.engines.amazonia.scoring import Scorer
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    FREE_PIECES,
    SPECIAL_STOCK,
    FreePiece,
    name,
    player_name,
)
from rulesref.engines.verdicts import Outcome, Scores

_PIECE_NAMES: dict[FreePiece, str] = {
    "special-tile": "Special Terrain Tile",
    "tree": "tree",
    "flower": "flower",
}


def ask_who_triggered(play: Play) -> None:
    question = "Who holds the End Game Bonus? Count the players from 0."
    play.ask("/position/end_game_bonus", question, "integer")


def holder_is_missing(play: Play) -> bool:
    """Whether the end has been triggered, by nobody knows whom."""
    if play.solo or play.position.end_game_bonus is not None:
        return False
    return play.position.phase == "free-placements" or empty_cards(play) >= play.printed.cards_to_end


def pass_turn(play: Play) -> None:
    position = play.position
    position.bonuses_bought, position.power_used = [], False
    if play.solo:
        _count_solo_turn(play)
        return
    if holder_is_missing(play):
        ask_who_triggered(play)
    elif position.end_game_bonus is None and len(position.refuge or ()) < len(ANIMALS):
        play.assume("/position/end_game_bonus", "The end of the game has not been triggered.")
    position.to_move = (play.player + 1) % play.players
    round_ends = position.to_move == position.end_game_bonus
    if round_ends and (position.phase == "free-placements" or not play.lightning):
        position.phase, position.free_pieces = "scoring", None
        play.note(Note.LIGHTNING_ENDS if play.lightning else Note.GAME_ENDS, "The game ends.")
    elif round_ends or position.phase == "free-placements":
        position.phase, position.free_pieces = "free-placements", list(FREE_PIECES)
        play.note(Note.FREE_PLACEMENTS, f"Now {player_name(position.to_move)} places the free pieces.")


def _count_solo_turn(play: Play) -> None:
    position = play.position
    if position.turn is None:
        play.assume("/position/turn", "This is the first turn of the solo game.")
    if (turn := position.turn or 1) < play.printed.solo_turns:
        position.turn = turn + 1
    else:
        position.phase = "scoring"
        play.note(Note.SOLO_ENDS, f"That was turn {turn}: the game ends.")


def pieces_owed(play: Play) -> list[FreePiece]:
    if play.position.free_pieces is None:
        play.assume("/position/free_pieces", "The player has made none of the free placements yet.")
        return list(FREE_PIECES)
    return play.position.free_pieces


def has_room_for(play: Play, piece: FreePiece) -> bool:
    """An unknown jungle is given the benefit of the doubt by the callers."""
    if piece == "special-tile":
        return bool(play.jungle) and any(map(play.in_stock, SPECIAL_STOCK.values()))
    return bool(play.jungle and play.jungle.spots(play.printed.footprints[piece])) and play.in_stock(piece)


def place_free(play: Play, move: PlaceFree) -> None:
    for index, (kind, item) in enumerate(read_order(move.items, FREE_PIECES)):
        pointer = f"/move/items/{index}"
        if item.bonuses:
            play.refuse(Fault.NO_FREE_PLACEMENT, "A free placement earns no bonus to use.")
        if kind not in FREE_PIECES:
            play.refuse(Fault.NO_FREE_PLACEMENT, f"The {name(kind)} is not one of the free pieces.")
            continue
        owed = pieces_owed(play)
        if kind not in owed:
            play.refuse(Fault.NO_FREE_PLACEMENT, f"A player gets only one free {_PIECE_NAMES[kind]}.")
        play.position.free_pieces = [piece for piece in owed if piece != kind]
        if kind == "special-tile":
            lay_special_tile(play, item, pointer)
            continue
        play.take_stock(kind)
        if play.jungle is None or named_hexes(item):
            place_life(play, kind, item, pointer)
        elif play.jungle.spots(play.printed.footprints[kind]):
            play.ask(f"{pointer}/at", f"On which hex does the {kind} go?")
        else:
            play.assume_whole_jungle()
            play.refuse(Fault.NO_FREE_PLACEMENT, f"The jungle has no room for the free {kind}.")
    play.note(Note.NO_REWARDS, "A free placement earns no bonus and moves no marker.")


def finish_free_placements(play: Play) -> None:
    if play.jungle is not None:
        for piece in pieces_owed(play):
            if has_room_for(play, piece):
                message = f"There is room for the free {_PIECE_NAMES[piece]}, so it must be placed."
                play.refuse(Fault.FREE_PLACEMENT_OWED, message)
            else:
                play.assume_whole_jungle()
    elif play.position.free_pieces != []:
        play.assume(play.pointer("jungle"), "Every free piece that has room has been placed at the table.")
    pass_turn(play)


def final_scores(play: Play, pointer: str) -> Scores:
    scorer = Scorer(play.printed, play.solo, play.position, pointer)
    return scorer.score(play.position.scorepad, play.players)


def outcome(play: Play, scores: Scores) -> Outcome:
    return Outcome(reason="turn_limit" if play.solo else "five_cards_empty", winners=scores.winners)


def announce(play: Play, pointer: str) -> None:
    """Add the result to the legal move that ended or scored the game."""
    scores, judgement = final_scores(play, pointer), play.judgement
    judgement.outcome = outcome(play, scores)
    judgement.missing += scores.missing
    judgement.assumed += scores.assumed
    if not scores.missing:
        play.position.phase = "over"
    if play.position.scorepad:
        play.note(Note.SOLO_RESULT if play.solo else Note.RESULT, scores.summary)
