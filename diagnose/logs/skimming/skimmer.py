"""Takes the surveys of a log in order, and keeps the excerpts that are worth parsing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from diagnose.logs.skimming.excerpts import Excerpt, merged
from diagnose.logs.skimming.sampling import Latest, Sample
from diagnose.logs.skimming.scanners import Scanner
from diagnose.logs.skimming.section import Section
from diagnose.logs.skimming.sightings import FIRST_ERRORS, FIRST_LINES
from diagnose.logs.skimming.sources import Source, StreamSource
from diagnose.logs.skimming.survey import Survey, Surveyor

_MIB = 1 << 20


class Skimmer:
    def __init__(self, source: Source, scanner: Scanner) -> None:
        self._source = source
        self._scanner = scanner
        # In the order of the fields of Sightings.
        self._samples = (
            Sample(
                "tracebacks", Section.cut_traceback, first=FIRST_ERRORS, budget=2 * _MIB, wide=True
            ),
            Sample("error lines", Section.cut_line, first=FIRST_ERRORS, budget=_MIB, wide=True),
            Sample("lines", Section.cut_line, first=FIRST_LINES, budget=_MIB // 2, wide=False),
        )
        self._last_lines = Latest[tuple[int, int]](lambda section, span: section.cut(*span))
        self._long_lines: set[int] = set()
        self._muted_from: dict[str, int] = {}

    def excerpts(self, surveys: Iterable[Survey]) -> list[Excerpt]:
        excerpts: list[Excerpt] = []
        section = None
        for survey in surveys:
            section = Section(self._source, survey, section)
            if not excerpts:
                excerpts.append(section.cut_head())
            self._add(section, survey)
            self._source.release(section.first_needed)
        if section:
            excerpts.append(section.cut_tail())
        excerpts += self._last_lines.finish()
        for sample in self._samples:
            excerpts += sample.finish()
        self._weigh(excerpts)
        return excerpts

    def _add(self, section: Section, survey: Survey) -> None:
        for sample, sightings in zip(self._samples, survey.sightings):
            sample.add(section, sightings)
        self._last_lines.move_on(section, survey.last_lines)
        self._long_lines.update(map(section.line_at, survey.in_long_lines))
        for wording in survey.muted_wordings:
            self._muted_from.setdefault(wording, section.first_line)

    def _weigh(self, excerpts: list[Excerpt]) -> None:
        """Context holds repeats too, so what was kept is surveyed again to count them."""
        kept = StreamSource(each.data for each in merged(excerpts))
        shown = [survey.sightings for survey in Surveyor(self._scanner).survey_all(kept)]
        for sample, sections in zip(self._samples, zip(*shown)):
            sample.weigh(sighting for section in sections for sighting in section)

    def skipped(self) -> Iterator[str]:
        if self._long_lines:
            first, others = min(self._long_lines), len(self._long_lines) - 1
            which = f"line {first:,}" + (f" and {others:,} more" if others else "")
            yield f"{which}, but for the ends and known wording: too long"
        for wording, line in self._muted_from.items():
            yield f"most lines past {line:,} whose only known wording is {wording!r}: too many"
        for sample in self._samples:
            yield from sample.skipped()
