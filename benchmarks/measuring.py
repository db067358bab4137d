"""Runs whole processes, and reports their wall time and peak memory."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

EXPLAIN = (str(Path(sys.executable).with_name("diagnose")), "explain")
FAILURE_LOG = Path(__file__).parent.parent / "examples" / "empty-sparse-embedding.log"

Command = Sequence["str | Path"]


class Run(NamedTuple):
    seconds: float
    megabytes: float  # never less than this process's own peak, which Linux hands down
    output: bytes


def run(command: Command) -> Run:
    variables = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    # Not /dev/null: grep notices that, and stops at its first match.
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, env={**variables, "LC_ALL": "C"})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{command[0]} exited with {process.returncode}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1000, output.read())


def megabytes_with_children(command: Command) -> float:
    """The peak of their summed shares of memory, sampled from Linux's /proc."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        with suppress(OSError):  # one of them has just ended
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            maps = (Path(f"/proc/{each}/smaps_rollup") for each in (process.pid, *children))
            shares = re.findall(r"^Pss: +(\d+)", "".join(map(Path.read_text, maps)), re.M)
            peak = max(peak, sum(map(int, shares)))
        time.sleep(0.005)
    return peak / 1000


def side_by_side(commands: Mapping[str, Command], rounds: int) -> dict[str, Run]:
    """Each command's median run. They take turns, after one round that warms the caches."""
    runs = [{name: run(each) for name, each in commands.items()} for _ in range(rounds + 1)]
    return {name: sorted(each[name] for each in runs[1:])[rounds // 2] for name in commands}


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))
