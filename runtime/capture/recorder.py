"""Takes the device's place while a step runs, and notes what it asks for. No kernel is built or run."""

from __future__ import annotations

import gc
import weakref
from collections.abc import Callable, MutableMapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter, sub
from typing import TYPE_CHECKING, Any, NamedTuple

from opgen.compiler.ir.nodes import Number
from opgen.compiler.target import Precision
from opgen.runtime.capture.reach import MISSING
from opgen.runtime.core import Tensor, graph, outside_capture
from opgen.runtime.core.layout import Layout
from opgen.runtime.core.live import Live
from opgen.runtime.core.routine import Routine
from opgen.runtime.core.storage import Storage

if TYPE_CHECKING:
    from opgen.driver import Device


class Memory:
    """A storage that the step touches. One that the step made is held weakly, to show whether it outlives the step."""

    __slots__ = ("find", "layout", "made", "written")

    def __init__(self, storage: Storage, made: bool) -> None:
        self.layout = storage.layout
        self.made = made
        self.written = False
        self.find: Callable[[], Storage | None] = weakref.ref(storage) if made else lambda: storage


class Use(NamedTuple):
    """A tensor, as a view of a `Memory`."""

    memory: Memory
    layout: Layout
    offset: int


class Recorded(NamedTuple):
    routine: Routine
    uses: tuple[Use, ...]
    numbers: tuple[Number | Live, ...]
    precision: Precision


@dataclass
class Stretch:
    """Steps that run as one job. `prelude` comes before it, and `barrier`, which sees tensors, after it.

    Each of the `glances` reads one tensor, in their order, as soon as the job has finished with it.
    """

    steps: list[Recorded] = field(default_factory=list)
    prelude: list[Live | Callable[[], object]] = field(default_factory=list)
    barrier: tuple[Callable[..., object], tuple[Use, ...]] | None = None
    glances: list[tuple[Callable[[Tensor], object], Use]] = field(default_factory=list)


class GradAccess(NamedTuple):
    """A tensor whose `grad` the step touched, the value that it found, and whether it looked at that value."""

    owner: weakref.ref[Tensor]
    before: Tensor | None
    read: bool


class Recorder:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.stretches = [Stretch()]
        self.memories: list[Memory] = []
        self.grads: list[GradAccess] = []
        self.live: dict[int, set[object]] = {}
        self.conditions: list[tuple[Callable[[], bool], str]] = []
        self.obstacle: str | None = None
        self.left_the_step = False  # Whether backward went on into a part of the tape from before the step.
        self._first_node = next(graph.sequence_numbers)
        self._by_id: dict[int, Memory] = {}
        self._grad_owners: dict[int, weakref.ref[Tensor]] = {}
        self._live_before: dict[tuple[int, object], tuple[MutableMapping[Any, Any], Any]] = {}
        self._also_read: set[tuple[int, object]] = set()

    def add_storage(self, storage: Storage) -> None:
        self._add(storage, made=True)

    def _add(self, storage: Storage, made: bool) -> Memory:
        self._by_id[id(storage)] = memory = Memory(storage, made)
        self.memories.append(memory)
        return memory

    def use(self, tensor: Tensor) -> Use:
        storage = tensor._storage
        memory = self._by_id.get(id(storage))
        if memory is None or memory.find() is not storage:
            storage.block_on(self.device)
            memory = self._add(storage, made=False)
        return Use(memory, tensor._layout, tensor._offset)

    def add_step(
        self, routine: Routine, tensors: Sequence[Tensor], numbers: Sequence[Number | Live], precision: Precision
    ) -> None:
        uses = tuple(map(self.use, tensors))
        for position in routine.changed:
            uses[position].memory.written = True
            if any(use.memory is uses[position].memory for _, use in self.stretches[-1].glances):
                self.stretches.append(Stretch())
        self.stretches[-1].steps.append(Recorded(routine, uses, tuple(numbers), precision))

    def add_live(self, live: Live) -> None:
        self.stretches[-1].prelude.append(live)

    def add_effect(self, effect: Callable[..., object], tensors: Sequence[Tensor]) -> None:
        if tensors:
            self.stretches[-1].barrier = (effect, tuple(map(self.use, tensors)))
            self.stretches.append(Stretch())
            return
        with outside_capture():
            effect()
        self.stretches[-1].prelude.append(effect)

    def add_glance(self, effect: Callable[[Tensor], object], tensor: Tensor) -> None:
        self.stretches[-1].glances.append((effect, self.use(tensor)))

    def add_live_state(self, mapping: MutableMapping[Any, Any], keys: Sequence[object]) -> None:
        known = self.live.setdefault(id(mapping), set())
        for key in keys:
            if key not in known:
                known.add(key)
                self._live_before[id(mapping), key] = mapping, mapping.get(key, MISSING)

    def add_read_state(self, mapping: MutableMapping[Any, Any], keys: Sequence[object]) -> None:
        self._also_read.update((id(mapping), key) for key in keys)

    def add_lockstep(self, mappings: Sequence[MutableMapping[Any, Any]], key: object, what: str) -> None:
        read, before = itemgetter(key), [self._live_before[id(mapping), key][1] for mapping in mappings]
        if len(set(before)) == 1:  # The usual case, which every replay pays for.
            self.add_condition(lambda: len(set(map(read, mappings))) == 1, what)
        else:
            self.add_condition(lambda: len(set(map(sub, map(read, mappings), before))) == 1, what)

    def add_condition(self, holds: Callable[[], bool], what: str) -> None:
        self.conditions.append((holds, what))

    def add_obstacle(self, reason: str) -> None:
        self.obstacle = reason

    def unguarded(self) -> dict[int, set[object]]:
        """The keys, by the id of their mapping, that only live scalars and effects depend on."""
        return {at: {key for key in keys if (at, key) not in self._also_read} for at, keys in self.live.items()}

    def touch_grad(self, tensor: Tensor, reading: bool) -> None:
        known = self._grad_owners.get(id(tensor))
        if known is None or known() is not tensor:
            self._grad_owners[id(tensor)] = owner = weakref.ref(tensor)
            self.grads.append(GradAccess(owner, tensor._grad, reading))

    def enter_node(self, sequence: int) -> None:
        self.left_the_step |= sequence < self._first_node

    def survivors(self, expected: set[Memory]) -> list[Memory]:
        """What the step made and is still in use. Beyond `expected`, it may be garbage that was not yet collected."""
        if any(memory.made and memory not in expected and memory.find() for memory in self.memories):
            gc.collect()
        return [memory for memory in self.memories if memory.made and memory.find()]

    def drop_old_grads(self) -> None:
        """Frees the gradients that the step replaces unread, as an eager step would have by now."""
        self.grads = [access if access.read else access._replace(before=None) for access in self.grads]

    def undo(self) -> None:
        """Puts back what a step that failed has changed. None of its work has reached the device."""
        for access in self.grads:
            if (owner := access.owner()) is not None:
                owner._grad = access.before
        for (_, key), (mapping, value) in self._live_before.items():
            if value is MISSING:
                mapping.pop(key, None)
            else:
                mapping[key] = value
