import pytest

from rulesref.problems import InvalidInput
from tests.engines.dschungelrennen.helpers import POINTS, pointers, race, score

FIRSTS = {"tiger": [0], "elephant": [1], "crocodile": [1], "bear": [0], "monkey": [2]}


def totals(scores):
    return [player["total"] for player in scores["scores"]]


def test_first_places_need_no_points_from_the_caller():
    scores = score(position={"podiums": FIRSTS})
    assert (totals(scores), scores["missing"], scores["assumed"]) == ([16, 16, 6], [], [])


def test_a_tie_is_a_shared_win():
    scores = score(position={"podiums": FIRSTS})
    assert scores["winners"] == [0, 1]
    assert scores["summary"].startswith("Player 1 and Player 2 have 16 points each and share the win")


def test_more_podium_places_need_not_win():
    podiums = {"tiger": [0, 1], "bear": [0, 1], "monkey": [1]}
    scores = score(position={"podiums": podiums, "points": POINTS})
    assert (totals(scores), scores["winners"]) == ([16, 14], [0])


def test_unknown_points_are_asked_for_and_never_guessed():
    scores = score(position={"podiums": FIRSTS | {"tiger": [0, 2]}, "points": {"bear": [6, 4, 2]}})
    assert (totals(scores), scores["winners"]) == ([16, 16, 6], [])
    assert pointers(scores) == ["/position/points/tiger"]
    assert scores["scores"][2]["lines"][0]["rule"] == "second-and-third-place-points"


def test_unknown_points_that_can_only_help_the_leader_leave_the_winner_known():
    scores = score(position={"podiums": {"tiger": [0], "bear": [1, 0]}})
    assert (scores["winners"], pointers(scores)) == ([0], ["/position/points/bear"])


LOPSIDED = {"tiger": [0], "elephant": [0], "crocodile": [0], "bear": [0, 1], "monkey": [1]}


def test_a_lead_that_no_second_prize_could_close_wins_and_says_why():
    scores = score(position={"podiums": LOPSIDED}, names=["Ana", "Ben"])
    assert (totals(scores), scores["winners"]) == ([32, 6], [0])
    assert scores["summary"] == (
        "Ana wins with at least 32 points. "
        "This assumes that no 2nd or 3rd place is worth more than 1st place on the same podium."
    )


def test_a_second_prize_that_could_just_tie_is_asked_for():
    podiums = {"tiger": [1], "elephant": [0], "crocodile": [0], "bear": [0, 1], "monkey": [1]}
    scores = score(position={"podiums": podiums})
    assert (totals(scores), scores["winners"], scores["assumed"]) == ([22, 16], [], [])
    assert scores["summary"].endswith("How many points is 2nd place on the bear podium worth?")


def test_a_later_prize_above_the_first_is_used_with_a_warning():
    scores = score(position={"podiums": LOPSIDED, "points": {"bear": [None, 40]}})
    assert (totals(scores), scores["winners"]) == ([32, 46], [1])
    assert "2nd place is given as 40 points, more than the 6 for 1st place" in scores["summary"]


def test_a_podium_with_such_a_prize_puts_no_bound_on_its_other_place():
    assert score(position={"podiums": LOPSIDED, "points": {"bear": [None, None, 40]}})["winners"] == []


def test_a_first_place_read_off_the_table_overrides_the_pack_and_says_so():
    line = score(position={"podiums": FIRSTS, "points": {"tiger": [12]}})["scores"][0]["lines"][0]
    assert (line["points"], line["label"]) == (12, "Tiger, 1st place (as given; the rules say 10)")


def test_rounds_are_added_and_share_their_points():
    rounds = [{"podiums": FIRSTS | {"tiger": [0, 1]}}, {"podiums": FIRSTS, "points": POINTS}]
    scores = score(rounds=rounds)
    assert (totals(scores), scores["winners"]) == ([32, 36, 12], [1])
    assert scores["scores"][1]["lines"][0]["label"] == "Round 1: tiger, 2nd place"
    assert all(
        player["total"] == sum(line["points"] for line in player["lines"]) for player in scores["scores"]
    )


def test_a_round_asks_for_points_and_admits_to_being_unfinished_under_its_own_pointer():
    scores = score(rounds=[{"podiums": FIRSTS}, {"podiums": {"bear": [0, 1]}}])
    assert pointers(scores) == ["/rounds/1/points/bear"]
    assert pointers(scores, "assumed") == ["/rounds/1/podiums"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/position"),
        ({"position": race(), "rounds": [race()]}, "/position"),
        ({"rounds": [race(), {"podiums": {"bear": [1, 1]}}]}, "/rounds/1/podiums/bear/1"),
        ({"rounds": [race()] * 51}, "/rounds"),
    ],
)
def test_a_bad_sheet_is_refused(body, pointer):
    with pytest.raises(InvalidInput) as refusal:
        score(**body)
    assert [problem.pointer for problem in refusal.value.problems] == [pointer]
