"""Advancing a marker, and collecting what the space gives."""

from rulesref.engines.amazonia.citations import Fault, Note
from rulesref.engines.amazonia.play import Play
from rulesref.engines.amazonia.vocabulary import TRACK_NAMES, Bonus, Track, counted, name


def check_track_room(play: Play, track: Track, steps: int) -> None:
    reached = play.space(track)
    left = play.printed.last_space(track) - (reached or 0)
    if steps <= left:
        if reached is None:
            statement = (
                f"The marker has at least {counted(steps, 'space')} of the {TRACK_NAMES[track]} ahead."
            )
            play.assume(play.pointer(f"tracks/{track}"), statement)
    elif track == "storage":
        play.refuse(Fault.STORAGE_FULL, f"Storage cannot grow beyond {play.printed.capacities[-1]} tokens.")
    elif left:
        message = f"The {TRACK_NAMES[track]} has only {counted(left, 'space')} left, not {steps}."
        play.refuse(Fault.TRACK_END, message)
    else:
        play.refuse(Fault.TRACK_END, f"The marker is already at the end of the {TRACK_NAMES[track]}.")


def advance(play: Play, track: Track) -> None:
    reached, spaces = play.space(track), play.printed.tracks[track]
    if reached is None:
        play.note(Note.ADVANCED, f"The marker moves one space up the {TRACK_NAMES[track]}.")
        if len(sure := {space.bonus for space in spaces[1:]}) == 1 and (bonus := sure.pop()):
            _earn(play, bonus)
        else:
            play.doubt = play.doubt or play.space_question(track)
            play.assume(play.pointer(f"tracks/{track}"), "The space that the marker enters shows no bonus.")
        return
    if reached == play.printed.last_space(track):
        return
    reached += 1
    play.set_space(track, reached)
    space = spaces[reached]
    if track == "storage":
        play.note(Note.STORAGE_GROWN, f"The player may now keep {play.printed.capacities[reached]} tokens.")
    else:
        worth = counted(space.points, "point")
        play.note(Note.ADVANCED, f"The marker reaches space {reached} of the {TRACK_NAMES[track]} ({worth}).")
    if space.bonus:
        _earn(play, space.bonus)
    if space.limited_bonus:
        _race_for(play, space.limited_bonus, track, reached)


def _earn(play: Play, bonus: Bonus) -> None:
    play.pending.append(bonus)
    play.note(Note.TRACK_BONUS, f"The space gives a {name(bonus)}.")


def _race_for(play: Play, bonus: Bonus, track: Track, space: int) -> None:
    rivals: dict[str, int | None] = {
        f"/position/seats/{player}/tracks/{track}": getattr(seat.tracks, track, None)
        for player, seat in enumerate(play.seats)
        if player != play.player
    }
    if play.solo and track in ("tree", "flower"):
        rivals[f"/position/black_comet/{track}"] = getattr(play.position.black_comet, track, None)
    ahead = sum(reached is not None and reached >= space for reached in rivals.values())
    if ahead >= play.printed.limited_bonus_takers(play.players):
        if play.solo:
            message = f"Black Comet got there first, so in our reading the limited {name(bonus)} is gone."
            play.note(Note.COMET_WAS_FIRST, message)
        else:
            play.note(Note.LIMITED_BONUS_GONE, f"The space's limited {name(bonus)} has already been taken.")
        return
    for pointer, reached in rivals.items():
        if reached is None:
            statement = f"No marker that was left out has reached space {space} of the {TRACK_NAMES[track]}."
            play.assume(pointer, statement)
    play.pending.append(bonus)
    play.note(Note.LIMITED_BONUS, f"The player is in time for the space's limited {name(bonus)}.")
