import io
import socket
import sys

import pypdfium2
import pytest

from rulesref.importers import read_rulebook
from rulesref.importers.limits import MAX_OCR_PAGES
from tests.importers.files import column, pairs, pdf, read, refusal, text_at

SMALL = "/MediaBox[0 0 260 70]"
PICTURE = "q 600 0 0 800 0 0 cm BI /W 1/H 1/BPC 8/CS/G ID x EI Q "
PRINTED = ["If you land here, pay $200 to the bank", "before you roll the dice again."]


def scan(hidden_text=""):
    """A picture of a small page, perhaps under another program's invisible text."""
    page = text_at("Income tax", 50, x=10, size=15, bold=True) + column(PRINTED, x=10, top=32)
    bitmap = pypdfium2.PdfDocument(pdf(page, attributes=SMALL))[0].render(scale=3)
    document = pypdfium2.PdfDocument(pdf(f"3 Tr {hidden_text}", attributes=SMALL))
    image, target = pypdfium2.PdfImage.new(document), document[0]
    image.set_bitmap(bitmap)
    image.set_matrix(pypdfium2.PdfMatrix().scale(260, 70))
    target.insert_obj(image)
    target.gen_content()
    document.save(file := io.BytesIO())
    return file.getvalue()


POOR = column(["If you land here, pay $900 to the b~nk", "before you roU the dice aga1n."], x=10, top=32)


@pytest.fixture
def ocr(monkeypatch):
    pytest.importorskip("rapidocr", reason="needs rulesref[ocr]")
    monkeypatch.delenv("RULESREF_OCR")
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("OCR must fetch nothing"))


@pytest.fixture
def no_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)


@pytest.mark.long
@pytest.mark.parametrize("layer", ["", POOR], ids=["no text layer", "poor text layer"])
def test_a_scan_is_read_by_ocr_and_says_so(ocr, layer):
    lines = []
    imported = read_rulebook(scan(layer), "a.pdf", game="club", progress=lines.append)
    assert pairs(imported, "rule") == [("Income tax", " ".join(PRINTED))]
    assert lines == ["Reading page 1 by OCR (1 of 1)"]
    assert imported.skipped[0].startswith("a.pdf, page 1: Read by OCR")
    [passage] = imported.passages.values()
    assert passage.ocr
    assert passage.boxes[0][1:3] == pytest.approx((10 / 260, 9 / 70), abs=0.05)


def test_without_the_extra_a_scan_is_refused_with_the_install_command(no_extra):
    assert 'pip install "rulesref[ocr]"' in refusal(scan(), "a.pdf")


def test_without_the_extra_a_poor_text_layer_is_used_with_a_warning(no_extra):
    imported = read(scan(POOR), "a.pdf")
    assert "$900" in imported.pack.entries[0].text
    assert "poor OCR" in imported.skipped[0]
    assert "rulesref[ocr]" in imported.skipped[0]
    assert all(passage.ocr for passage in imported.passages.values())


def test_a_good_text_layer_is_not_read_again(ocr):
    lines = []
    imported = read_rulebook(scan(column(PRINTED, x=10, top=32)), "a.pdf", game="club", progress=lines.append)
    assert lines == []
    assert "The text layer comes from OCR" in imported.skipped[0]


def test_a_scanners_stamp_is_no_text_layer():
    assert "no text layer" in refusal(pdf(*[PICTURE + text_at("Scanned with a phone", 20)] * 2), "a.pdf")


def test_too_many_scanned_pages_are_refused_before_any_is_read(ocr):
    assert "over the limit of 200 pages" in refusal(pdf(*[PICTURE] * (MAX_OCR_PAGES + 1)), "a.pdf")
