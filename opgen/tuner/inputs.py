"""Data to try a task on. Each array repeats a short random table, so neither side has to make or copy it whole."""

from __future__ import annotations

import itertools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir import affine, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Call, Const, Index, Load, Number, Select
from opgen.compiler.ir.statements import Scatter
from opgen.compiler.passes.indexing import all_nodes, factor
from opgen.compiler.task import Task
from opgen.driver import Block, Device

# A prime, so that no stride of a real tensor meets the same values again.
_PERIOD = 32749
_SMALL_INTEGERS = 7


class Pattern:
    """The content of a flat array, which the interpreter can index."""

    def __init__(self, array: Array, table: NDArray[Any]) -> None:
        self.array, self.table = array, table.astype(array.dtype.numpy)

    def __getitem__(self, at: tuple[NDArray[np.int64], ...]) -> NDArray[Any]:
        position = at[0] if len(at) == 1 else np.ravel_multi_index(at, self.array.shape) if at else 0
        return np.asarray(self.table[position if self.array.size <= self.table.size else position % self.table.size])

    def whole(self) -> NDArray[Any]:
        return np.resize(self.table, self.array.shape)

    def fill(self, device: Device, block: Block) -> None:
        device.upload(block, self.table)
        done, total = self.table.nbytes, self.array.nbytes
        while done < total:
            device.copy(block, block, min(done, total - done), target_offset=done)
            done *= 2


def patterns(task: Task, positive: bool) -> dict[str, Pattern]:
    """Floats are exact in every type, so that sums barely depend on their order. Only sparse arrays have zeros."""
    limits, orders = _integer_limits(task), _orders(task)
    found = {}
    for number, array in enumerate(task.arrays):
        generator, count = np.random.default_rng(number), min(array.size, _PERIOD)
        table: NDArray[Any]
        if array.dtype.kind == "float":
            table = generator.integers(1, 129, count) / 128 * (1 if positive else generator.choice([-1, 1], count))
            if array in task.densities:
                table *= generator.random(count) < task.densities[array]
        elif array in orders:
            length, stride = orders[array]
            table = np.repeat(generator.permutation(length), stride)[: array.size]
        else:
            usual = {DType.bool: 2, DType.uint8: 256}.get(array.dtype, _SMALL_INTEGERS)
            table = generator.integers(0, max(array.limit or limits.get(array, usual), 1), count)
        found[array.name] = Pattern(array, table)
    return found


def scalars(task: Task) -> dict[str, Number]:
    """Floats suit a rate or a probability. Integers are zero, which is valid as a seed, an offset or an index."""
    return {
        scalar.name: {"float": 0.25 + number % 16 / 32, "int": 0, "bool": True}[scalar.dtype.kind]
        for number, scalar in enumerate(task.scalars)
    }


def _orders(task: Task) -> dict[Array, tuple[int, int]]:
    """The length and the stride of the lines in which a scatter counts on positions to differ, as a sort's do."""
    store, found = task.stores[0], {}
    if isinstance(store, Scatter):
        (at,) = store.at
        direct = affine.split(at.then if isinstance(at, Select) else at)[0]
        for load, index in itertools.product(walk.loads(at), store.owners):
            if index not in direct and (stride := factor(load.at[0], index)):
                found[load.array] = index.extent, abs(stride)
    return found


def _integer_limits(task: Task) -> dict[Array, int]:
    """For arrays of indices, the bound that the range tests set, or else the range that they are compared with."""
    tested: dict[Array, int] = {}
    compared: dict[Array, int] = {}
    for node in all_nodes(task.statements):
        if not (isinstance(node, Call) and node.name in ("lt", "ge", "eq", "ne") and node.args[0].dtype.kind == "int"):
            continue
        terms, bound = affine.split(node.args[0])[0], node.args[1]
        for array in (term.array for term in terms if isinstance(term, Load)):
            if node.name in ("eq", "ne"):
                compared.update((array, term.extent) for term in terms if isinstance(term, Index))
            elif len(terms) == 1 and isinstance(bound, Const) and bound.value > 0:
                tested[array] = min(int(bound.value), tested.get(array, 2**31))
    return compared | tested
