"""Masks what a report should not carry out of the building. The patterns are in private.lark."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import Any

import attrs

from diagnose.grammar import Patterns
from diagnose.report.model import Report

_PRIVATE = Patterns("private")
_VALUE = "<value>"
_NAME = re.compile(r"[\w./:-]{1,200}")
# An echo is a private text that recurs where no pattern would find it, as in a rule's advice.
_SHORTEST_ECHO, _MOST_ECHOES = 3, 2000
_CHARACTERS_BEFORE = 20  # of a quotation, which may say what kind of name it is

# Fields that diagnose chose itself, and those that a rule wrote round the log's values.
_OWN_FIELDS = (
    "rule",
    "confidence",
    "status",
    "ending",
    "kind",
    "retry",
    "fingerprint",
    "outcome",
    "basis",
)
_VERSION_FIELDS = ("tensorflow", "keras", "python", "cuda", "packages")
_WRITTEN_BY_RULES = {"Diagnosis", "Alternative", "Fix", "Note"}


def redact(report: Report, messages: Iterable[str] = ()) -> Report:
    """`messages` are what the rules read: a value quoted there is masked wherever it recurs."""
    origins = [each.origin for each in report.diagnoses]
    origins += filter(None, (report.job.culprit, *report.job.victims)) if report.job else ()
    hosts = [
        each.writer for each in origins if each.writer and not _PRIVATE.ROLE.match(each.writer)
    ]
    redacted: Report = _Redactor([*_texts(report), *messages], hosts).value(report)
    return redacted


class _Redactor:
    def __init__(self, texts: list[str], hosts: list[str]) -> None:
        values = [found for text in texts for found in _data_values(text)]
        self._quoted = {found["private"] for found in values}
        # A mapping's keys are words such as "name", which advice must stay free to use.
        echoes = {found["private"]: _VALUE for found in values if not _is_key(found)}
        for text in texts:
            echoes.update((_private_part(found), "<secret>") for found in _find("SECRET", text))
            echoes.update((found[0], "<host>") for found in _find("HOST", text))
        echoes.update((name, "<host>") for name in (*hosts, *_this_host()))
        self._echoes = {old: new for old, new in echoes.items() if len(old) >= _SHORTEST_ECHO}
        homes = (found for text in texts for found in _find("HOME", text))
        self._users = {found["user"] or found["spaced"] for found in homes} - {None}

    def value(self, value: Any, field: str = "", owner: str = "") -> Any:
        if field in _OWN_FIELDS or field in _VERSION_FIELDS:
            return value
        if isinstance(value, tuple):
            return tuple(self.value(item, field, owner) for item in value)
        if attrs.has(type(value)):
            fields = attrs.asdict(value, recurse=False).items()
            name = type(value).__name__
            return attrs.evolve(value, **{k: self.value(item, k, name) for k, item in fields})
        if not isinstance(value, str):
            return value
        return self._text(value, by_rule=owner in _WRITTEN_BY_RULES, is_path=field == "file")

    def _text(self, text: str, by_rule: bool, is_path: bool) -> str:
        def unquoted(found: re.Match[str]) -> str:
            # A rule's own advice has quotations too, as in padding="same".
            is_data = found["private"] in self._quoted if by_rule else _is_data(found)
            return _masked(found, _VALUE) if is_data else found[0]

        text = _PRIVATE.QUOTED.sub(unquoted, text)
        text = _PRIVATE.SECRET.sub(lambda found: _masked(found, "<secret>"), text)
        text = _PRIVATE.ADDRESS.sub("<address>", text)
        text = _PRIVATE.HOST.sub("<host>", text)
        return self._without_echoes(self._without_users(text), keep_values=is_path)

    def _without_users(self, text: str) -> str:
        home = os.path.expanduser("~")
        if len(home) > _SHORTEST_ECHO:
            text = re.sub(rf"(?<![\w.]){re.escape(home)}(?![\w.-])", "~", text)
        text = _PRIVATE.HOME.sub("~", text)
        for user in self._users:  # as in /scratch/alice/
            text = re.sub(rf"(?<=[\\/]){re.escape(user)}(?=[\\/]|$)", "<user>", text)
        return text

    def _without_echoes(self, text: str, keep_values: bool) -> str:
        present = sorted((old for old in self._echoes if old in text), key=len, reverse=True)
        present = [old for old in present if not (keep_values and self._echoes[old] == _VALUE)]
        if not present:
            return text
        choices = "|".join(map(re.escape, present[:_MOST_ECHOES]))
        return re.sub(rf"(?<![\w<])(?:{choices})(?!\w)", lambda m: self._echoes[m[0]], text)


def _texts(value: Any, owner: str = "") -> Iterator[str]:
    """What the report copied from the log, other than source code."""
    if isinstance(value, str) and owner not in _WRITTEN_BY_RULES:
        yield value
    elif isinstance(value, tuple):
        yield from (text for item in value for text in _texts(item, owner))
    elif attrs.has(type(value)):
        for field, item in attrs.asdict(value, recurse=False).items():
            yield from () if field == "code" else _texts(item, type(value).__name__)


def _find(terminal: str, text: str) -> Iterator[re.Match[str]]:
    pattern: re.Pattern[str] = getattr(_PRIVATE, terminal)
    return pattern.finditer(text)


def _data_values(text: str) -> Iterator[re.Match[str]]:
    return filter(_is_data, _find("QUOTED", text))


def _is_data(found: re.Match[str]) -> bool:
    """Anything quoted is taken for data, unless the words round it call it a name in the code."""
    quoted, text = found["private"], found.string
    before = text[max(found.start() - _CHARACTERS_BEFORE, 0) : found.start()]
    is_called_code = _PRIVATE.NAMES_CODE.search(before) or text.startswith(
        (" object", " Op"), found.end()
    )
    is_code = _PRIVATE.CODE_NAME.match(quoted) or (is_called_code and _NAME.fullmatch(quoted))
    return bool(quoted) and not is_code


def _is_key(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - 2, 0) : found.start()]
    return before.endswith(("{", ", ")) and found.string.startswith(":", found.end())


def _private_part(found: re.Match[str]) -> str:
    return found["private"] or found[0]


def _masked(found: re.Match[str], mask: str) -> str:
    if found["private"] is None:
        return mask
    closing = found.string[found.end("private") : found.end()]
    opening = found.string[found.start() : found.start("private")]
    return opening + mask + (closing if len(closing) <= 1 else "")


def _this_host() -> list[str]:
    name = os.uname().nodename if hasattr(os, "uname") else os.environ.get("COMPUTERNAME", "")
    return [] if name == "localhost" else [name, name.partition(".")[0]]
