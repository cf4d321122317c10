"""The replies for requests that no view could answer."""

import logging

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from api.errors import is_api, problem
from rulesref.server.middleware import Handler
from rulesref.server.outages import outage_of

logger = logging.getLogger(__name__)


def refuse(request: HttpRequest, status: int, detail: str, *, retry_after: int | None = None) -> HttpResponse:
    """problem+json, or a plain sentence for someone who opened a page in a browser."""
    if is_api(request) or "text/html" not in request.META.get("HTTP_ACCEPT", ""):
        response = problem(status, detail)
    else:
        response = HttpResponse(detail, status=status, content_type="text/plain; charset=utf-8")
    if retry_after:
        response["Retry-After"] = str(retry_after)
    return response


def refuse_for_outage(request: HttpRequest, error: Exception) -> HttpResponse | None:
    outage = outage_of(error)
    if outage is None:
        return None
    logger.error("%s Cause: %s", outage.message, error)
    return refuse(request, outage.status, outage.message, retry_after=outage.retry_after)


def answer(handler: Handler, request: HttpRequest) -> HttpResponseBase:
    """Call `handler`, and explain an outage that it meets."""
    try:
        return handler(request)
    except Exception as error:
        if refusal := refuse_for_outage(request, error):
            return refusal
        raise
