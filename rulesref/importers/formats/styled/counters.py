"""Spells the count of an automatically numbered list."""

from string import ascii_lowercase

_ROMAN = dict(m=1000, cm=900, d=500, cd=400, c=100, xc=90, l=50, xl=40, x=10, ix=9, v=5, iv=4, i=1)  # noqa: C408
_ALPHABETS = {
    **dict.fromkeys(("alpha", "latin", "letter"), ascii_lowercase),
    "russian": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "greek": "αβγδεζηθικλμνξοπρστυφχψω",
}
_LARGEST = 3_999


def spell_count(count: int, style: str) -> str:
    """`style` is CSS's or Word's name, such as lower-roman or upperLetter. An unknown one gives digits."""
    style = style.lower()
    alphabet = next((letters for name, letters in _ALPHABETS.items() if name in style), "")
    if "zero" in style:
        return f"{count:02}"
    if not 0 < count <= _LARGEST or not (alphabet or "roman" in style):
        return str(count)
    spelled = ""
    if not alphabet:
        for numeral, value in _ROMAN.items():
            times, count = divmod(count, value)
            spelled += numeral * times
    elif "-" in style:
        while count:
            count, place = divmod(count - 1, len(alphabet))
            spelled = alphabet[place] + spelled
    else:
        # After z, Word counts aa, bb where a browser counts aa, ab.
        times, place = divmod(count - 1, len(alphabet))
        spelled = alphabet[place] * (times + 1)
    return spelled.upper() if "upper" in style else spelled
