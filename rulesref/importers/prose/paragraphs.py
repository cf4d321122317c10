"""Gathers lines into headings, numbered rules, list items and paragraphs."""

import re
from collections import deque
from itertools import pairwise

from rulesref.importers.numbering import follows, parts
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.columns import gather_tables
from rulesref.importers.prose.hyphens import LineJoiner

_UNWRAPPED = 180
"""Lines longer than this were not wrapped at a margin."""
_STEP = re.compile(r"\d\d?[a-z]")
_UNDOTTED = re.compile(r"(?P<marker>\d{1,2}) (?=[A-Z].*\.$|[A-Z].{50})")
"""A count before a sentence, as opposed to a component such as "2 Dice"."""
_FIRST_YEAR = 1900
_TITLE_LEAD = re.compile(r"([A-Z][^:.,!?]{2,40}): (?=[A-Z])")
_LEADS_IN = re.compile(r"\b(?:you|may|must|can|is|are|if|when|follows|following)\b", re.IGNORECASE)
_QUOTED_LEAD = re.compile(r"(?P<lead>[\"“][A-Z][\w ]{1,20}[\"”]): ")
_UNPUNCTUATED_LEAD = re.compile(r"(?P<lead>[A-Z]{4,20}(?: [A-Z]{2,20}){0,4}) (?=[A-Z][a-z])")


def paragraphs(lines: list[Block], *, marked_up: bool) -> list[Block]:
    lines = lines if marked_up else gather_tables(lines)
    for line in lines:
        line.text = signals.tidy(line.text)
    return _Gatherer(lines, marked_up).blocks()


class _Gatherer:
    def __init__(self, lines: list[Block], marked_up: bool) -> None:
        self.lines = lines
        self.marked_up = marked_up
        self.guess_headings = sum(line.kind == "heading" for line in lines) < (1 if marked_up else 3)
        lengths = sorted(len(line.text) for line in lines)
        self.width = max(50, lengths[len(lengths) * 9 // 10]) if lengths else 0
        self.spaced = sum(line.gap for line in lines) > 2 + len(lines) // 50
        self.run_ins = sum(bool(signals.CAPITALS_LEAD.match(line.text)) for line in lines) >= 5
        leads = sum(line.gap and bool(_TITLE_LEAD.match(line.text)) for line in lines)
        self.title_leads = not self.run_ins and leads >= max(2, sum(line.gap for line in lines) // 10)
        colons = (self._may_head_with_colon(a) and b.text[:1].isupper() for a, b in pairwise(lines))
        self.colon_headings = sum(colons) >= 2
        counts = [match["marker"] for line in lines if (match := _UNDOTTED.match(line.text))]
        self.undotted = counts[:3] == ["1", "2", "3"]
        self.number = ""
        """The latest rule number, until a heading comes."""
        self.marker = ""
        self.letters: deque[str] = deque(maxlen=8)
        self.bulleted = False
        self.previous = ""
        """The line before, unless it was a title."""

    def blocks(self) -> list[Block]:
        groups: list[tuple[Block, list[str]]] = []
        for index, line in enumerate(self.lines):
            following = self.lines[index + 1] if index + 1 < len(self.lines) else None
            whole = line.text
            if self._opens(line, following) or not self._continues(line):
                groups.append((line, [line.text]))
                length = 0
                self.bulleted = line.kind == "item" and not line.marker
                self.marker = line.marker if line.marker.isdigit() else self.marker
                self.letters += [line.marker] if line.marker.isalpha() else []
            else:
                block, texts = groups[-1]
                if line.page and line.page != self.lines[index - 1].page:
                    block.turns += ((length, line.page),)
                block.places += tuple(place._replace(start=length) for place in line.places)
                texts.append(line.text)
                block.anchors += line.anchors
                block.targets += line.targets
            length += len(line.text) + 1
            titled = line.kind in ("heading", "table", "verbatim") or (line.lead and not line.body)
            self.previous = "" if titled else whole
            self.number = line.number or ("" if line.kind == "heading" else self.number)
        joiner = LineJoiner(line.text for line in self.lines)
        for block, texts in groups:
            block.text = joiner.join(texts)
        return [block for block, _ in groups]

    def _closed(self, line: Block) -> bool:
        """Whether the line before can have ended its paragraph."""
        before = self.previous
        if line.gap or not before or signals.ends_sentence(before):
            return True
        if line.wrapped is False:
            return not signals.dangles(before)
        return not signals.dangles(before) and not self.width / 2 < len(before) <= _UNWRAPPED

    def _continues(self, line: Block) -> bool:
        before, text = self.previous, line.text
        if line.wrapped is not None:
            return line.wrapped and bool(before)
        if not before or (line.gap and (self.marked_up or not text[:1].islower())):
            return False
        if not signals.ends_sentence(before):
            return self.marked_up or text[:1].islower() or not self._closed(line)
        if line.gap or signals.DEFINITION.match(text) or text.startswith("See "):
            return False
        filled = 0.85 * self.width < len(before) + len(text.partition(" ")[0])
        return self.marked_up or (filled and self.width <= _UNWRAPPED and not text.endswith("?"))

    def _opens(self, line: Block, following: Block | None) -> bool:
        """Read what the line's start marks, if anything."""
        if line.kind in ("table", "verbatim"):
            return True
        if line.kind == "heading":
            _number_heading(line)
            return True
        if line.plain:
            return False
        if self._question_or_answer(line):
            return True
        if (not line.marker and self._rule_number(line)) or line.kind == "item" or self._item(line):
            line.lead = _bold_lead(line, following) or self._title_line(line, following)
            return True
        return self._heading(line, following) or self._run_in(line, following)

    def _question_or_answer(self, line: Block) -> bool:
        answer = signals.ANSWER.match(line.text)
        if answer and "." in answer[0] and "?" not in self.previous:
            return False
        return bool(answer or signals.QUESTION.match(line.text))

    def _rule_number(self, line: Block) -> bool:
        match = signals.NUMBER.match(line.text) or signals.LABELLED.match(line.text)
        if not match:
            return False
        number, rest = match["number"], line.text[match.end() :]
        expected = follows(self.number, number)
        if match.re is signals.LABELLED and (
            rest[:1].islower() or line.text[0].islower() or not self._closed(line)
        ):
            return False
        if _STEP.fullmatch(number) and "." in self.number and not expected:
            return False
        if self._closed(line) or line.kind == "item":
            if rest[:1].islower() and not expected:
                return False
        elif not self._breaks_in(number, rest, expected):
            return False
        _take_prefix(line, match.end())
        line.kind, line.number = "paragraph", number
        if match.re is signals.LABELLED and (not rest or signals.title_like(rest)):
            line.kind, line.level = "heading", signals.level_of(line.written, match["label"] or "")
        return True

    def _breaks_in(self, number: str, rest: str, expected: bool) -> bool:
        """After an unfinished line, a number is a wrapped reference unless it is the next or a near one."""
        if signals.ends_citing(self.previous):
            # Unless "rule" only ends a short title, such as "First rule".
            lead_in = self.previous.rpartition(" ")[0]
            return (
                expected
                and signals.title_like(lead_in)
                and len(lead_in) < 30
                and not signals.dangles(lead_in)
            )
        near = not self.number or parts(number)[:-1] == parts(self.number)[:-1]
        return expected or (near and rest[:1].isupper() and not signals.dangles(self.previous))

    def _item(self, line: Block) -> bool:
        if match := signals.ITEM.match(line.text) or (self.undotted and _UNDOTTED.match(line.text)):
            marker = match["marker"]
            if (self.marked_up and marker.isdigit()) or not (self._closed(line) or self._in_turn(match)):
                return False
            line.marker = marker
        elif match := signals.BULLET.match(line.text):
            if match[0][0] in "-–+" and (not self._closed(line) and not self.bulleted):
                return False
        else:
            return False
        _take_prefix(line, match.end())
        line.kind = "item"
        if len(line.marker) > 2 and line.marker.isdigit() and int(line.marker) < _FIRST_YEAR:
            line.kind, line.number, line.marker = "paragraph", line.marker, ""
        return True

    def _in_turn(self, item: re.Match[str]) -> bool:
        """After an unfinished line, an item must be the next one; else it is a sentence's last word."""
        marker = item["marker"]
        if signals.ends_citing(self.previous) or item.end() == len(item.string):
            return False
        if marker.isdigit():
            before = self.number if len(marker) > 2 else self.marker
            return follows(before, marker) and not signals.dangles(self.previous)
        return marker in ("a", "i") or any(follows(before, marker) for before in self.letters)

    def _title_line(self, line: Block, following: Block | None) -> str:
        """A number's line is its title when it is short and the next line does not carry it on."""
        text = line.text
        if (
            not (line.number or line.marker)
            or not signals.title_like(text)
            or ": " in text
            or signals.dangles(text)
        ):
            return ""
        if following and not following.gap and not _marked(following):
            wrapped = len(line.written) > self.width / 2 and not signals.title_case(text)
            if wrapped or not following.text[:1].isupper():
                return ""
        return text if signals.title_case(text) or text.count(" ") < 5 else ""

    def _heading(self, line: Block, following: Block | None) -> bool:
        text = line.text.removesuffix(":")
        aside = signals.ASIDE.match(text) and not (line.gap and line.text.endswith(("s", "S")))
        if aside or line.depth or not signals.title_like(text) or signals.dangles(text):
            return False
        if not self._closed(line) or (following and not following.gap and following.text[:1].islower()):
            return False
        if line.wrapped is not None and not self.guess_headings and signals.mode_of(text) == "rules":
            return False
        if not (level := self._heading_level(line, text, following)):
            return False
        line.kind, line.level, line.text = "heading", level, text
        _number_heading(line)
        return True

    def _heading_level(self, line: Block, text: str, following: Block | None) -> int:
        if line.bold.removesuffix(":") == text and len(text) > 1 and following:
            return Level.CAPITALS if signals.in_capitals(text) else Level.BOLD
        first = line is self.lines[0]
        named = signals.mode_of(text) != "rules" and (line.gap or signals.title_case(text))
        if following is None or not (self.guess_headings or (named and not self.marked_up)):
            return 0
        if signals.in_capitals(text) and (line.gap or named or not self.number):
            return Level.CAPITALS
        if self.colon_headings and not self.number and self._may_head_with_colon(line):
            return Level.PLAIN
        if not named and (text != line.text or self.previous.endswith(":")):
            return 0
        bare = signals.BARE_NUMBER.match(text)
        if first or (bare and following.text.startswith(f"{bare[1]}.")):
            return Level.PLAIN
        if (": " in text and not following.gap) or not (signals.title_case(text) or text.count(" ") < 4):
            return 0
        leads_text = named or _marked(following) or self._is_prose(following)
        if line.gap:
            return Level.PLAIN if following.gap else Level.RUN_IN if leads_text else 0
        unspaced = not self.spaced and not self.number and signals.ends_sentence(self.previous)
        return Level.PLAIN if named or (unspaced and leads_text and len(text) > 2) else 0

    def _may_head_with_colon(self, line: Block) -> bool:
        """As "Setup:" does, while "You may:" leads into a list."""
        text = line.text.removesuffix(":")
        short = text != line.text and text.count(" ") < 4 and signals.title_like(text)
        apart = line.gap or line is self.lines[0]
        return apart and short and not (_LEADS_IN.search(text) or signals.ASIDE.match(text))

    def _is_prose(self, line: Block) -> bool:
        return not signals.title_like(line.text) or len(line.text) > self.width / 2

    def _run_in(self, line: Block, following: Block | None) -> bool:
        closed = self._closed(line)
        lead = (
            _bold_lead(line, following) if closed and not (line.wrapped and line.text[:1].islower()) else ""
        )
        if not lead and (self.guess_headings or self.run_ins):
            if match := signals.CAPITALS_LEAD.match(line.text):
                opens = closed or (self.run_ins and not signals.dangles(self.previous))
                sure = match["end"] == ":" or (len(match["lead"]) > 4 and line.text[match.end()].isupper())
                lead = match["lead"] if opens and sure else ""
            elif (
                self.run_ins
                and closed
                and (match := _UNPUNCTUATED_LEAD.match(line.text) or _QUOTED_LEAD.match(line.text))
            ):
                lead = match["lead"]
            elif line.gap and self.title_leads and (match := _TITLE_LEAD.match(line.text)):
                lead = match[1] if signals.title_case(match[1]) and match[1].count(" ") < 4 else ""
        line.lead = "" if signals.ASIDE.match(lead) else lead
        return bool(lead)


def _marked(line: Block) -> bool:
    if (number := signals.NUMBER.match(line.text)) and line.text[number.end() :][:1].islower():
        return False
    starts = (signals.NUMBER, signals.LABELLED, signals.ITEM, signals.BULLET, signals.QUESTION)
    return line.kind != "paragraph" or any(pattern.match(line.text) for pattern in starts)


def _take_prefix(line: Block, length: int) -> None:
    line.prefix, line.text = line.text[:length].strip(), line.text[length:]
    line.bold = line.bold.removeprefix(line.prefix).strip()
    if line.prefix and (bullet := signals.BULLET.match(line.text)):
        line.text = line.text[bullet.end() :]


def _number_heading(line: Block) -> None:
    if signals.QUESTION.match(line.text):
        return
    if match := signals.LABELLED.match(line.text) or signals.NUMBER.match(line.text):
        line.number = match["number"]
    elif match := signals.ITEM.match(line.text) or re.match(r"(?P<marker>[A-Z]|\d{1,3}):\s+", line.text):
        line.number = match["marker"]
    else:
        return
    _take_prefix(line, match.end())


def _bold_lead(line: Block, following: Block | None) -> str:
    """Bold opening words are a title when punctuation sets them apart from the sentence."""
    bold = line.bold
    if not bold or len(bold) > 80 or not line.text.startswith(bold):
        return ""
    rest = line.text[len(bold) :]
    if not rest:
        carried_on = following and not following.gap and following.text[:1].islower()
        return (
            ""
            if carried_on or not (line.prefix and signals.title_like(bold.rstrip(".:")))
            else bold.rstrip(".:")
        )
    apart = bold.endswith((".", ":", "–", "—")) or rest.startswith((":", ". ", " - ", " –", " —", "—"))
    return bold.rstrip(" .:–—") if apart and bold.count(" ") < 7 else ""
