"""Finds the scatters whose positions come from a sort. No two of their points meet, so all can run at once."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Array, Expr, Index, Load
from opgen.compiler.ir.statements import Assign, Check, Program, Scatter, Statement, is_sort


def with_owners(forward: Program, backward: Program) -> Program:
    distinct = _distinct_axes(forward)
    return tuple(_owned(statement, distinct) for statement in backward) if distinct else backward


def _distinct_axes(program: Program) -> dict[Array, int]:
    """For results of sorts and copies of them, the axis along which no value repeats."""
    found: dict[Array, int] = {}
    for statement in (each for each in program if not isinstance(each, Check)):
        along = _along(statement.value, found) if isinstance(statement, Assign) else None
        along = statement.along if is_sort(statement) else along
        found.pop(statement.target, None)
        keeps_values = statement.target.limit is not None or statement.target.dtype is DType.int64
        if keeps_values and along in statement.at:
            found[statement.target] = statement.at.index(along)
    return found


def _along(value: Expr, distinct: Mapping[Array, int]) -> Index | None:
    """The index for each of whose steps the value is another, while all other indices stay."""
    if not isinstance(value, Load) or value.array not in distinct or value.guard is not TRUE:
        return None
    index = value.at[distinct[value.array]]
    if not isinstance(index, Index) or sum(index in position.free for position in value.at) > 1:
        return None
    return index if make.in_range(value.at, value.array.shape) is TRUE else None


def _owned(statement: Statement, distinct: Mapping[Array, int]) -> Statement:
    if not isinstance(statement, Scatter):
        return statement
    loops = tuple(index for index in statement.indices if index.extent > 1)
    unplaced = [index for index in loops if index not in statement.at]
    if len(unplaced) == 1 and any(_along(position, distinct) is unplaced[0] for position in statement.at):
        return replace(statement, owners=loops)
    return statement
