"""The shape of a scorepad, what must hold of one, and how it reads a scoring table."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from rulesref.packs.checklists.checks import Fault, citation_faults
from rulesref.packs.checklists.schema import Citing, Documented, Key, Label, Sentence
from rulesref.packs.schema import Cell, Column, Slug
from rulesref.problems import Path, RulesrefError, quote_input, unknown

MAX_LINES = 60
MAX_PLAYERS = 20
MAX_ROUNDS = 50
MAX_TIE_BREAKS = 10
MAX_ROWS = 200
MAX_ENTRY = 1_000_000

LineKind = Literal["points", "count", "table", "look-up", "majority", "bonus"]
Ties = Literal["all", "all-no-skip", "split", "split-up", "next", "none"]
Amount = Annotated[StrictInt, Field(ge=-MAX_ENTRY, le=MAX_ENTRY)]
Prizes = Amount | Annotated[list[Amount], Field(min_length=1, max_length=MAX_PLAYERS)]
Table = tuple[Sequence[Column], Sequence[Mapping[str, Cell]]]

_WHOLE = re.compile(r"([-+]?[0-9]{1,6})(?:\.0+)?(?: ?([^\W\d]+)\.?)?")
_MULTIPLYING = ("x", "times", "k")
_RATES = ("each", "ea", "apiece", "per")
_SPAN = re.compile(
    r"(?:(?P<before>[<>]=?|[≤≥]|up to|at most|at least|over|under|(?:more|less|fewer) than) ?)?"
    r"(?P<first>-?[0-9]{1,6})(?: ?(?:-|–|to) ?(?P<last>[0-9]{1,6}))?(?: (?!or\b)[^\W\d]+)??"
    r"(?: ?(?P<after>\+|or (?:more|less|fewer)|and (?:up|over|above)|plus|max|min))?(?: [^\W\d]+)?"
)
# How far from its number such a row begins, or ends.
_FROM = {">": 1, "over": 1, "more than": 1} | dict.fromkeys(
    (">=", "≥", "at least", "+", "or more", "and up", "and over", "and above", "plus", "min"), 0
)
_UP_TO = dict.fromkeys(("<", "under", "less than", "fewer than"), -1) | dict.fromkeys(
    ("<=", "≤", "up to", "at most", "or less", "or fewer", "max"), 0
)


class Line(Documented):
    """With none of `points`, `per`, `table`, `most`, `fewest` and `bonus`, it is entered as points."""

    key: Key
    label: Label
    help: Sentence = ""
    rule: Slug | None = None
    """By default its table, or else the pad's rule."""
    variant: Slug | None = None
    """The variant without which the line is left out."""
    points: Amount | None = None
    """What each `per` of the entry scores. It may be negative, or 0 for a line that only breaks ties."""
    per: Annotated[StrictInt, Field(ge=1, le=MAX_ENTRY)] | None = None
    table: Slug | None = None
    """A scoring table. The entry says how many there are of each row, by its first column."""
    column: Label | None = None
    """The table's column that holds the points. By default `points`."""
    look_up: StrictBool = False
    """The entry is one number or name, and scores the table's row that it matches."""
    most: Prizes | None = None
    """The points for the highest entry, or for each place."""
    fewest: Prizes | None = None
    """The same for the lowest entry."""
    ties: Ties = "all"
    """How tied players share the places of `most` or `fewest`."""
    at_least: Amount | None = None
    """The entry needed to take any of those places."""
    bonus: Amount | None = None
    """The points for the one player whose entry is true."""
    min: Amount | None = None
    max: Amount | None = None
    """`min` and `max` bound the entry, and so what a blank could be."""
    once: StrictBool = False
    """It is scored at the end, and not in each round."""

    @property
    def kind(self) -> LineKind:
        if self.table:
            return "look-up" if self.look_up else "table"
        if self.prizes:
            return "majority"
        if self.bonus is not None:
            return "bonus"
        return "points" if (self.points, self.per) == (None, None) else "count"

    @property
    def prizes(self) -> list[int]:
        prizes = self.fewest if self.most is None else self.most
        return [prizes] if isinstance(prizes, int) else prizes or []


class TieBreak(Documented):
    line: Key
    lowest_wins: StrictBool = False


def _as_tie_breaks(items: Any) -> Any:
    if not isinstance(items, list):
        return items
    return [item if isinstance(item, dict | TieBreak) else {"line": item} for item in items]


class _Sheet(Documented):
    rule: Slug | None = None
    """The rule that says who wins."""
    lines: Annotated[list[Line], Field(min_length=1, max_length=MAX_LINES)]
    tie_breaks: Annotated[
        list[TieBreak],
        Field(max_length=MAX_TIE_BREAKS),
        BeforeValidator(_as_tie_breaks, json_schema_input_type=list[TieBreak | str]),
    ] = []
    """The lines whose entries decide a tie, in order. The higher entry wins unless it says otherwise."""
    lowest_wins: StrictBool = False
    rounds: Annotated[StrictInt, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """How many rounds a game has, if that is fixed."""


class Scorepad(Citing, _Sheet):
    """The lines on which a game is scored."""

    def citations(self) -> Iterator[tuple[Path, str]]:
        """Each entry that it names, with the place where it does."""
        if self.rule:
            yield ("rule",), self.rule
        for index, line in enumerate(self.lines):
            named = (("rule", line.rule), ("table", line.table))
            yield from ((("lines", index, name), slug) for name, slug in named if slug)


class UnfitTable(RulesrefError):
    """A table from which a line cannot take its points."""


def row_points(table: Table, column: str | None, *, look_up: bool = False) -> dict[str, int | None]:
    """Each row's points by its first cell, or None where they are not a whole number. Raises UnfitTable.

    "2 each" is 2 for each one counted, but is not the worth of a row that is looked up.
    """
    no_units = (*_MULTIPLYING, *_RATES) if look_up else _MULTIPLYING
    columns, rows = table
    wanted = (column or "points").casefold()
    keys = [c.key for name in ("key", "label") for c in columns if getattr(c, name).casefold() == wanted]
    if not keys:
        choices = ", ".join(each.key for each in columns)
        raise UnfitTable(f"The table has no column {quote_input(wanted)}. Set `column` to one of: {choices}.")
    if len(rows) > MAX_ROWS:
        raise UnfitTable(f"A line's table has at most {MAX_ROWS} rows.")
    points: dict[str, int | None] = {}
    for row in rows:
        first = row.get(columns[0].key)
        name = "" if first is None else str(first).strip()
        whole = _WHOLE.fullmatch(str(row.get(keys[0])).strip().replace("−", "-").replace("–", "-"))
        worth = int(whole[1]) if whole and (whole[2] or "").casefold() not in no_units else None
        if name and points.setdefault(name, worth) != worth:
            raise UnfitTable(
                f"Two rows of the table begin with {quote_input(name)}, and their points differ."
            )
    if all(worth is None for worth in points.values()):
        raise UnfitTable(f"The column {quote_input(keys[0])} holds no whole numbers.")
    return points


def row_span(name: str) -> range | None:
    """The numbers that a row such as "3", "4-5", "6+" or "2 or fewer" stands for."""
    if not (span := _SPAN.fullmatch(name.casefold())):
        return None
    first, last = int(span["first"]), int(span["last"] or span["first"])
    bound = span["before"] or span["after"]
    if bound in _FROM:
        return range(first + _FROM[bound], MAX_ENTRY + 1)
    return range(-MAX_ENTRY, last + _UP_TO[bound] + 1) if bound else range(first, last + 1)


def scorepad_faults(
    pad: Scorepad, *, entries: Collection[str], tables: Mapping[str, Table], variants: Collection[str]
) -> Iterator[Fault]:
    """Each fault with its place."""
    yield from citation_faults(list(pad.citations()), entries, pad.removed)
    keys: set[str] = set()
    for index, line in enumerate(pad.lines):
        if line.key in keys:
            yield ("lines", index, "key"), f"The key '{line.key}' is already in use."
        keys.add(line.key)
        if line.variant and line.variant not in variants and line.variant not in pad.removed:
            yield ("lines", index, "variant"), unknown("variant", line.variant, variants)
        yield from ((("lines", index, name), fault) for name, fault in _line_faults(line))
        stands = line.table in entries and line.table not in pad.removed
        if stands and (fault := table_fault(line, tables)):
            yield ("lines", index, "table"), fault
    for index, tie_break in enumerate(pad.tie_breaks):
        if tie_break.line not in keys:
            yield ("tie_breaks", index), unknown("line", tie_break.line, keys)


def table_fault(line: Line, tables: Mapping[str, Table]) -> str | None:
    """Why the line cannot take its points from its table, if it cannot."""
    if not line.table or line.table not in tables:
        return f"'{line.table}' is not a scoring table."
    try:
        row_points(tables[line.table], line.column, look_up=line.look_up)
    except UnfitTable as error:
        return str(error)
    return None


def _line_faults(line: Line) -> Iterator[tuple[str, str]]:
    ways = [
        name for name in ("points", "table", "most", "fewest", "bonus") if getattr(line, name) is not None
    ]
    if len(ways) > 1:
        yield ways[1], f"A line scores in one way, and this has both `{ways[0]}` and `{ways[1]}`."
    fitting: dict[str, Sequence[LineKind]] = {
        "per": ["count"],
        "column": ["table", "look-up"],
        "look_up": ["look-up"],
        "ties": ["majority"],
        "at_least": ["majority"],
        "min": ["points", "count", "look-up", "majority"],
        "max": ["points", "count", "table", "look-up", "majority"],
    }
    for name, kinds in fitting.items():
        if getattr(line, name) != Line.model_fields[name].default and line.kind not in kinds:
            yield name, f"`{name}` has no meaning on a {line.kind} line."
    if line.max is not None and line.max < (line.min or 0):
        yield "max", "It is less than `min`, which is 0 unless given."
