"""Properties of whole random games."""

import random
from collections import Counter

import pytest

from tests.engines.amazonia.players import record
from tests.engines.amazonia.table import (
    ANIMALS,
    judge,
    legal,
    legal_moves,
    pointers,
    set_at,
    tokens,
    validate,
)

GAMES = [(1, None, 2), (2, None, 3), (3, "lightning", 2), (4, "lightning", 4), (5, "solo", 1)]
MEEPLES = {2: [6, 6, 6, 4, 4, 4, 3, 3], 3: [9, 9, 9, 6, 5, 5, 4, 4]}
each_game = pytest.mark.parametrize(("seed", "variant", "players"), GAMES)


def sampled(game, count, fewest_moves=1):
    steps = [step for step in record(*game)[1:] if step[0]["phase"] == "actions"]
    steps = [step for step in steps if len(step[2]["moves"]) >= fewest_moves]
    return random.Random(game[0]).sample(steps, count)


@pytest.mark.long
@each_game
def test_a_game_runs_from_setup_to_a_winner(seed, variant, players):
    *_, (_, _, _, last_turn, ended), (_, _, _, scoring, scored) = record(seed, variant, players)
    reason = "turn_limit" if variant == "solo" else "five_cards_empty"
    assert (last_turn["type"], ended["outcome"]) == ("end-turn", {"reason": reason, "winners": []})
    assert pointers(ended["missing"]) == ["/position/scorepad"]
    assert (scoring["type"], scored["missing"]) == ("score", [])
    assert scored["outcome"]["winners"]
    assert legal_moves(scored["position"], variant=variant)["moves"] == []
    assert not any(verdict["outcome"] for *_, verdict in record(seed, variant, players)[:-2])


@pytest.mark.long
def test_the_games_use_every_type_of_move():
    played = {move["type"] for game in GAMES for _, _, _, move, _ in record(*game)}
    schema = judge().requests.validate.model_json_schema()
    assert played == set(schema["properties"]["move"]["discriminator"]["mapping"])


@each_game
def test_a_replay_reaches_the_same_end(seed, variant, players):
    steps = record(seed, variant, players)
    body = {"variant": variant, "position": steps[0][0], "moves": [step[3] for step in steps]}
    replay = judge().replay(body).to_json()
    assert (replay["played"], replay["position"]) == (len(steps), steps[-1][4]["position"])


@each_game
def test_listed_moves_are_legal_and_a_fully_given_position_lacks_nothing(seed, variant, players):
    rng = random.Random(seed)
    assert not any(listing["missing"] for _, _, listing, _, _ in record(seed, variant, players))
    late = record(seed, variant, players)[-12:]
    for position, _, listing, _, _ in sampled((seed, variant, players), 25) + late:
        for move in rng.sample(listing["moves"], min(12, len(listing["moves"]))):
            legal(position, move, variant=variant)


def single_purchases(position):
    """Every one-item purchase whose choices can be counted, legal or not."""
    hexes = [cell["at"] for cell in position["seats"][position["to_move"]]["jungle"]]
    pairs = [[a, b] for a in hexes for b in hexes if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (1, -1), (0, 1))]
    yield from (("buy-token", {"kind": f"{r}-{v}"}) for r in ("currency", "leaf", "fruit") for v in (1, 2, 4))
    yield from (("buy-bonus", {"kind": kind}) for kind in ("relocate", "compost", "seed", "draw"))
    yield "increase-storage", {"kind": "storage"}
    yield from ((f"place-{kind}", {"kind": kind, "at": at}) for kind in ("tree", "flower") for at in hexes)
    yield from (("place-animal", {"kind": kind, "at": at}) for kind in ANIMALS[:4] for at in hexes)
    yield from (("place-animal", {"kind": kind, "hexes": pair}) for kind in ANIMALS[4:] for pair in pairs)


@pytest.mark.long
@each_game
def test_a_single_purchase_is_legal_exactly_when_it_is_listed(seed, variant, players):
    engine, rng, seen = judge(), random.Random(seed), Counter()
    for position, _, listing, _, _ in sampled((seed, variant, players), 8, fewest_moves=30):
        listed = [(move["type"], move["items"]) for move in listing["moves"] if "pay" in move]
        candidates = list(single_purchases(position))
        for action, item in candidates[:14] + rng.sample(candidates[14:], 30):
            body = {"variant": variant, "position": position, "move": {"type": action, "items": [item]}}
            is_legal = engine.validate(body).verdict == "legal"
            assert is_legal == ((action, [item]) in listed), body
            seen[is_legal] += 1
    assert min(seen[True], seen[False]) > 10


def owned(seat):
    return Counter(seat["bag"] + seat["boat"] + seat["play_area"])


@each_game
def test_tokens_and_meeples_are_conserved(seed, variant, players):
    steps = record(seed, variant, players)
    assert owned(steps[1][0]["seats"][0]) == Counter(tokens("C1 C1 C1 C2 C2 L1 L1 W1 W1 F2"))
    stock = steps[1][0]["refuge"]
    if variant != "lightning":
        assert list(stock.values()) == MEEPLES[max(2, players)]
    for before, _, _, move, verdict in steps[1:]:
        after, items = verdict["position"], move.get("items", [])
        expected = [owned(seat) for seat in before["seats"]]
        mine = expected[before["to_move"]]
        mine.update(item["kind"] for item in items if move["type"] == "buy-token")
        mine.update(token for item in items for token in item.get("effect", {}).get("tokens", []))
        mine.subtract(item["token"] for item in items if item["kind"] == "compost" and "token" in item)
        assert [owned(seat) for seat in after["seats"]] == expected
        hexes = Counter(cell.get("life") for seat in after["seats"] for cell in seat["jungle"])
        for index, animal in enumerate(ANIMALS if variant != "solo" else []):
            assert after["refuge"][animal] + hexes[animal] / (1 + (index >= 4)) == stock[animal]


@each_game
def test_suggestions_are_legal(seed, variant, players):
    rng, steps, suggested = random.Random(seed), sampled((seed, variant, players), 40), 0
    for position, *_ in steps:
        for suggestion in validate(position, rng.choice(steps)[3], variant=variant)["suggestions"]:
            legal(position, suggestion, variant=variant)
            suggested += 1
    assert suggested > 2


def test_a_game_can_be_played_from_a_sketch_by_answering_what_is_missing():
    rng, body = random.Random(0), {"position": {"players": 2, "seats": [{}, {}]}}
    for _ in range(200):
        listing = judge().legal_moves(body).to_json()
        if not listing["moves"]:
            [pointer] = pointers(listing["missing"])
            answer = [{"scenery": 1}, {"scenery": 9}] if "scorepad" in pointer else tokens("F4 F4 F4 L2 W2")
            set_at(body, pointer, answer)
            continue
        animals = [move for move in listing["moves"] if move["type"] == "place-animal"]
        others = [move for move in listing["moves"] if move["type"] in ("end-turn", "score")]
        verdict = legal(body["position"], rng.choice(animals) if animals else others[0])
        body = {"position": verdict["position"]}
        if verdict["outcome"] and verdict["outcome"]["winners"]:
            break
    assert verdict["outcome"] == {"reason": "five_cards_empty", "winners": [1]}
