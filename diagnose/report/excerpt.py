"""A few lines for an issue or a chat: the root error, the user's frames and the versions."""

from __future__ import annotations

from collections.abc import Iterator

from diagnose.report import phrasing
from diagnose.report.markdown import escaped, fenced
from diagnose.report.model import Diagnosis, Report

_LONGEST_ERROR, _LONGEST_CODE = 600, 160


def render_excerpt(report: Report) -> str:
    return "\n\n".join(_sections(report))


def _sections(report: Report) -> Iterator[str]:
    if report.diagnoses:
        root, *others = report.diagnoses
        byline = f" ({root.rule}, {root.confidence})" if root.rule else ""
        yield f"**{escaped(root.title)}**{byline}"
        yield fenced("\n".join(_facts(root)))
        if others:
            yield f"Further failures in the log: {len(others)}."
    else:
        yield f"**No failure is recorded.** {phrasing.no_failure(report)}"
        yield from (escaped(note.title) for note in report.notes[:3] if note.kind != "harmless")
    yield f"Environment: {escaped(phrasing.versions(report)) or 'not shown in the log'}"
    if report.skipped:
        more = f" (and {len(report.skipped) - 1} more)" if report.skipped[1:] else ""
        yield f"Skipped: {escaped(report.skipped[0])}{more}"


def _facts(diagnosis: Diagnosis) -> Iterator[str]:
    where = diagnosis.location
    others = [
        f for f in diagnosis.frames if not where or (f.file, f.line) != (where.file, where.line)
    ]
    for frame in filter(None, (*others, where)):
        yield phrasing.place(frame)
        if frame.code:
            yield "    " + phrasing.shortened(frame.code, _LONGEST_CODE)
    if arrays := phrasing.arrays_line(diagnosis):
        yield f"    where {arrays}"
    error = phrasing.error_line(diagnosis)
    lines = [error, *(each.text for each in diagnosis.evidence[:3] if each.text not in error)]
    yield from (phrasing.shortened(line, _LONGEST_ERROR) for line in lines if line)
    if node := phrasing.node_line(diagnosis):
        yield f"node: {node}"
