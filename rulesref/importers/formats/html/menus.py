"""Finds a page's content, and what is not part of it: menus, banners, footers and comments."""

import re

from selectolax.lexbor import LexborNode

from rulesref.importers.formats.html.parsing import HEADINGS, line_of, text_of
from rulesref.importers.formats.styled.report import Report

_MESSAGE = "Left out a menu or another part of the site"
_ANY_HEADING = ",".join(HEADINGS)
_HOLDERS = {*HEADINGS, "div", "table", "section"}
_ROLES = {"navigation", "search", "menu", "menubar", "dialog", "alertdialog", "tablist", "doc-toc"}
_EDGE_ROLES = {"banner": "header", "contentinfo": "footer", "complementary": "aside"}
_CANDIDATES = "nav,dialog,header,footer,aside,ul,ol,div,section,form,td,p,span[class],a[class],[role]"
_SITE_PARTS = re.compile(
    r"(?:site|page|global)?[-_]?footer|(?:site|global)[-_]?header|masthead|breadcrumbs?|navbar|navbox|catlinks|"
    r"msotoc(?:\d|heading)|"
    r"printfooter|mw-(?:editsection|jump-link)|sitesub|headerlink|skip[-_]?(?:link|to.*)|comments(?:-area)?|"
    r"comment-(?:list|respond)|disqus_thread|ads?|advert(?:isement)?s?|ad[-_](?:slot|banner|container)|"
    r"newsletter.*|related[-_](?:posts|articles)|(?:social[-_])?share[-_](?:buttons|links|bar)|sharedaddy|"
    r".*(?:cookie[-_]?(?:banner|bar|notice|law|popup|consent)|gdpr|consent[-_](?:banner|sdk)).*"
)
_LINK_HOLDERS = re.compile(
    r"(?:^|[-_ ])(?:nav|navigation|menu|sidebar|toc|share|social|pagination|widget|tags)"
)
_CONTENTS = re.compile(
    r"(?:table of )?contents|on this page|menu|navigation|inhalt\w*|sommaire", re.IGNORECASE
)


def content_of(body: LexborNode, name: str, report: Report) -> tuple[LexborNode, set[int]]:
    """The element that holds the content, and the `mem_id` of each part to skip within it."""
    total = len(text_of(body))
    root = _main(body, total)
    skipped: set[int] = set()

    def skip(node: LexborNode) -> None:
        if node.mem_id not in skipped and (text := node.text(separator=" ").strip()):
            report.add(f"{name}:{line_of(node)}", _MESSAGE, " ".join(text.split()))
        skipped.update(inner.mem_id for inner in node.traverse())

    inner = root
    while inner.mem_id != body.mem_id and inner.parent:
        for sibling in inner.parent.iter():
            if sibling.mem_id != inner.mem_id and sibling.is_element_node:
                skip(sibling)
        inner = inner.parent
    framed = root.mem_id == body.mem_id
    total = len(text_of(root))
    for node in root.css(_CANDIDATES):
        if node.mem_id in skipped or node.mem_id == root.mem_id or not _is_site_part(node, total, framed):
            continue
        before = _previous(node)
        if before and before.tag in HEADINGS and _CONTENTS.fullmatch(text_of(before)):
            skipped.add(before.mem_id)
        skip(node)
    return root, skipped


def _main(body: LexborNode, total: int) -> LexborNode:
    for selector in ("#mw-content-text", "main,[role=main]", "article"):
        found = {node.mem_id: node for node in body.css(selector)[:50]}
        sizes = sorted((len(text_of(node)), key) for key, node in found.items())
        alone = len(sizes) == 1 or selector != "article"
        if sizes and alone and sizes[-1][0] > total * (0.5 if selector == "article" else 0.1):
            return found[sizes[-1][1]]
    return body


def _is_site_part(node: LexborNode, total: int, framed: bool) -> bool:
    """With `framed`, the site's own header and footer may still be around the content."""
    attributes = node.attributes
    role = attributes.get("role") or ""
    tag = _EDGE_ROLES.get(role, node.tag)
    names = f"{attributes.get('class') or ''} {node.id or ''}"[:300].lower()
    if tag in ("nav", "dialog") or (role in _ROLES and not node.css_first("[role=tabpanel]")):
        return not node.css_first("main,article")
    if (node.id or "").startswith("Table of Contents") or _is_page_header(node):
        return True
    if any(map(_SITE_PARTS.fullmatch, names.split())):
        # A section of the rules may be called Comments or Ads, with an id made from its heading.
        heading = node.css_first(_ANY_HEADING)
        own = (
            heading is not None and text_of(heading).lower() == node.id and not node.css_first("form,article")
        )
        return not own and (len(text_of(node)) < 0.6 * total or "comment" in names)
    if tag in ("span", "a"):
        return False
    if (
        framed
        and tag in ("header", "footer", "aside")
        and not _within(node, ("article", "section", "blockquote"))
    ):
        titled = tag == "header" and node.css_first("h1,h2,h3") and not node.css_first("h1 a")
        return _linked(node) > 0.3 if tag == "aside" else not titled
    if tag in ("aside", "footer") or _LINK_HOLDERS.search(names):
        return _linked(node) > 0.5
    if tag not in ("ul", "ol") and (not framed or any(child.tag in _HOLDERS for child in node.iter())):
        return False
    links = node.css("a[href]")
    if len(links) < 3 or _linked(node) < 0.85:
        return False
    before = _previous(node)
    introduced = before is not None and (before.tag in HEADINGS or text_of(before).endswith(":"))
    in_page = all("#" in (link.attributes.get("href") or "") for link in links)
    listed = before is not None and _CONTENTS.fullmatch(text_of(before)) is not None
    return (in_page and listed) or ((in_page or framed) and not introduced and not _within(node, ("li",)))


def _is_page_header(node: LexborNode) -> bool:
    """Google Docs writes it as the body's first <div>, and LibreOffice gives it a title."""
    if node.tag != "div" or (body := node.parent) is None or body.tag != "body":
        return False
    first = (
        "doc-content" in (body.attributes.get("class") or "") and node.prev is None and node.next is not None
    )
    return first or node.attributes.get("title") in ("header", "footer")


def _linked(node: LexborNode) -> float:
    """The share of its letters that stand in links."""
    letters = sum(map(str.isalpha, node.text()[:20_000]))
    linked = sum(map(str.isalpha, "".join(link.text() for link in node.css("a[href]"))[:20_000]))
    return linked / letters if letters else 0


def _within(node: LexborNode, tags: tuple[str, ...]) -> bool:
    outer = node.parent
    while outer is not None and outer.tag not in tags:
        outer = outer.parent
    return outer is not None


def _previous(node: LexborNode) -> LexborNode | None:
    before = node.prev
    while before is not None and not before.is_element_node:
        before = before.prev
    return before
