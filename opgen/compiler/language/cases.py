"""`check` lines as calls: their arguments, and seeded values for their tensors."""

from __future__ import annotations

import math
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import SEED, Instance
from opgen.compiler.ir.nodes import Number
from opgen.compiler.language import syntax as s
from opgen.compiler.language.arguments import literal
from opgen.compiler.language.call import Mistakes, lower
from opgen.compiler.language.op import Op, TensorType
from opgen.compiler.language.scope import Turn
from opgen.compiler.language.source import Place, SourceError
from opgen.compiler.language.types import is_generic
from opgen.compiler.language.values import Mistake, describe, is_number, whole


@dataclass(frozen=True, eq=False)
class Sample:
    """A tensor of a case: `values` if they were written out, else random ones in the half-open `span`."""

    type: TensorType
    span: tuple[Number, Number] = (-1, 1)
    values: NDArray[Any] | None = None

    def draw(self, random: np.random.Generator) -> NDArray[Any]:
        dtype, shape = self.type
        if self.values is not None:
            return self.values.astype(dtype.numpy)
        if dtype.kind == "float":
            return np.asarray(random.uniform(*self.span, shape)).astype(dtype.numpy)
        return np.asarray(random.integers(int(self.span[0]), int(self.span[1]), shape)).astype(dtype.numpy)


@dataclass(frozen=True, eq=False)
class Case:
    """One call. A tensor among `given` is a `Sample`, and a list of them a tuple."""

    op: Op
    place: Place
    given: dict[str, Any]

    @property
    def arguments(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            return tuple(map(plain, value)) if type(value) is tuple else getattr(value, "type", value)

        return {name: plain(value) for name, value in self.given.items()}

    @property
    def label(self) -> str:
        return f"{self.place.source.name}:{self.place.file_line}"

    def instance(self) -> Instance:
        return self.lowered()[0]

    def lowered(self) -> tuple[Instance, list[Turn]]:
        """Raises a `SourceError` that says which line showed each mistake."""
        try:
            return lower(self.op, self.arguments)
        except Mistakes as mistakes:
            note = f" Seen with the check on line {self.place.file_line}."
            raise SourceError([(found.place, found.message + note) for found in mistakes.found]) from None

    def values(self, instance: Instance, attempt: int = 0) -> tuple[dict[str, NDArray[Any]], dict[str, Number]]:
        """The instance's inputs and scalars, by name. The same case and attempt always give the same."""
        random = np.random.default_rng([zlib.crc32(self.op.name.encode()), self.place.line, attempt])
        arrays, scalars = {}, {SEED.name: int(random.integers(2**62))}
        for array in instance.inputs:
            name, _, member = array.name.partition(".")
            arrays[array.name] = (self.given[name][int(member)] if member else self.given[name]).draw(random)
        defaults = {scalar.name: scalar.default for scalar in self.op.definition.scalars if scalar.default}
        for name in (scalar.name for scalar in instance.scalars if scalar is not SEED):
            scalars[name] = self.given[name] if name in self.given else literal(defaults[name])  # type: ignore[assignment]
        return arrays, dict(scalars)


def case_of(op: Op, line: s.CheckLine) -> Case:
    tensors = {tensor.name: tensor for tensor in op.definition.tensors}
    given: dict[str, Any] = {}
    for item in line.given:
        parameter = tensors.get(item.name)
        value: Any
        if isinstance(item, s.GivenTensor):
            value = _random(item, parameter.type if parameter else "float")
        elif parameter and isinstance(item.value, s.Group):
            value = _written_out(item, parameter.type)
        else:
            value = literal(item.value)
        given[item.name] = (*given.get(item.name, ()), value) if parameter and parameter.variadic else value
    return Case(op, line.place, given)


def cases_of(op: Op) -> list[Case]:
    return [case_of(op, line) for line in op.definition.checks]


def _declared(type_name: str) -> DType:
    return DType.int64 if type_name == "int" else DType.__members__.get(type_name, DType.float32)


def _random(item: s.GivenTensor, type_name: str) -> Sample:
    dtype = DType[item.type] if item.type else _declared(type_name)
    shape = tuple(whole(literal(size), size.place, "A size") for size in item.shape)
    if any(size < 0 for size in shape) or math.prod(max(size, 1) for size in shape) > 2**28:
        raise Mistake(item.place, f"A check cannot use a tensor of shape {shape}.")
    if not item.span and dtype.kind == "int":
        raise Mistake(item.place, f"{item.name} holds integers, so it needs a range, as in {item.name}[...] in (0, 5).")
    if not item.span:
        return Sample(TensorType(dtype, shape), (0, 2) if dtype is DType.bool else (-1, 1))
    low, high = map(literal, item.span)
    if not (is_number(low) and is_number(high) and math.isfinite(high - low) and low < high):
        raise Mistake(item.span[0].place, "A range is two finite numbers, the lower first. The upper is left out.")
    if dtype.kind != "float" and not (isinstance(low, int) and isinstance(high, int)):
        raise Mistake(item.span[0].place, f"{item.name} holds integers, so its range must too.")
    return Sample(TensorType(dtype, shape), (low, high))


def _written_out(item: s.Keyword, type_name: str) -> Sample:
    def nested(term: s.Term) -> Any:
        if isinstance(term, s.Group):
            return [nested(part) for part in term.items]
        if not is_number(value := literal(term)):
            raise Mistake(term.place, f"Expected a number here, but this is {describe(value)}.")
        return value

    rows = nested(item.value)
    try:
        values = np.array(rows)
    except ValueError:
        raise Mistake(item.place, f"The rows of {item.name} differ in length.") from None
    dtype = _declared(type_name)
    if is_generic(type_name):
        dtype = {"b": DType.bool, "i": DType.int64}.get(values.dtype.kind, DType.float32)
    if dtype.kind != "float" and values.dtype.kind == "f" and values.size:
        raise Mistake(item.place, f"{item.name} holds {dtype}, but these values are floats.")
    return Sample(TensorType(dtype, values.shape), values=values)
