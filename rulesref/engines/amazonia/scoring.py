"""Adding up the scorepad, and naming the winners."""

from collections.abc import Iterator, Sequence

from rulesref.engines.amazonia.citations import Note
from rulesref.engines.amazonia.printed import Printed
from rulesref.engines.amazonia.rules.jungle import Jungle
from rulesref.engines.amazonia.schema import MAX_POINTS, Position, ScorepadColumn, Seat
from rulesref.engines.amazonia.vocabulary import ANIMALS, TRACK_NAMES, Track, name
from rulesref.engines.phrases import ask, assume, counted, listing, player_name, player_names, who_wins
from rulesref.engines.verdicts import Assumption, Expects, Missing, PlayerScore, ScoreLine, Scores
from rulesref.problems import InvalidInput

MAX_BLANKS_NAMED = 3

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
                        f"Its spaces are worth {listing(map(str, possible))}.",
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
        self._blank: dict[int, dict[str, int]] = {}
        """Each player's blank lines, with the most that each could be worth."""

    def score(self, columns: Sequence[ScorepadColumn] | None, players: int) -> Scores:
        if columns is None:
            question = (
                "What does each player score for each Base Animal and for Scenery? Fill in the scorepad."
            )
            self.missing.append(ask(self.pointer, question))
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
        if not winners:
            self.assumed = []  # Animals counted for a tie-break have decided nothing yet.
        if columns is not None:
            self._assume_blanks(pad, totals, winners)
        for player, column in enumerate(pad):
            if disputed := list(self._against_the_position(column, player)):
                statement = (
                    f"For {player_name(player)}, the scorepad is followed where the position differs: "
                    f"{listing(disputed)}."
                )
                self.assumed.append(assume(f"{self.pointer}/{player}", statement))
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
        most = {TRACK_NAMES[track]: self.printed.tracks[track][-1].points for track in _SCORING_TRACKS}
        most["Seeds"] = self.printed.seed_limit * self.printed.seed_points
        self._blank[player] = {
            label: most.get(label, MAX_POINTS) for label, points, _ in lines if points is None
        }
        yield from ((label, points or 0, note) for label, points, note in lines)
        if self.solo:
            yield from self._solo_lines(column, filled_in=filled_in)
            return
        holds = self._holder(pad) == player
        yield "End Game Bonus", self.printed.end_game_points if holds else 0, Note.END_GAME_POINTS

    def _holder(self, pad: Sequence[ScorepadColumn]) -> int | None:
        """Who is known to hold the End Game Bonus."""
        for player, column in enumerate(pad):
            if column.end_game_bonus:
                return player
        holder = self.position.end_game_bonus
        return holder if holder is not None and pad[holder].end_game_bonus is None else None

    def _possible_holders(self, pad: Sequence[ScorepadColumn]) -> list[int]:
        """Who might hold the End Game Bonus while nobody is known to."""
        if self.solo or self._holder(pad) is not None:
            return []
        return [player for player, column in enumerate(pad) if column.end_game_bonus is None]

    def _assume_blanks(
        self, pad: Sequence[ScorepadColumn], totals: Sequence[int], winners: list[int]
    ) -> None:
        holders = self._possible_holders(pad)
        rivals: dict[int, Assumption] = {}
        for player, blank in self._blank.items():
            if not blank:
                continue
            most = totals[player] + sum(blank.values()) + self.printed.end_game_points * (player in holders)
            if self.solo:
                targets = (getattr(pad[0].targets, medal, None) for medal in _MEDALS)
                decisive = any(target is not None and totals[0] < target <= most for target in targets)
            else:
                decisive = bool(winners) and winners != [player] and most >= max(totals)
            # A long list would bury the summary.
            named = f" ({listing(blank)})" if len(blank) <= MAX_BLANKS_NAMED or not decisive else ""
            statement = f"{player_name(player)}'s blank lines{named} are worth 0."
            self.assumed.append(assume(f"{self.pointer}/{player}", statement, decisive=decisive))
            if decisive:
                rivals[player] = self.assumed[-1]
        if len(rivals) > 1:
            for fact in rivals.values():
                fact.decisive = False
            statement = f"The blank lines of {player_names(rivals)} are worth 0."
            self.assumed.append(assume(self.pointer, statement, decisive=True))

    def _solo_lines(self, column: ScorepadColumn, *, filled_in: bool) -> Iterator[tuple[str, int, Note]]:
        for track in _COMET_TRACKS:
            points = self._track_points(track, column.black_comet, self.position.black_comet)
            if points is None and filled_in:
                self._ask(
                    0, f"black_comet/{track}", f"How many points has Black Comet on the {TRACK_NAMES[track]}?"
                )
            yield f"Black Comet's {TRACK_NAMES[track]}", -(points or 0), Note.SOLO_POINTS
        if column.scenario is None and filled_in:
            self._ask(0, "scenario", "How many points does the scenario add, or take away if negative?")
        yield "Scenario", column.scenario or 0, Note.SOLO_POINTS

    def _ask(self, player: int, field: str, question: str, expects: Expects = "integer") -> None:
        self.missing.append(ask(f"{self.pointer}/{player}/{field}", question, expects))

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
        """The winners and the summary, once they are the same whoever holds the End Game Bonus."""
        if len(pad) == 1:
            return [0], f"The total is {counted(totals[0], 'point')}."
        holders, bonus = self._possible_holders(pad), self.printed.end_game_points
        result = self._best(pad, totals)
        for holder in holders:
            if self._best(pad, [total + bonus * (p == holder) for p, total in enumerate(totals)]) != result:
                question = f"Does {player_name(holder)} hold the End Game Bonus?"
                self._ask(holder, "end_game_bonus", question, "boolean")
        if self.missing:
            lead = f"The winner depends on who holds the End Game Bonus, worth {counted(bonus, 'point')}."
            return [], " ".join([lead, *(fact.question for fact in self.missing)])
        winners, summary = self._announce(pad, totals)
        if holders and winners:
            statement = "The End Game Bonus is left out, as it cannot change who wins."
            self.assumed.append(assume(f"{self.pointer}/{holders[0]}/end_game_bonus", statement))
            summary += f" {statement}"
        return winners, summary

    def _best(self, pad: Sequence[ScorepadColumn], totals: Sequence[int]) -> tuple[list[int], bool]:
        """The players in the lead, and whether they have won: not while a tie lacks an animal count."""
        leaders = _leaders(totals)
        if len(leaders) == 1:
            return leaders, True
        counts = [self._animal_count(pad[player], player) for player in leaders]
        known = [count for count in counts if count is not None]
        if len(known) < len(counts):
            return leaders, False
        return [leaders[index] for index in _leaders(known)], True

    def _announce(self, pad: Sequence[ScorepadColumn], totals: Sequence[int]) -> tuple[list[int], str]:
        points, leaders = counted(max(totals), "point"), _leaders(totals)
        winners, settled = self._best(pad, totals)
        if len(leaders) == 1:
            return winners, f"{who_wins(winners)} with {points}."
        tie = f"{player_names(leaders)} tie on {points}"
        if not settled:
            for player in leaders:
                if self._animal_count(pad[player], player) is None:
                    question = (
                        f"How many animals has {player_name(player)} placed, counting the Unique Animal?"
                    )
                    self._ask(player, "animal_count", question)
            return [], " ".join(
                [f"{tie}. Whoever has more animals wins.", *(fact.question for fact in self.missing)]
            )
        count = counted(self._animal_count(pad[winners[0]], winners[0]) or 0, "animal")
        if len(winners) == 1:
            return winners, f"{tie}; {who_wins(winners)} the tie-break with {count}."
        return winners, f"{tie}; with {count} each, {who_wins(winners)}."

    def _animal_count(self, column: ScorepadColumn, player: int) -> int | None:
        seat = self._seat(player)
        if column.animal_count is not None or seat.jungle is None:
            return column.animal_count
        statement = f"{player_name(player)}'s jungle has no animals besides those listed."
        self.assumed.append(assume(f"{self.pointer}/{player}/animal_count", statement, decisive=True))
        animals = Jungle.of(seat.jungle).animals(self.printed.footprints)
        return animals.total() + bool(seat.unique_placed and not animals["unique"])


def _leaders(values: Sequence[int]) -> list[int]:
    return [index for index, value in enumerate(values) if value == max(values)]
