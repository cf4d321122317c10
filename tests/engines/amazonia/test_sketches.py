"""What is taken for granted, and what is asked, when a position leaves things out."""

import pytest

from rulesref.problems import InvalidInput
from tests.engines.amazonia.table import (
    END_TURN,
    buy,
    cell,
    judge,
    legal,
    legal_moves,
    pointers,
    position,
    seat_after,
    tokens,
    use,
    validate,
)

TOKEN = buy("buy-token", ["currency-2"], "C2")
TURN = {"/position/phase", "/position/to_move"}


def test_the_turn_and_that_the_game_is_on_are_assumed_until_they_are_stated():
    start = position({"play_area": tokens("C2 C2")})
    first = legal(start, TOKEN)
    assert TURN.issubset(pointers(first["assumed"]))
    assert TURN.issubset(pointers(legal_moves(start)["assumed"]))
    assert TURN.isdisjoint(pointers(legal(first["position"], TOKEN)["assumed"]))


def test_a_refusal_to_score_says_that_it_took_the_game_to_be_on():
    verdict = validate(position(), {"type": "score", "scorepad": [{}, {}]})
    assert (verdict["verdict"], "/position/phase" in pointers(verdict["assumed"])) == ("illegal", True)


def test_the_player_that_a_move_names_is_to_move_unless_the_position_says_otherwise():
    start = {"seats": [{"play_area": []}, {}, {"play_area": tokens("C1 C2")}]}
    after = legal(start, TOKEN | {"player": 2})["position"]
    assert (after["to_move"], after["seats"][2]["play_area"]) == (2, tokens("C1"))
    short = validate(start, buy("buy-token", ["currency-2"], "C1") | {"player": 2})
    assert short["suggestions"][0] == TOKEN | {"player": 2}
    assert validate(start | {"to_move": 0}, TOKEN | {"player": 2})["verdict"] == "illegal"


@pytest.mark.parametrize(
    "move",
    [
        buy("buy-nature-card", [{"kind": "insect", "price": {"leaf": 1}}], "L1"),
        buy("buy-nature-card", [{"kind": "scenery", "price": {"leaf": 1}}], "L1"),
        buy("place-terrain", [{}], "L1"),
    ],
)
def test_a_card_or_a_tile_is_assumed_to_be_on_offer(move):
    assumed = legal(position({"tracks": {"terrain": 0}}), move)["assumed"]
    assert any(fact["pointer"] == "/move/items/0" and "on offer" in fact["statement"] for fact in assumed)


def test_scenery_cards_are_counted_from_the_first_one_bought():
    card = buy("buy-nature-card", [{"kind": "scenery", "price": {"leaf": 1}}], "L1")
    replay = judge().replay({"position": position(), "moves": [card] * 5})
    assert (replay.played, replay.violations[0].code) == (4, "scenery-limit")


def test_a_special_tile_beside_a_sketch_assumes_that_the_hex_is_bare():
    start = position({"jungle": [cell(0, 0, "river")]})
    verdict = legal(start, use("special-tile", at=[1, 0], terrain="forest"))
    assert "/position/seats/0/jungle" in pointers(verdict["assumed"])


@pytest.mark.parametrize("opening", [[], [{"type": "setup"}]], ids=["sketch", "set up"])
def test_turns_that_use_no_tokens_need_no_draws(opening):
    moves = [*opening, *[END_TURN] * 20]
    replay = judge().replay({"variant": "solo", "position": {"players": 1}, "moves": moves})
    assert (replay.played, replay.outcome.reason) == (len(moves), "turn_limit")


def test_an_unnamed_draw_is_asked_for_only_where_a_known_bag_could_refute_the_move():
    assert seat_after(legal(position({"kept": [], "boat": tokens("L1")}), TOKEN)) == {}
    tracked = position({"kept": [], "bag": tokens("C1 C1 C1 C2 C2 L1"), "boat": []})
    for move in (TOKEN, END_TURN | {"keep": tokens("C2")}):
        assert pointers(validate(tracked, move)["missing"]) == ["/position/seats/0/play_area"]


def test_free_pieces_for_an_unseen_jungle_are_taken_as_placed():
    start = position(phase="free-placements", to_move=0, end_game_bonus=0)
    [fact] = legal(start, END_TURN, variant="lightning")["assumed"]
    assert "has been placed at the table" in fact["statement"]


@pytest.mark.parametrize(
    ("start", "hint"),
    [
        ({"refuge": {"tamarin": 9}}, "Give `players`"),
        (position({"tracks": {"storage": 3}}), "upgrades bought"),
    ],
)
def test_an_impossible_number_names_the_likely_slip(start, hint):
    with pytest.raises(InvalidInput) as error:
        validate(start, END_TURN)
    assert hint in error.value.problems[0].detail
