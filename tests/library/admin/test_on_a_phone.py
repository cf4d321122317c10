"""An organiser's evening in the admin, in Chromium at phone size."""

from playwright.sync_api import expect

from tests import servers
from tests.library.rulebooks import FIRST, as_csv

GAME = "admin-harbour"


def test_from_the_first_page_to_a_house_rule_and_a_guest_link(phone, site):
    page = phone.page

    def fits(name):
        page.wait_for_load_state()
        phone.screenshot(f"admin-{name}")
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], name

    def upload(rows, name, **fields):
        page.get_by_label("File:").set_input_files(
            {"name": name, "mimeType": "text/csv", "buffer": as_csv(rows)}
        )
        for field, value in ({"game": GAME} | fields).items():
            page.locator(f"#id_{field}").fill(value)
        phone.press("Import")

    login = ("createsuperuser", "--noinput", "--username", "host", "--email", "")
    servers.run(site.env | {"DJANGO_SUPERUSER_PASSWORD": "secret"}, *login)
    phone.expect_error("404")
    phone.open("/admin/")
    page.get_by_label("Username").fill("host")
    page.get_by_label("Password").fill("secret")
    phone.press("Log in")
    fits("index")
    page.get_by_role("link", name="Import a rulebook").click()
    page.get_by_label("Make the game private").check()
    upload(FIRST, "rules.csv")
    upload([("1", "", "Aces are high.")], "poker.csv")
    fits("asking")
    phone.press("Add it as a new document")
    expect(page.locator(".messagelist")).to_contain_text("9 rules (1 added)")
    upload([("1", "", "Each player takes eight coins from the bank.")], "rich.csv", variant="rich")
    fits("imported")
    page.get_by_role("link", name="Confirm or decline them").click()
    fits("proposals")

    phone.open("/admin/library/rule/add/")
    page.get_by_label("Game:").select_option(GAME)
    assert page.locator("#id_variant option").all_inner_texts()[1:] == [f"Rich ({GAME}:rich)"]
    page.get_by_label("Text:").fill("The host starts.")
    page.locator(".field-replaces input[type=search]").press_sequentially("first")
    expect(page.locator(".select2-results__option")).to_have_text([f"1.2 {FIRST[2][2]}"])
    page.locator(".select2-results__option").click()
    fits("rule")
    page.get_by_role("button", name="Save", exact=True).first.dblclick()
    expect(page.locator("#result_list").get_by_text("The host starts.")).to_have_count(1)

    phone.open(f"/admin/library/version/?game={GAME}")
    fits("history")
    page.locator(".step").first.click()
    fits("version")
    phone.open(f"/admin/library/game/{GAME}/change/")
    fits("game")
    page.get_by_role("link", name="print a new one").click()
    phone.press("Add")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    fits("guest-link")
