"""What a step hands to its caller: its result, and what it has put into the containers among its arguments."""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import PurePath
from types import ModuleType
from typing import Any

import numpy as np

from opgen.runtime.capture.arguments import Arguments
from opgen.runtime.capture.reach import ATOMS
from opgen.runtime.capture.trees import Form, Parts, form_of
from opgen.runtime.core import Tensor
from opgen.runtime.core.devices import device

# Gives one value of a replay, from the values before it and the replay's new tensors.
_Maker = Callable[[list[Any], Sequence[Tensor]], Any]
_SHARED = (*ATOMS, type, ModuleType, PurePath, device, type(...))


class Outcome:
    """A recipe that numbers its values: first the arguments' tensors and containers, then one for each maker."""

    def __init__(self, makers: list[_Maker], edits: list[tuple[int, Form, Parts]], result: int) -> None:
        self._makers, self._edits, self._result = makers, edits, result
        self.edited = [at for at, _, _ in edits]
        self.is_one_tensor = not edits and [getattr(make, "func", None) for make in makers] == [_tensor]

    def deliver(self, arguments: Arguments, tensors: Sequence[Tensor]) -> Any:
        values = [*arguments.tensors, *arguments.containers]
        for make in self._makers:
            values.append(make(values, tensors))
        for at, form, numbers in self._edits:
            form.refill(arguments.containers[at], _look_up(numbers, values))
        return values[self._result]


class Survey:
    """Writes the recipe. A replay has to make `tensors` anew, and objects whose ids are `lasting` stay themselves.

    `obstacle` says what the recipe cannot make.
    """

    def __init__(
        self, result: Any, edits: list[tuple[int, Form, Parts]], arguments: Arguments, lasting: Container[object]
    ) -> None:
        self.tensors: list[Tensor] = []
        self.obstacle: str | None = None
        given = [*arguments.tensors, *arguments.containers]
        self._numbers = {id(value): number for number, value in enumerate(given)}
        self._given, self._lasting = len(given), lasting
        self._makers: list[_Maker] = []
        self._open: set[int] = set()
        numbered = [(at, form, self._number_parts(parts)) for at, form, parts in edits]
        self.outcome = Outcome(self._makers, numbered, self._number(result))

    def _number(self, value: Any) -> int:
        if id(value) not in self._numbers:
            self._makers.append(self._maker(value))
            self._numbers[id(value)] = self._given + len(self._makers) - 1
        return self._numbers[id(value)]

    def _number_parts(self, parts: Parts) -> Parts:
        attributes = {name: self._number(item) for name, item in parts.attributes.items()}
        return Parts(list(map(self._number, parts.items)), attributes)

    def _maker(self, value: Any) -> _Maker:
        if isinstance(value, _SHARED) or id(value) in self._lasting:
            return partial(_constant, value)
        if isinstance(value, Tensor):
            if type(value) is not Tensor or value._attributes():
                self.obstacle = "it returns a tensor with a class or attributes of its own"
            self.tensors.append(value)
            return partial(_tensor, len(self.tensors) - 1)
        if type(value) is np.ndarray and not value.dtype.hasobject and value.base is None:
            return partial(_copy, value.copy())
        if type(value) in (set, frozenset) and all(isinstance(item, ATOMS) for item in value):
            return partial(_copy, value.copy())
        form = form_of(type(value))
        if form is None or id(value) in self._open:
            self.obstacle = f"it returns an object of type {type(value).__name__}, which a replay cannot make again"
            return partial(_constant, None)
        self._open.add(id(value))
        return partial(_container, form, self._number_parts(form.parts(value)), form.is_own_dict(value))


def _look_up(numbers: Parts, values: list[Any]) -> Parts:
    return Parts([values[at] for at in numbers.items], {name: values[at] for name, at in numbers.attributes.items()})


def _constant(value: Any, values: list[Any], tensors: Sequence[Tensor]) -> Any:
    return value


def _copy(value: Any, values: list[Any], tensors: Sequence[Tensor]) -> Any:
    return value.copy()


def _tensor(position: int, values: list[Any], tensors: Sequence[Tensor]) -> Tensor:
    return tensors[position]


def _container(form: Form, numbers: Parts, own_dict: bool, values: list[Any], tensors: Sequence[Tensor]) -> Any:
    if form.kind is tuple:
        return tuple([values[at] for at in numbers.items])
    return form.make(_look_up(numbers, values), own_dict)
