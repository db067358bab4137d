"""Runs programs in a TensorFlow environment and returns their output with neutral paths."""

from __future__ import annotations

import os
import re
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

import attrs

from proof import ProofError
from proof.environments import Environment
from proof.reproductions import SCRIPT, Conditions
from proof.supervising import wait_within

SECONDS = 240
_EMULATOR = "qemu-x86_64"
# TensorFlow's gRPC server listens on every interface, so it gets a namespace with only loopback.
_OWN_NETWORK = ["unshare", "--map-root-user", "--net"]


@attrs.frozen
class Outcome:
    status: int
    log: str


class Runner:
    def __init__(self, environment: Environment, scratch: Path, cleanup: ExitStack) -> None:
        self._environment = environment
        self._cleanup = cleanup
        self._home = scratch
        self._project = scratch / "project"
        self._log = scratch / "output.log"
        self._server: tuple[IO[str], IO[str]] | None = None
        self._project.mkdir()

    def run(self, program: str, conditions: Conditions) -> Outcome:
        for old in self._project.iterdir():  # the folder itself is the server's, and must stay
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        (self._project / SCRIPT).write_text(program, "utf-8")
        status = self._forked() if conditions.process == "preloaded" else self._fresh(conditions)
        return Outcome(status, self._neutral(self._log.read_bytes().decode("utf-8", "replace")))

    def _variables(self) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if k.startswith("OPENBLAS_")}
        return {
            **kept,
            "PATH": f"{self._environment.interpreter.parent}:{os.environ['PATH']}",
            "HOME": str(self._home),
            "LANG": "C.UTF-8",
            "PYTHONUNBUFFERED": "1",
        }

    def _fresh(self, conditions: Conditions) -> int:
        variables, python = self._variables(), "python"
        wanted = ((conditions.packages, ("--no-deps",)), (conditions.needs, ("--prefer-binary",)))
        overlays = [self._environment.overlay(each, *options) for each, options in wanted if each]
        if overlays:
            variables["PYTHONPATH"] = os.pathsep.join(map(str, overlays))
        if conditions.cpu:
            if not shutil.which(_EMULATOR):
                raise ProofError(f"emulating a {conditions.cpu} CPU needs {_EMULATOR}")
            python = f"{_EMULATOR} -cpu {conditions.cpu} {self._environment.interpreter}"
        # The shell stays the parent, so that it reports a signal as it would to a user.
        script = f"timeout {SECONDS} {python} {SCRIPT}; exit $?"
        command = ["bash", "-c", script]
        if conditions.process == "isolated":
            command = [*_OWN_NETWORK, "bash", "-c", f"ip link set lo up && {script}"]
        with self._log.open("wb") as log:
            shell = subprocess.Popen(
                command,
                cwd=self._project,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return wait_within(shell, conditions.megabytes) if conditions.megabytes else shell.wait()

    def _forked(self) -> int:
        self._server = self._server or self._start_server()
        requests, replies = self._server
        print(self._log, file=requests, flush=True)
        reply = replies.readline()
        if not reply:
            raise ProofError(f"TensorFlow cannot be imported in {self._environment.folder}")
        return int(reply)

    def _start_server(self) -> tuple[IO[str], IO[str]]:
        read_end, write_end = os.pipe()
        variables = {
            **self._variables(),
            "PYTHONPATH": str(Path(__file__).parent / "preload"),
            "PROOF_REPLIES": str(write_end),
            "PROOF_SECONDS": str(SECONDS),
        }
        server = subprocess.Popen(
            [self._environment.interpreter, SCRIPT],
            cwd=self._project,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[write_end],
            text=True,
        )
        os.close(write_end)
        self._cleanup.enter_context(server)
        assert server.stdin
        return server.stdin, self._cleanup.enter_context(os.fdopen(read_end))

    def _neutral(self, log: str) -> str:
        log = re.sub(r"/overlays/[^/]+", "", log)
        for real, neutral in (
            (str(self._environment.folder), "/home/user/venv"),
            (self._environment.base_prefix + "/lib", "/usr/lib"),
            (str(self._home), "/home/user"),
            # XLA prints paths without their common prefix.
            (str(self._environment.folder).lstrip("/"), "home/user/venv"),
            (str(self._home).lstrip("/"), "home/user"),
        ):
            log = log.replace(real, neutral)
        host = socket.gethostname()  # a short one may be an ordinary word of the log
        return log.replace(host, "node-1") if len(host) > 8 else log


@contextmanager
def runner_for(environment: Environment) -> Iterator[Runner]:
    environment.build()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as cleanup:
        yield Runner(environment, Path(scratch).resolve(), cleanup)
