"""Marks the rulings whose rule a new edition has changed or removed."""

from collections.abc import Container, Mapping

from rulesref.library.aids import aid_of
from rulesref.library.editions.renumbering import Renumbering
from rulesref.library.models import Kind
from rulesref.library.restating import Words, restates, words_of
from rulesref.library.snapshot import Key, Record, Snapshot
from rulesref.library.wording import digest, full_text, same_wording

COMMENTARY = frozenset({Kind.CLARIFICATION, Kind.TIP})


def with_outdated_marks(
    before: Mapping[str, Record], after: dict[str, Record], issued: Container[str]
) -> dict[str, Record]:
    """Mark each ruling and erratum with what changed under it. A mark goes if the old wording returns.

    One that is `issued` together with the change is taken to be current, unless it still gives an old figure.
    A term, a table or an answer without a link is marked if it repeats what its rule no longer says.
    """
    renumbering = Renumbering(before, after)

    def has_changed(rule: str, ruling: str) -> bool:
        old, new = before[rule], after.get(rule)
        if new and (renumbering.same_wording(old, new) or digest(old) == digest(new)):
            return False
        if ruling not in issued:
            return True
        return bool(new and ((_words(old) - _words(new)) & _words(after[ruling])).figures)

    lost = {
        slug: _words(old) - _words(new)
        for slug, old in before.items()
        if old["kind"] == Kind.RULE and (new := after.get(slug)) and old["text"] != new["text"]
    }

    marked = dict(after)
    for slug, record in after.items():
        marks = dict(record["outdated"])
        former = before.get(slug)
        rules = [*_rests_on(former), *_repeated(former, lost, before)] if former else []
        if former and rules and same_wording(former, record):
            marks = {rule: digest(before[rule]) for rule in rules if has_changed(rule, slug)} | marks
        if marks:
            marks = {
                rule: then for rule, then in marks.items() if rule not in after or digest(after[rule]) != then
            }
            marked[slug] = record | {"outdated": marks}
    return marked


def with_outdated_aids(before: Snapshot, after: Snapshot, current: Container[Key]) -> dict[Key, Record]:
    """The same marks for the checklists and the scorepad, but for those that are known to be `current`.

    A scorepad reads its tables afresh, so a change to one does not outdate it.
    """
    old, new = before.entries, after.entries
    renumbering = Renumbering(old, new)
    marked = {}
    for key, record in after.aids.items():
        cited = () if key in current else aid_of(key, record).citations()
        rules = {slug for path, slug in cited if path[-1] == "rule" and slug in old and slug in new}
        changed = (rule for rule in sorted(rules) if not renumbering.same_wording(old[rule], new[rule]))
        marks = {rule: digest(old[rule]) for rule in changed} | record["outdated"]
        standing = {
            rule: then for rule, then in marks.items() if rule not in new or digest(new[rule]) != then
        }
        marked[key] = record | {"outdated": standing}
    return marked


def _rests_on(record: Record) -> list[str]:
    corrected = [] if record["variant"] else record["replaces"]
    return [*(record["links"] if record["kind"] in COMMENTARY else ()), *corrected]


def _repeated(record: Record, lost: Mapping[str, Words], before: Mapping[str, Record]) -> list[str]:
    """The reworded rules whose lost words it still has. Cards have wording of their own."""
    if not lost or record["kind"] == Kind.RULE or record["attributes"]:
        return []
    said, text = _words(record), full_text(record)
    if linked := [slug for slug in record["links"] if slug in before and before[slug]["kind"] == Kind.RULE]:
        return [slug for slug in linked if slug in lost and lost[slug].figures & said.figures]
    return [
        slug
        for slug, gone in lost.items()
        if not (gone.figures.isdisjoint(said.figures) and gone.stems.isdisjoint(said.stems))
        and before[slug]["variant"] in (None, record["variant"])
        and restates(record["kind"], record["title"], text, before[slug]["title"], before[slug]["text"])
    ]


def _words(record: Record) -> Words:
    return words_of(f"{record['title']}\n{full_text(record)}")
