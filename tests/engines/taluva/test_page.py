"""Taluva's referee and score pages, on a phone."""

import pytest
from playwright.sync_api import expect

from rulesref.packs.shipped import shipped_pack

REFEREE, SCORE = "/games/taluva/referee/", "/games/taluva/score/"
VARIANT_NAME = "Placement and Scoring Variant"
LINES = ("Huts left", "Temples left", "Towers left")


def dotted(phone):
    return {spot.get_attribute("data-spot") for spot in phone.page.locator("[data-legal]").all()}


def tap_all(phone, *spots):
    for spot in spots:
        phone.tap(spot)


def paint(phone, brush, *spots, player=None):
    phone.press(brush, group="Tap the island with")
    if player:
        phone.press(player, group="Whose building")
    tap_all(phone, *spots)


def play(phone, *spots):
    for spot in spots:
        phone.tap(spot)
        assert phone.verdict() == "legal", phone.answer()
        phone.press("Play on")


def entered(phone):
    """The island and every field, as the page shows them."""
    phone.settle()
    return phone.page.evaluate("""() => Object.fromEntries(
        [...document.querySelectorAll("#board [data-spot], #controls input[type=number], #names input")]
            .map((each) => [each.dataset.spot ?? each.ariaLabel, each.value ?? each.ariaLabel])
            .filter(([, shown]) => !/bare table|not sketched/.test(shown)))""")


def test_a_temple_is_set_up_and_cannot_be_buried(phone):
    phone.open(REFEREE)
    phone.screenshot("taluva-start")
    phone.press("Set up the island")
    phone.press("Temple")
    phone.press("Player 2")
    phone.tap("0,1")
    phone.screenshot("taluva-set-up")
    phone.press("Try a move")
    phone.tap("0,0")
    assert phone.verdict() == "legal"
    phone.tap("0,0")
    assert phone.verdict() == "illegal"
    assert "bury the temple at (0, 1)" in phone.answer()
    assert "Temples and towers cannot be covered" in phone.answer()
    phone.screenshot("taluva-temple")
    phone.check_accessibility()
    phone.reload()
    assert phone.verdict() == "illegal"
    phone.press("Undo")
    assert phone.verdict() == "legal"


def test_a_game_is_played_turn_by_turn_with_the_legal_places_shown(phone):
    phone.open(REFEREE)
    phone.press("New game")
    phone.tap("0,0")
    phone.press("Play on")
    assert dotted(phone) == {"1,0", "1,-1"}
    phone.tap("1,0")
    phone.press("Play on")
    phone.tap("-1,0")
    phone.press("Play on")
    phone.press("Player 1")
    phone.press("Expand")
    assert dotted(phone) == {"1,-1"}
    phone.tap("1,-1")
    assert "It takes 1 hut, at (1, -1)" in phone.answer()
    assert not dotted(phone)


def test_an_undetermined_eruption_asks_in_place(phone):
    phone.open(f"{REFEREE}#example=one-tile-or-two")
    assert phone.verdict() == "undetermined"
    assert "one tile" in phone.answer()
    assert "direction" not in phone.page.locator("#table").inner_text()
    phone.screenshot("taluva-question")
    phone.press("Yes")
    assert phone.verdict() == "illegal"
    phone.press("Undo")
    phone.press("No")
    assert phone.verdict() == "legal"


def test_a_disputed_reading_can_be_switched(phone):
    phone.open(f"{REFEREE}#example=hut-next-door")
    assert phone.verdict() == "illegal"
    phone.page.locator("#answer").get_by_label("Yes, on any free level-1 hex.").check()
    assert phone.verdict() == "legal"


def test_the_variant_wants_a_volcano_beside_a_volcano(phone):
    phone.open(REFEREE)
    assert "-2,0" in dotted(phone)
    phone.choose("Rules in play", VARIANT_NAME)
    assert "-2,0" not in dotted(phone)
    phone.tap("-2,0")
    phone.press("No")
    phone.press("Yes")
    assert "would not be next to another volcano" in phone.answer()
    phone.page.locator(".suggestions button").first.click()
    assert phone.verdict() == "legal"
    phone.press("Play on")
    phone.press("Pass")
    assert phone.verdict() == "legal"


def test_the_variant_is_scored_from_the_board(phone):
    phone.open("/games/taluva/score/")
    phone.press("Tower")
    phone.tap("0,0")
    phone.press("Lake")
    tap_all(phone, "1,0", "-1,0")
    phone.press("Temple")
    phone.press("Player 2")
    phone.tap("2,0")
    phone.press("Higher")
    phone.tap("2,0")
    assert phone.totals() == [7, 4]
    line = phone.page.get_by_role("link", name="Tower at (0, 0): beside 2 lakes")
    assert "lake-bonus" in line.get_attribute("href")
    phone.screenshot("taluva-score")
    phone.check_accessibility()
    phone.reload()
    assert phone.totals() == [7, 4]


@pytest.mark.parametrize("rules", ["Base game", VARIANT_NAME])
def test_a_short_game_ends_with_its_winner_and_the_score_tab_agrees(phone, rules):
    phone.open(SCORE)
    paint(phone, "Temple", "0,0", player="Player 1")
    phone.switch_tab("Referee")
    for start in ("Sketch from scratch", "New game"):
        expect(phone.page.get_by_role("button", name=start)).to_be_in_viewport(ratio=1)
    phone.choose("Rules in play", rules)
    phone.press("New game")
    phone.name_players("Ana", "Ben")
    phone.fill("Tiles left to lay", 2)
    play(phone, "0,0")
    if rules == VARIANT_NAME:
        phone.press("Pass")
        phone.press("Play on")
    else:
        play(phone, "1,0")
    assert "Ben: tap where" in phone.page.locator("#prompt").inner_text()
    play(phone, "-1,0")
    if rules == "Base game":
        phone.fill("Huts left, Ben", 15)
    play(phone, min(dotted(phone)))
    phone.tap("2,1")
    phone.reload()
    assert phone.verdict() == "over"
    assert "Game over: Ben wins" in phone.page.locator("#dock").inner_text()
    assert "tap where" not in phone.page.locator("#table").inner_text()
    phone.screenshot(f"taluva-over-{rules[:4]}")
    phone.check_accessibility()
    phone.switch_tab("Score")
    assert "Ben wins" in phone.answer()
    assert "earlier sheet" in phone.notice()
    assert phone.totals() == ([0, 1] if rules == VARIANT_NAME else [0, 0])
    phone.name_players("Ana", "Bo")
    phone.switch_tab("Referee")
    assert "Game over: Bo wins" in phone.answer()


def test_every_line_of_every_column_counts(phone):
    phone.open(SCORE)
    phone.choose("Rules in play", "Base game")
    phone.press("4", group="Players")
    pieces = next(entry.rows for entry in shipped_pack("taluva").entries if entry.slug == "piece-counts")
    for line, row in zip(LINES, pieces, strict=True):
        expect(phone.page.get_by_label(f"{line}, Player 4")).to_have_attribute(
            "placeholder", str(row["count"])
        )
    left = [(9, 2, 1), (5, 1, 2), (12, 1, 1), (11, 1, 1)]
    for player, counts in enumerate(left, 1):
        for line, count in zip(LINES, counts, strict=True):
            phone.fill(f"{line}, Player {player}", count)
    assert phone.totals() == [1, 2, 2, 2]
    assert "Player 4 wins on huts" in phone.answer()
    for tally, (huts, _, towers) in zip(phone.page.locator(".tally").all(), left, strict=True):
        assert f"{20 - huts} huts" in tally.inner_text()
        assert f"{2 - towers} tower" in tally.inner_text()
    phone.screenshot("taluva-pad")
    phone.check_accessibility()


def test_every_player_scores_every_building_in_the_variant(phone):
    phone.open(SCORE)
    for player in range(4):
        for column, kind in enumerate(("Hut", "Temple", "Tower")):
            paint(phone, kind, f"{column - 1},{player - 1}", player=f"Player {player + 1}")
    paint(phone, "Lake", "-1,3")
    assert phone.totals() == [8, 8, 8, 10]
    assert "Player 4 wins" in phone.answer()
    assert "Hermes Herbert Müller" in phone.page.locator("#toolbar").inner_text()
    phone.open(f"{REFEREE}#variant=placement-and-scoring,other")
    assert f"one set of rules at a time, now {VARIANT_NAME}" in phone.notice()


@pytest.mark.parametrize("address", [REFEREE, SCORE])
def test_no_edit_and_no_switch_loses_what_was_entered(phone, address):
    phone.open(address)
    phone.choose("Rules in play", "Base game")
    if address == REFEREE:
        phone.press("Sketch from scratch")
        phone.fill("Tiles left to lay", 7)
    phone.name_players("Ana", "Ben")
    phone.press("4", group="Players")
    phone.fill("Huts left, Ana", 12)
    phone.fill("Towers left, Player 4", 1)
    paint(phone, "Lake", "0,0")
    paint(phone, "Hut", "0,0", "1,0")
    paint(phone, "Volcano", "0,1")
    paint(phone, "Hut", "0,1")
    assert "Nothing stands on a volcano" in phone.notice()
    before = entered(phone)
    assert (before["Huts left, Ana"], before["Towers left, Player 4"]) == ("12", "1")
    assert "hut of Ana" in before["0,0"]
    assert "volcano" in before["0,1"]

    phone.press("2", group="Players")
    assert "kept" in phone.notice()
    phone.press("4", group="Players")
    assert entered(phone) == before

    for edit in (False, True):
        phone.choose("Rules in play", VARIANT_NAME)
        assert "kept for the base game" in phone.notice()
        if edit:
            phone.fill("Huts left, Ben", 3)
        phone.reload()
        phone.choose("Rules in play", "Base game")
        assert entered(phone) == before | ({"Huts left, Ben": "3"} if edit else {})

    if address == REFEREE:
        before = entered(phone)
        for step in ("Try a move", "Set up the island", "New game", "Undo", "Start over", "Undo"):
            phone.press(step)
        phone.page.locator("#example-list button").first.click()
        phone.press("Back to your game")
        assert entered(phone) == before


def test_another_move_type_skips_no_half_of_a_turn(phone):
    phone.open(REFEREE)
    phone.press("New game")
    play(phone, "0,0")
    phone.press("Tile")
    phone.tap("-1,0")
    assert "already laid" in phone.answer()
    assert phone.verdict() == "illegal"
    phone.press("Hut")
    play(phone, "1,0")
    phone.press("Hut")
    phone.tap("1,-1")
    assert phone.verdict() == "illegal"
    phone.press("The tile is already laid")
    assert phone.verdict() == "legal"


def test_an_expansion_waits_until_both_settlement_and_terrain_are_known(phone):
    phone.open(REFEREE)
    phone.press("New game")
    phone.press("Set up the island")
    paint(phone, "Sand", "0,0", "2,0")
    paint(phone, "Hut", "-1,0", "1,0")
    phone.press("Try a move")
    phone.press("Expand")
    phone.tap("0,0")
    assert phone.verdict() == "idle"
    phone.tap("1,0")
    assert "2 huts" in phone.answer()
    phone.tap("-1,0")
    assert phone.verdict() == "idle"
    phone.tap("0,0")
    assert "1 hut" in phone.answer()


def test_a_corner_asks_about_what_it_does_not_show(phone):
    sent = []
    phone.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    phone.open(REFEREE)
    phone.press("Sketch from scratch")
    paint(phone, "Sand", "0,0")
    paint(phone, "Hut", "1,0")
    phone.press("Try a move")
    phone.press("Temple")
    phone.tap("0,0")
    assert phone.verdict() == "undetermined"
    phone.screenshot("taluva-corner")
    phone.press("Set up the island")
    paint(phone, "Bare table", "2,0", "2,-1", "1,-1", "0,1", "1,1", "0,-1", "-1,0", "-1,1")
    assert phone.verdict() == "illegal"
    phone.switch_tab("Score")
    assert all("bare" in body["position"] for body in sent)


def test_the_supply_is_asked_for_as_pieces_left(phone):
    phone.open(SCORE)
    phone.choose("Rules in play", "Base game")
    paint(phone, "Hut", "0,0")
    paint(phone, "Hut", "2,0", player="Player 2")
    paint(phone, "Higher", "1,0")
    for player, left in ((1, 18), (2, 17)):
        question = f"How many huts does Player {player} have left, not yet built?"
        phone.fill(question, left)
        phone.press("Answer", group=question)
    assert "Player 2 wins on huts" in phone.answer()


def test_every_legal_and_any_distant_hex_can_be_tapped_on_a_board_that_stays_put(phone):
    phone.open(REFEREE)
    phone.press("New game")
    play(phone, "0,0", "1,0")
    with phone.page.expect_response("**/legal-moves/") as listed:
        phone.reload()
    sites = {"{},{}".format(*move["volcano"]) for move in listed.value.json()["moves"]}
    assert dotted(phone) == sites >= {"3,0", "-2,0"}

    def tap_and_see_it_stay(name):
        spot = phone.page.locator(f'[data-spot="{name}"] polygon').first
        spot.hover(force=True)
        before = spot.bounding_box()
        phone.page.mouse.click(before["x"] + before["width"] / 2, before["y"] + before["height"] / 2)
        phone.settle()
        assert spot.bounding_box() == pytest.approx(before, abs=1.5)

    for name in ("-2,0", "-2,0", "3,0"):
        tap_and_see_it_stay(name)
        assert phone.verdict() == "legal" or name == "-2,0"
    phone.press("Set up the island")
    phone.press("Rock")
    for name in ("-2,0", "0,-2", "0,2", "3,0"):
        tap_and_see_it_stay(name)
    phone.screenshot("taluva-steady", full_page=False)
    phone.press("Show more table")
    tap_and_see_it_stay("8,0")
    assert "rock" in entered(phone)["8,0"]
