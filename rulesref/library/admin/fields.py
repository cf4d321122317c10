"""Form fields that give back exactly what they were given, unless someone changed it."""

from typing import Any

from django import forms
from django.contrib.admin.widgets import AutocompleteMixin, AutocompleteSelect, AutocompleteSelectMultiple

from rulesref.packs.errors import PackError
from rulesref.packs.yaml_data import read_yaml, write_yaml


def lines(rows: int, **attrs: str) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "class": "vLargeTextField", **attrs})


class ProseField(forms.CharField):
    """Browsers send every line end as CRLF."""

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).replace("\r\n", "\n")

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(initial) != self.to_python(data)


class LinesField(forms.Field):
    """A list of texts, one to a line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=lines(4), **options)

    def prepare_value(self, value: Any) -> str:
        return value if isinstance(value, str) else "\n".join(value or ())

    def to_python(self, value: Any) -> list[str]:
        return [line.strip() for line in (value or "").splitlines() if line.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(data) != (initial or [])


class YamlField(forms.Field):
    """A list or a mapping, written as in a pack."""

    def __init__(self, shape: type, example: str, *, rows: int = 3, **options: Any) -> None:
        widget = lines(rows, placeholder=example, spellcheck="false", **{"data-yaml": ""})
        super().__init__(required=False, widget=widget, **options)
        self.shape = shape

    def prepare_value(self, value: Any) -> str:
        return value if isinstance(value, str) else write_yaml(value) if value else ""

    def to_python(self, value: Any) -> Any:
        try:
            data = read_yaml((value or "").replace("\r\n", "\n"), "Line").data
        except PackError as error:
            raise forms.ValidationError(str(error).replace(":", " ", 1)) from None
        return self.shape() if data is None else data

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(data) != (initial or self.shape()))
        except forms.ValidationError:
            return True


class _WithinGame(AutocompleteMixin):
    """Offers nothing until a game is chosen. On a form that adds an entry, admin.js fills the game in."""

    game = ""

    def get_url(self) -> str:
        return f"{super().get_url()}?game={self.game}"


class EntryPicker(_WithinGame, AutocompleteSelect):
    pass


class EntriesPicker(_WithinGame, AutocompleteSelectMultiple):
    pass
