"""What terms evaluate to once shapes are known, and the arithmetic on those values."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeGuard

import numpy as np

from opgen.compiler.ir import make
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Const, Expr, Load, Number, Scalar
from opgen.compiler.language.source import Place, SourceError
from opgen.errors import OpgenError, ShapeError

MAX_PACK = 4096
PACK_TOO_LONG = f"A pack can hold at most {MAX_PACK} elements."


class Mistake(SourceError):
    """A fault that shows at concrete shapes. A caller from Python gets it as a `kind`."""

    def __init__(self, place: Place, message: str, kind: type[OpgenError] = ShapeError) -> None:
        super().__init__([(place, message)])
        self.place, self.message, self.kind = place, message, kind


class Absent(Mistake):
    """The use of something that the caller left out, which `??` catches."""


@dataclass(frozen=True)
class Tensor:
    """A tensor as the op's text sees it, which for one that broadcasts is larger than `source`.

    `axes` has the factors of each axis: one, unless it is split. `form` has an entry for each size as it was
    declared: the length of a pack, or None for one axis. Elements are read as `dtype`. No `source` means all zeros.
    """

    name: str
    source: Array | Scalar | None
    axes: tuple[tuple[int, ...], ...]
    form: tuple[int | None, ...]
    dtype: DType

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(math.prod(factors) for factors in self.axes)

    def stored_at(self, at: Sequence[Expr]) -> tuple[Expr, ...]:
        """Where an element lies in `source`."""
        stored = self.source.shape if isinstance(self.source, Array) else ()
        skipped = len(self.axes) - len(stored)
        axes = zip(at[skipped:], self.shape[skipped:], stored, strict=True)
        return tuple(index if size == real else make.const(0) for index, size, real in axes)


@dataclass(frozen=True)
class Members:
    """A variadic input."""

    tensors: tuple[Tensor, ...]


Value: TypeAlias = "Number | str | None | DType | Expr | Tensor | Members | tuple[Value, ...]"

CONSTANTS: dict[str, Value] = {
    **{"true": True, "false": False, "none": None, "inf": math.inf, "nan": math.nan, "pi": math.pi},
    **{"True": True, "False": False, "None": None},
    **{dtype.name: dtype for dtype in DType},
}
_EXACT: dict[str, Callable[..., Number]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "neg", "floordiv", "mod", "abs", "pow")},
    **{name: getattr(operator, name) for name in ("lt", "le", "gt", "ge", "eq", "ne")},
    **{"max": max, "min": min, "not": operator.not_},
}
_ROUNDING = ("floor", "ceil", "trunc", "round")


def is_number(value: object) -> TypeGuard[Number]:
    return isinstance(value, int | float)


def is_float(value: Value) -> bool:
    return isinstance(value, float) or isinstance(value, Expr) and value.dtype.kind == "float"


def describe(value: Value) -> str:
    """A phrase for messages."""
    match value:
        case Tensor(name):
            return f"the tensor {name}, which needs subscripts"
        case Members():
            return "a list of tensors"
        case tuple():
            return f"a pack of {len(value)}"
        case Expr():
            return "a value that is only known when the kernel runs"
    return "none" if value is None else repr(value)


def wrong_count(function: str, wanted: int, got: int) -> str:
    return f"{function} takes {wanted} argument{'s' * (wanted != 1)}, but got {got}."


def settled(value: Value) -> Value:
    """A constant expression as a plain number."""
    return value.value if isinstance(value, Const) else value


def whole(value: Value, place: Place, what: str) -> int:
    """An integer that is known at compile time."""
    value = settled(value)
    if isinstance(value, int):
        return int(value)
    error = Absent if value is None else Mistake
    raise error(place, f"{what} must be an integer that follows from shapes and int arguments, not {describe(value)}.")


def spread(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)


def across(place: Place, function: Callable[..., Value], *args: Value) -> Value:
    """`function` for each axis of the packs among `args`. A scalar repeats."""
    lengths = list(dict.fromkeys(len(arg) for arg in args if isinstance(arg, tuple)))
    if not lengths:
        return function(*args)
    if len(lengths) > 1:
        raise Mistake(place, f"Packs that meet must have equal lengths, but these have {lengths[0]} and {lengths[1]}.")
    columns = [arg if isinstance(arg, tuple) else (arg,) * lengths[0] for arg in args]
    return tuple(function(*row) for row in zip(*columns, strict=True))


def balanced(join: Callable[[Any, Any], Any], items: Sequence[Any]) -> Any:
    """A fold of at least one item, as a tree that is shallow however many there are."""
    half = len(items) // 2
    return join(balanced(join, items[:half]), balanced(join, items[half:])) if half else items[0]


@dataclass(frozen=True)
class Arithmetic:
    """Operations on values. Literals and integers that must become floats take the type `real`."""

    real: DType

    def expr(self, place: Place, value: Value) -> Expr:
        if isinstance(value, Expr):
            return value
        if is_number(value):
            return make.const(value, self.real if isinstance(value, float) else None)
        if value is None:
            raise Absent(place, "This uses an optional argument that was left out. Give it a substitute with '??'.")
        raise Mistake(place, f"Expected a number here, but this is {describe(value)}.")

    def truth(self, place: Place, value: Value) -> Expr:
        return make.cast(self.expr(place, value), DType.bool)

    def call(self, place: Place, name: str, *args: Value) -> Value:
        return across(place, lambda *row: self._call(place, name, row), *args)

    def _call(self, place: Place, name: str, args: Sequence[Value]) -> Value:
        if name in ("eq", "ne") and any(arg is None or isinstance(arg, str | DType) for arg in args):
            return (args[0] == args[1]) == (name == "eq")
        kinds = BUILTINS[name].opencl
        if "float" not in kinds and "int" in kinds and any(map(is_float, args)):
            raise Mistake(place, f"{name} takes integers, not floats.")
        numbers = [arg for arg in args if is_number(arg)]
        if len(numbers) == len(args):
            return _static(place, name, numbers)
        exprs = [self.expr(place, arg) for arg in args]
        if "float" in kinds and ("int" not in kinds or any(map(is_float, exprs))):
            exprs = [arg if is_float(arg) else make.cast(arg, self.real) for arg in exprs]
        return make.call(name, *exprs)

    def select(self, place: Place, condition: Value, then: Value, otherwise: Value) -> Value:
        test = self.truth(place, condition)
        if isinstance(test, Const):
            return then if test.value else otherwise
        sides = [self.expr(place, then), self.expr(place, otherwise)]
        if any(map(is_float, sides)):
            sides = [side if is_float(side) else make.cast(side, self.real) for side in sides]
        first, second = sides
        if isinstance(first, Load) and first.dtype is second.dtype and make.is_const(second, 0) and not test.arrays:
            # As a guarded read, it can still be a factor of a contraction.
            return make.load(first.array, first.at, make.all_of([first.guard, test]))
        return make.select(test, first, second)

    def cast(self, place: Place, value: Value, to: DType) -> Value:
        result = make.cast(self.expr(place, value), to)
        return settled(result) if is_number(value) and to.kind != "float" else result


def _static(place: Place, name: str, args: Sequence[Number]) -> Number:
    integers = all(isinstance(arg, int) for arg in args)
    result: Number
    if integers and name in ("floordiv", "mod") and args[1] == 0:
        raise Mistake(place, "This divides an integer by zero.")
    if integers and name in _EXACT and (name != "pow" or 0 <= args[1] <= 64):
        result = _EXACT[name](*args)
    else:
        wide = np.float64 if "float" in BUILTINS[name].opencl else None
        with np.errstate(all="ignore"):
            result = np.asarray(BUILTINS[name].numpy(*(np.asarray(arg, wide) for arg in args))).item()
        if (name in _ROUNDING or integers and name == "sign") and abs(result) < 2**63:
            result = int(result)
    if isinstance(result, int) and not -(2**63) <= result < 2**63:
        raise Mistake(place, "This integer does not fit in 64 bits.")
    return result
