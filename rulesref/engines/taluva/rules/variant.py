"""The Placement and Scoring Variant, by Hermes Herbert Müller."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rulesref.engines.hexgrid import Hex, neighbours
from rulesref.engines.phrases import counted, hex_name, hex_names, listing, player_name
from rulesref.engines.taluva.citations import Breach, Fault, Note, Objection
from rulesref.engines.taluva.options import (
    BUILD_SITE,
    COVER_TWO_HUTS,
    COVERED_HUTS,
    FALLBACK_TRIGGER,
    LAST_TURN_BUILD,
    QUOTA_HUTS,
    QUOTA_SHARED,
    STACK_SUPPORT,
    TERRAIN_NAMES,
)
from rulesref.engines.taluva.rules import points, questions
from rulesref.engines.taluva.rules.board import footprint
from rulesref.engines.taluva.rules.ruleset import Ending, Ruleset, breach_if, weightiest
from rulesref.engines.taluva.rules.state import Maybe, State
from rulesref.engines.taluva.schema import Build, Construction, Expand
from rulesref.engines.taluva.vocabulary import KINDS, Footprint, Kind
from rulesref.engines.verdicts import Finding, Missing, Outcome, Scores
from rulesref.problems import InvalidInput

BUILDING_LAND = ("jungle", "clearing", "sand")
QUOTA = {"temple": Fault.TEMPLE_QUOTA, "tower": Fault.TOWER_QUOTA}
BUILT = {
    "hut": Note.VARIANT_HUT_BUILT,
    "temple": Note.VARIANT_TEMPLE_BUILT,
    "tower": Note.VARIANT_TOWER_BUILT,
}

Span = tuple[int, int]
"""The fewest and the most that there can be."""


class PlacementAndScoring(Ruleset):
    """Volcano beside volcano, one building a turn, and points."""

    variant = True

    def table_objections(self, tile: Footprint) -> Iterator[Objection]:
        beside = self._beside_volcano(tile)
        if beside is True:
            return
        if isinstance(beside, Missing):
            yield beside
        for objection in super().table_objections(tile):
            if beside is False or isinstance(objection, tuple):
                yield objection
        if beside is False:
            yield from self._fallback_objections(tile)

    def support_objections(self, tile: Footprint) -> Iterable[Objection]:
        cells, level = self.board.cells, self.board.cells[tile[0]]["level"]
        for at in {near for part in tile for near in neighbours(part)} & cells.keys():
            direction = cells[at].get("direction") if cells[at]["level"] == level else None
            if direction is not None and len(set(tile).intersection(footprint(at, direction))) > 1:
                return ()
        if self.reading[STACK_SUPPORT] == "two-or-three":
            return ()
        known = self.layer(level).on_three_tiles(tile)
        three = self.state.answer(questions.three_tiles(tile)) if known is None else known
        message = f"The tile would rest on three tiles at {hex_names(tile)}, not on exactly two."
        return breach_if(three, (Fault.ON_THREE_TILES, message, tile))

    def cover_objections(self, covered: list[Hex]) -> Iterator[Breach]:
        buildings = self.board.buildings
        huts = [at for at in covered if buildings[at]["kind"] == "hut"]
        for owner in {buildings[at]["owner"] for at in huts}:
            own = [at for at in huts if buildings[at]["owner"] == owner]
            if len(own) > 1 and (owner != self.state.mover or self.reading[COVER_TWO_HUTS] == "any-player"):
                message = f"The tile would bury {len(own)} huts of {player_name(owner)}, at {hex_names(own)}."
                yield Fault.COVERS_TWO_HUTS, message, own

    def build_objections(self, move: Construction) -> Iterator[Objection]:
        if isinstance(move, Expand):
            message = "This variant has no expansions: put up one building, or pass."
            yield Fault.NO_EXPANSIONS, message, [move.settlement]
        elif isinstance(move, Build):
            yield from self.site_objections(move.type, move.at)
            yield from self._land_breaches(move.type, move.at)
            yield from self._quota_objections(move.type, move.at)
            if self._off_limits(move.at):
                yield Fault.NOT_ON_NEW_TILE, f"{hex_name(move.at)} is not on the tile just laid.", [move.at]

    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction | Missing]:
        kinds = [kind for kind in KINDS if only in (None, kind)]
        for at in sites if kinds else ():
            if not self._off_limits(at) and self.board.is_free(at):
                for move in (Build(type=kind, at=at) for kind in kinds):
                    if not isinstance(objection := weightiest(self.build_objections(move)), tuple):
                        yield objection or move

    def supply(self, kind: Kind) -> int:
        left = super().supply(kind)
        if left <= 0 and kind == "hut" and self._huts_returned():
            return self.numbers.pieces["hut"] - self._huts_standing()[0]
        return left

    def supply_objections(self, kind: Kind, at: Hex) -> Iterable[Objection]:
        # With every hut built once, only those that came back are left.
        all_built = kind == "hut" and super().supply(kind) <= 0 < self.supply(kind)
        if all_built and self._huts_standing()[1] >= self.numbers.pieces["hut"]:
            return self._ask_huts_standing()
        return super().supply_objections(kind, at)

    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        if laid := self.opening_or_eruption(tile, Note.VARIANT_FIRST_TILE, Note.VARIANT_ERUPTION):
            effects = [laid]
        elif self._beside_volcano(tile) is True:
            effects = [Note.BESIDE_VOLCANO.found("The tile's volcano lies beside another.", *tile)]
        else:
            message = "With no room left beside a volcano, the tile may go elsewhere."
            effects = [Note.AWAY_FROM_VOLCANOES.found(message, *tile)]
        for at in tile:
            if hut := self.board.buildings.get(at):
                message = f"It buries a hut of {player_name(hut['owner'])} at {hex_name(at)}."
                effects.append(Note.VARIANT_HUTS_BURIED.found(message, at))
        return effects

    def after_building(self, move: Construction, after: State) -> tuple[list[Finding], None]:
        if not isinstance(move, Build):
            return [Note.PASSED.found("Nothing is built this turn.")], None
        self.put_up(move.type, [move.at], 1, after)
        return [BUILT[move.type].found(f"A {move.type} goes up at {hex_name(move.at)}.", move.at)], None

    def ending(self) -> Ending | None:
        state = self.state
        if state.tiles_left != 0 or (state.phase == "build" and self.reading[LAST_TURN_BUILD] == "allowed"):
            return None
        scores = self.scores()
        outcome = Outcome(reason="tiles_exhausted", winners=scores.winners)
        effect = Note.VARIANT_END.found(f"The last tile has been laid. {scores.summary}")
        return Ending(outcome, effect, scores.missing)

    def scores(self) -> Scores:
        return points.scores(self.state, self.numbers, self.reading)

    @cached_property
    def _volcanoes(self) -> list[Hex]:
        """Newest first, as those are the likeliest to have room beside them."""
        return list(filter(self.board.is_volcano, reversed(self.board.cells)))

    @cached_property
    def _may_hide_volcanoes(self) -> bool:
        """An island always has a volcano, so a corner that shows none hides some."""
        return self.state.bare is not None or (self.state.partial and not self._volcanoes)

    def _beside_volcano(self, tile: Footprint) -> Maybe:
        state, around = self.state, neighbours(tile[0])
        if any(map(self.board.is_volcano, around)):
            return True
        unseen = state.bare is None or any(state.is_unknown(at) for at in around if at not in tile)
        return self._may_hide_volcanoes and unseen and state.answer(questions.beside_volcano(tile[0]))

    def _fallback_objections(self, tile: Footprint) -> Iterable[Objection]:
        """What stands against a tile on the table that is not beside a volcano."""

        def breach(room: str) -> Breach:
            message = f"The volcano at {hex_name(tile[0])} would not be next to another volcano, {room}."
            return Fault.NOT_BESIDE_VOLCANO, message, tile[:1]

        if at := next((room[0] for room in self._rooms(tile)), None):
            return [breach(f"though there is room at {hex_name(at)}")]
        room = self._may_hide_volcanoes and self.state.answer(questions.room_beside_volcano())
        if room is not False:
            return breach_if(room, breach("though there is room beside one"))
        if self.reading[FALLBACK_TRIGGER] == "no-ground-place":
            return ()
        at, doubts = self._room_to_stack
        if at:
            return [breach(f"and you could stack at {hex_name(at)}")]
        if self._may_hide_volcanoes:
            return breach_if(self.state.answer(questions.room_to_stack()), breach("and you could stack"))
        return doubts

    def _rooms(self, tile: Footprint) -> Iterator[Footprint]:
        """The places beside a volcano that are known to be bare, as those under `tile` count to be."""
        for room in self._places_beside_volcanoes:
            if all(at in tile or not self.state.is_unknown(at) for at in room):
                yield room

    @cached_property
    def _places_beside_volcanoes(self) -> list[Footprint]:
        """The tiles beside a volcano that miss the board. With no unknown hex, the first is enough."""
        shore = (
            at for volcano in self._volcanoes for at in neighbours(volcano) if at not in self.board.cells
        )
        places = []
        for at in shore:
            for tile, _ in self.flat_tiles(at):
                places.append(tile)
                if not any(map(self.state.is_unknown, tile)):
                    return places
        return places

    @cached_property
    def _room_to_stack(self) -> tuple[Hex | None, list[Missing]]:
        """A volcano that can erupt, or else the questions that might show one."""
        doubts: list[Missing] = []
        for volcano in self._volcanoes:
            found = [weightiest(self.placement_objections(*flat)) for flat in self.flat_tiles(volcano)]
            own = [objection for objection in found if isinstance(objection, Missing)]
            # A volcano points only one way, so of two doubtful eruptions one is on more than one tile.
            if None in found or (len(own) > 1 and self.reading[STACK_SUPPORT] == "two-or-three"):
                return volcano, []
            doubts += own
        return None, doubts

    def _off_limits(self, at: Hex) -> bool:
        tile = self.state.last_tile
        return tile is not None and at not in tile and self.reading[BUILD_SITE] == "new-tile"

    def _land_breaches(self, kind: Kind, at: Hex) -> Iterator[Breach]:
        terrain = cell["terrain"] if (cell := self.board.cells.get(at)) else None
        if terrain == "lake":
            yield Fault.WRONG_TERRAIN, f"Nothing may be built on the lake at {hex_name(at)}.", [at]
        elif terrain == "rock" and self.reading[TERRAIN_NAMES] == "clearing-only":
            yield (
                Fault.WRONG_TERRAIN,
                f"Buildings go on {listing(BUILDING_LAND, 'or')}, and {hex_name(at)} is rock.",
                [at],
            )
        yield from self.height_breaches(kind, at, self.numbers.variant_lowest_level.get(kind, 1))

    def _huts_returned(self) -> bool:
        state = self.state
        fewer_shown = state.most_built(state.mover, "hut") > len(self.board.owned(state.mover, "hut"))
        return fewer_shown and self.reading[COVERED_HUTS] == "return-to-supply"

    def _built(self, kind: Kind) -> Span:
        """Beside unknown hexes an untold count is asked for. Elsewhere it is taken to be what is shown."""
        state = self.state
        fewest = state.built[state.mover][kind]
        return fewest, fewest if state.bare is None else state.most_built(state.mover, kind)

    def _huts_standing(self) -> Span:
        """Raises InvalidInput for an answer that the position contradicts."""
        state, shown = self.state, len(self.board.owned(self.state.mover, "hut"))
        if not state.partial:
            return shown, shown
        question, most = questions.huts_standing(state.mover), self.numbers.pieces["hut"]
        if isinstance(answer := state.answer(question), Missing):
            return shown, min(self._built("hut")[1], most)
        most = min(state.most_built(state.mover, "hut"), most)
        if not shown <= answer <= most:
            bound = f"the sketch shows {shown}" if answer < shown else f"at most {most} can have been built"
            detail = (
                f"{player_name(state.mover)} cannot have {counted(answer, 'hut')} on the island: {bound}."
            )
            raise InvalidInput.at(state.pointer(question), detail)
        return answer, answer

    def _ask_huts_standing(self) -> list[Missing]:
        answer = self.state.answer(questions.huts_standing(self.state.mover))
        return [answer] if isinstance(answer, Missing) else []

    def _quota_huts(self) -> tuple[Span, str, list[Missing]]:
        """The huts that count towards a temple or tower, what they are called, and how to ask for them."""
        counting, pieces = self.reading[QUOTA_HUTS], self.numbers.pieces["hut"]
        if counting == "on-board" or (counting == "in-supply" and self._huts_returned()):
            (fewest, most), asked = self._huts_standing(), self._ask_huts_standing()
        else:
            (fewest, most), asked = self._built("hut"), [self.state.ask_built(self.state.mover, "hut")]
        if counting == "in-supply":
            return (pieces - most, pieces - fewest), "in your supply", asked
        return (fewest, most), "on the board" if counting == "on-board" else "built", asked

    def _quota_objections(self, kind: Kind, at: Hex) -> Iterable[Objection]:
        if kind not in QUOTA:
            return ()
        rates, (huts, which, asked) = self.numbers.huts_for_each, self._quota_huts()
        other: Kind = "tower" if kind == "temple" else "temple"
        # That one such piece is left is taken for granted, as for any build.
        own, shared = self._built(kind), self._built(other)
        own = own[0], max(own[0], min(own[1], self.numbers.pieces[kind] - 1))
        needed = [(count + 1) * rates[kind] for count in own]
        with_others = [alone + count * rates[other] for alone, count in zip(needed, shared, strict=True)]
        matters = shared[1] and needed[0] <= huts[1] and huts[0] < with_others[1]
        if matters and self.reading[QUOTA_SHARED] == "shared":
            needed = with_others
        if huts[1] < needed[0]:
            needs = "at least " * (needed[0] < needed[1]) + counted(needed[0], "hut")
            have = f"{'at most ' * (huts[0] < huts[1])}{huts[1]}"
            return [(QUOTA[kind], f"This {kind} needs {needs} {which}, and you have {have}.", [at])]
        if huts[0] >= needed[1]:
            return ()
        if huts[0] < huts[1]:
            return asked
        return [self.state.ask_built(self.state.mover, kind if own[0] < own[1] else other)]
