"""The referee and the scorepad in Chromium, at phone size."""

from playwright.sync_api import expect

from tests.engines.amazonia.table import ANIMALS, GAME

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
    assert (phone.verdict(), "other hex of the macaw" in phone.answer()) == ("idle", True)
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


def test_a_whole_tile_is_moved_and_painted_and_shows_both_readings(phone):
    phone.open(REFEREE)
    sketch(phone, forest=["0,0", "0,1"])
    phone.press("Move", "Set up")
    phone.press("Tile", "Action")
    phone.tap("2,-2")
    assert phone.verdict() == "illegal"
    phone.press("River", "Terrain of the new hex")
    phone.press("Paint a hex")
    phone.tap("2,-1")
    phone.press("Move the tile")
    phone.tap("2,-1")
    expect(phone.page.locator('[data-spot="2,0"]')).to_have_attribute("aria-label", "(2, 0): river")
    phone.screenshot("amazonia-tile")
    phone.tap("1,-2")
    assert phone.verdict() == "legal"
    phone.page.locator("#answer").get_by_label("The tile must border two hexes of the jungle.").check()
    assert phone.verdict() == "illegal"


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
    assert "Player 4 wins the tie-break" in phone.answer()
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


def value_of(phone, label):
    return phone.page.get_by_label(label, exact=True).and_(phone.page.locator("input, select")).input_value()


def pad_values(phone):
    fields = phone.page.locator(".pad input, .pad select")
    return fields.evaluate_all("all => all.map(f => f.type === 'checkbox' ? f.checked : f.value)")


def test_every_line_of_every_column_counts_and_no_switch_loses_one(phone):
    phone.open(SCORE)
    phone.press("4", "Players")
    phone.name_players("Ana", "Bartholomew", "Cy", "Dee")
    for seat in (1, 2, 3, 4):
        for line in [*ANIMALS, "scenery", "animals-placed"]:
            phone.page.get_by_label(f"{line.replace('-', ' ').capitalize()}, player {seat}", exact=True).fill(
                "2"
            )
        for line, points in {"Terrain track": 4, "Tree track": 6, "Flower track": 3, "Seeds": seat}.items():
            phone.choose(f"{line}, player {seat}", str(points))
    assert (phone.totals(), phone.verdict()) == ([32, 33, 34, 35], "undetermined")
    phone.within("Does Bartholomew hold the End Game Bonus?").get_by_role("button", name="Yes").click()
    assert (phone.totals(), "Bartholomew wins with 38" in phone.answer()) == ([32, 38, 34, 35], True)
    phone.screenshot("amazonia-full-pad")
    entered = pad_values(phone)
    phone.press("2", "Players")
    assert "kept" in phone.notice()
    phone.choose("Rules in play", "Solo")
    phone.fill("Gold target", 30)
    phone.choose("Rules in play", "Lightning Mode")
    phone.press("4", "Players")
    assert pad_values(phone) == entered
    phone.page.get_by_label("End Game Bonus, player 3").check()
    assert phone.totals() == [32, 33, 39, 35]
    phone.choose("Rules in play", "Solo")
    assert value_of(phone, "Gold target") == "30"


def test_a_short_game_is_played_to_its_winner(phone):
    phone.open(REFEREE)
    phone.name_players("Ana", "Ben")
    add_tokens(phone, "Fruit 3", "Fruit 2")
    phone.press("Next: the move")
    phone.unfold("The Animal Refuge")
    for animal, left in {"Macaws": 0, "Caimans": 0, "Giant otters": 0, "Jaguars": 0, "Tamarins": 1}.items():
        phone.fill(f"{animal} left", left)
    phone.press("Tamarin")
    assert "Ana takes the End Game Bonus" in phone.answer()
    phone.screenshot("amazonia-refuge")
    for _ in range(2):
        phone.press("Play on")
        phone.press("End turn", "Action")
    phone.press("Play on")
    assert "Game over" in phone.answer()
    phone.screenshot("amazonia-over")
    phone.switch_tab("Score")
    phone.fill("Tamarin, player 1", 10)
    phone.fill("Scenery, player 2", 13)
    phone.switch_tab("Referee")
    phone.press("Score this position")
    phone.page.wait_for_url("**/score/**")
    assert (phone.totals(), "Ana wins with 15" in phone.answer()) == ([15, 13], True)


def test_the_referee_loses_nothing_to_a_change_of_variant_players_or_action(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Leaf 2")
    phone.press("Next: the move")
    phone.unfold("The rest of the table")
    phone.fill("Players", 3)
    phone.press("Player 3", "Whose turn")
    phone.press("Tokens", "Set up")
    add_tokens(phone, "Fruit 4")
    phone.press("Next: the move")
    phone.unfold("The rest of the table")
    phone.press("Player 1", "Whose turn")
    phone.fill("Players", 2)
    sketch(phone, forest=["0,0", "1,0"])
    phone.press("Move", "Set up")
    phone.press("Tree", "Action")
    phone.page.locator("#controls").get_by_role("button", name="Start", exact=True).click()
    phone.tap("1,0")
    before = phone.answer()
    phone.press("Flower", "Action")
    phone.choose("Rules in play", "Solo")
    phone.press("Tree", "Action")
    assert phone.verdict() == "legal"
    phone.choose("Rules in play", "Lightning Mode")
    phone.choose("Rules in play", "Base game")
    assert phone.answer() == before
    phone.unfold("The rest of the table")
    phone.fill("Players", 3)
    phone.press("Player 3", "Whose turn")
    expect(phone.page.locator('[data-spot="token-0"]')).to_have_attribute("aria-label", "Fruit 4 token")


def test_one_more_on_a_price_adds_to_the_assumed_price_and_stays_with_the_species(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Fruit 3", "Leaf 1")
    phone.press("Next: the move")
    phone.press("Woodpecker")
    phone.unfold("What its card shows")
    phone.press("Leaf price: more")
    phone.press("Tamarin")
    phone.press("Woodpecker")
    assert "The price is 2 Leaf and 3 Fruit" in phone.answer()


def test_a_hand_taken_back_is_unknown_again_and_an_empty_one_can_be_stated(phone):
    phone.open(REFEREE)
    add_tokens(phone, "Leaf 1")
    phone.tap("token-0")
    sketch(phone, river=["0,0"], forest=["1,0"], tree=["0,0"])
    assert "only on forest" in phone.notice()
    expect(phone.page.locator('[data-spot="0,0"]')).to_have_attribute("aria-label", "(0, 0): river")
    phone.press("Move", "Set up")
    phone.press("Tamarin")
    assert (phone.verdict(), "no payment is checked" in phone.answer()) == ("legal", True)
    phone.press("Tokens", "Set up")
    phone.page.get_by_label("The play area has no tokens").check()
    assert phone.verdict() == "illegal"


def test_a_free_piece_is_judged_with_nothing_said_about_the_end(phone):
    phone.open(f"{REFEREE}#variant=lightning")
    sketch(phone, forest=["0,0"])
    phone.press("Move", "Set up")
    phone.press("Free piece", "Action")
    phone.press("Tree", "Which")
    phone.tap("0,0")
    assert phone.verdict() == "legal"
