"""Sends API requests straight to their views, and explains outages to the callers of any view."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import ResolverMatch, URLResolver, get_resolver

from api.errors import is_api
from rulesref.server.middleware import Handler
from rulesref.server.refusals import answer, refusal_for

LONGEST_KEPT_PATH = 200


class Dispatch:
    """The middleware after this one is for browsers (sessions, CSRF, messages). The API takes no cookies."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return answer(_call_view, request) if is_api(request) else self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_for(request, error)


@lru_cache(maxsize=4096)
def _resolve(resolver: URLResolver, path: str) -> ResolverMatch:
    match = resolver.resolve(path)
    match.tried = None
    return match


def _call_view(request: HttpRequest) -> HttpResponseBase:
    resolve = _resolve if len(request.path_info) <= LONGEST_KEPT_PATH else _resolve.__wrapped__
    match = request.resolver_match = resolve(get_resolver(), request.path_info)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    if context := getattr(response, "renderer_context", None):
        # DRF's view, request and reply refer to each other. Untied, their data is freed now and not by the
        # collector, which costs a large body's time again.
        context["request"].parser_context.clear()
        vars(context["view"]).clear()
        context.clear()
    return response
