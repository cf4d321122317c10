"""A position with its blanks filled in, which still knows what was told and what was not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import cast

from rulesref.engines.hexgrid import Hex, neighbours
from rulesref.engines.phrases import ask, counted, player_name
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules import questions
from rulesref.engines.taluva.rules.board import Board
from rulesref.engines.taluva.rules.questions import AnswerT, Question
from rulesref.engines.taluva.schema import Built, Expand, Move, Phase, Place, Position
from rulesref.engines.taluva.vocabulary import KINDS, TILE_HEXES, IslandHex, Kind
from rulesref.engines.verdicts import Missing

FEWEST_PLAYERS = 2

Maybe = bool | Missing
"""Yes, no, or the question that would tell."""


@dataclass(slots=True)
class State:
    """Moves work on a `copy`, and replace its lists and dicts rather than change them."""

    board: Board
    players: int
    mover: int
    phase: Phase
    tiles: int | None
    tiles_left: int | None
    """None when nothing tells how far the game has come."""
    last_tile: list[Hex] | None
    built: list[Built]
    """The counts that were told, or else the fewest that the board allows."""
    uncounted: Mapping[tuple[int, Kind], int]
    """How many more pieces than `built` says each player may have built, where that is any."""
    eliminated: list[int]
    partial: bool
    bare: set[Hex] | None
    """The hexes known to be bare. None means every hex that the board lacks, so that none is unknown."""
    variant: bool
    pieces: Mapping[Kind, int]
    told: Position
    """The position in the request, which a replay may have left behind."""
    start: "State | None"
    """The state of `told`, once a move has been played from it."""
    played: int

    @classmethod
    def of(cls, position: Position, numbers: Numbers, *, variant: bool, move: Move | None = None) -> "State":
        """Fill in what the position leaves out. The move, if any, hints at the phase and the mover."""
        board, players, tiles_left = position.board, count_players(position), position.tiles_left
        tiles, partial = position.tiles, bool(position.partial)
        if tiles is None and tiles_left is None:
            if variant:
                tiles = numbers.tiles_in_box
            elif not (board.cells or partial):
                tiles = numbers.deck_for_players[players]
        if tiles_left is None and tiles is not None:
            unseen = tiles - tiles_shown(board)
            tiles_left = None if unseen and partial else unseen
        eliminated, reached = position.eliminated or [], vars(position).get("reached")
        if reached and reached.uncounted:
            built, uncounted = reached.built, reached.uncounted
        else:
            built, uncounted = _count_pieces(position, players, numbers, variant=variant)
        return cls(
            board,
            players,
            _mover(position, players, eliminated, move) if position.to_move is None else position.to_move,
            position.phase or _phase(position, move),
            tiles,
            tiles_left,
            position.last_tile,
            built,
            uncounted,
            eliminated,
            partial,
            set(position.bare) if partial and position.bare is not None else None,
            variant,
            numbers.pieces,
            reached.told if reached else position,
            reached.start if reached else None,
            reached.played if reached else 0,
        )

    def copy(self) -> "State":
        return State(*_fields_of(self))

    def successor(self) -> "State":
        """A copy for the next move to change."""
        after = self.copy()
        after.start, after.played = self.start or self, self.played + 1
        return after

    def to_position(self) -> Position:
        """The position to return. Beside unknown hexes, a count that nobody gave stays unsaid."""
        built, bare = self.built, self.told.bare
        if self.bare is not None:
            built = [
                cast(Built, {kind: own[kind] for kind in KINDS if (player, kind) not in self.uncounted})
                for player, own in enumerate(built)
            ]
        # Validating the hexes again would cost more than judging the move did.
        position = _BLANK.model_copy(
            update={
                "players": self.players,
                "tiles": self.tiles,
                "hexes": list(self.board.cells.values()),
                "partial": self.partial or None,
                "bare": bare and [at for at in bare if at not in self.board.cells],
                "to_move": self.mover,
                "phase": self.phase,
                "tiles_left": self.tiles_left,
                "last_tile": self.last_tile,
                "built": built,
                "eliminated": self.eliminated,
            }
        )
        vars(position).update(board=self.board, reached=self)
        return position

    def still_in(self) -> list[int]:
        return [player for player in range(self.players) if player not in self.eliminated]

    def record(self, player: int, kind: Kind, number: int) -> None:
        """Count pieces as built."""
        self.built = self.built.copy()
        own = self.built[player] = self.built[player].copy()
        own[kind] += number

    def end_turn(self) -> None:
        seats = self.still_in() or [self.mover]
        self.mover = next((player for player in seats if player > self.mover), seats[0])
        self.phase, self.last_tile = "place", None

    def most_built(self, player: int, kind: Kind) -> int:
        """The most pieces of a kind that the player can have built."""
        fewest = self.built[player][kind]
        return max(fewest, min(fewest + self.uncounted.get((player, kind), 0), self.pieces[kind]))

    def with_most_built(self, player: int, kinds: Iterable[Kind]) -> "State":
        """This state, had the player built as many pieces of these kinds as can be."""
        other = self.copy()
        for kind in kinds:
            other.record(player, kind, self.most_built(player, kind) - self.built[player][kind])
            other.uncounted = {key: more for key, more in other.uncounted.items() if key != (player, kind)}
        return other

    def is_unknown(self, at: Hex) -> bool:
        return self.bare is not None and at not in self.board.cells and at not in self.bare

    def borders_unknown(self, hexes: Iterable[Hex]) -> bool:
        return self.bare is not None and any(self.is_unknown(near) for at in hexes for near in neighbours(at))

    def may_hide(self, player: int, kinds: Iterable[Kind] = KINDS) -> bool:
        """Whether such pieces of the player may stand beyond the sketch."""
        return any(
            self.most_built(player, kind)
            > pieces_shown(self.board.owned(player, kind), kind, variant=self.variant)
            for kind in kinds
        )

    def goes_on(self, settlement: set[Hex]) -> Maybe:
        """Whether a settlement has further hexes beyond the sketch."""
        if self.borders_unknown(settlement) and self.may_hide(self.board.buildings[min(settlement)]["owner"]):
            return self.answer(questions.goes_on(settlement))
        return False

    def answer(self, question: Question[AnswerT]) -> AnswerT | Missing:
        """The answer that the request gives, or else the question as a missing fact."""
        if (value := (self.told.answers or {}).get(self._key(question))) is not None:
            return cast(AnswerT, value)
        choices = questions.SITES if question.expects == "choice" else ()
        return ask(self.pointer(question), question.text, question.expects, choices)

    def pointer(self, question: Question[AnswerT]) -> str:
        return f"/position/answers/{self._key(question)}"

    def ask_built(self, player: int, kind: Kind) -> Missing:
        """Ask for a count of the position in the request, from which moves may have been played since."""
        question = (
            f"How many {kind}s has {player_name(player)} built{', buried ones included' * (kind == 'hut')}?"
        )
        if self.start and (since := self.built[player][kind] - self.start.built[player][kind]):
            question += f" Leave out the {counted(since, kind)} just built."
        return ask(f"/position/built/{player}/{kind}", question, "integer")

    def _key(self, question: Question[AnswerT]) -> str:
        # A move may change the answer, so a replay asks anew after each.
        return f"{question.key}:after-{self.played}" if self.played else question.key


_fields_of = attrgetter(*State.__slots__)
_level_of = itemgetter("level")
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
    """How many pieces stand on these hexes. In the base game, huts are piled one to a level."""
    return sum(map(_level_of, hexes)) if kind == "hut" and not variant else len(hexes)


def _count_pieces(
    position: Position, players: int, numbers: Numbers, *, variant: bool
) -> tuple[list[Built], dict[tuple[int, Kind], int]]:
    given, board = position.built or [], position.board
    if sum(map(len, given)) == players * len(KINDS):
        return given, {}
    hidden = numbers.pieces if position.partial else {"hut": _most_buried(board, variant=variant)}
    built = [given[player].copy() if player < len(given) else Built() for player in range(players)]
    uncounted = {}
    for player, own in enumerate(built):
        for kind in KINDS:
            if kind not in own:
                own[kind] = pieces_shown(board.owned(player, kind), kind, variant=variant)
                if (more := min(hidden.get(kind, 0), numbers.pieces[kind] - own[kind])) > 0:
                    uncounted[player, kind] = more
    return built, uncounted


def _most_buried(board: Board, *, variant: bool) -> int:
    """How many huts could lie under the island. None lies under a volcano."""
    depths = [cell["level"] - 1 for cell in board.cells.values() if cell["terrain"] != "volcano"]
    return sum(depths) if variant else sum(depth * (depth + 1) // 2 for depth in depths)


def _phase(position: Position, move: Move | None) -> Phase:
    if position.last_tile:
        return "build"
    return "place" if isinstance(move, Place) or not (position.hexes or position.partial) else "build"


def _mover(position: Position, players: int, eliminated: list[int], move: Move | None) -> int:
    building = position.board.buildings.get(move.settlement) if isinstance(move, Expand) else None
    likeliest = [*([building["owner"]] if building else []), *range(players)]
    return next((player for player in likeliest if player not in eliminated), 0)
