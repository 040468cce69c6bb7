"""Taking apart and putting together the containers in a step's arguments and its result."""

from __future__ import annotations

import dataclasses
import functools
from collections import OrderedDict, UserDict, UserList, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import chain
from operator import is_
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, NamedTuple

_BASES = (tuple, list, OrderedDict, defaultdict, dict, SimpleNamespace, object)


class Parts(NamedTuple):
    """All that a container holds. A dict's `items` are its keys and values in turn."""

    items: Sequence[Any]
    attributes: dict[str, Any]

    def same_as(self, other: Parts) -> bool:
        return (
            len(self.items) == len(other.items)
            and self.attributes.keys() == other.attributes.keys()
            and all(map(is_, self.items, other.items))
            and all(value is other.attributes[name] for name, value in self.attributes.items())
        )


class Form:
    """How a class of containers keeps its parts. It goes past the class's own methods, which may do anything."""

    def __init__(self, kind: type) -> None:
        self.kind = kind
        self._base: Any = next(base for base in _BASES if issubclass(kind, base))
        self.is_record = self._base in (SimpleNamespace, object)
        self._is_dict = issubclass(kind, dict)
        self._has_dict = kind is not OrderedDict and kind.__dictoffset__ != 0
        self._slots = {
            name: member
            for base in reversed(kind.__mro__)
            if "__slots__" in vars(base) or base is defaultdict
            for name, member in vars(base).items()
            if isinstance(member, MemberDescriptorType)
        }
        self.is_mutable = self._base is not tuple or self._has_dict

    def parts(self, value: Any) -> Parts:
        if self._is_dict:
            items = list(chain.from_iterable(self._base.items(value)))
        else:
            items = [] if self.is_record else list(self._base.__iter__(value))
        attributes = dict(vars(value)) if self._has_dict and vars(value) is not value else {}
        for name, slot in self._slots.items():
            with suppress(AttributeError):
                attributes[name] = slot.__get__(value)
        return Parts(items, attributes)

    def is_own_dict(self, value: Any) -> bool:
        """Whether it has set `self.__dict__ = self`, to offer its items as attributes."""
        return self._has_dict and vars(value) is value

    def make(self, parts: Parts, own_dict: bool = False) -> Any:
        value = tuple.__new__(self.kind, parts.items) if self._base is tuple else self._base.__new__(self.kind)
        if own_dict:
            object.__setattr__(value, "__dict__", value)
        if self.is_mutable:
            self.refill(value, parts)
        return value

    def refill(self, value: Any, parts: Parts) -> None:
        items, attributes = parts
        if self._has_dict:
            vars(value).clear()
            vars(value).update({name: item for name, item in attributes.items() if name not in self._slots})
        for name, slot in self._slots.items():
            if name in attributes:
                slot.__set__(value, attributes[name])
            else:
                with suppress(AttributeError):
                    slot.__delete__(value)
        if self._base is list:
            list.__setitem__(value, slice(None), items)
        elif self._is_dict:
            self._base.clear(value)
            for at in range(0, len(items), 2):
                self._base.__setitem__(value, items[at], items[at + 1])


def _form_of(kind: type) -> Form | None:
    """None for a class that is no container, or that keeps more than its parts, as one written in C may."""
    if not issubclass(kind, (*_BASES[:-1], UserDict, UserList)) and not dataclasses.is_dataclass(kind):
        return None
    if hasattr(kind, "__del__"):
        return None
    form = Form(kind)
    try:
        form.make(Parts([], {}))
    except TypeError:
        return None
    return form


form_of: Callable[[type], Form | None] = functools.lru_cache(maxsize=1024)(_form_of)
