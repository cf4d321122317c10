"""The pages that import a file, and that undo an import."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from rulesref.importers import MAX_FILE_BYTES
from rulesref.library.admin.base import ModelAdmin, admin_url, page
from rulesref.library.editions.importing import import_file
from rulesref.library.editions.past import next_number
from rulesref.library.editions.report import Report
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits.locks import writing
from rulesref.library.errors import Conflict
from rulesref.library.models import Document, Game, Upload, Variant
from rulesref.packs.schema import MAX_NAME
from rulesref.problems import InvalidInput, RulesrefError

IMPORT_PERMISSIONS = tuple(f"library.{verb}_game" for verb in ("add", "change"))
UPLOAD_LIFE = timedelta(days=1)


def _suggesting(name: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput({"list": f"known-{name}", "autocapitalize": "none", "autocomplete": "off"})
    return forms.CharField(widget=widget, **options)


class ImportForm(forms.Form):
    file = forms.FileField(
        allow_empty_file=True,
        help_text="A rulebook, expansion, FAQ, sheet or export: "
        "Markdown, text, PDF, HTML, DOCX, CSV, XLSX, YAML or JSON.",
    )
    game = _suggesting("games", help_text="A slug such as my-game, new or existing.")
    document = _suggesting(
        "documents",
        required=False,
        help_text="A new name, such as FAQ, adds a document. A known one gets its next edition. "
        "Leave it empty for the rulebook.",
    )
    variant = _suggesting(
        "variants", required=False, label="Expansion", help_text="A slug such as big-box, if it is one."
    )
    name = forms.CharField(required=False, label="Game's name", help_text="Leave it empty to keep the name.")
    language = forms.CharField(required=False, help_text="A code such as de. Left empty, it is detected.")
    date = forms.CharField(required=False, help_text="The document's date, as 2024-03-05, 2024-03 or 2024.")
    private = forms.BooleanField(required=False, label="Make the game private")
    dry_run = forms.BooleanField(required=False, label="Only show what would change")
    overwrite = forms.BooleanField(required=False, label="Let the file win over edits made here")


class ConfirmForm(forms.Form):
    """Goes on with an upload that was only previewed."""

    upload = forms.IntegerField(widget=forms.HiddenInput, min_value=1, max_value=2**31 - 1)
    choice = forms.ChoiceField(choices=[(name, name) for name in ("import", "add", "cancel")])
    new_document = forms.CharField(required=False, max_length=MAX_NAME)


def import_page(owner: ModelAdmin, request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(IMPORT_PERMISSIONS):
        raise PermissionDenied
    Upload.objects.filter(created__lt=timezone.now() - UPLOAD_LIFE).delete()
    confirming = "upload" in request.POST
    data = request.POST if request.method == "POST" and not confirming else None
    form = ImportForm(data, request.FILES or None, initial=request.GET.dict())
    report, upload, errors = None, None, []
    try:
        if confirming:
            report, upload = _confirmed(request)
        elif form.is_valid():
            options: dict[str, Any] = form.cleaned_data | {"ask_first": True}
            file, author = options.pop("file"), request.user.get_username()
            content = file.read(MAX_FILE_BYTES + 1)
            report, upload = _run(Upload(filename=file.name, content=content, options=options, author=author))
    except InvalidInput as error:
        for problem in error.problems:
            if form.is_bound and (name := problem.pointer.lstrip("/")) in form.fields:
                form.add_error(name, problem.detail)
            else:
                errors.append(problem.detail)
    except RulesrefError as error:
        errors = str(error).splitlines()
    if report and not report.dry_run:
        form = ImportForm(initial={"game": report.game})
    game = form["game"].value() or ""
    game = game if game.isprintable() else ""
    known = {
        "games": Game.objects.values_list("slug", flat=True),
        "documents": Document.objects.filter(game=game).values_list("name", flat=True),
        "variants": [variant.slug for variant in Variant.objects.filter(game=game)],
    }
    context: dict[str, Any] = {"report": report, "upload": upload, "errors": errors, "known": known}
    lists = report.changes.lists() if report else {}
    return page(owner, request, "import", "Import a file", form=form, lists=lists, **context)


def _confirmed(request: HttpRequest) -> tuple[Report | None, Upload | None]:
    form = ConfirmForm(request.POST)
    uploads = Upload.objects.filter(author=request.user.get_username())
    if not (form.is_valid() and (upload := uploads.filter(id=form.cleaned_data["upload"]).first())):
        raise Conflict("That file has been dealt with, or has waited too long. Choose it again if need be.")
    choice, name = form.cleaned_data["choice"], form.cleaned_data["new_document"]
    if choice == "cancel":
        upload.delete()
        messages.info(request, "Nothing was imported.")
        return None, None
    upload.options |= {"dry_run": False, "ask_first": choice == "add"}
    if choice == "add":
        upload.options["document"] = name or upload.filename[:MAX_NAME]
    return _run(upload)


def _run(upload: Upload) -> tuple[Report, Upload | None]:
    """Import it. If that only shows what would change, the upload is kept for the answer, and returned."""
    report = import_file(bytes(upload.content), upload.filename, author=upload.author, **upload.options)
    if report.dry_run and report.edition:
        upload.game, upload.filename = report.game, "".join(filter(str.isprintable, upload.filename))
        upload.save()
        return report, upload
    Upload.objects.filter(id=upload.id).delete()
    return report, None


def rollback_page(owner: ModelAdmin, request: HttpRequest, game: str) -> HttpResponse:
    if not request.user.has_perms(IMPORT_PERMISSIONS):
        raise PermissionDenied
    try:
        with writing(game):
            # A second tap on the button would undo the rollback.
            go = request.method == "POST" and request.POST.get("edition") == str(next_number(game))
            rollback = roll_back(game, author=request.user.get_username(), dry_run=not go)
    except RulesrefError as error:
        return page(owner, request, "blocked", "Nothing was undone", 409, cause=str(error))
    if request.method == "POST":
        if go:
            messages.success(request, rollback.summary())
        else:
            messages.warning(
                request, "The game has a newer edition than that page showed. Here are its editions."
            )
        return redirect(admin_url("edition_changelist", game=game))
    lists = rollback.changes.lists()
    return page(owner, request, "rollback", "Undo the latest import", rollback=rollback, lists=lists)
