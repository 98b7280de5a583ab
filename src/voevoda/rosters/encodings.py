"""Bytes into text. General detectors need more than a roster's few names, so this one knows what names look like."""

import codecs
import re
from collections import Counter

from voevoda.core.messages import Facts, message
from voevoda.sheets.values import Problem

_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32"}
_MARKS |= {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
_CODE_PAGES = {"Windows-1251": 4, "Windows-1252": 4, "CP866": 0, "KOI8-R": 0, "Mac-Cyrillic": 0, "Mac-Roman": 0}
"""Each with its head start: Excel for Windows writes most such files."""
_COMMON_LETTERS = "оеаинтсрвлкмдпуяéèáíóúñäöüçàãøåë"
_PUNCTUATION = "\xa0«»“”„‘’–—•…№×"


def decode(data: bytes, notes: list[Facts]) -> str:
    encoding = _unicode_form(data)
    text = data.decode(encoding, "replace")
    broken = text.count("\ufffd")
    # UTF-8 with a few bad bytes is still UTF-8. Reading marks the cells that hold them.
    if encoding == "utf-8-sig" and broken and broken * 2 > sum(not each.isascii() for each in text):
        sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:20_000]
        encoding = max(_CODE_PAGES, key=lambda each: _CODE_PAGES[each] + _plausibility(sample.decode(each, "replace")))
        text = data.decode(encoding, "replace")
        notes.append(message("rosters.encoding", encoding=encoding))
    if found := re.search(r"[\x00-\x08]", text := text.rstrip("\x00\x1a")):
        raise Problem("rosters.not_a_spreadsheet", line=text.count("\n", 0, found.start()) + 1)
    return text


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 40 > len(data):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _plausibility(text: str) -> int:
    """A wrong code page gives words in two alphabets, capitals in odd places, rare letters and stray symbols."""
    score = sum(1 if each in _PUNCTUATION else -3 for each in re.findall(r"[^\x00-\x7f\w]", text))
    for word, times in Counter(re.findall(r"[^\W\d_]+", text)).items():
        foreign = [letter for letter in word.lower() if not letter.isascii()]
        russian = re.fullmatch("[а-яё]+", word.lower())
        western = re.fullmatch("[a-zß-ÿœšž]+", word.lower()) and len(foreign) * 2 <= len(word) + 1
        if not (russian or western) or (word[0].islower() and not word.islower()):
            score -= times * 3 * len(foreign)
        elif foreign:
            score += times * (sum(1 + (letter in _COMMON_LETTERS) for letter in foreign) + 2 * word.istitle())
    return score
