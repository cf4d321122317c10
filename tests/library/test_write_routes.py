import pytest

from rulesref.engines.registry import engine_classes
from rulesref.library.models import Entry, Game, Version
from rulesref.library.tokens import create_token, revoke_tokens
from tests.library.rulebooks import FIRST, GAME, numbers, rule

pytestmark = pytest.mark.usefixtures("harbour")

API = "/api/v1"
HARBOUR = f"{API}/games/{GAME}/"
ENTRY = {"game": GAME, "title": "Pirates", "text": "They steal."}
TABLE = {"columns": [{"key": "points", "label": "Points", "type": "integer"}], "rows": [{"points": 3}]}
NEW = {
    "rules": ENTRY | {"number": "4"},
    "clarifications": ENTRY | {"rules": [f"{GAME}:setup"]},
    "scoring-tables": ENTRY | TABLE,
    "terms": ENTRY | {"aliases": {"de": ["Piraten"]}},
    "tips": ENTRY,
    "games": {"slug": "pirates", "name": "Pirates", "sources": [{"title": "The box"}]},
    f"games/{GAME}/variants": {"name": "Pirates"},
}


@pytest.fixture(params=NEW)
def route(request):
    return request.param


@pytest.fixture
def created(writer, route):
    response = writer.post(f"{API}/{route}/", NEW[route])
    assert response.status_code == 201, response.content
    return response


def renamed(route, name="Corsairs"):
    return {"name" if route.startswith("games") else "title": name}


def pointers(response):
    assert response.status_code == 400, response.content
    assert response["Content-Type"] == "application/problem+json"
    return [error["pointer"] for error in response.json()["errors"]]


def test_what_is_created_reads_back_the_same(reader, created):
    read = reader.get(created["Location"])
    assert (read.json(), read["ETag"]) == (created.json(), created["ETag"])


def test_anonymous_callers_cannot_write(reader, route, created):
    detail, versions = created["Location"], Version.objects.count()
    replies = [
        reader.post(f"{API}/{route}/"),
        reader.put(detail),
        reader.patch(detail),
        reader.delete(detail),
    ]
    assert {(reply.status_code, reply["WWW-Authenticate"][:6]) for reply in replies} == {(401, "Bearer")}
    assert Version.objects.count() == versions


@pytest.mark.parametrize(
    "path", [f"games/{GAME}/import", f"games/{GAME}/restore", f"rules/{GAME}:setup/restore"]
)
def test_anonymous_callers_cannot_import_or_restore(reader, path):
    assert reader.post(f"{API}/{path}/").status_code == 401


def test_a_revoked_token_is_refused(reader):
    reader.credentials(HTTP_AUTHORIZATION=f"Bearer {create_token('guest')}")
    assert reader.patch(HARBOUR, {"name": "A"}, format="json").status_code == 200
    revoke_tokens("guest")
    assert reader.patch(HARBOUR, {"name": "B"}, format="json").status_code == 401


def test_a_body_that_was_read_can_be_put_back_as_no_edit(writer, created):
    versions = Version.objects.count()
    assert writer.put(created["Location"], created.json()).json() == created.json()
    assert Version.objects.count() == versions


def test_every_kind_of_shipped_entry_can_be_put_back(writer):
    revisions = list(Game.objects.values_list("revision"))
    samples = {(e.kind, e.variant_id is None): e.api_path for e in Entry.objects.all()}
    for path in [*samples.values(), *(f"{API}/games/{game}/" for game in engine_classes())]:
        assert writer.put(path, writer.get(path).json()).status_code == 200
    assert list(Game.objects.values_list("revision")) == revisions


def test_a_stale_etag_is_refused(writer, route, created):
    path, stale = created["Location"], {"If-Match": created["ETag"]}
    first = writer.patch(path, renamed(route), headers=stale)
    assert first.status_code == 200
    assert writer.patch(path, renamed(route, "Lost"), headers=stale).status_code == 412
    assert writer.delete(path, headers=stale).status_code == 412
    assert writer.get(path).json() == first.json()
    assert writer.delete(path, headers={"If-Match": first["ETag"]}).status_code == 204


@pytest.mark.parametrize(
    ("form", "status"), [("W/{}", 200), ('"x", {}', 200), ("*", 200), ("junk", 412), ("", 412)]
)
def test_forms_of_if_match(writer, form, status):
    path = rule("1.1").api_path
    header = form.format(writer.get(path)["ETag"])
    assert writer.patch(path, {"text": "Six."}, headers={"If-Match": header}).status_code == status


def test_an_edit_elsewhere_leaves_an_etag_valid(writer):
    etag = writer.get(rule("1.1").api_path)["ETag"]
    writer.patch(rule("3.1").api_path, {"text": "Three coins."})
    assert writer.patch(rule("1.1").api_path, {"text": "Six."}, headers={"If-Match": etag}).status_code == 200


def test_an_edit_is_found_by_search_at_once(writer):
    query = {"q": "doubloons", "game": GAME, "mode": "words"}
    assert writer.get(f"{API}/search/", query).json()["results"] == []
    writer.patch(rule("1.1").api_path, {"text": "Each player takes six doubloons."})
    assert writer.get(f"{API}/search/", query).json()["results"][0]["id"] == rule("1.1").id


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"txet": "x"}, "/txet"),
        ({"number": 1.10}, "/number"),
        ({"title": " ", "text": ""}, "/text"),
        ({"text": "a\0b"}, "/text"),
        ({"authority": "gospel"}, "/authority"),
        ({"id": f"{GAME}:other"}, "/id"),
        ({"game": "taluva"}, "/game"),
        ({"kind": "tip"}, "/kind"),
        ({"variant": "none"}, "/variant"),
        ({"see": [f"{GAME}:trading", "taluva:setup"]}, "/see/1"),
        ({"see": [f"{GAME}:setup"]}, "/see/0"),
        ({"parent": f"{GAME}:the-youngest-player-sails-first"}, "/parent"),
        ({"page": 2**40}, "/page"),
        ([], ""),
    ],
)
def test_a_bad_edit_names_its_field(writer, body, pointer):
    assert pointers(writer.patch(f"{API}/rules/{GAME}:setup/", body)) == [pointer]


@pytest.mark.parametrize(
    ("route", "body", "pointer"),
    [
        ("rules", {"text": "x"}, "/game"),
        ("rules", ENTRY | {"game": "harbor"}, "/game"),
        ("rules", ENTRY | {"id": "Not a slug"}, "/id"),
        ("rules", ENTRY | {"id": "taluva:x"}, "/id"),
        ("terms", ENTRY | {"aliases": ["x"]}, "/aliases"),
        ("terms", ENTRY | {"aliases": {"de": ["\0"]}}, "/aliases/de/0"),
        ("scoring-tables", ENTRY, "/columns"),
        ("scoring-tables", ENTRY | TABLE | {"rows": [{"points": "many"}]}, "/rows"),
        ("scoring-tables", ENTRY | TABLE | {"rows": "none"}, "/rows"),
        ("games", {"slug": "x"}, "/name"),
        ("games", {"name": "囲碁"}, "/slug"),
        (f"games/{GAME}/variants", {"name": "x", "based_on": "x"}, "/based_on"),
        (f"games/{GAME}/variants", {"name": "x", "options": {"a": "b"}}, "/options"),
    ],
)
def test_a_bad_addition_names_its_field(writer, route, body, pointer):
    assert pointers(writer.post(f"{API}/{route}/", body)) == [pointer]


@pytest.mark.parametrize("clash", [{"number": "1.1"}, {"id": f"{GAME}:setup"}])
def test_a_taken_number_or_id_is_a_conflict(writer, clash):
    assert writer.post(f"{API}/rules/", ENTRY | clash).status_code == 409


def test_an_addition_does_not_pass_for_a_published_rule(writer):
    assert writer.post(f"{API}/rules/", ENTRY).json()["authority"] == "editorial"


def test_rules_take_their_places_by_number(writer):
    for number in ("1.10", "1.3"):
        writer.post(f"{API}/rules/", ENTRY | {"number": number, "parent": f"{GAME}:setup"})
    writer.patch(f"{API}/rules/{GAME}:sailing/", {"number": "4"})
    assert numbers() == ["1", "1.1", "1.2", "1.3", "1.10", "3", "3.1", "4", "2.1", "2.2"]


def test_a_tables_text_sets_its_note_and_not_its_rows(writer):
    table = writer.post(f"{API}/scoring-tables/", NEW["scoring-tables"]).json()
    edited = writer.patch(table["url"], {"text": table["text"].replace("steal", "rob")}).json()
    assert (edited["note"], edited["text"]) == ("They rob.", "They rob.\nPoints: 3.")


def test_a_rule_with_others_under_it_cannot_be_deleted(writer):
    response = writer.delete(rule("1").api_path)
    assert response.status_code == 409
    assert rule("1.1").id in response.json()["detail"]


def test_a_removed_id_points_to_its_last_text_and_is_not_given_out_again(writer, reader):
    made = writer.post(f"{API}/rules/", ENTRY).json()
    writer.delete(made["url"])
    gone = reader.get(made["url"])
    assert (gone.status_code, gone.json()["last_text"]) == (410, "They steal.")
    history = reader.get(gone.json()["history"]).json()["results"]
    assert [(v["action"], v["text"]) for v in history] == [
        ("removed", "They steal."),
        ("added", "They steal."),
    ]
    assert writer.post(f"{API}/rules/", ENTRY).json()["id"] != made["id"]
    assert reader.get(f"{API}/rules/{GAME}:never/").status_code == 404


def test_only_callers_with_a_token_see_who_edited(writer, reader):
    writer.patch(rule("1.1").api_path, {"text": "Six."})
    path = f"{rule('1.1').api_path}history/"
    assert [client.get(path).json()["results"][0]["author"] for client in (writer, reader)] == [
        "tester",
        None,
    ]


def test_an_earlier_version_can_be_restored(writer):
    path = rule("1.1").api_path
    writer.patch(path, {"text": "Six."})
    first = writer.get(f"{path}history/").json()["results"][-1]["version"]
    assert pointers(writer.post(f"{rule('1.2').api_path}restore/", {"version": first})) == ["/version"]
    assert pointers(writer.post(f"{path}restore/")) == ["/version"]
    assert writer.post(f"{path}restore/", {"version": first}).json()["text"] == FIRST[1][2]
    assert writer.get(f"{path}history/").json()["count"] == 3


def exported(client):
    return client.get(f"{HARBOUR}export/?format=json").json()


@pytest.mark.parametrize("number", ["2.1", None])
def test_undoing_a_deletion_brings_back_places_and_links(writer, number):
    path, before = rule(number).api_path if number else HARBOUR, exported(writer)
    assert writer.delete(path).status_code == 204
    assert not Entry.links.through.objects.filter(from_entry__game=GAME).exists()
    assert writer.post(f"{path}restore/").status_code == 200
    assert exported(writer) == before


def test_a_deleted_variant_comes_back_with_its_entries(writer):
    variant = writer.post(f"{HARBOUR}variants/", {"name": "Ours"})["Location"]
    house = writer.post(f"{API}/rules/", ENTRY | {"variant": "ours", "replaces": [rule("1.1").id]}).json()
    before = exported(writer)
    writer.delete(variant)
    assert writer.post(f"{house['url']}restore/").status_code == 409
    removal = next(v for v in writer.get(f"{HARBOUR}history/").json()["results"] if v["kind"] == "variant")
    assert writer.post(f"{HARBOUR}restore/", {"version": removal["version"]}).status_code == 200
    assert exported(writer) == before


def test_house_rules_replace_a_rule_only_under_their_variant(writer):
    writer.post(f"{HARBOUR}variants/", {"name": "Ours"})
    writer.post(f"{API}/rules/", ENTRY | {"variant": "ours", "replaces": [rule("1.1").id]})
    books = [writer.get(f"{HARBOUR}rulebook/", {"variant": variant}).json() for variant in ("", "ours")]
    assert [book["rules"][0]["children"][0]["text"] for book in books] == [FIRST[1][2], "They steal."]


@pytest.mark.parametrize(
    ("route", "given", "absent"),
    [("clarifications", "title", "/text"), ("clarifications", "text", "/title"), ("terms", "text", "/title")],
)
def test_half_a_clarification_or_a_nameless_term_is_refused(harbour, writer, route, given, absent):
    reply = writer.post(f"/api/v1/{route}/", {"game": GAME, given: "Anchor"})
    assert (reply.status_code, [error["pointer"] for error in reply.json()["errors"]]) == (400, [absent])
