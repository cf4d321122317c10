"""From an imported rulebook to a scored game and a verdict, in Chromium at phone size."""

import pytest
from playwright.sync_api import expect

from tests import servers

GAME = "orchard"
RULEBOOK = b"""\
# Orchard

## 1 Picking

A player picks at most 3 fruits in a turn, and only with a ladder.

## 2 Winning

Each 2 baskets score 1. The tallest tree scores 5. The highest total wins, then the most baskets.

## 3 Fruit

| Fruit | Points |
|---|---|
| Apple | 2 |
| Pear | 3 |
"""


@pytest.fixture(scope="module", autouse=True)
def orchard(site):
    upload = {"file": ("orchard.md", RULEBOOK)}
    site.client.post(
        f"/api/v1/games/{GAME}/import/", files=upload, headers=site.token(GAME)
    ).raise_for_status()
    login = ("createsuperuser", "--noinput", "--username", "grower", "--email", "")
    servers.run(site.env | {"DJANGO_SUPERUSER_PASSWORD": "secret"}, *login)


@pytest.fixture
def editor(phone):
    phone.expect_error("404")
    phone.open("/admin/")
    phone.page.get_by_label("Username").fill("grower")
    phone.page.get_by_label("Password").fill("secret")
    send(phone, "Log in")
    return phone


def send(phone, button):
    with phone.page.expect_navigation():
        phone.press(button)


def follow(phone, link):
    with phone.page.expect_navigation():
        phone.page.get_by_role("link", name=link, exact=True).click()


def fits(phone, name):
    phone.screenshot(f"admin-{name}")
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= phone.page.viewport_size["width"]


def add(phone, button, prefix):
    phone.press(button)
    return phone.page.locator(f"[data-row={prefix}]")


def pick_rule(phone, within, words):
    within.locator(".field-rule .select2-selection").first.click()
    phone.page.locator(".select2-dropdown input").press_sequentially(words)
    options = phone.page.locator(".select2-results__option")
    expect(options).to_have_count(1)
    options.filter(has_text=words).click()


def test_a_pad_made_in_the_admin_scores_an_imported_game(editor):
    page = editor.page
    follow(editor, "Make a scorepad")
    follow(editor, "Orchard")
    expect(page.locator("[data-row] > details > summary")).to_have_count(1)
    fits(editor, "pad-new")
    pick_rule(editor, page, "Winning")
    baskets = add(editor, "Add a line", "lines-1")
    baskets.get_by_label("Label").fill("Baskets")
    baskets.get_by_label("It scores").select_option("count")
    baskets.get_by_label("For every").fill("2")
    pick_rule(editor, baskets, "Winning")
    baskets.get_by_label("Move up").click()
    mistake = add(editor, "Add a line", "lines-2")
    mistake.get_by_label("Label").fill("Worms")
    mistake.get_by_label("Remove").check()
    tree = add(editor, "Add a line", "lines-3")
    tree.get_by_label("Label").fill("Tallest tree")
    tree.get_by_label("It scores").select_option("most")
    expect(tree.get_by_label("For every")).to_be_hidden()
    add(editor, "Add a tie-break", "tie_breaks-0").get_by_label("Line").select_option(label="Baskets")
    send(editor, "Preview")
    expect(tree.locator(".field-most .errorlist")).to_be_in_viewport()
    fits(editor, "pad-refused")
    tree.get_by_label("Points for the most").fill("5")
    send(editor, "Preview")
    editor.fill("Baskets, player 1", 9)
    send(editor, "Add it up")
    expect(page.locator(".totals b")).to_have_text(["4", "0"])
    fits(editor, "pad-preview")
    send(editor, "Save")
    expect(page.locator("[data-list=lines] [data-row] > details > summary")).to_contain_text(
        ["Baskets", "Fruit", "Tallest tree"]
    )

    follow(editor, "Open the players' page")
    editor.name_players("Ana", "Ben")
    columns = {"Baskets": (4, 7), "Fruit: Apple": (2, 1), "Fruit: Pear": (0, 2), "Tallest tree": (6, 3)}
    for label, values in columns.items():
        for name, value in zip(("Ana", "Ben"), values, strict=True):
            editor.fill(f"{label}, {name}", value)
    assert editor.totals() == [2 + 4 + 5, 3 + 2 + 6]
    assert "Ben wins" in editor.answer()


def test_a_checklist_made_in_the_admin_settles_a_dispute(editor):
    page = editor.page
    editor.open(f"/admin/library/game/{GAME}/change/")
    follow(editor, "write a checklist")
    page.get_by_label("Title").fill("Picking fruit")
    first = page.locator("[data-row=questions-0]")
    second = add(editor, "Add a question", "questions-1")
    second.get_by_label("Its answer is").select_option("integer")
    second.get_by_label("Highest").fill("9")
    for row, ask, legal_if in ((first, "Is there a ladder?", "yes"), (second, "How many fruits?", "<= 3")):
        row.get_by_label("Question", exact=True).fill(ask)
        row.get_by_label("Legal if").fill(legal_if)
        pick_rule(editor, row, "Picking")
    fits(editor, "checklist-new")
    send(editor, "Preview")
    send(editor, "Yes")
    fits(editor, "checklist-preview")
    editor.choose("How many fruits?", "4")
    send(editor, "Answer")
    expect(page.locator(".preview")).to_contain_text("Illegal.")
    expect(page.locator(".preview blockquote")).to_contain_text("at most 3 fruits")
    send(editor, "Save")
    follow(editor, "Open the players' page")
    follow(editor, "No")
    expect(page.locator("#verdict")).to_have_attribute("data-tone", "illegal")
