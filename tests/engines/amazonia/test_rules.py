"""One test for each awkward rule."""

import pytest

from tests.engines.amazonia.table import (
    ANIMALS,
    END_TURN,
    buy,
    cell,
    codes,
    legal,
    legal_moves,
    pointers,
    position,
    seat_after,
    tokens,
    use,
    validate,
)

TAMARIN = buy("place-animal", ["tamarin"], "F3 F2")
FOUR_EMPTY = dict.fromkeys(ANIMALS, 1) | dict.fromkeys(ANIMALS[4:], 0)


def test_setup_gives_a_seed_to_the_third_and_fourth_players():
    after = legal({"players": 4}, {"type": "setup", "seats": [{"starting_seed": True}]})["position"]
    assert [seat["seeds"] for seat in after["seats"]] == [1, 0, 1, 1]
    assert sum(after["refuge"].values()) == 66


def test_lightning_setup_asks_for_the_meeple_table():
    verdict = validate({"players": 2}, {"type": "setup"}, variant="lightning")
    assert pointers(verdict["missing"]) == [f"/position/refuge/{animal}" for animal in ANIMALS]


def test_several_steps_pay_for_and_collect_from_every_space():
    verdict = legal(position({"tracks": {"flower": 1}}), buy("place-flower", [{}] * 3, "W4 W3"))
    assert seat_after(verdict)["tracks"] == {"flower": 4}
    assert verdict["position"]["pending_bonuses"] == ["draw", "draw"]


@pytest.mark.parametrize(("players", "ahead", "seeds"), [(2, 0, 1), (3, 1, 0), (4, 1, 1), (4, 2, 0)])
def test_a_limited_bonus_goes_to_the_first_or_with_four_players_the_first_two(players, ahead, seeds):
    rivals = [{"tracks": {"tree": 7 if rival < ahead else 5}} for rival in range(players - 1)]
    start = {"players": players, "seats": [{"tracks": {"tree": 5}, "seeds": 0}, *rivals]}
    assert seat_after(legal(start, buy("place-tree", [{}], "L3")))["seeds"] == seeds


def test_black_comet_can_be_first_to_a_limited_bonus():
    start = {"seats": [{"tracks": {"tree": 5}, "seeds": 0}], "black_comet": {"tree": 5}}
    ahead = legal(start, {"type": "black-comet", "tree": 1, "removes": ["jaguar"]}, variant="solo")[
        "position"
    ]
    assert ahead["refuge"] == {"jaguar": 2}
    gone = legal(ahead, buy("place-tree", [{}], "L3"), variant="solo")["effects"][-1]
    assert (gone["code"], gone["rule"]) == ("limited-bonus-gone", "solo-limited-bonus")


def test_a_fifth_seed_is_lost_but_spent_seeds_leave_first():
    lost = legal(position({"seeds": 4}), buy("buy-bonus", ["seed"], "L3"))
    kept = legal(position({"seeds": 4}), buy("buy-bonus", ["seed"], "L2", seeds=1))
    assert (codes(lost["effects"])[-1], seat_after(lost)["seeds"]) == ("seed-lost", 4)
    assert (codes(kept["effects"])[-1], seat_after(kept)["seeds"]) == ("seed-gained", 4)


def test_the_purchase_limit_spares_earned_bonuses_and_lifts_with_the_turn():
    start = position({"tracks": {"tree": 1}, "seeds": 0}, bonuses_bought=["seed"])
    assert seat_after(legal(start, buy("place-tree", [{}], "L2")))["seeds"] == 1
    assert validate(start, buy("buy-bonus", ["seed"], "L3"))["verdict"] == "illegal"
    legal(legal(start, END_TURN)["position"], buy("buy-bonus", ["seed"], "L3"))


def test_another_action_declines_a_pending_bonus():
    verdict = legal(position(pending_bonuses=["renew"]), TAMARIN)
    assert (codes(verdict["effects"])[0], verdict["position"]["pending_bonuses"]) == ("bonus-declined", [])


def test_a_draw_on_an_empty_bag_can_bring_back_what_was_just_bought():
    start = position({"play_area": tokens("C3 W2"), "bag": [], "boat": [], "tracks": {"flower": 1}})
    bought = legal(start, buy("buy-token", ["leaf-2"], "C3"))["position"]
    flower = buy("place-flower", [{"bonuses": [{"kind": "draw", "token": "leaf-2"}]}], "W2")
    seat = seat_after(legal(bought, flower))
    assert (seat["play_area"], seat["bag"], seat["boat"]) == (tokens("L2"), tokens("C3 W2"), [])


def test_five_tokens_are_drawn_on_top_of_those_kept_and_the_bag_empties_first():
    seat = {"play_area": tokens("F2 L1"), "bag": tokens("C1 C2"), "boat": tokens("W1 W1 W2")}
    move = END_TURN | {"keep": tokens("F2"), "draw": tokens("C1 C2 L1 W1 W1")}
    after = seat_after(legal(position(seat), move))
    assert after == {"play_area": tokens("F2 C1 C2 L1 W1 W1"), "bag": tokens("W2"), "boat": []}
    skipping = validate(position(seat), move | {"draw": tokens("C1 W2 L1 W1 W1")})
    assert codes(skipping["violations"]) == ["token-not-in-bag"]


def test_drawing_stops_when_bag_and_boat_are_empty():
    seat = {"play_area": tokens("L1"), "bag": tokens("C1"), "boat": []}
    assert "short-draw" in codes(legal(position(seat), END_TURN | {"draw": tokens("C1 L1")})["effects"])


def test_a_draw_may_be_named_when_the_player_next_acts():
    start = legal({"players": 2}, {"type": "setup"})["position"]
    assert pointers(legal_moves(start)["missing"]) == ["/position/seats/0/play_area"]
    start["seats"][0]["play_area"] = tokens("C1 C1 C1 C2 C2")
    seat = seat_after(legal(start, buy("buy-token", ["leaf-2"], "C2 C1")))
    assert (seat["bag"], "kept" in seat) == (tokens("L1 L1 W1 W1 F2"), False)


def test_new_storage_counts_in_the_same_turn():
    grown = legal(position({"tracks": {"storage": 0}}), buy("increase-storage", [{}], "W2"))["position"]
    assert grown["pending_bonuses"] == ["compost"]
    legal(grown, END_TURN | {"keep": tokens("F2 F2")})


def test_a_token_that_paid_for_the_compost_can_be_composted():
    start = position({"play_area": tokens("C4 C1"), "boat": []})
    move = buy("buy-bonus", [{"kind": "compost", "token": "currency-1"}], "C4 C1")
    assert seat_after(legal(start, move))["boat"] == tokens("C4")


def test_a_special_tile_buries_a_bonus_and_sends_an_earlier_one_back():
    seat = {"jungle": [cell(0, 0, "marsh", bonus="seed")], "seeds": 0}
    start = position(seat, supply={"special-river": 1}, pending_bonuses=["special-tile"] * 2)
    once = legal(start, use("special-tile", at=[0, 0], terrain="river"))
    assert seat_after(once) == {"jungle": [cell(0, 0, "river", special=True)], "seeds": 0}
    twice = legal(once["position"], use("special-tile", at=[0, 0], terrain="forest"))
    assert [v["position"]["supply"]["special-river"] for v in (once, twice)] == [0, 1]


def test_a_relocated_animal_may_shift_by_one_hex_and_earns_nothing():
    jungle = [cell(0, 0, "river", "macaw"), cell(1, 0, "forest", "macaw"), cell(2, 0, "river", bonus="draw")]
    verdict = legal(position({"jungle": jungle}), use("relocate", origin=[0, 0], hexes=[[1, 0], [2, 0]]))
    assert [hex.get("life") for hex in seat_after(verdict)["jungle"]] == [None, "macaw", "macaw"]
    assert verdict["position"]["pending_bonuses"] == []


def test_relocating_one_of_two_touching_macaws_asks_which_hexes_it_covers():
    jungle = [cell(q, 0, "forest", "macaw" if q < 4 else None) for q in range(6)]
    move = use("relocate", origin=[1, 0], hexes=[[4, 0], [5, 0]])
    assert pointers(validate(position({"jungle": jungle}), move)["missing"]) == [
        "/position/seats/0/jungle/1/covers"
    ]
    jungle[1]["covers"] = [[0, 0], [1, 0]]
    legal(position({"jungle": jungle}), move)


@pytest.mark.parametrize(
    ("animal", "first", "second", "ruling"),
    [
        ("giant-otter", "marsh", "wetland", "legal"),
        ("giant-otter", "river", "forest", "illegal"),
        ("jaguar", "river", "marsh", "legal"),
        ("jaguar", "river", "forest", "illegal"),
    ],
)
def test_two_hex_animals_fit_either_way_round(animal, first, second, ruling):
    start = position({"jungle": [cell(0, 0, first), cell(1, 0, second)]})
    verdict = validate(
        start, buy("place-animal", [{"kind": animal, "hexes": [[0, 0], [1, 0]]}], "F4 F4 F4 L2")
    )
    assert verdict["verdict"] == ruling
    assert "/move/items/0/footprint" in pointers(verdict["assumed"])


def test_a_footprint_read_off_the_card_overrides_the_packs():
    item = {"kind": "jaguar", "at": [0, 0], "footprint": ["river"]}
    legal(position({"jungle": [cell(0, 0, "river")]}), buy("place-animal", [item], "F4 F4 F2"))


@pytest.mark.parametrize(("hexes", "said"), [([[0, 0]], "on only marsh"), ([[0, 0], [2, 0]], "are apart")])
def test_a_footprint_of_the_wrong_shape_is_explained(hexes, said):
    start = position({"jungle": [cell(0, 0, "marsh"), cell(2, 0, "river")]})
    move = buy("place-animal", [{"kind": "jaguar", "hexes": hexes}], "F4 F4 F2")
    assert said in validate(start, move)["summary"]


@pytest.mark.parametrize("seat", [{}, {"play_area": tokens("L4 L2")}])
def test_a_suggestion_to_buy_less_also_pays_less(seat):
    verdict = validate(position(seat), buy("buy-bonus", ["seed", "seed"], "L4 L2"))
    assert verdict["suggestions"] == [buy("buy-bonus", ["seed"], "L4")]


def test_room_is_found_for_animals_that_fit_in_only_one_way():
    start = position({"jungle": [cell(0, 0, "forest"), cell(1, 0, "river")]})
    verdict = legal(start, buy("place-animal", ["tamarin", "woodpecker"], "F4 F4 L1"))
    assert [item["at"] for item in verdict["move"]["items"]] == [[1, 0], [0, 0]]


def test_a_named_hex_needs_the_jungle_and_a_known_jungle_needs_the_tile():
    unseen = validate(position(), buy("place-animal", [{"kind": "tamarin", "at": [0, 0]}], "F3 F2"))
    assert pointers(unseen["missing"]) == ["/position/seats/0/jungle"]
    start = position({"jungle": [cell(0, 0, "river")], "tracks": {"terrain": 0}})
    assert pointers(validate(start, buy("place-terrain", [{}], "L1"))["missing"]) == ["/move/items/0/tile"]


def test_each_laying_of_a_tile_is_listed_once():
    seat = {"jungle": [cell(0, 0, "river")], "tracks": {"terrain": 0}, "play_area": tokens("L1")}
    tiles = [[cell(7, 7, "forest"), cell(8, 7, terrain)] for terrain in ("forest", "marsh")]
    listings = (legal_moves(position(seat), {"tiles": [tile]})["moves"] for tile in tiles)
    assert [sum(move["type"] == "place-terrain" for move in moves) for moves in listings] == [6, 12]


def test_a_unique_animal_is_free_and_its_power_works_at_once():
    move = {"type": "place-animal", "items": [{"kind": "unique"}]}
    assert pointers(validate(position(), move)["missing"]) == ["/move/items/0/condition_met"]
    move["items"][0]["condition_met"] = True
    placed = legal(position({"unique_placed": False}), move)["position"]
    assert legal(placed, {"type": "use-power"})["position"]["power_used"]


def test_a_fifth_scenery_card_replaces_one_and_insects_do_not_count():
    cards = [
        {"kind": "scenery", "price": {"leaf": 1}, "discard": True},
        {"kind": "insect", "price": {"leaf": 1}},
    ]
    assert seat_after(legal(position({"scenery": 4}), buy("buy-nature-card", cards, "L2")))["scenery"] == 4


def test_each_rival_gets_one_turn_after_the_fifth_card_and_a_sixth_awards_nothing():
    state = legal({"players": 3, "to_move": 1, "refuge": FOUR_EMPTY}, TAMARIN)["position"]
    state = legal(state, END_TURN)["position"]
    state = legal(state, buy("place-animal", ["toucan"], "F3 F2 W2"))["position"]
    assert state["end_game_bonus"] == 1
    rival = legal(state, END_TURN)
    assert (rival["outcome"], rival["position"]["to_move"]) == (None, 0)
    assert legal(rival["position"], END_TURN)["outcome"] == {"reason": "five_cards_empty", "winners": []}


def test_the_last_turn_names_the_winner_when_sent_with_the_scorepad():
    start = position(end_game_bonus=1, scorepad=[{"scenery": 4}, {"scenery": 0}])
    verdict = legal(start, END_TURN)
    assert (verdict["outcome"]["winners"], verdict["missing"]) == ([1], [])


def test_five_empty_cards_with_no_holder_ask_who_triggered_the_end():
    verdict = validate(position(refuge=FOUR_EMPTY | {"tamarin": 0}), END_TURN)
    assert pointers(verdict["missing"]) == ["/position/end_game_bonus"]


def test_free_placements_earn_nothing_and_a_special_tile_can_make_room():
    seat = {"jungle": [cell(0, 0, "forest", bonus="seed")], "seeds": 0, "tracks": {"tree": 1}}
    last_turn = {"players": 2, "to_move": 1, "seats": [seat], "end_game_bonus": 0}
    free = legal(last_turn, END_TURN, variant="lightning")
    items = [
        {"kind": "tree", "at": [0, 0]},
        {"kind": "special-tile", "at": [1, 0], "terrain": "river"},
        {"kind": "flower", "at": [1, 0]},
    ]
    placed = legal(free["position"], {"type": "place-free", "items": items}, variant="lightning")
    assert (free["outcome"], seat_after(placed)["seeds"], seat_after(placed)["tracks"]) == (
        None,
        0,
        {"tree": 1},
    )
    assert legal_moves(placed["position"], variant="lightning")["moves"] == [END_TURN | {"keep": []}]


def test_a_solo_game_ends_with_turn_twenty_and_not_with_five_empty_cards():
    state = legal({"refuge": FOUR_EMPTY, "turn": 19}, TAMARIN, variant="solo")["position"]
    nineteenth = legal(state, END_TURN | {"draw": tokens("C1 C1 C1 L1 L1")}, variant="solo")
    assert (nineteenth["outcome"], "end_game_bonus" in state) == (None, False)
    assert legal(nineteenth["position"], END_TURN, variant="solo")["outcome"]["reason"] == "turn_limit"
