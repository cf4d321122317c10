"""What the referee took for granted where a position was silent."""

from collections.abc import Collection, Iterable, Iterator

from rulesref.engines.hexgrid import Hex, border
from rulesref.engines.taluva.board import KINDS, Board, Kind, footprint
from rulesref.engines.taluva.findings import Fault
from rulesref.engines.taluva.moves import Build, Expand, Move, Pass, Place
from rulesref.engines.taluva.position import Position
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.wording import counted, listing, player_name, players_name, spot
from rulesref.engines.verdicts import Assumption

OPEN_TO_THE_UNSEEN = {
    Fault.FIRST_TILE_OFF_ORIGIN,
    Fault.NOT_TOUCHING,
    Fault.NOT_ON_VOLCANO,
    Fault.OVERHANG,
    Fault.ON_ONE_TILE,
    Fault.COVERS_SETTLEMENT,
    Fault.OFF_ISLAND,
    Fault.NOT_OWN_SETTLEMENT,
    Fault.NOTHING_TO_FILL,
    Fault.HEX_OUT_OF_REACH,
    Fault.TEMPLE_ALONE,
    Fault.TOWER_ALONE,
    Fault.SETTLEMENT_TOO_SMALL,
    Fault.SECOND_TEMPLE,
    Fault.SECOND_TOWER,
    Fault.NOT_BESIDE_VOLCANO,
    Fault.TEMPLE_QUOTA,
    Fault.TOWER_QUOTA,
}
"""The faults that hexes beyond a partial sketch could undo."""


def _assume(field: str, statement: str) -> Assumption:
    return Assumption(pointer=f"/position/{field}", statement=statement)


def nothing_beyond_the_sketch() -> Assumption:
    return _assume("hexes", "Every hex that the sketch does not show is bare table.")


def about_the_turn(position: Position, state: State) -> Iterator[Assumption]:
    if not (position.hexes or position.partial):
        yield from about_the_players(position, state)
        if position.tiles is None and state.tiles:
            yield _assume("tiles", f"The deck has {counted(state.tiles, 'tile')}.")
        return
    if position.to_move is None:
        yield _assume("to_move", f"It is {player_name(state.mover)}'s turn.")
    if position.phase is None and not position.last_tile:
        due = "is still to be laid" if state.phase == "place" else "has been laid, and the build is due"
        yield _assume("phase", f"This turn's tile {due}.")
    if state.tiles_left is None:
        yield _assume("tiles_left", "The game is on, and this is not its last turn.")
    elif position.tiles is None and state.tiles:
        yield _assume("tiles", f"The game began with {counted(state.tiles, 'tile')}.")


def about_the_players(position: Position, state: State) -> Iterator[Assumption]:
    if position.players is None:
        yield _assume("players", f"There are {state.players} players.")


def about_the_result(position: Position, state: State) -> Iterator[Assumption]:
    yield from about_the_players(position, state)
    yield from about_the_supply(position, range(state.players))
    if state.partial:
        yield nothing_beyond_the_sketch()


def about_the_supply(
    position: Position, players: Iterable[int], kinds: Iterable[Kind] = KINDS
) -> Iterator[Assumption]:
    """Buried huts, and pieces beyond a partial sketch, cannot be counted on the board."""
    board, given = position.board, position.built or []
    hidden: Collection[Kind] = KINDS if position.partial else ["hut"] * (board.stacked > len(board.cells))
    if not hidden or sum(map(len, given)) == len(KINDS) * (position.players or 0) > 0:
        return
    silent = {
        (player, kind)
        for player in players
        for kind in kinds
        if kind in hidden and (player >= len(given) or kind not in given[player])
    }
    if silent:
        who = sorted({player for player, _ in silent})
        what = listing(sorted({f"{kind}s" for _, kind in silent}), "or")
        has = f"{players_name(who).capitalize()} {'have' if len(who) > 1 else 'has'}"
        yield _assume("built", f"{has} built no {what} beyond those shown.")


def about_the_move(
    position: Position, state: State, move: Move, faults: Collection[Fault], *, variant: bool
) -> Iterator[Assumption]:
    yield from about_the_turn(position, state)
    open_to_doubt = not faults or not OPEN_TO_THE_UNSEEN.isdisjoint(faults)
    if open_to_doubt and not isinstance(move, Place):
        if not variant:
            yield from about_the_supply(position, [state.mover], _kinds_spent(move))
        elif isinstance(move, Build):
            yield from about_the_supply(position, [state.mover], ["hut"] if move.type == "hut" else KINDS)
    elif Fault.MUST_BUILD in faults:
        yield from about_the_supply(position, [state.mover])
    if variant and isinstance(move, Build) and not faults and position.last_tile is None:
        yield _assume("last_tile", f"The hex at {spot(move.at)} is on the tile just laid.")
    if state.partial and open_to_doubt and _reaches_the_edge(state, move, faults, variant=variant):
        yield nothing_beyond_the_sketch()
    if state.partial and isinstance(move, Place) and not faults and not variant:
        yield _assume("partial", "The player can still build somewhere after laying the tile.")


def _kinds_spent(move: Build | Expand | Pass) -> Iterable[Kind]:
    if isinstance(move, Pass):
        return KINDS
    return [move.type if isinstance(move, Build) else "hut"]


def _reaches_the_edge(state: State, move: Move, faults: Collection[Fault], *, variant: bool) -> bool:
    """Whether judging the move looked at any hex that the sketch does not list."""
    board = state.board
    if isinstance(move, Place):
        return _tile_reaches_the_edge(board, move, faults)
    if isinstance(move, Pass):
        return not variant
    at = move.at if isinstance(move, Build) else move.settlement
    if at not in board.cells:
        return True
    if variant:
        return move.type != "hut"
    if isinstance(move, Expand):
        return at in board.buildings and _on_the_edge(board, board.settlement(at))
    beside = [] if move.type == "hut" else board.own_neighbours(at, state.mover)
    return _on_the_edge(board, {at}.union(*board.settlements_at(beside)))


def _tile_reaches_the_edge(board: Board, move: Place, faults: Collection[Fault]) -> bool:
    tile = footprint(move.volcano, move.direction)
    if not all(at in board.cells for at in tile):
        return True
    covered = [at for at in tile if at in board.buildings]
    if Fault.COVERS_SETTLEMENT in faults and _on_the_edge(board, covered):
        return True
    inferred = board.cells[move.volcano].get("direction") is None and not any(map(board.is_volcano, tile[1:]))
    return inferred and (not faults or Fault.ON_ONE_TILE in faults)


def _on_the_edge(board: Board, hexes: Iterable[Hex]) -> bool:
    return not border(hexes) <= board.cells.keys()
