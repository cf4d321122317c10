import io
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rulesref.importers import read_rulebook
from rulesref.library.editions.importing import Options, store_file
from rulesref.library.models import Entry, Original
from rulesref.library.pictures import printed
from rulesref.library.queries import PUBLIC
from rulesref.library.tokens import create_token
from rulesref.mcp.tools import Tools
from rulesref.turns import take_turn
from tests.importers.files import column, pdf, text_at
from tests.library.pictures.books import GAME, book, load, marked, page

pytestmark = [pytest.mark.django_db, pytest.mark.long]

LANDING = f"{GAME}:landing"
PICTURE = f"/api/v1/rules/{LANDING}/page-image/"
VIEWER = f"/rules/{LANDING}/page/"


@pytest.fixture(autouse=True)
def cached(settings, tmp_path):
    settings.DATA_DIR, settings.SEARCH_MODEL = tmp_path, "off"
    return lambda: sorted(tmp_path.rglob("*.jpg"))


@pytest.mark.parametrize(
    ("attributes", "turn", "shape", "corner"),
    [
        ("/MediaBox[0 0 600 800]", "", 600 / 800, (100 / 600, 265 / 800)),
        ("/MediaBox[0 0 600 800]/CropBox[50 400 550 750]", "", 500 / 350, (50 / 500, 215 / 350)),
        ("/MediaBox[0 0 800 600]/Rotate 90", "0 1 -1 0 800 0 cm\n", 600 / 800, (100 / 600, 265 / 800)),
    ],
)
def test_the_mark_lies_on_the_passage(client, attributes, turn, shape, corner):
    load(pdf(turn + page(), attributes=attributes))
    reply = client.get(PICTURE)
    assert reply["Content-Type"] == "image/jpeg"
    width, height = Image.open(io.BytesIO(reply.content)).size
    rectangle, ink = marked(reply.content)
    assert width / height == pytest.approx(shape, abs=0.01)
    assert rectangle[:2] == pytest.approx(corner, abs=0.025)
    assert 0.27 < ink < 0.38


def test_search_the_detail_the_assistant_and_the_pages_all_lead_to_it(client):
    load(book())
    question = {"q": "passengers who reach the far bank", "game": GAME}
    assert client.get("/api/v1/search/", question).json()["results"][0]["page_image"] == PICTURE
    assert client.get(f"/api/v1/rules/{LANDING}/").json()["page_image"] == PICTURE
    assert Tools(lambda: PUBLIC).get_rule(LANDING)["page_image"] == PICTURE
    for reply in client.get("/", question), client.get(f"/games/{GAME}/"), client.get(f"/rules/{LANDING}/"):
        assert f'href="{VIEWER}"' in reply.text
        assert "OCR" not in reply.text
    assert f'src="{PICTURE}"' in client.get(VIEWER).text


def test_an_entry_read_by_ocr_says_so(client):
    imported = read_rulebook(book(), "rules.pdf", game=GAME)
    passages = {slug: replace(passage, ocr=True) for slug, passage in imported.passages.items()}
    store_file(replace(imported, passages=passages), "rules.pdf", Options(game=GAME))
    assert client.get("/api/v1/search/", {"q": "landing", "game": GAME}).json()["results"][0]["ocr"] is True
    for path in (f"/?q=landing&game={GAME}", f"/games/{GAME}/", f"/rules/{LANDING}/", VIEWER):
        assert "by OCR" in client.get(path).text


def test_a_passage_that_runs_over_shows_both_pages(client):
    last = text_at("Landing", 120, size=16, bold=True) + column(
        ["Passengers who reach the far bank leave the ferry one by one and then"] * 3, top=100
    )
    load(
        pdf(
            page({"Boarding": "Each player puts two passengers on the ferry."}) + last,
            text_at("go home.", 740),
        )
    )
    first = client.get(PICTURE)
    assert first["Link"] == f'<{PICTURE}?part=2>; rel="next"'
    assert marked(first.content)[0][1] > 0.8
    assert marked(client.get(PICTURE, {"part": 2}).content)[0][3] < 0.1
    assert f'src="{PICTURE}?part=2"' in client.get(VIEWER).text
    for path in (PICTURE, VIEWER):
        for part in ("3", "0", "x", "9" * 5000):
            assert client.get(path, {"part": part}).status_code == 404


@pytest.mark.parametrize(
    ("referrer", "back"),
    [
        ("http://testserver/?q=bank", "/?q=bank"),
        (f"http://testserver/games/{GAME}/", f"/games/{GAME}/#{LANDING}"),
        ("http://example.com/?q=bank", f"/rules/{LANDING}/"),
        ("http://[", f"/rules/{LANDING}/"),
    ],
)
def test_the_viewer_leads_back(client, referrer, back):
    load(book())
    assert f'href="{back}">‹ Back' in client.get(VIEWER, headers={"Referer": referrer}).text


def test_a_private_game_keeps_its_pictures_from_strangers_and_shared_caches(client):
    load(book(), private=True)
    owner = {"Authorization": f"Bearer {create_token('owner')}"}
    for path in (PICTURE, VIEWER):
        shown = client.get(path, headers=owner)
        assert (shown.status_code, shown["Cache-Control"]) == (200, "private, max-age=0, must-revalidate")
        assert client.get(path, headers=owner | {"If-None-Match": shown["ETag"]}).status_code == 304
        assert client.get(path, headers={"If-None-Match": shown["ETag"]}).status_code == 404


def test_a_pack_cannot_borrow_another_games_file(client):
    load(book(), private=True)
    boxes, digest = Entry.objects.values_list("boxes", "pdf").get(id=LANDING)
    pack = (
        f"game: {{slug: spy, name: Spy}}\n"
        "defaults: {authority: rulebook, source: Spy}\n"
        f"rules: [{{id: a, text: A rule., boxes: {boxes}, pdf: '{digest}'}}]"
    )
    load(pack.encode(), "spy", "spy.yaml")
    assert client.get("/api/v1/rules/spy:a/page-image/").status_code == 404


def test_the_cache_is_bounded_and_drops_what_was_shown_longest_ago(client, settings, cached, monkeypatch):
    load(book())
    landing = client.get(PICTURE).content
    settings.PICTURE_CACHE_BYTES = int(2.5 * len(landing))
    for slug in ("boarding", "landing", "crossing"):
        client.get(PICTURE.replace("landing", slug))
    assert len(cached()) == 2
    monkeypatch.setattr(subprocess, "run", None)
    assert client.get(PICTURE).content == landing


def test_a_damaged_or_unwritable_cache_only_costs_a_drawing(client, cached, settings, tmp_path):
    load(book())
    picture = client.get(PICTURE).content
    cached()[0].write_bytes(picture[:100])
    assert client.get(PICTURE).content == picture
    settings.DATA_DIR = tmp_path / "absent"
    assert client.get(PICTURE).content == picture


def test_a_page_that_cannot_be_drawn_is_explained(client, monkeypatch):
    load(book())
    with monkeypatch.context() as patch:
        patch.setattr(printed, "DRAWING_SECONDS", 0.001)
        assert "too heavy" in client.get(PICTURE).json()["detail"]
    Original.objects.update(content=b"%PDF-")
    assert client.get(PICTURE).status_code == 503


def test_other_costly_requests_go_on_while_a_page_is_drawn(client, monkeypatch):
    def other_request():
        with take_turn():
            return "served"

    def run(*_, **__):
        with ThreadPoolExecutor() as pool:
            return subprocess.CompletedProcess([], 0, pool.submit(other_request).result().encode())

    load(book())
    monkeypatch.setattr("rulesref.turns.LONGEST_WAIT", 0.1)
    monkeypatch.setattr(subprocess, "run", run)
    assert client.get(PICTURE).content == b"served"


@given(st.floats(0, 1e9), st.floats(0, 1e9))
def test_no_page_is_too_large_or_too_small_to_draw(width, height):
    across, down = printed.picture_size(width, height)
    assert 1 <= min(across, down) <= max(across, down) <= printed.MAX_SIDE
    assert across * down <= printed.MAX_PIXELS
