import codecs
import datetime
import io
import zipfile

import pytest

from rulesref.importers.limits import MAX_ROWS, MAX_UNPACKED_BYTES
from tests.importers.files import links, named, of_kind, outline, pairs, read, refusal, workbook

CLEAN = 'number,title,text,parent\n1,Café,,\n1.10,,"It’s “fair”, mostly.",1\n002,Gold,"Two\nlines",\n'
RULES = [
    ("1", "Café", "", None),
    ("1.10", "", "It’s “fair”, mostly.", "1"),
    ("002", "Gold", "Two\nlines", None),
]
SEMICOLONS = 'number;title;text;parent\n1;Café;;\n1.10;;It’s “fair”, mostly.;1\n002;Gold;"Two\nlines";\n'
SAVED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "utf-32": codecs.BOM_UTF32_LE + CLEAN.encode("utf-32-le"),
    "one pasted character": CLEAN.encode().replace("é".encode(), b"\xe9"),
    "semicolons": SEMICOLONS.encode(),
    "declared separator": f"sep=;\n{SEMICOLONS}".encode(),
    "tabs": SEMICOLONS.replace(";", "\t").encode(),
    "title and blank rows": f"Club rules,,,\n\n{CLEAN},,,\n\n".encode(),
    "other header": CLEAN.replace("number,title,text,parent", "Rule No., HEADING ,Rule Text,Parent").encode(),
    "other order": (
        'Text,Parent,Title,Number\n,,Café,1\n"It’s “fair”, mostly.",1,,1.10\n"Two\nlines",,Gold,002'
    ).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_csv_reads_the_same_however_it_was_saved(form):
    assert outline(read(SAVED[form], "rules.CSV")) == RULES


def test_a_sheet_saved_as_unicode_text_is_still_a_sheet():
    assert outline(read(SEMICOLONS.replace(";", "\t").encode("utf-16"), "rules.txt")) == RULES


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Søren’s crème – così, ½ für €5, señor"),
        ("cp1250", "Každý hráč dostane pět karet a položí je před sebe. Vyhrává hráč s nejvyšším počtem."),
        ("cp1251", "Каждый игрок получает пять карт и кладёт их перед собой."),
        ("cp932", "各プレイヤーはカードを五枚受け取り、自分の前に置きます。"),
        ("mac_roman", "Café größer – “ok” it’s über schön"),
    ],
)
def test_other_code_pages_are_used_only_when_clear_and_then_named(encoding, text):
    imported = read(f'text\n"{text}"\n'.encode(encoding), "rules.csv")
    assert imported.pack.entries[0].text == text
    assert any(encoding in note for note in imported.skipped) == (encoding != "cp1252")


def test_only_text_is_required_and_its_commas_need_no_quotes():
    assert pairs(read("text\nRoll, then move.\n", "a.csv"), "rule") == [("", "Roll, then move.")]


def test_numbers_give_the_tree_only_without_a_parent_column():
    assert outline(read("number,text\n1.1,b\n1,a\n", "a.csv")) == [
        ("1", "", "a", None),
        ("1.1", "", "b", "1"),
    ]
    assert [rule[3] for rule in outline(read("number,text,parent\n1,a,\n1.1,b,\n", "a.csv"))] == [None, None]


def test_what_is_left_out_is_reported():
    imported = read("Club rules\nnumber,text,titel2\n1,Roll.,Dice\n", "a.csv")
    assert imported.skipped == [
        "a.csv:1: Left out 'Club rules', above the header.",
        "a.csv:2: Left out the column 'titel2'. Did you mean 'title'?",
    ]


def test_ids_are_readable_unique_and_not_tied_to_numbers():
    imported = read("number,title,text\n1,Größe,a\n2,Größe,b\n3,,Roll two dice.\n4,,先手\n", "a.csv")
    assert [entry.slug for entry in imported.pack.entries] == [
        "grosse",
        "grosse-2",
        "roll-two-dice",
        "rule-4",
    ]
    assert not imported.has_ids


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("number,text\n1,a\n1,b\n", "a.csv:3: Duplicate rule number '1', first used at a.csv:2."),
        ("number,text\n1.1,a\n1.9,b\n1.1,c\n", "stored 1.10 as a number"),
        ("number,text\n01-Feb,a\n", "a.csv:2: A spreadsheet turned the number into the date '01-Feb'."),
        ("number,title\n1,a\n", "a.csv:1: No header names a 'text' column"),
        ("text,Text\na,b\n", "a.csv:1: Two columns are called 'text'."),
        ("number,text\n1,\n", "a.csv:2: A row needs a title or a text."),
        ("number,text\n1,Roll, then move\n", "a.csv:2: The row has more cells than the header."),
        ('number,text\n1,"open\n2,b\n', "a.csv:2: A quoted cell in this row is not closed"),
        ("number,text,parent\n1,a,9\n", "a.csv:2: No rule has the parent's number, '9'."),
        ("number,text,parent\n1,a,2\n2,b,1\n", "a.csv:2: Following `parent` from here leads back here."),
        (f"number,text\n{'1' * 61},a\n", "over the limit of 60 characters"),
        ("number,text\n", "a.csv: The file holds no rules."),
        (" \n,,\n", "a.csv: The file is empty."),
        pytest.param("text\n" + "a\n" * (MAX_ROWS + 1), "over the limit of 100,000 rows", id="rows"),
    ],
)
def test_a_faulty_csv_is_refused_with_its_cause(content, message):
    assert message in refusal(content, "a.csv")


def test_a_sheet_of_questions_alone_passes_on_the_rules_that_it_cites():
    imported = read('Question,Answer,Rules\nMay I pass?,"No, see 2.4.",3; 1.10\n', "faq.csv")
    assert pairs(imported, "clarification") == [("May I pass?", "No, see 2.4.")]
    assert (imported.cited, imported.skipped) == ({"may-i-pass": ["3", "1.10", "2.4"]}, [])


def test_each_sheet_of_a_workbook_is_read_by_its_header():
    imported = read(
        workbook(
            FAQ=[["Question", "Answer", "Rule"], ["Twice?", "No.", "1.1"]],
            Rules=[["Club rules"], [], ["Number", "Text"], [1, "Play."], ["1.1", "=Roll once."]],
            Words=[["Term", "Definition"], ["Pip", "A dot."]],
            Hands=[["Name", "Description", "Points"], ["Pair", "Two alike", 2]],
            Notes=[["Ask the printer"]],
            _Drafts=[["text"], ["Not yet."]],
        ),
        "club.xlsx",
    )
    assert outline(imported) == [("1", "", "Play.", None), ("1.1", "", "=Roll once.", "1")]
    assert links(imported, named(imported, "Twice?")) == ["1.1"]
    assert pairs(imported, "term") == [("Pip", "A dot.")]
    assert named(imported, "Hands").rows == [{"name": "Pair", "description": "Two alike", "points": 2}]
    assert "'Drafts'" in imported.skipped[0]
    assert "'Notes'" in imported.skipped[-1]


def test_numeric_cells_are_read_as_the_spreadsheet_shows_them():
    rows = [["number", "text"], [(2, "000"), "a"], [(1.1, "0.00"), "b"], [1.1 + 2.2, "c"], [4.0, (0.5, "0%")]]
    imported = read(workbook(Rules=rows), "a.xlsx")
    assert [(e.number, e.text) for e in of_kind(imported, "rule")] == [
        ("002", "a"),
        ("1.10", "b"),
        ("3.3", "c"),
        ("4", "50%"),
    ]
    assert "check that none lost a zero" in imported.skipped[0]


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ([1.9, 1.1], "a.xlsx[Rules]:3: 1.1 would be a duplicate rule number or out of turn"),
        ([datetime.date(2024, 2, 1)], "a.xlsx[Rules]:2: A spreadsheet turned the number into the date"),
        (["=A1+1"], "a.xlsx[Rules]:2: The number is a formula with no stored result."),
        (["#REF!"], "a.xlsx[Rules]:2: The number is the error '#REF!'."),
    ],
)
def test_a_number_that_the_spreadsheet_changed_is_named(numbers, message):
    rows = [["number", "text"], *([number, "Play."] for number in numbers)]
    assert message in refusal(workbook(Rules=rows), "a.xlsx")


def archive(name, size):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as out:
        out.writestr(name, bytes(size))
    return file.getvalue()


def test_a_workbook_that_cannot_be_read_is_named():
    assert "Unpacked, the workbook is over the limit" in refusal(
        archive("xl/a.xml", MAX_UNPACKED_BYTES + 1), "a.xlsx"
    )
    assert "not an Excel workbook" in refusal(archive("content.xml", 9), "a.ods")
    assert "damaged" in refusal(workbook(Rules=[["text"], ["a"]])[:-200], "a.xlsx")
    assert "locked with a password" in refusal(b"\xd0\xcf\x11\xe0" + bytes(600), "a.xlsx")
    assert "empty" in refusal(workbook(Rules=[]), "a.xlsx")


def test_a_section_column_gives_headings_even_from_merged_cells():
    text = "Category,No.,Rule\nSetup,1.1,Deal.\n,1.2,Cut.\nPlay,2.1,Follow."
    assert outline(read(text, "a.csv")) == [
        ("", "Setup", "", None),
        ("1.1", "", "Deal.", "Setup"),
        ("1.2", "", "Cut.", "Setup"),
        ("", "Play", "", None),
        ("2.1", "", "Follow.", "Play"),
    ]


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [("1.1", "1.10", ("1.10", "", "Cut.", None)), ("Dealing", "Cutting", ("", "Cutting", "Cut.", None))],
)
def test_a_section_for_each_row_is_its_number_or_title(first, second, rule):
    assert outline(read(f"Section,Text\n{first},Deal.\n{second},Cut.", "a.csv"))[1] == rule


def test_a_decimal_comma_in_a_rule_number_is_a_point():
    assert outline(read("number;text;parent\n1,2;Deal.;\n1.2.1;Cut.;1,2", "a.csv")) == [
        ("1.2", "", "Deal.", None),
        ("1.2.1", "", "Cut.", "1.2"),
    ]
    assert "dropped its zero" in refusal("number;text\n1,1;A.\n1,9;B.\n1,1;C.", "a.csv")
