"""Lets a view see only a whole body, within the size limits."""

from functools import partial
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.response import HttpResponseBase

from rulesref.server.callers import is_known
from rulesref.server.middleware import Handler
from rulesref.server.refusals import answer, refuse

PIECE = 1 << 16
MEBIBYTE = 1 << 20
FORM = "multipart/form-data"


def whole_bodies(get_response: Handler) -> Handler:
    max_query, max_body = settings.MAX_QUERY_BYTES, settings.MAX_BODY_BYTES

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if len(meta.get("QUERY_STRING", "")) > max_query:
            return refuse(request, 400, f"The query string is longer than {max_query} bytes.")
        stated = str(meta.get("CONTENT_LENGTH", ""))
        if not stated.isdecimal():
            chunked = "HTTP_TRANSFER_ENCODING" in meta
            return _spool(request, None, get_response) if chunked else get_response(request)
        length = int(stated)
        if length > max_body:
            return _spool(request, length, get_response)
        # Django's form parser would take the first part of a form for all of it.
        if len(request.body) < length:
            return _cut_short(request)
        return get_response(request)

    return partial(answer, middleware)


def _spool(request: HttpRequest, length: int | None, get_response: Handler) -> HttpResponseBase:
    """Receive a large or chunked body into a temporary file, and pass on a request that reads from it."""
    uploading = request.content_type == FORM and is_known(request)
    limit = settings.MAX_UPLOAD_BYTES if uploading else settings.MAX_BODY_BYTES
    if length and length > limit:
        return _too_large(request, limit)
    # Django reads a body of unstated length as an empty one.
    stream = request if length else request.META["wsgi.input"]
    with SpooledTemporaryFile(settings.MAX_BODY_BYTES) as body:
        tail = b""
        while piece := _read(stream):
            if body.tell() + len(piece) > limit:
                return _too_large(request, limit)
            body.write(piece)
            tail = (tail + piece)[-PIECE:]
        if not (body.tell() == length if length else _has_its_end(request, tail)):
            return _cut_short(request)
        size = body.tell()
        received = WSGIRequest(request.META | {"CONTENT_LENGTH": str(size), "wsgi.input": body})
        body.seek(0)
        try:
            return get_response(received)
        finally:
            request.resolver_match = received.resolver_match
            received.close()


def _read(stream: HttpRequest) -> bytes:
    try:
        return stream.read(PIECE)
    except OSError as error:
        raise UnreadablePostError from error


def _has_its_end(request: HttpRequest, tail: bytes) -> bool:
    """WSGI does not say whether a chunked body broke off. A form's last line shows it, as JSON's does."""
    boundary = (request.content_params or {}).get("boundary", "")
    return request.content_type != FORM or f"--{boundary}--".encode(errors="replace") in tail


def _cut_short(request: HttpRequest) -> HttpResponse:
    return refuse(request, 400, "The body was cut short, so nothing was done. Send the request again.")


def _too_large(request: HttpRequest, limit: int) -> HttpResponse:
    detail = f"The body is larger than {limit // MEBIBYTE} MiB."
    if limit < settings.MAX_UPLOAD_BYTES:
        detail += " Only a file that an editor uploads may be larger."
    return refuse(request, 413, detail)
