"""Compiling a regular expression takes up to milliseconds, and most logs need only a few."""

from __future__ import annotations

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, source: str) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        found = self.__dict__[name] = getattr(re.compile(self._source), name)
        return found


def lazy_pattern(source: str) -> re.Pattern[str]:
    """Like re.compile, but it compiles when one of the pattern's methods is first used."""
    return cast("re.Pattern[str]", _Lazy(source))
