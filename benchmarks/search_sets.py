"""The labelled questions that search is measured on, and the books that they are put to."""

import csv
import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.harness import SHARED
from benchmarks.search_peers import read_questions, rules_file

BOOKS = SHARED / "books"
ENGLISH_BOOKS = ("catan", "catan-cities-knights", "dixit")
FRENCH_BOOK = "carcassonne-fr"
NUMBERED = ("root", "riftbound", "root-de")
EXPANDED, EXPANSION = "catan-expanded", "cities-knights"


@dataclass(frozen=True)
class Labelled:
    q: str
    game: str
    variant: str | None
    is_right: Callable[[dict], bool] | None
    """Tests a result. None where the rules have no answer."""


def imports():
    """The file and the options of each import that the questions need."""
    for name in NUMBERED:
        yield rules_file(name), {"game": name}
    for name in (*ENGLISH_BOOKS, FRENCH_BOOK):
        yield BOOKS / f"{name}.pdf", {"game": name}
    yield BOOKS / "catan.pdf", {"game": EXPANDED}
    yield BOOKS / "catan-cities-knights.pdf", {"game": EXPANDED, "variant": EXPANSION}


def is_held_out(question):
    """Half of the player questions were set aside, unread, by this rule before any tuning."""
    return hashlib.sha256(question.encode()).digest()[0] % 2 == 1


def player_questions(*, held_out):
    return [
        Labelled(row["q"], row["game"], row["variant"], _among("id", row["answers"]))
        for row in read_questions("player-questions.jsonl")
        if is_held_out(row["q"]) == held_out
    ]


def development_questions():
    with Path(__file__).with_name("search_questions.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    ids = [[f"{row['game']}:{slug}" for slug in row["answers"].split()] for row in rows]
    return [
        Labelled(r["q"], r["game"], r["variant"], _among("id", own)) for r, own in zip(rows, ids, strict=True)
    ]


def table_questions():
    def matches(pattern, result):
        return bool(re.search(pattern, f"{result['title']}\n{result['text']}", re.IGNORECASE | re.DOTALL))

    return [
        Labelled(
            row["q"], row["game"], row["variant"], row["must_match"] and partial(matches, row["must_match"])
        )
        for row in read_questions("table-questions.jsonl")
    ]


def numbered_questions(book):
    rows = read_questions(f"{book}/questions.jsonl")
    return [Labelled(row["q"], book, None, _among("number", row["relevant"])) for row in rows]


def book_questions(book, *, part="questions", game=None, variant=None):
    """A result is right when its excerpt holds one of the labelled phrases."""
    rows = json.loads((BOOKS / f"{book}.labels.json").read_text(encoding="utf-8"))[part]
    return [Labelled(row["q"], game or book, variant, _quoting(row["phrases"])) for row in rows]


def override_questions():
    return book_questions("catan-cities-knights", part="overrides", game=EXPANDED, variant=EXPANSION)


def _among(field, values):
    return (lambda result: result[field] in values) if values else None


def _quoting(phrases):
    def is_right(result):
        excerpt = _letters(result["text"][slice(*result["excerpt"])])
        return any(_letters(phrase) in excerpt for phrase in phrases)

    return is_right if phrases else None


def _letters(text):
    return "".join(filter(str.isalnum, text.lower()))
