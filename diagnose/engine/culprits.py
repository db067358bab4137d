"""Finds the path from what a rule names as `culprit` to the op or line that failed."""

from __future__ import annotations

from collections.abc import Iterator

from diagnose.engine.trials import Trial
from diagnose.syntax.tree import Flow


def path_to_failure(trial: Trial, flows: list[Flow]) -> tuple[Flow, ...]:
    """Culprit first. An exact name is preferred to one that merely contains it."""
    culprit = trial.scope.get("culprit") if "culprit" in trial.rule.names.lets else None
    if not (culprit and isinstance(culprit, str)):
        return ()
    name = culprit.partition(":")[0]
    for flow in flows:
        paths = [path for path in _paths(flow) if name in _label(path[0])]
        if paths:
            return min(paths, key=lambda path: (_label(path[0]) != name, len(path)))
    return ()


def _paths(flow: Flow) -> Iterator[tuple[Flow, ...]]:
    for feeder in flow.feeders:
        yield feeder, flow
        yield from ((*path, flow) for path in _paths(feeder))


def _label(flow: Flow) -> str:
    """A statement's code, or an op's name."""
    return (flow.frame.code or "") if flow.frame else flow.name
