"""Every shipped game's ready-made disputes, opened as a player would."""

import pytest
from playwright.sync_api import expect

from rulesref.engines.registry import engine_classes
from rulesref.packs.shipped import shipped_pack
from tests.web.browser import DESKTOP


@pytest.mark.parametrize("game", engine_classes())
def test_each_dispute_is_settled_by_one_tap_with_the_verdict_in_sight(phone, game):
    disputes = [example for example in shipped_pack(game).examples if example.dispute]
    assert len(disputes) >= 3
    phone.open(f"/games/{game}/referee/")
    for dispute in disputes:
        phone.press(dispute.title)
        assert phone.verdict() == dispute.verdict, dispute.id
        expect(phone.page.locator("#dock-status")).to_be_in_viewport(ratio=1)
    phone.press(next(dispute.title for dispute in disputes if dispute.verdict == "illegal"))
    rule = phone.page.locator("#answer .quote-title").first
    phone.page.locator("#reveal").click()
    expect(rule).to_be_in_viewport()
    board, sheet = (phone.page.locator(name).bounding_box() for name in ("#board", "#answer"))
    assert min(board["y"] + board["height"], sheet["y"]) - max(board["y"], 0) > min(board["height"] - 1, 240)
    phone.check_accessibility()
    phone.page.keyboard.press("Escape")
    expect(rule).not_to_be_in_viewport()


@pytest.mark.parametrize("game", engine_classes())
def test_a_diagram_in_the_rulebook_opens_in_the_referee(phone, game):
    example = next(example for example in shipped_pack(game).examples if example.illustrates)
    phone.open(f"/rules/{game}:{example.illustrates[0]}/")
    figure = phone.page.locator("figure", has_text=example.title).first
    figure.scroll_into_view_if_needed()
    assert figure.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    figure.get_by_role("link").click()
    expect(phone.page.locator("#table")).to_have_attribute("data-tone", example.verdict)


@pytest.mark.parametrize("game", engine_classes())
def test_a_verdict_says_each_thing_once_and_quotes_the_rule_behind_it(phone, game):
    examples = shipped_pack(game).examples
    for example in {example.verdict: example for example in reversed(examples)}.values():
        phone.open(f"/games/{game}/referee/#example={example.id}")
        verdict = phone.page.request.post(f"/api/v1/games/{game}/validate/", data=example.request()).json()
        shown = phone.answer()
        findings = verdict["violations"] + verdict["effects"]
        assert [shown.count(finding["message"]) for finding in findings] == [1] * len(findings)
        assert all(shown.count(fact["question"]) <= 1 for fact in verdict["missing"])
        assert not findings or findings[0]["rule"]["text"] in shown
        assert "That depends." not in shown
        if example.dispute:
            expect(phone.page.get_by_role("button", name=example.title)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("game", engine_classes())
def test_the_board_and_its_tools_are_in_sight_together(visit, game):
    phone, laptop = visit(), visit(DESKTOP)
    for visitor in (phone, laptop):
        visitor.open(f"/games/{game}/referee/")
        for mode in visitor.page.locator("#modes button").all():
            mode.click()
            visitor.settle()
            expect(visitor.page.locator("#board")).to_be_in_viewport(ratio=0.99)
            visitor.page.locator("#controls button:enabled").first.click(trial=True)
            expect(visitor.page.locator("#board")).to_be_in_viewport(ratio=0.99)
    expect(laptop.page.locator("#answer")).to_be_in_viewport(ratio=0.99)
    laptop.check_accessibility()
