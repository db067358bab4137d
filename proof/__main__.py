"""Run reproductions on real TensorFlow: broken fails, diagnose explains it, fixed passes."""

from __future__ import annotations

import argparse
import sys
from fnmatch import fnmatch

from proof import ProofError, checks, records
from proof.environments import ENVIRONMENTS
from proof.reproductions import Reproduction, load_all
from proof.running import Outcome, Runner, runner_for


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m proof", description=__doc__)
    parser.add_argument("names", nargs="*", help="reproductions or rule ids; * is a wildcard")
    parser.add_argument("--on", nargs="+", choices=ENVIRONMENTS, default=list(ENVIRONMENTS))
    parser.add_argument("--changed", action="store_true", help="replay records that are current")
    parser.add_argument("--no-record", action="store_true", help="leave the records as they are")
    parser.add_argument("--no-diagnose", action="store_true", help="for a rule not yet written")
    options = parser.parse_args()
    try:
        return _prove_all(_select(options.names), options)
    except ProofError as problem:
        print(f"proof: {problem}", file=sys.stderr)
        return 2


def _select(names: list[str]) -> list[Reproduction]:
    everything = load_all()
    chosen: dict[str, Reproduction] = {}
    for name in names or ["*"]:
        found = {r.name: r for r in everything if fnmatch(r.name, name) or r.rule == name}
        if not found:
            raise ProofError(f"no reproduction is named {name} or proves a rule of that id")
        chosen.update(found)
    return list(chosen.values())


def _prove_all(chosen: list[Reproduction], options: argparse.Namespace) -> int:
    plan = {version: [r for r in chosen if version in r.versions] for version in options.on}
    total = sum(map(len, plan.values()))
    done = failed = 0
    for version in filter(plan.get, plan):
        with runner_for(ENVIRONMENTS[version]) as runner:
            for reproduction in plan[version]:
                problem = _prove(reproduction, version, runner, options)
                done += 1
                failed += bool(problem)
                verdict = f"FAILED: {problem}" if problem else "ok"
                print(f"[{done}/{total}] {reproduction.name} on {version}: {verdict}", flush=True)
    print(f"{done - failed} passed, {failed} failed")
    return int(bool(failed))


def _prove(
    reproduction: Reproduction, version: str, runner: Runner, options: argparse.Namespace
) -> str | None:
    if options.changed and records.is_current(reproduction, version):
        log = records.read_log(reproduction, version)
    else:
        broken = runner.run(reproduction.program("broken"), reproduction.broken)
        fixed = runner.run(reproduction.program("fixed"), reproduction.fixed)
        log = broken.log
        problem = _wrong_outcome(reproduction, broken, fixed, options.no_diagnose)
        if not options.no_record:
            records.save(reproduction, version, log, fix_worked=not problem)
        if problem:
            return problem
    return None if options.no_diagnose else checks.misdiagnosis(reproduction, version, log)


def _wrong_outcome(
    reproduction: Reproduction, broken: Outcome, fixed: Outcome, no_diagnose: bool
) -> str | None:
    if fixed.status:
        return f"the fixed variant exits with {fixed.status}:\n{fixed.log[-1200:]}"
    if broken.status:
        return None
    # A warning's program may succeed, and then only the note tells the variants apart.
    if no_diagnose:
        return "the broken variant exits with 0"
    if not checks.is_noted(reproduction, broken.log):
        return "the broken variant exits with 0, and diagnose gives no such note"
    if checks.is_noted(reproduction, fixed.log):
        return "the fixed variant still gets the note"
    return None


if __name__ == "__main__":
    sys.exit(main())
