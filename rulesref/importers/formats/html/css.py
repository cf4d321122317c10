"""Applies the page's own style sheets, which can hide, strike out or number its text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2
from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from rulesref.importers.formats.html.looks import Style, declarations
from rulesref.importers.formats.styled.counters import spell_count
from rulesref.importers.formats.styled.report import Report
from rulesref.importers.limits import MAX_CSS_CHARACTERS, MAX_CSS_MATCHES

_BEFORE = re.compile(r"::?before$")
_NAME = re.compile(r"(?<!\\)([.#])((?:[\w-]|\\.)+)")
_NOT_FOR_DESKTOP = re.compile(r"print|max-|prefers|speech|portrait|\bnot\b|<")
_COUNTER = re.compile(r"([a-z_][\w-]*)(?:\s+(-?\d{1,9}))?")


class StyleSheets:
    """Each element's properties by its `mem_id`, and those of its `::before`."""

    def __init__(self, page: LexborHTMLParser, linked: Iterable[str], name: str, report: Report) -> None:
        self.own: defaultdict[int, dict[str, str]] = defaultdict(dict)
        self.before: defaultdict[int, dict[str, str]] = defaultdict(dict)
        inline = [
            s for s in page.css("style") if not _NOT_FOR_DESKTOP.search(s.attributes.get("media") or "")
        ]
        css = "\n".join([*linked, *(sheet.text() for sheet in inline if sheet.parent.tag != "noscript")])  # type: ignore[union-attr]
        try:
            whole = not css or (
                self._apply(page, css[:MAX_CSS_CHARACTERS]) and len(css) <= MAX_CSS_CHARACTERS
            )
        except RecursionError:
            whole = False
        if not whole:
            report.add(name, "The styles are too large to apply in full; check for hidden or struck-out text")

    def _apply(self, page: LexborHTMLParser, css: str) -> bool:
        elements = page.css("*")
        present = {f"#{element.id}" for element in elements}
        present |= {f".{name}" for e in elements for name in (e.attributes.get("class") or "").split()}
        found = [
            ((important, _specificity(selector)), selector, name, value)
            for selectors, content in _rules(tinycss2.parse_stylesheet(css, skip_comments=True))
            for selector in selectors
            if all(sign + name.replace("\\", "") in present for sign, name in _required(selector))
            for name, value, important in declarations(content)
        ]
        matches: dict[str, list[int]] = {}
        work = 0
        for _, selector, name, value in sorted(found, key=lambda each: each[0]):
            if selector not in matches:
                matches[selector] = _select(page, _BEFORE.sub("", selector))
                work += len(elements)
            if (work := work + 5 * len(matches[selector])) > MAX_CSS_MATCHES:
                return False
            styles = self.before if _BEFORE.search(selector) else self.own
            for element in matches[selector]:
                styles[element][name] = value
        return True


def _rules(rules: Iterable[Any]) -> Iterator[tuple[list[str], Any]]:
    for rule in rules:
        if rule.type == "qualified-rule":
            commas = ("\0" if token == "," else token.serialize() for token in rule.prelude)
            yield [selector.strip() for selector in "".join(commas).split("\0")], rule.content
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("media", "layer"):
            applies = rule.content and not _NOT_FOR_DESKTOP.search(tinycss2.serialize(rule.prelude))
            yield from _rules(tinycss2.parse_rule_list(rule.content, skip_comments=True)) if applies else ()


def _required(selector: str) -> list[tuple[str, str]]:
    """The classes and ids without which a selector cannot match."""
    return _NAME.findall(re.split(r"[(\[]", selector)[0])


def _specificity(selector: str) -> tuple[int, int, int]:
    return selector.count("#"), sum(map(selector.count, ".[")), len(re.findall(r"(?:^|[ >+~])\w", selector))


def _select(page: LexborHTMLParser, selector: str) -> list[int]:
    if not selector or len(selector) > 300 or re.search(r"::|:(?:after|has|first-l)", selector):
        return []
    try:
        return [element.mem_id for element in page.css(selector)]
    except SelectolaxError:
        return []


class Counters:
    """CSS counters, with which pages and Google Docs number their headings and lists."""

    def __init__(self) -> None:
        self.values: defaultdict[str, dict[int, int]] = defaultdict(dict)
        """Each counter's nested values, by the depth of the element that reset it."""

    def count(self, style: Style, depth: int) -> None:
        for name, start in _COUNTER.findall(style.get("counter-reset", ""))[:10]:
            self.values[name][depth] = int(start or 0)
        for name, step in _COUNTER.findall(style.get("counter-increment", ""))[:10]:
            values = self.values[name]
            innermost = max(values, default=depth)
            values[innermost] = values.get(innermost, 0) + int(step or 1)

    def leave(self, depth: int) -> None:
        """A counter lasts until the parent of the element that reset it ends."""
        for values in self.values.values():
            values.pop(depth + 1, None)

    def spell(self, content: str) -> str:
        """The text of a `content` property."""
        pieces = []
        for token in tinycss2.parse_component_value_list(content[:500]):
            if token.type == "string":
                pieces.append(token.value)
            elif token.type == "function" and token.lower_name in ("counter", "counters"):
                name, *styles = [a.lower_value for a in token.arguments if a.type == "ident"] or [""]
                joint = next((a.value for a in token.arguments if a.type == "string"), None)
                counts = [count for _, count in sorted(self.values[name].items())] or [0]
                spelled = [spell_count(count, "".join(styles)) for count in counts]
                pieces.append(spelled[-1] if joint is None else joint.join(spelled))
        return "".join(pieces)
