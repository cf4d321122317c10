"""A pack as a spreadsheet, one entry a row."""

import csv
import io
import json
import re
from collections import Counter
from typing import Any

from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.tables import spell_out

HEADER = "number,title,text,parent,kind,id,variant,authority,source,page,see,replaces,data"

# Apostrophes already there count too, so that taking one off always gives the text back.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[=+\-@])")


def guard_formula(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguard_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_csv(pack: Pack) -> str:
    numbers = Counter(entry.number for entry in pack.entries if entry.kind == "rule")
    slugs = {entry.slug for entry in pack.entries}
    names = {
        entry.slug: entry.number
        for entry in pack.entries
        if entry.kind == "rule" and numbers[entry.number] == 1 and entry.number not in slugs
    }
    out = io.StringIO()
    out.write(f"{HEADER}\r\n")
    # Quotes keep a cell whole in a spreadsheet that splits on semicolons too.
    writer = csv.writer(out, quoting=csv.QUOTE_ALL)
    for entry in pack.entries:
        cells = (
            entry.number,
            entry.title,
            f"{entry.text}\n{spell_out(entry.columns, entry.rows)}".strip() if entry.rows else entry.text,
            names.get(entry.parent or "") or entry.parent or "",
            entry.kind,
            entry.slug,
            entry.variant or "",
            entry.authority,
            entry.source,
            str(entry.page or ""),
            " ".join(entry.links),
            " ".join(entry.replaces),
            _data(entry),
        )
        writer.writerow(map(guard_formula, cells))
    return out.getvalue()


def _data(entry: PackEntry) -> str:
    """What has no column of its own, as JSON."""
    data: dict[str, Any] = entry.details()
    data |= {name: value for name in ("aliases", "attributes") if (value := getattr(entry, name))}
    if entry.kind == "scoring-table":
        data["columns"] = [column.model_dump(exclude_defaults=True) for column in entry.columns]
        data["rows"] = entry.rows
    return json.dumps(data, ensure_ascii=False) if data else ""
