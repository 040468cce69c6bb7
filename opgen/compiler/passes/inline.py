"""Replaces reads of a temporary by the expression that defines it, where that is cheaper than storing it."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.ir import make, walk
from opgen.compiler.ir.nodes import TRUE, Array, Call, Expr, Load, Reduce
from opgen.compiler.ir.statements import Assign, Check, Program, Recurrence, Statement, expressions, is_sort
from opgen.compiler.passes.indexing import (
    Names,
    all_nodes,
    covers,
    digits,
    guarded,
    inverse,
    operand_count,
    points,
    readers_and_writers,
    reductions,
)
from opgen.compiler.passes.matching import matched
from opgen.compiler.passes.split import split_loops
from opgen.compiler.passes.structure import arithmetic, contraction, has_product, terms_of

# Some drivers' compilers hang on large expressions.
MAX_NODES = 240
# Passes recurse through expressions.
MAX_DEPTH = 48
# Additions that take about as long as moving one element to or from memory.
_ADDITIONS_PER_ACCESS = 12
# In statements.
LONG_WAIT = 32


class Reading(NamedTuple):
    """How a target's products read an operand.

    They do so once for each `block` of the other's rows, or with zero for every term. They make an operand
    slowly unless its rows are whole vectors of `lanes`, and read a stored one fast if its width is even.
    """

    block: int = 0
    lanes: int = 1


def inline(
    program: Program, external: Collection[Array], names: Names, operand_limit: int, reading: Reading
) -> Program:
    return _Inliner(program, external, names, operand_limit, reading).run()


def read_from(producer: Assign, load: Load) -> Expr:
    """What `load` gives after `producer` has run."""
    solved = inverse(producer.at, load.at)
    assert solved is not None
    return guarded(make.cast(walk.substitute(producer.value, solved), producer.target.dtype), load.guard)


def _is_copy(value: Expr) -> bool:
    """Whether the value is a constant, or an element at a position that takes no work to find."""
    if isinstance(value, Load):
        return not any(isinstance(node, Call | Load) for node in walk.nodes(*value.at))
    return not value.children


def _spoils_product(producer: Assign, before: Statement, after: Statement) -> bool:
    """Whether an operand has become a constant, which repeats one sum for each row, or divides at each read."""
    if not producer.value.free:
        return not has_product([after])
    return _divided_windows(after) > _divided_windows(before)


def _divided_windows(statement: Statement) -> int:
    divisions = (node for node in all_nodes([statement]) if isinstance(node, Call) and node.name in ("floordiv", "mod"))
    return sum(digits(node.args[0], node.args[0]) is None and len(node.free) > 1 for node in divisions)


def _times_copied(producer: Assign, products: Sequence[Reduce], reading: Reading) -> float:
    """How often a value is made if it is copied into the products: once for each block of the other operand."""
    target, total, block = producer.target, 0.0, reading.block
    unguarded = (load for load in walk.loads(producer.value) if load.guard is TRUE)
    whole = any(points(load.free) == load.array.size == target.size for load in unguarded)
    split = any(len(position.free) > 1 for position in producer.at)  # The product's runs would be cut short too.
    if not block or not whole or split or arithmetic(producer.value) > _ADDITIONS_PER_ACCESS:
        return math.inf
    for node in products:
        shape, loads = contraction(node), [load for load in walk.loads(node) if load.array is target]
        # A window repeats its reads, and a batch of products may be attention, which makes its own tiles.
        plain = shape is not None and not shape.batch and all(points(load.free) <= target.size for load in loads)
        if not plain or any(load.guard is not TRUE for load in loads):
            return math.inf
        # The layout is still open, but the shorter side is that of the channels or features, which go last.
        widths = (min(points(node.indices), points(load.free) // points(node.indices)) for load in loads)
        if any(width % reading.lanes and width % 2 == 0 for width in widths):
            return math.inf
        total += sum(math.ceil(terms_of(node) / points(load.free) / block) for load in loads)
    return total


class _Inliner:
    def __init__(
        self, program: Program, external: Collection[Array], names: Names, operand_limit: int, reading: Reading
    ) -> None:
        self.reading, self.matched = reading, matched(program)
        self.program, self.external, self.names, self.operand_limit = list(program), external, names, operand_limit
        readers, self.writers = readers_and_writers(program)
        self.readers = defaultdict(set, {array: set(positions) for array, positions in readers.items()})

    def run(self) -> Program:
        kept = []
        for position in range(len(self.program)):
            (statement,), _ = split_loops([self.program[position]], (), self.names)
            self.program[position] = statement
            if not (isinstance(statement, Assign) and self._dissolve(position, statement)):
                kept.append(statement)
        return tuple(kept)

    def _dissolve(self, position: int, producer: Assign) -> bool:
        """Inlines the producer where that pays. True if it is no longer needed."""
        target, copy = producer.target, _is_copy(producer.value)
        if len(self.writers[target]) > 1 or producer.value.reduces or not covers(producer) or target in self.matched:
            return False
        if target in producer.value.arrays or target in self.external and (not copy or producer.value.arrays):
            return False
        users = sorted(user for user in self.readers[target] if user > position)
        if not copy and not self._pays(producer, users):
            self._spare_a_long_wait(position, producer, users)
            return False
        changed = {user: new for user in users if (new := self._into(position, producer, user)) is not None}
        if len(changed) < len(users) and not copy:
            return False
        for user, statement in changed.items():
            self.program[user] = statement
            self.readers[target].discard(user)
            for array in producer.value.arrays:
                self.readers[array].add(user)
        if self.readers[target] or target in self.external:
            return False
        for array in producer.value.arrays:
            self.readers[array].discard(position)
        return True

    def _spare_a_long_wait(self, position: int, producer: Assign, users: list[int]) -> None:
        """A last, much later reader makes the value again, if it comes from one array that is kept that long anyway.

        The value may then go sooner, and the reader may share its read of that array, as an activation's gradient
        does with a normalisation's.
        """
        target = producer.target
        large = [array for array in producer.value.arrays if 4 * array.size > target.size]
        if len(users) < 2 or users[-1] - position < LONG_WAIT or len(large) != 1 or target in self.external:
            return
        last, reader = users[-1], self.program[users[-1]]
        cheap = arithmetic(producer.value) <= _ADDITIONS_PER_ACCESS and large[0].size == target.size
        once = not reader.value.reduces and points(reader.indices) == target.size
        if cheap and once and max(self.readers[large[0]]) >= last and (new := self._into(position, producer, last)):
            self.program[last] = new
            self.readers[target].discard(last)
            for array in producer.value.arrays:
                self.readers[array].add(last)

    def _pays(self, producer: Assign, users: list[int]) -> bool:
        size, evaluations = producer.target.size, 0.0
        if self._outside_their_loops(producer, users):
            return True
        for user in (self.program[user] for user in users):
            inside = [node for node in reductions([user]) if producer.target in node.arrays]
            if isinstance(user, Recurrence) and inside:
                return False
            if any(map(contraction, inside)):
                evaluations += _times_copied(producer, inside, self.reading)
                continue
            repeats = max((points(node.indices) for node in inside), default=1)
            count = sum(isinstance(node, Load) and node.array is producer.target for node in all_nodes([user]))
            evaluations += points(user.indices) * repeats * count / size
        large = [array for array in producer.value.arrays if 4 * array.size > size]
        epilogue = any(self._only_feeds(array, size) for array in large)
        if epilogue and not (len(users) == 1 and evaluations <= 1 and not self.program[users[0]].value.reduces):
            return False
        # Each side of a concatenation costs a read, even if they are slices of one array.
        sides = {(load.array, load.guard) for load in walk.loads(producer.value) if load.array in large}
        # A small table stays in the cache, but a read of it has to wait for its position.
        lookups = sum(
            load.array not in large and any(at.arrays for at in load.at) and points(load.free) == size
            for load in walk.loads(producer.value)
        )
        price = len(sides) + lookups / 2 + arithmetic(producer.value) / _ADDITIONS_PER_ACCESS
        # A repeated read of a small result is nearly free, so there only the arithmetic counts.
        stored = price + 1 + min(evaluations, len(users))
        return evaluations * price <= stored or size == 1 and price < 16 and not producer.value.arrays

    def _outside_their_loops(self, producer: Assign, users: list[int]) -> bool:
        """Whether the producer is short, and each reader needs it once for a long reduction or a small result."""
        readers = [self.program[user] for user in users]
        few = all(isinstance(reader, Assign) and points(reader.indices) == producer.target.size for reader in readers)
        inner = [node for node in reductions(readers) if producer.target in node.arrays]
        reads_of = [(load, node) for node in inner for load in walk.loads(node) if load.array is producer.target]
        invariant = all(load.free.isdisjoint(node.indices) and points(node.indices) > 256 for load, node in reads_of)
        return (
            few and bool(inner) and invariant and not any(map(contraction, inner)) and arithmetic(producer.value) <= 8
        )

    def _only_feeds(self, array: Array, size: int) -> bool:
        """Whether a reduction makes `array` for this one reader, which can then run in the reduction's kernel."""
        writers = self.writers[array]
        alone = len(writers) == 1 and len(self.readers[array]) == 1 and array not in self.external
        return alone and array.size == size and self.program[writers[0]].value.reduces

    def _into(self, position: int, producer: Assign, user: int) -> Statement | None:
        consumer = self.program[user]
        for array in producer.value.arrays:
            writers = self.writers[array]
            later = writers[bisect_right(writers, position) :][:1]
            if later and later[0] < user:
                return None

        def rule(node: Expr) -> Expr:
            return read_from(producer, node) if isinstance(node, Load) and node.array is producer.target else node

        result = walk.map_expressions(consumer, walk.rewriter(rule))
        nodes = all_nodes([result])
        if is_sort(result) and result.value.dtype.kind == "float" and not isinstance(result.value, Load):
            return None  # A key must have the same bits wherever it is read.
        if has_product([consumer]) and _spoils_product(producer, consumer, result):
            return None
        if len(nodes) > max(MAX_NODES, len(all_nodes([consumer]))):
            return None
        too_deep = result.value.depth > max(MAX_DEPTH, consumer.value.depth)
        if too_deep or operand_count(expressions(result)) > self.operand_limit:
            return None
        if not isinstance(result, Check) and result.target in producer.value.arrays:
            own = [node for node in nodes if isinstance(node, Load) and node.array is result.target]
            if not isinstance(result, Assign) or result.value.reduces or any(load.at != result.at for load in own):
                return None
        fused = tuple(dict.fromkeys((*consumer.origin.fused, *producer.origin.ops)))
        return replace(result, origin=replace(consumer.origin, fused=fused))
