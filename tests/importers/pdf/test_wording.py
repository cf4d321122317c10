"""What a page shows by other means than letters must not change a rule's meaning."""

import pytest

from tests.importers.files import column, pairs, pdf, read, refusal, text_at


def line(*pieces, y=700):
    """Each piece is text, or drawing commands that start with a slash."""
    return f"BT /R 10 Tf 50 {y} Td {' '.join(p if p[0] == '/' else f'({p}) Tj' for p in pieces)} ET "


def wording(page, **options):
    imported = read(pdf(page, **options), "a.pdf")
    return " ".join(entry.text for entry in imported.pack.entries), " ".join(imported.skipped)


UP, DOWN, LEVEL = "/R 7 Tf 4 Ts", "/R 7 Tf -2 Ts", "/R 10 Tf 0 Ts"


@pytest.mark.parametrize(
    ("before", "shift", "mark", "expected"),
    [
        ("3", UP, "1", "3¹"),
        ("3", "/R 10 Tf 4 Ts", "12", "3¹²"),
        ("3", "/R 9 Tf 3 Ts", "a", "3ᵃ"),
        ("2", UP, "nd", "2nd"),
        ("2", UP, "N", "2^N"),
        ("10", DOWN, "2", "10₂"),
    ],
)
def test_a_raised_or_lowered_mark_is_no_digit(before, shift, mark, expected):
    text, _ = wording(line(f"The toll is {before}", shift, mark, LEVEL, " for each camel."))
    assert text == f"The toll is {expected} for each camel."


@pytest.mark.parametrize(("marks", "shown"), [("12", "¹²"), (["*", "**"], ["*", "**"])])
def test_each_footnote_joins_the_rule_that_has_its_mark(marks, shown):
    page = text_at("Tolls", 720, size=14) + line("The toll is 3", UP, marks[0], LEVEL, " for each camel.")
    page += text_at("Hands", 660, size=14) + line(
        "Keep 7", UP, marks[1], LEVEL, " cards in your hand.", y=640
    )
    page += column([f"{marks[0]} Not in winter.", f"{marks[1]} Maps do not count."], top=80, size=8)
    assert pairs(read(pdf(page), "a.pdf"), "rule") == [
        ("Tolls", f"The toll is 3{shown[0]} for each camel.\n\n{shown[0]} Not in winter."),
        ("Hands", f"Keep 7{shown[1]} cards in your hand.\n\n{shown[1]} Maps do not count."),
    ]


STRIKEOUT = "/Annots[<</Subtype/StrikeOut/Rect[98 698 116 708]/QuadPoints[98 708 116 708 98 698 116 698]>>]"


@pytest.mark.parametrize(
    ("drawn", "annotation"),
    [
        ("98 702.5 18 0.6 re f", ""),
        ("98 703 m 116 703 l S", ""),
        ("98 703 m 116 703 l 300 100 m 400 100 l S", ""),
        ("", STRIKEOUT),
    ],
)
def test_struck_out_words_are_left_out_and_reported(drawn, annotation):
    page = text_at("You may not cross.", 700, font="C") + drawn
    text, report = wording(page, attributes=f"/MediaBox[0 0 600 800]{annotation}")
    assert text == "You may cross."
    assert report == "a.pdf, page 1: Left out the struck-out 'not'."


@pytest.mark.parametrize("drawn", ["98 698 18 0.6 re f", "0 702.5 600 0.6 re f"])
def test_an_underline_or_a_line_across_the_page_strikes_nothing(drawn):
    assert wording(text_at("You may not cross.", 700, font="C") + drawn) == ("You may not cross.", "")


@pytest.mark.parametrize(
    "icon", ["{} 698 10 10 re f", "q 10 0 0 10 {} 698 cm BI /W 1/H 1/BPC 8/CS/G ID x EI Q"]
)
def test_a_picture_in_a_sentence_leaves_a_mark(icon):
    page = text_at("Pay 2", 700) + text_at("and 1", 700, x=92) + icon.format(79) + " " + icon.format(120)
    text, report = wording(page)
    assert text == "Pay 2 [icon] and 1 [icon]"
    assert report.startswith("a.pdf, page 1: Icons in the text")


@pytest.mark.parametrize(
    ("font", "letter", "expected"), [("Z", "Y", "✹"), ("Z", "H", "★"), ("C", "w", "[icon w]")]
)
def test_a_symbol_font_is_not_read_as_letters(font, letter, expected):
    text, _ = wording(line("Pay two ", f"/{font} 10 Tf", letter, LEVEL, " for a road."))
    assert text == f"Pay two {expected} for a road."


def test_a_number_on_an_icon_keeps_its_icon():
    page = (
        "0.8 g 70 697 12 12 re f 0 g "
        + text_at("Pay", 700)
        + text_at("2", 700, x=73)
        + text_at("to pass.", 700, x=85)
    )
    assert wording(page)[0] == "Pay 2 [icon] to pass."


def test_a_font_without_letters_is_not_read_as_text():
    glyphs = "<</Subtype/CIDFontType2/BaseFont/X/DW 500>>"
    font = f"/Type/Font/Subtype/Type0/Encoding/Identity-H/BaseFont/X/DescendantFonts[{glyphs}]"
    content = pdf(f"BT /C 10 Tf 50 700 Td <{'0037004B004800530035004F0044005C' * 5}> Tj ET")
    assert "text layer is unreadable" in refusal(
        content.replace(b"/Type/Font/Subtype/Type1/BaseFont/Courier", font.encode()), "a.pdf"
    )


def test_a_fraction_in_small_figures_stays_a_fraction():
    page = line("A ruin costs 1", UP, "1", LEVEL, "/R 10 Tf (/) Tj /R 7 Tf", "2", LEVEL, " coins a turn.")
    assert wording(page) == ("A ruin costs 1¹/₂ coins a turn.", "")


@pytest.mark.parametrize("spacing", [2, 5, 8])
@pytest.mark.parametrize("title", ["END OF A TURN", "Set up", "A NEW ERA"])
def test_a_letter_spaced_heading_keeps_its_short_words(title, spacing):
    text = "Each player draws two cards and plays one of them face up."
    page = f"BT /B 12 Tf {spacing} Tc 50 740 Td ({title}) Tj 0 Tc ET " + text_at(text, 722)
    assert pairs(read(pdf(page), "a.pdf"), "rule") == [(title, text)]


def test_a_cost_in_pictures_alone_leaves_its_marks():
    page = text_at("Pay these costs to the bank when you build.", 720)
    for count, name in enumerate(["Road", "Village"], 1):
        y = 716 - 16 * count
        page += text_at(name, y) + "".join(f"{150 + 14 * n} {y - 1} 10 10 re f " for n in range(count))
    text, report = wording(page)
    assert " ".join(text.split()).endswith("Road [icon] Village [icon] [icon]")
    assert "Icons in the text" in report


def test_a_dash_before_points_is_a_minus():
    page = text_at("Scoring", 740, size=14) + column(["Animal", "Fox", "Hare", "Wolf"], top=720)
    page += column(["Points", "3", "1", "–2"], top=720, x=200)
    assert [row["points"] for row in read(pdf(page), "a.pdf").pack.entries[-1].rows] == [3, 1, -2]
