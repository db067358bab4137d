"""Bytes to text, whichever way they were saved."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable

from diagnose.errors import InputError

_SAMPLE_BYTES = 4096
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NEVER_IN_TEXT = bytes([*range(1, 7), *range(14, 26), *range(28, 32)])
_CODE_PAGES = ["cp1251", "gb18030", "cp932", "cp949", "cp950", "cp1250", "cp1252", "cp1253"]


def decode(data: bytes) -> str:
    if wide := wide_encoding(data):
        return data.decode(wide, "replace")
    reject_binary(data)
    return decode_narrow(data)


def decode_narrow(data: bytes) -> str:
    # PowerShell's >> appends UTF-16 to a file of any encoding; without its zeros that is ASCII.
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\0", b"")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_mixed(data.split(b"\n"))


def whole_characters(text: str) -> str:
    """An escape such as \\ud83d spells half of a character, which cannot be written anywhere."""
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def as_narrow(head: bytes, chunks: Iterable[bytes]) -> Iterable[bytes]:
    """A stream in an encoding in which ASCII is itself, so that its bytes can be searched."""
    if wide := wide_encoding(head):
        return (
            text.encode("utf-8", "replace") for text in codecs.iterdecode(chunks, wide, "replace")
        )
    reject_binary(head)
    return chunks


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, by its mark or by the zeros in every other byte."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) * 0.4 and min(even, odd) < len(sample) * 0.02:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def reject_binary(data: bytes) -> None:
    """Only the start is judged, so junk in the middle of a log does no harm."""
    sample = data.lstrip(b"\0")[:_SAMPLE_BYTES] or data[:_SAMPLE_BYTES]
    if re.match(rb"(?:[\t -~\r]{8,}\n+){3}", sample):
        return
    controls = len(sample) - len(sample.translate(None, _NEVER_IN_TEXT))
    if controls > len(sample) * 0.02 or sample.count(0) > len(sample) * 0.1:
        raise InputError("it is a binary file, not a log")


def _decode_mixed(lines: list[bytes]) -> str:
    """Lines are judged one by one: a native library and Python often disagree in one log."""
    decoded = [line.decode("utf-8", "replace") for line in lines]
    legacy = [index for index, text in enumerate(decoded) if _is_legacy(text)]
    code_page = _guess_code_page(b"\n".join(lines[index] for index in legacy[:200]))
    for index in legacy:
        decoded[index] = lines[index].decode(code_page, "replace")
    return "\n".join(decoded)


def _is_legacy(text: str) -> bool:
    invalid = text.count("\ufffd")
    return invalid > 0 and invalid * 2 > len(text) - len(text.encode("ascii", "ignore"))


def _guess_code_page(sample: bytes) -> str:
    # Western text has its accents and curly quotes one by one, and gives a detector too little.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    if sum(map(len, runs)) <= 1.5 * len(runs):
        return "cp1252"
    import charset_normalizer

    # Chinese also decodes as Korean, but then mixes in ideographs, which Korean messages lack.
    is_korean = not re.search("[\u4e00-\u9fff]", sample.decode("cp949", "ignore"))
    pages = [page for page in _CODE_PAGES if page != "cp949" or is_korean]
    best = charset_normalizer.from_bytes(b" ".join(runs), cp_isolation=pages).best()
    return best.encoding if best else "cp1252"
