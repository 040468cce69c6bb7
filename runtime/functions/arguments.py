"""Turning PyTorch's loose arguments into what the ops take."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.runtime.core import DType, Tensor, axis, get_default_dtype

Number = bool | int | float
Operand = Tensor | Number
Ints = int | Sequence[int]
Dims = Ints | None

_Operand = TypeVar("_Operand", bound=Operand)
_Function = TypeVar("_Function", bound=Callable[..., Any])


def require_tensor(value: object, function: str) -> Tensor:
    if not isinstance(value, Tensor):
        raise ArgumentTypeError(f"{function} takes a tensor, not {type(value).__name__}")
    return value


def takes_dim(function: _Function) -> _Function:
    """Lets a function take NumPy's `axis` and `keepdims`, as PyTorch's do, and checks that its input is a tensor."""
    first = function.__code__.co_varnames[0]

    @functools.wraps(function)
    def checked(*args: Any, **keywords: Any) -> Any:
        if args and first != "tensors" and not isinstance(args[0], Tensor):
            require_tensor(args[0], function.__name__)
        if not keywords:
            return function(*args)
        for alias, name in (("axis", "dim"), ("keepdims", "keepdim")):
            if alias in keywords and name not in keywords:
                keywords[name] = keywords.pop(alias)
        return function(*args, **keywords)

    return cast(_Function, checked)


def floating(value: _Operand) -> _Operand:
    """Integer and bool tensors in the default float type, and anything else as it is."""
    if isinstance(value, Tensor) and not value.dtype.is_floating_point:
        return cast(_Operand, value.to(get_default_dtype()))
    return value


def floating_pair(a: Operand, b: Operand) -> tuple[Operand, Operand]:
    """Operands of a function of real numbers. An integer tensor takes the type of a float one beside it."""
    if isinstance(a, Tensor) and isinstance(b, Tensor) and a.dtype.is_floating_point != b.dtype.is_floating_point:
        return (a, b.to(a.dtype)) if a.dtype.is_floating_point else (a.to(b.dtype), b)
    return floating(a), floating(b)


def converted(x: Tensor, dtype: DType | None) -> Tensor:
    return x if dtype is None else x.to(dtype)


def integers(values: Any, what: str) -> tuple[int, ...]:
    """One integer or a sequence of them, as a tuple."""
    if type(values) is int:
        return (values,)
    try:
        if type(values) is tuple or isinstance(values, Sequence):  # The abstract class is slow to ask.
            return tuple(map(operator.index, values))
        return (operator.index(values),)
    except TypeError:
        raise ArgumentTypeError(f"{what} must be an integer or a sequence of integers, not {values!r}") from None


def unpacked(values: tuple[Any, ...], what: str) -> tuple[int, ...]:
    """The integers of a call such as `zeros(2, 3)` or `zeros((2, 3))`."""
    return integers(values[0] if len(values) == 1 else values, what)


def per_axis(values: Ints, count: int, what: str) -> tuple[int, ...]:
    """One integer for each of `count` axes. A single one is repeated."""
    if type(values) is int:
        return (values,) * count
    found = integers(values, what)
    if len(found) not in (1, count):
        raise ArgumentError(f"{what} needs 1 or {count} values, and {found} has {len(found)}")
    return found * count if len(found) == 1 else found


def axes(dim: Dims, rank: int) -> tuple[int, ...]:
    """Distinct axes, counted from the front. None or an empty list means all, and rank 0 allows 0 and -1."""
    return _distinct_axes(() if dim is None else integers(dim, "dim"), rank)


@functools.lru_cache(maxsize=1024)
def _distinct_axes(named: tuple[int, ...], rank: int) -> tuple[int, ...]:
    found = tuple(axis(one, max(rank, 1)) for one in named)
    if len(set(found)) < len(found):
        raise ArgumentError(f"dim {named} names an axis twice")
    return found if found and rank else tuple(range(rank))
