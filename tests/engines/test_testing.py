"""The contract test catches each kind of fault that it promises to."""

import pytest

from rulesref.engines import Citation, Engine, Judgement, LegalMoves, Model, Option, ask, player_name
from rulesref.engines.testing import answered, check_engine

PACK = """
game: {slug: gate, name: Gate}
defaults: {authority: rulebook, source: The rules of Gate}
rules: [{id: passing, title: Passing, text: Pass an open gate.}]
"""
REQUESTS = [{"position": position, "move": {}} for position in ({}, {"open": True}, {"open": False})]


class Gate(Model):
    open: bool | None = None
    passed: int = 0


class Fault(Citation):
    CLOSED = "closed", "passing"


class Sound(Engine):
    game, faults, position_type, move_type = "gate", Fault, Gate, Model
    question = ask("/position/open", "Is the gate open?", "boolean")

    def check_position(self, position, reading):
        pass

    def judge(self, position, move, reading):
        if position.open is None:
            return Judgement(missing=[self.question] if self.question else [])
        if not position.open:
            return Judgement(violations=[Fault.CLOSED.found("The gate is closed.")])
        return Judgement(position=Gate(open=True, passed=position.passed + 1))

    def legal_moves(self, position, given, reading):
        return LegalMoves(moves=[Model()] if position.open else [])


def changes_its_argument(self, position, move, reading):
    position.passed += 1
    return Sound.judge(self, position, move, reading)


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "rules.yaml").write_text(PACK)
    return tmp_path


def test_a_sound_engine_passes(pack):
    check_engine(Sound, pack, REQUESTS)


def test_an_engine_that_was_never_tried_does_not_pass(pack):
    with pytest.raises(AssertionError, match="nothing to try"):
        check_engine(Sound, pack)


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        ({"game": "gates"}, "not gate"),
        ({"variants": ("toll",)}, "variants that the pack lacks"),
        ({"options": (Option("toll", "Toll?", {"yes": "", "no": ""}, "tolls"),)}, "pack lacks.*tolls"),
        ({"judge": changes_its_argument}, "changed the position"),
        ({"legal_moves": lambda *_: LegalMoves(moves=[Model()])}, "not legal"),
        ({"question": None}, "asks nothing"),
        ({"question": ask("/position/shut", "Is it shut?", "boolean")}, "Unknown field 'shut'"),
        ({"diagram": lambda *_: f"<svg>{player_name(0)}</svg>"}, "not well formed"),
    ],
)
def test_a_broken_promise_is_named(pack, members, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_engine(type("Broken", (Sound,), members), pack, REQUESTS)


def test_an_answer_is_set_in_a_copy_and_makes_the_objects_on_its_way():
    body = {"seats": [{}, None]}
    assert answered(body, "/seats/1/a~1b/c", True) == {"seats": [{}, {"a/b": {"c": True}}]}
    assert body == {"seats": [{}, None]}
