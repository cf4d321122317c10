"""The form for one part of a checklist or a scorepad, and the formset for a list of such parts."""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.utils.text import slugify

from rulesref.library.admin.aids.fields import EntryField, GameChoices, SlugChoiceField
from rulesref.library.snapshot import Record, free_name
from rulesref.packs.schema import MAX_SLUG

KEY_WORDS = 4
SPARE_ROWS = 50
"""How many rows past its limit a list may send, since removed ones are sent too."""

# Only its stub is generic.
if TYPE_CHECKING:
    BaseFormSet = forms.BaseFormSet[Any]
else:
    BaseFormSet = forms.BaseFormSet


class PartForm(forms.Form):
    """`initial` is the stored part. A field that comes back as it was shown keeps its exact value."""

    rare: ClassVar[tuple[str, ...]] = ()
    """The fields that are folded away."""
    switch: ClassVar[str] = ""
    only_for: ClassVar[dict[str, tuple[str, ...]]] = {}
    """The fields that count only while the field `switch` has one of these values."""

    def __init__(self, *args: Any, choices: GameChoices, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.offered, self.initial = choices, dict(self.initial)
        for name, field in self.fields.items():
            if isinstance(field, EntryField):
                field.keep_to(choices)
            elif isinstance(field, SlugChoiceField) and name == "variant":
                field.offer(choices.variants, self.initial.get(name))
            if name in self.only_for:
                field.widget.attrs["data-only-for"] = " ".join(self.only_for[name])
            elif name == self.switch:
                field.widget.attrs["data-switch"] = ""

    def counts(self, name: str) -> bool:
        return name not in self.only_for or self[self.switch].value() in self.only_for[name]

    def clean(self) -> None:
        for name in [name for name in self.errors if not self.counts(name)]:
            del self.errors[name]

    def record(self) -> Record:
        """A valid form's part, in the pack's form."""
        return {
            name: self.initial[name] if self.untouched(name) else self.cleaned_data[name]
            for name in self.base_fields
            if self.counts(name)
        }

    def untouched(self, name: str) -> bool:
        return name in self.initial and name not in self.changed_data

    def refuse(self, name: str, detail: str) -> None:
        """Show a fault beside its field, with the form's labels in place of the pack's names."""

        def label(match: re.Match[str]) -> str:
            return f"“{self[match[1]].label}”" if match[1] in self.fields else match[0]

        shown = name in self.fields and self.counts(name)
        self.add_error(name if shown else None, re.sub(r"`(\w+)`", label, detail))

    def common_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.base_fields if name not in self.rare]

    def rare_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.rare]

    def rare_in_use(self) -> list[str]:
        """The labels of the folded fields that hold something."""
        used = (field for field in self.rare_fields() if field.value() not in (None, "", []))
        return [str(field.label) for field in used if field.value() is not False and field.name != "key"]

    def has_rare_errors(self) -> bool:
        return any(name in self.errors for name in self.rare)


class RowForm(PartForm):
    noun: ClassVar[str]
    heading: ClassVar[str]
    note: ClassVar[str]
    limit: ClassVar[int]
    named_by: ClassVar[str]
    """The field that names the row in its list, and from which a missing key is made."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.empty_permitted = True
        self.fields[self.named_by].widget.attrs["data-names-row"] = ""

    def has_changed(self) -> bool:
        """False for a row in which nothing is filled in, which Django then skips."""
        return any(
            self[name].data not in (None, "", [], False, f.initial) for name, f in self.base_fields.items()
        )

    @property
    def removed(self) -> bool:
        return bool(self["DELETE"].value())

    @property
    def caption(self) -> str:
        return str(self[self.named_by].value() or "")


class Rows(BaseFormSet):
    """A row keeps its prefix when it is moved or removed: ORDER and DELETE say what became of it."""

    ordering_widget = forms.HiddenInput

    @classmethod
    def of(
        cls, form: type[RowForm], name: str, data: Any, stored: list[Record], **form_kwargs: Any
    ) -> "Rows":
        most = form.limit + SPARE_ROWS
        formset: Any = forms.formset_factory(
            form,
            cls,
            extra=0,
            can_order=True,
            can_delete=True,
            max_num=most,
            absolute_max=most,
            validate_max=True,
        )
        rows: Rows = formset(data, prefix=name, initial=stored, form_kwargs=form_kwargs)
        return rows

    def in_order(self) -> list[RowForm]:
        """Valid or not. Those without a place come last."""

        def place(row: RowForm) -> int:
            order = str(row["ORDER"].value())
            return int(order) if re.fullmatch(r"[0-9]{1,6}", order) else self.absolute_max

        return sorted(self.forms, key=place)

    def kept(self) -> list[RowForm]:
        return [row for row in self.in_order() if row.has_changed() and not row.removed]

    def records(self) -> list[Record]:
        """Those of a valid formset, each with a key if its kind has one."""
        records = [row.record() for row in self.kept()]
        for row, record in zip(self.kept(), records, strict=True):
            if record.get("key") == "":
                record["key"] = free_key(row.caption, [other["key"] for other in records], row.noun)
        return records

    def refuse(self, detail: str) -> None:
        self.non_form_errors().append(detail.replace("a `legal_if`", "a “Legal if”"))


def free_key(words: str, taken: Collection[str], fallback: str) -> str:
    wanted = "-".join(re.findall(r"[^\W_]+", slugify(words, allow_unicode=True))[:KEY_WORDS])
    # A condition would read these as a number or as one of its own words.
    if wanted.isdecimal() or wanted in ("", "and", "or", "not", "is", "in", "with"):
        wanted = f"{fallback}-{wanted}".rstrip("-")
    return free_name(wanted, taken, MAX_SLUG)
