"""A position in the form that the rules work on."""

from collections.abc import Iterator
from typing import Self

from rulesref.engines.dschungelrennen.shapes import (
    ANIMALS,
    MIN_PLAYERS,
    Animal,
    Board,
    Podiums,
    Position,
    Team,
)
from rulesref.engines.verdicts import Assumption
from rulesref.problems import InvalidInput, Problem

START = 0
HOME = 10_000
"""The place of a finished animal: ahead of every space on any track."""

Places = tuple[int, ...]
"""Where one player's animals are, in the order of ANIMALS."""


class Race:
    def __init__(self, position: Position) -> None:
        self.position = position
        board = position.board or Board()
        self.length = board.length
        self.jokers = None if board.jokers is None else {int(at): steps for at, steps in board.jokers.items()}
        self.player = position.to_move or 0
        self.podiums = position.podiums.given() if position.podiums else {}
        self.teams = [team.given() for team in position.players or ()]
        named = [self.player, *(owner for owners in self.podiums.values() for owner in owners)]
        seats = max(MIN_PLAYERS, len(self.teams) or max(named) + 1)
        self.teams += [{} for _ in range(seats - len(self.teams))]

    @classmethod
    def checked(cls, position: Position, pointer: str = "/position") -> Self:
        race = cls(position)
        if problems := [Problem(pointer + path, detail) for path, detail in race._impossibilities()]:
            raise InvalidInput(*problems)
        return race

    def places(self, player: int) -> Places:
        team = self.teams[player]
        return tuple(
            HOME if player in self.arrivals(animal) else team.get(animal, START) for animal in ANIMALS
        )

    def arrivals(self, animal: Animal) -> list[int]:
        return self.podiums.get(animal, [])

    def occupants(self) -> dict[int, tuple[int, Animal]]:
        """The owner and species of the animal on each occupied track space."""
        return {
            space: (player, animal)
            for player, team in enumerate(self.teams)
            for animal, space in team.items()
            if space != START
        }

    def rivals(self) -> dict[int, tuple[int, Animal]]:
        """The occupants that belong to the players who are not moving."""
        return {space: piece for space, piece in self.occupants().items() if piece[0] != self.player}

    @property
    def over(self) -> bool:
        return all(self.arrivals(animal) for animal in ANIMALS)

    @property
    def least_length(self) -> int:
        """The track's length or, when that is not given, the last space that is known to exist."""
        return self.length or max([1, *self.occupants(), *(self.jokers or ())])

    def assumptions(self) -> list[Assumption]:
        assumed = []
        if self.position.to_move is None:
            assumed.append(
                Assumption(pointer="/position/to_move", statement="It is the first player's turn.")
            )
        if len(self.position.players or ()) < len(self.teams):
            statement = f"There are {len(self.teams)} players, and no other animal is on the track."
            assumed.append(Assumption(pointer="/position/players", statement=statement))
        return assumed

    def after(self, places: Places) -> Position:
        """The position once the player has ended the turn with the animals at `places`."""
        teams, podiums = list(self.teams), dict(self.podiums)
        teams[self.player] = {a: at for a, at in zip(ANIMALS, places, strict=True) if START < at < HOME}
        for animal, at in zip(ANIMALS, places, strict=True):
            if at == HOME and self.player not in self.arrivals(animal):
                podiums[animal] = [*self.arrivals(animal), self.player]
        return Position(
            board=self.position.board,
            to_move=(self.player + 1) % len(teams),
            players=[Team.model_validate(team) for team in teams],
            podiums=Podiums.model_validate(podiums),
            points=self.position.points,
        )

    def _impossibilities(self) -> Iterator[tuple[str, str]]:
        seats = f"The players are numbered 0 to {len(self.teams) - 1}."
        if self.player >= len(self.teams):
            yield "/to_move", f"There is no player {self.player}. {seats}"
        for space in self.jokers or ():
            if self.length and space > self.length:
                yield f"/board/jokers/{space}", beyond_track(space, self.length)
        for animal, owners in self.podiums.items():
            for place, owner in enumerate(owners):
                if owner >= len(self.teams):
                    yield f"/podiums/{animal}/{place}", f"There is no player {owner}. {seats}"
                elif owner in owners[:place]:
                    yield f"/podiums/{animal}/{place}", f"Player {owner} has only one {animal}."
        taken: dict[int, str] = {}
        for player, team in enumerate(self.teams):
            for animal, space in team.items():
                path, name = f"/players/{player}/{animal}", f"player {player}'s {animal}"
                if player in self.arrivals(animal):
                    yield path, f"Player {player}'s {animal} is on its podium, so it cannot be here too."
                elif self.length and space > self.length:
                    yield path, f"{beyond_track(space, self.length)} List finished animals under `podiums`."
                elif space != START and taken.setdefault(space, name) != name:
                    yield path, f"Two animals cannot share space {space}: {taken[space]} and {name}."


def beyond_track(space: int, length: int) -> str:
    return f"There is no space {space}: the track ends at {length}."
