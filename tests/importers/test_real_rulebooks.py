import csv
from functools import cache

import pytest

from rulesref.library.editions.importing import import_file
from rulesref.packs.tables import spell_out
from tests.importers.files import named, of_kind, outline, read

MAGIC, FIDE, ROOT = "magic-comprehensive-rules.txt", "fide-laws-of-chess.md", "root-rules.yml"
OLD_RIFTBOUND, RIFTBOUND = "riftbound-core-v1.3.txt", "riftbound-core-v1.4.txt"
RIFTBOUND_CHECKS = [
    ("002", None, "Card text supersedes rules text"),
    ("054.1", "054", "Cards that forbid actions or effects"),
]
# An entry's number or title, its parent's, and a few of its words.
SPOT_CHECKS = {
    ROOT: [("6.2.2", "6.2", "clearing with the keep token"), ("4.3.1", "4.3", "Defender May Ambush")],
    MAGIC: [
        ("704.5a", "704.5", "a player has 0 or less life"),
        ("100.1", "100", "These Magic rules apply to any Magic game"),
    ],
    OLD_RIFTBOUND: RIFTBOUND_CHECKS,
    RIFTBOUND: RIFTBOUND_CHECKS,
    FIDE: [
        ("3.2", "3", "The bishop may move to any square"),
        ("11.1", "11", "Unless announced otherwise in advance"),
    ],
    "captain-sonar.md": [
        ("Weapons (red)", "Systems the captain can use", "up to 4 spaces away"),
        ("Surfacing", None, "Surfacing clears"),
    ],
    "mahjong.md": [
        ("Self-drawn", "Special moves", "Self-drawn"),
        ("Identical", None, "Three Identical Runs"),
    ],
    "monopoly.pdf": [
        ("JAIL", "CLASSIC MONOPOW RULES", "paying a fine of $50"),
        ("FREE PARKING", "CLASSIC MONOPOW RULES", "does not receive any money"),
    ],
}


@pytest.fixture(scope="module")
def rulebook(shared):
    return cache(lambda name: read((shared / "rulebooks" / name).read_bytes(), name))


@pytest.mark.parametrize("name", SPOT_CHECKS)
def test_spot_checks_stand_in_their_place(rulebook, name):
    entries = rulebook(name).pack.entries
    names = {entry.slug: entry.number or entry.title for entry in entries}
    for wanted, parent, words in SPOT_CHECKS[name]:
        entry = [entry for entry in entries if names[entry.slug] == wanted][-1]
        assert names.get(entry.parent) == parent
        assert words in f"{entry.title} {entry.text} {spell_out(entry.columns, entry.rows)}"


@pytest.mark.django_db
@pytest.mark.parametrize("name", SPOT_CHECKS)
def test_spot_checks_are_found_by_search(shared, client, settings, name):
    settings.SEARCH_MODEL = "off"
    import_file((shared / "rulebooks" / name).read_bytes(), name, game="club")
    for wanted, _, words in SPOT_CHECKS[name]:
        found = client.get("/api/v1/search/", {"q": words, "game": "club", "mode": "words", "limit": 3})
        assert wanted in [hit["number"] or hit["title"] for hit in found.json()["results"]]


@pytest.mark.parametrize(
    ("name", "count"), [(ROOT, 576), (MAGIC, 2797), (OLD_RIFTBOUND, 2088), (RIFTBOUND, 2381)]
)
def test_every_numbered_rule_is_found_and_no_other(rulebook, name, count):
    assert sum(bool(rule.number) for rule in of_kind(rulebook(name), "rule")) == count


def test_a_long_glossary_keeps_its_numbered_senses_and_ends_at_the_credits(rulebook):
    magic = rulebook(MAGIC)
    assert len(of_kind(magic, "term")) == 620
    assert "\n2. " in named(magic, "Ability").text
    assert (magic.pack.entries[-1].kind, magic.pack.entries[-1].title) == ("rule", "Credits")


def test_scoring_tables_keep_their_points(rulebook):
    tables = of_kind(rulebook("mahjong.md"), "scoring-table")
    assert len(tables) == 10
    assert {row["number"]: row["points"] for table in tables for row in table.rows}["5.1.3"] == 120


def test_a_noisy_pdf_gives_its_sections_with_their_pages(rulebook):
    monopoly = rulebook("monopoly.pdf")
    assert 20 <= len(monopoly.pack.entries) <= 25
    assert not any(entry.number for entry in monopoly.pack.entries)
    assert named(monopoly, "JAIL").page == 5


def listed_rules(shared, game):
    with (shared / "search" / game / "rules.csv").open(encoding="utf-8", newline="") as file:
        return [
            (row["number"], row["title"], row["text"], row["parent"] or None) for row in csv.DictReader(file)
        ]


@pytest.mark.parametrize("game", ["root", "riftbound"])
def test_a_real_csv_gives_one_unchanged_rule_a_row(shared, game):
    imported = read((shared / "search" / game / "rules.csv").read_bytes(), "rules.csv")
    assert outline(imported) == listed_rules(shared, game)


def test_wrapped_text_gives_the_same_rules_as_its_csv(shared, rulebook):
    def unwrapped(rules):
        return [
            (number, f"{title} {text}".split(), parent) for number, title, text, parent in rules if number
        ]

    assert unwrapped(outline(rulebook(RIFTBOUND))) == unwrapped(listed_rules(shared, "riftbound"))
