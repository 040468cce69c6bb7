"""Convolutions and transposed convolutions, in one to three dimensions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import per_axis
from opgen.runtime.nn import functional as F
from opgen.runtime.nn import init
from opgen.runtime.nn.configured import Sizes
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import Parameter, new_parameter
from opgen.runtime.nn.tree import Registered

_PADDING_MODES = ("zeros", "reflect", "replicate", "circular")


class _Filters(Module):
    """What convolutions and their transposes share."""

    _rank: ClassVar[int]
    padding: Any
    weight = Registered[Parameter]()
    bias = Registered[Parameter | None]()

    def __init__(self, inputs: int, outputs: int, kernel: Sizes, stride: Sizes, dilation: Sizes, groups: int) -> None:
        super().__init__()
        if groups < 1 or inputs % groups or outputs % groups:
            raise ArgumentError(f"{inputs} input and {outputs} output channels do not divide into {groups} groups")
        self.in_channels, self.out_channels, self.groups = inputs, outputs, groups
        self.kernel_size = per_axis(kernel, self._rank, "kernel_size")
        self.stride = per_axis(stride, self._rank, "stride")
        self.dilation = per_axis(dilation, self._rank, "dilation")

    def _create(self, rows: int, columns: int, bias: bool, device: Any, dtype: Any) -> None:
        self.weight = new_parameter((rows, columns // self.groups, *self.kernel_size), device, dtype)
        self.bias = new_parameter((self.out_channels,), device, dtype) if bias else None
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.weight_and_bias_(self.weight, self.bias)

    def _reach(self) -> list[int]:
        return [dilation * (size - 1) for size, dilation in zip(self.kernel_size, self.dilation, strict=True)]

    def extra_repr(self) -> str:
        return (
            f"{self.in_channels}, {self.out_channels}, kernel_size={self.kernel_size}, stride={self.stride}, "
            f"padding={self.padding}, groups={self.groups}, bias={self.bias is not None}"
        )


class _Conv(_Filters):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(in_channels, out_channels, kernel_size, stride, dilation, groups)
        if padding_mode not in _PADDING_MODES:
            raise ArgumentError(f"padding_mode is one of {', '.join(_PADDING_MODES)}, not {padding_mode!r}")
        if isinstance(padding, str) and padding not in ("same", "valid"):
            raise ArgumentError(f"padding is a size, 'same' or 'valid', not {padding!r}")
        if padding == "same" and set(self.stride) != {1}:
            raise ArgumentError(f"padding='same' needs a stride of 1, not {self.stride}")
        self.padding = padding if isinstance(padding, str) else per_axis(padding, self._rank, "padding")
        self.padding_mode = padding_mode
        self._create(out_channels, in_channels, bias, device, dtype)

    def _margins(self) -> list[int]:
        """The padding in `functional.pad`'s order."""
        if isinstance(self.padding, str):
            totals = self._reach() if self.padding == "same" else [0] * self._rank
        else:
            totals = [2 * size for size in self.padding]
        return [side for total in reversed(totals) for side in (total // 2, total - total // 2)]

    def _conv_forward(self, input: Tensor, weight: Tensor, bias: Tensor | None) -> Any:
        padding = self.padding
        if self.padding_mode != "zeros":
            input, padding = F.pad(input, self._margins(), self.padding_mode), 0
        return getattr(F, f"conv{self._rank}d")(input, weight, bias, self.stride, padding, self.dilation, self.groups)

    def forward(self, input: Tensor) -> Any:
        return self._conv_forward(input, self.weight, self.bias)


class _ConvTranspose(_Filters):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Sizes = 1,
        *,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(in_channels, out_channels, kernel_size, stride, dilation, groups)
        self.padding = per_axis(padding, self._rank, "padding")
        self.output_padding = per_axis(output_padding, self._rank, "output_padding")
        self._create(in_channels, out_channels, bias, device, dtype)

    def _padding_for(self, input: Tensor, output_size: Sequence[int]) -> tuple[int, ...]:
        if len(output_size) < self._rank:
            raise ShapeError(f"output_size needs {self._rank} sizes, not {list(output_size)}")
        axes = zip(input.shape[-self._rank :], self.stride, self.padding, self._reach(), strict=True)
        least = [(size - 1) * stride - 2 * padding + reach + 1 for size, stride, padding, reach in axes]
        extra = tuple(wanted - size for wanted, size in zip(output_size[-self._rank :], least, strict=True))
        if not all(0 <= more < stride for more, stride in zip(extra, self.stride, strict=True)):
            raise ShapeError(f"output_size {list(output_size)} is not within a stride above {least}")
        return extra

    def forward(self, input: Tensor, output_size: Sequence[int] | None = None) -> Any:
        extra = self.output_padding if output_size is None else self._padding_for(input, output_size)
        function = getattr(F, f"conv_transpose{self._rank}d")
        return function(input, self.weight, self.bias, self.stride, self.padding, extra, self.groups, self.dilation)


class Conv1d(_Conv):
    """Convolution over sequences."""

    _rank = 1


class Conv2d(_Conv):
    """Convolution over images."""

    _rank = 2


class Conv3d(_Conv):
    """Convolution over volumes."""

    _rank = 3


class ConvTranspose1d(_ConvTranspose):
    """Transposed convolution over sequences."""

    _rank = 1


class ConvTranspose2d(_ConvTranspose):
    """Transposed convolution over images."""

    _rank = 2


class ConvTranspose3d(_ConvTranspose):
    """Transposed convolution over volumes."""

    _rank = 3
