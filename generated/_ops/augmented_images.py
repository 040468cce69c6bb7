# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op augmented_images(images[N, C, H, W]: uint8, rows[B]: int, mean[C], std[C], draws[N, 3]: int,
                    padding: int = 0, flip: bool = true) -> y[B, C, H, W]:
    """`batch_images`, with each image cropped out of a black border and perhaps mirrored, as its `draws` decide."""
    require padding >= 0
    down[b < B] = draws[rows[b], 0] % (2 * padding + 1) - padding
    right[b < B] = draws[rows[b], 1] % (2 * padding + 1) - padding
    mirror[b < B] = draws[rows[b], 2] % 2 if flip else 0
    y[b, c, h, w] = (
        float(images[rows[b], c, h + down[b], w + mirror[b] * (W - 1 - 2 * w) + right[b]] ?? 0) / 255 - mean[c]) / std[c]
    check images[7, 2, 4, 5] in (0, 256), rows[4] in (0, 7), mean[2], std[2] in (0.5, 2), draws[7, 3] in (0, 99), padding = 1
'''
_op = binding.Op("augmented_images", _SOURCE, "ops/data/batches.op", 14, __name__)


def augmented_images(
    images: Tensor,
    rows: Tensor,
    mean: Tensor,
    std: Tensor,
    draws: Tensor,
    padding: int = 0,
    flip: bool = True,
) -> Tensor:
    """`batch_images`, with each image cropped out of a black border and perhaps mirrored, as its `draws` decide.

    augmented_images(images[N, C, H, W]: uint8, rows[B]: int, mean[C], std[C], draws[N, 3]: int, padding: int = 0, flip: bool = true) -> y[B, C, H, W]
    """
    _result: Tensor = _op(images, rows, mean, std, draws, padding, flip)
    return _result
