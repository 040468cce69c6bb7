"""An op at one call's types, shapes and arguments."""

from __future__ import annotations

from dataclasses import dataclass

from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.ir.statements import Program

SEED = Scalar("random.seed", DType.int64)


@dataclass(frozen=True)
class Instance:
    """Arrays and scalars have their parameter's name; member 2 of a variadic `xs` is `xs.2`.

    `inputs` holds every tensor that was given, `inout` ones and float arguments given as tensors included.
    `scalars` holds float arguments, numbers given in a tensor's place, and `SEED` if the op draws random numbers.
    `written` is the op's `grad` block. The inputs named in `surrogates` have a gradient that is not the true one.
    """

    op: str
    inputs: tuple[Array, ...]
    outputs: tuple[Array, ...]
    scalars: tuple[Scalar, ...]
    forward: Program
    written: Program = ()
    inouts: frozenset[str] = frozenset()
    surrogates: frozenset[str] = frozenset()


def gradient_of(array: Array) -> Array:
    return make.array(f"{array.name}.grad", array.dtype, array.shape)
