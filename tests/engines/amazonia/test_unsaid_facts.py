"""A verdict or a winner holds however the unsaid facts turn out, or it asks, or its summary names them."""

import copy
import itertools
import random
from collections import Counter

import pytest

from rulesref.engines.testing import answered
from rulesref.problems import InvalidInput
from tests.engines.amazonia.players import record
from tests.engines.amazonia.table import (
    ANIMALS,
    END_TURN,
    buy,
    cell,
    judge,
    legal,
    pointers,
    position,
    tokens,
    use,
    validate,
)

GAMES = [(1, None, 2), (3, "lightning", 2), (5, "solo", 1)]
TRACKS = {"terrain": 9, "tree": 10, "flower": 10, "storage": 2}
BONUSES = ["seed", "renew", "relocate", "compost", "special-tile"]
STOCK = ["tree", "flower", "currency-2", "leaf-2", "fruit-2", "special-forest", "special-river"]
POOR, RICH = tokens("C1"), tokens("F4 F4 F4 L4 L4 W4 W4 C4 C4")

# Each kind of fact, with values that it could have had. The whole game's own value is tried as well.
SEAT_FACTS = {
    "play_area": [[], POOR, RICH],
    "seeds": [0, 1, 4],
    "tracks": [dict.fromkeys(TRACKS, 0), dict.fromkeys(TRACKS, 1), TRACKS],
    "jungle": [[cell(0, 0, "forest", "tree")], [cell(q, 0, "forest", bonus="seed") for q in range(3)]],
    "bag": [[], POOR * 6],
    "boat": [[], RICH],
    "scenery": [0, 4],
    "unique_placed": [True, False],
}
TABLE_FACTS = {
    "players": [2, 4],
    "to_move": [0, 1],
    "phase": ["actions", "free-placements", "scoring"],
    "refuge": [dict.fromkeys(ANIMALS, 0), dict.fromkeys(ANIMALS, 1)],
    "supply": [dict.fromkeys(STOCK, 0)],
    "bonuses_bought": [[], BONUSES[:1] + BONUSES[2:]],
    "pending_bonuses": [[], BONUSES[1:]],
    "power_used": [True, False],
    "end_game_bonus": [0, 1],
    "free_pieces": [[], ["tree"]],
    "turn": [1, 20],
}
# What a summary may name in place of the fact itself.
STANDS_FOR = {"tracks": "unseen_seeds", "jungle": "unseen_seeds", "boat": "bag", "play_area": "bag"}


def replayed(start, moves, variant):
    try:
        return judge().replay({"variant": variant, "position": start, "moves": moves}).to_json()
    except InvalidInput:
        return None


def stories(rng, game, count):
    """Positions of a whole game, each with its next few moves, or with moves from elsewhere."""
    steps = record(*game)[1:]
    by_type = {}
    for index, step in enumerate(steps):
        by_type.setdefault(step[3]["type"], []).append(index)
    for indexes in itertools.islice(itertools.cycle(by_type.values()), count):
        index = rng.choice(indexes)
        moves = copy.deepcopy([step[3] for step in steps[index : index + rng.choice([1, 1, 4])]])
        if rng.random() < 0.3 and moves[0]["type"] != "score":
            moves = [moves[0]] * rng.randint(1, 3)
        for move in moves:
            if move["type"] in ("place-animal", "place-tree", "place-flower"):
                move["items"] = [{"kind": item["kind"]} for item in move["items"]]
                if rng.random() < 0.3:
                    move["items"][0]["bonuses"] = [{"kind": "seed"}]
            if "pay" in move and rng.random() < 0.3:
                move["pay"]["seeds"] = rng.randint(1, 3)
        yield steps[rng.choice([index, index, rng.randrange(len(steps))])][0], moves


def with_fact(start, fact, value):
    changed = copy.deepcopy(start)
    holder = changed["seats"][start["to_move"]] if fact in SEAT_FACTS else changed
    own = holder.pop(fact, None)
    if value is not None:
        holder[fact] = own if value == "own" else value
    return changed


def named_in_summary(reply, fact):
    wanted = {fact, STANDS_FOR.get(fact)}
    return any(
        wanted & set(assumed["pointer"].split("/")) and assumed["statement"][1:-1] in reply["summary"]
        for assumed in reply["assumed"]
    )


@pytest.mark.long
@pytest.mark.parametrize("fact", [*SEAT_FACTS, *TABLE_FACTS])
def test_a_verdict_holds_for_every_value_of_a_hidden_fact_or_names_it(fact):
    rng, seen = random.Random(fact), Counter()
    for game in GAMES:
        for start, moves in stories(rng, game, 14):
            partial = replayed(with_fact(start, fact, None), moves, game[1])
            seen[partial and partial["verdict"]] += 1
            if not partial or partial["verdict"] == "undetermined" or named_in_summary(partial, fact):
                continue
            for value in ["own", *(SEAT_FACTS | TABLE_FACTS)[fact]]:
                whole = replayed(with_fact(start, fact, value), moves, game[1])
                if whole and whole["verdict"] != "undetermined":
                    assert whole["verdict"] == partial["verdict"], (value, moves, partial["summary"])
    assert min(seen["legal"], seen["illegal"]) > 2


def test_a_refusal_that_stated_facts_settle_names_no_assumption():
    verdict = validate(position({"play_area": POOR}), buy("place-animal", ["tamarin"], "F4 F1"))
    assert verdict["assumed"]
    assert verdict["summary"] == "The play area lacks 1 Fruit 4 token and 1 Fruit 1 token."


def test_a_shortfall_against_a_fans_price_says_so_and_nothing_else():
    summary = validate(position(), buy("place-animal", ["tamarin"], "F2", seeds=1))["summary"]
    assert summary.endswith("This assumes that the tamarin costs 5 Fruit (a fan's list, medium confidence).")


@pytest.mark.parametrize(
    ("move", "played", "code"),
    [
        (buy("buy-token", ["currency-2"], "", seeds=2), 2, "seeds-not-held"),
        (buy("place-tree", [{}], "L4 L4"), 10, "track-end"),
        (buy("increase-storage", [{}], "W4"), 2, "storage-full"),
    ],
)
def test_a_replay_does_not_renew_unknown_seeds_and_markers(move, played, code):
    replay = replayed(position(), [move] * 12, None)
    assert (replay["played"], replay["violations"][0]["code"]) == (played, code)


def test_a_replay_remembers_the_lowest_space_of_a_marker():
    dear, cheap = buy("place-tree", [{}], "L4 L4"), buy("place-tree", [{}], "L1")
    assert replayed(position(), [cheap], None)["verdict"] == "undetermined"
    assert replayed(position(), [dear, cheap], None)["verdict"] == "illegal"
    upgrade, keep = buy("increase-storage", [{}], "W4"), END_TURN | {"keep": tokens("C1 C1")}
    assert replayed(position(), [upgrade, keep], None)["verdict"] == "legal"


def test_a_replay_asks_about_a_second_meeple_in_lightning_mode():
    replay = replayed(position(), [buy("place-animal", ["tamarin"], "F4 F1")] * 2, "lightning")
    assert (replay["played"], pointers(replay["missing"])) == (1, ["/position/refuge/tamarin"])


def test_a_seed_that_an_unknown_space_may_have_given_is_named_when_it_decides():
    moves = [buy("place-tree", [{}], "L4 L4"), buy("buy-token", ["currency-2"], "C1", seeds=1)]
    replay = replayed(position({"seeds": 0}), moves, None)
    assert (replay["verdict"], "has given seeds" in replay["summary"]) == ("illegal", True)


def test_the_number_of_players_is_asked_when_it_decides_whether_a_meeple_is_left():
    jaguars = buy("place-animal", ["jaguar"] * 4, "F4 " * 10)
    assert pointers(validate({"seats": [{}]}, jaguars)["missing"]) == ["/position/players"]


@pytest.mark.parametrize("later", [False, True], ids=["with the animal", "in the next move"])
@pytest.mark.parametrize("kind", ["toucan", "unique"])
def test_a_bonus_claimed_on_placing_an_animal_is_asked_about(kind, later):
    item = {"kind": kind, "at": [0, 0]} | ({"condition_met": True} if kind == "unique" else {})
    item |= {} if later else {"bonuses": [{"kind": "renew"}]}
    moves = [buy("place-animal", [item], "F4 F1 W2"), *[use("renew")] * later]
    body = {"position": position({"jungle": [cell(0, 0, "forest")]}), "moves": moves}
    [question] = judge().replay(body).missing
    assert (question.expects, "card" in question.question) == ("boolean", True)
    verdicts = [judge().replay(answered(body, question.pointer, yes)).verdict for yes in (True, False)]
    assert verdicts == ["legal", "illegal"]


def test_a_tree_on_a_plain_hex_and_space_earns_no_bonus_whatever_is_claimed():
    start = position({"jungle": [cell(0, 0, "forest")], "tracks": {"tree": 0}})
    move = buy("place-tree", [{"at": [0, 0], "bonuses": [{"kind": "renew", "granted": True}]}], "L1")
    assert validate(start, move)["verdict"] == "illegal"


def test_a_free_piece_implies_its_phase_unless_the_refuge_shows_that_the_game_is_on():
    move = {"type": "place-free", "items": [{"kind": "tree", "at": [0, 0]}]}
    start = position({"jungle": [cell(0, 0, "forest")]})
    verdict = legal(start, move, variant="lightning")
    assert verdict["position"]["phase"] == "free-placements"
    assert "everyone has had their last turn" in verdict["summary"]
    stocked = start | {"refuge": dict.fromkeys(ANIMALS, 1)}
    assert validate(stocked, move, variant="lightning")["verdict"] == "illegal"


def test_a_hand_with_no_tokens_is_not_an_unknown_hand():
    move = {"type": "buy-token", "items": [{"kind": "currency-2"}]}
    hands = [{"play_area": [], "seeds": 2}, {"play_area": [], "seeds": 0}, {"seeds": 0}]
    assert [validate(position(hand), move)["verdict"] for hand in hands] == [
        "legal",
        "illegal",
        "undetermined",
    ]


def score(columns, **request):
    return judge().score({"scorepad": columns, **request}).to_json()


def test_the_end_game_bonus_is_asked_for_only_while_it_could_change_the_winners():
    close = score([{"scenery": 52}, {"scenery": 50}], names=["Ana", "Ben"])
    assert (close["winners"], pointers(close["missing"])) == ([], ["/scorepad/1/end_game_bonus"])
    assert "Does Ben hold the End Game Bonus?" in close["summary"]
    for columns in (
        [{"scenery": 56}, {"scenery": 50}],
        [{"scenery": 52, "end_game_bonus": False}, {"scenery": 50, "end_game_bonus": False}],
        [{"scenery": 55, "animal_count": 9}, {"scenery": 50, "animal_count": 8}],
    ):
        assert (score(columns)["winners"], score(columns)["missing"]) == ([0], [])


def random_column(rng, solo):
    column = {
        "animals": {animal: rng.choice([0, 0, 1]) for animal in ANIMALS},
        "scenery": rng.randrange(4),
        "tracks": {"terrain": rng.choice([0, 0, 4]), "tree": rng.randrange(3), "flower": rng.randrange(3)},
        "seeds": rng.randrange(5),
        "animal_count": rng.randrange(2),
    }
    if solo:
        column |= {"black_comet": {"tree": 2, "flower": 1}, "scenario": rng.randint(-3, 3)}
        column |= {"targets": {"gold": 14, "silver": 10, "bronze": 7}}
    return column


@pytest.mark.parametrize(
    "line",
    [
        "animals",
        "scenery",
        "tracks",
        "seeds",
        "end_game_bonus",
        "animal_count",
        "black_comet",
        "scenario",
        "targets",
    ],
)
def test_winners_hold_whatever_a_hidden_line_of_the_scorepad_says(line):
    rng, decided = random.Random(line), 0
    for _ in range(150):
        players = 1 if line in ("black_comet", "scenario", "targets") else rng.randint(1, 4)
        variant, holder = "solo" if players == 1 else None, rng.randrange(players)
        pad = [random_column(rng, players == 1) | {"end_game_bonus": p == holder} for p in range(players)]
        hidden = rng.sample(range(players), rng.randint(1, players))
        blanked = [{k: v for k, v in c.items() if k != line or p not in hidden} for p, c in enumerate(pad)]
        whole, partial = score(pad, variant=variant), score(blanked, variant=variant)
        assert (whole["missing"], whole["assumed"]) == ([], [])
        assert all(line in pointer for pointer in pointers(partial["missing"]))
        if partial["winners"] == whole["winners"]:
            decided += 1
        elif partial["missing"]:
            assert partial["winners"] == []
        else:
            assert line in ("animals", "scenery", "tracks", "seeds")
            assert "blank lines" in partial["summary"]
    assert decided > 10


def test_the_blank_lines_of_several_rivals_share_one_clause():
    summary = score([{"scenery": 62}, {"scenery": 50}, {"scenery": 5}], names=["Ana", "Ben", "Cy"])["summary"]
    assert summary.endswith("This assumes that the blank lines of Ben and Cy are worth 0.")


def test_what_only_later_moves_rest_on_is_stated_only_when_they_are_played():
    start = {"seats": [{"play_area": tokens("F4 F4 F1 F1")}]}
    tamarin = buy("place-animal", ["tamarin"], "F4 F1")
    assert legal(start, END_TURN)["summary"].endswith("This assumes that it is Player 1's turn.")
    assert "that a tamarin is left on the card" in legal(start, tamarin)["summary"]
    for move, clause in (END_TURN, "not been triggered"), (tamarin, "no tamarin has been taken"):
        alone, followed = (replayed(start, moves, None)["summary"] for moves in ([move], [move, END_TURN]))
        assert (clause in alone, "has 2 players" in alone) == (False, False)
        assert (clause in followed, "has 2 players" in followed) == (True, True)
