"""The printed page of an entry, on a phone without JavaScript."""

from playwright.sync_api import expect

from tests.importers.files import column, pdf, text_at

FILLER = ["The ferry leaves the pier as soon as", "every passenger has paid the fare."]
BOOK = pdf(
    "".join(
        text_at(title, top, x=left, size=14, bold=True) + column(lines, x=left, top=top - 18)
        for title, left, top, lines in [
            ("Boarding", 50, 740, FILLER),
            ("Crossing", 50, 600, FILLER),
            (
                "Landing",
                360,
                120,
                ["Whoever reaches the far bank scores", "three points for each passenger."],
            ),
        ]
    )
)


def test_a_passage_in_the_far_corner_is_in_sight_and_legible_one_tap_from_a_search(site, visit):
    site.client.post("/api/v1/games/ferry/import/", files={"file": ("ferry.pdf", BOOK)}, headers=site.token())
    phone = visit(java_script_enabled=False)
    page = phone.page
    page.goto("/?game=ferry&q=far+bank")
    page.locator("a.citation").first.click()
    close_up = page.locator(".close-up svg")
    expect(close_up).to_be_in_viewport(ratio=1)
    whole = page.get_by_alt_text("The printed page")
    pixels_per_point = int(whole.get_attribute("width")) / 600
    left, top, width, height = (int(n) / pixels_per_point for n in close_up.get_attribute("viewBox").split())
    assert (left < 360, left + width > 525, top < 666, top + height > 712) == (True,) * 4
    assert 10 * close_up.bounding_box()["width"] / width >= 11
    fitted = whole.bounding_box()["width"]
    page.get_by_text("Zoom 2×").click()
    assert whole.bounding_box()["width"] == 2 * fitted
    address = page.url
    page.get_by_role("link", name="Back to the search").click()
    expect(page.locator(".hit").first).to_contain_text("Landing")
    checked = visit()
    checked.open(address)
    checked.check_accessibility()
    site.run("purge", "ferry", "--yes")
