"""Expression nodes. They are pure, immutable and interned, so `is` compares structure and sharing is free.

Make them through `opgen.compiler.ir.make`, which keeps them typed and in canonical form.
"""

from __future__ import annotations

import hashlib
import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal, TypeVar
from weakref import WeakValueDictionary

from opgen.compiler.ir.dtypes import DType

Number = bool | int | float
Reducer = Literal["sum", "prod", "max", "min", "argmax", "argmin"]
_Node = TypeVar("_Node")
_interned: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()


class _Interning(type):
    def __call__(cls: type[_Node], *fields: Any) -> _Node:
        # As keys, -0.0 would equal 0.0 and NaN would not equal itself.
        key = (cls, repr(fields[0]), fields[1]) if cls is Const else (cls, *fields)
        node: _Node | None = _interned.get(key)
        if node is None:
            node = _interned.setdefault(key, type.__call__(cls, *fields))
        return node


class Node(metaclass=_Interning):
    """An interned value. Every field is given, by position."""

    __match_args__: ClassVar[tuple[str, ...]]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, name) for name in self.__match_args__)

    @cached_property
    def digest(self) -> str:
        """A hash of the structure that is the same in every process."""
        return digest_of(type(self).__name__, *(getattr(self, name) for name in self.__match_args__))


def digest_of(*values: object) -> str:
    """A stable hash of nodes, tuples and values with a stable `repr`."""
    return hashlib.blake2b(_spell(values).encode(), digest_size=12).hexdigest()


def _spell(value: object) -> str:
    if isinstance(value, Node):
        return value.digest
    if isinstance(value, tuple):
        return f"({','.join(map(_spell, value))})"
    return repr(value)


@dataclass(frozen=True, eq=False)
class Array(Node):
    """A named tensor. `limit`, where known, says that every element is in `range(limit)`, as for an argmax."""

    name: str
    dtype: DType
    shape: tuple[int, ...]
    limit: int | None

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize


class Expr(Node):
    """A scalar value of type bool, int64, float32 or float64."""

    dtype: DType

    @property
    def children(self) -> tuple[Expr, ...]:
        return ()

    @cached_property
    def free(self) -> frozenset[Index]:
        """The indices that this depends on. Sort them by name before order matters."""
        found = frozenset[Index]().union(*(child.free for child in self.children))
        if isinstance(self, Index):
            return frozenset([self])
        return found.difference(self.indices) if isinstance(self, Reduce) else found

    @cached_property
    def arrays(self) -> frozenset[Array]:
        """The arrays that this reads."""
        found = frozenset[Array]().union(*(child.arrays for child in self.children))
        return found | {self.array} if isinstance(self, Load) else found

    @cached_property
    def depth(self) -> int:
        return 1 + max((child.depth for child in self.children), default=0)

    @cached_property
    def reduces(self) -> bool:
        return isinstance(self, Reduce) or any(child.reduces for child in self.children)

    @cached_property
    def inner_reductions(self) -> tuple[Reduce, ...]:
        """The distinct reductions below this node, inner ones first."""
        return reductions_in(*self.children)

    def __add__(self, other: Expr | Number) -> Expr:
        return _call("add", self, other)

    def __radd__(self, other: Number) -> Expr:
        return _call("add", other, self)

    def __sub__(self, other: Expr | Number) -> Expr:
        return _call("sub", self, other)

    def __rsub__(self, other: Number) -> Expr:
        return _call("sub", other, self)

    def __mul__(self, other: Expr | Number) -> Expr:
        return _call("mul", self, other)

    def __rmul__(self, other: Number) -> Expr:
        return _call("mul", other, self)

    def __truediv__(self, other: Expr | Number) -> Expr:
        return _call("div", self, other)

    def __rtruediv__(self, other: Number) -> Expr:
        return _call("div", other, self)

    def __floordiv__(self, other: Expr | Number) -> Expr:
        return _call("floordiv", self, other)

    def __mod__(self, other: Expr | Number) -> Expr:
        return _call("mod", self, other)

    def __neg__(self) -> Expr:
        return _call("neg", self)


def reductions_in(*roots: Expr) -> tuple[Reduce, ...]:
    found: list[Reduce] = []
    for root in roots:
        if root.reduces:
            found += (*root.inner_reductions, root) if isinstance(root, Reduce) else root.inner_reductions
    return tuple(dict.fromkeys(found))


def _call(name: str, *args: Expr | Number) -> Expr:
    from opgen.compiler.ir.make import call  # `make` is built on this module

    return call(name, *args)


@dataclass(frozen=True, eq=False)
class Const(Expr):
    value: Number
    dtype: DType


@dataclass(frozen=True, eq=False)
class Scalar(Expr):
    """A number that is given at launch, so that a new value costs no compile."""

    name: str
    dtype: DType


@dataclass(frozen=True, eq=False)
class Index(Expr):
    """A loop variable that runs over `range(extent)`."""

    name: str
    extent: int
    dtype = DType.int64


@dataclass(frozen=True, eq=False)
class Affine(Expr):
    """The integer `constant + sum(term * factor)`. No term is itself affine or constant."""

    terms: tuple[tuple[Expr, int], ...]
    constant: int
    dtype = DType.int64

    @property
    def children(self) -> tuple[Expr, ...]:
        return tuple(term for term, _ in self.terms)


@dataclass(frozen=True, eq=False)
class Load(Expr):
    """An element of an array, or zero where an index is out of range or `guard` is false."""

    array: Array
    at: tuple[Expr, ...]
    guard: Expr

    def __post_init__(self) -> None:
        object.__setattr__(self, "dtype", self.array.dtype.compute)

    @property
    def children(self) -> tuple[Expr, ...]:
        return (*self.at, self.guard)


@dataclass(frozen=True, eq=False)
class Call(Expr):
    """A row of the table of built-ins, applied to arguments of one type."""

    name: str
    args: tuple[Expr, ...]
    dtype: DType

    @property
    def children(self) -> tuple[Expr, ...]:
        return self.args


@dataclass(frozen=True, eq=False)
class Select(Expr):
    """`then` where `condition` holds, else `otherwise`. Computing the unchosen side is always harmless."""

    condition: Expr
    then: Expr
    otherwise: Expr

    def __post_init__(self) -> None:
        object.__setattr__(self, "dtype", self.then.dtype)

    @property
    def children(self) -> tuple[Expr, ...]:
        return (self.condition, self.then, self.otherwise)


@dataclass(frozen=True, eq=False)
class Cast(Expr):
    """What `value` would be after a store as `to` and a load: rounded, truncated or wrapped."""

    value: Expr
    to: DType

    def __post_init__(self) -> None:
        object.__setattr__(self, "dtype", self.to.compute)

    @property
    def children(self) -> tuple[Expr, ...]:
        return (self.value,)


@dataclass(frozen=True, eq=False)
class Reduce(Expr):
    """`body` folded over `indices`. NaN wins a max or min. An arg form gives the first row-major position."""

    reducer: Reducer
    indices: tuple[Index, ...]
    body: Expr

    def __post_init__(self) -> None:
        object.__setattr__(self, "dtype", DType.int64 if self.reducer.startswith("arg") else self.body.dtype)

    @property
    def children(self) -> tuple[Expr, ...]:
        return (self.body,)


TRUE = Const(True, DType.bool)
FALSE = Const(False, DType.bool)
