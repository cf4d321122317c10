import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesref.library.models import Entry
from rulesref.library.tokens import create_token
from tests.importers.formats.word import document, heading, paragraph, run

FILES = {
    "rules.html": b"<h2>Toll</h2><p>Pay <s>six</s> four.</p><h2>End</h2><p>Stop.</p>",
    "rules.docx": document(
        heading("Toll"), paragraph("Pay ", run("six", "<w:strike/>"), " four."), heading("End")
    ),
}


@pytest.mark.django_db
@pytest.mark.parametrize("name", FILES)
def test_a_web_page_or_a_word_document_can_be_uploaded(client, name):
    headers = {"Authorization": f"Bearer {create_token('editor')}"}
    response = client.post(
        "/api/v1/games/club/import/", {"file": SimpleUploadedFile(name, FILES[name])}, headers=headers
    )
    assert response.status_code < 300
    assert "Left out struck-out text: 'six'" in response.json()["skipped"][0]
    assert Entry.objects.get(game__slug="club", title="Toll").text == "Pay four."
