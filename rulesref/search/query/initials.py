"""Finds the term that some initials stand for, such as line of sight for LOS."""

import re
from collections import Counter
from collections.abc import Iterator

from rulesref.search.index.game_index import GameIndex
from rulesref.search.language import english
from rulesref.search.language.analysis import FILLER, term_of, words_of
from rulesref.search.language.phrasebook import function_words, grammar_terms

MOST_LOOKED_UP = 2
CAPITALS_COUNT = 3
"""What a run of capitalised words counts for against one plain mention."""

LONGEST = 6

_TWO_CAPITALS = re.compile(r"[A-Z][a-z]?[A-Z]")
_SHORT_WORD = re.compile(r"\b([A-Za-z]{2,5}?)(?:(?<=[A-Z])s)?\b")


def initials_in(query: str, words: list[str], index: GameIndex) -> dict[str, list[str]]:
    """The words of the term for each folded word that the game does not use but that abbreviates one."""
    lexicon = index.lexicon
    unknown = {word for word in words if len(word) <= LONGEST and word not in lexicon.words}
    if not unknown or (unknown <= english.common() and not _TWO_CAPITALS.search(query)):
        return {}
    candidates = {}
    for match in _SHORT_WORD.finditer(query):
        word = match[1].lower()
        if word in lexicon.words or any(word in counts.counts for counts in lexicon.foreign.values()):
            continue
        in_capitals = match[1][-1].isupper() and not (query.isupper() and len(words) > 1)
        if in_capitals or not (word in english.common() or word in function_words(index.languages[0])):
            # Looking through the whole text is slow, and finds chance matches.
            candidates[match[0].lower()] = (
                word,
                in_capitals or (len(word) < 4 and word not in english.JARGON),
            )
    chosen = list(candidates.items())[:MOST_LOOKED_UP]
    return {typed: term for typed, (word, in_text) in chosen if (term := _spelt_out(word, in_text, index))}


def _spelt_out(initials: str, in_text: bool, index: GameIndex) -> list[str]:
    if (headings := index.memo.get("initials")) is None:
        headings = index.memo["initials"] = {
            short: title
            for title in index.lookups.titles
            if 0 < title.count(" ") < 5
            for short in _initials(title)
        }
    if initials in headings or not in_text:
        return str(headings.get(initials, "")).split()
    looked_up = index.memo.setdefault("initials in the text", {})
    if initials not in looked_up:
        looked_up[initials] = _commonest_in_text(initials, index)
    return str(looked_up[initials]).split()


def _initials(phrase: str) -> Iterator[str]:
    words = phrase.split()
    if all(map(str.isalpha, words)):
        yield "".join(word[0] for word in words)
        yield "".join(word[0] for word in words if term_of(word) not in FILLER)


def _commonest_in_text(initials: str, index: GameIndex) -> str:
    grammar, language = grammar_terms(index.languages[0]), index.languages[0]
    first = rf"[{initials[0]}{initials[0].upper()}](?<!\w.)\w+"
    pattern = re.compile(first + "".join(rf"(?: of| the)?[ -][{c}{c.upper()}]\w+" for c in initials[1:]))
    counts: Counter[str] = Counter()
    for phrase in pattern.findall("\n".join(entry.found["text"] for entry in index.by_id.values())):
        words = words_of(phrase)
        if grammar.isdisjoint((term_of(words[0], language), term_of(words[-1], language))):
            counts[" ".join(words)] += CAPITALS_COUNT if phrase.split()[-1].istitle() else 1
    return max(sorted(counts), key=counts.__getitem__, default="")
