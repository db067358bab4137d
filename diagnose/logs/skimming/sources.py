"""A large log's bytes by offset, from a file on disk or from a stream that is read once."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO, Protocol

from diagnose.logs.archives import CHUNK_BYTES, Watcher
from diagnose.logs.decoding import as_narrow, wide_encoding


class Source(Protocol):
    def read(self, start: int, end: int) -> bytes:
        """Fewer bytes than asked for where the log ends."""

    def release(self, before: int) -> None:
        """Nothing before this offset will be read again."""


def source_of(
    head: bytes, rest: Iterator[bytes], file: IO[bytes] | None, watch: Watcher | None
) -> Source:
    """For a log whose `head` has been read. `file` holds those same bytes, unless it is None."""
    pieces = (head[at : at + CHUNK_BYTES] for at in range(0, len(head), CHUNK_BYTES))
    chunks = as_narrow(head, chain(pieces, rest))
    if file and _is_on_disk(file, len(head)) and not wide_encoding(head):
        return FileSource(file, watch)
    return StreamSource(chunks)


def _is_on_disk(file: IO[bytes], bytes_read: int) -> bool:
    if not (hasattr(os, "pread") and isinstance(getattr(file, "raw", None), io.FileIO)):
        return False
    # A redirected standard input may start in the middle of a file, and a device has no size.
    return file.seekable() and file.tell() == bytes_read <= os.fstat(file.fileno()).st_size


class StreamSource:
    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = iter(chunks)
        self._held = bytearray()
        self._start = 0

    def read(self, start: int, end: int) -> bytes:
        while self._start + len(self._held) < end:
            chunk = next(self._chunks, None)
            if chunk is None:
                break
            self._held += chunk
        with memoryview(self._held) as held:
            return bytes(held[start - self._start : end - self._start])

    def release(self, before: int) -> None:
        if before > self._start:
            del self._held[: before - self._start]
            self._start = before


class FileSource:
    """Several processes may read it at once. What is appended meanwhile is not read.

    The file is not mapped: that is no faster, and a log rotation would end the process by SIGBUS.
    """

    def __init__(self, file: IO[bytes], watch: Watcher | None = None) -> None:
        self._descriptor = file.fileno()
        self._watch = watch
        self._watched = file.tell()
        self.size = os.fstat(self._descriptor).st_size

    @property
    def has_shrunk(self) -> bool:
        return os.fstat(self._descriptor).st_size < self.size

    def read(self, start: int, end: int) -> bytes:
        return os.pread(self._descriptor, max(min(end, self.size) - start, 0), start)

    def release(self, before: int) -> None:
        if self._watch and before > self._watched:
            self._watch(before - self._watched)
            self._watched = before
