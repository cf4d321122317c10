"""Who is ahead of whom on a scorepad, whatever its blanks turn out to be.

A player's merit is one number: the total, then each tie-break in digits of its own. Lines add to it
independently, so the least lead of one player over another is the sum of the least leads on each line.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from rulesref.packs.scorepads import Scorepad
from rulesref.referee.scorepads.lines import Entry, LineScorer

DIGIT = 10**18
"""More than any two players can differ by in one tie-break."""
MAX_WORK = 200_000
"""Comparisons to spend on trying out majorities' blanks. Past it, any prize is taken to be possible."""

Leads = list[list[int]]


@dataclass(frozen=True, slots=True)
class Row:
    """One line on one sheet, with each player's entry or None."""

    scorer: LineScorer
    entries: list[Entry | None]
    pointer: str
    """Of its sheet."""
    round: int | None

    @property
    def blanks(self) -> list[int]:
        if self.scorer.kind == "bonus" and True in self.entries:
            return []
        return [player for player, entry in enumerate(self.entries) if entry is None]


class Standings:
    def __init__(self, pad: Scorepad, rows: Sequence[Row], players: int) -> None:
        self._pad, self._players, self._work = pad, range(players), MAX_WORK
        self._blank_spans: dict[LineScorer, tuple[int, int]] = {}
        self._rows = [(row, self._least_leads(row)) for row in rows]
        self._lead = [
            [sum(leads[a][b] for _, leads in self._rows) for b in self._players] for a in self._players
        ]

    def place(self, player: int) -> int | None:
        """From 1, shared by those who tie. None while a blank could change it."""
        others = [other for other in self._players if other != player]
        ahead = sum(self._lead[other][player] > 0 for other in others)
        not_ahead = sum(self._lead[player][other] >= 0 for other in others)
        return ahead + 1 if ahead + not_ahead == len(others) else None

    def contenders(self) -> list[int]:
        """Those whom no one player is sure to beat."""
        return [p for p in self._players if all(self._lead[other][p] <= 0 for other in self._players)]

    def winners(self) -> list[int]:
        """Empty while a blank could change them."""
        contenders = self.contenders()
        return contenders if all(self.place(player) == 1 for player in contenders) else []

    def deciding_blanks(self) -> Iterator[tuple[Row, int]]:
        """The blanks, each a row and a player, that bear on how the contenders stand to one another."""
        contenders = self.contenders()
        for row, leads in self._rows:
            if any(leads[a][b] != -leads[b][a] for a in contenders for b in contenders):
                joint = row.scorer.kind == "majority"
                yield from ((row, player) for player in row.blanks if joint or player in contenders)

    def _merit(self, scorer: LineScorer, points: int, entry: Entry) -> int:
        merit = -points if self._pad.lowest_wins else points
        for tie_break in self._pad.tie_breaks:
            amount = scorer.amount(entry) if tie_break.line == scorer.key else 0
            merit = merit * DIGIT + (-amount if tie_break.lowest_wins else amount)
        return merit

    def _least_leads(self, row: Row) -> Leads:
        players, scorer = self._players, row.scorer
        if fillings := self._fillings(row):
            merits = {
                tuple(self._merit(scorer, *pair) for pair in zip(scorer.column(each), each, strict=True))
                for each in fillings
            }
            return [[min(each[a] - each[b] for each in merits) for b in players] for a in players]
        blank = self._blank_span(scorer) if row.blanks else (0, 0)
        spans = [blank if entry is None else self._span(scorer, [entry]) for entry in row.entries]
        return [[spans[a][0] - spans[b][1] if a != b else 0 for b in players] for a in players]

    def _blank_span(self, scorer: LineScorer) -> tuple[int, int]:
        if scorer not in self._blank_spans:
            least, most = self._span(scorer, scorer.extremes)
            # It might stand for a row whose points the table does not give.
            reach = abs(self._merit(scorer, DIGIT, 0)) if None in scorer.rows.values() else 0
            self._blank_spans[scorer] = least - reach, most + reach
        return self._blank_spans[scorer]

    def _span(self, scorer: LineScorer, entries: Sequence[Entry]) -> tuple[int, int]:
        """The least and the most merit that one player has with any of these entries."""
        prizes = scorer.line.prizes
        merits = [
            self._merit(scorer, points, entry)
            for entry in entries
            for points in ((min(0, *prizes), max(0, *prizes)) if prizes else (scorer.points(entry),))
        ]
        return min(merits), max(merits)

    def _fillings(self, row: Row) -> list[list[Entry]]:
        """Where one player's entry bears on another's points, the ways to fill the row that differ."""
        scorer, blanks = row.scorer, row.blanks
        if scorer.kind == "bonus":
            holders = [None, *blanks]
            return [[bool(e) or p == holder for p, e in enumerate(row.entries)] for holder in holders]
        if scorer.kind != "majority":
            return []
        marks = {scorer.least, scorer.most, scorer.line.at_least or 0}
        marks |= {entry for entry in row.entries if isinstance(entry, int)}
        near = {mark + step for mark in marks for step in range(-len(blanks), len(blanks) + 1)}
        values = [value for value in near if scorer.least <= value <= scorer.most]
        work = len(values) ** len(blanks) * len(row.entries) ** 2
        if blanks and work > self._work:
            return []
        self._work -= work if blanks else 0
        fillings = (dict(zip(blanks, each, strict=True)) for each in product(values, repeat=len(blanks)))
        return [[each[p] if e is None else e for p, e in enumerate(row.entries)] for each in fillings]
