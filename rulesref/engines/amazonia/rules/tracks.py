"""Advancing a marker, and collecting what the space gives."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.vocabulary import TRACK_NAMES, Bonus, Track, counted, name


def check_track_room(ctx: MoveContext, track: Track, steps: int) -> None:
    reached = ctx.space(track)
    left = ctx.printed.last_space(track) - (reached or 0)
    if steps <= left:
        if reached is None:
            statement = (
                f"The marker has at least {counted(steps, 'space')} of the {TRACK_NAMES[track]} ahead."
            )
            ctx.assume(ctx.pointer(f"tracks/{track}"), statement)
    elif track == "storage":
        ctx.refuse(Fault.STORAGE_FULL, f"Storage cannot grow beyond {ctx.printed.capacities[-1]} tokens.")
    elif left:
        message = f"The {TRACK_NAMES[track]} has only {counted(left, 'space')} left, not {steps}."
        ctx.refuse(Fault.TRACK_END, message)
    else:
        ctx.refuse(Fault.TRACK_END, f"The marker is already at the end of the {TRACK_NAMES[track]}.")


def advance(ctx: MoveContext, track: Track) -> None:
    reached, spaces = ctx.space(track), ctx.printed.tracks[track]
    if reached is None:
        ctx.note(Note.ADVANCED, f"The marker moves one space up the {TRACK_NAMES[track]}.")
        if len(sure := {space.bonus for space in spaces[1:]}) == 1 and (bonus := sure.pop()):
            _earn(ctx, bonus)
        else:
            ctx.bonus_question = ctx.bonus_question or ctx.space_question(track)
            ctx.assume(ctx.pointer(f"tracks/{track}"), "The space that the marker enters shows no bonus.")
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
        if ctx.solo:
            message = f"Black Comet got there first, so in our reading the limited {name(bonus)} is gone."
            ctx.note(Note.COMET_WAS_FIRST, message)
        else:
            ctx.note(Note.LIMITED_BONUS_GONE, f"The space's limited {name(bonus)} has already been taken.")
        return
    for pointer, reached in rivals.items():
        if reached is None:
            statement = f"No marker that was left out has reached space {space} of the {TRACK_NAMES[track]}."
            ctx.assume(pointer, statement)
    ctx.pending.append(bonus)
    ctx.note(Note.LIMITED_BONUS, f"The player is in time for the space's limited {name(bonus)}.")
