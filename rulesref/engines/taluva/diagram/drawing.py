"""The island as SVG, with a move and its violations marked."""

import math
from collections.abc import Callable, Iterable, Iterator

from rulesref.engines import svg
from rulesref.engines.hexgrid import Hex, border, neighbours
from rulesref.engines.phrases import hex_name, player_name
from rulesref.engines.svg import HEX_RADIUS, Markup, element, hex_centre, hexagon
from rulesref.engines.taluva.diagram import artwork as art
from rulesref.engines.taluva.rules.board import Board, footprint, in_range
from rulesref.engines.taluva.rules.expansion import hexes_to_fill
from rulesref.engines.taluva.rules.play import TaluvaJudgement
from rulesref.engines.taluva.rules.ruleset import Ruleset
from rulesref.engines.taluva.schema import Build, Expand, Move, Place
from rulesref.engines.taluva.vocabulary import KINDS, ORIGIN, IslandHex, Surface

LEGEND_WIDTH = 290
LEGEND_HEIGHT = 30
LEGEND_OFFSETS = (-126, -68, 12, 80)


def draw(rules: Ruleset, move: Move | None, judgement: TaluvaJudgement | None) -> str:
    """The island, its bare hexes and one ring around it. A hex's place in the drawing never changes."""
    state, board, touched = rules.state, rules.board, _touched(rules, move)
    # A ring of empty hexes to tap. It takes in the move's first hex, so turning a tile never shifts the view.
    core = {*board.cells, *touched[:1]} or {ORIGIN}
    sea = {at for at in core | border(core) if at not in board.cells and in_range([at])}
    sea |= state.bare or set()
    left, top, width, height = svg.hex_box([*sea, *board.cells], margin=2)
    left, width = min(left, left + (width - LEGEND_WIDTH) / 2), max(width, LEGEND_WIDTH)
    spots = [
        _land(board.cells[at]) if at in board.cells else _unknown(at) if state.is_unknown(at) else _sea(at)
        for at in sorted([*sea, *board.cells], key=lambda at: (at[1], at[0]))
    ]
    over = [*_outlines(rules), _legend(left + width / 2, top + height + LEGEND_HEIGHT / 2 - 3)]
    if move and judgement:
        over += _move(rules, move, touched, judgement)
    return svg.document(
        "A Taluva island" + (f", with a move that is {judgement.verdict}" if judgement else ""),
        (left, top, width, height + LEGEND_HEIGHT),
        element("rect", x=left, y=top, width=width, height=height + LEGEND_HEIGHT, rx=12, fill=art.SEA),
        element("g", *spots, text_anchor="middle", stroke_linejoin="round"),
        element(
            "g",
            *over,
            text_anchor="middle",
            stroke_linejoin="round",
            stroke_linecap="round",
            pointer_events="none",
            aria_hidden="true",
        ),
    )


def _touched(rules: Ruleset, move: Move | None) -> list[Hex]:
    match move:
        case Place():
            return list(footprint(move.volcano, move.direction))
        case Build():
            return [move.at]
        case Expand() if not rules.variant and move.settlement in rules.board.buildings:
            settlement = rules.board.settlement(move.settlement)
            return hexes_to_fill(rules.board, settlement, move.terrain) or [move.settlement]
        case Expand():
            return [move.settlement]
    return []


def _spot(at: Hex, description: str, ground: Markup, ink: str, *shapes: str, **attributes: object) -> Markup:
    coordinates = art.label(f"{at[0]}, {at[1]}", 0, 19.5, 8, ink)
    return element(
        "g",
        ground,
        art.moved(*hex_centre(at), *shapes, coordinates),
        data_spot=f"{at[0]},{at[1]}",
        aria_label=f"{hex_name(at)}: {description}",
        **attributes,
    )


def _sea(at: Hex) -> Markup:
    return _spot(at, "bare table", hexagon(at, fill=art.SEA, stroke=art.SEA_LINE), art.SEA_TEXT)


def _unknown(at: Hex) -> Markup:
    ground, mark = (
        hexagon(at, fill=art.UNKNOWN, stroke=art.UNKNOWN_LINE),
        art.label("?", 0, 5, 18, art.UNKNOWN_TEXT, data_unknown_mark=""),
    )
    return _spot(at, "not sketched", ground, art.UNKNOWN_TEXT, mark, data_unknown="")


def _land(cell: IslandHex) -> Markup:
    at, terrain, level = cell["at"], cell["terrain"], cell["level"]
    description, shapes = f"{terrain}, level {level}", [art.terrain_symbol(terrain)]
    if building := cell.get("building"):
        description += f", {building['kind']} of {player_name(building['owner'])}"
        shapes = [art.moved(-17, -7, *shapes, scale=0.5), art.piece(building["kind"], building["owner"])]
    if level > 1:
        shapes.append(art.moved(0, -20, art.level_badge(level)))
    ground = hexagon(at, fill=art.TERRAINS[terrain][0], stroke=art.INK, stroke_opacity="0.25")
    return _spot(at, description, ground, art.INK, *shapes)


def _edges(hexes: Iterable[Hex], drawn: Callable[[Hex, Hex], bool]) -> str:
    """Path data for those sides of the hexes for which `drawn(hex, neighbour)` holds."""
    sides = []
    for at in hexes:
        x, y = hex_centre(at)
        for direction, near in enumerate(neighbours(at)):
            if drawn(at, near):
                angles = (math.radians(turn - 60 * direction) for turn in (-30, 30))
                ends = (
                    f"{x + HEX_RADIUS * math.cos(a):.1f} {y + HEX_RADIUS * math.sin(a):.1f}" for a in angles
                )
                sides.append("M" + "L".join(ends))
    return "".join(sides)


def _around(hexes: Iterable[Hex]) -> str:
    group = dict.fromkeys(hexes)
    return _edges(group, lambda _, near: near not in group)


def _line(path: str, colour: str, width: float, dashes: str | None = None) -> Markup:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def _outlines(rules: Ruleset) -> Iterator[Markup]:
    """Thin lines part the tiles, where they are known, and thick ones mark a drop in level."""
    cells = rules.board.cells
    tile_of = {
        at: volcano
        for volcano, cell in cells.items()
        if (direction := cell.get("direction")) is not None
        for at in footprint(volcano, direction)
        if at in cells and cells[at]["level"] == cell["level"]
    }
    yield _line(_edges(cells, lambda at, near: tile_of.get(at) != tile_of.get(near)), art.INK, 1.5)
    drops = _edges(
        cells, lambda at, near: cells[at]["level"] > (cells[near]["level"] if near in cells else 1)
    )
    yield _line(drops, art.INK, 4)
    if rules.state.phase == "build" and rules.state.last_tile:
        yield _line(_around(at for at in rules.state.last_tile if at in cells), art.PAPER, 2, "1 5")


def _move(rules: Ruleset, move: Move, touched: list[Hex], judgement: TaluvaJudgement) -> Iterator[Markup]:
    if not touched:
        return
    faulty = {at for fault in judgement.violations for at in fault.where if isinstance(at, tuple)}
    faulty &= {*rules.board.cells, *touched}
    if isinstance(move, Place):
        terrains: list[Surface] = ["volcano", *move.terrains]
        yield from (_new_hex(at, terrain, rules.board) for at, terrain in zip(touched, terrains, strict=True))
    elif not isinstance(move, Expand) or touched != [move.settlement]:
        planned = art.piece(move.type if isinstance(move, Build) else "hut", rules.state.mover, planned=True)
        for at in touched:
            x, y = hex_centre(at)
            taken = at in rules.board.buildings
            yield art.moved(x - 14, y + 6, planned, scale=0.7) if taken else art.moved(x, y, planned)
    yield _line(_around(touched), art.INK, 6)
    yield _line(_around(touched), art.PAPER, 3)
    for at in sorted(faulty):
        yield hexagon(at, 3.5, fill="none", stroke=art.VERDICT_COLOURS["illegal"], stroke_width=3.5)
    for index, at in enumerate(sorted(faulty) or touched[:1]):
        x, y = hex_centre(at)
        yield art.moved(
            x + 18, y - 13, art.verdict_badge(judgement.verdict), data_focus=None if index else ""
        )


def _new_hex(at: Hex, terrain: Surface, board: Board) -> Markup:
    """One hex of the tile being laid. Over the island it is a small token, so that what it covers shows."""
    (x, y), ground, symbol = hex_centre(at), art.TERRAINS[terrain][0], art.terrain_symbol(terrain)
    if at not in board.cells:
        return element("g", hexagon(at, fill=ground, fill_opacity="0.85"), art.moved(x, y, symbol))
    token = hexagon(ORIGIN, 10, fill=ground, stroke=art.PAPER, stroke_width=3)
    return art.moved(x - 16, y + 7, token, symbol, scale=0.45)


def _legend(centre: float, y: float) -> Markup:
    entries = [*((art.outline(kind), kind) for kind in KINDS), (art.level_badge(2), "level 2")]
    shapes = []
    for offset, (symbol, name) in zip(LEGEND_OFFSETS, entries, strict=True):
        x = centre + offset
        shapes += [
            art.moved(x, y, symbol, scale=0.75),
            art.label(name, x + 15, y + 4, 11, art.PAPER, text_anchor="start"),
        ]
    return element("g", *shapes, data_legend="")
