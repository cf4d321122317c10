import pytest

from rulesref.importers import read_rulebook
from rulesref.importers.limits import MAX_PAGE_CHARACTERS, MAX_PAGES
from tests.importers.files import column, named, of_kind, outline, pairs, pdf, read, refusal, text_at


def furnished(page, number):
    return text_at("Toll Road Rules", 780) + page + text_at(str(number), 30, x=300)


def test_a_numbered_pdf_loses_its_furniture_and_keeps_its_printed_pages():
    contents = ["Contents", "1. Travel .......... 1", "2. Tolls .......... 2"]
    first = [
        "1. Travel",
        "1.1 Each player moves a single carriage along the northern car-",
        "riage road, as in rule",
    ]
    second = ["2.1. A two-", "player game is shorter.", "2. Tolls", "2.1 Pay at each gate."]
    pages = [
        furnished(column(lines), number)
        for number, lines in enumerate([first, second, ["2.10 Never haggle."]], 1)
    ]
    imported = read(pdf(column(contents), *pages), "a.pdf")
    assert [(entry.number, entry.text, entry.page) for entry in imported.pack.entries] == [
        ("1", "", 1),
        (
            "1.1",
            "Each player moves a single carriage along the northern carriage road, as in rule 2.1. "
            "A two-player game is shorter.",
            1,
        ),
        ("2", "", 2),
        ("2.1", "Pay at each gate.", 2),
        ("2.10", "Never haggle.", 3),
    ]
    assert imported.skipped[0] == "a.pdf, page 2: Left out the running head 'Toll Road Rules'."


def test_type_size_and_weight_mark_headings():
    page = text_at("Toll Road", 760, size=24) + text_at("On the road", 720, size=16)
    page += column(["Travel from gate to gate until the sun goes down."], top=700)
    page += text_at("Inns", 670, bold=True) + column(["Rest at an inn for as long as you like."], top=658)
    page += text_at("Thieves:", 630, bold=True) + text_at("They take one coin.", 630, x=95)
    page += text_at("The end", 590, size=16) + column(["The richest traveller wins the game."], top=570)
    imported = read(pdf(page), "a.pdf")
    assert imported.pack.game.name == "Toll Road"
    assert [(title, parent) for _, title, _, parent in outline(imported)] == [
        ("On the road", None),
        ("Inns", "On the road"),
        ("Thieves", "Inns"),
        ("The end", None),
    ]


def test_headings_that_count_with_the_pages_are_not_running_heads():
    pages = (
        text_at(f"Scenario {n}", 760, size=16) + column([f"Start with {n} coins and one horse."])
        for n in (1, 2, 3)
    )
    assert [title for title, _ in pairs(read(pdf(*pages), "a.pdf"), "rule")] == [
        f"Scenario {n}" for n in (1, 2, 3)
    ]


@pytest.mark.parametrize("row_by_row", [False, True])
def test_two_columns_are_read_one_after_the_other(row_by_row):
    left = ["1.1 Roll both of the dice and", "move your pawn that many spaces.", "1.2 Pay the toll at every"]
    right = ["gate that you pass through.", "1.3 Hand both of the dice to", "the player on your left."]
    rows = [
        (text_at(a, 740 - 12 * n), text_at(b, 740 - 12 * n, x=320))
        for n, (a, b) in enumerate(zip(left, right, strict=True))
    ]
    page = "".join(map("".join, rows if row_by_row else zip(*rows, strict=True)))
    assert [text for _, text in pairs(read(pdf(page), "a.pdf"), "rule")] == [
        "Roll both of the dice and move your pawn that many spaces.",
        "Pay the toll at every gate that you pass through.",
        "Hand both of the dice to the player on your left.",
    ]


def test_a_table_of_points_is_found_by_its_columns():
    rows = [("Goods", "Points"), ("Silk bale", "5"), ("Salt", "2")]
    page = text_at("Trade", 760, bold=True)
    page += "".join(
        text_at(a, 740 - 12 * n) + text_at(b, 740 - 12 * n, x=200) for n, (a, b) in enumerate(rows)
    )
    assert named(read(pdf(page), "a.pdf"), "Trade").rows == [
        {"goods": "Silk bale", "points": 5},
        {"goods": "Salt", "points": 2},
    ]


def test_pages_without_text_are_reported_and_long_files_show_progress():
    lines = []
    imported = read_rulebook(
        pdf(column(["Roll the dice."]), *[""] * 24), "a.pdf", game="club", progress=lines.append
    )
    assert imported.skipped[0].startswith("a.pdf: No text on 24 of 25 pages")
    assert lines == ["Read page 25 of 25"]


def test_a_pdf_that_cannot_be_read_is_named():
    key = f"<{'ab' * 32}>"
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>"
    assert "locked with a password" in refusal(pdf(column(["Roll."]), trailer=lock), "a.pdf")
    assert "no text layer; it is probably scanned" in refusal(pdf("0 0 99 99 re f"), "a.pdf")
    assert "damaged" in refusal(pdf(column(["Roll."]))[:60], "a.pdf")
    assert "is not the PDF that its name says" in refusal("Roll.", "a.pdf")
    assert "over the limit of 2,000 pages" in refusal(pdf(*[""] * (MAX_PAGES + 1)), "a.pdf")


def test_a_page_drawn_on_its_side_reads_the_same():
    page = column(["1.1 Roll both of the dice and", "move your pawn.", "1.2 Pay the toll."], top=500)
    upright = outline(read(pdf(page), "a.pdf"))
    assert len(upright) == 2
    assert outline(read(pdf(f"0 1 -1 0 600 0 cm\n{page}"), "a.pdf")) == upright


@pytest.mark.parametrize("end", [".", " and"])
def test_each_part_of_long_prose_cites_the_page_where_it_starts(end):
    def page(colour):
        return column(
            [f"move the {colour} pawn along the {colour} road by {n} spaces or more{end}" for n in range(45)]
        )

    colours = ["red", "blue", "green"]
    entries = read(pdf(*map(page, colours)), "a.pdf").pack.entries
    starts = [next(word for word in entry.text.split() if word in colours) for entry in entries]
    assert set(starts) == set(colours)
    assert [colours[entry.page - 1] for entry in entries] == starts


def test_a_table_with_narrow_cells_is_found():
    rows = [("Hand", "Needs", "Points"), ("Pair", "Two alike", "2"), ("Flush", "Five of a suit", "10")]
    page = column(["SCORING", "Count up each of the hands that you hold at the end of a round."])
    for place, row in enumerate(rows):
        page += "".join(
            text_at(cell, 700 - 16 * place, x=x) for cell, x in zip(row, (50, 81, 145), strict=True)
        )
    [table] = of_kind(read(pdf(page), "a.pdf"), "scoring-table")
    assert table.rows[1] == {"hand": "Flush", "needs": "Five of a suit", "points": 10}


def test_a_sentence_that_often_runs_over_the_page_is_no_running_head():
    carried = "unless a card on the table says that"
    pages = [
        column([carried, "it stays.", "", f"{n}.1 Move your marker along the track of round {n}, and do so"])
        for n in (2, 3, 4)
    ]
    imported = read(
        pdf(column(["1.1 Move your marker at once along the first track, and do so"]), *pages), "a.pdf"
    )
    assert named(imported, "2.1").text.endswith(f"do so {carried} it stays.")


def test_a_page_with_too_much_text_is_refused():
    page = "".join(
        text_at(f"{n} " + "word " * 400, n, size=0.5) for n in range(MAX_PAGE_CHARACTERS // 2_000 + 1)
    )
    assert "page 1: The page is over the limit of 200,000 characters" in refusal(pdf(page), "a.pdf")


def test_a_number_that_a_summary_repeats_is_reported_and_stops_nothing():
    imported = read(pdf(column(["1.1 Roll the dice.", "1.2 Move on.", "", "1.1 Roll once."])), "a.pdf")
    assert [(number, text) for number, _, text, _ in outline(imported)][-1] == ("", "1.1 Roll once.")
    assert "Duplicate rule number '1.1'" in imported.skipped[0]


@pytest.mark.parametrize(
    ("attributes", "drawn", "expected"),
    [
        ("/MediaBox[0 0 600 800]", "", (1 / 6, 0.25)),
        ("/MediaBox[0 0 600 800]/CropBox[50 300 550 700]", "", (0.1, 0.25)),
        ("/MediaBox[0 0 600 800]/Rotate 90", "", (0.75, 1 / 6)),
        ("/MediaBox[0 0 800 600]/Rotate 90", "0 1 -1 0 800 0 cm ", (1 / 6, 0.25)),
        ("/MediaBox[0 0 600 800]/Rotate 180", "", (5 / 6, 0.75)),
    ],
)
def test_a_passage_lies_where_the_page_shows_it(attributes, drawn, expected):
    imported = read(
        pdf(drawn + text_at("Roll both of the dice.", 600, x=100), attributes=attributes), "a.pdf"
    )
    [passage] = imported.passages.values()
    [box] = passage.boxes
    x, y = expected
    assert box.left - 0.001 <= x <= box.right + 0.001
    assert box.top - 0.001 <= y <= box.bottom + 0.001
    assert (box.right - box.left) * (box.bottom - box.top) < 0.01
    assert (box.file_page, passage.ocr) == (1, False)


def test_every_entry_has_a_passage_on_its_own_pages():
    def page(colour):
        return column(
            [f"Move the {colour} pawn along the {colour} road by {n} spaces or more." for n in range(45)]
        )

    colours = ["red", "blue", "green"]
    imported = read(pdf(*map(page, colours)), "a.pdf")
    assert len(imported.pack.entries) > 3
    for entry in imported.pack.entries:
        pages = {box.file_page for box in imported.passages[entry.slug].boxes}
        assert pages == {n for n, colour in enumerate(colours, 1) if f"the {colour} " in entry.text}
