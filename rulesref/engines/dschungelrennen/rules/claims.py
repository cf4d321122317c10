"""The two forms of a move, each a claim that some legal turn fits it."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from operator import le

from rulesref.engines.dschungelrennen.citations import Fault
from rulesref.engines.dschungelrennen.rules.faults import faults_in
from rulesref.engines.dschungelrennen.rules.race import HOME, START, Places, Race
from rulesref.engines.dschungelrennen.rules.search import Budget, Search, trail_of
from rulesref.engines.dschungelrennen.rules.turn import TEAM, State, Turn
from rulesref.engines.dschungelrennen.rules.wording import beyond_track, marks, spot, the
from rulesref.engines.dschungelrennen.schema import ANIMALS, Animal, Landing, Move
from rulesref.engines.phrases import listing, player_name
from rulesref.engines.verdicts import Finding
from rulesref.problems import InvalidInput

MAX_ORDERS_EXPLAINED = 24


class StepsClaim:
    """The turn goes step by step like this."""

    def __init__(self, steps: Sequence[Animal]) -> None:
        self.animals = [ANIMALS.index(animal) for animal in steps]

    def plain_faults(self, turn: Turn) -> list[Finding]:
        """The faults that need no search, and hold on every board."""
        return []

    def path(self, turn: Turn, budget: Budget) -> list[State] | None:
        # Even given steps take a search: where a bonus may be declined, they do not say where a stage ends.
        budget.spend(len(self.animals))
        trail = self.trail(turn)
        return Search(turn, budget, opening=self.animals, within=set(trail).__contains__).path_to(
            trail[-1].__eq__
        )

    def faults(self, turn: Turn) -> list[Finding]:
        return faults_in(turn, self.animals)

    def trail(self, turn: Turn) -> list[Places]:
        return trail_of(turn, self.animals)


class LandedClaim:
    """The turn can end with these animals here."""

    def __init__(self, race: Race, landed: Landing) -> None:
        given = landed.given()
        if not given:
            raise InvalidInput.at("/move/landed", "Say where at least one animal ends the turn.")
        for animal, space in given.items():
            if race.length and isinstance(space, int) and space > race.length:
                detail = f"{beyond_track(space, race.length)} An animal that finishes ends on its podium."
                raise InvalidInput.at(f"/move/landed/{animal}", detail)
        self.goals = {ANIMALS.index(a): at if isinstance(at, int) else HOME for a, at in given.items()}
        self.animals = list(self.goals)

    def plain_faults(self, turn: Turn) -> list[Finding]:
        return list(self._plain_faults(turn))

    def path(self, turn: Turn, budget: Budget) -> list[State] | None:
        """Prefers a turn in which the animals that are not named stay put."""
        for bounds in dict.fromkeys(map(self._goals_or, (turn.before, (HOME,) * len(TEAM)))):
            if path := self._path_within(turn, budget, bounds):
                return path
        return None

    def faults(self, turn: Turn) -> list[Finding]:
        """That no order of steps gets there, and what is wrong with the order that comes nearest."""
        moved = [animal for animal, goal in self.goals.items() if goal != turn.before[animal]]
        named = moved or self.animals
        ends = listing(f"{the([animal])} on {spot(self.goals[animal])}" for animal in named)
        message = f"No legal order of steps ends this turn with {ends}."
        orders = islice(permutations(moved), MAX_ORDERS_EXPLAINED)
        routes = [steps for order in orders if (steps := self._route(turn, order)) is not None]
        shortest = min(map(len, routes), default=0)
        reasons = min(
            (faults_in(turn, steps) for steps in routes if len(steps) == shortest), key=len, default=[]
        )
        return [Fault.OUT_OF_REACH.found(message, *marks(*(self.goals[a] for a in named))), *reasons]

    def trail(self, turn: Turn) -> list[Places]:
        return [turn.before, self._goals_or(turn.before)]

    def _goals_or(self, others: Places) -> Places:
        return tuple(self.goals.get(animal, others[animal]) for animal in TEAM)

    def _path_within(self, turn: Turn, budget: Budget, bounds: Places) -> list[State] | None:
        search = Search(turn, budget, within=lambda places: all(map(le, places, bounds)), first=self.animals)
        return search.path_to(lambda places: all(places[a] == goal for a, goal in self.goals.items()))

    def _route(self, turn: Turn, order: Sequence[int]) -> list[int] | None:
        """The steps that walk each animal in turn to its goal, unless one jumps over it."""
        places, steps = turn.before, []
        for animal in order:
            while places[animal] < self.goals[animal]:
                places = turn.advance(places, animal)
                steps.append(animal)
            if places[animal] != self.goals[animal]:
                return None
        return steps

    def _plain_faults(self, turn: Turn) -> Iterator[Finding]:
        taken = {at: f"{player_name(owner)}'s {animal}" for at, (owner, animal) in turn.race.rivals().items()}
        for animal, goal in sorted(self.goals.items(), key=lambda item: item[1] != turn.before[item[0]]):
            name, was = ANIMALS[animal], turn.before[animal]
            if goal < was:
                message = f"The {name} cannot go back from {spot(was)} to {spot(goal)}."
                yield Fault.MOVES_BACKWARD.found(message, *marks(was, goal))
            if goal in taken:
                message = f"The {name} cannot stop on space {goal}, which is taken by {taken[goal]}."
                yield Fault.SPACE_OCCUPIED.found(message, goal)
            elif START < goal < HOME:
                taken[goal] = f"the {name}"
        entering = turn.entered(self._goals_or(turn.before))
        if len(entering) > 1 and turn.entry_limit_covers_bonus:
            yield Fault.SECOND_ENTRY.found(
                f"Only one of {the(entering)} may leave the start this turn.", START
            )


Claim = StepsClaim | LandedClaim


def claim_of(race: Race, move: Move) -> Claim:
    return StepsClaim(move.steps or ()) if move.landed is None else LandedClaim(race, move.landed)
