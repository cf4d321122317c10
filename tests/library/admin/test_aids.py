"""Checklists and scorepads in the admin, through the HTML that a browser gets."""

import random
import re

import pytest
from django.contrib.admin.utils import quote
from django.contrib.auth.models import Permission
from selectolax.lexbor import LexborHTMLParser

from rulesref.library.editions.importing import import_file
from rulesref.library.edits import aids, editing
from rulesref.library.models import Checklist, Scorepad, Version
from rulesref.packs.checklists.schema import MAX_QUESTIONS
from rulesref.packs.scorepads import MAX_LINES
from tests.referee.toll_road import GAME, PACK

pytestmark = pytest.mark.long

ADMIN = "/admin/library"
PAD, NEW_PAD = f"{ADMIN}/scorepad/{GAME}/change/", f"{ADMIN}/scorepad/add/?game={GAME}"
GATE = f"{ADMIN}/checklist/{quote(f'{GAME}:pass-a-gate')}/change/"
NEW_CHECKLIST = f"{ADMIN}/checklist/add/?game={GAME}"
RULES = ["closed-gates", "paying-tolls", "counting-up", "ajar"]
TEXTS = ["Plain", " padded ", "two\nlines", "a | b, c", '<b>"&amp;', "yes", "7", "Größe 点", "\nx\r"]


@pytest.fixture(autouse=True)
def toll_road(db):
    import_file(PACK.encode(), "toll.yaml", game=GAME)


class Page:
    def __init__(self, client, path=None, response=None):
        self.client, self.response = client, response or client.get(path)
        self.html = LexborHTMLParser(self.response.text)

    def values(self):
        values = {}
        for node in self.html.css("form.aid :is(input, select, textarea):not([disabled])"):
            given = node.attributes
            if node.tag == "select":
                chosen = node.css("[selected]") or ([] if "multiple" in given else node.css("option")[:1])
                sent = [option.attributes.get("value", option.text()) or "" for option in chosen]
            elif node.tag == "textarea":
                sent = [node.text().replace("\n", "\r\n")]
            elif given["type"] == "checkbox":
                sent = [given.get("value", "on")] * ("checked" in given)
            else:
                sent = [re.sub("[\r\n]", "", given.get("value") or "")]
            values.setdefault(given["name"], []).extend(sent)
        return values

    def press(self, label, changes=None):
        button = next(node for node in self.html.css("form.aid button") if node.text() == label).attributes
        path = button.get("formaction") or self.html.css_first("form.aid").attributes["action"]
        pressed = {button["name"]: button.get("value") or ""} if "name" in button else {}
        return Page(self.client, response=self.client.post(path, self.values() | pressed | (changes or {})))

    def save(self, changes=None):
        after = self.press("Save", changes)
        assert after.response.status_code == 302, after.texts(".errorlist, .errornote")

    def texts(self, selector):
        return [node.text().strip() for node in self.html.css(selector)]


def row(prefix, **fields):
    return {f"{prefix}-{name}": value for name, value in fields.items()}


def pad():
    return Scorepad.objects.get(game=GAME).definition


def some(rng, **fields):
    return {name: value for name, value in fields.items() if rng.random() < 0.6}


def any_pad(rng, size):
    def line(index):
        prizes = rng.choice([0, 10, [10], [10, 5, -2]])
        majority = some(rng, ties=rng.choice(["split", "none", "all-no-skip"]), at_least=0, min=1, max=9)
        ways = [
            some(rng, min=-5, max=0),
            {"points": rng.choice([0, -2])} | some(rng, per=3),
            {"per": 2},
            {"table": "road-points"} | some(rng, column="Points", look_up=True, max=9),
            {rng.choice(["most", "fewest"]): prizes} | majority,
            {"bonus": rng.choice([0, 4])},
        ]
        rare = some(rng, help=rng.choice(TEXTS), rule=rng.choice(RULES), variant="short", once=True)
        return {"key": f"K_{index}", "label": rng.choice(TEXTS)} | rng.choice(ways) | rare

    ties = [{"line": f"K_{rng.randrange(size)}", "lowest_wins": rng.random() < 0.5} for _ in range(2)]
    lines = [line(index) for index in range(size)]
    return {"lines": lines, "tie_breaks": ties, "rounds": rng.choice([None, 3])} | some(
        rng, rule="counting-up", lowest_wins=True
    )


def any_checklist(rng, size):
    def text():
        return rng.choice(TEXTS)

    def requirement():
        lists = some(rng, kept_by=rng.sample(RULES, 3), waived_by=rng.sample(RULES, 2), code="a-code")
        return {"rule": rng.choice(RULES), "otherwise": text()} | lists

    def question(index):
        values = rng.sample(TEXTS, 3)
        choices = [{"value": value, "label": rng.choice(["", text()])} for value in values]
        ways = [
            {"legal_if": rng.choice([True, False, "yes", f"not q{index}"])},
            {"type": "integer", "max": 5, "legal_if": rng.choice([0, 2, ">= 3"])} | some(rng, min=-2),
            {"choices": choices, "legal_if": rng.choice([values[0], values[:1], values[:2]])},
        ]
        rare = some(rng, help=text(), when="with short")
        return {"key": f"q{index}", "ask": text()} | rng.choice(ways) | requirement() | rare

    return {
        "title": text(),
        "questions": [question(index) for index in range(size)],
        "checks": [{"legal_if": rng.choice([True, False, "reading is a"])} | requirement()],
        "effects": [{"message": text(), "rule": "ajar"} | some(rng, when="with short", code="paid")],
        "options": [{"name": "reading", "question": text(), "values": ["a", text()], "rule": "ajar"}],
    } | some(rng, summary=text(), legal=text(), see=rng.sample(RULES, 3))


@pytest.mark.long
@pytest.mark.parametrize("seed", range(6))
def test_opening_and_saving_changes_nothing(admin_client, seed):
    rng = random.Random(seed)
    aids.put_scorepad(GAME, any_pad(rng, 6 if seed else MAX_LINES), author="")
    own = {"variant": "short", "replaces": ["pass-a-gate"]} if seed % 2 else {}
    aids.create_checklist(GAME, "any_one", any_checklist(rng, 5 if seed else MAX_QUESTIONS) | own, author="")
    if seed % 3 == 2:
        editing.delete_entries(GAME, ["ajar", "road-points"], author="")
    versions = Version.objects.count()
    Page(admin_client, PAD).save()
    Page(admin_client, f"{ADMIN}/checklist/{quote(f'{GAME}:any_one')}/change/").save()
    assert Version.objects.count() == versions


def test_a_new_pad_starts_from_the_tables_that_have_points(admin_client):
    aids.delete_scorepad(GAME, author="")
    for title, heading in (("Prices", "Cost"), ("Inns", "Victory points"), ("Scoring", "Worth")):
        columns = [{"key": "what", "label": "What"}, {"key": "n", "label": heading, "type": "integer"}]
        table = {"kind": "scoring-table", "title": title, "columns": columns, "rows": [{"what": "a", "n": 2}]}
        editing.create_entry(GAME, title.lower(), table, author="")
    page = Page(admin_client, NEW_PAD)
    page.save()
    page.save()
    assert [(line["table"], line["column"]) for line in pad()["lines"]] == [
        ("road-points", None),
        ("inns", "n"),
        ("scoring", "n"),
    ]
    assert Version.objects.filter(part="scorepad", author="admin").count() == 1


def test_pickers_offer_only_this_games_entries(admin_client):
    page = Page(admin_client, PAD)
    assert page.texts("#id_lines-2-table option") == ["Choose a table", "Points for roads"]
    picker = page.html.css_first("#id_lines-2-rule").attributes
    query = "&".join(
        f"{n}={picker['data-' + n.replace('_', '-')]}" for n in ("app_label", "model_name", "field_name")
    )
    offered = admin_client.get(f"{picker['data-ajax--url']}&{query}").json()["results"]
    assert {each["id"].partition(":")[0] for each in offered} == {GAME}


def test_rows_are_added_moved_and_removed(admin_client):
    Page(admin_client, PAD).save(
        {"lines-TOTAL_FORMS": 6, "lines-0-DELETE": "on", "lines-3-ORDER": 0, "lines-1-key": "money"}
        | row("lines-4", label="Coins", kind="fewest", fewest="3, 1", ties="split", points="left over")
        | row("lines-5", kind="points", ties="all", ORDER=6)
        | {"tie_breaks-TOTAL_FORMS": 2}
        | row("tie_breaks-1", line="lines-4", lowest_wins="on")
    )
    assert [line["key"] for line in pad()["lines"]] == ["fleet", "money", "roads", "coins"]
    assert pad()["lines"][3].items() >= {"fewest": [3, 1], "ties": "split", "points": None}.items()
    assert [tuple(each.values()) for each in pad()["tie_breaks"]] == [("money", False), ("coins", True)]


@pytest.mark.parametrize("button", ["Save", "Preview"])
@pytest.mark.parametrize(
    ("path", "changes", "place"),
    [
        (
            PAD,
            {"lines-0-DELETE": "on", "lines-3-ORDER": "0", "lines-1-per": "0"},
            "[data-row=lines-1] .field-per",
        ),
        (PAD, {"lines-2-column": "worth"}, "[data-row=lines-2] .field-table"),
        (PAD, {"lines-3-most": "ten"}, "[data-row=lines-3] .field-most"),
        (PAD, {"lines-0-kind": "bonus"}, "[data-row=lines-0] .field-bonus"),
        (PAD, {"lines-1-key": "goods"}, "[data-row=lines-1] .rare[open] .field-key"),
        (PAD, {"lines-1-DELETE": "on"}, "[data-row=tie_breaks-0] .field-line"),
        (PAD, {"rule": "taluva:setup"}, ".field-rule"),
        (GATE, {"questions-1-when": "opn"}, "[data-row=questions-1] .rare[open] .field-when"),
        (GATE, {"questions-0-DELETE": "on", "questions-1-DELETE": "on"}, "[data-list=questions]"),
    ],
)
def test_a_fault_stands_beside_its_field_and_nothing_is_lost(admin_client, button, path, changes, place):
    versions = Version.objects.count()
    refused = Page(admin_client, path).press(button, changes)
    assert len(refused.texts(f"{place} > .errorlist")) == len(refused.texts(".errorlist")) == 1
    assert {name: refused.values()[name][0] for name in changes} == changes
    assert Version.objects.count() == versions


def test_a_checklist_is_written_tried_and_stored_once(admin_client):
    rule = f"{GAME}:paying-tolls"
    typed = (
        {"title": "Paying", "questions-TOTAL_FORMS": 2}
        | row("questions-0", ask="What passed?", type="choice", choices="rider\r\ncart | A cart\r\nship")
        | row("questions-0", legal_if="Rider, a cart", rule=rule, key="piece")
        | row("questions-1", ask="Coins paid?", type="integer", max=5, when="piece is cart")
        | row("questions-1", legal_if=">= 2", rule=rule, otherwise="Too <little>.")
    )
    tried = Page(admin_client, NEW_CHECKLIST).press("Preview", typed)
    tried = tried.press("A cart").press("Answer", {"try-number": "1"})
    assert tried.texts(".outcome") == ["Illegal. Too <little>."]
    assert "Pay one coin" in tried.texts("blockquote")[0]
    assert Checklist.objects.filter(game=GAME).count() == 1
    tried.save()
    tried.save()
    _, added = Checklist.objects.filter(game=GAME)
    questions = [(question["key"], question["legal_if"]) for question in added.definition["questions"]]
    assert questions == [("piece", ["rider", "cart"]), ("coins-paid", ">= 2")]


def test_the_preview_scores_with_the_unsaved_pad(admin_client):
    before = pad()
    tried = Page(admin_client, PAD).press("Preview", {"lines-3-most": "100", "rounds": 3})
    tried = tried.press("Add it up", {"try-0/fleet/0": 2, "try-1/fleet/0": 1, "try-1/roads/1": 2})
    assert (tried.texts(".totals b"), pad()) == (["100", "8"], before)


@pytest.mark.parametrize(("path", "field"), [(PAD, "lines-0-label"), (GATE, "title")])
def test_a_stale_form_asks_first_and_history_restores(admin_client, path, field):
    mine = Page(admin_client, path)
    Page(admin_client, path).save({field: "Theirs"})
    refused = mine.press("Preview", {field: "Mine"}).press("Save")
    assert "someone else" in refused.texts(".errornote")[0]
    assert Page(admin_client, path).values()[field] == ["Theirs"]
    refused.save()
    listed = admin_client.get(path.replace("change", "history"), follow=True).context["cl"].result_list
    assert "<ins>Mine" in admin_client.get(f"{ADMIN}/version/{listed[0].id}/change/").text
    restored = admin_client.post(f"{ADMIN}/version/{listed[1].id}/change/", follow=True)
    assert Page(admin_client, response=restored).values()[field] == ["Theirs"]


@pytest.mark.parametrize("path", [PAD, GATE])
def test_a_form_outlives_a_deletion(admin_client, path):
    mine = Page(admin_client, path)
    admin_client.post(path.replace("change", "delete"), {"post": "yes"})
    assert admin_client.get(path).status_code == 302
    mine.press("Save").save()
    assert admin_client.get(path).status_code == 200


@pytest.mark.parametrize(
    ("path", "new", "model"), [(PAD, NEW_PAD, "scorepad"), (GATE, NEW_CHECKLIST, "checklist")]
)
def test_permissions_hold(admin_client, client, django_user_model, path, new, model):
    values = Page(admin_client, path).values() | {"rounds": 2, "title": "Mine"}
    preview = Page(admin_client, path).html.css_first("[formaction]").attributes["formaction"]
    versions = Version.objects.count()
    assert client.post(preview, values).status_code == 302
    user = django_user_model.objects.create_user("clerk", is_staff=True)
    client.force_login(user)
    assert [client.get(each).status_code for each in (path, new, preview)] == [403] * 3
    user.user_permissions.set(Permission.objects.filter(codename__in=[f"view_{model}", f"add_{model}"]))
    assert not Page(client, path).texts(".actions-bar")
    assert [client.post(each, values).status_code for each in (path, preview)] == [403] * 2
    client.post(new, values | {"id": "pass-a-gate"})
    assert Version.objects.count() == versions


def test_the_first_page_and_the_games_page_lead_there(admin_client):
    assert f"{ADMIN}/scorepad/add/" in admin_client.get("/admin/").text
    assert f"?game={GAME}" in admin_client.get(f"{ADMIN}/scorepad/add/").text
    assert admin_client.get(NEW_PAD).url == PAD
    game = admin_client.get(f"{ADMIN}/game/{GAME}/change/").text
    assert (PAD in game, NEW_CHECKLIST in game) == (True, True)
    assert "Passing a gate" in admin_client.get(f"{ADMIN}/checklist/?game__slug__exact={GAME}").text
    assert PAD in admin_client.get(f"{ADMIN}/scorepad/").text
    assert admin_client.get(f"{ADMIN}/scorepad/add/?game=taluva").status_code == 409
    assert admin_client.get(f"{ADMIN}/checklist/add/?game=%00").status_code == 404
