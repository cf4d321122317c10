"""A small invented rulebook, and ways to import and inspect it."""

import csv
import io

from rulesref.library.editions.importing import import_file
from rulesref.library.models import Entry, Rule

GAME = "harbour"
FIRST = [
    ("1", "Setup", ""),
    ("1.1", "", "Each player takes five coins from the bank."),
    ("1.2", "", "The youngest player sails first."),
    ("2", "Sailing", ""),
    ("2.1", "", "A ship moves up to three spaces along the coast."),
    ("2.2", "", "Storms push every ship back to the nearest port. See rule 2.1."),
    ("3", "Trading", ""),
    ("3.1", "", "Sell one crate for two coins at any market."),
]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows([("number", "title", "text"), *rows])
    return text.getvalue().encode()


def load(rows, game=GAME, **options):
    return import_file(as_csv(rows), "rules.csv", game=game, **options)


def add(text, filename="sheet.csv", game=GAME, **options):
    return import_file(text.encode(), filename, game=game, **options)


def changed(rows, changes):
    """The rows with new texts by number; None drops a rule."""
    rows = [(number, title, changes.get(number, text)) for number, title, text in rows]
    return [row for row in rows if row[2] is not None]


def rule(number, game=GAME):
    return Rule.objects.get(game=game, number=number, variant=None)


def numbers(game=GAME):
    return list(Rule.objects.filter(game=game).values_list("number", flat=True))


def ids(game=GAME):
    return dict(Entry.objects.filter(game=game).values_list("number", "id"))
