"""Modules that hold other modules, or parameters, as a list or a dictionary."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from opgen.errors import OutOfRangeError
from opgen.runtime.core import Tensor
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import Parameter

_Item = TypeVar("_Item")


class _Container(Module, Generic[_Item]):
    _holds_parameters: ClassVar[bool] = False

    @property
    def _items(self) -> dict[str, Any]:
        return self._parameters if self._holds_parameters else self._modules

    def _put(self, name: str, item: Any) -> None:
        if self._holds_parameters:
            plain = isinstance(item, Tensor) and not isinstance(item, Parameter)
            self.register_parameter(name, Parameter(item) if plain else item)
        else:
            self.add_module(name, item)

    def __len__(self) -> int:
        return len(self._items)

    def extra_repr(self) -> str:
        held = self._parameters.items() if self._holds_parameters else ()
        return "\n".join(f"({name}): Parameter of size {list(p.shape)}" for name, p in held if p is not None)


class _List(_Container[_Item]):
    def _name(self, index: int) -> str:
        if not -len(self) <= index < len(self):
            raise OutOfRangeError(f"index {index} is outside a {type(self).__name__} of length {len(self)}")
        return list(self._items)[index]

    def _renumber(self, items: Iterable[_Item]) -> None:
        items = list(items)
        self._items.clear()
        self.extend(items)

    def _with(self, items: Iterable[tuple[str, _Item]]) -> Self:
        return type(self)().extend(item for _, item in items)

    @overload
    def __getitem__(self, index: int) -> _Item: ...
    @overload
    def __getitem__(self, index: slice) -> Self: ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return self._with(list(self._items.items())[index])
        return self._items[self._name(index)]

    def __setitem__(self, index: int, item: _Item) -> None:
        self._put(self._name(index), item)

    def __delitem__(self, index: int | slice) -> None:
        for name in list(self._items)[index] if isinstance(index, slice) else [self._name(index)]:
            del self._items[name]
        self._renumber(self)

    def __iter__(self) -> Iterator[_Item]:
        return iter(self._items.values())

    def __iadd__(self, items: Iterable[_Item]) -> Self:
        return self.extend(items)

    def __add__(self, items: Iterable[_Item]) -> Self:
        return self._with(()).extend([*self, *items])

    def append(self, item: _Item) -> Self:
        if str(len(self)) in self._items:  # a slice of a Sequential keeps its old numbers
            self._renumber(self)
        self._put(str(len(self)), item)
        return self

    def extend(self, items: Iterable[_Item]) -> Self:
        for item in list(items):
            self.append(item)
        return self

    def insert(self, index: int, item: _Item) -> Self:
        *items, item = self.append(item)  # A wrong item is refused before anything is renumbered.
        items.insert(index, item)
        self._renumber(items)
        return self

    def pop(self, index: int = -1) -> _Item:
        item = self[index]
        del self[index]
        return item


class _Dict(_Container[_Item]):
    def __getitem__(self, key: str) -> _Item:
        item: _Item = self._items[key]
        return item

    def __setitem__(self, key: str, item: _Item) -> None:
        self._put(key, item)

    def __delitem__(self, key: str) -> None:
        del self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def keys(self) -> KeysView[str]:
        return self._items.keys()

    def values(self) -> ValuesView[_Item]:
        return self._items.values()

    def items(self) -> ItemsView[str, _Item]:
        return self._items.items()

    def pop(self, key: str) -> _Item:
        item: _Item = self._items.pop(key)
        return item

    def clear(self) -> None:
        self._items.clear()

    def update(self, items: Mapping[str, _Item] | Iterable[tuple[str, _Item]]) -> None:
        for key, item in dict(items).items():
            self[key] = item


class Sequential(_List[Module]):
    """Applies its modules in order. It takes the modules, or one dictionary that names them."""

    def __init__(self, *modules: Module | Mapping[str, Module]) -> None:
        super().__init__()
        named = modules[0] if len(modules) == 1 and isinstance(modules[0], Mapping) else None
        for name, module in enumerate(modules) if named is None else named.items():
            self._put(str(name), module)

    def _with(self, items: Iterable[tuple[str, Module]]) -> Any:
        return Sequential(dict(items))

    def forward(self, input: Any) -> Any:
        for module in self:
            input = module(input)
        return input


class ModuleList(_List[Module]):
    """A list whose modules are registered."""

    def __init__(self, modules: Iterable[Module] | None = None) -> None:
        super().__init__()
        self.extend(modules or ())


class ModuleDict(_Dict[Module]):
    """A dictionary whose modules are registered."""

    def __init__(self, modules: Mapping[str, Module] | Iterable[tuple[str, Module]] | None = None) -> None:
        super().__init__()
        self.update(modules or ())


class ParameterList(_List[Tensor]):
    """A list of parameters. A plain tensor that is put in becomes one."""

    _holds_parameters = True

    def __init__(self, values: Iterable[Tensor] | None = None) -> None:
        super().__init__()
        self.extend(() if values is None else values)


class ParameterDict(_Dict[Tensor]):
    """A dictionary of parameters. A plain tensor that is put in becomes one."""

    _holds_parameters = True

    def __init__(self, parameters: Mapping[str, Tensor] | Iterable[tuple[str, Tensor]] | None = None) -> None:
        super().__init__()
        self.update(parameters or ())
