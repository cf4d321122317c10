"""Ids across editions, and the changes between them."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesref.library.editions.diff import changes, word_diff
from rulesref.library.editions.importing import import_file
from rulesref.library.models import Clarification, Edition, Entry, Game, Rule
from tests.library.rulebooks import FIRST, GAME, changed, ids, load, numbers, rule

CHANGES = f"/api/v1/games/{GAME}/changes/"


@pytest.mark.parametrize(
    "text",
    [
        "Each player takes six coins from the bank.",
        "From the bank, every player takes five coins and a map.",
        "Each player takes five coins from the bank. With two players, use the smaller purse, return spare "
        "coins to the box and deal one secret contract face down beside every harbour.",
    ],
)
def test_a_reworded_rule_keeps_its_id(harbour, text):
    before = ids()
    load(changed(FIRST, {"1.1": text}))
    assert (ids(), rule("1.1").text) == (before, text)


@pytest.mark.parametrize(
    "text", ["Shuffle the weather deck.", "Each player may draw a card from the deck.", "港を選びます。"]
)
def test_an_unrelated_rule_with_the_same_number_gets_a_new_id(harbour, reader, text):
    old = rule("1.1")
    load(changed(FIRST, {"1.1": text}))
    assert rule("1.1").id != old.id
    assert reader.get(old.api_path).status_code == 410


def test_a_removed_id_is_not_reused_even_when_the_words_suggest_it(db):
    load([("1", "A", ""), ("1.1", "Example", "Ann sails north."), ("2", "B", "")])
    old = rule("1.1").id
    load([("1", "A", ""), ("2", "B", "")])
    load([("1", "A", ""), ("2", "B", ""), ("2.1", "Example", "Bids are secret.")])
    assert rule("2.1").id != old


def test_a_rule_that_returns_gets_its_id_back(harbour):
    before = ids()
    load(changed(FIRST, {"1.2": None}))
    load(FIRST)
    assert ids() == before


def test_rules_can_swap_numbers(harbour):
    before = ids()
    load(changed(FIRST, {"1.1": FIRST[2][2], "1.2": FIRST[1][2]}))
    assert (ids()["1.1"], ids()["1.2"]) == (before["1.2"], before["1.1"])


def test_repeated_wording_follows_its_parent(db):
    def keywords(*names):
        pairs = [[(f"{n}", name, ""), (f"{n}.1", "", "It is a keyword.")] for n, name in enumerate(names, 1)]
        return [row for pair in pairs for row in pair]

    load(keywords("Armour", "Flight"))
    before = ids()
    load(keywords("Ambush", "Armour", "Flight"))
    assert (ids()["2.1"], ids()["3.1"]) == (before["1.1"], before["2.1"])


def test_a_renamed_chapter_is_known_by_its_rules(harbour):
    before = ids()
    load([("2", "Movement", "") if row[0] == "2" else row for row in FIRST])
    assert ids() == before


@pytest.mark.parametrize("seed", range(3))
def test_ids_follow_shuffled_and_reworded_rules(db, seed):
    chance = random.Random(seed)
    words = ["".join(chance.choices("abcdefghijklmnop", k=5)) for _ in range(400)]
    texts = [chance.sample(words, 12) for _ in range(150)]
    load([(str(n), "", " ".join(text)) for n, text in enumerate(texts[:120], 1)])
    before = ids()
    order = chance.sample(range(150), 120)
    load([(str(n), "", " ".join([*texts[old][:-2], "quite", "new"])) for n, old in enumerate(order, 1)])
    was = {id_: int(number) - 1 for number, id_ in before.items()}
    assert [was.get(ids()[str(n)]) for n in range(1, 121)] == [old if old < 120 else None for old in order]


def test_importing_the_same_file_changes_nothing(harbour):
    revision = Game.objects.get(slug=GAME).revision
    assert load(FIRST).edition is None
    assert Game.objects.get(slug=GAME).revision == revision


def test_a_dry_run_reports_and_stores_nothing(harbour):
    report = load(FIRST[:-1], dry_run=True)
    assert [change.number for change in report.changes.removed] == ["3.1"]
    assert ("3.1" in numbers(), Edition.objects.filter(game=GAME).count()) == (True, 1)


def test_a_sheet_of_questions_joins_the_rules_and_outlives_their_renumbering(harbour):
    sheet = b"question,answer,rules\nMay I sail less?,Yes.,2.1\nMay I fly?,No.,9.9\n"
    report = import_file(sheet, "faq.csv", game=GAME)
    assert (len(numbers()), "9.9" in report.skipped[0]) == (len(FIRST), True)
    load([(number.replace("2.1", "2.7"), title, text) for number, title, text in FIRST])
    assert list(Clarification.objects.get(title="May I sail less?").links.all()) == [rule("2.7")]


def test_changes_between_editions(harbour, reader):
    second = changed(FIRST, {"1.1": "Each player takes six coins from the bank.", "1.2": None, "3.1": None})
    load([*second, ("2.3", "", FIRST[-1][2]), ("4", "Winning", "Most gold wins.")])
    found = reader.get(CHANGES).json()
    assert found == reader.get(CHANGES, {"from": 1, "to": 2}).json()
    listed = {name: [(c["old_number"], c["number"]) for c in found[name]] for name in found["counts"]}
    assert listed == {
        "added": [(None, "4")],
        "removed": [(None, "1.2")],
        "reworded": [("1.1", "1.1")],
        "renumbered": [("3.1", "2.3")],
        "moved": [("3.1", "2.3")],
    }
    marked = [(span["op"], span["text"]) for span in found["reworded"][0]["text_diff"]][1:3]
    assert marked == [("removed", "five "), ("added", "six ")]
    assert [e["number"] for e in reader.get(f"/api/v1/games/{GAME}/editions/").json()["results"]] == [1, 2]


def test_changes_can_end_at_the_edited_game(harbour, writer):
    writer.patch(rule("1.1").api_path, {"text": "Six."})
    assert [c["number"] for c in writer.get(CHANGES, {"to": "current"}).json()["reworded"]] == ["1.1"]
    assert writer.get(CHANGES).json()["counts"]["added"] == len(FIRST)


@pytest.mark.parametrize("name", ["from", "to"])
def test_an_unknown_edition_is_named(harbour, reader, name):
    assert reader.get(CHANGES, {name: "7"}).json()["errors"][0]["pointer"] == f"/{name}"


@given(st.text("ab \n\u2003\x1c", max_size=20), st.text("ab \n", max_size=20))
def test_a_word_diff_spells_both_texts(old, new):
    spans = word_diff(old, new)
    assert "".join(span.text for span in spans if span.op != "removed") == new.strip()
    assert " ".join(span.text for span in spans if span.op != "added").split() == old.split()


def test_two_real_editions(db, shared):
    def edition(version):
        path = shared / "rulebooks" / f"riftbound-core-v{version}.txt"
        import_file(path.read_bytes(), path.name, game="rift")
        return {rule.number: rule for rule in Rule.objects.filter(game="rift")}

    old, new = edition("1.3"), edition("1.4")
    assert new["108.7.e"].id == old["108.7.d"].id
    assert (new["359.3.f.3.b"].id, new["371.2.b"].id) == (old["359.3.f.3.a.1"].id, old["371.2"].id)
    found = changes("rift")
    assert old["103.2"].id in {change.id for change in found.reworded if change.number == "103.2"}
    reworded = {change.id for change in found.reworded}
    assert 400 < sum(change.id not in reworded for change in found.renumbered) < 500
    assert 280 < len(found.reworded) + len(found.removed) < 400
    assert len(found.removed) < 60


def test_a_rulebook_and_sheets_beside_it_remove_only_their_own_entries(db):
    def held():
        return set(Entry.objects.filter(game=GAME).exclude(kind="rule").values_list("title", flat=True))

    book = "## 1. Sailing\nMove a ship.\n## FAQ\nQ: {}?\nA: No."
    import_file(book.format("May I fly").encode(), "first.md", game=GAME)
    import_file(b"question,answer\nIs rum allowed?,Yes.", "club.csv", game=GAME)
    import_file(b"Cargo,Points\nSilk,5\nSalt,2", "points.csv", game=GAME)
    assert held() == {"May I fly?", "Is rum allowed?", "Points"}
    import_file(book.format("Do storms sink boats").encode(), "second.md", game=GAME)
    assert held() == {"Do storms sink boats?", "Is rum allowed?", "Points"}
    import_file(b"question,answer\nWho hosts next week?,Ann.", "club-2.csv", game=GAME)
    assert held() == {"Do storms sink boats?", "Who hosts next week?", "Points"}


@pytest.mark.parametrize("text", [FIRST[1][2], "Ships never sink."])
def test_a_rule_that_gains_an_example_keeps_its_id_wherever_it_moves(db, text):
    load(changed(FIRST, {"1.1": text}))
    old = rule("1.1").id
    example = (
        "Example: Ann plays red, draws the purse card, counts her gold twice and passes the dice to Ben."
    )
    load([*changed(FIRST, {"1.1": None}), ("3.1.1", "", f"{text} {example}")])
    assert rule("3.1.1").id == old


@pytest.mark.parametrize(
    ("old", "new", "reworded"),
    [
        ("A thief ignores rule 1.2.", "A thief ignores rule 1.3.", 0),
        ("A thief ignores 1.2a (see rule 3).", "A thief ignores 1.3a (see rule 4).", 0),
        ("A thief ignores rule 1.2.", "A thief ignores rule 1.1.", 1),
        ("A thief takes 3 coins, see rule 3.", "A thief takes 4 coins, see rule 4.", 1),
    ],
)
def test_a_reference_that_follows_its_rule_is_no_rewording(db, old, new, reworded):
    load([*FIRST, ("9", "", old)])
    moved = {"1.2": "1.3", "3": "4", "3.1": "4.1"}
    report = load([*((moved.get(number, number), *rest) for number, *rest in FIRST), ("9", "", new)])
    assert (len(report.changes.reworded), rule("9").text) == (reworded, new)
