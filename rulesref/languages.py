"""Detects the language of a document."""

import re
from functools import cache
from typing import Any

ENGLISH = "en"
SAMPLE_SLICES, SLICE_LENGTH = 10, 500
FEWEST_LETTERS = 12
LEAD_OVER_ENGLISH = 25
"""In log likelihood. A list of names or a few words can look slightly more like any language."""

# The detector also knows creoles and dialects, which it would prefer on short texts.
_CANDIDATES = """ar bg bn ca cs da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja ka kn ko
    lt lv ml mr ne nl no pa pl pt ro ru sk sl sr sv ta te th tr uk ur vi zh"""
_ONLY_ENGLISH = re.compile(r"\b(?:the|and|you|your|that|with|each|when|this|are|from|must|cannot|it)\b")


def detect_language(text: str) -> str:
    """The ISO 639-1 code of the text's main language; "en" when the text is too short to tell."""
    step = max(len(text) // SAMPLE_SLICES, SLICE_LENGTH)
    sample = " ".join(text[start : start + SLICE_LENGTH] for start in range(0, len(text), step)).lower()
    letters = [letter for letter in sample if letter.isalpha()]
    # Plain English is settled without the detector, which takes a second and 100 MB to load.
    if sample.isascii() and len(letters) < FEWEST_LETTERS:
        return ENGLISH
    if len(_ONLY_ENGLISH.findall(sample)) * 60 >= len(letters):
        return ENGLISH
    likelihoods = dict(_detector().rank(sample))
    best: str = max(likelihoods, key=likelihoods.__getitem__)
    other_script = sum(letter > "\u036f" for letter in letters) * 2 > len(letters)
    return best if other_script or likelihoods[best] - likelihoods[ENGLISH] > LEAD_OVER_ENGLISH else ENGLISH


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    detector = LanguageIdentifier.from_model_file(MODEL_FILE)
    detector.set_languages(_CANDIDATES.split())
    return detector
