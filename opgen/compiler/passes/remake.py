"""Makes a map's result again for a much later product, so that it is not kept meanwhile.

On a CPU that is nearly free: the product then finds its operand in the cache, not in memory.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import Array, Expr, Load
from opgen.compiler.ir.statements import Assign, Program, Statement
from opgen.compiler.passes.indexing import Names, covers, points, readers_and_writers, reductions
from opgen.compiler.passes.inline import LONG_WAIT
from opgen.compiler.passes.matching import matched
from opgen.compiler.passes.structure import contraction

_SMALLEST_BYTES = 2**22
# Terms of the product for each element that is made again.
_REUSE = 256


def remake(program: Program, external: Collection[Array], names: Names) -> Program:
    readers, writers = readers_and_writers(program)
    fixed = matched(program).union(external)
    result: list[list[Statement]] = [[statement] for statement in program]
    for position, producer in enumerate(program):
        if not isinstance(producer, Assign) or producer.value.reduces or producer.target in fixed:
            continue
        target, inputs = producer.target, producer.value.arrays
        users, large = readers[target], [array for array in inputs if 4 * array.size > target.size]
        if len(users) < 2 or users[-1] - users[-2] < LONG_WAIT or target.nbytes < _SMALLEST_BYTES:
            continue
        last = users[-1]
        kept = len(large) == 1 and readers[large[0]][-1] >= last
        overwritten = any(position < writer < last for array in (target, *inputs) for writer in writers[array])
        unchanged = not overwritten and target not in inputs  # A map in place overwrites its own input.
        if kept and unchanged and covers(producer) and _terms(program[last]) >= _REUSE * target.size:
            again = Array(names.fresh(), target.dtype, target.shape, target.limit)
            result[last][-1:] = [replace(producer, target=again), _reading(result[last][-1], target, again)]
    return tuple(statement for statements in result for statement in statements)


def _terms(statement: Statement) -> int:
    products = (node for node in reductions([statement]) if contraction(node))
    return points(statement.indices) * max((points(node.indices) for node in products), default=0)


def _reading(statement: Statement, old: Array, new: Array) -> Statement:
    def rule(node: Expr) -> Expr:
        return make.load(new, node.at, node.guard) if isinstance(node, Load) and node.array is old else node

    return walk.map_expressions(statement, walk.rewriter(rule))
