"""Convolution and pooling. Each function is made once for each number of spatial axes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import Ints, per_axis, require_tensor

OutputSize = int | Sequence[int | None]
_Sizes = tuple[int, ...]
# How many windows have to read each input before a pass for each axis is faster than one.
_READS_WORTH_PASSES = 16


def _stride(stride: Ints | None, kernel_size: Ints) -> Ints:
    """Without a stride, a pool's windows lie side by side."""
    return kernel_size if stride is None or stride in ((), []) else stride


def _passes(kernel: _Sizes, stride: _Sizes, padding: _Sizes) -> list[tuple[_Sizes, _Sizes, _Sizes]]:
    """Large windows that overlap are pooled axis by axis. The last axis goes first, so that the same tie wins."""
    if min(*kernel, *stride) < 1 or math.prod(kernel) < _READS_WORTH_PASSES * math.prod(stride):
        return [(kernel, stride, padding)]

    def only(axis: int, sizes: _Sizes, neutral: int) -> _Sizes:
        return tuple(size if other == axis else neutral for other, size in enumerate(sizes))

    axes = [axis for axis, sizes in enumerate(zip(kernel, stride, padding, strict=True)) if sizes != (1, 1, 0)]
    return [(only(axis, kernel, 1), only(axis, stride, 1), only(axis, padding, 0)) for axis in reversed(axes)]


class _Spatial:
    """The functions for one number of spatial axes. All take a batch, or a single sample."""

    def __init__(self, rank: int) -> None:
        self.rank = rank

    def _batch(self, x: Tensor, function: str) -> Tensor:
        if len(require_tensor(x, function)._layout.shape) == self.rank + 2:
            return x
        if x.dim() != self.rank + 1:
            raise ShapeError(
                f"{function}{self.rank}d takes {self.rank + 2} axes, or {self.rank + 1} without a batch, "
                f"not shape {tuple(x.shape)}"
            )
        return x.unsqueeze(0)

    @staticmethod
    def _like(x: Tensor, y: Tensor) -> Tensor:
        """The result `y`, without its batch axis if the input `x` had none."""
        return y if len(y._layout.shape) == len(x._layout.shape) else y.squeeze(0)

    def _each(self, **arguments: Ints) -> list[tuple[int, ...]]:
        return [per_axis(value, self.rank, name) for name, value in arguments.items()]

    def _named_padding(
        self, x: Tensor, weight: Tensor, name: str, stride: tuple[int, ...], dilation: tuple[int, ...]
    ) -> tuple[Tensor, Ints]:
        if name == "valid":
            return x, 0
        if name != "same" or set(stride) != {1}:
            raise ArgumentError(f"padding is numbers, 'valid', or 'same' with stride 1, not {name!r} with {stride}")
        totals = [gap * (size - 1) for gap, size in zip(dilation, weight.shape[2:], strict=False)]
        if any(total % 2 for total in totals):
            x = ops.pad(x, (0,) * x.dim(), (0, 0, *(total % 2 for total in totals)), 0)
        return x, [total // 2 for total in totals]

    def conv(
        self,
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Ints = 1,
        padding: Ints | str = 0,
        dilation: Ints = 1,
        groups: int = 1,
    ) -> Tensor:
        """Cross-correlation with filters `[outputs, inputs / groups, ...]`, plus a bias."""
        x = self._batch(input, "conv")
        stride, dilation = per_axis(stride, self.rank, "stride"), per_axis(dilation, self.rank, "dilation")
        if isinstance(padding, str):
            x, padding = self._named_padding(x, weight, padding, stride, dilation)
        padding = per_axis(padding, self.rank, "padding")
        return self._like(input, ops.conv(x, weight, bias, stride, padding, dilation, groups))

    def conv_transpose(
        self,
        input: Tensor,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: Ints = 1,
        padding: Ints = 0,
        output_padding: Ints = 0,
        groups: int = 1,
        dilation: Ints = 1,
    ) -> Tensor:
        """The transpose of a convolution, with filters `[inputs, outputs / groups, ...]`, plus a bias."""
        x = self._batch(input, "conv_transpose")
        stride, padding, extra, dilation = self._each(
            stride=stride, padding=padding, output_padding=output_padding, dilation=dilation
        )
        return self._like(input, ops.conv_transpose(x, weight, bias, stride, padding, extra, groups, dilation))

    def max_pool(
        self,
        input: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        dilation: Ints = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Any:
        """The largest value in each window, and with return_indices also where it is."""
        x = self._batch(input, "max_pool")
        kernel, stride, padding, dilation = self._each(
            kernel_size=kernel_size, stride=_stride(stride, kernel_size), padding=padding, dilation=dilation
        )
        y = x
        for window in _passes(kernel, stride, padding):
            y = ops.max_pool(y, *window, dilation, ceil_mode)
        if not return_indices:
            return self._like(input, y)
        indices = ops.max_pool_indices(x.detach(), kernel, stride, padding, dilation, ceil_mode)
        return self._like(input, y), self._like(input, indices)

    def max_unpool(
        self,
        input: Tensor,
        indices: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        output_size: Sequence[int] | None = None,
    ) -> Tensor:
        """Puts each value where max pooling found it, among zeros."""
        x = self._batch(input, "max_unpool")
        if indices.shape != input.shape:
            raise ShapeError(f"indices of shape {tuple(indices.shape)} do not fit shape {tuple(input.shape)}")
        each = self._each(kernel_size=kernel_size, stride=stride or kernel_size, padding=padding)
        size = [(n - 1) * step + kernel - 2 * pad for n, kernel, step, pad in zip(x.shape[2:], *each, strict=True)]
        size = size if output_size is None else list(output_size[-self.rank :])
        zeros = x.new_zeros(*x.shape[:2], math.prod(size))
        y = zeros.scatter(2, indices.reshape(x.shape).flatten(2), x.flatten(2))
        return self._like(input, y.unflatten(2, size))

    def avg_pool(
        self,
        input: Tensor,
        kernel_size: Ints,
        stride: Ints | None = None,
        padding: Ints = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        """The mean of each window."""
        x = self._batch(input, "avg_pool")
        kernel, stride, padding = self._each(
            kernel_size=kernel_size, stride=_stride(stride, kernel_size), padding=padding
        )
        # A narrow type would be rounded between the passes.
        whole = divisor_override is not None or x.element_size() < 4
        for window in [(kernel, stride, padding)] if whole else _passes(kernel, stride, padding):
            x = ops.avg_pool(x, *window, ceil_mode, count_include_pad, divisor_override)
        return self._like(input, x)

    def lp_pool(
        self, input: Tensor, norm_type: float, kernel_size: Ints, stride: Ints | None = None, ceil_mode: bool = False
    ) -> Tensor:
        """The root of each window's sum of powers. As in PyTorch, a finite power keeps the sign of the input."""
        x = self._batch(input, "lp_pool")
        if norm_type == 0:
            raise ArgumentError("norm_type cannot be zero")
        if math.isinf(norm_type):
            sizes = x.abs() if norm_type > 0 else -x.abs()
            return self._like(input, self.max_pool(sizes, kernel_size, stride, ceil_mode=ceil_mode).abs())
        # A window that hangs over the end is scaled up to a whole one.
        count = math.prod(per_axis(kernel_size, self.rank, "kernel_size"))
        total = self.avg_pool(x**norm_type, kernel_size, stride, ceil_mode=ceil_mode) * count
        # The fill changes no value. It keeps the root's infinite slope at zero out of the gradient.
        return self._like(input, total.masked_fill(total == 0, 0) ** (1 / norm_type))

    def _output_size(self, x: Tensor, size: OutputSize) -> tuple[int, ...]:
        if not isinstance(size, Sequence):
            return per_axis(size, self.rank, "output_size")
        if len(size) != self.rank:
            raise ArgumentError(f"output_size needs {self.rank} values, and {tuple(size)} has {len(size)}")
        return tuple(old if new is None else new for old, new in zip(x.shape[2:], size, strict=True))

    def adaptive_avg_pool(self, input: Tensor, output_size: OutputSize) -> Tensor:
        """The means of as many windows as output_size says. None keeps an axis as it is."""
        x = self._batch(input, "adaptive_avg_pool")
        size = self._output_size(x, output_size)
        if set(size) == {1}:
            return self._like(input, ops.mean(x, tuple(range(2, x.dim()))))
        if min(size) > 0 and all(old % new == 0 for old, new in zip(x.shape[2:], size, strict=True)):
            return self.avg_pool(input, [old // new for old, new in zip(x.shape[2:], size, strict=True)])
        return self._like(input, ops.adaptive_avg_pool(x, size))

    def adaptive_max_pool(self, input: Tensor, output_size: OutputSize, return_indices: bool = False) -> Any:
        """The largest values of as many windows as output_size says, and with return_indices where they are."""
        x = self._batch(input, "adaptive_max_pool")
        y, indices = ops.adaptive_max_pool(x, self._output_size(x, output_size))
        return (self._like(input, y), self._like(input, indices)) if return_indices else self._like(input, y)

    def unfold(
        self, input: Tensor, kernel_size: Ints, dilation: Ints = 1, padding: Ints = 0, stride: Ints = 1
    ) -> Tensor:
        """Every window that a convolution would see, as the columns of a matrix."""
        x = self._batch(input, "unfold")
        y = ops.unfold(x, *self._each(kernel_size=kernel_size, dilation=dilation, padding=padding, stride=stride))
        columns = y.view(len(y), math.prod(y.shape[1 : -self.rank]), math.prod(y.shape[-self.rank :]))
        return columns if x is input else columns.squeeze(0)

    def fold(
        self,
        input: Tensor,
        output_size: Ints,
        kernel_size: Ints,
        dilation: Ints = 1,
        padding: Ints = 0,
        stride: Ints = 1,
    ) -> Tensor:
        """Puts columns like those of `unfold` back in their windows, and sums where the windows overlap."""
        if require_tensor(input, "fold").dim() not in (2, 3):
            raise ShapeError(f"fold takes 3 axes, or 2 without a batch, not shape {tuple(input.shape)}")
        each = self._each(
            output_size=output_size, kernel_size=kernel_size, dilation=dilation, padding=padding, stride=stride
        )
        return ops.fold(input, *each) if input.dim() == 3 else ops.fold(input.unsqueeze(0), *each).squeeze(0)


_1D, _2D, _3D = _Spatial(1), _Spatial(2), _Spatial(3)

conv1d, conv2d, conv3d = _1D.conv, _2D.conv, _3D.conv
conv_transpose1d, conv_transpose2d, conv_transpose3d = _1D.conv_transpose, _2D.conv_transpose, _3D.conv_transpose
max_pool1d, max_pool2d, max_pool3d = _1D.max_pool, _2D.max_pool, _3D.max_pool
max_unpool1d, max_unpool2d, max_unpool3d = _1D.max_unpool, _2D.max_unpool, _3D.max_unpool
avg_pool1d, avg_pool2d, avg_pool3d = _1D.avg_pool, _2D.avg_pool, _3D.avg_pool
lp_pool1d, lp_pool2d, lp_pool3d = _1D.lp_pool, _2D.lp_pool, _3D.lp_pool
adaptive_avg_pool1d, adaptive_max_pool1d = _1D.adaptive_avg_pool, _1D.adaptive_max_pool
adaptive_avg_pool2d, adaptive_max_pool2d = _2D.adaptive_avg_pool, _2D.adaptive_max_pool
adaptive_avg_pool3d, adaptive_max_pool3d = _3D.adaptive_avg_pool, _3D.adaptive_max_pool
unfold, fold = _2D.unfold, _2D.fold
