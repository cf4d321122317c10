"""Answers the referee's questions for Dschungelrennen."""

from collections.abc import Iterable

from rulesref.engines.dschungelrennen import diagram, listing
from rulesref.engines.dschungelrennen.citations import Fault, Note
from rulesref.engines.dschungelrennen.hearing import Hearing, RaceJudgement
from rulesref.engines.dschungelrennen.race import Race
from rulesref.engines.dschungelrennen.readings import OPTIONS
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.dschungelrennen.shapes import ANIMALS, MAX_LENGTH, ROLLS, Given, Move, Position, Scoring
from rulesref.engines.dschungelrennen.turn import Face
from rulesref.engines.engine import Engine, Tables
from rulesref.engines.options import Reading
from rulesref.engines.verdicts import LegalMoves, Missing, Scores
from rulesref.problems import InvalidInput


class Dschungelrennen(Engine[Position, Move, Given, Scoring]):
    game = "dschungelrennen"
    options = OPTIONS
    faults = Fault
    notes = Note
    position_type = Position
    move_type = Move
    given_type = Given
    scoring_type = Scoring
    scoring_example = {
        "rounds": [
            {"podiums": {"tiger": [0], "elephant": [1], "crocodile": [1], "bear": [0], "monkey": [0]}},
            {"podiums": {"tiger": [1], "elephant": [0], "crocodile": [0], "bear": [1], "monkey": [0]}},
        ]
    }

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._scorer = Scorer(tables["podium-points"])
        self._faces: dict[str, Face] = {}
        for row in tables["die-faces"]:
            shown = row["shows"].split(" or ")
            animals = tuple(index for index, animal in enumerate(ANIMALS) if animal in shown)
            self._faces["-".join([*shown, str(row["steps"])])] = Face(animals, row["steps"])

    def check_position(self, position: Position, reading: Reading) -> None:
        Race.checked(position)

    def judge(self, position: Position, move: Move, reading: Reading) -> RaceJudgement:
        return self._hearing(position, move, reading).judge()

    def legal_moves(self, position: Position, given: Given | None, reading: Reading) -> LegalMoves[Move]:
        race = Race(position)
        if race.over:
            return LegalMoves()
        if given is None or given.roll is None:
            question = "What does the die show?"
            roll = Missing(pointer="/given/roll", question=question, expects="choice", choices=list(ROLLS))
            return LegalMoves(missing=[roll])
        face = self._faces[given.roll]
        return listing.legal_moves(race, given.roll, given.steps or (), face, reading, self._scorer)

    def nearby_moves(self, position: Position, move: Move, reading: Reading) -> Iterable[Move]:
        hearing = self._hearing(position, move, reading)
        return () if hearing.race.over else listing.nearby_moves(hearing)

    def score(self, scoring: Scoring, reading: Reading) -> Scores:
        if scoring.position is not None and scoring.rounds is None:
            rounds = {"/position": scoring.position}
        elif scoring.rounds is not None and scoring.position is None:
            rounds = {f"/rounds/{index}": position for index, position in enumerate(scoring.rounds)}
        else:
            raise InvalidInput.at("/position", "Give either `position` or `rounds`, but not both.")
        return self._scorer.score({at: Race.checked(position, at) for at, position in rounds.items()})

    def diagram(
        self, position: Position, move: Move | None, judgement: RaceJudgement | None, reading: Reading
    ) -> str:
        if move is None or judgement is None:
            return diagram.draw(Race(position))
        hearing = self._hearing(position, move, reading)
        turn = hearing.turn(hearing.race.length or MAX_LENGTH, hearing.race.jokers)
        faulty = [at for violation in judgement.violations for at in violation.where if isinstance(at, int)]
        return diagram.draw_move(turn, judgement.move or move, faulty)

    def _hearing(self, position: Position, move: Move, reading: Reading) -> Hearing:
        return Hearing(Race(position), move, self._faces[move.roll], reading, self._scorer)
