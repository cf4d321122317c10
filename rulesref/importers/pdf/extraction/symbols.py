"""Spells symbol fonts, icons and raised or lowered characters as Unicode text."""

import re
import unicodedata

ICON = "[icon]"
UNREADABLE = "\ufffd"

_DINGBATS = re.compile(r"dingbat|(?:wing|web)dings", re.IGNORECASE)
# Unicode's Dingbats block follows this font's order, but for the signs that it had already.
_ZAPF = {chr(code): chr(0x26E0 + code) for code in range(0x21, 0x7F)} | dict(
    zip("%*+Hlnstuw\xa8\xa9\xaa\xab\xd5", "☎☛☞★●■▲▼◆◗♣♦♥♠→", strict=True)
)
_WINGDINGS = dict(zip("lnu\x9f\xa7\xab\xd8\xdf\xe0\xe1\xe2\xe8\xfb\xfc", "●■◆•▪★➢←→↑↓➔✗✓", strict=True))
_SYMBOL = dict(
    zip("+-=<>\xa3\xb3\xb1\xb4\xb7\xb8\xb9\xac\xae\xa7\xa8\xa9\xaa", "+−=<>≤≥±×•÷≠←→♣♦♥♠", strict=True)
)
_RAISED = str.maketrans(
    "0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|e|er|re|ère|ème|nde?|o|TM)\W?")


def is_dingbat_font(name: str) -> bool:
    return _DINGBATS.search(name) is not None


def is_unmapped(character: str) -> bool:
    """Whether the file gives no meaning for a character."""
    return character == UNREADABLE or unicodedata.category(character) in ("Co", "Cc", "Cn")


def spell_symbol(character: str, font: str) -> str:
    """The sign that a character of a symbol font shows, or ICON if that is not known."""
    code, font = ord(character), font.lower()
    if code > 0xFF and unicodedata.category(character)[0] in "SPN" and character != UNREADABLE:
        return character
    plain = chr(code - 0xF000) if 0xF000 <= code <= 0xF0FF else character
    if "zapf" in font or font == "dingbats":
        return _ZAPF.get(plain, ICON)
    if re.fullmatch(r"wingdings(?:-regular)?", font):
        return _WINGDINGS.get(plain, ICON)
    return _SYMBOL.get(plain, ICON) if font.startswith("symbol") else ICON


def raised(text: str, before: str) -> str:
    """A superscript that cannot be taken for more digits or letters of the word before it."""
    if (before[-1:].isdigit() and _ORDINAL.fullmatch(text)) or text == "TM":
        return text
    spelled = text.translate(_RAISED)
    return f"^{text}" if any(c.isascii() and c.isalnum() for c in spelled) else spelled


def lowered(text: str) -> str:
    return text.translate(_LOWERED)


def runs_leftward(text: str) -> bool:
    """Whether it has Hebrew or Arabic letters."""
    return _RIGHT_TO_LEFT.search(text) is not None
