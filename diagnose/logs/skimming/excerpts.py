"""Stretches of a large log that were kept, and how they become numbered lines again."""

from __future__ import annotations

from bisect import bisect_right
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
    starts = [start for start, _, _ in cores]
    lines: list[Line] = []
    cuts = []
    for run in merged(excerpts):
        offset, first = run.start, run.line
        if _ends_in_stack(lines):
            cuts.append(f"lines {lines[-1].number + 1:,} to {first - 1:,} of a stack: too long")
        rows = run.data.removesuffix(b"\n")
        texts = decode_narrow(rows).split("\n")
        for number, (row, text) in enumerate(zip(rows.split(b"\n"), texts), first):
            at = bisect_right(starts, offset) - 1
            times = cores[at][2] if at >= 0 and offset < cores[at][1] else 1
            lines.append(Line(number, text.removesuffix("\r"), times=times))
            offset += len(row) + 1
    return lines, cuts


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
