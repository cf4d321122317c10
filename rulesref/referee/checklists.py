"""Judges a move by a checklist's answers. It needs no Django."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Annotated, Any

from pydantic import Field

from rulesref.engines.model import Model
from rulesref.engines.phrases import with_assumptions
from rulesref.engines.requests import MAX_OPTIONS
from rulesref.engines.verdicts import Dependency, Finding, Missing, Quote, RuleRef, Ruling, Verdict
from rulesref.packs.checklists.checks import check_options
from rulesref.packs.checklists.diagrams import FALSE, TRUE, Diagrams, Node
from rulesref.packs.checklists.logic import Clause, Logic, Variable
from rulesref.packs.checklists.schema import MAX_QUESTIONS, Checklist, Question
from rulesref.problems import MAX_PROBLEMS, InvalidInput, Problem, json_pointer, parse, unknown
from rulesref.referee.in_play import RulesInPlay

MAX_ANSWERS = 4 * MAX_QUESTIONS
ADDED = "rule:"
"""Begins the key of a question about a rule that the checklist was not written for."""


class ChecklistRequest(Model):
    answers: Annotated[dict[str, Any], Field(max_length=MAX_ANSWERS)] = {}
    """By each question's key: true or false, a number, a choice's value, or null for "I don't know"."""
    variant: str | None = None
    """The variants in play, house rules included, with commas between them."""
    options: Annotated[dict[str, str], Field(max_length=MAX_OPTIONS)] | None = None
    """The table's choice for each disputed reading."""


class OpenQuestion(Missing):
    """A question whose answer can still change the verdict."""

    key: str
    help: str = ""
    labels: list[str] = []
    """What a player reads for each of `choices`."""
    min: int | None = None
    max: int | None = None
    rule: RuleRef | None = None
    unknown: bool = False
    """It was answered with null. When the first in `missing` is, there is nothing more to ask."""


class ChecklistVerdict(Verdict[None, None]):
    """The ruling on one move, from the answers so far."""

    missing: list[OpenQuestion] = []  # type: ignore[assignment]
    """The next question, then those answered with null on which the verdict hangs."""
    checklist: str
    """The checklist that judged: the one asked for, or the one that a variant puts in its place."""
    questions_left: int = 0
    """The most questions that may still be asked, the next one included."""

    def to_reply(self, quote: Quote) -> dict[str, Any]:
        return self.model_dump(mode="json", context=quote)


@dataclass(frozen=True, slots=True)
class _Test:
    """A requirement as it stands under the rules in play."""

    applies: Node
    broken: Node
    finding: Finding


class ChecklistJudge:
    """One checklist under one set of rules. It does not change once made, so threads may share it.

    Where a cited rule has given way to one that the checklist does not know, it asks about that outright.
    """

    def __init__(
        self, checklist: Checklist, rules: RulesInPlay | None = None, logic: Logic | None = None
    ) -> None:
        self.checklist, self._rules = checklist, rules or RulesInPlay()
        self._logic = logic or Logic(checklist)
        self._diagrams = Diagrams(self._logic.diagrams)
        self._variables = dict(self._logic.variables)
        self._questions = {question.key: self._open(question) for question in checklist.questions}
        self._in_play = {i: int(slug in self._rules.variants) for slug, i in self._logic.variants.items()}
        self._tests = [test for clause in self._logic.clauses for test in self._standing(clause)]
        self._illegal = reduce(self._diagrams.either, (test.broken for test in self._tests), FALSE)
        self._assumed = self._rules.reworded(checklist.outdated, "checklist", "/answers")

    def validate(self, body: object) -> ChecklistVerdict:
        """Judge a request's `answers` under its `options`. Raises InvalidInput for a bad one."""
        request = parse(ChecklistRequest, body)
        known = {option.name: [each.value for each in option.values] for option in self.checklist.options}
        check_options(request.options or {}, known)
        return self.judge(request.answers, request.options or {})

    def judge(self, answers: Mapping[str, Any], options: Mapping[str, str]) -> ChecklistVerdict:
        """Options that it does not have are ignored. Raises InvalidInput for a bad answer."""
        values = self._in_play | self._read(answers)
        for option in self.checklist.options:
            variable, chosen = self._variables[option.name], options.get(option.name)
            values[variable.index] = variable.values.index(chosen) if chosen in variable.values else 0
        diagrams = Diagrams(self._diagrams)
        given = diagrams.given(values)
        illegal = given(self._illegal)
        ruling = _ruling(illegal)
        if ruling == "undetermined":
            fields = self._undetermined(illegal, given, answers)
        else:
            fields = self._legal(given) if ruling == "legal" else self._broken(given)
            fields |= {"summary": with_assumptions(fields["summary"], self._assumed)}
        return ChecklistVerdict(
            verdict=ruling,
            checklist=self.checklist.id,
            assumed=self._assumed,
            depends_on=list(self._dependencies(diagrams, values, ruling)),
            **fields,
        )

    def _open(self, question: Question) -> OpenQuestion:
        numbers = question.numbers if question.type == "integer" else None
        return OpenQuestion(
            pointer=json_pointer("answers", question.key),
            key=question.key,
            question=question.ask,
            help=question.help,
            expects=question.type,
            choices=[choice.value for choice in question.choices],
            labels=[choice.label or choice.value for choice in question.choices],
            min=numbers[0] if numbers else None,
            max=numbers[-1] if numbers else None,
            rule=self._in_place_of(question.rule) if question.rule else None,
        )

    def _in_place_of(self, slug: str) -> str:
        return self._rules.replaced[slug].slug if slug in self._rules.replaced else slug

    def _standing(self, clause: Clause) -> Iterator[_Test]:
        rules, item = self._rules, clause.source
        rule = item.rule or ""
        if rule in rules.out_of_play or any(map(rules.holds, item.waived_by)):
            return
        if self._diagrams.given(self._in_play)(clause.applies) is FALSE:
            return
        changed = self._changed_grounds(clause)
        if rule in changed and any(other.source.rule == changed[rule] for other in self._logic.clauses):
            return
        for old, new in changed.items():
            # The new rule may reach further than the old one did, so `when` is no guide to it.
            text = f"{rules.replacement(old)}, which this checklist cannot apply. Does the move keep to it?"
            broken = self._diagrams.negated(self._ask(new, text))
            yield _Test(TRUE, broken, _finding(new, f"The move breaks {rules.name(new)}.", new))
        if changed:
            return
        message = item.otherwise or f"The move breaks {rules.name(rule)}."
        broken = clause.broken
        if rule in rules.removed:
            text = f"The rule {rules.name(rule)} has been removed since this checklist was written."
            broken = self._diagrams.both(broken, self._ask(rule, f"{text} Does it still hold at your table?"))
        code = item.code or (item.key if isinstance(item, Question) else rule)
        yield _Test(clause.applies, broken, _finding(code, message, self._in_place_of(rule)))

    def _changed_grounds(self, clause: Clause) -> dict[str, str]:
        """Each entry behind a requirement that has given way to one that it does not know, with that one."""
        item, rules = clause.source, self._rules
        facts = [q for q in self.checklist.questions if q.key in clause.keys and q.legal_if is None]
        readings = (option.rule for option in self.checklist.options if option.name in clause.keys)
        grounds = (item.rule, *(fact.rule for fact in facts), *readings, *item.waived_by)
        known = {item.rule, *item.kept_by, *(slug for fact in facts for slug in fact.kept_by)}
        return {
            old: new.slug
            for old in grounds
            if old and old not in rules.out_of_play and (new := rules.replaced.get(old))
            if new.slug not in (item.kept_by if old == item.rule else known)
        }

    def _ask(self, rule: str, text: str) -> Node:
        """Add a yes-or-no question about a rule, once, and return its answer's diagram."""
        key = ADDED + rule
        if key not in self._variables:
            index = len(self._in_play) + len(self._variables)
            self._variables[key] = Variable(index, "boolean", (False, True))
            self._questions[key] = OpenQuestion(
                pointer=json_pointer("answers", key), key=key, question=text, expects="boolean", rule=rule
            )
        return self._diagrams.node(self._variables[key].index, (FALSE, TRUE))

    def _read(self, answers: Mapping[str, Any]) -> dict[int, int]:
        values, problems = {}, []
        for key, answer in answers.items():
            if key in self._questions and answer is not None:
                variable = self._variables[key]
                if type(answer) is int and variable.type == "choice":
                    answer = str(answer)
                if type(answer) is type(variable.values[0]) and answer in variable.values:
                    values[variable.index] = variable.values.index(answer)
                else:
                    problems.append(Problem(json_pointer("answers", key), _wanted(variable, answer)))
            elif key not in self._questions and not key.startswith(ADDED) and len(problems) < MAX_PROBLEMS:
                fault = unknown("question", key, self._questions)
                problems.append(Problem(json_pointer("answers", key), fault))
        if problems:
            raise InvalidInput(*problems[:MAX_PROBLEMS])
        return values

    def _undetermined(
        self, illegal: Node, given: Callable[[Node], Node], answers: Mapping[str, Any]
    ) -> dict[str, Any]:
        keys = [key for key in self._questions if illegal.support >> self._variables[key].index & 1]
        unknowns = [
            self._questions[key].model_copy(update={"unknown": True}) for key in keys if key in answers
        ]
        waiting = [key for key in keys if key not in answers]
        # A question that applies only after an answer which nobody knows cannot be asked.
        if key := next((key for key in waiting if given(self._variables[key].applies) is TRUE), None):
            asked = self._questions[key]
            summary = f"That depends. {asked.question}"
            return {"summary": summary, "missing": [asked, *unknowns], "questions_left": len(waiting)}
        summary = " ".join(["The verdict hangs on what is not known.", *(q.question for q in unknowns)])
        return {"summary": summary, "missing": unknowns}

    def _broken(self, given: Callable[[Node], Node]) -> dict[str, Any]:
        states = [(given(test.broken), test.finding) for test in self._tests]
        if violations := _distinct([finding for state, finding in states if state is TRUE]):
            return {"violations": violations, "summary": " ".join(each.message for each in violations)}
        possible = _distinct([finding for state, finding in states if state is not FALSE])
        summary = "Whatever the other answers are, at least one of these is so."
        return {
            "violations": [
                each.model_copy(update={"message": f"Possibly: {each.message}"}) for each in possible
            ],
            "summary": " ".join([summary, *(each.message for each in possible)]),
        }

    def _legal(self, given: Callable[[Node], Node]) -> dict[str, Any]:
        effects = [
            _finding(effect.code or effect.rule, effect.message, effect.rule)
            for effect, when in zip(self.checklist.effects, self._logic.effects, strict=True)
            if self._rules.holds(effect.rule) and given(when) is TRUE
        ]
        summary = " ".join([self.checklist.legal or "The move is legal.", *(e.message for e in effects)])
        kept = dict.fromkeys(test.finding.rule for test in self._tests if given(test.applies) is TRUE)
        return {
            "summary": summary,
            "effects": effects
            or [
                _finding("rule-kept", f"It keeps to {self._rules.name(rule)}.", rule)
                for rule in kept
                if rule not in self._rules.removed
            ],
        }

    def _dependencies(
        self, diagrams: Diagrams, values: dict[int, int], ruling: Ruling
    ) -> Iterator[Dependency]:
        for option in self.checklist.options:
            index = self._variables[option.name].index
            for place, choice in enumerate(option.values):
                if place != values[index]:
                    other = _ruling(diagrams.given(values | {index: place})(self._illegal))
                    if other != ruling:
                        yield Dependency(
                            option=option.name, value=choice.value, verdict=other, rule=option.rule
                        )


def _ruling(illegal: Node) -> Ruling:
    return "illegal" if illegal is TRUE else "legal" if illegal is FALSE else "undetermined"


def _finding(code: str, message: str, rule: str) -> Finding:
    return Finding(code=code, message=message, where=[], rule=rule)


def _distinct(findings: list[Finding]) -> list[Finding]:
    return list({(each.code, each.message, each.rule): each for each in findings}.values())


def _wanted(variable: Variable, answer: object) -> str:
    if variable.type == "choice":
        return unknown("choice", answer, map(str, variable.values))
    if variable.type == "boolean":
        return "Answer true, false, or null if you do not know."
    return (
        f"Give a whole number from {variable.values[0]} to {variable.values[-1]}, or null if you do not know."
    )
