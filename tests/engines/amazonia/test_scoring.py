import pytest

from tests.engines.amazonia.table import ANIMALS, cell, judge, pointers

EXAMPLE = {
    "animals": dict(zip(ANIMALS, [8, 0, 12, 8, 10, 0, 18, 24], strict=True)),
    "scenery": 22,
    "tracks": {"terrain": 0, "tree": 6, "flower": 2},
    "seeds": 2,
    "end_game_bonus": False,
    "animal_count": 14,
}
SOLO = EXAMPLE | {"black_comet": {"tree": 6, "flower": 4}, "scenario": -3}


def score(*columns, **request):
    return judge().score({"scorepad": list(columns) or None, **request}).to_json()


def totals(scores):
    return [player["total"] for player in scores["scores"]]


@pytest.mark.parametrize("variant", [None, "lightning"])
def test_the_rulebooks_example_makes_112_in_fourteen_lines(variant):
    scores = score(EXAMPLE, variant=variant)
    assert (totals(scores), scores["missing"], scores["assumed"]) == ([112], [], [])
    points = [line["points"] for line in scores["scores"][0]["lines"]]
    assert points == [8, 0, 12, 8, 10, 0, 18, 24, 22, 0, 6, 2, 2, 0]


def test_the_end_game_bonus_adds_five():
    scores = score(EXAMPLE, EXAMPLE | {"end_game_bonus": True})
    assert (totals(scores), scores["winners"]) == ([112, 117], [1])


@pytest.mark.parametrize(("animals", "winners"), [(13, [0]), (14, [0, 1]), (15, [1])])
def test_a_tie_goes_to_more_animals_or_is_shared(animals, winners):
    scores = score(EXAMPLE, EXAMPLE | {"animal_count": animals}, {"animal_count": 30})
    assert scores["winners"] == winners


def test_a_tie_asks_only_the_tied_players_for_their_animals():
    scores = score({"scenery": 9}, {"scenery": 3, "end_game_bonus": True}, {"scenery": 9, "animal_count": 2})
    assert (scores["winners"], pointers(scores["missing"])) == ([], ["/scorepad/0/animal_count"])


def test_the_tie_break_counts_meeples_with_the_unique_animal_and_without_plants():
    large = [cell(0, 0, "marsh", "jaguar"), cell(1, 0, "marsh", "jaguar"), cell(2, 0, "forest", "tree")]
    small = [cell(0, 0, "marsh", "unique"), cell(1, 0, "marsh", "tamarin")]
    assert score(
        *[{"end_game_bonus": False}] * 2, position={"seats": [{"jungle": large}, {"jungle": small}]}
    )["winners"] == [1]


def test_a_position_supplies_what_it_can_and_asks_for_the_rest():
    seat = {"tracks": {"terrain": 8, "tree": 5, "flower": 10}, "seeds": 3}
    scores = score(position={"players": 2, "seats": [seat], "end_game_bonus": 1})
    assert (totals(scores), scores["winners"], pointers(scores["missing"])) == ([38, 5], [], ["/scorepad"])


def test_a_scorepad_that_contradicts_the_position_prevails_and_says_so():
    seats = [{"seeds": 4, "tracks": {"tree": 5, "flower": 3}}, {"seeds": 2}]
    scores = score(EXAMPLE, EXAMPLE, position={"seats": seats, "end_game_bonus": 1})
    assert totals(scores) == [112, 112]
    differences = [fact["statement"].partition(": ")[2] for fact in scores["assumed"]]
    assert differences == ["Seeds and Flower track.", "End Game Bonus."]
    assert "where the position differs" in scores["summary"]


def test_solo_subtracts_black_comet_and_ignores_the_end_game_bonus():
    scores = score(SOLO | {"end_game_bonus": True}, variant="solo")
    assert (totals(scores), scores["winners"]) == ([99], [])
    assert pointers(scores["missing"]) == [f"/scorepad/0/targets/{m}" for m in ("gold", "silver", "bronze")]


@pytest.mark.parametrize(
    ("targets", "said", "winners"),
    [
        ({"gold": 99}, "earns the gold", [0]),
        ({"gold": 100, "silver": 99, "bronze": 80}, "earns the silver", [0]),
        ({"gold": 120, "silver": 110, "bronze": 99}, "earns the bronze", [0]),
        ({"bronze": 90}, "at least the bronze", [0]),
        ({"bronze": 100}, "is lost", []),
    ],
)
def test_equalling_a_solo_target_earns_its_medal(targets, said, winners):
    scores = score(SOLO | {"targets": targets}, variant="solo")
    assert said in scores["summary"]
    assert (scores["winners"], bool(scores["missing"])) == (winners, "at least" in said)
