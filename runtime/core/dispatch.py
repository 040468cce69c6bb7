"""From a generated function's arguments to the `Call` that was prepared for ones like them."""

from __future__ import annotations

import contextlib
import sys
import threading
from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from opgen.compiler import language, stored
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.job import Style
from opgen.compiler.language.op import Op as CheckedOp
from opgen.compiler.language.op import TensorType
from opgen.compiler.language.source import Source
from opgen.compiler.language.syntax import TensorParameter
from opgen.errors import ArgumentTypeError, DeviceError, OpgenError
from opgen.runtime.core import devices, foreign, sites
from opgen.runtime.core.calls import Call
from opgen.runtime.core.graph import Edge
from opgen.runtime.core.live import Live
from opgen.runtime.core.modes import modes
from opgen.runtime.core.tensors import Tensor
from opgen.runtime.core.views import edge_of

_MOST_CALLS = 1024
# An op moves to kernels that take sizes as arguments after this many shapes: in all, or with the same weights.
_MOST_SHAPES, _MOST_SHAPES_FOR_WEIGHTS = 48, 6
_STATIC, _NUMBER, _LIST = range(3)
_preparing = threading.RLock()


def package_folder(module: str) -> Path | None:
    """The folder of the generated package that a module belongs to."""
    package = sys.modules.get(module.partition("._ops")[0])
    return next(map(Path, getattr(package, "__path__", ())), None)


class Op:
    """An op's source, callable with all its arguments in order. It is parsed at the first call."""

    def __init__(self, name: str, source_text: str, file_name: str, first_line: int, module: str) -> None:
        self.name = name
        self._source = (file_name, source_text, first_line)
        self._module = module
        self._calls: dict[tuple[Any, ...], Call] = {}
        self._shapes: dict[Hashable, set[Hashable]] = {}
        sites.plumbing[module] = module != "__main__"

    @cached_property
    def checked(self) -> CheckedOp:
        with _preparing:
            return stored.restore(self.name, Source.of(*self._source), package_folder(self._module))

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(parameter.name for parameter in self.checked.definition.parameters)

    @cached_property
    def _roles(self) -> tuple[int, ...]:
        """What each argument is unless it is a tensor: part of the program, a launch argument, or a list of tensors."""
        return tuple(
            (_LIST if parameter.variadic else _NUMBER)
            if isinstance(parameter, TensorParameter)
            else (_NUMBER if parameter.kind == "float" else _STATIC)
            for parameter in self.checked.definition.parameters
        )

    def __call__(self, *args: Any) -> Any:
        key: list[Any] = []
        tensors: list[Tensor] = []
        numbers: list[Any] = []
        edges: list[Edge] = []
        try:
            _gather(args, self._roles, modes.grad, key, tensors, numbers, edges)
            try:
                call: Call | None = self._calls[tuple(key)]
            except (KeyError, TypeError):
                call = None
            if call is None and foreign.among(args):
                return self(*map(foreign.taken_in, args))
            outputs = (call or self._prepare(args, tuple(key))).run(tensors, numbers, edges)
        except OpgenError as error:
            self._explain(error, args)
            raise
        if modes.tracer is not None:
            modes.tracer(self.name, dict(zip(self._names, args, strict=True)), tuple(outputs))
        return outputs[0] if len(outputs) == 1 else tuple(outputs) or None

    def _prepare(self, args: Sequence[Any], key: tuple[Any, ...]) -> Call:
        tensors: dict[str, Tensor] = {}
        numbers: list[str] = []
        given = zip(self._names, args, self._roles, strict=True)
        arguments = {name: _describe(name, value, role, tensors, numbers) for name, value, role in given}
        taped = [modes.grad and tensor.requires_grad for tensor in tensors.values()]
        with _preparing:
            instance = language.instantiate(self.checked, arguments)
            shapes = [array.shape for array in (*instance.inputs, *instance.outputs)]
            style = partial(self._style, shapes, len(tensors))
            call = Call(instance, list(tensors), numbers, taped, style)
            if len(self._calls) >= _MOST_CALLS:
                del self._calls[next(iter(self._calls))]
            with contextlib.suppress(TypeError):  # A tuple may hold a list.
                self._calls[key] = call
        return call

    def _style(self, shapes: list[tuple[int, ...]], inputs: int) -> Style:
        """A model has a fixed set of shapes, and each layer sees a few. More than that means they keep changing."""
        families: list[tuple[Hashable, int]] = [(tuple(map(len, shapes)), _MOST_SHAPES)]
        if inputs > 1:
            families.append(((None, *shapes[1:inputs]), _MOST_SHAPES_FOR_WEIGHTS))
        for family, most in families:
            seen = self._shapes.setdefault(family, set())
            if tuple(shapes) not in seen and len(seen) >= most:
                return "general"
        for family, _ in families:
            self._shapes[family].add(tuple(shapes))
        return "auto"

    def _explain(self, error: OpgenError, args: Sequence[Any]) -> None:
        call = ", ".join(f"{name}: {_spell(value)}" for name, value in zip(self._names, args, strict=False))
        device = f" on {devices.current_device().name}" if isinstance(error, DeviceError) else ""
        sites.extend(error, f"  in {self.name}({call}){device}\n  called from {sites.spell(sites.user_site())}")


def _describe(name: str, value: Any, role: int, tensors: dict[str, Tensor], numbers: list[str]) -> Any:
    """An argument as the compiler takes it. Those that are given at each launch are noted by name."""
    if isinstance(value, Tensor):
        tensors[name] = value
        return TensorType(value.dtype, value._layout.shape)
    if role == _LIST and isinstance(value, list | tuple):
        return tuple(_describe(f"{name}.{at}", member, _NUMBER, tensors, numbers) for at, member in enumerate(value))
    if isinstance(value, np.ndarray):
        raise ArgumentTypeError(f"{name} is a NumPy array. Make a tensor of it with rt.tensor(...)")
    value = _plain(value)
    if role == _NUMBER and isinstance(value, _NUMBERS):
        numbers.append(name)
    return value.value if isinstance(value, Live) and role == _NUMBER else value


def _gather(
    args: Sequence[Any],
    roles: Sequence[int],
    grad: bool,
    key: list[Any],
    tensors: list[Tensor],
    numbers: list[Any],
    edges: list[Edge],
) -> None:
    """Sorts the arguments, and makes a key that is equal for calls that can share a program. This is the hot path."""
    for value, role in zip(args, roles):  # noqa: B905 - the keyword alone would cost a third of a microsecond
        if isinstance(value, Tensor):
            tensors.append(value)
            key.append(value._layout)
            if grad and (edge := value._edge if value._base is None else edge_of(value)) is not None:
                edges.append(edge)
                key.append(Edge)
            continue
        kind = type(value)
        if kind not in _PLAIN and (kind is not tuple or role == _LIST):
            if role == _LIST and isinstance(value, (list, tuple)):
                key.append(len(value))
                _gather(value, [_NUMBER] * len(value), grad, key, tensors, numbers, edges)
                continue
            value = _plain(value)
            kind = type(value)
        if role == _NUMBER and value is not None and isinstance(value, _NUMBERS):
            numbers.append(value)
            key.append(type(value.value) if isinstance(value, Live) else kind)
        else:
            key.append(kind)
            key.append(value)


_NUMBERS = (float, int, Live)
_PLAIN = frozenset((int, float, bool, str, type(None), DType, Live))


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's, and sequences as tuples."""
    if isinstance(value, list | tuple):
        return tuple([item if type(item) is int else _plain(item) for item in value])
    return value.item() if isinstance(value, np.generic) else value


def _spell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_spell, value[:8]))}{', ...' * (len(value) > 8)})"
    if isinstance(value, Tensor):
        return str(value._layout)
    if isinstance(value, Live):
        return repr(value.value)
    return f"ndarray{list(value.shape)}" if isinstance(value, np.ndarray) else repr(value)[:60]
