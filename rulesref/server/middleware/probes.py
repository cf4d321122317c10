"""Answers health checks and scrapes ahead of every guard: they come often, by IP address, without TLS."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from rulesref.server import health, metrics
from rulesref.server.middleware import Handler
from rulesref.server.refusals import answer

PROBES = {
    "/healthz": health.ready,
    "/readyz": health.ready,
    "/livez": health.alive,
    "/metrics": metrics.exposition,
}


def probes(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        probe = PROBES.get(request.path_info.removesuffix("/"))
        if probe is None or request.method not in ("GET", "HEAD"):
            return get_response(request)
        response = answer(probe, request)
        response.headers["Cache-Control"] = "no-store"
        return response

    return middleware
