"""The game's nouns, as requests write them and as players say them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from rulesref.engines.phrases import counted, listing

LIGHTNING = "lightning"
SOLO = "solo"

Resource = Literal["currency", "leaf", "water", "fruit"]
Token = Literal[
    "currency-1", "currency-2", "currency-3", "currency-4",
    "leaf-1", "leaf-2", "leaf-3", "leaf-4",
    "water-1", "water-2", "water-3", "water-4",
    "fruit-1", "fruit-2", "fruit-3", "fruit-4",
]  # fmt: skip
Terrain = Literal["forest", "river", "marsh", "wetland"]
Animal = Literal["woodpecker", "leaf-frog", "tamarin", "toucan", "macaw", "caiman", "giant-otter", "jaguar"]
Life = Literal[Animal, "unique", "tree", "flower"]
Bonus = Literal["relocate", "compost", "special-tile", "seed", "draw", "renew"]
Track = Literal["terrain", "tree", "flower", "storage"]
Card = Literal["scenery", "insect"]
Kind = Literal[Token, Life, Bonus, Track, Card]
FreePiece = Literal["special-tile", "tree", "flower"]
Stock = Literal[Token, "tree", "flower", "special-forest", "special-river", "special-marsh"]
Habitat = Literal[
    "any", "forest", "river", "marsh", "forest-or-river", "forest-or-marsh", "river-or-marsh", "same-terrain"
]
Action = Literal[
    "buy-token",
    "place-terrain",
    "place-tree",
    "place-flower",
    "place-animal",
    "buy-nature-card",
    "increase-storage",
    "buy-bonus",
]

Cost = Mapping[Resource, int]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
TOKENS: tuple[Token, ...] = get_args(Token)
TERRAINS: tuple[Terrain, ...] = ("forest", "river", "marsh")
ANIMALS: tuple[Animal, ...] = get_args(Animal)
LIVES: tuple[Life, ...] = get_args(Life)
BONUSES: tuple[Bonus, ...] = get_args(Bonus)
TRACKS: tuple[Track, ...] = get_args(Track)
CARDS: tuple[Card, ...] = get_args(Card)
FREE_PIECES: tuple[FreePiece, ...] = get_args(FreePiece)

FACES: dict[Token, tuple[Resource, int]] = {
    token: (resource, int(token[-1])) for token in TOKENS for resource in RESOURCES if resource in token
}
TRACK_ACTIONS: dict[Track, Action] = {
    "terrain": "place-terrain",
    "tree": "place-tree",
    "flower": "place-flower",
    "storage": "increase-storage",
}
KINDS: dict[Action, tuple[Kind, ...]] = {
    "buy-token": TOKENS,
    "place-animal": (*ANIMALS, "unique"),
    "buy-nature-card": CARDS,
    "buy-bonus": BONUSES,
    **{action: (track,) for track, action in TRACK_ACTIONS.items()},
}
SPECIAL_STOCK: dict[Terrain, Stock] = {
    "forest": "special-forest",
    "river": "special-river",
    "marsh": "special-marsh",
}
TRACK_NAMES: dict[Track, str] = {
    "terrain": "Terrain Tile track",
    "tree": "Tree track",
    "flower": "Flower track",
    "storage": "Storage track",
}

_NAMES: dict[str, str] = {
    "unique": "Unique Animal",
    "terrain": "Terrain Tile",
    "storage": "storage upgrade",
    "scenery": "Scenery card",
    "insect": "Insect card",
    **{bonus: f"{bonus.replace('-', ' ')} bonus" for bonus in BONUSES},
    **{token: f"{resource.title()} {value} token" for token, (resource, value) in FACES.items()},
}


def plain(terrain: Terrain) -> Terrain:
    """Editions differ on what the third terrain is called."""
    return "marsh" if terrain == "wetland" else terrain


def name(kind: str) -> str:
    return _NAMES.get(kind) or kind.replace("-", " ")


def tally(kinds: Iterable[str]) -> str:
    """Such as "2 tamarins and 1 toucan"."""
    return listing(counted(number, name(kind)) for kind, number in Counter(kinds).items()) or "nothing"


def cost_words(cost: Cost) -> str:
    return listing(f"{amount} {resource.title()}" for resource, amount in cost.items() if amount) or "nothing"
