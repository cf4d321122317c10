"""A small game with two expansions, house rules and rulings."""

from rulesref.library.edits import editing

GAME = "harbour"


def add(slug, kind="rule", **fields):
    published = {"authority": "rulebook", "source": "Rulebook"} if "variant" not in fields else {}
    editing.create_entry(
        GAME, slug, {"kind": kind, "title": slug.title(), **published, **fields}, author="test"
    )


def build():
    editing.create_game(GAME, {"name": "Harbour"}, author="test")
    for slug, kind in (("storms", "expansion"), ("pirates", "expansion"), ("ours", "house-rules")):
        editing.create_variant(GAME, slug, {"name": slug.title(), "kind": kind}, author="test")
    add("winning", number="1", text="You win with 10 points.")
    add("sailing", number="2", text="A ship sails 3 spaces.")
    add("exactly", "clarification", text="Ten points are enough.", links=["winning"])
    add("goal", "term", text="Ten points.", links=["winning"])
    add("how-far", "clarification", text="Three spaces.", links=["sailing"])
    add("storm-win", variant="storms", text="You win with 12 points.", replaces=["winning"])
    add("pirate-win", variant="pirates", text="You win with 13 points.", replaces=["winning"])
    add("raids", variant="pirates", text="Pirates raid each round.")
    add("our-win", variant="ours", text="You win with 8 points.", replaces=["winning"])
    add("why-eight", "clarification", variant="ours", text="It is quicker.", links=["our-win"])
