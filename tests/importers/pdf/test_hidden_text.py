"""Only what a page shows is a rule."""

import io

import pypdfium2
import pytest

from tests.importers.files import column, pairs, pdf, read, refusal, text_at

SHOWN = ["Each player draws two cards from the deck and then", "plays one of them face up on the table."]
TEXT = " ".join(SHOWN)
PAGE = text_at("Drawing", 740, size=14, bold=True) + column(SHOWN, top=722)
OLD = text_at("The toll is 5 coins.", 680)
PICTURE = "q 300 0 0 30 40 670 cm BI /W 1/H 1/BPC 8/CS/G ID x EI Q "
PATCH = "1 g 45 676 300 14 re f 0 g "


def with_resources(content, resources):
    return content.replace(b"/Resources<<", b"/Resources<<" + resources)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "hidden",
    [OLD + PICTURE, OLD + PATCH, f"1 g {OLD}", f"3 Tr {OLD}", f"q 0 700 600 100 re W n {OLD} Q"],
    ids=["behind a picture", "painted over", "white", "invisible", "clipped"],
)
def test_hidden_text_is_left_out_and_reported(hidden, rotation):
    attributes = f"/MediaBox[0 0 600 800]/CropBox[20 100 500 790]/Rotate {rotation}"
    imported = read(pdf(PAGE + hidden, attributes=attributes), "a.pdf")
    assert pairs(imported, "rule") == [("Drawing", TEXT)]
    assert "page 1: Left out text that the page does not show: 'The toll is 5 coins.'" in imported.skipped[0]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "shown",
    [
        PICTURE + OLD,
        f"{PICTURE} 1 g {OLD}",
        f"{OLD} /Faint gs {PATCH}",
        f"{OLD} 40 670 300 30 re S",
        f"{OLD} 30 660 320 50 re 40 670 300 30 re f*",
    ],
    ids=["on a picture", "white on a picture", "under a tint", "in a frame", "in a filled frame"],
)
def test_text_that_shows_stays(shown, rotation):
    content = pdf(
        PAGE + shown, attributes=f"/MediaBox[0 0 600 800]/CropBox[20 100 500 790]/Rotate {rotation}"
    )
    imported = read(with_resources(content, b"/ExtGState<</Faint<</ca 0.4>>>>"), "a.pdf")
    assert pairs(imported, "rule") == [("Drawing", f"{TEXT}\n\nThe toll is 5 coins.")]
    assert not imported.skipped


@pytest.mark.parametrize(("state", "kept"), [("ON", True), ("OFF", False)])
def test_a_layer_counts_while_it_is_on(state, kept):
    content = with_resources(pdf(f"{PAGE} /OC /L BDC {OLD} EMC"), b"/Properties<</L 9 0 R>>")
    content = content.replace(
        b"/Catalog", f"/Catalog/OCProperties<</OCGs[9 0 R]/D<</{state}[9 0 R]>>>>".encode()
    )
    content = content.replace(b"xref\n0 ", b"9 0 obj\n<</Type/OCG/Name(Old)>>\nendobj\nxref\n0 ")
    assert ("toll" in read(content, "a.pdf").pack.entries[0].text) == kept


def test_a_correction_pasted_over_a_rule_replaces_it():
    imported = read(pdf(PAGE + OLD + PATCH + text_at("The toll is 3 coins.", 680)), "a.pdf")
    assert pairs(imported, "rule") == [("Drawing", f"{TEXT}\n\nThe toll is 3 coins.")]


def test_text_behind_a_picture_of_the_whole_page_is_its_ocr():
    imported = read(pdf(PAGE + "600 0 0 800 0 0 cm BI /W 1/H 1/BPC 8/CS/G ID x EI"), "a.pdf")
    assert pairs(imported, "rule") == [("Drawing", TEXT)]
    assert "comes from OCR" in imported.skipped[0]


def test_a_typed_comment_is_reported():
    note = "/Annots[<</Subtype/FreeText/Rect[50 680 300 700]/Contents(Errata: draw three.)>>]"
    imported = read(pdf(PAGE, attributes=f"/MediaBox[0 0 600 800]{note}"), "a.pdf")
    assert list(imported.skipped) == ["a.pdf, page 1: Left out the comment 'Errata: draw three.'."]


def test_a_blank_file_is_called_blank():
    assert "is blank" in refusal(pdf(""), "a.pdf")


@pytest.mark.parametrize("matrix", [(1, 0, 0, 1, 200, 30), (0, 1, -1, 0, 830, 30)])
def test_letters_given_as_actual_text_keep_their_place_on_an_imposed_page(matrix):
    heading = "BT /B 14 Tf 50 740 Td /Span<</ActualText(D)>> BDC (d) Tj EMC (rawing) Tj ET "
    source, sheet = pypdfium2.PdfDocument(pdf(heading + column(SHOWN, top=722))), pypdfium2.PdfDocument.new()
    page, placed = sheet.new_page(900, 900), source.page_as_xobject(0, sheet).as_pageobject()
    placed.transform(pypdfium2.PdfMatrix(*matrix))
    page.insert_obj(placed)
    page.gen_content()
    sheet.save(file := io.BytesIO())
    assert pairs(read(file.getvalue(), "a.pdf"), "rule") == [("Drawing", TEXT)]
