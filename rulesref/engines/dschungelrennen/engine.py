"""Answers the referee's questions for Dschungelrennen."""

from collections.abc import Iterable

from rulesref.engines.dschungelrennen import diagram
from rulesref.engines.dschungelrennen.checks import checked_race
from rulesref.engines.dschungelrennen.citations import Fault, Note
from rulesref.engines.dschungelrennen.legal_moves import list_moves
from rulesref.engines.dschungelrennen.options import OPTIONS
from rulesref.engines.dschungelrennen.rules.move_judge import MoveJudge, RaceJudgement
from rulesref.engines.dschungelrennen.rules.race import Race
from rulesref.engines.dschungelrennen.rules.turn import Face
from rulesref.engines.dschungelrennen.schema import ANIMALS, MAX_LENGTH, ROLLS, Given, Move, Position, Scoring
from rulesref.engines.dschungelrennen.scoring import Scorer
from rulesref.engines.dschungelrennen.suggestions import nearby_moves
from rulesref.engines.engine import Engine, Tables
from rulesref.engines.options import Reading
from rulesref.engines.phrases import ask
from rulesref.engines.verdicts import LegalMoves, Scores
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
        checked_race(position)

    def judge(self, position: Position, move: Move, reading: Reading) -> RaceJudgement:
        return self._move_judge(position, move, reading).judge()

    def legal_moves(self, position: Position, given: Given | None, reading: Reading) -> LegalMoves[Move]:
        race = Race(position)
        if race.over:
            return LegalMoves()
        if given is None or given.roll is None:
            return LegalMoves(missing=[ask("/given/roll", "What does the die show?", "choice", ROLLS)])
        face = self._faces[given.roll]
        return list_moves(race, given.roll, given.steps or (), face, reading, self._scorer)

    def nearby_moves(self, position: Position, move: Move, reading: Reading) -> Iterable[Move]:
        judge = self._move_judge(position, move, reading)
        return () if judge.race.over else nearby_moves(judge)

    def score(self, scoring: Scoring, reading: Reading) -> Scores:
        if scoring.position is not None and scoring.rounds is None:
            rounds = {"/position": scoring.position}
        elif scoring.rounds is not None and scoring.position is None:
            rounds = {f"/rounds/{index}": position for index, position in enumerate(scoring.rounds)}
        else:
            raise InvalidInput.at("/position", "Give either `position` or `rounds`, but not both.")
        return self._scorer.score({at: checked_race(position, at) for at, position in rounds.items()})

    def diagram(
        self, position: Position, move: Move | None, judgement: RaceJudgement | None, reading: Reading
    ) -> str:
        if move is None or judgement is None:
            return diagram.draw(Race(position))
        judge = self._move_judge(position, move, reading)
        turn = judge.turn(judge.race.length or MAX_LENGTH, judge.race.jokers)
        faulty = [at for violation in judgement.violations for at in violation.where if isinstance(at, int)]
        return diagram.draw_move(turn, judgement.move or move, faulty)

    def _move_judge(self, position: Position, move: Move, reading: Reading) -> MoveJudge:
        return MoveJudge(Race(position), move, self._faces[move.roll], reading, self._scorer)
