"""Writes a pack in each export format."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from rulesref.packs import schema
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.csv_export import write_csv
from rulesref.packs.errors import PackError
from rulesref.packs.key_order import with_sorted_keys
from rulesref.packs.kinds import KINDS
from rulesref.packs.markdown_export import write_markdown
from rulesref.packs.yaml_data import write_yaml
from rulesref.problems import unknown


def pack_data(pack: Pack) -> dict[str, Any]:
    """The pack as one pack file, from which the reader builds an equal pack."""
    commonest = Counter((entry.authority, entry.source) for entry in pack.entries).most_common(1)
    authority, source = commonest[0][0] if commonest else ("rulebook", "")
    defaults = {"authority": authority, "source": source, "variant": None}
    sections: dict[str, list[dict[str, Any]]] = {kind.section: [] for kind in KINDS.values()}
    open_rules: list[tuple[PackEntry, dict[str, Any]]] = []
    for entry in pack.entries:
        while entry.kind == "rule" and open_rules and open_rules[-1][0].slug != entry.parent:
            open_rules.pop()
        if entry.kind == "rule" and open_rules:
            parent, parent_item = open_rules[-1]
            item = _item(entry, {name: getattr(parent, name) for name in defaults}, parent=None)
            parent_item.setdefault("rules", []).append(item)
        else:
            item = _item(entry, defaults, parent=entry.parent)
            sections[KINDS[entry.kind].section].append(item)
        if entry.kind == "rule":
            open_rules.append((entry, item))
    kinds = [list(KINDS).index(entry.kind) for entry in pack.entries]
    data = {
        "format": schema.FORMAT_VERSION,
        "game": pack.game.model_dump(exclude_defaults=True),
        "variants": [variant.model_dump(exclude_defaults=True) for variant in pack.variants],
        "documents": [document.model_dump(exclude_defaults=True) for document in pack.documents],
        "defaults": {"authority": authority, "source": source},
        **sections,
        "examples": [example.model_dump(exclude_defaults=True) for example in pack.examples],
        "checklists": [checklist.model_dump(exclude_defaults=True) for checklist in pack.checklists],
        "scorepad": pack.scorepad and pack.scorepad.model_dump(exclude_defaults=True),
        "order": [] if kinds == sorted(kinds) else [entry.slug for entry in pack.entries],
    }
    return {key: value for key, value in data.items() if value}


def _item(entry: PackEntry, inherited: dict[str, Any], parent: str | None) -> dict[str, Any]:
    title, text = KINDS[entry.kind].title_field, KINDS[entry.kind].text_field
    fields = {
        "id": entry.slug,
        "number": entry.number,
        title: entry.title,
        text: entry.text,
        "page": entry.page,
        "parent": parent,
        "see": list(entry.links),
        "replaces": list(entry.replaces),
        "aliases": entry.aliases if entry.kind == "term" else {},
        "attributes": entry.attributes if entry.kind == "term" else {},
        **entry.details(),
    }
    required = () if entry.kind == "rule" else (title, text)
    item: dict[str, Any] = {key: value for key, value in fields.items() if value or key in required}
    item |= {name: getattr(entry, name) for name, value in inherited.items() if getattr(entry, name) != value}
    if entry.kind == "scoring-table":
        item["columns"] = [column.model_dump(exclude_defaults=True) for column in entry.columns]
        item["rows"] = entry.rows
    return item


_WRITERS: dict[str, Callable[[Pack], str]] = {
    "yaml": lambda pack: write_yaml(pack_data(pack)),
    "json": lambda pack: json.dumps(pack_data(pack), ensure_ascii=False, indent=2) + "\n",
    "csv": write_csv,
    "md": write_markdown,
}
FORMATS = tuple(_WRITERS)


def export_pack(pack: Pack, format: str) -> str:
    if format not in _WRITERS:
        raise PackError(unknown("format", format, FORMATS))
    return _WRITERS[format](with_sorted_keys(pack))
