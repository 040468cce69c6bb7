"""The unit of scheduling and tuning: statements that run as one kernel, and the ways to run them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from opgen.compiler.ir.nodes import Array, Index, Scalar
from opgen.compiler.ir.statements import Program
from opgen.compiler.target import Precision


@dataclass(frozen=True)
class Task:
    """Statements in canonical form: equal work has an equal `key`, whatever op or job it came from.

    `arrays` are flat and live in memory; any other array in `statements` is private to the kernel. The interpreter
    runs `statements` as they are. Tasks of one `family` differ only in `sizes`. With `general`, sizes are arguments.

    `stores` is the same work as schedules see it: the statements share the loops `outer`, and all reads come before all
    writes. An array with a shift starts at a multiple of that shift, which is given at launch.
    """

    statements: Program
    stores: Program
    outer: tuple[Index, ...]
    arrays: tuple[Array, ...]
    shifts: tuple[int, ...]
    written: frozenset[Array]
    scalars: tuple[Scalar, ...]
    precision: Precision
    general: bool
    key: str
    family: str
    sizes: tuple[int, ...]
    flops: int
    traffic: int

    def __hash__(self) -> int:
        return hash(self.key)


@dataclass(frozen=True)
class Choice:
    """A schedule and a value for each of its parameters, sorted by name."""

    schedule: str
    parameters: tuple[tuple[str, int], ...] = ()

    @staticmethod
    def of(schedule: str, parameters: Mapping[str, int]) -> Choice:
        return Choice(schedule, tuple(sorted(parameters.items())))

    def __getitem__(self, name: str) -> int:
        # A stored choice may predate a parameter.
        if (value := dict(self.parameters).get(name)) is None:
            raise Unfit
        return value

    def get(self, name: str, otherwise: int) -> int:
        return dict(self.parameters).get(name, otherwise)

    def changed(self, **parameters: int) -> Choice:
        return Choice.of(self.schedule, dict(self.parameters) | parameters)

    def __str__(self) -> str:
        return " ".join([self.schedule, *(f"{name}={value}" for name, value in self.parameters)])


PORTABLE = Choice("portable")


@dataclass(frozen=True)
class Space:
    """What one schedule offers for a task: a good start, the values of each parameter, and other promising points.

    Parameters come in the order of their likely effect. The one named `group` is the work-group size.
    """

    default: Choice
    values: Mapping[str, tuple[int, ...]]
    seeds: tuple[Choice, ...] = ()
    reason: str = ""
    promising: bool = True


class Unfit(Exception):
    """A choice that does not suit this task or device. It never reaches a user."""
