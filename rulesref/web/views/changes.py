"""What changed between two editions of a game."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rulesref.library.editions.diff import CURRENT, changes
from rulesref.library.queries import Scope
from rulesref.library.queries.documents import document_editions, find_document
from rulesref.web.choices import choice_for
from rulesref.web.pages import game_context, page

PAGE_CHANGES = 150
ORDER = ("reworded", "added", "removed", "renumbered", "moved")


@page
def changes_page(request: HttpRequest, scope: Scope, slug: str) -> HttpResponse:
    game = scope.game(slug)
    documents = game.documents.all()
    document = find_document(documents, name) if (name := request.GET.get("document")) else None
    known = document_editions(scope, document) if document else list(scope.editions(slug))
    # With one edition there is none before it to compare, but there may be edits since.
    end = request.GET.get("to") or (CURRENT if len(known) < 2 else None)
    found = changes(slug, request.GET.get("from"), end, document)
    shown = [name for name in ORDER if name == request.GET.get("show")] or ORDER
    listed = [(name, change) for name in shown for change in getattr(found, name)]
    part = Paginator(listed, PAGE_CHANGES).get_page(request.GET.get("page"))
    counts = found.counts()
    context = {
        "documents": documents,
        "document": document,
        "editions": known,
        "start": found.old.number if found.old else request.GET.get("from", "0"),
        "end": found.new.number if found.new else CURRENT,
        "counts": {name: counts[name] for name in ORDER if counts[name]},
        "only": shown[0] if len(shown) == 1 else None,
        "changes": part,
        "page": part.number,
        "pages": part.paginator.num_pages,
    }
    choice = choice_for(request, slug, game.variants.all())
    return render(request, "rulesref/changes.html", game_context(game, "", choice.variant) | context)
