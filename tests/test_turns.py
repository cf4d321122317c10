import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import count, islice

import pytest
from django.test import RequestFactory

from rulesref import turns
from rulesref.library.tokens import create_token
from rulesref.outages import Busy
from rulesref.server.middleware import turns as middleware
from rulesref.turns import PLACES, PLACES_FOR_ONE_CALLER, take_turn
from tests.samples import LEGAL, RULE, RULES, VALIDATE, problem


def outcome(caller, work=lambda: None):
    try:
        with take_turn(RequestFactory().get("/", REMOTE_ADDR=caller)):
            work()
    except Busy as busy:
        assert busy.outage.retry_after  # noqa: PT017
        return busy.outage.status
    return 200


@pytest.mark.parametrize(
    ("callers", "refused", "status"),
    [
        (["192.0.2.1"] * (PLACES_FOR_ONE_CALLER + 2), 2, 429),
        ([f"192.0.2.{n}" for n in range(PLACES + 2)], 3, 503),
    ],
)
def test_those_past_the_queue_are_refused_at_once_and_the_rest_run_one_by_one(callers, refused, status):
    alone = threading.Lock()

    def work():
        assert alone.acquire(blocking=False)
        threading.Event().wait(0.002)
        alone.release()

    with ThreadPoolExecutor(len(callers)) as pool, take_turn():
        asked = [pool.submit(outcome, caller, work) for caller in callers]
        assert [done.result() for done in islice(as_completed(asked, 10), refused)] == [status] * refused
    assert [done.result() for done in asked].count(200) == len(callers) - refused


def test_a_wait_has_an_end(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0.01)
    with ThreadPoolExecutor(1) as pool, take_turn():
        assert pool.submit(outcome, "192.0.2.1").result() == 503


def test_a_turn_may_be_nested_and_ends_with_an_error():
    with pytest.raises(ZeroDivisionError), take_turn(), take_turn():
        _ = 1 / 0
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(outcome, "192.0.2.1").result() == 200


@pytest.mark.django_db
def test_a_request_that_gets_no_turn_is_told_when_to_come_back(client, monkeypatch):
    monkeypatch.setattr(turns, "PLACES", 0)
    refused = client.post(VALIDATE, json.dumps(LEGAL).ljust(40_000), "application/json")
    assert "busy" in problem(refused, 503)
    assert refused["Retry-After"] == "5"
    assert client.post(VALIDATE, LEGAL, "application/json").status_code == 200


@pytest.mark.django_db
@pytest.mark.parametrize(
    "path",
    [
        *(
            f"/api/v1/games/taluva/{name}/"
            for name in ("legal-moves", "replay", "rulebook", "export", "changes")
        ),
        *("/games/taluva/", "/games/taluva/changes/"),
    ],
)
def test_costly_routes_take_turns(client, monkeypatch, path):
    monkeypatch.setattr(turns, "PLACES", 0)
    problem(client.get(path), 503)


@pytest.mark.django_db
def test_a_caller_who_keeps_finding_costly_uses_of_a_quick_route_takes_turns_on_it(client, monkeypatch):
    def statuses(path=RULE, **extra):
        return [client.get(path, **extra).status_code for _ in range(3)]

    monkeypatch.setattr(turns, "PLACES", 0)
    monkeypatch.setattr(middleware, "thread_time", count().__next__)
    assert statuses() == statuses(RULES) == statuses(REMOTE_ADDR="192.0.2.1") == [200, 200, 503]
    assert statuses(f"{RULES}taluva:another/") == [503] * 3
    assert statuses("/api/v1/suggest/?q=tem") == [200] * 3
    assert statuses(HTTP_AUTHORIZATION=f"Bearer {create_token('tester')}") == [200] * 3
    monkeypatch.setattr(middleware, "REMEMBERED_SECONDS", 0)
    assert statuses() == [200] * 3
