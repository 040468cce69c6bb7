"""Tensors inside tuples, lists, dicts and dataclasses, as a step's arguments and its result."""

from __future__ import annotations

import copy
import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np

from opgen.runtime.capture.reach import ATOMS
from opgen.runtime.core import Tensor
from opgen.runtime.core.views import edge_of


def _record_fields(value: Any) -> dict[str, Any] | None:
    """The fields of a dataclass that is only a bundle of tensors and plain values, such as a batch."""
    if not dataclasses.is_dataclass(value) or isinstance(value, type):
        return None
    fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    others = [item for item in fields.values() if not isinstance(item, ATOMS)]
    return fields if others and all(isinstance(item, Tensor) for item in others) else None


class Arguments:
    """`key` is equal for calls that differ only in their tensors' memory. `objects` are in it by identity."""

    __slots__ = ("key", "objects", "tensors")

    def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.key: list[object] = []
        self.tensors: list[Tensor] = []
        self.objects: list[object] = []
        for value in args:
            self._add(value)
        for name, value in kwargs.items():
            self.key.append(name)
            self._add(value)

    def _add(self, value: Any) -> None:
        key, kind = self.key, type(value)
        if isinstance(value, Tensor):
            edge = edge_of(value)
            self.tensors.append(value)
            tape = edge and (edge.node is None, edge.hooks, edge.after_hooks)
            key.append((value._layout.plain, value._layout.strides, tape))
        elif isinstance(value, ATOMS):
            key.append((kind, repr(value)))  # As values, -0.0 would equal 0.0 and NaN would not equal itself.
        elif isinstance(value, tuple | list):
            key.append((kind, len(value)))
            for item in value:
                self._add(item)
        elif (fields := value if isinstance(value, dict) else _record_fields(value)) is not None:
            key.append((kind, len(fields)))
            for name, item in fields.items():
                self._add(name)
                self._add(item)
        elif isinstance(value, np.ndarray):
            key.append((value.dtype, value.shape, value.tobytes()))
        else:
            self.objects.append(value)
            key.append(id(value))


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    """A new tree of the same form, with `change` applied to all that is not a container."""
    kind = type(value)
    if isinstance(value, tuple | list):
        items = [map_leaves(item, change) for item in value]
        return kind(*items) if hasattr(kind, "_fields") else kind(items)
    if isinstance(value, dict):
        result = copy.copy(value)
        result.update((name, map_leaves(item, change)) for name, item in value.items())
        return result
    if dataclasses.is_dataclass(kind):
        result = copy.copy(value)
        for field in dataclasses.fields(kind):
            object.__setattr__(result, field.name, map_leaves(getattr(value, field.name), change))
        return result
    return change(value)
