import json
import re
from pathlib import Path

import pytest

from rulesref.packs.errors import PackError
from rulesref.packs.json_data import read_json
from rulesref.packs.reader import read_documents, read_folder
from rulesref.packs.yaml_data import read_yaml

HEAD = "game: {slug: club, name: Club}\ndefaults: {authority: rulebook, source: Box}\n"


def pack(text):
    return read_documents([read_yaml(HEAD + text, "p.yaml")])


def test_values_stay_as_written():
    rules = pack(
        "rules:\n- {id: a, number: 1.10, text: no}\n- {id: b, number: 002, text: 2024-01-02}"
    ).entries
    assert [(rule.number, rule.text) for rule in rules] == [("1.10", "no"), ("002", "2024-01-02")]
    assert read_json('{"number": 1.10, "page": 3}', "p.json").data == {"number": "1.10", "page": 3}


def test_a_rule_inherits_from_its_parent_and_then_from_the_defaults():
    rules = pack(
        "rules:\n- {id: a, title: A, authority: editorial, rules: [{id: b, text: B}]}\n- {id: c, text: C}"
    )
    assert [(rule.parent, rule.authority, rule.source) for rule in rules.entries] == [
        (None, "editorial", "Box"),
        ("a", "editorial", "Box"),
        (None, "rulebook", "Box"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n- id: a\n  txet: A", "p.yaml:5: txet: Unknown field 'txet'. Did you mean 'text'?"),
        ("rules:\n- text: A", "p.yaml:4: id: This field is required."),
        ("rules:\n- id: First Turn\n  text: A", "p.yaml:4: id: An id is lower-case letters"),
        ("rules:\n- id: a", "p.yaml:4: An entry needs a title or a text."),
        (
            "rules:\n- {id: a, text: A}\n- {id: a, text: B}",
            "p.yaml:5: Duplicate id 'a', first used at p.yaml:4.",
        ),
        (
            "rules:\n- {id: a, number: 1, text: A}\n- {id: b, number: 1, text: B}",
            "p.yaml:5: Duplicate rule number '1'",
        ),
        (
            "rules:\n- {id: setup, text: A}\n- {id: b, text: B, see: [setpu]}",
            "p.yaml:5: No entry has the id 'setpu'. Did you mean 'setup'?",
        ),
        ("rules:\n- {id: a, text: A, variant: solo}", "p.yaml:4: Unknown variant 'solo'."),
        (
            "rules:\n- {id: a, text: A, replaces: [b]}\n- {id: b, text: B, replaces: [a]}",
            "Following `replaces` from here leads back",
        ),
        (
            "rules:\n- {id: a, text: A, parent: b}\n- {id: b, text: B, parent: a}",
            "p.yaml:4: Following `parent` from here leads back",
        ),
        (
            "tips: [{id: a, title: A, text: A}]\nrules: [{id: b, text: B, parent: a}]",
            "p.yaml:4: The parent 'a' is not a rule.",
        ),
        (
            "variants:\n- {slug: a, name: A, based_on: b}\n- {slug: b, name: B, based_on: a}",
            "p.yaml:4: Following `based_on`",
        ),
        (
            "tables:\n- {id: t, title: T, columns: [{key: n, label: N, type: integer}], rows: [{n: x}]}",
            "p.yaml:4: Row 1: 'x' does not fit the integer column 'n'.",
        ),
        ("rules:\n- id: a\n  text: A\n  text: B", "p.yaml:6: The key 'text' appears twice."),
        ("rules:\n- id: a\n  text: Note: this", "put quotes around a text that holds ': '"),
        ("rules:\n\t- id: a", "Indent with spaces, not tabs."),
        ('rules:\n- {id: a, text: "\\0"}', "p.yaml:4: This text holds a NUL"),
        ("format: 2", "p.yaml:3: format: This version of rulesref reads only `format: 1`"),
        ("---\nrules: []", "p.yaml:4: A file holds one YAML document"),
        ("rules: &a [*a]", "p.yaml:3: The alias 'a' has no finished anchor"),
        (f"a: &a {'[' * 40}{']' * 40}\nb: {'[' * 40}*a", "p.yaml:4: Values are nested more than 64 deep."),
        pytest.param(f"a: &a {'x' * 20_000}\nb: [{'*a,' * 600}]", "YAML aliases repeat more", id="long text"),
        (f"rules: {'[' * 70}", "p.yaml:3: Values are nested more than 64 deep."),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "YAML aliases repeat more than 100,000 values.",
        ),
    ],
)
def test_each_fault_is_named_with_its_file_and_line(text, message):
    with pytest.raises(PackError, match=re.escape(message)) as caught:
        pack(text)
    assert all(re.match(r"p\.yaml:\d+: ", fault) for fault in caught.value.faults)


def json_pack(**rule):
    head = {"game": {"slug": "club", "name": "Club"}, "defaults": {"authority": "rulebook", "source": "Box"}}
    return json.dumps({**head, "rules": [{"id": "a", "text": '[{",'}, {"id": "b", **rule}]}, indent=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json_pack(txet="B"), "p.json:17: txet: Unknown field"),
        (json_pack(text="\ud800"), "p.json:17: This text holds a NUL or half of a surrogate pair"),
        (
            json_pack(text="B").replace('"name": "Club"', '"name": "Club", "year": 99999999999'),
            "p.json:4: year:",
        ),
        ('{"a": 1,\n"a": 2}', "p.json:2: The key 'a' appears twice."),
        ('{"a":\n"open}', "p.json:2: This is not valid JSON"),
        ("[" * 5000, "p.json:1: Values are nested more than 64 deep."),
    ],
    ids=["field", "surrogate", "year", "key", "syntax", "depth"],
)
def test_json_faults_have_lines_too(text, message):
    with pytest.raises(PackError, match=re.escape(message)):
        read_documents([read_json(text, "p.json")])


def test_a_folder_is_one_pack_in_the_order_of_its_file_names(tmp_path):
    (tmp_path / "1.yaml").write_text(f"{HEAD}rules: [{{id: a, text: A, see: [b]}}]")
    (tmp_path / "2.yaml").write_text("rules:\n- {id: b, text: B, parent: a, authority: unknown, source: Us}")
    assert [(rule.slug, rule.parent) for rule in read_folder(tmp_path).entries] == [("a", None), ("b", "a")]
    (tmp_path / "2.yaml").write_text("rules:\n- {id: b, text: B}")
    with pytest.raises(PackError, match=r"/2\.yaml:2: Give 'b' an authority and a source"):
        read_folder(tmp_path)


def test_the_manuals_example_is_a_pack_with_every_kind_of_entry():
    manual = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    example = read_documents([read_yaml(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], "packs.md")])
    assert {entry.kind for entry in example.entries} == {
        "rule",
        "clarification",
        "scoring-table",
        "term",
        "tip",
    }
