"""The Placement and Scoring Variant, by Hermes Herbert Müller."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rulesref.engines.hexgrid import Hex, neighbours
from rulesref.engines.taluva import points
from rulesref.engines.taluva.board import KINDS, Footprint, Kind
from rulesref.engines.taluva.findings import Breach, Fault, Note
from rulesref.engines.taluva.moves import Build, Construction, Expand
from rulesref.engines.taluva.options import (
    BUILD_SITE,
    COVER_TWO_HUTS,
    COVERED_HUTS,
    FALLBACK_TRIGGER,
    LAST_TURN_BUILD,
    QUOTA_HUTS,
    QUOTA_SHARED,
)
from rulesref.engines.taluva.ruleset import Ending, Objection, Ruleset, rest_of_the_island
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.wording import counted, listing, player_name, spot, spots
from rulesref.engines.verdicts import Finding, Missing, Outcome

BUILDING_LAND = ("jungle", "clearing", "sand")
QUOTA = {"temple": Fault.TEMPLE_QUOTA, "tower": Fault.TOWER_QUOTA}
BUILT = {
    "hut": Note.VARIANT_HUT_BUILT,
    "temple": Note.VARIANT_TEMPLE_BUILT,
    "tower": Note.VARIANT_TOWER_BUILT,
}


class PlacementAndScoring(Ruleset):
    variant = True

    def table_objections(self, volcano: Hex) -> Iterator[Objection]:
        if self._beside_volcano(volcano):
            return
        away = f"The volcano at {spot(volcano)} would not be next to another volcano"
        if room := self._room_beside_volcano:
            yield Fault.NOT_BESIDE_VOLCANO, f"{away}, though there is room at {spot(room)}.", [volcano]
        elif self.state.partial and next(self._volcanoes(), None) is None:
            yield rest_of_the_island(
                "The tile's volcano must go beside another if it can, and none is shown."
            )
        elif self.reading[FALLBACK_TRIGGER] == "no-place-at-all":
            stack, doubts = self._room_to_stack
            if stack:
                yield Fault.NOT_BESIDE_VOLCANO, f"{away}, and you could stack at {spot(stack)}.", [volcano]
            else:
                yield from doubts

    def hut_cover_breaches(self, covered: list[Hex]) -> Iterator[Breach]:
        buildings = self.board.buildings
        huts = [at for at in covered if buildings[at]["kind"] == "hut"]
        for owner in {buildings[at]["owner"] for at in huts}:
            own = [at for at in huts if buildings[at]["owner"] == owner]
            if len(own) > 1 and (owner != self.state.mover or self.reading[COVER_TWO_HUTS] == "any-player"):
                message = f"The tile would bury {len(own)} huts of {player_name(owner)}, at {spots(own)}."
                yield Fault.COVERS_TWO_HUTS, message, own

    def build_objections(self, move: Construction) -> Iterator[Objection]:
        if isinstance(move, Expand):
            message = "This variant has no expansions: put up one building, or pass."
            yield Fault.NO_EXPANSIONS, message, [move.settlement]
        elif isinstance(move, Build):
            yield from self.site_breaches(move.type, move.at)
            yield from self._land_breaches(move.type, move.at)
            yield from self._quota_objections(move.type, [move.at])
            if self._off_limits(move.at):
                yield Fault.NOT_ON_NEW_TILE, f"{spot(move.at)} is not on the tile just laid.", [move.at]

    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction]:
        wanted = [kind for kind in KINDS if only in (None, kind)]
        kinds = [
            kind for kind in wanted if self.supply(kind) > 0 and not any(self._quota_objections(kind, []))
        ]
        for at in sites if kinds else ():
            if not self._off_limits(at) and self.board.is_free(at):
                yield from (
                    Build(type=kind, at=at) for kind in kinds if not any(self._land_breaches(kind, at))
                )

    def may_pass(self) -> bool:
        return True

    def supply(self, kind: Kind) -> int:
        left = super().supply(kind)
        if left <= 0 and kind == "hut":
            return self._huts_in_supply()
        return left

    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        if laid := self.opening_or_eruption(tile, Note.VARIANT_FIRST_TILE, Note.VARIANT_ERUPTION):
            effects = [laid]
        elif self._beside_volcano(tile[0]):
            effects = [Note.BESIDE_VOLCANO.found("The tile's volcano lies beside another.", *tile)]
        else:
            message = "With no room left beside a volcano, the tile may go elsewhere."
            effects = [Note.AWAY_FROM_VOLCANOES.found(message, *tile)]
        for at in tile:
            if hut := self.board.buildings.get(at):
                message = f"It buries a hut of {player_name(hut['owner'])} at {spot(at)}."
                effects.append(Note.VARIANT_HUTS_BURIED.found(message, at))
        return effects

    def after_building(self, move: Construction, after: State) -> list[Finding]:
        if not isinstance(move, Build):
            return [Note.PASSED.found("Nothing is built this turn.")]
        self.put_up(move.type, [move.at], 1, after)
        return [BUILT[move.type].found(f"A {move.type} goes up at {spot(move.at)}.", move.at)]

    def ending(self) -> Ending | None:
        state = self.state
        if state.tiles_left != 0 or (state.phase == "build" and self.reading[LAST_TURN_BUILD] == "allowed"):
            return None
        scores = points.scores(state, self.numbers, self.reading)
        outcome = Outcome(reason="tiles_exhausted", winners=scores.winners)
        return Ending(outcome, Note.VARIANT_END.found(f"The last tile has been laid. {scores.summary}"))

    def _beside_volcano(self, at: Hex) -> bool:
        return any(map(self.board.is_volcano, neighbours(at)))

    def _volcanoes(self) -> Iterator[Hex]:
        """Newest first, as those are the likeliest to have room beside them."""
        return filter(self.board.is_volcano, reversed(self.board.cells))

    @cached_property
    def _room_beside_volcano(self) -> Hex | None:
        shore = (
            at for volcano in self._volcanoes() for at in neighbours(volcano) if at not in self.board.cells
        )
        return next((at for at in shore if any(self.flat_tiles(at))), None)

    @cached_property
    def _room_to_stack(self) -> tuple[Hex | None, list[Missing]]:
        """A volcano that can erupt, or else the questions that might show one."""
        doubts: dict[str, Missing] = {}
        for volcano in self._volcanoes():
            for tile, direction in self.flat_tiles(volcano):
                objection = next(self.placement_objections(tile, direction), None)
                if isinstance(objection, Missing) and objection.pointer not in doubts:
                    doubts[objection.pointer] = objection
                elif objection is None or isinstance(objection, Missing):
                    # A volcano points only one way, so of two doubtful eruptions one is legal.
                    return volcano, []
        return None, list(doubts.values())

    def _off_limits(self, at: Hex) -> bool:
        tile = self.state.last_tile
        return tile is not None and at not in tile and self.reading[BUILD_SITE] == "new-tile"

    def _land_breaches(self, kind: Kind, at: Hex) -> Iterator[Breach]:
        cell = self.board.cells.get(at)
        if cell and cell["terrain"] != "volcano" and cell["terrain"] not in BUILDING_LAND:
            message = f"Buildings go on {listing(BUILDING_LAND, 'or')}, and {spot(at)} is {cell['terrain']}."
            yield Fault.WRONG_TERRAIN, message, [at]
        yield from self.height_breaches(kind, at, self.numbers.variant_lowest_level.get(kind, 1))

    def _huts_in_supply(self) -> int:
        mover = self.state.mover
        built, standing = self.state.built[mover]["hut"], len(self.board.owned(mover, "hut"))
        returned = built > standing and self.reading[COVERED_HUTS] == "return-to-supply"
        return self.numbers.pieces["hut"] - (standing if returned else built)

    def _quota_objections(self, kind: Kind, where: list[Hex]) -> Iterator[Objection]:
        if kind not in QUOTA:
            return
        built, rates = self.state.built[self.state.mover], self.numbers.huts_for_each
        needed = (built[kind] + 1) * rates[kind]
        others = sum(built[other] * rate for other, rate in rates.items() if other != kind)
        match self.reading[QUOTA_HUTS]:
            case "on-board":
                huts, which = len(self.board.owned(self.state.mover, "hut")), "on the board"
            case "ever-built":
                huts, which = built["hut"], "built"
            case _:
                huts, which = self._huts_in_supply(), "in your supply"
        if needed <= huts < needed + others and self.reading[QUOTA_SHARED] == "shared":
            needed += others
        if self.state.partial and which == "on the board" and huts < needed <= built["hut"]:
            yield rest_of_the_island(f"This {kind} needs {counted(needed, 'hut')} that still stand.")
        elif huts < needed:
            yield (
                QUOTA[kind],
                f"This {kind} needs {counted(needed, 'hut')} {which}, and you have {huts}.",
                where,
            )
