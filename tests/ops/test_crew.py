"""When spare threads rest. The clock is the test's own."""

from types import SimpleNamespace

import pytest

from rulesref import crew as module
from rulesref.crew import SLOW, Crew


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
    crew = Crew()
    crew.start()
    world.now += head_start
    world.thread = "second"
    crew.start()
    return crew


def test_a_thread_rests_beside_a_quick_request_but_the_last_one_never(world):
    crew = overlapping(world)
    assert crew.finish()
    world.thread = "first"
    assert not crew.finish()


def test_nobody_rests_beside_a_slow_request(world):
    assert not overlapping(world, head_start=2 * SLOW).finish()


def test_nobody_rests_while_the_model_is_in_use(world):
    crew = overlapping(world)
    crew.want_help()
    assert not crew.finish()


def test_a_rest_ends_when_no_request_has_begun_for_a_while(world):
    crew = overlapping(world)
    world.meanwhile = lambda: world.naps < 5 and crew.start()
    crew.rest()
    assert world.naps == 5
