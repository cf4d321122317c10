"""A checklist made ready for a template: its address holds the answers, and each button is a link."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import QueryDict
from django.urls import reverse

from rulesref.library.queries import Scope
from rulesref.library.queries.aids import ChecklistOffer
from rulesref.packs.checklists.schema import Option
from rulesref.referee import aids
from rulesref.referee.checklists import ADDED, MAX_ANSWERS

ANSWER, OPTION = "a.", "option."
"""Begin the parameter of an answer and of a disputed reading. `js/disputes.js` writes the latter too."""
UNKNOWN = ""
"""Stands for "I don't know", as no choice is blank."""
MAX_NUMBER_BUTTONS = 25
BUTTONS_BESIDE_FIELD = 15
"""A longer range gets buttons for this many, and a field for the rest."""

Reply = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Address:
    game: str
    checklist: str
    variant: str
    answers: Mapping[str, str]
    options: Mapping[str, str]

    @classmethod
    def read(cls, game: str, checklist: str, variant: str | None, query: QueryDict) -> Self:
        def named(prefix: str) -> dict[str, str]:
            names = [name for name in query if name.startswith(prefix)][-MAX_ANSWERS:]
            return {name.removeprefix(prefix): query.get(name, "") for name in names}

        return cls(game, checklist, variant or "", named(ANSWER), named(OPTION))

    @property
    def parameters(self) -> dict[str, str]:
        """`variant` is always there, so that a shared link does not take on the reader's own ticks."""
        options = {OPTION + name: value for name, value in self.options.items()}
        return {"variant": self.variant, **options} | {ANSWER + k: text for k, text in self.answers.items()}

    @property
    def url(self) -> str:
        return reverse("web:checklist", args=[self.game, self.checklist], query=self.parameters)

    def answering(self, key: str, text: str) -> Self:
        return replace(self, answers={**self.answers, key: text})


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str
    current: bool = False


@dataclass(frozen=True)
class Step:
    """One question, with a link for each answer."""

    question: Reply
    address: Address

    @property
    def answers(self) -> dict[str, tuple[str, bool | int | str]]:
        """By its text in the address: each answer's label, and its value for the referee."""
        question = self.question
        if question["expects"] == "boolean":
            return {"yes": ("Yes", True), "no": ("No", False)}
        if question["expects"] == "integer":
            return {str(n): (str(n), n) for n in range(question["min"], question["max"] + 1)}
        choices = zip(question["choices"], question["labels"], strict=True)
        return {value: (label, value) for value, label in choices}

    @property
    def given(self) -> str | None:
        return self.address.answers.get(self.question["key"])

    @property
    def given_label(self) -> str:
        return self.answers[self.given][0] if self.given else "Not known"

    @property
    def is_about_a_new_rule(self) -> bool:
        """Such a question cannot be answered without reading the rule."""
        return bool(self.question["key"].startswith(ADDED))

    @property
    def has_field(self) -> bool:
        return self.question["expects"] == "integer" and len(self.answers) > MAX_NUMBER_BUTTONS

    @property
    def buttons(self) -> list[Link]:
        answers = list(self.answers.items())[: BUTTONS_BESIDE_FIELD if self.has_field else None]
        return [self._link(text, label) for text, (label, _) in answers]

    @property
    def unknown_button(self) -> Link:
        return self._link(UNKNOWN, "I don't know")

    @property
    def field_name(self) -> str:
        return f"{ANSWER}{self.question['key']}"

    @property
    def other_parameters(self) -> list[tuple[str, str]]:
        return [(name, text) for name, text in self.address.parameters.items() if name != self.field_name]

    def _link(self, text: str, label: str) -> Link:
        return Link(label, self.address.answering(self.question["key"], text).url, text == self.given)


@dataclass(frozen=True, slots=True)
class Progress:
    answered: list[Step]
    asking: Step | None
    verdict: Reply


def follow(scope: Scope, address: Address) -> Progress:
    """Takes the questions as the referee asks them, so an answer that no longer matters is not used.

    A question whose answer in the address does not fit is asked again.
    """
    answered: list[Step] = []
    answers: dict[str, object] = {}
    while True:
        body = {"answers": answers, "variant": address.variant or None, "options": dict(address.options)}
        verdict = aids.checklist(address.game, address.checklist, body, scope=scope)
        if not verdict["missing"] or verdict["missing"][0]["unknown"]:
            return Progress(answered, None, verdict)
        step = Step(verdict["missing"][0], address)
        if step.given != UNKNOWN and step.given not in step.answers:
            return Progress(answered, step, verdict)
        answers[step.question["key"]] = step.answers[step.given][1] if step.given else None
        answered.append(step)


def disputed(option: Option, in_force: str | None, verdict: Reply, address: Address) -> Reply | None:
    """Each side of a reading with the verdict under it, or None if all sides agree."""
    others = {other["value"]: other for other in verdict["depends_on"] if other["option"] == option.name}
    if not others:
        return None
    values = [choice.value for choice in option.values]
    current = in_force if in_force in values else values[0]
    sides = [
        (
            Link(
                choice.label or choice.value,
                replace(address, options={**address.options, option.name: choice.value}).url,
                choice.value == current,
            ),
            others.get(choice.value, verdict)["verdict"],
        )
        for choice in option.values
    ]
    return {"question": option.question, "sides": sides, "rule": next(iter(others.values()))["rule"]}


def links_in_play(scope: Scope, game: str, variant: str | None) -> list[Link]:
    """The checklists that judge with these variants."""
    return [
        Link(checklist.title, Address(game, checklist.id, variant or "", {}, {}).url)
        for checklist in aids.checklists(game, variant or "", scope=scope)
    ]


def offered(game: str, offers: Iterable[ChecklistOffer], variant: str | None, prefix: str = "") -> list[Link]:
    return [Link(prefix + o["title"], Address(game, o["id"], variant or "", {}, {}).url) for o in offers]
