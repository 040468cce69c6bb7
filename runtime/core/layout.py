"""How a tensor's elements lie in its storage."""

from __future__ import annotations

import math
import operator
import threading
from collections.abc import Sequence
from typing import Any, SupportsIndex, overload
from weakref import WeakValueDictionary

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ArgumentTypeError, OutOfRangeError


class Size(tuple[int, ...]):
    """A shape."""

    __slots__ = ()

    def numel(self) -> int:
        return math.prod(self)

    @overload
    def __getitem__(self, key: SupportsIndex) -> int: ...
    @overload
    def __getitem__(self, key: slice) -> Size: ...
    def __getitem__(self, key: Any) -> Any:
        found = tuple.__getitem__(self, key)
        return Size(found) if isinstance(key, slice) else found

    def __repr__(self) -> str:
        return f"Size({list(self)})"


class Layout:
    """A dtype, a shape and strides. Layouts are interned, so they are cheap to use as keys.

    `shift` is 0 for a tensor at the start of its storage, and else a number that divides its offset.
    `span` counts the elements from the first to the last.
    """

    __slots__ = (
        "__weakref__",
        "_plain",
        "contiguous",
        "dtype",
        "nbytes",
        "numel",
        "shape",
        "shift",
        "size",
        "span",
        "strides",
    )

    def __init__(self, dtype: DType, shape: tuple[int, ...], strides: tuple[int, ...], shift: int) -> None:
        self.dtype = dtype
        self.shape = shape
        self.size = Size(shape)
        self.strides = strides
        self.shift = shift
        self.numel = math.prod(shape)
        self.nbytes = self.numel * dtype.itemsize
        self.span = self.numel and 1 + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
        self.contiguous = strides == row_major(shape)
        self._plain = None if self.contiguous and not shift else layout_of(dtype, shape)

    @property
    def plain(self) -> Layout:
        """The layout of a new tensor of this dtype and shape."""
        return self._plain or self

    @property
    def repeats(self) -> bool:
        """Whether several positions share one element, as after `expand`."""
        return self.numel > 0 and 0 in self.strides

    def __repr__(self) -> str:
        return f"{self.dtype}{list(self.shape)}"


_layouts: WeakValueDictionary[tuple[Any, ...], Layout] = WeakValueDictionary()
_interning = threading.RLock()


def layout_of(dtype: DType, shape: tuple[int, ...], strides: tuple[int, ...] | None = None, offset: int = 0) -> Layout:
    if strides is None or 0 in shape:
        strides = row_major(shape)
    elif 1 in shape:  # The stride of an axis of one element means nothing, so it must not tell layouts apart.
        usual = row_major(shape)
        strides = tuple(usual[at] if size == 1 else strides[at] for at, size in enumerate(shape))
    key = (dtype, shape, strides, offset and alignment(offset))
    found = _layouts.get(key)
    if found is None:
        with _interning:
            found = _layouts.setdefault(key, Layout(*key))
    return found


def alignment(offset: int) -> int:
    """A divisor of `offset` that vector loads can use. There are few, since each one costs a compile."""
    return 1 if offset % 4 else 4 if offset % 16 else 16


def row_major(shape: Sequence[int]) -> tuple[int, ...]:
    strides, step = [], 1
    for size in reversed(shape):
        strides.append(step)
        step *= size or 1
    return tuple(reversed(strides))


def reshaped_strides(layout: Layout, shape: tuple[int, ...]) -> tuple[int, ...] | None:
    """Strides that show the same elements, in the same order, as `shape`. None if that takes a copy."""
    if layout.contiguous:
        return row_major(shape)
    runs: list[tuple[int, int]] = []  # Axes that step evenly, merged, innermost first: (elements, stride).
    for size, stride in zip(reversed(layout.shape), reversed(layout.strides), strict=True):
        if size == 1:
            continue
        if runs and stride == runs[-1][0] * runs[-1][1]:
            runs[-1] = (runs[-1][0] * size, runs[-1][1])
        else:
            runs.append((size, stride))
    strides, remaining, step = [], 1, 1
    for size in reversed(shape):
        if remaining == 1 and size > 1:
            remaining, step = runs.pop(0)
        if remaining % size:
            return None
        strides.append(step)
        remaining, step = remaining // size, step * size
    return tuple(reversed(strides))


def integers(values: Sequence[Any], what: str) -> tuple[int, ...]:
    """Sizes or axes that were given either one by one or as a single sequence."""
    if len(values) == 1 and isinstance(values[0], (tuple, list)):
        values = values[0]
    try:
        return tuple(map(operator.index, values))
    except TypeError:
        raise ArgumentTypeError(f"{what} must be integers, not {tuple(values)}") from None


def axis(dim: int, rank: int) -> int:
    """`dim` counted from the front. As in PyTorch, a scalar accepts 0 and -1."""
    if type(dim) is not int:
        (dim,) = integers((dim,), "axes")
    count = rank or 1
    if not -count <= dim < count:
        raise OutOfRangeError(f"axis {dim} is out of range for a tensor of rank {rank}: use {-count} to {count - 1}")
    return dim % count
