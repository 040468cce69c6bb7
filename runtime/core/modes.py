"""Switches that each thread has for itself: gradients, precision, anomaly detection, tracing and recording."""

from __future__ import annotations

import functools
import inspect
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, cast

from opgen.compiler.target import PRECISIONS, Precision
from opgen.errors import ArgumentError

if TYPE_CHECKING:
    from opgen.runtime.core.live import Recorder
    from opgen.runtime.core.randomness import Generator
    from opgen.runtime.core.tensors import Tensor

    Tracer = Callable[[str, dict[str, Any], tuple[Tensor, ...]], object]

_Function = TypeVar("_Function", bound=Callable[..., Any])


class _Modes(threading.local):
    grad: bool = True
    precision: Precision = "fp32"
    anomaly: bool = False
    recorder: Recorder | None = None
    tracer: Tracer | None = None
    generator: Generator | None = None

    def __init__(self) -> None:
        self.outer: list[Any] = []  # What each open switch replaced.


modes = _Modes()


class Switch:
    """Sets one mode, as a context manager or as a decorator."""

    def __init__(self, name: str, value: object) -> None:
        self._name, self._value = name, value

    def __enter__(self) -> None:
        modes.outer.append(getattr(modes, self._name))
        setattr(modes, self._name, self._value)

    def __exit__(self, *error: object) -> None:
        setattr(modes, self._name, modes.outer.pop())

    def __call__(self, function: _Function) -> _Function:
        switch = Switch(self._name, self._value)

        def switched(*args: Any, **kwargs: Any) -> Any:
            with switch:
                return function(*args, **kwargs)

        def switched_generator(*args: Any, **kwargs: Any) -> Any:
            generator, sent = function(*args, **kwargs), None
            while True:
                try:
                    with switch:
                        item = generator.send(sent)
                except StopIteration as stop:
                    return stop.value
                sent = yield item

        wrapper = switched_generator if inspect.isgeneratorfunction(function) else switched
        return cast(_Function, functools.wraps(function)(wrapper))


class _Setting(Switch):
    """A switch that also works as a plain call, which sets the mode for good."""

    def __init__(self, name: str, value: object) -> None:
        super().__init__(name, value)
        self._before = getattr(modes, name)
        setattr(modes, name, value)

    def __enter__(self) -> None:
        setattr(modes, self._name, self._before)
        super().__enter__()

    def __call__(self, function: _Function) -> _Function:
        setattr(modes, self._name, self._before)
        return super().__call__(function)


def no_grad(function: Any = None) -> Any:
    """Keeps ops off the tape. Use it as `with no_grad():`, `@no_grad()` or `@no_grad`."""
    return Switch("grad", False) if function is None else Switch("grad", False)(function)


def enable_grad(function: Any = None) -> Any:
    """Puts ops on the tape again inside `no_grad`."""
    return Switch("grad", True) if function is None else Switch("grad", True)(function)


def inference_mode(mode: Any = True) -> Any:
    """The same as `no_grad`."""
    return no_grad(mode) if callable(mode) else Switch("grad", not mode)


def set_grad_enabled(mode: bool) -> Switch:
    return _Setting("grad", bool(mode))


def is_grad_enabled() -> bool:
    return modes.grad


def precision(name: str) -> Switch:
    """Lets products and convolutions compute in "tf32" or "bf16". Tensors stay float32."""
    if name not in PRECISIONS:
        raise ArgumentError(f"the precision is one of {', '.join(PRECISIONS)}, not {name!r}")
    return Switch("precision", name)


def detect_anomaly() -> Switch:
    """Raises at the first op, forward or backward, that makes a NaN or an infinity. It waits for every op."""
    return Switch("anomaly", True)


def set_detect_anomaly(mode: bool) -> Switch:
    return _Setting("anomaly", bool(mode))


@contextmanager
def trace_ops(callback: Tracer) -> Iterator[None]:
    """Calls `callback(name, arguments, outputs)` after each op and each view. Captured functions run eagerly."""
    with Switch("tracer", callback):
        yield
