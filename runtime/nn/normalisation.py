"""Normalisation layers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar

from opgen import runtime as rt
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import integers
from opgen.runtime.nn import functional as F
from opgen.runtime.nn import init
from opgen.runtime.nn.configured import Configured
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import Buffer, Parameter, new_parameter
from opgen.runtime.nn.tree import Registered


class _Affine(Module):
    """A scale that starts at one and a shift that starts at zero, both optional."""

    weight = Registered[Parameter | None]()
    bias = Registered[Parameter | None]()

    def __init__(self, shape: tuple[int, ...], weight: bool, bias: bool, device: Any, dtype: Any) -> None:
        super().__init__()
        self.weight = new_parameter(shape, device, dtype) if weight else None
        self.bias = new_parameter(shape, device, dtype) if weight and bias else None
        _Affine.reset_parameters(self)

    def reset_parameters(self) -> None:
        if self.weight is not None:
            init.ones_(self.weight)
        if self.bias is not None:
            init.zeros_(self.bias)


class _ChannelNorm(_Affine):
    _ranks: ClassVar[tuple[int, ...]]

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__((num_features,), affine, True, device, dtype)
        self.num_features, self.eps, self.momentum = num_features, eps, momentum
        self.affine, self.track_running_stats = affine, track_running_stats
        self.running_mean = Buffer(rt.zeros(num_features, dtype=dtype)) if track_running_stats else None
        self.running_var = Buffer(rt.ones(num_features, dtype=dtype)) if track_running_stats else None
        self.num_batches_tracked = Buffer(rt.tensor(0)) if track_running_stats else None

    def reset_running_stats(self) -> None:
        for buffer, value in ((self.running_mean, 0), (self.running_var, 1), (self.num_batches_tracked, 0)):
            if buffer is not None:
                init.constant_(buffer, value)

    def reset_parameters(self) -> None:
        self.reset_running_stats()
        super().reset_parameters()

    def _check_rank(self, input: Tensor) -> None:
        if input.dim() not in self._ranks:
            expected = " or ".join(map(str, self._ranks))
            raise ShapeError(f"{type(self).__name__} takes {expected} axes, and got shape {list(input.shape)}")

    def extra_repr(self) -> str:
        return f"{self.num_features}, eps={self.eps}, momentum={self.momentum}, affine={self.affine}"


class _BatchNorm(_ChannelNorm):
    def forward(self, input: Tensor) -> Tensor:
        self._check_rank(input)
        mean, variance, count, momentum = self.running_mean, self.running_var, self.num_batches_tracked, self.momentum
        if self.training and not self.track_running_stats:
            mean = variance = count = None
        elif self.training and momentum is None and count is not None:
            momentum = 1 / (count.item() + 1)  # A plain average of all batches so far.
        from_batch = self.training or mean is None
        return F.batch_norm(
            input,
            mean,
            variance,
            self.weight,
            self.bias,
            from_batch,
            momentum or 0.0,
            self.eps,
            num_batches_tracked=count,
        )


class _InstanceNorm(_ChannelNorm):
    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = False,
        track_running_stats: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(num_features, eps, momentum, affine, track_running_stats, device, dtype)

    def forward(self, input: Tensor) -> Tensor:
        self._check_rank(input)
        if input.dim() == self._ranks[0]:
            return self.forward(input.unsqueeze(0)).squeeze(0)
        from_input = self.training or not self.track_running_stats
        statistics = (self.running_mean, self.running_var)
        return F.instance_norm(input, *statistics, self.weight, self.bias, from_input, self.momentum or 0.0, self.eps)


class GroupNorm(_Affine):
    """Normalises each sample's groups of channels."""

    def __init__(
        self,
        num_groups: int,
        num_channels: int,
        eps: float = 1e-5,
        affine: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        if num_groups < 1 or num_channels % num_groups:
            raise ArgumentError(f"{num_channels} channels do not divide into {num_groups} groups")
        super().__init__((num_channels,), affine, True, device, dtype)
        self.num_groups, self.num_channels, self.eps = num_groups, num_channels, eps

    def forward(self, input: Tensor) -> Tensor:
        return F.group_norm(input, self.num_groups, self.weight, self.bias, self.eps)


class LayerNorm(_Affine):
    """Normalises over the last axes."""

    def __init__(
        self,
        normalized_shape: int | Sequence[int],
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        shape = integers(normalized_shape, "normalized_shape")
        super().__init__(shape, elementwise_affine, bias, device, dtype)
        self.normalized_shape, self.eps = shape, eps

    def forward(self, input: Tensor) -> Tensor:
        return F.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, eps={self.eps}"


class RMSNorm(_Affine):
    """Divides by the root mean square of the last axes."""

    def __init__(
        self,
        normalized_shape: int | Sequence[int],
        eps: float | None = None,
        elementwise_affine: bool = True,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        shape = integers(normalized_shape, "normalized_shape")
        super().__init__(shape, elementwise_affine, False, device, dtype)
        self.normalized_shape, self.eps = shape, eps

    def forward(self, input: Tensor) -> Tensor:
        return F.rms_norm(input, self.normalized_shape, self.weight, self.eps)


class BatchNorm1d(_BatchNorm):
    """Normalises each channel over a batch of vectors or sequences."""

    _ranks = (2, 3)


class BatchNorm2d(_BatchNorm):
    """Normalises each channel over a batch of images."""

    _ranks = (4,)


class BatchNorm3d(_BatchNorm):
    """Normalises each channel over a batch of volumes."""

    _ranks = (5,)


class InstanceNorm1d(_InstanceNorm):
    """Normalises each channel of sequences, one sample at a time."""

    _ranks = (2, 3)


class InstanceNorm2d(_InstanceNorm):
    """Normalises each channel of images, one sample at a time."""

    _ranks = (3, 4)


class InstanceNorm3d(_InstanceNorm):
    """Normalises each channel of volumes, one sample at a time."""

    _ranks = (4, 5)


class LocalResponseNorm(Configured, calls="local_response_norm"):
    """Divides by a power of the energy in neighbouring channels."""

    size: int
    alpha: float = 1e-4
    beta: float = 0.75
    k: float = 1.0
