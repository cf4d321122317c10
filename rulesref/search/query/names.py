"""Finds where a question names a game or a variant."""

from collections.abc import Sequence

from rulesref.search.index.lexicon import Lexicon
from rulesref.search.language import english

_BEFORE_A_GAME = frozenset({"in", "playing"})
_BEFORE_A_VARIANT = _BEFORE_A_GAME | {"play", "with", "for", "under"}
_VARIANT_NOUNS = frozenset({"variant", "mode", "game", "version", "rule", "rules"})


def game_named(words: Sequence[str], lexicon: Lexicon) -> range | None:
    """A game called "Go" or "War" is named only by "in Go" or "playing War"."""
    for place, _ in lexicon.names.find_all(words):
        introduced = place.start > 0 and words[place.start - 1] in _BEFORE_A_GAME
        if introduced or len(place) > 1 or words[place.start] not in english.common():
            return range(place.start - introduced, place.stop)
    return None


def variant_named(words: Sequence[str], lexicon: Lexicon) -> tuple[range, str] | None:
    """The place and the slug. An everyday alias, such as "one player", needs "with", "mode" or the like."""
    for place, (slug, *_) in lexicon.variants.find_all(words):
        name = words[place.start : place.stop]
        is_slug = "-".join(name) == slug and (len(name) > 1 or slug in lexicon.bare_slugs)
        is_distinctive = is_slug or not all(word in english.common() for word in name)
        openers = _BEFORE_A_VARIANT if len(name) > 1 else _BEFORE_A_GAME
        is_introduced = place.start > 0 and words[place.start - 1] in openers
        is_labelled = not _VARIANT_NOUNS.isdisjoint(words[place.stop - 1 : place.stop + 1])
        if is_distinctive or is_introduced or is_labelled or len(name) == len(words):
            return place, slug
    return None
