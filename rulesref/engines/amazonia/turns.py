"""Judging a move of any kind, and the moves that buy nothing."""

from rulesref.engines.amazonia import bonuses, ending
from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.items import check_fields
from rulesref.engines.amazonia.moves import (
    AnyMove,
    CometMove,
    EndTurn,
    PlaceFree,
    PlayerMove,
    Purchase,
    ScoreGame,
    Setup,
    UseBonus,
    UsePower,
)
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.position import CometTracks, Position
from rulesref.engines.amazonia.purchases import purchase
from rulesref.engines.amazonia.refuge import set_meeples
from rulesref.engines.amazonia.setup import set_up
from rulesref.engines.amazonia.tokens import ask_for_play_area, discard, draw, require_held, without
from rulesref.engines.amazonia.vocabulary import TRACK_NAMES, Track, counted, name, player_name, tally
from rulesref.engines.engine import Judgement
from rulesref.problems import InvalidInput

_VARIANT_ONLY = {"place-free": "lightning", "black-comet": "solo"}


def judge_move(play: Play, move: AnyMove) -> Judgement[Position, AnyMove]:
    if (variant := _VARIANT_ONLY.get(move.type)) and variant != play.reading.variant:
        raise InvalidInput.at("/move/type", f"This move belongs to the variant '{variant}'.")
    if _fits_the_phase(play, move):
        if isinstance(move, PlayerMove) and move.player not in (None, play.player):
            play.refuse(Fault.NOT_YOUR_TURN, f"It is {player_name(play.player)}'s turn.")
        else:
            _make(play, move)
    if not isinstance(move, Setup):
        play.assume_the_turn()
    judgement = play.finish()
    if judgement.position and judgement.position.phase == "scoring":
        ending.announce(play, "/move/scorepad" if isinstance(move, ScoreGame) else "/position/scorepad")
    return judgement


def _fits_the_phase(play: Play, move: AnyMove) -> bool:
    phase = play.position.phase
    if phase == "over" or (phase == "scoring" and not isinstance(move, ScoreGame)):
        fault = Fault.SOLO_OVER if play.solo else Fault.LIGHTNING_OVER if play.lightning else Fault.GAME_OVER
        play.refuse(fault, "The game is over.")
        play.judgement.outcome = ending.outcome(play, ending.final_scores(play, "/position/scorepad"))
    elif phase != "scoring" and isinstance(move, ScoreGame):
        play.refuse(Fault.SOLO_NOT_OVER if play.solo else Fault.GAME_NOT_OVER, "The game has not ended yet.")
    elif phase == "free-placements" and not isinstance(move, PlaceFree | EndTurn):
        play.refuse(Fault.LIGHTNING_OVER, "The last turn has been played; only the free placements remain.")
    elif phase == "actions" and isinstance(move, PlaceFree):
        play.refuse(Fault.NO_FREE_PLACEMENT, "The free placements come only after everyone's last turn.")
    return not play.judgement.violations


def _make(play: Play, move: AnyMove) -> None:
    if isinstance(move, Purchase | UseBonus | UsePower | EndTurn) and play.position.phase == "actions":
        _settle_unnamed_draw(play, move)
    if isinstance(move, Purchase | UsePower | EndTurn):
        bonuses.decline_pending(play)
    match move:
        case Purchase():
            purchase(play, move)
        case UseBonus():
            _use_bonuses(play, move)
        case UsePower():
            _use_power(play, move)
        case EndTurn() if play.position.phase == "free-placements":
            ending.finish_free_placements(play)
        case EndTurn():
            _end_turn(play, move)
        case PlaceFree():
            ending.place_free(play, move)
        case Setup():
            set_up(play, move)
        case CometMove():
            _move_comet(play, move)
        case ScoreGame():
            play.position.scorepad = move.scorepad
    bonuses.collect_seeds(play)


def _settle_unnamed_draw(play: Play, move: AnyMove) -> None:
    """The last draw matters only where there is a bag to check this move against."""
    seat = play.seat
    if seat.kept is None:
        return
    if seat.bag is None or (isinstance(move, EndTurn) and not move.keep and move.draw is None):
        seat.kept = seat.bag = seat.boat = None
    else:
        ask_for_play_area(play)


def _use_bonuses(play: Play, move: UseBonus) -> None:
    if play.position.pending_bonuses is None:
        play.pending = [use.kind for use in move.items]
        play.assume("/position/pending_bonuses", f"The player has just earned {tally(play.pending)}.")
    for index, use in enumerate(move.items):
        check_fields(use.kind, use, f"/move/items/{index}")
        bonuses.claim(play, use.kind, use, f"/move/items/{index}")


def _use_power(play: Play, move: UsePower) -> None:
    placed = play.unique_placed()
    if placed is None:
        play.assume(play.pointer("unique_placed"), "The Unique Animal has been placed.")
    elif not placed:
        play.refuse(Fault.POWER_INACTIVE, "The power does not work until the Unique Animal is placed.")
    if play.position.power_used is None:
        play.assume("/position/power_used", "The power has not been used in this turn.")
    elif play.position.power_used:
        play.refuse(Fault.POWER_USED, "The Unique Animal's power has already been used in this turn.")
    play.position.power_used = True
    if move.effect is None:
        play.assume("/move/effect", "The power's effect is carried out at the table.")
    gains = f" It gives {bonuses.apply_effect(play, move.effect)}." if move.effect else ""
    play.note(Note.POWER, f"The power is used up for this turn.{gains}")


def _end_turn(play: Play, move: EndTurn) -> None:
    seat = play.seat
    require_held(play, move.keep, Fault.KEPT_NOT_HELD)
    _check_storage(play, len(move.keep))
    if seat.play_area is None:
        seat.boat = None
    discard(seat, without(seat.play_area or (), move.keep))
    play.note(Note.CLEANED_UP, f"The player keeps {tally(move.keep)}; other unused tokens go into the boat.")
    if move.draw is None:
        seat.play_area, seat.kept = None, move.keep
        play.note(Note.DREW, f"The player draws {play.printed.draw} tokens.")
    else:
        seat.play_area = move.keep
        draw(play, seat, move.draw, play.printed.draw)
        play.note(Note.DREW, f"The player draws {tally(move.draw)}.")
    ending.pass_turn(play)


def _check_storage(play: Play, keeping: int) -> None:
    upgrades, capacities = play.space("storage"), play.printed.capacities
    capacity = capacities[-1 if upgrades is None else upgrades]
    if keeping > capacity:
        message = f"The player's storage holds at most {counted(capacity, 'token')}, not {keeping}."
        play.refuse(Fault.STORAGE_LIMIT, message)
    elif upgrades is None and keeping > capacities[0]:
        play.ask_for_space("storage")


def _move_comet(play: Play, move: CometMove) -> None:
    for animal in move.removes or ():
        if left := play.meeples_left(animal):
            set_meeples(play, animal, left - 1)
            play.note(Note.COMET, f"Black Comet removes a {name(animal)}.")
    markers = play.position.black_comet or CometTracks()
    advances: dict[Track, int | None] = {"tree": move.tree, "flower": move.flower}
    for track, steps in advances.items():
        if steps and (reached := getattr(markers, track)) is None:
            question = f"Which space of the {TRACK_NAMES[track]} is Black Comet on? The start is 0."
            play.ask(f"/position/black_comet/{track}", question, "integer")
        elif steps:
            reached = min(reached + steps, play.printed.last_space(track))
            play.position.black_comet = markers = markers.model_copy(update={track: reached})
            play.note(Note.COMET, f"Black Comet reaches space {reached} of the {TRACK_NAMES[track]}.")
    if move.effect:
        play.note(Note.COMET, f"The Automa card gives the player {bonuses.apply_effect(play, move.effect)}.")
