"""Where a guest link leads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from rulesref.library.access import find_guest_links, remember_guest_link, token_scope
from rulesref.library.queries import Scope
from rulesref.problems import NotFound
from rulesref.web.pages import page


@page
def guest(request: HttpRequest, scope: Scope) -> HttpResponse:
    """Let this browser read the link's game, and open its search page.

    The secret is in the query, which is never logged.
    """
    links = find_guest_links([request.GET.get("key", "")])
    if not (links and (game := token_scope(links).games().filter(slug__in=links[0].games or ()).first())):
        raise NotFound("This guest link is unknown or has been revoked. Ask its owner for a new one.")
    response = redirect(reverse("web:search", query={"game": game.slug}))
    remember_guest_link(request, response, links[0])
    return response
