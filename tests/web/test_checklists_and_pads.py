"""An imported game's checklist and scorepad, in Chromium at phone size."""

import pytest
from playwright.sync_api import expect

from tests.web.ferry import GAME, MARKUP, PACK

SCORE = f"/games/{GAME}/score/"
FLAG = f"Flag {MARKUP}"
NAMES = ("Ana", "Ben", "<b>Cy</b>")
COLUMNS = {
    "Goods": (8, -3, 20),
    "Coins": (7, 2, 0),
    "Routes: 2": (1, 0, 3),
    "Routes: 3": (2, 0, 0),
    "Routes: 4+": (0, 1, 0),
    "Longest route": (3, 6, 2),
    "Largest fleet": (4, 4, 1),
}
RANKS = ("Mate", "Captain", "(none)")
TOTALS = [8 + 2 + 9 + 4 + 2 + 7, -3 + 0 + 8 + 8 + 6 + 7 + 7, 20 + 0 + 3 + 1 + 0 + 0]


@pytest.fixture(scope="module", autouse=True)
def ferry(site):
    upload = {"file": ("ferry.yaml", PACK.encode())}
    site.client.post(
        f"/api/v1/games/{GAME}/import/", files=upload, headers=site.token("ferry")
    ).raise_for_status()


def follow(visitor, name):
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("link", name=name, exact=True).click()


def places(visitor):
    return visitor.page.locator(".places td").all_inner_texts()


def test_a_checklist_needs_no_javascript_and_its_address_holds_the_answers(visit):
    phone = visit(java_script_enabled=False)
    phone.open(f"/games/{GAME}/")
    for name in ("Referee", f"Boarding {MARKUP}", "down", "Yes", "2"):
        follow(phone, name)
    phone.page.get_by_label("Another number").fill("35")
    phone.press("Answer")
    verdict = phone.page.locator("#verdict")
    expect(verdict).to_have_attribute("data-tone", "legal")
    phone.page.go_back()
    follow(phone, "3")
    expect(verdict).to_contain_text("The fare was not paid.")
    phone.unfold("How many horses?")
    follow(phone, "1")
    friend = visit()
    friend.open(phone.page.url)
    expect(friend.page.locator("#verdict")).to_have_attribute("data-tone", "legal")


def test_each_kind_of_step_is_accessible(phone):
    steps = {
        "number": "a.ramp=down&a.cart=no",
        "disputed": "a.ramp=a%26b",
        "open": "a.ramp=&a.cart=no&a.paid=1",
    }
    for name, query in steps.items():
        phone.open(f"/games/{GAME}/checklists/board/?{query}")
        phone.check_accessibility()
        phone.screenshot(f"checklist-{name}")


def test_every_line_of_every_column_is_scored_and_nothing_typed_is_lost(phone):
    phone.open(f"/games/{GAME}/")
    phone.switch_tab("Score")
    phone.screenshot("pad-empty")
    phone.press("Players: more")
    phone.name_players(*NAMES)
    for label, values in COLUMNS.items():
        for name, value in zip(NAMES, values, strict=True):
            phone.fill(f"{label}, {name}", value)
    for name, rank in zip(NAMES, RANKS, strict=True):
        phone.choose(f"Rank, {name}", rank)
    assert phone.verdict() == "undetermined"
    assert f"Does Ben hold “{FLAG}”?" in phone.answer()
    for name in NAMES:
        phone.page.get_by_label(f"{FLAG}, {name}", exact=True).check()
    phone.page.get_by_label(f"{FLAG}, Ben", exact=True).check()
    assert (phone.totals(), places(phone)) == (TOTALS, ["2", "1", "3"])
    assert "Ben wins" in phone.answer()
    expect(phone.page.locator(".pad").get_by_role("link", name="Coins")).to_have_attribute(
        "href", f"/rules/{GAME}:fares/?variant="
    )
    phone.check_accessibility()
    phone.screenshot("pad-filled")

    phone.press("Players: less")
    phone.press("Players: less")
    phone.reload()
    phone.press("Players: more")
    phone.press("Players: more")
    assert phone.totals() == TOTALS
    phone.press("Storm")
    phone.fill("Wrecks, Ben", 2)
    phone.press("Count every blank as none")
    assert (phone.totals(), places(phone)) == ([32, 29, 24], ["1", "2", "3"])
    phone.press("Storm")
    assert phone.totals() == TOTALS


def test_rounds_add_up_and_a_tie_is_broken(phone, visit):
    phone.open(f"{SCORE}#variant=storm,night")
    phone.fill("Goods, Player 1", 5)
    phone.press("Add a round")
    phone.fill("Goods, Player 2", 7)
    phone.fill("Wrecks, Player 2", 1)
    phone.page.get_by_role("spinbutton", name="What does Player 2 have for “Goods” in round 1?").fill("0")
    phone.page.keyboard.press("Enter")
    phone.press("Round 1")
    expect(phone.page.get_by_label("Goods, Player 2")).to_have_value("0")
    phone.fill("Coins, Player 2", 2)
    phone.press("Count every blank as none")
    assert "Player 2 wins on “Coins”" in phone.answer()
    totals = phone.totals()
    phone.press("Remove round 2")
    assert phone.totals() != totals
    phone.press("Add a round")
    friend = visit()
    friend.open(phone.page.url)
    assert friend.totals() == totals
    for _ in range(4):
        friend.press("Players: more")
    friend.check_accessibility()
    friend.screenshot("pad-rounds")
