"""When spare threads are parked. The clock is the test's own."""

from types import SimpleNamespace

import pytest

from rulesref.server.granian import spare_threads as module
from rulesref.server.granian.spare_threads import SLOW, SpareThreads


@pytest.fixture
def world(monkeypatch):
    world = SimpleNamespace(now=100.0, thread="first", naps=0, meanwhile=lambda: None)

    def sleep(seconds):
        world.now += seconds * 1.01
        world.naps += 1
        world.meanwhile()

    monkeypatch.setattr(module, "monotonic", lambda: world.now)
    monkeypatch.setattr(module, "sleep", sleep)
    monkeypatch.setattr(module, "get_ident", lambda: world.thread)
    return world


def overlapping(world, head_start=0.0):
    threads = SpareThreads()
    threads.start_request()
    world.now += head_start
    world.thread = "second"
    threads.start_request()
    return threads


def test_a_thread_is_parked_beside_a_quick_request_but_the_last_one_never(world):
    threads = overlapping(world)
    assert threads.finish_request()
    world.thread = "first"
    assert not threads.finish_request()


def test_nobody_is_parked_beside_a_slow_request(world):
    assert not overlapping(world, head_start=2 * SLOW).finish_request()


def test_a_second_thread_stays_while_the_model_is_in_use(world):
    threads = overlapping(world)
    threads.note_work_outside_gil()
    assert not threads.finish_request()


def test_parking_ends_when_no_request_has_begun_for_a_while(world):
    threads = overlapping(world)
    world.meanwhile = lambda: world.naps < 5 and threads.start_request()
    threads.park()
    assert world.naps == 5
