"""The awkward corners of the base game."""

from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    PASS,
    ask,
    build,
    cell,
    codes,
    expand,
    place,
    request,
    ridge,
    row,
    volcano,
)

NOTHING = {"hut": 0, "temple": 0, "tower": 0}


def effects(verdict):
    return [effect["code"] for effect in verdict["effects"]]


def test_a_short_game_from_first_tile_to_winner():
    moves = [
        place(0, 0, 0, ["jungle", "lake"]),
        build("hut", 1, 0),
        place(0, 1, 5, ["sand", "sand"]),
        build("hut", 0, 2),
        place(3, -1, 3, ["rock", "sand"]),
        expand(1, 0, "sand"),
        place(0, 0, 5, ["clearing", "rock"]),  # Erupts over a volcano and the first player's first hut.
        build("hut", 1, -1),
        place(3, 1, 3, ["jungle", "jungle"]),
        expand(2, 0, "jungle"),
        place(-1, 0, 2, ["lake", "lake"]),
        expand(0, 2, "clearing"),
        place(4, -1, 0, ["sand", "rock"]),
        build("temple", 2, -1),
    ]
    replay = JUDGE.replay({"position": {"players": 2, "tiles": 7}, "moves": moves}).to_json()
    assert (replay["played"], replay["outcome"]) == (14, {"reason": "tiles_exhausted", "winners": [0]})
    assert replay["position"]["built"] == [NOTHING | {"hut": 4, "temple": 1}, NOTHING | {"hut": 4}]


def test_the_first_tile_has_six_turns_at_the_origin():
    body = {"position": {"players": 2, "tiles": 24}, "given": {"tile": ["jungle", "lake"]}}
    assert JUDGE.legal_moves(body).to_json()["moves"] == [
        place(0, 0, d, ["jungle", "lake"]) for d in range(6)
    ]


def test_legal_moves_asks_for_the_tile():
    listing = JUDGE.legal_moves({"position": {"players": 2, "tiles": 24}})
    assert (listing.moves, [fact.pointer for fact in listing.missing]) == ([], ["/given/tile"])


def test_a_new_game_has_twelve_tiles_a_player_unless_told():
    assert ask([], ERUPTION, players=3)["position"]["tiles"] == 36


def test_terrain_may_cover_a_volcano():
    assert ask([volcano(0, 0), volcano(1, 0), cell(1, -1)], ERUPTION)["verdict"] == "legal"


def test_buried_huts_still_count_as_built():
    verdict = ask([*ridge(2, first={"hut": 1}), cell(2, 0, hut=1)], ERUPTION, partial=True)
    assert verdict["position"]["built"][1]["hut"] == 3
    assert verdict["effects"][1]["message"] == "It buries 2 huts of Player 2 at (1, 0)."


def test_many_huts_on_one_hex_are_still_a_whole_settlement():
    assert codes(ask(ridge(3, first={"hut": 0}), ERUPTION)) == ["covers-whole-settlement"]


def test_an_eruption_splits_a_settlement_before_the_build():
    hexes = [*ridge(first={"hut": 0}, second={"hut": 0}), cell(2, 0, hut=0), cell(1, -2, hut=0), cell(3, 0)]
    laid = ask(hexes, ERUPTION)
    assert "settlement-split" in effects(laid)
    temple = JUDGE.validate({"position": laid["position"], "move": build("temple", 3, 0)}).to_json()
    assert codes(temple) == ["settlement-too-small"]


def test_a_hut_may_go_on_a_lake_beside_an_opponent():
    assert ask([cell(0, 0, hut=1), cell(1, 0, "lake")], build("hut", 1, 0))["verdict"] == "legal"


def test_an_expansion_takes_a_hut_a_level_and_does_not_chain():
    hexes = [cell(0, 0, hut=0), cell(1, 0, "sand", 3), cell(0, 1, "sand"), cell(2, 0, "sand")]
    verdict = ask(hexes, expand(0, 0, "sand"))
    assert verdict["move"]["hexes"] == [[0, 1], [1, 0]]
    assert verdict["position"]["built"][0]["hut"] == 5


def test_an_expansion_may_use_the_very_last_hut():
    hexes = [cell(0, 0, hut=0), cell(1, 0, "sand", 2)]
    assert ask(hexes, expand(0, 0, "sand"), built=[{"hut": 18}])["verdict"] == "legal"


def test_separate_settlements_are_not_added_up_for_a_temple():
    hexes = [*row(2, hut=0), cell(2, 0), cell(3, 0, hut=0), cell(4, 0, hut=0)]
    assert set(codes(ask(hexes, build("temple", 2, 0)))) == {"settlement-too-small"}


def test_a_lone_temple_is_settlement_enough_for_a_tower():
    assert ask([cell(0, 0, temple=0), cell(1, 0, level=3)], build("tower", 1, 0))["verdict"] == "legal"


def test_a_build_merges_settlements():
    hexes = [cell(0, 0, hut=0), cell(1, 0), cell(2, 0, hut=0)]
    assert "settlements-merged" in effects(ask(hexes, expand(0, 0, "jungle")))


def test_a_placement_that_leaves_no_build_eliminates_at_once():
    verdict = ask(ridge(2), ERUPTION, players=3, to_move=1)
    position = verdict["position"]
    assert (position["eliminated"], position["to_move"], position["phase"]) == ([1], 2, "place")
    assert (effects(verdict)[-1], verdict["outcome"]) == ("player-eliminated", None)


def test_an_eliminated_seat_is_skipped():
    assert ask(ridge(), build("hut", 1, 0), players=3, eliminated=[1])["position"]["to_move"] == 2


def test_a_sketch_with_no_build_offers_only_the_pass_that_eliminates():
    assert JUDGE.legal_moves(request(ridge(2))).to_json()["moves"] == [PASS]
    assert ask(ridge(2), PASS)["outcome"] == {"reason": "last_player_standing", "winners": [1]}


def test_early_victory_beats_the_ranking_on_the_final_tile():
    built = [{"hut": 19, "temple": 0, "tower": 2}, {"hut": 9, "temple": 3, "tower": 0}]
    verdict = ask(ridge(), build("hut", 1, 0), built=built, tiles_left=0)
    assert verdict["outcome"] == {"reason": "early_victory", "winners": [0]}
    after = JUDGE.validate({"position": verdict["position"], "move": place(0, 1, 5)}).to_json()
    assert (codes(after), after["outcome"], after["suggestions"]) == (["game-over"], verdict["outcome"], [])
    assert JUDGE.legal_moves({"position": verdict["position"]}).moves == []


def test_a_survivor_who_plays_on_can_go_out_too():
    verdict = ask(ridge(2), ERUPTION, options={"last-player-standing": "plays-on"}, eliminated=[1])
    assert verdict["outcome"] == {"reason": "all_eliminated", "winners": []}
    assert JUDGE.score({"position": verdict["position"]}).winners == []
