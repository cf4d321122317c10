import re

import pytest
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rulesref.library.edits import editing
from rulesref.library.models import (
    Checklist,
    Document,
    Entry,
    Game,
    GuestLink,
    Question,
    Scorepad,
    Token,
    Variant,
    Version,
)
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.history import entry_history
from rulesref.library.tokens import find_token
from tests.library.rulebooks import FIRST, GAME, add, as_csv, changed, load, numbers, rule

pytestmark = [pytest.mark.usefixtures("harbour"), pytest.mark.long]

ADMIN = "/admin/library"
MODELS = [
    model
    for model in admin.site._registry
    if model._meta.app_label == "library" and model not in (Checklist, Entry, GuestLink, Question, Scorepad)
]


def as_browser_sends(client, path):
    form = client.get(path).context["adminform"].form
    values = {field.html_name: field.value() for field in form if field.value() is not None}
    return {name: re.sub("\n", "\r\n", v) if isinstance(v, str) else v for name, v in values.items()}


def submit(client, path, **changes):
    return client.post(path, as_browser_sends(client, path) | changes)


def change_page(number):
    return f"{ADMIN}/rule/{rule(number).id}/change/"


@pytest.mark.parametrize("model", MODELS)
def test_every_page_opens_for_staff_alone(admin_client, client, writer, model):
    home = f"{ADMIN}/{model._meta.model_name}/"
    for path in (home, f"{home}?q=a", f"{home}{model.objects.first().pk}/change/"):
        assert admin_client.get(path).status_code == 200
        assert client.get(path).status_code == 302


@pytest.mark.long
@pytest.mark.parametrize("model", [m for m in MODELS if issubclass(m, Entry | Game | Variant | Document)])
def test_saving_an_untouched_form_is_no_edit(admin_client, model):
    versions = Version.objects.count()
    for stored in (model.objects.first(), model.objects.last()):
        response = submit(admin_client, f"{ADMIN}/{model._meta.model_name}/{stored.pk}/change/")
        assert response.status_code == 302, response.context["errors"]
    assert Version.objects.count() == versions


def test_an_edit_enters_the_history_and_can_be_undone(admin_client):
    revision = Game.objects.get(slug=GAME).revision
    submit(admin_client, change_page("1.1"), text="<b>Six</b>\r\ncoins.", links=[rule("3.1").id])
    last, first = entry_history(EVERYTHING, rule("1.1").id)
    assert (last.author, last.text, last.content["links"]) == (
        "admin",
        "<b>Six</b>\ncoins.",
        [rule("3.1").slug],
    )
    assert Game.objects.get(slug=GAME).revision != revision
    listed = admin_client.get(f"{ADMIN}/rule/{rule('1.1').id}/history/", follow=True)
    assert list(listed.context["cl"].result_list) == [last, first]
    assert "<ins>&lt;b&gt;Six" in admin_client.get(f"{ADMIN}/version/{last.id}/change/").text
    assert admin_client.post(f"{ADMIN}/version/{first.id}/change/", follow=True).status_code == 200
    assert rule("1.1").text == FIRST[1][2]


def test_a_concurrent_edit_is_shown_before_it_is_overwritten(admin_client):
    form = as_browser_sends(admin_client, change_page("1.1")) | {"text": "Mine."}
    editing.update_entry(GAME, rule("1.1").slug, {"text": "Theirs."}, author="")
    refused = admin_client.post(change_page("1.1"), form)
    assert ("It now says: Theirs." in refused.text, rule("1.1").text) == (True, "Theirs.")
    admin_client.post(change_page("1.1"), form | {"seen": refused.context["adminform"].form["seen"].value()})
    assert rule("1.1").text == "Mine."


def test_a_refusal_shows_on_the_form(admin_client):
    assert "belongs to" in submit(admin_client, change_page("1.1"), number="1.2").text
    form = submit(admin_client, change_page("1"), parent=rule("1.1").id).context["adminform"].form
    assert list(form.errors) == ["parent"]


@pytest.mark.parametrize(
    ("model", "fields", "path"),
    [
        ("rule", {}, f"rules/{GAME}:loot"),
        ("term", {"aliases": "de: [Beute]"}, f"terms/{GAME}:loot"),
        (
            "scoringtable",
            {"columns": "- {key: a, label: A}", "rows": "- {a: 1.10}"},
            f"scoring-tables/{GAME}:loot",
        ),
        ("variant", {}, f"games/{GAME}/variants/loot"),
        ("game", {"slug": "loot"}, "games/loot"),
    ],
)
def test_adding(admin_client, reader, model, fields, path):
    response = submit(admin_client, f"{ADMIN}/{model}/add/", game=GAME, title="Loot", name="Loot", **fields)
    assert response.status_code == 302, response.context["errors"]
    assert reader.get(f"/api/v1/{path}/").status_code == 200


@pytest.mark.parametrize("aliases", ["de: [", "just words"])
def test_bad_yaml_shows_beside_its_field(admin_client, aliases):
    response = submit(admin_client, f"{ADMIN}/term/add/", game=GAME, title="Loot", aliases=aliases)
    assert list(response.context["adminform"].form.errors) == ["aliases"]


def test_a_chapter_can_be_deleted_only_with_its_rules(admin_client):
    def delete(*chosen, **answer):
        selection = {"action": "delete_selected", "_selected_action": [rule(n).id for n in chosen]}
        return admin_client.post(f"{ADMIN}/rule/", selection | answer).status_code

    assert (delete("3", post="yes"), delete("3", "3.1"), len(numbers())) == (409, 200, len(FIRST))
    assert (delete("3", "3.1", post="yes"), len(numbers())) == (302, len(FIRST) - 2)


def test_a_picker_offers_only_this_games_entries(admin_client):
    query = {
        "app_label": "library",
        "model_name": "entry",
        "field_name": "parent",
        "term": "setup",
        "game": GAME,
    }
    found = admin_client.get("/admin/autocomplete/", query).json()["results"]
    assert [entry["id"] for entry in found] == [f"{GAME}:setup"]


def test_importing(admin_client):
    def upload(rows):
        file = SimpleUploadedFile("rules.csv", as_csv(rows))
        return admin_client.post(f"{ADMIN}/game/import/", {"file": file, "game": GAME}).text

    assert "Duplicate rule number" in upload([*FIRST, FIRST[1]])
    assert "1 removed" in upload(FIRST[:-1])


def test_staff_who_may_only_view_cannot_write(client, django_user_model):
    user = django_user_model.objects.create_user("viewer", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(user)
    assert client.get(change_page("1.1")).status_code == 200
    version = f"{ADMIN}/version/{Version.objects.last().id}/change/"
    for path in (change_page("1.1"), version, f"{ADMIN}/game/import/", f"{ADMIN}/token/add/"):
        assert client.post(path).status_code == 403


def test_a_token_is_shown_once_and_can_be_revoked(admin_client):
    secret = admin_client.post(f"{ADMIN}/token/add/", {"name": "club"}).context["secret"]
    assert find_token(secret)
    admin_client.post(f"{ADMIN}/token/", {"action": "revoke", "_selected_action": Token.objects.get().id})
    assert find_token(secret) is None


def test_validating_a_form_writes_nothing(admin_client):
    blank = admin_client.get(change_page("1.1")).context["adminform"].form
    data = as_browser_sends(admin_client, change_page("1.1")) | {"text": "Mine."}
    with CaptureQueriesContext(connection) as queries:
        assert type(blank)(data, instance=rule("1.1")).is_valid()
    assert not [query for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]


def test_phrasings_are_written_one_to_a_line(admin_client):
    submit(admin_client, change_page("1.1"), asked="starting money?\r\n\r\n how  rich am I")
    assert rule("1.1").asked == ["starting money?", "how rich am I"]
    refused = submit(admin_client, change_page("1.1"), asked="x" * 301)
    assert list(refused.context["adminform"].form.errors) == ["asked"]


def test_a_double_tap_on_save_stores_one_entry(admin_client):
    def tap_twice(path, **changes):
        form = as_browser_sends(admin_client, path) | changes
        assert [admin_client.post(path, form).status_code for _ in range(2)] == [302, 302]

    versions = Version.objects.count()
    tap_twice(f"{ADMIN}/rule/add/", game=GAME, number="7", text="Fog halts all.", asked="is  fog bad")
    tap_twice(change_page("7"), text="Fog halts most.")
    for cost in "12":
        tap_twice(f"{ADMIN}/term/add/", game=GAME, title="Oar", attributes=f"cost: {cost}")
    tap_twice(f"{ADMIN}/variant/add/", game=GAME, name="Club")
    assert Version.objects.count() == versions + 5


@pytest.mark.parametrize(("choice", "count"), [("import", 1), ("add", 9), ("cancel", 8)])
def test_an_import_that_removes_most_of_a_document_asks_first(admin_client, choice, count):
    file = SimpleUploadedFile("poker.csv", as_csv([("1", "", "Aces are high.")]))
    asked = admin_client.post(f"{ADMIN}/game/import/", {"file": file, "game": GAME})
    assert ("would remove 8 of the 8" in asked.text, "youngest player" in asked.text) == (True, True)
    assert len(numbers()) == len(FIRST)
    answer = {"upload": asked.context["upload"].id, "choice": choice, "new_document": "Poker"}
    admin_client.post(f"{ADMIN}/game/import/", answer)
    assert "dealt with" in admin_client.post(f"{ADMIN}/game/import/", answer).text
    assert len(numbers()) == count


def test_an_import_is_undone_once_however_often_the_button_is_pressed(admin_client):
    load(FIRST[:-1])
    path = f"{ADMIN}/game/{GAME}/rollback/"
    form = {"edition": admin_client.get(path).context["rollback"].edition}
    for _ in range(2):
        admin_client.post(path, form)
        assert len(numbers()) == len(FIRST)


def test_an_editor_confirms_a_proposed_link(admin_client):
    (link,) = load([("1", "", "Each player takes eight coins from the bank.")], variant="rich").proposed
    path = f"{ADMIN}/game/{GAME}/proposals/"
    assert FIRST[1][2] in admin_client.get(path).text
    admin_client.post(path, {f"{link.id} {link.rule}": "replaces"})
    assert list(Entry.objects.get(id=link.id).replaces.all()) == [rule("1.1")]
    assert "No links are waiting" in admin_client.get(path).text


def test_whoever_writes_a_house_rule_sees_what_it_overrides(admin_client):
    add("question,answer,see\nMay the eldest start?,No.,1.2")
    editing.create_variant(GAME, "club", {"name": "Club"}, author="")
    house = {"title": "Host", "variant": f"{GAME}:club", "replaces": [rule("1.2").id]}
    saved = submit(admin_client, f"{ADMIN}/rule/add/", game=GAME, **house)
    assert "May the eldest start?" in admin_client.get(saved.url).text
    assert "May the eldest start?" in admin_client.get(f"{ADMIN}/rule/{GAME}:host/change/").text


def test_an_outdated_ruling_is_listed_until_someone_vouches_for_it(admin_client):
    def listed():
        return list(admin_client.get(f"{ADMIN}/clarification/?attention=outdated").context["cl"].result_list)

    add("question,answer,see\nAre coins secret?,No.,1.1")
    load(changed(FIRST, {"1.1": "Each player takes six coins from the bank."}))
    path = f"{ADMIN}/clarification/{quote(listed()[0].id)}/change/"
    assert "six coins" in admin_client.get(path).text
    submit(admin_client, path, still_holds="on")
    assert listed() == []


def test_a_guest_link_opens_a_private_game_until_it_is_revoked(admin_client, client):
    editing.update_game(GAME, {"private": True}, author="")
    card = admin_client.post(f"{ADMIN}/guestlink/add/", {"game": GAME, "name": "Lid"}, follow=True)
    path, detail = card.request["PATH_INFO"], f"/api/v1/games/{GAME}/"
    assert (client.get(detail).status_code, client.get(path).status_code) == (404, 302)
    client.get(card.context["url"])
    assert client.get(detail).status_code == 200
    assert (
        admin_client.get(path, {"address": "https://club.example"})
        .context["url"]
        .startswith("https://club.example/")
    )
    admin_client.post(path)
    assert client.get(detail).status_code == 404


def test_a_token_can_be_limited(admin_client):
    secret = admin_client.post(
        f"{ADMIN}/token/add/", {"name": "bot", "games": GAME, "read_only": "on"}
    ).context["secret"]
    assert (find_token(secret).games, find_token(secret).read_only) == ([GAME], True)
