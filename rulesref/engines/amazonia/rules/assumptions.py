"""Which of the facts taken for granted an illegal verdict rests on."""

from rulesref.engines.amazonia.citations import Fault
from rulesref.engines.amazonia.schema import AnyMove, Position
from rulesref.engines.engine import Judgement

_SITE = {"footprint", "jungle"}
_FIELDS_BY_FAULT: dict[Fault, set[str]] = {
    Fault.GAME_NOT_OVER: {"phase"},
    Fault.SOLO_NOT_OVER: {"phase"},
    Fault.UNDERPAID: {"price", "unseen_seeds"},
    Fault.SEEDS_NOT_HELD: {"unseen_seeds"},
    Fault.TILE_CONTACT: {"jungle", "tile"},
    Fault.TREE_NEEDS_FOREST: _SITE,
    Fault.FLOWER_NEEDS_RIVER: _SITE,
    Fault.WRONG_FOOTPRINT: _SITE,
    Fault.UNIQUE_FOOTPRINT: _SITE,
    Fault.NO_ROOM_FOR_PLANT: _SITE,
    Fault.NO_ROOM_FOR_ANIMAL: _SITE,
    Fault.NOTHING_TO_RELOCATE: _SITE,
    Fault.RELOCATE_BLOCKED: _SITE,
    Fault.RELOCATE_TERRAIN: _SITE,
    Fault.SPECIAL_TILE_SITE: _SITE,
    Fault.BONUS_NOT_EARNED: _SITE,
    Fault.DRAW_COUNT: {"bag"},
    Fault.NO_FREE_PLACEMENT: {"jungle"},
    Fault.FREE_PLACEMENT_OWED: {"free_pieces", "supply"},
}
"""The request's fields that could lift each violation. Any other violation rests on stated facts alone."""

_FIELDS = {(fault.code, fault.rule): fields for fault, fields in _FIELDS_BY_FAULT.items()}


def mark_decisive(judgement: Judgement[Position, AnyMove], *, mover_guessed: bool) -> None:
    """Mark the assumptions behind the violations, or none if one violation stands without any."""
    grounds = []
    for violation in judgement.violations:
        fields = _FIELDS.get((violation.code, violation.rule), set())
        if mover_guessed and violation.code != Fault.GAME_OVER.code:
            fields = fields | {"to_move"}
        grounds.append([fact for fact in judgement.assumed if fields.intersection(fact.pointer.split("/"))])
    for fact in judgement.assumed:
        fact.decisive = all(grounds) and any(fact in ground for ground in grounds)
