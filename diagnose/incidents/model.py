"""What rules are matched against."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from typing import Literal

import attrs

from diagnose.logs.model import Line
from diagnose.syntax.tree import Block, Exit, Frame, Layer, Node, Role, Stack

Kind = Literal["exception", "record", "crash", "text", "placement"]


class Strength(enum.IntEnum):
    """How strongly the layout alone says that something failed."""

    NONE = 0
    SUSPECT = 1  # an op's status in a record, or a pasted message with its node
    NAMED = 2  # an exception's line without a traceback
    RAISED = 3  # a traceback or a crash


@attrs.frozen
class Link:
    """One error of a chain, with its reprints and the errors nested in it folded in.

    `lines` are its wording, and `summary` the line of its innermost error. `frames` are its own
    traceback's, and `inner_frames` those of tracebacks printed inside its message.
    """

    type: str | None
    lines: tuple[Line, ...]
    summary: Line
    frames: tuple[Frame, ...] = ()
    inner_frames: tuple[Frame, ...] = ()
    stacks: tuple[Stack, ...] = ()
    nodes: tuple[Node, ...] = ()
    layer: Layer | None = None
    qualified_type: str | None = None

    @property
    def text(self) -> str:
        return "\n".join([line.text for line in self.lines])

    @property
    def all_frames(self) -> tuple[Frame, ...]:
        defined = (frame for stack in self.stacks for frame in stack.frames)
        return (*self.frames, *defined, *self.inner_frames)

    def stacks_of(self, role: Role) -> list[tuple[Frame, ...]]:
        return [stack.frames for stack in self.stacks if stack.role == role]


@attrs.frozen
class Incident:
    """One block of one writer. `position` is its place among that writer's blocks."""

    kind: Kind
    links: tuple[Link, ...]
    block: Block
    position: int
    strength: Strength = Strength.NONE
    level: str | None = None
    source: str | None = None
    signal: str | None = None
    exit_code: int | None = None
    thread: str | None = None
    # Set when a worker wrote no failure, and only its peers show that it had one.
    silence: Mapping[str, object] | None = attrs.field(default=None, eq=False)

    @property
    def is_exit(self) -> bool:
        """Whether it only reports that the process ended, and not why."""
        return isinstance(self.block, Exit)
