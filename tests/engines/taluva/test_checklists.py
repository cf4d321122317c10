"""The shipped checklists rule as the engine does, when their questions are answered from the island."""

import random
from functools import cache
from itertools import product

import pytest

from tests.engines.checklist_trials import Trials
from tests.engines.taluva.table import JUDGE, PASS, VARIANT, build, expand, place

AROUND = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
TERRAINS = ("jungle", "clearing", "sand", "rock", "lake")
PIECES = {"hut": 20, "temple": 3, "tower": 2}
ISLANDS = 220


@cache
def trials():
    return Trials("taluva")


@cache
def around(at):
    return [(at[0] + q, at[1] + r) for q, r in AROUND]


def footprint(volcano, direction):
    return [volcano, around(volcano)[direction], around(volcano)[(direction + 1) % 6]]


class Island:
    """A random island, on which the first player is to move."""

    def __init__(self, chance, variant):
        self.chance, self.variant, self.options = chance, variant, trials().readings(chance)
        self.terrain, self.levels, self.tile, self.direction, self.buildings = {}, {}, {}, {}, {}
        self.last_tile = []
        walled = variant and chance.random() < 0.2
        for _ in range(chance.choice((1, 2) if walled else (0, 3, 12, 16, 16, 20, 20))):
            self._add_tile()
        if walled:
            self._wall_in_volcanoes()
        self._settle()
        self.is_last_tile = bool(variant and self.terrain) and chance.random() < 0.15

    def _add_tile(self):
        stacks = [
            (at, direction)
            for at, direction in self.places(self.volcanoes())
            if self.is_flat(tile := footprint(at, direction)) and self.tiles_under(tile) > 1
        ]
        if stacks and self.chance.random() < 0.8:
            at, direction = max(stacks, key=lambda s: self.level(s[0]) + self.chance.random())
        else:
            shore = sorted(self.shore(), key=lambda h: h[0] ** 2 + h[0] * h[1] + h[1] ** 2)[:5]
            fits = [spot for spot in self.places(shore) if self.is_bare(footprint(*spot))]
            at, direction = self.chance.choice(fits or self.rooms(self.shore()) or [((0, 0), 0)])
        self.last_tile, self.direction[at] = footprint(at, direction), direction
        for part, terrain in zip(
            self.last_tile, ["volcano", *self.chance.choices(TERRAINS, k=2)], strict=True
        ):
            self.terrain[part], self.levels[part] = terrain, self.level(part) + 1
            self.tile[part] = at, self.levels[part]

    def _wall_in_volcanoes(self):
        """The wall is not made of whole tiles, so the tiles under a stack cannot be counted to three."""
        self.options["stack-support"] = "two-or-three"
        level = self.chance.choice((1, 2))
        for at in [near for top in self.volcanoes() for near in around(top) if near not in self.terrain]:
            self.terrain[at], self.levels[at], self.tile[at] = "sand", level, at

    def _settle(self):
        chance, density = self.chance, self.chance.choice((0.2, 0.5, 0.7))
        self.built = [dict.fromkeys(PIECES, 0), dict.fromkeys(PIECES, 0)]
        for at, terrain in self.terrain.items():
            barred = terrain == "volcano" or (self.variant and terrain == "lake")
            if not barred and chance.random() < density:
                owner = int(chance.random() < 0.25)
                kind = "tower" if self.level(at) > 2 and chance.random() < 0.6 else "hut"
                kind = "temple" if chance.random() < 0.12 else kind
                pieces = self.level(at) if kind == "hut" and not self.variant else 1
                if self.built[owner][kind] + pieces < PIECES[kind]:
                    self.built[owner][kind] += pieces
                    self.buildings[at] = owner, kind
        own = self.built[0]
        if self.terrain:
            own["hut"] = min(19, own["hut"] + chance.choice((0, 0, 2, 12, 19)))
            if chance.random() < 0.4:
                kind = chance.choice(list(PIECES))
                own[kind] = PIECES[kind]

    def level(self, at):
        return self.levels.get(at, 0)

    def volcanoes(self):
        return [at for at, terrain in self.terrain.items() if terrain == "volcano"]

    def shore(self):
        return sorted({near for at in self.terrain for near in around(at)} - self.terrain.keys())

    def free(self):
        return [at for at in self.terrain if self.site(at) == "free"]

    def places(self, volcanoes):
        return [(at, direction) for at in volcanoes for direction in range(6)]

    def rooms(self, volcanoes):
        return [spot for spot in self.places(volcanoes) if self.is_bare(footprint(*spot))]

    def is_bare(self, tile):
        return not any(map(self.level, tile))

    def is_flat(self, tile):
        return len(set(map(self.level, tile))) == 1

    def tiles_under(self, tile):
        return len({self.tile[at] for at in tile})

    def site(self, at):
        if at in self.buildings:
            return "building"
        return {None: "table", "volcano": "volcano"}.get(self.terrain.get(at), "free")

    def owner(self, at):
        return self.buildings.get(at, (None,))[0]

    def settlement(self, start):
        found = [start]
        for at in found:
            found += [n for n in around(at) if n not in found and self.owner(n) == self.owner(start)]
        return found

    def left(self, kind):
        returned = self.variant and kind == "hut" and self.options["covered-huts"] == "return-to-supply"
        return PIECES[kind] - (self.huts_standing() if returned else self.built[0][kind])

    def huts_standing(self):
        return list(self.buildings.values()).count((0, "hut"))

    def reach(self, start, terrain):
        near = {near for at in self.settlement(start) for near in around(at)}
        return sorted(at for at in near if self.terrain.get(at) == terrain and at not in self.buildings)

    def request(self, move, phase):
        hexes = [
            {"at": list(at), "terrain": self.terrain[at], "level": self.level(at)} for at in self.terrain
        ]
        for cell in hexes:
            at = tuple(cell["at"])
            if cell["terrain"] == "volcano":
                cell["direction"] = self.direction[at]
            if at in self.buildings:
                cell["building"] = dict(zip(("owner", "kind"), self.buildings[at], strict=True))
        position = {"players": 2, "to_move": 0, "phase": phase, "hexes": hexes, "built": self.built}
        if phase == "build":
            position["last_tile"] = [list(at) for at in self.last_tile]
            position["tiles_left"] = 0 if self.is_last_tile else 5
        return {"variant": self.variant, "options": self.options, "position": position, "move": move}


def table_facts(island, tile):
    touches = any(island.level(near) for at in tile for near in around(at))
    beside = any(island.terrain.get(near) == "volcano" for near in around(tile[0]))
    where = "beside-volcano" if beside else "touching" if touches else "apart"

    def could_stack():
        stacks = (stack_facts(island, footprint(*spot)) for spot in island.places(island.volcanoes()))
        return any(trials().ask("eruption", s, VARIANT, island.options)[0].verdict == "legal" for s in stacks)

    return {
        "touches": touches,
        "first": not island.terrain,
        "on-table": island.is_bare(tile),
        "where": where if island.terrain else "first",
        "room": lambda: bool(island.rooms(near for at in island.volcanoes() for near in around(at))),
        "could-stack": could_stack,
    }


def stack_facts(island, tile):
    covered = [at for at in tile if at in island.buildings]
    pieces = [island.buildings[at] for at in covered]
    pairs = {"own": pieces.count((0, "hut")) > 1, "opponent": pieces.count((1, "hut")) > 1, "none": True}
    return {
        "whole-settlement": any(set(island.settlement(at)) <= set(tile) for at in covered),
        "covers-temple-or-tower": any(kind != "hut" for _, kind in pieces),
        "two-huts": next(whose for whose, found in pairs.items() if found),
        "on-volcano": island.terrain.get(tile[0]) == "volcano",
        "flat": island.is_flat(tile),
        "one-tile": lambda: island.tiles_under(tile) == 1,
        "tiles-under": lambda: island.tiles_under(tile),
    }


def build_facts(island, kind, at):
    beside = [island.settlement(near) for near in around(at) if island.owner(near) == 0]
    without = [hexes for hexes in beside if (0, kind) not in map(island.buildings.get, hexes)]
    site = island.site(at)
    if island.variant and site == "free":
        site = island.terrain[at] if island.terrain[at] in ("rock", "lake") else "land"
    return {
        "site": site,
        "beside-own": bool(beside),
        "raised": island.level(at) > 1,
        "high": island.level(at) > 2,
        "large-settlement": any(len(hexes) > 2 for hexes in beside),
        "has-one": without != beside,
        "another": any(kind == "tower" or len(hexes) > 2 for hexes in without),
        "in-supply": island.left(kind) > 0,
        "several": False,
        "on-new-tile": at in island.last_tile,
        "last-tile": island.is_last_tile,
        "temples": island.built[0]["temple"],
        "towers": island.built[0]["tower"],
        "huts-standing": island.huts_standing(),
        "huts-built": island.built[0]["hut"],
        "huts-left": island.left("hut"),
    }


def expansion_facts(island, start, terrain, hexes):
    reach = island.reach(start, terrain)
    beside = island.owner(start) == 0 and set(hexes) <= set(reach)
    return {
        "where": "volcano" if terrain == "volcano" else "beside" if beside else "elsewhere",
        "left-out": not set(reach) <= set(hexes),
        "enough-huts": sum(map(island.level, reach)) <= island.left("hut"),
        "huts-match-levels": True,
        "several": True,
    }


def could_build(island):
    for at in island.free():
        cases = [(f"build-a-{kind}", build_facts(island, kind, at)) for kind in PIECES]
        for start in (near for near in around(at) if island.owner(near) == 0):
            terrain = island.terrain[at]
            facts = expansion_facts(island, start, terrain, island.reach(start, terrain))
            cases.append(("expand-a-settlement", facts))
        if any(trials().ask(*case, None, island.options)[0].verdict == "legal" for case in cases):
            return True
    return False


def try_move(island, checklist, facts, move, phase="build"):
    body = island.request(move, phase)
    ruling = JUDGE.validate(body).to_json()
    # The engine cannot always count the tiles under a stack, where their volcanoes are buried.
    if ruling["verdict"] == "undetermined":
        assert island.options["stack-support"] == "exactly-two", ruling["summary"]
        return ruling
    if ruling["violations"] and ruling["violations"][0]["code"] == "game-over":
        # It then looks no further, so only a build that is otherwise legal has the same reason.
        facts_before = facts | {"last-tile": False}
        if trials().ask(checklist, facts_before, VARIANT, island.options)[0].verdict == "illegal":
            return ruling
    trials().compare(checklist, facts, body, ruling)
    return ruling


def try_tiles(island, chance):
    if not island.terrain:
        try_move(island, "lay-a-tile", table_facts(island, footprint((0, 0), 0)), place(0, 0, 0), "place")
        return
    flat = [spot for spot in island.places(island.volcanoes()) if island.is_flat(footprint(*spot))]
    anywhere = island.places([*island.terrain, *island.shore(), (9, 9), (-9, 0)])
    beside = chance.choice(island.rooms(island.shore()))
    for at, direction in [*chance.sample(flat, min(3, len(flat))), *chance.sample(anywhere, 2), beside]:
        tile, move = footprint(at, direction), place(*at, direction)
        if not island.is_bare(tile):
            try_move(island, "eruption", stack_facts(island, tile), move, "place")
        if not all(map(island.level, tile)):
            try_move(island, "lay-a-tile", table_facts(island, tile), move, "place")


def try_buildings(island, chance):
    for kind in PIECES:
        high = [at for at in island.terrain if island.level(at) > 2]
        likely = high if kind == "tower" else island.last_tile[1:] if island.variant else island.free()
        # A tower on the bare table is simply too low for a checklist.
        anywhere = chance.choice([*island.terrain, *(island.shore()[:4] if kind != "tower" else ())])
        for at in [*chance.sample(likely, min(len(likely), 6 if kind == "tower" else 2)), anywhere]:
            try_move(island, f"build-a-{kind}", build_facts(island, kind, at), build(kind, *at))


def try_expansion(island, chance):
    start, terrain = chance.choice(list(island.buildings)), chance.choice([*TERRAINS, "volcano"])
    reach = island.reach(start, terrain)
    hexes = chance.choice([reach, reach, reach, reach[1:], sorted({*reach, chance.choice(island.shore())})])
    if len(hexes) < (2 if island.variant else 1):
        return
    facts = expansion_facts(island, start, terrain, hexes)
    move = expand(*start, terrain, hexes=[list(at) for at in hexes])
    ruling = try_move(island, "expand-a-settlement", facts, move)
    if ruling["verdict"] == "legal":
        # A move does not say how many huts it takes: the engine does. So try one hut on each hex.
        taken = ruling["position"]["built"][0]["hut"] - island.built[0]["hut"]
        if taken != len(hexes):
            ruling |= {"verdict": "illegal", "violations": ruling["effects"]}
        facts["huts-match-levels"] = all(island.level(at) == 1 for at in hexes)
        trials().compare("expand-a-settlement", facts, island.request(move, "build"), ruling)


def try_in_a_row(kind, huts, reading, variant):
    """What random islands seldom have: a site between two settlements, or one on the game's last tile."""
    island = Island(random.Random(0), variant)
    island.options |= {"temple-or-tower-between-settlements": reading, "last-turn-build": reading}
    island.options["quota-huts"], island.is_last_tile = "ever-built", bool(variant)
    island.terrain = {(q, 0): "sand" for q in range(-huts, 2)}
    island.levels, island.last_tile = dict.fromkeys(island.terrain, 3), [(-1, 0), (0, 0), (0, -1)]
    island.terrain[0, -1], island.levels[0, -1], island.direction[0, -1] = "volcano", 3, 4
    island.buildings = {(1, 0): (0, kind)} | {(q, 0): (0, "hut") for q in range(-huts, 0)}
    island.built = [{"hut": 3 * huts, kind: 1}, {}]
    if variant and kind == "temple":
        island.built[0]["tower"] = 2
        island.options["quota-shared"] = "shared" if reading == "allowed" else "separate"
    island.built = [dict.fromkeys(PIECES, 0) | counts for counts in island.built]
    try_move(island, f"build-a-{kind}", build_facts(island, kind, (0, 0)), build(kind, 0, 0))


@pytest.mark.long
def test_the_checklists_rule_as_the_engine_does():
    for case in product(("temple", "tower"), (2, 3), ("allowed", "forbidden"), (None, VARIANT)):
        try_in_a_row(*case)
    for seed in range(ISLANDS):
        chance = random.Random(seed)
        island = Island(chance, VARIANT if seed % 2 else None)
        try_tiles(island, chance)
        if island.terrain:
            try_buildings(island, chance)
        if island.buildings and not island.is_last_tile:
            try_expansion(island, chance)
            phase = chance.choice(("place", "build", "build"))
            facts = {"tile-laid": phase == "build", "could-build": lambda island=island: could_build(island)}
            try_move(island, "skip-the-build", facts, PASS, phase)
    assert trials().unseen() == []


def test_their_options_are_the_engines():
    assert trials().foreign_options() == []


def test_a_buried_village_is_settled_by_the_first_answer():
    verdict, _ = trials().ask("eruption", {"whole-settlement": True})
    assert [finding.rule for finding in verdict.violations] == ["no-covering-whole-settlements"]
