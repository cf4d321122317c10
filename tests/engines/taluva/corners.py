"""Cuts corners from whole islands, and answers the referee's questions by looking at the whole."""

import random
from collections import Counter

from rulesref.engines.hexgrid import border, connected, distance, neighbours, step
from rulesref.engines.testing import answered
from tests.engines.taluva.records import moves_of, start_of
from tests.engines.taluva.table import JUDGE, PASS, build, expand, place

TERRAINS = ("jungle", "clearing", "sand", "rock", "lake")
RADII = (0, 1, 2, 3, 4, 6, 9)
MOST_QUESTIONS = 30


def cells_of(position):
    return {tuple(cell["at"]): cell for cell in position.get("hexes", [])}


def tile_of(move):
    volcano = tuple(move["volcano"])
    return [volcano, step(volcano, move["direction"]), step(volcano, move["direction"] + 1)]


def recorded_requests(game):
    """Each move of a recorded game, with the whole position before it."""
    position = start_of(game) | {"to_move": 0, "phase": "place", "tiles_left": game["deck_size"]}
    for move in moves_of(game):
        yield {"position": position, "move": move}
        position = JUDGE.validate({"position": position, "move": move}).to_json()["position"]


def stray_move(chance, body):
    """A move of the right half of the turn, mostly a near miss."""
    position, cells = body["position"], cells_of(body["position"])
    if body["move"]["type"] == "place":
        volcanoes = [at for at, cell in cells.items() if cell["terrain"] == "volcano"] or [(0, 0)]
        sea = sorted(border({*cells, *border(cells)})) or [(0, 0)]
        return place(*chance.choice(chance.choice([volcanoes] * 4 + [sea])), chance.randrange(6))
    own = [at for at, cell in cells.items() if cell.get("building", {}).get("owner") == position["to_move"]]
    kind = chance.choice(["hut", "hut", "temple", "temple", "tower", "expand", "expand", "pass"])
    if kind == "pass":
        return PASS
    if kind == "expand":
        return expand(*chance.choice(own or sorted(cells)), chance.choice(TERRAINS))
    free = [at for at, cell in cells.items() if "building" not in cell and cell["terrain"] != "volcano"]
    high = [at for at in free if cells[at]["level"] > 2 or kind != "tower"]
    near = sorted(border(own).intersection(high))
    return build(kind, *chance.choice(chance.choice([near, near, high, sorted(cells)]) or sorted(cells)))


def corner(chance, body, radius, *, bare=True):
    """The request with a corner of its island: round, lopsided or ragged, so it cuts through tiles.

    It always shows what a tile would cover. Half the time it hides the directions of volcanoes.
    """
    position, move, cells = body["position"], body["move"], cells_of(body["position"])
    centre = tuple(move.get("volcano") or move.get("at") or move.get("settlement") or max(cells))
    centre = chance.choice([centre, centre, centre, chance.choice(neighbours(centre))])
    span = range(-radius, radius + 1)
    around = [
        (centre[0] + q, centre[1] + r) for q in span for r in span if distance((q, r), (0, 0)) <= radius
    ]
    holes = chance.choice([0, 0, 0.15])
    seen = {at for at in around if chance.random() >= holes} | set(tile_of(move) if "volcano" in move else ())
    hidden = chance.choice(["direction", None])
    hexes = [{k: v for k, v in cell.items() if k != hidden} for at, cell in cells.items() if at in seen]
    sketch = position | {"hexes": hexes, "partial": True}
    if bare:
        sketch["bare"] = [list(at) for at in sorted(seen - cells.keys())] if chance.random() < 0.7 else []
    return body | {"position": sketch}


def settled(ask, body, whole):
    """Answer the first question truly until none is left. Return the reply and the request."""
    for _ in range(MOST_QUESTIONS):
        reply = ask(body).to_json()
        if not reply["missing"]:
            return reply, body
        pointer = reply["missing"][0]["pointer"]
        if pointer.startswith("/position/built/"):
            built = body["position"].get("built") or []
            body = answered(
                body, "/position/built", built + [{} for _ in range(len(built), whole["position"]["players"])]
            )
        body = answered(body, pointer, Onlooker(whole, body["position"]).answer(pointer))
    raise AssertionError(f"The questions never end: {body}")


class Onlooker:
    """Someone who sees the whole table. Each method answers the question of that name."""

    def __init__(self, whole, sketch):
        self.whole, self.sketch = whole, sketch
        self.cells, self.shown = cells_of(whole["position"]), cells_of(sketch)

    def answer(self, pointer):
        _, _, field, *rest = pointer.split("/")
        if field == "built":
            return self.whole["position"]["built"][int(rest[0])][rest[1]]
        topic, *subjects = rest[0].split(":")
        values = [
            tuple(map(int, s.split(","))) if "," in s else int(s) if s.isdigit() else s for s in subjects
        ]
        return getattr(self, topic.replace("-", "_"))(*values)

    def _owner(self, at):
        return self.cells.get(at, {}).get("building", {}).get("owner")

    def _settlement(self, at):
        return connected(at, {other for other in self.cells if self._owner(other) == self._owner(at)})

    def _has(self, at, kind):
        return any(self.cells[part]["building"]["kind"] == kind for part in self._settlement(at))

    def _filled(self, at, terrain):
        around = border(self._settlement(at)) & self.cells.keys()
        return {
            near for near in around if self.cells[near]["terrain"] == terrain and self._owner(near) is None
        }

    def _listed(self):
        body = {name: value for name, value in self.whole.items() if name != "move"}
        return JUDGE.legal_moves(body | {"given": {"tile": ["sand", "sand"]}}).moves

    def _broken(self):
        return [violation.code for violation in JUDGE.validate(self.whole).violations]

    def first_tile(self):
        return not self.cells

    def touches(self, *tile):
        return not border(tile).isdisjoint(self.cells)

    def one_tile(self, volcano, first, _):
        return step(volcano, self.cells[volcano]["direction"]) == first

    def three_tiles(self, *_):
        return "on-three-tiles" in self._broken()

    def beside_volcano(self, at):
        return any(self.site(near) == "volcano" for near in neighbours(at))

    def room_beside_volcano(self):
        return any(
            move.volcano not in self.cells and self.beside_volcano(move.volcano) for move in self._listed()
        )

    def room_to_stack(self):
        return any(move.volcano in self.cells for move in self._listed())

    def site(self, at):
        if at not in self.cells:
            return "bare table"
        return "a building" if "building" in self.cells[at] else self.cells[at]["terrain"]

    def level(self, at):
        return self.cells[at]["level"]

    def own_building(self, at, player):
        return self._owner(at) == player

    def own_neighbour(self, at, player):
        return any(self._owner(near) == player for near in neighbours(at))

    def goes_on(self, at):
        return not self._settlement(at) <= self.shown.keys()

    def large_enough(self, at, hexes):
        return len(self._settlement(at)) >= hexes

    def has_temple(self, at):
        return self._has(at, "temple")

    def has_tower(self, at):
        return self._has(at, "tower")

    def fit_settlement(self, at, player, kind):
        unseen = [near for near in neighbours(at) if self._owner(near) == player and near not in self.shown]
        return any(
            self.large_enough(near, 3 if kind == "temple" else 1) and not self._has(near, kind)
            for near in unseen
        )

    def rival_beside(self, at, player, kind):
        return any(self._owner(near) == player and self._has(near, kind) for near in neighbours(at))

    def expands_beyond(self, at, terrain):
        return self.hexes_beyond(at, terrain) > 0

    def fills(self, at, terrain, target):
        return target in self._filled(at, terrain)

    def hexes_beyond(self, at, terrain):
        return len(self._filled(at, terrain) - self.shown.keys())

    def huts_beyond(self, at, terrain):
        return sum(map(self.level, self._filled(at, terrain) - self.shown.keys()))

    def can_build(self, _):
        return "must-build" in self._broken()

    def huts_standing(self, player):
        return sum(cell.get("building") == {"kind": "hut", "owner": player} for cell in self.cells.values())

    def all_shown(self):
        return all(at in self.shown for at in self.cells if self.site(at) in ("lake", "a building"))

    def points_beyond(self, player):
        table = {name: value for name, value in self.whole.items() if name != "move"}
        shown = table | {"position": {"players": self.sketch["players"], "hexes": self.sketch["hexes"]}}
        return JUDGE.score(table).scores[player].total - JUDGE.score(shown).scores[player].total


def survey(requests, seed, share=1):
    """Judge a corner of each size for a share of the requests, as played and astray.

    Returns a count by (played or the stray move's true verdict, radius, right or asked or wrong).
    """
    chance, counts = random.Random(seed), Counter()
    for played in requests:
        if chance.random() >= share:
            continue
        for whole in played, played | {"move": stray_move(chance, played)}:
            truth = JUDGE.validate(whole).verdict
            for radius in RADII if truth != "undetermined" else ():
                verdict = JUDGE.validate(corner(chance, whole, radius)).verdict
                result = {truth: "right", "undetermined": "asked"}.get(verdict, "wrong")
                counts["played" if whole is played else truth, radius, result] += 1
    return counts
