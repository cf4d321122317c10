"""Prometheus metrics. Under `rulesref serve` the workers keep theirs in shared files, summed on demand."""

import os
import re
from functools import cache

from django.http import HttpRequest, HttpResponse
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector

METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})

registry = CollectorRegistry()
requests = Counter(
    "rulesref_requests", "Requests answered.", ("route", "method", "status"), registry=registry
)
durations = Histogram(
    "rulesref_request_duration_seconds",
    "Time spent answering a request.",
    ("route",),
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
    registry=registry,
)


def record(request: HttpRequest, status: int, seconds: float) -> None:
    # Labels come from fixed sets, so that callers cannot grow the number of series.
    route = request.resolver_match.route if request.resolver_match else None
    counter, histogram = _series(route, request.method if request.method in METHODS else "other", status)
    counter.inc()
    histogram.observe(seconds)


@cache
def _series(route: str | None, method: str, status: int) -> tuple[Counter, Histogram]:
    label = "other" if route is None else _readable(route)
    return requests.labels(label, method, status), durations.labels(label)


def _readable(route: str) -> str:
    """`^rules/(?P<pk>[^/]+)/?$` becomes `/rules/<pk>/`."""
    named = re.sub(r"\(\?P(<\w+>)(?:[^()]|\([^()]*\))*\)", r"\1", route)
    return "/" + re.sub(r"[\^$?\\]", "", named)


def exposition(request: HttpRequest) -> HttpResponse:
    collected = registry
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        collected = CollectorRegistry()
        MultiProcessCollector(collected)  # type: ignore[no-untyped-call]
    return HttpResponse(generate_latest(collected), content_type=CONTENT_TYPE_PLAIN_0_0_4)
