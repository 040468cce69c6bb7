# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op batch_images(images[N, C, H, W]: uint8, rows[B]: int, mean[C], std[C]) -> y[B, C, H, W]:
    """The chosen images, scaled to [0, 1] and normalised."""
    y[b, c, h, w] = (float(images[rows[b], c, h, w]) / 255 - mean[c]) / std[c]
    check images[7, 2, 3, 5] in (0, 256), rows[4] in (0, 7), mean[2], std[2] in (0.5, 2)
'''
_op = binding.Op("batch_images", _SOURCE, "ops/data/batches.op", 9, __name__)


def batch_images(images: Tensor, rows: Tensor, mean: Tensor, std: Tensor) -> Tensor:
    """The chosen images, scaled to [0, 1] and normalised.

    batch_images(images[N, C, H, W]: uint8, rows[B]: int, mean[C], std[C]) -> y[B, C, H, W]
    """
    _result: Tensor = _op(images, rows, mean, std)
    return _result
