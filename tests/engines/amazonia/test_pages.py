"""The referee and the scorepad in Chromium, at phone size."""

from playwright.sync_api import expect

from tests.engines.amazonia.table import GAME

REFEREE, SCORE = f"/games/{GAME}/referee/", f"/games/{GAME}/score/"


def add_tokens(phone, *names):
    for name in names:
        phone.press(name, "Add a token")


def sketch(phone, **tools):
    phone.press("Jungle", "Set up")
    for tool, spots in tools.items():
        phone.press(tool.title(), "Put on a hex")
        for spot in spots:
            phone.tap(spot)


def test_a_payment_is_settled_by_tapping_tokens_and_the_animal(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Fruit 2", "Fruit 2", "Fruit 3")
    phone.screenshot("amazonia-tokens")
    phone.check_accessibility()
    phone.press("Next: the move")
    phone.press("Woodpecker")
    assert phone.verdict() == "legal"
    assert "1 pair of tokens" in phone.answer()
    phone.tap("token-0")
    assert phone.verdict() == "illegal"
    phone.screenshot("amazonia-payment")
    phone.check_accessibility()
    phone.press("Woodpecker, paying Fruit 3, Fruit 2, and Fruit 2")
    assert phone.verdict() == "legal"


def test_a_placement_is_judged_on_a_sketched_jungle_without_any_tokens(phone):
    phone.open(REFEREE)
    sketch(phone, river=["0,0"], marsh=["1,0"], forest=["0,1"], tree=["-1,1"])
    expect(phone.page.locator("#board").get_by_text("-1, 1", exact=True)).to_be_visible()
    phone.screenshot("amazonia-jungle")
    phone.press("Move", "Set up")
    phone.press("Macaw")
    phone.tap("0,0")
    phone.tap("1,0")
    assert phone.verdict() == "illegal"
    assert "needs a forest hex" in phone.answer()
    phone.screenshot("amazonia-placement")
    phone.tap("1,0")
    phone.tap("0,1")
    assert phone.verdict() == "legal"
    phone.press("Play on")
    phone.press("Bonus", "Action")
    phone.press("Relocate", "Which")
    phone.tap("-1,1")
    assert "no other place for the tree" in phone.answer()


def test_a_tile_on_one_corner_shows_both_readings(phone):
    phone.open(REFEREE)
    sketch(phone, forest=["0,0", "0,1"])
    phone.press("Move", "Set up")
    phone.press("Tile", "Action")
    phone.tap("1,0")
    phone.tap("2,0")
    assert phone.verdict() == "illegal"
    phone.page.locator("#answer").get_by_label("The tile must border two hexes of the jungle.").check()
    assert phone.verdict() == "legal"


def test_the_marker_and_a_cards_price_are_asked_for(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Leaf 2")
    phone.press("Next: the move")
    phone.press("Tree", "Action")
    assert phone.verdict() == "undetermined"
    phone.screenshot("amazonia-track")
    phone.page.locator("#answer").get_by_role("button", name="3", exact=True).click()
    assert phone.verdict() == "illegal"
    phone.press("Card", "Action")
    phone.press("Insect card")
    assert phone.verdict() == "undetermined"
    phone.press("Leaf price: more")
    assert phone.verdict() == "legal"
    phone.screenshot("amazonia-card")


def test_a_question_that_leads_to_the_controls_puts_the_answer_away(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Leaf 2")
    phone.press("Next: the move")
    phone.press("Card", "Action")
    phone.press("Insect card")
    phone.page.locator("#reveal").click()
    phone.press("Enter the price")
    expect(phone.page.locator("#reveal")).to_have_attribute("aria-expanded", "false")
    expect(phone.page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_the_classic_dispute_over_storage_is_answered_and_played_on(phone):
    phone.open(f"{REFEREE}#example=keep-two-tokens")
    assert phone.verdict() == "undetermined"
    phone.page.locator("#answer").get_by_role("button", name="1", exact=True).click()
    assert phone.verdict() == "illegal"
    phone.tap("token-1")
    phone.press("Play on")
    phone.press("Tokens", "Set up")
    add_tokens(phone, "Currency 3")
    phone.press("Next: the move")
    phone.press("Token", "Action")
    phone.press("Leaf 2", "Token to buy")
    assert phone.verdict() == "legal"


def test_the_scorepad_breaks_a_tie_and_survives_a_reload(phone):
    phone.open(SCORE)
    phone.press("4", "Players")
    phone.fill("Jaguar, player 1", 24)
    phone.choose("Tree track, player 1", "6")
    phone.fill("Scenery, player 4", 25)
    phone.page.get_by_label("End Game Bonus, player 2").check()
    phone.page.get_by_label("End Game Bonus, player 4").check()
    assert (phone.totals(), phone.verdict()) == ([30, 0, 0, 30], "undetermined")
    phone.fill("Animals placed, player 1", 7)
    phone.fill("Animals placed, player 4", 8)
    phone.reload()
    assert "the fourth player wins the tie-break" in phone.answer()
    expect(phone.page.locator(".tally")).to_have_count(1)
    phone.page.get_by_label("Animals placed, player 4").scroll_into_view_if_needed()
    expect(phone.page.locator(".pad").get_by_role("columnheader", name="Player 4")).to_be_in_viewport()
    phone.screenshot("amazonia-scorepad")
    phone.check_accessibility()


def test_a_solo_score_earns_a_medal(phone):
    phone.open(f"{SCORE}#variant=solo")
    phone.fill("Scenery", 60)
    phone.choose("Black Comet's tree points", "6")
    phone.choose("Black Comet's flower points", "4")
    phone.fill("Scenario points (+ or −)", -3)
    phone.fill("Gold target", 60)
    phone.fill("Silver target", 47)
    assert phone.totals() == [47]
    assert "silver medal" in phone.answer()
