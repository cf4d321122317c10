"""Judges one move and makes the next position."""

from collections.abc import Iterable

from rulesref.engines.engine import Judgement
from rulesref.engines.hexgrid import MAX_COORDINATE
from rulesref.engines.taluva import assumptions
from rulesref.engines.taluva.base import BaseGame
from rulesref.engines.taluva.board import MAX_TILES, IslandHex, footprint, in_range
from rulesref.engines.taluva.findings import Breach, Fault
from rulesref.engines.taluva.moves import Expand, Move, Place
from rulesref.engines.taluva.position import Position
from rulesref.engines.taluva.ruleset import Objection, Ruleset
from rulesref.engines.taluva.state import State, tiles_shown
from rulesref.engines.verdicts import Assumption, Finding, Missing
from rulesref.problems import InvalidInput

TaluvaJudgement = Judgement[Position, Move]


def judge(position: Position, move: Move, rules: Ruleset) -> TaluvaJudgement:
    judgement: TaluvaJudgement = Judgement()
    if ended := rules.ending():
        over = Fault.GAME_OVER, f"The game is over. {ended.effect.message}", ()
        judgement.violations, judgement.outcome = [_violation(over, rules)], ended.outcome
        judgement.assumed = list(assumptions.about_the_result(position, rules.state))
        return judgement
    faults = []
    for objection in _objections(move, rules):
        if isinstance(objection, Missing):
            judgement.missing.append(objection)
        else:
            faults.append(objection[0])
            judgement.violations.append(_violation(objection, rules))
    judgement.assumed += assumptions.about_the_move(
        position, rules.state, move, faults, variant=rules.variant
    )
    if not faults and not judgement.missing:
        _play(position, move, rules, judgement)
    return judgement


def _objections(move: Move, rules: Ruleset) -> list[Objection]:
    if isinstance(move, Place):
        if rules.state.phase == "build":
            return [(Fault.TILE_ALREADY_LAID, "This turn's tile is already laid; building comes next.", ())]
        return list(rules.placement_objections(footprint(move.volcano, move.direction), move.direction))
    if rules.state.phase == "place":
        return [(Fault.TILE_NOT_LAID, "You must lay this turn's tile first.", ())]
    return list(rules.build_objections(move))


def _violation(breach: Breach, rules: Ruleset) -> Finding:
    fault, message, where = breach
    return (fault.in_variant() if rules.variant else fault).found(message, *where)


def _play(position: Position, move: Move, rules: Ruleset, judgement: TaluvaJudgement) -> None:
    after = rules.state.copy()
    if isinstance(move, Place):
        judgement.effects = _lay(move, rules, after)
    else:
        if isinstance(move, Expand) and isinstance(rules, BaseGame):
            hexes = rules.expansion(move.settlement, move.terrain)
            if hexes != move.hexes:
                move = judgement.move = move.model_copy(update={"hexes": hexes})
        judgement.effects = rules.after_building(move, after)
        after.end_turn()
    if ended := type(rules)(after, rules.numbers, rules.reading).ending():
        judgement.outcome = ended.outcome
        judgement.effects.append(ended.effect)
        _add(judgement.assumed, assumptions.about_the_result(position, after))
    elif after.phase == "place":
        _add(judgement.assumed, assumptions.about_the_players(position, after))
        if isinstance(move, Place):
            _add(judgement.assumed, assumptions.about_the_supply(position, [rules.state.mover]))
    judgement.position = after.to_position()


def _add(assumed: list[Assumption], further: Iterable[Assumption]) -> None:
    """A later assumption about the same field is the wider one, and replaces the earlier."""
    for fact in further:
        assumed[:] = [*(other for other in assumed if other.pointer != fact.pointer), fact]


def _lay(move: Place, rules: Ruleset, after: State) -> list[Finding]:
    tile = volcano, first, second = footprint(move.volcano, move.direction)
    beneath = rules.board.cells.get(volcano)
    if not beneath and not in_range(tile):
        raise InvalidInput.at("/move/volcano", f"The tile would pass the coordinate limit, {MAX_COORDINATE}.")
    if not has_room(rules.state):
        raise InvalidInput.at("/position/hexes", f"The island has reached the limit of {MAX_TILES} tiles.")
    level = beneath["level"] + 1 if beneath else 1
    laid: list[IslandHex] = [
        {"at": volcano, "terrain": "volcano", "level": level, "direction": move.direction},
        {"at": first, "terrain": move.terrains[0], "level": level},
        {"at": second, "terrain": move.terrains[1], "level": level},
    ]
    after.board = rules.board.changed(laid)
    after.phase, after.last_tile = "build", list(tile)
    if after.tiles_left:
        after.tiles_left -= 1
    return rules.after_laying(tile, after)


def has_room(state: State) -> bool:
    return tiles_shown(state.board) < MAX_TILES
