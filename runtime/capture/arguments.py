"""A call's arguments, as a key for its recording and the tensors that a replay works on."""

from __future__ import annotations

from collections.abc import Container, Sequence
from enum import Enum
from numbers import Number
from typing import Any

import numpy as np

from opgen.runtime.capture.reach import ATOMS, TENSOR_FIELDS, Reach
from opgen.runtime.capture.trees import Form, Parts, form_of
from opgen.runtime.core import Tensor
from opgen.runtime.core.layout import Layout
from opgen.runtime.core.views import edge_of

_BUILT_IN = frozenset((type(None), bool, int, float, str))


class Arguments:
    """`key` is equal for calls that differ only in their tensors' memory.

    `objects` are in it by identity, and `values` by their spelling. `containers` are those that a step could change.
    A dataclass or namespace is a container if it holds only tensors and plain values, as a batch does, and its id is
    not among the `whole`. `bundles` has the tensors of each such one, by its id.
    """

    __slots__ = ("_in_bundle", "_places", "_whole", "bundles", "containers", "key", "objects", "tensors", "values")

    def __init__(self, args: Sequence[Any], kwargs: dict[str, Any], whole: Container[int] = ()) -> None:
        self.key: list[Any] = []
        self.tensors: list[Tensor] = []
        self.objects: list[object] = []
        self.values: list[object] = []
        self.containers: list[Any] = []
        self.bundles: dict[int, list[Tensor]] = {}
        self._places: dict[int, int] = {}
        self._whole, self._in_bundle = whole, False
        for value in args:
            self._add(value)
        for name, value in kwargs.items():
            self.key.append(name)
            self._add(value)

    def _add(self, value: Any) -> None:
        key, kind = self.key, type(value)
        if isinstance(value, Tensor):
            edge = edge_of(value)
            first = self._places.setdefault(id(value), number := len(self.tensors))
            self.tensors.append(value)
            tape = edge and (edge.node is None, edge.hooks, edge.after_hooks)
            key.append((value._layout.plain, value._layout.strides, tape, kind, first))
            # Its attributes may lead back to it.
            if first == number and not TENSOR_FIELDS.issuperset(value.__dict__):
                self._add(tuple(value._attributes().items()))
        elif kind in _BUILT_IN or (isinstance(value, ATOMS) and _is_spelt_out(value)):
            self.values.append(value)
            key.append((kind, repr(value)))  # As values, -0.0 would equal 0.0 and NaN would not equal itself.
        elif id(value) in self._places:
            key.append(("again", self._places[id(value)]))
        elif kind is dict:
            self._note(value)
            key.append((kind, len(value)))
            for name, item in value.items():
                self._add(name)
                self._add(item)
        elif kind is tuple or kind is list:
            if kind is list:
                self._note(value)
            key.append((kind, len(value)))
            for item in value:
                self._add(item)
        elif isinstance(value, np.ndarray):
            self._note(value)
            key.append((np.ndarray, value.dtype, value.shape, value.tobytes()))
        elif id(value) in self._whole or (form := form_of(kind)) is None or not self._add_container(value, form):
            self.objects.append(value)
            key.append(id(value))

    def _note(self, container: object) -> None:
        self._places[id(container)] = len(self.containers)
        self.containers.append(container)

    def _add_container(self, value: Any, form: Form) -> bool:
        if not form.is_record or self._in_bundle:
            self._add_parts(value, form)
            return True
        lists: list[list[Any]] = [self.tensors, self.objects, self.containers, self.values, self.key]
        lengths, places = list(map(len, lists)), len(self._places)
        self._in_bundle = True
        self._add_parts(value, form)
        self._in_bundle = False
        if len(self.tensors) > lengths[0] and len(self.objects) == lengths[1]:
            self.bundles[id(value)] = self.tensors[lengths[0] :]
            return True
        while len(self._places) > places:
            self._places.popitem()
        for added, length in zip(lists, lengths, strict=True):
            del added[length:]
        return False

    def _add_parts(self, value: Any, form: Form) -> None:
        if form.is_mutable:
            self._note(value)
        items, attributes = form.parts(value)
        self.key.append((form.kind, len(items), *attributes))
        for item in (*items, *attributes.values()):
            self._add(item)

    def reach(self, name: str, function: object) -> Reach:
        """What a step can read besides the key. That includes the methods of the containers, and the tensors' hooks."""
        hooks = [(edge.hooks, edge.after_hooks) for edge in map(edge_of, self.tensors) if edge is not None]
        given = [("an argument", each) for each in (*self.objects, *self.values, *hooks)]
        kinds = [part[0] for part in self.key if isinstance(part, tuple) and isinstance(part[0], type)]
        return Reach([(name, function), *given], dict.fromkeys([*kinds, *map(type, self.tensors)]))


def _is_spelt_out(value: object) -> bool:
    return isinstance(value, Enum) or not getattr(value, "__dict__", None)


class Snapshot:
    """What the arguments held before a step ran."""

    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self._leaves = self._describe_leaves()
        self._parts = [
            (at, form, form.parts(container))
            for at, container in enumerate(arguments.containers)
            if (form := form_of(type(container))) is not None
        ]

    def _describe_leaves(self) -> object:
        tensors = self._arguments.tensors
        arrays = [each for each in self._arguments.containers if isinstance(each, np.ndarray)]
        views = [(each.data_key(), edge_of(each), list(map(id, each._attributes().values()))) for each in tensors]
        return Arguments([*tensors, *arrays], {}).key, views

    def leaves_changed(self) -> bool:
        """Whether an array has changed, or a tensor in more than its values. A replay would do neither."""
        return self._describe_leaves() != self._leaves

    def edits(self) -> list[tuple[int, Form, Parts]]:
        """The place of each container that now holds something else, and what that is."""
        containers = self._arguments.containers
        present = [(at, form, form.parts(containers[at]), before) for at, form, before in self._parts]
        return [(at, form, now) for at, form, now, before in present if not now.same_as(before)]

    def restore(self) -> None:
        edited = {at for at, _, _ in self.edits()}
        for at, form, before in self._parts:
            if at in edited:
                form.refill(self._arguments.containers[at], before)


def difference(key: Sequence[Any], earlier: Sequence[Any]) -> str | None:
    """What sets two keys apart, other than sizes and numbers, for which new recordings are to be expected."""
    if len(key) != len(earlier):
        return "the number of items in its arguments"
    for part, other in zip(key, earlier, strict=True):
        if part == other:
            continue
        kind = part[0] if isinstance(part, tuple) else None
        if isinstance(part, int):
            return "an object among its arguments"
        if not isinstance(kind, Layout) and not (isinstance(kind, type) and issubclass(kind, Number)):
            return f"a value of type {kind.__name__} among its arguments" if isinstance(kind, type) else "an argument"
    return None
