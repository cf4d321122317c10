"""One small position for each rule, the eight published answers first."""

import pytest

from tests.engines.dschungelrennen.helpers import (
    POINTS,
    codes,
    land,
    legal_moves,
    play,
    pointers,
    race,
    score,
    team_after,
    validate,
)

FOUR_WON = "elephant crocodile bear monkey"


def test_faq_a_pair_at_the_start_cannot_split_a_two():
    assert codes(play(race(), "bear-monkey-2", "bear monkey")) == ["second-entry"]
    moves = legal_moves(race(), "bear-monkey-2")["moves"]
    assert sorted(move["steps"] for move in moves) == [["bear", "bear"], ["monkey", "monkey"]]


def test_faq_a_joker_roll_brings_in_one_animal_only():
    position = race({"tiger": 5})
    assert codes(play(position, "joker-3", "bear monkey tiger")) == ["second-entry"]
    assert team_after(play(position, "joker-3", "bear tiger tiger")) == {"bear": 1, "tiger": 7}


def test_faq_a_vacated_joker_space_does_not_pay_again():
    position = race({"tiger": 4, "elephant": 6}, jokers={7: 2})
    once = play(position, "tiger-2", "tiger tiger tiger elephant")
    assert team_after(once) == {"tiger": 8, "elephant": 7}
    assert "no-second-bonus" in codes(once, "effects")
    assert "joker-space-spent" in codes(play(position, "tiger-2", "tiger tiger tiger elephant tiger tiger"))


@pytest.mark.parametrize("theirs", [{}, {"bear": 7}], ids=["stepping on and off", "jumping over"])
def test_faq_passing_a_joker_space_earns_nothing(theirs):
    position = race({"tiger": 6}, theirs, jokers={7: 2})
    assert play(position, "tiger-2", "tiger tiger")["verdict"] == "legal"
    assert "joker-space-passed" in codes(play(position, "tiger-2", "tiger tiger tiger tiger"))


def test_faq_the_bonus_of_a_split_move_comes_last():
    position = race({"bear": 6, "monkey": 2, "tiger": 10}, jokers={7: 2})
    for roll_steps in ("bear monkey", "monkey bear"):
        verdict = play(position, "bear-monkey-2", f"{roll_steps} tiger tiger")
        assert team_after(verdict) == {"bear": 7, "monkey": 3, "tiger": 12}
    assert codes(play(position, "bear-monkey-2", "bear tiger tiger monkey")) == ["bonus-too-early"]


def test_faq_the_last_animal_moves_for_a_finished_tiger():
    position = race({"elephant": 9, "crocodile": 12, "bear": 3, "monkey": 20}, home="tiger")
    assert legal_moves(position, "tiger-2")["moves"] == [{"roll": "tiger-2", "steps": ["bear", "bear"]}]
    assert codes(play(position, "tiger-2", "monkey monkey")) == ["not-rearmost"]


def test_faq_the_fourth_finisher_shares_third_place():
    position = race(players=[{"tiger": 29}, {}, {}, {}], podiums={"tiger": [3, 1, 2]}, points=POINTS)
    verdict = play(position, "tiger-2", "tiger tiger")
    assert verdict["position"]["podiums"] == {"tiger": [3, 1, 2, 0]}
    assert "shares-third" in codes(verdict, "effects")
    assert [player["total"] for player in score(position=verdict["position"])["scores"]] == [2, 4, 2, 10]


def test_faq_animals_on_the_track_score_nothing():
    scores = score(position=race({"tiger": 30, "bear": 29}, won=f"tiger {FOUR_WON}"))
    assert [player["total"] for player in scores["scores"]] == [0, 38]


def test_the_documented_example_in_both_forms():
    position = race(
        {"bear": 4, "monkey": 6, "tiger": 9}, {"elephant": 5}, jokers={7: 2}, won="tiger", points=POINTS
    )
    verdict = play(position, "bear-monkey-2", "bear monkey tiger tiger")
    players = [{"bear": 7, "monkey": 8, "tiger": 11}, {"elephant": 5}]
    assert verdict["position"] == position | {"to_move": 1, "players": players}
    assert codes(verdict, "effects") == ["moves", "moves", "bonus-earned", "moves"]
    landed = land(position, "bear-monkey-2", bear=7)
    assert team_after(landed)["bear"] == 7
    assert "/move/landed" in pointers(landed, "assumed")
    assert validate(position, landed["move"])["position"] == landed["position"]


def test_a_step_clears_animals_of_every_colour():
    position = race({"bear": 1, "tiger": 3}, {"bear": 2, "monkey": 4})
    assert team_after(play(position, "bear-monkey-1", "bear"))["bear"] == 5


def test_the_order_of_a_split_matters():
    position = race({"monkey": 1, "bear": 2}, {"tiger": 4})
    assert team_after(play(position, "bear-monkey-2", "monkey bear")) == {"monkey": 3, "bear": 5}
    assert team_after(play(position, "bear-monkey-2", "bear monkey")) == {"monkey": 2, "bear": 3}
    assert land(position, "bear-monkey-2", monkey=3, bear=5)["move"]["steps"] == ["monkey", "bear"]


def test_a_landing_leaves_other_animals_alone_if_it_can():
    position = race({"bear": 1, "monkey": 2, "tiger": 3})
    verdict = land(position, "joker-3", bear=6)
    assert team_after(verdict) == {"bear": 6, "monkey": 2, "tiger": 3}
    assert "/move/landed" not in pointers(verdict, "assumed")


def test_a_landing_pins_an_animal_by_naming_its_own_space():
    position = race({"bear": 1, "monkey": 9})
    assert land(position, "bear-monkey-2", bear=2)["verdict"] == "legal"
    assert codes(land(position, "bear-monkey-2", bear=2, monkey=9)) == ["out-of-reach", "steps-unused"]


def test_two_joker_spaces_reached_together_pool_their_steps():
    position = race({"bear": 4, "monkey": 9}, jokers={5: 1, 10: 2})
    assert team_after(play(position, "bear-monkey-2", "bear monkey bear monkey bear"))["bear"] == 7


def test_a_bonus_chains_only_once_it_is_used_up():
    position = race({"bear": 4, "tiger": 9}, jokers={5: 2, 10: 1})
    assert "bonus-chained" in codes(play(position, "bear-monkey-1", "bear tiger bear bear"), "effects")
    assert "joker-space-passed" in codes(play(position, "bear-monkey-1", "bear tiger tiger bear"))


def test_an_animal_finishes_when_all_spaces_ahead_are_taken():
    verdict = land(race({"bear": 28}, {"bear": 29, "tiger": 30}), "bear-monkey-1", bear="podium")
    assert verdict["position"]["podiums"] == {"bear": [0]}


def test_the_partner_takes_the_step_that_a_finisher_leaves():
    position = race({"bear": 30})
    assert codes(play(position, "bear-monkey-2", "bear")) == ["steps-unused"]
    assert team_after(play(position, "bear-monkey-2", "bear monkey")) == {"monkey": 1}


def test_joker_steps_outlive_a_finisher():
    assert codes(play(race({"bear": 30}), "joker-3", "bear")) == ["steps-unused"]


def test_steps_lapse_when_only_a_second_entry_could_take_them():
    position = race({}, {"bear": 1}, length=1)
    assert codes(play(position, "joker-3", "tiger"), "effects") == ["enters", "finishes", "steps-lapse"]
    assert codes(play(position, "joker-3", "tiger bear")) == ["second-entry"]


def test_any_animal_at_the_start_may_be_the_substitute():
    moves = legal_moves(race({"bear": 3, "monkey": 4}, home="tiger"), "tiger-2")["moves"]
    assert sorted(move["steps"] for move in moves) == [["crocodile"] * 2, ["elephant"] * 2]


def test_the_last_first_place_ends_the_game():
    verdict = play(race({"tiger": 30}, won=FOUR_WON), "joker-3", "tiger")
    assert verdict["outcome"] == {"reason": "all_first_places_taken", "winners": [1]}
    assert legal_moves(verdict["position"], "joker-3")["moves"] == []


def test_the_winner_waits_for_points_that_could_change_it():
    position = race({"tiger": 30}, home="bear elephant", won="elephant crocodile monkey")
    verdict = play(position, "joker-3", "tiger")
    assert (verdict["verdict"], verdict["outcome"]["winners"]) == ("legal", [])
    assert pointers(verdict) == ["/position/points/elephant"]
    assert play(position | {"points": POINTS}, "joker-3", "tiger")["outcome"]["winners"] == [1]


def test_a_move_after_the_end_is_told_who_won_or_asked_what_decides_it():
    position = race(home="tiger bear elephant", won="elephant crocodile monkey")
    verdict = play(position, "joker-3", "")
    assert (codes(verdict), pointers(verdict)) == (["game-over"], ["/position/points/elephant"])
    assert "Player 2 wins with 22 points." in play(position | {"points": POINTS}, "joker-3", "")["summary"]
