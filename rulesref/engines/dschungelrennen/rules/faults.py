"""Says what is wrong with a run of steps that no legal turn follows."""

from collections.abc import Sequence

from rulesref.engines.dschungelrennen.citations import Fault
from rulesref.engines.dschungelrennen.rules.race import HOME, START
from rulesref.engines.dschungelrennen.rules.turn import TEAM, Turn, rearmost
from rulesref.engines.dschungelrennen.rules.wording import marks, spaces, the
from rulesref.engines.phrases import counted, sentence
from rulesref.engines.verdicts import Finding


def faults_in(turn: Turn, steps: Sequence[int]) -> list[Finding]:
    return _Walk(turn, steps).faults()


class _Walk:
    """Plays the steps as given, carrying on past each fault so as to find the rest."""

    def __init__(self, turn: Turn, steps: Sequence[int]) -> None:
        self.turn, self.steps = turn, steps
        self.state = turn.start
        self.found: dict[tuple[str, int | None], Finding] = {}
        self.repeats: dict[int, int] = {}
        """The spent joker spaces on which an animal ended a later stage."""
        self.stage_began = turn.before
        self.paying: list[int] = []
        """The joker spaces whose bonus is being taken."""

    def faults(self) -> list[Finding]:
        for taken, animal in enumerate(self.steps):
            if not self._open_stage():
                self._surplus(taken)
                break
            self._check(animal)
            self.state = self.turn.step(self.state, animal)
        else:
            self._shortfall()
        return list(self.found.values())

    def _report(self, fault: Fault, message: str, *where: int, animal: int | None = None) -> None:
        self.found.setdefault((fault.code, animal), fault.found(sentence(message), *marks(*where)))

    def _open_stage(self) -> bool:
        """Move on to the stage in which the next step falls, if the turn has one."""
        while not self.turn.choices(self.state)[0]:
            for animal, space in enumerate(self.state.places):
                if space in self.state.spent and space != self.stage_began[animal]:
                    self.repeats[space] = animal
            if not self._begin_bonus():
                return False
        return True

    def _begin_bonus(self) -> bool:
        """End the stage here and begin the bonus that it earns, if it earns one."""
        if not (bonus := self.turn.next_stage(self.state)):
            return False
        self.paying = sorted(bonus.spent - self.state.spent)
        self.state, self.stage_began = bonus, bonus.places
        return True

    def _check(self, animal: int) -> None:
        allowed = self.turn.choices(self.state)[0]
        if animal in allowed:
            return
        self._check_able(animal)
        rolled = animal in self.turn.named or not self.turn.face.animals
        if not self.state.spent and not rolled:
            self._not_its_roll(animal, allowed)

    def _check_able(self, animal: int) -> None:
        places = self.state.places
        if animal in self.turn.finishers(places) and self.state.left:
            self._spare_step(animal)
        elif places[animal] == HOME:
            message = f"{the([animal])} has reached its podium and cannot take another step."
            self._report(Fault.ANIMAL_FINISHED, message, animal=animal)
        elif places[animal] == START and self.turn.entry_barred(self.state):
            first = the(self.turn.entered(places))
            message = f"{the([animal])} cannot leave the start: {first} already entered the race this turn."
            self._report(Fault.SECOND_ENTRY, message, START, animal=animal)
        elif animal in self.turn.entrants_held(self.state):
            message = f"{the([animal])} has only just left the start, so it takes no joker or bonus steps."
            self._report(Fault.ENTRANT_MUST_STOP, message, places[animal], animal=animal)

    def _spare_step(self, animal: int) -> None:
        """The sources do not cover a step that outlasts its animal, so cite the reading that does."""
        turn, due = self.turn, self.turn.choices(self.state)[0]
        if not due:
            fault, fate = Fault.SPARE_STEP_LOST, "is lost, so leave it out of the move"
        else:
            fate = f"goes to {the(due, 'or')}"
            if self.state.spent or not turn.face.animals:
                fault = Fault.SPARE_STEP_FOR_OTHERS
            else:
                fault = Fault.SPARE_STEP_FOR_PARTNER if due[0] in turn.named else Fault.SPARE_STEP_LOST
        message = f"{the([animal])} finishes without an exact count, but its spare step {fate}."
        self._report(fault, message, animal=animal)

    def _not_its_roll(self, animal: int, allowed: Sequence[int]) -> None:
        turn, places = self.turn, self.state.places
        name, due, shown = the([animal]), the(allowed, "or"), the(turn.face.animals)
        racing = [other for other in TEAM if START < turn.before[other] < HOME]
        if len(self.steps) > turn.face.steps and turn.jokers and (paying := turn.paying(self.state)):
            fault = Fault.BONUS_TOO_EARLY
            message = (
                f"the bonus from {spaces(paying, 'joker space')} must wait: {due} has to complete the roll "
                f"before {name} may move."
            )
        elif turn.named == list(turn.face.animals):
            fault = Fault.TIGER_MUST_MOVE if len(turn.named) == 1 else Fault.WRONG_ANIMAL
            message = f"the die shows {shown}, so {name} may not take a step of this roll."
        elif turn.named:
            fault = Fault.PARTNER_MUST_MOVE
            message = f"only one of {shown} had finished, so {due} must take the step, not {name}."
        elif places != turn.before and animal in rearmost(places, turn.able(self.state)):
            fault = Fault.SUBSTITUTE_CHANGED
            message = f"{due} was furthest behind at the roll and takes all its steps; {name} gets none."
        elif animal in rearmost(turn.before, TEAM) and places[animal] == START:
            return  # It was as far behind as any, so its only fault is to be a second entry.
        elif START in turn.before and animal in rearmost(turn.before, racing):
            fault = Fault.START_IS_REARMOST
            message = f"with {shown} home, {due} must move: the start counts as further behind than {name}."
        else:
            fault = Fault.NOT_REARMOST
            message = f"with {shown} home, the animal furthest behind must move: {due}, not {name}."
        self._report(fault, message, places[animal], animal=animal)

    def _shortfall(self) -> None:
        allowed, must_step = self.turn.choices(self.state)
        while not must_step:
            if not self._begin_bonus():
                return
            allowed, must_step = self.turn.choices(self.state)
        left, jokers = self.state.left, self.paying
        if jokers:
            message = (
                f"{counted(left, 'bonus step')} from {spaces(jokers, 'joker space')} must still be taken."
            )
            self._report(Fault.BONUS_UNUSED, message, *jokers)
        else:
            message = f"{counted(left, 'step')} of the roll must still be taken, by {the(allowed, 'or')}."
            self._report(Fault.STEPS_UNUSED, message, *(self.state.places[animal] for animal in allowed))

    def _surplus(self, taken: int) -> None:
        """Explain the steps that follow the end of the turn."""
        turn, extra = self.turn, list(dict.fromkeys(self.steps[taken:]))
        where = [self.state.places[animal] for animal in extra]
        if turn.stopped(self.state.places):
            message = f"the game ended when the last 1st place was taken, so {the(extra)} cannot move on."
            if set(extra) <= set(turn.finishers(self.state.places)):
                message += " No exact count is needed: leave the spare step out of the move."
            self._report(Fault.STEP_AFTER_END, message, *where)
            return
        lapsed = max(self.state.left, 0)
        for animal in self.steps[taken : taken + lapsed]:
            self._check_able(animal)
            if animal in turn.able(self.state):
                self._lapsed_step(animal)
        if len(self.steps) > taken + lapsed:
            bonus = " and its bonus give" if self.state.spent else " gives"
            message = (
                f"the roll{bonus} {counted(taken + lapsed, 'step')}, but the move takes {len(self.steps)}."
            )
            self._report(Fault.TOO_MANY_STEPS, message, *where)
            self._surplus_entries(self.steps[taken + lapsed :])
            self._bonuses_not_earned()

    def _lapsed_step(self, animal: int) -> None:
        turn, places = self.turn, self.state.places
        if waiting := [named for named in turn.named if places[named] != HOME]:
            self._not_its_roll(animal, waiting)
            return
        finishers = the(turn.finishers(places))
        message = f"{finishers} finished with a step to spare; it is lost, so {the([animal])} cannot take it."
        self._report(Fault.LEFTOVER_STEP, message, places[animal])

    def _surplus_entries(self, steps: Sequence[int]) -> None:
        ended = self.state
        for animal in steps:
            self._check_able(animal)
            self.state = self.turn.step(self.state, animal)
        self.state = ended

    def _bonuses_not_earned(self) -> None:
        """Name the joker spaces that the player may have been counting on."""
        for space, animal in self.repeats.items():
            message = (
                f"joker space {space} has already paid this turn, so {the([animal])} earns nothing there."
            )
            self._report(Fault.JOKER_SPACE_SPENT, message, space, animal=animal)
        unspent = sorted((self.turn.jokers or {}).keys() - self.state.spent)
        for animal, (was, now) in enumerate(zip(self.turn.before, self.state.places, strict=True)):
            name = the([animal])
            if passed := [space for space in unspent if was < space < now]:
                message = (
                    f"{name} passed {spaces(passed, 'joker space')} without stopping, which earns nothing."
                )
                self._report(Fault.JOKER_SPACE_PASSED, message, *passed, animal=animal)
            elif now != self.stage_began[animal] and now in unspent:
                message = f"{name} reached joker space {now} with a bonus step, which earns no further bonus."
                self._report(Fault.BONUS_NOT_CHAINED, message, now, animal=animal)
            elif was == now and now in unspent:
                message = f"{name} was on joker space {now} before this turn, which earns nothing."
                self._report(Fault.JOKER_SPACE_RESTING, message, now, animal=animal)
