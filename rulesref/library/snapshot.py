"""A whole game as plain data: the form in which it is compared, merged, checked and kept in history."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from rulesref.library.models import Part
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.schema import Column, Example, GameInfo, VariantInfo

Record = dict[str, Any]
"""One game's, variant's or entry's fields as JSON, naming others by slug. Never changed in place."""
Key = tuple[str, str]
"""A part and a slug."""

GAME: Key = (Part.GAME, "")
GAME_FIELDS = (*(name for name in GameInfo.model_fields if name != "slug"), "examples")
VARIANT_FIELDS = tuple(name for name in VariantInfo.model_fields if name != "slug")
ENTRY_VALUES = (
    *("kind", "number", "title", "text", "authority", "source", "page"),
    *("columns", "rows", "aliases"),
)
RELATIONS = ("links", "replaces")


@dataclass(slots=True)
class Snapshot:
    game: Record = field(default_factory=dict)
    """Empty when there is no such game."""
    variants: dict[str, Record] = field(default_factory=dict)
    entries: dict[str, Record] = field(default_factory=dict)
    """In reading order."""

    def copy(self) -> "Snapshot":
        return Snapshot(self.game, dict(self.variants), dict(self.entries))

    def records(self) -> dict[Key, Record]:
        return {
            **({GAME: self.game} if self.game else {}),
            **{(Part.VARIANT, slug): record for slug, record in self.variants.items()},
            **{(Part.ENTRY, slug): record for slug, record in self.entries.items()},
        }

    @classmethod
    def of_records(cls, records: Mapping[Key, Record]) -> "Snapshot":
        return cls(
            records.get(GAME, {}),
            {slug: record for (part, slug), record in records.items() if part == Part.VARIANT},
            {slug: record for (part, slug), record in records.items() if part == Part.ENTRY},
        )

    @classmethod
    def of_pack(cls, pack: Pack) -> "Snapshot":
        examples = [example.model_dump() for example in pack.examples]
        return cls(
            pack.game.model_dump(exclude={"slug"}) | {"examples": examples},
            {variant.slug: variant.model_dump(exclude={"slug"}) for variant in pack.variants},
            {entry.slug: entry_record(entry) for entry in pack.entries},
        )

    def to_pack(self, game: str) -> Pack:
        info = dict(self.game)
        return Pack(
            examples=[Example(**example) for example in info.pop("examples")],
            game=GameInfo(slug=game, **info),
            variants=[VariantInfo(slug=slug, **record) for slug, record in self.variants.items()],
            entries=[pack_entry(slug, record) for slug, record in self.entries.items()],
        )

    def to_bytes(self) -> bytes:
        return zlib.compress(orjson.dumps(self), 1)

    @classmethod
    def of_bytes(cls, content: bytes | memoryview) -> "Snapshot":
        return cls(**orjson.loads(zlib.decompress(content)))


def entry_record(entry: PackEntry) -> Record:
    record = {name: getattr(entry, name) for name in (*ENTRY_VALUES, "variant", "parent", *RELATIONS)}
    return record | {"columns": [column.model_dump() for column in entry.columns]}


def pack_entry(slug: str, record: Record) -> PackEntry:
    fields: Record = record | {"columns": [Column(**column) for column in record["columns"]]}
    return PackEntry(slug=slug, **fields)


def in_reading_order(entries: Mapping[str, Record]) -> dict[str, Record]:
    """Each rule followed by all that stands under it. Entries caught in a loop of parents are left out."""
    children = defaultdict(list)
    for slug, record in entries.items():
        children[record["parent"]].append(slug)
    ordered = {}
    stack = children[None][::-1]
    while stack:
        slug = stack.pop()
        ordered[slug] = entries[slug]
        stack += reversed(children.get(slug, ()))
    return ordered
