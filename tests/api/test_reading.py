import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rulesref.packs.shipped import shipped_folders, shipped_pack

pytestmark = pytest.mark.django_db

KINDS = ["rule", "clarification", "scoring-table", "term", "tip"]
VARIANT = "placement-and-scoring"


def shipped(kind):
    return [(game, e) for game in shipped_folders() for e in shipped_pack(game).entries if e.kind == kind]


def get(client, path, **query):
    response = client.get(f"/api/v1/{path}", query)
    assert response.status_code == 200, response.content
    return response.json()


def ids(client, path, **query):
    return [entry["id"] for entry in get(client, path, page_size=500, **query)["results"]]


def walk(rules):
    for rule in rules:
        yield rule
        yield from walk(rule["children"])


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_holds_every_entry_of_its_kind_in_reading_order(client, kind):
    assert ids(client, f"{kind}s/") == [f"{game}:{entry.slug}" for game, entry in shipped(kind)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_detail_repeats_its_list_item_with_or_without_the_slash(client, kind):
    item = get(client, f"{kind}s")["results"][-1]
    detail = client.get(item["url"]).json()
    assert item.items() <= detail.items()
    assert client.get(item["url"].rstrip("/")).json() == detail


@pytest.mark.parametrize("kind", KINDS)
def test_the_number_of_queries_does_not_grow_with_the_page(client, kind):
    counts = []
    for size in (1, 500):
        with CaptureQueriesContext(connection) as queries:
            get(client, f"{kind}s/", page_size=size)
        counts.append(len(queries))
    assert counts[0] == counts[1] <= 5


@pytest.mark.parametrize("ordering", ["", "authority", "-title"])
def test_pages_cover_the_list_once(client, ordering):
    page, seen = get(client, "rules/", page_size=37, ordering=ordering), []
    assert page["previous"] is None
    while True:
        seen += [rule["id"] for rule in page["results"]]
        if not page["next"]:
            break
        page = client.get(page["next"]).json()
    assert seen == ids(client, "rules/", ordering=ordering)
    assert len(set(seen)) == page["count"] == len(shipped("rule"))


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ({"game": "taluva"}, lambda game, rule: game == "taluva"),
        ({"variant": VARIANT}, lambda game, rule: rule.variant == VARIANT),
        ({"base": "true"}, lambda game, rule: rule.variant is None),
        ({"base": "0"}, lambda game, rule: rule.variant is not None),
        ({"game": "taluva", "_": "1", "time": "2", "format": "json"}, lambda game, rule: game == "taluva"),
        ({"authority": "community"}, lambda game, rule: rule.authority == "community"),
        ({"number": "4.1"}, lambda game, rule: rule.number == "4.1"),
        ({"top": "true"}, lambda game, rule: rule.parent is None),
        ({"parent": "taluva:building"}, lambda game, rule: (game, rule.parent) == ("taluva", "building")),
        ({"title": "TEMPLE"}, lambda game, rule: "temple" in rule.title.lower()),
    ],
)
def test_filters(client, query, wanted):
    expected = [f"{game}:{rule.slug}" for game, rule in shipped("rule") if wanted(game, rule)]
    assert expected
    assert ids(client, "rules/", **query) == expected


def test_many_ids_come_in_one_call(client):
    wanted = ids(client, "rules/")[::25]
    assert ids(client, "rules/", ids=",".join([*wanted, "taluva:nothing"])) == wanted


@pytest.mark.parametrize(
    ("path", "name", "values"),
    [
        ("rules/", "ids", ["taluva:setup", "taluva:building"]),
        ("rules/", "ordering", ["-game", "title"]),
        ("games/", "ordering", ["-name", "slug"]),
    ],
)
def test_a_repeated_parameter_is_a_list(client, path, name, values):
    repeated, joined = (get(client, path, **{name: value})["results"] for value in (values, ",".join(values)))
    assert repeated == joined != get(client, path, **{name: values[-1]})["results"]


def test_a_rule_shows_its_clarifications(client):
    game, clarification = next((game, entry) for game, entry in shipped("clarification") if entry.links)
    rule = f"{game}:{clarification.links[0]}"
    shown = get(client, f"rules/{rule}/")["clarifications"]
    assert clarification.title in [entry["title"] for entry in shown]
    assert [entry["id"] for entry in shown] == ids(client, "clarifications/", rule=rule)


def test_a_table_has_typed_rows_and_spells_them_out(client):
    table = get(client, "scoring-tables/dschungelrennen:podium-points/")
    assert 10 in table["rows"][0].values()
    assert "tiger; 1st place: 10; 2nd place: not known" in table["text"]


@pytest.mark.parametrize("variant", [None, VARIANT])
def test_the_rulebook_holds_exactly_the_rules_in_force(client, variant):
    entries = shipped_pack("taluva").entries
    replaced = {slug for entry in entries if variant and entry.variant == variant for slug in entry.replaces}
    in_force = {e.slug for e in entries if e.kind == "rule" and e.variant in (None, variant)} - replaced
    book = get(client, "games/taluva/rulebook/", variant=variant or "")
    assert sorted(rule["id"] for rule in walk(book["rules"])) == sorted(f"taluva:{slug}" for slug in in_force)
    assert len(book["rules"]) < len(in_force) / 4


def test_a_game_lists_its_variants_and_options(client):
    game = get(client, "games/taluva/")
    assert [variant["slug"] for variant in game["variants"]] == [VARIANT]
    option = next(option for option in game["options"] if option["name"] == "build-site")
    assert option["default"] == option["values"][0]["value"]
    assert client.get(option["rule"]["url"]).json()["text"] == option["rule"]["text"]
