"""The replies for requests that no view could answer."""

import logging

from django.conf import settings
from django.core.exceptions import TooManyFieldsSent
from django.db import DataError
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.response import HttpResponseBase

from api.errors import is_api, problem
from rulesref.outages import Busy, outage_of
from rulesref.server.middleware import Handler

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


def refusal_for(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """The reply for an error that is no fault in the code."""
    if isinstance(error, UnreadablePostError):
        return refuse(request, 408, "The body stopped arriving. Send the request again.")
    if isinstance(error, TooManyFieldsSent):
        return refuse(
            request, 400, f"A request may have {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS} parameters at most."
        )
    if isinstance(error, DataError) and "NUL" in str(error):
        return refuse(request, 400, "Text may not hold the NUL character.")
    outage = outage_of(error)
    if outage is None:
        return None
    if not isinstance(error, Busy):
        logger.error("%s Cause: %s", outage.message, error)
    return refuse(request, outage.status, outage.message, retry_after=outage.retry_after)


def answer(handler: Handler, request: HttpRequest) -> HttpResponseBase:
    """Call `handler`, and explain an outage or a broken request that it meets."""
    try:
        return handler(request)
    except Exception as error:
        if refusal := refusal_for(request, error):
            return refusal
        raise
