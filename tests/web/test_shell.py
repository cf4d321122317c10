"""The referee and score shells, on a small game whose engine and script come from another package."""

import base64
import json
import os
import re
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.servers import ROOT, serving

LADDER = Path(__file__).with_name("ladder")
REFEREE, SCORE = "/games/ladder/referee/", "/games/ladder/score/"
SCRIPT = "/static/rulesref/games/ladder/referee.js"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    path = os.pathsep.join(map(str, (ROOT, LADDER)))
    with serving(tmp_path_factory.mktemp("ladder"), RULESREF_MODEL="off", PYTHONPATH=path) as server:
        server.run("import", LADDER / "pack.yaml", "--game", "ladder")
        yield server


@pytest.fixture
def table(phone):
    phone.open(REFEREE)
    return phone


def link(state):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(state).encode())).decode().rstrip("=")
    return f"{REFEREE}#s={packed}"


def drawn(visitor):
    return visitor.page.locator("#board title").text_content()


def test_an_illegal_move_quotes_its_rule_as_text_and_offers_a_legal_one(table):
    table.tap(4)
    assert table.verdict() == "illegal"
    assert "Climb one or two rungs. <b>No</b> more." in table.answer()
    assert table.page.locator("#answer .quote a").get_attribute("href") == "/rules/ladder:climbing/"
    table.check_accessibility()
    table.press("Climb to 1")
    assert table.verdict() == "legal"
    assert "The ladder stands firm." in table.answer()


def test_a_disputed_reading_shows_both_sides_and_switches(table):
    table.press("A leap of three")
    sides = table.page.locator("#answer .side")
    assert [side.split("\n")[-1] for side in sides.all_inner_texts()] == ["Not legal", "Legal"]
    table.screenshot("shell-disputed")
    sides.filter(has_text="Three is fine.").click()
    assert table.verdict() == "legal"
    sides.filter(has_text="Two at most.").click()
    assert table.verdict() == "illegal"


def test_playing_on_to_the_end_through_a_question_and_back(table):
    for rung in (2, 4):
        table.tap(rung)
        table.press("Play on")
    table.tap(5)
    assert table.verdict() == "undetermined"
    table.fill("What grip?", 3)
    table.press("Answer")
    table.press("Play on")
    table.tap(6)
    assert "Game over: top reached. Player 1 wins." in table.answer()
    table.reload()
    table.press("Undo")
    table.press("Undo")
    assert (drawn(table), table.verdict()) == ("On rung 4", "legal")


def test_the_address_holds_the_whole_dispute(table, visit):
    table.press("A leap of three")
    table.page.locator("#answer .side", has_text="Three is fine.").click()
    table.settle()
    friend = visit()
    friend.open(table.page.url)
    assert friend.answer() == table.answer()
    assert friend.verdict() == "legal"


def test_share_copies_the_address(table):
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.tap(4)
    table.press("Share")
    expect(table.page.locator("#notice")).to_contain_text("Link copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == table.page.url


def test_a_tap_beside_the_raised_answer_only_puts_it_away(table):
    table.tap(4)
    table.page.locator("#reveal").click()
    expect(table.page.get_by_role("link", name="1 Climbing").first).to_be_in_viewport()
    table.page.get_by_role("button", name="Start over").click()
    expect(table.page.locator("#reveal")).to_have_attribute("aria-expanded", "false")
    assert table.verdict() == "illegal"


@pytest.mark.parametrize(
    ("expects", "choices", "label", "value"),
    [("boolean", [], "No", False), ("choice", ["left-hand", "right-hand"], "Right hand", "right-hand")],
)
def test_an_answer_is_written_where_its_pointer_says(table, expects, choices, label, value):
    fact = {"pointer": "/position/hands/0/a~1b", "question": "Which?", "expects": expects, "choices": choices}

    def ask(route):
        route.fulfill(json=route.fetch().json() | {"missing": [fact]})

    table.page.route("**/validate/", ask, times=1)
    table.tap(2)
    table.expect_error("status of 400")
    with table.page.expect_request("**/validate/") as sent:
        table.press(label, group="Which?")
    assert sent.value.post_data_json["position"]["hands"] == [{"a/b": value}]


def test_broken_links_say_so_and_lose_nothing(table):
    table.expect_error("status of 400")
    table.tap(4)
    good = {"variant": None, "options": {}, "ui": {}, "position": {"at": 1}, "move": None}
    broken = [
        link(good)[:-9],
        f"{REFEREE}#s=%%%",
        f"{REFEREE}#example=nothing",
        link([1]),
        link(good | {"variant": "nothing"}),
        link(good | {"options": {"leap": "<img src=x>"}}),
        link(good | {"position": {"rungs": 10**9}}),
        link(good | {"ui": {"padding": "x" * 2_000_000}}),
    ]
    for address in broken:
        table.open(address)
        assert "This link is broken" in table.page.locator("#notice").inner_text(), address
        assert "Rung 4 is out of reach." in table.answer()
    table.open(link(good))
    assert drawn(table) == "On rung 1"
    assert "Undo brings back" in table.notice()


def test_a_failed_request_says_so_and_keeps_the_move(table):
    table.expect_error("ERR_FAILED")
    table.tap(1)
    table.page.route("**/validate/", lambda route: route.abort())
    table.tap(4)
    assert table.verdict() == "failed"
    assert "could not be reached" in table.answer()
    table.page.unroute("**/validate/")
    table.press("Try again")
    assert "Rung 4 is out of reach." in table.answer()


def test_a_busy_server_is_asked_again(table):
    table.expect_error("status of 503")
    busy = {"status": 503, "headers": {"Retry-After": "0"}, "json": {"detail": "Busy."}}
    table.page.route("**/validate/", lambda route: route.fulfill(**busy), times=2)
    table.tap(4)
    assert table.verdict() == "illegal"


def test_an_impossible_position_is_explained_and_survives_a_reload(table):
    table.expect_error("status of 400")
    table.tap(2)
    table.press("Play on")
    table.fill("Rungs", 1)
    table.reload()
    assert "The ladder is not that long." in table.answer()
    table.press("Rungs: more")
    assert table.verdict() == "idle"


def test_a_late_reply_is_not_shown_for_a_newer_move(table):
    held = []
    table.page.route("**/validate/", lambda route: held.append(route), times=1)
    with table.page.expect_request("**/validate/"):
        table.page.locator('[data-spot="4"]').click()
    table.tap(1)
    with table.page.expect_event("requestfinished", lambda request: "validate" in request.url):
        held[0].continue_()
    assert table.verdict() == "legal"


def test_while_a_reply_is_awaited_the_last_verdict_is_not_shown(table):
    table.tap(1)
    held = []
    table.page.route("**/validate/", lambda route: held.append(route), times=1)
    table.page.locator('[data-spot="4"]').click()
    for shown in ("#dock-status strong", "#answer-head"):
        expect(table.page.locator(shown)).to_have_text("Checking…")
    expect(table.page.get_by_role("button", name="Play on")).to_have_count(0)
    table.page.evaluate("new Promise(requestAnimationFrame)")
    held[0].continue_()
    assert table.verdict() == "illegal"


def test_back_closes_the_raised_answer_and_changes_nothing_else(table):
    table.page.set_viewport_size({"width": 360, "height": 480})
    reveal = table.page.locator("#reveal")
    table.press("A leap of three")
    reveal.click()
    table.page.locator("#answer .side", has_text="Three is fine.").click()
    table.settle()
    address = table.page.url
    expect(reveal).to_have_attribute("aria-expanded", "true")
    table.page.go_back()
    expect(reveal).to_have_attribute("aria-expanded", "false")
    assert (table.verdict(), table.page.url) == ("legal", address)
    table.page.evaluate("scrollTo(0, 0)")
    reveal.click()
    table.press("Play on")
    table.page.wait_for_function("() => !history.state")
    assert (drawn(table), table.verdict()) == ("On rung 3", "idle")
    table.page.go_back()
    assert table.page.url == "about:blank"


def test_an_unfinished_move_is_neutral_until_a_player_insists(table):
    table.tap(2)
    table.press("Play on")
    table.tap(2)
    assert (table.verdict(), "Tap a higher rung." in table.answer()) == ("idle", True)
    table.press("Judge it as it stands")
    assert table.verdict() == "legal"


def test_a_finished_game_keeps_its_winner_by_name(table):
    table.fill("Rungs", 2)
    table.tap(2)
    table.press("Play on")
    table.name_players("<b>Ana</b>")
    table.reload()
    assert table.verdict() == "over"
    assert "Game over: <b>Ana</b> wins" in table.answer()
    table.check_accessibility()
    table.press("Undo")
    assert "<b>Ana</b> wins" in table.answer()
    assert table.verdict() == "legal"


def test_a_dispute_and_starting_over_say_what_they_set_aside(table):
    table.fill("Rungs", 9)
    table.tap(2)
    table.press("Play on")
    table.press("A leap of three")
    table.reload()
    assert table.page.locator("[data-spot]").count() == 9
    table.press("Back to your game")
    assert (drawn(table), table.notice()) == ("On rung 2", "")
    table.press("Start over")
    assert "Undo brings back" in table.notice()
    assert (drawn(table), table.page.locator("[data-spot]").count()) == ("On rung 0", 9)
    table.press("Undo")
    assert drawn(table) == "On rung 2"


def test_a_number_out_of_range_leaves_none_of_its_digits_behind(table):
    field = table.page.get_by_role("spinbutton", name="Rungs")
    field.select_text()
    field.press_sequentially("99")
    table.settle()
    assert table.page.locator("[data-spot]").count() == 6


def test_errors_name_no_field_and_no_library(table):
    table.expect_error("status of 400")
    good = {"variant": None, "options": {}, "ui": {}, "position": {}, "move": None}
    for change, words in [
        ({"position": {"rungs": 61}}, "A number is too high: the most is 60."),
        ({"position": {"rungz": 3}}, "not part of this game"),
        ({"position": {"at": "x"}}, "not part of this game"),
        ({"move": {"from": 1}}, "not part of this game"),
        ({"options": {"leap": "maybe"}}, "not part of this game"),
    ]:
        table.open(link(good | change))
        assert words in table.notice()
        assert not re.search("Input|field|rung|'", table.notice())
    table.expect_error("ERR_FAILED")
    table.page.route(f"**{SCRIPT}", lambda route: route.abort())
    table.reload()
    assert table.notice().startswith("This page could not be loaded.")


def test_the_board_and_controls_work_by_keyboard_and_keep_focus(table):
    keyboard = table.page.keyboard
    table.page.locator('#board [tabindex="0"]').focus()
    for key in ("ArrowRight", "Enter"):
        keyboard.press(key)
    assert table.verdict() == "legal"
    for key in ("ArrowRight", "ArrowRight", "Space"):
        keyboard.press(key)
    assert "Rung 4 is out of reach." in table.answer()
    for key in ("Tab", "Tab", "Tab", "Enter", "Enter"):
        keyboard.press(key)
    expect(table.page.locator("[data-spot]")).to_have_count(8)


def test_a_big_board_scrolls_to_keep_its_spots_large(table):
    table.fill("Rungs", 40)
    spot = table.page.locator('[data-spot="40"]')
    assert spot.bounding_box()["width"] >= 43
    table.check_accessibility()
    table.press("Whole board")
    expect(spot).to_be_in_viewport()


def test_a_game_without_a_script_is_refereed_and_scored_as_json(phone):
    def unname_script(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace(f'"script": "{SCRIPT}"', '"script": null'))

    phone.page.route(f"**{REFEREE}", unname_script)
    phone.open(REFEREE)
    phone.fill("Move, as JSON", '{"to": 9}')
    assert phone.verdict() == "illegal"
    phone.open(SCORE)
    phone.fill("Score request, as JSON", '{"heights": [2, 5]}')
    assert (phone.verdict(), phone.totals()) == ("undetermined", [2, 5])
    phone.fill("What prize?", 4)
    phone.press("Answer")
    phone.reload()
    assert (phone.verdict(), phone.totals()) == ("scored", [2, 9])
    phone.check_accessibility()
    phone.screenshot("shell-score")
    phone.page.get_by_role("link", name="Prize").click()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("1 Climbing")
