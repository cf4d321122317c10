import pytest

from tests.engines.amazonia.table import buy, cell, judge, position, use, validate

CORNER = [cell(0, 0, "forest"), cell(0, 1, "river")]
RENEW = {"kind": "renew", "granted": False}
NEW_MARSH = {"kind": "special-tile", "at": [1, 0], "terrain": "marsh"}

DISPUTES = {
    "mixed-repeats": ("legal", position(), buy("place-animal", ["tamarin", "woodpecker"], "F4 F4 L1")),
    "tile-contact": (
        "illegal",
        position({"jungle": CORNER, "tracks": {"terrain": 0}}),
        buy("place-terrain", [{"tile": [cell(1, 0, "river"), cell(2, 0, "river")]}], "L1"),
    ),
    "advance-without-placing": (
        "illegal",
        position({"jungle": CORNER, "tracks": {"tree": 0}}),
        buy("place-tree", [{}, {}], "L3"),
    ),
    "repeat-bonus-timing": (
        "legal",
        position({"jungle": [cell(0, 0, "forest", bonus="special-tile")]}),
        buy(
            "place-animal",
            [{"kind": "tamarin", "at": [0, 0], "bonuses": [NEW_MARSH]}, {"kind": "tamarin", "at": [1, 0]}],
            "F4 F4 F2",
        ),
    ),
    "double-hex-bonus": (
        "legal",
        position({"jungle": [cell(0, 0, "forest", bonus="seed"), cell(0, 1, "river", bonus="renew")]}),
        buy(
            "place-animal",
            [
                {
                    "kind": "macaw",
                    "hexes": [[0, 0], [0, 1]],
                    "bonuses": [RENEW, {"kind": "seed", "granted": False}],
                }
            ],
            "F4 F2 L2",
        ),
    ),
    "bonus-hex-reuse": (
        "legal",
        position({"jungle": [cell(0, 0, "forest", bonus="renew", bonus_taken=True)]}),
        buy("place-animal", [{"kind": "tamarin", "at": [0, 0], "bonuses": [RENEW]}], "F3 F2"),
    ),
    "relocate-unique": ("illegal", position(), use("relocate", life="unique")),
}


def test_every_option_has_a_dispute():
    assert set(DISPUTES) == {option.name for option in judge().engine.options}


@pytest.mark.parametrize("option", DISPUTES)
def test_each_option_alone_flips_its_dispute(option):
    ruling, start, move = DISPUTES[option]
    verdict = validate(start, move)
    [other] = verdict["depends_on"]
    assert (verdict["verdict"], other["option"]) == (ruling, option)
    flipped = validate(start, move, options={option: other["value"]})["verdict"]
    assert {ruling, flipped} == {"legal", "illegal"}
    assert other["verdict"] == flipped
