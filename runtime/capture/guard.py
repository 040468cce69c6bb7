"""A snapshot of the Python state that a step can read, which is cheap to compare with the present."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from operator import attrgetter, call, is_
from typing import Any

import numpy as np

from opgen.runtime.capture.reach import ATOMS, MISSING, TENSOR_FIELDS, Reach

_view_of = attrgetter("_storage", "_layout", "_offset", "_edge")
_hooks_of = attrgetter("hooks", "after_hooks")


def _same(first: object, second: object) -> bool:
    """A setting that is assigned again, with the value that it had, has not changed."""
    if first is second:
        return True
    if type(first) is not type(second):
        return False
    if isinstance(first, tuple) and isinstance(second, tuple):
        return len(first) == len(second) and all(map(_same, first, second))
    return isinstance(first, ATOMS) and repr(first) == repr(second)


def _content(array: Any) -> object:
    return (array.dtype, array.shape, array.tobytes()) if isinstance(array, np.ndarray) else bytes(array)


class Guard:
    """Take it before the step runs, and `seal` it afterwards."""

    def __init__(self, reach: Reach) -> None:
        self._reach = reach
        self.hidden, self.reached = reach.hidden, reach.seen
        self.tensors = [tensor for _, tensor in reach.tensors]
        self._views = list(map(_view_of, self.tensors))
        self._edges = [tensor._edge for tensor in self.tensors if tensor._edge is not None]
        self._hooks = list(map(_hooks_of, self._edges))
        self._tensor_dicts = reach.tensor_dicts
        self._tensor_names = [TENSOR_FIELDS.union(names) for names in reach.tensor_dicts]
        self._arrays = [(label, array, _content(array)) for label, array in reach.arrays]
        self._entries = [(entry, entry.read()) for entry in reach.entries]
        self._copies = [
            (label, live, dict(live) if isinstance(live, Mapping) else list(live)) for label, live in reach.containers
        ]
        self._sized: list[tuple[str, Any]] = [*reach.containers, *reach.namespaces]
        self._sizeds = [sized for _, sized in self._sized]
        self._sizes = list(map(len, self._sizeds))
        self._generators = list(reach.generators)
        if not {"random", "numpy.random"}.isdisjoint(reach.attributes) or reach.sees_random:
            self._generators += [("Python's random", random), ("NumPy's random", np.random)]
        self._draws = [_state_of(generator) for _, generator in self._generators]

    def drawn_from(self) -> str | None:
        """A random generator of the host that has moved since the snapshot."""
        states = zip(self._generators, self._draws, strict=True)
        return next((label for (label, generator), before in states if _state_of(generator) != before), None)

    def seal(self, live: Mapping[int, Collection[object]]) -> None:
        """Lays the snapshot out for speed, without the `live` keys of each mapping, unless the user's code has them."""
        reach = self._reach

        def is_live(holder: object, key: object) -> bool:
            return key in live.get(id(holder), ()) and not reach.may_read(holder, key)

        single: list[tuple[str, Callable[[], object], object]] = [
            (entry.label, entry.read, value) for entry, value in self._entries if not is_live(entry.holder, entry.key)
        ]
        many: list[tuple[str, Iterable[object], list[object]]] = []
        for label, container, before in self._copies:
            if not isinstance(before, dict):
                many.append((label, container, before))
            elif id(container) in live:
                kept = [key for key in before if not is_live(container, key)]
                single += [(f"{label}[{key!r}]", partial(container.get, key, MISSING), before[key]) for key in kept]
            elif before:
                many.append((label, container.values(), list(before.values())))
                if id(container) not in reach.instance_dicts:
                    many.append((label, container, list(before)))
        self._readers = [read for _, read, _ in single]
        self._iterables = [items for _, items, before in many if before]
        self._values = [value for _, _, value in single] + [value for _, _, before in many for value in before]
        self._labels = [label for label, _, _ in single] + [label for label, _, before in many for _ in before]
        self._tensor_labels = [label for label, _ in reach.tensors]
        del self._reach, self._entries, self._copies

    def _present(self) -> Iterator[object]:
        return chain(map(call, self._readers), chain.from_iterable(self._iterables))

    def holds(self) -> bool:
        """Whether nothing has changed. Every loop in the usual case runs in C."""
        return (
            list(map(len, self._sizeds)) == self._sizes
            and (all(map(is_, self._present(), self._values)) or self._renew())
            and list(map(_view_of, self.tensors)) == self._views
            and list(map(_hooks_of, self._edges)) == self._hooks
            and (not self._tensor_dicts or all(map(frozenset.issuperset, self._tensor_names, self._tensor_dicts)))
            and (not self._arrays or all(_content(array) == before for _, array, before in self._arrays))
        )

    def _renew(self) -> bool:
        present = list(self._present())
        if not all(map(_same, present, self._values)):
            return False
        self._values = present
        return True

    def change(self) -> str | None:
        """The name of something that has changed."""
        sizes = zip(self._sized, self._sizes, strict=True)
        values = zip(self._labels, self._present(), self._values, strict=False)
        views = zip(self._tensor_labels, self.tensors, self._views, strict=True)
        changes = chain(
            (label for (label, sized), before in sizes if len(sized) != before),
            (label for label, now, before in values if not _same(now, before)),
            (label for label, tensor, before in views if _view_of(tensor) != before),
            (label for label, array, before in self._arrays if _content(array) != before),
        )
        return None if self.holds() else next(changes, "a tensor's hook or attribute")


def _state_of(generator: Any) -> object:
    if isinstance(generator, random.SystemRandom):
        return object()  # It has no state to compare, so having one within reach counts as drawing from it.
    if isinstance(generator, np.random.Generator):
        return _frozen(generator.bit_generator.state)
    return generator.getstate() if hasattr(generator, "getstate") else _frozen(generator.get_state(legacy=False))


def _frozen(state: object) -> object:
    if isinstance(state, dict):
        return {key: _frozen(value) for key, value in state.items()}
    return state.tobytes() if isinstance(state, np.ndarray) else state
