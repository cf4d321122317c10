"""The words of one game: its text, its glossary, and the names that it and its variants go by."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rulesref.languages import ENGLISH
from rulesref.library.queries.corpus import GameNames
from rulesref.search.index.corpus import IndexedEntry
from rulesref.search.language.analysis import WORD, fold, term_of, terms_of, words_of
from rulesref.search.language.phrasebook import Dictionary, Phrasebook


class WordCounts:
    """The folded words of a game's entries in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.counts: dict[str, int] = {}
        self.spellings: list[str] = []
        """Those made of letters, sorted."""
        self.accented: dict[str, str] = {}
        """Outside English, how a folded word is written."""
        self.terms: Counter[str] = Counter()
        """Outside English, their terms."""

    def has(self, word: str) -> bool:
        """Whether a word that is not English occurs in any inflection."""
        return self.terms[term_of(word, self.language)] > 0

    def change(self, texts: Iterable[str], sign: int) -> None:
        """Count these texts in, or with -1 out."""
        new = []
        for written, count in Counter(WORD.findall("\n".join(texts))).items():
            word = fold(written)
            if word not in self.counts and not any(map(str.isdigit, word)):
                new.append(word)
            self.counts[word] = self.counts.get(word, 0) + sign * count
            if self.language != ENGLISH:
                self.terms[term_of(word, self.language)] += sign * count
                if word != written.lower():
                    self.accented[word] = written.lower()
            if not self.counts[word]:
                del self.counts[word]
                place = bisect_left(self.spellings, word)
                if self.spellings[place : place + 1] == [word]:
                    del self.spellings[place]
        if not self.spellings:
            self.spellings = sorted(new)
            return
        for word in new:
            insort(self.spellings, word)


class Lexicon:
    def __init__(self) -> None:
        self.english = WordCounts(ENGLISH)
        """With the names and the slang, whatever the game's language."""
        self.words = self.english.counts
        self.foreign: dict[str, WordCounts] = {}
        self.entry_counts: Counter[str] = Counter()
        """By language."""
        self.names: Phrasebook[str] = Phrasebook()
        self.variants: Phrasebook[str] = Phrasebook()
        self.slang: dict[str, Phrasebook[str]] = {}
        """For each language of the game, its glossary terms by their aliases."""
        self.dictionaries: dict[str, Dictionary] = {}
        """English glossary terms by their aliases in other languages."""
        self._glossary: dict[str, IndexedEntry] = {}
        self._names: list[str] = []

    def update(self, dead: Sequence[IndexedEntry], added: Sequence[IndexedEntry]) -> None:
        for entries, sign in ((added, 1), (dead, -1)):
            texts: defaultdict[str, list[str]] = defaultdict(list)
            for entry in entries:
                self.entry_counts[entry.language] += sign
                texts[entry.language] += (
                    entry.found["title"],
                    entry.found["text"],
                    entry.facts,
                    *entry.asked,
                )
                texts[ENGLISH] += [alias for language, alias in _aliases(entry) if language == ENGLISH]
            for language, own in texts.items():
                if language != ENGLISH and language not in self.foreign:
                    self.foreign[language] = WordCounts(language)
                self.foreign.get(language, self.english).change(own, sign)
        self.entry_counts = +self.entry_counts
        self.foreign = {code: words for code, words in self.foreign.items() if code in self.entry_counts}
        if any(entry.aliases for entry in (*dead, *added)):
            for entry in dead:
                self._glossary.pop(entry.id, None)
            self._glossary |= {entry.id: entry for entry in added if entry.aliases}
            self._read_glossary()

    def rename(self, game: GameNames) -> None:
        self.names = Phrasebook((words_of(name), game.slug) for name in game.names)
        variants = [(name, slug) for slug, names in game.variants.items() for name in names]
        called_so = [slug for slug, names in game.variants.items() if "variant" in words_of(names[0])]
        if len(only := called_so or list(game.variants)) == 1:
            variants += [(name, only[0]) for name in ("variant", "variante")]
        self.variants = Phrasebook((words_of(name), slug) for name, slug in variants)
        old, self._names = self._names, [*game.names, *(name for name, _ in variants)]
        self.english.change(self._names, 1)
        self.english.change(old, -1)

    def _read_glossary(self) -> None:
        slang, foreign = defaultdict(list), defaultdict(list)
        for entry in sorted(self._glossary.values(), key=lambda entry: entry.position):
            for language, alias in _aliases(entry):
                if entry.language == ENGLISH != language:
                    foreign[language].append((alias, entry.found["title"]))
                else:
                    slang[entry.language].append((terms_of(alias, entry.language), entry.found["title"]))
        self.slang = {language: Phrasebook(pairs) for language, pairs in slang.items()}
        self.dictionaries = {language: Dictionary(language, pairs) for language, pairs in foreign.items()}


def _aliases(entry: IndexedEntry) -> list[tuple[str, str]]:
    return [(code[:2].lower(), alias) for code, aliases in (entry.aliases or {}).items() for alias in aliases]
