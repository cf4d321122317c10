"""Turns a file's bytes into text with plain line ends."""

import codecs
import re
from collections import Counter
from functools import cache

import charset_normalizer

from rulesref.importers.draft import Reading
from rulesref.importers.limits import MAX_LINES, MAX_TEXT_CHARACTERS
from rulesref.packs.errors import PackError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 200_000
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_OTHER_LATIN = ("cp1250", "mac_roman", "cp850", "iso8859_2", "cp1254")
_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áâãàçéêíóôõú", "àèéìíòóù", "åäöæøé", "áðéíóúýþæö",
    "ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "ăâîşţ", "čćđšž", "çğıöşüâ",
)  # fmt: skip
_OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp866", "cp1253", "cp1255", "cp1256", "cp874"]
_OTHER_SCRIPTS += ["cp932", "euc_jp", "gb18030", "big5", "cp949"]
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{3,}")
_LETTER = r"[^\W\d_¹²³¼½¾ºª]"
# What a wrong Latin code page leaves: a symbol or a capital inside a word, or a letter that is hardly used.
_GARBLED = re.compile(
    rf"(?<={_LETTER})[\x80-\x9f¡-¬®-³µ¶¸-¿×÷†‡ˆ‰‹›˜™‚„\u2200-\u25ff](?={_LETTER})"
    r"|(?<=[a-z])[À-ÖØ-ÞŒŠŽŸĀĂĄĆČĎĐĘĚĹĽŁŃŇŐŔŘŚŞŢŤŮŰŹŻ]|[\x80-\x9f\ufffdƒ\u2500-\u25ff]|(?<= )[ÐÑ](?= )"
)


def decode(content: bytes, reading: Reading) -> str:
    name = reading.filename
    text = _decode(content, reading).rstrip("\x00\x1a").lstrip("\ufeff")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise PackError(f"{name}: This is not a text file, though its name says so.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").replace("\x00", "")
    check_size(len(text), text.count("\n"), name)
    if not text.strip():
        raise PackError(f"{name}: The file is empty.")
    return text


def check_size(characters: int, lines: int, name: str) -> None:
    if characters > MAX_TEXT_CHARACTERS:
        raise PackError(f"{name}: The text is over the limit of {MAX_TEXT_CHARACTERS:,} characters.")
    if lines > MAX_LINES:
        raise PackError(f"{name}: The text is over the limit of {MAX_LINES:,} lines.")


def _decode(content: bytes, reading: Reading) -> str:
    name = reading.filename
    if wide := _wide_encoding(content):
        try:
            return content.decode(wide)
        except UnicodeDecodeError as error:
            raise PackError(
                f"{name}: The file looks like {wide.upper()}, but is damaged at byte {error.start:,}."
            ) from None
    text = content.decode("utf-8", "surrogateescape")
    if not (first := _STRAY_BYTE.search(text)):
        return text
    start = max(0, first.start() - _SAMPLE // 2)
    sample = text[start : start + _SAMPLE]
    stray = len(_STRAY_BYTE.findall(sample))
    if len(sample) - len(sample.encode("ascii", "ignore")) >= 2 * stray or text.startswith("\ufeff"):
        # UTF-8 into which someone pasted a few Windows characters.
        return text.translate(_WINDOWS_1252)
    encoding = _legacy_encoding(sample.encode("utf-8", "surrogateescape"))
    if encoding != "cp1252":
        reading.note(name, f"Read as {encoding}. If letters look wrong, save the file as UTF-8.")
    return content.decode(encoding, "replace")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    even, odd = content[0:2000:2], content[1:2000:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) // 8 + 4 * letters.count(0):
            return encoding
    return None


def _legacy_encoding(sample: bytes) -> str:
    """Windows-1252, unless the text is clearly something else."""
    latin_letters = len(re.findall(rb"[A-Za-z]", sample))
    foreign = sum(map(len, _FOREIGN_WORD.findall(sample))) > 8 + latin_letters // 5
    if foreign and (best := charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()):
        return best.encoding

    accented = bytes(byte for byte in sample if byte >= 0x80)

    @cache
    def oddities(encoding: str) -> int:
        return len(_GARBLED.findall(sample.decode(encoding, "replace")))

    def misfits(encoding: str) -> int:
        """Letters outside the one alphabet that fits best."""
        letters = Counter(c for c in accented.decode(encoding, "replace").lower() if c.isalpha())
        return oddities(encoding) + letters.total() - max(sum(letters[c] for c in a) for a in _ALPHABETS)

    rival = min(_OTHER_LATIN, key=lambda encoding: (misfits(encoding), oddities(encoding)))
    # A few foreign names mix alphabets too, so that counts only in a text full of accents.
    mixed = len(accented) > latin_letters / 25 and misfits("cp1252") >= 4 + 10 * misfits(rival)
    return rival if mixed or oddities("cp1252") >= 2 + 3 * oddities(rival) else "cp1252"
