"""Makes an anonymous request take its turn when its route is usually quick but this use of it is not.

Routes that are always costly are marked in their URLconf instead.
"""

from contextlib import suppress
from functools import partial
from time import monotonic, thread_time
from typing import NamedTuple

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import Resolver404, resolve

from rulesref.server.callers import is_known
from rulesref.server.middleware import Handler
from rulesref.server.middleware.throttling import is_search
from rulesref.server.refusals import answer
from rulesref.turns import take_turn

COSTLY_BODY = 32 << 10
COSTLY_SECONDS = 0.1
REMEMBERED_SECONDS = 30


class CostlyUse(NamedTuple):
    ended: float
    repeated: bool


def costly_requests(get_response: Handler) -> Handler:
    uses: dict[tuple[str | None, str], CostlyUse] = {}
    repeaters: set[str | None] = set()

    def is_costly(request: HttpRequest, caller: str | None) -> bool:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and int(length) > COSTLY_BODY:
            return True
        if caller in repeaters:
            with suppress(Resolver404):
                use = uses.get((caller, resolve(request.path_info).route))
                return bool(use and use.repeated and use.ended > monotonic() - REMEMBERED_SECONDS)
        return False

    def remember(caller: str | None, route: str, started: float) -> None:
        nonlocal uses, repeaters
        now = monotonic()
        recent = {key: use for key, use in uses.items() if use.ended > now - REMEMBERED_SECONDS}
        last = recent.get((caller, route))
        # Requests that overlap may all be filling one cold cache, so only a later one counts as a repeat.
        if last is None or last.repeated or last.ended <= started:
            recent[caller, route] = CostlyUse(now, repeated=last is not None)
        uses, repeaters = recent, {caller for (caller, _), use in recent.items() if use.repeated}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # A search is slow only while it updates an index, and a whole room would wait for that.
        if is_search(request):
            return get_response(request)
        caller, started, cpu = request.META.get("REMOTE_ADDR"), monotonic(), thread_time()
        if is_costly(request, caller) and not is_known(request):
            with take_turn(request):
                response = get_response(request)
        else:
            response = get_response(request)
        if thread_time() - cpu > COSTLY_SECONDS and request.resolver_match and not is_known(request):
            remember(caller, request.resolver_match.route, started)
        return response

    return partial(answer, middleware)
