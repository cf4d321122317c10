"""A small SVG builder in which text can only ever be text.

Drawings use presentation attributes and no `style`, so a page with a strict Content-Security-Policy can
show them inline.
"""

import math
import re
from collections.abc import Iterable
from html import escape

from rulesref.engines.hexgrid import Hex

HEX_RADIUS = 30
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")

Box = tuple[float, float, float, float]


class Markup(str):
    """SVG that is already escaped."""


def _text(value: object) -> str:
    return escape(_NOT_XML.sub("", f"{round(value, 1):g}" if isinstance(value, float) else str(value)))


def element(tag: str, /, *children: str, **attributes: object) -> Markup:
    """Build one element. `stroke_width` becomes `stroke-width`, `class_` `class`; None is left out."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_text(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    inner = "".join(child if isinstance(child, Markup) else _text(child) for child in children)
    return Markup(f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>")


def document(title: str, box: Box, *children: str) -> Markup:
    """A whole drawing; `box` is its left, top, width and height."""
    return element(
        "svg",
        element("title", title),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(_text(float(side)) for side in box),
        width=float(box[2]),
        height=float(box[3]),
        font_family="system-ui, sans-serif",
        role="img",
    )


def hex_centre(at: Hex) -> tuple[float, float]:
    """Hexes stand on a point, so direction 0 is to the right and directions turn anticlockwise."""
    return HEX_RADIUS * math.sqrt(3) * (at[0] + at[1] / 2), HEX_RADIUS * 1.5 * at[1]


def hexagon(at: Hex, inset: float = 0, **attributes: object) -> Markup:
    (x, y), radius = hex_centre(at), HEX_RADIUS - inset
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    points = " ".join(f"{x + radius * math.cos(a):.1f},{y + radius * math.sin(a):.1f}" for a in angles)
    return element("polygon", points=points, **attributes)


def hex_box(hexes: Iterable[Hex], margin: float = 4) -> Box:
    """The smallest box around the hexes, or around the origin when there are none."""
    xs, ys = zip(*([hex_centre(at) for at in hexes] or [(0.0, 0.0)]), strict=True)
    pad = HEX_RADIUS + margin
    return min(xs) - pad, min(ys) - pad, max(xs) - min(xs) + 2 * pad, max(ys) - min(ys) + 2 * pad
