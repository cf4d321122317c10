"""The gateway between granian's WSGI interface and Django."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIEnvironment

from django.http.response import HttpResponseBase

from rulesref.server.granian.bodies import PIECE, Body
from rulesref.server.granian.site import Site, content_of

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
    def __init__(self, site: Site) -> None:
        self.site = site

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH") or 0
        small = int(length) <= PIECE and "HTTP_TRANSFER_ENCODING" not in environ
        body = environ["wsgi.input"] = Body(environ["wsgi.input"], small=small)
        response, is_spare = self.site.respond(environ, start_response)
        # A client that sent Expect is still waiting to hear whether to send its body.
        if response.status_code >= 400 and "HTTP_EXPECT" not in environ:
            body.discard()
        if body.is_being_read:
            response["Connection"] = "close"
            return _restart(response, start_response, Reply(content_of(response), body.wait, body.stalled))
        if response.streaming:
            return response
        if is_spare:
            return _restart(response, start_response, Reply(content_of(response), self.site.threads.park))
        # granian sends a list in one piece with its length, and anything else as a slower stream.
        return [content_of(response)]


def _restart(response: HttpResponseBase, start_response: StartResponse, reply: Reply) -> Reply:
    """With a stated length, the client need not wait for `close`, but a hang-up would go unnoticed."""
    if reply.hang_up:
        del response["Content-Length"]
    else:
        response["Content-Length"] = len(reply.content)
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    start_response(f"{response.status_code} {response.reason_phrase}", [*response.items(), *cookies])
    return reply
