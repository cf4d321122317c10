"""MCP's streamable HTTP transport as a Django view, so that the site's host checks and limits apply to it."""

from collections.abc import Callable, MutableMapping
from contextlib import ExitStack
from functools import cache
from threading import Lock
from typing import Any
from urllib.parse import urlsplit

import anyio
from anyio.from_thread import BlockingPortal, start_blocking_portal
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import validate_host
from django.urls import re_path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette

from rulesref.library.access import bearer_secret, token_scope
from rulesref.library.queries import PUBLIC, Scope
from rulesref.library.tokens import find_token
from rulesref.mcp.server import SCOPE_KEY, build_server
from rulesref.turns import release_pooled_connection

PATH = "/mcp"

_starting = Lock()
_worker_lifetime = ExitStack()


@csrf_exempt
@require_POST
def mcp(request: HttpRequest) -> HttpResponse:
    """Cookies count for nothing here: only a bearer token opens a private game."""
    if not _origin_is_allowed(request.headers.get("Origin")):
        return _refusal(403, "This origin is not trusted. Add its host to RULESREF_ALLOWED_HOSTS.")
    scope = PUBLIC
    if (secret := bearer_secret(request.headers.get("Authorization", ""))) is not None:
        if not (token := find_token(secret)):
            return _refusal(401, "This token is unknown or has been revoked.", 'Bearer realm="rulesref"')
        scope = token_scope([token])
    release_pooled_connection()
    with _starting:
        portal, application = _transport()
    response: HttpResponse = portal.call(_exchange, application, request, request.body, scope)
    return response


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _refusal(404, f"This port serves only {PATH}.")


@cache
def _transport() -> tuple[BlockingPortal, Starlette]:
    """The SDK's application, running on an event loop that lasts as long as the worker."""
    application = build_server(PUBLIC).streamable_http_app(
        streamable_http_path=PATH,
        stateless_http=True,
        json_response=True,
        # Django has checked the host, and the view the origin.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )
    portal = _worker_lifetime.enter_context(start_blocking_portal())
    lifespan = application.router.lifespan_context(application)
    _worker_lifetime.enter_context(portal.wrap_async_context_manager(lifespan))
    return portal, application


async def _exchange(
    application: Callable[..., Any], request: HttpRequest, body: bytes, scope: Scope
) -> HttpResponse:
    response, answered = HttpResponse(), anyio.Event()
    unread = [{"type": "http.request", "body": body}]

    async def receive() -> dict[str, Any]:
        if unread:
            return unread.pop()
        # No tool sends notifications, so a stream is closed after its first event and holds no thread.
        await answered.wait()
        return {"type": "http.disconnect"}

    async def send(message: MutableMapping[str, Any]) -> None:
        if message["type"] == "http.response.start":
            response.status_code = message["status"]
            for name, value in message["headers"]:
                if name.lower() not in (b"content-length", b"connection"):
                    response[name.decode("latin-1")] = value.decode("latin-1")
        else:
            response.write(message.get("body", b""))
            answered.set()

    headers = [
        (name.lower().encode(), value.encode("latin-1", "replace")) for name, value in request.headers.items()
    ]
    connection = {"type": "http", "method": "POST", "path": PATH, "query_string": b"", "headers": headers}
    await application(connection | {SCOPE_KEY: scope}, receive, send)
    return response


def _origin_is_allowed(origin: str | None) -> bool:
    try:
        host = urlsplit(origin).hostname if origin else "localhost"
    except ValueError:
        return False
    return bool(host) and validate_host(
        f"[{host}]" if ":" in str(host) else str(host), settings.ALLOWED_HOSTS
    )


def _refusal(status: int, detail: str, challenge: str = "") -> HttpResponse:
    headers = {"WWW-Authenticate": challenge} if challenge else {}
    return HttpResponse(detail, status=status, content_type="text/plain; charset=utf-8", headers=headers)


urlpatterns = [re_path(r"^mcp/?$", mcp)]
handler404 = not_found
