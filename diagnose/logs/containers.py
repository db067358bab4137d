"""Takes the log out of a notebook, or out of a JSON or CSV export from a log viewer."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from diagnose.logs.decoding import whole_characters
from diagnose.logs.model import Line

_MESSAGE_KEYS = (
    *("textPayload", "log", "message", "@message", "msg", "MESSAGE", "line", "text"),
    *("event", "Message", "LogEntry", "content", "_raw", "body", "data"),
)
_TRACE_KEYS = ("stack", "exc_info", "exception", "stack_trace", "traceback", "stacktrace")
_NESTED_KEYS = ("jsonPayload", "_source", "fields", "attributes", "record")
_LIST_KEYS = ("events", "entries", "logEvents", "logs", "results", "items", "records")
_WRITER_KEYS = ("task_name", "pod_name", "logStreamName", "@logStream", "container_name", "pod")
_TIME_KEYS = ("timestamp", "@timestamp", "time")
_DOCKER_RECORD = 16384  # Docker cuts a longer line into records of this size
_LONGEST_WORD = 64  # of JSON: a number, a constant or an escape
_DECODER = json.JSONDecoder(strict=False)  # editors copy JSON with real line breaks in strings


class _Entry(NamedTuple):
    row: Line
    text: str
    writer: str | None = None
    time: str = ""


def unpack(text: str) -> list[Line]:
    text = text.replace("\r\n", "\n")
    if text.count("\n") <= 1 < text.count("\r"):
        text = text.replace("\r", "\n")
    rows = (Line(number, row) for number, row in enumerate(text.split("\n"), 1))
    return unpack_document(text) or unpack_rows(list(rows))


def unpack_rows(rows: list[Line]) -> list[Line]:
    """For the containers that hold one record on each line."""
    return _from_csv(rows) or _from_json_lines(rows)


def is_document(head: bytes) -> bool:
    """Whether a file's start is that of one JSON value, which cannot be read line by line."""
    if not re.match(rb'\s*(?:\[\s*\{|\{\s*\n|\{"(?:cells|events|entries)":)', head):
        return False
    # A job may begin by printing its settings. A document reads well up to where it was cut.
    try:
        _DECODER.decode(head.decode("latin-1"))
    except json.JSONDecodeError as stop:
        return stop.msg.startswith("Unterminated string") or stop.pos > len(head) - _LONGEST_WORD
    except (ValueError, RecursionError):
        return False
    return True


def unpack_document(text: str) -> list[Line] | None:
    document = _parse_json(text.strip())
    if isinstance(document, dict):
        if isinstance(document.get("cells"), list):
            return list(_notebook_lines(document["cells"])) or [Line(1, "")]
        listed = (document[key] for key in _LIST_KEYS if isinstance(document.get(key), list))
        document = next(listed, [document])
    if not isinstance(document, list):
        return None
    entries = []
    position, number = 0, 1
    for record in document:
        if entry := _entry(record, Line(0, "")):
            # The parser keeps no positions, so the message's start is looked up in the text.
            start = re.split(r"[^ -~]", entry.text, maxsplit=1)[0][:40]
            found = text.find(json.dumps(start)[:-1], position, position + 100_000)
            if found >= 0:
                number += text.count("\n", position, found)
                position = found + 1
            entries.append(entry._replace(row=Line(number, "")))
    return _lines(entries)


def _from_json_lines(rows: list[Line]) -> list[Line]:
    """Plain lines, of which any may be a JSON record."""
    if not any(row.text.startswith('{"') for row in rows):
        return rows
    entries = []
    unfinished = ""
    for row in rows:
        record = _parse_json(row.text)
        entry = _entry(record, row) or _Entry(row, row.text)
        if isinstance(record, dict) and "log" in record and len(entry.text) == _DOCKER_RECORD:
            unfinished += entry.text
        elif row.text:
            entries.append(entry._replace(text=unfinished + entry.text))
            unfinished = ""
    return _lines([*entries, _Entry(rows[-1], unfinished)] if unfinished else entries)


def _from_csv(rows: list[Line]) -> list[Line] | None:
    header = rows[0].text if rows else ""
    delimiter = max(",;\t", key=header.count)
    columns = (name.strip('"') for name in header.split(delimiter))
    names = [name.removeprefix("jsonPayload.").rpartition("labels.")[2] for name in columns]
    if len(names) < 2 or not set(names) & set(_MESSAGE_KEYS):
        return None
    import csv

    reader = csv.reader((row.text + "\n" for row in rows[1:]), delimiter=delimiter)
    entries, start = [], 1
    try:
        for cells in reader:
            record = {name: cell for name, cell in zip(names, cells) if cell}
            record.setdefault(_MESSAGE_KEYS[-1], "")  # an empty message is a blank line
            entry = _entry(record, rows[start]) if len(cells) == len(names) else None
            entries.append(entry or _Entry(rows[start], delimiter.join(cells)))
            start = reader.line_num + 1
    except csv.Error:
        return None
    return _lines(entries, multiline=True)


def _parse_json(text: str) -> Any:
    if text.startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return _DECODER.decode(text)
    return None


def _entry(record: Any, row: Line) -> _Entry | None:
    if not isinstance(record, dict):
        return _Entry(row, whole_characters(record)) if isinstance(record, str) else None
    fields = dict(record)
    resource = record.get("resource")
    labels = resource.get("labels") if isinstance(resource, dict) else None
    for nested in (*map(record.get, _NESTED_KEYS), labels, record.get("kubernetes")):
        if isinstance(nested, dict):
            fields.update(nested)
    message, trace = _first_text(fields, _MESSAGE_KEYS), _first_text(fields, _TRACE_KEYS)
    if message is None and trace is None:
        return None
    if trace and message and message not in trace:
        trace = f"{message}\n{trace}"
    time = next((str(fields[key]) for key in _TIME_KEYS if key in fields), "")
    return _Entry(row, trace or message or "", _first_text(fields, _WRITER_KEYS), time)


def _first_text(fields: dict[str, Any], keys: Iterable[str]) -> str | None:
    texts = (fields[key] for key in keys if isinstance(fields.get(key), str))
    return next(map(whole_characters, texts), None)


def _lines(entries: list[_Entry], multiline: bool = False) -> list[Line]:
    times = [entry.time for entry in entries if entry.time]
    if times and times[0] > times[-1] and times == sorted(times, reverse=True):
        entries = entries[::-1]  # viewers export the newest entry first
    shared = len({entry.writer for entry in entries} - {None}) > 1
    return [
        Line(
            entry.row.number + offset * multiline,
            text,
            None,
            entry.writer if shared else None,
            entry.row.times,
        )
        for entry in entries
        for offset, text in enumerate(entry.text.replace("\r\n", "\n").rstrip("\n").split("\n"))
    ]


def _notebook_lines(cells: list[Any]) -> Iterator[Line]:
    for position, cell in enumerate(cells, 1):
        outputs = cell.get("outputs") if isinstance(cell, dict) else None
        if isinstance(outputs, list):
            text = "".join(_output_text(each) for each in outputs if isinstance(each, dict))
            for number, row in enumerate(text.replace("\r\n", "\n").split("\n"), 1):
                yield Line(number, whole_characters(row), position)


def _output_text(output: dict[str, Any]) -> str:
    if output.get("output_type") == "error":
        traceback = _joined(output.get("traceback"), "\n")
        return (traceback or f"{output.get('ename')}: {output.get('evalue')}") + "\n"
    data = output.get("data")
    text = _joined(data.get("text/plain") if isinstance(data, dict) else output.get("text"), "")
    return text if text.endswith("\n") or not text else text + "\n"


def _joined(parts: Any, separator: str) -> str:
    return separator.join(map(str, parts)) if isinstance(parts, list) else str(parts or "")
