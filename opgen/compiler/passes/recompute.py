"""Drops matrices of scores: each reduction over one makes it again, tile by tile, from the short products behind it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from opgen.compiler.ir import walk
from opgen.compiler.ir.nodes import Array, Call, Expr, Load
from opgen.compiler.ir.statements import Assign, Origin, Program, Statement, reads
from opgen.compiler.passes.chains import MAX_WIDTH, Chain, row_loops
from opgen.compiler.passes.indexing import Names, all_nodes, covers, points, readers_and_writers, reductions, unshadowed
from opgen.compiler.passes.inline import MAX_NODES, read_from
from opgen.compiler.passes.link import Linked
from opgen.compiler.passes.matching import matched, only_levelled
from opgen.compiler.passes.split import split_loops
from opgen.compiler.passes.structure import Contraction, contraction

# A matrix with a shorter side is no larger than its operands.
_SHORTEST = 16
_MOST_MATRICES = 12
# How many times a layer may widen its input.
_WIDEST_LAYER = 8

_Finest = Callable[[Sequence[Origin]], Origin]


def recompute(program: Program, names: Names, linked: Linked) -> Program:
    kept = matched(program)
    survey = _Survey(program, linked.external, kept and kept - only_levelled(linked.program, linked.external))
    changed: dict[int, Statement | None] = {}
    for position, statement in enumerate(program):
        if position not in changed and _pairs_up(statement):
            found = survey.without(survey.matrices(position), names, linked.finest)
            changed |= found if changed.keys().isdisjoint(found) else {}
    left = (changed.get(position, statement) for position, statement in enumerate(program))
    return tuple(statement for statement in left if statement is not None)


def _pairs_up(statement: Statement) -> bool:
    """Whether the statement is one short product of many rows and many columns."""
    shapes = [contraction(node) for node in reductions([statement])]
    if len(shapes) != 1 or (shape := shapes[0]) is None:
        return False
    return points(shape.depth) <= MAX_WIDTH and min(points(shape.rows), points(shape.columns)) >= _SHORTEST


def _are_scores(chains: Sequence[Statement], matrices: Iterable[Assign], external: Collection[Array]) -> bool:
    """Other products in a row, such as the layers of a narrow network, are faster with their matrix stored."""
    powers = [power for chain in chains for power in _powers_in_sweep(chain)]
    if any(isinstance(power, Call) and power.name == "sub" for power in powers):
        return True
    # An activation has an exponential too, though not that of a softmax, which is measured against a level.
    shapes = filter(None, map(contraction, reductions(matrices)))
    return bool(powers) and not all(_is_layer(shape, external) for shape in shapes)


def _powers_in_sweep(chain: Statement) -> list[Expr]:
    """Those made from the matrix. A power of the sweep's result is that of scores whose operand the matrix is."""
    exponentials = (node for node in all_nodes([chain]) if isinstance(node, Call) and node.name == "exp")
    return [node.args[0] for node in exponentials if node.reduces and not node.free <= set(chain.indices)]


def _is_layer(shape: Contraction, external: Collection[Array]) -> bool:
    """Whether one side is a weight and the other is not, or the product widens its input no more than layers do."""
    left, right = (all(array in external for array in side.arrays) for side in (shape.left, shape.right))
    widening = min(points(shape.rows), points(shape.columns)) / points(shape.depth)
    return left != right or not shape.batch and widening <= _WIDEST_LAYER


def _sweeps_once(statement: Statement, size: int) -> bool:
    """Whether it is a chain that makes each of a matrix's `size` elements no more than once."""
    chain = Chain.of([statement], row_loops(statement)) if len(all_nodes([statement])) <= MAX_NODES else None
    return chain is not None and points([*chain.batch, chain.row, *chain.sweep]) <= size


class _Survey:
    def __init__(self, program: Program, external: Collection[Array], kept: Collection[Array]) -> None:
        self.program, self.external, self.kept = program, external, kept
        self.readers, self.writers = readers_and_writers(program)
        self._cheap: set[int] = set()
        # In order, since each may rest on all the steps of a loop before it.
        for position in range(len(program)):
            if self._is_cheap(position):
                self._cheap.add(position)

    def _private(self, position: int) -> Assign | None:
        statement = self.program[position]
        if not isinstance(statement, Assign) or statement.target in self.external or not covers(statement):
            return None
        return statement if len(self.writers[statement.target]) == 1 and statement.target not in self.kept else None

    def matrices(self, first: int) -> dict[int, Assign]:
        """The statements that would go together with the first: those made from it, and those that they mix in."""
        found: dict[int, Assign] = {}
        pending = [first]
        while pending:
            statement = self._private(position := pending.pop())
            if statement is None or len(found) > _MOST_MATRICES or statement.value.reduces and not _pairs_up(statement):
                return {}
            found[position], target = statement, statement.target
            made = [user for user in self.readers[target] if target not in _reduced(self.program[user])]
            mixed = [array for array in reads(statement) - _reduced(statement) if array.size == target.size]
            sources = [position for array in mixed for position in self.writers[array] if position in self._cheap]
            pending += sorted({*made, *sources}.difference(found, pending))
        return found

    def _is_cheap(self, position: int) -> bool:
        """Whether a matrix comes from a short product or from nothing large, as a random mask does."""
        statement = self._private(position)
        if statement is None or statement.value.reduces:
            return statement is not None and _pairs_up(statement)
        large = (array for array in reads(statement) if array.size >= statement.target.size)
        return all(not self._cheap.isdisjoint(self.writers[array]) for array in large)

    def without(self, matrices: dict[int, Assign], names: Names, finest: _Finest) -> dict[int, Statement | None]:
        """The statements that change if the matrices go, or none unless each of their readers becomes a chain."""
        users = {user for matrix in matrices.values() for user in self.readers[matrix.target]}.difference(matrices)
        order = sorted([*matrices, *users])
        size = max((matrix.target.size for matrix in matrices.values()), default=0)
        made: dict[Array, tuple[int, Assign]] = {}
        products: dict[Array, list[Origin]] = {}  # Those behind each matrix, whose precision its readers take on.
        changed: dict[int, Statement | None] = dict.fromkeys(matrices)

        def rule(node: Expr) -> Expr:
            return read_from(made[node.array][1], node) if isinstance(node, Load) and node.array in made else node

        for position in order:
            original = self.program[position]
            sources = sorted((made[array] for array in reads(original) if array in made), key=lambda pair: pair[0])
            if not isinstance(original, Assign) or any(self._overwritten(s, at, position) for at, s in sources):
                return {}
            fused = dict.fromkeys([*(op for _, source in sources for op in source.origin.ops), *original.origin.fused])
            behind = [origin for _, source in sources for origin in products[source.target]]
            ruling = finest([original.origin, *behind])
            fused |= dict.fromkeys(() if ruling is original.origin else original.origin.ops)
            origin = replace(ruling, fused=tuple(fused))
            statement = replace(walk.map_expressions(original, walk.rewriter(rule)), origin=origin)
            if position in matrices:
                made[statement.target] = position, statement
                products[statement.target] = [original.origin, *behind] if original.value.reduces else behind
                continue
            (statement,), _ = split_loops(unshadowed([statement]), (), names)
            if not _sweeps_once(statement, size):
                return {}
            changed[position] = statement
        return changed if _are_scores([*filter(None, changed.values())], matrices.values(), self.external) else {}

    def _overwritten(self, source: Assign, start: int, end: int) -> bool:
        return any(start < position <= end for array in reads(source) for position in self.writers[array])


def _reduced(statement: Statement) -> frozenset[Array]:
    return frozenset[Array]().union(*(node.arrays for node in reductions([statement])))
