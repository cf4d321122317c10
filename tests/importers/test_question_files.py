"""Files of questions, cards and rulings."""

import pytest

from rulesref.importers import read_rulebook
from rulesref.importers.dates import document_date, read_date

PAIRS = [
    ("Does a dog pay a fare?", "No, dogs ride free."),
    ("May I sail empty?", "Yes"),
    ("How long does a storm last?", "Until the next round begins. It never lasts longer."),
]
LAYOUTS = {
    "lines.txt": ("Base Game\n\n", "{q}\n{a}\n\n"),
    "no-gaps.txt": ("", "{q}\n{a}\n"),
    "paragraphs.txt": ("Ferry answers\n\nThanks to all who wrote in.\n\n", "{q}\n\n{a}\n\n"),
    "one-line.txt": ("", "{q} {a}\n\n"),
    "numbered.txt": ("", "{n}. {q}\n{a}\n\n"),
    "spanish.txt": ("", "P: {q}\nR: {a}\n\n"),
    "headings.md": ("# Ferry\n\n## Base game\n\n", "### {q}\n\n{a}\n\n"),
    "bold.md": ("# Ferry\n\n", "**{q}**\n\n{a}\n\n"),
    "bullets.md": ("# Ferry\n\n", "- {q} {a}\n"),
    "table.md": ("| Question | Answer |\n|---|---|\n", "| {q} | {a} |\n"),
    "titles.csv": ("title,text\n", '{q},"{a}"\n'),
    "keys.yml": ("", '- q: {q}\n  a: "{a}"\n'),
}


def entries(text, name):
    return read_rulebook(text.encode(), name, game="ferry").pack.entries


@pytest.mark.parametrize("name", LAYOUTS)
def test_questions_are_found_in_any_layout(name):
    head, form = LAYOUTS[name]
    text = head + "".join(form.format(n=n, q=q, a=a) for n, (q, a) in enumerate(PAIRS, 1))
    found = [(e.title, e.text.rstrip(".")) for e in entries(text, name) if e.kind == "clarification"]
    assert found == [(question, answer.rstrip(".")) for question, answer in PAIRS]


def test_a_rulebook_that_asks_a_question_stays_a_rulebook():
    text = (
        "# Ferry\n\n## Who starts?\n\nThe youngest.\n\n## Sailing\n\nA ferry moves up to three spaces a turn."
    )
    assert {entry.kind for entry in entries(text, "rules.md")} == {"rule"}


@pytest.mark.parametrize("header", ["term,definition", "Card,Text", "Name,Effect"])
def test_a_card_keeps_its_other_columns(header):
    (card,) = entries(f"{header},Cost,Kind,Category,Traits\nOar,Row twice.,0,Tool,Gear,", "cards.csv")
    assert (card.kind, card.title, card.text) == ("term", "Oar", "Row twice.")
    assert card.attributes == {"Cost": "0", "Kind": "Tool", "Category": "Gear"}


def test_a_ruling_keeps_its_date_its_judge_and_what_it_names():
    sheet = 'question,answer,see,date,judge\nTwice?,No.,".45 Oar; rule 1.2, 3",5 March 2024,Head judge'
    imported = read_rulebook(sheet.encode(), "rulings.csv", game="ferry")
    (ruling,) = imported.pack.entries
    assert (ruling.date, ruling.given_by, ruling.unlinked) == ("2024-03-05", "Head judge", [".45 Oar"])
    assert imported.cited == {ruling.slug: ["1.2", "3"]}


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2024-03-05 00:00:00", "2024-03-05"),
        ("March 5th, 2024", "2024-03-05"),
        ("5.3.2024", "2024-03-05"),
        ("25/03/2024", "2024-03-25"),
        ("03/05/2024", "2024"),
        ("Mar. 2024", "2024-03"),
        ("2024-02-30", ""),
        ("soon", ""),
    ],
)
def test_a_date_is_read_as_far_as_it_is_certain(text, date):
    assert read_date(text) == date


def test_a_document_is_dated_only_by_what_it_says_of_itself():
    assert (
        document_date(entries("# Ferry\n\nLast updated: May 7, 2024.\n\n## 1 Go\n\nRow.", "a.md"))
        == "2024-05-07"
    )
    assert document_date(entries("# Ferry\n\nIt is the year 1920.\n\n## 1 Go\n\nRow.", "a.md")) == ""
