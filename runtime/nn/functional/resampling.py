"""Padding, resizing and warping."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from fractions import Fraction

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import Ints, integers, per_axis

# How many spatial axes each mode of `interpolate` takes. The others take any number.
_SMOOTH_MODES = {"linear": 1, "bilinear": 2, "trilinear": 3, "bicubic": 2}
_OTHER_MODES = ("nearest", "nearest-exact", "area")
_LARGEST_DENOMINATOR = 10_000


def pad(input: Tensor, pad: Sequence[int], mode: str = "constant", value: float | None = None) -> Tensor:
    """Adds a border. The widths come in pairs, before and after, starting with the last axis."""
    widths = integers(pad, "pad")
    if len(widths) % 2 or len(widths) > 2 * input.dim():
        raise ArgumentError(f"pad needs a pair of widths for each of up to {input.dim()} axes, not {widths}")
    widths += (0,) * (2 * input.dim() - len(widths))
    before, after = widths[0::2][::-1], widths[1::2][::-1]
    if mode == "constant":
        return ops.pad(input, before, after, 0 if value is None else value)
    if value:
        raise ArgumentError(f"padding mode {mode!r} takes no value")
    if mode == "circular" and min(widths, default=0) < 0:  # What wraps round is what is left after trimming.
        input = ops.pad(input, tuple(min(width, 0) for width in before), tuple(min(width, 0) for width in after), 0)
        before, after = tuple(max(width, 0) for width in before), tuple(max(width, 0) for width in after)
    return ops.extend(input, before, after, mode)


def _resized(
    old: tuple[int, ...], size: Ints | None, scale_factor: float | Sequence[float] | None
) -> tuple[tuple[int, ...], list[Fraction] | None]:
    """The new sizes, and the scale factors as fractions if they were given."""
    if size is not None and scale_factor is None:
        return per_axis(size, len(old), "size"), None
    if size is not None or scale_factor is None:
        raise ArgumentError("interpolate needs either size or scale_factor")
    factors = scale_factor if isinstance(scale_factor, Sequence) else [scale_factor] * len(old)
    if len(factors) != len(old) or not all(0 < factor < math.inf for factor in factors):
        raise ArgumentError(f"scale_factor needs {len(old)} positive values, not {scale_factor}")
    new = tuple(math.floor(length * factor) for length, factor in zip(old, factors, strict=True))
    return new, [Fraction(factor).limit_denominator(_LARGEST_DENOMINATOR) for factor in factors]


def interpolate(
    input: Tensor,
    size: Ints | None = None,
    scale_factor: float | Sequence[float] | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    """Resizes every axis after the second."""
    old = tuple(input.shape[2:])
    if antialias:
        raise UnsupportedError("interpolate does not support antialias")
    if mode not in (*_SMOOTH_MODES, *_OTHER_MODES):
        raise ArgumentError(f"mode is one of {', '.join([*_OTHER_MODES, *_SMOOTH_MODES])}, not {mode!r}")
    if not old or _SMOOTH_MODES.get(mode, len(old)) != len(old):
        raise ShapeError(f"mode {mode!r} does not fit shape {tuple(input.shape)}, which starts with batch and channels")
    if align_corners is not None and mode in _OTHER_MODES:
        raise ArgumentError(f"mode {mode!r} takes no align_corners")
    new, factors = _resized(old, size, scale_factor)
    if min(old + new) < 1:
        raise ShapeError(f"sizes {old} cannot be resized to {new}")
    if mode == "area":
        return ops.adaptive_avg_pool(input, new)
    before, after = old, new
    if align_corners:
        before, after = tuple(length - 1 for length in old), tuple(max(length - 1, 1) for length in new)
    elif factors and not recompute_scale_factor:
        if mode.endswith("linear"):  # PyTorch copies an axis that keeps its size, whatever the factor was.
            factors = [Fraction(1) if a == b else factor for a, b, factor in zip(old, new, factors, strict=True)]
        before, after = tuple(f.denominator for f in factors), tuple(f.numerator for f in factors)
    if mode in _OTHER_MODES:
        return ops.resize_nearest(input, new, before, after, mode == "nearest-exact")
    resize = ops.resize_cubic if mode == "bicubic" else ops.resize_linear
    if any(map(operator.lt, new, old)):
        return resize(input, new, before, after, bool(align_corners))
    # Enlarging one axis at a time takes far fewer terms, above all in the gradient.
    for axis in reversed(range(len(old))):
        inputs, outputs = (tuple(n if at == axis else 1 for at, n in enumerate(side)) for side in (before, after))
        input = resize(input, (*old[:axis], *new[axis:]), inputs, outputs, bool(align_corners))
    return input


def grid_sample(
    input: Tensor, grid: Tensor, mode: str = "bilinear", padding_mode: str = "zeros", align_corners: bool | None = None
) -> Tensor:
    """Reads images at the (x, y) points of a grid, where -1 and 1 are the edges."""
    return ops.grid_sample(input, grid, mode, padding_mode, bool(align_corners))


def affine_grid(theta: Tensor, size: Sequence[int], align_corners: bool | None = None) -> Tensor:
    """The grid for `grid_sample` that warps images of shape `size` by 2 x 3 matrices."""
    if len(size) != 4 or theta.shape[:1] != (size[0],):
        raise ShapeError(f"size {tuple(size)} is not [batch, channels, height, width] for theta {tuple(theta.shape)}")
    return ops.affine_grid(theta, size[2], size[3], bool(align_corners))


def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    """Spreads groups of channels over space."""
    return ops.pixel_shuffle(input, upscale_factor)


def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    """The inverse of pixel_shuffle."""
    return ops.pixel_unshuffle(input, downscale_factor)
