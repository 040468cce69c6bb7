"""Values for the tensors that a step stored before it failed, such as a table that is built on first use."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from opgen.compiler.job import Buffer
from opgen.errors import OpgenError
from opgen.runtime.capture.jobs import Builder, Place
from opgen.runtime.capture.recorder import Memory, Recorded, Recorder
from opgen.runtime.capture.replay import Frame, Segment
from opgen.runtime.core import Tensor
from opgen.runtime.core.storage import Storage


def salvage(recorder: Recorder, stored: Iterable[tuple[str, Tensor]]) -> None:
    """Runs just the ops that they need, leaving out a tensor that is on the tape or needs a write to older memory."""
    storages = {tensor._storage for _, tensor in stored if not tensor.requires_grad}
    lost = _beyond_reach(recorder)
    wanted = [each for each in recorder.memories if each.made and each not in lost and each.find() in storages]
    needed, steps = set(wanted), []
    for step in reversed([step for stretch in recorder.stretches for step in stretch.steps]):
        if not needed.isdisjoint(_written_by(step)):
            needed.update(use.memory for use in step.uses)
            steps.append(step)
    with suppress(OpgenError):  # The step's own error is the one to show.
        _run(recorder, steps[::-1], wanted, [each for each in recorder.memories if each in needed and not each.made])


def _written_by(step: Recorded) -> list[Memory]:
    routine = step.routine
    outputs = range(len(step.uses) - len(routine._outputs), len(step.uses))
    return [step.uses[position].memory for position in (*routine.changed, *outputs)]


def _beyond_reach(recorder: Recorder) -> set[Memory]:
    """What depends on a write to memory from before the step, or on work of the host."""
    lost: set[Memory] = set()
    for stretch in recorder.stretches:
        for step in stretch.steps:
            written = _written_by(step)
            if any(use.memory in lost for use in step.uses) or not all(memory.made for memory in written):
                lost.update(written)
        lost.update(use.memory for use in (stretch.barrier[1] if stretch.barrier else ()))
    return lost


def _run(recorder: Recorder, steps: list[Recorded], wanted: list[Memory], sources: list[Memory]) -> None:
    device, memories = recorder.device, [*wanted, *sources]
    storages = [Storage(memory.layout, device, device.allocate(memory.layout.nbytes)) for memory in wanted]
    storages += filter(None, (memory.find() for memory in sources))
    if steps:
        places = {each: Place(at, Buffer(each.layout.dtype, each.layout.shape)) for at, each in enumerate(memories)}
        segment = Segment(Builder().compile(steps, places, device), [], [], None, len(places))
        segment.run(Frame(storages, [0] * len(storages)), bind=False)
    for memory, filled in zip(wanted, storages, strict=False):
        if (storage := memory.find()) is not None:
            storage.block = filled.block
