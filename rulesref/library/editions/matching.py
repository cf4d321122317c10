"""Recognises an old edition's entries in a new one, so that they keep their ids.

A number alone proves nothing, since editions insert and drop rules: a match always rests on wording.
Each new entry is compared with a bounded number of old ones, so the time is linear.
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rulesref.library.snapshot import Record
from rulesref.library.wording import FILLER, STEM

ALIKE_ANYWHERE = 0.65
ALIKE_NEARBY = 0.5
"""Under the same parent."""
ALIKE_IN_PLACE = 0.35
"""Under the same parent, and with the same number or beside the same neighbour."""
CONTAINED = 0.85
"""The share of the shorter wording that the longer must hold, for a rule that only grew or shrank."""
OPENING_WORDS, TELLING_WORDS = 3, 6
"""How many words a text needs to be recognised at the start of a longer one, and further in."""
FILLER_WEIGHT = 0.25
RAREST_WORDS = 8
MAX_POSTINGS = 30
MAX_CANDIDATES = 8

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|\d+(?:\.\w+)+|[^\W\u3040-\u9fff]+")


@dataclass(slots=True, eq=False)
class _Item:
    slug: str
    record: Record
    scope: tuple[str, str | None]
    title: str
    text: str
    wording: str
    previous: str | None = None
    following: str | None = None
    stems: frozenset[str] = frozenset()


def match_entries(
    new: Mapping[str, Record], known: Sequence[Mapping[str, Record]], retired: Mapping[str, Record]
) -> dict[str, str]:
    """The old slug for each new slug that has one.

    `known` may give an entry more than once, as published and as edited. A `retired` entry is recognised
    only by its exact wording.
    """
    matcher = _Matcher(_items(new), list(_distinct(known)))
    matcher.run()
    matcher.old = _items(retired)
    matcher.by_key(_wording_and_number, _wording_and_number)
    matcher.by_unique(_wording)
    return matcher.found


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text.casefold())) or text.strip()


def _items(entries: Mapping[str, Record]) -> list[_Item]:
    items = []
    siblings = defaultdict(list)
    for slug, record in entries.items():
        title = _words(record["title"])
        cells = (str(row.get(column["key"])) for row in record["rows"] for column in record["columns"])
        text = _words(" ".join([record["text"], *cells]))
        scope = record["kind"], record["variant"]
        items.append(_Item(slug, record, scope, title, text, f"{title} {text}".strip()))
        siblings[items[-1].scope, record["parent"]].append(items[-1])
    for family in siblings.values():
        for first, second in pairwise(family):
            first.following, second.previous = second.slug, first.slug
    return items


def _distinct(known: Sequence[Mapping[str, Record]]) -> Iterator[_Item]:
    seen = set()
    for entries in known:
        for item in _items(entries):
            if (item.slug, item.wording) not in seen:
                seen.add((item.slug, item.wording))
                yield item


def _stems(item: _Item) -> frozenset[str]:
    return frozenset(sys.intern(word[:STEM] if word.isalpha() else word) for word in item.wording.split())


def _wording(item: _Item) -> Hashable:
    return item.scope, item.wording


def _wording_and_number(item: _Item) -> Hashable:
    return item.scope, item.wording, item.record["number"]


def _title(item: _Item) -> Hashable:
    return (item.scope, item.title) if item.title else item


class _Matcher:
    def __init__(self, new: list[_Item], old: list[_Item]) -> None:
        self.new, self.old = new, old
        self.found: dict[str, str] = {}
        self.taken: set[str] = set()
        self.weights: dict[str, float] = {}

    def run(self) -> None:
        self.by_unique(_wording)
        self.by_wording_under_parent()
        if self.open_new() and self.open_old():
            self.weigh_words()
            self.by_likeness(anywhere=True)
            self.by_whole_text()
            self.by_unique(_title, lambda new, old: new.record["kind"] == "term" or self.related(new, old))
            self.by_children()
            self.by_wording_under_parent()
            self.by_likeness(anywhere=False)
            self.by_place()
            self.by_wording_under_parent()
        self.by_key(_wording_and_number, _wording_and_number)
        self.by_unique(_wording)

    def open_new(self) -> list[_Item]:
        return [item for item in self.new if item.slug not in self.found]

    def open_old(self) -> list[_Item]:
        return [item for item in self.old if item.slug not in self.taken]

    def pair(self, new: _Item, old: _Item) -> None:
        if new.slug not in self.found and old.slug not in self.taken:
            self.found[new.slug] = old.slug
            self.taken.add(old.slug)

    def former(self, slug: str | None) -> str | None:
        """A new entry's old slug; one that no old entry has, if it is not matched."""
        return slug and self.found.get(slug, "?")

    def same_parent(self, new: _Item, old: _Item) -> bool:
        return bool(self.former(new.record["parent"]) == old.record["parent"])

    def related(self, new: _Item, old: _Item) -> bool:
        return self.same_parent(new, old) or self.likeness(new, old)[0] >= ALIKE_IN_PLACE

    def by_unique(
        self, key: Callable[[_Item], Hashable], accept: Callable[[_Item, _Item], bool] | None = None
    ) -> None:
        """Pair entries that are alone with their key in both editions."""
        olds = _grouped(self.open_old(), key)
        for value, news in _grouped(self.open_new(), key).items():
            alone = len(news) == 1 and len({old.slug for old in olds.get(value, ())}) == 1
            if alone and (accept is None or accept(news[0], olds[value][0])):
                self.pair(news[0], olds[value][0])

    def by_key(self, new_key: Callable[[_Item], Hashable], old_key: Callable[[_Item], Hashable]) -> None:
        """Pair entries with equal keys, in reading order, so that a parent's match can decide its child's."""
        olds = _grouped(reversed(self.open_old()), old_key)
        for new in self.open_new():
            waiting = olds.get(new_key(new))
            while waiting and new.slug not in self.found:
                self.pair(new, waiting.pop())

    def by_wording_under_parent(self) -> None:
        self.by_key(
            lambda new: (_wording(new), self.former(new.record["parent"])),
            lambda old: (_wording(old), old.record["parent"]),
        )

    def weigh_words(self) -> None:
        """Rare words say more about which rule this is than the phrases that all rules share."""
        items = [*self.new, *self.old]
        counts: Counter[str] = Counter()
        for item in items:
            counts.update(_stems(item))
        for item in (*self.open_new(), *self.open_old()):
            item.stems = _stems(item)
        self.weights = {
            stem: math.log(1 + len(items) / count) * (FILLER_WEIGHT if stem in FILLER else 1)
            for stem, count in counts.items()
        }

    def likeness(self, new: _Item, old: _Item) -> tuple[float, float]:
        """The weight of the shared words, as a share of both wordings and as a share of the shorter."""
        sizes = [math.fsum(map(self.weights.__getitem__, item.stems)) for item in (new, old)]
        shared = math.fsum(map(self.weights.__getitem__, new.stems & old.stems))
        return (2 * shared / sum(sizes), shared / min(sizes)) if shared else (0, 0)

    def by_likeness(self, *, anywhere: bool) -> None:
        """Pair the most alike first. Wording that an edition repeats is told apart only by its parent."""
        news, olds = self.open_new(), self.open_old()
        repeated = {
            w for items in (news, olds) for w, n in Counter(i.wording for i in items).items() if n > 1
        }
        postings = defaultdict(list)
        for old in olds:
            for stem in old.stems:
                postings[old.scope, None if anywhere else old.record["parent"], stem].append(old)
        pairs = []
        for new in news:
            parent = None if anywhere else self.former(new.record["parent"])
            lists = (postings.get((new.scope, parent, stem)) for stem in sorted(new.stems))
            rarest = sorted((found for found in lists if found and len(found) <= MAX_POSTINGS), key=len)
            votes = Counter(old for found in rarest[:RAREST_WORDS] for old in found)
            for old, _ in votes.most_common(MAX_CANDIDATES):
                near = self.same_parent(new, old)
                if not near and (new.wording in repeated or old.wording in repeated):
                    continue
                score = self.likeness(new, old)[0]
                if score >= (ALIKE_ANYWHERE if anywhere else ALIKE_NEARBY):
                    same_number = new.record["number"] == old.record["number"]
                    pairs.append((score + 0.1 * near + 0.02 * same_number, new, old))
        for _, new, old in sorted(pairs, key=lambda pair: -pair[0]):
            self.pair(new, old)

    def by_whole_text(self) -> None:
        """An entry that keeps its whole text and gains an example is the same, wherever it stands."""
        news = self.open_new()
        openings = _grouped(self.open_old(), lambda old: (old.scope, *old.text.split()[:OPENING_WORDS]))
        holders: defaultdict[_Item, list[_Item]] = defaultdict(list)
        for new in news:
            words, padded = new.text.split(), f" {new.text} "
            starts = dict.fromkeys(zip(*(words[n:] for n in range(OPENING_WORDS)), strict=False))
            for olds in (openings.get((new.scope, *start), []) for start in starts):
                for old in olds if len(olds) <= MAX_POSTINGS else ():
                    telling = padded.startswith(f" {old.text} ") or old.text.count(" ") + 1 >= TELLING_WORDS
                    if telling and f" {old.text} " in padded:
                        holders[old].append(new)
        for old in sorted(holders, key=lambda old: -len(old.text)):
            near = [new for new in holders[old] if self.same_parent(new, old)]
            retitled = any(new.title and old.title and new.title != old.title for new in holders[old])
            if len(found := near or holders[old]) == 1 and (near or not retitled):
                self.pair(found[0], old)

    def by_children(self) -> None:
        """A heading that was rewritten is known by most of what stands under it."""
        olds = {old.slug: old for old in self.old}
        new_families = _grouped(self.new, lambda item: item.record["parent"])
        old_sizes = Counter(old.record["parent"] for old in olds.values())
        for new in reversed(self.open_new()):
            children = new_families.get(new.slug, [])
            votes = Counter(
                olds[self.found[c.slug]].record["parent"] for c in children if c.slug in self.found
            )
            for slug, count in votes.most_common(1):
                if slug in olds and count > 1 and 2 * count > max(len(children), old_sizes[slug]):
                    self.pair(new, olds[slug])

    def by_place(self) -> None:
        """An entry that stands where an old one stood needs less in common with it."""
        places: defaultdict[Hashable, list[_Item]] = defaultdict(list)
        for old in self.open_old():
            for place in _places(old, lambda slug: slug):
                places[place].append(old)
        for new in self.open_new():
            nearby = [old for place in _places(new, self.former) for old in places.get(place, ())]
            scored = [(self.likeness(new, old), old) for old in nearby if old.slug not in self.taken]
            for (both, shorter), old in sorted(scored, key=lambda pair: pair[0], reverse=True):
                retitled = new.title and old.title and new.title != old.title
                if both >= (ALIKE_NEARBY if retitled else ALIKE_IN_PLACE) or (
                    not retitled and (shorter >= CONTAINED or (new.title and new.title == old.title))
                ):
                    self.pair(new, old)


def _places(item: _Item, old_slug: Callable[[str | None], str | None]) -> Iterator[Hashable]:
    family = item.scope, old_slug(item.record["parent"])
    yield family, "after", old_slug(item.previous)
    yield family, "before", old_slug(item.following)
    if item.record["number"]:
        yield family, "at", item.record["number"]


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> dict[Hashable, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
