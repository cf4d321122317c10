"""Real games of several documents, and the made-up cases about them."""

import json

import pytest

from rulesref.library.editions.importing import export_game, import_file
from rulesref.library.editions.rollback import roll_back
from rulesref.library.models import Clarification, Entry, Term

pytestmark = pytest.mark.django_db


def bring(path, game, **options):
    return import_file(path.read_bytes(), path.name, game=game, **options)


@pytest.fixture
def ask(reader):
    def results(game, question, **filters):
        query = {"q": question, "game": game, "mode": "words", **filters}
        return reader.get("/api/v1/search/", query).json()["results"]

    return results


@pytest.mark.parametrize("name", ["faq-pasted", "faq-titled", "faq-qa-keys", "stale-ruling", "xref-renumber"])
def test_a_case(shared, ask, name):
    folder = shared / "cases" / name
    case = json.loads((folder / "case.json").read_text())
    *_, report = [bring(folder / file, "case") for file in case["import"]]
    assert report.changes.removed == []
    for check in case["checks"]:
        assert check.get("export_contains", "") in export_game("case", "json")
        if "search" in check:
            assert check["first_contains"] in ask("case", check["search"])[0]["text"]
    if name.startswith("faq"):
        assert {change.kind for change in report.changes.added} == {"clarification"}
    if name == "faq-qa-keys":
        assert [rule.number for rule in Clarification.objects.filter(game="case")[0].links.all()] == ["1.1"]
    assert len(report.outdated) == len(report.changes.reworded) == (name == "stale-ruling")


def test_catan_with_both_expansions(shared, ask):
    books = shared / "books"
    bring(books / "catan.pdf", "catan")
    knights = bring(books / "catan-cities-knights.pdf", "catan", variant="knights")
    more = bring(books / "catan-5-6.pdf", "catan", variant="five-six")
    assert knights.changes.removed == more.changes.removed == []
    assert ("Ending the Game", "Ending the Game") in {
        (link.title, link.rule_title) for link in knights.proposed
    }
    assert "10" in ask("catan", "how many points to win")[0]["text"]
    assert "13" in ask("catan", "how many points to win", variant="knights,five-six")[0]["text"]
    assert ask("catan", "paired players", variant="knights,five-six")[0]["source"] == "Five Six"
    export = export_game("catan", "yaml")
    assert bring(shared / "rulebooks" / "mahjong.md", "catan").losses
    roll_back("catan")
    assert export_game("catan", "yaml") == export


def test_arkham_with_its_cards_and_both_ruling_sheets(shared, ask):
    books = shared / "books"
    bring(books / "arkham-rules-en.json", "arkham")
    for sheet in ("card-rulings", "cards", "official-faq"):
        assert bring(books / f"arkham-{sheet}.csv", "arkham", document=sheet).changes.removed == []
    rulings = Clarification.objects.filter(game="arkham", source="card-rulings")
    assert {tuple({link.kind for link in ruling.links.all()}) for ruling in rulings} == {("term",)}
    roland = Term.objects.get(game="arkham", title="Roland Banks")
    assert (roland.attributes["type"], roland.linked_from.get().date) == ("investigator", "2017-04-17")
    for source in set(Entry.objects.filter(game="arkham").values_list("source", flat=True)):
        entry = Entry.objects.filter(game="arkham", source=source).exclude(text="")[1]
        assert entry.id in [hit["id"] for hit in ask("arkham", entry.title[:200])]
