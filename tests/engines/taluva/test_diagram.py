from xml.etree import ElementTree

import pytest

from tests.engines.taluva.table import (
    ERUPTION,
    JUDGE,
    PASS,
    VARIANT,
    build,
    cell,
    expand,
    place,
    request,
    ridge,
)


def drawn(*arguments, **fields):
    return ElementTree.fromstring(JUDGE.diagram(request(*arguments, **fields)))


def labels(drawing):
    return {spot.get("data-spot"): spot.get("aria-label") for spot in drawing.iterfind(".//*[@data-spot]")}


def test_every_hex_and_the_table_around_it_can_be_tapped_and_read_out():
    spots = labels(drawn([cell(0, 0, "rock", 3, tower=1)]))
    assert spots.pop("0,0") == "(0, 0): rock, level 3, tower of Player 2"
    assert [label.endswith("bare table") for label in spots.values()] == [True] * 6


def test_unknown_hexes_look_and_read_unlike_bare_ones():
    drawing = drawn([cell(0, 0)], partial=True, bare=[[1, 0], [5, 5]])
    bare, distant, unknown = (drawing.find(f".//*[@data-spot='{at}']") for at in ("1,0", "5,5", "0,1"))
    assert [spot.get("data-unknown") for spot in (bare, distant, unknown)] == [None, None, ""]
    assert unknown.get("aria-label") == "(0, 1): not sketched"
    assert unknown[0].get("fill") != bare[0].get("fill")


def test_an_empty_table_offers_the_origin():
    assert "0,0" in labels(drawn([]))


def test_turning_a_tile_does_not_shift_the_view():
    assert len({drawn(ridge(), place(3, 0, direction)).get("viewBox") for direction in range(6)}) == 1


def test_the_offending_hex_is_marked():
    drawing = drawn(ridge(first={"temple": 0}), ERUPTION)
    [mark] = drawing.iterfind(".//*[@data-focus]")
    assert mark.get("transform") == "translate(70.0 -13.0)"
    assert drawing[0].text.endswith("a move that is illegal")


@pytest.mark.parametrize("variant", [None, VARIANT])
@pytest.mark.parametrize("move", [PASS, build("tower", 9, 9), expand(1, 0, "jungle"), expand(4, 4, "lake")])
def test_any_move_can_be_drawn_with_no_ids_or_styles(move, variant):
    drawing = drawn(ridge(first={"hut": 0}), move, variant)
    assert "1,0" in labels(drawing)
    assert not any({"id", "style"} & element.attrib.keys() for element in drawing.iter())
