"""`rt.utils.data` is `rt.data`, where PyTorch scripts look for it."""

from opgen.runtime import data

__all__ = ["data"]
