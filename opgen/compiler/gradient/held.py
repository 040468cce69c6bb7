"""Values that the forward pass keeps for the backward one, beyond the op's own tensors."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.instance import Instance
from opgen.compiler.ir.nodes import Array, Expr, Index, Load, Reduce
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Statement, Write, expressions, reads
from opgen.compiler.language.scope import array_for


class Namer:
    """Names for new arrays."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)

    def __call__(self, stem: str) -> str:
        name = next(name for count in range(1, len(self._taken) + 2) if (name := f"{stem}.{count}") not in self._taken)
        self._taken.add(name)
        return name


def assignment(target: Array, indices: Sequence[Index], value: Expr, origin: Origin) -> Assign:
    """`target[indices] = value`."""
    return Assign(target, tuple(indices), tuple(i + 0 for i in indices), make.cast(value, target.dtype.compute), origin)


def axes_of(array: Array) -> tuple[Index, ...]:
    return tuple(Index(f"i{axis}", size) for axis, size in enumerate(array.shape))


class Held:
    """Temporaries on offer, each for one node of one statement. Only those that `backward` reads are ever made."""

    def __init__(self, namer: Namer) -> None:
        self._namer = namer
        self._offers: dict[int, dict[Expr, Assign]] = {}

    def read(self, number: int, statement: Write, node: Expr) -> Expr:
        """A read that has the value of `node`, which is a part of statement `number`."""
        offers = self._offers.setdefault(number, {})
        if node not in offers:
            parts = reversed(list(walk.nodes(*expressions(statement))))
            order = [*statement.indices, *(i for part in parts if isinstance(part, Reduce) for i in part.indices)]
            indices = [index for index in dict.fromkeys(order) if index in node.free]
            target = array_for(self._namer("held"), node, [index.extent for index in indices])
            offers[node] = assignment(target, indices, node, statement.origin)
        return make.load(offers[node].target, offers[node].at)

    def stored_in(self, program: Program, needed: Collection[Array]) -> Program:
        """The program, computing the needed temporaries and using them itself."""
        result: list[Statement] = []
        for number, statement in enumerate(program):
            offers = {node: offer for node, offer in self._offers.get(number, {}).items() if offer.target in needed}
            if not offers or isinstance(statement, Check):
                result.append(statement)
                continue
            # What reads a recurrence's own steps can only be stored once they are all there.
            early = {node: offer for node, offer in offers.items() if statement.target not in node.arrays}
            made: dict[Expr, Expr] = {}
            for node in walk.nodes(*early):
                if node in early:
                    result.append(_using(early[node], made))
                    made[node] = make.load(early[node].target, early[node].at)
            result += [_using(statement, made), *(offer for node, offer in offers.items() if node not in early)]
        return tuple(result)


def _using(statement: Statement, made: Mapping[Expr, Expr]) -> Statement:
    return walk.map_expressions(statement, walk.replacer(made.get))


def with_snapshots(instance: Instance, namer: Namer) -> Program:
    """The forward program, reading copies of the inout tensors that it also changes."""
    writes = [statement for statement in instance.forward if not isinstance(statement, Check)]
    changed = {statement.target for statement in writes if statement.target.name in instance.inouts}
    program: list[Statement] = []
    for statement in instance.forward:
        if not isinstance(statement, Check) and statement.target not in changed:
            copies = {}
            for array in sorted(reads(statement) & changed, key=lambda array: array.name):
                copies[array] = make.array(namer(array.name), array.dtype, array.shape)
                program.append(
                    assignment(copies[array], axes_of(array), make.load(array, axes_of(array)), statement.origin)
                )
            statement = _reading(statement, copies) if copies else statement
        program.append(statement)
    return tuple(program)


def _reading(statement: Statement, copies: Mapping[Array, Array]) -> Statement:
    def redirect(node: Expr) -> Expr:
        return (
            Load(copies[node.array], node.at, node.guard) if isinstance(node, Load) and node.array in copies else node
        )

    return walk.map_expressions(statement, walk.rewriter(redirect))


def backward_of(origin: Origin) -> Origin:
    return replace(origin, backward=True)
