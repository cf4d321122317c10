"""Judging a move of any kind, and the moves that buy nothing."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules import bonuses, ending
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.items import check_fields
from rulesref.engines.amazonia.rules.purchases import purchase
from rulesref.engines.amazonia.rules.refuge import set_meeples
from rulesref.engines.amazonia.rules.setup import set_up
from rulesref.engines.amazonia.rules.tokens import ask_for_play_area, discard, draw, require_held, without
from rulesref.engines.amazonia.schema import (
    AnyMove,
    CometMove,
    CometTracks,
    EndTurn,
    PlaceFree,
    PlayerMove,
    Position,
    Purchase,
    ScoreGame,
    Setup,
    UseBonus,
    UsePower,
)
from rulesref.engines.amazonia.vocabulary import ANIMALS, TRACK_NAMES, Track, name, tally
from rulesref.engines.engine import Judgement
from rulesref.engines.phrases import ask, counted, player_name
from rulesref.problems import InvalidInput

_VARIANT_ONLY = {"place-free": "lightning", "black-comet": "solo"}


def judge_move(ctx: MoveContext, move: AnyMove) -> Judgement[Position, AnyMove]:
    if (variant := _VARIANT_ONLY.get(move.type)) and variant != ctx.reading.variant:
        raise InvalidInput.at("/move/type", f"This move belongs to the variant '{variant}'.")
    if isinstance(move, PlaceFree):
        _imply_free_placements(ctx)
    if _fits_the_phase(ctx, move):
        if isinstance(move, PlayerMove) and move.player not in (None, ctx.player):
            ctx.refuse(Fault.NOT_YOUR_TURN, f"It is {player_name(ctx.player)}'s turn.")
        else:
            _make(ctx, move)
    if not isinstance(move, Setup):
        ctx.assume_the_turn()
    judgement = ctx.finish()
    if judgement.violations:
        _complete_refusal(ctx, move)
    if judgement.position and judgement.position.phase == "scoring":
        ending.add_result(ctx, "/move/scorepad" if isinstance(move, ScoreGame) else "/position/scorepad")
    return judgement


def _imply_free_placements(ctx: MoveContext) -> None:
    """A free piece tells which phase it is, unless the position says or shows otherwise."""
    stocked = sum(left > 0 for left in (ctx.position.refuge or {}).values())
    if "phase" not in ctx.stated and len(ANIMALS) - stocked >= ctx.printed.cards_to_end:
        ctx.position.phase = "free-placements"


def _complete_refusal(ctx: MoveContext, move: AnyMove) -> None:
    judgement = ctx.judgement
    if judgement.violations[0].code == Fault.GAME_OVER.code and ctx.position.phase in ("scoring", "over"):
        scores = ending.final_scores(ctx, "/position/scorepad")
        judgement.outcome = ending.outcome(ctx, scores)
        if scores.winners:
            judgement.assumed += scores.assumed
    elif ctx.lightning and isinstance(move, EndTurn):
        # During the free placements the same move is judged by other rules.
        for fact in judgement.assumed:
            fact.decisive |= fact.pointer == "/position/phase"


def _fits_the_phase(ctx: MoveContext, move: AnyMove) -> bool:
    phase = ctx.position.phase
    if phase == "over" or (phase == "scoring" and not isinstance(move, ScoreGame)):
        fault = Fault.SOLO_OVER if ctx.solo else Fault.LIGHTNING_OVER if ctx.lightning else Fault.GAME_OVER
        ctx.refuse(fault, "The game is over.")

    elif phase != "scoring" and isinstance(move, ScoreGame):
        ctx.refuse(Fault.SOLO_NOT_OVER if ctx.solo else Fault.GAME_NOT_OVER, "The game has not ended yet.")
    elif phase == "free-placements" and not isinstance(move, PlaceFree | EndTurn):
        ctx.refuse(Fault.LIGHTNING_OVER, "The last turn has been played; only the free placements remain.")
    elif phase == "actions" and isinstance(move, PlaceFree):
        ctx.refuse(Fault.NO_FREE_PLACEMENT, "The free placements come only after everyone's last turn.")
    return not ctx.judgement.violations


def _make(ctx: MoveContext, move: AnyMove) -> None:
    if isinstance(move, Purchase | UseBonus | UsePower | EndTurn) and ctx.position.phase == "actions":
        _settle_unnamed_draw(ctx, move)
    if isinstance(move, Purchase | UsePower | EndTurn):
        bonuses.decline_pending(ctx)
    elif isinstance(move, UseBonus | CometMove) and ctx.position.pending_bonuses is None:
        ctx.unseen_bonuses = True
    match move:
        case Purchase():
            purchase(ctx, move)
        case UseBonus():
            _use_bonuses(ctx, move)
        case UsePower():
            _use_power(ctx, move)
        case EndTurn() if ctx.position.phase == "free-placements":
            ending.finish_free_placements(ctx)
        case EndTurn():
            _end_turn(ctx, move)
        case PlaceFree():
            ending.place_free(ctx, move)
        case Setup():
            set_up(ctx, move)
        case CometMove():
            _move_comet(ctx, move)
        case ScoreGame():
            ctx.position.scorepad = move.scorepad
    bonuses.collect_seeds(ctx)


def _settle_unnamed_draw(ctx: MoveContext, move: AnyMove) -> None:
    """The last draw matters only where there is a bag to check this move against."""
    seat = ctx.seat
    if seat.kept is None:
        return
    if seat.bag is None or (isinstance(move, EndTurn) and not move.keep and move.draw is None):
        seat.kept = seat.bag = seat.boat = None
    else:
        ask_for_play_area(ctx)


def _use_bonuses(ctx: MoveContext, move: UseBonus) -> None:
    if ctx.position.pending_bonuses is None:
        ctx.pending = [use.kind for use in move.items if use.granted is not False]
        ctx.assume("/position/pending_bonuses", f"The player has just earned {tally(ctx.pending)}.")
    for index, use in enumerate(move.items):
        check_fields(use.kind, use, f"/move/items/{index}")
        bonuses.claim(ctx, use, f"/move/items/{index}")


def _use_power(ctx: MoveContext, move: UsePower) -> None:
    placed = ctx.unique_placed()
    if placed is None:
        ctx.assume(ctx.pointer("unique_placed"), "The Unique Animal has been placed.")
        ctx.seat.unique_placed = True
    elif not placed:
        ctx.refuse(Fault.POWER_INACTIVE, "The power does not work until the Unique Animal is placed.")
    if ctx.position.power_used is None:
        ctx.assume("/position/power_used", "The power has not been used in this turn.")
    elif ctx.position.power_used:
        ctx.refuse(Fault.POWER_USED, "The Unique Animal's power has already been used in this turn.")
    ctx.position.power_used = True
    if move.effect is None:
        ctx.assume("/move/effect", "The power's effect is carried out at the table.", needed=False)
        ctx.may_have_earned(ask("/move/effect", "What does the power give?"))
    gains = f" It gives {bonuses.apply_effect(ctx, move.effect)}." if move.effect else ""
    ctx.note(Note.POWER, f"The power is used up for this turn.{gains}")


def _end_turn(ctx: MoveContext, move: EndTurn) -> None:
    seat = ctx.seat
    require_held(ctx, move.keep, Fault.KEPT_NOT_HELD)
    _check_storage(ctx, len(move.keep))
    if seat.play_area is None:
        seat.boat = None
    discard(seat, without(seat.play_area or (), move.keep))
    ctx.note(Note.CLEANED_UP, f"The player keeps {tally(move.keep)}; other unused tokens go into the boat.")
    if move.draw is None:
        seat.play_area, seat.kept = None, move.keep
        ctx.note(Note.DREW, f"The player draws {ctx.printed.draw} tokens.")
    else:
        seat.play_area = move.keep
        draw(ctx, seat, move.draw, ctx.printed.draw)
        ctx.note(Note.DREW, f"The player draws {tally(move.draw)}.")
    ending.pass_turn(ctx)


def _check_storage(ctx: MoveContext, keeping: int) -> None:
    upgrades, capacities = ctx.space("storage"), ctx.printed.capacities
    capacity = capacities[-1 if upgrades is None else upgrades]
    if keeping > capacity:
        message = f"The player's storage holds at most {counted(capacity, 'token')}, not {keeping}."
        ctx.refuse(Fault.STORAGE_LIMIT, message)
    elif upgrades is None and keeping > capacities[ctx.lowest_space("storage")]:
        ctx.ask_for_space("storage")


def _move_comet(ctx: MoveContext, move: CometMove) -> None:
    for animal in move.removes or ():
        if left := ctx.meeples_left(animal):
            set_meeples(ctx, animal, left - 1)
            ctx.note(Note.COMET, f"Black Comet removes a {name(animal)}.")
    markers = ctx.position.black_comet or CometTracks()
    advances: dict[Track, int | None] = {"tree": move.tree, "flower": move.flower}
    for track, steps in advances.items():
        if steps and (reached := getattr(markers, track)) is None:
            question = f"Which space of the {TRACK_NAMES[track]} is Black Comet on? The start is 0."
            ctx.ask(f"/position/black_comet/{track}", question, "integer")
        elif steps:
            reached = min(reached + steps, ctx.printed.last_space(track))
            ctx.position.black_comet = markers = markers.model_copy(update={track: reached})
            ctx.note(Note.COMET, f"Black Comet reaches space {reached} of the {TRACK_NAMES[track]}.")
    if move.effect:
        ctx.note(Note.COMET, f"The Automa card gives the player {bonuses.apply_effect(ctx, move.effect)}.")
