"""Reading and writing at positions that tensors give."""

from __future__ import annotations

from typing import Any, overload

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError
from opgen.runtime.core import DType, Tensor, axis, empty
from opgen.runtime.functions import factories, reductions, shaping, sorting
from opgen.runtime.functions.arguments import Operand, takes_dim


def _trimmed(x: Tensor, index: Tensor, whole: int | None, function: str) -> Tensor:
    """The part of x that the index covers. Axis number `whole` is left as it is."""
    if x.dim() != index.dim() or any(index.shape[dim] > x.shape[dim] for dim in range(x.dim()) if dim != whole):
        raise ShapeError(f"{function}: an index of shape {tuple(index.shape)} does not fit shape {tuple(x.shape)}")
    for dim, size in enumerate(index.shape):
        if dim != whole and size != x.shape[dim]:
            x = x.narrow(dim, 0, size)
    return x


@takes_dim
def gather(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """For each element of the index, the value at that position along an axis."""
    return ops.gather(_trimmed(input, index, axis(dim, input.dim()), "gather"), dim, index)


@takes_dim
def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    """`gather`, with the other axes broadcast."""
    if dim is None:
        return gather(input.flatten(), 0, indices.flatten())
    x, index = input.movedim(dim, -1), indices.movedim(dim, -1)
    rest = shaping.broadcast_shapes(x.shape[:-1], index.shape[:-1])
    return gather(x.expand(*rest, -1).movedim(-1, dim), dim, index.expand(*rest, -1).movedim(-1, dim))


def _positions(index: Tensor, function: str) -> Tensor:
    if index.dim() > 1:
        raise ShapeError(f"{function} takes a vector of positions, not shape {tuple(index.shape)}")
    return index.flatten()


@takes_dim
def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The slices at some positions along an axis."""
    return ops.index_select(input, dim, _positions(index, "index_select"))


@takes_dim
def index_add(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
    """A copy with each slice of the source added at its position along an axis."""
    return ops.index_add(input, dim, _positions(index, "index_add"), source if alpha == 1 else source * alpha)


def last_writers(index: Tensor, dim: int, size: int) -> Tensor:
    """For each position along an axis, one more than the last place in the index that names it, or zero."""
    positions, order = sorting.sort(index.movedim(dim, -1))
    return ops.last_writer(positions, order, size).movedim(-1, dim)


@takes_dim
def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """A copy with the slices at some positions replaced. Where a position repeats, the last one counts."""
    dim, index = axis(dim, input.dim()), _positions(index, "index_copy")
    if source.dim() != input.dim() or source.shape[dim] != len(index):
        raise ShapeError(f"a source of shape {tuple(source.shape)} does not have {len(index)} slices along axis {dim}")
    writers = last_writers(index, 0, input.shape[dim])
    return ops.overwrite(input, dim, writers.view([-1 if one == dim else 1 for one in range(input.dim())]), source)


@takes_dim
def index_fill(input: Tensor, dim: int, index: Tensor, value: Operand) -> Tensor:
    """A copy with the slices at some positions set to one value."""
    dim, index = axis(dim, input.dim()), _positions(index, "index_fill")
    hits = ops.bincount(ops.flat_index(0, index, input.shape[dim]), factories.ones_like(index), input.shape[dim])
    return ops.masked_fill(input, (hits > 0).view(-1, *[1] * (input.dim() - 1 - dim)), value)


def _scattered(add: bool, x: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    dim = axis(dim, x.dim())
    part, source = _trimmed(x, index, dim, "scatter"), _trimmed(source, index, None, "scatter")
    if add:
        changed = ops.scatter_add(part, dim, index, source)
    else:
        changed = ops.overwrite(part, dim, last_writers(index, dim, x.shape[dim]), source)
    if part is x:
        return changed
    result = x.clone()
    _trimmed(result, index, dim, "scatter").copy_(changed)
    return result


@takes_dim
def scatter(
    input: Tensor, dim: int, index: Tensor, src: Operand | None = None, *, value: float | None = None
) -> Tensor:
    """A copy with each source value written at its position along an axis. Of repeats, the last one counts."""
    source = value if src is None else src
    if source is None:
        raise ArgumentTypeError("scatter needs src or value")
    if not isinstance(source, Tensor):
        source = ops.full((), source, input.dtype).expand(index.shape)
    return _scattered(False, input, dim, index, source)


@takes_dim
def scatter_add(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """A copy with each source value added at its position along an axis."""
    return _scattered(True, input, dim, index, src)


def true_positions(mask: Tensor) -> Tensor:
    """The row-major positions of the nonzero values. Their count is read back from the device."""
    count = int(reductions.count_nonzero(mask))
    return ops.nonzero(mask.bool().flatten(), count) if count else empty((0,), DType.int64)


def _coordinates(mask: Tensor) -> tuple[Tensor, ...]:
    rest, found = true_positions(mask), []
    for size in reversed(mask.shape[1:]):
        found.append(rest % max(size, 1))
        rest = rest // max(size, 1)
    return (rest, *reversed(found))


def nonzero(input: Tensor, *, as_tuple: bool = False) -> Tensor | tuple[Tensor, ...]:
    """The coordinates of the nonzero values: a row for each, or with `as_tuple` a vector for each axis."""
    return _coordinates(input) if as_tuple else argwhere(input)


@overload
def where(condition: Tensor) -> tuple[Tensor, ...]: ...
@overload
def where(condition: Tensor, input: Operand, other: Operand) -> Tensor: ...
def where(condition: Tensor, input: Operand | None = None, other: Operand | None = None) -> Tensor | tuple[Tensor, ...]:
    """input where the condition holds, and other elsewhere. With neither, the coordinates at which it holds."""
    if input is None and other is None:
        return _coordinates(condition)
    if input is None or other is None:
        raise ArgumentTypeError("where takes both input and other, or neither")
    return ops.where(condition, input, other)


def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    """The values at which a mask holds, as a vector."""
    if mask.dtype is not DType.bool:
        raise ArgumentTypeError(f"a mask holds bools, not {mask.dtype}")
    x, mask = shaping.broadcast_tensors(input, mask)
    return ops.index_select(x.flatten(), 0, true_positions(mask))


def unique(input: Tensor, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False) -> Any:
    """The distinct values in order. Their number is read back from the device."""
    ordered = sorting.sort(input.detach().flatten()).values
    # Rolling compares the first value with the last, so the first is marked by its position.
    starts = true_positions((ordered != shaping.roll(ordered, 1, 0)) | (factories.arange(len(ordered)) == 0))
    found = [ops.index_select(ordered, 0, starts)]
    if return_inverse:
        found.append(sorting.searchsorted(found[0], input))
    if return_counts:
        found.append(reductions.diff(shaping.cat([starts, factories.full((1,), len(ordered))])))
    return found[0] if len(found) == 1 else tuple(found)


def bincount(input: Tensor, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
    """How often each whole number occurs, or its total weight. The largest is read back from the device."""
    bins = max(minlength, int(reductions.amax(input)) + 1 if input.numel() else 0)
    return ops.bincount(input, factories.ones_like(input, dtype=DType.int64) if weights is None else weights, bins)


@takes_dim
def repeat_interleave(input: Tensor, repeats: int | Tensor, dim: int | None = None) -> Tensor:
    """Repeats each slice along an axis: all equally often, or each by its own count."""
    x, dim = (input.flatten(), 0) if dim is None else (input, axis(dim, input.dim()))
    if int(reductions.amin(repeats) if isinstance(repeats, Tensor) else repeats) < 0:
        raise ArgumentError("repeats cannot be negative")
    if not isinstance(repeats, Tensor) or repeats.numel() == 1:
        spread = x.unsqueeze(dim + 1).expand(*x.shape[: dim + 1], int(repeats), *x.shape[dim + 1 :])
        return spread.clone().flatten(dim, dim + 1)
    if repeats.shape != (x.shape[dim],):
        raise ShapeError(f"repeats of shape {tuple(repeats.shape)} do not fit an axis of {x.shape[dim]}")
    # The source of an output is the number of runs that end at or before it.
    ends = bincount(reductions.cumsum(repeats, 0))
    return ops.index_select(x, dim, reductions.cumsum(ends, 0).narrow(0, 0, len(ends) - 1))


def argwhere(input: Tensor) -> Tensor:
    """A row of coordinates for each nonzero value."""
    return shaping.stack(_coordinates(input), 1).narrow(1, 0, input.dim())


def tril_indices(row: int, col: int, offset: int = 0, *, device: object = None) -> Tensor:
    """The rows and the columns of a matrix's lower triangle."""
    return argwhere(shaping.tril(factories.ones(row, col, dtype=DType.bool), offset)).t()


def triu_indices(row: int, col: int, offset: int = 0, *, device: object = None) -> Tensor:
    """The rows and the columns of a matrix's upper triangle."""
    return argwhere(shaping.triu(factories.ones(row, col, dtype=DType.bool), offset)).t()


def unfold(input: Tensor, dimension: int, size: int, step: int) -> Tensor:
    """A copy of the windows along an axis, whose elements make a new last axis."""
    dim = axis(dimension, input.dim())
    if step < 1 or not 0 <= size <= input.shape[dim]:
        raise ShapeError(f"windows of {size}, {step} apart, do not fit axis {dim} of shape {tuple(input.shape)}")
    starts = factories.arange(0, input.shape[dim] - size + 1, step)
    windows: Tensor = ops.index_select(input, dim, starts.unsqueeze(1) + factories.arange(size))
    return windows.movedim(dim + 1, -1)


def fill_diagonal_(input: Tensor, fill_value: float) -> Tensor:
    """Sets the diagonal of a matrix."""
    if input.dim() != 2:
        raise ShapeError(f"fill_diagonal_ takes a matrix, not shape {tuple(input.shape)}")
    rows, columns = input.shape
    return input.masked_fill_(factories.eye(rows, columns, dtype=DType.bool), fill_value)  # type: ignore[no-any-return]
