"""A half-told position gets the whole table's verdict and winners, or a question, or a stated assumption."""

import os
import random

import pytest

from tests.engines.taluva.corners import (
    RADII,
    cells_of,
    corner,
    recorded_requests,
    settled,
    stray_move,
    survey,
    tile_of,
)
from tests.engines.taluva.random_games import game
from tests.engines.taluva.records import moves_of, read_games, start_of
from tests.engines.taluva.table import JUDGE, VARIANT, as_set, place

pytestmark = pytest.mark.long

# Raise it after changing the rules: it multiplies the games and the samples.
EFFORT = int(os.environ.get("TALUVA_EFFORT", "1"))
FACTS = ("built", "to_move", "players", "phase", "tiles_left", "last_tile", "eliminated")
PIECES = {"hut": 20, "temple": 3, "tower": 2}
both_games = pytest.mark.parametrize("variant", [None, VARIANT])


@pytest.fixture(scope="module")
def recorded(shared):
    return [
        body for record in read_games(shared)[:: max(1, 5 // EFFORT)] for body in recorded_requests(record)
    ]


def sample(chance, requests, count):
    """Whole requests whose verdict is decided, half of them with a stray move, each with its reply."""
    for body in chance.choices(requests, k=count * EFFORT):
        whole = body | {"move": chance.choice([body["move"], stray_move(chance, body)])}
        if (truth := JUDGE.validate(whole).to_json())["verdict"] != "undetermined":
            yield whole, truth


def seeded(variant):
    """The requests of the seeded games, half of which have random readings, after their first tile."""
    return [body for seed in range(4 * EFFORT) for body, _, _ in game(variant, seed)[1:]]


def final_tables(variant):
    for seed in range(4 * EFFORT):
        body, _, verdict = game(variant, seed)[-1]
        yield {"variant": variant, "options": body["options"], "position": verdict["position"]}


def table_of(body):
    return {name: value for name, value in body.items() if name != "move"}


def without(body, fact):
    hidden = {fact, "tiles"} if fact == "tiles_left" else {fact, "built"} if fact == "players" else {fact}
    return body | {
        "position": {name: value for name, value in body["position"].items() if name not in hidden}
    }


def owns_up(reply, *fields):
    """Whether the summary states an assumption about one of these fields."""
    decisive = [
        fact for fact in reply["assumed"] if fact["decisive"] and fact["pointer"].split("/")[2] in fields
    ]
    return any(fact["statement"][1:-1] in reply["summary"] for fact in decisive)


def assert_answers_lead_to_the_truth(chance, requests, count):
    asked = 0
    for whole, truth in sample(chance, requests, count):
        sketch = corner(chance, whole, chance.choice(RADII[:5]))
        sketch["position"]["tiles_left"] += 1
        del sketch["position"]["tiles"]
        reply, sketch = settled(JUDGE.validate, sketch, whole)
        asked += "answers" in sketch["position"]
        assert reply["verdict"] == truth["verdict"], sketch
        if after := reply["position"]:
            assert after["built"] == truth["position"]["built"], sketch
            real = cells_of(truth["position"])
            assert all(
                cell.get("building") == real[at].get("building") for at, cell in cells_of(after).items()
            )
            assert JUDGE.replay(table_of(sketch) | {"position": after, "moves": []}).verdict == "legal"
    assert asked > count / 10


def test_no_corner_of_a_recorded_game_is_judged_wrongly_and_most_are_decided(recorded):
    counts = survey(recorded, seed=1, share=0.2)
    assert [key for key in counts if key[2] == "wrong"] == []
    for moves in "played", "illegal":
        right, asked = (
            sum(counts[moves, radius, result] for radius in RADII) for result in ("right", "asked")
        )
        assert right > asked > 0


def test_true_answers_about_a_recorded_game_lead_to_the_true_verdict(recorded):
    assert_answers_lead_to_the_truth(
        random.Random(2), [b for b in recorded if b["position"].get("hexes")], 400
    )


@both_games
def test_true_answers_lead_to_the_true_verdict_under_any_reading(variant):
    assert_answers_lead_to_the_truth(random.Random(3), seeded(variant), 300)


@both_games
def test_without_bare_a_verdict_that_the_whole_contradicts_says_what_it_assumes(variant):
    chance, contradicted = random.Random(4), 0
    for whole, truth in sample(chance, seeded(variant), 200):
        sketch = corner(chance, whole, chance.choice(RADII[:4]), bare=False)
        sketch["position"]["hexes"] = [cell for cell in sketch["position"]["hexes"] if chance.random() < 0.9]
        reply = JUDGE.validate(sketch).to_json()
        if reply["verdict"] not in (truth["verdict"], "undetermined"):
            contradicted += 1
            assert owns_up(reply, "hexes"), sketch
    assert contradicted > 5


@both_games
@pytest.mark.parametrize("fact", FACTS)
def test_a_verdict_that_a_hidden_fact_changes_says_what_it_assumes(variant, fact):
    chance, requests = random.Random(5), seeded(variant)
    finished = [table | {"move": place(0, 0, 0)} for table in final_tables(variant)]
    for body in chance.choices(requests, k=50 * EFFORT) + finished:
        position = body["position"]
        spent = [own | dict([chance.choice(list(PIECES.items()))]) for own in position["built"]]
        spent_up = chance.random() < 0.3 and body | {"position": position | {"built": spent}}
        other_half = chance.choice(requests)["move"]
        move = chance.choice([body["move"], body["move"], stray_move(chance, body), other_half])
        whole = (spent_up or body) | {"move": move}
        told = corner(chance, whole, chance.choice(RADII[2:])) if spent_up or chance.random() < 0.4 else whole
        truth, reply = JUDGE.validate(told).to_json(), JUDGE.validate(without(told, fact)).to_json()
        if (
            "undetermined" not in (truth["verdict"], reply["verdict"])
            and reply["verdict"] != truth["verdict"]
        ):
            assert owns_up(reply, fact, "built", "phase", "tiles_left"), (
                without(told, fact),
                truth["summary"],
                reply["summary"],
            )
            assert owns_up(reply, fact) or truth["outcome"] or fact in ("players", "last_tile")


@both_games
@pytest.mark.parametrize("fact", FACTS)
def test_a_winner_that_a_hidden_fact_changes_is_asked_about_or_says_what_it_assumes(variant, fact):
    for table in final_tables(variant):
        told = without(table, fact)
        reply, _ = settled(JUDGE.score, told, table)
        if reply["winners"] != JUDGE.score(table).winners:
            assert owns_up(reply, fact, "tiles_left", *["built"] * (fact == "players")), told


@both_games
def test_the_winners_of_a_corner_are_the_whole_islands(variant):
    chance = random.Random(6)
    for table in final_tables(variant):
        table = table | {"options": table["options"] | {"lake-count": "each-hex"}}
        for radius in RADII:
            sketch = table_of(corner(chance, table | {"move": {"type": "pass"}}, radius))
            if not variant or table["options"].get("covered-huts") != "keep-point":
                sketch = without(sketch, chance.choice(["built", "nothing"]))
            reply, _ = settled(JUDGE.score, sketch, table)
            assert reply["winners"] == JUDGE.score(table).winners, sketch


def test_the_last_move_of_a_recorded_game_names_no_wrong_winner_without_the_counts(shared):
    asked = 0
    for record in read_games(shared):
        *earlier, last = moves_of(record)
        position = JUDGE.replay({"position": start_of(record), "moves": earlier}).to_json()["position"]
        whole = {"position": position, "move": last}
        reply, body = settled(JUDGE.validate, without(whole, "built"), whole)
        asked += "built" in body["position"]
        if reply["outcome"]:
            assert reply["outcome"]["winners"] == record["result"]["winners"]
        else:
            assert "/position/built" in [fact["pointer"] for fact in reply["assumed"]]
    assert asked


@both_games
def test_what_a_corner_lists_or_suggests_on_known_hexes_is_legal_on_the_whole_island(variant):
    chance, offered = random.Random(7), 0
    for whole, _ in sample(chance, seeded(variant), 25):
        sketch = corner(chance, whole, chance.choice(RADII[1:4]))
        known = {*cells_of(sketch["position"]), *map(tuple, sketch["position"]["bare"])}
        given = {"given": {"tile": whole["move"].get("terrains")}}
        listed, legal = (
            JUDGE.legal_moves(table_of(body) | given).to_json()["moves"] for body in (sketch, whole)
        )
        for move in listed + JUDGE.validate(sketch).to_json()["suggestions"]:
            if move["type"] != "place" or known.issuperset(tile_of(move)):
                offered += 1
                assert as_set([move]) <= as_set(legal), (sketch, move)
    assert offered > 25


def test_three_tiles_are_told_from_two_as_the_tiles_were_laid(shared):
    seen = set()
    for record in read_games(shared)[:: max(1, 8 // EFFORT)]:
        tile_at = {}
        for number, body in enumerate(b for b in recorded_requests(record) if b["move"]["type"] == "place"):
            tile = tile_of(body["move"])
            if tile[0] in tile_at:
                three = len({tile_at[at] for at in tile}) == 3
                for hidden in ({"building"}, {"building", "direction"}):
                    hexes = [
                        {k: v for k, v in c.items() if k not in hidden} for c in body["position"]["hexes"]
                    ]
                    reading = {"variant": VARIANT, "options": {"stack-support": "exactly-two"}}
                    verdict = JUDGE.validate(
                        reading | {"position": {"hexes": hexes}, "move": body["move"]}
                    ).verdict
                    assert verdict in ("illegal" if three else "legal", "undetermined")
                    seen.add(verdict)
            tile_at |= dict.fromkeys(tile, number)
    assert {"legal", "illegal"} <= seen
