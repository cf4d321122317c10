"""The judge's pages: the open questions, grouped, and the form that answers a group."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from rulesref.library.admin.base import ModelAdmin, admin_url, page
from rulesref.library.admin.fields import EntryPicker, ProseField, lines
from rulesref.library.edits.locks import writing
from rulesref.library.models import Entry, Game, Question, Variant
from rulesref.library.queries.questions import open_questions
from rulesref.library.questions.answering import answer_with_entry, answer_with_ruling
from rulesref.library.questions.grouping import grouped
from rulesref.packs.schema import MAX_NAME, MAX_PHRASING
from rulesref.problems import InvalidInput, RulesrefError


class AnswerForm(forms.Form):
    questions = forms.ModelMultipleChoiceField(
        Question.objects.none(),
        widget=forms.CheckboxSelectMultiple,
        help_text="Untick any that needs another answer. Answered questions become public.",
    )
    entry = forms.ModelChoiceField(
        Entry.objects.none(),
        required=False,
        label="The entry that answers",
        help_text="With a ruling below, the rule that it concerns.",
    )
    text = ProseField(
        required=False, label="Or a new ruling", widget=lines(4), help_text="It is dated today."
    )
    title = forms.CharField(
        required=False, label="The ruling's question", max_length=MAX_PHRASING, widget=lines(2)
    )
    given_by = forms.CharField(required=False, label="The ruling is by", max_length=MAX_NAME)
    variant = forms.ModelChoiceField(
        Variant.objects.none(), required=False, label="The ruling holds", empty_label="In every game"
    )
    dismiss = forms.BooleanField(required=False, label="Or dismiss and erase the ticked questions")

    def __init__(self, data: Any, group: list[Question], judge: str) -> None:
        game = group[0].game
        super().__init__(data, initial={"questions": group, "title": group[0].text, "given_by": judge})
        fields: dict[str, Any] = self.fields
        fields["entry"].widget = EntryPicker(Entry._meta.get_field("links"), admin.site)
        fields["entry"].widget.game, fields["entry"].widget.is_required = game, False
        fields["entry"].queryset = Entry.objects.filter(game=game)
        fields["variant"].queryset = Variant.objects.filter(game=game)
        fields["questions"].queryset = Question.objects.filter(pk__in=[question.pk for question in group])

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if bool(given.get("dismiss")) == bool(given.get("entry") or given.get("text")):
            raise forms.ValidationError("Choose an entry, write a ruling, or else dismiss the questions.")
        return given

    def save(self, author: str) -> None:
        given = self.cleaned_data
        questions, entry = list(given["questions"]), given["entry"]
        if given["dismiss"]:
            given["questions"].delete()
        elif not given["text"]:
            answer_with_entry(questions, entry.id, author=author)
        else:
            ruling = {
                "title": given["title"].strip() or questions[0].text,
                "text": given["text"],
                "given_by": given["given_by"],
                "variant": given["variant"] and given["variant"].slug,
                "links": [entry.slug] if entry else [],
            }
            answer_with_ruling(questions, ruling, author=author)


@admin.register(Question)
class QuestionAdmin(ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def open_groups(self, **filters: str) -> list[list[Question]]:
        return grouped(open_questions().filter(game__in=Game.objects.values("slug"), **filters))

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        return page(self, request, "questions", "Open questions", groups=self.open_groups())

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        question = self.get_object(request, object_id)
        groups = self.open_groups(game=question.game) if question else []
        if not (question and (group := next((group for group in groups if question in group), None))):
            self.message_user(request, "That question has been dealt with.")
            return redirect(admin_url("question_changelist"))
        judge = request.user.get_username()
        form = AnswerForm(request.POST or None, group, judge)
        if form.is_valid():
            try:
                with writing(question.game):
                    # A second tap on Save finds them answered.
                    if open_questions().filter(pk__in=form.cleaned_data["questions"]).exists():
                        form.save(judge)
                self.message_user(request, "Saved.")
                return redirect(admin_url("question_changelist"))
            except RulesrefError as error:
                details = (
                    [p.detail for p in error.problems] if isinstance(error, InvalidInput) else [str(error)]
                )
                form.add_error(None, " ".join(details))
        asked = {"q": question.text, "game": question.game, "variant": question.variant}
        search_url = reverse("web:search", query=asked)
        return page(self, request, "answer", "Answer a question", form=form, search_url=search_url)
