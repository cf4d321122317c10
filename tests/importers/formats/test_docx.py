import pytest

from tests.importers.files import links, named, of_kind, outline, pairs, read, refusal
from tests.importers.formats.word import counted, document, heading, paragraph, run, strict, table

BOLD = "<w:b/>"
LEGAL = counted(1, ("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"))


def docx(*body, **parts):
    return read(document(*body, **parts), "a.docx")


def test_headings_and_clauses_get_the_numbers_that_word_shows():
    style = '<w:style w:styleId="Mine"><w:basedOn w:val="U1"/><w:pPr><w:outlineLvl w:val="0"/>'
    style += '<w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    body = [
        paragraph("Otter Court", style="Title"),
        paragraph("Turns", style="Mine"),
        paragraph("Do one of these on your turn.", item=(1, 1)),
        paragraph("Draw a shell.", item=(1, 2)),
        paragraph("Pass.", item=(1, 2)),
        paragraph("End", style="Mine"),
        paragraph("The game ends at dusk, as 1.1 says.", style="U2", item=(1, 1)),
    ]
    content = document(*body, styles=style, numbering=LEGAL)
    imported = read(content, "a.docx")
    assert imported.pack.game.name == "Otter Court"
    assert outline(imported) == [
        ("1", "Turns", "", None),
        ("1.1", "", "Do one of these on your turn.", "1"),
        ("1.1(a)", "", "Draw a shell.", "1.1"),
        ("1.1(b)", "", "Pass.", "1.1"),
        ("2", "End", "", None),
        ("2.1", "", "The game ends at dusk, as 1.1 says.", "2"),
    ]
    assert links(imported, named(imported, "2.1")) == ["1.1"]
    assert outline(read(strict(content), "a.docx")) == outline(imported)


def test_a_list_counts_on_until_it_is_restarted():
    again = '<w:num w:numId="2"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0">'
    again += '<w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    imported = docx(
        heading("Setup"),
        paragraph("Shuffle.", item=(1, 0)),
        paragraph("Take your time."),
        paragraph("Deal.", item=(1, 0)),
        heading("Turn"),
        paragraph("Draw.", item=(2, 0)),
        paragraph("Play.", item=(2, 0)),
        numbering=LEGAL + again,
    )
    assert pairs(imported, "rule") == [
        ("Setup", "1. Shuffle.\n\nTake your time.\n2. Deal."),
        ("Turn", "1. Draw.\n2. Play."),
    ]


def test_without_styles_size_and_bold_give_the_headings():
    large, text = f'{BOLD}<w:sz w:val="32"/>', paragraph("Each player takes a turn.")
    imported = docx(
        paragraph(run("Pl", large), run("ay:", large)),
        text,
        paragraph(run("Trading", BOLD)),
        text,
        paragraph(run("End", large)),
        text,
    )
    assert [(title, parent) for _, title, _, parent in outline(imported)] == [
        ("Play", None),
        ("Trading", "Play"),
        ("End", None),
    ]


def test_tracked_changes_are_read_as_accepted_and_reported():
    deleted = "<w:del><w:r><w:delText>six</w:delText></w:r></w:del>"
    gone = paragraph(deleted, item=(1, 1), more="<w:rPr><w:del/></w:rPr>")
    imported = docx(
        paragraph("Costs", style="U1", item=(1, 0)),
        gone,
        paragraph("A hut costs ", deleted, f"<w:ins>{run('four')}</w:ins>", " wood.", item=(1, 1)),
        numbering=LEGAL,
    )
    assert named(imported, "1.1").text == "A hut costs four wood."
    assert "a.docx, paragraph 3: Left out a tracked deletion: 'six'." in imported.skipped
    assert "a.docx, paragraph 3: Kept a tracked insertion: 'four'." in imported.skipped


def test_a_style_can_hide_or_strike_out_and_a_run_can_undo_it():
    style = '<w:style w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
    line = paragraph(
        "Never ", run("Swim", '<w:strike w:val="0"/>'), run(" twice", "<w:vanish/>"), style="Old"
    )
    imported = docx(heading("Water"), line, heading("Land"), paragraph("Walk."), styles=style)
    assert named(imported, "Water").text == "Swim"
    assert "a.docx, paragraph 2: Left out hidden text: 'twice'." in imported.skipped


def test_a_text_box_is_read_once_after_its_paragraph():
    box = f"<w:txbxContent>{paragraph('Otters never sleep.')}</w:txbxContent>"
    both = f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
    both += f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
    imported = docx(paragraph("Draw a ", both, "shell."))
    assert pairs(imported, "rule") == [("", "Draw a shell.\n\nOtters never sleep.")]


def test_symbols_and_formulas_keep_their_meaning():
    power = "<m:oMath><m:sSup><m:e><m:r><m:t>2</m:t></m:r></m:e>"
    power += "<m:sup><m:r><m:t>3</m:t></m:r></m:sup></m:sSup></m:oMath>"
    heart = '<w:r><w:sym w:font="Symbol" w:char="F0A9"/></w:r>'
    imported = docx(
        paragraph("A ", heart, " scores ", power, " per ", run("Y", '<w:rFonts w:ascii="Wingdings"/>'), ".")
    )
    assert pairs(imported, "rule") == [("", "A ♥ scores 2^3 per [icon].")]
    assert len(imported.skipped) == 2


def test_a_table_of_points_with_merged_cells_keeps_every_value():
    imported = docx(
        heading("Scoring"),
        table(
            [("Hands", '<w:gridSpan w:val="2"/>')],
            ["Hand", "Points"],
            ["Pair", ("2", '<w:vMerge w:val="restart"/>')],
            ["Run", ("", "<w:vMerge/>")],
        ),
    )
    assert of_kind(imported, "scoring-table")[0].rows == [
        {"hand": "Pair", "points": 2},
        {"hand": "Run", "points": 2},
    ]


def test_questions_in_a_table_are_clarifications():
    imported = docx(table(["Question", "Answer"], ["May I pass?", "Yes."], ["Twice?", "No."]))
    assert pairs(imported, "clarification") == [("May I pass?", "Yes."), ("Twice?", "No.")]


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: document(paragraph("Roll."))[:-40], "document is damaged"),
        (lambda: document("<w:p>"), "document is damaged"),
        (lambda: b"Roll.", "not the DOCX"),
        (lambda: document(paragraph(" ")), "holds no text"),
        (lambda: document("<w:p/>" * 1_000_001), "limit of 1,000,000 elements"),
        (lambda: document("<w:sdt>" * 300 + "</w:sdt>" * 300), "nested more than 256 deep"),
        (lambda: document(table([("a", '<w:gridSpan w:val="999999"/>'), "b"])), "limit of 200 columns"),
    ],
)
def test_a_document_that_cannot_be_read_is_refused_with_the_cause(build, cause):
    assert cause in refusal(build(), "a.docx")


def test_a_real_document_has_its_headings(shared):
    imported = read((shared / "books" / "saboteur-ru.docx").read_bytes(), "rules.docx")
    assert imported.pack.game.name == "Saboteur"
    assert {"Цель игры", "Конец игры", "Выкладывание карты туннелей"} <= {
        e.title for e in imported.pack.entries
    }
