"""Finds where a question names a game, a variant or an entry."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rulesref.languages import ENGLISH
from rulesref.search.index.game_index import GameIndex
from rulesref.search.index.lexicon import Lexicon
from rulesref.search.index.lookups import wording_key
from rulesref.search.language import english
from rulesref.search.language.analysis import WORD, term_of

_BEFORE_A_GAME = frozenset({"in", "playing"})
_BEFORE_A_VARIANT = _BEFORE_A_GAME | {"play", "with", "for", "under"}
_VARIANT_NOUNS = frozenset({"variant", "mode", "game", "version", "rule", "rules"})


class Named(NamedTuple):
    rows: tuple[int, ...]
    by: Literal["id", "number", "title", "phrasing"]


def entries_named(query: str, words: list[str], key: str, index: GameIndex) -> Named | None:
    """What the query names, with or without the game's name before or after. `key` is its `wording_key`."""
    if named := _entries_named(query, key, index):
        return named
    name = game_named(words, index.lexicon)
    if name is None or len(name) == len(words):
        return None
    typed = list(WORD.finditer(query))
    rest = f"{query[: typed[name[0]].start()]} {query[typed[name[-1]].end() :]}".strip(" ,:")
    return _entries_named(rest, wording_key(rest), index)


def _entries_named(query: str, key: str, index: GameIndex) -> Named | None:
    typed, lookups = query.strip().lower(), index.lookups
    if entry := index.by_id.get(typed):
        return Named((entry.row,), "id")
    if rows := lookups.numbered(typed):
        return Named(rows, "number")
    titled, asked = lookups.titles.get(key, ()), lookups.phrasings.get(key, ())
    if titled and not _redirected(titled, asked, index):
        return Named(titled, "title")
    if asked:
        return Named(asked, "phrasing")
    if "-" in typed and (entry := index.by_id.get(f"{index.slug}:{typed}")):
        return Named((entry.row,), "id")
    return Named(rows, "number") if (rows := lookups.cited(typed)) else None


def _redirected(titled: Sequence[int], asked: Sequence[int], index: GameIndex) -> bool:
    """Whether an editor gave a title's words to another entry, as when a later ruling answers them anew."""
    if not asked or any(row in asked for row in titled):
        return False
    variants = {index.rows[row].found["variant"] for row in asked}
    return all(index.rows[row].found["variant"] in variants for row in titled)


def game_named(words: Sequence[str], lexicon: Lexicon) -> range | None:
    """A game called "Go" or "War" is named only by "in Go" or "playing War"."""
    for place, _ in lexicon.names.find_all(words):
        introduced = place.start > 0 and words[place.start - 1] in _BEFORE_A_GAME
        if introduced or len(place) > 1 or words[place.start] not in english.common():
            return range(place.start - introduced, place.stop)
    return None


def variant_named(words: Sequence[str], index: GameIndex) -> tuple[range, str] | None:
    """The place and the slug. An everyday alias, such as "one player", needs "with", "mode" or the like."""
    for place, (slug, *_) in index.lexicon.variants.find_all(words):
        name = words[place.start : place.stop]
        is_slug = "-".join(name) == slug and (len(name) > 1 or _owns_its_slug(index, slug))
        is_distinctive = is_slug or not all(word in english.common() for word in name)
        openers = _BEFORE_A_VARIANT if len(name) > 1 else _BEFORE_A_GAME
        is_introduced = place.start > 0 and words[place.start - 1] in openers
        is_labelled = not _VARIANT_NOUNS.isdisjoint(words[place.stop - 1 : place.stop + 1])
        if is_distinctive or is_introduced or is_labelled or len(name) == len(words):
            return place, slug
    return None


def _owns_its_slug(index: GameIndex, slug: str) -> bool:
    """Whether a slug that may be an everyday word is mostly said by its variant's entries."""
    term, slang = term_of(slug), index.lexicon.slang.get(ENGLISH)
    if slang and slang.match([term], 0)[0]:
        return False
    rows = index.words.rows_with(term)
    rows = rows[index.weights[rows] > 0]
    return bool(index.having("variant", slug)[rows].sum() > len(rows) / 2)
