"""The pages on which an entry is printed, and their pictures."""

import logging
import math
import subprocess
import sys
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import orjson
from django.http import HttpRequest

from rulesref.library.models import Entry, Original
from rulesref.library.pictures import cache
from rulesref.outages import Busy, Outage
from rulesref.problems import NotFound, quote_input
from rulesref.turns import release_pooled_connection, take_turn

PIXELS_PER_POINT = 2.5
SHORT_SIDE = 1400
"""A small page has small type, so it is drawn at least this many pixels across."""
MAX_SIDE = 4096
MAX_PIXELS = 6_000_000
DRAWING_SECONDS = 20

UNDRAWABLE = Outage(503, "This page of the PDF is too heavy or too damaged to be drawn.")

logger = logging.getLogger(__name__)


class Mark(NamedTuple):
    """A rectangle, in fractions of the page from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True, slots=True)
class PrintedPage:
    """One page of an entry's passage."""

    game: str
    pdf: str
    file_page: int
    width: int
    """Of its picture, in pixels."""
    height: int
    marks: list[Mark]
    """In reading order."""

    def picture(self, request: HttpRequest | None = None) -> bytes:
        """A JPEG with the passage marked. Raises Busy if too many are waiting, or it cannot be drawn."""
        job = orjson.dumps(
            {"page": self.file_page, "size": (self.width, self.height), "marks": list(map(list, self.marks))}
        )
        name = f"{sha256(self.pdf.encode() + job).hexdigest()}.jpg"
        if picture := cache.read(self.game, name):
            return picture
        with take_turn(request, queue="pictures"):
            if not (picture := cache.read(self.game, name)):
                picture = self._draw(job)
                cache.write(self.game, name, picture)
        return picture

    def _draw(self, job: bytes) -> bytes:
        originals = Original.objects.filter(game=self.game, digest=self.pdf)
        if (content := originals.values_list("content", flat=True).first()) is None:
            raise NotFound("Its PDF has been erased.")
        release_pooled_connection()
        command = [sys.executable, "-P", str(Path(__file__).with_name("drawing.py"))]
        try:
            return subprocess.run(
                command,
                input=b"%b\n%b" % (job, bytes(content)),
                capture_output=True,
                timeout=DRAWING_SECONDS,
                check=True,
            ).stdout
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            said = (error.stderr or b"")[-300:].decode(errors="replace")
            logger.warning(
                "Could not draw page %d of a PDF of %s: %s %s", self.file_page, self.game, error, said
            )
            raise Busy(UNDRAWABLE) from None


def printed_pages(entry: Entry) -> list[PrintedPage]:
    """The pages of an entry that a scope has given, in reading order. Raises NotFound if it has none."""
    originals = Original.objects.filter(game=entry.game_id, digest=entry.pdf)
    if not (entry.has_picture and (sizes := originals.values_list("sizes", flat=True).first())):
        raise NotFound(
            f"{quote_input(entry.id)} has no printed page here: this library holds no PDF that it came from."
        )
    marks: dict[int, list[Mark]] = {}
    for page, *edges in entry.boxes:
        marks.setdefault(int(page), []).append(Mark(*edges))
    return [
        PrintedPage(entry.game_id, entry.pdf, page, *picture_size(*sizes[page - 1]), own)
        for page, own in marks.items()
    ]


def picture_size(width: float, height: float) -> tuple[int, int]:
    """The pixels for a page of this size in points, however odd it is."""
    width, height = max(width, 1), max(height, 1)
    scale = min(
        max(PIXELS_PER_POINT, SHORT_SIDE / min(width, height)),
        MAX_SIDE / max(width, height),
        math.sqrt(MAX_PIXELS / (width * height)),
    )
    return max(1, int(width * scale)), max(1, int(height * scale))
