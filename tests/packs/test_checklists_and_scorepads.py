"""Checklists and scorepads are checked on load, with file and line."""

import re

import pytest

from rulesref.packs.errors import PackError
from tests.referee.toll_road import PACK, RULES, read
from tests.servers import ROOT

TOLL = 'key: toll, ask: "Was the toll paid?", legal_if: true'


def fault_of(old, new):
    text = PACK.replace(old, new)
    with pytest.raises(PackError) as error:
        read(text)
    line = text[: text.index(new)].count("\n") + 1
    assert error.value.faults[0].startswith(f"toll.yaml:{line}: ")
    return error.value.faults[0]


@pytest.mark.parametrize(
    ("condition", "fault"),
    [
        ("opne", "Unknown question or option 'opne'. Did you mean 'open'?"),
        ("open and", "but found the end"),
        ("(open", "Expected ')'"),
        ("open > 1", "is a yes-or-no question"),
        ("toll", "only earlier questions"),
        ("open and not open", "never be asked"),
        ("with long", "Unknown variant 'long'"),
        ("open / 0 > 1", "divided by 0"),
        ("not " * 20 + "open", "nests at most"),
        ("__import__('os').getcwd()", "but found '('"),
    ],
)
def test_a_bad_condition(condition, fault):
    assert fault in fault_of(TOLL, f'{TOLL}, when: "{condition}"')


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("rule: paying-tolls", "rule:  paying-toll", "Did you mean 'paying-tolls'?"),
        ("true, rule: paying-tolls", "false", "Name the rule"),
        (TOLL, "key: open, ask: Again, legal_if: true", "already in use"),
        (TOLL, "key: toll, ask: Paid, max: 500, legal_if: 1", "1 to 200 more"),
        (TOLL, "key: toll, ask: Paid, choices: [a, b], legal_if: c", "Unknown choice 'c'"),
        (TOLL, "key: toll, ask: Paid, legl_if: true", "Did you mean 'legal_if'?"),
        (TOLL, "key: toll, ask: Paid", "Say which answer is legal"),
        ("title: Passing a gate", "replaces: [pass-a-gate]\n    title: A", "Only a variant's checklist"),
        ("most: 10", "most: 10, bonus: 2", "scores in one way"),
        ("most: 10", "ties: split", "no meaning"),
        ("per: 3", "per: 0", "greater than or equal to 1"),
        ("table: road-points", "table: road-points, column: vp", "no column 'vp'"),
        ("[coins]", "[coin]", "Did you mean 'coins'?"),
    ],
)
def test_a_bad_part(old, new, fault):
    assert fault in fault_of(old, new)


def test_conditions_with_too_many_combinations_are_refused():
    numbers = "".join(f"\n      - {{key: n{n}, ask: How many, max: 200}}" for n in range(8))
    total = " + ".join(f"{3**n} * n{n}" for n in range(8))
    check = f"\n    checks: [{{legal_if: {total} = 300000, rule: ajar, otherwise: No.}}]"
    with pytest.raises(PackError, match="too many combinations"):
        read(f"{RULES}checklists:\n  - id: a\n    title: A\n    questions:{numbers}{check}")


@pytest.mark.parametrize("page", ["checklists", "scorepads"])
def test_the_docs_example_loads(page):
    pack = read(re.search(r"```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.DOTALL)[1])
    assert pack.checklists or pack.scorepad
