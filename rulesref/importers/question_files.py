"""Finds the questions in a file that is made of them but marks none, such as a FAQ pasted from a web page."""

import re
from dataclasses import dataclass, field, replace

from rulesref.importers.draft import Draft, Reading
from rulesref.importers.limits import MAX_ENTRIES
from rulesref.packs.errors import PackError

MIN_SHARE = 0.6
"""How much of a file's text must be questions and their answers."""
LONG_ANSWER = 1500
"""No more of an answer counts, so that one question does not claim the rest of a rulebook."""

_MARK = re.compile(r"(?:[-•*]\s+)?(?:(?:Q|F|P|(?i:question|frage|pregunta|vraag))\s?\d{0,3}\s?:\s*)?")
_ANSWER_MARK = re.compile(r"^[\s;–—-]*+(?:(?:A|R|(?i:answer|antwort|r[ée]ponse|respuesta|antwoord))\s?:\s*)?")
_END = r"[?？؟][\"”’)]?"
_WHOLE_LINE = re.compile(rf".{{3,600}}{_END}(?:\s\([^()]{{1,60}}\))?")
_FIRST_SENTENCE = re.compile(rf"(?:(?![.!。]\s)[^?？؟]){{3,400}}{_END}(?:[^?？؟.!。]{{1,200}}{_END})*+")


@dataclass(slots=True)
class _Question:
    draft: Draft
    text: str
    opens_draft: bool
    answer: list[str] = field(default_factory=list)


def find_questions(reading: Reading) -> None:
    """If most of the file is questions and answers, make clarifications of those that were read as rules."""
    if reading.has_ids:
        return
    questions, prose = _split(reading.drafts)
    marked = [draft.entry for draft in reading.drafts if draft.entry.kind == "clarification"]
    asked = sum(len(entry.title) + len(entry.text) for entry in marked)
    asked += sum(len(q.text) + min(LONG_ANSWER, sum(map(len, q.answer))) for q in questions)
    whole = sum(len(d.entry.title) + len(d.entry.text) for d in reading.drafts if d.entry.text)
    alone = len(questions) + len(marked) == 1 and any(lines[1:] for lines in prose.values())
    if questions and asked >= MIN_SHARE * whole and not alone:
        reading.drafts = _rebuilt(reading.drafts, questions, prose)
        # The first line of pasted text is often a heading like "Base game", and would pass for its title.
        if any(draft.entry.title == reading.title for draft in reading.drafts[:1]):
            reading.title = ""
        if len(reading.drafts) > MAX_ENTRIES:
            raise PackError(f"{reading.filename}: The file is over the limit of {MAX_ENTRIES:,} entries.")


def _split(drafts: list[Draft]) -> tuple[list[_Question], dict[Draft, list[str]]]:
    """The questions, and for each rule its title and the lines before its first question."""
    questions: list[_Question] = []
    prose: dict[Draft, list[str]] = {}
    current: _Question | None = None
    for draft in drafts:
        if draft.entry.kind != "rule":
            current = None
            continue
        kept = prose[draft] = []
        # A short answer on a line of its own can look like a heading.
        current = current if current and not current.answer else None
        lines = [draft.entry.title, *filter(str.strip, draft.entry.text.split("\n"))]
        if _MARK.fullmatch(f"{lines[0]}:"):
            lines[0] = ""
        for place, line in enumerate(lines):
            found = _question_in(line)
            if found and current and not current.answer:
                current.text += f" {found[0]}"
            elif found:
                current = _Question(draft, found[0], opens_draft=not any(kept) and place < 2)
                questions.append(current)
            elif not current:
                kept.append(line)
            if current and (answer := found[1] if found else line):
                current.answer.append(answer if current.answer else _ANSWER_MARK.sub("", answer))
    return questions, prose


def _question_in(line: str) -> tuple[str, str] | None:
    """The question that opens the line, and what follows it."""
    mark = _MARK.match(line)
    line = line[mark.end() if mark else 0 :].strip()
    match = _FIRST_SENTENCE.match(line)
    if not match or len(line) - match.end() < 64:
        match = _WHOLE_LINE.fullmatch(line) or match
    return (match[0], line[match.end() :].strip()) if match else None


def _rebuilt(drafts: list[Draft], questions: list[_Question], prose: dict[Draft, list[str]]) -> list[Draft]:
    own: dict[Draft, list[_Question]] = {}
    for question in questions:
        own.setdefault(question.draft, []).append(question)
    gone = {draft for draft, lines in prose.items() if not any(lines)}

    def kept(draft: Draft | None) -> Draft | None:
        seen = set()
        while draft in gone and draft and draft not in seen:
            seen.add(draft)
            draft = draft.parent
        return None if draft in gone else draft

    rebuilt = []
    for draft in drafts:
        if draft not in gone:
            rebuilt.append(draft)
        for question in own.get(draft, ()):
            number = draft.entry.number if draft in gone and question.opens_draft else ""
            text = "\n".join(filter(None, question.answer))
            entry = replace(draft.entry, kind="clarification", number=number, title=question.text, text=text)
            rebuilt.append(replace(draft, entry=entry, parent=None, context=kept(draft), pages=[]))
    for draft in rebuilt:
        draft.parent, draft.context = kept(draft.parent), kept(draft.context)
        if lines := prose.get(draft):
            draft.entry.text = "\n".join(lines[1:])
    return rebuilt
