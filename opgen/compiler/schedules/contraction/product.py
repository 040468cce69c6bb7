"""A task seen as a batch of matrix products with an epilogue, and the steps that all contraction schedules share."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import position_in
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import FALSE, TRUE, Call, Expr, Index, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Statement
from opgen.compiler.passes.indexing import all_nodes, factor, points, reductions, reindex
from opgen.compiler.passes.split import restricted
from opgen.compiler.passes.structure import contraction, is_bfloat16, scaled
from opgen.compiler.schedules.contraction.aligned import in_whole_lines, with_whole_vectors
from opgen.compiler.schedules.contraction.runs import with_longer_runs
from opgen.compiler.schedules.loops import has_rows, large_loads, moved
from opgen.compiler.schedules.stages import lower_stage
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task, Unfit

_MAX_PHASES, _MAX_TURNS = 16, 6


def contiguous(operand: Expr, index: Index) -> bool:
    return any(factor(load.at[0], index) == 1 for load in large_loads([operand])[:1])


def spread(position: Expr, indices: Sequence[Index]) -> dict[Index, Expr]:
    return dict(zip(indices, affine.unflatten(position, [index.extent for index in indices]), strict=True))


@dataclass(frozen=True)
class Product:
    """`stores` use `node`, which is `scale * sum[depth](left * right)`. Each list of indices has its fastest last."""

    node: Reduce
    left: Expr
    right: Expr
    scale: Expr
    batch: tuple[Index, ...]
    rows: tuple[Index, ...]
    columns: tuple[Index, ...]
    depth: tuple[Index, ...]
    stores: tuple[Statement, ...]

    @staticmethod
    def of(task: Task) -> Product | None:
        """The task's product, turned so that its columns are neighbours in the output where that can be."""
        found = reductions(task.stores)
        if len(found) != 1 or has_rows(task) or not all(isinstance(store, Assign) for store in task.stores):
            return None
        if (shape := contraction(found[0])) is None or not (shape.rows and shape.columns):
            return None

        def ordered(indices: Sequence[Index], operand: Expr) -> tuple[Index, ...]:
            own = [index for index in task.outer if index in indices]
            # The operand is read far more often than the output is written, so its order comes first.
            unit = [index for index in own if contiguous(operand, index)][-1:]
            return (*(index for index in own if index not in unit), *unit)

        rows, columns = ordered(shape.rows, shape.left), ordered(shape.columns, shape.right)
        batch = tuple(index for index in task.outer if index not in rows and index not in columns)
        product = Product(
            found[0], shape.left, shape.right, shape.scale, batch, rows, columns, shape.depth, task.stores
        )
        fastest = next(index for index in reversed(task.outer) if index not in batch)
        return product if fastest in columns else product.transposed()

    def transposed(self) -> Product:
        return replace(self, left=self.right, right=self.left, rows=self.columns, columns=self.rows)

    @property
    def sizes(self) -> tuple[int, int, int, int]:
        """Batch, rows, columns and depth."""
        return points(self.batch), points(self.rows), points(self.columns), points(self.depth)

    @property
    def dtype(self) -> DType:
        return self.node.dtype

    @cached_property
    def phases(self) -> list[Index]:
        """Short loops that decide which terms exist, as the place within a stride does in a transposed convolution."""
        divided = [n for n in walk.nodes(self.node) if isinstance(n, Call) and n.name in ("mod", "floordiv")]
        deciding = frozenset[Index]().union(
            *(node.free for node in divided), self.scale.free if isinstance(self.scale, Select) else ()
        )
        tests = [test for load in walk.loads(self.node) for test in make.conjuncts(load.guard)]
        found = [index for index in self.batch if index in deciding and index.extent <= 4]
        found += [i for i in (*self.rows, *self.columns) if i.extent <= 4 and any(self._picks(i, t) for t in tests)]
        return found if points(found) <= _MAX_PHASES else []

    def _picks(self, index: Index, test: Expr) -> bool:
        """Whether the test bounds a tap that is `index` plus whole strides."""
        turns = test.free - {index}
        if index not in test.free or not test.children or len(turns) > 1 or not turns <= set(self.depth):
            return False
        steps = [abs(factor(test.children[0], turn) or 0) for turn in turns if turn.extent <= _MAX_TURNS]
        return steps == [index.extent] * len(turns)

    @property
    def can_join_phases(self) -> bool:
        """Whether they can run as more columns of one product, which then multiplies some zeros."""
        return bool(self.phases) and set(self.phases).isdisjoint(self.batch)

    @property
    def phase_values(self) -> dict[str, tuple[int, ...]]:
        return {"together": (0, 1)} if self.can_join_phases else {}

    @property
    def density(self) -> float:
        """The share of the terms that the phases have."""
        sides = [side for side in (self.left, self.right) if side.free.intersection(self.phases)]
        return min([1.0, *(sum(array.size for array in side.arrays) / points(side.free) for side in sides)])

    @property
    def phase_sizes(self) -> tuple[int, int, int, int]:
        """The sizes of an average phase."""
        batch, rows, columns = (points(set(each) - set(self.phases)) for each in (self.batch, self.rows, self.columns))
        return batch, rows, columns, max(round(points(self.depth) * self.density), 1)

    @property
    def right_is_crosswise(self) -> bool:
        return contiguous(self.right, self.columns[-1]) and not contiguous(self.right, self.depth[-1])

    @property
    def can_turn_right(self) -> bool:
        """Whether a copy of the right operand in another order is about as large as what it reads: it is no window."""
        copies = points(index for index in self.phases if index in self.right.free)
        return points(self.right.free) <= copies * max((array.size for array in self.right.arrays), default=0)

    def writes_along(self, index: Index) -> bool:
        return all(isinstance(store, Assign) and factor(store.at[0], index) == 1 for store in self.stores)

    def stores_matrices(self, task: Task) -> bool:
        """Whether it stores only the task's own results, as one matrix each, row by row."""
        plain = (position_in([*self.rows, *self.columns]), TRUE)
        return not self.batch and all(
            isinstance(store, Assign) and (*store.at, store.where) == plain and store.target in task.written
            for store in self.stores
        )

    @property
    def scatters_much(self) -> bool:
        """Whether the epilogue would make several accesses that are not contiguous."""
        outside = walk.loads(
            *(walk.replacer(dict[Expr, Expr]({self.node: self.scale}).get)(s.value) for s in self.stores)
        )
        large = sum(points(load.free) >= points(self.rows + self.columns) for load in outside)
        return not self.writes_along(self.columns[-1]) and large + len(self.stores) > 1

    def epilogue(self, code: Code, total: str, width: int, place: Mapping[Index, Expr]) -> list[Statement]:
        """The stores for the outputs at `place`, whose sums the C variable `total` holds."""
        result = walk.replacer(
            dict[Expr, Expr]({self.node: scaled(code.adopt(total, self.dtype, width), self.scale)}).get
        )
        return [moved(walk.map_expressions(store, result), place) for store in self.stores]

    def finish(self, code: Code, total: str, width: int, place: Mapping[Index, Expr], inside: Expr = TRUE) -> None:
        stores = self.epilogue(code, total, width, place)
        code.store_all(stores if inside is TRUE else [restricted(store, inside) for store in stores])


def element_type(task: Task, product: Product) -> DType | None:
    """What narrow multipliers may take: bfloat16, float32 (as tf32), or nothing at this precision."""
    if product.dtype is not DType.float32:
        return None
    stored = is_bfloat16(product.left) and is_bfloat16(product.right)
    return DType.bfloat16 if stored or task.precision == "bf16" else DType.float32 if task.precision == "tf32" else None


# Writes the kernel of a product whose depth is cut into as many pieces as the index has values.
Emit = Callable[[Product, Index, Code, Choice], Kernel]


def lower_product(
    task: Task,
    target: Target,
    choice: Choice,
    emit: Emit,
    depth_steps: Callable[[Product], int],
    along: Literal["depth", "columns"] = "depth",
) -> list[Kernel]:
    """With the choice's `turn`, the right operand is first copied so that it runs `along` those indices."""
    product = Product.of(task)
    if product is None:
        raise Unfit
    if product.phases and not (choice.get("together", 0) and product.can_join_phases):
        return _lower_phases(product, task, target, choice)
    product = product.transposed() if choice["swap"] else product
    # Padding makes any operand look like a window.
    turn = choice.get("turn", 0) and product.right_is_crosswise == (along == "depth") and product.can_turn_right
    narrow = task.precision == "bf16" and "mma" in target.features
    product, copies = with_whole_vectors(product, narrow, choice.get("align", 0))
    product = product if copies else with_longer_runs(product)
    if any(copy.target.nbytes > target.max_allocation for copy in copies):
        raise Unfit
    before = [kernel for copy in copies for kernel in lower_stage([copy], copy.indices, task, target)]
    if turn:
        slow, fast = (product.columns, product.depth) if along == "depth" else (product.depth, product.columns)
        lines = (*(index for index in product.batch if index in product.right.free), *slow)
        turned, position = in_whole_lines("turned", product.dtype, lines, fast)
        loops = (*lines, *fast)
        before += lower_stage(
            [Assign(turned, loops, (position,), product.right, task.stores[0].origin)], loops, task, target
        )
        product = replace(product, right=make.load(turned, [position]))
    steps = depth_steps(product)
    piece = Index("piece", -(-steps // -(-steps // choice["split"])))
    if piece.extent == 1 and not product.scatters_much:
        return [*before, emit(product, piece, Code(task, target), choice)]
    loops = (piece, *product.batch, *product.rows, *product.columns)
    partial = make.array("partial", product.dtype, [points(loops)])
    position = position_in(loops)
    if partial.nbytes > target.max_allocation:
        raise Unfit
    store = Assign(partial, loops, (position,), product.node, product.stores[0].origin)
    total = walk.replacer(
        dict[Expr, Expr]({product.node: make.reduce("sum", [piece], make.load(partial, [position]))}).get
    )
    final = [walk.map_expressions(each, total) for each in product.stores]
    return [
        *before,
        emit(replace(product, stores=(store,)), piece, Code(task, target), choice),
        *lower_stage(final, loops[1:], task, target),
    ]


def _without_zero_products(store: Statement) -> Statement:
    def rule(node: Expr) -> Expr | None:
        empty = isinstance(node, Reduce) and isinstance(node.body, Call) and node.body.name == "mul"
        return (
            make.const(0, node.dtype)
            if empty and any(make.is_const(arg, 0) for arg in node.children[0].children)
            else None
        )

    return walk.map_expressions(store, walk.replacer(rule))


def _tightened(stores: Sequence[Statement]) -> dict[Index, Expr]:
    """Shorter loops for the indices of a sum at whose ends a factor is always zero."""
    values: dict[Index, Expr] = {}
    for node in reductions(stores):
        factors = node.body.args if isinstance(node.body, Call) and node.body.name == "mul" else ()
        tests = [test for load in factors if isinstance(load, Load) for test in make.conjuncts(load.guard)]
        for index in (index for index in node.indices if index.extent <= _MAX_PHASES):
            own = make.all_of(test for test in tests if test.free == {index})
            live = [n for n in range(index.extent) if walk.substitute(own, {index: make.const(n)}) is not FALSE] or [0]
            values[index] = Index(index.name + "'", live[-1] - live[0] + 1) + live[0]
    return values


def _lower_phases(product: Product, task: Task, target: Target, choice: Choice) -> list[Kernel]:
    """A product for each phase that has terms, and one kernel for all the others."""
    outer = [index for index in task.outer if index not in product.phases]
    kernels: list[Kernel] = []
    plain: list[Statement] = []
    for spot in itertools.product(*(range(index.extent) for index in product.phases)):
        values = {index: make.const(value) for index, value in zip(product.phases, spot, strict=True)}
        stores = [_without_zero_products(moved(store, values)) for store in task.stores]
        stores = [reindex(store, _tightened(stores)) for store in stores]
        stores = [store for store in stores if not (isinstance(store, Assign) and store.where is FALSE)]
        if any(isinstance(node, Reduce) and contraction(node) for node in all_nodes(stores)):
            kernels += lower_stage(stores, outer, task, target, choice)
        elif reductions(stores):
            kernels += lower_stage(stores, outer, task, target)
        else:
            plain += stores
    return kernels + (lower_stage(plain, outer, task, target) if plain else [])
