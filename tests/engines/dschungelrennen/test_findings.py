"""Every violation and every option, provoked."""

import pytest

from tests.engines.dschungelrennen.helpers import JUDGE, codes, land, play, race

FOUR_WON = "elephant crocodile bear monkey"
OUT = {"elephant": 5, "crocodile": 12, "bear": 4, "monkey": 20}

VIOLATIONS = {
    "game-over": (race(won=f"tiger {FOUR_WON}"), "tiger-2", "tiger tiger", []),
    "step-after-end": (race({"tiger": 30, "bear": 4}, won=FOUR_WON), "joker-3", "tiger bear", [4]),
    "wrong-animal": (race({"tiger": 3}), "bear-monkey-1", "tiger", [3]),
    "tiger-must-move": (race({"tiger": 3, "bear": 9}), "tiger-2", "tiger bear", [9]),
    "partner-must-move": (race({"monkey": 8}, home="bear"), "bear-monkey-1", "tiger", [0]),
    "not-rearmost": (race(OUT, home="tiger"), "tiger-2", "monkey monkey", [20]),
    "substitute-changed": (race(OUT, home="tiger"), "tiger-2", "bear elephant", [5]),
    "animal-finished": (race({"tiger": 30}), "tiger-2", "tiger tiger", []),
    "second-entry": (race({"bear": 2}, jokers={1: 1}), "bear-monkey-1", "monkey tiger", [0]),
    "steps-unused": (race({"tiger": 3}), "tiger-2", "", [3]),
    "bonus-unused": (race({"tiger": 3}, jokers={5: 2}), "tiger-2", "tiger tiger tiger", [5]),
    "too-many-steps": (race({"bear": 3}), "bear-monkey-1", "bear bear", [4]),
    "leftover-step": (race({"tiger": 30}), "tiger-2", "tiger bear", [0]),
    "bonus-too-early": (
        race({"bear": 4, "tiger": 9}, jokers={5: 1}),
        "bear-monkey-2",
        "bear tiger monkey",
        [9],
    ),
    "joker-space-passed": (race({"tiger": 4}, jokers={5: 1}), "tiger-2", "tiger tiger tiger", [5]),
    "joker-space-spent": (
        race({"bear": 4, "tiger": 3}, jokers={5: 3}),
        "bear-monkey-1",
        "bear bear tiger tiger bear",
        [5],
    ),
    "joker-space-resting": (race({"bear": 5}, jokers={5: 1}), "tiger-2", "tiger tiger tiger", [5]),
    "moves-backward": (race({"bear": 5}), "bear-monkey-1", {"bear": 4}, [5, 4]),
    "space-occupied": (race({"bear": 5}, {"tiger": 6}), "bear-monkey-1", {"bear": 6}, [6]),
    "out-of-reach": (race({"bear": 5}), "bear-monkey-1", {"bear": 9}, [9]),
}

# Each move is illegal by default, and legal under the option's other reading.
DISPUTES = {
    "entry-limit-scope": VIOLATIONS["second-entry"],
    "combo-one-finished": VIOLATIONS["partner-must-move"],
    "leftover-steps": VIOLATIONS["leftover-step"],
    "substitute-fixed": VIOLATIONS["substitute-changed"],
    "bonus-mandatory": VIOLATIONS["bonus-unused"],
    "resting-on-joker": VIOLATIONS["joker-space-resting"],
    "must-use-all-steps": (race({"tiger": 3}), "joker-3", "tiger tiger", []),
    "game-end-timing": (race({"tiger": 30}, won=FOUR_WON), "joker-3", "tiger bear bear", []),
}
# Each move is legal by default. The option's other reading refuses it with this code, at this place.
STRICTER = {
    "entrant-keeps-moving": (race({"bear": 9}), "joker-3", "tiger tiger bear", "entrant-must-stop", [1]),
    "bonus-chain": (
        race({"bear": 4}, jokers={5: 1, 6: 1}),
        "bear-monkey-1",
        "bear bear bear",
        "bonus-not-chained",
        [6],
    ),
}


def test_the_lists_are_complete():
    assert {*VIOLATIONS, *(case[3] for case in STRICTER.values())} == {
        fault.code for fault in JUDGE.engine.faults
    }
    assert {*DISPUTES, *STRICTER} == {option.name for option in JUDGE.engine.options}


@pytest.mark.parametrize("code", VIOLATIONS)
def test_a_violation_is_reported_at_its_place(code):
    position, roll, move, where = VIOLATIONS[code]
    verdict = land(position, roll, **move) if isinstance(move, dict) else play(position, roll, move)
    assert verdict["verdict"] == "illegal"
    assert [found["where"] for found in verdict["violations"] if found["code"] == code] == [where]


@pytest.mark.parametrize("option", DISPUTES)
def test_an_option_flips_its_verdict(option):
    position, roll, steps, _ = DISPUTES[option]
    verdict = play(position, roll, steps)
    assert verdict["verdict"] == "illegal"
    (flip,) = verdict["depends_on"]
    assert (flip["option"], flip["verdict"], flip["rule"]) == (option, "legal", option)
    assert play(position, roll, steps, {option: flip["value"]})["verdict"] == "legal"


@pytest.mark.parametrize("option", STRICTER)
def test_a_stricter_reading_refuses_what_the_default_allows(option):
    position, roll, steps, code, where = STRICTER[option]
    (flip,) = play(position, roll, steps)["depends_on"]
    assert (flip["option"], flip["verdict"]) == (option, "illegal")
    violations = play(position, roll, steps, {option: flip["value"]})["violations"]
    assert [(found["where"], found["rule"]) for found in violations if found["code"] == code] == [
        (where, option)
    ]


def test_a_joker_of_up_to_three_still_needs_one_step_and_the_bonus_where_it_stops():
    position, options = race({"tiger": 3}, jokers={5: 1}), {"must-use-all-steps": "up-to-three"}
    assert codes(play(position, "joker-3", "", options)) == ["steps-unused"]
    assert codes(play(position, "joker-3", "tiger", options), "effects") == ["moves", "steps-declined"]
    assert codes(play(position, "joker-3", "tiger tiger", options)) == ["bonus-unused"]


def test_every_rule_broken_is_listed():
    verdict = play(race(), "bear-monkey-2", "bear tiger bear")
    assert codes(verdict) == ["second-entry", "wrong-animal", "too-many-steps"]


def test_a_landing_with_two_entries_names_that_rule():
    assert codes(land(race(), "bear-monkey-2", bear=1, monkey=2)) == ["second-entry"]


def test_a_landing_by_the_wrong_animal_names_that_rule():
    assert codes(land(race({"tiger": 3}), "bear-monkey-1", tiger=4)) == ["out-of-reach", "wrong-animal"]


def test_the_nearest_suggestion_keeps_what_was_right():
    verdict = play(race({"bear": 3, "monkey": 8, "tiger": 12}), "joker-3", "monkey monkey monkey bear")
    assert verdict["suggestions"][0]["steps"].count("monkey") >= 2
    assert all("tiger" not in move["steps"] for move in verdict["suggestions"][:2])


@pytest.mark.parametrize(
    ("position", "roll", "steps", "rule", "said"),
    [
        (race({"tiger": 30}), "tiger-2", "tiger tiger", "leftover-steps", "leave it out"),
        (race({"bear": 30}, home="monkey"), "bear-monkey-2", "bear bear", "leftover-steps", "is lost"),
        (race({"bear": 30}), "bear-monkey-2", "bear bear", "combo-finish-mid-roll", "goes to the monkey"),
        (race({"bear": 29}), "joker-3", "bear bear bear", "free-steps-after-finish", "goes to the tiger"),
        (race({"tiger": 30}, won=FOUR_WON), "tiger-2", "tiger tiger", "game-end", "No exact count"),
        (race({"bear": 3}, home="tiger"), "joker-3", "bear tiger bear", "podiums", "reached its podium"),
        (race({"bear": 3}, home="tiger"), "tiger-2", "bear bear", "rearmost-at-start", "the start counts"),
        (
            race({"bear": 3, "monkey": 9}, home="tiger"),
            "tiger-2",
            "monkey monkey",
            "rolled-animal-finished",
            "furthest behind",
        ),
    ],
)
def test_a_ruling_that_rests_on_our_reading_cites_it_and_not_the_rulebook(position, roll, steps, rule, said):
    (violation,) = play(position, roll, steps)["violations"]
    assert violation["rule"] == rule
    assert said in violation["message"]


def test_a_landing_does_not_claim_that_one_of_several_free_animals_had_to_move():
    verdict = land(race({"bear": 3, "monkey": 8, "tiger": 12}), "joker-3", bear=4)
    assert verdict["summary"].startswith("The turn can end there, but only if other animals move too")
