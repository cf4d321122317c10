"""A game is several documents, and importing one leaves the others alone."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesref.library.editions.diff import changes
from rulesref.library.editions.importing import export_game, import_file
from rulesref.library.edits import commit, editing
from rulesref.library.edits.rows import current_snapshot
from rulesref.library.models import Clarification, Document, Entry, Game, Rule, Term, Variant
from rulesref.problems import InvalidInput
from tests.library.rulebooks import FIRST, GAME, add, as_csv, changed, load, numbers, rule

pytestmark = pytest.mark.usefixtures("harbour")

API = f"/api/v1/games/{GAME}"
FAQ = "question,answer,see\nHow many coins do I get?,Five.,1.1\n"
CLUB = "question,answer\nWho hosts next week?,The last winner.\n"
CARDS = "term,definition,cost\nOld Anchor,Stay in port.,2\nSpyglass (2),Look ahead.,1\n"
RULINGS = "question,answer,see\nTwice?,No.,Old Anchor\nHow far?,One space.,Spyglass\nWhy?,So.,Kraken\n"
PIRATES = [
    ("1.1", "", "Each player takes eight coins from the bank."),
    ("9", "Raids", "Pirates steal cargo."),
]


def documents():
    return {
        d.name: Entry.objects.filter(game=GAME, source=d.name).count()
        for d in Document.objects.filter(game=GAME)
    }


def linked(title):
    return [entry.title or entry.number for entry in Entry.objects.get(game=GAME, title=title).links.all()]


def test_two_sheets_stand_side_by_side_each_with_its_own_editions(reader):
    add(FAQ, document="FAQ")
    add(CLUB, document="Club")
    add(FAQ.replace("Five", "Five each"), document="faq")
    assert documents() == {"rules.csv": 8, "FAQ": 1, "Club": 1}
    listed = reader.get(f"{API}/documents/").json()["results"]
    assert [(d["name"], d["entry_count"], d["editions"]) for d in listed][1:] == [
        ("FAQ", 1, [2, 4]),
        ("Club", 1, [3]),
    ]
    assert [e["number"] for e in reader.get(f"{API}/editions/?document=FAQ").json()["results"]] == [2, 4]
    counts = reader.get(f"{API}/changes/?document=faq").json()["counts"]
    assert (counts["reworded"], counts["added"]) == (1, 0)


def test_an_unnamed_import_leaves_named_documents_alone_even_when_it_overwrites():
    add(FAQ, document="FAQ")
    load(PIRATES, document="Tournament")
    ruling = Clarification.objects.get(game=GAME)
    editing.update_entry(GAME, ruling.slug, {"text": "Ours."}, author="")
    add(CLUB, overwrite=True)
    load(FIRST[:-1], overwrite=True)
    assert documents() == {"rules.csv": 7, "FAQ": 1, "Tournament": 2, "sheet.csv": 1}
    assert Entry.objects.get(id=ruling.id).text == "Ours."
    assert numbers().count("1.1") == 2


def test_a_named_rulebook_is_still_the_rulebook_and_keeps_its_name():
    load(FIRST, game="port", document="Rulebook")
    load(PIRATES, game="port", variant="pirates")
    report = load(FIRST[:-1], game="port")
    assert (report.document, report.changes.summary()) == ("Rulebook", "1 removed")


def test_a_pack_leaves_a_named_document_that_it_lacks():
    export = export_game(GAME, "yaml")
    add(FAQ, document="FAQ")
    add(export, "export.yaml")
    assert documents() == {"rules.csv": 8, "FAQ": 1}


def test_a_sheet_leaves_a_shipped_game_whole():
    assert add(CLUB, game="taluva").changes.summary() == "1 added"


@pytest.mark.parametrize("document", [None, "rules.csv"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.txt",
            "Base Game\n\nTrading - May I sell two crates?\nNo.\n\nSailing - May I sail empty?\nYes.\n",
        ),
        ("a.md", "# rules.csv\n\nLast updated 2024.\n\n## Base game\n\nQ: May I sail empty?\nA: Yes.\n"),
        ("a.md", "# Answers\n\nWe thank all the players who wrote to us.\n\nQ: May I sail empty?\nA: Yes.\n"),
        (
            "a.md",
            "# Answers\n\n## 1. Errata\n\n1.1 Ships are red.\n\n## FAQ\n\nQ: May I sail empty?\nA: Yes.\n",
        ),
        ("a.yml", "- {q: 'May I sail empty?', a: 'Yes.', rules: ['2.1']}"),
        ("faq.txt", "Empty ships\n\nA ship may sail empty.\n"),
        (
            "a.yaml",
            "game: {slug: x, name: X}\ndefaults: {authority: rulebook, source: X}\n"
            "clarifications: [{id: empty, question: 'May I sail empty?', answer: 'Yes.'}]",
        ),
        ("weekly.md", "# From the designer\n\nSent in by a club in March.\n\n## May I sail empty?\nYes.\n"),
        ("letters.txt", "We had no crates. Ann said I must stay. May I sail empty? She was sure.\nYes.\n"),
        ("ja.txt", "Q1 sail empty はできますか\nA1 はい。\n\nQ2 二回売れますか\nA2 いいえ。\n"),
        ("fixes.md", "# Errata\n\n## Sailing\nIt should say that ships may sail empty.\n"),
        ("fixes.csv", "title,text,replaces\nRange,Ships may sail empty.,2.1\n"),
    ],
)
def test_a_file_of_questions_removes_no_rule(name, text, document):
    before = set(Rule.objects.filter(game=GAME).values_list("id", "text"))
    assert add(text, name, document=document).changes.removed == []
    assert before <= set(Rule.objects.filter(game=GAME).values_list("id", "text"))
    assert "sail empty" in export_game(GAME, "md")
    assert add(text, name, document=document).edition is None


def test_the_next_errata_withdraw_the_last():
    add("title,text,replaces\nRange,A ship moves four spaces.,2.1\n", document="Errata")
    add("title,text,replaces\nPrice,A crate fetches nine coins.,3.1\n", document="Errata")
    assert [entry.title for entry in Entry.objects.filter(source="Errata")] == ["Price"]


def test_a_pasted_faq_is_dated_linked_by_topic_and_outlives_the_next_rulebook():
    add(
        "Last updated May 2024\n\nTrading - May I sell two?\nNo.\n\nShips - May I sail empty?\nYes.\n",
        "a.txt",
    )
    assert (Document.objects.get(name="a.txt").date, linked("Trading - May I sell two?")) == (
        "2024-05",
        ["Trading"],
    )
    load(FIRST[1:])
    assert documents() == {"rules.csv": 7, "a.txt": 2}


@pytest.mark.parametrize("order", [(CARDS, RULINGS), (RULINGS, CARDS)])
def test_rulings_find_their_cards_whichever_comes_first(order):
    for sheet in order:
        add(sheet, document=sheet[:4])
    assert [linked(title) for title in ("Twice?", "How far?", "Why?")] == [
        ["Old Anchor"],
        ["Spyglass (2)"],
        [],
    ]
    assert Term.objects.get(game=GAME, title="Old Anchor").attributes == {"cost": "2"}
    report = add(RULINGS.replace("No.,Old Anchor", "No.,Spyglass (2)"), document="ques")
    assert (linked("Twice?"), report.notes) == (["Spyglass (2)"], [])
    assert "No card or rule is called 'Kraken'" in report.skipped[0]
    editing.create_entry(GAME, None, {"kind": "term", "title": "Kraken"}, author="")
    assert linked("Why?") == ["Kraken"]


def test_a_question_is_linked_to_the_card_that_it_mentions():
    add(
        "question,answer\nMay I drop the Old Anchor at sea?,No.\nIs an old anchor a card?,No.", document="FAQ"
    )
    add(CARDS, document="Cards")
    assert (linked("May I drop the Old Anchor at sea?"), linked("Is an old anchor a card?")) == (
        ["Old Anchor"],
        [],
    )


def test_an_expansion_is_a_variant_with_proposed_links_that_an_editor_settles():
    report = load(PIRATES, variant="pirate-coast")
    assert (Variant.objects.get(game=GAME).kind, report.document) == ("expansion", "Pirate Coast")
    (link,) = report.proposed
    assert link.rule == rule("1.1").id
    pair = [(Entry.objects.get(id=link.id).slug, rule("1.1").slug)]
    for relation, amended in ((None, []), ("amends", [rule("1.1")])):
        editing.settle_proposals(GAME, pair, relation, author="")
        load([*PIRATES, ("10", "", f"Parrots talk {relation}.")], document="Pirate Coast")
        entry = Entry.objects.get(id=link.id)
        assert (list(entry.proposed.all()), list(entry.amends.all())) == ([], amended)
    assert Entry.objects.filter(variant=f"{GAME}:pirate-coast").count() == 3


def test_a_deleted_expansion_can_be_imported_again():
    load(PIRATES, variant="pirates")
    editing.delete_variants(GAME, ["pirates"], author="")
    assert load(PIRATES, variant="pirates").changes.summary() == "2 added"


def test_a_sheet_of_errata_replaces_base_rules():
    add("number,text,replaces,date\n1.1,Each player takes six coins.,1.1,2024-03-05", document="Errata")
    erratum = Entry.objects.get(game=GAME, source="Errata")
    assert (erratum.variant, [e.source for e in erratum.replaces.all()]) == (None, ["rules.csv"])
    with pytest.raises(InvalidInput, match="each other"):
        editing.update_entry(GAME, erratum.replaces.get().slug, {"replaces": [erratum.slug]}, author="")


def test_a_ruling_is_outdated_while_its_rule_says_something_else():
    def outdated():
        return list(Clarification.objects.get(game=GAME).outdated)

    add(FAQ)
    load([(number.replace("1.1", "1.7"), title, text.replace(".", "!")) for number, title, text in FIRST])
    assert outdated() == []
    six = changed(FIRST, {"1.1": "Each player takes six coins from the bank."})
    assert [link.rule for link in load(six).outdated] == [rule("1.1").id]
    add(FAQ + "Why?,So.,\n")
    assert Clarification.objects.get(game=GAME, title__startswith="How").outdated
    add(FAQ)
    load(FIRST)
    assert outdated() == []
    load(six)
    editing.update_entry(GAME, Clarification.objects.get(game=GAME).slug, {"text": "Six."}, author="")
    assert outdated() == []


@pytest.mark.parametrize(("answer", "is_outdated"), [("Three.", True), ("See the rule.", False)])
def test_a_ruling_reissued_with_its_rule_is_outdated_only_by_an_old_figure(answer, is_outdated):
    book = "## 1. Ferries\n\nA ferry carries {} passengers.\n\nQ: How many fit?\nA: " + answer
    for count in ("three", "four"):
        report = add(book.format(count), "ferry.md", game="ferry")
    assert bool(report.outdated) == is_outdated


def test_an_edited_rule_keeps_its_printed_text_and_phrasings_are_no_edit():
    slug, six = rule("1.1").slug, "Each player takes six coins from the bank."
    editing.update_entry(GAME, slug, {"asked": ["starting money"]}, author="")
    assert (rule("1.1").printed, changes(GAME, "1", "current").reworded) == ({}, [])
    for text in ("Each player takes nine coins.", "Each player takes ten coins."):
        editing.update_entry(GAME, slug, {"text": text}, author="")
    assert rule("1.1").printed == {"title": "", "text": FIRST[1][2]}
    load(changed(FIRST, {"1.1": six}))
    assert rule("1.1").printed["text"] == six
    load(changed(FIRST, {"1.1": six}), overwrite=True)
    assert (rule("1.1").printed, rule("1.1").asked) == ({}, ["starting money"])
    assert load(changed(FIRST, {"1.1": None})).notes == []


def test_the_language_is_detected_unless_it_is_given():
    german = [
        ("1", "", "Jeder Spieler nimmt sich zu Beginn fünf Münzen aus der Bank und stellt sein Schiff auf.")
    ]
    load(german, document="Regeln")
    load(PIRATES, document="Règles", language="fr")
    load(PIRATES, document="Règles")
    assert list(Document.objects.filter(game=GAME).values_list("language", flat=True)) == ["en", "de", "fr"]


def test_a_private_game_stays_private():
    def is_private():
        return Game.objects.get(slug=GAME).private

    public = export_game(GAME, "yaml")
    load(FIRST, private=True)
    load(FIRST[:-1], overwrite=True)
    add(public, "export.yaml", overwrite=True)
    assert is_private()
    editing.delete_game(GAME, author="")
    load(FIRST)
    assert is_private()
    editing.update_game(GAME, {"private": False}, author="")
    load(FIRST[:-1])
    assert not is_private()


@pytest.mark.parametrize("format", ["yaml", "json", "csv"])
def test_an_export_carries_all_of_it(format):
    for name, sheet in {"FAQ": FAQ, "Cards": CARDS, "Rulings": RULINGS}.items():
        add(sheet, document=name, date="2024")
    load(changed(FIRST, {"1.1": "Each player takes six coins from the bank."}), private=True)
    load(PIRATES, variant="pirates")
    edit = {"text": "Ours.", "asked": ["who is first"], "date": "2025-01", "given_by": "The judge"}
    editing.update_entry(GAME, rule("1.2").slug, edit, author="")
    import_file(export_game(GAME, format).encode(), f"export.{format}", game="copy")
    copy, original = current_snapshot("copy"), current_snapshot(GAME)
    assert copy.entries == original.entries
    assert format == "csv" or not commit.differ(copy, original)
    assert (
        import_file(export_game(GAME, format).encode(), f"export.{format}", game=GAME).changes.removed == []
    )
    assert current_snapshot(GAME) == original


def test_a_document_can_be_renamed_and_removed(writer):
    add(FAQ, document="FAQ")
    renamed = writer.patch(f"{API}/documents/faq/", {"name": "Answers", "date": "2024"}).json()
    assert (renamed["slug"], renamed["date"], documents()["Answers"]) == ("faq", "2024", 1)
    assert add(FAQ.replace("Five", "Five each"), document="Answers").changes.summary() == "1 reworded"
    assert writer.patch(f"{API}/documents/faq/", {"name": "rules.csv"}).status_code == 409
    assert writer.delete(f"{API}/documents/faq/").status_code == 204
    assert documents() == {"rules.csv": 8}


def test_the_upload_route_takes_every_field(writer):
    def upload(**fields):
        file = SimpleUploadedFile("pirates.csv", as_csv(PIRATES))
        return writer.post(f"{API}/import/", {"file": file, **fields}, format="multipart").json()

    for field, value in {
        "document": "a\nb",
        "variant": "No Slug",
        "language": "German",
        "date": "May",
    }.items():
        assert upload(**{field: value})["errors"][0]["pointer"] == f"/{field}"
    report = upload(document="Pirates!", variant="pirates", language="en-GB", private=True)
    assert (report["document"], report["warning"], len(report["proposed"])) == ("Pirates!", None, 1)
    document = writer.get(f"{API}/documents/").json()["results"][1]
    assert (document["variant"], document["language"], writer.get(API).json()["private"]) == (
        "pirates",
        "en-GB",
        True,
    )
    assert "rollback" in upload()["warning"]


def test_an_expansion_and_its_faq_may_share_the_variant_s_document():
    load(PIRATES, variant="pirates")
    add(CLUB, variant="pirates")
    assert load([*PIRATES, ("10", "", "Parrots talk.")], variant="pirates").changes.summary() == "1 added"
