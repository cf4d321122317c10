from xml.etree import ElementTree

import pytest

from tests.engines.dschungelrennen.helpers import JUDGE, race


def draw(position, **move):
    return ElementTree.fromstring(JUDGE.diagram({"position": position, "move": move or None}))


def marked(drawing, attribute):
    return {node.get(attribute): node for node in drawing.iter() if attribute in node.attrib}


def test_every_space_start_picture_and_podium_is_a_labelled_spot():
    spots = marked(draw(race({"bear": 7}, jokers={7: 2}, won="tiger")), "data-spot")
    assert len(spots) == 30 + 2 * 5 + 5
    assert spots["7"].get("aria-label") == "Space 7, joker worth 2 steps, Player 1's bear"
    assert spots["podium-tiger"].get("aria-label") == "Tiger podium: Player 2 in 1st place"


def test_names_are_drawn_as_text_and_cut_to_fit():
    names = ["<b>Ana", "Bartholomew the Younger"]
    drawing = ElementTree.fromstring(JUDGE.diagram({"position": race({"bear": 7}), "names": names}))
    assert marked(drawing, "data-spot")["7"].get("aria-label") == "Space 7, <b>Ana's bear"
    assert {"1 <b>Ana to move", "2 Bartholom…"} <= set(drawing.itertext())


def test_steps_are_numbered_and_played_out_and_faults_are_marked():
    drawing = draw(race({"tiger": 6}, jokers={7: 2}), roll="tiger-2", steps=["tiger"] * 3)
    assert list(marked(drawing, "data-step")) == ["1", "2", "3"]
    assert marked(drawing, "data-spot")["9"].get("data-animal") == "tiger"
    assert marked(drawing, "data-violation").keys() == {"7", "8"}


def test_a_legal_landing_shows_the_steps_that_were_found():
    assert list(marked(draw(race(), roll="tiger-2", landed={"tiger": 2}), "data-step")) == ["1", "2"]


@pytest.mark.parametrize("position", [{}, race(length=1), race(length=500), race({"bear": 3}, home="tiger")])
@pytest.mark.parametrize(
    "move", [{"steps": ["tiger"] * 250}, {"landed": {"tiger": 0, "bear": "podium"}}, {"landed": {"bear": 1}}]
)
def test_odd_moves_are_drawn_without_styles_or_ids(position, move):
    drawing = draw(position, roll="tiger-2", **move)
    assert marked(drawing, "data-spot")
    assert not marked(drawing, "style") | marked(drawing, "id")
