"""Reads a condition such as `size >= 3 and not temple` into plain data. Nothing in it is ever run."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulesref.problems import RulesrefError, quote_input

MAX_NESTING = 10
COMPARISONS = ("<=", ">=", "!=", "=", "<", ">")

_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|\w+(?:[.-]\w+)*|[<>!=]=|\S""")
_NAME = re.compile(r"\w+(?:[.-]\w+)*")
_NUMBER = re.compile(r"[0-9]{1,6}")
_KEYWORDS = ("and", "or", "not", "is", "in", "with")


class ConditionError(RulesrefError):
    """A condition that cannot be read, or that does not fit its questions."""


@dataclass(frozen=True, slots=True)
class Yes:
    key: str


@dataclass(frozen=True, slots=True)
class OneOf:
    key: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class InPlay:
    variant: str


@dataclass(frozen=True, slots=True)
class Term:
    """`factor * (answer // divisor)`, or without a key just `factor`."""

    factor: int
    key: str | None = None
    divisor: int = 1


@dataclass(frozen=True, slots=True)
class Comparison:
    """The sum of the terms, compared with 0."""

    terms: tuple[Term, ...]
    operator: str


@dataclass(frozen=True, slots=True)
class Not:
    part: "Condition"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Condition", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Condition", ...]


Test = Yes | OneOf | InPlay | Comparison
Condition = Test | Not | AllOf | AnyOf

ALWAYS = AllOf(())
NEVER = AnyOf(())


def parse_condition(text: str) -> Condition:
    """An empty text always holds. Raise ConditionError for one that cannot be read."""
    if not text.strip():
        return ALWAYS
    parser = _Parser(text)
    condition = parser.any_of(0)
    if parser.next:
        raise parser.expected("'and', 'or' or the end")
    return condition


def tests_in(condition: Condition) -> Iterator[Test]:
    match condition:
        case Not(part):
            yield from tests_in(part)
        case AllOf(parts) | AnyOf(parts):
            for part in parts:
                yield from tests_in(part)
        case _:
            yield condition


def keys_in(condition: Condition) -> list[str]:
    """The questions and options that it names."""
    keys: Counter[str] = Counter()
    for test in tests_in(condition):
        if isinstance(test, Comparison):
            keys.update(term.key for term in test.terms if term.key)
        elif not isinstance(test, InPlay):
            keys[test.key] += 1
    return list(keys)


class _Parser:
    def __init__(self, text: str) -> None:
        self.tokens = ["=" if token == "==" else token for token in reversed(_TOKEN.findall(text))]

    @property
    def next(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.next in wanted else ""

    def expected(self, what: str) -> ConditionError:
        return ConditionError(
            f"Expected {what}, but found {quote_input(self.next) if self.next else 'the end'}."
        )

    def require(self, token: str) -> None:
        if not self.take(token):
            raise self.expected(f"'{token}'")

    def any_of(self, depth: int) -> Condition:
        parts = [self.all_of(depth)]
        while self.take("or"):
            parts.append(self.all_of(depth))
        return AnyOf(tuple(parts)) if parts[1:] else parts[0]

    def all_of(self, depth: int) -> Condition:
        parts = [self.part(depth)]
        while self.take("and"):
            parts.append(self.part(depth))
        return AllOf(tuple(parts)) if parts[1:] else parts[0]

    def part(self, depth: int) -> Condition:
        if depth > MAX_NESTING:
            raise ConditionError(f"A condition nests at most {MAX_NESTING} deep.")
        if self.take("not"):
            return Not(self.part(depth + 1))
        if self.take("("):
            inner = self.any_of(depth + 1)
            self.require(")")
            return inner
        return InPlay(self.value()) if self.take("with") else self.test()

    def test(self) -> Condition:
        left = self.sum()
        if operator := self.take(*COMPARISONS):
            right = (Term(-term.factor, term.key, term.divisor) for term in self.sum())
            return Comparison((*left, *right), operator)
        key = left[0].key
        if key is None or left != [Term(1, key)]:
            raise self.expected(f"one of {' '.join(COMPARISONS)}")
        if self.take("is"):
            return Not(OneOf(key, (self.value(),))) if self.take("not") else OneOf(key, (self.value(),))
        if self.take("not"):
            self.require("in")
            return Not(OneOf(key, self.values()))
        return OneOf(key, self.values()) if self.take("in") else Yes(key)

    def values(self) -> tuple[str, ...]:
        self.require("(")
        values = [self.value()]
        while self.take(","):
            values.append(self.value())
        self.require(")")
        return tuple(values)

    def value(self) -> str:
        if len(self.next) > 1 and self.next[0] in "'\"":
            return self.tokens.pop()[1:-1]
        if not _NAME.fullmatch(self.next):
            raise self.expected("a value")
        return self.tokens.pop()

    def sum(self) -> list[Term]:
        terms = [self.term(self.take("-"))]
        while sign := self.take("+", "-"):
            terms.append(self.term(sign))
        return terms

    def term(self, sign: str) -> Term:
        factor = -1 if sign == "-" else 1
        if _NUMBER.fullmatch(self.next):
            factor *= self.number()
            if not self.take("*"):
                return Term(factor)
        if self.next in _KEYWORDS or not _NAME.fullmatch(self.next):
            raise self.expected("a question's key or a number")
        key = self.tokens.pop()
        if self.take("*"):
            return Term(factor * self.number(), key)
        if not self.take("/"):
            return Term(factor, key)
        if not (divisor := self.number()):
            raise ConditionError("Nothing can be divided by 0.")
        return Term(factor, key, divisor)

    def number(self) -> int:
        if not _NUMBER.fullmatch(self.next):
            raise self.expected("a whole number")
        return int(self.tokens.pop())
