"""Reading a move's items: their kinds, and whether their fields make sense."""

from collections.abc import Sequence

from rulesref.engines.amazonia.rules.jungle import in_one_piece
from rulesref.engines.amazonia.rules.pricing import Order
from rulesref.engines.amazonia.schema import BonusUse, Item, Price, TileHex
from rulesref.engines.amazonia.vocabulary import ANIMALS, Kind, name
from rulesref.problems import InvalidInput

_SITE = frozenset({"at", "hexes", "footprint"})
_ALWAYS = frozenset({"kind", "price", "granted"})
_FIELDS: dict[Kind, frozenset[str]] = {
    **dict.fromkeys(ANIMALS, _SITE | {"bonuses"}),
    "unique": _SITE | {"bonuses", "condition_met"},
    "tree": frozenset({"at", "hexes", "bonuses"}),
    "flower": frozenset({"at", "hexes", "bonuses"}),
    "terrain": frozenset({"tile", "bonuses"}),
    "storage": frozenset({"bonuses"}),
    "scenery": frozenset({"discard"}),
    "insect": frozenset({"effect", "bonuses"}),
    "relocate": _SITE | {"origin", "life"},
    "compost": frozenset({"token", "source"}),
    "special-tile": frozenset({"at", "terrain"}),
    "draw": frozenset({"token"}),
    "renew": frozenset({"replace"}),
}


def read_order(items: Sequence[Item], kinds: Sequence[Kind]) -> Order:
    """Pair each item with its kind, which may be left out where `kinds` leaves no choice."""
    order = []
    for index, item in enumerate(items):
        if item.kind is None and len(kinds) > 1:
            raise InvalidInput.at(f"/move/items/{index}/kind", f"Say which item: {', '.join(kinds)}.")
        kind = item.kind or kinds[0]
        check_fields(kind, item, f"/move/items/{index}")
        order.append((kind, item))
    return order


def as_item(use: BonusUse, price: Price | None = None) -> Item:
    """The same bonus and choices, as something bought or placed."""
    return Item(price=price, **{field: value for field, value in use if field != "granted"})


def details(item: Item | BonusUse) -> list[str]:
    """The fields given besides those that any kind takes."""
    return [field for field, value in item if value is not None and field not in _ALWAYS]


def check_fields(kind: Kind, item: Item | BonusUse, pointer: str) -> None:
    allowed = _FIELDS.get(kind, frozenset())
    for field in details(item):
        if field not in allowed:
            takes = f" It takes: {', '.join(sorted(allowed))}." if allowed else ""
            raise InvalidInput.at(f"{pointer}/{field}", f"The {name(kind)} has no use for this field.{takes}")
    if item.at and item.hexes:
        raise InvalidInput.at(f"{pointer}/hexes", "Give either `at` or `hexes`, not both.")
    if item.hexes and len(set(item.hexes)) < len(item.hexes):
        raise InvalidInput.at(f"{pointer}/hexes", "A hex is named twice.")
    if isinstance(item, Item):
        if item.tile:
            check_tile(item.tile, f"{pointer}/tile")
        for index, use in enumerate(item.bonuses or ()):
            check_fields(use.kind, use, f"{pointer}/bonuses/{index}")


def check_tile(tile: Sequence[TileHex], pointer: str) -> None:
    if not in_one_piece([cell.at for cell in tile]):
        raise InvalidInput.at(pointer, "A tile's hexes must be distinct, and joined in one piece.")
