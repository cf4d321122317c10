"""The readings of Taluva that tables dispute."""

from rulesref.engines.options import Option

VARIANT = "placement-and-scoring"


def _option(name: str, question: str, values: dict[str, str], variant: str | None = None) -> Option:
    return Option(name, question, values, rule=name, variants=(variant,))


HUT_BESIDE_OWN = _option(
    "hut-beside-own-settlement",
    "May a single hut go next to your own settlement?",
    {"forbidden": "No: such a hex is reached only by expanding.", "allowed": "Yes, on any free level-1 hex."},
)
LAST_PLAYER = _option(
    "last-player-standing",
    "What happens when only one player is left?",
    {"wins": "That player wins at once.", "plays-on": "That player plays on, and can be eliminated too."},
)
BETWEEN_SETTLEMENTS = _option(
    "temple-or-tower-between-settlements",
    "May a temple or tower join a settlement that lacks one to a settlement that has one?",
    {
        "allowed": "Yes: one qualifying settlement is enough.",
        "forbidden": "No: the merged settlement would hold two.",
    },
)
BUILD_SITE = _option(
    "build-site",
    "Where may you build?",
    {"new-tile": "Only on the tile just laid.", "anywhere": "On any free hex of forest, field or sand."},
    VARIANT,
)
QUOTA_HUTS = _option(
    "quota-huts",
    "Which huts count towards a temple or tower?",
    {
        "on-board": "Your huts now on the board.",
        "ever-built": "Every hut that you have built, buried ones included.",
        "in-supply": "The huts still in your supply.",
    },
    VARIANT,
)
QUOTA_SHARED = _option(
    "quota-shared",
    "Can the same huts count for both a temple and a tower?",
    {"separate": "Yes: each kind has its own quota.", "shared": "No: temples and towers share one quota."},
    VARIANT,
)
FALLBACK_TRIGGER = _option(
    "fallback-trigger",
    "When may a tile go on the table away from every volcano?",
    {
        "no-ground-place": "When no place on the table is beside a volcano.",
        "no-place-at-all": "Only when stacking is impossible too.",
    },
    VARIANT,
)
STACK_SUPPORT = _option(
    "stack-support",
    "On how many tiles may a stacked tile rest?",
    {"two-or-three": "On two or three.", "exactly-two": "On exactly two."},
    VARIANT,
)
TERRAIN_NAMES = _option(
    "terrain-names",
    "Does rock count as field, so that you may build on it?",
    {"clearing-only": "No: field means clearing.", "rock-too": "Yes: field means clearing or rock."},
    VARIANT,
)
COVER_TWO_HUTS = _option(
    "cover-two-huts",
    "Whose pair of huts is safe from one tile?",
    {"any-player": "Every player's, your own included.", "opponents-only": "Only an opponent's."},
    VARIANT,
)
COVERED_HUTS = _option(
    "covered-huts",
    "What becomes of a buried hut?",
    {
        "lost": "It leaves the game and scores nothing.",
        "keep-point": "It leaves the game but keeps its point.",
        "return-to-supply": "It goes back to its owner's supply.",
    },
    VARIANT,
)
LAKE_COUNT = _option(
    "lake-count",
    "What counts as one lake?",
    {"each-hex": "Each lake hex.", "connected": "Each group of connected lake hexes."},
    VARIANT,
)
LAST_TURN_BUILD = _option(
    "last-turn-build",
    "May you build after laying the last tile?",
    {"allowed": "Yes: the turn is completed.", "forbidden": "No: the game stops as the tile goes down."},
    VARIANT,
)

OPTIONS = (
    HUT_BESIDE_OWN,
    LAST_PLAYER,
    BETWEEN_SETTLEMENTS,
    BUILD_SITE,
    QUOTA_HUTS,
    QUOTA_SHARED,
    FALLBACK_TRIGGER,
    STACK_SUPPORT,
    TERRAIN_NAMES,
    COVER_TWO_HUTS,
    COVERED_HUTS,
    LAKE_COUNT,
    LAST_TURN_BUILD,
)
