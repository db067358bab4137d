"""Lets a stem, a piece that several phrases share, be searched for in their place.

A phrase's tail runs from its anchor to its end, and a stem is the beginning of several tails.
Hyperscan compiles and searches more slowly with each string that it is given, and there are far
fewer stems than phrases. But wherever a stem is found, Python must check whether a phrase is
there. So stems that prove common in a log give way to longer ones, which it has not shown.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

# Shorter stems would be fewer, but slower to search for.
_SHORTEST_STEM = 6
# Each revision costs a compilation. A log that is still too varied is searched for whole phrases.
_MOST_REVISIONS = 3


class Seen(NamedTuple):
    """Pieces of a log that no stem should begin, sorted and in lower case."""

    texts: Sequence[bytes] = ()
    revisions: int = 0

    @classmethod
    def everywhere_in(cls, data: bytes, size: int) -> Seen:
        return cls(sorted({data[at : at + size].lower() for at in range(len(data))}))

    def and_also(self, texts: Iterable[bytes]) -> Seen:
        return Seen(sorted({*self.texts, *texts}), self.revisions + 1)

    def longest_beginning_of(self, tail: bytes) -> int:
        at = bisect_left(self.texts, tail)
        neighbours = self.texts[max(at - 1, 0) : at + 1]
        return max((_shared_size(tail, text) for text in neighbours), default=0)


class Stemming:
    """Each tail is either among the `whole` ones, or has exactly one of the `stems`."""

    def __init__(self, tails: Iterable[bytes], seen: Seen) -> None:
        self.seen = seen
        self.stems: list[bytes] = []
        self.whole: list[bytes] = []
        self._stemmed: set[bytes] = set()
        for group in _groups(sorted(tails), seen):
            if len(group) == 1 or seen.revisions > _MOST_REVISIONS:
                self.whole += group
            else:
                self.stems.append(group[0][: _shared_size(group[0], group[-1])])
                self._stemmed.update(group)
        self._sizes = sorted(set(map(len, self._stemmed)))

    def text_at(self, data: bytes, start: int) -> bytes:
        """Enough of what follows a stem's start to tell the tail."""
        return data[start : start + self._sizes[-1]].lower()

    def tails_that_begin(self, text: bytes) -> set[bytes]:
        return self._stemmed.intersection([text[:size] for size in self._sizes])


def _groups(tails: list[bytes], seen: Seen) -> Iterator[list[bytes]]:
    """Each run of tails with the same shortest beginning that has not been seen."""
    start = 0
    while start < len(tails):
        first, end = tails[start], start + 1
        size = max(seen.longest_beginning_of(first) + 1, _SHORTEST_STEM)
        if size <= len(first):
            # No UTF-8 text holds this byte, so it sorts behind every tail that begins so.
            end = bisect_left(tails, first[:size] + b"\xff", end)
        yield tails[start:end]
        start = end


def _shared_size(one: bytes, other: bytes) -> int:
    for at, (mine, theirs) in enumerate(zip(one, other)):
        if mine != theirs:
            return at
    return min(len(one), len(other))
