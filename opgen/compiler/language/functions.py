"""The language's functions beyond the scalar built-ins: packs, casts and random numbers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from opgen.compiler.ir import affine, make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import SEED, Instance
from opgen.compiler.ir.nodes import Array, Expr, Index
from opgen.compiler.ir.statements import Assign
from opgen.compiler.language.scope import Output, Scope
from opgen.compiler.language.source import Place
from opgen.compiler.language.values import (
    MAX_PACK,
    PACK_TOO_LONG,
    Arithmetic,
    Members,
    Mistake,
    Tensor,
    Value,
    across,
    balanced,
    describe,
    is_float,
    settled,
    spread,
    whole,
)

_STOPPED = "stop_gradient"
# Each place that draws random numbers has this many counters to itself.
_DRAW_SPAN = 2**48


class Site(NamedTuple):
    """Where a function is called."""

    arithmetic: Arithmetic
    out: Output
    scope: Scope
    place: Place


class Function(NamedTuple):
    """`apply` takes the site and `arity` arguments, or any number of them if that is None."""

    arity: int | None
    apply: Callable[..., Value]


def _elements(args: Sequence[Value]) -> Sequence[Value]:
    """`f(K)` means `f(K...)`."""
    return spread(args[0]) if len(args) == 1 else args


def _joined(name: str, empty: Value, site: Site, *args: Value) -> Value:
    elements = _elements(args)
    if empty is None and not elements:
        raise Mistake(site.place, f"{name} needs at least one value.")
    start = [] if empty is None else [empty]
    result: Value = balanced(partial(site.arithmetic.call, site.place, name), [*start, *elements])
    return result


def _len(site: Site, *args: Value) -> int:
    return len(args[0].tensors) if len(args) == 1 and isinstance(args[0], Members) else len(_elements(args))


def _shape(site: Site, tensor: Value) -> Value:
    if not isinstance(tensor, Tensor):
        raise Mistake(site.place, f"shape takes a tensor, not {describe(tensor)}.")
    return tensor.shape


def _range(site: Site, count: Value) -> Value:
    if (length := whole(count, site.place, "The length of a range")) > MAX_PACK:
        raise Mistake(site.place, PACK_TOO_LONG)
    return tuple(range(length))


def _integers(site: Site, values: Sequence[Value]) -> list[Expr]:
    if any(map(is_float, values)):
        raise Mistake(site.place, "A position is made of integers, not floats.")
    return [make.cast(site.arithmetic.expr(site.place, value), DType.int64) for value in values]


def _sizes(site: Site, values: Sequence[Value]) -> list[int]:
    return [whole(value, site.place, "A size") for value in values]


def _position(site: Site, *args: Value) -> Value:
    indices = [index for index in _elements(args) if isinstance(index, Index)]
    if len(indices) != len(_elements(args)):
        raise Mistake(site.place, "position takes plain indices. For other values, use ravel((i...), (S...)).")
    return affine.flatten(indices, [index.extent for index in indices])


def _ravel(site: Site, at: Value, shape: Value) -> Value:
    if len(spread(at)) != len(spread(shape)):
        raise Mistake(site.place, f"ravel got {len(spread(at))} indices for {len(spread(shape))} sizes.")
    return settled(affine.flatten(_integers(site, spread(at)), _sizes(site, spread(shape))))


def _unravel(site: Site, *args: Value) -> Value:
    if not args:
        raise Mistake(site.place, "unravel takes a position and then sizes.")
    return tuple(map(settled, affine.unflatten(_integers(site, args[:1])[0], _sizes(site, _elements(args[1:])))))


def _is_float(site: Site, value: Value) -> bool:
    dtype = value.dtype if isinstance(value, Tensor) else value
    return dtype.kind == "float" if isinstance(dtype, DType) else is_float(value)


def _cast(to: DType | None, site: Site, value: Value) -> Value:
    return across(site.place, lambda each: site.arithmetic.cast(site.place, each, to or site.arithmetic.real), value)


def _random_bits(site: Site) -> Expr:
    indices = site.scope.indices
    site.out.draws += 1
    position = affine.flatten(indices, [index.extent for index in indices])
    return make.call("random_bits", SEED, position + (site.out.draws - 1) * _DRAW_SPAN)


def _uniform(site: Site) -> Expr:
    digits = 53 if site.arithmetic.real is DType.float64 else 24
    return make.cast(_random_bits(site) // 2 ** (63 - digits), site.arithmetic.real) * 2.0**-digits


def _normal(site: Site) -> Expr:
    radius = make.call("sqrt", -2 * make.call("log", 1 - _uniform(site)))
    return radius * make.call("cos", 2 * math.pi * _uniform(site))


def _stop_gradient(site: Site, value: Value) -> Value:
    expr = site.arithmetic.expr(site.place, value)
    if not expr.arrays or not is_float(expr):
        return value
    indices = site.scope.used_by(expr)
    target = site.out.temporary(_STOPPED, expr.dtype, indices)
    site.out.statements.append(Assign(target, indices, tuple(index + 0 for index in indices), expr, site.out.origin))
    return make.load(target, indices)


def stops_gradient(instance: Instance, array: Array) -> bool:
    """Whether the array is an inout tensor, or the temporary that a `stop_gradient` made."""
    return array.name in instance.inouts or array.name.startswith(f"{_STOPPED}.")


FUNCTIONS: dict[str, Function] = {
    "sum": Function(None, partial(_joined, "add", 0)),
    "prod": Function(None, partial(_joined, "mul", 1)),
    "max": Function(None, partial(_joined, "max", None)),
    "min": Function(None, partial(_joined, "min", None)),
    "all": Function(None, partial(_joined, "and", True)),
    "any": Function(None, partial(_joined, "or", False)),
    "len": Function(None, _len),
    "shape": Function(1, _shape),
    "range": Function(1, _range),
    "reversed": Function(None, lambda site, *args: tuple(reversed(_elements(args)))),
    "position": Function(None, _position),
    "ravel": Function(2, _ravel),
    "unravel": Function(None, _unravel),
    "given": Function(1, lambda site, value: value is not None),
    "is_float": Function(1, _is_float),
    "float": Function(1, partial(_cast, None)),
    "int": Function(1, partial(_cast, DType.int64)),
    "random_bits": Function(0, _random_bits),
    "uniform": Function(0, _uniform),
    "normal": Function(0, _normal),
    _STOPPED: Function(1, _stop_gradient),
}
