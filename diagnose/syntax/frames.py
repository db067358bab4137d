"""Reads the frames of a stack segment, and tells their source from the lines that follow."""

from __future__ import annotations

from itertools import dropwhile

from diagnose.syntax.segments import LineToken
from diagnose.syntax.tree import Frame

_WITHOUT_SOURCE = ("JAVA_FRAME", "GO_FRAME", "PYTEST_FRAME")
_LISTING = ("ARROW", "NUMBERED", "DECORATION")


def read_frames(
    groups: list[list[LineToken]], *, expect_source: bool
) -> tuple[list[Frame], list[LineToken]]:
    """Return the frames in printed order, and the lines below the last one's source."""
    frames: list[Frame] = []
    after: list[LineToken] = []
    for position, (head, *below) in enumerate(groups, 1):
        if position == len(groups):
            # Indentation may be lost, so the frames above say whether this stack prints source.
            expect_source = any(frame.code for frame in frames) if frames else expect_source
        frame, after = _read(head, below, expect_source or position < len(groups))
        frames.append(frame)
    return frames, after


def _read(
    head: LineToken, below: list[LineToken], expect_source: bool
) -> tuple[Frame, list[LineToken]]:
    line, code = head.number("line"), None
    if arrow := next((token for token in below if token.kind == "ARROW"), None):
        line, code = arrow.number("line"), (arrow.field("code") or "").strip("│ \t")
        below = [token for token in below if token.kind not in _LISTING]
    elif head.kind not in _WITHOUT_SOURCE:
        code, below = _take_source(head, below, expect_source)
    cell = head.field("cell")
    function = head.field("function") or head.field("converted")
    frame = Frame(
        file=f"In[{cell}]" if cell else head.field("file") or "",
        line=line,
        function=function and function.rpartition("<locals>.")[2].rpartition("..")[2],
        code=code or None,
        log_line=head.line.number,
    )
    return frame, [token for token in below if token.kind != "DECORATION"]


def _take_source(
    head: LineToken, below: list[LineToken], expect_source: bool
) -> tuple[str | None, list[LineToken]]:
    candidates = [token for token in below[:4] if token.kind != "DECORATION"]
    deeper = [token for token in candidates if token.indent > head.indent]
    # A message that follows a stack is never indented, but its node annotation is.
    if not candidates or not (deeper if head.indent else expect_source):
        return None, below
    source = (deeper or [token for token in candidates if token.kind == "TEXT"] or candidates)[0]
    if source.line.text.startswith("[["):
        return None, below
    rest = [token for token in below if token is not source]
    # Python 3.13 prints every line of a statement.
    if 0 < head.indent < source.indent:
        rest = list(dropwhile(lambda token: token.indent >= source.indent, rest))
    return source.line.text, rest
