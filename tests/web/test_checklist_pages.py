"""Checklists as the server sends them: every step is a plain link."""

import re
from html import unescape

import pytest

from rulesref.library.models import Checklist
from tests.library.rulebooks import add
from tests.web.ferry import GAME, MARKUP, PACK
from tests.web.markup import Page

BOARDING = f"/games/{GAME}/checklists/board/"


@pytest.fixture(autouse=True)
def ferry(db):
    add(PACK, "ferry.yaml", GAME)


def link(response, label):
    """The address of the first link whose text begins with `label`."""
    found = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', response.text)
    texts = [(href, unescape(re.sub("<.*?>", "", text))) for href, text in found]
    return unescape(next(href for href, text in texts if text.startswith(label)))


def tap(client, *labels, start=BOARDING):
    response = client.get(start)
    for label in labels:
        response = client.get(link(response, label))
    return response


def ruling(response):
    return next(iter(Page(response).values("data-tone", "section")), None)


@pytest.mark.parametrize(
    ("labels", "verdict", "quoted"),
    [
        (["up"], "illegal", "Nobody boards while the ramp is up."),
        (["down", "No", "1"], "legal", "A rider pays 1 coin."),
        (["down", "Yes", "2", "3"], "illegal", "A rider pays 1 coin."),
        (["I don't know", "No", "1"], "undetermined", "Nobody boards while the ramp is up."),
    ],
)
def test_links_alone_lead_to_a_quoted_verdict(client, labels, verdict, quoted):
    assert ruling(tap(client, *labels[:-1])) is None
    end = tap(client, *labels)
    assert ruling(end) == verdict
    assert quoted in Page(end).text
    assert "authority rulebook" in Page(end).values("class")


def test_what_the_verdict_hangs_on_can_be_answered_in_place(client):
    assert ruling(tap(client, "I don't know", "No", "1", "down")) == "legal"


def test_an_earlier_answer_can_be_changed_and_the_others_stay(client):
    assert ruling(tap(client, "down", "Yes", "2", "3", "No")) == "legal"
    assert "How many horses?" not in Page(tap(client, "down", "Yes", "2", "3", "No")).text


def test_a_disputed_reading_shows_both_verdicts_and_can_be_switched(client):
    start = f"{BOARDING}?a.ramp=a%26b&a.cart=no&a.paid=1"
    page = Page(client.get(start))
    assert "Not legal, but disputed" in page.text
    assert "Tables differ." in page.text
    assert ruling(tap(client, "Half will do", start=start)) == "legal"
    assert ruling(tap(client, "Half will do", "It must be", start=start)) == "illegal"


def test_the_tables_ticks_apply_and_a_shared_link_keeps_its_own(client):
    base = link(tap(client, "down", "No"), "1")
    client.get(f"/games/{GAME}/referee/?variant=night")
    asked = Page(tap(client, "down")).text
    assert "With Night crossing" in asked
    assert "All pay double." in asked
    assert ruling(tap(client, "down", "No")) == "illegal"
    assert ruling(client.get(base)) == "legal"


@pytest.mark.parametrize(
    "query", ["a.ramp=sideways", "a.ramp=%00", "a.gone=yes&option.half=x&option.y=z", "variant=gone", "a.="]
)
def test_an_outdated_link_asks_again_and_gives_no_verdict(client, query):
    response = client.get(f"{BOARDING}?{query}")
    assert ruling(response) is None
    assert "Where is the ramp?" in Page(response).text


def test_an_unknown_checklist_is_named(client):
    assert "bord" in Page(client.get(f"/games/{GAME}/checklists/bord/"), 404).text


@pytest.mark.parametrize(
    "address",
    [f"/games/{GAME}/referee/", f"/rules/{GAME}:ramps/", f"/?game={GAME}&q=ramp", "/?game=&q=ramp"],
)
def test_a_checklist_is_offered_once_and_its_texts_stay_text(client, address):
    page = Page(client.get(address))
    assert page.values("href").count(f"{BOARDING}?variant=") == 1
    for shown in (page, Page(client.get(BOARDING)), Page(tap(client, f"Half {MARKUP}"))):
        assert f"Boarding {MARKUP}" in shown.text
        assert not shown.values("src", "img")


def test_the_tabs_follow_what_the_game_has(client):
    assert Page(client.get(f"/games/{GAME}/")).values("data-tab")[2:] == ["referee", "score"]
    Checklist.objects.filter(game=GAME).delete()
    assert Page(client.get(f"/games/{GAME}/")).values("data-tab")[2:] == ["score"]
    assert client.get(f"/games/{GAME}/referee/").status_code == 404
