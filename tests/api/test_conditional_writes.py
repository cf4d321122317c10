"""If-Match and If-None-Match on imports and other writes."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesref.library.tokens import create_token
from tests.samples import problem

GAME = "/api/v1/games/dice/"
RULE = "/api/v1/rules/dice:rolling/"


@pytest.fixture
def editor(client, db):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {create_token('tester')}"
    return client


def upload(editor, text, **headers):
    file = SimpleUploadedFile("rules.csv", f"number,title,text\n1,Rolling,{text}\n".encode())
    return editor.post(f"{GAME}import/", {"file": file}, headers=headers)


def edit(editor, **headers):
    return editor.patch(RULE, {"text": "Edited."}, "application/json", headers=headers)


@pytest.mark.parametrize("read", [GAME, f"{GAME}export/", f"{GAME}export/?format=csv"])
def test_an_import_fails_if_the_game_has_changed_since_it_was_read(editor, read):
    upload(editor, "Roll one die.")
    stale = editor.get(read, headers={"Accept-Encoding": "gzip"})["ETag"]
    edit(editor)
    problem(upload(editor, "Roll two dice.", If_Match=stale), 412)
    assert editor.get(f"{GAME}editions/").json()["count"] == 1
    assert upload(editor, "Roll two dice.", If_Match=editor.get(read)["ETag"]).status_code == 201


def test_an_import_can_insist_that_the_game_is_new_or_that_it_is_not(editor):
    problem(upload(editor, "Roll one die.", If_Match="*"), 412)
    assert upload(editor, "Roll one die.", If_None_Match="*").status_code == 201
    problem(upload(editor, "Roll two dice.", If_None_Match="*"), 412)
    assert upload(editor, "Roll two dice.", If_Match="*").status_code == 201


def test_other_writes_honour_if_none_match(editor):
    upload(editor, "Roll one die.")
    for tag in ("*", editor.get(RULE)["ETag"]):
        problem(edit(editor, If_None_Match=tag), 412)
        problem(editor.delete(RULE, headers={"If-None-Match": tag}), 412)
    assert edit(editor, If_None_Match='"another"').status_code == 200
    editor.delete(RULE)
    restored = editor.post(f"{RULE}restore/", {}, "application/json", headers={"If-None-Match": "*"})
    assert restored.status_code == 200
