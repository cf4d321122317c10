"""What the look of a line says about it."""

import re
from typing import Literal

from rulesref.importers.prose.blocks import Level

Mode = Literal["rules", "questions", "glossary", "tips", "tables"]

_STEP = (
    r"(?:\.\d{1,4}|\.?[a-z]{1,2}(?![a-z])|\.(?:[IVX]{1,5}|[ivx]{1,5}|[A-Z])(?!\w)|\((?:[a-z]{1,4}|\d\d?)\))"
)
_NUMERAL = r"[IVX]{1,5}(?=\.\d|\.[A-Z](?:\.\d|\s|$))"
_DOTTED = rf"(?:\d{{1,5}}|[A-Z]{{1,3}}-?\d{{1,3}}|[A-Z](?=\.\d)|{_NUMERAL})(?=[.(]){_STEP}{{1,12}}"
_DASHED = r"\d{1,3}(?:-\d{1,3}){2,8}|\d{1,3}-\d{1,3}(?=\.)"
_CODED = r"\d{1,4}[a-z](?=[.)])|\d{3}[a-z]|[A-Z]{1,2}\d{1,3}(?=[.:)])"
_AFTER = r"(?:\.?[:)\]]|\.)?(?:\s+[-–—](?=\s))?(?:\s+|$)"
NUMBER = re.compile(rf"(?:§\s?|\[)?(?!\d\d?\.\d\d?\.\d{{4}})(?P<number>{_DOTTED}|{_DASHED}|{_CODED}){_AFTER}")
_LABELS = "part|book|chapter|appendix|annex|section|article|art\\.|law|rule|regel|kapitel|artikel|règle|regla"
LABELLED = re.compile(
    rf"(?:(?P<label>(?i:{_LABELS}))\s|§\s?)(?P<number>{_DOTTED}|\d{{1,4}}[a-z]?|[IVXL]{{1,6}}|[A-Z]){_AFTER}"
)
ITEM = re.compile(r"\(?(?P<marker>\d{1,5}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\.\)|[.)])(?:\s+|$)")
BULLET = re.compile(r"[-*+–]\s+|[•●○◦▪■‣·\uf0b7\uf0a7]\s*")
BARE_NUMBER = re.compile(r"(\d{1,3})(?::| [-–—])?\s+(?=[^\W\d_])")
QUESTION = re.compile(r"(?:Q|F(?=: .*\?)|(?i:question|frage))\s?\d{0,3}\s?(?:[:.)]|[-–—]\s)\s*")
ANSWER = re.compile(r"(?:A|(?i:answer|antwort))\s?\d{0,3}\s?(?:[:.)]|[-–—]\s)\s*")
DEFINITION = re.compile(r"(?P<term>[^:.!?]{1,60}?)(?::\s+|\s+[-–—=]{1,3}\s+|—|\s+means\s+)(?=\S)")
ASIDE = re.compile(
    r"[!(]?(?:for |an? )?(?:examples?|notes?|n\.b|important|exceptions?|remember|reminder|warning|caution|"
    r"wichtig|beispiel|hinweis|achtung|exemple|remarque|ejemplo|nota|importante|важно|пример|примечание|"
    r"remarks?|tips?|hints?|optional|see|also called|yes|no|q|a|question|answer)(?: \d+)?\W*$",
    re.IGNORECASE,
)
CAPITALS_LEAD = re.compile(r"(?P<lead>[\"“]?[A-ZÀ-Þ][A-ZÀ-Þ0-9 &'’\"“”/,-]{1,60})(?P<end>:|\.{1,3})\s+(?=\S)")

_SPACES = re.compile(r"[ \t\n\v\f]{2,}|[\t\n\v\f]")
_SENTENCE_END = re.compile(r"[.!?:…。！？।॥؟۔][\"”’')\]]{0,3}$")
_CITING = re.compile(r"(?:\b(?:see|rules?|sections?|articles?|laws?|chapters?)|§)$", re.IGNORECASE)
_DANGLING = re.compile(
    r"(?:\b(?:an?|the|and|or|of|in|to|by|per|than|under|with|from|is|are|at|also)|[,(]|\d[–-])$"
)
_MODES: dict[Mode, re.Pattern[str]] = {
    "questions": re.compile(
        r"(?:.{0,40}\W)?(?:faqs?|f\.a\.q|q ?& ?as?|(?:frequently asked|common|rules?) questions|"
        r"questions? (?:and|&) answers?|clarifications|rulings|häufige fragen|fragen und antworten)"
        r"(?:\W+(?:and |& )?(?:errata|faq)s?)?|questions"
    ),
    "glossary": re.compile(
        r"(?:.{0,40}\W)?(?:glossary|glossar|glossaire|glosario)(?: of .{1,30})?|"
        r"(?:(?:key|game|important|common) )?(?:terms|terminology|definitions)(?: (?:and|&) definitions)?"
    ),
    # Plain "Hints" is missing on purpose: giving them is a rule of many games.
    "tips": re.compile(r"(?:\w+ (?:and |& )?)?tips(?: (?:and|&|for) .{1,30})?|(?:strategy|helpful) hints"),
    "tables": re.compile(r"scoring tables"),
}


def mode_of(title: str) -> Mode:
    """The kind of entries that a section of this name holds."""
    name = title[:100].casefold().strip(" .:)")
    return next((mode for mode, pattern in _MODES.items() if pattern.fullmatch(name)), "rules")


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-5:]) is not None


def ends_citing(text: str) -> bool:
    """Whether a number that comes next is a reference."""
    return _CITING.search(text[-12:]) is not None and not _names_itself(text)


def _names_itself(text: str) -> bool:
    """As "The Golden Rule" does; "See" and "See Rule" lead up to a number."""
    return title_case(text[-80:]) and not re.search(r"(?:\b[Ss]ee(?: \w+)?|§|[.(] ?\w+)$", text[-16:])


def dangles(text: str) -> bool:
    """Whether a line stops on a word that cannot end a sentence."""
    return _DANGLING.search(text[-12:]) is not None or ends_citing(text)


def title_like(text: str) -> bool:
    if not 0 < len(text) <= 80 or text[0].islower() or text[-1] in ",;" or ends_sentence(text):
        return False
    return text.count(" ") < 10 and sum(map(str.isalpha, text)) > 0 and ". " not in text[4:]


def title_case(text: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d_][\w'’]*", text) if len(word) > 3]
    return 3 * sum(not word[0].islower() for word in words) > 2 * len(words) or not words


def in_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) >= 3


def level_of(title: str, label: str = "") -> int:
    if label.lower() in ("part", "book"):
        return Level.PART
    if label.lower() in ("chapter", "kapitel"):
        return Level.CHAPTER
    return Level.CAPITALS if in_capitals(title) else Level.PLAIN


def tidy(text: str) -> str:
    """One space between words; no-break spaces stay as written."""
    return _SPACES.sub(" ", text.replace("\u200b", "").replace("\ufeff", "")).strip()
