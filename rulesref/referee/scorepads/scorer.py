"""Scores a game on its scorepad. It needs no Django."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from rulesref.engines.phrases import (
    assume,
    counted,
    listing,
    player_name,
    player_names,
    using_names,
    who_wins,
    with_assumptions,
)
from rulesref.engines.requests import Request
from rulesref.engines.verdicts import (
    Assumption,
    Expects,
    Missing,
    PlayerScore,
    Quote,
    RuleRef,
    ScoreDependency,
    ScoreLine,
    Scores,
)
from rulesref.packs.scorepads import MAX_LINES, MAX_PLAYERS, MAX_ROUNDS, Line, Scorepad, UnfitTable
from rulesref.problems import MAX_PROBLEMS, InvalidInput, Problem, json_pointer, parse, unknown
from rulesref.referee.in_play import RulesInPlay
from rulesref.referee.scorepads.lines import Entry, LineScorer
from rulesref.referee.scorepads.standings import Row, Standings

MAX_CELLS = 6000
"""Sheets times lines times players."""
MAX_ASKED_ALOUD = 3

Column = Annotated[dict[str, Any], Field(max_length=MAX_LINES)]
Sheet = Annotated[list[Column], Field(min_length=1, max_length=MAX_PLAYERS)]


class PadRequest(Request):
    scorepad: Sheet | None = None
    """Each player's entries by the lines' keys. Beside `rounds`, only those of the lines scored `once`."""
    rounds: Annotated[list[Sheet], Field(min_length=1, max_length=MAX_ROUNDS)] | None = None
    """The same for each round."""


class PadLine(ScoreLine):
    rule: RuleRef | None  # type: ignore[assignment]
    """Null where the pad names none."""
    key: str
    round: int | None = None
    """From 1, for a line of `rounds`."""
    blank: bool = False


class PadPlayer(PlayerScore):
    lines: list[PadLine]  # type: ignore[assignment]
    place: int | None
    """From 1, and shared by those who tie. Null while a blank could change it."""


class PadScores(Scores):
    """Each player's points, line by line, and place."""

    scores: list[PadPlayer]  # type: ignore[assignment]
    depends_on: list[ScoreDependency] = []

    def to_reply(self, quote: Quote) -> dict[str, Any]:
        return self.model_dump(mode="json", context=quote)


class PadScorer:
    """One scorepad under one set of rules. It does not change once made, so threads may share it."""

    def __init__(self, pad: Scorepad, rules: RulesInPlay | None = None) -> None:
        self.pad, self._rules = pad, rules or RulesInPlay()
        self.assumed = self._rules.reworded(pad.outdated, "scorepad", "/scorepad")
        self.lines = [scorer for line in pad.lines if (scorer := self._in_play(line))]
        """Those in play, each with the rule and the table that are in force."""
        self._warn_if_replaced(pad.rule, "Who wins")

    def score(self, body: object) -> PadScores:
        """Raises InvalidInput for a bad request."""
        request = parse(PadRequest, body)
        players, rows = self._rows(request)
        with using_names(request.names):
            return self._scores(players, rows, len(request.rounds or ()))

    def _in_play(self, line: Line) -> LineScorer | None:
        rules, rule = self._rules, line.rule or line.table or self.pad.rule
        if (line.variant and line.variant not in rules.variants) or {rule, line.table} & {*rules.out_of_play}:
            return None
        own = {slug for other in self.pad.lines for slug in (other.rule, other.table)}
        if any(new.slug in own for old, new in rules.replaced.items() if old in (line.rule, line.table)):
            return None
        table = line.table
        if table and table in rules.replaced and rules.replaced[table].slug in rules.tables:
            table = rules.replaced[table].slug
            rule = table if rule == line.table else rule
        for slug in dict.fromkeys((rule, table)):
            self._warn_if_replaced(slug, f"“{line.label}”")
        line = line.model_copy(update={"table": table, "rule": None if rule in rules.removed else rule})
        try:
            if table and table not in rules.tables:
                raise UnfitTable("The table has been removed.")
            return LineScorer(line, rules.tables.get(table or ""))
        except UnfitTable:
            gone = f"The table of “{line.label}” has gone or changed, so enter the points themselves."
            plain = Line(**line.model_dump(include={"key", "label", "rule", "once"}), help=gone)
            return LineScorer(plain, gone=gone)

    def _warn_if_replaced(self, slug: str | None, subject: str) -> None:
        rules = self._rules
        if slug and slug in rules.replaced:
            change = f"{rules.name(rules.replaced[slug].slug)}, which the scorepad cannot apply, replaces"
            statement = f"{subject} is unchanged, although {change} {rules.name(slug)}."
            self.assumed.append(assume("/variant", statement, decisive=True))
        elif slug and slug in rules.removed:
            statement = f"{subject} is unchanged, although its rule {rules.name(slug)} has been removed."
            self.assumed.append(assume("/scorepad", statement, decisive=True))

    def _rows(self, request: PadRequest) -> tuple[int, list[Row]]:
        rounds = request.rounds or []
        if not (first := rounds[0] if rounds else request.scorepad):
            raise InvalidInput.at("/scorepad", "Give `scorepad` or `rounds`, with each player's entries.")
        if self.pad.rounds and len(rounds) > self.pad.rounds:
            raise InvalidInput.at("/rounds", f"This game has {counted(self.pad.rounds, 'round')}.")
        players = len(first)
        if (len(rounds) or 1) * len(self.lines) * players > MAX_CELLS:
            raise InvalidInput.at("/rounds", f"Rounds times lines times players is at most {MAX_CELLS:,}.")
        each_round = [scorer for scorer in self.lines if not scorer.line.once]
        at_end = [scorer for scorer in self.lines if scorer.line.once or not rounds]
        sheets: list[tuple[str, int | None, Sequence[dict[str, Any]], list[LineScorer]]] = [
            *((f"/rounds/{index}", index + 1, sheet, each_round) for index, sheet in enumerate(rounds)),
            ("/scorepad", None, request.scorepad or [{}] * players, at_end),
        ]
        rows: list[Row] = []
        problems: list[Problem] = []
        for pointer, number, sheet, scorers in sheets:
            if len(sheet) != players:
                raise InvalidInput.at(pointer, f"Give the same {counted(players, 'player')} on every sheet.")
            problems += self._misplaced(pointer, sheet, scorers)
            rows += [Row(s, _entries(s, pointer, sheet, problems), pointer, number) for s in scorers]
            if problems:
                raise InvalidInput(*problems[:MAX_PROBLEMS])
        return players, rows

    def _misplaced(
        self, pointer: str, sheet: Sequence[dict[str, Any]], scorers: list[LineScorer]
    ) -> Iterator[Problem]:
        here, in_play = {s.key for s in scorers}, {s.key: s.line for s in self.lines}
        for player, column in enumerate(sheet):
            for key in [key for key in column if key not in here][:1]:
                if key in in_play:
                    where = "once, in `scorepad`" if in_play[key].once else "in each of `rounds`"
                    fault = f"This line is scored {where}."
                elif any(line.key == key for line in self.pad.lines):
                    fault = "This line is not scored with the variants in play."
                else:
                    fault = unknown("line", key, here)
                yield Problem(pointer + json_pointer(player, key), fault)

    def _scores(self, players: int, rows: list[Row], rounds: int) -> PadScores:
        standings = Standings(self.pad, rows, players)
        lines: list[list[PadLine]] = [[] for _ in range(players)]
        for row in rows:
            line, blanks = row.scorer.line, row.blanks
            label = f"Round {row.round}: {line.label}" if row.round else line.label
            for player, points in enumerate(row.scorer.column(row.entries)):
                fields = {"key": line.key, "round": row.round, "blank": player in blanks}
                lines[player].append(PadLine(label=label, points=points, rule=line.rule, **fields))
        scores = [
            PadPlayer(player=p, total=sum(line.points for line in own), lines=own, place=standings.place(p))
            for p, own in enumerate(lines)
        ]
        winners = standings.winners()
        if not winners:
            missing = [_ask(row, player) for row, player in standings.deciding_blanks()]
            asked = [fact.question for fact in missing[:MAX_ASKED_ALOUD]]
            summary = " ".join([f"Who wins depends on {counted(len(missing), 'blank')}.", *asked])
            return PadScores(
                scores=scores, winners=[], summary=summary, missing=missing, assumed=self.assumed
            )
        assumed = [*self.assumed, *self._about_blanks(rows, winners)]
        if self.pad.rounds and 0 < rounds < self.pad.rounds:
            statement = f"The game ended after {rounds} of its {self.pad.rounds} rounds."
            assumed.append(assume("/rounds", statement, decisive=True))
        summary = with_assumptions(self._result(scores, winners, rows), assumed)
        return PadScores(scores=scores, winners=winners, summary=summary, assumed=assumed)

    def _about_blanks(self, rows: list[Row], winners: list[int]) -> Iterator[Assumption]:
        blanks = [(row, player) for row in rows for player in row.blanks]
        if blanks:
            yield assume(_pointer(*blanks[0]), "The blanks are left out, as they cannot change who wins.")
        for row, player in blanks:
            if row.scorer.may_be_negative and (player in winners) != self.pad.lowest_wins and row.entries[1:]:
                yield assume(_pointer(row, player), "No blank stands for negative points.", decisive=True)
                return

    def _result(self, scores: list[PadPlayer], winners: list[int], rows: list[Row]) -> str:
        total = scores[winners[0]].total
        points = counted(total, "point")
        if blanks := any(row.blanks for row in rows):
            points += " so far"
        if len(scores) == 1:
            return f"The total is {points}."
        level = [score.player for score in scores if score.total == total]
        if level == winners or blanks:
            lowest = ", the lowest total" if self.pad.lowest_wins and not blanks else ""
            result = f"{who_wins(winners)} with {points}{lowest}."
        else:
            deciding = listing(f"“{label}”" for label in self._tie_breaks_used(level, rows))
            result = f"{player_names(level)} tie on {points}; {who_wins(winners)} on {deciding}."
        if blanks:
            result += " The blanks cannot change that."
        if len(scores) > 2 and all(score.place for score in scores):
            ranked = sorted(scores, key=lambda score: score.place or 0)
            result += f" Ranking: {', '.join(f'{s.place}. {player_name(s.player)}' for s in ranked)}."
        return result

    def _tie_breaks_used(self, level: list[int], rows: list[Row]) -> Iterator[str]:
        for tie_break in self.pad.tie_breaks:
            own = [row for row in rows if row.scorer.key == tie_break.line]
            amounts = {p: sum(row.scorer.amount(row.entries[p] or 0) for row in own) for p in level}
            best = (min if tie_break.lowest_wins else max)(amounts.values())
            if len(left := [p for p in level if amounts[p] == best]) < len(level):
                yield own[0].scorer.line.label
            level = left


def _entries(
    scorer: LineScorer, pointer: str, sheet: Sequence[dict[str, Any]], problems: list[Problem]
) -> list[Entry | None]:
    entries: list[Entry | None] = []
    for player, column in enumerate(sheet):
        value, at = column.get(scorer.key), pointer + json_pointer(player, scorer.key)
        if len(problems) >= MAX_PROBLEMS:
            break
        if scorer.kind == "bonus" and value is True and True in entries:
            problems.append(Problem(at, f"Only one player can hold “{scorer.line.label}”."))
        try:
            entries.append(None if value is None else scorer.read(value, at))
        except InvalidInput as error:
            problems += error.problems
    return entries


def _pointer(row: Row, player: int) -> str:
    return row.pointer + json_pointer(player, row.scorer.key)


def _ask(row: Row, player: int) -> Missing:
    scorer, name = row.scorer, player_name(player)
    subject = f"“{scorer.line.label}”{f' in round {row.round}' if row.round else ''}"
    expects: Expects = "integer"
    question = f"What does {name} have for {subject}?"
    if scorer.kind == "bonus":
        expects, question = "boolean", f"Does {name} hold {subject}?"
    elif scorer.kind == "table":
        expects, question = "other", f"How many of each does {name} have for {subject}?"
    elif scorer.takes_a_name:
        expects = "choice"
    choices = [name for name, worth in scorer.rows.items() if worth is not None and expects == "choice"]
    return Missing(pointer=_pointer(row, player), question=question, expects=expects, choices=choices)
