"""A program that draws one page: it reads a line of JSON and then the PDF, and writes a JPEG.

It has a process to itself, so that a heavy or faulty page can neither stall nor crash a server. It imports
nothing of rulesref, to start quickly.
"""

import io
import json
import os
import sys
from collections.abc import Sequence

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageDraw

WASH = (255, 244, 170)
OUTLINE = (214, 40, 24)
QUALITY = 80
DIMMED = [round(0.82 * level) for level in range(256)] * 3
NICENESS = 3
"""Searches come first, yet a busy machine must still get to the page."""


def draw(content: bytes, page: int, size: tuple[int, int], marks: Sequence[Sequence[float]]) -> bytes:
    """`page` counts from 1. Each mark is left, top, right and bottom, as fractions of the page."""
    with pdfium.PdfDocument(content) as document:
        source = document[page - 1]
        width, height = source.get_size()
        scale = min(size[0] / width, size[1] / height)
        picture = source.render(scale=scale, may_draw_forms=False).to_pil().convert("RGB").resize(size)
    _mark(picture, marks)
    picture.save(output := io.BytesIO(), "JPEG", quality=QUALITY, optimize=True, progressive=True)
    return output.getvalue()


def _mark(picture: Image.Image, marks: Sequence[Sequence[float]]) -> None:
    """Wash the passage, draw a line round it and dim the rest: one of these shows on any paper."""
    width, height = picture.size
    line = max(2, min(width, height) // 350)

    def covering(margin: int) -> Image.Image:
        mask = Image.new("1", picture.size)
        pen = ImageDraw.Draw(mask)
        for left, top, right, bottom in marks:
            corners = (
                left * width - margin,
                top * height - margin,
                right * width + margin,
                bottom * height + margin,
            )
            pen.rectangle(corners, fill=1)
        return mask

    inner = covering(line * 3 // 2)
    washed = ImageChops.multiply(picture, Image.new("RGB", picture.size, WASH))
    picture.paste(picture.point(DIMMED))
    picture.paste(OUTLINE, mask=covering(line * 5 // 2))
    picture.paste(washed, mask=inner)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    job = json.loads(sys.stdin.buffer.readline())
    sys.stdout.buffer.write(draw(sys.stdin.buffer.read(), job["page"], tuple(job["size"]), job["marks"]))
