"""The variant's score, building by building."""

from collections.abc import Iterator

from rulesref.engines.hexgrid import Hex, connected, neighbours
from rulesref.engines.options import Reading
from rulesref.engines.phrases import counted, hex_name, who_wins
from rulesref.engines.taluva.citations import Note
from rulesref.engines.taluva.options import COVERED_HUTS, LAKE_COUNT
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules import questions
from rulesref.engines.taluva.rules.state import Maybe, State
from rulesref.engines.taluva.vocabulary import KINDS, IslandHex, Kind
from rulesref.engines.verdicts import Missing, PlayerScore, ScoreLine, Scores

KIND_POINTS = {"hut": Note.HUT_POINTS, "temple": Note.TEMPLE_POINTS, "tower": Note.TOWER_POINTS}


def scores(state: State, numbers: Numbers, reading: Reading) -> Scores:
    """Every player's points. Nobody wins while `missing` asks what the unknown hexes add."""
    lakes = {at for at, cell in state.board.cells.items() if cell["terrain"] == "lake"}
    all_shown = _all_shown(state, lakes)
    sheets, missing = [], [all_shown] if isinstance(all_shown, Missing) else []
    for player in range(state.players):
        lines = [
            line
            for kind in KINDS
            for cell in state.board.owned(player, kind)
            for line in _building_lines(kind, cell, _lakes_beside(cell["at"], lakes, reading), numbers)
        ]
        buried = state.built[player]["hut"] - len(state.board.owned(player, "hut"))
        if all_shown is True and buried and reading[COVERED_HUTS] == "keep-point":
            label, points = counted(buried, "buried hut"), buried * numbers.points["hut"]
            lines.append(ScoreLine(label=label, points=points, rule=Note.VARIANT_HUTS_BURIED.rule))
        elif all_shown is False:
            if isinstance(beyond := state.answer(questions.points_beyond(player)), Missing):
                missing.append(beyond)
            else:
                lines.append(
                    ScoreLine(label="Beyond the sketch", points=beyond, rule=Note.POINTS_BEYOND.rule)
                )
        sheets.append(PlayerScore(player=player, total=sum(line.points for line in lines), lines=lines))
    if missing:
        summary = " ".join(["Who wins depends on the rest of the island.", *(f.question for f in missing)])
        return Scores(scores=sheets, winners=[], summary=summary, missing=missing)
    best = max(sheet.total for sheet in sheets)
    winners = [sheet.player for sheet in sheets if sheet.total == best]
    return Scores(
        scores=sheets, winners=winners, summary=f"{who_wins(winners)} with {counted(best, 'point')}."
    )


def _all_shown(state: State, lakes: set[Hex]) -> Maybe:
    if state.bare is None:
        return True
    if any(map(state.may_hide, range(state.players))) or state.borders_unknown(
        [*state.board.buildings, *lakes]
    ):
        return state.answer(questions.all_shown())
    return True


def _building_lines(kind: Kind, cell: IslandHex, lakes: int, numbers: Numbers) -> Iterator[ScoreLine]:
    name, level = f"{kind.capitalize()} at {hex_name(cell['at'])}", cell["level"]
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
