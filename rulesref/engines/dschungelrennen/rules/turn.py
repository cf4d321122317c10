"""The rules of one turn, as a small state machine.

A turn is a run of stages: first the steps of the roll, then each batch of bonus steps.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulesref.engines.dschungelrennen import options
from rulesref.engines.dschungelrennen.rules.race import HOME, START, Places, Race
from rulesref.engines.dschungelrennen.schema import ANIMALS
from rulesref.engines.options import Reading

TEAM = tuple(range(len(ANIMALS)))
"""Within a turn, an animal is its index in ANIMALS."""
ANY_NUMBER = -1
"""The size of a bonus on a board whose joker spaces are not known."""


@dataclass(frozen=True, slots=True)
class Face:
    animals: tuple[int, ...]
    """Empty for the joker."""
    steps: int


class State(NamedTuple):
    places: Places
    left: int
    """The steps that remain in this stage."""
    spent: frozenset[int] = frozenset()
    """The joker spaces that have paid. Empty for as long as the roll's own steps last."""


class Turn:
    """One roll on one board. With `jokers` None, it allows whatever some set of joker spaces would allow."""

    def __init__(
        self, race: Race, face: Face, reading: Reading, length: int, jokers: Mapping[int, int] | None
    ) -> None:
        self.race, self.face, self.reading = race, face, reading
        self.length, self.jokers = length, jokers
        self.before = race.places(race.player)
        self.start = State(self.before, face.steps)
        self.named = [animal for animal in face.animals if self.before[animal] != HOME]
        """The animals on the die that are still to finish."""
        self.saw_finish = False
        """While no step tried has crossed the line, a longer track would have given the same answers."""
        self._rivals = race.rivals()
        self._waiting = [animal for animal in TEAM if self.before[animal] == START]
        self._unwon = [animal for animal in TEAM if not race.arrivals(ANIMALS[animal])]

    def advance(self, places: Places, animal: int) -> Places:
        """Take one step, whether or not the animal is allowed to."""
        if places[animal] == HOME:
            return places
        space = places[animal] + 1
        while space in self._rivals or space in places:
            space += 1
        if space > self.length:
            space, self.saw_finish = HOME, True
        return (*places[:animal], space, *places[animal + 1 :])

    def step(self, state: State, animal: int) -> State:
        places, left, spent = state
        return State(self.advance(places, animal), left - 1 if left > 0 else left, spent)

    def choices(self, state: State) -> tuple[Sequence[int], bool]:
        """The animals that may take the next step of this stage, and whether one of them must."""
        if not state.left or self.stopped(state.places):
            return (), False
        able = self.able(state)
        if state.spent:
            return able, bool(able) and state.left != ANY_NUMBER and self.bonus_is_mandatory
        if not self.face.animals:
            begun = state.left < self.face.steps
            return able, bool(able) and not (begun and self.reading[options.MUST_USE_ALL_STEPS] != "all")
        due = self._due(state.places, able)
        partly_finished = 0 < len(self.named) < len(self.face.animals)
        if partly_finished and self.reading[options.COMBO_ONE_FINISHED] == "partner-or-rearmost":
            return sorted({*due, *self._substitutes(state.places, able)}), bool(due)
        return due, bool(due)

    def next_stage(self, state: State) -> State | None:
        """The bonus that follows when a stage ends here, or None if the turn is over."""
        if state.left == ANY_NUMBER:
            return None
        paying = self.paying(state)
        if not paying:
            return None
        steps = ANY_NUMBER if self.jokers is None else sum(self.jokers[space] for space in paying)
        return State(state.places, steps, state.spent.union(paying))

    def paying(self, state: State) -> list[int]:
        """The joker spaces that pay if a stage ends here."""
        # An animal that reached an unspent joker space in an earlier stage would have spent it then, so
        # "moved in this stage" comes to the same as "moved in this turn".
        jokers = self.jokers
        paying = [
            space
            for space, was in zip(state.places, self.before, strict=True)
            if (START < space < HOME if jokers is None else space in jokers)
            and space not in state.spent
            and (space != was or self.reading[options.RESTING_ON_JOKER] == "bonus")
        ]
        if not paying or self.stopped(state.places):
            return []
        return paying if not state.spent or self.reading[options.BONUS_CHAIN] == "chains" else []

    def able(self, state: State) -> list[int]:
        """The animals that have not finished and that the limit on new animals does not hold back."""
        places = state.places
        rear = START + 1 if START in places and self.entry_barred(state) else START
        held = self.entrants_held(state)
        return [animal for animal in TEAM if rear <= places[animal] < HOME and animal not in held]

    def entrants_held(self, state: State) -> list[int]:
        """The animals that left the start this turn, where they may take no joker or bonus steps."""
        if not self._waiting or (self.face.animals and not state.spent):
            return []
        entered = self.entered(state.places)
        return entered if entered and not self.entrant_keeps_moving else []

    def entered(self, places: Places) -> list[int]:
        return [animal for animal in self._waiting if places[animal] != START]

    def finishers(self, places: Places) -> list[int]:
        return [animal for animal in TEAM if places[animal] == HOME != self.before[animal]]

    def entry_barred(self, state: State) -> bool:
        return bool(self.entered(state.places)) and (not state.spent or self.entry_limit_covers_bonus)

    def stopped(self, places: Places) -> bool:
        """Whether the game has ended within this turn, leaving no more steps to take."""
        for animal in self._unwon:
            if places[animal] != HOME:
                return False
        return self.reading[options.GAME_END_TIMING] == "immediate"

    @cached_property
    def bonus_is_mandatory(self) -> bool:
        return self.reading[options.BONUS_MANDATORY] == "mandatory"

    @cached_property
    def entry_limit_covers_bonus(self) -> bool:
        return self.reading[options.ENTRY_LIMIT_SCOPE] == "whole-turn"

    @cached_property
    def entrant_keeps_moving(self) -> bool:
        return self.reading[options.ENTRANT_KEEPS_MOVING] == "allowed"

    def _due(self, places: Places, able: list[int]) -> list[int]:
        """Who has to take a step of a roll that shows animals."""
        if self.named:
            due = [animal for animal in self.named if animal in able]
            leftover = all(places[animal] == HOME for animal in self.named)
        else:
            due = self._substitutes(places, able)
            leftover = not due
        if leftover and self.reading[options.LEFTOVER_STEPS] == "rearmost":
            return rearmost(places, able)
        return due

    def _substitutes(self, places: Places, able: list[int]) -> list[int]:
        # Only animals at the start can tie, and once one of them has entered the others are not able.
        fixed = [animal for animal in rearmost(self.before, TEAM) if animal in able]
        now = rearmost(places, able)
        return fixed if fixed == now or self.reading[options.SUBSTITUTE_FIXED] == "fixed" else now


def rearmost(places: Places, among: Sequence[int]) -> list[int]:
    last = min((places[animal] for animal in among), default=HOME)
    return [animal for animal in among if places[animal] == last]


def mover(before: Places, after: Places) -> int | None:
    """The animal that took the step between two states, or None if a new stage began."""
    return next((animal for animal in TEAM if before[animal] != after[animal]), None)
