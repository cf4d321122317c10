"""From a typed question to a quoted verdict in each shipped game, and the referee's first screen."""

import pytest
from playwright.sync_api import expect

from rulesref.engines.registry import engine_classes
from rulesref.packs.shipped import shipped_pack
from rulesref.referee.checklists import ChecklistJudge

MOST_TAPS = 6
YES_OR_NO = [(True, "Yes"), (False, "No")]
REFEREE = "/games/taluva/referee/"
VARIANT = "placement-and-scoring"

DISPUTES = [
    ("taluva", "she covered my whole village with a tile", "covers-whole-settlement"),
    ("dschungelrennen", "he brought two new animals onto the track in one turn", "second-entry"),
    ("life-of-the-amazonia", "her new tile touches my jungle at only one hex", "tile-contact"),
]


def answers_that_break(checklist, code):
    """The buttons of the shortest run of answers that describes a move with that fault, and its rule."""
    judge, runs = ChecklistJudge(checklist), [({}, [])]
    for answers, labels in runs:
        verdict = judge.validate({"answers": answers})
        if rule := next((fault.rule for fault in verdict.violations if fault.code == code), None):
            return labels, rule
        if verdict.missing and len(labels) < MOST_TAPS:
            question = verdict.missing[0]
            if question.expects == "integer":
                buttons = [(number, str(number)) for number in range(question.min, question.max + 1)]
            else:
                buttons = list(zip(question.choices, question.labels, strict=True)) or YES_OR_NO
            runs += [(answers | {question.key: value}, [*labels, label]) for value, label in buttons]
    pytest.fail(f"{checklist.title} is offered first, and does not settle this.")


def listed(visitor):
    return visitor.page.locator("#dispute-list a:visible")


@pytest.mark.parametrize(("game", "question", "code"), DISPUTES)
def test_a_typed_question_ends_in_a_quoted_verdict_within_six_taps(phone, game, question, code):
    phone.open(f"/?game={game}")
    phone.fill("Your question", question)
    offer = phone.page.locator("#offers a").first
    phone.screenshot(f"offer-{game}", full_page=False)
    expect(phone.page.locator(".excerpt").nth(2)).to_be_in_viewport()
    checklist = next(each for each in shipped_pack(game).checklists if each.title == offer.inner_text())
    labels, rule = answers_that_break(checklist, code)
    asked = phone.page.locator("#question")
    taps = [offer, *(asked.get_by_role("link", name=label, exact=True) for label in labels)]
    assert len(taps) <= MOST_TAPS
    for target in taps:
        expect(target).to_be_in_viewport(ratio=1)
        with phone.page.expect_navigation():
            target.tap()
    expect(phone.page.locator("#verdict")).to_have_attribute("data-tone", "illegal")
    expect(phone.page.locator(f'#verdict .quoted:has([href*=":{rule}/"])').first).to_be_in_viewport()
    phone.screenshot(f"verdict-{game}", full_page=False)


@pytest.mark.parametrize("game", engine_classes())
def test_the_referee_opens_on_what_is_in_dispute_with_the_board_one_tap_away(phone, game):
    phone.open(f"/games/{game}/referee/")
    base = [checklist.title for checklist in shipped_pack(game).checklists if not checklist.variant]
    expect(listed(phone)).to_have_text(base)
    for way in (
        listed(phone).last,
        phone.page.locator("#use-board"),
        phone.page.locator("#examples button").first,
    ):
        expect(way).to_be_in_viewport(ratio=1)
    phone.screenshot(f"disputes-{game}", full_page=False)
    phone.press("Use the board")
    expect(phone.page.locator("#board")).to_be_in_viewport(ratio=0.8)
    phone.screenshot(f"board-{game}", full_page=False)


def test_links_to_the_board_and_a_game_in_progress_open_on_the_board(phone):
    phone.open(REFEREE)
    phone.reload()
    expect(listed(phone).first).to_be_visible()
    phone.check_accessibility()
    example = next(example for example in shipped_pack("taluva").examples if example.dispute)
    phone.open(f"{REFEREE}#example={example.id}")
    expect(listed(phone)).to_have_count(0)
    phone.press("New game")
    phone.tap("0,0")
    for address in (phone.page.url, REFEREE, f"{REFEREE}#variant={VARIANT}"):
        phone.open(address)
        expect(listed(phone)).to_have_count(0)
        expect(phone.page.locator("#board")).to_be_in_viewport()


def test_the_list_follows_the_rules_in_play(phone):
    phone.open(f"/?game=taluva&variant={VARIANT}")
    phone.switch_tab("Referee")
    assert listed(phone).first.get_attribute("href").endswith(f"?variant={VARIANT}")
    phone.choose("Rules in play", "Base game")
    assert listed(phone).first.get_attribute("href").endswith("?variant=")
