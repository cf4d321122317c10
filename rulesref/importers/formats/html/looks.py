"""What a tag and its CSS properties do to the look of text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import tinycss2

from rulesref.importers.formats.styled.spans import HIDDEN, LARGEST_ICON, STRUCK, Look, Span, icon_name

Attributes = Mapping[str, str | None]
Style = Mapping[str, str]

_PROPERTIES = re.compile(
    r"display|visibility|opacity|mso-hide|font(?:-weight|-size|-family)?|text-(?:decoration(?:-line)?|align)|"
    r"vertical-align|list-style(?:-type)?|counter-(?:reset|increment)|content|height|white-space"
)
_BOLD_TAGS = {"b", "strong", "th", "dt", "summary", "h1", "h2", "h3", "h4", "h5", "h6"}
_TAG_SIZES = {"h1": 2, "h2": 1.5, "h3": 1.17, "big": 1.2, "small": 0.83}
_FONT_SIZES = (7.5, 10, 12, 13.5, 18, 24, 36)
_SIZE_NAMES = ("x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large")
_LENGTH = re.compile(r"(\d{0,4}\.?\d{1,20})(pt|px|r?em|%|in|cm)?")
# A saved page seldom holds its style sheets, so the usual class names stand in for them.
_STRUCK_CLASS = re.compile(r"strike|struck|deleted|(?:[\w-]*-)?(?:strike-?(?:through|out)|line-through)")
_HIDDEN_CLASSES = {"hidden", "d-none", "is-hidden"}
_SHOWN_WHEN_WIDE = re.compile(r"(?:sm|md|lg|xl):(?:block|flex|inline|grid|table)|d-(?:sm|md|lg|xl)-(?!none)")
_ICON_CLASS = re.compile(r"(?:icon|ico|fa|bi|glyphicon|mdi|symbol|ms)[-_]+([\w-]+)|([\w-]+)[-_]icon")
_ICON_VARIANTS = re.compile(r"solid|regular|light|fw|lg|sm|xs|\dx|small|large|inline|cost|shadow")


def declarations(source: Any) -> Iterable[tuple[str, str, bool]]:
    """The name, value and importance of each property that matters here."""
    for each in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if each.type == "declaration" and _PROPERTIES.fullmatch(each.lower_name):
            value = tinycss2.serialize(each.value).strip()
            yield each.lower_name, value if each.lower_name == "content" else value.lower(), each.important


@lru_cache(maxsize=1024)
def inline_style(attribute: str) -> Style:
    try:
        return {name: value for name, value, _ in declarations(attribute[:2_000])}
    except RecursionError:
        return {}


def is_hidden(attributes: Attributes, style: Style) -> bool:
    classes = attributes.get("class") or ""
    by_class = _HIDDEN_CLASSES.intersection(classes.split()) and not _SHOWN_WHEN_WIDE.search(classes)
    return (
        style.get("display", "none" if by_class or "hidden" in attributes else "") == "none"
        or style.get("visibility") in ("hidden", "collapse")
        or style.get("mso-hide") == "all"
    )


def look_of(tag: str, attributes: Attributes, style: Style, outer: Look, *, folded: bool = False) -> Look:
    """With `folded`, the element is hidden only until the reader opens it."""
    weight = style.get("font-weight") or ("bold" if "bold" in style.get("font", "") else "")
    bold = weight.startswith(("bold", "6", "7", "8", "9")) if weight else outer.bold or tag in _BOLD_TAGS
    shift = {"sup": 1, "super": 1, "sub": -1}.get(style.get("vertical-align", "").strip() or tag, outer.shift)
    shift = shift or {"sup": 1, "sub": -1}.get(tag, 0)
    font = (style.get("font-family") or attributes.get("face") or outer.font).partition(",")[0].strip("\"' ")
    struck = (
        tag in ("s", "strike", "del")
        or "line-through" in style.get("text-decoration", "") + style.get("text-decoration-line", "")
        or any(map(_STRUCK_CLASS.fullmatch, (attributes.get("class") or "")[:300].split()))
    )
    hidden = is_hidden(attributes, style) and not folded
    removed = outer.removed or (HIDDEN if hidden else STRUCK if struck else "")
    return Look(bold, round(_size(tag, attributes, style, outer.size), 1), shift, font, removed)


def _size(tag: str, attributes: Attributes, style: Style, outer: float) -> float:
    written = style.get("font-size", "")
    if written in _SIZE_NAMES:
        return _FONT_SIZES[_SIZE_NAMES.index(written)]
    if size := _points(written, outer):
        return size
    if tag == "font" and (step := re.fullmatch(r"([-+]?)\d", attributes.get("size") or "")):
        return _FONT_SIZES[min(max(int(step[0]) + 3 * bool(step[1]), 1), 7) - 1]
    return outer * _TAG_SIZES.get(tag, 1)


def _points(length: str, em: float) -> float:
    if not (match := _LENGTH.fullmatch(length)):
        return 0
    units = {"pt": 1, "em": em, "rem": 12, "%": em / 100, "in": 72, "cm": 28.35}
    return min(float(match[1]) * units.get(match[2], 0.75), 10_000)


def image_span(attributes: Attributes, style: Style, look: Look) -> Span:
    height = _points(style.get("height") or attributes.get("height") or "", 12) / 0.75
    is_picture = height > LARGEST_ICON or attributes.get("align") in ("left", "right")
    return Span(
        icon_name(_label(attributes), attributes.get("src") or ""), look, "picture" if is_picture else "icon"
    )


def font_icon(attributes: Attributes) -> str | None:
    """The name of the icon that an empty element stands for, if it stands for one."""
    classes = (attributes.get("class") or "")[:300].split()
    names = [match[1] or match[2] for match in map(_ICON_CLASS.fullmatch, classes) if match]
    if "icon" in classes:
        names += [name for name in classes if name != "icon"]
    if not (names or "icon" in classes or attributes.get("role") == "img"):
        return None
    name = next((name for name in names if not _ICON_VARIANTS.fullmatch(name)), "")
    return _label(attributes) or name.replace("-", " ").replace("_", " ")


def _label(attributes: Attributes) -> str:
    return attributes.get("alt") or attributes.get("aria-label") or attributes.get("title") or ""
