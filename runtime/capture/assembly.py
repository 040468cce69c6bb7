"""Turns what a recorder has noted into a recording, runs it once, and decides whether it may run again."""

from __future__ import annotations

from collections import Counter
from typing import Any

from opgen.compiler.job import Buffer
from opgen.runtime.capture.arguments import Arguments
from opgen.runtime.capture.guard import Guard
from opgen.runtime.capture.jobs import Builder, Place
from opgen.runtime.capture.outcome import Survey
from opgen.runtime.capture.recorder import Memory, Recorder, Use
from opgen.runtime.capture.replay import Frame, Input, Recording, Segment, Template
from opgen.runtime.core import Tensor
from opgen.runtime.core.graph import can_differentiate
from opgen.runtime.core.storage import Storage
from opgen.runtime.core.views import edge_of


class Assembly:
    """`obstacle` says why a replay could differ from calling the function again, if it could."""

    def __init__(self, recorder: Recorder, guard: Guard, arguments: Arguments, survey: Survey) -> None:
        self._recorder, self._guard, self._arguments = recorder, guard, arguments
        self.obstacle = recorder.obstacle or survey.obstacle
        self._outside = {id(tensor) for tensor in guard.tensors}
        self._inputs = [recorder.use(tensor) for tensor in arguments.tensors]
        self._grads_read: list[Any] = []
        self._grads_set: list[tuple[Tensor | int, Use | None]] = []
        self._kept: set[Memory] = set()
        self._outcome = survey.outcome
        self._results = list(map(self._note_result, survey.tensors))
        self._note_grads()
        self._survivors = recorder.survivors(self._kept)
        if recorder.left_the_step:
            self.obstacle = "its backward pass goes on into ops from before the step"
        elif not self.obstacle and not self._kept.issuperset(self._survivors):
            self.obstacle = "a tensor that it makes is stored somewhere instead of being returned"
        self._places: dict[Memory, Place] = {}
        self._frame = Frame([], [])
        self._place_memories()

    def _note_result(self, leaf: Tensor) -> Use:
        if can_differentiate(edge_of(leaf)):
            self.obstacle = "it returns a tensor that backward can still go through (use rt.no_grad or detach)"
        elif leaf.is_leaf and leaf.requires_grad:
            self.obstacle = "it returns a leaf that requires grad"
        return self._keep(leaf)

    def _keep(self, tensor: Tensor) -> Use:
        use = self._recorder.use(tensor)
        self._kept.add(use.memory)
        return use

    def _note_grads(self) -> None:
        positions = {id(tensor): at for at, tensor in enumerate(self._arguments.tensors)}
        for find, before, read in self._recorder.grads:
            tensor = find()
            if tensor is None:
                continue
            if id(tensor) not in positions and id(tensor) not in self._outside:
                self.obstacle = "it sets the grad of a tensor that is neither an argument nor within its reach"
            owner = positions.get(id(tensor), tensor)
            if read:
                self._grads_read.append((owner, None if before is None else (before._layout.plain, before.stride())))
                if before is not None:
                    self._inputs.append(self._recorder.use(before))
            if not read or tensor._grad is not before:
                self._grads_set.append((owner, None if tensor._grad is None else self._keep(tensor._grad)))

    def _place(self, memory: Memory, buffer: Buffer | None = None, start: int = 0) -> None:
        buffer = buffer or Buffer(memory.layout.dtype, memory.layout.shape)
        self._places[memory] = Place(len(self._places), buffer, start)
        storage = memory.find() or Storage(memory.layout, self._recorder.device, None)
        self._frame.storages.append(storage)
        self._frame.starts.append(start)

    def _place_memories(self) -> None:
        # An argument that the step can also reach by name cannot be told from it, so it has to stay that memory.
        reachable = {tensor._storage for tensor in self._guard.tensors}
        given: dict[Memory, list[Use]] = {}
        for use in self._inputs:
            if use.memory.find() not in reachable:
                given.setdefault(use.memory, []).append(use)
        for memory in self._recorder.memories:
            if not memory.made and memory not in given:
                self._place(memory)
        self._fixed = len(self._places)
        for memory, uses in given.items():
            first, dtype = uses[0].layout, memory.layout.dtype
            start = min(use.offset for use in uses)
            length = max(use.offset + use.layout.span for use in uses) - start
            shape = first.shape if first.contiguous and first.numel == length else (length,)
            self._place(memory, Buffer(dtype, shape, shift=int(length < memory.layout.numel)), start)
        self._given = len(given)
        for memory in dict.fromkeys([*self._survivors, *self._shared_with_the_host()]):
            self._place(memory)

    def _shared_with_the_host(self) -> list[Memory]:
        """What a barrier looks at, and what has to last from one side of a barrier to the other."""
        stretches = self._recorder.stretches
        shown = [use.memory for stretch in stretches if stretch.barrier for use in stretch.barrier[1]]
        shown += [use.memory for stretch in stretches for _, use in stretch.glances]
        counts: Counter[Memory] = Counter()
        for stretch in stretches if shown else ():
            counts.update(list(dict.fromkeys(use.memory for step in stretch.steps for use in step.uses)))
        return [memory for memory in (*shown, *(memory for memory in counts if counts[memory] > 1)) if memory.made]

    def _template(self, use: Use) -> Template:
        place = self._places[use.memory]
        return Template(place.slot, use.layout, use.offset - place.start)

    def finish(self, builder: Builder) -> tuple[Recording, Frame]:
        """Compiles the step, and gives memory to the tensors that outlive it. Nothing has run yet."""
        device, places = self._recorder.device, self._places
        segments = []
        for stretch in self._recorder.stretches:
            compiled = builder.compile(stretch.steps, places, device) if stretch.steps else None
            barrier = stretch.barrier and (stretch.barrier[0], list(map(self._template, stretch.barrier[1])))
            glances = [(effect, self._template(use)) for effect, use in stretch.glances]
            segments.append(Segment(compiled, stretch.prelude, glances, barrier, self._fixed))
        self._recorder.drop_old_grads()
        made = self._frame.storages[self._fixed + self._given :]
        for storage, block in zip(made, [device.allocate(storage.layout.nbytes) for storage in made], strict=True):
            storage.block = block
        inputs = [(places[use.memory], use.offset) for use in self._inputs]
        recording = Recording(
            device=device,
            guard=self._guard,
            conditions=self._recorder.conditions,
            fixed=self._frame.storages[: self._fixed],
            inputs=[Input(place.slot, offset - place.start, place.buffer.shift > 0) for place, offset in inputs],
            input_slots=self._given,
            made=[storage.layout for storage in made],
            segments=segments,
            written=[place.slot for memory, place in places.items() if memory.written and not memory.made],
            grads_read=self._grads_read,
            grads_set=[(owner, use and self._template(use)) for owner, use in self._grads_set],
            results=list(map(self._template, self._results)),
            outcome=self._outcome,
            keeps=self._arguments.objects,
        )
        return recording, self._frame
