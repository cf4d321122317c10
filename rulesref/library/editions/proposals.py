"""Guesses which base rules an expansion's rules are about, for an editor to confirm."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from rulesref.library.models import Kind
from rulesref.library.snapshot import Record
from rulesref.library.wording import FILLER, SENTENCE_END, full_text, stems

ALIKE = 0.45
"""The cosine of two entries' tf-idf vectors, from which they count as one subject."""
ALIKE_IF_TITLED_ALIKE = 0.1
ALIKE_SENTENCES = 0.35
"""The same for two sentences that differ in a figure, as "10 points win" and "13 points win" do."""
SAME_SENTENCE = 0.7
"""From here such a pair is enough by itself, however unlike the rest of their entries is."""
FEWEST_STEMS = 4
TITLE_WEIGHT = 3
MAX_PROPOSED = 6
MAX_POSTINGS = 100
"""A word in more entries than this says nothing about a subject, and following it would take long."""

_WORD = re.compile(r"[^\W\d_]{2,}")
_AMOUNT = re.compile(r"(?<![\w.])(\d+)(?: or (?:more|fewer|less))? (?=([^\d,.;:()]{1,30}))")

KeyT = TypeVar("KeyT")


class _Statement(NamedTuple):
    """A sentence that gives amounts, each a word's stem with its figure."""

    slug: str
    text: str
    amounts: frozenset[tuple[str, str]]

    def changes(self, other: "_Statement") -> list[tuple[str, str]]:
        """The other's amounts for which this one gives another figure."""
        own = {stem for stem, _ in self.amounts - other.amounts}
        return sorted(amount for amount in other.amounts - self.amounts if amount[0] in own)


def propose(new: Mapping[str, Record], base: Mapping[str, Record]) -> dict[str, list[str]]:
    """For each new entry that has any, the base entries of its kind on the same subject, likeliest first."""
    new, base = ({s: e for s, e in entries.items() if _states_a_rule(e)} for entries in (new, base))
    if not (new and base):
        return {}
    likely: defaultdict[str, dict[str, float]] = defaultdict(dict)
    counts = ({slug: _counts(record) for slug, record in entries.items()} for entries in (new, base))
    titles = {slug: _title(record) for slug, record in (*new.items(), *base.items())}
    for slug, other, cosine in _cosines(*counts):
        titled_alike = titles[slug] and titles[slug] == titles[other]
        if cosine >= (ALIKE_IF_TITLED_ALIKE if titled_alike else ALIKE):
            likely[slug][other] = cosine
    # A book repeats its main figures. Where a likely rule has one that changes, so do those that repeat it.
    conflicts = [
        (own, theirs.slug, amount, cosine)
        for own, theirs, cosine in _cosines(_statements(new), _statements(base))
        if cosine >= ALIKE_SENTENCES
        for amount in own.changes(theirs)
    ]
    changed = {
        (own, amount)
        for own, other, amount, cosine in conflicts
        if other in likely[own.slug] or cosine >= SAME_SENTENCE
    }
    for own, other, amount, cosine in conflicts:
        if (own, amount) in changed:
            likely[own.slug].setdefault(other, cosine)
    proposed = {}
    for slug, scores in likely.items():
        record = new[slug]
        settled = {*record["replaces"], *record["amends"]}
        others = [other for other in scores if base[other]["kind"] == record["kind"] and other not in settled]
        if others:
            proposed[slug] = sorted(others, key=scores.__getitem__, reverse=True)[:MAX_PROPOSED]
    return proposed


def _cosines(
    new: Mapping[KeyT, Counter[str]], base: Mapping[KeyT, Counter[str]]
) -> Iterator[tuple[KeyT, KeyT, float]]:
    """For each pair of a new and a base text that share a word."""
    doc_freq = Counter(stem for texts in (new, base) for counts in texts.values() for stem in counts)
    idf = {stem: math.log(1 + (len(new) + len(base)) / freq) for stem, freq in doc_freq.items()}
    postings = defaultdict(list)
    for key, counts in base.items():
        for stem, weight in _vector(counts, idf).items():
            postings[stem].append((key, weight))
    for key, counts in new.items():
        scores: defaultdict[KeyT, float] = defaultdict(float)
        for stem, weight in _vector(counts, idf).items():
            for other, other_weight in postings[stem] if len(postings[stem]) <= MAX_POSTINGS else ():
                scores[other] += weight * other_weight
        yield from ((key, other, cosine) for other, cosine in scores.items())


def _statements(entries: Mapping[str, Record]) -> dict[_Statement, Counter[str]]:
    statements = {}
    for slug, record in entries.items():
        for sentence in SENTENCE_END.split(record["text"]):
            nouns = ((stems(match[2]), match[1]) for match in _AMOUNT.finditer(sentence))
            amounts = frozenset((words[0], figure) for words, figure in nouns if words)
            if amounts and len(counts := Counter(stems(sentence))) >= FEWEST_STEMS:
                statements[_Statement(slug, sentence, amounts)] = counts
    return statements


def _states_a_rule(record: Record) -> bool:
    return record["kind"] not in (Kind.CLARIFICATION, Kind.TIP) and bool(record["text"] or record["rows"])


def _title(record: Record) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in _WORD.findall(record["title"].casefold())) - FILLER


def _counts(record: Record) -> Counter[str]:
    return Counter(stems(full_text(record)) + TITLE_WEIGHT * stems(record["title"]))


def _vector(counts: Counter[str], idf: Mapping[str, float]) -> dict[str, float]:
    weights = {stem: (1 + math.log(count)) * idf[stem] for stem, count in counts.items()}
    length = math.hypot(*weights.values())
    return {stem: weight / length for stem, weight in weights.items()}
