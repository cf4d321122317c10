"""Parses HTML as a browser does, within limits, and notes the line of each element."""

import re
from collections import Counter, defaultdict

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rulesref.importers.limits import MAX_ELEMENT_DEPTH, MAX_ELEMENTS
from rulesref.packs.errors import PackError

LINE = "data-source-line"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|title|textarea)\b.*?(?:</\1|\Z)|<(/?)([a-z][\w:-]*+)([^<>]*+)",
    re.IGNORECASE | re.DOTALL,
)
_TEMPLATE_TAG = re.compile(r"\{%[^%\n]{0,300}%\}")
_CLOSE_BY_THEMSELVES = re.compile(
    r"a|area|base|body|br|caption|col|colgroup|d[dt]|embed|h[1-6r]|head|html|img|input|li|link|meta|"
    r"option|p|param|r[pt]|source|t[dhr]|tbody|tfoot|thead|track|wbr"
)
_FORMATTING = re.compile(r"b|big|code|em|font|i|nobr|s|small|span|strike|strong|tt|u")


def parse(html: str, name: str, first_line: int = 1) -> LexborHTMLParser:
    """Raise PackError for too many elements, or too deep a nesting, before the parser spends time on them."""
    if html.count("<") - html.count("</") > MAX_ELEMENTS:
        raise PackError(f"{name}: The page is over the limit of {MAX_ELEMENTS:,} elements.")
    unclosed: defaultdict[str, list[str]] = defaultdict(list)
    alike: Counter[tuple[str, str]] = Counter()
    line, position, depth = first_line, 0, 0

    def number(match: re.Match[str]) -> str:
        nonlocal line, position, depth
        closing, tag, rest = match[2], (match[3] or "").lower(), match[4]
        if not tag:
            return match[0]
        line, position = line + match.string.count("\n", position, match.start()), match.start()
        if closing:
            if unclosed[tag]:
                alike[tag, unclosed[tag].pop()] -= 1
                depth -= 1
            return match[0]
        # Old pages open the same <font> in each paragraph, and browsers keep three at most.
        inline = _FORMATTING.fullmatch(tag)
        empty = rest.endswith("/") and (tag == "svg" or ":" in tag or unclosed["svg"] or unclosed["math"])
        if not (_CLOSE_BY_THEMSELVES.fullmatch(tag) or empty or (inline and alike[tag, rest] > 2)):
            unclosed[tag].append(rest)
            alike[tag, rest] += 1
            if (depth := depth + 1) > MAX_ELEMENT_DEPTH:
                raise too_deep(f"{name}:{line}")
        return match[0] if inline else f"<{tag} {LINE}={line} {rest}"

    return LexborHTMLParser(_TAG.sub(number, _TEMPLATE_TAG.sub("", html)))


def too_deep(origin: str) -> PackError:
    return PackError(f"{origin}: Elements are nested more than {MAX_ELEMENT_DEPTH} deep.")


def line_of(node: LexborNode | None) -> str:
    while node is not None and node.is_element_node:
        if line := node.attributes.get(LINE):
            return line
        node = node.parent
    return "1"


def text_of(node: LexborNode) -> str:
    return " ".join(node.text().split())
