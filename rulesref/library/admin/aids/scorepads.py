"""The forms for a scorepad."""

import re
from typing import Any, cast

from django import forms
from django.http import QueryDict

from rulesref.library.admin.aids.editor import Editor
from rulesref.library.admin.aids.fields import EntryField, PrizesField, SlugChoiceField, TextField
from rulesref.library.admin.aids.rows import PartForm, RowForm, Rows, free_key
from rulesref.library.aids import table_of
from rulesref.library.edits.aids import put_scorepad
from rulesref.library.models import Entry, Part
from rulesref.library.queries import EVERYTHING
from rulesref.library.queries.aids import aids_of
from rulesref.library.snapshot import Record
from rulesref.packs.schema import MAX_NAME
from rulesref.packs.scorepads import MAX_LINES, MAX_TIE_BREAKS, Line, Scorepad, Table, UnfitTable, row_points
from rulesref.problems import InvalidInput

KINDS = {
    "points": "Points, as entered",
    "count": "Points for each one counted",
    "table": "A table: how many of each row",
    "look-up": "A table: look up one row",
    "most": "Points for having the most",
    "fewest": "Points for having the fewest",
    "bonus": "A bonus for one player",
}
TIES = {
    "all": "Each gets the full points",
    "all-no-skip": "Full points, and no place is skipped",
    "split": "They split the points, rounded down",
    "split-up": "They split the points, rounded up",
    "next": "Each gets the next place's points",
    "none": "They get nothing",
}
TABLES, MAJORITIES = ("table", "look-up"), ("most", "fewest")
NEEDS = {"table": "table", "look-up": "table", "most": "most", "fewest": "fewest", "bonus": "bonus"}
PLACES = "For several places, write 10, 5, 2."
POINTS_HEADING = re.compile(r"point|punkt|punt[oei]|ponto|scor|\b(?:vps?|pts?|sp|pv)\b|очк|点", re.IGNORECASE)


class PadForm(PartForm):
    rule = EntryField(label="The rule that says who wins")
    lowest_wins = forms.BooleanField(required=False, label="The lowest total wins")
    rounds = forms.IntegerField(required=False, help_text="How many a game has, if that is fixed.")


class LineForm(RowForm):
    noun, heading, named_by, limit = "line", "Lines", "label", MAX_LINES
    note = "One for each thing that the rules score."
    rare = ("help", "variant", "min", "max", "once", "key")
    switch = "kind"
    only_for = {
        "points": ("count",),
        "per": ("count",),
        "table": TABLES,
        "column": TABLES,
        "most": ("most",),
        "fewest": ("fewest",),
        "ties": MAJORITIES,
        "at_least": MAJORITIES,
        "bonus": ("bonus",),
        "min": ("points", "count", "look-up", *MAJORITIES),
        "max": ("points", "count", *TABLES, *MAJORITIES),
    }

    label = TextField(required=True)
    kind = forms.ChoiceField(label="It scores", choices=list(KINDS.items()), initial="points")
    points = forms.IntegerField(required=False, help_text="Negative for a penalty, or 0 only to break ties.")
    per = forms.IntegerField(
        required=False, label="For every", help_text="3 scores each full 3. By default 1."
    )
    table = SlugChoiceField("Choose a table")
    column = TextField(empty_value=None, label="Column of points", help_text="If it is not called Points.")
    most = PrizesField(label="Points for the most", help_text=PLACES)
    fewest = PrizesField(label="Points for the fewest", help_text=PLACES)
    ties = forms.ChoiceField(label="When players tie", choices=list(TIES.items()), initial="all")
    at_least = forms.IntegerField(required=False, label="Needed to take a place")
    bonus = forms.IntegerField(required=False, label="Points for the bonus")
    rule = EntryField(help_text="By default its table, or the rule that says who wins.")
    help = TextField(rows=2, help_text="Shown under the label.")
    variant = SlugChoiceField("Every game")
    min = forms.IntegerField(required=False, label="Lowest entry")
    max = forms.IntegerField(required=False, label="Highest entry")
    once = forms.BooleanField(required=False, label="Scored at the end, not in each round")
    key = TextField(help_text="Its name in the API. Left empty, it is made of the label.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        tables = {table.slug: str(table) or table.slug for table in self.offered.tables}
        cast(SlugChoiceField, self.fields["table"]).offer(tables, self.initial.get("table"))
        if self.initial:
            line = Line(**self.initial)
            majority = "fewest" if line.most is None else "most"
            self.initial["kind"] = majority if line.kind == "majority" else line.kind

    def clean(self) -> None:
        super().clean()
        kind = self.cleaned_data.get("kind", "")
        needed = "points" if kind == "count" and self.cleaned_data.get("per") is None else NEEDS.get(kind)
        if needed and needed not in self.errors and self.cleaned_data[needed] is None:
            self.add_error(needed, "This kind of line needs it.")

    def record(self) -> Record:
        record = super().record()
        return {"look_up": record.pop("kind") == "look-up"} | record


class TieBreakForm(RowForm):
    """It names its line by that row's prefix, since a new line has no key yet."""

    noun, heading, named_by, limit = "tie-break", "Tie-breaks", "line", MAX_TIE_BREAKS
    note = "The lines whose entries decide a tie, in order."

    line = forms.ChoiceField(widget=forms.Select({"data-rows-of": "lines"}))
    lowest_wins = forms.BooleanField(required=False, label="The lower entry wins")

    def __init__(self, *args: Any, lines: dict[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.lines = lines
        cast(forms.ChoiceField, self.fields["line"]).choices = [("", "Choose a line"), *lines.items()]

    @property
    def caption(self) -> str:
        return self.lines.get(super().caption, "")


class PadEditor(Editor):
    part, schema = Part.SCOREPAD, Scorepad

    def load(self) -> Scorepad | None:
        return aids_of(EVERYTHING, self.game.slug).scorepad

    def make_forms(self, data: QueryDict | None, stored: Record | None) -> None:
        pad = stored or {"lines": starting_lines(self.choices.tables), "tie_breaks": []}
        self.form = PadForm(data, initial=pad, choices=self.choices)
        lines = Rows.of(LineForm, "lines", data, pad["lines"], choices=self.choices)
        lines.extra = int(not pad["lines"])
        prefixes = {line["key"]: lines.add_prefix(index) for index, line in enumerate(pad["lines"])}
        tie_breaks = [each | {"line": prefixes[each["line"]]} for each in pad["tie_breaks"]]
        names = {str(row.prefix): row.caption for row in lines.in_order()}
        self.lists = {
            "lines": lines,
            "tie_breaks": Rows.of(
                TieBreakForm, "tie_breaks", data, tie_breaks, choices=self.choices, lines=names
            ),
        }

    def fields(self) -> Record:
        fields = super().fields()
        keys = {
            row.prefix: line["key"]
            for row, line in zip(self.lists["lines"].kept(), fields["lines"], strict=True)
        }
        if not keys:
            raise InvalidInput.at("/lines", "A scorepad needs at least one line.")
        for index, tie_break in enumerate(fields["tie_breaks"]):
            if tie_break["line"] not in keys:
                raise InvalidInput.at(f"/tie_breaks/{index}/line", "That line has been removed.")
            tie_break["line"] = keys[tie_break["line"]]
        return fields

    def write(self, fields: Record, author: str) -> None:
        put_scorepad(self.game.slug, fields, author=author)


def starting_lines(tables: list[Entry]) -> list[Record]:
    """A line for each table that has points. Of several such columns, the editor has to choose one."""
    lines: list[Record] = []
    for table in tables:
        if len(lines) < MAX_LINES and (columns := _points_columns(table)):
            label = (table.title.strip() or str(table) or table.slug)[:MAX_NAME]
            key = free_key(label, [line["key"] for line in lines], "line")
            column = columns[0] if len(columns) == 1 and columns != ["points"] else None
            lines.append({"key": key, "label": label, "table": table.slug, "column": column})
    return lines


def _points_columns(entry: Entry) -> list[str]:
    """Only a column's heading, or else the table's title, tells points from costs or amounts."""
    table = table_of({"columns": entry.columns, "rows": entry.rows})
    if _holds_numbers(table, "points"):
        return ["points"]
    columns = [column for column in table[0][1:] if _holds_numbers(table, column.key)]
    headed = [column for column in columns if POINTS_HEADING.search(f"{column.key} {column.label}")]
    return [column.key for column in headed or (columns if POINTS_HEADING.search(entry.title) else [])]


def _holds_numbers(table: Table, column: str) -> bool:
    try:
        row_points(table, column)
    except UnfitTable:
        return False
    return True
