"""The part of a module that holds parameters, buffers and children by name, and walks over them."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

from opgen.errors import ArgumentTypeError, MemberNameError, MissingAttributeError, StateError
from opgen.runtime.core import Tensor
from opgen.runtime.nn.parameter import Buffer, Parameter

if TYPE_CHECKING:
    from opgen.runtime.nn.module import Module

_Member = TypeVar("_Member")
_REGISTRIES = ("_parameters", "_buffers", "_modules")


def join(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


class Registered(Generic[_Member]):
    """A parameter that a layer reads at each call. `__getattr__` finds any member, but takes six times as long."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, module: Any, owner: type | None = None) -> _Member:
        try:
            return module.__dict__["_parameters"][self._name]  # type: ignore[no-any-return]
        except KeyError:
            raise AttributeError(self._name) from None


class Tree:
    """Registration by assignment. The three dictionaries have PyTorch's names, because scripts read them."""

    _parameters: dict[str, Parameter | None]
    _buffers: dict[str, Tensor | None]
    _modules: dict[str, Module | None]
    _non_persistent_buffers_set: set[str]

    def __init__(self) -> None:
        self.__dict__.update(_parameters={}, _buffers={}, _modules={}, _non_persistent_buffers_set=set())

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        self._register("_parameters", name, param, Parameter, "a Parameter")

    def register_buffer(self, name: str, tensor: Tensor | None, persistent: bool = True) -> None:
        """Adds state that is not trained. It is in `state_dict` if it is `persistent`."""
        self._register("_buffers", name, tensor, Tensor, "a Tensor")
        if persistent:
            self._non_persistent_buffers_set.discard(name)
        else:
            self._non_persistent_buffers_set.add(name)

    def add_module(self, name: str, module: Module | None) -> None:
        self._register("_modules", name, module, Tree, "a Module")

    register_module = add_module

    def _register(self, registry: str, name: str, member: object, kind: type, description: str) -> None:
        owner = type(self).__name__
        if registry not in self.__dict__:
            raise StateError(f"{owner}.__init__ must call super().__init__() before it sets {name!r}")
        if not isinstance(name, str):
            raise ArgumentTypeError(f"a member of {owner} is named by a string, not by {name!r}")
        if member is not None and not isinstance(member, kind):
            raise ArgumentTypeError(f"{owner}.{name} must be {description} or None, not a {type(member).__name__}")
        if not name or "." in name:
            raise MemberNameError(f"{name!r} cannot name a member of {owner}: a name is not empty and has no dot")
        if name not in self.__dict__[registry] and hasattr(self, name):
            raise MemberNameError(f"{owner} already has an attribute {name!r}")
        self.__dict__[registry][name] = member

    def _registry_of(self, name: str) -> str | None:
        return next((registry for registry in _REGISTRIES if name in self.__dict__.get(registry, ())), None)

    def __getattr__(self, name: str) -> Any:
        own = self.__dict__
        for registry in _REGISTRIES:
            if name in own.get(registry, ()):
                return own[registry][name]
        raise MissingAttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        held_in = self._registry_of(name)
        wanted = held_in
        if isinstance(value, Parameter):
            wanted = "_parameters"
        elif held_in != "_parameters" and isinstance(value, Tree | Buffer):
            wanted = "_modules" if isinstance(value, Tree) else "_buffers"
        if wanted is None:
            super().__setattr__(name, value)
            return
        if wanted != held_in and (held_in or name in self.__dict__):
            delattr(self, name)
        if wanted == "_buffers":
            persistent = getattr(value, "persistent", name not in self.__dict__.get("_non_persistent_buffers_set", ()))
            self.register_buffer(name, value, persistent)
        elif wanted == "_parameters":
            self.register_parameter(name, value)
        else:
            Tree.add_module(self, name, value)

    def __delattr__(self, name: str) -> None:
        if registry := self._registry_of(name):
            del self.__dict__[registry][name]
            self._non_persistent_buffers_set.discard(name)
        else:
            super().__delattr__(name)

    def __dir__(self) -> list[str]:
        members = (name for registry in _REGISTRIES for name in self.__dict__[registry] if name.isidentifier())
        return sorted({*super().__dir__(), *members})

    def named_children(self) -> Iterator[tuple[str, Module]]:
        seen = set()
        for name, child in list(self._modules.items()):
            if child is not None and id(child) not in seen:
                seen.add(id(child))
                yield name, child

    def children(self) -> Iterator[Module]:
        return (child for _, child in self.named_children())

    def named_modules(
        self, memo: set[Module] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Module]]:
        """This module and all below it, parents first."""
        module, memo = cast("Module", self), set() if memo is None else memo
        if module in memo:
            return
        if remove_duplicate:
            memo.add(module)
        yield prefix, module
        for name, child in self._modules.items():
            if child is not None:
                yield from child.named_modules(memo, join(prefix, name), remove_duplicate)

    def modules(self) -> Iterator[Module]:
        return (module for _, module in self.named_modules())

    def _members(
        self, held: Callable[[Tree], Mapping[str, _Member | None]], prefix: str, recurse: bool, unique: bool
    ) -> Iterator[tuple[str, _Member]]:
        seen = set()
        for path, module in self.named_modules(None, prefix, unique) if recurse else [(prefix, self)]:
            for name, member in held(module).items():
                if member is not None and not (unique and id(member) in seen):
                    seen.add(id(member))
                    yield join(path, name), member

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Parameter]]:
        return self._members(lambda module: module._parameters, prefix, recurse, remove_duplicate)

    def parameters(self, recurse: bool = True) -> Iterator[Parameter]:
        """Each parameter once, however many modules share it."""
        return (parameter for _, parameter in self.named_parameters(recurse=recurse))

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Tensor]]:
        return self._members(lambda module: module._buffers, prefix, recurse, remove_duplicate)

    def buffers(self, recurse: bool = True) -> Iterator[Tensor]:
        return (buffer for _, buffer in self.named_buffers(recurse=recurse))

    def _find(self, target: str, registry: str, description: str) -> Any:
        path, _, name = target.rpartition(".")
        member = self.get_submodule(path).__dict__[registry].get(name)
        if member is None:
            raise MissingAttributeError(f"{type(self).__name__} has no {description} {target!r}")
        return member

    def get_submodule(self, target: str) -> Module:
        """The module at a dotted path, such as `"layer1.0.conv1"`."""
        return cast("Module", self._find(target, "_modules", "submodule") if target else self)

    def set_submodule(self, target: str, module: Module) -> None:
        path, _, name = target.rpartition(".")
        self.get_submodule(path).add_module(name, module)

    def get_parameter(self, target: str) -> Parameter:
        return cast(Parameter, self._find(target, "_parameters", "parameter"))

    def get_buffer(self, target: str) -> Tensor:
        return cast(Tensor, self._find(target, "_buffers", "buffer"))

    def apply(self, fn: Callable[[Module], object]) -> Self:
        """Calls `fn` on every module, children first."""
        for child in self.children():
            child.apply(fn)
        fn(cast("Module", self))
        return self

    def extra_repr(self) -> str:
        """What `repr` shows of this module beside its children."""
        return ""

    def __repr__(self) -> str:
        lines = self.extra_repr().splitlines()
        if len(lines) <= 1 and not self._modules:
            return f"{type(self).__name__}({''.join(lines)})"
        lines += [f"({name}): {child!r}" for name, child in self._modules.items()]
        body = textwrap.indent("\n".join(lines), "  ")
        return f"{type(self).__name__}(\n{body}\n)"
