"""Every shipped game's ready-made disputes, opened as a player would."""

import pytest
from playwright.sync_api import expect

from rulesref.engines.registry import engine_classes
from rulesref.packs.shipped import shipped_pack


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
