"""Reverse mode over statements, from the last to the first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opgen.compiler.gradient.adjoint import Adjoint, Contribution, Flow, merged, total
from opgen.compiler.gradient.held import Held, Namer, assignment, axes_of, backward_of
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import promote
from opgen.compiler.ir.instance import Instance, gradient_of
from opgen.compiler.ir.nodes import TRUE, Array, Call, Expr, Index, Reduce
from opgen.compiler.ir.statements import Assign, Check, Origin, Program, Recurrence, Scan, Scatter, Statement, Write
from opgen.compiler.language.functions import stops_gradient
from opgen.compiler.passes.cancelling import cancelled_maxima
from opgen.compiler.passes.gather import gather
from opgen.errors import InternalError

_STEPS = {"prod": "mul", "max": "max", "min": "min"}


class Sweep:
    """Derives the gradients of `wanted` through `program`."""

    def __init__(self, program: Program, instance: Instance, wanted: Sequence[Array], held: Held, namer: Namer) -> None:
        self.program, self.wanted, self.held, self.namer = program, wanted, held, namer
        self.origin = Origin(instance.op, backward=True)
        self.statements: list[Statement] = []
        self.arrived: dict[Array, list[tuple[Contribution, Origin]]] = {}
        active = set(wanted)
        for statement in program:
            if not isinstance(statement, Check) and not active.isdisjoint(statement.value.arrays):
                target = statement.target
                if target.dtype.kind == "float" and not stops_gradient(instance, target):
                    active.add(target)
        self.active = frozenset(active)
        targets = (statement.target for statement in program if not isinstance(statement, Check))
        ends = {*instance.outputs, *(target for target in targets if stops_gradient(instance, target))}
        self.cancelled = cancelled_maxima(program, ends)

    def run(self, given: Sequence[Array]) -> Program:
        for number, statement in reversed(list(enumerate(self.program))):
            if isinstance(statement, Check) or statement.target not in self.active:
                continue
            target, self.origin = statement.target, backward_of(statement.origin)
            gradient = gradient_of(target)
            if target in self.arrived:
                gradient = make.array(self.namer(gradient.name), target.dtype.compute, target.shape)
                self._collect(target, gradient, [gradient_of(target)] if target in given else [])
            elif target not in given:
                continue
            self._through(number, statement, gradient)
        for array in self.wanted:
            self._collect(array, gradient_of(array), [])
        return tuple(self.statements)

    def _through(self, number: int, statement: Write, gradient: Array) -> None:
        if isinstance(statement, Scan) and statement.reducer == "sum":
            summed = make.array(self.namer(gradient.name), gradient.dtype.compute, gradient.shape)
            value = make.load(gradient, statement.at)
            self.statements.append(
                replace(statement, target=summed, value=value, origin=self.origin, reverse=not statement.reverse)
            )
            gradient = summed
        elif isinstance(statement, Scan):
            statement = _as_recurrence(statement)
        adjoint = self._adjoint(number, statement)
        if isinstance(statement, Recurrence):
            gradient = self._unwind(statement, gradient, adjoint)
            adjoint = replace(adjoint, active=self.active - {statement.target})
        seed = Flow(TRUE, make.load(gradient, map(adjoint.known, statement.at)))
        for contribution in adjoint.contributions(statement.value, statement.indices, seed):
            self.arrived.setdefault(contribution.array, []).append((contribution, self.origin))

    def _adjoint(self, number: int, statement: Write) -> Adjoint:
        def held(node: Expr) -> Expr:
            return self.held.read(number, statement, node)

        def kept(node: Expr) -> Expr | None:
            if (
                node is statement.value
                and isinstance(statement, Assign | Recurrence)
                and isinstance(node, Call | Reduce)
            ):
                unused = {index: make.const(0) for index in statement.indices if index not in node.free}
                return walk.substitute(make.load(statement.target, statement.at), unused)
            return held(node) if isinstance(node, Reduce) else None

        return Adjoint(self.active, self.cancelled, walk.replacer(kept), held, self._store)

    def _store(self, indices: Sequence[Index], value: Expr) -> Expr:
        target = make.array(self.namer("part"), value.dtype, [index.extent for index in indices])
        self.statements.append(assignment(target, indices, value, self.origin))
        return make.load(target, indices)

    def _unwind(self, statement: Recurrence, direct: Array, adjoint: Adjoint) -> Array:
        """The whole gradient of a recurrence's steps: their own, and what later steps pass back."""
        target = statement.target
        whole = make.array(self.namer(f"{target.name}.grad"), target.dtype.compute, target.shape)
        taken = {index.name for index in statement.indices}
        taken.update(i.name for node in walk.nodes(statement.value) if isinstance(node, Reduce) for i in node.indices)
        axes = tuple(walk.fresh(f"j{axis}", size, taken) for axis, size in enumerate(target.shape))
        terms = [make.load(direct, axes)]
        inner = replace(adjoint, active=frozenset([target]), store=None)
        seed = Flow(TRUE, make.load(whole, statement.at))
        for _, indices, at, flow in inner.contributions(statement.value, statement.indices, seed):
            gathered = gather(Scatter(whole, indices, at, flow.masked, self.origin), at_any_cost=True)
            if gathered is None:
                raise InternalError(f"The gradient of the recurrence {target.name} could not be put in order.")
            terms.append(walk.substitute(gathered.value, dict(zip(gathered.indices, axes, strict=True))))
        step = assignment(whole, axes, total(terms), self.origin)
        if whole in step.value.arrays:
            along = axes[statement.at.index(statement.along)]
            self.statements.append(
                Recurrence(whole, axes, step.at, step.value, self.origin, along, not statement.reverse)
            )
        else:
            self.statements.append(step)
        return whole

    def _collect(self, array: Array, gradient: Array, direct: Sequence[Array]) -> None:
        """Writes `gradient`: the sum of the `direct` arrays and of all that has arrived for `array`."""
        groups: dict[tuple[tuple[Index, ...], tuple[Expr, ...]], list[Flow]] = {}
        origins = {}
        for (_, indices, at, flow), origin in self.arrived.pop(array, []):
            groups.setdefault((indices, at), []).append(flow)
            origins[indices, at] = origin
        values = {key: merged(flows).masked for key, flows in groups.items()}
        if len(values) == 1 and not direct:
            ((key, value),) = values.items()
            return self.statements.append(_summed_into(gradient, *key, value, origins[key]))
        axes = axes_of(array)
        terms = [make.load(source, axes) for source in direct]
        for key, value in values.items():
            part = make.array(self.namer(gradient.name), promote(value.dtype, array.dtype.compute), array.shape)
            write = _summed_into(part, *key, value, origins[key])
            if isinstance(write, Assign) and not write.value.reduces and len(write.indices) == len(axes):
                terms.append(walk.substitute(write.value, dict(zip(write.indices, axes, strict=True))))
            else:
                self.statements.append(write)
                terms.append(make.load(part, axes))
        self.statements.append(assignment(gradient, axes, total(terms or [make.const(0.0)]), self.origin))


def _summed_into(target: Array, indices: tuple[Index, ...], at: tuple[Expr, ...], value: Expr, origin: Origin) -> Write:
    """`target[at] += value`, as an assignment if each axis has an index of its own."""
    value, taken = make.cast(value, target.dtype.compute), {index.name for index in indices}
    own = [
        walk.fresh("one", 1, taken) if size == 1 and make.is_const(index, 0) else index
        for index, size in zip(at, target.shape, strict=True)
    ]
    plain = [
        index
        for index, size in zip(own, target.shape, strict=True)
        if isinstance(index, Index) and index.extent == size
    ]
    if len(set(plain)) < len(at):
        return Scatter(target, indices, at, value, origin)
    return assignment(
        target, plain, make.reduce("sum", [index for index in indices if index not in plain], value), origin
    )


def _as_recurrence(scan: Scan) -> Recurrence:
    """The same values as a scan, step by step."""
    earlier = walk.substituter({scan.along: scan.along + (1 if scan.reverse else -1)})
    started = make.in_range([earlier(scan.along + 0)], [scan.along.extent])
    step = make.call(
        _STEPS[scan.reducer],
        make.load(scan.target, map(earlier, scan.at)),
        earlier(scan.value) if scan.exclusive else scan.value,
    )
    first = make.identity(scan.fold, scan.value.dtype) if scan.exclusive else scan.value
    value = make.select(started, step, first) if scan.along.extent > 1 else first
    return Recurrence(scan.target, scan.indices, scan.at, value, scan.origin, scan.along, scan.reverse)
