"""Which hexes an expansion fills, on the board and beyond a sketch, and what stands against it."""

from collections.abc import Iterator

from rulesref.engines.hexgrid import Hex, border, neighbours
from rulesref.engines.phrases import counted, hex_name, hex_names
from rulesref.engines.taluva.citations import Fault, Objection
from rulesref.engines.taluva.rules import questions
from rulesref.engines.taluva.rules.board import Board
from rulesref.engines.taluva.rules.state import State
from rulesref.engines.taluva.schema import Expand
from rulesref.engines.taluva.vocabulary import Surface
from rulesref.engines.verdicts import Missing


def hexes_to_fill(board: Board, settlement: set[Hex], terrain: Surface) -> list[Hex]:
    """The board's free hexes of one terrain around these hexes, in order."""
    cells, buildings = board.cells, board.buildings
    return sorted(
        [
            at
            for at in border(settlement)
            if at in cells and cells[at]["terrain"] == terrain and at not in buildings
        ]
    )


class Expansion:
    """An expansion from a building, which stands on the board or on an unknown hex."""

    def __init__(self, state: State, move: Expand) -> None:
        self._state, self._move = state, move
        board, start = state.board, move.settlement
        if start in board.buildings:
            self._settlement = board.settlement(start)
        else:
            self._settlement = {start}.union(*board.settlements_at(board.own_neighbours(start, state.mover)))
        self.hexes = hexes_to_fill(board, self._settlement, move.terrain)
        """The hexes of the board that it is known to fill."""
        self.huts_beyond = 0
        """The huts that it is known to put beyond the sketch."""
        self._named_beyond: set[Hex] = set()
        self._leaves_out_beyond = False
        self._in_doubt: set[Hex] = set()
        self._doubts: list[Missing] = []
        if state.borders_unknown(self._settlement):
            self._fill_unknown_hexes()
            self._fill_from_unseen_parts()
        self.huts = self.huts_beyond + sum([board.cells[at]["level"] for at in self.hexes])
        """All the huts that it is known to take."""

    def objections(self, huts_left: int) -> Iterator[Objection]:
        move, hexes = self._move, self.hexes
        free = f"free {move.terrain} hex next to the settlement at {hex_name(move.settlement)}"
        if not self.huts and not self._doubts:
            yield Fault.NOTHING_TO_FILL, f"There is no {free}.", [move.settlement]
        elif self.huts > huts_left:
            what = "The expansion" if self.huts_beyond else f"Filling {hex_names(hexes)}"
            takes = "at least " * bool(self.huts_beyond and self._doubts) + counted(self.huts, "hut")
            yield Fault.NOT_ENOUGH_HUTS, f"{what} takes {takes}, and you have {huts_left} left.", hexes
        if move.hexes is not None:
            if left_out := sorted(set(hexes).difference(move.hexes)):
                yield Fault.HEX_LEFT_OUT, f"The expansion must also fill {hex_names(left_out)}.", left_out
            elif self._leaves_out_beyond:
                message = f"The expansion must also fill every {free} that lies beyond the sketch."
                yield Fault.HEX_LEFT_OUT, message, [move.settlement]
            if extra := sorted(set(move.hexes).difference(hexes, self._named_beyond, self._in_doubt)):
                yield Fault.HEX_OUT_OF_REACH, f"Only a {free} gets huts, so not {hex_names(extra)}.", extra
        yield from self._doubts

    def _fill_unknown_hexes(self) -> None:
        state, settlement, terrain = self._state, self._settlement, self._move.terrain
        named = sorted(set(filter(state.is_unknown, self._move.hexes or ())))
        any_beyond = state.answer(questions.expands_beyond(settlement, terrain))
        if isinstance(any_beyond, Missing):
            self._doubts.append(any_beyond)
            self._in_doubt.update(named)
        if any_beyond is not True:
            return
        self._named_beyond.update(self._confirmed(named))
        if self._move.hexes is not None:
            count = state.answer(questions.hexes_beyond(settlement, terrain)) if named else 1
            if isinstance(count, Missing):
                self._doubts.append(count)
            else:
                self._leaves_out_beyond = count > len(named)
        huts = state.answer(questions.huts_beyond(settlement, terrain))
        self.huts_beyond = max(1, len(self._named_beyond))
        if isinstance(huts, Missing):
            self._doubts.append(huts)
        else:
            self.huts_beyond = max(self.huts_beyond, huts)

    def _fill_from_unseen_parts(self) -> None:
        """A settlement that leaves the sketch may come back to it anywhere along its edge."""
        state, board = self._state, self._state.board
        shown = self._move.settlement in board.buildings
        goes_on = state.goes_on(self._settlement) if shown else True
        if goes_on is False:
            return
        owner = board.buildings[self._move.settlement]["owner"] if shown else state.mover
        reachable = [
            at
            for at, cell in sorted(board.cells.items())
            if cell["terrain"] == self._move.terrain and at not in board.buildings and at not in self.hexes
            if any(map(state.is_unknown, neighbours(at)))
            or any(map(state.borders_unknown, board.settlements_at(board.own_neighbours(at, owner))))
        ]
        if goes_on is True:
            self.hexes = sorted([*self.hexes, *self._confirmed(reachable)])
        elif reachable:
            self._doubts.append(goes_on)
            self._in_doubt.update(reachable)

    def _confirmed(self, hexes: list[Hex]) -> Iterator[Hex]:
        """Those of the hexes that are answered to get huts. Unanswered ones become doubts."""
        for at in hexes:
            filled = self._state.answer(questions.fills(self._settlement, self._move.terrain, at))
            if isinstance(filled, Missing):
                self._doubts.append(filled)
                self._in_doubt.add(at)
            elif filled:
                yield at
