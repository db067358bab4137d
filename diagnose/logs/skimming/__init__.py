"""Reads a large log in bounded memory: a search over its bytes picks the lines worth parsing.

Each section of the log is surveyed on its own (survey.py). The surveys are then taken in order,
and excerpts are cut out for what they found (skimmer.py).
"""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from functools import partial
from operator import itemgetter

from diagnose.logs.model import Line
from diagnose.logs.skimming.excerpts import lines_of
from diagnose.logs.skimming.last_lines import last_places
from diagnose.logs.skimming.scanners import Scanner
from diagnose.logs.skimming.skimmer import Skimmer
from diagnose.logs.skimming.sources import FileSource, Source, StreamSource
from diagnose.logs.skimming.survey import Survey, Surveyor


def skim(source: Source, surveyor: Surveyor, processes: int = 1) -> tuple[list[Line], list[str]]:
    """Return the chosen lines with their own numbers, and the reasons for what was left out."""
    skimmer = Skimmer(source, surveyor.scanner)
    with closing(_surveys(source, surveyor, processes)) as surveys:
        lines, cuts = lines_of(skimmer.excerpts(surveys))
    if isinstance(source, FileSource) and source.has_shrunk:
        cuts.append("an unknown part: the file was cut short while it was read")
    return lines, [*skimmer.skipped(), *cuts]


def skim_lines(lines: list[Line], scanner: Scanner) -> tuple[list[Line], list[str]]:
    """The same for lines that were unpacked, which keep their numbers, cells and writers."""
    source = StreamSource(f"{line.text}\n".encode("utf-8", "replace") for line in lines)
    rows, skipped = skim(source, Surveyor(scanner))
    chosen = [
        (number - 1, lines[number - 1]._replace(text=text, times=times))
        for number, text, _, _, times in rows
    ]
    last = last_places(line.writer for line in lines) - {place for place, _ in chosen}
    chosen += ((place, lines[place]) for place in last)
    chosen.sort(key=itemgetter(0))
    return [line for _, line in chosen], [f"of the unpacked text, {each}" for each in skipped]


def _surveys(source: Source, surveyor: Surveyor, processes: int) -> Generator[Survey, None, None]:
    if processes > 1 and isinstance(source, FileSource):
        from diagnose.forking import map_forked

        offsets = range(0, source.size, surveyor.section_bytes)
        yield from map_forked(partial(surveyor.survey, source), offsets, processes)
    else:
        yield from surveyor.survey_all(source)
