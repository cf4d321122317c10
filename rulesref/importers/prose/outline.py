"""Builds the tree of entries from headings, numbers and lists."""

import re
from dataclasses import replace

from rulesref.importers.assembling import slugify
from rulesref.importers.draft import Reading
from rulesref.importers.headers import field_of
from rulesref.importers.numbering import ancestor, follows, parts
from rulesref.importers.point_tables import holds_points, is_figure, table_text, typed_table
from rulesref.importers.prose import glossary, questions, signals
from rulesref.importers.prose.blocks import Block, Level
from rulesref.importers.prose.counts import is_count, settle_counts
from rulesref.importers.prose.lists import ListReader
from rulesref.importers.prose.title import take_title
from rulesref.importers.prose.tree import Section, Tree
from rulesref.packs.content import Kind
from rulesref.packs.markdown_export import VARIANT_HEADING
from rulesref.packs.schema import MAX_NUMBER
from rulesref.problems import quote_input

_NESTING_LABELS = ("section", "article", "art.", "law", "rule", "regel", "artikel", "règle", "regla")


def read_outline(blocks: list[Block], reading: Reading) -> None:
    tree = Tree(reading, take_title(blocks))
    reading.title = tree.title.text if tree.title else reading.title
    tree.subdivided = {parts(block.number)[:-1] for block in blocks}
    lists = ListReader(blocks)
    for index, block in enumerate(blocks):
        lists.settle(index, in_rules=tree.mode in ("rules", "tables"))
        if block.kind == "table":
            _table(tree, block)
        elif not (questions.take(tree, block) or glossary.take(tree, block) or _item(tree, block)):
            _rule_or_text(tree, block)
    tree.finish()
    settle_counts(tree.sections)


def _rule_or_text(tree: Tree, block: Block) -> None:
    run_in = block.lead and block.kind == "paragraph" and not block.depth
    if block.kind == "heading" and block.level == Level.ASIDE:
        tree.open(block, tree.above(Level.ASIDE), Level.ASIDE, "rule", block.text, "")
    elif block.kind == "heading":
        _section(tree, block, block.level, block.text, "")
    elif block.number:
        _section(tree, block, Level.RULE, block.lead, block.body)
    elif run_in and (tree.current is None or tree.current.level < Level.RULE):
        _section(tree, block, Level.RUN_IN, re.sub('["“”]', "", block.lead), block.body)
    elif (section := tree.holder(block)).entry.kind == "clarification":
        questions.answer(section, block)
    else:
        section.write(block.written, block)


def _section(tree: Tree, block: Block, level: int, title: str, text: str) -> None:
    parent, own = tree.above(level), parts(block.number)
    label = ""
    if own:
        above = _by_number(tree, block, parent)
        parent = above or (_beside_its_like(tree, block, parent) if level > Level.LOWEST_MARKED else parent)
        if (above and not above.entry.number) or _restarts(tree, block, parent):
            title, text = (
                ("", block.written) if text and not title else (f"{block.prefix} {title}".strip(), text)
            )
            label, block.number = block.prefix, ""
        if parent and level > Level.LOWEST_MARKED:
            level = max(level, parent.level + 1)
    mode = "rules" if text else signals.mode_of(title)
    inherited = parent.mode if parent else "rules"
    tip = level < Level.RULE and (inherited == "tips" or (mode == "tips" and not block.number))
    section = tree.open(block, parent, level, "tip" if tip else "rule", title, text)
    section.draft.label = label
    section.mode = inherited if mode == "rules" and (not block.number or inherited == "tables") else mode
    if block.kind == "heading" and title.startswith(VARIANT_HEADING) and not block.number:
        section.entry.variant = slugify(title.removeprefix(VARIANT_HEADING)) or None
    if own and not tip:
        tree.numbered(section)[own] = section
        if is_count(block.number) and len(own) == 1:
            section.outer = _outer(tree, parent)
        tree.counts.setdefault(_count_key(tree, block, parent), section)


def _by_number(tree: Tree, block: Block, within: Section | None) -> Section | None:
    """The rule whose number this one extends, or chapter 7 for section 704 unless a count runs past 99."""
    known = tree.numbered(within)
    in_hundreds = block.number.isdecimal() and len(block.number) == 3 and ("99",) not in known
    return known.get((block.number[0],)) if in_hundreds else ancestor(block.number, known)


def _beside_its_like(tree: Tree, block: Block, parent: Section | None) -> Section | None:
    """Where only looks give the levels, numbers of one series are siblings whatever they look like."""
    if block.label in _NESTING_LABELS and is_count(block.number):
        labelled = [section for section in tree.open_sections() if section.opener.label]
        if sibling := next((s for s in labelled if s.opener.label == block.label), None):
            return sibling.parent if not parent or sibling in parent.upwards() else parent
        if labelled and not (parent and labelled[0] in parent.upwards()):
            return labelled[0]
    if block.number.isalpha():
        lettered = (section for section in tree.open_sections() if section.opener.number.isalpha())
        sibling = next((s for s in lettered if follows(s.opener.number, block.number)), None)
        return sibling.parent if sibling else parent
    while parent and parent.opener.prefix[:1].isdigit() and block.prefix[:1].isdigit():
        if len(parts(parent.opener.number)) < len(parts(block.number)):
            break
        parent = parent.parent
    return parent


def _restarts(tree: Tree, block: Block, parent: Section | None) -> bool:
    """A short count that starts again under an unnumbered heading, as steps do, is no rule number."""
    first = tree.counts.get(_count_key(tree, block, parent))
    if first is None or not is_count(block.number) or first.parent is parent:
        return False
    tree.reading.note(
        block.origin, f"Duplicate rule number {quote_input(block.number)} in another part; kept in the title."
    )
    return True


def _count_key(
    tree: Tree, block: Block, parent: Section | None
) -> tuple[Section | None, str | None, str, str]:
    return _outer(tree, parent), parent.entry.variant if parent else None, block.label, block.number


def _outer(tree: Tree, parent: Section | None) -> Section | None:
    """The nearest numbered rule above, unless the numbers that extend its own are in use."""
    outer = next((section for section in parent.upwards() if section.entry.number), None) if parent else None
    if outer is None or outer.items or (parts(outer.entry.number) in tree.subdivided and not outer.outer):
        return None
    return outer


def _item(tree: Tree, block: Block) -> bool:
    """Under a numbered heading, item 2 is rule N.2, unless the document writes out its own N.x."""
    if not block.marker:
        return False
    outer = (s for s in tree.open_sections() if not s.opener.marker or s.opener.depth < block.depth)
    parent = next(outer, None)
    if parent is None or parent.entry.kind != "rule" or parent.mode != "rules" or parent.keeps_lists:
        return False
    if parts(parent.entry.number) in tree.subdivided or not (number := _item_number(block, parent)):
        return False
    known = tree.numbered(parent)
    # An item of an earlier rule with the same count is no rival: `settle_counts` tells those two apart.
    rival = known.get(parts(number))
    if (rival and (rival.parent is parent or not rival.opener.marker)) or len(number) > MAX_NUMBER:
        parent.keeps_lists, tree.current = True, parent
        return False
    if block.marker.isdecimal():
        parent.items = int(parts(number)[-1])
        if block.marker == "1" and parent.items > 1:
            tree.reading.note(block.origin, f"This list starts again at 1; counted on from {number}.")
    level = max(parent.level, Level.RULE) + 1
    known[parts(number)] = tree.open(
        replace(block, number=number), parent, level, "rule", block.lead, block.body
    )
    return True


def _item_number(block: Block, parent: Section) -> str:
    """Nothing for the steps that a rule lists in its own text."""
    above, marker = parent.entry.number, block.marker
    if not above:
        return ""
    if not marker.isdecimal():
        return f"{above}({marker})" if block.prefix[0] == "(" or not above[-1].isdigit() else above + marker
    if parent.opener.kind != "heading" and (block.depth < 2 or not parent.opener.depth):
        return ""
    interrupted = int(marker) <= parent.items and not parent.pieces and block.depth == 1
    return f"{above}.{parent.items + 1 if interrupted else marker}"


def _table(tree: Tree, block: Block) -> None:
    rows, around = list(block.rows), tree.current
    in_pairs = tree.mode in ("glossary", "questions") and len(rows[0]) == 2 and len(rows) > 1
    if around and in_pairs and not glossary.is_headed(around):
        kind: Kind = "term" if tree.mode == "glossary" else "clarification"
        for title, text in filter(any, rows if is_figure(rows[0][1]) else rows[1:]):
            tree.open(block, around.enclosing_rule(), Level.RULE, kind, title, text)
        return
    title = next((section.entry.title for section in tree.open_sections() if section.entry.title), "")
    if tree.mode == "tables" or holds_points(rows, title):
        entry = tree.open(block, around, Level.RULE, "scoring-table", title or "Points", "").entry
        entry.columns, entry.rows = typed_table(rows)
        tree.current = around
    elif _holds_rules(rows):
        for number, *titles, text in rows[1:]:
            row = Block(
                text=text,
                origin=block.origin,
                page=block.page,
                number=number.rstrip("."),
                places=block.places,
            )
            _section(tree, row, Level.RULE, " ".join(titles), text)
    else:
        tree.holder(block).write(table_text(rows), block)


def _holds_rules(rows: list[list[str]]) -> bool:
    """Whether each row is a rule number, perhaps a title, and a text."""
    first, *middle, last = [field_of(cell) for cell in rows[0]] if len(rows[0]) > 1 else (None, None)
    headed = first in ("number", "see", "section") and middle in ([], ["title"]) and last in ("text", "see")
    return headed and len(rows) > 1 and all(signals.NUMBER.fullmatch(row[0]) for row in rows[1:])
