"""Cuts excerpts out of a surveyed section, with their context and their line numbers."""

from __future__ import annotations

from bisect import bisect_left
from functools import cached_property

from diagnose.logs.skimming.excerpts import Excerpt
from diagnose.logs.skimming.sources import Source
from diagnose.logs.skimming.survey import Survey
from diagnose.logs.skimming.window import REACH, Span, Window

_HEAD, _TAIL = 32 * 1024, 128 * 1024
# The context of a new error in bytes, and that of anything else: bytes before, lines after.
_WIDE = 32 * 1024
_NARROW_BEFORE, _NARROW_LINES = 200, 12
_MARGIN = _TAIL + REACH


class Section:
    """Its bytes are read again only if something is cut out, which in most sections nothing is."""

    def __init__(self, source: Source, survey: Survey, previous: Section | None) -> None:
        self._source = source
        self._start, self._end = survey.span
        self.first_needed = self._start - _MARGIN
        self.first_line: int = previous._next_line if previous else 1
        self._next_line: int = self.first_line + survey.line_breaks
        self._counted_to, self._line = self._start, self.first_line
        earlier = previous._tracebacks if previous else []
        self._tracebacks: list[Span] = [each for each in earlier if each[1] > self.first_needed]
        self._tracebacks += survey.traceback_spans

    @cached_property
    def _window(self) -> Window:
        return Window(self._source, self.first_needed, self._end + _MARGIN)

    def line_at(self, offset: int) -> int:
        """Counts on from the last offset that was asked for, which is usually close."""
        if offset >= self._counted_to:
            self._line += self._window.line_breaks(self._counted_to, offset)
        else:
            self._line -= self._window.line_breaks(offset, self._counted_to)
        self._counted_to = offset
        return self._line

    def cut(self, start: int, end: int, core: Span = (0, 0)) -> Excerpt:
        return Excerpt(start, self.line_at(start), self._window.between(start, end), core)

    def cut_head(self) -> Excerpt:
        return self.cut(0, self._context_end(0, self._window.affordable(0, _HEAD)))

    def cut_tail(self) -> Excerpt:
        return self.cut(self._context_start(self._end, _TAIL), self._end)

    def cut_line(self, span: Span, wide: bool = False) -> Excerpt:
        end = span[1]
        if wide:
            size = self._window.affordable(end, REACH)
        else:
            size = self._window.line_end(end, _NARROW_LINES) - end
        return self._cut_around(span, self._context_end(end, size), wide)

    def cut_traceback(self, span: Span, wide: bool = False) -> Excerpt:
        """Frames may follow the last landmark, so the cut runs on while they do."""
        end = span[1]
        stop = self._context_end(end, self._window.affordable(end, _WIDE))
        if not wide:
            last_frame = max(self._window.between(end, stop).rfind(b'", line '), 0)
            stop = min(stop, self._window.line_end(end + last_frame, _NARROW_LINES))
        return self._cut_around(span, stop, wide)

    def _cut_around(self, span: Span, stop: int, wide: bool) -> Excerpt:
        return self.cut(self._context_start(span[0], _WIDE if wide else _NARROW_BEFORE), stop, span)

    def _context_start(self, offset: int, size: int) -> int:
        return self._outside_traceback(offset + self._window.affordable(offset, -size), offset)

    def _outside_traceback(self, offset: int, latest: int) -> int:
        """Where context may begin: the second half of a traceback would count as one more."""
        begun = bisect_left(self._tracebacks, (offset,))
        if begun and offset < (end := self._tracebacks[begun - 1][1]):
            return min(end, latest)
        return self._window.line_start(offset)

    def _context_end(self, offset: int, size: int) -> int:
        """Context stops short of the next traceback: half of one reads as another failure."""
        heading = self._window.between(offset, offset + size).find(b"Traceback (most")
        if heading < 0:
            return self._window.line_end(offset + size - 1)
        return max(self._window.line_start(offset + heading), offset)
