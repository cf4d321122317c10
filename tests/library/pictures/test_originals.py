"""An entry shows a page of the very file that its boxes came from, whatever happens to its game."""

from dataclasses import replace

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulesref.importers import read_rulebook
from rulesref.library.editions.importing import Options, export_game, store_file
from rulesref.library.editions.rollback import roll_back
from rulesref.library.edits import editing
from rulesref.library.edits.purge import purge_game
from rulesref.library.edits.restore import restore
from rulesref.library.models import Action, Entry, Original, Part, Version
from rulesref.library.pictures.printed import printed_pages
from rulesref.problems import RulesrefError
from tests.library.pictures.books import GAME, RULES, book, load

pytestmark = pytest.mark.django_db

FIRST = book()
# The same boxes as the first, so that only the file tells them apart.
REPRINT = book(RULES | {"Landing": RULES["Landing"].replace("three", "there")})
SECOND = book({title: RULES[title] for title in ("Boarding", "Landing")}, top=500)
STORMS = book(
    {"Storms": "A storm sends the ferry back to the pier that it came from.", "Fog": RULES["Crossing"]}
)


def entry(title, game=GAME):
    return Entry.objects.get(game=game, title=title)


def file_of(title, game=GAME):
    (page,) = printed_pages(entry(title, game))
    return bytes(Original.objects.get(game=game, digest=page.pdf).content)


def test_each_document_and_edition_has_its_own_file():
    load(FIRST)
    load(STORMS, document="Weather")
    assert (file_of("Landing"), file_of("Storms")) == (FIRST, STORMS)
    assert load(FIRST).edition is None
    load(SECOND)
    assert (file_of("Landing"), file_of("Storms")) == (SECOND, STORMS)
    roll_back(GAME)
    assert file_of("Landing") == file_of("Crossing") == FIRST
    roll_back(GAME)
    assert file_of("Landing") == SECOND
    assert Original.objects.count() == 3


def test_an_edited_entry_follows_the_new_file_unless_that_drops_it():
    load(FIRST)
    for title in ("Landing", "Crossing"):
        editing.update_entry(GAME, entry(title).slug, {"text": "As we play it."}, author="test")
    notes = load(SECOND).notes
    assert (file_of("Landing"), file_of("Crossing")) == (SECOND, FIRST)
    assert not [note for note in notes if "boxes" in note or "pdf" in note]


def test_a_library_from_before_pictures_gains_them_from_the_same_file(client):
    imported = read_rulebook(FIRST, "rules.pdf", game=GAME)
    store_file(replace(imported, passages={}, pdf=b""), "rules.pdf", Options(game=GAME))
    landing = entry("Landing")
    assert client.get(landing.api_path).json()["page_image"] is None
    assert "printed page" not in client.get(f"/rules/{landing.id}/").text
    assert client.get(f"/rules/{landing.id}/page/").status_code == 404
    assert load(FIRST).changes.summary() == "no wording changed"
    assert (entry("Landing").id, file_of("Landing")) == (landing.id, FIRST)


@pytest.mark.parametrize("format", ["yaml", "json", "csv"])
def test_an_export_keeps_its_pictures_at_home_and_has_none_elsewhere(client, format):
    load(FIRST)
    export = export_game(GAME, format).encode()
    assert load(export, filename=f"ferry.{format}").edition is None
    load(export, "copy", f"ferry.{format}")
    copy = entry("Landing", "copy")
    assert client.get(copy.api_path).json()["page_image"] is None
    assert client.get(f"/api/v1/rules/{copy.id}/page-image/").status_code == 404
    load(FIRST, "copy")
    assert file_of("Landing", "copy") == FIRST


@pytest.mark.parametrize("page", ["0", "2", "1.5"])
def test_a_pack_that_names_a_page_which_its_file_lacks_has_no_picture(page):
    load(FIRST)
    export = export_game(GAME, "csv").replace("[[1, ", f"[[{page}, ")
    load(export.encode(), filename="ferry.csv")
    assert entry("Landing").page_image is None


def test_a_dry_run_keeps_no_file():
    load(FIRST, dry_run=True)
    assert not Original.objects.exists()


def test_purge_erases_files_and_pictures(client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    load(FIRST)
    load(FIRST, "other")
    client.get(entry("Landing").page_image)
    assert list(tmp_path.rglob("*.jpg"))
    purge_game(GAME)
    assert not list(tmp_path.rglob("*.jpg"))
    assert [original.game for original in Original.objects.all()] == ["other"]


STEPS = [
    "first",
    "reprint",
    "second",
    "storms",
    "rollback",
    "edit",
    "delete",
    "restore",
    "export",
    "old export",
]


@pytest.fixture(scope="module")
def books():
    files = {"first": FIRST, "reprint": REPRINT, "second": SECOND, "storms": STORMS}
    return {name: read_rulebook(content, "rules.pdf", game=GAME) for name, content in files.items()}


@pytest.mark.long
@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 50)), min_size=4, max_size=9))
def test_boxes_and_file_stay_together(books, steps):
    printed = {
        (book.pdf, each.title): [round(box.top, 4) for box in book.passages[each.slug].boxes]
        for book in books.values()
        for each in book.pack.entries
    }
    with transaction.atomic():
        store_file(books["first"], "rules.pdf", Options(game=GAME))
        exports = [export_game(GAME, "json")]
        for step, choice in steps:
            try:
                take(step, choice, books, exports)
            except RulesrefError:
                continue
            for each in Entry.objects.filter(game=GAME):
                content = bytes(Original.objects.get(game=GAME, digest=each.pdf).content)
                assert each.page_image
                assert printed[content, each.title] == [box[2] for box in each.boxes]
                assert each.printed or ("there" in each.text) == (
                    content == REPRINT and each.title == "Landing"
                )
        transaction.set_rollback(True)


def take(step, choice, books, exports):
    if step in books:
        store_file(books[step], "rules.pdf", Options(game=GAME, document="Weather" * (step == "storms")))
    elif step == "rollback":
        roll_back(GAME)
    elif step == "edit":
        editing.update_entry(GAME, "landing", {"text": f"Score {choice}."}, author="test")
    elif step == "delete":
        editing.delete_entries(GAME, ["landing"], author="test") if choice % 3 else editing.delete_game(
            GAME, author="test"
        )
    elif step == "restore":
        versions = Version.objects.filter(game=GAME, slug__in=("", "landing")).exclude(part=Part.VARIANT)
        versions = versions.exclude(action=Action.OFFERED)
        restore(versions[choice % len(versions)], author="test")
    elif step == "export":
        exports.append(export_game(GAME, "json"))
    else:
        load(exports[choice % len(exports)].encode(), filename="ferry.json")
