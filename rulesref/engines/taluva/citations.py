"""Everything that the Taluva referee can report, with the entry that it cites."""

from collections.abc import Sequence

from rulesref.engines.hexgrid import Hex
from rulesref.engines.verdicts import Citation, Missing


class Fault(Citation):
    """The violations."""

    GAME_OVER = "game-over", "endings"
    TILE_NOT_LAID = "tile-not-laid", "turn"
    TILE_ALREADY_LAID = "tile-already-laid", "turn"

    FIRST_TILE_OFF_ORIGIN = "first-tile-off-origin", "coordinates"
    NOT_TOUCHING = "not-touching-island", "laying-on-the-table"
    NOT_ON_VOLCANO = "volcano-not-on-volcano", "volcano-on-volcano"
    OVERHANG = "overhang", "no-overhang"
    UNEVEN_LEVELS = "uneven-levels", "no-overhang"
    ON_ONE_TILE = "exactly-on-one-tile", "span-two-tiles"
    COVERS_TEMPLE = "covers-temple", "no-covering-temples-or-towers"
    COVERS_TOWER = "covers-tower", "no-covering-temples-or-towers"
    COVERS_SETTLEMENT = "covers-whole-settlement", "no-covering-whole-settlements"

    OFF_ISLAND = "off-island", "free-hexes"
    ON_VOLCANO = "builds-on-volcano", "no-building-on-volcanoes"
    OCCUPIED = "hex-occupied", "free-hexes"
    SUPPLY_EMPTY = "supply-empty", "limited-supply"
    MUST_BUILD = "must-build", "must-build"
    HUT_TOO_HIGH = "hut-too-high", "single-hut"
    HUT_BESIDE_OWN = "hut-beside-own-settlement", "hut-not-beside-own"
    NOT_OWN_SETTLEMENT = "not-own-settlement", "expansion"
    NOTHING_TO_FILL = "nothing-to-expand-into", "expansion"
    HEX_LEFT_OUT = "expansion-leaves-out-hex", "expansion"
    HEX_OUT_OF_REACH = "expansion-takes-wrong-hex", "expansion"
    NOT_ENOUGH_HUTS = "not-enough-huts", "expansion-all-or-nothing"
    TEMPLE_ALONE = "temple-without-settlement", "temple"
    SETTLEMENT_TOO_SMALL = "settlement-too-small", "temple"
    SECOND_TEMPLE = "settlement-has-temple", "one-per-settlement"
    TOWER_ALONE = "tower-without-settlement", "tower"
    TOWER_TOO_LOW = "tower-too-low", "tower"
    SECOND_TOWER = "settlement-has-tower", "one-per-settlement"

    NOT_BESIDE_VOLCANO = "volcano-not-beside-volcano", "volcano-beside-volcano"
    ON_THREE_TILES = "on-three-tiles", "stack-support"
    COVERS_TWO_HUTS = "covers-two-huts", "variant-covering-huts"
    WRONG_TERRAIN = "wrong-terrain", "variant-terrains"
    NOT_ON_NEW_TILE = "not-on-new-tile", "build-site"
    TEMPLE_QUOTA = "temple-quota", "variant-temple"
    TOWER_QUOTA = "tower-quota", "variant-tower"
    NO_EXPANSIONS = "no-expansions", "settlement-rules"

    # Where the variant has its own rule on a shared point, the code stays and the citation changes.
    VARIANT_GAME_OVER = "game-over", "variant-end"
    VARIANT_TILE_NOT_LAID = "tile-not-laid", "variant-turn"
    VARIANT_TILE_ALREADY_LAID = "tile-already-laid", "variant-turn"
    VARIANT_NOT_TOUCHING = "not-touching-island", "fallback-place"
    VARIANT_NOT_ON_VOLCANO = "volcano-not-on-volcano", "variant-stacking"
    VARIANT_OVERHANG = "overhang", "variant-stacking"
    VARIANT_UNEVEN_LEVELS = "uneven-levels", "variant-stacking"
    VARIANT_ON_ONE_TILE = "exactly-on-one-tile", "variant-stacking"
    VARIANT_COVERS_TEMPLE = "covers-temple", "variant-no-covering"
    VARIANT_COVERS_TOWER = "covers-tower", "variant-no-covering"
    VARIANT_SUPPLY_EMPTY = "supply-empty", "supply"
    VARIANT_TOWER_TOO_LOW = "tower-too-low", "variant-tower"

    def in_variant(self) -> "Fault":
        """This fault, citing the variant's own rule if it has one."""
        return Fault.__members__.get(f"VARIANT_{self.name}", self)


class Note(Citation):
    """The effects of legal moves, and the lines of a score."""

    FIRST_TILE = "tile-laid", "first-tile"
    TILE_LAID = "tile-laid", "laying-on-the-table"
    ERUPTION = "eruption", "eruption"
    HUTS_BURIED = "huts-buried", "buried-huts"
    SPLIT = "settlement-split", "splitting-and-merging"
    MERGED = "settlements-merged", "splitting-and-merging"
    HUT_BUILT = "hut-built", "single-hut"
    TEMPLE_BUILT = "temple-built", "temple"
    TOWER_BUILT = "tower-built", "tower"
    EXPANDED = "settlement-expanded", "huts-per-level"
    ELIMINATED = "player-eliminated", "elimination"
    EARLY_VICTORY = "game-ends", "early-victory"
    LAST_PLAYER = "game-ends", "last-player-wins"
    NOBODY_LEFT = "game-ends", "last-player-standing"
    TILES_EXHAUSTED = "game-ends", "final-ranking"
    TIE_BREAK = "tie-break", "tie-break"

    VARIANT_FIRST_TILE = "tile-laid", "variant-first-tile"
    BESIDE_VOLCANO = "tile-laid", "volcano-beside-volcano"
    VARIANT_ERUPTION = "eruption", "variant-stacking"
    VARIANT_HUTS_BURIED = "huts-buried", "covered-huts"
    AWAY_FROM_VOLCANOES = "laid-away-from-volcanoes", "no-room-beside-a-volcano"
    VARIANT_HUT_BUILT = "hut-built", "variant-hut"
    VARIANT_TEMPLE_BUILT = "temple-built", "variant-temple"
    VARIANT_TOWER_BUILT = "tower-built", "variant-tower"
    PASSED = "passed", "build-optional"
    VARIANT_END = "game-ends", "variant-end"
    HUT_POINTS = "hut-points", "hut-points"
    TEMPLE_POINTS = "temple-points", "temple-points"
    TOWER_POINTS = "tower-points", "tower-points"
    HEIGHT_POINTS = "height-points", "height-bonus"
    LAKE_POINTS = "lake-points", "lake-bonus"
    POINTS_BEYOND = "points-beyond-sketch", "variant-scoring"


Breach = tuple[Fault, str, Sequence[Hex]]
"""A fault, its message and its hexes. Searches for legal moves meet many, so it is only a tuple."""

Objection = Breach | Missing
"""A broken rule, or a question whose answer might show one."""
