"""Finds many strings at once: with Hyperscan where it is installed, and else with `re`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any, Protocol

from diagnose import grammar

# A hit is the end of a string and its number. The first numbers are these terminals' strings.
OPENS, LINKS, CONTINUES, RAISES, NOTABLE, FIRST_PHRASE = range(6)
_TERMINALS = ("OPENS", "LINKS", "CONTINUES", "RAISES", "NOTABLE")
LONGEST_STRING = 64
_ALL_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_MOST_SHAPES, _LONGEST_SHAPE = 4096, 1024

Hit = tuple[int, int]


class Scanner(Protocol):
    phrases: tuple[str, ...]

    def scan(self, data: bytes, offset: int) -> list[Hit]:
        """Hits in order, for data that starts at `offset`. Only phrases match in any case."""

    def without(self, numbers: Collection[int]) -> Scanner: ...


def best_scanner(phrases: tuple[str, ...]) -> Scanner:
    try:
        return NativeScanner(phrases)
    except ImportError:
        return PortableScanner(phrases)


def best_sieve(strings: Sequence[bytes]) -> Callable[[bytes], list[int]]:
    """A function that tells which of the strings occur in some data, however often they do."""

    def one_by_one(data: bytes) -> list[int]:
        return [number for number, string in enumerate(strings) if string in data]

    try:
        return _native_sieve(strings) if strings else one_by_one
    except ImportError:
        return one_by_one


def _native_sieve(strings: Sequence[bytes]) -> Callable[[bytes], list[int]]:
    import hyperscan

    database = hyperscan.Database()
    database.compile(
        expressions=list(strings),
        ids=list(range(len(strings))),
        flags=[hyperscan.HS_FLAG_SINGLEMATCH] * len(strings),
        literal=True,
    )

    def present_in(data: bytes) -> list[int]:
        numbers: list[int] = []
        database.scan(data, lambda number, *_: numbers.append(number))
        return numbers

    return present_in


class NativeScanner:
    def __init__(self, phrases: tuple[str, ...]) -> None:
        import hyperscan

        self.phrases = phrases
        self._database = _compile(phrases)
        self._scratch = hyperscan.Scratch(self._database)  # the database may be shared by threads

    def scan(self, data: bytes, offset: int) -> list[Hit]:
        hits: list[Hit] = []

        def note(number: int, _start: int, end: int, _flags: int, _context: object) -> None:
            hits.append((offset + end, number))

        self._database.scan(data, note, scratch=self._scratch)
        return hits

    def without(self, numbers: Collection[int]) -> Scanner:
        return NativeScanner(_blanked(self.phrases, numbers))


class PortableScanner:
    """`re` is slow, but most lines differ only in digits: it looks at each shape of line once."""

    def __init__(self, phrases: tuple[str, ...]) -> None:
        self.phrases = phrases
        self._kinds = dict(_landmarks())
        self._numbers = dict(_numbered(phrases))
        self._landmarks, self._phrases = _any_of(self._kinds), _any_of(self._numbers)
        self._shapes = _any_of({_shape(each) for each in (*self._kinds, *self._numbers)})
        self._may_hit = lru_cache(maxsize=_MOST_SHAPES)(self._shapes.search)

    def scan(self, data: bytes, offset: int) -> list[Hit]:
        shapes = _shape(data).split(b"\n")
        hits, start = [], 0
        for shape in shapes:
            end = start + len(shape)
            if (self._may_hit if len(shape) < _LONGEST_SHAPE else self._shapes.search)(shape):
                hits += self._scan_line(data[start:end], offset + start)
            start = end + 1
        return hits

    def _scan_line(self, line: bytes, offset: int) -> list[Hit]:
        landmarks, phrases = self._landmarks.finditer(line), self._phrases.finditer(line.lower())
        hits = [(offset + found.end(), self._kinds[found[0]]) for found in landmarks]
        hits += [(offset + found.end(), self._numbers[found[0]]) for found in phrases]
        return sorted(hits)

    def without(self, numbers: Collection[int]) -> Scanner:
        return PortableScanner(_blanked(self.phrases, numbers))


@lru_cache(maxsize=4)
def _compile(phrases: tuple[str, ...]) -> Any:
    import hyperscan

    strings = [*_landmarks(), *_numbered(phrases)]
    database = hyperscan.Database()
    database.compile(
        expressions=[string for string, _ in strings],
        ids=[number for _, number in strings],
        flags=[hyperscan.HS_FLAG_CASELESS * (number >= FIRST_PHRASE) for _, number in strings],
        literal=True,
    )
    return database


def _landmarks() -> list[tuple[bytes, int]]:
    """Lark gives a terminal as `(?:a|b)`, with each string escaped."""
    sources = grammar.terminals("landmarks")
    return [
        (re.sub(r"\\(.)", r"\1", string).encode(), kind)
        for kind, name in enumerate(_TERMINALS)
        for string in sources[name][3:-1].split("|")
    ]


def _numbered(phrases: Sequence[str]) -> list[tuple[bytes, int]]:
    return [(text.encode(), at) for at, text in enumerate(phrases, FIRST_PHRASE) if text]


def _blanked(phrases: Sequence[str], numbers: Collection[int]) -> tuple[str, ...]:
    return tuple("" if at in numbers else text for at, text in enumerate(phrases, FIRST_PHRASE))


def _shape(data: bytes) -> bytes:
    return data.lower().translate(_ALL_ZEROS)


def _any_of(strings: Iterable[bytes]) -> re.Pattern[bytes]:
    return re.compile(_trie(sorted(strings)) or rb"(?!)")


def _trie(strings: list[bytes]) -> bytes:
    """`re` tries alternatives one by one, so shared beginnings are factored out."""
    branches: dict[bytes, list[bytes]] = {}
    for string in filter(None, strings):
        branches.setdefault(string[:1], []).append(string[1:])
    choices = [re.escape(first) + _trie(rests) for first, rests in branches.items()]
    if len(choices) == 1 and b"" not in strings:
        return choices[0]
    return b"(?:%b)%b" % (b"|".join(choices), b"?" * (b"" in strings)) if choices else b""
