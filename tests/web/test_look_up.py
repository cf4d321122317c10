"""Searching and reading in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browser import DESKTOP

QUESTION = "Your question"
VOLCANO = "can i build on a volcano"


def first_hit(visitor):
    return visitor.page.locator(".hit").first


def pick(visitor, choice):
    game, _, variant = choice.partition(": ")
    visitor.choose("Game", game)
    if variant:
        tick = visitor.page.get_by_role("checkbox", name=variant)
        if not tick.is_visible():
            # Without JavaScript, a game's ticks come with its first search.
            visitor.press("Search")
        tick.check()


def shown_results(visitor):
    page = visitor.page
    links = [link.get_attribute("href") for link in page.locator("#hits a, #tabs a").all()]
    messages = page.locator("#results [role=status] > :visible:not(.unseen)").all_inner_texts()
    return page.locator(".hit").all_inner_texts(), page.locator("mark").all_inner_texts(), links, messages


def test_results_come_as_you_type_and_the_game_is_remembered(phone):
    phone.open("/")
    phone.choose("Game", "Taluva")
    phone.fill(QUESTION, VOLCANO)
    expect(first_hit(phone)).to_contain_text("No building on volcanoes")
    expect(first_hit(phone).locator(".excerpt mark").last).to_have_text("volcano")
    expect(first_hit(phone).locator(".authority")).to_be_in_viewport()
    phone.check_accessibility()
    phone.screenshot("search")
    first_hit(phone).get_by_role("link").first.click()
    expect(phone.page.get_by_role("heading", level=1)).to_contain_text("No building on volcanoes")
    phone.page.go_back()
    expect(first_hit(phone)).to_contain_text("No building on volcanoes")
    phone.open("/")
    expect(phone.page.get_by_label("Game", exact=True)).to_have_value("taluva")


@pytest.mark.parametrize(
    ("game", "question", "expected"),
    [
        ("Taluva", "can i biuld on a volcano", f"Did you mean {VOLCANO}?"),
        ("Taluva: Placement and Scoring Variant", "points for a lake", "Placement and Scoring Variant, by"),
        ("Life of the Amazonia", "tree track prices points and bonuses", "Cost in Leaf\tPoints"),
        ("All games", "mortgage <iframe onload=x>", "Search found nothing on this subject."),
    ],
)
def test_the_same_results_come_without_javascript(phone, visit, game, question, expected):
    plain = visit(java_script_enabled=False)
    for visitor in (phone, plain):
        visitor.open("/")
        pick(visitor, game)
        visitor.fill(QUESTION, question)
        visitor.press("Search")
        expect(visitor.page.locator("#results")).to_contain_text(expected, use_inner_text=True)
    assert shown_results(plain) == shown_results(phone)
    assert "; Cost in Leaf:" not in plain.page.locator("#hits").inner_text()
    plain.open("/")
    expect(plain.page.locator("option:checked")).to_have_text(game.partition(":")[0])
    expect(plain.page.locator("input:checked")).to_have_count(game.count(":"))


def test_the_variant_follows_the_player_from_page_to_page(phone):
    variant = "Placement and Scoring Variant"
    phone.open("/")
    pick(phone, f"Taluva: {variant}")
    phone.page.get_by_role("link", name=re.compile("Referee ?: Taluva")).click()
    expect(phone.page.locator("#toolbar option:checked")).to_have_text(variant)
    phone.page.get_by_role("link", name="Rules", exact=True).click()
    expect(phone.page.locator(".pills [aria-current]")).to_contain_text(variant)


def test_the_chosen_games_referee_is_one_tap_from_the_results(phone):
    phone.open(f"/?q={VOLCANO}")
    tabs = phone.page.get_by_role("navigation", name="This game")
    expect(tabs).to_be_hidden()
    phone.choose("Game", "Taluva")
    referee = tabs.get_by_role("link", name="Referee")
    expect(referee).to_be_in_viewport()
    expect(referee).to_have_attribute("href", "/games/taluva/referee/")


def test_highlights_count_code_points(phone):
    hit = {"id": "g:x", "game": "g", "variant": None, "kind": "rule", "number": "", "title": "Dice"}
    hit |= {"text": "🎲🎲 <b>roll</b>", "authority": "rulebook", "highlights": [[6, 10]]}
    hit |= {"excerpt": [3, 14], "label": "Ours", "link": "/rules/g:x/"}
    phone.page.route("**/search/?*", lambda route: route.fulfill(json={"results": [hit]}))
    phone.open("/")
    phone.fill(QUESTION, "roll")
    expect(phone.page.locator(".excerpt mark")).to_have_text("roll")
    expect(phone.page.locator(".excerpt")).to_have_text("<b>roll</b>")
    phone.unfold("In full")
    expect(phone.page.locator(".whole .rule-text")).to_have_text(hit["text"])


def test_three_excerpts_share_the_first_screen_and_the_rest_unfold(phone):
    phone.open(f"/?game=taluva&q={VOLCANO}")
    excerpts = phone.page.locator(".excerpt:visible")
    expect(excerpts).to_have_count(3)
    expect(excerpts.last).to_be_in_viewport()
    phone.unfold("Other passages")
    assert excerpts.count() > 3


def test_a_search_that_is_told_to_wait_tries_again_by_itself(phone):
    phone.expect_error("429")
    phone.open("/?game=taluva")
    busy = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"detail": "Too many requests."}}
    phone.page.route("**/search/?*", lambda route: route.fulfill(**busy), times=1)
    phone.page.get_by_label(QUESTION).fill(VOLCANO)
    expect(phone.page.locator("#failure")).to_contain_text("Trying again")
    expect(first_hit(phone)).to_contain_text("No building on volcanoes")


def test_a_late_reply_is_dropped_and_a_failed_one_keeps_the_question(phone):
    phone.expect_error("ERR_FAILED")
    phone.open("/?game=taluva")
    held = []
    phone.page.route("**/search/?q=temple*", lambda route: held.append(route))
    with phone.page.expect_request("**/search/?q=temple*"):
        phone.page.get_by_label(QUESTION).fill("temple")
    phone.fill(QUESTION, VOLCANO)
    with phone.page.expect_event("requestfinished"):
        held[0].continue_()
    expect(first_hit(phone)).to_contain_text("No building on volcanoes")
    phone.page.route("**/search/?*", lambda route: route.abort(), times=1)
    phone.fill(QUESTION, "tower")
    expect(phone.page.locator("#failure")).to_contain_text("could not be reached")
    phone.press("Search")
    expect(first_hit(phone)).to_contain_text("tower", ignore_case=True)


def test_the_search_page_loads_under_100_kb(phone):
    replies = []
    phone.page.on("response", lambda reply: replies.append(reply))
    phone.open(f"/?q={VOLCANO}")
    expect(first_hit(phone)).to_be_visible()
    assert 10_000 < sum(len(reply.body()) for reply in replies) < 100_000


def test_a_rulebook_is_read_without_javascript(visit):
    reader = visit(java_script_enabled=False)
    reader.open("/games/taluva/")
    reader.unfold("Contents")
    reader.page.get_by_role("link", name="Glossary").click()
    expect(reader.page.get_by_role("heading", name="Glossary")).to_be_in_viewport()
    reader.page.get_by_role("link", name="Back to the contents").click()
    expect(reader.page.get_by_role("link", name="Glossary")).to_be_in_viewport()
    clarification = reader.page.locator("details.clarification").first
    clarification.locator("summary").click()
    expect(clarification.locator(".authority")).to_be_visible()
    reader.page.locator("a.to-term").first.click()
    expect(reader.page.locator(".entry.term:target")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("home", "/"),
        ("rulebook", "/games/dschungelrennen/"),
        ("rule", "/rules/taluva:no-building-on-volcanoes/"),
        ("changes", "/games/taluva/changes/?from=0&page=99"),
        ("missing", "/games/nothing/"),
    ],
)
def test_pages_are_accessible_and_fit_the_screen(phone, name, address):
    phone.expect_error("status of 404")
    phone.open(address)
    phone.check_accessibility()
    phone.screenshot(name, full_page=False)


def test_on_a_wide_screen_the_contents_stay_beside_the_rules(visit):
    reader = visit(DESKTOP)
    reader.open("/games/life-of-the-amazonia/#terms")
    expect(reader.page.get_by_role("navigation", name="Contents")).to_be_in_viewport()
