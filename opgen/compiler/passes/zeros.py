"""Estimates which arrays are largely zeros, as those after a ReLU are. Only the choice of a schedule rests on it."""

from __future__ import annotations

from collections.abc import Mapping

from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import Array, Call, Cast, Const, Expr, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Check, Program
from opgen.compiler.passes.indexing import points

# The share of an array's elements that are not zero. An array that is not listed has no zeros to speak of.
Densities = Mapping[Array, float]
DENSEST = 0.7
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_KEEP_ZERO = ("neg", "abs", "sqrt", "sign", "tanh", "div")


def densities(program: Program) -> dict[Array, float]:
    """For the arrays that are sparse whenever the program reads them."""
    found: dict[Array, float] = {}
    for statement in program:
        loads = walk.loads(statement.value)
        found |= {load.array: 1.0 for load in loads if load.array not in found}
        if not isinstance(statement, Check):
            own = density(statement.value, found) if isinstance(statement, Assign) else 1.0
            found[statement.target] = max(own, found.get(statement.target, 0))
    return {array: round(share, 2) for array, share in found.items() if share <= DENSEST}


def density(value: Expr, known: Densities) -> float:
    """The share of the points at which the value is neither zero nor false. It errs towards 1."""
    shares: dict[Expr, float] = {}

    def share(node: Expr) -> float:
        if node not in shares:
            shares[node] = min(estimate(node), 1.0)
        return shares[node]

    def estimate(node: Expr) -> float:
        match node:
            case Const():
                return float(bool(node.value))
            case Load(array, at, guard) if not any(position.arrays for position in at):
                return min(known.get(array, 1.0), share(guard))
            case Select(test, then, otherwise):
                holds, fails = share(test), share_failing(test)
                either = min(holds, share(then)) + min(fails, share(otherwise))
                return max(share(then), share(otherwise)) if holds == fails == 1 else either
            case Cast(inner):
                return share(inner)
            case Reduce(reducer, indices, body) if not reducer.startswith("arg"):
                return points(indices) * share(body)
            case Call(name, (first, *_)) if name in _KEEP_ZERO:
                return share(first)
            case Call("pow", (base, Const(exponent))) if exponent > 0:
                return share(base)
            case Call("not", (test,)):
                return share_failing(test)
            case Call("mul" | "and", args):
                return min(map(share, args))
            case Call("max", args) if node.dtype.kind == "float" and any(make.is_const(arg, 0) for arg in args):
                return min(max(map(share, args)), min(_positive(arg) for arg in args if not isinstance(arg, Const)))
            case Call("min", (first, Const(bound)) | (Const(bound), first)) if bound > 0:
                return share(first)
            case Call("add" | "sub" | "or", args):
                return sum(map(share, args))
        return _chances(node)[0]

    def share_failing(test: Expr) -> float:
        match test:
            case Call("not", (inner,)):
                return share(inner)
            case Call("or", args):
                return min(map(share_failing, args))
        return _chances(test)[1]

    return share(value)


def _positive(value: Expr) -> float:
    """How often at most. A ramp such as a hard sigmoid's starts below zero, and a residual is seldom negative."""
    match value:
        case Call("add", (first, second)) if Const in map(type, (first, second)) or first.free == second.free:
            return 1.0
    return 0.5


def _chances(test: Expr) -> tuple[float, float]:
    """How often at most a comparison holds, and how often at most it fails."""
    match test:
        case Call("lt" | "le" | "gt" | "ge" as name, (value, Const(bound))) if value.dtype.kind == "float":
            drawn = any(isinstance(node, Call) and node.name == "random_bits" for node in walk.nodes(value))
            if drawn and not value.arrays and 0 < bound < 1:
                return (bound, 1 - bound) if name in ("lt", "le") else (1 - bound, bound)
            if bound == 0 and value.arrays:
                return (0.5, _positive(value)) if name in ("lt", "le") else (_positive(value), 0.5)
        case Call(name, (Const() as bound, value)) if name in _MIRRORED and not isinstance(value, Const):
            return _chances(Call(_MIRRORED[name], (value, bound), test.dtype))
        case Call("eq", (value, Const())) if value.dtype.kind == "int":
            # A place in a window is compared with that of the winner.
            winners = [term.array.limit for term in affine.split(value)[0] if isinstance(term, Load)]
            if len(winners) == 1 and winners[0]:
                return 1 / winners[0], 1.0
    return 1.0, 1.0
