"""Ops in index notation, compiled to tuned OpenCL kernels."""

from opgen.errors import OpgenError

__all__ = ["OpgenError", "__version__"]
__version__ = "0.1.0"
