"""A recorded step, ready to run again. Its storages are numbered: fixed ones, then inputs, then those that it makes."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from opgen.runtime.capture.arguments import Arguments
from opgen.runtime.capture.guard import Guard
from opgen.runtime.capture.jobs import Compiled
from opgen.runtime.capture.outcome import Outcome
from opgen.runtime.core import Tensor
from opgen.runtime.core.layout import Layout, layout_of
from opgen.runtime.core.live import Live
from opgen.runtime.core.storage import Storage
from opgen.runtime.core.tensors import wrap

if TYPE_CHECKING:
    from opgen.driver import Block, Bound, Device
    from opgen.driver.calls import Pauses

# A recording that holds more memory than this gives it back when another takes over, until it is in steady use again.
_LARGE_BYTES, _STEADY_CALLS = 16 * 2**20, 16


class Frame(NamedTuple):
    """The storage in each slot for one call, and the element of it that views count from."""

    storages: list[Storage]
    starts: list[int]


class Template:
    """A tensor to make in each replay."""

    __slots__ = ("layout", "offset", "slot")

    def __init__(self, slot: int, layout: Layout, offset: int) -> None:
        self.slot, self.layout, self.offset = slot, layout, offset

    def fill(self, frame: Frame) -> Tensor:
        layout, offset = self.layout, self.offset + frame.starts[self.slot]
        if offset or layout.shift:
            layout = layout_of(layout.dtype, layout.shape, layout.strides, offset)
        return wrap(frame.storages[self.slot], layout, offset)


class Input(NamedTuple):
    """What a replay needs of an argument or a gradient: to lie `offset` elements into the storage of `slot`.

    With `shifted`, the slot starts wherever the tensor lets it; otherwise at the start of the storage.
    """

    slot: int
    offset: int
    shifted: bool


class Segment:
    """One job, with the host's work before, within and after it."""

    def __init__(
        self,
        compiled: Compiled | None,
        prelude: Sequence[Live | Callable[[], object]],
        glances: Sequence[tuple[Callable[[Tensor], object], Template]],
        barrier: tuple[Callable[..., object], Sequence[Template]] | None,
        fixed: int,
    ) -> None:
        self.compiled, self.prelude, self._barrier = compiled, prelude, barrier
        slots = compiled.slots if compiled else []
        self._glances = [
            (slots.index(template.slot) if template.slot in slots else None, effect, template)
            for effect, template in glances
        ]
        self._changing = [(number, slot) for number, slot in enumerate(slots) if slot is not None and slot >= fixed]
        self.bound: Bound | None = None
        self._blocks: list[Any] = []
        self._shifts: list[int] = []

    def run(self, frame: Frame, bind: bool) -> None:
        pauses: Pauses = [(number, partial(effect, each.fill(frame))) for number, effect, each in self._glances]
        if self.compiled is not None:
            self._launch(self.compiled, frame, bind, pauses)
        for _, action in pauses:
            action()
        if self._barrier is not None:
            effect, templates = self._barrier
            effect(*(template.fill(frame) for template in templates))

    def _launch(self, compiled: Compiled, frame: Frame, bind: bool, pauses: Pauses) -> None:
        storages, starts = frame
        scalars = [source.value if isinstance(source, Live) else source for source in compiled.scalars]
        if self.bound is None:
            blocks = [None if slot is None else storages[slot].block for slot in compiled.slots]
            shifts = [0 if slot is None else starts[slot] for slot in compiled.slots]
            if not bind:
                compiled.executable.run(blocks, scalars, shifts, pauses)
                return
            self.bound, self._blocks, self._shifts = compiled.executable.bind(blocks, shifts), blocks, shifts
        blocks, shifts = self._blocks, self._shifts
        for number, slot in self._changing:
            block: Any = storages[slot].block
            if block is not blocks[number] or starts[slot] != shifts[number]:
                blocks[number], shifts[number] = block, starts[slot]
                self.bound.rebind(number, block, starts[slot])
        self.bound.run(scalars, pauses)

    def unbind(self) -> None:
        self.bound, self._blocks = None, []


@dataclass(eq=False)
class Recording:
    """An owner of a gradient is a tensor, or the position of one among the arguments."""

    device: Device
    guard: Guard
    conditions: list[tuple[Callable[[], bool], str]]
    fixed: list[Storage]
    inputs: list[Input]
    input_slots: int
    made: list[Layout]
    segments: list[Segment]
    written: list[int]
    grads_read: list[tuple[Tensor | int, tuple[Layout, tuple[int, ...]] | None]]
    grads_set: list[tuple[Tensor | int, Template | None]]
    results: list[Template]
    outcome: Outcome
    keeps: list[object]  # Arguments that the key names by identity.
    _last: list[tuple[Callable[[], Storage | None], Block]] = field(default_factory=list)
    _wait: int = 0

    def __post_init__(self) -> None:
        self._fixed = set(self.fixed)

    def accept(self, given: Arguments) -> Frame | None:
        """The storages for a replay with these arguments, or None if it could differ from running the function."""
        for at in self.outcome.edited:
            if id(given.containers[at]) in self.guard.reached:  # The step would see its own edit by the other name.
                return None
        arguments = given.tensors
        tensors = list(arguments)
        for owner, form in self.grads_read:
            gradient = (arguments[owner] if isinstance(owner, int) else owner)._grad
            if form != (None if gradient is None else (gradient._layout.plain, gradient._layout.strides)):
                return None
            if gradient is not None:
                tensors.append(gradient)
        storages: list[Any] = self.fixed + [None] * self.input_slots
        starts, taken = [0] * (len(storages) + len(self.made)), set()
        for tensor, (slot, offset, shifted) in zip(tensors, self.inputs, strict=True):
            storage = tensor._storage
            if storages[slot] is None:
                if storage in self._fixed or storage in taken or storage.block is None:
                    return None
                taken.add(storage)
                storages[slot], starts[slot] = storage, tensor._offset - offset if shifted else 0
            if storage is not storages[slot] or tensor._offset != starts[slot] + offset:
                return None
            if storage.device is not self.device:
                return None
        if not self.guard.holds():
            return None
        for holds, _ in self.conditions:
            if not holds():
                return None
        return Frame(storages, starts)

    def change(self) -> str | None:
        """The name of some state that is not as it was when this was recorded."""
        return self.guard.change() or next((what for holds, what in self.conditions if not holds()), None)

    def replay(self, arguments: Arguments, frame: Frame) -> Any:
        owners = [arguments.tensors[owner] if isinstance(owner, int) else owner for owner, _ in self.grads_set]
        for owner in owners:
            owner._grad = None  # Unless the user holds the old gradient, its memory is then free for the new one.
        bind = self._wait == 0
        self._wait = max(self._wait - 1, 0)
        self._make(frame.storages, bind)
        for segment in self.segments:
            for item in segment.prelude:
                if isinstance(item, Live):
                    item.value = item.compute()
                else:
                    item()
            segment.run(frame, bind)
        for slot in self.written:
            frame.storages[slot].version += 1
        for owner, (_, template) in zip(owners, self.grads_set, strict=True):
            if template is not None:
                owner._grad = template.fill(frame)
        return self.deliver(arguments, frame)

    def deliver(self, arguments: Arguments, frame: Frame) -> Any:
        if self.outcome.is_one_tensor:
            return self.results[0].fill(frame)
        return self.outcome.deliver(arguments, [template.fill(frame) for template in self.results])

    def _make(self, storages: list[Storage], keep: bool) -> None:
        """What outlives the step gets the block that it had last time, if no tensor from then is left."""
        device, last = self.device, self._last
        kept: list[tuple[Callable[[], Storage | None], Block]] = []
        for at, layout in enumerate(self.made):
            block = last[at][1] if last and last[at][0]() is None else device.allocate(layout.nbytes)
            storage = Storage(layout, device, block)
            storages.append(storage)
            kept.append((weakref.ref(storage), block))
        self._last = kept if keep else []

    def rest(self) -> None:
        """Lets another recording have this one's working memory."""
        plans = [segment.compiled.executable.plan for segment in self.segments if segment.compiled]
        held = sum(sum(plan.scratch) for plan in plans) + sum(made.nbytes for made in self.made)
        if held > _LARGE_BYTES:
            self._last, self._wait = [], _STEADY_CALLS
            for segment in self.segments:
                segment.unbind()
