"""Draws the race: the start at the top, a winding track, and the podiums at the foot."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulesref.engines.dschungelrennen.diagram.artwork import (
    INK,
    PAPER,
    TEAM_COLOURS,
    badge,
    head,
    label,
    owner_badge,
    token,
)
from rulesref.engines.dschungelrennen.rules.claims import StepsClaim, claim_of
from rulesref.engines.dschungelrennen.rules.race import HOME, START, Places, Race
from rulesref.engines.dschungelrennen.rules.turn import TEAM, Turn
from rulesref.engines.dschungelrennen.rules.wording import place_name
from rulesref.engines.dschungelrennen.schema import ANIMALS, MAX_LENGTH, PLACES, Animal, Move
from rulesref.engines.phrases import counted, player_name
from rulesref.engines.svg import Markup, document, element

WIDTH, MARGIN = 360, 7
COLUMNS, CELL, PITCH_X, PITCH_Y = 7, 45, 50, 54
TEAM_WIDTH, TEAM_HEIGHT = 171, 56
PODIUM_WIDTH, PODIUM_HEIGHT = 66, 72
SPACES_PAST_THE_KNOWN = 3
MAX_NAME_SHOWN = 10
GRASS, CLEARING, PATH, GOLD, BARK = "#d5e8c2", "#eef6e3", "#b99a62", "#ffd65c", "#8a6238"
FAINT, ALARM = "#565e4c", "#c4161c"

Point = tuple[float, float]


def draw(race: Race) -> Markup:
    return _Drawing(race, []).svg([])


def draw_move(turn: Turn, move: Move, faulty: Sequence[int]) -> Markup:
    """Steps are shown played out and numbered. A landing with no order of steps is only pointed at."""
    claim = claim_of(turn.race, move)
    trail = claim.trail(turn)
    return _Drawing(turn.race, trail, played=isinstance(claim, StepsClaim)).svg(faulty)


class _Drawing:
    def __init__(self, race: Race, trail: Sequence[Places], *, played: bool = False) -> None:
        self.race, self.trail, self.played = race, trail, played
        self.shown = Race(race.after(trail[-1])) if played else race
        reached = max([race.least_length, *(at for places in trail for at in places if at != HOME)])
        self.length = race.length or min(reached + SPACES_PAST_THE_KNOWN, MAX_LENGTH)
        self.track_top = MARGIN + math.ceil(len(race.teams) / 2) * (TEAM_HEIGHT + 4) + 8
        self.podium_top = self.track_top + (self.length // COLUMNS + 1) * PITCH_Y

    def svg(self, faulty: Sequence[int]) -> Markup:
        height = self.podium_top + PODIUM_HEIGHT + 22
        occupants = self.shown.occupants()
        return document(
            "Dschungelrennen: the start, the track and the podiums",
            (0, 0, WIDTH, height),
            element("rect", width=WIDTH, height=height, rx=10, fill=GRASS),
            self._path(),
            *(self._team(player) for player in range(len(self.race.teams))),
            *(self._space(space, occupants.get(space)) for space in range(1, self.length + 1)),
            self._finish(),
            *(self._podium(animal) for animal in ANIMALS),
            element("g", *map(self._alarm, dict.fromkeys(faulty)), *self._steps(), pointer_events="none"),
            label(
                "An example or a track as entered: not the printed board", WIDTH / 2, height - 7, 10, FAINT
            ),
        )

    def _centre(self, space: int) -> Point:
        """The finish line follows the last space."""
        row, column = divmod(min(space, self.length + 1) - 1, COLUMNS)
        column = COLUMNS - 1 - column if row % 2 else column
        return WIDTH / 2 + (column - COLUMNS // 2) * PITCH_X, self.track_top + row * PITCH_Y + CELL / 2

    def _team_corner(self, player: int) -> Point:
        row, column = divmod(player, 2)
        return MARGIN + column * (TEAM_WIDTH + 4), MARGIN + row * (TEAM_HEIGHT + 4)

    def _waiting_spot(self, player: int, animal: int) -> Point:
        x, y = self._team_corner(player)
        return x + 18.5 + animal * 33.5, y + 36

    def _path(self) -> Markup:
        centres = [self._centre(space) for space in range(1, self.length + 2)]
        points = " ".join(f"{x:g},{y:g}" for x, y in [(centres[0][0], self.track_top - 14), *centres])
        return element("polyline", points=points, fill="none", stroke=PATH, stroke_width=20)

    def _team(self, player: int) -> Markup:
        x, y = self._team_corner(player)
        moving, colour = player == self.race.player and not self.race.over, TEAM_COLOURS[player]
        box = _box(x, y, TEAM_WIDTH, TEAM_HEIGHT, CLEARING, stroke=colour if moving else None, stroke_width=2)
        name = label(
            f"{_team_label(player)}{' to move' if moving else ''}", x + 7, y + 14, 11, colour, "start"
        )
        parts = [box, name, label("Start", x + TEAM_WIDTH - 7, y + 14, 10, FAINT, "end")]
        for index, (animal, at) in enumerate(zip(ANIMALS, self.shown.places(player), strict=True)):
            cx, cy = self._waiting_spot(player, index)
            if at == START:
                piece = token(player, animal, cx, cy, 14.5)
                told = f"{player_name(player)}'s {animal}, at the start"
            else:
                piece = element("g", head(animal, cx, cy, 0.85), opacity=0.2)
                told = f"Start picture of {player_name(player)}'s {animal}, empty"
            area = _box(cx - 16.5, cy - 18, 33, 36, CLEARING)
            parts.append(_spot(f"start-{player}-{animal}", told, (player, animal), area, piece))
        return element("g", *parts)

    def _space(self, space: int, piece: tuple[int, Animal] | None) -> Markup:
        x, y = self._centre(space)
        left, top = x - CELL / 2, y - CELL / 2
        bonus = (self.race.jokers or {}).get(space)
        parts = [_box(left, top, CELL, CELL, GOLD if bonus else PAPER, stroke=PATH)]
        told = f"Space {space}" + (f", joker worth {counted(bonus, 'step')}" if bonus else "")
        if piece:
            told += f", {player_name(piece[0])}'s {piece[1]}"
            parts += [token(*piece, x + 1, y - 3, 15.5), owner_badge(piece[0], x + 14, y + 13.5)]
        if bonus and piece:
            parts.append(
                element(
                    "rect", x=left + CELL - 21, y=top - 4, width=23, height=14, rx=6, fill=GOLD, stroke=PATH
                )
            )
            parts.append(label(f"+{bonus}", left + CELL - 9.5, top + 7, 10))
        elif bonus:
            parts.append(label(f"+{bonus}", x, y + 5, 19))
        parts.append(label(space, left + 2.5, top + CELL - 3.5, 10, FAINT, "start"))
        return _spot(str(space), told, piece, *parts)

    def _finish(self) -> Markup:
        x, y = self._centre(HOME)
        box = _box(x - CELL / 2, y - CELL / 2, CELL, CELL, CLEARING, stroke=PATH)
        if self.race.length is None:
            return element("g", box, label("?", x, y + 2, 20), label("length", x, y + 16, 10, FAINT))
        squares = "".join(
            f"M{x - 15 + 6 * column:g} {y - 15 + 6 * row:g}h6v6h-6Z"
            for row in range(3)
            for column in range(row % 2, 5, 2)
        )
        return element("g", box, element("path", d=squares, fill=INK), label("Finish", x, y + 16, 10))

    def _podium(self, animal: Animal) -> Markup:
        left, top = MARGIN + ANIMALS.index(animal) * (PODIUM_WIDTH + 4), self.podium_top
        floor, owners = top + PODIUM_HEIGHT - 4, self.shown.arrivals(animal)
        parts = [
            _box(left, top, PODIUM_WIDTH, PODIUM_HEIGHT, CLEARING),
            head(animal, left + 15, top + 15, 0.9),
        ]
        for place, (offset, height) in enumerate(((33, 26), (13, 19), (53, 13))):
            x = left + offset
            parts.append(
                element("rect", x=x - 9.5, y=floor - height, width=19, height=height, rx=2, fill=BARK)
            )
            parts.append(label(place + 1, x, floor - 3, 10, PAPER))
            standing = owners[place:] if place == PLACES - 1 else owners[place : place + 1]
            parts += [owner_badge(p, x, floor - height - 9 - 16 * i, 8.5) for i, p in enumerate(standing)]
        arrivals = ", ".join(f"{player_name(owner)} in {place_name(i)}" for i, owner in enumerate(owners))
        return _spot(f"podium-{animal}", f"{animal.title()} podium: {arrivals or 'empty'}", None, *parts)

    def _steps(self) -> Iterator[Markup]:
        if not self.trail:
            return
        player, occupied = self.race.player, self.shown.occupants()
        for species, was in zip(ANIMALS, self.trail[0], strict=True):
            if START < was < HOME and was not in occupied:
                x, y = self._centre(was)
                yield element("g", token(player, species, x + 1, y - 3, 15.5), opacity=0.28)
        for number, (before, after) in enumerate(pairwise(self.trail), 1):
            for animal in TEAM:
                if before[animal] != after[animal]:
                    start, end = (self._point(places[animal], animal) for places in (before, after))
                    yield _arrow(start, end, number if self.played else "?", flat=before[animal] == START)

    def _point(self, place: int, animal: int) -> Point:
        return self._waiting_spot(self.race.player, animal) if place == START else self._centre(place)

    def _alarm(self, place: int) -> Markup:
        if place == START:
            (x, y), width, height = self._team_corner(self.race.player), TEAM_WIDTH, TEAM_HEIGHT
        else:
            x, y = (middle - CELL / 2 for middle in self._centre(place))
            width = height = CELL
        frame = _box(x, y, width, height, "none", stroke=ALARM, stroke_width=3)
        return element("g", frame, badge("!", x + 2, y + 2, ALARM, 8), data_violation=place)


def _team_label(player: int) -> str:
    """The name, cut to fit, with the number that the player's pieces bear."""
    name, number = player_name(player), str(player + 1)
    short = name if len(name) <= MAX_NAME_SHOWN else f"{name[: MAX_NAME_SHOWN - 1]}…"
    return short if short.endswith(f" {number}") else f"{number} {short}"


def _box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> Markup:
    return element("rect", x=x, y=y, width=width, height=height, rx=8, fill=fill, **attributes)


def _spot(name: str, told: str, piece: tuple[int, Animal] | None, *parts: Markup) -> Markup:
    player, animal = piece or (None, None)
    return element("g", *parts, data_spot=name, data_player=player, data_animal=animal, aria_label=told)


def _arrow(start: Point, end: Point, text: object, *, flat: bool) -> Markup:
    """A hop that bows upward, unless `flat`, with its number halfway."""
    (x0, y0), (x1, y1) = start, end
    span = math.dist(start, end) or 1.0
    bow = (
        math.copysign(0 if flat else min(52, 32 + span / 10), (x1 - x0) or (x0 - WIDTH / 2) * (y0 - y1))
        / span
    )
    bend = (x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow
    (ax, ay), (bx, by) = _toward(start, bend, 12), _toward(end, bend, 17)
    curve = f"M{ax:.1f} {ay:.1f}Q{bend[0]:.1f} {bend[1]:.1f} {bx:.1f} {by:.1f}"
    angle = math.degrees(math.atan2(by - bend[1], bx - bend[0]))
    tip = f"translate({bx:.1f} {by:.1f}) rotate({angle:.0f})"
    return element(
        "g",
        element("path", d=curve, fill="none", stroke=PAPER, stroke_width=4.5),
        element("path", d=curve, fill="none", stroke=INK, stroke_width=2),
        element("path", d="M3 0-7 5v-10Z", fill=INK, stroke=PAPER, stroke_width=0.8, transform=tip),
        badge(text, (ax + bx + 2 * bend[0]) / 4, (ay + by + 2 * bend[1]) / 4 - 2, INK, 6.5),
        data_step=text,
    )


def _toward(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (math.dist(start, goal) or 1.0)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
