"""A team's settings: from arguments, DIAGNOSE_RULES, pyproject.toml and installed rule packs."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import attrs

from diagnose.errors import ConfigError, did_you_mean

ENTRY_POINT_GROUP = "diagnose.rules"
_KEYS = ("rules", "disable", "libraries")


@attrs.frozen
class Config:
    """Rule folders are in the order that they load; a later one may replace an earlier's rule."""

    rule_folders: tuple[Path, ...] = ()
    disabled: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()


def load_config(rule_folders: Iterable[str | os.PathLike[str]] = ()) -> Config:
    project, table = _project_table()
    listed = os.environ.get("DIAGNOSE_RULES", "").split(os.pathsep)
    folders = (
        *_rule_packs(),
        *(project / folder for folder in table.get("rules", ())),
        *map(Path, filter(None, listed)),
        *map(Path, rule_folders),
    )
    return Config(folders, tuple(table.get("disable", ())), tuple(table.get("libraries", ())))


def _project_table() -> tuple[Path, dict[str, list[str]]]:
    """`[tool.diagnose]` from the nearest pyproject.toml that has one."""
    here = Path(os.path.abspath(os.curdir))
    for folder in (here, *here.parents):
        path = folder / "pyproject.toml"
        try:
            text = path.read_text("utf-8-sig", "replace")
        except OSError:
            continue
        # Most projects have no such table, and need not pay for the parser.
        if "tool.diagnose" in text or "[tool]" in text:
            tools = _parse_toml(text, path).get("tool")
            if isinstance(tools, dict) and "diagnose" in tools:
                return folder, _checked(tools["diagnose"], path)
    return here, {}


def _parse_toml(text: str, path: Path) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as problem:  # also a huge number, or deep brackets
        raise ConfigError(f"{path}: bad TOML: {problem}") from None


def _checked(table: Any, path: Path) -> dict[str, list[str]]:
    if not isinstance(table, dict):
        raise ConfigError(f"{path}: tool.diagnose must be a table")
    for key, value in table.items():
        if key not in _KEYS:
            raise ConfigError(f"{path}: unknown setting {key!r}{did_you_mean(key, _KEYS)}")
        if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
            raise ConfigError(f"{path}: tool.diagnose.{key} must be a list of strings")
        if any("\0" in item for item in value):
            raise ConfigError(f"{path}: tool.diagnose.{key} holds a null character")
    return table


def _rule_packs() -> Iterator[Path]:
    """A pack's entry point names the package that holds its YAML. That package is never run."""
    for distribution in sorted(_declaring_packs()):
        from importlib.machinery import PathFinder
        from importlib.metadata import PathDistribution
        from importlib.util import find_spec

        for entry in PathDistribution(Path(distribution)).entry_points:
            if entry.group == ENTRY_POINT_GROUP:
                top, *inner = entry.module.split(".")
                spec = PathFinder.find_spec(top) or find_spec(top)
                if not (spec and spec.submodule_search_locations):
                    raise ConfigError(f"the rule pack {entry.name!r} names no installed package")
                yield Path(next(iter(spec.submodule_search_locations)), *inner)


def _declaring_packs() -> Iterator[str]:
    # importlib.metadata costs more than a whole diagnosis, so it is kept for when a pack exists.
    for folder in dict.fromkeys(sys.path):
        try:
            names = [
                n for n in os.listdir(folder or ".") if n.endswith((".dist-info", ".egg-info"))
            ]
        except OSError:
            continue
        for name in names:
            try:
                with open(os.path.join(folder, name, "entry_points.txt"), "rb") as file:
                    if f"[{ENTRY_POINT_GROUP}]".encode() in file.read():
                        yield os.path.join(folder, name)
            except OSError:
                continue
