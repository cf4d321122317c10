"""Guesses which base rules an expansion's rules are about, for an editor to confirm."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from rulesref.library.editions.matching import FILLER, STEM
from rulesref.library.models import Kind
from rulesref.library.snapshot import Record
from rulesref.library.wording import full_text

ALIKE = 0.45
"""The cosine of two entries' tf-idf vectors, from which they count as one subject."""
ALIKE_IF_TITLED_ALIKE = 0.1
TITLE_WEIGHT = 3
MAX_PROPOSED = 3
MAX_POSTINGS = 100
"""A word in more entries than this says nothing about a subject, and following it would take long."""

_WORD = re.compile(r"[^\W\d_]{2,}")


def propose(new: Mapping[str, Record], base: Mapping[str, Record]) -> dict[str, list[str]]:
    """For each new entry that has any, the base entries of its kind on the same subject, likeliest first."""
    new, base = ({s: e for s, e in entries.items() if _states_a_rule(e)} for entries in (new, base))
    if not (new and base):
        return {}
    counts = {slug: _counts(record) for slug, record in (*base.items(), *new.items())}
    doc_freq = Counter(stem for own in counts.values() for stem in own)
    idf = {stem: math.log(1 + len(counts) / freq) for stem, freq in doc_freq.items()}
    postings = defaultdict(list)
    for slug in base:
        for stem, weight in _vector(counts[slug], idf).items():
            postings[stem].append((slug, weight))
    titles = {slug: _title(record) for slug, record in base.items()}
    proposed = {}
    for slug, record in new.items():
        scores: defaultdict[str, float] = defaultdict(float)
        for stem, weight in _vector(counts[slug], idf).items():
            for other, other_weight in postings[stem] if len(postings[stem]) <= MAX_POSTINGS else ():
                scores[other] += weight * other_weight
        title = _title(record)
        likely = [
            other
            for other, score in scores.items()
            if score >= (ALIKE_IF_TITLED_ALIKE if title and title == titles[other] else ALIKE)
            and base[other]["kind"] == record["kind"]
            and other not in (*record["replaces"], *record["amends"])
        ]
        if likely:
            proposed[slug] = sorted(likely, key=lambda other: -scores[other])[:MAX_PROPOSED]
    return proposed


def _states_a_rule(record: Record) -> bool:
    return record["kind"] not in (Kind.CLARIFICATION, Kind.TIP) and bool(record["text"] or record["rows"])


def _stems(text: str) -> list[str]:
    stems = (
        word.removesuffix("s")[:STEM] for word in _WORD.findall(text.casefold()) if word[:STEM] not in FILLER
    )
    return list(stems)


def _title(record: Record) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in _WORD.findall(record["title"].casefold())) - FILLER


def _counts(record: Record) -> Counter[str]:
    return Counter(_stems(full_text(record)) + TITLE_WEIGHT * _stems(record["title"]))


def _vector(counts: Counter[str], idf: Mapping[str, float]) -> dict[str, float]:
    weights = {stem: (1 + math.log(count)) * idf[stem] for stem, count in counts.items()}
    length = math.hypot(*weights.values())
    return {stem: weight / length for stem, weight in weights.items()}
