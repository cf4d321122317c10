import random
from itertools import combinations, product

import pytest

from rulesref.engines.amazonia.rules.payment import Funds, settle
from tests.engines.amazonia.table import (
    RESOURCES,
    buy,
    codes,
    legal,
    legal_moves,
    pointers,
    position,
    seat_after,
    tokens,
    validate,
)

AT_START = {"tracks": {"tree": 0, "terrain": 0}}


@pytest.mark.parametrize(
    ("move", "violations", "said"),
    [
        (buy("place-tree", ["tree", "tree"], "L4"), [], "The extra 1 Leaf is lost"),
        (buy("place-tree", ["tree", "terrain"], "L2"), ["mixed-actions"], "one kind of action"),
        (buy("place-animal", ["tamarin"], "F2 C1 W1", seeds=2), [], "2 of it comes from 2 seeds"),
        (buy("place-animal", ["tamarin"], "F2 C2 C2 W1 W1"), ["underpaid"], "2 spare pairs can cover only 2"),
        (buy("place-animal", ["woodpecker"], "F2 F2 F3"), [], "1 pair of tokens"),
        (buy("place-animal", ["toucan"], "F4 F4 W1"), ["underpaid"], "extra 3 Fruit cannot pay"),
        (
            buy("place-animal", ["woodpecker"], "C1 C1", seeds=3),
            [],
            "The price of 3 Fruit and 1 Leaf is paid",
        ),
        (buy("buy-token", ["leaf-2"], "C3 W1", seeds=1), [], "for nothing: 1 Water 1 token and 1 seed"),
        (buy("buy-token", ["leaf-2"], "C2 L4"), ["underpaid"], "worth nothing without a second"),
    ],
)
def test_a_payment_is_judged_and_explained(move, violations, said):
    seat = AT_START | {"play_area": move["pay"]["tokens"], "seeds": move["pay"]["seeds"]}
    verdict = validate(position(seat), move)
    assert verdict["verdict"] == ("illegal" if violations else "legal")
    assert codes(verdict["violations"]) == violations
    assert said in verdict["summary"]


def pays_by_brute_force(price, offered, seeds):
    for direct in product((True, False), repeat=len(offered)):
        owed = dict(price)
        for token in (token for token, used in zip(offered, direct, strict=True) if used):
            resource, value = token.split("-")
            owed[resource] = owed.get(resource, 0) - int(value)
        if sum(max(0, amount) for amount in owed.values()) <= seeds + direct.count(False) // 2:
            return True
    return False


def random_cases(count, most_tokens):
    rng, resources = random.Random(7), list(RESOURCES.values())
    for _ in range(count):
        price = {resource: rng.randint(1, 6) for resource in rng.sample(resources, rng.randint(1, 3))}
        likely = resources + list(price) * 2
        hand = [f"{rng.choice(likely)}-{rng.randint(1, 4)}" for _ in range(rng.randint(0, most_tokens))]
        yield price, hand, rng.randint(0, 4)


def test_payments_agree_with_brute_force():
    results = [(settle(*case).gap <= 0, pays_by_brute_force(*case)) for case in random_cases(1500, 7)]
    assert set(results) == {(True, True), (False, False)}


def outlay(offered, seeds):
    return sum(int(token[-1]) for token in offered) + seeds, seeds, len(offered)


def test_the_cheapest_payment_agrees_with_brute_force():
    affordable = [case for case in random_cases(300, 6) if pays_by_brute_force(*case)]
    assert len(affordable) > 100
    for price, hand, seeds in affordable:
        least = min(
            outlay(offered, spent)
            for size in range(len(hand) + 1)
            for offered in set(combinations(sorted(hand), size))
            for spent in range(seeds + 1)
            if pays_by_brute_force(price, offered, spent)
        )
        pay = Funds(hand, seeds).cheapest(price)
        assert pays_by_brute_force(price, pay.tokens, pay.seeds)
        assert outlay(pay.tokens, pay.seeds) == least


def test_a_card_is_paid_with_a_token_and_a_seed():
    seat = {"play_area": tokens("L1 W1 C2"), "seeds": 1}
    move = buy("buy-nature-card", [{"kind": "insect", "price": {"leaf": 2}}], "L1", seeds=1)
    after = seat_after(legal({"players": 2, "to_move": 0, "seats": [seat, {}]}, move))
    assert after == {"play_area": tokens("W1 C2"), "seeds": 0}


def test_a_price_read_off_the_table_overrides_the_packs():
    doubted = legal(position(), buy("place-animal", ["tamarin"], "F3 F2"))
    assert "medium confidence" in doubted["assumed"][0]["statement"]
    read = legal(position(), buy("place-animal", [{"kind": "tamarin", "price": {"fruit": 3}}], "F3"))
    assert "/move/items/0/price" not in pointers(read["assumed"])


def test_a_card_without_a_price_is_undetermined():
    verdict = validate(position(), buy("buy-nature-card", ["scenery"], "L4"))
    assert (verdict["verdict"], pointers(verdict["missing"])) == ("undetermined", ["/move/items/0/price"])


@pytest.mark.parametrize(("paid", "ruling"), [("L4 L2", "legal"), ("L3", "undetermined"), ("W1", "illegal")])
def test_a_markers_space_is_asked_for_only_when_it_decides(paid, ruling):
    verdict = validate(position(), buy("place-tree", [{}], paid))
    assert verdict["verdict"] == ruling
    assert pointers(verdict["missing"]) == ["/position/seats/0/tracks/tree"] * (ruling == "undetermined")


def test_with_no_payment_given_the_referee_finds_one():
    move = {"type": "buy-token", "items": [{"kind": "leaf-2"}]}
    verdict = legal(position({"play_area": tokens("C4 C2 C1 W1")}), move)
    assert verdict["move"]["pay"] == {"tokens": tokens("C2 C1"), "seeds": 0}
    short = validate(position({"play_area": tokens("C2")}), move)
    assert pointers(short["missing"]) == ["/position/seats/0/seeds"]


def test_a_short_payment_is_answered_with_one_that_works():
    seat = {"play_area": tokens("F2 F3 C1"), "seeds": 0}
    verdict = validate(position(seat), buy("place-animal", ["tamarin"], "F3 C1"))
    assert verdict["suggestions"][0] == buy("place-animal", ["tamarin"], "F3 F2")


def test_a_seed_earned_by_a_payment_cannot_fund_it():
    seat = {"play_area": tokens("L4"), "seeds": 0, "tracks": {"tree": 0}}
    verdict = validate(position(seat), buy("place-tree", [{}, {}, {}], "L4", seeds=1))
    assert codes(verdict["violations"]) == ["seeds-not-held"]


def test_repeats_are_listed_with_one_payment():
    moves = legal_moves(position({"play_area": tokens("L4 C1"), "seeds": 0, "tracks": {"tree": 0}}))["moves"]
    assert [move for move in moves if move["type"] == "place-tree"] == [
        buy("place-tree", ["tree"], "L4"),
        buy("place-tree", ["tree", "tree"], "L4"),
    ]
