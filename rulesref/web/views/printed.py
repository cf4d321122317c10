"""The page of the PDF on which an entry is printed."""

from urllib.parse import urlsplit, urlunsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from rulesref.library.models import Entry
from rulesref.library.pictures.printed import printed_pages
from rulesref.library.queries import Scope
from rulesref.library.queries.entries import find_entry
from rulesref.library.queries.in_force import in_force
from rulesref.problems import NotFound, quote_input
from rulesref.web.choices import choice_for
from rulesref.web.close_ups import close_ups, type_size
from rulesref.web.pages import game_context, page

PAGES_AT_ONCE = 4
"""A browser asks for all their pictures together, and one caller has only a few places in the queue."""


@page
def printed_page(request: HttpRequest, scope: Scope, entry_id: str) -> HttpResponse:
    entry = find_entry(scope, entry_id)
    game, pages = entry.game, printed_pages(entry)
    choice = choice_for(request, game.slug, in_force(scope, game.slug, game.revision).all_variants.values())
    state = in_force(scope.with_variants(choice.variants), game.slug, game.revision)
    asked = request.GET.get("part") or "1"
    if asked not in map(str, range(1, len(pages) + 1)):
        raise NotFound(f"This passage has no part {quote_input(asked)}; its last is part {len(pages)}.")
    first, after = int(asked), int(asked) + PAGES_AT_ONCE
    wording = entry.printed or {"title": entry.title, "text": entry.full_text}
    size = type_size(pages, len(wording["title"]) + len(wording["text"]))
    context = {
        "entry": entry,
        "notice": state.notice(entry.id, entry.variant_slug),
        "back": _way_back(request, entry),
        "parts": [
            {
                "number": number,
                "page": shown,
                "url": f"{entry.page_image}{f'?part={number}' * (number > 1)}",
                "close_ups": close_ups(shown, size),
            }
            for number, shown in enumerate(pages, 1)
            if first <= number < after
        ],
        "count": len(pages),
        "following": after if after <= len(pages) else None,
    }
    return render(request, "rulesref/printed.html", game_context(game, "", choice.variant) | context)


def _way_back(request: HttpRequest, entry: Entry) -> tuple[str, str] | None:
    """The label and address of the search or the rulebook that the reader came from."""
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return None
    _, _, path, query, _ = urlsplit(referrer)
    if path == reverse("web:search"):
        return "Back to the search", urlunsplit(("", "", path, query, ""))
    if path == reverse("web:rulebook", args=[entry.game_id]):
        return "Back to the rulebook", urlunsplit(("", "", path, query, entry.id))
    return None
