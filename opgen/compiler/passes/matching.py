"""Finds the arrays that are compared with their own elements, as in `x == x.max()` and the gradient of a maximum.

Such a test needs the same bits on both sides. A value that is made twice may round differently, since a multiplication
fuses with an addition in one place and not in another, so the passes make these arrays only once.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable

from opgen.compiler.ir.nodes import Array, Call, Cast, Expr, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Check, Program, Scan, Scatter, Write, reads
from opgen.compiler.passes.cancelling import cancelled_maxima
from opgen.compiler.passes.indexing import all_nodes, reductions

_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


class _Copies:
    """Follows elements through the statements that only pick among them.

    `holds` gives the arrays whose elements an array may have, and `makers` the statements that round an array's own.
    """

    def __init__(self, program: Program) -> None:
        self.holds: dict[Array, frozenset[Array]] = {}
        self.makers: dict[Array, list[Write]] = {}
        self.compared: set[Array] = set()
        for statement in program:
            for node in all_nodes([statement]):
                if isinstance(node, Call) and node.name in _COMPARISONS and node.args[0] is not node.args[1]:
                    self.compared |= self.sources(node.args[:1]) & self.sources(node.args[1:])
            if not isinstance(statement, Check):
                target = statement.target
                self.holds[target] = self.sources([statement.value]).union([target], self.holds.get(target, ()))
                if _rounds(statement):
                    self.makers.setdefault(target, []).append(statement)

    def sources(self, values: Iterable[Expr]) -> frozenset[Array]:
        arrays = (choice.array for value in values for choice in _choices(value) if isinstance(choice, Load))
        return frozenset[Array]().union(*(self.holds.get(array, (array,)) for array in arrays))

    def to_keep(self, array: Array) -> Collection[Array]:
        """The array, or its operands if they are smaller: one operation on the same bits always rounds alike."""
        match self.makers[array]:
            case [Assign(value=Call("add" | "sub" | "mul", args))] if all(map(_is_exact, args)):
                operands = self.makers.keys() & self.sources(args)
                if all(operand.size < array.size for operand in operands):
                    return operands
        return [array]


def matched(program: Program) -> frozenset[Array]:
    """The arrays that must not be made twice."""
    copies = _Copies(program)
    return frozenset[Array]().union(*map(copies.to_keep, copies.makers.keys() & copies.compared))


def carriers(program: Program) -> frozenset[Array]:
    """The arrays that must keep every bit, since they hold elements on their way to such a test."""
    copies = _Copies(program)
    return frozenset(array for array, sources in copies.holds.items() if not sources.isdisjoint(copies.compared))


def only_levelled(program: Program, external: Collection[Array]) -> frozenset[Array]:
    """The arrays whose maxima all cancel, as a softmax's scores do. A gradient of zero loses nothing by a missed match.

    The program must still have its dead statements, since a gradient may start from one.
    """
    forward = tuple(statement for statement in program if not statement.origin.backward)
    read = frozenset[Array]().union(*map(reads, forward))
    ends = {statement.target for statement in forward if not isinstance(statement, Check)} - read
    if not (cancelled := cancelled_maxima(forward, ends.union(external))):
        return frozenset()
    copies = _Copies(forward)
    others = (node for node in reductions(forward) if node not in cancelled)
    return copies.sources(cancelled) - copies.sources(others) - copies.compared


def _choices(value: Expr) -> list[Expr]:
    """The parts of which a float is one, but for its sign and its type."""
    parts, found = [value], []
    for part in parts:
        match part:
            case _ if part.dtype.kind != "float":
                continue
            case Select(_, then, otherwise):
                inner: tuple[Expr, ...] = (then, otherwise)
            case Call("neg" | "abs" | "max" | "min") | Reduce("max" | "min") | Cast():
                inner = part.children
            case _:
                found.append(part)
                continue
        parts += [each for each in inner if each not in parts]
    return found


def _is_exact(value: Expr) -> bool:
    return all(isinstance(choice, Load) or not choice.children for choice in _choices(value))


def _rounds(statement: Write) -> bool:
    adds = isinstance(statement, Scatter) or isinstance(statement, Scan) and statement.reducer in ("sum", "prod")
    return adds or not _is_exact(statement.value)
