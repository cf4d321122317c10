"""Stands between granian and Django. It relies on granian's ways, and suits no other server."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.cache import close_caches
from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, connection, reset_queries
from django.http.response import HttpResponseBase

from rulesref.crew import crew
from rulesref.server.bodies import PIECE, Body

TIME_TO_SEND = 0.05


class HangUp(Exception):
    """Raised from a reply's content, which is the only way to make granian close a connection."""


@dataclass
class Reply:
    """Content after which the thread still has something to do: granian calls `close` once it is sent."""

    content: bytes
    close: Callable[[], None]
    hang_up: bool = False

    def __iter__(self) -> Iterator[bytes]:
        yield self.content
        if self.hang_up:
            time.sleep(TIME_TO_SEND)
            raise HangUp


class Gateway:
    def __init__(self, site: WSGIHandler) -> None:
        self.site = site
        embedded = connection.vendor == "sqlite"
        # A thread that waits for a database server leaves the interpreter free, so there all are of use.
        self.threads_rest = embedded
        _drop_needless_chores(embedded=embedded)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH") or 0
        small = int(length) <= PIECE and "HTTP_TRANSFER_ENCODING" not in environ
        body = environ["wsgi.input"] = Body(environ["wsgi.input"], small=small)
        crew.start()
        try:
            response = self.site(environ, start_response)
        except (LookupError, SuspiciousOperation, ValueError):
            # Django acts on Content-Type's parameters before its own error handling begins.
            environ["CONTENT_TYPE"], _, parameters = environ.get("CONTENT_TYPE", "").partition(";")
            if not parameters:
                raise
            response = self.site(environ, start_response)
        finally:
            may_rest = crew.finish()
        # A client that sent Expect is still waiting to hear whether to send its body.
        if response.status_code >= 400 and "HTTP_EXPECT" not in environ:
            body.discard()
        if body.is_being_read:
            response["Connection"] = "close"
            return _restart(response, start_response, Reply(_content(response), body.wait, body.stalled))
        if response.streaming:
            return response
        if may_rest and self.threads_rest and response.status_code == 200:
            return _restart(response, start_response, Reply(_content(response), crew.rest))
        # granian sends a list in one piece with its length, and anything else as a slower stream.
        return [_content(response)]


def _drop_needless_chores(*, embedded: bool) -> None:
    """Django's caches are unused, and only a connection to a server can break between requests."""
    request_finished.disconnect(close_caches)
    request_finished.disconnect(close_old_connections)
    if embedded:
        request_started.disconnect(close_old_connections)
    if not settings.DEBUG:
        request_started.disconnect(reset_queries)


def _content(response: HttpResponseBase) -> bytes:
    try:
        return b"".join(response)
    finally:
        response.close()


def _restart(response: HttpResponseBase, start_response: StartResponse, reply: Reply) -> Reply:
    """With a stated length, the client need not wait for `close`, but a hang-up would go unnoticed."""
    if reply.hang_up:
        del response["Content-Length"]
    else:
        response["Content-Length"] = len(reply.content)
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    start_response(f"{response.status_code} {response.reason_phrase}", [*response.items(), *cookies])
    return reply
