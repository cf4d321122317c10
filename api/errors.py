"""Shapes every API error as RFC 9457 problem+json."""

from collections.abc import Iterable, Iterator, Mapping
from functools import singledispatch
from http import HTTPStatus
from typing import Any

import orjson
from django.core import exceptions as django_errors
from django.http import Http404, HttpRequest, HttpResponse
from django.views import defaults
from rest_framework import exceptions
from rest_framework.views import set_rollback

from rulesref.library.errors import Conflict, Gone, NotAllowed, Stale
from rulesref.problems import (
    MAX_PROBLEMS,
    InvalidInput,
    NotFound,
    Path,
    Problem,
    RulesrefError,
    json_pointer,
    quote_input,
)

PROBLEM_JSON = "application/problem+json"


def problem(status: int, detail: str, errors: Iterable[Problem] = (), **extensions: Any) -> HttpResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        "errors": [{"pointer": error.pointer, "detail": error.detail} for error in errors],
        **extensions,
    }
    return HttpResponse(orjson.dumps(body), status=status, content_type=PROBLEM_JSON)


def handle(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """DRF's exception handler."""
    response = to_problem(error)
    if response is not None:
        set_rollback()
    return response


@singledispatch
def to_problem(error: Exception) -> HttpResponse | None:
    """The reply for an error, or None for one that is a fault of ours."""
    return None


@to_problem.register
def _refused(error: RulesrefError) -> HttpResponse:
    return problem(400, str(error))


@to_problem.register
def _invalid(error: InvalidInput) -> HttpResponse:
    return problem(400, str(error), error.problems)


@to_problem.register
def _absent(error: NotFound | Http404) -> HttpResponse:
    return problem(404, str(error) or "Nothing is stored here.")


@to_problem.register
def _blocked(error: Conflict) -> HttpResponse:
    return problem(409, str(error))


@to_problem.register
def _not_allowed(error: NotAllowed) -> HttpResponse:
    return problem(403, str(error))


@to_problem.register
def _stale(error: Stale) -> HttpResponse:
    return problem(412, str(error))


@to_problem.register
def _gone(error: Gone) -> HttpResponse:
    detail = f"{error} Its last text is at {error.history}."
    response = problem(410, detail, history=error.history, last_title=error.title, last_text=error.text)
    response["Link"] = f'<{error.history}>; rel="version-history"'
    return response


@to_problem.register
def _rejected_fields(error: exceptions.ValidationError) -> HttpResponse:
    return _invalid(InvalidInput(*list(_field_problems(error.detail, ()))[:MAX_PROBLEMS]))


@to_problem.register
def _drf_error(error: exceptions.APIException) -> HttpResponse:
    whole_body = [Problem("", str(error.detail))] if isinstance(error, exceptions.ParseError) else []
    response = problem(error.status_code, str(error.detail), whole_body)
    if challenge := getattr(error, "auth_header", None):
        response["WWW-Authenticate"] = challenge
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = str(wait)
    return response


def _field_problems(detail: Any, path: Path) -> Iterator[Problem]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _field_problems(
                inner, path if name in ("non_field_errors", "__all__") else (*path, name)
            )
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _field_problems(inner, path if isinstance(inner, str) else (*path, index))
    else:
        yield Problem(json_pointer(*path), str(detail))


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, django_errors.DisallowedHost):
        return problem(400, "This host name is not trusted. Add it to RULESREF_ALLOWED_HOSTS.")
    if not is_api(request):
        return defaults.bad_request(request, exception)
    if isinstance(exception, django_errors.RequestDataTooBig):
        return problem(413, "The body is too large.")
    return problem(400, "The request could not be read.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_api(request):
        return defaults.page_not_found(request, exception)
    return problem(
        404, f"There is no route {quote_input(request.path)}. The routes are listed at /api/v1/docs/."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_api(request):
        return defaults.server_error(request)
    return problem(500, "The service failed to answer. The cause is in its log.")
