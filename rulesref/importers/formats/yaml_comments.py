"""Catches what YAML takes from an unquoted text: all after ` #`, and a first word with `!` or `&`."""

import json
import re
from collections.abc import Iterator

import yaml

from rulesref.importers.draft import Reading
from rulesref.importers.formats.nested import is_pack
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.prose import signals
from rulesref.packs.yaml_data import Document, read_yaml

_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_SUSPECT = re.compile(r"\S[ \t]+#|[:-] [!&]\w")
_NOT_WORDING = re.compile(
    r"(?:^|\s)(?:id|slug|number|no|parent|kind|format|authority|variant|page|date|type):"
)
_QUOTE = "Put the text in quotes if it belongs to the rule"


def read_rules_yaml(text: str, reading: Reading) -> Document:
    """In a publisher's tree, "Player #1 starts" stays whole. Other cuts, and all in a pack, are reported."""
    document = read_yaml(text, reading.filename)
    if not _SUSPECT.search(text):
        return document
    lines, report, changed = _LINE_END.split(text), Report(), False
    aliases = set(re.findall(r"\*([\w-]+)", text))
    for scalar, start, end, in_flow in _plain_scalars(text):
        origin, key, rest = (
            f"{reading.filename}:{end.line + 1}",
            lines[start.line][: start.column],
            lines[end.line][end.column :],
        )
        if _NOT_WORDING.search(key[-20:]):
            continue
        if scalar.tag and scalar.tag.startswith("!"):
            report.add(origin, f"YAML took a text's first word for a tag. {_QUOTE}", scalar.tag)
        elif scalar.anchor and scalar.anchor not in aliases:
            report.add(origin, f"YAML took a text's first word for an anchor. {_QUOTE}", f"&{scalar.anchor}")
        if not (comment := rest.strip()).startswith("#") or not (scalar.value or comment[1:2].isdigit()):
            continue
        if _carries_on(scalar.value, comment) and not (in_flow or scalar.anchor or is_pack(document.data)):
            whole = json.dumps((scalar.value + rest).strip(), ensure_ascii=False)
            lines[start.line : end.line + 1] = [
                f"{key} {whole}" if key.strip() and key[-1] != " " else key + whole
            ] + [""] * (end.line - start.line)
            report.add(origin, "Kept as text what YAML takes for a comment", comment)
            changed = True
        elif " " in scalar.value or _carries_on(scalar.value, comment):
            report.add(origin, f"Left out a YAML comment. {_QUOTE}", comment)
    report.write(reading)
    return read_yaml("\n".join(lines), reading.filename) if changed else document


def _carries_on(text: str, comment: str) -> bool:
    if comment[1:2].isdigit():
        return not signals.ends_sentence(text) or signals.ends_sentence(comment)
    return signals.dangles(text)


def _plain_scalars(text: str) -> Iterator[tuple[yaml.ScalarEvent, yaml.Mark, yaml.Mark, bool]]:
    """Each with its start, its end, and whether it stands between brackets."""
    flows = [False]
    for event in yaml.parse(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionStartEvent):
            flows.append(bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            flows.pop()
        elif isinstance(event, yaml.ScalarEvent) and not event.style:
            yield event, event.start_mark, event.end_mark, flows[-1]  # type: ignore[misc]
