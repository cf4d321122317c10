"""Documents that keep several short counts at once."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesref.packs.export import export_pack
from tests.importers.files import links, named, of_kind, outline, read, refusal

OUTLINE = """\
    {}I. GENERAL

    {}A. Eligibility
    1. Players must be members.
    2. Guests may play twice a year.

    {}B. Fees
    1. Juniors play free (see I.A.2).

    {}II. PLAY

    {}A. Time
    1. Latecomers forfeit, despite Section I.
"""


def tree(imported):
    return [(number, parent) for number, _, _, parent in outline(imported)]


@pytest.mark.parametrize(
    ("marks", "name"), [([""] * 5, "a.txt"), (["## ", "### ", "### ", "## ", "### "], "a.md")]
)
def test_a_count_that_starts_again_takes_the_number_above_it(marks, name):
    imported = read(OUTLINE.format(*marks), name)
    assert [number for number, _ in tree(imported)] == [
        *("I", "I.A", "I.A.1", "I.A.2", "I.B", "I.B.1"),
        *("II", "II.A", "II.A.1"),
    ]
    assert links(imported, named(imported, "I.B.1")) == ["I.A.2"]
    assert links(imported, named(imported, "II.A.1")) == ["I"]
    assert imported.skipped == []
    assert outline(read(export_pack(imported.pack, "md"), "b.md")) == outline(imported)


def test_a_lettered_part_is_cited_in_full_and_an_abbreviation_is_no_number():
    text = "## 1. Setup\n### A. Board\nV.P. Tokens go here.\n## 2. Play\n### A. Moving\nSee 1.A."
    imported = read(text, "a.md")
    assert named(imported, "1.A").text == "V.P. Tokens go here."
    assert links(imported, named(imported, "2.A")) == ["1.A"]


@pytest.mark.parametrize("outer", ["CHAPTER", "Section"])
def test_articles_that_count_on_through_the_chapters_keep_their_numbers(outer):
    text = f"""\
        {outer} 1: THE GAME

        Article 1 - Players
        1.1 Two people play.

        Article 2 - Board
        The board is square.

        {outer} 2: PLAY

        Article 3 - Moves
        3.1 Move one piece, see Article 1.
    """
    imported, word = read(text, "a.txt"), outer.title()
    assert tree(imported) == [
        *((f"{word} 1", None), ("1", f"{word} 1"), ("1.1", "1"), ("2", f"{word} 1")),
        *((f"{word} 2", None), ("3", f"{word} 2"), ("3.1", "3")),
    ]
    assert links(imported, named(imported, "3.1")) == ["1"]


def test_labels_nest_in_the_order_in_which_they_come():
    text = """\
        Rule 1. Object
        Go out first.

        Rule 2. The deal
        2.1. Deal seven cards.

        Rule 3. Play
        Section 1. Leading
        Art. 1 The eldest leads.
        Section 2. Trumps
        Art. 1 Trumps win.
    """
    assert tree(read(text, "a.txt"))[3:] == [
        *(("3", None), ("3.1", "3"), ("3.1.1", "3.1"), ("3.2", "3"), ("3.2.1", "3.2"))
    ]


def test_a_number_that_stays_in_a_title_is_no_reference():
    imported = read("## Turn\n### Rule 1: Draw\nOne.\n## End\n### Rule 1: Count\nAll.", "a.md")
    assert named(imported, "Rule 1: Count").links == []


def test_a_duplicate_within_one_part_is_still_refused():
    text = "## Part 1: Play\n### 1. Draw\nOne.\n### 1. Count\nAll."
    assert "a.md:4: Duplicate rule number" in refusal(text, "a.md")


STYLES = ["Part {}: Head", "Chapter {}: Head", "Section {}: Head", "Article {}: Head", "{}. Head"]


@settings(max_examples=150, deadline=None)
@given(
    styles=st.lists(st.sampled_from(STYLES), min_size=3, max_size=3, unique=True),
    restarts=st.lists(st.booleans(), min_size=3, max_size=3),
    sizes=st.lists(st.integers(1, 3), min_size=3, max_size=3),
    items=st.booleans(),
)
def test_any_orderly_outline_gives_each_rule_its_own_number(styles, restarts, sizes, items):
    counts = [0, 0, 0]

    def lines(level):
        counts[level] *= not restarts[level]
        for _ in range(sizes[level]):
            counts[level] += 1
            yield f"{'#' * (level + 2)} {styles[level].format(counts[level])}"
            yield from lines(level + 1) if level < 2 else ["1. Move.\n2. Stop." if items else "Move."]

    numbers = [rule.number for rule in of_kind(read("\n\n".join(lines(0)), "a.md"), "rule")]
    assert all(numbers)
    assert len(set(numbers)) == len(numbers)


@pytest.mark.parametrize(
    ("line", "name"),
    [("{}. Move a piece.\n", "a.txt"), ("{}. Move a piece.\n", "a.md"), ("## Rule {}: Move\nGo.\n", "a.md")],
)
def test_a_count_that_runs_past_99_stays_flat(line, name):
    numbers = [str(number) for number in range(1, 121)]
    assert tree(read("".join(map(line.format, numbers)), name)) == [(number, None) for number in numbers]
