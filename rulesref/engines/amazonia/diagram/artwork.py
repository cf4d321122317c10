"""The colours and small pictures of the diagram, each drawn around the origin."""

from rulesref.engines.amazonia.vocabulary import FACES, Life, Resource, Terrain, Token
from rulesref.engines.svg import Markup, element

INK = "#1f2a22"
MUTED = "#5b6258"
MOVE = "#1d4fb8"
WRONG = "#b3261e"

TERRAIN_COLOURS: dict[Terrain, str] = {"forest": "#8fc47c", "river": "#92cdea", "marsh": "#d6c283"}
_RESOURCE_COLOURS: dict[Resource, tuple[str, str]] = {
    "currency": ("#f7d774", "#9a7410"),
    "leaf": ("#b4df9b", "#3f7d2c"),
    "water": ("#aedcf5", "#23709e"),
    "fruit": ("#f8b5a4", "#b0432a"),
}
ANIMAL_COLOURS: dict[Life, str] = {
    "woodpecker": "#9c2a2a",
    "leaf-frog": "#23693a",
    "tamarin": "#a3500c",
    "toucan": "#2b2b33",
    "macaw": "#b02358",
    "caiman": "#4b5a22",
    "giant-otter": "#65452c",
    "jaguar": "#805e00",
    "unique": "#5f3a9e",
}
_LINES: dict[Life, tuple[str, ...]] = {"woodpecker": ("Wood-", "pecker")}


def label(text: str, x: float, y: float, size: float, **attributes: object) -> Markup:
    defaults = {"fill": INK, "text_anchor": "middle"}
    return element("text", text, x=x, y=y, font_size=size, **defaults | attributes)


def badge(sign: str, x: float, y: float, colour: str, radius: float = 8) -> Markup:
    return element(
        "g",
        element("circle", cx=x, cy=y, r=radius, fill=colour, stroke="#fff"),
        label(sign, x, y + radius * 0.45, radius * 1.25, fill="#fff", font_weight=700),
    )


def token_face(token: Token) -> Markup:
    resource, value = FACES[token]
    fill, rim = _RESOURCE_COLOURS[resource]
    return element(
        "g",
        element("circle", r=21, fill=fill, stroke=rim, stroke_width=1.5),
        label(str(value), 0, 1, 19, font_weight=700),
        label(resource.title(), 0, 11.5, 7.5 if resource == "currency" else 10),
    )


def seed_face() -> Markup:
    return element(
        "g",
        element("path", d="M0-21C15-12 21 0 17 10C14 22-14 22-17 10C-21 0-15-12 0-21Z", fill="#7a5230"),
        label("Seed", 0, 8, 11, fill="#fff", font_weight=600),
    )


def life_face(life: Life) -> Markup:
    if life == "tree":
        crown = (element("circle", cx=x, cy=y, r=8, fill="#1d5a2e") for x, y in ((-7, -1), (7, -1), (0, -9)))
        return element("g", element("rect", x=-2.5, width=5, height=13, fill="#5a3a1c"), *crown)
    if life == "flower":
        petals = (
            element("ellipse", cy=-8, rx=4.5, ry=7, transform=f"rotate({turn})") for turn in range(0, 360, 72)
        )
        return element("g", *petals, element("circle", r=4, fill="#f7d774"), fill="#fbd3e6", stroke="#a62a68")
    lines = _LINES.get(life) or life.capitalize().split("-")
    return element(
        "g",
        element("rect", x=-23, y=-13, width=46, height=26, rx=12, fill=ANIMAL_COLOURS[life]),
        *(
            label(line, 0, 3.5 + 10.5 * (row - (len(lines) - 1) / 2), 9.5, fill="#fff", font_weight=600)
            for row, line in enumerate(lines)
        ),
    )
