"""Tells what a legal turn brings about."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rulesref.engines.dschungelrennen.citations import Note
from rulesref.engines.dschungelrennen.rules.race import HOME, START
from rulesref.engines.dschungelrennen.rules.turn import State, Turn, mover
from rulesref.engines.dschungelrennen.rules.wording import marks, place_name, spaces, spot, the
from rulesref.engines.dschungelrennen.schema import ANIMALS, PLACES
from rulesref.engines.phrases import counted, sentence
from rulesref.engines.verdicts import Finding


def effects_of(turn: Turn, path: Sequence[State]) -> Iterator[Finding]:
    paid: frozenset[int] = frozenset()
    for spent, states in groupby(path, key=lambda state: state.spent):
        stage = list(states)
        if spent:
            yield _bonus(sorted(spent - paid), stage[0].left, chained=bool(paid))
        paid = spent
        for animal, run in groupby(pairwise(stage), key=lambda step: mover(step[0].places, step[1].places)):
            if animal is not None:
                yield from _run(turn, animal, list(run))
        yield from _stage_end(turn, stage[0], stage[-1])


def _bonus(jokers: list[int], steps: int, *, chained: bool) -> Finding:
    note = Note.BONUS_CHAINED if chained else Note.BONUS_EARNED
    source = sentence(spaces(jokers, "joker space"))
    return note.found(
        f"{source} {'give' if jokers[1:] else 'gives'} {counted(steps, 'bonus step')}.", *jokers
    )


def _run(turn: Turn, animal: int, steps: list[tuple[State, State]]) -> Iterator[Finding]:
    """One animal's consecutive steps."""
    name, first = ANIMALS[animal], steps[0][0]
    was, now = first.places[animal], steps[-1][1].places[animal]
    if not first.spent and turn.face.animals and animal not in turn.named:
        home = the(shown for shown in turn.face.animals if first.places[shown] == HOME)
        yield Note.SUBSTITUTES.found(
            f"With {home} home, the {name} moves as the animal furthest behind.", was
        )
    stops = {after.places[animal] for _, after in steps}
    jumped = [space for space in range(was + 1, min(now, turn.length + 1)) if space not in stops]
    over = f", jumping over {spaces(jumped)}" if jumped else ""
    if was == START:
        yield Note.ENTERS.found(f"The {name} enters the race and reaches {spot(now)}{over}.", *marks(now))
    else:
        yield Note.MOVES.found(f"The {name} goes from {spot(was)} to {spot(now)}{over}.", *marks(was, now))
    if now == HOME:
        arrival = len(turn.race.arrivals(name))
        note, verb = (Note.FINISHES, "takes") if arrival < PLACES else (Note.SHARES_THIRD, "shares")
        yield note.found(f"It {verb} {place_name(arrival)} on the {name} podium.")


def _stage_end(turn: Turn, first: State, last: State) -> Iterator[Finding]:
    if turn.stopped(last.places):
        return
    for was, now in zip(first.places, last.places, strict=True):
        if was != now and now in last.spent:
            yield Note.NO_SECOND_BONUS.found(f"Joker space {now} does not pay a second time this turn.", now)
    if not last.left:
        return
    unused = counted(last.left, "bonus step" if last.spent else "step")
    if not turn.able(last) or (not last.spent and any(last.places[a] != HOME for a in turn.named)):
        yield Note.STEPS_LAPSE.found(f"No animal is allowed to take the {unused} left.")
    elif last.spent:
        yield Note.BONUS_DECLINED.found(f"The player gives up {unused}.")
    elif not turn.face.animals:
        yield Note.STEPS_DECLINED.found(f"The player gives up {unused} of the joker.")
    else:
        yield Note.STEP_LOST.found(f"That leaves {unused} of the roll, which is lost.")
