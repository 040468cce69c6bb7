"""`rt.utils.data` is `rt.data`, where PyTorch scripts look for it."""

import sys

from opgen.runtime import data

__all__ = ["data"]

sys.modules[f"{__name__}.data"] = data  # For `from opgen.runtime.utils.data import ...`.
