"""Gives distinct numbers where a document has several short counts: I, A, 1, or chapters and articles."""

from collections import defaultdict

from rulesref.importers.numbering import parts
from rulesref.importers.prose.tree import Section

_DIVISIONS = ("part", "book", "chapter", "kapitel")

Series = list[Section]


def is_count(number: str) -> bool:
    return 0 < len(number) <= 2 or number.isalpha()


def settle_counts(sections: list[Section]) -> None:
    """Only counts that clash are changed, and always the whole series."""
    found: defaultdict[tuple[str | None, str, int], Series] = defaultdict(list)
    for section in sections:
        if section.entry.kind == "rule" and is_count(section.entry.number):
            label = section.opener.label
            found[section.entry.variant, label, 0 if label else _depth(section)].append(section)
    holders: dict[tuple[str | None, str], Series] = {}
    for series in sorted(found.values(), key=lambda series: _depth(series[0])):
        keys = {_key(section) for section in series}
        if len({(section.outer, _key(section)) for section in series}) > len(keys):
            _qualify(series)
        for section in series:
            rival = holders.get(_key(section))
            if rival and any(_key(other) == _key(section) for other in rival):
                _tell_apart(rival, series)
        holders |= {_key(section): series for section in series}


def _tell_apart(first: Series, second: Series) -> None:
    """Articles that count on through the chapters keep their numbers, since they are what people cite."""
    label, counts_on = first[0].opener.label, len({section.parent for section in second}) > 1
    dotted = any(section.outer and "." in section.outer.entry.number for section in second)
    if (label in _DIVISIONS or (label and counts_on)) and not dotted:
        _label(first)
    elif all(section.outer for section in second):
        _qualify(second)
    else:
        _label(second if second[0].opener.label else first)


def _qualify(series: Series) -> None:
    for section in series:
        if section.outer:
            _renumber(section, f"{section.outer.entry.number}.")


def _label(series: Series) -> None:
    for section in series:
        if section.opener.label:
            _renumber(section, f"{section.opener.label.capitalize()} ")


def _renumber(section: Section, prefix: str) -> None:
    """Numbers that extend this one change with it, but a written 1.1 takes no label."""
    old = parts(section.entry.number)
    section.entry.number = prefix + section.entry.number
    for child in section.children:
        own = parts(child.entry.number)
        if own != old and own[: len(old)] == old and (child.opener.marker or prefix.endswith(".")):
            _renumber(child, prefix)


def _key(section: Section) -> tuple[str | None, str]:
    return section.entry.variant, section.entry.number


def _depth(section: Section) -> int:
    return _depth(section.outer) + 1 if section.outer else 0
