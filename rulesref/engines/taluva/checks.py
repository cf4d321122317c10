"""Refuses positions that no game could reach. A sketch need not make whole tiles."""

from rulesref.engines.options import Reading
from rulesref.engines.phrases import counted, hex_name, player_name
from rulesref.engines.taluva.options import COVERED_HUTS
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules.board import Board
from rulesref.engines.taluva.rules.questions import check_answers
from rulesref.engines.taluva.rules.state import count_players, pieces_shown, tiles_shown
from rulesref.engines.taluva.schema import Position
from rulesref.engines.taluva.vocabulary import MAX_TILES, TILE_HEXES, IslandHex, Kind
from rulesref.problems import InvalidInput


def check_position(position: Position, numbers: Numbers, reading: Reading) -> None:
    """Raise InvalidInput, pointing at the field to blame, unless a game could stand like this."""
    players = count_players(position)
    _check_seats(position, players, reading)
    _check_turn(position)
    _check_deck(position, numbers, reading)
    variant, built = bool(reading.variant), position.built or ()
    lowest = numbers.variant_lowest_level if variant else numbers.lowest_level
    pieces = numbers.pieces
    for (owner, kind), hexes in position.board.holdings.items():
        if hexes and owner >= players:
            raise _no_such_player(position.board.pointer(hexes[0]["at"], "building/owner"), players)
        if variant or lowest.get(kind, 1) > 1:
            _check_sites(position.board, kind, hexes, lowest.get(kind, 1), variant=variant)
        shown = pieces_shown(hexes, kind, variant=variant)
        if shown > pieces[kind]:
            raise _too_many("hexes", owner, kind, shown, f"a player has only {pieces[kind]}")
        if owner < len(built) and shown > (said := built[owner].get(kind, shown)):
            raise _too_many(
                f"built/{owner}/{kind}", owner, kind, shown, f"the count of those built is {said}"
            )
    _check_built(position, numbers, reading)
    if position.partial and position.bare:
        _check_bare(position)
    if position.answers:
        check_answers(position.answers)


def _check_bare(position: Position) -> None:
    board = position.board
    land = dict.fromkeys(position.last_tile or (), "belongs to the tile just laid")
    for volcano, *terrains in board.cut_off:
        land |= dict.fromkeys(terrains, f"is on one tile with the volcano at {hex_name(volcano)}")
    land |= dict.fromkeys(board.cells, "is among the island's hexes")
    for index, at in enumerate(position.bare or ()):
        if at in land:
            detail = f"The hex at {hex_name(at)} {land[at]}, so it cannot be bare table."
            raise InvalidInput.at(f"/position/bare/{index}", detail)


def _no_such_player(pointer: str, players: int) -> InvalidInput:
    return InvalidInput.at(pointer, f"There are {players} players, counted from 0 to {players - 1}.")


def _check_seats(position: Position, players: int, reading: Reading) -> None:
    if (position.to_move or 0) >= players:
        raise _no_such_player("/position/to_move", players)
    if len(position.built or ()) > players:
        raise _no_such_player(f"/position/built/{players}", players)
    if not (eliminated := position.eliminated):
        return
    if reading.variant:
        raise InvalidInput.at("/position/eliminated", "Nobody is eliminated in this variant.")
    for index, player in enumerate(eliminated):
        if player >= players:
            raise _no_such_player(f"/position/eliminated/{index}", players)
        if player in eliminated[:index]:
            raise InvalidInput.at(f"/position/eliminated/{index}", "This player is listed twice.")
    if position.to_move in eliminated and len(eliminated) < players:
        raise InvalidInput.at("/position/to_move", "An eliminated player takes no more turns.")


def _check_turn(position: Position) -> None:
    if position.phase == "build" and not (position.hexes or position.partial):
        raise InvalidInput.at("/position/phase", "No tile has been laid, so nobody can be about to build.")
    if position.last_tile and not position.partial:
        for index, at in enumerate(position.last_tile):
            if at not in position.board.cells:
                raise InvalidInput.at(
                    f"/position/last_tile/{index}", f"{hex_name(at)} is not among the hexes."
                )


def _check_deck(position: Position, numbers: Numbers, reading: Reading) -> None:
    shown, left, deck = tiles_shown(position.board), position.tiles_left, position.tiles
    if deck is None and left is None and reading.variant:
        deck = numbers.tiles_in_box
    if shown + (left or 0) > (deck or MAX_TILES):
        most = f"the deck has {deck}" if deck else f"the limit is {MAX_TILES}"
        raise InvalidInput.at(
            "/position/tiles_left" if left else "/position/hexes",
            f"At {TILE_HEXES} hexes a tile, these levels take {counted(shown, 'tile')}"
            f"{f' and {left} more are to come' if left else ''}, but {most}.",
        )


def _check_sites(board: Board, kind: Kind, hexes: list[IslandHex], lowest: int, *, variant: bool) -> None:
    for cell in hexes:
        if cell["level"] < lowest:
            detail = f"The {kind} at {hex_name(cell['at'])} must stand on level {lowest} or higher."
            raise InvalidInput.at(board.pointer(cell["at"], "level"), detail)
        # Rock passes: some tables count it as the variant's "field".
        if variant and cell["terrain"] == "lake":
            detail = f"In this variant nothing can stand on the lake at {hex_name(cell['at'])}."
            raise InvalidInput.at(board.pointer(cell["at"], "building"), detail)


def _too_many(field: str, owner: int, kind: Kind, shown: int, bound: str) -> InvalidInput:
    shows = f"The board shows {counted(shown, kind)} of {player_name(owner)}"
    piled = " In the base game a hex holds one hut for each level." * (kind == "hut")
    return InvalidInput.at(f"/position/{field}", f"{shows}, but {bound}.{piled}")


def _check_built(position: Position, numbers: Numbers, reading: Reading) -> None:
    for player, built in enumerate(position.built or ()):
        for kind, most in numbers.pieces.items():
            if built.get(kind, 0) <= most:
                continue
            if not (kind == "hut" and reading.variant and reading[COVERED_HUTS] == "return-to-supply"):
                detail = f"A player has only {counted(most, kind)}."
                raise InvalidInput.at(f"/position/built/{player}/{kind}", detail)
