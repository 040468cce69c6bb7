"""The methods of a tensor that give a view of it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ShapeError, UnsupportedError
from opgen.runtime.core import views
from opgen.runtime.core.layout import Layout, axis, integers

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor


def _in_place(view: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """The method that makes a tensor itself show one of its views."""

    def method(self: Tensor, *args: Any, **kwargs: Any) -> Tensor:
        if self.requires_grad:
            raise UnsupportedError(
                f"{view.__name__}_ cannot reshape a tensor that requires grad. Use x = x.{view.__name__}(...)"
            )
        self._layout = view(self, *args, **kwargs)._layout
        return self

    return method


class Shaping:
    """A part of `Tensor`."""

    _layout: Layout

    def view(self, *shape: Any) -> Tensor:
        if len(shape) == 1 and isinstance(shape[0], DType):
            raise UnsupportedError("a tensor cannot be viewed as another dtype. Use to(dtype) to convert its values")
        return views.reshape(cast("Tensor", self), integers(shape, "sizes"), may_copy=False)

    def reshape(self, *shape: Any) -> Tensor:
        """A view if the strides allow one, and else a copy."""
        return views.reshape(cast("Tensor", self), integers(shape, "sizes"))

    def permute(self, *dims: Any) -> Tensor:
        return views.permute(cast("Tensor", self), integers(dims, "axes"))

    def expand(self, *sizes: Any) -> Tensor:
        return views.expand(cast("Tensor", self), integers(sizes, "sizes"))

    def narrow(self, dim: int, start: int, length: int) -> Tensor:
        return views.narrow(cast("Tensor", self), *integers((dim, start, length), "narrow's arguments"))

    def basic_index(self, key: Any) -> Tensor:
        """`self[key]` for integers, slices, `None` and `...`."""
        return views.basic_index(cast("Tensor", self), key)

    def select(self, dim: int, index: int) -> Tensor:
        return self.basic_index((slice(None),) * axis(dim, len(self._layout.shape)) + (index,))

    def view_as(self, other: Tensor) -> Tensor:
        return self.view(other.shape)

    def reshape_as(self, other: Tensor) -> Tensor:
        return self.reshape(other.shape)

    def expand_as(self, other: Tensor) -> Tensor:
        return self.expand(other.shape)

    def transpose(self, dim0: int, dim1: int) -> Tensor:
        rank = len(self._layout.shape)
        first, second = axis(dim0, rank), axis(dim1, rank)
        return self.permute([second if dim == first else first if dim == second else dim for dim in range(rank)])

    swapaxes = swapdims = transpose

    def t(self) -> Tensor:
        if len(self._layout.shape) > 2:
            raise ShapeError(f"t() takes at most two axes, and this is {self._layout}. Use transpose or permute")
        return self.transpose(0, -1)

    @property
    def T(self) -> Tensor:
        return self.permute(list(reversed(range(len(self._layout.shape)))))

    @property
    def mT(self) -> Tensor:
        return self.transpose(-2, -1)

    def movedim(self, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
        rank = len(self._layout.shape)
        moved, places = ([axis(dim, rank) for dim in integers((dims,), "axes")] for dims in (source, destination))
        if not len(set(moved)) == len(moved) == len(places) == len(set(places)):
            raise ShapeError(f"movedim needs one distinct place for each distinct axis, not {source} to {destination}")
        placed, others = dict(zip(places, moved, strict=True)), (dim for dim in range(rank) if dim not in moved)
        return self.permute([placed[place] if place in placed else next(others) for place in range(rank)])

    moveaxis = movedim

    def squeeze(self, *dims: Any, dim: int | Sequence[int] | None = None) -> Tensor:
        shape = self._layout.shape
        named = dims or (dim,)
        chosen = range(len(shape)) if named == (None,) else [axis(at, len(shape)) for at in integers(named, "axes")]
        return self.view([size for at, size in enumerate(shape) if size != 1 or at not in chosen])

    def unsqueeze(self, dim: int) -> Tensor:
        shape = self._layout.shape
        dim = axis(dim, len(shape) + 1)
        return self.view((*shape[:dim], 1, *shape[dim:]))

    def flatten(self, start_dim: int = 0, end_dim: int = -1) -> Tensor:
        shape = self._layout.shape
        start, end = axis(start_dim, len(shape)), axis(end_dim, len(shape)) + 1
        if start >= end:
            raise ShapeError(f"flatten's first axis, {start_dim}, comes after its last, {end_dim}")
        return self.reshape((*shape[:start], math.prod(shape[start:end]), *shape[end:]))

    def unflatten(self, dim: int, sizes: Sequence[int]) -> Tensor:
        shape = self._layout.shape
        dim = axis(dim, len(shape))
        return self.view((*shape[:dim], *sizes, *shape[dim + 1 :]))

    squeeze_, unsqueeze_ = _in_place(squeeze), _in_place(unsqueeze)
    transpose_, t_ = _in_place(transpose), _in_place(t)
