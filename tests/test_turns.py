import json
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest
from django.test import RequestFactory

from rulesref import turns
from rulesref.outages import Busy
from rulesref.turns import PLACES, PLACES_FOR_ONE_CALLER, take_turn
from tests.samples import LEGAL, VALIDATE, problem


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
