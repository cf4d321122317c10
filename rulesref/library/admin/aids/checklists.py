"""The forms for a checklist."""

import re
from typing import Any, cast

from django import forms
from django.http import QueryDict

from rulesref.library.admin.aids.editor import Editor
from rulesref.library.admin.aids.fields import (
    ChoicesField,
    EntryField,
    LegalIfField,
    SlugChoiceField,
    TextField,
)
from rulesref.library.admin.aids.rows import PartForm, RowForm, Rows
from rulesref.library.edits.aids import create_checklist, update_checklist
from rulesref.library.models import Part
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.aids import aids_of
from rulesref.library.snapshot import Record
from rulesref.packs.checklists.schema import MAX_OPTIONS, MAX_QUESTIONS, Checklist
from rulesref.problems import InvalidInput

ANSWERS = {"boolean": "Yes or no", "choice": "One of some choices", "integer": "A number"}
YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}
CONDITION = "A condition on the questions' keys, such as: not open and piece is cart"


class HeadingForm(PartForm):
    rare = ("summary", "legal", "see", "variant", "replaces", "id")

    title = TextField(required=True, help_text="The kind of move, such as: Passing a gate")
    summary = TextField(rows=2, help_text="What it judges.")
    legal = TextField(rows=2, label="Legal verdict", help_text="If not “The move is legal.”")
    see = EntryField(
        many=True, label="Also offered for", help_text="Search offers it for the rules it cites."
    )
    variant = SlugChoiceField("Every game")
    replaces = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="The checklists that it stands in for while its variant is in play.",
    )
    id = TextField(help_text="Its permanent name in addresses. Left empty, it is made of the title.")

    def __init__(self, *args: Any, slug: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = aids_of(EVERYTHING, self.offered.game.slug).checklists.values()
        titles = [(other.id, other.title) for other in others if other.id != slug]
        cast(forms.ChoiceField, self.fields["replaces"]).choices = titles
        self.initial["id"], self.fields["id"].disabled = slug, bool(slug)

    def rare_in_use(self) -> list[str]:
        return [label for label in super().rare_in_use() if label != self["id"].label]


class RequirementForm(RowForm):
    limit = MAX_QUESTIONS

    when = TextField(rows=1, label="Only when", help_text=CONDITION)
    code = TextField(empty_value=None, help_text="The violation's code in the API.")
    kept_by = EntryField(many=True, help_text="Entries that replace the rule and leave this as it is.")
    waived_by = EntryField(many=True, help_text="Entries that lift this while they are in play.")

    def common_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.field_order or ()]


class QuestionForm(RequirementForm):
    noun, heading, named_by = "question", "Questions", "ask"
    note = "Put first those that most often settle the matter."
    field_order = ("ask", "type", "choices", "min", "max", "legal_if", "rule", "otherwise", "key")
    rare = ("when", "help", "kept_by", "waived_by", "code")
    switch = "type"
    only_for = {"choices": ("choice",), "min": ("integer",), "max": ("integer",)}

    ask = TextField(required=True, rows=2, label="Question")
    type = forms.ChoiceField(label="Its answer is", choices=list(ANSWERS.items()), initial="boolean")
    choices = ChoicesField()
    min = forms.IntegerField(required=False, label="Lowest", help_text="By default 0.")
    max = forms.IntegerField(required=False, label="Highest")
    legal_if = LegalIfField(
        "yes",
        "no",
        help_text="yes, no, a number, >= 3, choices with commas between them, or a condition. "
        "Leave it empty if the answer only serves other conditions.",
    )
    rule = EntryField(help_text="The one that a wrong answer breaks.")
    otherwise = TextField(rows=2, help_text="What is wrong with any other answer.")
    key = TextField(help_text="Its name in conditions. Left empty, it is made of the question.")
    help = TextField(rows=2, help_text="How to tell.")

    def record(self) -> Record:
        record = super().record()
        if not (self.untouched("legal_if") and self.untouched("type") and self.untouched("choices")):
            record["legal_if"] = _legal_answer(self.cleaned_data["legal_if"], record)
        return record


def _legal_answer(text: str, question: Record) -> bool | int | list[str] | str | None:
    """What is none of the question's own answers is taken for a condition."""
    if question["type"] == "boolean":
        return YES_OR_NO.get(text.casefold(), text or None)
    if question["type"] == "integer":
        return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else text or None
    values = {
        each[name].casefold(): each["value"] for name in ("label", "value") for each in question["choices"]
    }
    values |= {each["value"]: each["value"] for each in question["choices"]}
    for parts in ([text], [part.strip() for part in text.split(",")]):
        named = [values.get(part, values.get(part.casefold())) for part in parts]
        if text and all(named):
            return cast("list[str] | str", named if len(named) > 1 else named[0])
    return text or None


class CheckForm(RequirementForm):
    noun, heading, named_by = "check", "Checks", "otherwise"
    note = "Requirements on several answers, which ask nothing themselves."
    field_order = ("when", "legal_if", "rule", "otherwise")
    rare = ("kept_by", "waived_by", "code")

    legal_if = LegalIfField("always", "never", required=True, help_text="A condition, or: never")
    rule = EntryField(required=True)
    otherwise = TextField(required=True, rows=2, help_text="What is wrong.")

    def clean_legal_if(self) -> bool | str:
        text: str = self.cleaned_data["legal_if"]
        return {"always": True, "never": False}.get(text.casefold(), text)


class EffectForm(RowForm):
    noun, heading, named_by, limit = "effect", "Effects", "message", MAX_QUESTIONS
    note = "What a legal move brings about."
    rare = ("code",)

    message = TextField(required=True, rows=2)
    rule = EntryField(required=True)
    when = TextField(rows=1, label="Only when", help_text=CONDITION)
    code = TextField(empty_value=None, help_text="Its code in the API.")


class OptionForm(RowForm):
    noun, heading, named_by, limit = "reading", "Disputed readings", "question", MAX_OPTIONS
    note = "Points on which tables differ. Conditions name one as they name a choice."

    question = TextField(required=True, rows=2)
    values = ChoicesField(required=True, label="Readings, the default first")
    rule = EntryField(required=True, help_text="The entry that sets out the dispute.")
    name = TextField(required=True, help_text="Its name in conditions, such as: open-gates")


class ChecklistEditor(Editor):
    part, schema = Part.CHECKLIST, Checklist

    def load(self) -> Checklist | None:
        return aids_of(EVERYTHING, self.game.slug).checklists.get(self.slug)

    def make_forms(self, data: QueryDict | None, stored: Record | None) -> None:
        self.form = HeadingForm(data, initial=stored, choices=self.choices, slug=self.slug)
        rows = {"questions": QuestionForm, "checks": CheckForm, "effects": EffectForm, "options": OptionForm}
        self.lists = {
            name: Rows.of(form, name, data, stored[name] if stored else [], choices=self.choices)
            for name, form in rows.items()
        }
        self.lists["questions"].extra = int(not stored)

    def write(self, fields: Record, author: str) -> None:
        game, slug = self.game.slug, fields["id"]
        if self.load():
            update_checklist(game, slug, fields, author=author)
            return
        stored = aids_of(EVERYTHING, game).checklists
        # A second tap on Save finds the checklist that the first one added.
        twins = (each.id for each in stored.values() if slug in ("", each.id) and self.same_as(each, fields))
        if not (twin := next(twins, None)) and slug in stored:
            raise InvalidInput.at("/id", "Another checklist has that id.")
        self.slug = twin or create_checklist(game, slug, fields, author=author)
