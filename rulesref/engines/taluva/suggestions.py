"""The legal moves nearest to an illegal one."""

from collections.abc import Iterable, Iterator
from itertools import chain, product

from rulesref.engines.hexgrid import Hex, distance
from rulesref.engines.taluva.rules.board import footprint
from rulesref.engines.taluva.rules.play import has_room
from rulesref.engines.taluva.rules.ruleset import Ruleset
from rulesref.engines.taluva.schema import Build, Expand, Move, Pass, Place
from rulesref.engines.taluva.vocabulary import ORIGIN
from rulesref.engines.verdicts import Missing

NEARBY = 4
_SQUARE = product(range(-NEARBY, NEARBY + 1), repeat=2)
_SPIRAL = sorted(
    ((q, r) for q, r in _SQUARE if distance((q, r), ORIGIN) <= NEARBY), key=lambda at: distance(at, ORIGIN)
)
_LEAST_TURNED = [sorted(range(6), key=lambda other: abs((other - own + 3) % 6 - 3)) for own in range(6)]


def nearby_moves(move: Move, rules: Ruleset) -> Iterable[Move]:
    """Lazy, as only the first few are drawn. Tiles on unknown hexes come last: they may not fit."""
    if rules.ending():
        return ()
    if rules.state.phase == "build":
        return _nearby_builds(move, rules)
    if not isinstance(move, Place) or not has_room(rules.state):
        return ()
    if rules.state.bare is None:
        return _nearby_placements(move, rules)

    def is_known(place: Place) -> bool:
        return not any(map(rules.state.is_unknown, footprint(place.volcano, place.direction)))

    unsure = (place for place in _nearby_placements(move, rules) if not is_known(place))
    return chain(filter(is_known, _nearby_placements(move, rules)), unsure)


def _nearby_placements(move: Place, rules: Ruleset) -> Iterator[Place]:
    directions, cells = _LEAST_TURNED[move.direction], rules.board.cells
    for at in _volcano_sites_around(move.volcano, rules):
        if at not in cells or cells[at]["terrain"] == "volcano":
            for place in rules.placements(at, move.terrains, directions):
                if isinstance(place, Place):
                    yield place


def _volcano_sites_around(centre: Hex, rules: Ruleset) -> Iterator[Hex]:
    """Search outwards, and look at the whole island only if that finds too little."""
    cells = rules.board.cells
    if not any((centre[0] + dq, centre[1] + dr) in cells for dq, dr in _SPIRAL[:19]):
        centre = min(cells, key=lambda at: distance(at, centre), default=ORIGIN)
    q, r = centre
    for dq, dr in _SPIRAL:
        yield q + dq, r + dr
    further = [at for at in rules.volcano_sites() if distance(at, centre) > NEARBY]
    yield from sorted(further, key=lambda at: (distance(at, centre), at))


def _nearby_builds(move: Move, rules: Ruleset) -> Iterator[Move]:
    """The same type of build elsewhere comes first, then any other."""
    match move:
        case Build():
            q, r = move.at
        case Expand():
            q, r = move.settlement
        case _:
            q, r = rules.state.last_tile[0] if rules.state.last_tile else ORIGIN
    for only in move.type, None:
        sites = rules.building_sites(only)
        sites.sort(key=lambda at: abs(at[0] - q) + abs(at[1] - r) + abs(at[0] - q + at[1] - r))
        for found in rules.builds(sites, only):
            if not isinstance(found, Missing) and (only or found.type != move.type):
                yield found
    if rules.verdict(passing := Pass(type="pass")) == "legal":
        yield passing
