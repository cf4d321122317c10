import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesref.importers.limits import MAX_PROSE
from rulesref.packs.errors import PackError
from tests.importers.files import links, named, of_kind, outline, pairs, read, refusal

LAWS = """\
    THE LAWS OF PEBBLE BOWLS

    CONTENTS
    Law 1 The green .......... 1
    Law 2 Delivery ........... 2

    Law 1 - The green

    1.1 The green is 20 metres long. Its far edge is the ditch, which is
        0.5 metres wide and is marked as described in
        2.3. Players may not stand in it.
    1.2 A pebble is dead when:
        (a) it leaves the green, unless
            (i) it was struck, or
            (ii) it rebounds; or
        (b) it was late.
    1.10 The mat lies at least
         1.5 metres from the edge.

    Law 2 - Delivery

    2.1 To deliver:
        1. Stand on the mat.
        2. Roll the peb-
           ble.
        3. Step back.
    2.2 Pebbles score as follows:

        Position        Points
        Touching        3
        In the ditch    -1

    2.3 The ditch has two-
        colour flags (see 1.2(b)), 1.1 metres high.

    Frequently Asked Questions

    Q: Can I stand in the ditch?
    A: No, see 1.1.

    Q. What if two pebbles are
    equally near? Do both score?
    A. Neither scores (Law 2).

    Glossary

    Bank: The wall behind the ditch.
    End - One round of deliveries from one side
    of the green.
    Mat. The place to stand.
"""


@pytest.fixture(scope="module")
def laws():
    return read(LAWS, "laws.txt")


def test_numbers_give_the_tree(laws):
    assert [(number, parent) for number, _, _, parent in outline(laws)] == [
        ("1", None),
        ("1.1", "1"),
        ("1.2", "1"),
        ("1.2(a)", "1.2"),
        ("1.2(a)(i)", "1.2(a)"),
        ("1.2(a)(ii)", "1.2(a)"),
        ("1.2(b)", "1.2"),
        ("1.10", "1"),
        ("2", None),
        ("2.1", "2"),
        ("2.2", "2"),
        ("2.3", "2"),
    ]
    assert laws.skipped == ["laws.txt:3: Left out the table of contents (2 lines)."]


def test_a_wrapped_quantity_or_reference_starts_no_rule(laws):
    assert named(laws, "1.1").text.endswith(
        "0.5 metres wide and is marked as described in 2.3. Players may not stand in it."
    )
    assert named(laws, "1.10").text == "The mat lies at least 1.5 metres from the edge."


def test_steps_stay_in_their_rule_and_only_broken_words_lose_their_hyphen(laws):
    assert named(laws, "2.1").text == "To deliver:\n1. Stand on the mat.\n2. Roll the pebble.\n3. Step back."
    assert "two-colour" in named(laws, "2.3").text


def test_references_become_links_but_measures_do_not(laws):
    assert links(laws, named(laws, "2.3")) == ["1.2(b)"]


def test_questions_terms_and_points_become_their_own_kinds(laws):
    assert pairs(laws, "clarification") == [
        ("Can I stand in the ditch?", "No, see 1.1."),
        ("What if two pebbles are equally near? Do both score?", "Neither scores (Law 2)."),
    ]
    assert [links(laws, entry) for entry in of_kind(laws, "clarification")] == [["1.1"], ["2"]]
    assert pairs(laws, "term") == [
        ("Bank", "The wall behind the ditch."),
        ("End", "One round of deliveries from one side of the green."),
        ("Mat", "The place to stand."),
    ]
    [table] = of_kind(laws, "scoring-table")
    assert table.rows == [{"position": "Touching", "points": 3}, {"position": "In the ditch", "points": -1}]
    assert links(laws, table) == ["2.2"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", " \t\n").encode(),
    ],
)
def test_line_ends_and_trailing_spaces_change_nothing(laws, resave):
    assert read(resave(LAWS), "laws.txt").pack == laws.pack


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("1. Teams\n1-1. Sit down.\n1-1-1. Play with 2-4 people.", {"1": None, "1-1": "1", "1-1-1": "1-1"}),
        (
            "1.0 MOVING\n1.1 Roads are fast.\n2.0 COMBAT\n[2.1] It is rare.",
            {"1.0": None, "1.1": "1.0", "2.0": None, "2.1": "2.0"},
        ),
        (
            "I. OBJECT\nWin.\n\nII. PLAY\nA. Moving\nRoll.\n\nIII. END\nStop.",
            {"I": None, "II": None, "A": "II", "III": None},
        ),
        (
            "§ 1 Ziel\nGewinne.\n\n§ 2 Ablauf\n(1) Würfle.\n(2) Ziehe.",
            {"1": None, "2": None, "2.1": "2", "2.2": "2"},
        ),
        (
            "1. Basics\n\n100. General\n\n100.1. Play.\n\n100.1a Be kind.",
            {"1": None, "100": "1", "100.1": "100", "100.1a": "100.1"},
        ),
        ("001. Golden Rule\n002. Cards win.\n002.1.a. Always.", {"001": None, "002": None, "002.1.a": "002"}),
        ("1 Setup\n1.1 Deal.\n2 Play\n2.1 Draw.", {"1": None, "1.1": "1", "2": None, "2.1": "2"}),
        ("A.1 Deal.\nA.1.1 Face down.\nB.1 Draw.", {"A.1": None, "A.1.1": "A.1", "B.1": None}),
        ("1 Deal five cards.\n2 Draw one.\n3 Aces are high.", {"1": None, "2": None, "3": None}),
        ("1.1 First rule\n1.1a It wraps\nhere.", {"1.1": None, "1.1a": "1.1"}),
        ("1.1 Go. See Rule\n1.2. Then stop.\n1.2 Pay.", {"1.1": None, "1.2": None}),
        ("Rule 1: Deal five cards.\nRule 2: Draw one.", {"1": None, "2": None}),
        ("1. Sit.\n2. To trade:\n   1. Offer.\n   2. Wait.\n3. Tidy up.", {"1": None, "2": None, "3": None}),
    ],
)
def test_numbering_styles(text, tree):
    assert {number: parent for number, _, _, parent in outline(read(text, "a.txt"))} == tree


def test_short_rules_without_full_stops_are_texts_not_titles():
    assert outline(read("1.1 Roll two dice\n1.10 Stop at the gate\n", "a.txt")) == [
        ("1.1", "", "Roll two dice", None),
        ("1.10", "", "Stop at the gate", None),
    ]


@pytest.mark.parametrize(
    "text",
    ["1.1 Roll.\n1.2 Move.\n1.2 Pay.", "1. Roll.\n2. Move.\n2. Pay.", "101. Roll.\n102. Move.\n102. Pay."],
)
def test_a_duplicate_number_is_refused_with_both_lines(text):
    assert re.fullmatch(
        r"a\.txt:3: Duplicate rule number '[\d.]+', first used at a\.txt:2\.", refusal(text, "a.txt")
    )


def test_prose_is_split_at_its_headings_and_a_list_of_components_stays():
    imported = read(
        """\
        Goose Chase

        Contents
        - 1 pond
        - 40 geese

        Setup
        Put the geese on the pond.

        Hints
        Give one hint a turn.

        Tips
        Stay near the reeds.

        Scoring
        Goose ........ 2
        Gander ....... 3
        """,
        "a.txt",
    )
    assert imported.pack.game.name == "Goose Chase"
    assert pairs(imported, "rule") == [
        ("Contents", "- 1 pond\n- 40 geese"),
        ("Setup", "Put the geese on the pond."),
        ("Hints", "Give one hint a turn."),
    ]
    assert pairs(imported, "tip") == [("Tips", "Stay near the reeds.")]
    assert [list(row.values()) for row in named(imported, "Scoring").rows] == [["Goose", 2], ["Gander", 3]]


@pytest.mark.parametrize("unit", ["Move one space. ", "Move one space.\n\n", "word ", "x", "一マス進む。"])
def test_long_prose_is_split_without_losing_a_character(unit):
    text = unit * (7000 // len(unit))
    texts = [entry.text for entry in read(text, "a.txt").pack.entries]
    assert max(map(len, texts)) <= MAX_PROSE
    assert "".join("".join(texts).split()) == "".join(text.split())


@pytest.mark.parametrize("page_end", ["\n\f", "\n\n"])
def test_running_heads_and_page_numbers_go_and_the_page_is_kept(page_end):
    pages = [
        "1.1 Roll the dice.\n1.2 Move your pawn along",
        "the track.\n1.3 Pay the toll.",
        "1.4 Pass the dice.",
    ]
    text = page_end.join(f"Toll Road\n\n{page}\n\nPage {n} of 3" for n, page in enumerate(pages, 1))
    assert [(entry.text, entry.page) for entry in read(text, "a.txt").pack.entries] == [
        ("Roll the dice.", 1),
        ("Move your pawn along the track.", 1),
        ("Pay the toll.", 2),
        ("Pass the dice.", 3),
    ]


SHAPES = [
    "{}",
    "{}.",
    "{}?",
    "{}:",
    "X{}",
    "X{}: {}.",
    "# {}",
    "## {}",
    "**{}**",
    "**X{}.** {}",
    "- {}",
    "1. X{}",
]
SHAPES += [
    "2. {}.",
    "(a) {}",
    "{n}.1 X{}",
    "{n}.1.1 {}.",
    "Q: {}?",
    "A: {}.",
    "Glossary",
    "FAQ",
    "Tips",
    "",
    "",
    "",
]
SHAPES += ["{}    3", "| {} | {} |", "|-|-|", "    {}", "Rule {n}: X{}", "### {n}. {}", "=====", "{} - {}"]


@settings(max_examples=250)
@given(st.lists(st.sampled_from(SHAPES), min_size=3, max_size=14), st.sampled_from(["a.txt", "a.md"]))
def test_no_word_is_lost_whatever_the_layout(shapes, filename):
    words = iter(f"w{a}{b}z" for a in "abcdef" for b in "abcdef")
    lines = (
        re.sub(r"\{\}", lambda _: next(words), shape).replace("{n}", str(n))
        for n, shape in enumerate(shapes, 3)
    )
    text = "\n".join(lines)
    try:
        pack = read(text.encode(), filename).pack
    except PackError as error:
        assert re.search("Duplicate rule number|holds no rules|is empty", str(error))  # noqa: PT017
        return
    assert set(re.findall(r"w[a-f]{2}z", text)) <= set(re.findall(r"w[a-f]{2}z", repr(pack)))


def test_headings_may_end_in_a_colon_but_a_lead_in_is_no_heading():
    text = "Setup:\nDeal five.\n\nHow to play:\nDraw one.\n\nYou may:\nPass the turn.\n\nEnd:\n1. Count."
    rules = outline(read(text, "a.txt"))
    assert [rule[1] for rule in rules] == ["Setup", "How to play", "End"]
    assert "You may:" in rules[1][2]


@pytest.mark.parametrize("mark", [":", " -", " ="])
def test_lines_of_points_are_a_scoring_table(mark):
    text = f"PLAY\nRoll a bowl.\n\nScoring\nClosest bowl{mark} 1 point\nIn the ditch{mark} -2 points"
    [table] = of_kind(read(text, "a.txt"), "scoring-table")
    assert table.title == "Scoring"
    assert [list(row.values()) for row in table.rows] == [["Closest bowl", 1], ["In the ditch", -2]]


def test_terms_that_look_like_a_table_keep_their_first_row():
    imported = read("PLAY\nRoll.\n\nGLOSSARY\nGold: 5 points\nIron: 2 points", "a.txt")
    assert pairs(imported, "term") == [("Gold", "5 points"), ("Iron", "2 points")]
