"""Refuses a query or a body that is too large, without holding it in memory."""

from functools import partial
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase

from rulesref.server.bodies import PIECE
from rulesref.server.callers import is_known
from rulesref.server.middleware import Handler
from rulesref.server.refusals import answer, refuse

MEBIBYTE = 1 << 20


def size_limits(get_response: Handler) -> Handler:
    max_query, max_body = settings.MAX_QUERY_BYTES, settings.MAX_BODY_BYTES

    def pass_on_chunked(request: HttpRequest) -> HttpResponseBase:
        """Django takes a body of unstated length for an empty one, so it is measured here."""
        with SpooledTemporaryFile(max_body) as body:
            limit = _body_limit(request)
            request._stream = request.META["wsgi.input"]
            while piece := request.read(PIECE):
                if body.tell() + len(piece) > limit:
                    return _too_large(request, limit)
                body.write(piece)
            request.META["CONTENT_LENGTH"] = str(body.tell())
            body.seek(0)
            request._stream, request._read_started = body, False  # type: ignore[assignment, attr-defined]
            return get_response(request)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if len(meta.get("QUERY_STRING", "")) > max_query:
            return refuse(request, 400, f"The query string is longer than {max_query} bytes.")
        if "HTTP_TRANSFER_ENCODING" in meta:
            return pass_on_chunked(request)
        stated = meta.get("CONTENT_LENGTH", "")
        if stated.isdecimal() and int(stated) > max_body and int(stated) > (limit := _body_limit(request)):
            return _too_large(request, limit)
        return get_response(request)

    return partial(answer, middleware)


def _body_limit(request: HttpRequest) -> int:
    uploading = request.content_type == "multipart/form-data" and is_known(request)
    limit: int = settings.MAX_UPLOAD_BYTES if uploading else settings.MAX_BODY_BYTES
    return limit


def _too_large(request: HttpRequest, limit: int) -> HttpResponse:
    detail = f"The body is larger than {limit // MEBIBYTE} MiB."
    if limit < settings.MAX_UPLOAD_BYTES:
        detail += " Only a file that an editor uploads may be larger."
    return refuse(request, 413, detail)
