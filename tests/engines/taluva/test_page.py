"""Taluva's referee and score pages, on a phone."""

REFEREE = "/games/taluva/referee/"
VARIANT_NAME = "Placement and Scoring Variant"


def dotted(phone):
    return {spot.get_attribute("data-spot") for spot in phone.page.locator("[data-legal]").all()}


def tap_all(phone, *spots):
    for spot in spots:
        phone.tap(spot)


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
    assert "Is the volcano at (0, 0) on one tile with (1, 0) and (1, -1)?" in phone.answer()
    assert "direction" not in phone.page.locator("#table").inner_text()
    phone.screenshot("taluva-question")
    phone.press("Yes, one tile")
    assert phone.verdict() == "illegal"
    phone.press("Undo")
    phone.press("No, it goes with (0, 1) and (1, 0)")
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
