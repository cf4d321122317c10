"""A player's question reaches the judge, and the answer reaches the player and search."""

import pytest
from django.test import Client

from rulesref.library.edits import editing
from rulesref.library.edits.purge import purge_game
from rulesref.library.models import Entry, Game, Question
from rulesref.library.questions import submitting
from rulesref.library.tokens import create_guest_link, create_token
from rulesref.packs.schema import MAX_PHRASING
from tests.library.rulebooks import FIRST, GAME, changed, load, rule
from tests.web.markup import Page

pytestmark = pytest.mark.django_db

QUESTIONS = f"/api/v1/games/{GAME}/questions/"
ASKED = "can my parrot <b>steer</b> for me?"


@pytest.fixture(autouse=True)
def taking(harbour):
    editing.update_game(GAME, {"takes_questions": True}, author="test")


def ask(client, text=ASKED, **more):
    return client.post(QUESTIONS, {"q": text, **more}, content_type="application/json")


def first_hit(client, text):
    found = client.get("/api/v1/search/", {"q": text, "game": GAME, "mode": "words"}).json()
    return found["results"][0]["id"]


def answer(admin_client, **fields):
    group = Question.objects.filter(answer="")
    data = {"questions": [question.pk for question in group], **fields}
    return admin_client.post(f"/admin/library/question/{group[0].pk}/change/", data)


def test_a_question_is_private_until_the_judge_points_to_its_answer(client, writer):
    sent = ask(client).json()
    detail = f"{QUESTIONS}{sent['key']}/"
    assert client.get(detail).json()["q"] is None
    assert "parrot" not in client.get(sent["link"]).text
    assert [question["q"] for question in writer.get(QUESTIONS).json()["results"]] == [ASKED]
    entry = rule("1.1")
    assert writer.patch(detail, {"answer": entry.id}).json()["answer"] == entry.id
    assert first_hit(client, ASKED) == entry.id
    page = Page(client.get(sent["link"]))
    assert ASKED in page.text
    assert entry.text in page.text


def test_only_an_editor_lists_answers_or_dismisses(client):
    detail = f"{QUESTIONS}{ask(client).json()['key']}/"
    secrets = [create_guest_link(GAME, "lid").guest_secret, create_token("other", games=["chess"])]
    for headers, status in [({}, 401), *(({"Authorization": f"Bearer {each}"}, 403) for each in secrets)]:
        replies = (client.get(QUESTIONS, headers=headers), client.delete(detail, headers=headers))
        assert [reply.status_code for reply in replies] == [status, status]


def test_like_questions_are_counted_and_one_ruling_answers_them(client, admin_client):
    texts = ["Can a parrot steer the ship?", "may my parrots steer ships", "can a parrot steer a ship"]
    for text in (*texts, "who wins a tie"):
        ask(client, text)
    listed = Page(admin_client.get("/admin/library/question/")).text
    assert f"3× {texts[0]}" in " ".join(listed.split())
    Question.objects.filter(text="who wins a tie").delete()
    assert answer(admin_client, text="No: birds have no hands.", given_by="the judge").status_code == 302
    ruling = Entry.objects.get(text="No: birds have no hands.")
    assert (ruling.kind, ruling.given_by, len(ruling.date)) == ("clarification", "the judge", 10)
    assert {first_hit(client, text) for text in texts} == {ruling.id}


def test_a_second_answer_takes_the_phrasing_and_a_new_edition_keeps_it(client, admin_client):
    for number in ("1.1", "1.2"):
        ask(client)
        answer(admin_client, entry=rule(number).id)
    load(changed(FIRST, {"1.1": "Each player takes nine ships."}))
    assert (rule("1.1").asked, rule("1.2").asked) == ([], [ASKED])
    assert Game.objects.get(slug=GAME).takes_questions


def test_the_judge_must_choose_one_thing(client, admin_client):
    ask(client)
    for fields in ({}, {"dismiss": "on", "text": "No."}):
        assert "Choose an entry" in answer(admin_client, **fields).text
    answer(admin_client, dismiss="on")
    assert not Question.objects.exists()


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"text": "x" * (MAX_PHRASING + 1)}, "/q"),
        ({"text": " ?! "}, "/q"),
        ({"text": "a\x1b[2Jb"}, "/q"),
        ({"text": 7}, "/q"),
        ({"variant": "nothing"}, "/variant"),
    ],
)
def test_a_bad_question_is_refused_with_a_pointer(client, fields, pointer):
    assert [error["pointer"] for error in ask(client, **fields).json()["errors"]] == [pointer]
    assert not Question.objects.exists()


def test_the_number_of_questions_is_limited_and_a_game_can_take_none(client, monkeypatch):
    monkeypatch.setattr(submitting, "MAX_OPEN", 2)
    assert [ask(client).status_code for _ in range(3)] == [201, 201, 409]
    editing.update_game(GAME, {"takes_questions": False}, author="test")
    assert (
        ask(client).status_code == client.post(f"/games/{GAME}/questions/", {"q": ASKED}).status_code == 403
    )
    purge_game(GAME)
    assert not Question.objects.exists()


def test_the_rate_of_questions_is_limited(settings, tmp_path):
    settings.QUESTION_LIMIT, settings.DATA_DIR = 2, tmp_path
    client = Client()
    assert [ask(client).status_code for _ in range(3)] == [201, 201, 429]
    assert client.get(f"/api/v1/games/{GAME}/").status_code == 200


def test_a_question_is_open_again_while_its_answer_is_removed(client, admin_client):
    sent = ask(client).json()
    answer(admin_client, entry=rule("3.1").id)
    load(changed(FIRST, {"3.1": None}))
    shown = client.get(f"{QUESTIONS}{sent['key']}/").json()
    assert (shown["answer"], shown["answered"]) == (None, None)
    assert "Sent to the judge" in client.get(sent["link"]).text
    assert "parrot" in admin_client.get("/admin/library/question/").text
    pk = Question.objects.get().pk
    admin_client.post(f"/admin/library/question/{pk}/change/", {"questions": [pk], "entry": rule("1.1").id})
    assert rule("1.1").text in Page(client.get(sent["link"])).text


def test_the_latest_answer_comes_first_whatever_the_punctuation_or_an_older_title(client, admin_client):
    ask(client, "Who feeds the parrot?")
    answer(admin_client, text="Whoever feeds the parrot first.")
    ask(client, "who feeds the parrot")
    answer(admin_client, entry=rule("1.2").id)
    assert first_hit(client, "Who feeds the parrot?") == rule("1.2").id
