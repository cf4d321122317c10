"""These run on both databases, and expect the same of each."""

import json

import pytest

from rulesref.library.editions.importing import export_game, import_file

pytestmark = pytest.mark.django_db

TITLES = ["Würfel", "apple", "ÜBER 100% (ß)", "Zebra", "a-z", "ab", "ΟΔΟΣ", "Ход"]


@pytest.fixture(autouse=True)
def _game():
    columns = [{"key": key, "label": key} for key in ("zone", "a")]
    pack = {
        "format": 1,
        "defaults": {"authority": "rulebook", "source": "A list of words"},
        "game": {"slug": "words", "name": "Éclair"},
        "rules": [{"id": f"r{n}", "title": title, "text": "Text."} for n, title in enumerate(TITLES)],
        "tables": [{"id": "t", "title": "T", "columns": columns, "rows": [{"a": "1", "zone": "2"}]}],
        "terms": [{"id": "x", "term": "X", "definition": "Y.", "attributes": {"b": "1", "aa": "2"}}],
    }
    import_file(json.dumps(pack).encode(), "words.json", game="words")


def titles(client, **query):
    return [
        rule["title"] for rule in client.get("/api/v1/rules/", {"game": "words"} | query).json()["results"]
    ]


@pytest.mark.parametrize(
    ("part", "found"),
    [
        ("WÜRFEL", ["Würfel"]),
        ("ü", ["Würfel", "ÜBER 100% (ß)"]),
        ("über 100% (ẞ", ["ÜBER 100% (ß)"]),
        ("οδος", ["ΟΔΟΣ"]),
        ("хОД", ["Ход"]),
        ("ZEB", ["Zebra"]),
        ("ü.", []),
        ("ü[\\", []),
        pytest.param("ü" * 2500, [], id="long"),
    ],
)
def test_case_is_ignored_in_every_alphabet(client, part, found):
    assert titles(client, title=part) == found


def test_the_admin_and_the_list_of_games_ignore_it_too(admin_client):
    assert admin_client.get("/api/v1/games/", {"name": "éCLAIR"}).json()["count"] == 1
    assert "Éclair" in admin_client.get("/admin/library/game/", {"q": "éclair"}).text


def test_text_sorts_by_code_point(client):
    assert titles(client, ordering="title") == sorted(TITLES)


@pytest.mark.parametrize(("ordering", "place"), [("year", 0), ("-year", -1)])
def test_a_game_without_a_year_counts_as_the_oldest(client, ordering, place):
    assert client.get("/api/v1/games/", {"ordering": ordering}).json()["results"][place]["year"] is None


def test_an_export_has_one_order_of_keys():
    exported = json.loads(export_game("words", "json"))
    assert list(exported["tables"][0]["rows"][0]) == ["zone", "a"]
    assert list(exported["terms"][0]["attributes"]) == ["aa", "b"]
