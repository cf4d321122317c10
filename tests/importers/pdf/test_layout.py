import random
import textwrap

import pytest

from tests.importers.files import column, named, of_kind, outline, pairs, pdf, read, text_at

SAILING = "Each captain sails one ship along the coast and may stop in any harbour that has a free berth."
FEES = "A ship that stops there pays the harbour fee at once, or else it must sail on to the next one."
STORMS = "When a storm comes up, every ship at sea loses one good and drifts toward the nearest rocks."


def prose(text, top, x=50, width=40, **style):
    return column(textwrap.wrap(text, width), x=x, top=top, **style)


def section(title, text, top, x=50, width=40):
    return text_at(title, top, x=x, size=14, bold=True) + prose(text, top - 18, x, width)


def rules(*pages, **options):
    return pairs(read(pdf(*pages, **options), "a.pdf"), "rule")


@pytest.mark.parametrize("seed", range(12))
def test_any_number_of_columns_is_read_whatever_the_order_of_drawing(seed):
    chance = random.Random(seed)
    count = 1 + seed % 4
    texts = [" ".join(chance.sample([SAILING, FEES, STORMS], chance.randint(1, 3))) for _ in range(6)]
    titles = ["Sailing", "Fees", "Storms", "Cargo", "Crew", "Winning"]
    lines = []
    for title, text in zip(titles, texts, strict=True):
        lines += [(title, True), *((line, False) for line in textwrap.wrap(text, 100 // count))]
    drawn, place, y, height = [], 0, 740, 13 * len(lines) / count + 40
    for text, is_title in lines:
        if 740 - y > height - 20 * is_title:
            place, y = place + 1, 740
        y -= 20 if is_title else 12
        drawn.append(
            text_at(text, y, x=30 + place * 550 // count, size=13 if is_title else 10, bold=is_title)
        )
    chance.shuffle(drawn)
    found = [(title, " ".join(text.split())) for title, text in rules("".join(drawn))]
    assert found == list(zip(titles, texts, strict=True))


def test_a_title_across_the_page_parts_the_columns_above_from_those_below():
    page = section("Sailing", SAILING, 740) + prose(FEES, 722, x=320)
    page += "0.8 g 45 625 510 22 re f 0 g " + section("Storms", STORMS, 630) + prose(FEES, 612, x=320)
    assert rules(page) == [("Sailing", f"{SAILING}\n\n{FEES}"), ("Storms", f"{STORMS}\n\n{FEES}")]


def test_headings_in_a_margin_head_the_paragraph_beside_them():
    page = text_at("Sailing", 700, size=13, bold=True) + text_at("Fees", 640, size=13, bold=True)
    page += prose(SAILING, 700, x=170, width=60) + prose(FEES, 640, x=170, width=60)
    assert rules(page) == [("Sailing", SAILING), ("Fees", FEES)]


def test_a_boxed_sidebar_is_an_entry_of_its_own_and_the_section_goes_on():
    box = (
        "0.9 g 45 615 220 65 re f 0 g " + text_at("Old ships", 665, bold=True) + prose(STORMS, 652, font="I")
    )
    page = section("Sailing", SAILING, 740) + box + prose(FEES, 595) + section("Storms", STORMS, 530)
    assert [row[1:] for row in outline(read(pdf(page), "a.pdf"))] == [
        ("Sailing", f"{SAILING}\n\n{FEES}", None),
        ("Old ships", STORMS, "Sailing"),
        ("Storms", STORMS, None),
    ]


def test_captions_labels_and_index_letters_are_no_headings():
    page = text_at("S", 765, x=130, size=20, bold=True) + section("Sailing", SAILING, 740)
    page += "0.5 g 300 690 80 60 re f 0 g " + text_at("Harbour Tile", 678, x=305, size=12, bold=True)
    page += text_at("Figure 2", 660, size=14, bold=True) + prose(FEES, 640) + section("Storms", STORMS, 580)
    assert rules(page) == [("Sailing", f"{SAILING}\n\nHarbour Tile\n\n{FEES}"), ("Storms", STORMS)]


def test_text_outside_the_crop_box_is_not_read():
    page = text_at("final proof, plate two", 790) + prose(SAILING, 700) + prose(FEES, 700, x=400)
    assert rules(page, attributes="/MediaBox[0 0 600 800]/CropBox[20 20 380 770]") == [("", SAILING)]


def test_a_spread_is_two_pages():
    def spread(first, left, right):
        numbers = text_at(str(first), 20, x=30) + text_at(str(first + 1), 20, x=760)
        return section(right, FEES, 460, x=450) + section(left, SAILING, 300) + numbers

    content = pdf(spread(2, "Wind", "Tide"), spread(4, "Fog", "Ice"), attributes="/MediaBox[0 0 800 500]")
    imported = read(content, "a.pdf")
    assert [(e.title, e.page, imported.passages[e.slug].file_page) for e in imported.pack.entries] == [
        ("Wind", 2, 1),
        ("Tide", 3, 1),
        ("Fog", 4, 2),
        ("Ice", 5, 2),
    ]


@pytest.mark.parametrize(
    ("letter", "rest", "joined"),
    [("M", "erchants", "Merchants"), ("A", "ll", "All"), ("A", "ship", "A ship")],
)
def test_a_drop_cap_rejoins_its_line(letter, rest, joined):
    lines = [
        f"{rest} may sail along the coast and",
        "may stop in any harbour that has a",
        "free berth for the",
    ]
    page = text_at(letter, 676, size=42) + column(lines, x=88, top=700) + text_at("night.", 664)
    assert rules(page) == [("", f"{joined} {' '.join(lines).partition(' ')[2]} night.")]


@pytest.mark.parametrize(
    "title",
    [
        "BT /B 14 Tf 5 Tc 50 740 Td (HIGH TIDE) Tj 0 Tc ET ",
        "BT /B 14 Tf 50 740 Td (H I G H   T I D E) Tj ET ",
        "BT /B 15 Tf 50 740 Td (H) Tj /B 11 Tf (IGH ) Tj /B 15 Tf (T) Tj /B 11 Tf (IDE) Tj ET ",
        text_at("HIGH TIDE", 739, x=51, size=14) + text_at("HIGH TIDE", 740, size=14),
    ],
    ids=["letter-spaced", "typed with spaces", "small capitals", "shadow"],
)
def test_a_decorated_heading_is_read_as_words(title):
    assert rules(section("Fees", FEES, 780) + f"1 0 0 1 0 -80 cm {title}" + prose(SAILING, 720))[1] == (
        "HIGH TIDE",
        SAILING,
    )


def test_justified_lines_stay_whole_in_a_narrow_column():
    lines = ["Each captain then", "sails along any", "coast that has", "free berths."]
    page = "".join(
        f"BT /R 10 Tf {12 + n} Tw 50 {700 - 12 * n} Td ({line}) Tj ET " for n, line in enumerate(lines)
    )
    assert rules(page) == [("", " ".join(lines))]


def test_paragraphs_are_kept_by_their_indent():
    first, *rest = textwrap.wrap(FEES, 40)
    page = prose(SAILING, 700) + text_at(first, 664, x=62) + column(rest, top=652)
    assert rules(page) == [("", f"{SAILING}\n\n{FEES}")]


def test_an_index_goes_but_a_list_of_points_with_leaders_stays():
    titles = ["Sailing", "Storms", "Cargo", "Winning"]
    pages = [
        section(title, text, 740) for title, text in zip(titles, (SAILING, FEES, STORMS, FEES), strict=True)
    ]
    pages[3] += column(
        [f"{name} ........ {n} points" for n, name in enumerate(["Silk", "Salt", "Tea", "Tin"], 2)], top=660
    )
    index = text_at("Index", 760, size=14) + column(
        [f"{t} ........ {titles.index(t) + 1}" for t in sorted(titles)]
    )
    imported = read(pdf(*pages, index), "a.pdf")
    assert [title for title, _ in pairs(imported, "rule")] == titles
    assert len(of_kind(imported, "scoring-table")[0].rows) == 4
    assert imported.skipped == ["a.pdf, page 5: Left out the table of contents or index."]


def test_a_table_may_be_drawn_by_columns_wrap_in_a_cell_and_run_over_the_page():
    names = [
        ("Goods", 720),
        ("Silk from the far", 700),
        ("eastern islands", 688),
        ("Salt", 670),
        ("Fish", 652),
    ]
    page = text_at("Scoring", 750, size=14) + "".join(text_at(name, y) for name, y in names)
    page += "0.5 g 170 695 14 14 re f 170 666 14 14 re f 0 g "
    page += "".join(text_at(n, y, x=220) for n, y in [("Points", 720), ("5", 700), ("2", 670), ("-1", 652)])
    rest = text_at("Gold", 700) + text_at("12", 700, x=220) + section("Storms", STORMS, 650)
    [table] = of_kind(read(pdf(page, rest), "a.pdf"), "scoring-table")
    assert [tuple(row.values()) for row in table.rows] == [
        ("Silk from the far eastern islands", 5),
        ("Salt", 2),
        ("Fish", -1),
        ("Gold", 12),
    ]


def test_points_in_a_row_become_a_scoring_table():
    page = section("Fleets", SAILING, 740)
    for y, row in ((670, ["Ships", "1", "2", "3"]), (655, ["Points", "0", "2", "5"])):
        page += "".join(text_at(cell, y, x=50 + 50 * n) for n, cell in enumerate(row))
    [table] = of_kind(read(pdf(page), "a.pdf"), "scoring-table")
    assert table.rows == [{"ships": 1, "points": 0}, {"ships": 2, "points": 2}, {"ships": 3, "points": 5}]


def test_a_table_of_words_is_read_by_rows():
    rows = [
        ("Wind", "Effect"),
        ("Calm", "No ship moves."),
        ("Breeze", "Move one space."),
        ("Gale", "Lose a good."),
    ]
    page = section("Weather", STORMS, 740)
    for place in (0, 1):
        page += "".join(
            text_at(row[place], 660 - 16 * n, x=50 + 90 * place, bold=not n) for n, row in enumerate(rows)
        )
    assert "Wind: Breeze; Effect: Move one space." in named(read(pdf(page), "a.pdf"), "Weather").text


@pytest.mark.parametrize("seed", range(30))
def test_scattered_text_never_loses_a_sentence_or_a_passage(seed):
    chance = random.Random(seed)
    scraps = ["7", "A", "1.2", "*", "Points", "12 ....... 3", "(a)", "SETUP", "Q:", "-", "Credits"]
    page, sentences = "", []
    for n in range(60):
        x, y = 20 + 190 * (n % 3), 770 - 36 * (n // 3) - chance.randint(0, 8)
        if chance.random() < 0.4:
            sentences.append(f"Ship number{n} sails today.")
            page += text_at(sentences[-1], y, x=x)
        else:
            text = chance.choice(scraps)
            page += text_at(text, y, x=x, size=chance.choice([7, 10, 10, 18]), font=chance.choice("RRBIZC"))
    imported = read(pdf(page), "a.pdf")
    everything = " ".join(f"{entry.title} {entry.text} {entry.rows}" for entry in imported.pack.entries)
    assert [sentence for sentence in sentences if sentence not in everything] == []
    assert set(imported.passages) == {entry.slug for entry in imported.pack.entries}


def test_a_table_with_close_cells_and_figures_at_mid_height_keeps_every_row():
    def row(y, number, name, remark, points):
        cells = (
            text_at(number, y - 6, x=50) + text_at(name, y, x=69, bold=True) + text_at(remark, y - 12, x=69)
        )
        return cells + text_at(points, y - 6, x=220)

    header = "".join(
        text_at(label, 720, x=x, bold=True) for label, x in [("#", 54), ("Name", 120), ("Points", 216)]
    )
    first = text_at("Hands", 745, size=14) + header + row(695, "1.1", "Pair", "Two cards alike", "2")
    second = (
        header
        + row(695, "1.2", "Run", "Three cards in a row", "5")
        + row(660, "2.1", "Flush", "One suit", "10")
    )
    [table] = of_kind(read(pdf(first, second), "a.pdf"), "scoring-table")
    assert [tuple(row.values()) for row in table.rows] == [
        ("1.1", "Pair: Two cards alike", 2),
        ("1.2", "Run: Three cards in a row", 5),
        ("2.1", "Flush: One suit", 10),
    ]


DRAW = ["Each player draws two cards from the deck and then", "plays one of them face up on the table."]
DRAWING = text_at("Drawing", 740, size=14, bold=True) + column(DRAW, top=722)


def test_a_plain_header_stays_apart_from_a_first_cell_with_an_empty_one_under_it():
    columns = [
        ["Feature", "Road", "City", "Abbey"],
        ["During play", "1 per tile", "2 per tile", "9"],
        ["At the end", "1 per tile", "", "1 per tile"],
    ]
    page = DRAWING + text_at("Scoring", 680, size=14, bold=True)
    page += "".join(column(cells, x=50 + 110 * n, top=660) for n, cells in enumerate(columns))
    table = read(pdf(page), "a.pdf").pack.entries[-1]
    assert [c.label for c in table.columns] == ["Feature", "During play", "At the end"]
    assert [row["at-the-end"] for row in table.rows] == ["1 per tile", None, "1 per tile"]


def test_a_bold_caption_close_under_its_picture_heads_nothing():
    page = (
        DRAWING + "50 610 150 80 re f " + text_at("A finished castle", 598, bold=True) + column(DRAW, top=570)
    )
    (entry,) = read(pdf(page), "a.pdf").pack.entries
    assert entry.title == "Drawing"
    assert "A finished castle" in entry.text


def test_a_rule_in_small_print_stays():
    note = "With two players, draw only one card on each turn."
    assert note in read(pdf(DRAWING + text_at(note, 690, size=5)), "a.pdf").pack.entries[0].text
