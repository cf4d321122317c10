"""Small PDF rulebooks, and ways to look at their pictures."""

import io

import numpy as np
from PIL import Image

from rulesref.library.editions.importing import import_file
from tests.importers.files import pdf, text_at

GAME = "ferry"
RULES = {
    "Boarding": "Each player puts two passengers on the ferry before it leaves the pier.",
    "Crossing": "The ferry moves one space for each card that the captain plays from hand.",
    "Landing": "Passengers who reach the far bank score three points for their owner.",
}


def page(rules=RULES, top=700):
    return "".join(
        text_at(title, top - 90 * at, x=100, size=16, bold=True) + text_at(text, top - 90 * at - 20, x=100)
        for at, (title, text) in enumerate(rules.items())
    )


def book(rules=RULES, top=700, **options):
    return pdf(page(rules, top), **options)


def load(content, game=GAME, filename="rules.pdf", **options):
    return import_file(content, filename, game=game, **options)


def marked(jpeg):
    """The rectangle that holds the wash, in fractions, and the share of the page's ink that lies in it."""
    pixels = np.asarray(Image.open(io.BytesIO(jpeg))).astype(int)
    rows, columns = np.nonzero((pixels[..., 1] > 225) & (pixels[..., 2] < 185))
    left, top, right, bottom = columns.min(), rows.min(), columns.max(), rows.max()
    height, width, _ = pixels.shape
    ink = pixels.max(axis=2) < 90
    return (left / width, top / height, right / width, bottom / height), ink[
        top:bottom, left:right
    ].sum() / ink.sum()
