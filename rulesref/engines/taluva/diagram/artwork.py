"""The colours and shapes of the diagram. Each shape is drawn around (0, 0)."""

from rulesref.engines.svg import Markup, element
from rulesref.engines.taluva.vocabulary import Kind, Surface

SEA = "#15384d"
SEA_LINE = "#2c5871"
SEA_TEXT = "#8fb2c6"
UNKNOWN = "#4a4f55"
UNKNOWN_LINE = "#6b7178"
UNKNOWN_TEXT = "#d3d7db"
INK = "#1d1a16"
PAPER = "#ffffff"
VERDICT_COLOURS = {"legal": "#1c7c4a", "illegal": "#d7191c", "undetermined": "#9a6200"}
VERDICT_SIGNS = {
    "legal": "M-3.8 .2l2.7 2.8 5-5.8",
    "illegal": "M-3.2-3.2l6.4 6.4m0-6.4l-6.4 6.4",
    "undetermined": "M-2.4-2.2a2.4 2.4 0 1 1 3.4 2.2q-1 .5-1 1.4M0 4.4v.1",
}
# Each player's fill, and the colour of the number on it.
PLAYERS = (("#c62f2a", PAPER), ("#ffd23f", INK), ("#ffffff", INK), ("#5b3a8c", PAPER))

_WAVE = "q4-5 8 0t8 0 8 0v3.5q-4-5-8 0t-8 0-8 0z"
# Each terrain's ground, and the colour and outline of its symbol.
TERRAINS: dict[Surface, tuple[str, str, str]] = {
    "jungle": ("#5fa863", "#1f5c31", "M0-11l6 8h-3l6 8h-7v4h-4v-4h-7l6-8h-3z"),
    "clearing": ("#c3df85", "#62862a", "M-8 7l-4-12 8 8 4-13 4 13 8-8-4 12z"),
    "sand": ("#f3dca0", "#b98f3a", "M-13 6q7-13 15-3q5-6 11 3zM3-7a3 3 0 1 1 0 .1z"),
    "rock": ("#bcbab5", "#6a6864", "M-11 7l2-10 7-6 8 3 5 13z"),
    "lake": ("#8fd2ee", "#2478a8", f"M-12-5{_WAVE}M-12 3{_WAVE}"),
    "volcano": ("#ee9468", "#6b2414", "M-13 8l9-15 4 2 4-2 9 15zM-1-8l-4-5 4 1 1-3 1 3 4-1-4 5z"),
}
BUILDINGS: dict[Kind, str] = {
    "hut": "M-8 10v-10h-3l11-10 11 10h-3v10z",
    "temple": "M-14 10v-6h4v-7h4v-6l6-5 6 5v6h4v7h4v6z",
    "tower": "M-7 11l1-18-2-2v-7h4v3h2v-3h4v3h2v-3h4v7l-2 2 1 18z",
}


def moved(x: float, y: float, *shapes: str, scale: float = 1, **attributes: object) -> Markup:
    scaling = f" scale({scale})" if scale != 1 else ""
    return element("g", *shapes, transform=f"translate({x:.1f} {y:.1f}){scaling}", **attributes)


def label(text: str, x: float, y: float, size: float, fill: str, **attributes: object) -> Markup:
    return element("text", text, x=x, y=y, font_size=size, fill=fill, **attributes)


def terrain_symbol(terrain: Surface) -> Markup:
    _, colour, shape = TERRAINS[terrain]
    return element("path", d=shape, fill=colour)


def piece(kind: Kind, owner: int, *, planned: bool = False) -> Markup:
    """A building, with its owner's number counted from 1. A planned one has a dashed outline."""
    fill, ink = PLAYERS[owner]
    dashes = "3 2" if planned else None
    body = element(
        "path", d=BUILDINGS[kind], fill=fill, stroke=INK, stroke_width=1.4, stroke_dasharray=dashes
    )
    return element("g", body, label(str(owner + 1), 0, 7, 12, ink, font_weight=700))


def outline(kind: Kind) -> Markup:
    return element("path", d=BUILDINGS[kind], fill="none", stroke=PAPER, stroke_width=1.5)


def level_badge(level: int) -> Markup:
    plate = element("rect", x=-10, y=-6, width=20, height=12, rx=6, fill=INK)
    return element("g", plate, label(f"L{level}", 0, 3.5, 10, PAPER, font_weight=700))


def verdict_badge(verdict: str) -> Markup:
    disc = element("circle", r=8, fill=VERDICT_COLOURS[verdict], stroke=PAPER, stroke_width=1.5)
    sign = element("path", d=VERDICT_SIGNS[verdict], fill="none", stroke=PAPER, stroke_width=2)
    return element("g", disc, sign)
