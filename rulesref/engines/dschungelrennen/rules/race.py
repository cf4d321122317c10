"""A position in the form that the rules work on."""

from rulesref.engines.dschungelrennen.schema import (
    ANIMALS,
    MIN_PLAYERS,
    Animal,
    Board,
    Podiums,
    Position,
    Team,
)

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

    def left_out(self, player: int) -> list[int]:
        """The player's animals that the position puts nowhere, by their index in ANIMALS."""
        team = self.teams[player]
        return [
            i
            for i, animal in enumerate(ANIMALS)
            if animal not in team and player not in self.arrivals(animal)
        ]

    def left_out_count(self) -> int:
        placed = sum(map(len, self.teams)) + sum(map(len, self.podiums.values()))
        return len(self.teams) * len(ANIMALS) - placed

    def after(self, places: Places) -> Position:
        """The position once the player has ended the turn with the animals at `places`.

        An animal that was left out stays so until it moves: its place is still only assumed.
        """
        teams, podiums = list(self.teams), dict(self.podiums)
        told = teams[self.player]
        teams[self.player] = {
            a: at for a, at in zip(ANIMALS, places, strict=True) if at != HOME and (at != START or a in told)
        }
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
