"""What the compiler is asked for: programs applied to views of buffers. An eager op is a job of one step."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Number
from opgen.compiler.ir.statements import Program
from opgen.compiler.target import Precision

Style = Literal["portable", "general", "special", "auto"]


@dataclass(frozen=True)
class Buffer:
    """A block of memory: a row-major tensor of `shape`, or just `(length,)` where only views give it meaning.

    The caller passes each external buffer to the plan. The others are the compiler's, to lay out, narrow or drop;
    give them the shape of the op output that made them.
    With `shift` above 0 the buffer starts at an element offset that is given at launch and is a multiple of `shift`.
    """

    dtype: DType
    shape: tuple[int, ...]
    external: bool = True
    shift: int = 0


@dataclass(frozen=True)
class View:
    """Elements `offset + sum(index * stride)` of buffer number `buffer`, in the shape of the array it stands for."""

    buffer: int
    strides: tuple[int, ...]
    offset: int = 0


@dataclass(frozen=True)
class Argument:
    """Scalar number `number` of those that are given at launch."""

    number: int


@dataclass(frozen=True)
class Step:
    """A program, with a view for each array that outlives it, and a source for each `Scalar`, all by name.

    A scalar is a constant, a launch argument or one element of a buffer. Arrays without a view are temporaries.
    A written view must not overlap another view of the step, unless the two are equal.
    """

    program: Program
    views: Mapping[str, View]
    scalars: Mapping[str, Number | Argument | View] = field(default_factory=dict)
    precision: Precision = "fp32"


@dataclass(frozen=True)
class Job:
    """Steps in order. Distinct buffers that are written must be distinct memory.

    `style` picks the kernels: "portable" ones run anywhere and take sizes as arguments, "general" ones are
    scheduled and take sizes as arguments, "special" ones are scheduled for these very sizes, and "auto" is
    portable for kernels too small to matter and special for the rest.
    """

    buffers: tuple[Buffer, ...]
    steps: tuple[Step, ...]
    style: Style = "auto"
