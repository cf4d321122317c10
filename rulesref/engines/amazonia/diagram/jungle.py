"""A jungle as SVG, with what a move adds to it and the hexes at fault."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rulesref.engines.amazonia.diagram.artwork import (
    ANIMAL_COLOURS,
    INK,
    MOVE,
    MUTED,
    TERRAIN_COLOURS,
    WRONG,
    badge,
    label,
    life_face,
)
from rulesref.engines.amazonia.rules.context import MoveContext
from rulesref.engines.amazonia.rules.jungle import Jungle, Spot, on_table
from rulesref.engines.amazonia.rules.placing import named_hexes
from rulesref.engines.amazonia.schema import AnyMove, BonusUse, Item, JungleHex, PlaceFree, Purchase, UseBonus
from rulesref.engines.amazonia.vocabulary import KINDS, LIVES, Kind, Life, name, plain
from rulesref.engines.hexgrid import Hex, border, distance, neighbours
from rulesref.engines.phrases import hex_name
from rulesref.engines.svg import Box, Markup, element, hex_box, hex_centre, hexagon
from rulesref.engines.verdicts import Finding

TILE_WIDTH = 3

_CLEARING = {at for near in neighbours((0, 0)) for at in (near, *neighbours(near))}


def draw_jungle(
    ctx: MoveContext, move: AnyMove | None, violations: Sequence[Finding]
) -> tuple[list[Markup], Box]:
    if ctx.jungle is None:
        return [], (0, 0, 0, 0)
    ground = Jungle(ctx.jungle)
    laid: set[Hex] = set()
    arrivals: list[tuple[Life, Spot]] = []
    for kind, step in _steps(move):
        if isinstance(step, Item) and step.tile:
            ground.add(step.tile)
            laid.update(cell.at for cell in step.tile)
        elif kind == "special-tile" and step.at:
            if step.terrain and not (step.at in ground and ground[step.at].life):
                ground[step.at] = JungleHex(at=step.at, terrain=step.terrain, special=True)
            laid.add(step.at)
        elif kind in LIVES:
            arrivals.append((kind, named_hexes(step)))
        elif step.origin and step.origin in ground and (life := ground[step.origin].life):
            laid.add(step.origin)
            arrivals.append((life, named_hexes(step)))
    arriving = {at: life for life, spot in arrivals for at in spot}
    faulty = {at for violation in violations for at in violation.where if isinstance(at, tuple)}
    # A clearing of fixed size keeps a small jungle still while it is being tapped in.
    clearing = _CLEARING if all(at in _CLEARING for at in ctx.jungle) else ()
    table = ground.edge()
    if isinstance(move, Purchase) and move.type == "place-terrain":
        table = _room_for_a_tile(ctx.jungle)
    hexes = sorted({*ground, *table, *clearing, *arriving, *laid}, key=lambda at: at[::-1])

    standing = {
        (cell.life, piece)
        for at, cell in ground.items()
        if cell.life in ANIMAL_COLOURS and (piece := ground.piece_at(at, ctx.printed.footprints))
    }
    overlay = [link for life, piece in [*sorted(standing), *arrivals] for link in _links(life, piece)]
    marks = dict.fromkeys(sorted({*laid, *arriving}), ("+", MOVE)) | dict.fromkeys(
        sorted(faulty), ("✕", WRONG)
    )
    overlay += [
        hexagon(at, 1, fill="none", stroke=colour, stroke_width=3) for at, (_, colour) in marks.items()
    ]
    overlay += [_contents(at, ground.get(at), arriving.get(at)) for at in hexes]
    for at, (sign, colour) in marks.items():
        x, y = hex_centre(at)
        focus = "" if at == min(faulty or marks) else None
        overlay.append(element("g", badge(sign, x + 22, y + 16, colour, radius=7), data_focus=focus))
    spots = [_spot(at, ground.get(at), arriving.get(at)) for at in hexes]
    return [*spots, element("g", *overlay, pointer_events="none")], hex_box(hexes, margin=0)


def _room_for_a_tile(jungle: Jungle) -> list[Hex]:
    """Every hex that a seven-hex tile could cover, so that the drawing keeps still as the tile is moved."""
    hexes = set(jungle)
    for _ in range(TILE_WIDTH):
        hexes |= border(hexes)
    return list(filter(on_table, hexes))


def _steps(move: AnyMove | None) -> Iterator[tuple[Kind | None, Item | BonusUse]]:
    if isinstance(move, Purchase | PlaceFree):
        for item in move.items:
            yield item.kind or (KINDS[move.type][0] if isinstance(move, Purchase) else None), item
            yield from ((use.kind, use) for use in item.bonuses or ())
    elif isinstance(move, UseBonus):
        yield from ((use.kind, use) for use in move.items)


def _spot(at: Hex, cell: JungleHex | None, arriving: Life | None) -> Markup:
    facts = ["bare table"]
    paint: dict[str, object] = {"fill": "#f5f7ec", "stroke": "#b4bd9f", "stroke_dasharray": "3 3"}
    if cell:
        facts = [f"{'special ' * bool(cell.special)}{plain(cell.terrain)}"]
        facts += [name(part) for part in (cell.life, cell.bonus) if part]
        paint = {"fill": TERRAIN_COLOURS[plain(cell.terrain)], "stroke": "#4d5a47"}
    if arriving:
        facts.append(f"new {name(arriving)}")
    return hexagon(
        at, 1, data_spot=f"{at[0]},{at[1]}", aria_label=f"{hex_name(at)}: {', '.join(facts)}", **paint
    )


def _links(life: Life, piece: Spot) -> Iterator[Markup]:
    """Bars that join the hexes of one animal."""
    for a, b in combinations(piece, 2):
        if distance(a, b) == 1 and life in ANIMAL_COLOURS:
            (x1, y1), (x2, y2) = hex_centre(a), hex_centre(b)
            yield element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=ANIMAL_COLOURS[life], stroke_width=9)


def _contents(at: Hex, cell: JungleHex | None, arriving: Life | None) -> Markup:
    lives = [life for life in (cell and cell.life, arriving) if life]
    parts = []
    # Verdicts name hexes by their coordinates, which go wherever the hex has a line free.
    if not (lives and cell and cell.bonus):
        parts.append(label(f"{at[0]}, {at[1]}", 0, -17 if lives else 19, 8, fill=INK if cell else MUTED))
    if cell:
        terrain = f"{plain(cell.terrain)}{'*' * bool(cell.special)}"
        parts.append(label(terrain, 0, 20.5, 7.5) if lives else label(terrain, 0, 4, 11))
    if len(lives) == 1:
        scale = 1 if lives[0] in ANIMAL_COLOURS else 0.8
        parts.append(element("g", life_face(lives[0]), transform=f"scale({scale})"))
    else:
        for life, drop in zip(lives, (-8, 6), strict=False):
            parts.append(element("g", life_face(life), transform=f"translate(0 {drop}) scale(.7)"))
    if cell and cell.bonus:
        top = -25 if lives else -20
        parts.append(
            element("rect", x=-19, y=top, width=38, height=12, rx=6, fill="#fffbe8", stroke="#9a7410")
        )
        struck = "line-through" if cell.bonus_taken else None
        parts.append(label(cell.bonus.removesuffix("-tile"), 0, top + 9, 8, text_decoration=struck))
    x, y = hex_centre(at)
    return element("g", *parts, transform=f"translate({x:.1f} {y:.1f})")
