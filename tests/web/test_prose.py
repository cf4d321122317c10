from hypothesis import given
from hypothesis import strategies as st

from rulesref.library.models import Entry
from rulesref.web.prose import Linker, highlighted

ENTRIES = [
    Entry(id="g:two", kind="rule", number="2"),
    Entry(id="g:one-five", kind="rule", number="1.5"),
    Entry(id="g:deep", kind="rule", number="702.19b"),
    Entry(id="g:hex", kind="term", title="Hex"),
    Entry(id="g:tile", kind="term", title="Tile"),
    Entry(id="g:tile-stack", kind="term", title="Tile stack"),
]


def links(text, cited=(), own_id="g:self"):
    spans = Linker(ENTRIES).spans(Entry(id=own_id, text=text), cited)
    assert "".join(span.text for span in spans) == text
    return [(span.text, span.target.id) for span in spans if span.target]


def test_a_number_is_linked_only_where_it_names_a_rule():
    assert links("Gain 2 cards and 1.5 points.") == []
    assert links("Gain 2 cards; see rule 702.19b.", cited=["g:two"]) == [("702.19b", "g:deep")]
    assert links("As in 1.5, not 11.5.", cited=["g:one-five"]) == [("1.5", "g:one-five")]


def test_a_term_is_linked_once_as_a_whole_word_and_the_longest_wins():
    assert links("Hexagons, hexes and a hex.") == [("hexes", "g:hex")]
    assert links("The tile stack holds a tile.") == [("tile stack", "g:tile-stack"), ("tile", "g:tile")]
    assert links("A hex is a space.", own_id="g:hex") == []


def test_highlights_count_code_points():
    assert [span.text for span in highlighted("🎲 roll it", [(2, 6)]) if span.marked] == ["roll"]


@given(st.lists(st.sampled_from(["rule", " ", "2", "1.5", ".", "tile", "stack", "İ", "ß", "§", "\n"])))
def test_linking_never_changes_the_text(pieces):
    text = "".join(pieces)
    spans = Linker(ENTRIES).spans(Entry(id="g:self", text=text), ["g:one-five"])
    assert "".join(span.text for span in spans) == text
