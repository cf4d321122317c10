"""The checks that are common to all games, on a game of taking counters from a pile."""

from typing import Literal

import pytest

from rulesref.engines import (
    Citation,
    Engine,
    Judgement,
    LegalMoves,
    Model,
    Option,
    Scores,
    ask,
    assume,
    player_name,
    who_wins,
)
from rulesref.engines.judge import Judge
from rulesref.engines.requests import MAX_REPLAY_MOVES
from rulesref.engines.svg import element
from rulesref.problems import InvalidInput

REACH = Option("reach", "How many may be taken?", {"two": "", "three": "", "nine": ""}, "reach")


class Pile(Model):
    counters: int | None = None
    colour: Literal["black", "white"] = "black"


class Take(Model):
    take: int


class Fault(Citation):
    GREEDY = "greedy", "taking"


class Counters(Engine):
    game, variants, options, faults = "counters", ("misere",), (REACH,), Fault
    position_type, move_type = Pile, Take

    def check_position(self, position, reading):
        if (position.counters or 0) < 0:
            raise InvalidInput.at("/position/counters", "A pile cannot be negative.")

    def judge(self, position, move, reading):
        if move.take < 1:
            raise InvalidInput.at("/move/take", "Take something.")
        if move.take > {"two": 2, "three": 3, "nine": 9}[reading[REACH]]:
            return Judgement(violations=[Fault.GREEDY.found("Too many.")])
        if position.counters is None:
            return Judgement(missing=[ask("/position/counters", "How many are left?")])
        return Judgement(position=Pile(counters=position.counters - move.take))

    def legal_moves(self, position, given, reading):
        return LegalMoves(moves=[Take(take=1)])

    def nearby_moves(self, position, move, reading):
        while True:
            yield Take(take=1)


judge = Judge(Counters({}))


def take(count, counters=20, **fields):
    return judge.validate({"position": {"counters": counters}, "move": {"take": count}, **fields})


def problems(call, *args, **kwargs):
    with pytest.raises(InvalidInput) as caught:
        call(*args, **kwargs)
    return {problem.pointer: problem.detail for problem in caught.value.problems}


def test_depends_on_names_only_the_values_that_change_the_verdict():
    assert [(d.value, d.verdict) for d in take(5).depends_on] == [("nine", "legal")]
    assert [(d.value, d.verdict) for d in take(3, options={"reach": "nine"}).depends_on] == [
        ("two", "illegal")
    ]
    assert take(1).depends_on == []


def test_only_an_illegal_move_gets_suggestions_and_at_most_three():
    assert (len(take(5).suggestions), len(take(1).suggestions)) == (3, 0)


def test_an_undetermined_verdict_asks_its_question():
    verdict = take(1, counters=None)
    assert (verdict.verdict, verdict.summary) == ("undetermined", "That depends. How many are left?")


def test_replay_stops_at_the_first_move_that_is_not_legal():
    replay = judge.replay({"position": {"counters": 9}, "moves": [{"take": n} for n in (1, 2, 3, 1)]})
    assert (replay.verdict, replay.played, replay.position) == ("illegal", 2, None)
    assert [d.value for d in replay.depends_on] == ["three", "nine"]


def test_replay_points_at_the_bad_move():
    body = {"position": {"counters": 9}, "moves": [{"take": 1}, {"take": 0}]}
    assert list(problems(judge.replay, body)) == ["/moves/1/take"]


def test_replay_has_a_limit():
    body = {"position": {}, "moves": [{"take": 1}] * (MAX_REPLAY_MOVES + 1)}
    assert str(MAX_REPLAY_MOVES) in problems(judge.replay, body)["/moves"]


@pytest.mark.parametrize(
    ("fields", "pointer", "words"),
    [
        ({"variant": "miser"}, "/variant", "Did you mean 'misere'?"),
        ({"varient": "misere"}, "/varient", "Did you mean 'variant'?"),
        ({"options": {"raech": "two"}}, "/options/raech", "Did you mean 'reach'?"),
        ({"options": {"reach": "1"}}, "/options/reach", "Choose from: nine, three, two."),
        ({"position": {"countres": 1}}, "/position/countres", "Did you mean 'counters'?"),
        ({"position": {"colour": "blak"}}, "/position/colour", "Did you mean 'black'?"),
        ({"position": {"counters": "3"}}, "/position/counters", "integer"),
        ({"position": {"counters": True}}, "/position/counters", "integer"),
        ({"position": {"counters": -1}}, "/position/counters", "negative"),
        ({"position": {"a/b": 1}}, "/position/a~1b", "Unknown field"),
        ({"position": []}, "/position", "object"),
        ({"names": ["A" * 41]}, "/names/0", "40"),
        ({"names": ["A"] * 21}, "/names", "20"),
        ({"move": {}}, "/move/take", "required"),
    ],
)
def test_bad_input_names_the_field_and_the_likely_intent(fields, pointer, words):
    assert words in problems(take, 1, **fields)[pointer]


class Trusting(Counters):
    """Takes the turn for granted, which matters only to a take of two."""

    def judge(self, position, move, reading):
        judgement = super().judge(position, move, reading)
        judgement.assumed = [
            assume("/position/colour", "The counters are black."),
            assume("/position/to_move", f"{player_name(0)} is to move.", decisive=move.take == 2),
        ]
        return judgement

    def score(self, scoring, reading):
        assumed = [assume("/", text, decisive=True) for text in ("The game is over.", "Nobody passed.")]
        return Scores(scores=[], winners=[0, 1], summary=f"{who_wins([0, 1])}.", assumed=assumed)


trusting = Judge(Trusting({}))


@pytest.mark.parametrize(
    ("counters", "count", "summary"),
    [
        (9, 1, "The move is legal."),
        (9, 2, "The move is legal. This assumes that Player 1 is to move."),
        (None, 2, "That depends. How many are left?"),
    ],
)
def test_a_summary_states_only_the_assumptions_that_decided(counters, count, summary):
    verdict = trusting.validate({"position": {"counters": counters}, "move": {"take": count}})
    assert (verdict.summary, len(verdict.assumed)) == (summary, 2)


def test_a_replay_states_what_decided_an_earlier_move_once():
    moves = [{"take": count} for count in (1, 2, 2, 1, 3)]
    replay = trusting.replay({"position": {"counters": 9}, "moves": moves, "names": ["de Wit"]})
    assert replay.summary == "Too many. This assumes that de Wit is to move."
    assert [fact.decisive for fact in replay.assumed] == [False, True]


@pytest.mark.parametrize(
    ("names", "winners"),
    [
        (["Ana", "Ben"], "Ana and Ben"),
        (None, "Player 1 and Player 2"),
        ([None, " Ben\n  B "], "Player 1 and Ben B"),
        (["Ana", "Ana"], "Ana (Player 1) and Ana (Player 2)"),
    ],
)
def test_players_are_called_by_the_names_of_this_request_alone(names, winners):
    clause = "This assumes that the game is over, and that nobody passed."
    assert trusting.score({"names": names}).summary == f"{winners} share the win. {clause}"
    assert player_name(0) == "Player 1"


def test_text_stays_text_in_svg():
    drawn = element("text", "<script>\x00", aria_label='"><b>')
    assert drawn == '<text aria-label="&quot;&gt;&lt;b&gt;">&lt;script&gt;</text>'
