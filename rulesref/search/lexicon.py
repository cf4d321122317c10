"""The words of one game: its text, its glossary, and the names that it and its variants go by."""

from collections import Counter, defaultdict
from functools import cached_property

from rulesref.search.analysis import WORD, fold, terms_of, words_of
from rulesref.search.corpus import Corpus
from rulesref.search.phrasebook import Dictionary, Phrasebook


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
        shipped = [variant for variant in corpus.variants if not variant.based_on_id]
        if len(shipped) == 1:
            variants += [(name, shipped[0].slug) for name in ("variant", "variante")]
        self.variants = Phrasebook((words_of(name), slug) for name, slug in variants)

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
