"""A whole game as plain data: the form in which it is compared, merged, checked and kept in history."""

import re
import zlib
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, fields
from itertools import count
from typing import Any

import orjson
from django.utils.text import slugify

from rulesref.library.aids import AID_PARTS, Citable, aid_of, aid_record, key_of
from rulesref.library.models import Part
from rulesref.packs.checklists.schema import Checklist
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.schema import MAX_SLUG, Column, DocumentInfo, Example, GameInfo, VariantInfo
from rulesref.packs.scorepads import Scorepad
from rulesref.problems import RulesrefError

Record = dict[str, Any]
"""One game's, variant's or entry's fields as JSON, naming others by slug. Never changed in place."""
Key = tuple[str, str]
"""A part and a slug."""

GAME: Key = (Part.GAME, "")
GAME_FIELDS = (*(name for name in GameInfo.model_fields if name != "slug"), "examples")
VARIANT_FIELDS = tuple(name for name in VariantInfo.model_fields if name != "slug")
RELATIONS = ("links", "replaces", "amends", "proposed")
ENTRY_FIELDS = tuple(each.name for each in fields(PackEntry) if each.name not in ("slug", "origin"))
ENTRY_VALUES = tuple(name for name in ENTRY_FIELDS if name not in ("variant", "parent", *RELATIONS))
DOCUMENT_DEFAULTS: Record = DocumentInfo(name="").model_dump(exclude={"slug"})
DEFAULTS: dict[str, Record] = {
    Part.GAME: GameInfo(slug="game", name="?").model_dump(exclude={"slug"}) | {"examples": []},
    Part.VARIANT: VariantInfo(slug="variant", name="?").model_dump(exclude={"slug"}),
    Part.ENTRY: {name: getattr(PackEntry(slug="", kind="rule"), name) for name in ENTRY_FIELDS},
    Part.CHECKLIST: aid_record(Checklist(id="checklist", title="?", questions=[])),
    Part.SCOREPAD: aid_record(Scorepad.model_construct(lines=[])),
}
"""They fill in the fields that are newer than a stored edition or version."""

FORMAT = 2
"""Of a stored edition. Raise it only for a change that defaults cannot make up for. 1 had no documents."""
SLUG_WORDS = 8


@dataclass(slots=True)
class Snapshot:
    game: Record = field(default_factory=dict)
    """Empty when there is no such game."""
    variants: dict[str, Record] = field(default_factory=dict)
    entries: dict[str, Record] = field(default_factory=dict)
    """In reading order."""
    documents: dict[str, Record] = field(default_factory=dict)
    """Their history is their editions, so they are not among the `records`."""
    aids: dict[Key, Record] = field(default_factory=dict)
    """The checklists in their order, and the scorepad."""

    @property
    def checklists(self) -> dict[str, Record]:
        return {slug: record for (part, slug), record in self.aids.items() if part == Part.CHECKLIST}

    def citable(self) -> Citable:
        return Citable(self.entries, self.variants, {s: c["variant"] for s, c in self.checklists.items()})

    def copy(self) -> "Snapshot":
        return Snapshot(
            self.game, dict(self.variants), dict(self.entries), dict(self.documents), dict(self.aids)
        )

    def records(self) -> dict[Key, Record]:
        return {
            **({GAME: self.game} if self.game else {}),
            **{(Part.VARIANT, slug): record for slug, record in self.variants.items()},
            **{(Part.ENTRY, slug): record for slug, record in self.entries.items()},
            **self.aids,
        }

    @classmethod
    def of_records(cls, records: Mapping[Key, Record]) -> "Snapshot":
        return cls(
            records.get(GAME, {}),
            {slug: record for (part, slug), record in records.items() if part == Part.VARIANT},
            {slug: record for (part, slug), record in records.items() if part == Part.ENTRY},
            aids={key: record for key, record in records.items() if key[0] in AID_PARTS},
        )

    @classmethod
    def of_pack(cls, pack: Pack) -> "Snapshot":
        examples = [example.model_dump() for example in pack.examples]
        documents: dict[str, Record] = {}
        for info in pack.documents:
            slug = free_name(info.slug or suggest_slug(info.name) or "document", documents, MAX_SLUG)
            documents[slug] = info.model_dump(exclude={"slug"})
        return cls(
            pack.game.model_dump(exclude={"slug"}) | {"examples": examples},
            {variant.slug: variant.model_dump(exclude={"slug"}) for variant in pack.variants},
            {entry.slug: entry_record(entry) for entry in pack.entries},
            documents,
            {key_of(aid): aid_record(aid) for aid in (*pack.checklists, pack.scorepad) if aid},
        )

    def to_pack(self, game: str) -> Pack:
        info, citable = dict(self.game), self.citable()
        aids = [citable.as_it_stands(aid_of(key, record)) for key, record in self.aids.items()]
        return Pack(
            examples=[Example(**example) for example in info.pop("examples")],
            game=GameInfo(slug=game, **info),
            variants=[VariantInfo(slug=slug, **record) for slug, record in self.variants.items()],
            documents=[DocumentInfo(slug=slug, **record) for slug, record in self.documents.items()],
            entries=[pack_entry(slug, record) for slug, record in self.entries.items()],
            checklists=[aid for aid in aids if isinstance(aid, Checklist)],
            scorepad=next((aid for aid in aids if isinstance(aid, Scorepad)), None),
        )

    def to_bytes(self) -> bytes:
        # Most entries lack most fields.
        defaults = DEFAULTS[Part.ENTRY]
        entries = {
            slug: {name: value for name, value in record.items() if value or value != defaults[name]}
            for slug, record in self.entries.items()
        }
        parts = {
            "game": self.game,
            "variants": self.variants,
            "documents": self.documents,
            "entries": entries,
            "aids": [[*key, record] for key, record in self.aids.items()],
        }
        return zlib.compress(orjson.dumps({"format": FORMAT, **parts, "entries": entries}), 1)

    @classmethod
    def of_bytes(cls, content: bytes | memoryview) -> "Snapshot":
        """Read what any release up to this one stored. Raise RulesrefError for a later format."""
        data = orjson.loads(zlib.decompress(content))
        if data.get("format", 1) > FORMAT:
            raise RulesrefError("This edition was stored by a later release of rulesref. Upgrade to read it.")
        return cls(
            data["game"] and completed(Part.GAME, data["game"]),
            {slug: completed(Part.VARIANT, record) for slug, record in data["variants"].items()},
            {slug: completed(Part.ENTRY, record) for slug, record in data["entries"].items()},
            {slug: DOCUMENT_DEFAULTS | record for slug, record in data.get("documents", {}).items()},
            {(part, slug): completed(part, record) for part, slug, record in data.get("aids", ())},
        )


def completed(part: str, stored: Record) -> Record:
    """A stored record with exactly today's fields."""
    record = DEFAULTS[part] | stored
    return record if len(record) == len(DEFAULTS[part]) else {name: record[name] for name in DEFAULTS[part]}


def entry_record(entry: PackEntry) -> Record:
    record = {name: getattr(entry, name) for name in ENTRY_FIELDS}
    return record | {"columns": [column.model_dump() for column in entry.columns]}


def pack_entry(slug: str, record: Record) -> PackEntry:
    values: Record = record | {"columns": [Column(**column) for column in record["columns"]]}
    # PostgreSQL keeps no order among an object's keys.
    values["printed"] = dict(sorted(record["printed"].items(), reverse=True))
    return PackEntry(slug=slug, **values)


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


def suggest_slug(words: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", slugify(words[:1000]))[:SLUG_WORDS])[:MAX_SLUG].rstrip("-")


def free_name(wanted: str, taken: Container[str], limit: int, suffix: str = "") -> str:
    """`wanted` with `suffix`, and with a number too if that is needed to make it unique."""
    endings = (f"{suffix}-{n}" if n > 1 else suffix for n in count(1))
    names = (wanted[: limit - len(ending)].rstrip("._-") + ending for ending in endings)
    return next(name for name in names if name not in taken)
