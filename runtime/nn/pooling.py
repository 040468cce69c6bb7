"""Layers that pool or resample."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from opgen.runtime.core import Tensor
from opgen.runtime.nn.configured import Configured, Sizes


@dataclass(eq=False, repr=False)
class _Windowed(Configured):
    kernel_size: Sizes
    stride: Sizes | None = None
    padding: Sizes = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stride is None:
            self.stride = self.kernel_size


@dataclass(eq=False, repr=False)
class _MaxPool(_Windowed):
    dilation: Sizes = 1
    return_indices: bool = False
    ceil_mode: bool = False


@dataclass(eq=False, repr=False)
class _AvgPool(_Windowed):
    ceil_mode: bool = False
    count_include_pad: bool = True


@dataclass(eq=False, repr=False)
class _LPPool(Configured):
    norm_type: float
    kernel_size: Sizes
    stride: Sizes | None = None
    ceil_mode: bool = False


class _MaxUnpool(_Windowed):
    def forward(self, input: Tensor, indices: Tensor, output_size: Sequence[int] | None = None) -> Any:
        return super().forward(input, indices, output_size=output_size)


class MaxPool1d(_MaxPool, calls="max_pool1d"):
    """The largest value of each window of a sequence."""


class MaxPool2d(_MaxPool, calls="max_pool2d"):
    """The largest value of each window of an image."""


class MaxPool3d(_MaxPool, calls="max_pool3d"):
    """The largest value of each window of a volume."""


class MaxUnpool1d(_MaxUnpool, calls="max_unpool1d"):
    """Puts the values of a pooled sequence back at their indices."""


class MaxUnpool2d(_MaxUnpool, calls="max_unpool2d"):
    """Puts the values of a pooled image back at their indices."""


class MaxUnpool3d(_MaxUnpool, calls="max_unpool3d"):
    """Puts the values of a pooled volume back at their indices."""


class AvgPool1d(_AvgPool, calls="avg_pool1d"):
    """The mean of each window of a sequence."""


class AvgPool2d(_AvgPool, calls="avg_pool2d"):
    """The mean of each window of an image."""

    divisor_override: int | None = None


class AvgPool3d(_AvgPool, calls="avg_pool3d"):
    """The mean of each window of a volume."""

    divisor_override: int | None = None


class LPPool1d(_LPPool, calls="lp_pool1d"):
    """The root of the sum of powers in each window of a sequence."""


class LPPool2d(_LPPool, calls="lp_pool2d"):
    """The root of the sum of powers in each window of an image."""


class LPPool3d(_LPPool, calls="lp_pool3d"):
    """The root of the sum of powers in each window of a volume."""


class AdaptiveAvgPool1d(Configured, calls="adaptive_avg_pool1d"):
    """Average pooling of a sequence to a given size."""

    output_size: Sizes


class AdaptiveAvgPool2d(Configured, calls="adaptive_avg_pool2d"):
    """Average pooling of an image to a given size."""

    output_size: Sizes


class AdaptiveAvgPool3d(Configured, calls="adaptive_avg_pool3d"):
    """Average pooling of a volume to a given size."""

    output_size: Sizes


class AdaptiveMaxPool1d(Configured, calls="adaptive_max_pool1d"):
    """Max pooling of a sequence to a given size."""

    output_size: Sizes
    return_indices: bool = False


class AdaptiveMaxPool2d(Configured, calls="adaptive_max_pool2d"):
    """Max pooling of an image to a given size."""

    output_size: Sizes
    return_indices: bool = False


class AdaptiveMaxPool3d(Configured, calls="adaptive_max_pool3d"):
    """Max pooling of a volume to a given size."""

    output_size: Sizes
    return_indices: bool = False


class Upsample(Configured, calls="interpolate"):
    """Resamples to a size, or by a factor."""

    size: Sizes | None = None
    scale_factor: float | tuple[float, ...] | None = None
    mode: str = "nearest"
    align_corners: bool | None = None


class PixelShuffle(Configured, calls="pixel_shuffle"):
    """Trades channels for resolution."""

    upscale_factor: int


class PixelUnshuffle(Configured, calls="pixel_unshuffle"):
    """Trades resolution for channels."""

    downscale_factor: int


class Unfold(Configured, calls="unfold"):
    """Each window of an image as a column."""

    kernel_size: Sizes
    dilation: Sizes = 1
    padding: Sizes = 0
    stride: Sizes = 1


class Fold(Configured, calls="fold"):
    """Sums columns into the windows of an image."""

    output_size: Sizes
    kernel_size: Sizes
    dilation: Sizes = 1
    padding: Sizes = 0
    stride: Sizes = 1
