"""Turns a checklist's conditions into decision diagrams, and finds the faults in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce

from rulesref.packs.checklists import conditions
from rulesref.packs.checklists.conditions import Condition, ConditionError, keys_in, parse_condition
from rulesref.packs.checklists.diagrams import FALSE, TRUE, Diagrams, Node, TooIntricate
from rulesref.packs.checklists.schema import MAX_SENTENCE, Check, Checklist, Question
from rulesref.problems import Path, RulesrefError, unknown

Value = bool | int | str

_USAGE = {
    "boolean": "'{0}' is a yes-or-no question: write `{0}` or `not {0}`.",
    "integer": "'{0}' is a number: compare it, as in `{0} >= 1`.",
    "choice": "'{0}' is a choice: write `{0} is …` or `{0} in (…, …)`.",
}


class LogicError(RulesrefError):
    def __init__(self, path: Path, detail: str) -> None:
        super().__init__(detail)
        self.path = path


@dataclass(frozen=True, slots=True)
class Variable:
    index: int
    type: str
    values: Sequence[Value]
    applies: Node = TRUE


@dataclass(frozen=True, slots=True)
class Clause:
    """A question's or a check's requirement."""

    source: Question | Check
    applies: Node
    broken: Node
    keys: frozenset[str]
    """The questions and options that it names."""


class Logic:
    """The variables are the variants that it names, then the options, then the questions in their order.

    Raises LogicError for the first condition that is at fault.
    """

    def __init__(self, checklist: Checklist) -> None:
        self.diagrams = Diagrams()
        self.variants = {slug: index for index, slug in enumerate(dict(named_variants(checklist)))}
        self.variables: dict[str, Variable] = {}
        self._keys = [question.key for question in checklist.questions]
        for option in checklist.options:
            self._add(option.name, "choice", [choice.value for choice in option.values], TRUE)
        for index, question in enumerate(checklist.questions):
            with _blaming("questions", index, "when"):
                applies = self._diagram(parse_condition(question.when))
            self._add(question.key, question.type, _values(question), applies)
        self.clauses = [
            self._clause(path, item) for path, item in checklist.requirements() if item.legal_if is not None
        ]
        self.effects = []
        for index, effect in enumerate(checklist.effects):
            with _blaming("effects", index, "when"):
                self.effects.append(self._diagram(parse_condition(effect.when)))

    @property
    def size(self) -> int:
        return len(self.variants) + len(self.variables)

    def _add(self, key: str, kind: str, values: Sequence[Value], applies: Node) -> None:
        self.variables[key] = Variable(self.size, kind, values, applies)

    def _clause(self, path: Path, item: Question | Check) -> Clause:
        with _blaming(*path, "when"):
            when = parse_condition(item.when)
            applies = self._diagram(when)
        with _blaming(*path, "legal_if"):
            legal = _legal_if(item)
            broken = self.diagrams.choose(self._diagram(legal), FALSE, applies)
        return Clause(item, applies, broken, frozenset([*keys_in(when), *keys_in(legal)]))

    def _diagram(self, condition: Condition) -> Node:
        diagrams = self.diagrams
        match condition:
            case conditions.Not(part):
                return diagrams.negated(self._diagram(part))
            case conditions.AllOf(parts):
                return reduce(diagrams.both, map(self._diagram, parts), TRUE)
            case conditions.AnyOf(parts):
                return reduce(diagrams.either, map(self._diagram, parts), FALSE)
            case conditions.InPlay(variant):
                return diagrams.node(self.variants[variant], (FALSE, TRUE))
            case conditions.Yes(key):
                return self._among(self._variable(key, "boolean"), [True])
            case conditions.OneOf(key, values):
                variable = self._variable(key, "choice")
                if strange := [value for value in values if value not in variable.values]:
                    raise ConditionError(unknown("choice", strange[0], map(str, variable.values)))
                return self._among(variable, values)
            case conditions.Comparison(terms, operator):
                return self._compared(terms, operator, keys_in(condition))

    def _among(self, variable: Variable, values: Sequence[Value]) -> Node:
        own = self.diagrams.node(variable.index, [TRUE if v in values else FALSE for v in variable.values])
        return self.diagrams.both(variable.applies, own)

    def _compared(self, terms: Sequence[conditions.Term], operator: str, unsplit: list[str]) -> Node:
        """A number whose question does not apply counts as 0, so each such question splits the sum."""
        diagrams = self.diagrams
        if unsplit:
            key, *others = unsplit
            applies = self._variable(key, "integer").applies
            counted = self._compared(terms, operator, others)
            if applies is TRUE:
                return counted
            diagrams.spend(10 * len(terms))
            rest = [term for term in terms if term.key != key]
            return diagrams.choose(applies, counted, self._compared(rest, operator, others))
        holds = self._at_most(terms, -1 if operator in ("<", ">=") else 0)
        if operator in ("=", "!="):
            holds = diagrams.choose(self._at_most(terms, -1), FALSE, holds)
        return diagrams.negated(holds) if operator in ("!=", ">", ">=") else holds

    def _at_most(self, terms: Sequence[conditions.Term], limit: int) -> Node:
        addends: dict[int, list[int]] = {}
        for term in terms:
            if term.key:
                variable = self.variables[term.key]
                self.diagrams.spend(len(variable.values))
                sums = addends.setdefault(variable.index, [0] * len(variable.values))
                for index, value in enumerate(variable.values):
                    sums[index] += term.factor * (int(value) // term.divisor)
        return self.diagrams.at_most_zero(sum(t.factor for t in terms if not t.key) - limit, addends)

    def _variable(self, key: str, kind: str) -> Variable:
        if not (variable := self.variables.get(key)):
            if key in self._keys:
                raise ConditionError(f"`when` can name only earlier questions, and '{key}' is not one.")
            hint = " Put spaces around a minus." if key.partition("-")[0] in self._keys else ""
            raise ConditionError(unknown("question or option", key, {*self.variables, *self._keys}) + hint)
        if variable.type != kind:
            raise ConditionError(_USAGE[variable.type].format(key))
        return variable


def named_variants(checklist: Checklist) -> Iterator[tuple[str, Path]]:
    """Each variant that a condition names, and where. Raises LogicError for one that cannot be read."""
    found: list[tuple[Path, Condition]] = []
    for path, item in checklist.requirements():
        with _blaming(*path, "when"):
            found.append(((*path, "when"), parse_condition(item.when)))
        with _blaming(*path, "legal_if"):
            found.append(((*path, "legal_if"), _legal_if(item)))
    for index, effect in enumerate(checklist.effects):
        with _blaming("effects", index, "when"):
            found.append((("effects", index, "when"), parse_condition(effect.when)))
    for path, condition in found:
        tests = conditions.tests_in(condition)
        yield from ((test.variant, path) for test in tests if isinstance(test, conditions.InPlay))


def _values(question: Question) -> Sequence[Value]:
    if question.type == "choice":
        return [choice.value for choice in question.choices]
    return question.numbers if question.type == "integer" else (False, True)


def _legal_if(item: Question | Check) -> Condition:
    wanted = item.legal_if
    if isinstance(wanted, str) and not 0 < len(wanted.strip()) <= MAX_SENTENCE:
        raise ConditionError(f"A condition has 1 to {MAX_SENTENCE} characters.")
    if isinstance(item, Check) or wanted is None:
        if isinstance(wanted, str):
            return parse_condition(wanted)
        return conditions.NEVER if wanted is False else conditions.ALWAYS
    if item.type == "boolean" and wanted in ("yes", "no"):
        wanted = wanted == "yes"
    if isinstance(wanted, bool):
        return conditions.Yes(item.key) if wanted else conditions.Not(conditions.Yes(item.key))
    if isinstance(wanted, list):
        return conditions.OneOf(item.key, tuple(wanted))
    if item.type == "choice" and (str(wanted) in _values(item) or " " not in str(wanted)):
        return conditions.OneOf(item.key, (str(wanted),))
    if isinstance(wanted, int):
        return conditions.Comparison((conditions.Term(1, item.key), conditions.Term(-wanted)), "=")
    return parse_condition(f"{item.key} {wanted}" if wanted.startswith(conditions.COMPARISONS) else wanted)


@contextmanager
def _blaming(*path: str | int) -> Iterator[None]:
    try:
        yield
    except (ConditionError, TooIntricate) as error:
        raise LogicError(path, str(error)) from None
