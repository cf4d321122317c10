import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rest_framework.exceptions import ParseError

from api.formats import MAX_JSON_DEPTH, JSONParser

VALIDATE = "/api/v1/games/taluva/validate/"


def problem(response, status):
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert response.json()["status"] == status
    return response.json()


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("games/talva/", 404, "Did you mean 'taluva'?"),
        ("games/taluva/rulebook/?variant=placement", 400, "Did you mean 'placement-and-scoring'?"),
        ("games/taluva/rulebook/?varient=solo", 400, "Did you mean 'variant'?"),
        ("games/taluva/validate/", 405, "GET"),
        ("rules/?game=talva", 400, "/game: Unknown game 'talva'. Did you mean 'taluva'?"),
        ("rules/?game=taluva&variant=solo", 400, "/variant"),
        ("rules/?game=%00", 400, "/game"),
        ("rules/?game=talva&page=2", 400, "/game"),
        ("rules/?gmae=taluva", 400, "/gmae: Unknown parameter 'gmae'. Did you mean 'game'?"),
        ("games/?pagesize=1", 400, "Did you mean 'page_size'?"),
        ("rules/?base=100%25", 400, "/base: It must be true or false, not '100%'."),
        ("rules/?top=maybe", 400, "/top"),
        ("rules/?authority=rulebok", 400, "/authority: Unknown value 'rulebok'. Did you mean 'rulebook'?"),
        ("rules/?ordering=id,titel", 400, "/ordering: Unknown value 'titel'. Did you mean 'title'?"),
        ("games/?ordering=%25s", 400, "/ordering"),
        ("schema/?format=yml", 400, "/format: Unknown format 'yml'. Did you mean 'yaml'?"),
        ("rules/?page_size=501", 400, "from 1 to 500"),
        ("rules/?page_size=-1", 400, "/page_size"),
        ("rules/?page=" + "9" * 30, 400, "/page"),
        ("rules/?page=9999", 404, "no such page"),
        ("rules/?ids=" + "a," * 501, 400, "at most 500"),
        ("rules/taluva:no-building-on-volcanos/", 404, "Did you mean 'taluva:no-building-on-volcanoes'?"),
        ("rules/%00/", 404, "no route"),
        ("tips/taluva:no-building-on-volcanoes/", 404, "/api/v1/rules/taluva:no-building-on-volcanoes/"),
        ("nothing/", 404, "no route"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_read_names_its_cause(client, path, status, words):
    assert words in problem(client.get(f"/api/v1/{path}"), status)["detail"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b'{"position": ', "not valid JSON"),
        (b'{"position": NaN}', "not valid JSON"),
        (b'{"variant": "\\ud800"}', "not valid JSON"),
        (b"\xff\xfe{}", "not valid JSON"),
        (b"[" * 5000 + b"]" * 5000, "nested more than"),
        (b"[" * 5000, "not valid JSON"),
        (b"[]", "object"),
        (b"null", "object"),
        (b"", "/position: This field is required."),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_body_names_its_cause(client, body, words):
    assert words in problem(client.post(VALIDATE, body, content_type="application/json"), 400)["detail"]


@pytest.mark.django_db
def test_judging_an_unknown_game_suggests_the_near_miss(client):
    response = client.post("/api/v1/games/taluwa/validate/", {}, content_type="application/json")
    assert "Did you mean 'taluva'?" in problem(response, 404)["detail"]


@pytest.mark.django_db
def test_another_media_type_is_refused(client):
    assert "text/xml" in problem(client.post(VALIDATE, "<a/>", content_type="text/xml"), 415)["detail"]


@given(depth=st.integers(MAX_JSON_DEPTH - 2, MAX_JSON_DEPTH + 2), text=st.text('[]{}"\\a'))
def test_nesting_is_counted_exactly_whatever_the_strings_hold(depth, text):
    data = text
    for level in range(depth):
        data = [text, data] if level % 2 else {text: data}
    body = io.BytesIO(json.dumps(data).encode())
    if depth > MAX_JSON_DEPTH:
        with pytest.raises(ParseError, match="nested"):
            JSONParser().parse(body)
    else:
        assert JSONParser().parse(body) == data


def test_an_unknown_field_is_answered_with_the_fields_of_its_own_move(client, db):
    body = {"position": {}, "move": {"type": "hut", "at": [0, 0], "zzz": 1}}
    response = client.post("/api/v1/games/taluva/validate/", body, content_type="application/json")
    assert "Choose from: at, type." in problem(response, 400)["detail"]
