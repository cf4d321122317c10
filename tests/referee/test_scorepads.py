"""Scorepads against brute force over every way to fill their blanks."""

import random
from itertools import product

import pytest

from rulesref.packs.schema import Column
from rulesref.packs.scorepads import Scorepad
from rulesref.problems import InvalidInput
from rulesref.referee.in_play import RulesInPlay
from rulesref.referee.scorepads.scorer import PadScorer

COLUMNS = [Column(key="n", label="N"), Column(key="vp", label="Points")]
TABLES = {
    "steps": (COLUMNS, [{"n": 1, "vp": "−2"}, {"n": "2-3", "vp": 5}, {"n": "4+", "vp": "+1"}]),
    "goods": (COLUMNS, [{"n": "Silk", "vp": 3}, {"n": "Junk", "vp": -1}]),
    "blurred": (COLUMNS, [{"n": "Silk", "vp": 3}, {"n": "Salt"}]),
}
NUMBERS = list(range(5))
LINES = [
    {"min": 0, "max": 4},
    {"points": 2, "per": 3, "max": 4},
    {"points": -1, "per": 2, "max": 4},
    {"points": 0, "max": 4},
    {"table": "steps", "look_up": True, "max": 4},
    {"table": "goods", "max": 1},
    {"bonus": 3},
    {"most": 4, "max": 4},
    {"most": [5, 2], "ties": "split", "at_least": 1, "max": 4},
    {"fewest": [3, 2, 1], "ties": "next", "max": 4},
]


def scorer(*lines, **pad):
    lines = [{"key": "abcdefg"[index], "label": "ABCDEFG"[index]} | line for index, line in enumerate(lines)]
    return PadScorer(Scorepad(lines=lines, **pad), RulesInPlay(tables=TABLES))


def domain(line):
    if line.get("table") == "goods":
        return [{"Silk": silk, "Junk": junk} for silk in (0, 1) for junk in (0, 1)]
    return [False, True] if "bonus" in line else NUMBERS


def points(line, entry, entries):
    if line.get("table") == "goods":
        return 3 * entry["Silk"] - entry["Junk"]
    if "table" in line:
        return [0, -2, 5, 5, 1][entry]
    if "bonus" in line:
        return 3 * entry
    tied = entries.count(entry)
    if "fewest" in line:
        return [3, 2, 1, 0, 0][sum(other < entry for other in entries) + (tied > 1)]
    ahead = sum(other > entry for other in entries)
    if "ties" in line:
        return sum([5, 2][ahead : ahead + tied]) // tied if entry else 0
    return 4 * (not ahead) if "most" in line else entry // line.get("per", 1) * line.get("points", 1)


def places(lines, sheet, pad):
    def merit(column):
        total = sum(points(line, column[key], [c[key] for c in sheet]) for key, line in lines.items())
        breaks = []
        for each in pad["tie_breaks"]:
            entry = column[each["line"]]
            amount = sum(entry.values()) if isinstance(entry, dict) else entry
            breaks.append(-amount if each["lowest_wins"] else amount)
        return -total if pad["lowest_wins"] else total, *breaks

    merits = list(map(merit, sheet))
    return tuple(1 + sum(other > own for other in merits) for own in merits)


def is_possible(lines, sheet):
    return all(sum(c[key] is True for c in sheet) <= 1 for key, line in lines.items() if "bonus" in line)


@pytest.mark.parametrize("seed", range(4))
def test_winners_are_named_just_when_no_way_to_fill_the_blanks_changes_them(seed):
    rng, settled = random.Random(seed), []
    for _ in range(150):
        lines = dict(zip("abc", rng.sample(LINES, 3), strict=True))
        breaks = [
            {"line": key, "lowest_wins": rng.random() < 0.3} for key in rng.sample("abc", rng.randint(0, 2))
        ]
        pad = {"tie_breaks": breaks, "lowest_wins": rng.random() < 0.3}
        sheet = [
            {key: rng.choice(domain(line)) for key, line in lines.items()} for _ in range(rng.randint(2, 4))
        ]
        blanks = rng.sample(list(product(range(len(sheet)), lines)), rng.randint(0, 3))
        for player, key in blanks:
            sheet[player][key] = None
        if not is_possible(lines, sheet):
            continue
        scores = scorer(*lines.values(), **pad).score({"scorepad": sheet})
        ways = {}
        for index, values in enumerate(product(*(domain(lines[key]) for _, key in blanks))):
            for (player, key), value in zip(blanks, values, strict=True):
                sheet[player][key] = value
            if is_possible(lines, sheet):
                ways[index, repr(values)] = places(lines, sheet, pad)
        winners = {tuple(p for p, place in enumerate(way) if place == 1) for way in ways.values()}
        assert scores.winners == (list(*winners) if len(winners) == 1 else [])
        assert bool(scores.missing) == (len(winners) > 1)
        assert {each.pointer for each in scores.missing} <= {f"/scorepad/{p}/{key}" for p, key in blanks}
        for score in scores.scores:
            assert score.place or blanks
            assert not score.place or {way[score.player] for way in ways.values()} == {score.place}
        if not blanks:
            by_line = [
                [points(line, c[k], [o[k] for o in sheet]) for k, line in lines.items()] for c in sheet
            ]
            assert [[line.points for line in score.lines] for score in scores.scores] == by_line
        settled += [bool(scores.winners)] if blanks else []
    assert min(settled.count(True), settled.count(False)) > 15


@pytest.mark.parametrize(
    ("ties", "expected"),
    [
        ("all", [10, 10, 2]),
        ("all-no-skip", [10, 10, 5]),
        ("split", [7, 7, 2]),
        ("split-up", [8, 8, 2]),
        ("next", [5, 5, 2]),
        ("none", [0, 0, 2]),
    ],
)
def test_the_ways_to_share_a_tied_majority(ties, expected):
    scores = scorer({"most": [10, 5, 2], "ties": ties}).score({"scorepad": [{"a": 3}, {"a": 3}, {"a": 1}]})
    assert [score.total for score in scores.scores] == expected


def test_a_tie_break_is_named_and_everyone_gets_a_place():
    sheet = [{"a": 5, "b": 1}, {"a": 5, "b": 2}, {"a": -7, "b": 9}]
    scores = scorer({}, {"points": 0}, tie_breaks=["b"]).score(
        {"scorepad": sheet, "names": ["Ana", "Ben", "Cy"]}
    )
    assert scores.summary == "Ana and Ben tie on 5 points; Ben wins on “B”. Ranking: 1. Ben, 2. Ana, 3. Cy."


def test_only_the_blanks_that_could_change_the_winner_are_asked_for():
    pad = scorer({}, {"bonus": 3}, {"points": 0}, tie_breaks=["c"])
    close = pad.score({"scorepad": [{"a": 20, "c": 0}, {"a": 18, "c": 0}, {"a": 1}]})
    assert [each.pointer for each in close.missing] == ["/scorepad/0/b", "/scorepad/1/b"]
    assert pad.score({"scorepad": [{"a": 20}, {"a": 16}]}).winners == [0]
    tied = pad.score({"scorepad": [{"a": 17, "b": True}, {"a": 20, "c": 1}]})
    assert [each.pointer for each in tied.missing] == ["/scorepad/0/c"]


def test_a_winner_whose_points_are_blank_is_taken_not_to_have_lost_any():
    scores = scorer({}, {"points": 1}).score({"scorepad": [{"b": 9}, {"a": 1, "b": 1}]})
    assert scores.summary.endswith("This assumes that no blank stands for negative points.")


def test_rounds_add_up_with_a_majority_in_each_and_some_lines_once():
    pad = scorer({"most": 2}, {"once": True}, rounds=3, lowest_wins=True)
    rounds = [[{"a": 1}, {"a": 0}], [{"a": 1}, {"a": 5}]]
    assert [each.pointer for each in pad.score({"rounds": rounds}).missing] == [
        "/scorepad/0/b",
        "/scorepad/1/b",
    ]
    scores = pad.score({"rounds": rounds, "scorepad": [{"b": 4}, {"b": 1}]})
    assert ([score.total for score in scores.scores], scores.winners) == ([6, 3], [1])
    assert "ended after 2 of its 3 rounds" in scores.summary


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "/scorepad"),
        ({"scorepad": []}, "/scorepad"),
        ({"scorepad": [{}] * 21}, "/scorepad"),
        ({"scorepad": [{"": 1}]}, "/scorepad/0/"),
        ({"scorepad": [{"z": 1}]}, "/scorepad/0/z"),
        ({"scorepad": [{"a": -1}]}, "/scorepad/0/a"),
        ({"scorepad": [{"a": True}]}, "/scorepad/0/a"),
        ({"scorepad": [{"a": 10**7}]}, "/scorepad/0/a"),
        ({"scorepad": [{"b": True}, {"b": True}]}, "/scorepad/1/b"),
        ({"scorepad": [{"c": 3}]}, "/scorepad/0/c"),
        ({"scorepad": [{"c": {"Slik": 1}}]}, "/scorepad/0/c/Slik"),
        ({"scorepad": [{"c": {"Salt": 1}}]}, "/scorepad/0/c/Salt"),
        ({"scorepad": [{"d": "2" * 5000}]}, "/scorepad/0/d"),
        ({"rounds": [[{}, {}], [{}]]}, "/rounds/1"),
        ({"rounds": [[{}]], "scorepad": [{"a": 1}]}, "/scorepad/0/a"),
    ],
)
def test_a_bad_sheet_is_refused_with_a_pointer(body, pointer):
    with pytest.raises(InvalidInput) as refusal:
        scorer({"points": 1}, {"bonus": 1}, {"table": "blurred"}, {"table": "steps", "look_up": True}).score(
            body
        )
    assert refusal.value.problems[0].pointer == pointer


def test_a_blank_that_could_hold_a_row_of_unknown_worth_is_asked_for():
    pad = scorer({}, {"table": "blurred", "max": 1})
    assert pad.score({"scorepad": [{"a": 9, "b": {}}, {"a": 1}]}).missing[0].pointer == "/scorepad/1/b"


def look_up(rows):
    lines = [{"key": "a", "label": "A", "table": "t", "look_up": True}, {"key": "b", "label": "B"}]
    table = (COLUMNS, [{"n": name, "vp": worth} for name, worth in rows.items()])
    return PadScorer(Scorepad(lines=lines), RulesInPlay(tables={"t": table}))


@pytest.mark.parametrize(
    ("rows", "worths"),
    [
        ({"3+": 2, "5+": 6, "10+": 15}, {0: 0, 4: 2, 5: 6, 12: 15}),
        ({"2 or fewer": -3, "3 cards": 1, "4 cards or more": 5}, {0: -3, 2: -3, 3: 1, 9: 5}),
        ({"Up to 5": 4, "≤ 1": -1, "> 5": 9}, {0: -1, 2: 4, 5: 4, 6: 9}),
        ({"Less than 2": -1, "2 to 3": 2, "4 or more sheep": 9}, {1: -1, 2: 2, 7: 9}),
        ({"None": -1, "1-3": 2}, {0: -1, 2: 2}),
    ],
)
def test_a_number_is_looked_up_in_the_row_that_a_player_would_read(rows, worths):
    scores = look_up(rows).score({"scorepad": [{"a": number, "b": 0} for number in worths]}).scores
    assert [score.total for score in scores] == list(worths.values())


@pytest.mark.parametrize("rate", ["2 each", "2x"])
def test_a_rate_is_not_taken_for_the_worth_of_a_row(rate):
    with pytest.raises(InvalidInput, match="no whole number"):
        look_up({"1": "1 VP", "2+": rate}).score({"scorepad": [{"a": 5}]})


def test_a_blank_may_stand_for_none_of_the_named_rows():
    scores = look_up({"Gold": 10, "Silver": 5}).score({"scorepad": [{"b": 10}, {"a": 0, "b": 12}]})
    assert (scores.winners, [fact.pointer for fact in scores.missing]) == ([], ["/scorepad/0/a"])
