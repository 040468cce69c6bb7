"""Layers without parameters: a function of `nn.functional`, and the arguments to call it with."""

from __future__ import annotations

import dataclasses
from typing import Any, ClassVar, dataclass_transform

from opgen.runtime.core import Tensor
from opgen.runtime.nn import functional
from opgen.runtime.nn.module import Module

Sizes = int | tuple[int, ...]


@dataclass_transform(eq_default=False)
class Configured(Module):
    """A subclass names its function with `calls=`, and declares that function's keyword arguments as fields.

    With `in_training=True` the function is also told whether the module is training.
    """

    _function: ClassVar[str]
    _in_training: ClassVar[bool]
    _options: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, calls: str | None = None, in_training: bool = False) -> None:
        if calls is None:
            return
        cls._function, cls._in_training = calls, in_training
        declared: Any = dataclasses.dataclass(eq=False, repr=False)(cls)
        cls._options = tuple(field.name for field in dataclasses.fields(declared))
        for name in set(cls._options) & set(vars(cls)):
            delattr(cls, name)  # A default left on the class would hide a buffer of that name.

    def __post_init__(self) -> None:
        Module.__init__(self)
        for name in self._options:
            if isinstance(vars(self)[name], Tensor):
                self.register_buffer(name, vars(self).pop(name))

    def forward(self, *inputs: Any, **named: Any) -> Any:
        options = {name: getattr(self, name) for name in self._options}
        if self._in_training:
            options["training"] = self.training
        return getattr(functional, self._function)(*inputs, **named, **options)

    def extra_repr(self) -> str:
        return ", ".join(f"{name}={vars(self)[name]!r}" for name in self._options if name in vars(self))
