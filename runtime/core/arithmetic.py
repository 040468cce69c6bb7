"""The operators and computing methods of a tensor. Each is the function of the same name in `opgen.runtime`."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from opgen.compiler.ir.dtypes import DType
from opgen.errors import MissingAttributeError
from opgen.runtime.core import writes
from opgen.runtime.core.dtypes import get_default_dtype
from opgen.runtime.core.late import functions

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

Operator = Callable[[Any, Any], "Tensor"]
_NUMBERS = (int, float, np.number, np.bool_)
# Functions whose first argument is not a tensor.
_NOT_METHODS = frozenset(
    ("arange", "cat", "concat", "einsum", "empty", "eye", "full", "linspace", "ones", "rand", "randint", "randn")
    + ("logspace", "randperm", "stack", "tril_indices", "triu_indices", "zeros")
)


def _operand(other: Any) -> Any:
    if isinstance(other, np.ndarray):
        from opgen.runtime.core.creation import tensor

        return tensor(other)
    if isinstance(other, _NUMBERS):
        return other.item() if isinstance(other, np.generic) else other
    return NotImplemented


def _operator(name: str, reflected: bool = False, in_place: bool = False) -> Operator:
    def operator(self: Any, other: Any) -> Any:
        if not isinstance(other, Arithmetic) and (other := _operand(other)) is NotImplemented:
            return NotImplemented
        function = getattr(functions, name)
        if in_place:
            return writes.update(self, function, other)
        if type(other) is float and get_default_dtype() is not DType.float32 and not self.is_floating_point():
            self = self.to(get_default_dtype())  # An op would choose float32.
        return function(other, self) if reflected else function(self, other)

    return operator


def _operators(name: str) -> tuple[Operator, Operator, Operator]:
    return _operator(name), _operator(name, reflected=True), _operator(name, in_place=True)


def _unary(name: str) -> Callable[[Any], Tensor]:
    return lambda self: getattr(functions, name)(self)


def _method(name: str) -> Callable[..., Any] | None:
    library = importlib.import_module("opgen.runtime.functions")
    if name in _NOT_METHODS:
        return None
    if callable(function := getattr(library, name, None)):
        return function  # type: ignore[no-any-return]
    if name.endswith("_") and (pure := _method(name[:-1])) is not None:
        return lambda self, *args, **kwargs: writes.update(self, pure, *args, **kwargs)
    return None


class Arithmetic:
    """A part of `Tensor`."""

    __add__, __radd__, __iadd__ = _operators("add")
    __sub__, __rsub__, __isub__ = _operators("sub")
    __mul__, __rmul__, __imul__ = _operators("mul")
    __truediv__, __rtruediv__, __itruediv__ = _operators("div")
    __floordiv__, __rfloordiv__, __ifloordiv__ = _operators("floor_divide")
    __mod__, __rmod__, __imod__ = _operators("remainder")
    __pow__, __rpow__, __ipow__ = _operators("pow")
    __and__, __rand__, __iand__ = _operators("bitwise_and")
    __or__, __ror__, __ior__ = _operators("bitwise_or")
    __xor__, __rxor__, __ixor__ = _operators("bitwise_xor")
    __matmul__, __rmatmul__ = _operators("matmul")[:2]
    __eq__, __ne__ = _operator("eq"), _operator("ne")  # type: ignore[assignment]
    __lt__, __le__, __gt__, __ge__ = _operator("lt"), _operator("le"), _operator("gt"), _operator("ge")
    __neg__, __abs__, __invert__ = _unary("neg"), _unary("abs"), _unary("bitwise_not")

    def __pos__(self: Any) -> Tensor:
        return self  # type: ignore[no-any-return]

    def __getitem__(self, key: Any) -> Tensor:
        return functions.getitem(self, key)  # type: ignore[no-any-return]

    def __setitem__(self, key: Any, value: Any) -> None:
        functions.setitem(self, key, value)

    def __contains__(self, value: Any) -> bool:
        return bool((self == value).any())

    def where(self, condition: Tensor, other: Any) -> Tensor:
        return functions.where(condition, self, other)  # type: ignore[no-any-return]

    def __getattr__(self, name: str) -> Any:
        function = None if name.startswith("_") else _method(name)
        if function is None:
            raise MissingAttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

        def method(self: Any, *args: Any, **kwargs: Any) -> Any:
            return function(self, *args, **kwargs)

        method.__name__, method.__doc__ = name, function.__doc__
        setattr(Arithmetic, name, method)  # The next look-up is an ordinary one.
        return getattr(self, name)
