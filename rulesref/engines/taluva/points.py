"""The variant's score, building by building."""

from collections.abc import Iterator

from rulesref.engines.hexgrid import Hex, connected, neighbours
from rulesref.engines.options import Reading
from rulesref.engines.taluva.board import KINDS, IslandHex, Kind
from rulesref.engines.taluva.findings import Note
from rulesref.engines.taluva.numbers import Numbers
from rulesref.engines.taluva.options import COVERED_HUTS, LAKE_COUNT
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.wording import counted, spot, who_wins
from rulesref.engines.verdicts import PlayerScore, ScoreLine, Scores

KIND_POINTS = {"hut": Note.HUT_POINTS, "temple": Note.TEMPLE_POINTS, "tower": Note.TOWER_POINTS}


def scores(state: State, numbers: Numbers, reading: Reading) -> Scores:
    lakes = {at for at, cell in state.board.cells.items() if cell["terrain"] == "lake"}
    sheets = []
    for player in range(state.players):
        lines = [
            line
            for kind in KINDS
            for cell in state.board.owned(player, kind)
            for line in _building_lines(kind, cell, _lakes_beside(cell["at"], lakes, reading), numbers)
        ]
        buried = state.built[player]["hut"] - len(state.board.owned(player, "hut"))
        if buried and reading[COVERED_HUTS] == "keep-point":
            label, points = counted(buried, "buried hut"), buried * numbers.points["hut"]
            lines.append(ScoreLine(label=label, points=points, rule=Note.VARIANT_HUTS_BURIED.rule))
        sheets.append(PlayerScore(player=player, total=sum(line.points for line in lines), lines=lines))
    best = max(sheet.total for sheet in sheets)
    winners = [sheet.player for sheet in sheets if sheet.total == best]
    return Scores(
        scores=sheets, winners=winners, summary=f"{who_wins(winners)} with {counted(best, 'point')}."
    )


def _building_lines(kind: Kind, cell: IslandHex, lakes: int, numbers: Numbers) -> Iterator[ScoreLine]:
    name, level = f"{kind.capitalize()} at {spot(cell['at'])}", cell["level"]
    yield ScoreLine(label=name, points=numbers.points[kind], rule=KIND_POINTS[kind].rule)
    if level > 1:
        points = (level - 1) * numbers.bonus["height"]
        yield ScoreLine(label=f"{name}: on level {level}", points=points, rule=Note.HEIGHT_POINTS.rule)
    if lakes:
        label, points = f"{name}: beside {counted(lakes, 'lake')}", lakes * numbers.bonus["lake"]
        yield ScoreLine(label=label, points=points, rule=Note.LAKE_POINTS.rule)


def _lakes_beside(at: Hex, lakes: set[Hex], reading: Reading) -> int:
    beside = lakes.intersection(neighbours(at))
    if len(beside) > 1 and reading[LAKE_COUNT] == "connected":
        return len({min(connected(lake, lakes)) for lake in beside})
    return len(beside)
