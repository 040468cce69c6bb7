"""Tensors that a module registers when they are assigned to it."""

from __future__ import annotations

from typing import Any

from opgen.runtime import functions
from opgen.runtime.core import Tensor


class Parameter(Tensor):
    """A leaf that shares the memory of `data`, and that `Module.parameters` finds."""

    def __init__(self, data: Tensor | None = None, requires_grad: bool = True) -> None:
        super().__init__(functions.empty(0) if data is None else data)
        self.requires_grad = requires_grad

    def __repr__(self) -> str:
        return f"Parameter containing:\n{super().__repr__()}"


class Buffer(Tensor):
    """State that is not trained. Assigning one to a module is the same as `Module.register_buffer`."""

    def __init__(self, data: Tensor | None = None, *, persistent: bool = True) -> None:
        super().__init__(functions.empty(0) if data is None else data)
        self.persistent = persistent


def new_parameter(shape: tuple[int, ...], device: Any, dtype: Any) -> Parameter:
    """A parameter whose values are still to be set."""
    return Parameter(functions.empty(shape, device=device, dtype=dtype))
