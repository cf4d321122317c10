"""The base game: settlements, the four builds and elimination."""

from collections.abc import Iterable, Iterator

from rulesref.engines.hexgrid import Hex, neighbours
from rulesref.engines.options import Reading
from rulesref.engines.phrases import counted, hex_name, hex_names, player_name
from rulesref.engines.taluva.citations import Fault, Note, Objection
from rulesref.engines.taluva.options import BETWEEN_SETTLEMENTS, HUT_BESIDE_OWN
from rulesref.engines.taluva.printed import Numbers
from rulesref.engines.taluva.rules import questions, ranking
from rulesref.engines.taluva.rules.expansion import Expansion
from rulesref.engines.taluva.rules.ruleset import Ending, Ruleset, breach_if, breach_unless, weightiest
from rulesref.engines.taluva.rules.state import Maybe, State
from rulesref.engines.taluva.schema import Build, Construction, Expand, Move, Pass
from rulesref.engines.taluva.vocabulary import KINDS, Footprint, Kind, Surface
from rulesref.engines.verdicts import Finding, Missing, Scores

ALONE = {"temple": Fault.TEMPLE_ALONE, "tower": Fault.TOWER_ALONE}
SECOND = {"temple": Fault.SECOND_TEMPLE, "tower": Fault.SECOND_TOWER}
BUILT = {"hut": Note.HUT_BUILT, "temple": Note.TEMPLE_BUILT, "tower": Note.TOWER_BUILT}


class BaseGame(Ruleset):
    """Taluva as published."""

    variant = False

    def __init__(self, state: State, numbers: Numbers, reading: Reading) -> None:
        super().__init__(state, numbers, reading)
        self._unfit: dict[tuple[Kind, Hex], list[Objection]] = {}

    def cover_objections(self, covered: list[Hex]) -> Iterator[Objection]:
        for settlement in self.board.settlements_at(covered):
            if settlement.issubset(covered):
                hexes = sorted(settlement)
                message = f"The tile would wipe out the settlement at {hex_names(hexes)}."
                yield from breach_unless(
                    self.state.goes_on(settlement), (Fault.COVERS_SETTLEMENT, message, hexes)
                )

    def build_objections(self, move: Construction) -> Iterator[Objection]:
        if isinstance(move, Build):
            yield from self.site_objections(move.type, move.at)
            beside = self.board.own_neighbours(move.at, self.state.mover)
            yield from self._kind_objections(move.type, move.at, beside)
        elif isinstance(move, Expand):
            yield from self._expansion_objections(move)
        else:
            message = "You may not pass, because you are able to build."
            yield from breach_if(self._can_build(), (Fault.MUST_BUILD, message, ()))

    def builds(self, sites: Iterable[Hex], only: str | None = None) -> Iterator[Construction | Missing]:
        board, mover = self.board, self.state.mover
        kinds = [kind for kind in KINDS if only in (None, kind) and self.supply(kind) > 0]
        huts = self.supply("hut") if only in (None, "expand") else 0
        tried: set[tuple[Hex, Surface]] = set()
        for at in filter(board.is_free, sites if kinds or huts else ()):
            cell, beside = board.cells[at], board.own_neighbours(at, mover)
            for kind in kinds:
                # This spares the wording of breaches for most of the island.
                if (beside or kind == "hut") and self._fits_level(kind, cell["level"]):
                    objection = weightiest(self._kind_objections(kind, at, beside))
                    if not isinstance(objection, tuple):
                        yield objection or Build(type=kind, at=at)
            for settlement in board.settlements_at(beside if huts else ()):
                if (choice := (min(settlement), cell["terrain"])) not in tried:
                    tried.add(choice)
                    move = Expand(type="expand", settlement=choice[0], terrain=choice[1])
                    expansion = Expansion(self.state, move)
                    if not isinstance(objection := weightiest(expansion.objections(huts)), tuple):
                        move.hexes = None if expansion.huts_beyond else expansion.hexes
                        yield objection or move

    def building_sites(self, only: str | None = None) -> list[Hex]:
        cells, buildings = self.board.cells, self.board.buildings
        if only is None:
            return super().building_sites()
        if only == "hut":
            return [at for at, cell in cells.items() if cell["level"] == 1 and at not in buildings]
        lowest = self.numbers.lowest_level["tower"] if only == "tower" else 1
        return [at for at in dict.fromkeys(self._sites_beside_own()) if cells[at]["level"] >= lowest]

    def after_laying(self, tile: Footprint, after: State) -> list[Finding]:
        laid = self.opening_or_eruption(tile, Note.FIRST_TILE, Note.ERUPTION)
        effects = [laid or Note.TILE_LAID.found("The tile joins the island on the table.", *tile)]
        board = self.board
        buried = [at for at in tile if at in board.buildings]
        for at in buried:
            huts, owner = counted(board.cells[at]["level"], "hut"), player_name(board.buildings[at]["owner"])
            effects.append(Note.HUTS_BURIED.found(f"It buries {huts} of {owner} at {hex_name(at)}.", at))
        for settlement in board.settlements_at(buried):
            left = sorted(settlement.difference(buried))
            if len(parts := after.board.settlements_at(left)) > 1 and self.state.goes_on(settlement) is False:
                owner = player_name(board.buildings[left[0]]["owner"])
                effects.append(Note.SPLIT.found(f"A settlement of {owner} splits into {len(parts)}.", *left))
        # A corner of the island cannot show that no build is left anywhere.
        if not after.partial and not self.applied_to(after)._can_build():
            effects.append(self._eliminate(after))
            after.end_turn()
        return effects

    def after_building(self, move: Construction, after: State) -> tuple[list[Finding], Move | None]:
        if isinstance(move, Pass):
            return [self._eliminate(after)], None
        in_full = None
        if isinstance(move, Build):
            sites = [move.at]
            self.put_up(move.type, sites, 1, after)
            effects = [BUILT[move.type].found(f"A {move.type} goes up at {hex_name(move.at)}.", move.at)]
        else:
            expansion = Expansion(self.state, move)
            sites = expansion.hexes
            self.put_up("hut", sites, expansion.huts, after)
            places = [f"at {hex_names(sites)}"] * bool(sites) + ["beyond the sketch"] * bool(
                expansion.huts_beyond
            )
            message = f"It takes {counted(expansion.huts, 'hut')}, {' and '.join(places)}."
            effects = [Note.EXPANDED.found(message, *sites)]
            if sites != move.hexes and not expansion.huts_beyond:
                in_full = move.model_copy(update={"hexes": sites})
        beside = [near for at in sites for near in self.board.own_neighbours(at, self.state.mover)]
        joined = self.board.settlements_at(beside) if len(beside) > 1 else []
        if len(joined) > 1 and sum(self.state.goes_on(settlement) is not False for settlement in joined) < 2:
            effects.append(Note.MERGED.found(f"{len(joined)} settlements merge into one.", *sites))
        return effects, in_full

    def ending(self) -> Ending | None:
        return ranking.ending(self.state, self.reading)

    def scores(self) -> Scores:
        return ranking.scores(self.state, self.ending())

    def _can_build(self) -> Maybe:
        board, mover = self.board, self.state.mover
        # This is asked after every tile, and nearly always a new tile has room for a hut on its own.
        if self.state.bare is None and self.supply("hut") > 0:
            for at, cell in reversed(board.cells.items()):
                if cell["level"] == 1 and board.is_free(at) and not board.own_neighbours(at, mover):
                    return True
        sites = self._sites_beside_own() if self.state.bare is None else board.cells
        if any(not isinstance(found, Missing) for found in self.builds(sites)):
            return True
        return self.state.partial and self.state.answer(questions.can_build(self.state.mover))

    def _sites_beside_own(self) -> Iterator[Hex]:
        """Where all the mover's builds go, apart from a hut on its own. A hex may come more than once."""
        cells, buildings = self.board.cells, self.board.buildings
        own = [cell["at"] for kind in KINDS for cell in self.board.owned(self.state.mover, kind)]
        return (near for at in own for near in neighbours(at) if near in cells and near not in buildings)

    def _fits_level(self, kind: Kind, level: int) -> bool:
        return level == 1 if kind == "hut" else level >= self.numbers.lowest_level[kind]

    def _eliminate(self, after: State) -> Finding:
        after.eliminated = [*after.eliminated, after.mover]
        return Note.ELIMINATED.found(f"With no build left, {player_name(after.mover)} is out of the game.")

    def _may_have_unseen_neighbour(self, at: Hex) -> bool:
        return self.state.borders_unknown((at,)) and self.state.may_hide(self.state.mover)

    def _kind_objections(self, kind: Kind, at: Hex, beside: list[Hex]) -> Iterator[Objection]:
        if kind == "hut":
            return self._hut_objections(at, beside)
        return self._temple_or_tower_objections(kind, at, beside)

    def _hut_objections(self, at: Hex, beside: list[Hex]) -> Iterator[Objection]:
        if (cell := self.board.cells.get(at)) and cell["level"] > 1:
            message = f"A single hut must go on level 1, and {hex_name(at)} is on level {cell['level']}."
            yield Fault.HUT_TOO_HIGH, message, [at]
        if (beside or self._may_have_unseen_neighbour(at)) and self.reading[HUT_BESIDE_OWN] == "forbidden":
            touches = bool(beside) or self.state.answer(questions.own_neighbour(at, self.state.mover))
            where = f"at {hex_name(beside[0])}" if beside else "beyond the sketch"
            message = f"A single hut at {hex_name(at)} would be next to your own settlement {where}."
            yield from breach_if(touches, (Fault.HUT_BESIDE_OWN, message, [at, *beside]))

    def _temple_or_tower_objections(self, kind: Kind, at: Hex, beside: list[Hex]) -> Iterator[Objection]:
        """One fit settlement is enough, so only when none is known to be fit do their objections count."""
        yield from self.height_breaches(kind, at, self.numbers.lowest_level[kind])
        settlements, against = self.board.settlements_at(beside), []
        for settlement in settlements:
            # A search for legal moves meets each settlement from every side.
            if (key := (kind, min(settlement))) not in self._unfit:
                self._unfit[key] = self._settlement_objections(kind, settlement)
            if not (objections := self._unfit[key]):
                yield from self._merging_objections(kind, at, settlements)
                return
            against += objections
        unseen: Maybe = self._may_have_unseen_neighbour(at)
        if unseen:
            smallest = self.numbers.smallest_settlement[kind]
            unseen = self.state.answer(questions.fit_settlement(at, self.state.mover, kind, smallest))
        if unseen is True:
            yield from self._merging_objections(kind, at, settlements)
        elif doubts := [doubt for doubt in [*against, unseen] if isinstance(doubt, Missing)]:
            yield doubts[0]
        elif against:
            yield from against
        else:
            fit = " that may take it" * self._may_have_unseen_neighbour(at)
            message = f"A {kind} at {hex_name(at)} would not be next to any settlement of yours{fit}."
            yield ALONE[kind], message, [at]

    def _settlement_objections(self, kind: Kind, settlement: set[Hex]) -> list[Objection]:
        """Why a settlement is not fit for a temple or tower: breaches, or else one question."""
        state, smallest = self.state, self.numbers.smallest_settlement[kind]
        own = [cell["at"] for cell in self.board.owned(state.mover, kind)]
        found: list[Objection] = [
            (SECOND[kind], f"The settlement beside it already has a {kind} at {hex_name(held)}.", [held])
            for held in own
            if held in settlement
        ]
        goes_on = state.goes_on(settlement)
        if len(settlement) < smallest and (goes_on is False or not found):
            large = goes_on
            if goes_on is True and len(settlement) + 1 < smallest:
                large = state.answer(questions.large_enough(settlement, smallest))
            hexes = sorted(settlement)
            has = f"the one at {hex_names(hexes)} has {f'only {len(hexes)}' if goes_on is False else 'fewer'}"
            message = f"A {kind} needs a settlement of {smallest} hexes, and {has}."
            found += breach_unless(large, (Fault.SETTLEMENT_TOO_SMALL, message, hexes))
        if found or goes_on is False:
            return found
        # Beyond the sketch it may also join a settlement that is shown with such a building.
        if state.may_hide(state.mover, [kind]) or any(
            map(state.borders_unknown, self.board.settlements_at(own))
        ):
            held = state.answer(questions.has_building(settlement, kind))
            message = f"The settlement at {hex_name(min(settlement))} already has a {kind}."
            return breach_if(held, (SECOND[kind], message, sorted(settlement)))
        return []

    def _merging_objections(self, kind: Kind, at: Hex, settlements: list[set[Hex]]) -> Iterable[Objection]:
        """What stands against joining a fit settlement to one that has such a building."""
        state = self.state
        own = [cell["at"] for cell in self.board.owned(state.mover, kind)]
        if rivals := [held for held in own if any(held in settlement for settlement in settlements)]:
            message = f"The {kind} would share a settlement with your {kind} at {hex_name(rivals[0])}."
            return [(SECOND[kind], message, rivals)] * (self.reading[BETWEEN_SETTLEMENTS] == "forbidden")
        if state.bare is None or not state.most_built(state.mover, kind):
            return ()
        unseen = self._may_have_unseen_neighbour(at) or (
            len(settlements) > 1 and any(state.goes_on(settlement) is not False for settlement in settlements)
        )
        if not unseen or self.reading[BETWEEN_SETTLEMENTS] == "allowed":
            return ()
        message = f"The {kind} would share a settlement with another {kind} of yours."
        return breach_if(
            state.answer(questions.rival_beside(at, state.mover, kind)), (SECOND[kind], message, [at])
        )

    def _expansion_objections(self, move: Expand) -> Iterator[Objection]:
        state, start = self.state, move.settlement
        building = self.board.buildings.get(start)
        if building:
            own: Maybe = building["owner"] == state.mover
        else:
            own = state.is_unknown(start) and state.answer(questions.own_building(start, state.mover))
        if own is not True:
            message = f"You have no settlement at {hex_name(start)}."
            yield from breach_unless(own, (Fault.NOT_OWN_SETTLEMENT, message, [start]))
        if move.terrain == "volcano":
            volcanoes = list(filter(self.board.is_volcano, neighbours(start)))
            yield Fault.ON_VOLCANO, "A settlement cannot expand onto volcanoes.", volcanoes
        elif building or own is True:
            yield from Expansion(state, move).objections(self.supply("hut"))
