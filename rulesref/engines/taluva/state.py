"""A position with its blanks filled in."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from rulesref.engines.hexgrid import Hex
from rulesref.engines.taluva.board import KINDS, TILE_HEXES, Board, IslandHex, Kind
from rulesref.engines.taluva.moves import Expand, Move, Place
from rulesref.engines.taluva.numbers import Numbers
from rulesref.engines.taluva.position import Built, Phase, Position

FEWEST_PLAYERS = 2


@dataclass(slots=True)
class State:
    board: Board
    players: int
    mover: int
    phase: Phase
    tiles: int | None
    tiles_left: int | None
    """None when nothing tells how far the game has come."""
    last_tile: list[Hex] | None
    built: list[Built]
    eliminated: list[int]
    partial: bool

    @classmethod
    def of(cls, position: Position, numbers: Numbers, *, variant: bool, move: Move | None = None) -> "State":
        """Fill in what the position leaves out. The move, if any, hints at the phase and the mover."""
        board, players, tiles_left = position.board, count_players(position), position.tiles_left
        tiles = position.tiles
        if tiles is None and tiles_left is None:
            if variant:
                tiles = numbers.tiles_in_box
            elif not (board.cells or position.partial):
                tiles = numbers.deck_for_players[players]
        if tiles_left is None and tiles is not None:
            unseen = tiles - tiles_shown(board)
            tiles_left = None if unseen and position.partial else unseen
        eliminated = position.eliminated or []
        return cls(
            board,
            players,
            _mover(position, players, eliminated, move) if position.to_move is None else position.to_move,
            position.phase or _phase(position, move),
            tiles,
            tiles_left,
            position.last_tile,
            _built(position, players, variant=variant),
            eliminated,
            bool(position.partial),
        )

    def copy(self) -> "State":
        return State(*_fields_of(self))

    def to_position(self) -> Position:
        # Validating the hexes again would cost more than judging the move did.
        position = _BLANK.model_copy(
            update={
                "players": self.players,
                "tiles": self.tiles,
                "hexes": list(self.board.cells.values()),
                "partial": self.partial or None,
                "to_move": self.mover,
                "phase": self.phase,
                "tiles_left": self.tiles_left,
                "last_tile": self.last_tile,
                "built": self.built,
                "eliminated": self.eliminated,
            }
        )
        position.board = self.board
        return position

    def still_in(self) -> list[int]:
        return [player for player in range(self.players) if player not in self.eliminated]

    def record(self, kind: Kind, number: int) -> None:
        """Count pieces as built by the mover."""
        self.built = self.built.copy()
        own = self.built[self.mover] = self.built[self.mover].copy()
        own[kind] += number

    def end_turn(self) -> None:
        seats = self.still_in() or [self.mover]
        self.mover = next((player for player in seats if player > self.mover), seats[0])
        self.phase, self.last_tile = "place", None


_fields_of = attrgetter(*State.__slots__)
_BLANK = Position(hexes=[])


def count_players(position: Position) -> int:
    """The number given, or else the fewest that the position needs."""
    if position.players:
        return position.players
    named = [position.to_move or 0, *(position.eliminated or ()), *(p for p, _ in position.board.holdings)]
    return max(FEWEST_PLAYERS, max(named) + 1, len(position.built or ()))


def tiles_shown(board: Board) -> int:
    """The fewest tiles that could make this board; for a whole island, the number laid."""
    return -(-board.stacked // TILE_HEXES)


def pieces_shown(hexes: Sequence[IslandHex], kind: Kind, *, variant: bool) -> int:
    return sum([cell["level"] for cell in hexes]) if kind == "hut" and not variant else len(hexes)


def _built(position: Position, players: int, *, variant: bool) -> list[Built]:
    given = position.built or []
    if sum(map(len, given)) == players * len(KINDS):
        return given
    built = [given[player].copy() if player < len(given) else Built() for player in range(players)]
    for player, own in enumerate(built):
        for kind in KINDS:
            if kind not in own:
                own[kind] = pieces_shown(position.board.owned(player, kind), kind, variant=variant)
    return built


def _phase(position: Position, move: Move | None) -> Phase:
    if position.last_tile:
        return "build"
    return "place" if isinstance(move, Place) or not (position.hexes or position.partial) else "build"


def _mover(position: Position, players: int, eliminated: list[int], move: Move | None) -> int:
    building = position.board.buildings.get(move.settlement) if isinstance(move, Expand) else None
    likeliest = [*([building["owner"]] if building else []), *range(players)]
    return next((player for player in likeliest if player not in eliminated), 0)
