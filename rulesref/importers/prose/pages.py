"""Drops page numbers and running heads, and gives each line its page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rulesref.importers.draft import Reading
from rulesref.importers.prose import signals
from rulesref.importers.prose.blocks import Block
from rulesref.problems import quote_input

PAGE_NUMBER = re.compile(
    r"[-–—\[(]?\s?(?:(?:page|seite|p\.)\s?)?(\d{1,4})(?:\s?(?:of|von|/)\s?\d{1,4})?\s?[-–—\])]?",
    re.IGNORECASE,
)
EDGE_LINES = 3
_MID_SENTENCE = re.compile(r"[a-z]+,?(?: [^\W\d_]+[,.]?){4}")

Key = tuple[str, int | None]
"""A line's text, and, if a number in it counts the pages, how far that is from the page's place."""


def join_pages(pages: Sequence[list[Block]], margins: Sequence[list[Block]], reading: Reading) -> list[Block]:
    """`margins` holds the lines of each page that stand where a running head or foot could."""
    running, offset = find_running_heads(margins, reading)
    dropped = set(map(id, running))
    kept: list[Block] = []
    for place, lines in enumerate(pages, 1):
        body = [line for line in lines if id(line) not in dropped]
        for line in body:
            line.page = place + offset if place + offset > 0 else None
        if body and kept:
            last = kept[-1].text
            short = len(last) < 30 and not (signals.dangles(last) or body[0].text[:1].islower())
            body[0].gap = short or signals.ends_sentence(last)
        kept += body
    return kept


def find_running_heads(margins: Sequence[list[Block]], reading: Reading) -> tuple[list[Block], int]:
    """The page numbers and running heads, and how far the printed numbers are ahead of the pages' places."""
    seen: defaultdict[Key, set[int]] = defaultdict(set)
    for place, lines in enumerate(margins, 1):
        for line in lines:
            for key in _keys(line, place):
                seen[key].add(place)
    running = {key for key, places in seen.items() if _runs(key, places, len(margins))}
    offsets = Counter({offset: len(seen[text, offset]) for text, offset in running if offset is not None})
    offset = max(sorted(offsets), key=offsets.__getitem__, default=0)
    found: list[Block] = []
    reported: set[Key] = set()
    for place, lines in enumerate(margins, 1):
        for line in lines:
            if keys := [key for key in _keys(line, place) if key in running or key == ("#", offset)]:
                found.append(line)
                if keys[0] not in reported and keys[0][0] != "#":
                    reading.note(
                        line.origin, f"Left out the running head {quote_input(signals.tidy(line.text))}."
                    )
                reported.update(keys)
    return found, offset


def _runs(key: Key, places: set[int], pages: int) -> bool:
    """On most pages, or on every other page of a stretch, as a chapter's name is."""
    if len(places) >= max(2, pages / 2) and (len(places) > 2 or pages <= 3 or key[1] is not None):
        return True
    return len(places) >= 3 and max(places) - min(places) <= 2 * len(places)


def _keys(line: Block, place: int) -> Iterator[Key]:
    text = signals.tidy(line.text)
    if len(text) > 120:
        return
    if match := PAGE_NUMBER.fullmatch(text):
        yield "#", int(match[1]) - place
        return
    if signals.NUMBER.match(text) or signals.ITEM.match(text) or signals.ANSWER.match(text):
        return
    if (
        not (signals.ends_sentence(text) or _MID_SENTENCE.match(text))
        or "©" in text
        or "copyright" in text.lower()
    ):
        # A chapter's heading is not the small running head that repeats it.
        yield f"{line.level} {text}", None
    if not (line.level or line.bold == text or signals.LABELLED.match(text)):
        for match in re.finditer(
            r"^\d{1,4}\b|(?<=[Pp]age )\d{1,4}\b|(?<![\w.])\d{1,4}(?:$|(?= ?/ ?\d+$))", text
        ):
            yield f"{text[: match.start()]}#{text[match.end() :]}", int(match[0]) - place
