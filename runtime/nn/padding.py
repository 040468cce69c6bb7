"""Layers that add a border, in one to three dimensions."""

from __future__ import annotations

from typing import ClassVar

from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import per_axis
from opgen.runtime.nn import functional as F
from opgen.runtime.nn.configured import Sizes
from opgen.runtime.nn.module import Module


class _Pad(Module):
    _rank: ClassVar[int]
    _mode: ClassVar[str] = "constant"

    def __init__(self, padding: Sizes) -> None:
        super().__init__()
        self.padding = per_axis(padding, 2 * self._rank, "padding")
        self.value: float | None = None

    def forward(self, input: Tensor) -> Tensor:
        return F.pad(input, self.padding, self._mode, self.value)


class _ConstantPad(_Pad):
    def __init__(self, padding: Sizes, value: float) -> None:
        super().__init__(padding)
        self.value = value


class ConstantPad1d(_ConstantPad):
    """Pads sequences with a value."""

    _rank = 1


class ConstantPad2d(_ConstantPad):
    """Pads images with a value."""

    _rank = 2


class ConstantPad3d(_ConstantPad):
    """Pads volumes with a value."""

    _rank = 3


class ZeroPad1d(_Pad):
    """Pads sequences with zeros."""

    _rank = 1


class ZeroPad2d(_Pad):
    """Pads images with zeros."""

    _rank = 2


class ZeroPad3d(_Pad):
    """Pads volumes with zeros."""

    _rank = 3


class ReflectionPad1d(_Pad):
    """Pads sequences with their mirror image."""

    _rank = 1
    _mode = "reflect"


class ReflectionPad2d(_Pad):
    """Pads images with their mirror image."""

    _rank = 2
    _mode = "reflect"


class ReflectionPad3d(_Pad):
    """Pads volumes with their mirror image."""

    _rank = 3
    _mode = "reflect"


class ReplicationPad1d(_Pad):
    """Pads sequences with their edge."""

    _rank = 1
    _mode = "replicate"


class ReplicationPad2d(_Pad):
    """Pads images with their edge."""

    _rank = 2
    _mode = "replicate"


class ReplicationPad3d(_Pad):
    """Pads volumes with their edge."""

    _rank = 3
    _mode = "replicate"


class CircularPad1d(_Pad):
    """Pads sequences with their other side."""

    _rank = 1
    _mode = "circular"


class CircularPad2d(_Pad):
    """Pads images with their other side."""

    _rank = 2
    _mode = "circular"


class CircularPad3d(_Pad):
    """Pads volumes with their other side."""

    _rank = 3
    _mode = "circular"
