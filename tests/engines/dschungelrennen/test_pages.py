"""The race's referee and scorepad, on a phone."""

from tests.engines.dschungelrennen.helpers import ANIMALS

REFEREE, SCORE = "/games/dschungelrennen/referee/", "/games/dschungelrennen/score/"


def taps(phone, *spots):
    for spot in spots:
        phone.tap(spot)


def told(phone, spot):
    return phone.page.locator(f'[data-spot="{spot}"]').get_attribute("aria-label")


def press_in_answer(phone, name):
    phone.page.locator("#answer").get_by_role("button", name=name, exact=True).click()
    phone.settle()


def board(phone):
    return phone.page.locator("[data-spot]").evaluate_all("spots => spots.map(spot => spot.ariaLabel)")


def value(phone, label):
    return phone.page.get_by_label(label, exact=True).input_value()


def test_a_dispute_is_set_up_settled_and_played_on(phone):
    phone.open(REFEREE)
    assert "only an example" in phone.page.locator("#controls").inner_text()
    taps(phone, "start-0-bear", "5", "start-1-elephant", "6")
    phone.screenshot("race-setup")
    phone.press("Bear or monkey 1")
    phone.tap("5")
    assert phone.verdict() == "idle"
    assert "2 bonus steps from joker space 7" in phone.answer()
    assert not phone.page.locator("[data-violation]").is_visible()
    phone.screenshot("race-unfinished")
    press_in_answer(phone, "Judge it as it stands")
    assert phone.verdict() == "illegal"
    assert "tables read this differently" in phone.answer().lower()
    phone.screenshot("race-disputed")
    phone.check_accessibility()
    taps(phone, "7", "start-0-tiger")
    assert phone.verdict() == "legal"
    phone.press("Play on")
    assert told(phone, "8") == "Space 8, Player 1's bear"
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


def test_five_players_fit_the_phone_and_leave_and_return_with_their_animals(phone):
    phone.open(REFEREE)
    phone.fill("Players", 5)
    for player in (4, 0, 1, 2, 3):
        taps(phone, f"start-{player}-bear", "podium-bear")
    assert told(phone, "podium-bear").startswith("Bear podium: Player 5 in 1st place, Player 1 in 2nd place")
    phone.screenshot("race-five")
    phone.press("Players: less")
    assert "Player 5 are set aside" in phone.notice()
    assert told(phone, "podium-bear").startswith("Bear podium: Player 1 in 1st place")
    phone.press("Players: more")
    phone.press("Score this position")
    phone.page.locator(".tally").first.wait_for()
    assert phone.totals() == [0, 0, 0, 0, 6]
    phone.screenshot("race-five-score")
    phone.check_accessibility()


def test_where_they_end_judges_only_the_ends_that_were_tapped(phone):
    phone.open(REFEREE)
    taps(phone, "start-0-bear", "3", "start-0-monkey", "2")
    phone.press("Bear or monkey 2")
    phone.press("Where they end")
    taps(phone, "3", "4")
    assert (phone.verdict(), "other animals move too" in phone.answer()) == ("idle", True)
    phone.screenshot("race-landing")
    phone.tap("2")
    phone.fill("The monkey ends on space", 3)
    assert phone.verdict() == "legal"
    before = board(phone)
    phone.press("Bear", "Animal that moves")
    phone.tap("2")
    assert (board(phone), value(phone, "The monkey ends on space")) == (before, "3")


def test_each_switch_there_and_back_keeps_the_board_and_the_move(phone):
    phone.open(REFEREE)
    phone.fill("Players", 3)
    taps(phone, "start-2-bear", "podium-bear", "start-0-bear", "podium-bear", "start-2-tiger", "3")
    phone.press("Player 3", "Whose turn")
    phone.press("Tiger 2")
    taps(phone, "3", "3")
    before = phone.verdict(), board(phone)
    assert (before[0], told(phone, "5")) == ("legal", "Space 5, Player 3's tiger")
    for switches in (
        ["Where they end", "Step by step"],
        ["Joker 3", "Tiger 2"],
        ["Player 1", "Player 3"],
        ["Animals", "Players: less", "Players: more", "Move"],
    ):
        phone.press(switches[0])
        assert (phone.verdict(), "set aside" in phone.notice()) == ("idle", True)
        for name in switches[1:]:
            phone.press(name)
        assert (phone.verdict(), board(phone)) == before, switches


def test_the_familys_track_outlasts_a_new_game_and_a_classic_dispute(phone):
    phone.open(REFEREE)
    phone.press("Track")
    phone.fill("Spaces on the track", 24)
    phone.tap("22")
    own = board(phone)
    phone.press("Start over")
    assert board(phone) == own
    phone.press("Declining a bonus")
    assert (phone.verdict(), board(phone) == own) == ("illegal", False)
    phone.press("Start over")
    assert board(phone) == own


def test_a_short_game_is_played_to_its_winner_and_added_to_the_earlier_round(phone):
    phone.open(SCORE)
    phone.name_players("Ana", "<Ben>")
    phone.press("<Ben>", "Tiger podium")
    phone.fill("Monkey, 2nd place", 1)
    phone.switch_tab("Referee")
    phone.press("Track")
    taps(phone, "7", "12", "17")
    phone.fill("Spaces on the track", 1)
    phone.press("Move")
    pair, other_pair = "Elephant or crocodile 2", "Bear or monkey 2"
    turns = [("Tiger 2", "tiger"), (pair, "elephant"), (pair, "crocodile"), (other_pair, "bear")]
    for roll, animal in [*turns, (other_pair, "bear"), (other_pair, "monkey")]:
        phone.press(roll)
        for _ in range(2):
            phone.press(animal.title(), "Take a step with")
        assert phone.verdict() == "legal"
        phone.press("Play on")
    assert phone.verdict() == "undetermined"
    phone.screenshot("race-end-asks")
    phone.fill("2nd place", 3)
    phone.press("Answer")
    phone.reload()
    assert (phone.verdict(), "Ana wins with 21 points" in phone.answer()) == ("over", True)
    phone.screenshot("race-end")
    phone.switch_tab("Score")
    assert (phone.totals(), value(phone, "Monkey, 2nd place")) == ([21, 30], "1")
    phone.switch_tab("Referee")
    press_in_answer(phone, "Score this position")
    phone.page.locator(".tally").first.wait_for()
    assert phone.totals() == [21, 30]


def test_every_line_of_every_column_of_the_pad_counts_and_outlasts_each_switch(phone):
    names = ["Ana", "Ben", "Cleopatra the Seventh", "Dev", "Eli"]
    phone.open(SCORE)
    phone.fill("Players", 5)
    phone.name_players(*names)
    totals = [0] * 5
    for shift, (animal, first) in enumerate(zip(ANIMALS, (10, 8, 8, 6, 6), strict=True)):
        second, third = first - 1, 5 - shift
        phone.fill(f"{animal.title()}, 2nd place", second)
        phone.fill(f"{animal.title()}, 3rd place", third)
        for place, points in enumerate([first, second, third, third, third]):
            phone.press(names[(shift + place) % 5], f"{animal.title()} podium")
            totals[(shift + place) % 5] += points
    assert (phone.verdict(), phone.totals()) == ("scored", totals)
    assert f"{names[totals.index(max(totals))]} wins with {max(totals)} points" in phone.answer()
    phone.screenshot("race-full-pad")
    phone.check_accessibility()
    phone.fill("Players", 2)
    assert (len(phone.totals()), "set aside" in phone.notice()) == (2, True)
    phone.fill("Players", 5)
    assert phone.totals() == totals
    phone.fill("Bear, 2nd place", 40)
    assert "more than the 6 for 1st place" in phone.answer()
    phone.press("Start over")
    assert (phone.verdict(), value(phone, "Players"), value(phone, "Tiger, 3rd place")) == ("idle", "5", "5")


def test_prizes_typed_on_the_pad_decide_the_referees_winner_and_leave_the_pads_round_alone(phone):
    phone.open(REFEREE)
    for player, animal in enumerate(ANIMALS):
        taps(phone, f"start-{player % 2}-{animal}", f"podium-{animal}")
    taps(phone, "start-1-tiger", "podium-tiger")
    assert phone.verdict() == "undetermined"
    phone.switch_tab("Score")
    phone.fill("Tiger, 2nd place", 4)
    phone.switch_tab("Referee")
    assert "Game over: Player 1 wins" in phone.answer()
    phone.switch_tab("Score")
    phone.fill("Tiger, 2nd place", 10)
    phone.press("Player 1", "Bear podium")
    phone.fill("Bear, 2nd place", 1)
    phone.switch_tab("Referee")
    assert ("share the win" in phone.answer(), "Score tab" in phone.notice()) == (True, True)
    phone.switch_tab("Score")
    assert phone.totals() == [25, 24]
