"""The gateway for a server behind a trusted proxy.

granian's WSGI interface lets a client's `X_Forwarded_For` overwrite the proxy's `X-Forwarded-For`, and blanks
a header that holds a non-ASCII byte. Its ASGI interface keeps headers as they came, at some cost in speed.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from rulesref.server.granian.bodies import DRAIN_SECONDS, LONG_WAIT
from rulesref.server.granian.site import Site, content_of

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class ReceivedBody:
    """A WSGI input stream over ASGI messages. A read raises `TimeoutError` once the client has stalled."""

    def __init__(self, receive: Receive, *, expected: bool) -> None:
        self.receive = receive
        self.loop = asyncio.get_running_loop()
        self.buffer = bytearray()
        self.has_more = expected
        self.stalled = False

    async def fill(self, size: int) -> None:
        try:
            while self.has_more and len(self.buffer) < size and not self.stalled:
                async with asyncio.timeout(LONG_WAIT):
                    self.buffer += await self._next_piece()
        except TimeoutError:
            self.stalled = True

    async def discard(self) -> None:
        """Let the proxy finish sending, or it would report a broken pipe in place of the refusal."""
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while self.has_more:
                    await self._next_piece()

    async def _next_piece(self) -> bytes:
        message = await self.receive()
        self.has_more = message.get("more_body", False)
        return bytes(message.get("body", b""))

    def read(self, size: int) -> bytes:
        if self.has_more and len(self.buffer) < size:
            asyncio.run_coroutine_threadsafe(self.fill(size), self.loop).result()
        if self.stalled:
            raise TimeoutError
        piece = bytes(self.buffer[:size])
        del self.buffer[:size]
        return piece

    def readline(self, size: int) -> bytes:
        line, end, rest = self.read(size).partition(b"\n")
        self.buffer[:0] = rest
        return line + end


class ProxiedGateway:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.threads = ThreadPoolExecutor(settings.SERVER_THREADS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        environ = _environ(scope)
        length = int(environ.get("CONTENT_LENGTH") or 0)
        body = ReceivedBody(receive, expected=length > 0 or "HTTP_TRANSFER_ENCODING" in environ)
        # A body that anyone may send is received here, where waiting for it takes no thread.
        if body.has_more and length <= settings.MAX_BODY_BYTES:
            await body.fill(settings.MAX_BODY_BYTES + 1)
        reply: Future[tuple[Message, bytes]] = Future()
        self.threads.submit(self._respond, environ | {"wsgi.input": body}, reply)
        start, content = await asyncio.wrap_future(reply)
        if body.has_more and "HTTP_EXPECT" not in environ:
            await body.discard()
        if body.has_more:
            start["headers"].append((b"connection", b"close"))
        await send(start)
        await send({"type": "http.response.body", "body": content})

    def _respond(self, environ: WSGIEnvironment, reply: Future[tuple[Message, bytes]]) -> None:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]

        if not reply.set_running_or_notify_cancel():
            return
        try:
            response, is_spare = self.site.respond(environ, start_response)
            reply.set_result((start, content_of(response)))
        except Exception as error:
            reply.set_exception(error)
        else:
            if is_spare:
                self.site.threads.park()


def _environ(scope: Message) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:
            continue
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        if name in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            environ[name] = value
        else:
            name = f"HTTP_{name}"
            environ[name] = f"{environ[name]},{value}" if name in environ else value
    return environ
