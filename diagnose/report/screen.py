"""Lays text out for a terminal: wrapped, optionally in colour, and free of foreign escapes."""

from __future__ import annotations

import textwrap

from diagnose.report.phrasing import printable

_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "cyan": "36"}
_LONGEST_HANGING_LABEL = 12


class Screen:
    def __init__(self, width: int = 80, colour: bool = False) -> None:
        self.width = width
        self._colour = colour
        self._rows: list[str] = []

    def say(
        self, text: str, indent: int = 0, label: str = "", label_style: str = "", style: str = ""
    ) -> None:
        """A wrapped paragraph that hangs from its label."""
        label = printable(label) + " " if label else ""
        hang = indent + (len(label) if len(label) <= _LONGEST_HANGING_LABEL else 2)
        rows = [
            row
            for number, paragraph in enumerate(printable(text).split("\n"))
            for row in textwrap.wrap(
                paragraph,
                self.width,
                initial_indent=" " * (hang if number else indent + len(label)),
                subsequent_indent=" " * hang,
                break_on_hyphens=False,
            )
        ] or [""]
        lead = " " * indent + self._paint(label.rstrip(), label_style) + " " * bool(label)
        self._rows.append(lead + self._paint(rows[0].lstrip(), style))
        self._rows += [" " * hang + self._paint(row.lstrip(), style) for row in rows[1:]]

    def row(self, lead: str, text: str, style: str = "") -> None:
        """A table's row: fixed columns, then one that wraps."""
        first = len(self._rows)
        self.say(" ".join(text.split()), len(lead), style=style)
        self._rows[first] = printable(lead) + self._rows[first][len(lead) :]

    def verbatim(self, text: str, indent: int = 0, style: str = "") -> None:
        """Code and paths stay on their lines, so that they can be copied."""
        rows = printable(text).split("\n")
        self._rows += [(" " * indent + self._paint(row, style)).rstrip() for row in rows]

    def gap(self) -> None:
        if self._rows and self._rows[-1]:
            self._rows.append("")

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self._colour and style and text else text

    def __str__(self) -> str:
        return "\n".join(self._rows).rstrip()
