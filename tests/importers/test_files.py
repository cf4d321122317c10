import pytest

from rulesref.importers import MAX_FILE_BYTES, read_rulebook
from rulesref.importers.limits import MAX_LINES
from rulesref.packs.errors import PackError
from tests.importers.files import links, named, outline, pairs, read, refusal

PACK = """\
game: {slug: old, name: Old Name}
defaults: {authority: rulebook, source: Box}
rules: [{id: a, text: Roll.}]
"""


@pytest.mark.parametrize("suffix", ["md", "txt", "pdf", "csv", "xlsx", "yaml", "json"])
def test_an_empty_file_is_named_as_such(suffix):
    assert refusal(b"", f"a.{suffix}") == f"a.{suffix}: The file is empty."


def test_a_file_of_another_kind_is_refused_with_the_formats_that_work():
    assert "'.epub' are not supported. Use Markdown" in refusal("Roll.", "a.epub")
    assert "RTF or HTML" in refusal(r"{\rtf1 Roll.}", "a.txt")
    assert "not a text file" in refusal(bytes(range(256)) * 4, "a.txt")


def test_limits_on_size():
    assert "over the limit of 50 MB" in refusal(bytes(MAX_FILE_BYTES + 1), "a.txt")
    assert "over the limit of 500,000 lines" in refusal(b"a\n" * (MAX_LINES + 1), "a.md")


def test_a_pack_keeps_its_ids_and_takes_the_slug_and_name_asked_for():
    imported = read_rulebook(PACK.encode(), "a.yml", game="new", name="New Name")
    assert (imported.pack.game.slug, imported.pack.game.name) == ("new", "New Name")
    assert (imported.has_ids, imported.pack.entries[0].slug) == (True, "a")
    assert read(PACK, "a.yml").pack.game.name == "Old Name"


@pytest.mark.parametrize(("game", "name"), [("My Game", None), ("a\n", None), ("a", "x" * 201), ("a", "\0")])
def test_a_slug_or_name_that_cannot_be_stored_is_refused(game, name):
    with pytest.raises(PackError, match="The game's"):
        read_rulebook(b"Roll.", "a.txt", game=game, name=name)


def test_nothing_unstorable_comes_from_the_text_or_the_file_name():
    [entry] = read(b"Roll the\0 dice and move.", "C:\\rules\\caf\udce9.txt").pack.entries
    assert (entry.text, entry.source) == ("Roll the dice and move.", "caf?.txt")


def test_a_publishers_own_tree_is_numbered_by_position():
    imported = read(
        """\
        - name: Turns
          colour: red
          children:
            - name: Use of **Must**.
              text: Spend a `item:coin` _(see `rule:2`)_.
            - Then pass.
        - {name: Winning, pretext: Be first.}
        """,
        "a.yml",
    )
    assert outline(imported) == [
        ("1", "Turns", "", None),
        ("1.1", "Use of Must", "Spend a coin (see 2).", "1"),
        ("1.2", "", "Then pass.", "1"),
        ("2", "Winning", "Be first.", None),
    ]
    assert links(imported, named(imported, "1.1")) == ["2"]
    assert imported.skipped == ["a.yml:2: Left out the field 'colour', here and wherever else it occurs."]


def test_other_data_is_refused_with_the_pack_format():
    message = refusal('{"cards": 52}', "a.json")
    assert message.startswith("a.json:1: This is neither a pack nor a list of rules")
    shown = message.partition("A pack looks like this:\n")[2]
    assert outline(read(shown, "a.yaml")) == [("1", "Setup", "Deal five cards to each player.", None)]


def test_a_publisher_s_flat_list_keeps_its_numbers_questions_and_terms():
    text = """{
        "rules": [{"id": "1", "title": "Travel"}, {"id": 1.10, "text": "Pay."},
                  {"id": "gates", "title": "Gates", "parent": "1.10"}],
        "faq": [{"question": "Twice?", "answer": "No, see 1.10."}],
        "glossary": {"Gate": "A barrier."}
    }"""
    imported = read(text, "a.json")
    assert outline(imported) == [
        ("1", "Travel", "", None),
        ("1.10", "", "Pay.", "1"),
        ("", "Gates", "", "1.10"),
    ]
    assert links(imported, named(imported, "Twice?")) == ["1.10"]
    assert pairs(imported, "term") == [("Gate", "A barrier.")]
    assert "No rule has the parent's number, '9'" in refusal('[{"text": "Pay.", "parent": 9}]', "a.json")


def test_a_publisher_s_mapping_is_titles_and_texts():
    assert outline(read("rules:\n  Setup: Deal.\n  Play:\n    Leading: Eldest first.", "a.yaml")) == [
        ("1", "Setup", "Deal.", None),
        ("2", "Play", "", None),
        ("2.1", "Leading", "Eldest first.", "2"),
    ]


def test_the_released_path_still_offers_the_importers():
    from rulesref.library import importers as released

    imported = released.read_rulebook(b"1.1 Roll two dice.", "rules.txt", game="g")
    assert isinstance(imported, released.Imported)
    assert [entry.text for entry in imported.pack.entries] == ["Roll two dice."]
    assert released.MAX_FILE_BYTES == MAX_FILE_BYTES
