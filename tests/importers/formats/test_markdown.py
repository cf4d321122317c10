import pytest

from tests.importers.files import links, named, of_kind, outline, pairs, read, refusal

MARKET = """\
    ---
    author: The club
    ---
    Lantern Market
    ==============

    - [Setup](#setup)
    - [Your turn](#your-turn)
    - [Scoring](#scoring)

    A trading game.

    Setup
    -----

    1. Shuffle the *deck*.
    2. Deal <player count> cards. ![The table](table.png)

    Your turn
    ---------

    **Offers.** Name a price, as agreed at [the start](#setup).

    **Refusals:** Anyone may refuse.

    > **Note:** Be kind.

    ## Scoring

    Count at dusk.

    <table><tr><th>Colour</th><th>VP</th></tr>
    <tr><td>Red</td><td>3</td></tr><tr><td>Blue</td><td>1.5</td></tr></table>

    | Symbol | Meaning |
    |--------|---------|
    | Sun    | Day<br>or dawn | rare |

    ## FAQ

    **Can I trade twice?**
    No. See Offers.

    - Is a gift a trade? Yes.

    ### May I pass?

    Why not? Always.

    ## Glossary

    - a **stall** - your row of cards

    ### Lantern

    Light: a card has one.

    ## Credits

    Made by the club.
"""


@pytest.fixture(scope="module")
def market():
    return read(MARKET, "market.md")


def test_headings_and_bold_run_ins_give_the_tree(market):
    assert outline(market) == [
        ("", "Lantern Market", "A trading game.", None),
        ("", "Setup", "1. Shuffle the deck.\n2. Deal <player count> cards.", None),
        ("", "Your turn", "", None),
        ("", "Offers", "Name a price, as agreed at the start.", "Your turn"),
        ("", "Refusals", "Anyone may refuse.\n\nNote: Be kind.", "Your turn"),
        ("", "Scoring", "Count at dusk.\n\nSymbol: Sun; Meaning: Day – or dawn | rare.", None),
        ("", "Credits", "Made by the club.", None),
    ]
    assert links(market, named(market, "Offers")) == ["Setup"]


def test_all_that_is_left_out_is_reported(market):
    assert market.skipped == [
        "market.md:1: Left out the front matter.",
        "market.md:17: Left out 1 image, starting here.",
        "market.md:7: Left out the table of contents (3 lines).",
    ]


def test_questions_terms_and_points_become_their_own_kinds(market):
    assert pairs(market, "clarification") == [
        ("Can I trade twice?", "No. See Offers."),
        ("Is a gift a trade?", "Yes."),
        ("May I pass?", "Why not? Always."),
    ]
    assert links(market, named(market, "Can I trade twice?")) == ["Offers"]
    assert pairs(market, "term") == [("stall", "your row of cards"), ("Lantern", "Light: a card has one.")]
    [table] = of_kind(market, "scoring-table")
    assert [column.type for column in table.columns] == ["text", "number"]
    assert table.rows == [{"colour": "Red", "vp": 3}, {"colour": "Blue", "vp": 1.5}]


def test_list_items_under_a_numbered_heading_are_counted_across_an_interruption():
    text = "## Article 3: Moves\n\n1. Step.\n1. Jump:\n   1. Once.\n\nAs shown.\n\n1. Stop."
    imported = read(text, "a.md")
    assert outline(imported)[1:5] == [
        ("3.1", "", "Step.", "3"),
        ("3.2", "", "Jump:\n\nAs shown.", "3"),
        ("3.2.1", "", "Once.", "3.2"),
        ("3.3", "", "Stop.", "3"),
    ]
    assert imported.skipped == ["a.md:9: This list starts again at 1; counted on from 3.3."]


def test_written_numbers_win_over_counted_ones():
    text = "## 1 Setup\n\n1. Unpack.\n\n1.1 Place the\nboard.\n**1.10 Order.** Oldest first."
    text += "\n\n## 2 Play\n\n- **2.1** Move."
    assert outline(read(text, "a.md")) == [
        ("1", "Setup", "1. Unpack.", None),
        ("1.1", "", "Place the board.", "1"),
        ("1.10", "Order", "Oldest first.", "1"),
        ("2", "Play", "", None),
        ("2.1", "", "Move.", "2"),
    ]


def test_a_player_count_is_not_a_rule_number():
    assert [
        rule[:2] for rule in outline(read("## Setup\n\nDeal.\n\n## 2 Players\n\nDeal more.", "a.md"))
    ] == [
        ("", "Setup"),
        ("", "2 Players"),
    ]


def test_steps_that_restart_in_another_part_are_reported_but_a_true_duplicate_is_refused():
    imported = read("## Turn\n### 1. Draw\nOne.\n## End\n### 1. Count\nAll.", "a.md")
    assert outline(imported)[-1] == ("", "1. Count", "All.", "End")
    assert "a.md:5: Duplicate rule number '1' in another part" in imported.skipped[0]
    assert "a.md:3: Duplicate rule number '1'" in refusal("## 1. Draw\nOne.\n## 1. Count\nAll.", "a.md")


def test_a_question_among_the_rules_is_linked_to_its_rule_and_does_not_swallow_the_rest():
    imported = read(
        "## Moving\n\nRoll.\n\nQ: May I stay?\nA: No.\n\nThen move.\n\n## Winning\n\nBe first.", "a.md"
    )
    assert named(imported, "Moving").text == "Roll.\n\nThen move."
    assert pairs(imported, "clarification") == [("May I stay?", "No.")]
    assert links(imported, named(imported, "May I stay?")) == ["Moving"]


@pytest.mark.parametrize(
    "text", [">" * 100 + " deep", "".join(f"{'  ' * n}- item\n" for n in range(40)), "![" * 100]
)
def test_deep_nesting_is_refused_rather_than_dropped(text):
    assert "nested more than 20 deep" in refusal(text, "a.md")


def test_a_bold_line_is_a_heading_with_its_number():
    assert outline(read("**1. Setup**\n\n1.1 Deal.\n\n**2. Play**\n\nDraw.", "a.md")) == [
        ("1", "Setup", "", None),
        ("1.1", "", "Deal.", "1"),
        ("2", "Play", "Draw.", None),
    ]


def test_a_table_of_numbered_rules_is_rules():
    text = "## 2. Conduct\n\n| Rule | Text |\n|-|-|\n| 2.1 | No phones. |\n| 2.10 | No food. |"
    assert outline(read(text, "a.md"))[1:] == [("2.1", "", "No phones.", "2"), ("2.10", "", "No food.", "2")]
    rolls = "## Dice\n\n| # | Description |\n|-|-|\n| 1 | Miss |\n| 2 | Hit |"
    assert len(outline(read(rolls, "a.md"))) == 1


def test_a_link_to_a_heading_that_became_a_table_leads_to_the_table():
    text = "## Play\n\nThen [count](#scoring).\n\n## Scoring\n\n| Set | Points |\n|-|-|\n| Pair | 2 |"
    imported = read(text, "a.md")
    assert named(imported, "Play").links == [of_kind(imported, "scoring-table")[0].slug]


def test_german_questions():
    imported = read("## Ziel\n\nAnkommen.\n\n## Häufige Fragen\n\nF: Darf ich passen?\nA: Nein.", "a.md")
    assert pairs(imported, "clarification") == [("Darf ich passen?", "Nein.")]


def test_a_layout_directive_is_not_text():
    assert outline(read("## Winds\n\n!center: East and West", "a.md"))[0][2] == "East and West"
