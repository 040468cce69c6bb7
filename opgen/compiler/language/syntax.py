"""The syntax tree of op files. Every node knows its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Literal

from opgen.compiler.language.source import Place, Source


@dataclass(frozen=True)
class Term:
    place: Place = field(repr=False)

    @property
    def parts(self) -> list[Term]:
        values = [getattr(self, item.name) for item in fields(self)]
        flat = [part for value in values for part in (value if isinstance(value, tuple) else (value,))]
        return [part for part in flat if isinstance(part, Term)]

    def walk(self) -> Iterator[Term]:
        stack: list[Term] = [self]
        while stack:
            yield (term := stack.pop())
            stack.extend(reversed(term.parts))


@dataclass(frozen=True)
class Constant(Term):
    value: int | float | str


@dataclass(frozen=True)
class Name(Term):
    name: str


@dataclass(frozen=True)
class Read(Term):
    """An element of a tensor or of a pack."""

    name: str
    subscripts: tuple[Term, ...]


@dataclass(frozen=True)
class Operator(Term):
    """An operator, by the name of its scalar built-in."""

    name: str
    args: tuple[Term, ...]


@dataclass(frozen=True)
class Apply(Term):
    name: str
    args: tuple[Term, ...]


@dataclass(frozen=True)
class Keyword(Term):
    name: str
    value: Term


@dataclass(frozen=True)
class Binder(Term):
    """An index, or a pack of them, where it is introduced."""

    name: str
    pack: bool
    extent: Term | None


@dataclass(frozen=True)
class Fold(Term):
    """A reduction, which binds its indices, or a scan, which runs along one that is bound already."""

    name: str
    binders: tuple[Binder, ...]
    body: Term
    options: tuple[Keyword, ...]


@dataclass(frozen=True)
class Conditional(Term):
    then: Term
    condition: Term
    otherwise: Term


@dataclass(frozen=True)
class Fallback(Term):
    value: Term
    substitute: Term


@dataclass(frozen=True)
class Splice(Term):
    pack: Term


@dataclass(frozen=True)
class Group(Term):
    """A split axis as a size or a subscript; elsewhere a pack."""

    items: tuple[Term, ...]


@dataclass(frozen=True)
class Slice(Term):
    lower: Term | None
    upper: Term | None


@dataclass(frozen=True)
class Marked(Term):
    """A size that broadcasts (`~N`), or that differs between the members of a variadic input (`*N`)."""

    mark: Literal["~", "*"]
    size: Term


@dataclass(frozen=True)
class TensorParameter(Term):
    name: str
    sizes: tuple[Term, ...]
    type: str
    inout: bool
    variadic: bool
    optional: bool


@dataclass(frozen=True)
class ScalarParameter(Term):
    """`kind` is int, float, bool, axis, axes, type or word. `of` names a size of the signature."""

    name: str
    kind: str
    pack: bool
    optional: bool
    of: str | None
    words: tuple[str, ...]
    default: Term | None


@dataclass(frozen=True)
class Let(Term):
    name: str
    value: Term


@dataclass(frozen=True)
class Require(Term):
    condition: Term
    message: str


@dataclass(frozen=True)
class Assignment(Term):
    target: Read
    value: Term
    adds: bool


@dataclass(frozen=True)
class Branch(Term):
    condition: Term
    then: tuple[Term, ...]
    otherwise: tuple[Term, ...]


@dataclass(frozen=True)
class Grad(Term):
    body: tuple[Term, ...]
    surrogate: bool


@dataclass(frozen=True)
class GivenTensor(Term):
    name: str
    shape: tuple[Term, ...]
    type: str | None
    span: tuple[Term, ...]


@dataclass(frozen=True)
class CheckLine(Term):
    given: tuple[GivenTensor | Keyword, ...]


@dataclass(frozen=True)
class Helper(Term):
    name: str
    parameters: tuple[str, ...]
    locals: tuple[Let, ...]
    result: Term
    source: Source


@dataclass(frozen=True)
class Definition(Term):
    """An op as it is written. `source` is its own text."""

    name: str
    parameters: tuple[TensorParameter | ScalarParameter, ...]
    outputs: tuple[TensorParameter, ...]
    doc: str
    lets: tuple[Let, ...]
    body: tuple[Term, ...]
    grads: tuple[Grad, ...]
    checks: tuple[CheckLine, ...]
    source: Source

    @property
    def tensors(self) -> list[TensorParameter]:
        return [parameter for parameter in self.parameters if isinstance(parameter, TensorParameter)]

    @property
    def scalars(self) -> list[ScalarParameter]:
        return [parameter for parameter in self.parameters if isinstance(parameter, ScalarParameter)]

    @property
    def signature(self) -> str:
        lines = self.source.text.split("\n")
        last = next((number for number, line in enumerate(lines) if line.partition("#")[0].rstrip().endswith(":")), 0)
        text = " ".join(line.partition("#")[0].strip() for line in lines[: last + 1])
        return text.removeprefix("op").removesuffix(":").strip()


def as_binder(term: Term) -> Binder | None:
    """The index that `k`, `k...`, `k < n` or `k... < n` introduces."""
    match term:
        case Binder():
            return term
        case Name(place, name):
            return Binder(place, name, False, None)
        case Splice(_, Name(place, name)):
            return Binder(place, name, True, None)
        case Operator(_, "lt", (Name(place, name), extent)):
            return Binder(place, name, False, extent)
    return None


def is_pack(item: Term) -> bool:
    return isinstance(item, Splice) or isinstance(item, Binder) and item.pack
