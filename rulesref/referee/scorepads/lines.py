"""What an entry on one line of a scorepad may be, and what it scores."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from rulesref.packs.scorepads import MAX_ENTRY, MAX_ROWS, Line, Table, Ties, row_points, row_span
from rulesref.problems import InvalidInput, json_pointer, quote_input, unknown

Entry = int | bool | str | dict[str, int]


class LineScorer:
    """Raises UnfitTable if the line cannot take its points from `table`."""

    def __init__(self, line: Line, table: Table | None = None, gone: str = "") -> None:
        self.line, self.key, self.kind = line, line.key, line.kind
        self.gone = gone
        """Why a line that had a table is now entered as points."""
        self.rows = row_points(table, line.column, look_up=line.look_up) if table else {}
        spans = [(span, name) for name in self.rows if (span := row_span(name))]
        self.spans = sorted(spans, key=lambda pair: len(pair[0]))
        """The narrowest first, so that 12 is "10+" and not "5+"."""
        self.least = line.min or 0
        """The least that a blank is taken to be."""
        self.most = MAX_ENTRY if line.max is None else line.max

    @property
    def takes_a_name(self) -> bool:
        return self.kind == "look-up" and len(self.spans) < len(self.rows)

    @property
    def may_be_negative(self) -> bool:
        """Whether an entry may be less than a blank is taken to be."""
        return self.kind == "points" and self.line.min is None

    def read(self, value: Any, pointer: str) -> Entry:
        """Raise InvalidInput for what cannot be entered here."""
        if self.kind == "bonus":
            if not isinstance(value, bool):
                raise InvalidInput.at(pointer, "Enter true for the player who holds it, or else false.")
            return value
        if self.kind == "table":
            if not isinstance(value, dict):
                example = f'{{"{next(iter(self.rows))}": 2}}'
                raise InvalidInput.at(pointer, f"Enter how many there are of each row, such as {example}.")
            if len(value) > MAX_ROWS:
                raise InvalidInput.at(pointer, f"An entry names at most {MAX_ROWS} rows.")
            for name, count in value.items():
                at = pointer + json_pointer(name)
                self._check_row(name, self._number(count, at) > 0, at)
            return value
        if self.kind == "look-up":
            entry = value if isinstance(value, str) else self._number(value, pointer)
            self._check_row(entry, True, pointer)
            return entry
        return self._number(value, pointer)

    def points(self, entry: Entry) -> int:
        """What a checked entry scores, on any line but a majority."""
        line = self.line
        if isinstance(entry, dict):
            return sum(count * self._worth(name) for name, count in entry.items())
        if self.kind == "look-up" or isinstance(entry, str):
            return self._worth(entry)
        if self.kind == "bonus":
            return entry * (line.bonus or 0)
        return entry // (line.per or 1) * (1 if line.points is None else line.points)

    def column(self, entries: Sequence[Entry | None]) -> list[int]:
        """Each player's points. A blank scores nothing."""
        if self.kind != "majority":
            return [0 if entry is None else self.points(entry) for entry in entries]
        line, points = self.line, [0] * len(entries)
        sign = 1 if line.most is None else -1
        ranked = sorted(
            (sign * entry, player)
            for player, entry in enumerate(entries)
            if isinstance(entry, int) and (line.at_least is None or entry >= line.at_least)
        )
        place = 0
        for _, group in groupby(ranked, key=lambda pair: pair[0]):
            tied = [player for _, player in group]
            for player in tied:
                points[player] = _share(line.prizes[place:], len(tied), line.ties)
            place += 1 if line.ties == "all-no-skip" else len(tied)
        return points

    def amount(self, entry: Entry) -> int:
        """What a tie-break compares."""
        if isinstance(entry, dict):
            return sum(entry.values())
        if isinstance(entry, str):
            span = row_span(entry)
            return max(span[0], self.least) if span and not self.takes_a_name else self._worth(entry)
        return int(entry)

    @cached_property
    def extremes(self) -> list[Entry]:
        """Some entries, among which are the best and the worst that a blank could be."""
        least, most = self.least, self.most
        known = {name: worth for name, worth in self.rows.items() if worth is not None}
        if self.kind == "table":
            signs = ((1,), (1, 0), (-1,), (-1, 0))
            return [{n: most for n, w in known.items() if (w > 0) - (w < 0) in each} for each in signs]
        if self.kind == "look-up":
            ends = [
                end + step for span, _ in self.spans for end in (span[0], span[-1]) for step in (-1, 0, 1)
            ]
            numbers = [n for n in {least, most, 0, *ends} if least <= n <= most]
            if self.takes_a_name:
                return [*known] if self._row(0) else [*known, 0]
            return [n for n in numbers if self._row(n) in known or (n == 0 and self._row(n) is None)] or [0]
        per = self.line.per or 1
        return [least, most, max(least, most - most % per), min(most, least - least % per + per - 1)]

    def _number(self, value: Any, pointer: str) -> int:
        least = -MAX_ENTRY if self.may_be_negative else self.least
        if type(value) is not int or not least <= value <= self.most:
            wanted = f"Enter a whole number from {least:,} to {self.most:,}."
            raise InvalidInput.at(pointer, f"{self.gone} {wanted}".strip())
        return value

    def _row(self, entry: int | str) -> str | None:
        if (name := str(entry)) in self.rows:
            return name
        if entry == 0 and (none := next((row for row in self.rows if row.casefold() == "none"), None)):
            return none
        number = row_span(name)
        if number and len(number) == 1 and (row := next((n for s, n in self.spans if number[0] in s), None)):
            return row
        return next((row for row in self.rows if row.casefold() == name.strip().casefold()), None)

    def _worth(self, entry: int | str) -> int:
        return self.rows.get(self._row(entry) or "") or 0

    def _check_row(self, entry: int | str, counts: bool, pointer: str) -> None:
        row = self._row(entry)
        if row is None and entry != 0:
            raise InvalidInput.at(pointer, unknown("row", entry, self.rows))
        if row is not None and counts and self.rows[row] is None:
            raise InvalidInput.at(
                pointer, f"The table gives no whole number of points for {quote_input(row)}."
            )


def _share(prizes: Sequence[int], tied: int, ties: Ties) -> int:
    """What each of the players gets who tie for the first of these prizes."""
    prizes = [*prizes, 0, 0]
    if tied == 1 or ties in ("all", "all-no-skip"):
        return prizes[0]
    if ties in ("next", "none"):
        return prizes[1] if ties == "next" else 0
    pot = sum(prizes[:tied])
    return pot // tied if ties == "split" else -(-pot // tied)
