# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
"""Ops as Python functions."""

from ._ops.flip import flip
from ._ops.scale import scale

__all__ = [
    "flip",
    "scale",
]
