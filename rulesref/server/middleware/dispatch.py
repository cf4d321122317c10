"""Sends API requests straight to their views, and explains outages to the callers of any view."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import get_resolver

from api.errors import is_api
from rulesref.server.middleware import Handler
from rulesref.server.refusals import answer, refusal_for


class Dispatch:
    """The middleware after this one is for browsers (sessions, CSRF, messages). The API takes no cookies."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return answer(_call_view, request) if is_api(request) else self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_for(request, error)


def _call_view(request: HttpRequest) -> HttpResponseBase:
    match = request.resolver_match = get_resolver().resolve(request.path_info)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    return response.render() if isinstance(response, SimpleTemplateResponse) else response
