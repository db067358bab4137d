"""Reads a file in chunks, unpacking gzip, bzip2, xz and zstd, which it tells by content."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Any

from diagnose.errors import InputError

CHUNK_BYTES = 1 << 20

Watcher = Callable[[int], None]


class Chunks:
    """The unpacked bytes of a file. Once they are read, `damage` says why they ended early.

    `watch` is told how many of the file's own bytes each read took.
    """

    def __init__(self, file: IO[bytes], watch: Watcher | None = None) -> None:
        self._file = file
        self._watch = watch or (lambda _: None)
        self.is_packed = False
        self.damage: str | None = None

    def __iter__(self) -> Iterator[bytes]:
        head = self._file.read(10)
        whole = chain([head], iter(lambda: self._read(CHUNK_BYTES), b""))  # a pipe cannot seek
        for name, (magic, unpack) in _FORMATS.items():
            if head.startswith(magic):
                self.is_packed = True
                return self._until_damaged(name, unpack(file_of(whole)))
        return whole

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        self._watch(len(data))
        return data

    def _until_damaged(self, name: str, chunks: Iterator[bytes]) -> Iterator[bytes]:
        unpacked = 0
        try:
            for chunk in chunks:
                unpacked += len(chunk)
                yield chunk
        except Exception as problem:  # each library has its own classes for damaged input
            state = "is truncated" if isinstance(problem, EOFError) else "is damaged"
            if not unpacked:
                raise InputError(f"the {name} archive {state} and yields nothing") from None
            self.damage = f"the {name} archive {state}; nothing after byte {unpacked:,} was read"


def file_of(chunks: Iterable[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Joined(chunks), CHUNK_BYTES)


class _Joined(io.RawIOBase):
    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = filter(None, chunks)
        self._unread = memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        unread = self._unread or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(unread))
        buffer[:size], self._unread = unread[:size], unread[size:]
        return size


def _pieces(file: io.BufferedIOBase) -> Iterator[bytes]:
    # read1 hands over what it has, where read would lose it to an error further on.
    return iter(lambda: file.read1(CHUNK_BYTES), b"")


def _gzip(file: IO[bytes]) -> Iterator[bytes]:
    import gzip

    return _pieces(gzip.GzipFile(fileobj=file))


def _bzip2(file: IO[bytes]) -> Iterator[bytes]:
    import bz2

    return _pieces(bz2.BZ2File(file))


def _xz(file: IO[bytes]) -> Iterator[bytes]:
    import lzma

    return _pieces(lzma.LZMAFile(file))


def _zstd(file: IO[bytes]) -> Iterator[bytes]:
    import zstandard

    # The library's stream reader hides truncation. Its decompressor takes no output limit,
    # so it is fed little at a time.
    frame = None
    while data := file.read(512):
        while data:
            frame = frame or zstandard.ZstdDecompressor().decompressobj()
            if unpacked := frame.decompress(data):
                yield unpacked
            data = frame.unused_data if frame.eof else b""
            frame = None if frame.eof else frame
    if frame:
        raise EOFError


_FORMATS: dict[str, tuple[tuple[bytes, ...], Callable[[IO[bytes]], Iterator[bytes]]]] = {
    "gzip": ((b"\x1f\x8b",), _gzip),
    "bzip2": (tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)), _bzip2),
    "xz": ((b"\xfd7zXZ\x00",), _xz),
    "zstd": ((b"\x28\xb5\x2f\xfd",), _zstd),
}
