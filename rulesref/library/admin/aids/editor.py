"""All the forms of one checklist or scorepad: reads them as a definition, and stores that."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import PermissionDenied
from django.http import QueryDict

from rulesref.library.admin.aids.fields import GameChoices
from rulesref.library.admin.aids.rows import PartForm, Rows
from rulesref.library.aids import Aid
from rulesref.library.edits.locks import writing
from rulesref.library.models import Action, Game, Part, Version, full_id
from rulesref.library.snapshot import Record
from rulesref.problems import InvalidInput, RulesrefError, parse

NOT_EDITED = {"id", "outdated", "removed"}


class Editor:
    """`slug` is that of a stored checklist. `data` is None until the page has been sent."""

    part: ClassVar[Part]
    schema: ClassVar[type[Aid]]
    form: PartForm
    lists: dict[str, Rows]
    """By the pack's name for each. The first is the one that every definition needs."""

    def __init__(self, game: Game, slug: str, data: QueryDict | None) -> None:
        self.game, self.slug, self.choices = game, slug, GameChoices(game)
        # Read before the definition, so that an edit between the two reads counts as unseen.
        self.seen = self.latest_version() if data is None else data.get("seen", "")
        self.stored = self.load()
        self.overtaken_by = ""
        """The version that someone else stored after the page was opened."""
        self.make_forms(data, self.stored.model_dump() if self.stored else None)

    def load(self) -> Aid | None:
        raise NotImplementedError

    def make_forms(self, data: QueryDict | None, stored: Record | None) -> None:
        raise NotImplementedError

    def write(self, fields: Record, author: str) -> None:
        raise NotImplementedError

    @property
    def pk(self) -> str:
        return full_id(self.game.slug, self.slug) if self.slug else self.game.slug

    @property
    def media(self) -> forms.Media:
        return self.form.media

    def reworded(self) -> list[str]:
        """The cited entries that have changed since it was saved."""
        outdated = self.stored.outdated if self.stored else {}
        return [self.choices.entries.get(full_id(self.game.slug, slug), slug) for slug in outdated]

    def latest_version(self) -> str:
        versions = Version.objects.filter(game=self.game.slug, part=self.part, slug=self.slug)
        return str(versions.exclude(action=Action.OFFERED).values_list("id", flat=True).last() or "")

    def is_valid(self) -> bool:
        return all([self.form.is_valid(), *(rows.is_valid() for rows in self.lists.values())])

    def fields(self) -> Record:
        """The definition that valid forms hold. Raises InvalidInput."""
        return self.form.record() | {name: rows.records() for name, rows in self.lists.items()}

    def same_as(self, aid: Aid | None, fields: Record) -> bool:
        """Raises InvalidInput for fields of the wrong shape."""
        named = {"id": fields.get("id") or "new"} if self.part == Part.CHECKLIST else {}
        wanted: Any = parse(self.schema, fields | named)
        return bool(aid and aid.model_dump(exclude=NOT_EDITED) == wanted.model_dump(exclude=NOT_EDITED))

    def save(self, user: PermissionsMixin, author: str) -> bool:
        """Store it, or else leave the reasons on the forms and return False. Raises PermissionDenied."""
        if not self.is_valid():
            return False
        with self.showing_faults(), writing(self.game.slug):
            fields, stored, latest = self.fields(), self.load(), self.latest_version()
            # A second tap on Save finds its work done. Saving one that is outdated confirms it.
            if self.same_as(stored, fields) and not (stored and stored.outdated and latest == self.seen):
                return True
            if not user.has_perm(f"library.{'change' if stored else 'add'}_{self.part}"):
                raise PermissionDenied
            if latest != self.seen:
                self.seen = self.overtaken_by = latest
                return False
            self.write(fields, author)
            return True
        return False

    @contextmanager
    def showing_faults(self) -> Iterator[None]:
        """Turns the library's refusals into errors on the forms."""
        try:
            yield
        except InvalidInput as error:
            kept = {name: rows.kept() for name, rows in self.lists.items()}
            for problem in error.problems:
                name, index, field, *_ = *problem.pointer.lstrip("/").split("/"), "", ""
                if name not in kept:
                    self.form.refuse(name, problem.detail)
                elif index.isdecimal():
                    kept[name][int(index)].refuse(field, problem.detail)
                else:
                    self.lists[name].refuse(problem.detail)
        except RulesrefError as error:
            self.form.add_error(None, str(error))
