"""Finding the Python state that a step can read: its globals, its closure, and what those lead to.

The search follows code without running it. An attribute counts only if some code that was found names it, so the
counters and logs that a training loop keeps beside its model do not disturb a recording.
"""

from __future__ import annotations

import array
import functools
import gc
import os
import random
import sys
import weakref
from collections import UserList, UserString, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, MappingView
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum
from threading import local
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
)
from typing import Any

import numpy as np

from opgen.runtime.capture.code import Names, has_settings, is_users, names_in
from opgen.runtime.core import Generator, Tensor, sites
from opgen.runtime.core.live import LiveOwner

MISSING = object()
ATOMS = (type(None), bool, int, float, complex, str, bytes, range, slice, Enum, np.generic, np.dtype)
TENSOR_FIELDS = frozenset(Tensor.__annotations__)
HOST_GENERATORS = (random.Random, np.random.RandomState, np.random.Generator)
_COMPUTES_NAMES = frozenset(("getattr", "vars", "__dict__", "attrgetter"))
_READS_ANY_ATTRIBUTE = _COMPUTES_NAMES | {"asdict", "astuple", "replace"}
_MAY_MISS_AN_ATTRIBUTE = _COMPUTES_NAMES | {"hasattr", "dir", "AttributeError"}
_READS_ANY_ITEM = frozenset(("items", "values", "copy", "dict"))
_CACHED = type(functools.cache(len))
_LOOKS_UP_ANY_NAME = frozenset(("eval", "exec", "globals"))
_MAKES_A_GENERATOR = frozenset(("default_rng", "RandomState", "Random", "SystemRandom", "secrets", "urandom"))
_NEVER_IN_A_STEP = frozenset(("__init__", "__post_init__", "__new__", "__del__", "__init_subclass__", "__setstate__"))


@dataclass(frozen=True)
class Entry:
    """One value that is looked up by key. `holder` is its mapping, if it has one."""

    label: str
    read: Callable[[], object]
    holder: object = None
    key: object = None


class Reach:
    """All that can be reached from some roots, sorted by how a change to it would show.

    `classes` are those of objects that the step is given, and that need no watching themselves.
    """

    def __init__(self, roots: Iterable[tuple[str, object]], classes: Iterable[type] = ()) -> None:
        self.entries: list[Entry] = []
        self.containers: list[tuple[str, Any]] = []  # Every item counts.
        self.namespaces: list[tuple[str, Mapping[str, Any]]] = []  # A new key counts.
        self.tensor_dicts: list[dict[str, Any]] = []  # A new key counts, unless it is one of `TENSOR_FIELDS`.
        self.instance_dicts: set[int] = set()
        self.tensors: list[tuple[str, Tensor]] = []
        self.arrays: list[tuple[str, Any]] = []
        self.generators: list[tuple[str, Any]] = []
        self.live_owners: list[LiveOwner] = []
        self.hidden: list[str] = []  # Ways to state that no snapshot can hold.
        self.sees_random = False
        self.attributes: set[str] = set()
        self.strings: set[str] = set()  # These two hold only what the user's code spells.
        self._texts: set[str] = set()  # The strings in variables and arguments, which may be keys or names.
        self._read_whole: set[int] = set()  # The ids of what is named by code that can read any item of a mapping.
        self._opens_groups = False  # Whether such code names `param_groups`.
        self._modules: list[ModuleType] = []
        self._extensible: list[tuple[str, Mapping[str, Any]]] = []  # Namespaces, if code copes with a missing name.
        self._names: set[str] = set()
        self._any_name = False
        self._unnamed: defaultdict[str, list[tuple[Entry, bool]]] = defaultdict(list)
        self.seen: dict[object, object] = {}
        self._waiting = deque(roots)
        self._texts.update(value for _, value in self._waiting if isinstance(value, str))
        for kind in classes:
            self._class(kind, constructed=False)
        while self._waiting:
            label, value = self._waiting.popleft()
            if not _is_plain(value) and self._first(id(value), value):
                self._visit(label[-80:], value)
            if not self._waiting and not _COMPUTES_NAMES.isdisjoint(self.attributes):
                self._take_module_settings()
        probes = not _MAY_MISS_AN_ATTRIBUTE.isdisjoint(self.attributes)
        self.namespaces += self._extensible if probes else ()
        # A new attribute of a tensor of the user's class can also hide one of that class.
        self.tensor_dicts += [vars(each) for _, each in self.tensors if probes or is_users(type(each).__module__)]

    def may_read(self, holder: Any, key: object) -> bool:
        """Whether the user's code may read this entry of a mapping, and not just opgen's."""
        if id(holder) in self.instance_dicts:
            return key in self.attributes
        if key in self.strings or id(holder) in self._read_whole:
            return True
        in_group = "params" in holder and "param_groups" in self.attributes
        return in_group and (self._opens_groups or key in self._texts)

    def _take_module_settings(self) -> None:
        """What `getattr(module, name)` is likely to find. All of a module would bring its logs and loaders too."""
        for module in self._modules:
            for name, value in list(vars(module).items()):
                wanted = name in self._texts or (isinstance(value, (*ATOMS, tuple)) and not name.startswith("__"))
                if wanted and self._first((id(vars(module)), name), module):
                    self._take(self._item(module.__name__, vars(module), name))

    def _first(self, key: object, value: object) -> bool:
        new = key not in self.seen
        self.seen[key] = value  # Holding it keeps its id from being used again.
        return new

    def _visit(self, label: str, value: Any) -> None:
        if isinstance(value, Tensor):
            self._tensor(label, value)
        elif isinstance(value, FunctionType):
            self._function(value)
        elif isinstance(value, ModuleType):
            self.sees_random |= value.__name__ in ("random", "numpy.random")
            if has_settings(value.__name__):
                self._by_name(value.__name__, vars(value))
            if is_users(value.__name__):
                self._modules.append(value)
                self._extensible.append((value.__name__, vars(value)))
        elif isinstance(value, type):
            self._class(value, constructed=True)
        elif isinstance(value, HOST_GENERATORS):
            self.generators.append((label, value))
        elif isinstance(value, np.ndarray | bytearray | array.array):  # Not a memoryview, as staging buffers are.
            self.arrays.append((label, value))
        elif isinstance(value, Iterator):
            self.hidden.append(f"take items from the iterator {label}")
        elif isinstance(value, weakref.ref):
            self._follow(label, value())
        elif isinstance(value, ContextVar):
            self._take(Entry(label, functools.partial(value.get, MISSING)))
            with suppress(LookupError):
                self._follow(label, value.get())  # It may be the default.
        elif isinstance(value, MappingView) or (isinstance(value, _CACHED) and is_users(value.__module__)):
            self._follow(label, *gc.get_referents(value))  # Neither has a public way to what it holds.
        elif isinstance(value, functools.partial | functools.partialmethod):
            self._follow(label, value.func, value.args, value.keywords)
        elif isinstance(value, MethodType | classmethod | staticmethod):
            self._follow(label, value.__func__, getattr(value, "__self__", None))
        elif isinstance(value, property | functools.cached_property):
            self._follow(label, *(getattr(value, name, None) for name in ("fget", "fset", "func")))
        elif isinstance(value, BuiltinMethodType):
            self._follow(label, value.__self__)
        elif not isinstance(value, Generator):
            self._object(label, value)

    def _follow(self, label: str, *values: object) -> None:
        self._waiting.extend((label, value) for value in values)

    def _take(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._follow(entry.label, value := entry.read())
        if isinstance(value, str):
            self._texts.add(value)

    def _item(self, label: str, mapping: Mapping[str, Any], key: str) -> Entry:
        return Entry(f"{label}.{key}" if label else key, functools.partial(mapping.get, key, MISSING), mapping, key)

    def _offer(self, name: str, entry: Entry, of_instance: bool) -> None:
        if name in self._names or (of_instance and self._any_name):
            self._take(entry)
        else:
            self._unnamed[name].append((entry, of_instance))

    def _by_name(self, label: str, mapping: Mapping[str, Any], of_instance: bool = False) -> None:
        for key in list(mapping):
            self._offer(key, self._item(label, mapping, key), of_instance)

    def _learn(self, names: Names) -> None:
        for name in (names.attributes | names.strings) - self._names:
            self._names.add(name)
            for entry, _ in self._unnamed.pop(name, ()):
                self._take(entry)
        if not self._any_name and not _READS_ANY_ATTRIBUTE.isdisjoint(names.globals | names.attributes):
            self._any_name = True
            for entries in self._unnamed.values():
                for entry, of_instance in entries:
                    if of_instance:
                        self._take(entry)
                entries[:] = [pair for pair in entries if not pair[1]]

    def _function(self, function: FunctionType) -> None:
        code, scope = function.__code__, function.__globals__
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            if name != "__class__" and self._first(id(cell), cell):
                self._take(Entry(name, _reader_of(cell)))
        if not is_users(scope.get("__name__")):
            return
        self._follow(function.__name__, function.__defaults__, function.__kwdefaults__)
        self._by_name(function.__name__, vars(function))
        self._extensible.append((function.__name__, vars(function)))
        names = names_in(code)
        if names.unpacks or not _READS_ANY_ITEM.isdisjoint(names.globals | names.attributes):
            self._opens_groups |= "param_groups" in names.attributes
            self._read_whole.update(id(_reader_of(cell)()) for cell in function.__closure__ or ())
            self._read_whole.update(id(scope.get(name)) for name in names.globals)
        self.attributes |= names.attributes | names.globals | names.imports
        # A frozen dataclass's own methods spell its fields, such as "lr", but look nothing up by them.
        if code.co_filename != "<string>" or function.__name__ not in ("__init__", "__setattr__", "__delattr__"):
            self.strings |= names.strings
        self._learn(names)
        unseen = _LOOKS_UP_ANY_NAME & names.globals | _MAKES_A_GENERATOR & (names.globals | names.attributes)
        self.hidden += [f"use {name} in {function.__qualname__}" for name in sorted(unseen)]
        if not {"environ", "getenv"}.isdisjoint(names.globals | names.attributes):
            self._follow("os.environ", os.environ)
        for name in sorted(names.imports):
            self._follow(name, sys.modules.get(name), sys.modules.get(name.partition(".")[0]))
        for name in sorted(names.globals):
            if self._first((id(scope), name), scope):
                self._take(self._item("", scope, name))

    def _class(self, kind: type, constructed: bool) -> None:
        """Takes the members that are named, and those that Python or a base class of opgen's may call."""
        if not self._first((id(kind), constructed), kind):
            return
        inherited = {name for base in kind.__mro__ if sites.is_library(base.__module__) for name in vars(base)}
        for base in kind.__mro__:
            if is_users(base.__module__):
                if self._first((id(base), "size"), base):  # A new member can hide that of a base.
                    self.namespaces.append((base.__name__, vars(base)))
                for name, member in vars(base).items():
                    entry = self._item(base.__name__, vars(base), name)
                    implicit = name in inherited or name.startswith("__")
                    if implicit and callable(member) and (constructed or name not in _NEVER_IN_A_STEP):
                        self._take(entry)
                    elif not name.startswith("__"):
                        self._offer(name, entry, of_instance=not callable(member))

    def _tensor(self, label: str, tensor: Tensor) -> None:
        self.tensors.append((label, tensor))
        self._class(type(tensor), constructed=False)
        for name in tensor._attributes():
            self._offer(name, self._item(label, vars(tensor), name), of_instance=True)
        if (edge := tensor._edge) is not None:
            self._follow(f"a hook of {label}", edge.hooks, edge.after_hooks)

    def _object(self, label: str, value: Any) -> None:
        kind = type(value)
        attributes = getattr(value, "__dict__", None) if kind.__dictoffset__ or isinstance(value, local) else None
        if attributes is not None and "__wrapped__" in attributes and not is_users(kind.__module__):
            self._follow(label, attributes["__wrapped__"])
            return
        if isinstance(value, dict | MappingProxyType | list | set | deque):
            self.containers.append((label, value))
        if isinstance(value, dict | MappingProxyType):
            self._follow(label, *value)
            self._waiting.extend((f"{label}[{_short(key)}]", item) for key, item in value.items())
        elif isinstance(value, list | set | deque | tuple | frozenset):
            self._follow(label, *value)
        if kind.__module__ == "builtins":
            return
        self._class(kind, constructed=False)
        if isinstance(value, LiveOwner):
            self.live_owners.append(value)
        ours = any(sites.is_library(base.__module__) for base in kind.__mro__)
        if attributes is not None and self._first(id(attributes), attributes):
            self.instance_dicts.add(id(attributes))
            # Code that is not followed may read any attribute on the step's behalf, as a config library's does.
            forwards = hasattr(kind, "__getattr__") and not is_users(kind.__module__)
            if ours or forwards or isinstance(value, Mapping | UserList | UserString):
                self.containers.append((label, attributes))
                self._waiting.extend((f"{label}.{key}", item) for key, item in attributes.items())
            else:
                self.namespaces.append((label, attributes))
                self._by_name(label, attributes, of_instance=True)
        for base in kind.__mro__:
            for name, member in vars(base).items():
                if isinstance(member, MemberDescriptorType) and "__slots__" in vars(base):
                    self._offer(name, Entry(f"{label}.{name}", functools.partial(getattr, value, name, MISSING)), True)


def _is_plain(value: object) -> bool:
    """An enum or a number of the user's own class can have methods and attributes."""
    module = type(value).__module__
    return isinstance(value, ATOMS) and (module == "builtins" or not is_users(module))


def _short(key: object) -> str:
    return repr(key) if isinstance(key, ATOMS) else "..."


def _reader_of(cell: CellType) -> Callable[[], object]:
    def read() -> object:
        try:
            return cell.cell_contents
        except ValueError:
            return MISSING

    return read
