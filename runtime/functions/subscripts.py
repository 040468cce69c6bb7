"""`x[key]` and `x[key] = value`, with masks and integer arrays, by PyTorch's rules."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from opgen import generated as ops
from opgen.errors import ArgumentTypeError, OutOfRangeError
from opgen.runtime.core import DType, Tensor, tensor
from opgen.runtime.functions import indexing

_ARRAYS = (Tensor, list, tuple, range, np.ndarray, bool, np.bool_)


@dataclass(frozen=True)
class _Selection:
    """What a key with arrays picks: `positions` in the `count` neighbouring axes of `view` from `first` on."""

    view: Tensor
    first: int
    count: int
    positions: Tensor

    @property
    def merged(self) -> Tensor:
        return self.view.flatten(self.first, self.first + self.count - 1)


def _as_index(item: Any) -> Any:
    if not isinstance(item, _ARRAYS):
        return item
    if not isinstance(item, Tensor):
        if isinstance(item, list | tuple):
            item = [part.tolist() if isinstance(part, Tensor) else part for part in item]
        array = np.asarray(item)
        item = tensor(array.astype(np.int64) if array.dtype.kind in "iu" or not array.size else array)
    if item.dtype.is_floating_point:
        raise ArgumentTypeError(f"an index holds integers or bools, not {item.dtype}")
    return item.bool() if item.dtype is DType.uint8 else item


def _is_mask(item: Any) -> bool:
    return isinstance(item, Tensor) and item.dtype is DType.bool


def _axes_taken(item: Any) -> int:
    return 0 if item is None or item is Ellipsis else item.dim() if _is_mask(item) else 1


def _apply_basic(x: Tensor, key: list[Any]) -> tuple[Tensor, dict[int, Tensor]]:
    """The view that the integers and slices pick, and each array under the first axis of that view that it indexes."""
    spare = x.dim() - sum(map(_axes_taken, key))
    if spare < 0:
        raise OutOfRangeError(f"too many indices for a tensor of shape {tuple(x.shape)}")
    basic: list[Any] = []
    arrays, dim = {}, 0
    for item in key:
        if isinstance(item, Tensor):
            taken = _axes_taken(item)
            arrays[dim] = item if taken else item.view(1)
            basic += [slice(None)] * taken or [None]
            dim += max(taken, 1)
        else:
            basic.append(item)
            dim += spare if item is Ellipsis else item is None or isinstance(item, slice)
    view = x.basic_index(tuple(basic))
    for dim, array in arrays.items():
        if _is_mask(array) and array.shape != view.shape[dim : dim + array.dim()]:
            raise OutOfRangeError(f"a mask of shape {tuple(array.shape)} does not fit shape {tuple(x.shape)}")
    return view, arrays


def _select(view: Tensor, arrays: dict[int, Tensor], checked: bool) -> _Selection:
    """With `checked`, even the positions from a single array are brought into range."""
    dims: list[int] = []
    positions: Tensor | int = 0
    for dim, array in arrays.items():
        covered = range(dim, dim + _axes_taken(array))
        index = indexing.true_positions(array) if _is_mask(array) else array
        if len(arrays) > 1 or (checked and not _is_mask(array)):
            index = ops.flat_index(positions, index, math.prod(view.shape[one] for one in covered))
        positions = index
        dims += covered
    assert isinstance(positions, Tensor)
    # A rank-0 index counts as an integer, which has no say in where the new axes go.
    placing = [dim for dim in dims if dim not in arrays or arrays[dim].dim()] or dims
    rest = [dim for dim in range(view.dim()) if dim not in dims]
    apart = any(placing[0] < dim < placing[-1] for dim in rest)
    first = 0 if apart else sum(dim < placing[0] for dim in rest)
    return _Selection(view.permute(*rest[:first], *dims, *rest[first:]), first, len(dims), positions)


def _items(key: Any) -> list[Any] | None:
    """The parts of a key, or None if it has no arrays."""
    parts = key if isinstance(key, tuple) else (key,)
    for part in parts:
        if isinstance(part, _ARRAYS):
            return list(map(_as_index, parts))
    return None


def getitem(input: Tensor, key: Any) -> Tensor:
    """`input[key]`: a view for integers and slices, and a copy once an array takes part."""
    items = _items(key)
    if items is None:
        return input.basic_index(key)
    chosen = _select(*_apply_basic(input, items), checked=False)
    return ops.index_select(chosen.merged, chosen.first, chosen.positions)


def _as_value(value: Any, dtype: DType, rank: int) -> Tensor:
    if isinstance(value, bool | int | float):
        return ops.full((), value, dtype)
    source = value.to(dtype) if isinstance(value, Tensor) else tensor(value, dtype=dtype)
    while source.dim() > rank and source.shape[0] == 1:
        source = source.squeeze(0)
    return source


def setitem(input: Tensor, key: Any, value: Any) -> None:
    """`input[key] = value`. Where a position repeats, the last value counts."""
    items = _items(key)
    if items is None:
        view = input.basic_index(key)
        if isinstance(value, bool | int | float):
            view.fill_(value)
        else:
            view.copy_(_as_value(value, input.dtype, view.dim()))
        return
    view, arrays = _apply_basic(input, items)
    (dim, mask), *others = arrays.items()
    if not others and _is_mask(mask) and (value.numel() == 1 if isinstance(value, Tensor) else np.isscalar(value)):
        # This needs no count of the mask, and so no read-back.
        mask = mask.view(*mask.shape, *[1] * (view.dim() - dim - mask.dim()))
        view.copy_(ops.masked_fill(view, mask, value.view(()) if isinstance(value, Tensor) else value))
        return
    chosen = _select(view, arrays, checked=True)
    merged, first, positions = chosen.merged, chosen.first, chosen.positions
    before, after = merged.shape[:first], merged.shape[first + 1 :]
    shape = (*before, *positions.shape, *after)
    source = _as_value(value, input.dtype, len(shape)).expand(shape).reshape(*before, positions.numel(), *after)
    chosen.view.copy_(indexing.index_copy(merged, first, positions.flatten(), source).view(chosen.view.shape))
