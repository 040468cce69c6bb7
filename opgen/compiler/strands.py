"""Finds loops of short works in which samples never meet, such as a small recurrent layer, and makes strands.

A strand is one launch, in which each work-group takes one sample through all the works. It needs only barriers where
separate works need launches, but each group reads all the weights, so those have to be few.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from opgen.compiler.ir import affine, walk
from opgen.compiler.ir.nodes import Array, Index, Load, digest_of
from opgen.compiler.ir.statements import Assign
from opgen.compiler.passes.indexing import all_nodes, factor, reductions
from opgen.compiler.schedules import strand
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Work

_SHALLOWEST, _FEWEST_TURNS = 8, 4
# How many other works may lie between two of a strand.
_PATIENCE, _MOST_CHAINS = 24, 8
# The bytes that a compute unit may read for one work. Only NVIDIA's figure is measured; the other leaves a margin.
_MOST_BYTES = {"nvidia": 5 * 2**16, "": 2**16}
# A group with less to read only waits longer.
_FEWEST_BYTES = 2**14
_SMALLEST_GROUP, _MOST_EXTERNAL = 64, 24
# An array that more of a strand's works use is a stack or a weight, and stays by itself.
_MOST_USES = 8
_ALIGNMENT = 64


@dataclass(frozen=True)
class Strands:
    """The numbers of each strand's works. Their many small arrays lie in a few `wholes`, from `offsets` on."""

    runs: tuple[range, ...] = ()
    wholes: Mapping[Array, Array] = field(default_factory=dict)
    offsets: Mapping[Array, int] = field(default_factory=dict)


def find_strands(works: Sequence[Work], external: Collection[Array], target: Target) -> tuple[list[Work], Strands]:
    """The works in an order in which those of each strand follow each other."""
    if target.kind != "gpu" or target.group_limit < _SMALLEST_GROUP:
        return list(works), Strands()
    order: list[Work | list[Work]] = list(works)
    uses = Counter(work.task for work in works)
    turns = {task for task, count in uses.items() if count >= _FEWEST_TURNS and reductions(task.stores)}
    _gather(order, {task: task.outer[0].extent for task in turns if task.outer}, external, target)
    # A batch of one has no loop over samples, and a loop with very little work needs none.
    _gather(order, dict.fromkeys(turns, 1), external, target)
    result, runs = list[Work](), list[range]()
    for entry in order:
        runs += [range(len(result), len(result) + len(entry))] if isinstance(entry, list) else []
        result += entry if isinstance(entry, list) else [entry]
    return result, Strands(tuple(runs), *_pack(result, runs, external, target))


def _gather(
    order: list[Work | list[Work]], counts: Mapping[Task, int], external: Collection[Array], target: Target
) -> None:
    """Replaces the works of each strand by their list. The next task that is in `counts` gives its samples."""
    rejected: set[tuple[int, int]] = set()
    start = 0
    while start < len(order):
        ahead = (each.task for each in order[start : start + _PATIENCE] if isinstance(each, Work))
        samples = next((counts[task] for task in ahead if task in counts), 0)
        if not samples or (id(order[start]), samples) in rejected:
            start += 1
            continue
        run, loops, rest = _Run(samples, external, target).filled(order, start), list[list[Work]](), list[Work]()
        for chain in run.chains:
            if _is_loop(chain.works):
                loops.append(_by_sample(chain.works, samples))
            else:
                rest += chain.works
        if loops:
            end = start + sum(map(len, [run.before, rest, *loops, run.after]))
            order[start:end] = [*run.before, *rest, *loops, *run.after]
        else:
            rejected.update((id(work), samples) for work in (rest if len(rest) >= _SHALLOWEST else ()))
            start += 1


def _by_sample(works: Sequence[Work], samples: int) -> list[Work]:
    def marked(task: Task) -> Task:
        return replace(task, samples=samples, key=digest_of(task.key, samples), family=digest_of(task.family, "strand"))

    return [replace(work, task=marked(work.task)) for work in works]


def _subject(work: Work, array: Array) -> Array:
    subject = work.subjects[array]
    assert isinstance(subject, Array)
    return subject


@dataclass(eq=False)
class _Cluster:
    """Works in order, the arrays that they touch, and those of them that they write."""

    works: list[Work] = field(default_factory=list)
    touched: set[Array] = field(default_factory=set)
    written: set[Array] = field(default_factory=set)

    @staticmethod
    def of(work: Work) -> _Cluster:
        touched, written = ({_subject(work, a) for a in arrays} for arrays in (work.task.arrays, work.task.written))
        return _Cluster([work], touched, written)

    def meets(self, other: _Cluster) -> bool:
        return not (self.written.isdisjoint(other.touched) and self.touched.isdisjoint(other.written))

    def add(self, other: _Cluster) -> None:
        self.works += other.works
        self.touched |= other.touched
        self.written |= other.written


class _Run:
    """Strands in the making: independent `chains`, such as a layer's two directions.

    Works that cannot be part of one, such as each step's loss, go `before` or `after` them all.
    """

    def __init__(self, samples: int, external: Collection[Array], target: Target) -> None:
        self.samples, self.external, self.target = samples, external, target
        self.before, self.chains, self.after = list[Work](), list[_Cluster](), list[Work]()
        self._later, self._given = _Cluster(), set[Array]()
        self._strides: dict[Array, int] = {}

    def filled(self, order: Sequence[Work | list[Work]], start: int) -> _Run:
        """Takes in the works from `start` to the last that joins a chain."""
        passed: list[tuple[list[Work], Work]] = []
        for work in map(order.__getitem__, range(start, len(order))):
            if isinstance(work, list) or len(passed) > (_PATIENCE if self.chains else 0):
                break
            new = _Cluster.of(work)
            waits, met = new.meets(self._later), [chain for chain in self.chains if new.meets(chain)]
            if not waits and self._admit(new, met):
                for side, other in passed:
                    side.append(other)
                passed.clear()
            elif waits or any(reductions(each.task.stores) for chain in met for each in chain.works):
                self._later.add(new)
                passed.append((self.after, work))
            else:
                # All that it needs is maps, such as a weight's narrow copy, and those go first too.
                self.before += [each for chain in met for each in chain.works]
                self._drop(met)
                passed.append((self.before, work))
        return self

    def _admit(self, new: _Cluster, met: list[_Cluster]) -> bool:
        """Admits a short work if, with it, whatever a chain writes is touched only in each sample's own rows."""
        (work,), long = new.works, sum(len(chain.works) >= _SHALLOWEST for chain in met)
        room = long <= 1 if met else len(self.chains) < _MOST_CHAINS
        if not room or work.portable or not _is_short(work.task, self.samples, self.target):
            return False
        strides: dict[Array, int] = {}
        for array, stride in _row_strides(work, self.samples):
            strides[array] = stride if strides.get(array, self._strides.get(array, stride)) == stride else 0
        given = self._given | {array for array in new.touched if array in self.external}
        shared = {array for array, stride in strides.items() if not stride}
        if len(given) > _MOST_EXTERNAL or any(shared & cluster.written for cluster in (new, *met)):
            return False
        self._strides |= strides
        self._given = given
        chain, *others = [*sorted(met, key=lambda chain: -len(chain.works)), new]
        for other in others:
            chain.add(other)
        self._drop(met)
        self.chains.append(chain)
        return True

    def _drop(self, chains: list[_Cluster]) -> None:
        self.chains = [chain for chain in self.chains if chain not in chains]


@lru_cache(maxsize=1024)
def _is_short(task: Task, samples: int, target: Target) -> bool:
    if not task.arrays or not strand.suits(task, samples):
        return False
    # Each multiply-add reads a weight of its own.
    itemsize = max(task.arrays, key=lambda array: array.nbytes).dtype.itemsize
    for_sample = max(task.flops // 2 * itemsize // samples, task.traffic // samples, _FEWEST_BYTES)
    return for_sample * -(-samples // target.compute_units) <= _MOST_BYTES.get(target.vendor, _MOST_BYTES[""])


def _row_strides(work: Work, samples: int) -> Iterator[tuple[Array, int]]:
    """For each access, the stride with which sample `position // stride % samples` is the one that makes it, or 0."""
    for array, stride, low, high in _accesses(work.task, samples):
        first, last = (work.starts.get(array, 0) + end for end in (low, high))
        own = stride > 0 and first // stride == last // stride and first // stride % samples == 0
        yield _subject(work, array), 1 if samples == 1 else stride * own


@lru_cache(maxsize=1024)
def _accesses(task: Task, samples: int) -> list[tuple[Array, int, int, int]]:
    """Each access's array, its step from sample to sample, and the first and last position for sample 0."""
    places = [(node.array, node.at[0]) for node in all_nodes(task.stores) if isinstance(node, Load)]
    places += [(store.target, store.at[0]) for store in task.stores if isinstance(store, Assign)]
    sample, found = Index("sample", samples), []
    rest = {index: Index("within sample", index.extent // samples) for index in task.outer[:1]}
    for array, position in places:
        position = walk.substitute(position, {index: sample * own.extent + own for index, own in rest.items()})
        ends = affine.interval(walk.substitute(position, {sample: affine.integer(0)}))
        found.append((array, factor(position, sample) or 0, *ends))
    return found


def _is_loop(works: Sequence[Work]) -> bool:
    """Whether tasks come round again, and most works wait for the one before. Others run better side by side."""
    depths: dict[Array, int] = {}
    for work in works:
        read = (_subject(work, array) for array in work.task.arrays if array not in work.task.written)
        depth = 1 + max((depths.get(array, 0) for array in read), default=0)
        depths |= {_subject(work, array): depth for array in work.task.written}
    turns = max(Counter(work.task.key for work in works).values(), default=0)
    return turns >= _FEWEST_TURNS and max(depths.values(), default=0) >= max(_SHALLOWEST, len(works) / 3)


def _pack(
    works: Sequence[Work], runs: Sequence[range], external: Collection[Array], target: Target
) -> tuple[dict[Array, Array], dict[Array, int]]:
    """Lays each step's arrays out in the order of their use, so that they move by equal strides from turn to turn."""
    wholes: dict[Array, Array] = {}
    offsets: dict[Array, int] = {}
    uses = Counter(_subject(work, array) for work in works for array in work.task.arrays) if runs else Counter()
    for run in runs:
        within = Counter(_subject(works[number], array) for number in run for array in works[number].task.arrays)
        kinds: dict[tuple[object, bool], list[Array]] = {}
        for array, count in within.items():
            if count <= _MOST_USES and array not in external and array not in wholes:
                # What nothing else uses is kept apart, as its memory is free again after the strand.
                kinds.setdefault((array.dtype, count == uses[array]), []).append(array)
        for arrays in kinds.values():
            for starts, size in _side_by_side(arrays, target.max_allocation // arrays[0].dtype.itemsize):
                wholes |= dict.fromkeys(starts, Array(f"whole {len(offsets)}", arrays[0].dtype, (size,), None))
                offsets |= starts
    return wholes, offsets


def _side_by_side(arrays: Sequence[Array], limit: int) -> Iterator[tuple[dict[Array, int], int]]:
    """For each whole of at most `limit` elements, where its arrays start, and its size."""
    starts, end = dict[Array, int](), 0
    for array in arrays:
        start = end + -end % _ALIGNMENT
        if starts and start + array.size > limit:
            yield starts, end
            starts, start = {}, 0
        starts[array], end = start, start + array.size
    yield starts, end
