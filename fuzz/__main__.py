"""python -m fuzz TARGET [libFuzzer options], such as -max_total_time=600 or -runs=2000 -seed=1

TARGET may be `all`. With the names of files in place of options, it runs the target on those.
"""

from __future__ import annotations

import os
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["diagnose"]):
    from fuzz.targets import TARGETS

_SEEDS = 12
_MARKS = 8192


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in (*TARGETS, "all"):
        sys.exit(f"{__doc__}\ntargets: {', '.join(TARGETS)}")
    name, *options = sys.argv[1:]
    # Each has a counter of its own, so calling one tells the fuzzer of new ground.
    marks = [atheris.instrument_func(lambda: None) for _ in range(_MARKS)]
    if name != "all":
        _fuzz(name, options, marks)
    # libFuzzer ends its process, and a fork spares instrumenting the code again.
    for name in TARGETS:
        if not os.fork():
            _fuzz(name, options, marks)
        if os.wait()[1]:
            sys.exit(f"{name}: a fault")
        print(f"{name}: no fault", flush=True)


def _arguments(name: str, options: list[str]) -> list[str]:
    corpus = Path("build", "fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number in range(_SEEDS):
        (corpus / f"seed-{number}").write_bytes(TARGETS[name].draw(Random(number)).encode())
    defaults = ["-max_len=32768", "-len_control=0", "-timeout=20", f"-artifact_prefix={corpus}-"]
    names_files = not all(option.startswith("-") for option in options)
    return [sys.argv[0], *defaults, *options, *([] if names_files else [str(corpus)])]


def _fuzz(name: str, options: list[str], marks: list[Callable[[], None]]) -> None:
    target = TARGETS[name]

    def run(data: bytes) -> None:
        for seen in set(map(ascii, target.run(data))):
            marks[zlib.crc32(seen.encode()) % _MARKS]()

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        random = Random(seed)
        if random.random() < 0.2:
            return bytes(atheris.Mutate(data, most))
        return target.mutated(data, random)[:most]

    atheris.Setup(_arguments(name, options), run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
