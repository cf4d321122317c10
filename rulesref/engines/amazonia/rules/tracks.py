"""Advancing a marker, and collecting what the space gives."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.schema import MAX_PLAYERS, Tracks
from rulesref.engines.amazonia.vocabulary import TRACK_NAMES, Bonus, Track, name
from rulesref.engines.phrases import counted


def check_track_room(ctx: MoveContext, track: Track, steps: int) -> None:
    reached = ctx.space(track)
    left = ctx.printed.last_space(track) - ctx.lowest_space(track)
    if steps <= left:
        if reached is None:
            statement = f"The marker has room to advance on the {TRACK_NAMES[track]}."
            ctx.assume(ctx.pointer(f"tracks/{track}"), statement)
    elif track == "storage":
        ctx.refuse(Fault.STORAGE_FULL, f"Storage cannot grow beyond {ctx.printed.capacities[-1]} tokens.")
    elif left:
        most = "at most" if reached is None else "only"
        message = f"The {TRACK_NAMES[track]} has {most} {counted(left, 'space')} left, not {steps}."
        ctx.refuse(Fault.TRACK_END, message)
    else:
        ctx.refuse(Fault.TRACK_END, f"The marker is already at the end of the {TRACK_NAMES[track]}.")


def advance(ctx: MoveContext, track: Track) -> None:
    reached, spaces = ctx.space(track), ctx.printed.tracks[track]
    if reached is None:
        ctx.note(Note.ADVANCED, f"The marker moves one space up the {TRACK_NAMES[track]}.")
        lowest: dict[str, int] = {track: ctx.lowest_space(track) + 1}
        ctx.infer(min_tracks=(ctx.inferred.min_tracks or Tracks()).model_copy(update=lowest))
        if len(sure := {space.bonus for space in spaces[1:]}) == 1 and (bonus := sure.pop()):
            _earn(ctx, bonus)
        else:
            seeds = any("seed" in (space.bonus, space.limited_bonus) for space in spaces)
            ctx.may_have_earned(ctx.space_question(track), seeds=seeds)
            ctx.assume(
                ctx.pointer(f"tracks/{track}"),
                "The space that the marker enters shows no bonus.",
                needed=False,
            )
        return
    if reached == ctx.printed.last_space(track):
        return
    reached += 1
    ctx.set_space(track, reached)
    space = spaces[reached]
    if track == "storage":
        ctx.note(Note.STORAGE_GROWN, f"The player may now keep {ctx.printed.capacities[reached]} tokens.")
    else:
        worth = counted(space.points, "point")
        ctx.note(Note.ADVANCED, f"The marker reaches space {reached} of the {TRACK_NAMES[track]} ({worth}).")
    if space.bonus:
        _earn(ctx, space.bonus)
    if space.limited_bonus:
        _earn_limited(ctx, space.limited_bonus, track, reached)


def _earn(ctx: MoveContext, bonus: Bonus) -> None:
    ctx.pending.append(bonus)
    ctx.note(Note.TRACK_BONUS, f"The space gives a {name(bonus)}.")


def _earn_limited(ctx: MoveContext, bonus: Bonus, track: Track, space: int) -> None:
    rivals: dict[str, int | None] = {
        f"/position/seats/{player}/tracks/{track}": getattr(seat.tracks, track, None)
        for player, seat in enumerate(ctx.seats)
        if player != ctx.player
    }
    if ctx.solo and track in ("tree", "flower"):
        rivals[f"/position/black_comet/{track}"] = getattr(ctx.position.black_comet, track, None)
    ahead = sum(reached is not None and reached >= space for reached in rivals.values())
    if ahead >= ctx.printed.limited_bonus_takers(ctx.players):
        if ctx.players_guessed and ahead < ctx.printed.limited_bonus_takers(MAX_PLAYERS):
            ctx.assume_players()
            ctx.may_have_earned(ctx.players_question(), seeds=bonus == "seed")
        if ctx.solo:
            message = f"Black Comet got there first, so in our reading the limited {name(bonus)} is gone."
            ctx.note(Note.COMET_WAS_FIRST, message)
        else:
            ctx.note(Note.LIMITED_BONUS_GONE, f"The space's limited {name(bonus)} has already been taken.")
        return
    ctx.assume_players()
    for pointer, reached in rivals.items():
        if reached is None:
            statement = f"No marker that was left out has reached space {space} of the {TRACK_NAMES[track]}."
            ctx.assume(pointer, statement)
    ctx.pending.append(bonus)
    ctx.note(Note.LIMITED_BONUS, f"The player is in time for the space's limited {name(bonus)}.")
