"""The disputed readings that a table can switch."""

from rulesref.engines.amazonia.vocabulary import LIGHTNING, SOLO
from rulesref.engines.options import Option


def _option(name: str, question: str, values: dict[str, str]) -> Option:
    return Option(name, question, values, rule=name, variants=(None, LIGHTNING, SOLO))


MIXED_REPEATS = _option(
    "mixed-repeats",
    "Can one payment buy different animals, tokens, cards or bonuses?",
    {"allowed": "Yes, within one kind of action.", "identical-only": "No, only identical items."},
)
TILE_CONTACT = _option(
    "tile-contact",
    "Whose hexes count when a new tile must touch the jungle along two?",
    {
        "tile-hexes": "Two hexes of the new tile must border the jungle.",
        "jungle-hexes": "The tile must border two hexes of the jungle.",
    },
)
ADVANCE_WITHOUT_PLACING = _option(
    "advance-without-placing",
    "Can a marker advance when there is no room for the piece?",
    {"refused": "No, the action is the placement.", "allowed": "Yes, pay and advance anyway."},
)
REPEAT_BONUS_TIMING = _option(
    "repeat-bonus-timing",
    "When are the bonuses of a repeated action taken?",
    {"after-each": "After each repeat, before the next.", "after-last": "After the last repeat."},
)
DOUBLE_HEX_BONUS = _option(
    "double-hex-bonus",
    "What does an animal earn when it covers two bonus hexes?",
    {"both": "Both bonuses.", "one": "One, chosen by the player."},
)
BONUS_HEX_REUSE = _option(
    "bonus-hex-reuse",
    "Does a bonus hex pay again after its occupant was relocated?",
    {"pays-again": "Yes, for each new placement.", "once-per-game": "No, once in a game."},
)
RELOCATE_UNIQUE = _option(
    "relocate-unique",
    "Can a Unique Animal be relocated?",
    {"refused": "No, it stays where it was placed.", "allowed": "Yes, like any living thing."},
)

OPTIONS = (
    MIXED_REPEATS,
    TILE_CONTACT,
    ADVANCE_WITHOUT_PLACING,
    REPEAT_BONUS_TIMING,
    DOUBLE_HEX_BONUS,
    BONUS_HEX_REUSE,
    RELOCATE_UNIQUE,
)
