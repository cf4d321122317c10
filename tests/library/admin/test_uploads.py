"""A long import in the admin."""

import re
from datetime import timedelta

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from rulesref.library.admin import uploads
from rulesref.library.models import Game, Upload
from tests import services
from tests.library.rulebooks import FIRST, GAME, as_csv, load, numbers
from tests.servers import serving, wait_until

IMPORT = "/admin/library/game/import/"


@pytest.fixture
def running(admin_client, monkeypatch):
    """Sends a file, and returns its address and a function that lets its import run."""
    start = uploads.start
    monkeypatch.setattr("rulesref.library.admin.imports.start", lambda _: None)

    def send(rows=FIRST):
        sent = admin_client.post(
            IMPORT, {"file": SimpleUploadedFile("rules.csv", as_csv(rows)), "game": GAME}
        )
        return sent["Location"], lambda: start(int(sent["Location"].rpartition("=")[2]))

    return send


def answer(client, choice):
    return client.post(IMPORT, {"upload": Upload.objects.get().id, "choice": choice}, follow=True)


def test_progress_is_shown_and_found_again_from_the_first_page(admin_client, running, monkeypatch):
    address, run = running()
    read, seen = uploads.read_rulebook, []

    def slowly(*arguments, progress, **options):
        progress("Reading page 7 by OCR (3 of 8)")
        seen.extend(admin_client.get(path) for path in (address, "/admin/"))
        return read(*arguments, **options)

    monkeypatch.setattr(uploads, "read_rulebook", slowly)
    run()
    assert all("Reading page 7 by OCR" in reply.text for reply in seen)
    assert ('value="2" max="8"' in seen[0].text, seen[0]["Refresh"]) == (True, "2")
    assert address in seen[1].text
    report = admin_client.get(address)
    assert ("8 added" in report.text, "youngest player" in report.text, "Refresh" in report) == (
        True,
        True,
        False,
    )
    assert not Upload.objects.get().content


def test_the_question_before_a_large_removal_waits(admin_client, running):
    load(FIRST)
    address, run = running([("1", "", "Aces are high.")])
    run()
    assert "Waiting for your answer" in admin_client.get("/admin/").text
    assert "would remove 8 of the 8" in admin_client.get(address).text
    answer(admin_client, "import")
    assert len(numbers()) == len(FIRST)
    run()
    assert numbers() == ["1"]


def test_a_stopped_import_stores_nothing(admin_client, running, monkeypatch):
    _, run = running()
    read = uploads.read_rulebook

    def stopped(*arguments, **options):
        assert "Nothing was imported" in answer(admin_client, "cancel").text
        return read(*arguments, **options)

    monkeypatch.setattr(uploads, "read_rulebook", stopped)
    run()
    assert not Game.objects.filter(slug=GAME).exists()
    assert not Upload.objects.exists()


def test_an_import_without_a_heartbeat_has_failed_and_can_be_tried_again(admin_client, running):
    address, run = running()
    Upload.objects.update(heartbeat=timezone.now() - timedelta(minutes=1))
    assert "The server stopped" in admin_client.get(address).text
    run()
    assert not numbers()
    answer(admin_client, "retry")
    run()
    assert len(numbers()) == len(FIRST)


def test_a_fault_after_the_entries_are_written_takes_them_back(admin_client, running, monkeypatch):
    address, run = running()
    monkeypatch.setattr(uploads, "_outcome", None)
    run()
    assert "Nothing of rules.csv was imported" in admin_client.get(address).text
    assert not numbers()


@pytest.mark.parametrize("number", ["0", "x", "9" * 30, "", "²"])
def test_an_unknown_upload_is_explained(admin_client, number):
    assert "waited too long" in admin_client.get(IMPORT, {"upload": number}).text


def test_an_upload_is_its_senders_alone(running, client, django_user_model):
    address, _ = running()
    client.force_login(django_user_model.objects.create_superuser("other"))
    assert "rules.csv" not in client.get(address).text + client.get("/admin/").text


def signed_in(server):
    browser = httpx.Client(base_url=server.url, timeout=60)
    token = re.search('csrfmiddlewaretoken" value="(.+?)"', browser.get("/admin/login/").text)[1]
    browser.post("/admin/login/", data={"username": "me", "password": "pw", "csrfmiddlewaretoken": token})
    return browser


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def database(request):
    if request.param == "SQLite":
        yield {}
    else:
        with services.running(services.Postgres) as postgres:
            yield {"DATABASE_URL": postgres.new_database()}


def test_a_real_server_imports_with_no_browser_open(tmp_path, database):
    rows = [(str(number), "", f"Ship {number} sails for port {number * 7}.") for number in range(1, 3001)]
    with serving(tmp_path, RULESREF_MODEL="off", DJANGO_SUPERUSER_PASSWORD="pw", **database) as server:
        server.run("createsuperuser", "--noinput", "--username", "me", "--email", "me@example.com")
        browser = signed_in(server)
        form = {"game": GAME, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        browser.post(IMPORT, data=form, files={"file": ("rules.csv", as_csv(rows))})
        browser.close()
        wait_until(lambda: server.client.get(f"/api/v1/games/{GAME}/").is_success, "the import")
        browser = signed_in(server)
        address = re.search(r'href="([^"]+upload=\d+)"', browser.get("/admin/").text)[1]
        assert "3,000 added" in browser.get(address).text
        browser.close()
