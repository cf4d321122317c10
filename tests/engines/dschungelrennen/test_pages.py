"""The race's referee and scorepad, on a phone."""

REFEREE, SCORE = "/games/dschungelrennen/referee/", "/games/dschungelrennen/score/"


def taps(phone, *spots):
    for spot in spots:
        phone.tap(spot)


def told(phone, spot):
    return phone.page.locator(f'[data-spot="{spot}"]').get_attribute("aria-label")


def test_a_dispute_is_set_up_settled_and_played_on(phone):
    phone.open(REFEREE)
    assert "only an example" in phone.page.locator("#controls").inner_text()
    taps(phone, "start-0-bear", "5", "start-1-elephant", "6")
    phone.screenshot("race-setup")
    phone.press("Bear or monkey 1")
    phone.tap("5")
    assert phone.verdict() == "illegal"
    assert "2 bonus steps from joker space 7" in phone.answer()
    assert "tables read this differently" in phone.answer().lower()
    phone.screenshot("race-disputed")
    phone.check_accessibility()
    taps(phone, "7", "start-0-tiger")
    assert phone.verdict() == "legal"
    phone.press("Play on")
    assert told(phone, "8") == "Space 8, player 1's bear"
    assert "Player 2 to move" in phone.page.locator("#board").text_content()


def test_a_landing_is_judged_on_the_players_own_track(phone):
    phone.open(REFEREE)
    phone.press("Track")
    phone.fill("Spaces on the track", 24)
    taps(phone, "7", "2")
    assert (told(phone, "7"), told(phone, "2")) == ("Space 7", "Space 2, joker worth 2 steps")
    assert told(phone, "24") == "Space 24"
    assert "only an example" not in phone.page.locator("#controls").inner_text()
    phone.screenshot("race-track")
    phone.press("Move")
    phone.press("Tiger 2")
    phone.press("Where they end")
    phone.tap("4")
    assert phone.verdict() == "legal"
    assert "in 4 steps" in phone.answer()
    phone.tap("5")
    assert phone.verdict() == "illegal"
    phone.screenshot("race-landed")
    phone.page.locator(".suggestions button").first.click()
    assert phone.verdict() == "legal"


def test_an_unknown_length_is_asked_for_in_place(phone):
    phone.open(f"{REFEREE}#example=one-step-short")
    assert phone.verdict() == "undetermined"
    phone.fill("How many spaces long is the track?", 16)
    phone.press("Answer")
    assert phone.verdict() == "legal"
    phone.press("Score this position")
    phone.page.wait_for_url(f"**{SCORE}**")
    phone.page.locator(".tally").first.wait_for()
    assert phone.totals() == [10, 0]


def test_podiums_are_scored_over_rounds_and_survive_a_reload(phone):
    phone.open(SCORE)
    phone.press("Player 2", "Tiger podium")
    phone.press("Player 1", "Tiger podium")
    phone.press("Player 1", "Bear podium")
    assert (phone.verdict(), phone.totals()) == ("undetermined", [6, 10])
    phone.screenshot("race-score")
    phone.check_accessibility()
    phone.fill("2nd place", 7)
    phone.press("Answer")
    phone.press("Add a round")
    phone.press("Players: more")
    phone.press("Player 3", "Elephant podium")
    phone.press("Player 2", "Elephant podium")
    phone.fill("Elephant, 2nd place", 5)
    phone.reload()
    assert (phone.verdict(), phone.totals()) == ("scored", [13, 15, 8])
    phone.press("Remove this round")
    assert phone.totals() == [13, 10, 0]


def test_five_players_fit_the_phone_and_leave_with_their_animals(phone):
    phone.open(REFEREE)
    phone.fill("Players", 5)
    for player in (4, 0, 1, 2, 3):
        taps(phone, f"start-{player}-bear", "podium-bear")
    assert told(phone, "podium-bear").startswith("Bear podium: player 5 in 1st place, player 1 in 2nd place")
    phone.screenshot("race-five")
    phone.press("Players: less")
    assert told(phone, "podium-bear").startswith("Bear podium: player 1 in 1st place")
    phone.press("Undo")
    phone.press("Score this position")
    phone.page.locator(".tally").first.wait_for()
    assert phone.totals() == [0, 0, 0, 0, 6]
    phone.screenshot("race-five-score")
    phone.check_accessibility()
