"""What the compiler gives back: kernel text and launches, as plain data that can be stored."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

ScalarType = Literal["int32", "int64", "float32", "float64", "uint32x16"]
COUNTER_BYTES = 512
LANES = MAIN, SIDE = range(2)
# The fault code of a kernel whose loops the driver cut short. The codes of an op's own checks are odd.
LOOPS_CUT = 2


@dataclass(frozen=True)
class Operand:
    """Where one kernel argument comes from.

    "buffer" and "shift" name a job's buffer and its offset by number, "scratch" a block of the plan's own,
    "scalar" a launch argument, and "value" carries its number itself. "faults" is the device's two int64 slots:
    a failed check stores its code in the first and the bad value in the second. "counters" is a lane's block for
    relays, which find it zero and leave it so. Scalars have a `type`. The lanes of a "uint32x16" are the 32-bit digits
    of its number, lowest first.
    """

    source: Literal["buffer", "shift", "scratch", "scalar", "value", "faults", "counters"]
    number: int | float = 0
    type: ScalarType | None = None


@dataclass(frozen=True)
class Launch:
    """`groups` work-groups of `group_size` items in one dimension, running the kernel `name` of `source`.

    Equal sources have equal names, and different sources can be joined into one program. `patches` are
    replacements to make in the built binary, which is then loaded again. The rest describes the work.
    """

    name: str
    source: str
    groups: int
    group_size: int
    operands: tuple[Operand, ...]
    patches: tuple[tuple[str, str], ...] = ()
    ops: tuple[str, ...] = ()
    schedule: str = ""
    flops: int = 0
    traffic: int = 0


class Route(NamedTuple):
    """The queue that a launch may take, and the number of a launch on the other queue that it then waits for."""

    lane: int
    after: int | None


@dataclass(frozen=True)
class Plan:
    """Launches in order, the bytes of each scratch block, and the message (with one `{}`) for each fault code.

    `routes` has one for each launch, or none. They stay out of the `repr`, which the digests of stored plans cover.
    """

    launches: tuple[Launch, ...]
    scratch: tuple[int, ...] = ()
    faults: tuple[tuple[int, str], ...] = ()
    routes: tuple[Route, ...] = field(default=(), repr=False)
