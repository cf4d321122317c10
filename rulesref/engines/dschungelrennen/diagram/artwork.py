"""The playing pieces, drawn from plain shapes so that they need no font."""

from rulesref.engines.dschungelrennen.schema import Animal
from rulesref.engines.svg import Markup, element

INK = "#23291f"
PAPER = "#fffdf5"
TEAM_COLOURS = ("#1d5fc2", "#b02a84", "#08756a", "#8a5a00", "#3b4048")
"""They only tell the seats apart; the game's own colours are not known."""


def _disc(x: float, y: float, radius: float, fill: str) -> Markup:
    return element("circle", cx=x, cy=y, r=radius, fill=fill)


def _both(x: float, y: float, radius: float, fill: str) -> Markup:
    return Markup(_disc(-x, y, radius, fill) + _disc(x, y, radius, fill))


def _line(path: str, colour: str = INK, width: float = 1.2) -> Markup:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


_HEADS: dict[Animal, tuple[Markup, ...]] = {
    "tiger": (
        element("path", d="M-11-3-10-12-3-8ZM11-3 10-12 3-8Z", fill="#d9730d"),
        _disc(0, 1, 10.5, "#f79a1e"),
        _both(2.4, 6, 3.4, PAPER),
        _line("M0-9v4M-4-8.3l1 2.6M4-8.3l-1 2.6M-10 0l3 1M10 0l-3 1M-9.5 4.5l3-.5M9.5 4.5l-3-.5"),
        _both(3.8, -1, 1.3, INK),
        element("path", d="M-2 3h4l-2 2.6Z", fill=INK),
    ),
    "elephant": (
        _both(7.5, -2, 6.2, "#7f8d9c"),
        _disc(0, -2.5, 7.2, "#aab6c2"),
        _line("M-4 3l-2 4M4 3l2 4", "#d8c690", 1.8),
        _line("M0 2v7q0 3 3.5 2", "#aab6c2", 4.4),
        _both(3.2, -3, 1.2, INK),
    ),
    "crocodile": (
        element("path", d="M-12-3q0-3 4-3h5l4 3h10q2 0 2 4L-3 3 12 5q0 4-3 4H-7q-5 0-5-5Z", fill="#3f9b45"),
        element("path", d="M-3 3 13 1l-1 4Z", fill="#7c2420"),
        element("path", d="M1 2.4l1.5 2.6 1.5-3ZM5 1.9l1.5 3 1.5-3.4ZM9 1.4l1.5 3 1.5-3.4Z", fill=PAPER),
        _disc(-5, -6, 4, "#3f9b45"),
        _disc(10, -3, 2, "#3f9b45"),
        _disc(-5, -6, 2.4, "#f6e58d"),
        _disc(-4.6, -6, 1.2, INK),
    ),
    "bear": (
        _both(7.2, -7.2, 4, "#553620"),
        _disc(0, 1, 10.2, "#6b4428"),
        _disc(0, 5, 4.6, "#d9b78c"),
        _both(4, -1.5, 1.9, "#d9b78c"),
        _both(4, -1.5, 1.2, INK),
        _disc(0, 3.6, 1.9, INK),
    ),
    "monkey": (
        _both(10, 0.5, 3.8, "#b5652b"),
        _both(10.3, 0.5, 2.2, "#fbd9b0"),
        _disc(0, 0, 9.6, "#b5652b"),
        _both(3.2, -1.8, 4.2, "#fbd9b0"),
        _disc(0, 3.6, 5.6, "#fbd9b0"),
        _both(3.2, -1.8, 1.3, INK),
        _line("M-3 4.5q3 3 6 0"),
    ),
}


def label(text: object, x: float, y: float, size: float, fill: str = INK, anchor: str = "middle") -> Markup:
    return element(
        "text", str(text), x=x, y=y, font_size=size, font_weight=700, fill=fill, text_anchor=anchor
    )


def head(animal: Animal, x: float, y: float, scale: float = 1) -> Markup:
    return element("g", *_HEADS[animal], transform=f"translate({x:g} {y:g}) scale({scale:g})")


def badge(text: object, x: float, y: float, fill: str, radius: float = 7) -> Markup:
    disc = element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=PAPER, stroke_width=1)
    return Markup(disc + label(text, x, y + radius * 0.5, radius * 1.45, PAPER))


def owner_badge(player: int, x: float, y: float, radius: float = 7) -> Markup:
    return badge(player + 1, x, y, TEAM_COLOURS[player], radius)


def token(player: int, animal: Animal, x: float, y: float, radius: float) -> Markup:
    ring = element("circle", cx=x, cy=y, r=radius, fill=PAPER, stroke=TEAM_COLOURS[player], stroke_width=2.6)
    return Markup(ring + head(animal, x, y, round(radius / 15.5, 2)))
