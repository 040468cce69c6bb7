"""The unit of scheduling and tuning: statements that run as one kernel, and the ways to run them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Array, Expr, Index, Scalar
from opgen.compiler.ir.statements import Assign, Origin, Program
from opgen.compiler.passes.indexing import guarded
from opgen.compiler.target import Precision


@dataclass(frozen=True)
class Tallies:
    """Sums over each block of `length` rows, for each column. A term may read what the task has just stored.

    Terms are in `row`, `column` and the `first` row of the block. Each comes with the array for its sums.
    """

    row: Index
    column: Index
    length: int
    terms: tuple[tuple[Array, Expr], ...] = ()

    @property
    def first(self) -> Index:
        return Index("first row", self.row.extent)

    @property
    def use_first(self) -> bool:
        return any(self.first in term.free for _, term in self.terms)

    @property
    def block(self) -> Index:
        return Index("block of rows", -(-self.row.extent // self.length))

    @property
    def outer(self) -> tuple[Index, Index]:
        return self.block, self.column

    @property
    def position(self) -> Expr:
        return self.block * self.column.extent + self.column

    @property
    def statements(self) -> Program:
        within, start = Index("row in block", self.length), self.block * self.length
        place = walk.substituter({self.row: start + within, self.first: start})
        exists = make.call("lt", start + within, self.row.extent)
        sums = ((array, make.reduce("sum", [within], guarded(place(term), exists))) for array, term in self.terms)
        return tuple(Assign(array, self.outer, (self.position,), value, Origin("")) for array, value in sums)


@dataclass(frozen=True)
class Task:
    """Statements in canonical form: equal work has an equal `key`, whatever op or job it came from.

    `arrays` are flat and live in memory; any other array in `statements` is private to the kernel. The interpreter
    runs `statements` as they are. Tasks of one `family` differ only in `sizes`. With `general`, sizes are arguments.

    `stores` is the same work as schedules see it: the statements share the loops `outer`, and all reads come before all
    writes. An array with a shift starts at a multiple of that shift, which is given at launch. `tallies` come after
    the stores: in a kernel of their own, unless the schedule takes them in. A task with `shares` is part of a strand:
    its first loop is cut into that many equal pieces, and each piece has to be the work of one work-group.
    `densities` has the share that is not zero for each factor of a product that is expected to be sparse.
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
    tallies: Tallies | None = None
    shares: int = 0
    densities: Mapping[Array, float] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def shift_of(self) -> dict[Array, int]:
        return dict(zip(self.arrays, self.shifts, strict=True))


@dataclass(frozen=True)
class Work:
    """A task on a job's own arrays and scalars. `starts` gives the shift of each task's array that is only a slice."""

    task: Task
    subjects: Mapping[Array | Scalar, Array | Scalar]
    ops: tuple[str, ...]
    portable: bool
    starts: Mapping[Array, int] = field(default_factory=dict)

    def array_for(self, own: Array) -> Array:
        array = self.subjects[own]
        assert isinstance(array, Array)
        return array

    @property
    def arrays(self) -> list[Array]:
        return list(map(self.array_for, self.task.arrays))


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
