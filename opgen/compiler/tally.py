"""Moves sums down the columns of a result into the kernel that makes it, where the values are in registers or cache.

That covers a batch norm's statistics, their gradients and a bias gradient. The producer stores a partial sum for each
tile of rows, and the kernel that had the sums only adds those up. On a GPU that is a product or a map.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from opgen.compiler import schedules
from opgen.compiler.ir import make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Array, Call, Expr, Index, Load, Reduce, Scalar, digest_of
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.indexing import points, reductions
from opgen.compiler.schedules.loops import has_rows
from opgen.compiler.target import Target
from opgen.compiler.task import Tallies, Unfit, Work

# For each compute unit. Smaller results are summed from the cache in the time that adding up partial sums takes.
_FEWEST_ELEMENTS = {"cpu": 2**17, "gpu": 2**13}
_FEWEST_ROWS, _MOST_TALLIES = 16, 3
_Subject = Array | Scalar


def tally(works: Sequence[Work], target: Target) -> list[Work]:
    result: list[Work] = []
    written: dict[_Subject, int] = {}
    for work in works:
        if sums := _column_sums(work, target):
            large = (load for node in sums for load in walk.loads(node) if node.indices[0] in load.free)
            at = max((written.get(work.subjects[load.array], -1) for load in large), default=-1)
            if at >= 0:
                late = {array for array in work.task.arrays if written.get(work.subjects[array], -1) >= at}
                result[at], work = _move(result[at], work, sums, late, target, len(result)) or (result[at], work)
        written |= {work.subjects[array]: len(result) for array in work.task.written}
        result.append(work)
    return result


def _column_sums(work: Work, target: Target) -> list[Reduce]:
    """The work's reductions, if all are sums over the rows of large matrices, one for each column."""
    task, found = work.task, reductions(work.task.stores)
    if not found or len(task.outer) != 1 or has_rows(task) or not all(isinstance(s, Assign) for s in task.stores):
        return []
    rows = found[0].indices
    alike = all((n.reducer, n.indices, n.dtype, n.body.reduces) == ("sum", rows, DType.float32, False) for n in found)
    large = points([*rows, *task.outer]) >= _FEWEST_ELEMENTS[target.kind] * target.compute_units
    return found if alike and large and len(rows) == 1 else []


@dataclass
class _Rewrite:
    """Turns sums into sums of partial sums, and collects the terms for those. `late` arrays come with the producer."""

    frame: Tallies
    made: set[Array]
    late: set[Array]
    prefix: str
    partials: dict[Expr, Array] = field(default_factory=dict)

    def __call__(self, node: Reduce) -> Expr:
        frame, body = self.frame, node.body
        if self._is_early(body):
            return make.reduce("sum", [frame.block], self._partial(body))
        # The centre of a moment may depend on the whole result. Each tile then sums about its own first row.
        squared = isinstance(body, Call) and body.name == "mul" and body.args[0] is body.args[1]
        difference = body.children[0] if squared else body
        if not (isinstance(difference, Call) and difference.name == "sub"):
            raise Unfit
        value, centre = difference.args
        if frame.row in centre.free or not isinstance(value, Load) or not self._is_early(value):
            raise Unfit
        start = frame.block * frame.length
        near = value - walk.substitute(value, {frame.row: frame.first})
        shift = walk.substitute(value, {frame.row: start}) - centre
        count = make.cast(make.call("min", frame.row.extent - start, frame.length), node.dtype)
        linear = self._partial(near) + count * shift
        term = self._partial(near * near) + shift * (self._partial(near) + linear) if squared else linear
        return make.reduce("sum", [frame.block], term)

    def _is_early(self, term: Expr) -> bool:
        """Whether the producer's kernel can work it out where it makes that row and column."""
        position = self.frame.row * self.frame.column.extent + self.frame.column
        for node in walk.nodes(term):
            here = isinstance(node, Load) and node.array in self.made and (*node.at, node.guard) == (position, TRUE)
            if isinstance(node, Scalar) or isinstance(node, Load) and node.array in self.late and not here:
                return False
        return True

    def _partial(self, term: Expr) -> Expr:
        new = make.array(f"{self.prefix}{len(self.partials)}", term.dtype, [points(self.frame.outer)])
        return make.load(self.partials.setdefault(term, new), [self.frame.position])


def _move(
    producer: Work, sums: Work, nodes: Sequence[Reduce], late: set[Array], target: Target, number: int
) -> tuple[Work, Work] | None:
    """Both works after the move, if the producer's default kernel takes the sums in."""
    if producer.task.tallies:
        return None
    (row,), (column,) = nodes[0].indices, sums.task.outer
    choice, kernels = schedules.lower_default(producer.task, target)
    length = kernels[-1].stretch // column.extent or (choice.get("rows", 0) if target.kind == "gpu" else 0)
    if length < _FEWEST_ROWS:
        return None
    frame = Tallies(Index("tally row", row.extent), Index("tally column", column.extent), length)
    results = {producer.subjects[array] for array in producer.task.written}
    made = {array for array in sums.task.arrays if sums.subjects[array] in results}
    rewrite = _Rewrite(frame, made, late, f"tally {number}.")

    def folded(node: Expr) -> Expr | None:
        if not isinstance(node, Reduce):
            return None
        body = walk.substitute(node.body, {row: frame.row, column: frame.column})
        return walk.substitute(rewrite(Reduce("sum", (frame.row,), body)), {frame.column: column})

    try:
        change = walk.replacer(folded)
        final = [walk.map_expressions(store, change) for store in sums.task.stores]
        if len(rewrite.partials) > _MOST_TALLIES:
            return None
        producer = _with_tallies(producer, sums, frame, rewrite.partials)
        kernels = schedules.lower(producer.task, target, choice)
    except Unfit:
        return None
    if kernels[-1].auxiliary_traffic is not None:
        return None
    task, standing = make_task(final, sums.task.outer, shifts=sums.task.shift_of)
    subjects = {own: sums.subjects.get(theirs, theirs) for own, theirs in standing.items()}
    return producer, replace(sums, task=task, subjects=subjects)


def _with_tallies(producer: Work, sums: Work, frame: Tallies, partials: dict[Expr, Array]) -> Work:
    """The terms are on the arrays of `sums`, which the producer's task takes on under names of its own."""
    task, subjects = producer.task, dict(producer.subjects)
    shifts, theirs = task.shift_of, sums.task.shift_of

    def own(array: Array) -> Array:
        subject = sums.subjects.get(array, array)
        found = next((each for each in shifts if subjects[each] is subject), None)
        if found is None:
            found = Array(f"a{len(shifts)}", array.dtype, array.shape, array.limit)
            subjects[found], shifts[found] = subject, theirs.get(array, 0)
        return found

    rename: Callable[[Expr], Expr] = walk.rewriter(
        lambda node: make.load(own(node.array), node.at, node.guard) if isinstance(node, Load) else node
    )
    tallies = replace(frame, terms=tuple((own(array), rename(term)) for term, array in partials.items()))
    task = replace(
        task,
        tallies=tallies,
        statements=(*task.statements, *tallies.statements),
        arrays=tuple(shifts),
        shifts=tuple(shifts.values()),
        written=task.written | {array for array, _ in tallies.terms},
        key=digest_of(task.key, tallies.terms, tallies.length, tuple(shifts.values())),
        family=digest_of(task.family, len(tallies.terms), tallies.length),
        traffic=task.traffic + sum(array.nbytes for array in list(shifts)[len(task.arrays) :]),
    )
    return replace(producer, task=task, subjects=subjects, ops=tuple(dict.fromkeys([*producer.ops, *sums.ops])))
