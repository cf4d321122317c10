"""Finds the ways in which a turn can end, visiting each state once and never more than a stated number."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from rulesref.engines.dschungelrennen.rules.race import Places, Race
from rulesref.engines.dschungelrennen.rules.turn import TEAM, State, Turn, mover
from rulesref.engines.dschungelrennen.schema import ANIMALS, Animal

MAX_ORDINARY_BONUS = 20
RICH_BOARD_SHARE = 5


def state_limit(race: Race, states: int) -> int:
    """`states`, or a fifth of them on a board with so many bonus steps that a long search rarely ends."""
    return states if sum((race.jokers or {}).values()) <= MAX_ORDINARY_BONUS else states // RICH_BOARD_SHARE


class TooManyStates(Exception):
    """A search has used up its budget."""


class Budget:
    def __init__(self, states: int) -> None:
        self._states = states

    def spend(self, states: int = 1) -> None:
        self._states -= states
        if self._states < 0:
            raise TooManyStates


class Search:
    """Goes depth first through the turns that begin with the steps in `opening` and keep `within` bounds.

    The animals in `first` are tried before the others.
    """

    def __init__(
        self,
        turn: Turn,
        budget: Budget,
        *,
        opening: Sequence[int] = (),
        within: Callable[[Places], bool] | None = None,
        first: Sequence[int] = (),
    ) -> None:
        self._turn, self._budget, self._within = turn, budget, within
        # Animals only move forward, so their places tell how far into the opening a state is.
        self._opening: dict[Places, int] = {}
        for places, animal in zip(trail_of(turn, opening), opening, strict=False):
            self._opening.setdefault(places, animal)
        self._pushing_order = list(dict.fromkeys([*first, *TEAM]))[::-1]
        self._came_from: dict[State, tuple[State, int | None] | None] = {turn.start: None}

    def endings(self) -> Iterator[State]:
        """One last state for each distinct result."""
        turn, within, came_from = self._turn, self._within, self._came_from
        results: set[Places] = set()
        stack = [turn.start]
        while stack:
            self._budget.spend()
            state = stack.pop()
            animals, must_step = turn.choices(state)
            forced = self._opening.get(state.places)
            if forced is not None:
                animals = [animal for animal in animals if animal == forced]
            if not must_step:
                if bonus := turn.next_stage(state):
                    if bonus not in came_from:
                        came_from[bonus] = state, None
                        stack.append(bonus)
                elif forced is None and state.places not in results:
                    results.add(state.places)
                    yield state
            for animal in self._pushing_order if animals else ():
                if animal in animals:
                    onward = turn.step(state, animal)
                    if onward not in came_from and (within is None or within(onward.places)):
                        came_from[onward] = state, animal
                        stack.append(onward)

    def path_to(self, goal: Callable[[Places], bool]) -> list[State] | None:
        """Every state of a legal turn that ends at the goal, if there is one."""
        ending = next((state for state in self.endings() if goal(state.places)), None)
        return None if ending is None else [*(state for state, _ in self._links(ending)), ending]

    def steps_to(self, ending: State) -> list[Animal]:
        return [ANIMALS[animal] for _, animal in self._links(ending) if animal is not None]

    def _links(self, state: State) -> list[tuple[State, int | None]]:
        links = []
        while link := self._came_from[state]:
            links.append(link)
            state = link[0]
        return links[::-1]


def trail_of(turn: Turn, steps: Sequence[int]) -> list[Places]:
    """The places before and after each step, legal or not."""
    return list(accumulate(steps, turn.advance, initial=turn.before))


def steps_along(path: Sequence[State]) -> list[Animal]:
    movers = (mover(before.places, after.places) for before, after in pairwise(path))
    return [ANIMALS[animal] for animal in movers if animal is not None]
