"""Keeps slow start-up work as JSON, so that a damaged or planted file cannot run code.

The cache is only ever an optimisation: whatever goes wrong with it, the value is built anew.
"""

from __future__ import annotations

import os
import sys
import threading
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

_MOST_ALIKE = 20


def cached(name: str, stamp: str, build: Callable[[], bytes]) -> bytes:
    """Return what `build` gave when it last ran with this name and stamp."""
    path = _path(name)
    # Without a buffer, megabytes are read once and not copied.
    with suppress(OSError), path.open("rb", buffering=0) as file:
        header, body = file.readline(100), file.read()
        if header == _header(stamp, body):
            return body
    body = build()
    _write(path, _header(stamp, body) + body)
    return body


def cached_bytes(name: str) -> int:
    """The size of what is kept under this name, whether or not it still stands."""
    try:
        return _path(name).stat().st_size
    except OSError:
        return 0


def stamp_of(files: Sequence[str]) -> str:
    """Changes whenever one of the files does."""
    # Numbers, unlike strings, have the same hash in every process.
    return f"{digest(''.join(files))}{hash(tuple(map(_state, files))):x}"


def _state(file: str) -> tuple[int, ...]:
    try:
        state = os.stat(file)
    except OSError:  # such as a dangling link, which its reader reports
        return ()
    return state.st_mtime_ns, state.st_size


def digest(text: str) -> str:
    data = text.encode("utf-8", "surrogateescape")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def _header(stamp: str, body: bytes) -> bytes:
    return f"{stamp} {zlib.crc32(body)}\n".encode()


def _path(name: str) -> Path:
    return _folder() / f"{name}.json"


def _folder() -> Path:
    if chosen := os.environ.get("DIAGNOSE_CACHE"):
        return Path(chosen)
    if sys.platform == "linux":  # where the answer is simple, the import is not worth its time
        base = os.environ.get("XDG_CACHE_HOME", "")
        return Path(base if os.path.isabs(base) else os.path.expanduser("~/.cache"), "diagnose")
    import platformdirs

    return platformdirs.user_cache_path("diagnose")


def _write(path: Path, content: bytes) -> None:
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        draft.write_bytes(content)
        draft.replace(path)  # atomic, so a concurrent start reads the old file or the new
        _prune(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def _prune(written: Path) -> None:
    """Each set of rule folders has an index of its own, and old ones would pile up."""
    kind = written.name.rpartition("-")[0]
    alike = sorted(written.parent.glob(f"{kind}-*.json"), key=lambda each: each.stat().st_mtime)
    for old in alike[:-_MOST_ALIKE]:
        old.unlink()
