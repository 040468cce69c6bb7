# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op affine_grid(theta[N, 2, 3], height: int, width: int, align_corners: bool = false) -> grid[N, height, width, 2]:
    """The points at which grid_sample reads, to warp images by 2 x 3 matrices."""
    grid[n, h, w, k] = (theta[n, k, 0] * pixel_centre(w, width, align_corners)
                        + theta[n, k, 1] * pixel_centre(h, height, align_corners) + theta[n, k, 2])
    check theta[2, 2, 3], height = 3, width = 5
    check theta[2, 2, 3], height = 1, width = 4, align_corners = true

def pixel_centre(index, size, align_corners):
    return float(2 * index + 1 - size) / (max(size - 1, 1) if align_corners else size)
'''
_op = binding.Op("affine_grid", _SOURCE, "ops/pooling/resampling.op", 84, __name__)


def affine_grid(theta: Tensor, height: int, width: int, align_corners: bool = False) -> Tensor:
    """The points at which grid_sample reads, to warp images by 2 x 3 matrices.

    affine_grid(theta[N, 2, 3], height: int, width: int, align_corners: bool = false) -> grid[N, height, width, 2]
    """
    _result: Tensor = _op(theta, height, width, align_corners)
    return _result
