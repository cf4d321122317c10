"""No format changes a rule's meaning in silence."""

import csv
import io
import json

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from tests.importers.files import named, of_kind, outline, pairs, read, refusal, workbook
from tests.importers.formats.word import document, heading, paragraph, run, strict

STRUCK = "Left out struck-out text: 'not'"


def as_csv(text):
    csv.writer(file := io.StringIO()).writerows([["number", "text"], ["1.1", text]])
    return file.getvalue()


FILES = {
    "a.md": lambda text: f"1.1 {text}",
    "a.txt": lambda text: f"1.1 {text}",
    "a.html": lambda text: f"<p>1.1 {text}</p>",
    "a.csv": as_csv,
    "a.xlsx": lambda text: workbook(Rules=[["number", "text"], ["1.1", text]]),
    "a.json": lambda text: json.dumps([{"number": "1.1", "text": text}]),
    "a.yaml": lambda text: f"- number: '1.1'\n  text: {json.dumps(text)}",
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("written", "shown", "reported"),
    [
        ("Guard 10<sup>3</sup> gold and H<sub>2</sub>O.", "Guard 10³ gold and H₂O.", ""),
        ("Score 2<sup>N+1</sup> on the 2<sup>nd</sup> turn.", "Score 2^(N+1) on the 2nd turn.", ""),
        ("You may <del>not</del> cross.", "You may cross.", STRUCK),
        ('You may <span style="text-decoration: line-through">not</span> cross.', "You may cross.", STRUCK),
        ("You may n\u0336o\u0336t\u0336 cross.", "You may cross.", STRUCK),
        ("Draw two<span hidden> or ten</span>.", "Draw two.", "Left out hidden text: 'or ten'"),
        ("Deal 2*3*4, (1+2)*3*x or 2**3**2 damage.", "Deal 2*3*4, (1+2)*3*x or 2**3**2 damage.", ""),
        ('Pay 2 <img src="a1.png" alt="wood"> now.', "Pay 2 [wood] now.", ""),
        ('Pay 2 <img src="icons/clay.png"> now.', "Pay 2 [icon: clay] now.", "no short description"),
        ('Pay 2 <i class="icon-ore"></i> now.', "Pay 2 [ore] now.", ""),
        ("Pay 2 \ue901 now.", "Pay 2 [icon] now.", "meaning is not known"),
        ("Keep <b>2&ndash;4</b> &amp; <i>pass</i> if x &lt; 3.", "Keep 2–4 & pass if x < 3.", ""),
        ("Bid 2–\n4 pearls on the [scrap] card.", "Bid 2–4 pearls on the [scrap] card.", ""),
    ],
)
def test_markup_in_a_text_keeps_its_meaning(name, written, shown, reported):
    imported = read(FILES[name](written), name)
    assert named(imported, "1.1").text == shown
    assert reported in imported.skipped[0] if reported else imported.skipped == []


@pytest.mark.parametrize("name", [name for name in FILES if name != "a.html"])
@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("It costs ~~six~~ four.", "It costs four."),
        ("Pay 2 ![wood](w.png) now.", "Pay 2 [wood] now."),
        ("Use <reaction> or <s> if a<b and c>d, at R&D.", "Use <reaction> or <s> if a<b and c>d, at R&D."),
    ],
)
def test_markdown_marks_are_read_and_unknown_tags_are_text(name, written, shown):
    assert named(read(FILES[name](written), name), "1.1").text == shown


def test_word_runs_keep_their_meaning():
    icon = '<w:r><w:drawing><wp:inline><wp:extent cy="150000"/>'
    icon += '<wp:docPr descr="wood"/></wp:inline></w:drawing></w:r>'
    power = run("3", '<w:vertAlign w:val="superscript"/>')
    imported = read(
        document(paragraph("Do ", run("not", "<w:dstrike/>"), " pay 10", power, " ", icon, ".")), "a.docx"
    )
    assert pairs(imported, "rule") == [("", "Do pay 10³ [wood].")]
    assert imported.skipped == [f"a.docx, paragraph 1: {STRUCK}."]


NOTE = "Sunken pads do not count."
CITE = '<w:r><w:footnoteReference w:id="2"/></w:r>'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", f"1.1 Hop 3[^a] pads.\n1.2 Dive once.\n\n[^a]: {NOTE}"),
        ("a.md", f"1.1 Hop 3<sup>1</sup> pads.\n\n1.2 Dive once.\n\n<sup>1</sup> {NOTE}"),
        ("a.txt", "1.1 Hop 3¹ pads.\n\n1.2 Dive once.\n\n¹ Sunken pads\ndo not count."),
        (
            "a.html",
            '<p>1.1 Hop 3<sup><a id="r" href="#fn1">[1]</a></sup> pads.<p>1.2 Dive once.'
            f'<ol><li id="fn1">{NOTE} <a href="#r">↩</a></ol>',
        ),
        (
            "a.docx",
            document(
                paragraph("1.1 Hop 3", CITE, " pads."),
                paragraph("1.2 Dive once."),
                footnotes=f'<w:footnote w:id="2">{paragraph(NOTE)}</w:footnote>',
            ),
        ),
    ],
    ids=lambda value: value if value[:2] == "a." else "",
)
def test_a_footnote_joins_the_rule_that_cites_it(name, content):
    texts = [text for _, text in pairs(read(content, name), "rule")]
    assert texts == [f"Hop 3¹ pads.\nNote 1: {NOTE}", "Dive once."]


def test_a_heading_cites_a_note_without_taking_it_into_its_title():
    notes = f'<w:footnote w:id="2">{paragraph(NOTE)}</w:footnote>'
    body = [paragraph("Pads", CITE, style="U1"), paragraph("Hop."), heading("End"), paragraph("Stop.")]
    assert pairs(read(document(*body, footnotes=notes), "a.docx"), "rule")[0] == (
        "Pads",
        f"Note: {NOTE}\n\nHop.",
    )


def test_markdown_blocks_lose_nothing_and_bring_nothing_back():
    text = (
        "## Icons\n\n[scrap]: Discard.\n\n<del>\n\nRoll twice.\n\n</del>\n\n## End\n\nStop.\n\n[^x]: Or rest."
    )
    imported = read(text, "a.md")
    assert pairs(imported, "rule") == [("Icons", "[scrap]: Discard."), ("End", "Stop.\n\nOr rest.")]
    assert imported.skipped == [
        "a.md:15: Nothing cites this footnote, so it stays where it stands: 'x'.",
        "a.md:7: Left out struck-out text: 'Roll twice.'.",
    ]


@pytest.mark.parametrize("name", ["a.md", "a.html"])
def test_an_ornament_is_no_part_of_a_heading(name):
    imported = read(b'<h2><img src="a.png" alt="hut"> 3. Huts for 2 <img alt="wood"></h2><p>Build.</p>', name)
    assert outline(imported) == [("3", "Huts for 2 [wood]", "Build.", None)]


def test_a_cell_that_is_plainly_markdown_loses_its_marks():
    assert named(read(as_csv("**Forced** hits [Lure](/card/1)."), "a.csv"), "1.1").text == "Forced hits Lure."


@pytest.mark.parametrize(
    ("name", "written", "shown", "reported"),
    [
        ("a.md", "Do ~not~ pass.", "Do ~not~ pass.", "some viewers strike out"),
        ("a.html", 'Do <i style="opacity:0">not</i> pass.', "Do not pass.", "may be invisible"),
        ("a.html", "Press <button>Attack</button> once.", "Press Attack once.", ""),
        ("a.txt", "Pay 10-\n12 coins—\nat once.", "Pay 10-12 coins—at once.", ""),
    ],
)
def test_doubtful_wording_is_kept(name, written, shown, reported):
    imported = read(FILES[name](written), name)
    assert named(imported, "1.1").text == shown
    assert reported in " ".join(imported.skipped)


def test_a_frequent_kind_is_summed_up_with_its_lines():
    imported = read("\n\n".join(f"1.{n} Do ~~not~~ pass." for n in range(1, 11)), "a.md")
    assert imported.skipped[8:] == ["a.md:17: Left out struck-out text, 2 more: at 17, 19."]


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_hidden_and_struck_out_parts_of_a_sheet_are_left_out_and_named():
    sheet = (book := openpyxl.Workbook()).active
    cost = CellRichText(
        "Pay ",
        TextBlock(InlineFont(strike=True), "6"),
        "10",
        TextBlock(InlineFont(vertAlign="superscript"), "2"),
    )
    for row in (
        ["number", "title", "text", "parent"],
        ["1", "Draft", "Roll.", ""],
        ["2", "", "Roll twice.", ""],
        ["3", "", "Roll thrice.", ""],
        ["4", "", cost, "3"],
    ):
        sheet.append(row)
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
    sheet.column_dimensions["D"].hidden = True
    sheet["C4"].font = Font(strike=True)
    for content in (saved(book), strict(saved(book))):
        imported = read(content, "a.xlsx")
        assert outline(imported) == [("1", "", "Roll.", None), ("4", "", "Pay 10²", None)]
        assert imported.skipped == [
            "a.xlsx[Sheet]:1: Left out a hidden column: 'title'.",
            "a.xlsx[Sheet]:3: Left out a hidden row: '2 Roll twice.'.",
            "a.xlsx[Sheet]:4: Left out a struck-out row: '3 Roll thrice.'.",
            "a.xlsx[Sheet]:5: Left out struck-out text: '6'.",
            "a.xlsx[Sheet]:5: Its parent '3' was left out; check it too.",
        ]
    sheet.column_dimensions["C"].hidden = True
    assert "hidden column: 'text'" in refusal(saved(book), "a.xlsx")


def test_a_csv_row_that_is_struck_out_is_no_rule():
    imported = read("number,text\n1,~~Roll twice.~~\n2,Roll.", "a.csv")
    assert outline(imported) == [("2", "", "Roll.", None)]


@pytest.mark.parametrize(
    "code",
    [
        *(
            "#,##0.00",
            "#.00",
            "0.00_ ",
            "0.00_);[Red]\\(0.00\\)",
            "[$-409]0.00",
            '"§ "0.00',
            '0.00"."',
            "0.00#",
        ),
        *('_(* #,##0.00_);_(* \\(#,##0.00\\);_(* "-"??_);_(@_)', "[$€-407] 0.00", "[<1]0.0;0.00", "0.00;@"),
    ],
)
def test_a_rule_number_keeps_its_zero_under_any_number_format(code):
    rows = [["number", "text"], ["1.9", "Roll."], [(1.1, code), "Move."]]
    assert outline(read(workbook(Rules=rows), "a.xlsx"))[1][0] == "1.10"


def test_other_cells_keep_the_signs_that_their_format_adds():
    values = [(5, '"$"0'), (-2, "0;(0)"), (0.25, "0%"), (110, "0\\.00"), (1.256, "0.0"), (3, "+0;-0")]
    imported = read(
        workbook(Rules=[["title", "text"], *([f"T{i}", v] for i, v in enumerate(values))]), "a.xlsx"
    )
    assert [text for _, text in pairs(imported, "rule")] == ["$5", "-2", "25%", "1.10", "1.256", "+3"]


def test_a_tree_loses_no_wording():
    tree = {
        "intro": "Read this first.",
        "rules": [
            {
                "name": "Turn",
                "text": ["Sow.", "Reap."],
                "example": "Ana sows first.",
                "old_text": "Sow twice.",
                "posttext": "<ol><li>Rest.</li><li>Use a <reaction>.</li></ol>",
                "faq": [{"q": "May I skip?", "a": "Yes."}],
            },
            {"name": "Draft", "text": "Burn it.", "hidden": True},
        ],
    }
    imported = read(json.dumps(tree), "a.json")
    assert pairs(imported, "rule") == [
        ("", "Read this first."),
        ("Turn", "Sow.\nReap.\n\n1. Rest.\n2. Use a <reaction>.\n\nExample: Ana sows first."),
    ]
    assert pairs(imported, "clarification") == [("May I skip?", "Yes.")]
    assert all(word in " ".join(imported.skipped) for word in ("'old_text'", "'example'", "marked hidden"))


@pytest.mark.parametrize(
    ("written", "text", "reported"),
    [
        ("Player #1 starts, then player #2.", "Player #1 starts, then player #2.", "Kept as text"),
        ("#1 starts.", "#1 starts.", "Kept as text"),
        ("Draw up to the # of players.", "Draw up to the # of players.", "Kept as text"),
        ("Roll a die. # ask the designer", "Roll a die.", "Left out a YAML comment"),
        ("!Never roll twice.", "roll twice.", "YAML took"),
    ],
)
def test_what_yaml_takes_from_a_text_is_kept_or_reported(written, text, reported):
    imported = read(f"- title: Séats\n  number: 1 # first\n  text: {written}\n- text: End.", "a.yaml")
    assert named(imported, "1").text == text
    (note,) = imported.skipped
    assert note.startswith(f"a.yaml:3: {reported}")


def test_a_pack_is_read_as_yaml_says_and_its_cut_is_reported():
    pack = "game: {slug: g, name: G}\ndefaults: {authority: rulebook, source: S}\n"
    pack += "rules:\n- id: a\n  text: Seat #1 starts."
    imported = read(pack, "a.yaml")
    assert of_kind(imported, "rule")[0].text == "Seat"
    assert "'#1 starts.'" in imported.skipped[0]
