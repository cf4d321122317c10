"""Rulebooks, permalinks and changes, as the server sends them."""

import pytest

from rulesref.library.editions.importing import import_file
from rulesref.library.models import Entry, Game, Variant
from rulesref.library.queries import PUBLIC
from rulesref.library.queries.in_force import in_force
from rulesref.library.queries.labels import label_of
from rulesref.library.queries.rulebook import rulebook
from rulesref.web.outline import PAGE_ENTRIES
from tests.web.markup import Page

pytestmark = pytest.mark.django_db

HOSTILE = "<script>alert(1)</script><img src=x>"


def import_rows(rows, name="rules.csv"):
    lines = ["number,title,text,parent", *(",".join(row) for row in rows)]
    import_file("\n".join(lines).encode(), name, game="imported")


@pytest.mark.long
def test_each_shipped_rulebook_prints_every_entry_in_force_and_its_links_land(client):
    scopes = [(game, None) for game in Game.objects.all()] + [(v.game, v.slug) for v in Variant.objects.all()]
    assert len(scopes) >= 6
    for game, variant in scopes:
        address = f"/games/{game.slug}/"
        page = Page(client.get(address, {"variant": variant or ""}))
        anchors, links = page.values("id"), page.values("href", "a")
        assert len(anchors) == len(set(anchors))
        assert {link[1:] for link in links if link.startswith("#")} <= set(anchors)
        nodes = rulebook(PUBLIC.with_variants(variant), game).nodes
        assert {link.split("/")[2] for link in links if link.startswith("/rules/")} == set(nodes)
        assert [id_ for id_, node in nodes.items() if node.entry.text not in page.text] == []
        for picture in page.values("src", "img"):
            assert client.get(picture)["Content-Type"] == "image/svg+xml"


@pytest.mark.long
@pytest.mark.parametrize("kind", ["rule", "clarification", "scoring-table", "term", "tip"])
def test_a_permalink_shows_any_kind_of_entry_and_leads_to_its_place(client, kind):
    entry = Entry.objects.filter(kind=kind).exclude(text="").last()
    page = Page(client.get(f"/rules/{entry.id}/", {"variant": entry.variant_slug or ""}))
    label = label_of(entry, in_force(PUBLIC, entry.game_id))
    for shown in (entry.title, entry.text, entry.source, label):
        assert shown in page.text
    address, anchor = [link for link in page.values("href") if "page=" in link][-1].split("#")
    assert anchor in Page(client.get(address)).values("id")
    assert len(page.values("class", "td")) == len(entry.rows) * len(entry.columns)


def test_a_replaced_rule_and_its_replacement_point_at_each_other(client):
    new = Entry.objects.filter(kind="rule", replaces__isnull=False).first()
    old = new.replaces.first()
    for variant in ("", new.variant_slug):
        page = Page(client.get(f"/rules/{old.id}/", {"variant": variant}))
        assert new.variant.name in page.text
        assert "this gives way to" in page.text
        assert any(link.startswith(f"/rules/{new.id}/") for link in page.values("href"))
    assert f"/rules/{old.id}/" in Page(client.get(f"/rules/{new.id}/")).values("href")


@pytest.mark.long
@pytest.mark.parametrize("flat", [False, True])
def test_a_long_book_is_paged_and_loses_nothing(client, django_assert_max_num_queries, flat):
    numbers = [(f"{part}", "") for part in range(1, 1001 if flat else 5)]
    if not flat:
        numbers += [(f"{part}.{rule}", f"{part}") for part in range(1, 5) for rule in range(1, 250)]
    import_rows([(number, f"Title {number}", "See rule 4.", parent) for number, parent in numbers])
    printed, addresses = [], ["?page=1"]
    while addresses:
        with django_assert_max_num_queries(16):
            page = Page(client.get(f"/games/imported/{addresses[0]}"))
        rules = [anchor for anchor in page.values("id") if anchor.startswith("imported:")]
        assert len(rules) <= 1.5 * PAGE_ENTRIES
        assert len(page.values("class", "li")) < 20
        printed += rules
        addresses = [found["href"] for _, found in page.tags if found.get("rel") == "next"]
    assert sorted(printed) == sorted(Entry.objects.filter(game="imported").values_list("id", flat=True))


def test_changes_between_editions_and_the_permalink_of_a_removed_rule(client):
    import_rows([("1", "Dice", "Roll two dice and move that far.", ""), ("2", "Jail", "Miss a turn.", "")])
    assert "only one edition" in Page(client.get("/games/imported/changes/")).text
    assert "Roll two dice" in Page(client.get("/games/imported/")).text
    jail = Entry.objects.get(game="imported", title="Jail")
    import_rows([("1", "Dice", "Roll three dice and move that far.", ""), ("3", "Tax", "Pay the bank.", "")])
    assert "Roll three dice" in Page(client.get("/games/imported/")).text
    text = Page(client.get("/games/imported/changes/")).text
    for shown in ("Roll [removed: two ][added: three ]dice", "1 reworded", "1 added", "1 removed"):
        assert shown in text
    added = Page(client.get("/games/imported/changes/", {"show": "added"})).text
    assert ("Pay the bank." in added, "Miss a turn." in added) == (True, False)
    assert "Miss a turn." in Page(client.get(f"/rules/{jail.id}/"), 410).text


def test_imported_text_stays_text_on_every_page(client):
    import_rows([("1", "Dice", "Roll them.", "")])
    import_rows([("1", f"Dice {HOSTILE}", f"Roll them. {HOSTILE}", "")], name=f"{HOSTILE[-11:]}.csv")
    Game.objects.filter(slug="imported").update(
        name=HOSTILE, sources=[{"title": HOSTILE, "url": "javascript:alert(1)"}], revision="hostile"
    )
    rule = Entry.objects.get(game="imported")
    for address in (
        "/games/imported/",
        "/games/imported/changes/",
        f"/rules/{rule.id}/",
        f"/?q=dice {HOSTILE}",
    ):
        response = client.get(address)
        sources = {
            source for part in response["Content-Security-Policy"].split(";") for source in part.split()[1:]
        }
        assert sources == {"'self'", "'none'"}
        assert HOSTILE in Page(response).text
        assert not [part for part in ("<script>", "<img src=x", "javascript:") if part in response.text]


@pytest.mark.parametrize(
    ("address", "status", "reason"),
    [
        ("/games/taluv/", 404, "Did you mean 'taluva'?"),
        ("/games/taluva/?variant=nope", 404, "Unknown variant 'nope'"),
        ("/games/taluva/?page=9", 404, "no page '9'"),
        ("/games/taluva/changes/?from=7", 400, "no edition '7'"),
        ("/games/taluva/examples/nope.svg", 404, "Unknown example"),
        ("/games/imported/referee/", 404, "has no referee page"),
        ("/rules/taluva:nope/", 404, "No entry has the id"),
        ("/rules/%00/", 404, "null character"),
        ("/nowhere/", 404, "No such page"),
    ],
)
def test_a_bad_address_says_what_is_wrong(client, address, status, reason):
    import_rows([("1", "Dice", "Roll them.", "")])
    assert reason in Page(client.get(address), status).text


def test_a_fault_of_the_server_gets_a_page_of_ours(client, monkeypatch):
    monkeypatch.setattr("rulesref.web.views.reading.outline", None)
    client.raise_request_exception = False
    assert "Something went wrong" in Page(client.get("/games/taluva/"), 500).text
