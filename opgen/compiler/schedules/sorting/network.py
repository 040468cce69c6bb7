"""Sorting on a GPU: a work-group takes a tile of items through a bitonic network in local memory.

A tile holds several short lines, or one run of a long line. In each round a work-item takes `width` items whose places
differ only in a few neighbouring bits, and makes the exchanges along those bits in registers.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Array, Expr, Index
from opgen.compiler.ir.statements import is_sort
from opgen.compiler.schedules.loops import power_above, power_below, powers
from opgen.compiler.schedules.sorting.items import Items
from opgen.compiler.schedules.sorting.merging import merged_runs, sort_and_merge
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task

NAME = "network"
_WIDTH, _SMALLEST_GROUP, _LARGEST_GROUP, _MERGING_GROUP = 8, 64, 512, 128
# Merging two runs takes as long as so many layers of the network.
_LAYERS_IN_MERGE = 40
# With fewer items than this for each compute unit, a pass is mostly its launch.
_FEW_ITEMS = 2**11
# A layer pairs the places that differ in `bit`, on the way to sorted stretches of 2 ** level items.
_Layer = tuple[int, int]


def space(task: Task, target: Target) -> Space | None:
    if not is_sort(task.stores[0]) or target.kind != "gpu":
        return None
    items = Items.of(task)
    limit = power_below(min(target.group_limit, target.local_limit // (8 * items.words * _WIDTH)))

    def cost(group: int) -> int:
        run = min(group * _WIDTH, power_above(items.length))
        merging = len(merged_runs(items.length, run, 2)) * _LAYERS_IN_MERGE * items.length
        return (items.length + -items.length % run) * len(_layers(run)) + merging

    group = min(powers(_SMALLEST_GROUP, min(limit, _LARGEST_GROUP)), key=cost)
    ways = 4 if items.lines * items.length < _FEW_ITEMS * target.compute_units else 2
    values = {"group": powers(32, min(limit, 1024)), "width": (4, 8, 16), "ways": (2, 4, 8), "share": (1, 2, 4, 8)}
    default = {"group": group, "width": _WIDTH, "ways": ways, "share": 2}
    return Space(Choice.of(NAME, default), values, reason="It sorts lines.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    items, group, width = Items.of(task), choice["group"], choice["width"]
    run = min(group * width, power_above(items.length))

    def sort_runs(output: Array | None) -> Kernel:
        code = Code(task, target)
        tile = _Tile(code, items, group, width, run)
        tile.fill()
        for lowest, layers in _rounds(run, width, group * width):
            tile.exchange(lowest, layers)
        tile.empty(output)
        return code.kernel(str(choice), tile.groups, group)

    merging = choice["ways"], min(group, _MERGING_GROUP), choice.get("share", 1)
    return sort_and_merge(items, sort_runs, lambda: Code(task, target), run, *merging)


def _layers(run: int) -> list[_Layer]:
    return [(level, bit) for level in range(1, run.bit_length()) for bit in reversed(range(level))]


def _rounds(run: int, width: int, size: int) -> list[tuple[int, list[_Layer]]]:
    """For each round, the lowest of the bits that a work-item spans, and the layers."""
    span = width.bit_length() - 1
    rounds: list[tuple[int, list[_Layer]]] = []
    for level, bit in _layers(run):
        if not rounds or not 0 <= bit - rounds[-1][0] < span:
            rounds.append((min(bit - bit % span, size.bit_length() - 1 - span), []))
        rounds[-1][1].append((level, bit))
    return rounds


class _Tile:
    """Lines are padded to whole runs, with items that come last."""

    def __init__(self, code: Code, items: Items, group: int, width: int, run: int) -> None:
        self.code, self.items, self.group, self.width, self.run = code, items, group, width, run
        self.padded = items.length + -items.length % run
        self.groups = -(-items.lines * self.padded // (group * width))
        self.shared = code.local("ulong", group * width, items.words)
        self.first = code.index(self.groups, "group") * (group * width) + code.index(group, "item")

    def _cell(self, place: str) -> str:
        """Higher bits permute each 16 cells, so that neighbouring work-items use different banks in every round."""
        return f"{self.shared}[({place}) ^ (({place}) / {self.width}u & {min(self.group * self.width, 16) - 1})]"

    @contextmanager
    def _existing(self, turn: int) -> Iterator[tuple[Expr, Index]]:
        """A block that runs unless this work-item's next place is padding. Gives the line, and the place in that."""
        code, items, point = self.code, self.items, self.first + turn * self.group
        line, place = point // self.padded, point % self.padded
        with code.when(make.in_range([line, place], [items.lines, items.length])):
            yield code.index(items.lines, code.value(line)), code.index(items.length, code.value(place))

    def fill(self) -> None:
        code, held = self.code, [self.code.let(self.items.type, self.items.last) for _ in range(self.width)]
        for turn, name in enumerate(held):
            with self._existing(turn) as (line, step):
                code.line(f"{name} = {self.items.read(code, line, step)};")
        for turn, name in enumerate(held):
            code.line(f"{self._cell(f'item + {turn * self.group}')} = {name};")
        code.barrier()

    def exchange(self, lowest: int, layers: Sequence[_Layer]) -> None:
        code, items, below = self.code, self.items, 2**lowest - 1
        with code.block():
            base = code.let("const uint", f"(item & ~{below}) * {self.width} | (item & {below})", "base")
            places = [f"{base} | {number << lowest}" for number in range(self.width)]
            held = [code.let(items.type, self._cell(place)) for place in places]
            for level, bit in layers:
                apart = 1 << bit - lowest
                for low, high in ((number, number + apart) for number in range(self.width) if not number & apart):
                    # Every other stretch runs downwards, so that two together are bitonic.
                    downwards = f"((({places[low]}) & {2**level % self.run}) != 0)"
                    swap = code.let("const int", f"{items.precedes(held[high], held[low])} != {downwards}")
                    pair = held[low], held[high]
                    held[low], held[high] = (code.let(items.type, f"{swap} ? {b} : {a}") for a, b in (pair, pair[::-1]))
            for place, name in zip(places, held, strict=True):
                code.line(f"{self._cell(place)} = {name};")
        code.barrier()

    def empty(self, output: Array | None) -> None:
        code = self.code
        for turn in range(self.width):
            with self._existing(turn) as (line, place):
                item = code.let(self.items.type, self._cell(f"item + {turn * self.group}"))
                self.items.write(code, output, line, code.value(place), item)
