"""Gradients as ordinary statements: the op's own `grad` block where it has one, and reverse mode for the rest."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from opgen.compiler.gradient.held import Held, Namer, backward_of, with_snapshots
from opgen.compiler.gradient.orders import with_owners
from opgen.compiler.gradient.sweep import Sweep
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.instance import Instance, gradient_of
from opgen.compiler.ir.nodes import Array, Expr, Load
from opgen.compiler.ir.statements import Assign, Check, Program, Statement, reads

__all__ = ["Gradient", "derive", "differentiable"]


def differentiable(instance: Instance) -> tuple[Array, ...]:
    """The inputs that have a gradient."""
    if not any(output.dtype.kind == "float" for output in instance.outputs):
        return ()
    return tuple(
        array for array in instance.inputs if array.dtype.kind == "float" and array.name not in instance.inouts
    )


def derive(instance: Instance, wanted: frozenset[str]) -> Gradient:
    """The gradients of the inputs named in `wanted`."""
    return Gradient(instance, wanted)


class Gradient:
    """`forward` computes the op and also `saved`: the inputs, outputs and temporaries that `backward` reads."""

    def __init__(self, instance: Instance, wanted: frozenset[str]) -> None:
        self._instance = instance
        self._wanted = [array for array in differentiable(instance) if array.name in wanted]
        written = _targets(instance.written)
        self._derived = [array for array in self._wanted if gradient_of(array) not in written]
        self._namer = Namer(array.name for array in (*instance.inputs, *_targets(instance.forward), *written))
        self._source = with_snapshots(instance, self._namer) if self._derived else instance.forward
        self._held = Held(self._namer)
        self._programs: dict[frozenset[str], Program] = {}
        whole = self.backward(frozenset(output.name for output in instance.outputs))
        needed = {array for statement in whole for array in reads(statement)}.difference(_targets(whole))
        self.forward: Program = self._held.stored_in(self._source, needed)
        available = dict.fromkeys((*instance.inputs, *_targets(self.forward)))
        self.saved: tuple[Array, ...] = tuple(array for array in available if array in needed)

    def backward(self, given: frozenset[str]) -> Program:
        """Reads `<output>.grad` of the `given` outputs, and writes `<input>.grad` of every wanted input."""
        if given not in self._programs:
            instance = self._instance
            seeds = [output for output in instance.outputs if output.name in given and output.dtype.kind == "float"]
            derived = Sweep(self._source, instance, self._derived, self._held, self._namer).run(seeds)
            program = (*_redrawn(instance), *_written(instance, seeds), *with_owners(self._source, derived))
            self._programs[given] = _needed_for(program, [gradient_of(array) for array in self._wanted])
        return self._programs[given]


def _targets(program: Program) -> list[Array]:
    return [statement.target for statement in program if not isinstance(statement, Check)]


def _redrawn(instance: Instance) -> Program:
    """Temporaries that read no tensor, such as a random mask, are cheaper to make again than to keep."""
    found: list[Statement] = []
    for statement in instance.forward:
        temporary = isinstance(statement, Assign) and statement.target not in (*instance.inputs, *instance.outputs)
        if temporary and not statement.value.reduces and reads(statement) <= set(_targets(tuple(found))):
            found.append(replace(statement, origin=backward_of(statement.origin)))
    return tuple(found)


def _written(instance: Instance, given: Collection[Array]) -> Program:
    """The `grad` block, with zero for the outputs that got no gradient, and without checks that were made before."""
    missing = {gradient_of(output) for output in instance.outputs if output not in given}
    made = {(check.holds, check.value) for check in instance.forward if isinstance(check, Check)}

    def zero(node: Expr) -> Expr:
        return make.const(0, node.dtype) if isinstance(node, Load) and node.array in missing else node

    kept = [each for each in instance.written if not (isinstance(each, Check) and (each.holds, each.value) in made)]
    return tuple(walk.map_expressions(each, walk.rewriter(zero)) if missing else each for each in kept)


def _needed_for(program: Program, results: Collection[Array]) -> Program:
    needed, lines, kept = set(results), set(), []
    for statement in reversed(program):
        if statement.origin.line in lines if isinstance(statement, Check) else statement.target in needed:
            kept.append(statement)
            needed |= reads(statement)
            lines.add(statement.origin.line)
    return tuple(reversed(kept))
