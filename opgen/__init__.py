"""Ops in index notation, compiled to tuned OpenCL kernels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opgen.errors import OpgenError

if TYPE_CHECKING:
    from opgen.package.define import Ops

__all__ = ["OpgenError", "__version__", "define"]
__version__ = "0.1.0"


def define(source: str) -> Ops:
    """Builds the ops in a string, as `opgen build` would. Each is an attribute of the result."""
    from opgen.package import define as defining  # Importing opgen must not load the compiler.

    return defining.define(source)
