"""Tensors that show another's elements and copy nothing, with their gradients."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from opgen.errors import ArgumentError, ArgumentTypeError, OutOfRangeError, ShapeError
from opgen.runtime.core import tensors
from opgen.runtime.core.graph import Edge, Piece, Rule
from opgen.runtime.core.late import functions, ops
from opgen.runtime.core.layout import Layout, alignment, axis, layout_of, reshaped_strides
from opgen.runtime.core.modes import modes

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

_start = operator.attrgetter("start")


def _view(
    x: Tensor,
    layout: Layout,
    offset: int,
    rule: Callable[[Tensor], Sequence[Tensor | Piece]],
    name: str,
    **arguments: object,
) -> Tensor:
    result = tensors.wrap(x._storage, layout, offset)
    if modes.grad:
        edge = edge_of(x)
        result._base = base = x if x._base is None else x._base
        result._base_edge = base._edge
        if edge is not None:
            result._edge = Edge(Rule(name, (edge,), rule))
    if modes.tracer is not None:
        modes.tracer(f"view:{name}", {"x": x, **arguments}, (result,))
    return result


def edge_of(x: Tensor) -> Edge | None:
    """Where the gradient of `x` goes. A view follows its base, which a write in place may have put on the tape."""
    base = x._base
    if base is not None and base._edge is not x._base_edge:
        x._base_edge = edge = base._edge
        if edge is not None and edge.node is not None:
            window = Window(x, base)
            x._edge = Edge(Rule("view", (edge,), lambda gradient: (window.spread(gradient),)))
    return x._edge


class Window:
    """The place of a view in its base, however it was made."""

    def __init__(self, view: Tensor, base: Tensor) -> None:
        self._view, self._base, self._offset = view._layout, base._layout, view._offset - base._offset

    def zeros(self) -> tuple[Tensor, Tensor]:
        """Zeros that are laid out as the base is, and the view's part of them, once for each element."""
        view, base = self._view, self._base
        storage = ops.full((base.span,), 0, base.dtype)._storage
        shape = tuple(size if stride else 1 for size, stride in zip(view.shape, view.strides, strict=True))
        return (
            tensors.wrap(storage, layout_of(base.dtype, base.shape, base.strides), 0),
            tensors.wrap(storage, layout_of(view.dtype, shape, view.strides, self._offset), self._offset),
        )

    def spread(self, gradient: Tensor) -> Tensor:
        whole, part = self.zeros()
        ops.assign(part, sum_to(gradient, part._layout.shape))
        return whole


def sum_to(gradient: Tensor, shape: tuple[int, ...]) -> Tensor:
    """Undoes a broadcast from `shape`."""
    padded = (1,) * (gradient.ndim - len(shape)) + shape
    dims = tuple(dim for dim, size in enumerate(gradient.shape) if size != padded[dim])
    return reshape(functions.sum(gradient, dims, keepdim=True) if dims else gradient, shape)


def detach(x: Tensor) -> Tensor:
    result = tensors.wrap(x._storage, x._layout, x._offset)
    if modes.tracer is not None:
        modes.tracer("view:detach", {"x": x}, (result,))
    return result


def _resolve(layout: Layout, shape: tuple[int, ...]) -> tuple[int, ...]:
    resolved = shape
    if shape.count(-1) == 1 and (known := -math.prod(shape)) > 0:
        resolved = tuple(layout.numel // known if size == -1 else size for size in shape)
    if math.prod(resolved) != layout.numel or min(resolved, default=0) < 0:
        raise ShapeError(f"a {layout} tensor has {layout.numel} elements, which do not fill the shape {list(shape)}")
    return resolved


# Working out a view's layout costs more than all the rest of it, and programs ask for the same ones again and again.
_remembered = functools.lru_cache(maxsize=4096)


@_remembered
def _reshaped(layout: Layout, shape: tuple[int, ...]) -> Layout | None:
    shape = _resolve(layout, shape)
    strides = reshaped_strides(layout, shape)
    return None if strides is None else layout_of(layout.dtype, shape, strides, layout.shift)


def reshape(x: Tensor, shape: tuple[int, ...], may_copy: bool = True) -> Tensor:
    layout = x._layout
    result = _reshaped(layout, shape)
    if result is None:
        if not may_copy:
            raise ShapeError(
                f"a {layout} tensor with strides {list(layout.strides)} cannot be viewed as {list(shape)}. "
                "Use reshape, which copies when it must"
            )
        return reshape(x.clone(), shape)
    return _view(x, result, x._offset, lambda given: (reshape(given, layout.shape),), "reshape", shape=result.shape)


@_remembered
def _permuted(layout: Layout, dims: tuple[int, ...]) -> tuple[Layout, tuple[int, ...], tuple[int, ...]]:
    """The new layout, the order of the axes, and the order that undoes it."""
    rank = len(layout.shape)
    order = tuple(axis(dim, rank) for dim in dims)
    if sorted(order) != list(range(rank)):
        raise ShapeError(f"permute must name each axis of a {layout} tensor once, and got {list(dims)}")
    shape, strides = (tuple(values[dim] for dim in order) for values in (layout.shape, layout.strides))
    return layout_of(layout.dtype, shape, strides, layout.shift), order, tuple(map(order.index, range(rank)))


def permute(x: Tensor, dims: tuple[int, ...]) -> Tensor:
    result, order, back = _permuted(x._layout, dims)
    return _view(x, result, x._offset, lambda gradient: (permute(gradient, back),), "permute", dims=order)


def expand(x: Tensor, sizes: tuple[int, ...]) -> Tensor:
    layout = x._layout
    added = len(sizes) - len(layout.shape)
    kept = zip(layout.shape, sizes[added:], strict=False)
    shape = (*sizes[:added], *(old if new == -1 else new for old, new in kept))
    pairs = list(zip(layout.shape, shape[added:], layout.strides, strict=False))
    if added < 0 or min(shape, default=0) < 0 or any(old not in (1, new) for old, new, _ in pairs):
        raise ShapeError(f"a {layout} tensor cannot expand to {list(sizes)}: only axes of size 1 can grow")
    strides = (0,) * added + tuple(stride if old == new else 0 for old, new, stride in pairs)
    result = layout_of(layout.dtype, shape, strides, x._offset)
    return _view(x, result, x._offset, lambda gradient: (sum_to(gradient, layout.shape),), "expand", shape=shape)


@_remembered
def _sliced(layout: Layout, ranges: tuple[range, ...], shift: int) -> Layout:
    strides = tuple(span.step * stride for span, stride in zip(ranges, layout.strides, strict=True))
    return layout_of(layout.dtype, tuple(map(len, ranges)), strides, shift)


def region(x: Tensor, ranges: tuple[range, ...]) -> Tensor:
    """The elements at one rising range for each axis."""
    layout, offset = x._layout, x._offset
    if all(ranges):
        offset += sum(map(operator.mul, map(_start, ranges), layout.strides))
    result = _sliced(layout, ranges, offset and alignment(offset))

    def rule(gradient: Tensor) -> tuple[Tensor | Piece]:
        return (gradient if result.shape == layout.shape else Piece(layout.shape, ranges, gradient),)

    return _view(x, result, offset, rule, "slice", ranges=ranges)


def narrow(x: Tensor, dim: int, start: int, length: int) -> Tensor:
    shape = x._layout.shape
    if not shape:
        raise ShapeError("a scalar has no axis to narrow")
    dim = axis(dim, len(shape))
    first = start + shape[dim] if start < 0 else start
    if first < 0 or length < 0 or first + length > shape[dim]:
        raise OutOfRangeError(f"{length} elements from {start} do not fit in axis {dim} of a {x._layout} tensor")
    return region(x, tuple(range(first, first + length) if at == dim else range(n) for at, n in enumerate(shape)))


def basic_index(x: Tensor, key: Any) -> Tensor:
    """`x[key]` for integers, slices, `None` and `...`."""
    ranges, shape = (_row if type(key) is int else _picked)(x._layout, key)
    result = region(x, ranges)
    return result if result._layout.shape == shape else reshape(result, shape)


def _picked(layout: Layout, key: Any) -> tuple[tuple[range, ...], tuple[int, ...]]:
    """The range that a key takes of each axis, and the shape of the result."""
    keys = key if isinstance(key, tuple) else (key,)
    unnamed = [entry for entry in keys if entry is None or entry is Ellipsis]
    skipped = len(layout.shape) - len(keys) + len(unnamed)
    if unnamed.count(Ellipsis) > 1:
        raise OutOfRangeError("an index can hold only one '...'")
    if skipped < 0:
        raise OutOfRangeError(f"{len(keys) - len(unnamed)} indices are too many for a {layout} tensor")
    ranges: list[range] = []
    shape: list[int] = []
    for entry in keys if Ellipsis in unnamed else (*keys, Ellipsis):
        if entry is None:
            shape.append(1)
        elif entry is Ellipsis:
            whole = layout.shape[len(ranges) : len(ranges) + skipped]
            shape += whole
            ranges += map(range, whole)
        else:
            ranges.append(_range_of(entry, len(ranges), layout))
            if isinstance(entry, slice):
                shape.append(len(ranges[-1]))
    return tuple(ranges), tuple(shape)


_row = _remembered(_picked)


def _range_of(entry: Any, dim: int, layout: Layout) -> range:
    size = layout.shape[dim]
    try:
        if isinstance(entry, slice):
            if entry.step is not None and operator.index(entry.step) <= 0:
                raise ArgumentError(f"a slice's step must be positive, not {entry.step}. Use flip to reverse an axis")
            return range(*entry.indices(size))
        position = operator.index(entry)
    except TypeError:
        raise ArgumentTypeError(f"{entry!r} cannot index a tensor") from None
    if not -size <= position < size:
        raise OutOfRangeError(f"index {position} is out of range for axis {dim} of a {layout} tensor")
    return range(position % size, position % size + 1)
