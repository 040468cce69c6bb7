"""What may name a dtype, and the dtype of floats that name none."""

from __future__ import annotations

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ArgumentTypeError

_OF_PYTHON: dict[object, DType] = {bool: DType.bool, int: DType.int64, float: DType.float64}
_default = DType.float32


def as_dtype(named: object) -> DType:
    """One of opgen's dtypes, or Python's `bool`, `int` or `float`, which mean what they do in PyTorch."""
    if isinstance(named, DType):
        return named
    if isinstance(named, type) and named in _OF_PYTHON:
        return _OF_PYTHON[named]
    raise ArgumentTypeError(f"a dtype is one of {', '.join(f'rt.{known}' for known in DType)}, not {named!r}")


def get_default_dtype() -> DType:
    return _default


def set_default_dtype(d: DType) -> None:
    """Sets the dtype of new parameters, of factories and of Python's floats, in every thread."""
    global _default
    if not as_dtype(d).is_floating_point:
        raise ArgumentTypeError(f"the default dtype is a float type, not {d}")
    _default = as_dtype(d)
