"""The part of a log that is in memory, addressed by offsets from the log's start."""

from __future__ import annotations

from diagnose.logs.skimming.sources import Source

Span = tuple[int, int]

# A line's ends are looked for only this far, so that an endless line costs no more than others.
REACH = 8 * 1024
# Parsing a line costs at least as much as this many bytes of ordinary ones, however short it is.
LEAST_LINE_COST = 48
# Pieces of this size stay in the processor's cache.
_PIECE = 128 * 1024


class Window:
    """`rows` is `data` with each redraw of a progress bar as a line of its own."""

    def __init__(self, source: Source, start: int, end: int) -> None:
        self.start = max(start, 0)
        self.data = source.read(self.start, end)
        self.end = self.start + len(self.data)
        self.rows = self.data
        if b"\r" in self.data:
            self.rows = self.data.replace(b"\r\n", b" \n").replace(b"\r", b"\n")

    def line_start(self, offset: int) -> int:
        at = max(offset - self.start, 0)
        least = max(at - REACH, 0)
        return self.start + (self.rows.rfind(b"\n", least, at) + 1 or least)

    def line_end(self, offset: int, lines: int = 1) -> int:
        """Just past the line break."""
        at = min(offset - self.start, len(self.data))
        most = min(at + REACH, len(self.data))
        for _ in range(lines):
            at = self.rows.find(b"\n", at, most) + 1 or most
        return self.start + at

    def affordable(self, offset: int, size: int) -> int:
        """`size`, or less if the lines after `offset` are short. A negative size reaches back."""
        most, at = abs(size) // LEAST_LINE_COST + 1, offset - self.start
        while self.rows.count(b"\n", max(min(at, at + size), 0), max(at, at + size, 0)) > most:
            size = int(size * 0.75)
        return size

    def between(self, start: int, end: int) -> bytes:
        return self.data[max(start - self.start, 0) : max(end - self.start, 0)]

    def line_breaks(self, start: int, end: int) -> int:
        pieces = (self.between(at, min(at + _PIECE, end)) for at in range(start, end, _PIECE))
        # replace() finds a byte with memchr, and is three times as fast as count().
        return sum(len(piece) - len(piece.replace(b"\n", b"")) for piece in pieces)
