"""The pages that import a file, and that undo an import."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from rulesref.importers import MAX_FILE_BYTES
from rulesref.library.admin.base import ModelAdmin, admin_url, page
from rulesref.library.admin.uploads import start, uploads_of
from rulesref.library.editions.importing import Options
from rulesref.library.editions.past import next_number
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits.locks import writing
from rulesref.library.errors import Conflict
from rulesref.library.models import Document, Game, Upload, UploadState, Variant
from rulesref.packs.schema import MAX_NAME
from rulesref.problems import InvalidInput, RulesrefError

IMPORT_PERMISSIONS = tuple(f"library.{verb}_game" for verb in ("add", "change"))
REFRESH_SECONDS = 2
DEALT_WITH = "That file has been dealt with, or has waited too long. Choose it again if need be."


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
    """Goes on with an upload that was only previewed or was interrupted, or drops one."""

    upload = forms.CharField(widget=forms.HiddenInput)
    choice = forms.ChoiceField(choices=[(name, name) for name in ("import", "add", "retry", "cancel")])
    new_document = forms.CharField(required=False, max_length=MAX_NAME)


def import_page(owner: ModelAdmin, request: HttpRequest) -> HttpResponse:
    """The form. With `upload`, that upload's progress, question or report."""
    if not request.user.has_perms(IMPORT_PERMISSIONS):
        raise PermissionDenied
    confirming = "upload" in request.POST
    data = request.POST if request.method == "POST" and not confirming else None
    form = ImportForm(data, request.FILES or None, initial=request.GET.dict())
    author, upload, errors = request.user.get_username(), None, []
    try:
        if confirming:
            upload = _confirmed(request)
        elif form.is_valid():
            upload = _started(form.cleaned_data, author)
        elif "upload" in request.GET and not form.is_bound:
            upload = _find(author, request.GET["upload"])
    except InvalidInput as error:
        for problem in error.problems:
            name = problem.pointer.lstrip("/")
            form.add_error(name if name in form.fields else None, problem.detail)
    except RulesrefError as error:
        errors = str(error).splitlines()
    if upload and upload.state == UploadState.RUNNING:
        return _progress_page(owner, request, upload)
    context: dict[str, Any] = {"errors": errors} | (upload.outcome if upload else {})
    if upload and (upload.state == UploadState.ASKING or context.get("may_retry")):
        context["upload"] = upload
    if upload and upload.state == UploadState.FAILED:
        context["errors"] = [*context["errors"], f"Nothing of {upload.filename} was imported."]
        form = ImportForm(initial=upload.options)
    elif upload:
        form = ImportForm(initial={"game": upload.game})
    game = form["game"].value() or ""
    game = game if game.isprintable() else ""
    known = {
        "games": Game.objects.values_list("slug", flat=True),
        "documents": Document.objects.filter(game=game).values_list("name", flat=True),
        "variants": [variant.slug for variant in Variant.objects.filter(game=game)],
    }
    return page(owner, request, "import", "Import a file", form=form, known=known, **context)


def _progress_page(owner: ModelAdmin, request: HttpRequest, upload: Upload) -> HttpResponse:
    if request.method == "POST":
        return redirect(admin_url("game_import", upload=str(upload.id)))
    counted = re.search(r"(\d+) of (\d+)", upload.progress)
    steps = counted and (int(counted[1]) - 1, int(counted[2]))
    response = page(owner, request, "importing", f"Importing {upload.filename}", upload=upload, steps=steps)
    response["Refresh"] = str(REFRESH_SECONDS)
    return response


def _find(author: str, number: str) -> Upload:
    if not (re.fullmatch("[0-9]{1,9}", number) and (upload := uploads_of(author).filter(id=number).first())):
        raise Conflict(DEALT_WITH)
    return upload


def _started(fields: dict[str, Any], author: str) -> Upload:
    options: dict[str, Any] = fields | {"ask_first": True}
    file = options.pop("file")
    upload = Upload.objects.create(
        game=Options(**options).game,
        filename="".join(filter(str.isprintable, file.name)),
        content=file.read(MAX_FILE_BYTES + 1),
        options=options,
        author=author,
    )
    start(upload.id)
    return _find(author, str(upload.id))


def _confirmed(request: HttpRequest) -> Upload | None:
    form, author = ConfirmForm(request.POST), request.user.get_username()
    if not form.is_valid():
        raise Conflict(DEALT_WITH)
    number, choice, name = (form.cleaned_data[name] for name in ("upload", "choice", "new_document"))
    # Under the game's lock, a second tap or an import that is just being stored cannot come between.
    with writing(_find(author, number).game):
        upload = _find(author, number)
        if choice == "cancel" and upload.state != UploadState.DONE:
            upload.delete()
            messages.info(request, "Nothing was imported.")
            return None
        if not (upload.outcome.get("may_retry") if choice == "retry" else upload.state == UploadState.ASKING):
            messages.warning(request, "That file has been dealt with already, as follows.")
            return upload
        if choice != "retry":
            upload.options |= {"dry_run": False, "ask_first": choice == "add"}
        if choice == "add":
            upload.options["document"] = name or upload.filename[:MAX_NAME]
        upload.state, upload.progress, upload.outcome = UploadState.RUNNING, "", {}
        upload.heartbeat = timezone.now()
        upload.save()
    start(upload.id)
    return _find(author, number)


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
