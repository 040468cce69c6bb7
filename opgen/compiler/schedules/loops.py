"""Loop transformations that schedules share. Each rewrites a task's stores; none writes code."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.folds import COMBINERS
from opgen.compiler.codegen.spelling import lane, width_of
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.nodes import TRUE, Array, Call, Expr, Index, Load, Reduce, Select
from opgen.compiler.ir.statements import Assign, Check, Statement, reads
from opgen.compiler.passes.indexing import Names, all_nodes, factor, guarded, points, reductions
from opgen.compiler.passes.split import restricted
from opgen.compiler.target import Target
from opgen.compiler.task import Task

_LONGEST_WINDOW_ROW, _MOST_CASES, _RUN = 15, 4, 8
_LONG_LOOP = 2**18


def power_below(value: float) -> int:
    return 1 << max(int(value).bit_length() - 1, 0)


def power_above(value: float) -> int:
    return 1 << max(math.ceil(value) - 1, 0).bit_length()


def powers(low: int, high: int) -> tuple[int, ...]:
    """The powers of two from `low` to `high`, or the largest one that `high` allows."""
    return tuple(2**n for n in range(32) if low <= 2**n <= high) or (power_below(high),)


def dividing(width: int, extent: int) -> int:
    """The widest vector up to `width` that divides the extent."""
    return math.gcd(width, extent)


def widest(width: int, extent: int, alone: bool) -> int:
    """A GPU's vector for a loop. In a long one that is `alone`, all vectors are aligned, and only the last is cut."""
    return width if alone and extent >= _LONG_LOOP else dividing(width, extent)


def native_width(task: Task, target: Target) -> int:
    """Lanes that fill a CPU's vector register, or one 16-byte access of a GPU."""
    if target.kind == "cpu":
        return min(power_below(target.vector_width), 16)
    largest = max(task.arrays, key=lambda array: array.nbytes, default=None)
    return 1 if largest is None else min(16 // largest.dtype.itemsize, 8)


def large_loads(roots: Iterable[Expr]) -> list[Load]:
    found = walk.loads(*roots)
    largest = max((points(load.free) for load in found), default=0)
    return sorted((load for load in found if 4 * points(load.free) > largest), key=lambda load: -load.array.size)


def moved(store: Statement, values: Mapping[Index, Expr]) -> Statement:
    return walk.map_expressions(store, walk.substituter(values))


def placed(store: Statement, values: Mapping[Index, Expr]) -> Statement:
    """The store at the given indices. Where one of them is past its end, it does nothing or repeats a check."""
    within = dict(values)
    for index, value in values.items():
        if (end := affine.interval(value)[1] + 1) > index.extent and isinstance(store, Check):
            within[index] = make.call("min", value, index.extent - 1)
        elif end > index.extent:
            # The guard goes in first, so that nothing is simplified on the belief that the index is in range.
            beyond = Index(index.name + "+", end)
            store = restricted(moved(store, {index: beyond}), make.call("lt", beyond, index.extent))
            within[beyond] = value
    return moved(store, within)


def bind_digits(code: Code, position: Expr, indices: Sequence[Index]) -> None:
    for index, digit in zip(indices, affine.unflatten(position, [index.extent for index in indices]), strict=True):
        code.known[index] = code.value(digit)


@dataclass
class Nest:
    """Stores that run at every point of `loops`, slowest first."""

    stores: list[Statement]
    loops: list[Index]
    names: Names

    @staticmethod
    def of(task: Task) -> Nest:
        return Nest(list(task.stores), list(task.outer), Names("t"))

    def _put(self, index: Index, copies: Sequence[Expr], loops: Sequence[Index]) -> None:
        stores = [placed(store, {index: value}) for value in copies for store in self.stores]
        at = self.loops.index(index)
        self.stores, self.loops[at : at + 1] = stores, loops

    def split(self, index: Index, length: int) -> tuple[Index, Index]:
        high, low = self.names.index(-(-index.extent // length)), self.names.index(min(length, index.extent))
        self._put(index, [high * length + low], [high, low])
        return high, low

    def vectorise(self, index: Index, width: int, overlap: bool = False) -> Index:
        """With `overlap`, the last vector moves back to stay whole, and so repeats some points."""
        high = self.names.index(-(-index.extent // width))
        start = high * width
        if overlap and index.extent > width:
            start = make.call("min", start, index.extent - width)
        self._put(index, [start + lane(width)], [high])
        self._rewrite(for_whole_vectors)
        return high

    def join_short(self, width: int) -> None:
        """Joins the last loops while that makes whole vectors of what is written. Other reads then divide."""
        while len(self.loops) > 1 and self.loops[-1].extent < 4 * width and self.loops[-1].extent % width:
            slow, fast = self.loops[-2:]
            places = [store.at[0] for store in self.stores if isinstance(store, Assign)]
            loads = large_loads(store.value for store in self.stores)
            if fast.extent >= width and all(factor(load.at[0], fast) in (0, 1) for load in loads):
                return
            if any(factor(at, fast) != 1 or factor(at, slow) != fast.extent for at in places):
                return
            self._join_last()

    def join_ragged(self, width: int) -> None:
        """Joins the last two loops if rows end within a vector, and all that is large runs on from row to row."""
        if len(self.loops) > 1 and not reductions(self.stores):
            slow, fast = self.loops[-2:]
            places = [store.at[0] for store in self.stores if isinstance(store, Assign)]
            places += [load.at[0] for load in large_loads(store.value for store in self.stores)]
            joined = widest(width, points((slow, fast)), alone=len(self.loops) == 2)
            gains = joined >= 4 * dividing(width, fast.extent)
            if gains and all((factor(at, slow), factor(at, fast)) == (fast.extent, 1) for at in places):
                self._join_last()

    def _join_last(self) -> None:
        slow, fast = self.loops[-2:]
        joined = self.names.index(slow.extent * fast.extent)
        self.stores = [moved(store, {slow: joined // fast.extent, fast: joined % fast.extent}) for store in self.stores]
        self.loops[-2:] = [joined]

    def replicate(self, copies: int, vectors: Index | None, overlap: bool = False) -> None:
        """Unrolls `copies` neighbouring points, along loops that let them share reads if there are any."""
        loads = [node for node in all_nodes(self.stores) if isinstance(node, Load) and node.free]
        others = [index for index in reversed(self.loops) if index is not vectors]
        sharing = [index for index in others[:2] if any(index not in load.free for load in loads)]
        for index in sharing or self.loops[-1:]:
            copies //= self.widen(copies, index, overlap)

    def widen(self, copies: int, index: Index, overlap: bool = False) -> int:
        """Unrolls up to `copies` neighbouring points of one loop. Gives their number."""
        count = min(copies, index.extent)
        count = next((n for n in range(count, count // 2, -1) if index.extent % n == 0), count)
        if count > 1:
            high = self.names.index(-(-index.extent // count))
            if index.extent % count and overlap:
                self._put_overlapping(index, high, count)
            else:
                self._put(index, [high * count + number for number in range(count)], [high])
        return max(count, 1)

    def _put_overlapping(self, index: Index, high: Index, count: int) -> None:
        """The last copies move back to stay whole, so that no test keeps them from sharing their reads."""
        assigns = [store for store in self.stores if isinstance(store, Assign)]
        first, targets = make.call("min", high * count, index.extent - count), {store.target for store in assigns}
        self.stores, self.loops[self.loops.index(index)] = [], high
        for number, store in itertools.product(range(count), assigns):
            is_new = make.call("ge", first + number, high * count) if number < -index.extent % count else TRUE
            store = walk.map_expressions(store, walk.substituter({index: first + number}))
            self.stores.append(_only_where(store, is_new, targets))

    def unroll_phases(self) -> int:
        """Unrolls short loops that decide which terms exist, as a stride's phases do. Gives the number of copies."""
        divided = [n for n in all_nodes(self.stores) if isinstance(n, Call) and n.name in ("mod", "floordiv")]
        sums = reductions(self.stores)
        taps = [
            node.free - set(each.indices) for each in sums for node in walk.nodes(each) if node.dtype.kind == "bool"
        ]
        deciding = [*(node.free for node in divided), *taps]
        phases = [index for index in self.loops[:-1] if index.extent == 2 and {index} in deciding][-2:]
        for index in phases:
            self.unroll(index)
        return points(phases)

    def unroll_cases(self) -> int:
        """Unrolls a short loop that picks one of several formulas, as a cell's gates do. Gives the number of copies."""
        conditions = {node.condition for node in all_nodes(self.stores) if isinstance(node, Select)}
        for index in self.loops[:-1] if not reductions(self.stores) else ():
            if index.extent <= _MOST_CASES and sum(test.free == {index} for test in conditions) > 1:
                self.unroll(index)
                return index.extent
        return 1

    def unroll(self, index: Index) -> None:
        self._put(index, [make.const(value) for value in range(index.extent)], [])

    def woven_with(self, fast: Index) -> Index | None:
        """A short loop that fills the gaps between the steps of `fast` in all large reads, as a filter's taps do."""
        positions = [load.at[0] for load in large_loads(store.value for store in self.stores)]
        for index in self.loops if positions and not reductions(self.stores) else ():
            steps = {(factor(at, index), factor(at, fast)) for at in positions}
            if 4 < index.extent < 16 and steps == {(1, index.extent)}:
                return index
        return None

    def unroll_reductions(self, limit: int) -> None:
        found: dict[object, Reduce] = {(n.reducer, n.indices, n.body): n for n in reductions(self.stores)}

        def rule(node: Expr) -> Expr:
            if not isinstance(node, Reduce):
                return node
            if (contest := found.get((f"arg{node.reducer}", node.indices, node.body))) is not None:
                return node if rule(contest) is contest else _best_and_winner(contest)[0]
            # Passes recurse through expressions, and each step towards a winner is several levels deep.
            return unrolled(node) if points(node.indices) * (1 if node.reducer in COMBINERS else 3) <= limit else node

        self._rewrite(rule)

    def unroll_window_rows(self) -> None:
        """Leaves a loop over each window's rows, within which neighbouring points share their reads."""

        def rule(node: Expr) -> Expr:
            if not isinstance(node, Reduce) or not has_short_rows(node):
                return node
            row = unrolled(Reduce(node.reducer, node.indices[-1:], node.body))
            return make.reduce(node.reducer, node.indices[:-1], row)

        self._rewrite(rule)

    def unroll_runs(self, length: int) -> None:
        """Makes one term of each run of neighbouring terms, so that those that slide over an array share reads."""
        indices: dict[Index, tuple[Index, Index]] = {}

        def rule(node: Expr) -> Expr:
            if not isinstance(node, Reduce) or node.reducer not in COMBINERS:
                return node
            *others, last = node.indices
            run = next(n for n in range(length, 0, -1) if last.extent % n == 0)
            if run in (1, points(node.indices)):
                return node
            high, low = indices.setdefault(last, (self.names.index(last.extent // run), self.names.index(run)))
            body = unrolled(Reduce(node.reducer, (low,), walk.substitute(node.body, {last: high * run + low})))
            return make.reduce(node.reducer, [*others, high], body)

        self._rewrite(rule)

    def unroll_long_rows(self) -> None:
        """Takes each window's rows in runs, and what is left of them in a fold of its own."""
        indices: dict[Index, Index] = {}

        def rule(node: Expr) -> Expr:
            if not isinstance(node, Reduce):
                return node
            *others, last = node.indices
            turns, rest = divmod(last.extent, _RUN)
            high = indices.setdefault(last, self.names.index(turns))

            def part(start: Expr, length: int, loops: Sequence[Index]) -> Expr:
                low = self.names.index(length)
                run = Reduce(node.reducer, (low,), walk.substitute(node.body, {last: start + low}))
                return make.reduce(node.reducer, loops, unrolled(run))

            whole = part(high * _RUN, _RUN, [*others, high])
            if not rest:
                return whole
            return make.call(COMBINERS[node.reducer], whole, part(make.const(turns * _RUN), rest, others))

        self._rewrite(rule)

    def _rewrite(self, rule: Callable[[Expr], Expr]) -> None:
        change = walk.rewriter(rule)
        self.stores = [walk.map_expressions(store, change) for store in self.stores]

    def crossing(self, fast: Index, divided: bool = False) -> Index | None:
        """The loop along which a large read is contiguous, where that is not the loop along which writes are.

        With `divided`, it may be a read that takes `fast` apart again, as one over joined loops does.
        """
        for load in large_loads(store.value for store in self.stores):
            step = factor(load.at[0], fast)
            if divided if step is None else abs(step) >= 16:
                return next((i for i in self.loops if i.extent >= 4 and factor(load.at[0], i) == 1), None)
        return None


def _only_where(store: Assign, test: Expr, written: Collection[Array]) -> Assign:
    """Where the test fails, it reads none of the `written` arrays, which another work-item may be changing."""

    def rule(node: Expr) -> Expr:
        return guarded(node, test) if isinstance(node, Load) and node.array in written else node

    store = walk.map_expressions(store, walk.rewriter(rule))
    return replace(store, where=make.all_of([store.where, test]))


def has_short_rows(node: Reduce) -> bool:
    return node.reducer in COMBINERS and len(node.indices) > 1 and 4 <= node.indices[-1].extent <= _LONGEST_WINDOW_ROW


def slides_far(task: Task) -> bool:
    """Whether neighbouring outputs fold nearly the same long rows, as a long filter and its gradient do."""
    found = reductions(task.stores)
    if not found or len(task.outer) < 2 or task.general or not all(isinstance(s, Assign) for s in task.stores):
        return False

    def slides(node: Reduce) -> bool:
        place, tap = task.outer[-2], node.indices[-1]
        steps = ([abs(factor(load.at[0], index) or 0) for index in (place, tap)] for load in walk.loads(node))
        return min(place.extent, tap.extent) > _RUN + 1 and any(first == second > 1 for first, second in steps)

    return all(node.reducer in COMBINERS and not node.body.reduces and slides(node) for node in found)


def for_whole_vectors(test: Expr) -> Expr:
    """A test without its lanes, if its bound lies between two vectors, as the seam of a concatenation may."""
    if not (isinstance(test, Call) and test.name in ("lt", "ge") and test.args[0].dtype.kind == "int"):
        return test
    lanes = lane(width_of(test))
    terms, constant = affine.split(test.args[0] - test.args[1])
    if factor(test.args[0] - test.args[1], lanes) != 1:
        return test
    steps = [constant, *(step for term, step in terms.items() if term is not lanes)]
    return test if math.gcd(*steps) % lanes.extent else walk.substitute(test, {lanes: affine.integer(0)})


def _is_absent(term: Expr) -> bool:
    """Whether it is a product with a factor that has turned out to lie outside its array."""
    return isinstance(term, Call) and term.name == "mul" and any(make.is_const(arg, 0) for arg in term.args)


def unrolled(node: Reduce) -> Expr:
    return _best_and_winner(node)[node.reducer not in COMBINERS]


def _best_and_winner(node: Reduce) -> tuple[Expr, Expr]:
    spots = itertools.product(*(map(affine.integer, range(index.extent)) for index in node.indices))
    first, *rest = (walk.substitute(node.body, dict(zip(node.indices, spot, strict=True))) for spot in spots)
    best, position = first, make.const(0)
    winner: Expr = position
    for number, term in enumerate(rest, 1):
        if node.reducer == "sum" and (_is_absent(best) or _is_absent(term)):
            best = term if _is_absent(best) else best
            continue
        if node.reducer in COMBINERS:
            best = make.call(COMBINERS[node.reducer], best, term)
            continue
        wins = make.call("gt" if node.reducer == "argmax" else "lt", term, best)
        if term.dtype.kind == "float":
            wins = make.call("or", wins, make.call("and", make.call("ne", term, term), make.call("eq", best, best)))
        best, winner = make.select(wins, term, best), make.select(wins, number, winner)
    return best, winner


def only_assigns(task: Task) -> bool:
    return all(isinstance(store, Assign | Check) for store in task.stores)


def is_in_place(task: Task) -> bool:
    return any(reads(store) & task.written for store in task.stores)


def has_rows(task: Task) -> bool:
    return any(len(store.indices) > len(task.outer) for store in task.stores)


def by_level(stores: Sequence[Statement], outer: Sequence[Index]) -> dict[tuple[Index, ...], list[Statement]]:
    """The stores by their own inner loops. Those with none come last, after every read within the row."""
    levels: dict[tuple[Index, ...], list[Statement]] = {}
    for store in sorted(stores, key=lambda store: -len(store.indices)):
        levels.setdefault(tuple(index for index in store.indices if index not in outer), []).append(store)
    return levels
