"""Judges one move and makes the next position."""

from rulesref.engines.engine import Judgement
from rulesref.engines.hexgrid import MAX_COORDINATE
from rulesref.engines.taluva.citations import Breach, Fault
from rulesref.engines.taluva.rules import assumptions
from rulesref.engines.taluva.rules.board import footprint, in_range
from rulesref.engines.taluva.rules.ruleset import Ending, Ruleset
from rulesref.engines.taluva.rules.state import State, tiles_shown
from rulesref.engines.taluva.schema import Move, Place, Position
from rulesref.engines.taluva.vocabulary import MAX_TILES, IslandHex
from rulesref.engines.verdicts import Finding
from rulesref.problems import InvalidInput

TaluvaJudgement = Judgement[Position, Move]


def judge(move: Move, rules: Ruleset) -> TaluvaJudgement:
    """Raises InvalidInput for a legal tile that would take the island past the referee's limits."""
    judgement: TaluvaJudgement = Judgement()
    if ended := rules.ending():
        over = Fault.GAME_OVER, f"The game is over. {ended.effect.message}", ()
        judgement.violations = [_violation(over, rules)]
        _end(rules, ended, judgement)
        return judgement
    rules = rules.with_site(move)
    for objection in rules.objections(move):
        if isinstance(objection, tuple):
            judgement.violations.append(_violation(objection, rules))
        else:
            judgement.missing.append(objection)
    if judgement.violations:
        judgement.missing = []
    if judgement.violations or judgement.missing:
        judgement.assumed += assumptions.about_the_move(rules, move, judgement.verdict)
    else:
        judgement.assumed += assumptions.about_the_move(rules, move, "legal")
        _play(move, rules, judgement)
    return judgement


def has_room(state: State) -> bool:
    """Whether one more tile stays within the referee's limit."""
    return tiles_shown(state.board) < MAX_TILES


def _violation(breach: Breach, rules: Ruleset) -> Finding:
    fault, message, where = breach
    return (fault.in_variant() if rules.variant else fault).found(message, *where)


def _end(rules: Ruleset, ended: Ending, judgement: TaluvaJudgement) -> None:
    judgement.outcome = ended.outcome
    judgement.missing += ended.missing
    judgement.assumed += assumptions.about_the_result(rules, ended, ended.outcome.winners)


def _play(move: Move, rules: Ruleset, judgement: TaluvaJudgement) -> None:
    after = rules.state.successor()
    if isinstance(move, Place):
        judgement.effects = _lay(move, rules, after)
    else:
        judgement.effects, judgement.move = rules.after_building(move, after)
        after.end_turn()
    rules = rules.applied_to(after)
    if ended := rules.ending():
        judgement.effects.append(ended.effect)
        _end(rules, ended, judgement)
    elif after.phase == "place":
        judgement.assumed += assumptions.about_the_next_turn(after)
    judgement.position = after.to_position()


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
    after.bare = after.bare and after.bare.difference(tile)
    after.phase, after.last_tile = "build", list(tile)
    if after.tiles_left:
        after.tiles_left -= 1
    return rules.after_laying(tile, after)
