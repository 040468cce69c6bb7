"""Checking the Python values of one call against the op's parameters."""

from __future__ import annotations

import numbers
from typing import Any

import numpy as np

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Number
from opgen.compiler.ir.statements import Origin
from opgen.compiler.language import syntax as s
from opgen.compiler.language.expressions import Evaluator
from opgen.compiler.language.op import TensorType
from opgen.compiler.language.scope import Output, Scope
from opgen.compiler.language.source import suggestion
from opgen.compiler.language.types import Operand
from opgen.compiler.language.values import Arithmetic, Mistake, Value
from opgen.errors import ArgumentError, ArgumentTypeError

_WANTED = {
    **{"int": "an integer", "axis": "an axis number", "axes": "an axis number, several, or None", "bool": "a bool"},
    **{"float": "a number or a rank-0 tensor", "type": "a dtype", "word": "a string"},
}


def literal(term: s.Term) -> Value:
    """The value of a term that names nothing but constants: a default, or a part of a `check` line."""
    return Evaluator({}, Arithmetic(DType.float64), Output(Origin(""))).value(term, Scope())


def _number(value: object) -> Number | None:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, numbers.Integral):
        return int(value)
    return float(value) if isinstance(value, numbers.Real) else None


def _is_sequence(value: object) -> bool:
    return isinstance(value, tuple | list) and not isinstance(value, TensorType)


def _refuse(parameter: s.TensorParameter | s.ScalarParameter, wanted: str, value: object) -> Mistake:
    got = f"a tensor, {value}" if isinstance(value, TensorType) else repr(value)[:60]
    return Mistake(parameter.place, f"{parameter.name} must be {wanted}, but is {got}.", ArgumentTypeError)


def operands(parameter: s.TensorParameter, value: Any) -> list[Operand]:
    """What was given for a tensor parameter: one operand, a list's members, or nothing."""
    if value is None and parameter.optional:
        return []
    if parameter.variadic:
        if not (_is_sequence(value) and value and all(isinstance(member, TensorType) for member in value)):
            raise _refuse(parameter, "a list of at least one tensor", value)
        return list(value)
    if isinstance(value, TensorType):
        return [value]
    number = _number(value)
    if number is None or parameter.inout:
        raise _refuse(parameter, "a tensor", value)
    return [number]


def scalar(parameter: s.ScalarParameter, value: Any) -> Any:
    """A scalar argument in its plain form. For a float it is a number or a `TensorType`."""
    if value is None and (parameter.optional or parameter.kind == "axes"):
        return None
    if (parameter.pack or parameter.kind == "axes") and _is_sequence(value):
        return tuple(_single(parameter, each) for each in value)
    return _single(parameter, value)


def _single(parameter: s.ScalarParameter, value: object) -> object:
    number = _number(value)
    match parameter.kind:
        case "int" | "axis" | "axes" if isinstance(number, int):
            if not -(2**63) <= number < 2**63:
                raise Mistake(parameter.place, f"{parameter.name} does not fit in 64 bits.", ArgumentError)
            return int(number)
        case "bool" if isinstance(number, int):
            return bool(number)
        case "float" if number is not None:
            return number
        case "float" if isinstance(value, TensorType) and not value.shape:
            return value
        case "type" if isinstance(value, DType):
            return value
        case "word" if isinstance(value, str):
            if value not in parameter.words:
                choices = ", ".join(map(repr, parameter.words))
                message = (
                    f"{parameter.name} must be one of {choices}, not {value!r}.{suggestion(value, parameter.words)}"
                )
                raise Mistake(parameter.place, message, ArgumentError)
            return value
    raise _refuse(parameter, _WANTED[parameter.kind] + " or a tuple of them" * parameter.pack, value)
