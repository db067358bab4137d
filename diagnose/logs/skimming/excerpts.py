"""Stretches of a large log that were kept, and how they become numbered lines again."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator

from diagnose.grammar import Patterns
from diagnose.logs.decoding import decode_narrow
from diagnose.logs.model import Line
from diagnose.logs.skimming.window import Span

_LANDMARKS = Patterns("landmarks")


class Excerpt:
    """Bytes from offset `start`, which is in line `line`.

    The lines within `core` stand for `times` occurrences.
    """

    __slots__ = ("core", "data", "line", "start", "times")

    def __init__(self, start: int, line: int, data: bytes, core: Span = (0, 0)) -> None:
        self.start = start
        self.line = line
        self.data = data
        self.core = core
        self.times = 1

    @property
    def end(self) -> int:
        return self.start + len(self.data)


def lines_of(excerpts: list[Excerpt]) -> tuple[list[Line], list[str]]:
    """Also says where a gap falls inside a stack."""
    cores = sorted((*each.core, each.times) for each in excerpts if each.times > 1)
    lines: list[Line] = []
    cuts = []
    for run in merged(excerpts):
        if _ends_in_stack(lines):
            cuts.append(f"lines {lines[-1].number + 1:,} to {run.line - 1:,} of a stack: too long")
        number = run.line
        own = cores[bisect_left(cores, (run.start,)) : bisect_left(cores, (run.end,))]
        for piece, times in _by_times(run, own):
            texts = decode_narrow(piece.removesuffix(b"\n")).split("\n") if piece else []
            lines += (
                Line(at, text.removesuffix("\r"), times=times)
                for at, text in enumerate(texts, number)
            )
            number += piece.count(b"\n")
    return lines, cuts


def _by_times(run: Excerpt, cores: list[tuple[int, int, int]]) -> Iterator[tuple[bytes, int]]:
    """A run's bytes in order, each piece with the number of occurrences that it stands for."""
    done = 0
    for start, end, times in cores:
        start, end = max(start - run.start, done), max(end - run.start, done)
        yield run.data[done:start], 1
        yield run.data[start:end], times
        done = end
    yield run.data[done:], 1


def _ends_in_stack(lines: list[Line]) -> bool:
    return sum(bool(_LANDMARKS.FRAME.search(line.text)) for line in lines[-60:]) >= 20 and any(
        _LANDMARKS.FRAME.search(line.text) for line in lines[-3:]
    )


def merged(excerpts: Iterable[Excerpt]) -> Iterator[Excerpt]:
    """The same bytes in order, as runs without overlap."""
    first: Excerpt | None = None
    run = bytearray()
    for excerpt in sorted(excerpts, key=lambda each: each.start):
        if first and excerpt.start > first.start + len(run):
            yield Excerpt(first.start, first.line, bytes(run))
            first = None
        if not first:
            first, run = excerpt, bytearray()
        run += excerpt.data[first.start + len(run) - excerpt.start :]
    if first:
        yield Excerpt(first.start, first.line, bytes(run))
