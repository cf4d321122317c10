"""Form fields whose values are in a pack's terms. Each can tell whether it came back as it was shown."""

import re
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models.functions import Left

from rulesref.library.admin.fields import EntriesPicker, EntryPicker, lines
from rulesref.library.models import Entry, Game, Kind, full_id, slug_of
from rulesref.packs.schema import is_slug

GONE = "{} (no longer in the game)"


class GameChoices:
    """What the pickers of one game offer. Each list is read once for a whole page."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def entries(self) -> dict[str, str]:
        rows = self.game.entries.values_list("id", "number", "title", Left("text", 60))
        return {id_: f"{number} {title or text}".strip() for id_, number, title, text in rows}

    @cached_property
    def tables(self) -> list[Entry]:
        return list(self.game.entries.filter(kind=Kind.SCORING_TABLE).order_by("position"))

    @cached_property
    def variants(self) -> dict[str, str]:
        return {variant.slug: variant.name for variant in self.game.variants.all()}


class TextField(forms.CharField):
    """Text in a box of `rows` lines, or without them on one line."""

    def __init__(self, *, rows: int = 0, required: bool = False, **options: Any) -> None:
        super().__init__(required=required, widget=lines(rows) if rows else None, **options)
        self.line_end = "\n" if rows else ""

    def text(self, value: Any) -> str:
        """As a browser would send it back, but for the kind of line end."""
        return re.sub(r"\r\n?|\n", self.line_end, self.prepare_value(value) or "").strip()

    def to_python(self, value: Any) -> Any:
        return super().to_python(self.text(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.text(initial) != self.text(data)


class PrizesField(TextField):
    """One number, or several with commas between them."""

    def prepare_value(self, value: Any) -> str:
        return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)

    def to_python(self, value: Any) -> Any:
        parts = self.text(value).replace(",", " ").split()
        if not all(re.fullmatch(r"[-+]?[0-9]{1,9}", part) for part in parts):
            raise forms.ValidationError("Enter whole numbers, such as 10, 5.")
        return int(parts[0]) if len(parts) == 1 else [int(part) for part in parts] or None


class ChoicesField(TextField):
    """One choice to a line, as `value` or `value | label`."""

    def __init__(self, **options: Any) -> None:
        help_text = "One to a line. For a short name in conditions, write: cart | A cart with horses"
        super().__init__(rows=3, help_text=help_text, **options)

    def prepare_value(self, value: Any) -> str:
        if not isinstance(value, list):
            return str(value or "")
        return "\n".join(" | ".join(filter(None, (each["value"], each["label"]))) for each in value)

    def to_python(self, value: Any) -> Any:
        parts = (line.partition("|") for line in self.text(value).split("\n") if line.strip())
        return [{"value": name.strip(), "label": label.strip()} for name, _, label in parts]


class LegalIfField(TextField):
    """Its form reads the text, since the meaning depends on the kind of answer."""

    def __init__(self, true: str, false: str, **options: Any) -> None:
        super().__init__(label="Legal if", rows=1, **options)
        self.words = {True: true, False: false}

    def prepare_value(self, value: Any) -> str:
        if isinstance(value, bool):
            return self.words[value]
        return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)


class SlugChoiceField(forms.TypedChoiceField):
    def __init__(self, nothing: str, **options: Any) -> None:
        super().__init__(required=False, empty_value=None, **options)
        self.nothing = nothing

    def offer(self, names: dict[str, str], stored: str | None) -> None:
        """What is stored stays on offer when the game has lost it."""
        lost = {stored: GONE.format(stored)} if stored and stored not in names else {}
        self.choices = [("", self.nothing), *(names | lost).items()]


class _Named(forms.Select):
    """Shows the chosen entries in their order, those that have gone included, with no query of its own."""

    names: dict[str, str]

    def optgroups(self, name: str, value: Any, attrs: Any = None) -> Any:
        chosen = [(id_, self.names.get(id_) or GONE.format(slug_of(id_))) for id_ in value if id_]
        blank = [] if self.allow_multiple_selected else [("", "")]
        options = [
            self.create_option(name, id_, label, bool(id_), index)
            for index, (id_, label) in enumerate(blank + chosen)
        ]
        return [(None, options, 0)]


class _OnePicker(_Named, EntryPicker):
    pass


class _ManyPicker(_Named, EntriesPicker):
    pass


class EntryField(forms.Field):
    """An entry's slug, or with `many` a list of them. Saving checks that they exist."""

    def __init__(self, *, many: bool = False, required: bool = False, **options: Any) -> None:
        picker = (_ManyPicker if many else _OnePicker)(Entry._meta.get_field("links"), admin.site)
        super().__init__(required=required, widget=picker, **options)
        self.many, self.game = many, ""

    def keep_to(self, choices: GameChoices) -> None:
        self.game = self.widget.game = choices.game.slug
        self.widget.names = choices.entries

    def prepare_value(self, value: Any) -> list[str]:
        given = value if isinstance(value, list) else [value]
        return [each if ":" in each else full_id(self.game, each) for each in given if each]

    def to_python(self, value: Any) -> list[str] | str | None:
        slugs = [id_.removeprefix(full_id(self.game, "")) for id_ in self.prepare_value(value)]
        if not all(map(is_slug, slugs)):
            raise forms.ValidationError("Choose one of this game's entries.")
        return slugs if self.many else next(iter(slugs), None)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.prepare_value(initial) != self.prepare_value(data)
