"""Builds the tree of entries from headings, numbers and lists."""

import re
from dataclasses import replace
from itertools import pairwise

from rulesref.library.importers.assembling import slugify
from rulesref.library.importers.draft import Reading
from rulesref.library.importers.numbering import ancestor, follows, parts
from rulesref.library.importers.point_tables import holds_points, table_text, typed_table
from rulesref.library.importers.prose import signals
from rulesref.library.importers.prose.blocks import Block, Level
from rulesref.library.importers.prose.lists import ListReader
from rulesref.library.importers.prose.reference import question_in, term_in, without_answer_mark
from rulesref.library.importers.prose.sections import Section
from rulesref.library.importers.prose.signals import Mode
from rulesref.packs.content import Kind, PackEntry
from rulesref.packs.schema import MAX_NUMBER
from rulesref.problems import echo

_BACK_MATTER = re.compile(r"credits|index|appendix|acknowledge?ments|copyright|variants?\b", re.IGNORECASE)


def read_outline(blocks: list[Block], reading: Reading) -> None:
    title = _document_title(blocks)
    if title:
        reading.title = reading.title or title.text
        # The text under the title is an introduction beside the chapters, not their parent.
        title.level = Level.RUN_IN
        for subtitle, after in pairwise(blocks[1:]):
            if (
                subtitle.number
                or not subtitle.kind == after.kind == "heading"
                or after.level > subtitle.level
            ):
                break
            if after.number or signals.mode_of(subtitle.text) != "rules":
                break
            subtitle.kind = "paragraph"
    outline = _Outline(reading, {parts(block.number)[:-1] for block in blocks}, title)
    lists = ListReader(blocks)
    for index, block in enumerate(blocks):
        lists.settle(index, in_rules=outline.mode in ("rules", "tables"))
        outline.take(block)
    outline.finish()


def _document_title(blocks: list[Block]) -> Block | None:
    """A first heading that has no equal, or that only the look of plain text marks."""
    if len(blocks) < 2 or (first := blocks[0]).kind != "heading" or first.number:
        return None
    if signals.BARE_NUMBER.match(first.text) or signals.mode_of(first.text) != "rules":
        return None
    alone = all(block.kind != "heading" or block.level > first.level for block in blocks[1:])
    named = re.search(r"\b(?:rules|rulebook|laws)\b", first.text, re.IGNORECASE)
    stacked = blocks[1].kind == "heading" and blocks[1].level <= first.level
    return first if alone or stacked or (named and first.level > Level.LOWEST_MARKED) else None


class _Outline:
    def __init__(self, reading: Reading, subdivided: set[tuple[str, ...]], title: Block | None) -> None:
        self.reading = reading
        self.subdivided = subdivided
        """The numbers under which the document writes out further numbers."""
        self.title = title
        self.sections: list[Section] = []
        self.numbered: dict[str | None, dict[tuple[str, ...], Section]] = {}
        self.current: Section | None = None

    @property
    def mode(self) -> Mode:
        return self.current.mode if self.current else "rules"

    def take(self, block: Block) -> None:
        if block.kind == "table":
            self._table(block)
        elif self._question(block) or self._term(block):
            return
        elif block.kind == "heading":
            self._section(block, block.level, block.text, "")
        elif block.number:
            self._section(block, Level.RULE, block.lead, block.body)
        elif block.marker and self._item(block):
            return
        elif block.lead and block.kind == "paragraph" and not block.depth and self._takes_run_in():
            self._section(block, Level.RUN_IN, re.sub('["“”]', "", block.lead), block.body)
        else:
            self._text(block)

    def _open(
        self, block: Block, parent: Section | None, level: int, kind: Kind, title: str, text: str
    ) -> Section:
        entry = PackEntry(
            slug="", kind=kind, title=title, number=block.number, page=block.page, origin=block.origin
        )
        entry.variant = parent.draft.entry.variant if parent else None
        rule = parent.enclosing_rule() if parent else None
        draft = self.reading.add(entry, rule.draft if rule and kind == "rule" else None)
        if rule and kind == "rule":
            rule.has_children = True
        elif (
            rule
            and kind in ("clarification", "scoring-table")
            and signals.mode_of(rule.draft.entry.title) == "rules"
        ):
            draft.context = rule.draft
        self.current = Section(draft, block, parent, level, parent.mode if parent else "rules")
        self.current.write(text, block)
        self.sections.append(self.current)
        return self.current

    def _above(self, level: int) -> Section | None:
        section = self.current
        while section and (section.level >= level or section.opener is self.title or not section.named):
            section = section.parent
        return section

    def _section(self, block: Block, level: int, title: str, text: str) -> None:
        parent = self._above(level)
        own = parts(block.number)
        if own:
            parent = self._place_number(block, parent, level)
            if not block.number:
                title, text = (
                    (f"{block.prefix} {title}".strip(), text) if title or not text else ("", block.written)
                )
            level = max(level, parent.level + 1 if parent else 0) if level > Level.LOWEST_MARKED else level
        own_mode = signals.mode_of(title) if level < Level.RUN_IN or not text else "rules"
        mode = parent.mode if parent and own_mode == "rules" and not block.number else own_mode
        kind: Kind = "tip" if "tips" in (mode, parent and parent.mode) and level < Level.RULE else "rule"
        if block.number and own_mode == "tips":
            kind = "rule"
        section = self._open(block, parent, level, kind, title, text)
        section.mode = parent.mode if parent and parent.mode == "tables" else mode
        entry = section.draft.entry
        if (
            block.kind == "heading"
            and (variant := slugify(title.partition("Variant: ")[2]))
            and not block.number
        ):
            entry.variant = entry.variant or variant
        if own and kind == "rule":
            self.numbered.setdefault(entry.variant, {})[own] = section

    def _place_number(self, block: Block, parent: Section | None, level: int) -> Section | None:
        """The number decides the parent where it can. A count that starts again is no rule number."""
        known = self.numbered.setdefault(parent.draft.entry.variant if parent else None, {})
        own = parts(block.number)
        above = ancestor(block.number, known)
        if above is None and len(own) == 1 and len(block.number) == 3:
            above = known.get((block.number[0],))
        if not block.number[0].isdigit() and len(own) == 1 and level > Level.LOWEST_MARKED:
            sibling = self.current
            while sibling and not (
                sibling.opener.number.isalpha() and follows(sibling.opener.number, own[0])
            ):
                sibling = sibling.parent
            parent = sibling.parent if sibling else parent
        if above is None and level > Level.LOWEST_MARKED:
            while (
                parent
                and parent.opener.prefix[:1].isdigit()
                and block.prefix[:1].isdigit()
                and (len(parts(parent.opener.number)) >= len(own))
            ):
                parent = parent.parent
        first = known.get(own)
        restarted = (
            first and len(own) == 1 and (first.parent is not parent or _label(first.opener) != _label(block))
        )
        if (restarted and len(block.number) < 3) or (above and not above.draft.entry.number):
            if restarted:
                message = f"Duplicate rule number {echo(block.number)} in another part; kept in the title."
                self.reading.note(block.origin, message)
            block.number = ""
        return above or parent

    def _takes_run_in(self) -> bool:
        return self.current is None or (self.current.level < Level.RULE and self.mode != "questions")

    def _item(self, block: Block) -> bool:
        """Under a numbered heading, item 2 is rule N.2, unless the document has its own N.x."""
        parent = self.current
        while parent and parent.opener.marker and parent.opener.depth >= block.depth:
            parent = parent.parent
        if (
            parent is None
            or parent.draft.entry.kind != "rule"
            or parent.keeps_lists
            or parent.mode != "rules"
        ):
            return False
        number, marker = parent.draft.entry.number, block.marker
        if not number or parts(number) in self.subdivided or len(number) > MAX_NUMBER - 10:
            return False
        if not marker.isdecimal():
            number += f"({marker})" if block.prefix[0] == "(" or not number[-1].isdigit() else marker
        elif parent.opener.kind != "heading" and (block.depth < 2 or not parent.opener.depth):
            return False
        else:
            if int(marker) <= parent.items and not parent.pieces and block.depth == 1:
                marker = str(parent.items + 1)
            number += f".{marker}"
        known = self.numbered.setdefault(parent.draft.entry.variant, {})
        if parts(number) in known:
            parent.keeps_lists = True
            self.current = parent
            return False
        if marker != block.marker and block.marker == "1":
            self.reading.note(block.origin, f"This list starts again at 1; counted on from {number}.")
        parent.items = int(marker) if marker.isdecimal() else parent.items
        level = max(parent.level, Level.RULE) + 1
        known[parts(number)] = self._open(
            replace(block, number=number), parent, level, "rule", block.lead, block.body
        )
        return True

    def _question(self, block: Block) -> bool:
        parent = self._above(block.level) if block.kind == "heading" else self.current
        parent = parent.parent if parent and parent.draft.entry.kind == "clarification" else parent
        if block.kind == "heading" and self.mode == "questions" and block.level > Level.LOWEST_MARKED:
            parent = self.current.enclosing_rule() if self.current else None
        unanswered = (
            self.current and self.current.draft.entry.kind == "clarification" and not self.current.pieces
        )
        expected = (
            parent is not None and parent.mode == "questions" and not (unanswered and block.kind != "heading")
        )
        if block.kind == "verbatim" or not (found := question_in(block, expected=expected)):
            return False
        self._open(block, parent, block.level or Level.RULE, "clarification", *found)
        return True

    def _term(self, block: Block) -> bool:
        current = self.current
        if current is None or current.mode != "glossary" or block.number or block.kind == "verbatim":
            return False
        in_term = current.draft.entry.kind == "term"
        glossary = current.parent if in_term and current.parent else current
        if block.kind == "heading":
            # In plain text, the terms may look just like the glossary's own heading.
            alike = block.level == glossary.level > Level.LOWEST_MARKED and (
                current.level == block.level if in_term else not current.pieces
            )
            other = signals.mode_of(block.text) != "rules" or _BACK_MATTER.match(block.text)
            if block.level <= glossary.level and (other or not alike):
                return False
        elif in_term and (not current.pieces or (current.opener.kind == "heading" and not block.lead)):
            return False
        if not (found := term_in(block)):
            return False
        self._open(block, glossary, block.level or Level.RULE, "term", *found)
        return True

    def _text(self, block: Block) -> None:
        section = self._holder(block)
        if section.draft.entry.kind == "clarification":
            marked = signals.ANSWER.match(block.written)
            if marked and section.pieces and section.opener.text.endswith(section.pieces[-1]):
                # What seemed to be the answer was the rest of the question.
                section.draft.entry.title += f" {section.pieces[-1]}"
                section.pieces.clear()
            section.write(block.written if section.pieces else without_answer_mark(block), block)
        else:
            bullet = block.kind == "item" and not block.marker
            section.write(f"- {block.text}" if bullet else block.written, block)

    def _holder(self, block: Block) -> Section:
        """The entry that unmarked text belongs to."""
        section = self.current
        while section and section.parent and self._has_ended(section, section.parent, block):
            section = section.parent
        self.current = section or self._open(replace(block, number=""), None, Level.RUN_IN, "rule", "", "")
        return self.current

    def _has_ended(self, section: Section, parent: Section, block: Block) -> bool:
        if section.draft.entry.kind == "clarification":
            passing = section.mode != "questions" and section.opener.kind != "heading"
            answer = signals.ANSWER.match(block.written)
            return passing and bool(section.pieces) and block.gap and block.kind == "paragraph" and not answer
        if (
            section.draft.entry.kind != "rule"
            or not section.opener.marker
            or section.opener.depth <= block.depth
        ):
            return False
        # Text after an item goes back to the rule that introduced the list, if one did.
        outdented = parent.opener.indent < block.indent <= section.opener.indent
        return bool(parent.pieces or parent.opener.marker) and (block.gap or outdented)

    def _table(self, block: Block) -> None:
        rows = list(block.rows)
        if self.mode in ("glossary", "questions") and len(rows[0]) == 2 and len(rows) > 1 and self.current:
            parent = self.current.enclosing_rule()
            kind: Kind = "term" if self.mode == "glossary" else "clarification"
            for title, text in filter(any, rows[1:]):
                self._open(block, parent, Level.RULE, kind, title, text)
            return
        around = self.current
        title = next(
            (s.draft.entry.title for s in (around, around and around.parent) if s and s.draft.entry.title), ""
        )
        if self.mode != "tables" and not holds_points(rows, title):
            self._holder(block).write(table_text(rows), block)
            return
        entry = self._open(block, around, Level.RULE, "scoring-table", title or "Points", "").draft.entry
        entry.columns, entry.rows = typed_table(rows)
        self.current = around
        if around:
            around.has_table = True

    def finish(self) -> None:
        unused = set()
        for section in self.sections:
            entry = section.draft.entry
            entry.text = "".join(section.pieces[1:])
            if entry.text or section.has_children or entry.kind not in ("rule", "tip"):
                continue
            names_part = signals.mode_of(entry.title) != "rules" or section.opener is self.title
            if not entry.number and (names_part or section.has_table or not entry.title):
                unused.add(section.draft)
            elif not entry.title:
                entry.title = section.opener.prefix or entry.number
            elif (
                section.opener.lead
                and not section.has_table
                and (section.level >= Level.RULE or not signals.title_case(entry.title))
            ):
                entry.title, entry.text = "", section.opener.text
        self.reading.drafts = [draft for draft in self.reading.drafts if draft not in unused]
        for draft in self.reading.drafts:
            draft.context = (
                draft.context.parent if draft.context and draft.context in unused else draft.context
            )


def _label(block: Block) -> str:
    return block.prefix.partition(block.number)[0].lower()
