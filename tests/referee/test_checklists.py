"""Checklists against brute force over every way to answer them."""

import operator
import random
from itertools import product

import pytest

from rulesref.packs.checklists.schema import Checklist
from rulesref.problems import InvalidInput
from rulesref.referee.checklists import ChecklistJudge
from rulesref.referee.in_play import RulesInPlay, Successor

DOMAINS = {"boolean": [False, True], "integer": [1, 2, 3, 4], "choice": ["x", "y", "z z"]}
UNASKED = {"boolean": False, "integer": 0, "choice": None}
OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
OPERATORS |= {"=": operator.eq, "!=": operator.ne}
OPTION = {"name": "a-reading", "question": "Which?", "values": ["one", "two"], "rule": "dispute"}


def random_condition(rng, types, depth=2):
    """A condition as text, and as a function of the answers."""
    if depth and rng.random() < 0.5:
        (left, f), (right, g) = (random_condition(rng, types, depth - 1) for _ in range(2))
        return rng.choice(
            [
                (f"({left} and {right})", lambda a: f(a) and g(a)),
                (f"({left} or {right})", lambda a: f(a) or g(a)),
                (f"(not {left} or {right} and {left})", lambda a: not f(a) or (g(a) and f(a))),
            ]
        )
    key = rng.choice([*types, *types, None])
    if key is None:
        return "a-reading is two", lambda a: a["a-reading"] == "two"
    if types[key] == "boolean":
        return key, lambda a: a[key]
    if types[key] == "choice":
        return rng.choice(
            [
                (f"{key} in (x, 'z z')", lambda a: a[key] in ("x", "z z")),
                (f"{key} is not y", lambda a: a[key] != "y"),
            ]
        )
    other = rng.choice([each for each in types if types[each] == "integer"])
    sign, number = rng.choice(list(OPERATORS)), rng.randint(0, 5)
    compare = OPERATORS[sign]
    return rng.choice(
        [
            (f"{key} {sign} {number}", lambda a: compare(a[key], number)),
            (
                f"{key} / 2 + {number} {sign} 2 * {other} - 1",
                lambda a: compare(a[key] // 2 + number, 2 * a[other] - 1),
            ),
        ]
    )


class Case:
    def __init__(self, rng):
        self.types = {f"q{index}": rng.choice(list(DOMAINS)) for index in range(5)}
        self.applies, self.legal, questions = {}, {}, []
        for key, kind in self.types.items():
            question = {"key": key, "ask": f"{key}?", "rule": key}
            question |= {"integer": {"min": 1, "max": 4}, "choice": {"choices": DOMAINS[kind]}}.get(kind, {})
            if rng.random() < 0.4:
                earlier = {each["key"]: self.types[each["key"]] for each in questions}
                question["when"], self.applies[key] = random_condition(rng, earlier, 1)
            if rng.random() < 0.5:
                text, self.legal[key] = random_condition(rng, self.types)
                question["legal_if"] = f"( {text} )"
            questions.append(question)
        self.judge = ChecklistJudge(Checklist(id="a", title="A", options=[OPTION], questions=questions))

    def broken(self, answers):
        values, applying = dict(answers), set()
        for key, kind in self.types.items():
            if key not in self.applies or self.applies[key](values):
                applying.add(key)
            else:
                values[key] = UNASKED[kind]
        return {key for key in applying & self.legal.keys() if not self.legal[key](values)}, applying

    def completions(self, answers, reading):
        domains = [
            DOMAINS[kind] if answers.get(key) is None else [answers[key]] for key, kind in self.types.items()
        ]
        return {
            values: self.broken(dict(zip(self.types, values, strict=True)) | {"a-reading": reading})
            for values in product(*domains)
        }


def ruling(completions):
    outcomes = {bool(broken) for broken, _ in completions.values()}
    return "undetermined" if len(outcomes) > 1 else "illegal" if True in outcomes else "legal"


def matters(completions, index):
    seen = {}
    return any(
        seen.setdefault(values[:index] + values[index + 1 :], bool(broken)) != bool(broken)
        for values, (broken, _) in completions.items()
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_verdict_and_its_next_question_are_what_trying_every_answer_gives(seed):
    rng, rulings = random.Random(seed), set()
    for case in (Case(rng) for _ in range(40)):
        for _ in range(5):
            answers = {
                k: rng.choice([*DOMAINS[t], None]) for k, t in case.types.items() if rng.random() < 0.6
            }
            reading, other = rng.sample(OPTION["values"], 2)
            verdict = case.judge.validate({"answers": answers, "options": {"a-reading": reading}})
            ways = case.completions(answers, reading)
            rulings.add(verdict.verdict)
            assert verdict.verdict == ruling(ways)
            otherwise = ruling(case.completions(answers, other))
            assert [each.verdict for each in verdict.depends_on] == [otherwise] * (otherwise != ruling(ways))
            if certain := set.intersection(*(broken for broken, _ in ways.values())):
                assert {violation.rule for violation in verdict.violations} == certain
            open_keys = [key for index, key in enumerate(case.types) if matters(ways, index)]
            applying = set.intersection(*(applying for _, applying in ways.values()))
            askable = [key for key in open_keys if key not in answers and key in applying]
            unknown = [key for key in open_keys if key in answers]
            assert [each.key for each in verdict.missing] == askable[:1] + unknown
            assert bool(verdict.missing) == (verdict.verdict == "undetermined")
    assert len(rulings) == 3


def judge_of(*questions, rules=None, **more):
    questions = [{"ask": f"{each['key']}?", "rule": each["key"]} | each for each in questions]
    return ChecklistJudge(Checklist(id="a", title="A", questions=questions, **more), rules)


def test_not_knowing_goes_on_to_the_other_questions_and_ends_in_what_the_verdict_hangs_on():
    judge = judge_of({"key": "a", "legal_if": True}, {"key": "b", "legal_if": False})
    assert [each.key for each in judge.judge({"a": None}, {}).missing] == ["b", "a"]
    assert judge.judge({"a": None, "b": True}, {}).verdict == "illegal"
    verdict = judge.judge({"a": None, "b": False}, {})
    assert verdict.summary == "The verdict hangs on what is not known. a?"
    assert (verdict.missing[0].unknown, verdict.questions_left) == (True, 0)


@pytest.mark.parametrize(
    ("question", "legal", "illegal", "refused"),
    [
        ({"legal_if": "no"}, False, True, 0),
        ({"max": 5, "legal_if": 2}, 2, 3, 6),
        ({"type": "integer", "legal_if": ">= 3"}, 99, 2, True),
        ({"min": -2, "legal_if": "a > -1"}, 0, -1, 1.0),
        ({"choices": ["on top", "beside"], "legal_if": "on top"}, "on top", "beside", "under"),
        ({"choices": [1, 2, 3], "legal_if": [1, 3]}, 3, "2", ["1"]),
    ],
)
def test_the_short_forms_of_legal_if(question, legal, illegal, refused):
    judge = judge_of({"key": "a"} | question)
    assert [judge.judge({"a": each}, {}).verdict for each in (legal, illegal)] == ["legal", "illegal"]
    with pytest.raises(InvalidInput, match="/answers/a"):
        judge.judge({"a": refused}, {})


def test_a_move_that_is_illegal_either_way_names_no_rule_as_certainly_broken():
    judge = judge_of({"key": "a", "legal_if": True}, {"key": "b", "legal_if": "b and not a"})
    verdict = judge.judge({"b": True}, {})
    assert verdict.verdict == "illegal"
    assert [each.message.startswith("Possibly: ") for each in verdict.violations] == [True, True]


def test_a_requirement_gives_way_to_the_one_that_cites_its_successor():
    questions = {"key": "old", "legal_if": True}, {"key": "new", "legal_if": "new or not with fast"}
    base = judge_of(*questions, rules=RulesInPlay(out_of_play=["new"]))
    fast = judge_of(*questions, rules=RulesInPlay(variants=["fast"], replaced={"old": Successor("new", "")}))
    assert [judge.judge({}, {}).missing[0].key for judge in (base, fast)] == ["old", "new"]
    assert fast.judge({"old": False, "new": True}, {}).verdict == "legal"


def test_a_requirement_is_not_trusted_once_the_rule_behind_one_of_its_facts_is_replaced():
    rules = RulesInPlay(replaced={"exempt": Successor("new", "By an erratum")})
    judge = judge_of({"key": "exempt"}, {"key": "paid", "legal_if": "paid or exempt"}, rules=rules)
    assert judge.judge({"exempt": False, "paid": False}, {}).missing[0].key == "rule:new"
    when = judge_of({"key": "exempt"}, {"key": "paid", "when": "not exempt", "legal_if": True}, rules=rules)
    assert when.judge({"exempt": True}, {}).verdict == "undetermined"
