"""Tells a numbered list that holds the rules from one that is only a list inside a rule."""

import re

from rulesref.importers.numbering import parts, steps
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block, Level

_RULES_SHARE = 0.35
"""A document is a list of rules if at least this much of its text stands in one numbered list."""
_SECOND = re.compile(r"2\W+(?!\W|players?\b)", re.IGNORECASE)


class ListReader:
    """Sees each block in turn, promotes `3.` to a rule number where it is one, and nests the rest."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.next_number = [""] * len(blocks)
        for index in range(len(blocks) - 2, -1, -1):
            after = blocks[index + 1]
            own = after.number or (after.marker if _counts(after) else "")
            self.next_number[index] = own or self.next_number[index + 1]
        self.flat = _is_one_list(blocks)
        self.top: int | None = None
        """The first part of the latest rule number."""
        self.promoted: Block | None = None
        self.open_lists: list[Block] = []
        """The latest item of each open list, outermost first."""

    def settle(self, index: int, *, in_rules: bool) -> None:
        block = self.blocks[index]
        if block.kind == "heading" and not block.number:
            self._number_bare_heading(block, index)
        elif block.marker and block.depth <= 1 and self._is_rule(block, index, in_rules):
            self.promoted = block
            block.kind, block.number, block.marker = "paragraph", block.marker, ""
        if block.kind == "paragraph" and len(parts(block.number)) == 1 and block.lead and not block.body:
            block.kind, block.level, block.text = "heading", signals.level_of(block.lead), block.lead
        if block.number or block.kind == "heading":
            self.open_lists.clear()
            if block.number[:1].isdigit():
                self.top = int(parts(block.number)[0])
        elif block.marker:
            self._nest(block)

    def _number_bare_heading(self, block: Block, index: int) -> None:
        """`3 Scoring` is chapter 3 if it stands in a series; `2 Players` is not."""
        if not (match := signals.BARE_NUMBER.match(block.text)) or block.level == Level.RUN_IN:
            return
        count = int(match[1])
        if parts(self.next_number[index])[:1] == (match[1],) or count == (self.top or 0) + 1:
            if count == 1 and parts(self.next_number[index])[:1] != ("1",) and not self._has_second(index):
                return
            block.prefix, block.number, block.text = match[0].strip(), match[1], block.text[match.end() :]

    def _has_second(self, index: int) -> bool:
        later = (block for block in self.blocks[index + 1 : index + 500] if block.kind == "heading")
        sibling = next((block for block in later if block.level <= self.blocks[index].level), None)
        return sibling is not None and bool(_SECOND.match(sibling.text))

    def _is_rule(self, block: Block, index: int, in_rules: bool) -> bool:
        titled = bool(block.lead) and not block.body
        if not block.marker.isdecimal():
            return titled and block.marker.isupper() and in_rules and self._has_body(index)
        count, after = int(block.marker), self.next_number[index]
        heads_next = len(parts(after)) > 1 and parts(after)[0] == block.marker
        heads_hundred = titled and len(after) == 3 and after.isdecimal() and int(after) // 100 == count
        if (heads_next and count != self.top) or (heads_hundred and count != (self.top or 0) // 100):
            return True
        in_turn = count == (self.top or 0) + 1
        listed = next((item for item in self.open_lists if item.marker.isdecimal()), None)
        continues = listed is not None and int(listed.marker) + 1 == count
        if listed and continues and self.promoted and in_turn:
            outdented = block.indent == self.promoted.indent < listed.indent
            restyled = block.prefix[-1] == self.promoted.prefix[-1] != listed.prefix[-1]
            return outdented or restyled or (titled and not listed.lead and self._has_body(index))
        if continues:
            return False
        if titled and in_turn and self._has_body(index) and not block.depth and (in_rules or self.top):
            return True
        if not in_rules or (self.promoted and block.indent > self.promoted.indent + 1):
            return False
        return (self.flat and self.top is None) or (count != 1 and self.promoted is not None)

    def _has_body(self, index: int) -> bool:
        """Whether text follows that is not simply the list's next item."""
        block, after = self.blocks[index], self.blocks[index + 1 : index + 2]
        return bool(after) and after[0].kind != "heading" and 1 not in steps(block.marker, after[0].marker)

    def _nest(self, block: Block) -> None:
        """Without markup, an item joins the open list that it continues, or else opens one."""
        lists = self.open_lists
        place = next(
            (i for i in reversed(range(len(lists))) if 1 in steps(lists[i].marker, block.marker)), None
        )
        if place is None:
            place = next((i for i, item in enumerate(lists) if _style(item) == _style(block)), len(lists))
        lists[place:] = [block]
        block.depth = max(block.depth, len(lists))


def _counts(block: Block) -> bool:
    return block.marker.isdecimal() and block.depth <= 1


def _style(item: Block) -> tuple[bool, bool, bool, str]:
    numeral = item.marker.lower() == "i" or (len(item.marker) > 1 and item.marker.isalpha())
    return item.marker.isdecimal(), item.marker.isupper(), numeral, item.prefix.replace(item.marker, "")


def _is_one_list(blocks: list[Block]) -> bool:
    """Whether the document's only numbers are one count that no heading restarts."""
    listed = total = starts = 0
    fresh = in_rules = True
    for block in blocks:
        if block.kind == "heading" or (block.marker.isupper() and block.lead and not block.body):
            fresh, in_rules = True, signals.mode_of(block.text) == "rules"
        elif in_rules:
            if _counts(block):
                starts += fresh and block.marker == "1"
                fresh = False
            total += len(block.text)
            listed += len(block.text) if not fresh and (block.marker or block.depth or not block.gap) else 0
    # From 100 on, an item has already been taken for a rule number.
    runs_on = any(block.marker == "99" for block in blocks)
    numbered = [block for block in blocks if block.number]
    listed += sum(len(block.text) for block in numbered)
    one_count = all(runs_on and block.number.isdecimal() for block in numbered)
    return starts <= 1 and listed >= _RULES_SHARE * total and one_count
