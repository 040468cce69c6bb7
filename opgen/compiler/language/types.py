"""The element types of one call: what each tensor is read as, and what each output is stored as."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from opgen.compiler.ir.dtypes import DType, promote
from opgen.compiler.ir.nodes import Number
from opgen.compiler.language import syntax as s
from opgen.compiler.language.op import TensorType
from opgen.compiler.language.values import Mistake, Value
from opgen.errors import ArgumentTypeError

Operand = TensorType | Number
_KINDS = ("bool", "int", "float")


def is_generic(type_name: str) -> bool:
    return type_name[0].isupper()


def dtype_of(operand: Operand) -> DType:
    if isinstance(operand, TensorType):
        return operand.dtype
    return DType.bool if isinstance(operand, bool) else DType.int64 if isinstance(operand, int) else DType.float32


def result_type(operands: Iterable[Operand]) -> DType | None:
    """PyTorch's rule: rank-0 tensors, and below them numbers, count only if they are of a higher kind."""
    tiers: list[list[DType]] = [[], [], []]
    for operand in operands:
        tiers[2 if not isinstance(operand, TensorType) else 0 if operand.shape else 1].append(dtype_of(operand))
    found = [reduce(promote, tier) for tier in tiers if tier]
    return max(found, key=lambda dtype: _KINDS.index(dtype.kind), default=None)


@dataclass(frozen=True)
class Types:
    """`floats` is the op's float type and `real` what floats compute in. `named` has generics and type arguments."""

    floats: DType
    real: DType
    named: Mapping[str, DType]

    def stored(self, type_name: str) -> DType:
        fixed = {"float": self.floats, "wide": self.real, "int": DType.int64}
        return fixed.get(type_name) or self.named.get(type_name) or DType.__members__.get(type_name, self.floats)

    def read_as(self, type_name: str, dtype: DType) -> DType:
        declared = (dtype if type_name == "wide" else self.stored(type_name)).compute
        return promote(declared, self.real) if declared.kind == "float" else declared


def resolve(definition: s.Definition, operands: Mapping[str, Sequence[Operand]], scalars: Mapping[str, Value]) -> Types:
    named = {name: value for name, value in scalars.items() if isinstance(value, DType)}
    asked = [dtype for dtype in named.values() if dtype.kind == "float"]
    groups: dict[str, list[Operand]] = {}
    for parameter in definition.tensors:
        for operand in operands[parameter.name]:
            _require_type(parameter, operand, named)
        groups.setdefault(parameter.type, []).extend(operands[parameter.name])
    floats = [operand for operand in groups.get("float", ()) if dtype_of(operand).kind == "float"]
    for name, group in groups.items():
        if is_generic(name) and name not in named:
            named[name] = result_type(group) or DType.float32
            floats += [operand for operand in group if dtype_of(operand).kind == "float"]
    tensors = [operand for operand in floats if isinstance(operand, TensorType)]
    own = result_type(tensors) or reduce(promote, asked or [DType.float32])
    real = reduce(promote, asked, own).compute
    if not tensors and any(dtype_of(operand) is DType.float64 for operand in groups.get("wide", ())):
        real = DType.float64
    return Types(own, real, named)


def _require_type(parameter: s.TensorParameter, operand: Operand, arguments: Mapping[str, DType]) -> None:
    dtype, name = dtype_of(operand), parameter.type
    exact = arguments.get(name) or DType.__members__.get(name)
    if exact is None and is_generic(name):
        return
    kind = exact.kind if exact else "int" if name == "int" else "float"
    if isinstance(operand, TensorType):
        fits = dtype is exact if exact else dtype.kind == kind
    else:
        fits = _KINDS.index(dtype.kind) <= _KINDS.index(kind)
    if not fits:
        wanted = str(exact) if exact else "integers" if kind == "int" else "floats"
        got = dtype if isinstance(operand, TensorType) else f"a Python {dtype.kind}"
        raise Mistake(parameter.place, f"{parameter.name} must hold {wanted}, but is {got}.", ArgumentTypeError)
