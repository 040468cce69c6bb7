# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from typing import Literal

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op grid_sample(x[N, C, H, W], grid[N, P, Q, 2], mode: "bilinear" | "nearest" = "bilinear",
               padding_mode: "zeros" | "border" | "reflection" = "zeros",
               align_corners: bool = false) -> y[N, C, P, Q]:
    """Reads images at the (x, y) points of a grid, where -1 and 1 are the edges."""
    column[n, p, q] = grid_position(grid[n, p, q, 0], W, padding_mode, align_corners)
    row[n, p, q] = grid_position(grid[n, p, q, 1], H, padding_mode, align_corners)
    if mode == "nearest":
        y[n, c, p, q] = x[n, c, int(round(row[n, p, q])), int(round(column[n, p, q]))] ?? 0
    else:
        y[n, c, p, q] = sum[r < 2, s < 2](
            (x[n, c, int(floor(row[n, p, q])) + r, int(floor(column[n, p, q])) + s] ?? 0)
            * tent(r, row[n, p, q]) * tent(s, column[n, p, q]))
    check x[2, 3, 5, 4], grid[2, 3, 5, 2] in (-1.3, 1.3)
    check x[2, 3, 5, 4], grid[2, 5, 7, 2] in (-2, 2), padding_mode = "reflection"
    check x[2, 3, 5, 4], grid[2, 3, 5, 2] in (-2, 2), mode = "nearest", padding_mode = "border", align_corners = true

def grid_position(g, size, padding_mode, align_corners):
    """From -1..1 to pixels, brought back into the image as the padding mode says."""
    p = (g + 1) / 2 * (size - 1) if align_corners else ((g + 1) * size - 1) / 2
    low = 0.0 if align_corners else -0.5
    span = max(size - 1, 1) if align_corners else size
    q = span - abs(abs(p - low) % (2 * span) - span) + low if padding_mode == "reflection" else p
    return q if padding_mode == "zeros" else 0 if q <= 0 else size - 1 if q >= size - 1 else q

def tent(tap, position):
    return position - floor(position) if tap == 1 else 1 - (position - floor(position))
'''
_op = binding.Op("grid_sample", _SOURCE, "ops/pooling/resampling.op", 54, __name__)


def grid_sample(
    x: Tensor,
    grid: Tensor,
    mode: Literal["bilinear", "nearest"] | str = "bilinear",
    padding_mode: Literal["zeros", "border", "reflection"] | str = "zeros",
    align_corners: bool = False,
) -> Tensor:
    """Reads images at the (x, y) points of a grid, where -1 and 1 are the edges.

    grid_sample(x[N, C, H, W], grid[N, P, Q, 2], mode: "bilinear" | "nearest" = "bilinear", padding_mode: "zeros" | "border" | "reflection" = "zeros", align_corners: bool = false) -> y[N, C, P, Q]
    """
    _result: Tensor = _op(x, grid, mode, padding_mode, align_corners)
    return _result
