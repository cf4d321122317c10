import csv
import io
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesref.importers import read_rulebook
from rulesref.packs.content import Pack, PackEntry
from rulesref.packs.errors import PackError
from rulesref.packs.export import export_pack, pack_data
from rulesref.packs.schema import Column, Example, GameInfo, VariantInfo
from rulesref.packs.shipped import shipped_folders, shipped_pack

AWKWARD = [
    "no",
    "null",
    "1.10",
    "1e+20",
    "002",
    " a ",
    "a: b",
    "a #b",
    "a\n\n b\n",
    "a\r\nb",
    "a\n\n  b\n---\n# c",
    "\x85\u2028",
    "\ufeff",
    "'",
    "\x1a",
]
texts = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8)
cells = (
    st.none()
    | st.booleans()
    | st.integers(-(10**25), 10**25)
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts
)


@st.composite
def packs(draw):
    entries = []
    for index in range(draw(st.integers(1, 6))):
        kind = draw(
            st.sampled_from(["rule", "rule", "rule", "clarification", "scoring-table", "term", "tip"])
        )
        variant = draw(st.sampled_from([None, "solo"]))
        parents = [e.slug for e in entries if e.kind == kind == "rule" and (variant or not e.variant)]
        earlier = (
            st.lists(st.sampled_from([e.slug for e in entries]), unique=True) if entries else st.just([])
        )
        entry = PackEntry(
            slug=str(index),
            kind=kind,
            title=draw(texts) + "t",
            text=draw(texts),
            number=draw(st.sampled_from(["", f"{index}.10", f"00{index}"])),
            authority=draw(st.sampled_from(["rulebook", "unknown"])),
            source=draw(texts),
            page=draw(st.none() | st.integers(1, 9)),
            variant=variant,
            parent=draw(st.sampled_from([None, *parents])),
            links=draw(earlier),
            replaces=draw(earlier) if variant else [],
        )
        if kind == "term":
            entry.aliases = {"no": [draw(texts)]}
        if kind == "scoring-table":
            cell, key = draw(cells), draw(texts) + "k"
            entry.columns = [
                Column(key=key, label=draw(texts), type="boolean" if isinstance(cell, bool) else "text")
            ]
            entry.rows = [{key: cell}, {}]
        entries.append(entry)
    position = {draw(texts): [draw(cells), {}], "7": 2}
    return Pack(
        game=GameInfo(slug="club", name="Club", summary=draw(texts)),
        variants=[VariantInfo(slug="solo", name="Solo", options={"on": draw(texts)})],
        entries=entries,
        examples=[Example(id="x", title=draw(texts), position=position, move={}, verdict="legal")],
    )


def again(pack, format):
    return read_rulebook(export_pack(pack, format).encode(), f"a.{format}", game=pack.game.slug)


def one_rule(text, **fields):
    entry = PackEntry(slug="a", kind="rule", text=text, source="Box", **fields)
    return Pack(game=GameInfo(slug="club", name="Club"), entries=[entry])


@settings(max_examples=120)
@given(packs())
def test_yaml_and_json_lose_nothing(pack):
    assert again(pack, "yaml").pack == pack
    assert again(pack, "json").pack == pack


@pytest.mark.parametrize("game", shipped_folders())
class TestShippedPacks:
    def test_yaml_and_json_come_back_whole(self, game):
        pack = shipped_pack(game)
        assert again(pack, "yaml").pack == again(pack, "json").pack == pack

    @pytest.mark.long
    def test_another_yaml_reader_sees_the_same_data(self, game):
        assert yaml.safe_load(export_pack(shipped_pack(game), "yaml")) == pack_data(shipped_pack(game))

    def test_csv_brings_back_every_entry_under_its_id(self, game):
        pack = shipped_pack(game)
        imported = again(pack, "csv")
        assert imported.has_ids
        assert imported.pack.entries == [replace(entry, text=entry.text.strip()) for entry in pack.entries]

    def test_markdown_brings_back_each_entrys_kind_number_and_authority(self, game):
        def facts(pack):
            return {(e.kind, e.number, e.title, e.authority, bool(e.variant)) for e in pack.entries}

        assert facts(shipped_pack(game)) <= facts(again(shipped_pack(game), "md").pack)


@pytest.mark.parametrize("text", ["=SUM(A1)", "+1 point", "-2 coins", "@home", " =1", "\t=1", "'=1", "''-1"])
def test_a_formula_stays_text_in_a_spreadsheet_and_comes_back_unchanged(text):
    pack = one_rule(text)
    [row] = csv.DictReader(io.StringIO(export_pack(pack, "csv")))
    assert row["text"] == f"'{text}"
    assert again(pack, "csv").pack.entries[0].text == text


@pytest.mark.parametrize(
    "text", ["<script>x</script> &amp;", "# *a* _b_ [c](d) `e` \\", "1. One", "- Two", "a | b"]
)
def test_markup_in_a_rule_stays_text_in_markdown(text):
    pack = one_rule(text, number="1.10", title="Odd")
    assert "<script" not in export_pack(pack, "md").replace("\\<", "")
    assert [(entry.number, entry.text) for entry in again(pack, "md").pack.entries] == [("1.10", text)]


def test_an_unknown_format_is_refused():
    with pytest.raises(PackError, match="Did you mean 'yaml'"):
        export_pack(one_rule("Roll."), "yml")
