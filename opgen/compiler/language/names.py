"""The names that a definition introduces, assigns and calls."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language import syntax as s
from opgen.compiler.language.functions import FUNCTIONS
from opgen.compiler.language.types import is_generic
from opgen.compiler.language.values import CONSTANTS

CALLABLE = frozenset({*BUILTINS, *FUNCTIONS, *DType.__members__})


def size_names(tensors: Iterable[s.TensorParameter]) -> set[str]:
    """The names that the inputs' shapes may bind."""
    return {part.name for tensor in tensors for part in tensor.walk() if isinstance(part, s.Name)}


def own_names(definition: s.Definition) -> frozenset[str]:
    """All that has a value before the first statement."""
    generics = {tensor.type for tensor in definition.tensors if is_generic(tensor.type)}
    declared = {item.name for item in (*definition.parameters, *definition.lets)}
    return frozenset({*declared, *generics, *size_names(definition.tensors), *CONSTANTS})


def assigned_in(block: Sequence[s.Term]) -> set[str]:
    return {part.target.name for term in block for part in term.walk() if isinstance(part, s.Assignment)}


def left_binders(term: s.Assignment, known: Collection[str]) -> tuple[list[s.Binder], tuple[s.Term, ...]]:
    """The indices that a left side introduces, nested ones too, and its subscripts without their ranges."""
    binders: dict[str, s.Binder] = {}
    # In `y[i[order]...] += x[i...]`, the left side picks from a pack of indices.
    on_right = {part.name for part in term.value.walk() if isinstance(part, s.Name)}

    def strip(item: s.Term) -> s.Term:
        if isinstance(item, s.Group):
            return s.Group(item.place, tuple(map(strip, item.items)))
        binder = s.as_binder(item)
        if binder and binder.extent is not None and binder.name not in known:
            binders[binder.name] = binder
            name = s.Name(item.place, binder.name)
            return s.Splice(item.place, name) if binder.pack else name
        if term.adds and isinstance(item, s.Operator) and item.name == "lt":
            item = item.args[0]
        inner = {part.name for fold in item.walk() if isinstance(fold, s.Fold) for part in fold.binders}
        for part in item.walk():
            if not isinstance(part, s.Name | s.Read) or part.name in known or part.name in inner:
                continue
            if isinstance(part, s.Name) or part.name in on_right:
                binders.setdefault(part.name, s.Binder(part.place, part.name, False, None))
        return item

    subscripts = tuple(map(strip, term.target.subscripts))
    return list(binders.values()), subscripts


def helpers_called(terms: Iterable[s.Term]) -> list[s.Apply]:
    return [part for term in terms for part in term.walk() if isinstance(part, s.Apply) and part.name not in CALLABLE]
