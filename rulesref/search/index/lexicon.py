"""The words of one game: its text, its glossary, and the names that it and its variants go by."""

import re
from collections import Counter, defaultdict
from functools import cached_property

from rulesref.search.index.corpus import Corpus
from rulesref.search.language.analysis import WORD, fold, terms_of, words_of
from rulesref.search.language.phrasebook import Dictionary, Phrasebook


class Lexicon:
    def __init__(self, corpus: Corpus) -> None:
        self._aliases: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        for document in corpus.documents:
            for language, aliases in document.aliases.items():
                self._aliases[language[:2].lower()] += [(alias, document.found["title"]) for alias in aliases]
        slang = self._aliases.pop("en", [])
        self.slang = Phrasebook((terms_of(alias), term) for alias, term in slang)
        """Glossary terms by their English aliases."""

        game = corpus.game
        names = [game.name, game.slug, *game.aliases]
        self.names = Phrasebook((words_of(name), game.slug) for name in names)
        variants = [(name, v.slug) for v in corpus.variants for name in (v.name, v.slug, *v.aliases)]
        called_so = [v for v in corpus.variants if "variant" in words_of(v.name)] or corpus.variants
        if len(called_so) == 1:
            variants += [(name, called_so[0].slug) for name in ("variant", "variante")]
        self.variants = Phrasebook((words_of(name), slug) for name, slug in variants)
        taken = {alias.lower() for alias, _ in slang}
        single_words = {v.slug for v in corpus.variants if "-" not in v.slug} - taken
        self.bare_slugs = {slug for slug in single_words if _owns(corpus, slug)}
        """Variants whose slug, though it may be an everyday word, here means nothing else."""

        text = "\n".join([*corpus.passages, *names, *(alias for alias, _ in slang + variants)])
        self.words: Counter[str] = Counter()
        for word, count in Counter(WORD.findall(text)).items():
            self.words[fold(word)] += count

    @cached_property
    def spellings(self) -> list[str]:
        return sorted(filter(str.isalpha, self.words))

    @cached_property
    def dictionaries(self) -> dict[str, Dictionary]:
        return {language: Dictionary(language, pairs) for language, pairs in self._aliases.items()}


def _owns(corpus: Corpus, slug: str) -> bool:
    """Whether a variant's own entries say its slug more often than the others do."""
    said = re.compile(rf"\b{re.escape(slug)}\b", re.IGNORECASE)
    entries = (document.found for document in corpus.documents)
    owners = [one["variant"] for one in entries if said.search(f"{one['title']} {one['text']}")]
    return owners.count(slug) > len(owners) / 2
