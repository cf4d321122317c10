"""Stands between granian and Django."""

import threading
from collections.abc import Iterable
from time import monotonic
from wsgiref.types import StartResponse, WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler

from rulesref.server.bodies import PIECE, Body, LastReply

QUICK = 0.002
LONGEST_WAIT = 0.02


class Gateway:
    """Quick requests take turns: threads that contend for the interpreter finish later than threads in line.

    Nothing waits for a request that has proved slow, which is what the other threads are for.
    """

    def __init__(self, site: WSGIHandler) -> None:
        self.site = site
        self.turn = threading.Lock()
        self.turn_began = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        quick = monotonic() - self.turn_began < QUICK
        if not self.turn.acquire(timeout=LONGEST_WAIT if quick else 0):
            return self.respond(environ, start_response)
        try:
            self.turn_began = monotonic()
            return self.respond(environ, start_response)
        finally:
            self.turn.release()

    def respond(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = environ.get("CONTENT_LENGTH") or 0
        small = int(length) <= PIECE and "HTTP_TRANSFER_ENCODING" not in environ
        body = environ["wsgi.input"] = Body(environ["wsgi.input"], small=small)
        response = self.site(environ, start_response)
        # A client that sent Expect is still waiting to hear whether to send its body.
        if response.status_code >= 400 and "HTTP_EXPECT" not in environ:
            body.discard()
        unread = body.is_being_read
        if response.streaming and not unread:
            return response
        # granian sends a list in one piece with its length, and anything else as a slower stream.
        try:
            content = list(response)
        finally:
            response.close()
        if not unread:
            return content
        last = LastReply(b"".join(content), body)
        del response["Content-Length"]
        headers = {**response.headers, **last.headers}
        start_response(f"{response.status_code} {response.reason_phrase}", list(headers.items()))
        return last
