"""Lets an editor try a checklist or a scorepad before saving it.

It is apart from the rest of the admin because it needs the referee, which the library may not import.
"""

import json
from collections.abc import Iterator
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from rulesref.library.admin.aids.editor import Editor
from rulesref.library.admin.aids.pages import AidAdmin
from rulesref.library.models import Checklist, Part, Scorepad
from rulesref.library.queries import EVERYTHING
from rulesref.problems import InvalidInput
from rulesref.referee import aids
from rulesref.referee.aids import Reply

PLAYERS = ("1", "2", "3", "4")


def preview(request: HttpRequest, part: str) -> HttpResponse:
    """The editor's page as it was sent, under the preview or with its errors. Nothing is stored."""
    model, trial = (Scorepad, _scoring) if part == Part.SCOREPAD else (Checklist, _judging)
    owner = cast(AidAdmin, admin.site.get_model_admin(model))
    if not (owner.has_add_permission(request) or owner.has_change_permission(request)):
        raise PermissionDenied
    editor = owner.open(request, request.GET.get("game", ""), request.GET.get("slug", ""))
    if request.method != "POST":
        return redirect(owner.address_of(editor))
    if not owner.may_edit(request, editor):
        raise PermissionDenied
    if editor.is_valid():
        with editor.showing_faults():
            ticked = [slug for slug in request.POST.getlist("try-variant") if slug in editor.choices.variants]
            shown = trial(editor, request.POST, ",".join(ticked)) | {"variants": ticked}
            return owner.editor_page(request, editor, preview=shown)
    return owner.editor_page(request, editor, refused=True)


def _judging(editor: Editor, data: QueryDict, variant: str) -> Reply:
    fields = editor.fields()

    def judge(answers: object) -> Reply:
        body = {"answers": answers, "variant": variant}
        return aids.preview_checklist(editor.game.slug, fields, body, scope=EVERYTHING)

    answers, reply, fault = {}, judge({}), ""
    if "try-answer" in data:
        try:
            given = json.loads(data.get("try-answers", ""))
            answer = json.loads(str(data["try-answer"] or data.get("try-number")))
            given = {**given, data.get("try-key", ""): answer}
            answers, reply = given, judge(given)
        except (ValueError, TypeError, RecursionError, InvalidInput):
            fault = "That answer does not fit the checklist as it now stands, so it starts again."
    asked = next((question for question in reply["missing"][:1] if not question["unknown"]), None)
    return {
        "title": fields["title"],
        "reply": reply,
        "fault": fault,
        "answers": json.dumps(answers),
        "asked": asked,
        "numbers": asked and asked["expects"] == "integer" and range(asked["min"], asked["max"] + 1),
        "buttons": asked and [(json.dumps(value), label) for value, label in _buttons(asked)],
    }


def _buttons(question: Reply) -> Iterator[tuple[object, str]]:
    if question["expects"] == "boolean":
        yield from ((True, "Yes"), (False, "No"))
    yield from zip(question["choices"], question["labels"], strict=True)
    yield None, "I don't know"


class Sheet(forms.Form):
    """One round on the pad: a field for each player on each line, or on each row of a line's table."""

    def __init__(self, data: QueryDict, lines: list[Reply], players: int) -> None:
        super().__init__(data, prefix="try")
        self.players = players
        self.lines = [line | {"parts": list(self._parts(line))} for line in lines]

    def _parts(self, line: Reply) -> Iterator[Reply]:
        rows = [row for row in line["rows"] if row["points"] is not None]
        for index, row in enumerate(rows if line["kind"] == "table" else [{}]):
            names = [f"{player}/{line['key']}/{index}" for player in range(self.players)]
            for player, name in enumerate(names, 1):
                field = self.fields[name] = _field(line, rows)
                label = ", ".join(filter(None, (line["label"], row.get("name"), f"player {player}")))
                field.widget.attrs["aria-label"] = label
            yield row | {"cells": [self[name] for name in names]}

    def entries(self, player: int) -> Reply:
        entries: dict[Any, Any] = {}
        for line in self.lines:
            cells = ((part.get("name"), part["cells"][player].name) for part in line["parts"])
            given = {
                row: value for row, name in cells if (value := self.cleaned_data[name]) not in (None, "")
            }
            if given:
                entries[line["key"]] = given if line["kind"] == "table" else given[None]
        return entries


def _field(line: Reply, rows: list[Reply]) -> forms.Field:
    if line["kind"] == "bonus":
        return forms.BooleanField(required=False)
    if line["takes_a_name"]:
        return forms.ChoiceField(required=False, choices=[("", ""), *((row["name"],) * 2 for row in rows)])
    return forms.IntegerField(required=False, min_value=line["min"], max_value=line["max"])


def _scoring(editor: Editor, data: QueryDict, variant: str) -> Reply:
    game, fields = editor.game.slug, editor.fields()
    players = int(str(data["try-players"])) if data.get("try-players") in PLAYERS else 2
    lines = aids.preview_lines(game, fields, variant, scope=EVERYTHING)
    sheet = Sheet(data, lines, players)
    shown: dict[str, Any] = {"sheet": sheet, "player_counts": PLAYERS, "players": PLAYERS[:players]}
    if "try-score" in data and sheet.is_valid():
        body = {"scorepad": [sheet.entries(player) for player in range(players)], "variant": variant}
        try:
            # One sheet stands for the whole game, however many rounds that has.
            shown["reply"] = aids.preview_score(game, fields | {"rounds": None}, body, scope=EVERYTHING)
        except InvalidInput as error:
            return shown | {"fault": " ".join(problem.detail for problem in error.problems)}
        scored = [
            {line["key"]: line["points"] for line in each["lines"]} for each in shown["reply"]["scores"]
        ]
        for line in sheet.lines:
            line["scored"] = [points.get(line["key"], 0) for points in scored]
    return shown
