"""The shape of a checklist."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, StrictBool, StrictInt, model_validator

from rulesref.packs.schema import MAX_NAME, MAX_SLUG, Name, Part, Slug
from rulesref.problems import Path

MAX_CHECKLISTS = 200
MAX_QUESTIONS = 50
MAX_CHOICES = 30
MAX_OPTIONS = 20
MAX_LINKS = 50
MAX_SENTENCE = 500
MAX_NUMBER = 1000
MAX_SPAN = 200
DEFAULT_SPAN = 99
KEY_PATTERN = r"^\w+([.-]\w+)*$"

Key = Annotated[str, Field(pattern=KEY_PATTERN, max_length=MAX_SLUG)]
Label = Annotated[str, Field(pattern=r"\S", max_length=MAX_NAME)]
Sentence = Annotated[str, Field(max_length=MAX_SENTENCE)]
Wording = Annotated[str, Field(pattern=r"\S", max_length=MAX_SENTENCE)]
Slugs = Annotated[list[Slug], Field(max_length=MAX_LINKS)]
Bound = Annotated[StrictInt, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Documented(Part):
    """Each field's docstring becomes its OpenAPI description."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Citing(Documented):
    """What a checklist and a scorepad both note about the entries that they cite."""

    outdated: dict[Slug, Name] = {}
    """The cited entries that an edition has reworded since it was saved, each with a digest from before."""
    removed: list[Slug] = []
    """The cited entries and variants that the game no longer has. An export lists them."""


class Choice(Documented):
    value: Label
    label: Annotated[str, Field(max_length=MAX_SENTENCE)] = ""
    """What a player reads, if not the value."""


def _as_choices(items: Any) -> Any:
    if not isinstance(items, list):
        return items
    return [item if isinstance(item, dict | Choice) else {"value": item} for item in items]


Choices = Annotated[
    list[Choice],
    Field(max_length=MAX_CHOICES),
    BeforeValidator(_as_choices, json_schema_input_type=list[Choice | str]),
]


class Option(Documented):
    """A disputed reading."""

    name: Slug
    question: Wording
    values: Choices
    """The readings. The first is the default."""
    rule: Slug
    """The entry that sets out the dispute."""


class Requirement(Documented):
    when: Sentence = ""
    """The condition under which it applies. Left out, it always does."""
    legal_if: StrictBool | StrictInt | list[str] | str | None = None
    """The answer or the choices that keep to the rule, or else a condition."""
    rule: Slug | None = None
    otherwise: Sentence = ""
    """What is wrong when `legal_if` does not hold."""
    code: Slug | None = None
    """The violation's code. By default it is the question's key, or a check's rule."""
    kept_by: Slugs = []
    """Entries that replace `rule` and leave this requirement as it is."""
    waived_by: Slugs = []
    """Entries that lift this requirement while they are in play."""


class Check(Requirement):
    """A requirement on the answers that asks nothing itself."""

    legal_if: StrictBool | Sentence
    """A condition, or false for what is never legal."""
    rule: Slug
    otherwise: Wording


class _Asking(Documented):
    key: Key
    ask: Wording
    help: Sentence = ""
    """How to tell, for a player who is not sure."""
    type: Literal["boolean", "integer", "choice"] = "boolean"
    """`choices` make it a choice, and `min` or `max` an integer."""
    choices: Choices = []
    min: Bound | None = None
    """By default 0."""
    max: Bound | None = None
    """By default 99 more than `min`."""


class Question(Requirement, _Asking):
    """What a judge would ask. Without `legal_if`, its answer only serves other conditions."""

    @model_validator(mode="after")
    def _infer_type(self) -> Self:
        if self.type == "boolean" and self.choices:
            self.type = "choice"
        elif self.type == "boolean" and (self.min, self.max) != (None, None):
            self.type = "integer"
        return self

    @property
    def numbers(self) -> range:
        lowest = self.min or 0
        return range(lowest, (lowest + DEFAULT_SPAN if self.max is None else self.max) + 1)


class Effect(Documented):
    """What a legal move brings about. It is reported when the answers show that `when` holds."""

    when: Sentence = ""
    message: Wording
    rule: Slug
    code: Slug | None = None


class _Heading(Documented):
    id: Slug
    title: Label
    summary: Sentence = ""
    """What kind of move it judges."""
    variant: Slug | None = None
    replaces: Slugs = []
    """The checklists that this one stands in for while its variant is in play."""
    see: Slugs = []
    """Further entries for which a search offers it."""
    legal: Sentence = ""
    """The summary of a legal verdict, if not "The move is legal."."""
    options: Annotated[list[Option], Field(max_length=MAX_OPTIONS)] = []
    questions: Annotated[list[Question], Field(max_length=MAX_QUESTIONS)]
    checks: Annotated[list[Check], Field(max_length=MAX_QUESTIONS)] = []
    effects: Annotated[list[Effect], Field(max_length=MAX_QUESTIONS)] = []


class Checklist(Citing, _Heading):
    """The questions that a judge would ask about one kind of move, each tied to its rule."""

    def requirements(self) -> Iterator[tuple[Path, Question | Check]]:
        yield from ((("questions", index), item) for index, item in enumerate(self.questions))
        yield from ((("checks", index), item) for index, item in enumerate(self.checks))

    def citations(self) -> Iterator[tuple[Path, str]]:
        """Each entry that it names, with the place where it does."""
        yield from ((("see", index), slug) for index, slug in enumerate(self.see))
        yield from ((("options", index, "rule"), item.rule) for index, item in enumerate(self.options))
        yield from ((("effects", index, "rule"), item.rule) for index, item in enumerate(self.effects))
        for path, item in self.requirements():
            if item.rule:
                yield (*path, "rule"), item.rule
            for name in ("kept_by", "waived_by"):
                yield from (((*path, name, index), slug) for index, slug in enumerate(getattr(item, name)))
