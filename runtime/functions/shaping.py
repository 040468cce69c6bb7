"""Joining, splitting and rearranging. Splits and permutations are views, and the rest are copies."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import numpy as np

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError
from opgen.runtime.core import Size, Tensor, axis
from opgen.runtime.functions.arguments import Ints, axes, integers, require_tensor, takes_dim, unpacked

# Every OpenCL device takes a kernel with this many tensors. More are joined in rounds.
_MOST_JOINED = 16


def reshape(input: Tensor, shape: Sequence[int]) -> Tensor:
    """The same values in another shape, as a view where that is possible."""
    return input.reshape(shape)


def permute(input: Tensor, dims: Sequence[int]) -> Tensor:
    """A view with the axes in another order."""
    return input.permute(dims)


transpose, t, movedim, clone, numel = Tensor.transpose, Tensor.t, Tensor.movedim, Tensor.clone, Tensor.numel
squeeze, unsqueeze, flatten, unflatten = Tensor.squeeze, Tensor.unsqueeze, Tensor.flatten, Tensor.unflatten
narrow, select = Tensor.narrow, Tensor.select


def ravel(input: Tensor) -> Tensor:
    """The values as one contiguous vector."""
    return input.contiguous().view(input.numel())


def broadcast_shapes(*shapes: Ints) -> Size:
    """The shape that these broadcast to."""
    try:
        return Size(np.broadcast_shapes(*shapes))
    except ValueError:
        raise ShapeError(f"shapes {', '.join(str(integers(s, 'shape')) for s in shapes)} do not broadcast") from None


def broadcast_to(input: Tensor, size: Sequence[int]) -> Tensor:
    """A view that repeats axes of size one."""
    return input.expand(size)


def broadcast_tensors(*tensors: Tensor) -> tuple[Tensor, ...]:
    """Views of the tensors, all of one shape."""
    shape = broadcast_shapes(*(x.shape for x in tensors))
    return tuple(x.expand(shape) for x in tensors)


def meshgrid(*tensors: Tensor | Sequence[Tensor], indexing: str = "ij") -> tuple[Tensor, ...]:
    """Coordinate grids. With "xy" the first two axes are swapped."""
    if indexing not in ("ij", "xy"):
        raise ArgumentError(f"indexing is 'ij' or 'xy', not {indexing!r}")
    lines = [x for item in tensors for x in ([item] if isinstance(item, Tensor) else item)]
    grids = broadcast_tensors(*(x.view(-1, *[1] * (len(lines) - 1 - number)) for number, x in enumerate(lines)))
    return tuple(grid.transpose(0, 1) for grid in grids) if indexing == "xy" and len(grids) > 1 else grids


def _members(tensors: Sequence[Tensor], function: str) -> list[Tensor]:
    if not isinstance(tensors, list | tuple):
        raise ArgumentTypeError(f"{function} takes a list or tuple of tensors, not {type(tensors).__name__}")
    if not tensors:
        raise ArgumentError(f"{function} needs at least one tensor")
    return [require_tensor(x, function) for x in tensors]


@takes_dim
def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along an axis. As in PyTorch, one of shape (0,) fits with any others."""
    parts = _members(tensors, "cat")
    parts = [x for x in parts if x.shape != (0,)] or parts
    while len(parts) > _MOST_JOINED:
        parts = [ops.cat(parts[start : start + _MOST_JOINED], dim) for start in range(0, len(parts), _MOST_JOINED)]
    return ops.cat(parts, dim)


@takes_dim
def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors of one shape along a new axis."""
    parts = _members(tensors, "stack")
    for x in parts:
        if x.shape != parts[0].shape:
            raise ShapeError(f"stack needs tensors of one shape, and has {tuple(parts[0].shape)} and {tuple(x.shape)}")
    if axis(dim, parts[0].dim() + 1) == 0 and len(parts) <= _MOST_JOINED:
        return ops.stack(parts)
    return cat([x.unsqueeze(dim) for x in parts], dim)


def hstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins vectors end to end, and anything larger along the second axis."""
    parts = [x if x.dim() else x.view(1) for x in _members(tensors, "hstack")]
    return cat(parts, min(parts[0].dim() - 1, 1))


def vstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along the first axis, taking vectors as rows."""
    return cat([x if x.dim() > 1 else x.view(1, -1) for x in _members(tensors, "vstack")])


@takes_dim
def split(
    tensor: Tensor, split_size_or_sections: Ints = (), dim: int = 0, *, split_size: Ints | None = None
) -> tuple[Tensor, ...]:
    """Views of consecutive parts of an axis: of one size, but for the last, or of the sizes in a list."""
    if split_size is not None:  # The name that PyTorch's method uses.
        split_size_or_sections = split_size
    length = tensor.size(dim)
    sizes = integers(split_size_or_sections, "the split size")
    if not isinstance(split_size_or_sections, Sequence):
        if sizes[0] < 0 or (sizes[0] == 0 and length):
            raise ArgumentError(f"an axis of {length} cannot be split into parts of {sizes[0]}")
        sizes = tuple(min(sizes[0], length - start) for start in range(0, length, sizes[0] or 1)) or (0,)
    if sum(sizes) != length or min(sizes, default=0) < 0:
        raise ShapeError(f"parts of {sizes} do not make up an axis of {length}")
    starts = itertools.accumulate(sizes, initial=0)
    return tuple(tensor.narrow(dim, start, size) for start, size in zip(starts, sizes, strict=False))


@takes_dim
def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    """Views of at most `chunks` parts of an axis, all of one size but the last."""
    if chunks < 1:
        raise ArgumentError(f"chunks must be at least 1, not {chunks}")
    length = input.size(dim)
    return split(input, -(-length // chunks) if length else [0] * chunks, dim)


@takes_dim
def tensor_split(input: Tensor, indices_or_sections: Ints, dim: int = 0) -> tuple[Tensor, ...]:
    """Views of exactly so many nearly equal parts of an axis, or of the parts between some positions."""
    length, cuts = input.size(dim), integers(indices_or_sections, "indices_or_sections")
    if not isinstance(indices_or_sections, Sequence):
        if cuts[0] < 1:
            raise ArgumentError(f"sections must be at least 1, not {cuts[0]}")
        size, longer = divmod(length, cuts[0])
        return split(input, [size + (part < longer) for part in range(cuts[0])], dim)
    parts = (range(length)[start:stop] for start, stop in itertools.pairwise((0, *cuts, length)))
    return tuple(input.narrow(dim, part.start, len(part)) for part in parts)


@takes_dim
def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    """A view of each slice along an axis."""
    return tuple(input.select(dim, index) for index in range(input.size(dim)))


def repeat(input: Tensor, *repeats: Ints) -> Tensor:
    """Repeats the whole tensor along each axis. Extra counts add axes in front."""
    times = unpacked(repeats, "repeats")
    if len(times) < input.dim() or min(times, default=0) < 0:
        raise ShapeError(f"shape {tuple(input.shape)} cannot be repeated {times} times")
    # A copy of a broadcast view, whose gradient is a plain sum.
    shape = (1,) * (len(times) - input.dim()) + tuple(input.shape)
    spread = input.view([n for size in shape for n in (1, size)])
    copies = spread.expand([n for pair in zip(times, shape, strict=True) for n in pair]).clone()
    return copies.view([count * size for count, size in zip(times, shape, strict=True)])


def tile(input: Tensor, *dims: Ints) -> Tensor:
    """`repeat`, where missing leading counts are 1."""
    times = unpacked(dims, "dims")
    return repeat(input, (1,) * (input.dim() - len(times)) + times)


def flip(input: Tensor, *axes_: Ints, dims: Ints | None = None) -> Tensor:
    """A copy with some axes reversed."""
    named = unpacked(axes_ if dims is None else (dims,), "dims")
    return ops.flip(input, axes(named, input.dim())) if named else input.clone()


def roll(input: Tensor, shifts: Ints, dims: Ints | None = None) -> Tensor:
    """Shifts axes, bringing what falls off one end in at the other. Without `dims`, the flattened tensor."""
    if dims is None:
        return roll(input.flatten(), shifts, 0).view(input.shape)
    amounts, named = integers(shifts, "shifts"), integers(dims, "dims")
    if len(amounts) != len(named):
        raise ArgumentError(f"roll has {len(amounts)} shifts for {len(named)} axes")
    totals = [0] * input.dim()
    if named and not totals:
        raise ShapeError("a tensor of rank 0 has no axis to roll")
    for amount, dim in zip(amounts, named, strict=True):
        totals[axis(dim, input.dim())] += amount
    return ops.roll(input, tuple(totals))


def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    """Zeroes what lies above a diagonal."""
    return ops.tril(input, diagonal)


def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    """Zeroes what lies below a diagonal."""
    return ops.triu(input, diagonal)


def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    """A copy of one diagonal of two axes, as the last axis."""
    pair = axes((dim1, dim2), input.dim())
    return ops.diagonal(input.permute(*(dim for dim in range(input.dim()) if dim not in pair), *pair), offset)


def diag_embed(input: Tensor, offset: int = 0) -> Tensor:
    """Matrices that hold the last axis on one diagonal."""
    return ops.diag_embed(input, offset)


def diag(input: Tensor, diagonal: int = 0) -> Tensor:
    """The matrix with a vector on a diagonal, or that diagonal of a matrix."""
    if input.dim() not in (1, 2):
        raise ShapeError(f"diag takes a vector or a matrix, not shape {tuple(input.shape)}")
    return ops.diag_embed(input, diagonal) if input.dim() == 1 else ops.diagonal(input, diagonal)


def rot90(input: Tensor, k: int = 1, dims: Sequence[int] = (0, 1)) -> Tensor:
    """Turns k quarters from the first axis towards the second."""
    if len(axes(dims, input.dim())) != 2:
        raise ArgumentError(f"rot90 turns in the plane of two axes, not {tuple(dims)}")
    first, second = dims
    if k % 2:
        return flip(input, (second if k % 4 == 1 else first,)).transpose(first, second)
    return flip(input, dims) if k % 4 else input.clone()


concat = concatenate = cat
swapaxes = transpose
