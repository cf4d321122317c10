"""Real Chromium on a real server. The `phone` fixture fails its test on any console error."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from tests.servers import serving

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
# A page that glides could move between aiming a tap and making it.
STILL = {"reduced_motion": "reduce"}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


class Visitor:
    """One browser tab. Each action waits until the page has its replies; `page` is Playwright's own."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        self.expected_errors = []
        page.set_default_timeout(30_000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    def expect_error(self, text):
        """Allow console errors that hold `text`: Chromium logs one for each 400, for instance."""
        self.expected_errors.append(text)

    def unexpected_errors(self):
        return [error for error in self.errors if not any(text in error for text in self.expected_errors)]

    def settle(self):
        self.page.locator("[aria-busy=true]").wait_for(state="detached")
        assert not self.unexpected_errors()

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def within(self, group=None):
        return self.page.get_by_role("group", name=group, exact=True) if group else self.page

    def press(self, name, group=None):
        """Press the button of that name, in the control labelled `group` if one is given."""
        self.within(group).get_by_role("button", name=name, exact=True).click()
        self.settle()

    def tap(self, spot):
        self.page.locator(f'[data-spot="{spot}"]').click()
        self.settle()

    def fill(self, label, value):
        self.page.get_by_label(label, exact=True).and_(self.page.locator("input, textarea")).fill(str(value))
        self.settle()

    def choose(self, label, option):
        """Pick from a drop-down list. The variant picker is labelled "Rules in play"."""
        self.page.get_by_role("combobox", name=label, exact=True).select_option(label=option)
        self.settle()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def name_players(self, *names):
        self.unfold("Players' names")
        for seat, name in enumerate(names, 1):
            self.fill(f"Name of player {seat}", name)

    def switch_tab(self, label):
        """Follow one of the game's tabs: Search, Rules, Referee or Score."""
        self.page.locator(".tabs").get_by_role("link", name=label, exact=True).click()
        self.page.locator(".tabs [aria-current]", has_text=label).wait_for()
        self.settle()

    def notice(self):
        """What the page says that it has just done."""
        self.settle()
        return self.page.locator("#notice").inner_text()

    def verdict(self):
        """`legal`, `illegal`, `undetermined`, `scored`, `over`, `idle` or `failed`."""
        self.settle()
        return self.page.locator("#table").get_attribute("data-tone")

    def answer(self):
        """The text of the verdict or score."""
        self.settle()
        return self.page.locator("#answer").inner_text()

    def totals(self):
        self.settle()
        return [int(total) for total in self.page.locator(".tally tfoot td").all_inner_texts()]

    def check_accessibility(self):
        """No serious axe-core finding in light or dark, and nothing wider than the screen."""
        self.settle()
        for scheme, options in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            self.page.emulate_media(color_scheme=scheme)
            found = Axe().run(self.page, options=options | {"resultTypes": ["violations"]})
            serious = [
                (scheme, violation["id"], node["html"], node["failureSummary"])
                for violation in found.response["violations"]
                if violation["impact"] in ("serious", "critical")
                for node in violation["nodes"]
            ]
            assert not serious, serious[:5]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]

    def screenshot(self, name, full_page=True):
        """Save the page in light and dark, if RULESREF_SCREENSHOTS names a folder."""
        if folder := os.environ.get("RULESREF_SCREENSHOTS"):
            self.settle()
            for scheme in ("dark", "light"):
                self.page.emulate_media(color_scheme=scheme)
                self.page.screenshot(path=Path(folder, f"{name}-{scheme}.png"), full_page=full_page)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The server that all browser tests share. Leave its shipped games as they are."""
    with serving(tmp_path_factory.mktemp("site"), RULESREF_MODEL="off") as server:
        yield server


# Playwright keeps an event loop running, under which Django refuses queries: so it ends with each module.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@pytest.fixture
def visit(chromium, site):
    """Makes visitors who share no storage: `visit()` on a phone, `visit(DESKTOP)`, or with more options."""
    visitors = []
    with ExitStack() as stack:

        def new_visitor(device=PHONE, **options):
            context = stack.enter_context(chromium.new_context(base_url=site.url, **STILL | device | options))
            visitors.append(Visitor(context.new_page()))
            return visitors[-1]

        yield new_visitor
    assert not [error for visitor in visitors for error in visitor.unexpected_errors()]


@pytest.fixture
def phone(visit):
    return visit()
