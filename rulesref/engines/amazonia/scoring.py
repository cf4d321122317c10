"""Adding up the scorepad, and naming the winners."""

from collections.abc import Iterator, Sequence

from rulesref.engines.amazonia.citations import Note
from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.jungle import Jungle
from rulesref.engines.amazonia.schema import Position, ScorepadColumn, Seat
from rulesref.engines.amazonia.vocabulary import (
    ANIMALS,
    TRACK_NAMES,
    Track,
    counted,
    joined,
    name,
    player_name,
)
from rulesref.engines.verdicts import Assumption, Missing, PlayerScore, ScoreLine, Scores
from rulesref.problems import InvalidInput

_SCORING_TRACKS: tuple[Track, ...] = ("terrain", "tree", "flower")
_COMET_TRACKS: tuple[Track, ...] = ("tree", "flower")
_MEDALS = ("gold", "silver", "bronze")


def check_scorepad(printed: Printed, columns: Sequence[ScorepadColumn], solo: bool, pointer: str) -> None:
    """Raise InvalidInput for a scorepad that no game could produce."""
    if solo and len(columns) > 1:
        raise InvalidInput.at(pointer, "A solo scorepad has one column.")
    holders = [player for player, column in enumerate(columns) if column.end_game_bonus]
    if len(holders) > 1:
        raise InvalidInput.at(f"{pointer}/{holders[1]}/end_game_bonus", "Only one player holds this token.")
    for player, column in enumerate(columns):
        here = f"{pointer}/{player}"
        if (column.seeds or 0) > printed.seed_limit:
            raise InvalidInput.at(f"{here}/seeds", f"A player holds at most {printed.seed_limit} seeds.")
        for field in ("black_comet", "scenario", "targets"):
            if not solo and getattr(column, field) is not None:
                raise InvalidInput.at(f"{here}/{field}", "This line belongs to the variant 'solo'.")
        for field in ("tracks", "black_comet"):
            for track in _SCORING_TRACKS:
                possible = sorted({space.points for space in printed.tracks[track]})
                if (points := getattr(getattr(column, field), track, None)) not in (None, *possible):
                    raise InvalidInput.at(
                        f"{here}/{field}/{track}",
                        f"No space of the {TRACK_NAMES[track]} is worth {points}. "
                        f"Its spaces are worth {joined(map(str, possible))}.",
                    )
        targets = [
            target for medal in _MEDALS if (target := getattr(column.targets, medal, None)) is not None
        ]
        if targets != sorted(targets, reverse=True):
            raise InvalidInput.at(f"{here}/targets", "Gold cannot be under silver, nor silver under bronze.")


class Scorer:
    """Scores one request. `pointer` is where its scorepad lies, or would lie."""

    def __init__(self, printed: Printed, solo: bool, position: Position | None, pointer: str) -> None:
        self.printed, self.solo, self.pointer = printed, solo, pointer
        self.position = position or Position()
        self.missing: list[Missing] = []
        self.assumed: list[Assumption] = []

    def score(self, columns: Sequence[ScorepadColumn] | None, players: int) -> Scores:
        if columns is None:
            question = (
                "What does each player score for each Base Animal and for Scenery? Fill in the scorepad."
            )
            self.missing.append(Missing(pointer=self.pointer, question=question))
        elif len(columns) != players:
            raise InvalidInput.at(self.pointer, f"Give one column for each of the {players} players.")
        pad = columns or [ScorepadColumn() for _ in range(players)]
        check_scorepad(self.printed, pad, self.solo, self.pointer)
        scores = []
        for player in range(players):
            lines = [
                ScoreLine(label=label, points=points, rule=note.rule)
                for label, points, note in self._lines(pad, player, filled_in=columns is not None)
            ]
            scores.append(PlayerScore(player=player, total=sum(line.points for line in lines), lines=lines))
        totals = [score.total for score in scores]
        winners: list[int] = []
        if self.missing:
            summary = " ".join(["The score is not complete.", *(fact.question for fact in self.missing)])
        else:
            winners, summary = self._medal(pad[0], totals[0]) if self.solo else self._rank(pad, totals)
        for player, column in enumerate(pad):
            if disputed := list(self._against_the_position(column, player)):
                statement = (
                    f"For {player_name(player)}, the scorepad is followed where the position differs: "
                    f"{joined(disputed)}."
                )
                self.assumed.append(Assumption(pointer=f"{self.pointer}/{player}", statement=statement))
                summary += f" {statement}"
        return Scores(
            scores=scores, winners=winners, summary=summary, missing=self.missing, assumed=self.assumed
        )

    def _seat(self, player: int) -> Seat:
        seats = self.position.seats or []
        return seats[player] if player < len(seats) else Seat()

    def _against_the_position(self, column: ScorepadColumn, player: int) -> Iterator[str]:
        """The lines on which the scorepad and the position disagree."""
        seat, holder = self._seat(player), self.position.end_game_bonus
        lines: dict[str, set[int | None]] = {
            "Seeds": {column.seeds, seat.seeds},
            "End Game Bonus": {column.end_game_bonus, None if holder is None else holder == player},
        }
        for owner, written, markers in (
            ("", column.tracks, seat.tracks),
            ("Black Comet's ", column.black_comet, self.position.black_comet),
        ):
            for track in _SCORING_TRACKS:
                shown = self._track_points(track, None, markers)
                lines[owner + TRACK_NAMES[track]] = {getattr(written, track, None), shown}
        return (label for label, values in lines.items() if len(values - {None}) > 1)

    def _track_points(self, track: Track, written: object, markers: object) -> int | None:
        points: int | None = getattr(written, track, None)
        space = getattr(markers, track, None)
        return self.printed.tracks[track][space].points if points is None and space is not None else points

    def _lines(
        self, pad: Sequence[ScorepadColumn], player: int, *, filled_in: bool
    ) -> Iterator[tuple[str, int, Note]]:
        column, seat = pad[player], self._seat(player)
        seeds = seat.seeds if column.seeds is None else column.seeds
        lines = [
            *((name(a).capitalize(), column.animals.get(a), Note.ANIMAL_POINTS) for a in ANIMALS),
            ("Scenery cards", column.scenery, Note.SCENERY_POINTS),
            *(
                (TRACK_NAMES[track], self._track_points(track, column.tracks, seat.tracks), Note.TRACK_POINTS)
                for track in _SCORING_TRACKS
            ),
            ("Seeds", None if seeds is None else seeds * self.printed.seed_points, Note.SEED_POINTS),
        ]
        blank = [label for label, points, _ in lines if points is None]
        if blank and filled_in:
            statement = f"The blank lines of {player_name(player)} are worth 0: {joined(blank)}."
            self.assumed.append(Assumption(pointer=f"{self.pointer}/{player}", statement=statement))
        yield from ((label, points or 0, note) for label, points, note in lines)
        if self.solo:
            yield from self._solo_lines(column, ask=filled_in)
            return
        unclaimed = column.end_game_bonus is None and not any(other.end_game_bonus for other in pad)
        holds = column.end_game_bonus or (unclaimed and self.position.end_game_bonus == player)
        yield "End Game Bonus", self.printed.end_game_points if holds else 0, Note.END_GAME_POINTS

    def _solo_lines(self, column: ScorepadColumn, *, ask: bool) -> Iterator[tuple[str, int, Note]]:
        for track in _COMET_TRACKS:
            points = self._track_points(track, column.black_comet, self.position.black_comet)
            if points is None and ask:
                self._ask(
                    0, f"black_comet/{track}", f"How many points has Black Comet on the {TRACK_NAMES[track]}?"
                )
            yield f"Black Comet's {TRACK_NAMES[track]}", -(points or 0), Note.SOLO_POINTS
        if column.scenario is None and ask:
            self._ask(0, "scenario", "How many points does the scenario add, or take away if negative?")
        yield "Scenario", column.scenario or 0, Note.SOLO_POINTS

    def _ask(self, player: int, field: str, question: str) -> None:
        pointer = f"{self.pointer}/{player}/{field}"
        self.missing.append(Missing(pointer=pointer, question=question, expects="integer"))

    def _medal(self, column: ScorepadColumn, total: int) -> tuple[list[int], str]:
        result = f"The final score is {counted(total, 'point')}"
        undecided: list[str] = []
        for medal in _MEDALS:
            target = getattr(column.targets, medal, None)
            if target is None:
                undecided.append(medal)
            elif total < target:
                undecided = []
            else:
                self._ask_for_targets(undecided)
                return [0], f"{result}, which earns {'at least ' if undecided else ''}the {medal} medal."
        self._ask_for_targets(undecided)
        if undecided:
            return [], f"{result}. The medal depends on the scenario's targets."
        return [], f"{result}, under the bronze target: the scenario is lost."

    def _ask_for_targets(self, medals: Sequence[str]) -> None:
        for medal in medals:
            self._ask(0, f"targets/{medal}", f"What is the scenario's {medal} target?")

    def _rank(self, pad: Sequence[ScorepadColumn], totals: Sequence[int]) -> tuple[list[int], str]:
        points = counted(max(totals), "point")
        leaders = [player for player, total in enumerate(totals) if total == max(totals)]
        if len(leaders) == 1:
            winner = player_name(*leaders).capitalize()
            return leaders, f"{winner} wins with {points}." if len(pad) > 1 else f"The total is {points}."
        tie = f"{player_name(*leaders).capitalize()} tie on {points}"
        animals = {player: self._animal_count(pad[player], player) for player in leaders}
        if self.missing:
            return [], f"{tie}. Whoever has more animals wins."
        most = max(animals.values())
        winners = [player for player in leaders if animals[player] == most]
        names, count = player_name(*winners), counted(most, "animal")
        if len(winners) == 1:
            return winners, f"{tie}; {names} wins the tie-break with {count}."
        return winners, f"{tie}; with {count} each, {names} share the win."

    def _animal_count(self, column: ScorepadColumn, player: int) -> int:
        if column.animal_count is not None:
            return column.animal_count
        seat = self._seat(player)
        if seat.jungle is None:
            question = f"How many animals has {player_name(player)} placed, counting the Unique Animal?"
            self._ask(player, "animal_count", question)
            return 0
        statement = f"The jungle of {player_name(player)} has no animals besides those listed."
        self.assumed.append(Assumption(pointer=f"{self.pointer}/{player}/animal_count", statement=statement))
        animals = Jungle.of(seat.jungle).animals(self.printed.footprints)
        return animals.total() + bool(seat.unique_placed and not animals["unique"])
