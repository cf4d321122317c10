"""Finds a page's footnotes by the links that cite them."""

import re
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from rulesref.importers.formats.html.parsing import HEADINGS, text_of

_MARK = re.compile(r"[\[(]?(?:(?:note )?\d{1,3}|[a-z]{1,3}|[*†‡]{1,3})[\])]?\.?", re.IGNORECASE)
_RETURN = re.compile(r"[↩↑^⤴][\ufe0e\ufe0f]?\d?|back|return", re.IGNORECASE)
_NOTE_NAME = re.compile(r"note|^_?(?:user-content-)?(?:fn|ftn|edn|cmnt)", re.IGNORECASE)
_BLOCKS = ("li", "p", "div", "aside", "dd", "td")


def fragment(link: LexborNode) -> str:
    """The anchor that a link names. A browser saves links within the page with its whole address."""
    return unquote((link.attributes.get("href") or "").partition("#")[2])


def _whole(note: LexborNode) -> LexborNode:
    """Google Docs gives each note a <div> of its own, in which only the first paragraph has the anchor."""
    holder = note.parent
    if note.tag != "p" or holder is None or holder.tag != "div" or note.prev is not None:
        return note
    others = [child for child in holder.iter() if child.mem_id != note.mem_id]
    return holder if all(c.tag == "p" and not c.css_first("a[id],a[name],p[id]") for c in others) else note


def find_notes(root: LexborNode) -> tuple[dict[int, LexborNode], set[int]]:
    """Each citing link's note by the link's `mem_id`, and the `mem_id` of each link back from a note."""
    places: dict[str, tuple[int, LexborNode]] = {}
    links: list[tuple[int, LexborNode]] = []
    for order, node in enumerate(root.css("[id],a")):
        for name in filter(None, (node.id, node.attributes.get("name"))):
            places.setdefault(name, (order, node))
        if node.tag == "a" and fragment(node) and _MARK.fullmatch(text_of(node)):
            links.append((order, node))
    notes: dict[int, LexborNode] = {}
    returns: set[int] = set()
    for order, link in links:
        later, target = places.get(fragment(link), (0, link))
        note: LexborNode | None = target
        while note is not None and note.tag not in (*_BLOCKS, *HEADINGS):
            note = note.parent
        if later <= order or note is None or note.css_first(",".join(HEADINGS)):
            continue
        back = [
            inner
            for inner in note.css("a[href]")
            if _RETURN.fullmatch(text := text_of(inner))
            or (_MARK.fullmatch(text) and places.get(fragment(inner), (later, link))[0] < later)
        ]
        note = _whole(note)
        cites_itself = any(inner.mem_id == link.mem_id for inner in note.css("a"))
        raised = link.css_first("sup") or (link.parent and link.parent.tag == "sup")
        if not cites_itself and (_NOTE_NAME.search(fragment(link)) or (raised and back)):
            notes[link.mem_id] = note
            returns.update(inner.mem_id for inner in [*back, *note.css(".mw-cite-backlink")])
    return notes, returns
