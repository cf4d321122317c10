"""What must hold of a checklist, in a pack or in an edit."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce

from rulesref.packs.checklists.diagrams import FALSE, TRUE, TooIntricate
from rulesref.packs.checklists.logic import Logic, LogicError, named_variants
from rulesref.packs.checklists.schema import MAX_SPAN, Checklist, Choice, Question
from rulesref.problems import (
    MAX_PROBLEMS,
    InvalidInput,
    Path,
    Problem,
    json_pointer,
    near_miss,
    quote_input,
    unknown,
)

Fault = tuple[Path, str]


def checklist_faults(
    checklist: Checklist,
    *,
    entries: Collection[str],
    variants: Collection[str],
    checklists: Mapping[str, str | None],
) -> Iterator[Fault]:
    """Each fault with its place. `checklists` holds the variant of each of the game's checklists."""
    yield from citation_faults(list(checklist.citations()), entries, checklist.removed)
    if checklist.variant and checklist.variant not in variants:
        yield ("variant",), unknown("variant", checklist.variant, variants)
    for index, slug in enumerate(checklist.replaces):
        if slug not in checklists:
            yield ("replaces", index), unknown("checklist", slug, checklists)
        elif checklist.variant in (None, checklists[slug]):
            yield ("replaces", index), "Only a variant's checklist replaces one, from outside that variant."
    if faults := list(_shape_faults(checklist)):
        yield from faults
        return
    try:
        for slug, path in named_variants(checklist):
            if slug not in variants and slug not in checklist.removed:
                yield path, unknown("variant", slug, variants)
        yield from _logic_faults(checklist, Logic(checklist))
    except LogicError as error:
        yield error.path, str(error)
    except TooIntricate as error:
        yield ("questions",), str(error)


def check_options(chosen: Mapping[str, str], known: Mapping[str, Collection[str]]) -> None:
    """Raise InvalidInput for an option that is not known, or a value that it does not have."""
    problems = [
        Problem(
            json_pointer("options", name),
            unknown("value", value, known[name]) if name in known else unknown("option", name, known),
        )
        for name, value in chosen.items()
        if value not in known.get(name, ())
    ]
    if problems:
        raise InvalidInput(*problems[:MAX_PROBLEMS])


def citation_faults(
    citations: Sequence[tuple[Path, str]], entries: Collection[str], removed: Collection[str]
) -> Iterator[Fault]:
    for path, slug in citations:
        if slug not in entries and slug not in removed:
            yield path, f"No entry has the id {quote_input(slug)}.{near_miss(slug, entries)}"


def _shape_faults(checklist: Checklist) -> Iterator[Fault]:
    keys: set[str] = set()
    for index, option in enumerate(checklist.options):
        if option.name in keys:
            yield ("options", index, "name"), f"The option '{option.name}' is declared twice."
        keys.add(option.name)
        yield from _choice_faults(("options", index, "values"), option.values)
    for index, question in enumerate(checklist.questions):
        if question.key in keys:
            yield ("questions", index, "key"), f"The key '{question.key}' is already in use."
        keys.add(question.key)
        yield from ((("questions", index, *path), fault) for path, fault in _question_faults(question))
    if all(item.legal_if is None for _, item in checklist.requirements()):
        yield ("questions",), "Give at least one question a `legal_if`, or every move would be legal."


def _question_faults(question: Question) -> Iterator[Fault]:
    if question.type == "choice":
        yield from _choice_faults(("choices",), question.choices)
        if (question.min, question.max) != (None, None):
            yield ("choices",), "A question has `choices`, or `min` and `max`, but not both."
    elif question.choices:
        yield ("choices",), "A question that asks for a number has no choices."
    elif not 1 < len(question.numbers) <= MAX_SPAN + 1:
        yield ("max",), f"`max` must be 1 to {MAX_SPAN} more than `min`."
    if question.legal_if is not None and not question.rule:
        yield ("rule",), "Name the rule that a wrong answer breaks."
    if question.legal_if is None and question.otherwise:
        yield ("legal_if",), "Say which answer is legal, since `otherwise` says what is wrong with another."


def _choice_faults(path: Path, choices: Sequence[Choice]) -> Iterator[Fault]:
    if len(choices) < 2 or len({choice.value for choice in choices}) < len(choices):
        yield path, "Give at least two values, each once."


def _logic_faults(checklist: Checklist, logic: Logic) -> Iterator[Fault]:
    # Built only to see that it can be, in the time that a request will have.
    reduce(logic.diagrams.either, (c.broken for c in logic.clauses if c.broken is not TRUE), FALSE)
    for index, question in enumerate(checklist.questions):
        if logic.variables[question.key].applies is FALSE:
            yield ("questions", index, "when"), "This never holds, so the question would never be asked."
