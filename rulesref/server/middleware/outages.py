"""Answers with 503, 507 and the like when a view fails through no fault in the code."""

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from rulesref.server.middleware import Handler
from rulesref.server.refusals import refusal_for


class ExplainOutages:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_for(request, error)
