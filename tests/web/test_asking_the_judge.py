"""From a player's question to a ruling that search finds, in Chromium at phone size."""

from playwright.sync_api import expect

from tests import servers
from tests.library.rulebooks import FIRST, as_csv

GAME = "judged-harbour"
QUESTION = "may my parrot steer for me"
RULING = "No: birds have no hands."


def test_a_question_becomes_a_ruling_that_search_finds(phone, visit, site):
    token = site.token("organiser")
    site.client.post(f"/api/v1/games/{GAME}/import/", files={"file": ("r.csv", as_csv(FIRST))}, headers=token)
    site.client.patch(f"/api/v1/games/{GAME}/", json={"takes_questions": True}, headers=token)
    login = ("createsuperuser", "--noinput", "--username", "judge", "--email", "")
    servers.run(site.env | {"DJANGO_SUPERUSER_PASSWORD": "secret"}, *login)

    phone.open(f"/?game={GAME}")
    phone.fill("Your question", QUESTION)
    phone.screenshot("ask-the-judge")
    phone.press("Ask the judge")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Sent to the judge")
    phone.check_accessibility()

    judge = visit()
    judge.expect_error("404")
    judge.open("/admin/")
    judge.page.get_by_label("Username").fill("judge")
    judge.page.get_by_label("Password").fill("secret")
    judge.press("Log in")
    judge.page.get_by_role("link", name="Answer players' questions").click()
    judge.page.get_by_role("link", name=QUESTION).click()
    judge.page.locator(".select2-selection").click()
    judge.page.locator(".select2-search__field").press_sequentially("first")
    judge.page.locator(".select2-results__option", has_text="1.2").click()
    judge.page.get_by_label("Or a new ruling").fill(RULING)
    judge.screenshot("answer-a-question")
    judge.press("Save the answer")
    expect(judge.page.locator("#content")).to_contain_text("No question is waiting")

    phone.page.get_by_role("link", name="Look for the answer").click()
    expect(phone.page.locator("article")).to_contain_text(RULING)
    phone.screenshot("the-judges-answer")
    phone.open(f"/?game={GAME}")
    phone.fill("Your question", QUESTION)
    expect(phone.page.locator(".answer .hit").first).to_contain_text(RULING)
    expect(phone.page.locator(".hit .authority").first).to_have_text("Ruling by judge")
    expect(phone.page.get_by_role("button", name="Ask the judge")).to_be_hidden()
