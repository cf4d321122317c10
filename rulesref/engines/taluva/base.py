"""The base game: settlements, the four builds and elimination."""

from collections.abc import Iterable, Iterator

from rulesref.engines.hexgrid import Hex, border, neighbours
from rulesref.engines.taluva import ranking
from rulesref.engines.taluva.board import KINDS, Footprint, Kind, Surface
from rulesref.engines.taluva.findings import Breach, Fault, Note
from rulesref.engines.taluva.moves import Build, Construction, Expand, Pass
from rulesref.engines.taluva.options import BETWEEN_SETTLEMENTS, HUT_BESIDE_OWN
from rulesref.engines.taluva.ruleset import Ending, Objection, Ruleset, rest_of_the_island
from rulesref.engines.taluva.state import State
from rulesref.engines.taluva.wording import counted, player_name, spot, spots
from rulesref.engines.verdicts import Finding

ALONE = {"temple": Fault.TEMPLE_ALONE, "tower": Fault.TOWER_ALONE}
SECOND = {"temple": Fault.SECOND_TEMPLE, "tower": Fault.SECOND_TOWER}
BUILT = {"hut": Note.HUT_BUILT, "temple": Note.TEMPLE_BUILT, "tower": Note.TOWER_BUILT}


class BaseGame(Ruleset):
    variant = False

    def table_objections(self, volcano: Hex) -> Iterable[Objection]:
        return ()

    def hut_cover_breaches(self, covered: list[Hex]) -> Iterator[Breach]:
        for settlement in self.board.settlements_at(covered):
            if settlement.issubset(covered):
                hexes = sorted(settlement)
                yield (
                    Fault.COVERS_SETTLEMENT,
                    f"The tile would wipe out the settlement at {spots(hexes)}.",
                    hexes,
                )

    def build_objections(self, move: Construction) -> Iterator[Objection]:
        if isinstance(move, Build):
            yield from self.site_breaches(move.type, move.at)
            beside = self.board.own_neighbours(move.at, self.state.mover)
            yield from self._kind_breaches(move.type, move.at, beside)
        elif isinstance(move, Expand):
            yield from self._expansion_breaches(move)
        elif self._can_build():
            yield Fault.MUST_BUILD, "You may not pass, because you are able to build.", ()
        elif self.state.partial:
            yield rest_of_the_island("You may pass only if you can build nowhere.")

    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction]:
        board, mover, lowest = self.board, self.state.mover, self.numbers.lowest_level
        kinds = [kind for kind in KINDS if only in (None, kind) and self.supply(kind) > 0]
        huts = self.supply("hut") if only in (None, "expand") else 0
        tried: set[tuple[Hex, Surface]] = set()
        for at in filter(board.is_free, sites if kinds or huts else ()):
            cell, beside = board.cells[at], board.own_neighbours(at, mover)
            for kind in kinds:
                # This spares the wording of breaches for most of the island.
                hopeful = cell["level"] == 1 if kind == "hut" else beside and cell["level"] >= lowest[kind]
                if hopeful and not any(self._kind_breaches(kind, at, beside)):
                    yield Build(type=kind, at=at)
            for settlement in board.settlements_at(beside if huts else ()):
                if (choice := (min(settlement), cell["terrain"])) not in tried:
                    tried.add(choice)
                    hexes = self.expansion(*choice)
                    if self._huts_on(hexes) <= huts:
                        yield Expand(type="expand", settlement=choice[0], terrain=choice[1], hexes=hexes)

    def may_pass(self) -> bool:
        # A corner of the island cannot show that no build is left anywhere.
        return not (self.state.partial or self._can_build())

    def expansion(self, settlement: Hex, terrain: Surface) -> list[Hex]:
        """The hexes that an expansion fills."""
        cells, buildings = self.board.cells, self.board.buildings
        around = border(self.board.settlement(settlement))
        return sorted(
            [at for at in around if at in cells and cells[at]["terrain"] == terrain and at not in buildings]
        )

    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        laid = self.opening_or_eruption(tile, Note.FIRST_TILE, Note.ERUPTION)
        effects = [laid or Note.TILE_LAID.found("The tile joins the island on the table.", *tile)]
        buried = [at for at in tile if at in self.board.buildings]
        for at in buried:
            huts, owner = counted(self._huts_on([at]), "hut"), player_name(self.board.buildings[at]["owner"])
            effects.append(Note.HUTS_BURIED.found(f"It buries {huts} of {owner} at {spot(at)}.", at))
        for settlement in self.board.settlements_at(buried):
            left = sorted(settlement.difference(buried))
            if len(parts := after.board.settlements_at(left)) > 1:
                owner = player_name(self.board.buildings[left[0]]["owner"])
                effects.append(Note.SPLIT.found(f"A settlement of {owner} splits into {len(parts)}.", *left))
        if BaseGame(after, self.numbers, self.reading).may_pass():
            effects.append(self._eliminate(after))
            after.end_turn()
        return effects

    def after_building(self, move: Construction, after: State) -> list[Finding]:
        if isinstance(move, Pass):
            return [self._eliminate(after)]
        if isinstance(move, Build):
            sites = [move.at]
            self.put_up(move.type, sites, 1, after)
            effects = [BUILT[move.type].found(f"A {move.type} goes up at {spot(move.at)}.", move.at)]
        else:
            sites = move.hexes or []
            huts = self._huts_on(sites)
            self.put_up("hut", sites, huts, after)
            effects = [Note.EXPANDED.found(f"It takes {counted(huts, 'hut')}, at {spots(sites)}.", *sites)]
        beside = [near for at in sites for near in self.board.own_neighbours(at, self.state.mover)]
        if len(beside) > 1 and len(joined := self.board.settlements_at(beside)) > 1:
            effects.append(Note.MERGED.found(f"{len(joined)} settlements merge into one.", *sites))
        return effects

    def ending(self) -> Ending | None:
        return ranking.ending(self.state, self.numbers, self.reading)

    def _can_build(self) -> bool:
        return any(self.builds(reversed(self.board.cells)))

    def _eliminate(self, after: State) -> Finding:
        after.eliminated = [*after.eliminated, after.mover]
        return Note.ELIMINATED.found(f"With no build left, {player_name(after.mover)} is out of the game.")

    def _huts_on(self, hexes: Iterable[Hex]) -> int:
        return sum([self.board.cells[at]["level"] for at in hexes])

    def _kind_breaches(self, kind: Kind, at: Hex, beside: list[Hex]) -> Iterator[Breach]:
        return self._hut_breaches(at, beside) if kind == "hut" else self._landmark_breaches(kind, at, beside)

    def _hut_breaches(self, at: Hex, beside: list[Hex]) -> Iterator[Breach]:
        if (cell := self.board.cells.get(at)) and cell["level"] > 1:
            message = f"A single hut must go on level 1, and {spot(at)} is on level {cell['level']}."
            yield Fault.HUT_TOO_HIGH, message, [at]
        if beside and self.reading[HUT_BESIDE_OWN] == "forbidden":
            message = f"A single hut at {spot(at)} would be next to your own settlement at {spot(beside[0])}."
            yield Fault.HUT_BESIDE_OWN, message, [at, *beside]

    def _landmark_breaches(self, kind: Kind, at: Hex, beside: list[Hex]) -> Iterator[Breach]:
        yield from self.height_breaches(kind, at, self.numbers.lowest_level[kind])
        if not beside:
            yield ALONE[kind], f"A {kind} at {spot(at)} would not be next to any settlement of yours.", [at]
            return
        settlements, smallest = self.board.settlements_at(beside), self.numbers.smallest_settlement[kind]
        own = [cell["at"] for cell in self.board.owned(self.state.mover, kind)]
        rivals = [held for held in own if any(held in settlement for settlement in settlements)]
        if any(len(settlement) >= smallest and settlement.isdisjoint(own) for settlement in settlements):
            if rivals and self.reading[BETWEEN_SETTLEMENTS] == "forbidden":
                message = f"The {kind} would share a settlement with your {kind} at {spot(rivals[0])}."
                yield SECOND[kind], message, rivals
            return
        for rival in rivals:
            yield SECOND[kind], f"The settlement beside it already has a {kind} at {spot(rival)}.", [rival]
        for settlement in settlements:
            if len(settlement) < smallest:
                hexes = sorted(settlement)
                has = f"the one at {spots(hexes)} has only {len(hexes)}"
                message = f"A {kind} needs a settlement of {smallest} hexes, and {has}."
                yield Fault.SETTLEMENT_TOO_SMALL, message, hexes

    def _expansion_breaches(self, move: Expand) -> Iterator[Breach]:
        start, building = move.settlement, self.board.buildings.get(move.settlement)
        if not building or building["owner"] != self.state.mover:
            yield Fault.NOT_OWN_SETTLEMENT, f"You have no settlement at {spot(start)}.", [start]
        if move.terrain == "volcano":
            volcanoes = list(filter(self.board.is_volcano, neighbours(start)))
            yield Fault.ON_VOLCANO, "A settlement cannot expand onto volcanoes.", volcanoes
        elif building:
            yield from self._filling_breaches(move, self.expansion(start, move.terrain))

    def _filling_breaches(self, move: Expand, hexes: list[Hex]) -> Iterator[Breach]:
        free = f"free {move.terrain} hex next to the settlement at {spot(move.settlement)}"
        if not hexes:
            yield Fault.NOTHING_TO_FILL, f"There is no {free}.", [move.settlement]
        elif (needed := self._huts_on(hexes)) > (left := self.supply("hut")):
            message = f"Filling {spots(hexes)} takes {counted(needed, 'hut')}, and you have {left} left."
            yield Fault.NOT_ENOUGH_HUTS, message, hexes
        if move.hexes is not None:
            if left_out := sorted(set(hexes).difference(move.hexes)):
                yield Fault.HEX_LEFT_OUT, f"The expansion must also fill {spots(left_out)}.", left_out
            if extra := sorted(set(move.hexes).difference(hexes)):
                yield Fault.HEX_OUT_OF_REACH, f"Only a {free} gets huts, so not {spots(extra)}.", extra
