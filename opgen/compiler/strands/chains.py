"""Follows chains of works that depend on each other, for as long as no share of the samples needs another's results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field

from opgen.compiler.ir.nodes import Array
from opgen.compiler.passes.indexing import reductions
from opgen.compiler.strands.shares import gains, row_strides
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Work

SHALLOWEST, FEWEST_TURNS = 8, 4
# How many other works may lie between two that join chains.
PATIENCE = 24
_MOST_CHAINS, _MOST_EXTERNAL = 8, 24


@dataclass(eq=False)
class Cluster:
    """Works in order, the arrays that they touch, and those of them that they write."""

    works: list[Work] = field(default_factory=list)
    touched: set[Array] = field(default_factory=set)
    written: set[Array] = field(default_factory=set)

    @staticmethod
    def of(work: Work) -> Cluster:
        return Cluster([work], set(work.arrays), set(map(work.array_for, work.task.written)))

    def meets(self, other: Cluster) -> bool:
        return not (self.written.isdisjoint(other.touched) and self.touched.isdisjoint(other.written))

    def add(self, other: Cluster) -> None:
        self.works += other.works
        self.touched |= other.touched
        self.written |= other.written


class Survey:
    """Independent `chains`, such as a layer's two directions.

    Works that cannot be part of one, such as each step's loss, go `before` or `after` them all.
    """

    def __init__(
        self, shares: int, external: Collection[Array], target: Target, unfit: Container[tuple[Task, int]]
    ) -> None:
        self._shares, self._external, self._target, self._unfit = shares, external, target, unfit
        self.before, self.chains, self.after = list[Work](), list[Cluster](), list[Work]()
        self._later, self._given = Cluster(), set[Array]()
        self._strides: dict[Array, int] = {}

    def filled(self, order: Sequence[Work | list[Work]], start: int) -> Survey:
        """Takes in the works from `start` to the last that joins a chain. A list is a strand, and ends the survey."""
        passed: list[tuple[list[Work], Work]] = []
        for work in map(order.__getitem__, range(start, len(order))):
            if isinstance(work, list) or len(passed) > (PATIENCE if self.chains else 0):
                break
            new = Cluster.of(work)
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

    def _admit(self, new: Cluster, met: list[Cluster]) -> bool:
        """Admits a short work if, with it, whatever a chain writes is touched only in each share's own rows."""
        (work,), shares = new.works, self._shares
        long = sum(len(chain.works) >= SHALLOWEST for chain in met)
        room = long <= 1 if met else len(self.chains) < _MOST_CHAINS
        barred = work.portable or (work.task, shares) in self._unfit
        if not room or barred or not gains(work.task, shares, self._target):
            return False
        found = row_strides(work, shares).items()
        strides = {array: stride * (self._strides.get(array, stride) == stride) for array, stride in found}
        given = self._given | {array for array in new.touched if array in self._external}
        common = {array for array, stride in strides.items() if not stride}
        if len(given) > _MOST_EXTERNAL or any(common & cluster.written for cluster in (new, *met)):
            return False
        self._strides |= strides
        self._given = given
        chain, *others = [*sorted(met, key=lambda chain: -len(chain.works)), new]
        for other in others:
            chain.add(other)
        self._drop(met)
        self.chains.append(chain)
        return True

    def _drop(self, chains: list[Cluster]) -> None:
        self.chains = [chain for chain in self.chains if chain not in chains]


def is_loop(works: Sequence[Work]) -> bool:
    """Whether tasks come round again, and most works wait for the one before. Others run better side by side."""
    depths: dict[Array, int] = {}
    for work in works:
        read = (work.array_for(array) for array in work.task.arrays if array not in work.task.written)
        depth = 1 + max((depths.get(array, 0) for array in read), default=0)
        depths |= {work.array_for(array): depth for array in work.task.written}
    turns = max(Counter(work.task.key for work in works).values(), default=0)
    return turns >= FEWEST_TURNS and max(depths.values(), default=0) >= max(SHALLOWEST, len(works) / 3)
