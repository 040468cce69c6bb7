"""From recorded steps to one job for the compiler, and the executables that a captured function has had built."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from opgen.compiler.ir.nodes import Number
from opgen.compiler.job import Argument, Buffer, Job, Step, Style, View
from opgen.runtime.capture.recorder import Memory, Recorded
from opgen.runtime.core.live import Live
from opgen.runtime.core.routine import executable_for

if TYPE_CHECKING:
    from opgen.driver import Device, Executable

_MOST_BUILT = 32
_MOST_SPECIAL_SHAPES = 4  # A full and a last batch, for training and for testing.


class Place(NamedTuple):
    """Where a memory that the compiler does not own is found in a replay. Views count from the element `start`."""

    slot: int
    buffer: Buffer
    start: int = 0


class Compiled(NamedTuple):
    """`slots` gives the slot of each of the job's buffers, and `scalars` the source of each launch argument."""

    executable: Executable
    slots: list[int | None]
    scalars: list[Number | Live]


@dataclass
class _Built:
    executable: Executable
    constants: list[str]
    varying: frozenset[int]


class Builder:
    """Numbers start as constants, which the compiler can fold. One that is seen to change becomes an argument."""

    def __init__(self) -> None:
        self._built: dict[Hashable, _Built] = {}
        self._shapes: dict[Hashable, set[Hashable]] = {}

    def compile(self, steps: Sequence[Recorded], places: Mapping[Memory, Place], device: Device) -> Compiled:
        numbers: dict[Memory, int] = {}
        lives: dict[Live, int] = {}
        constants: list[Number] = []
        forms = []
        for routine, uses, values, precision in steps:
            views = tuple(
                (numbers.setdefault(memory, len(numbers)), layout.strides, offset - _start(places, memory))
                for memory, layout, offset in uses
            )
            sources = tuple(
                lives.setdefault(value, len(lives)) if isinstance(value, Live) else None for value in values
            )
            constants += [value for value in values if not isinstance(value, Live)]
            forms.append((routine, views, sources, precision))
        buffers = tuple(
            places[memory].buffer if memory in places else Buffer(memory.layout.dtype, memory.layout.shape, False)
            for memory in numbers
        )
        key, spelt = (device, buffers, tuple(forms)), list(map(repr, constants))
        built = self._built.pop(key, None)
        varying = frozenset[int]()
        if built is not None:
            varying = built.varying | {at for at, text in enumerate(spelt) if text != built.constants[at]}
        if built is None or varying != built.varying:
            arguments = {at: Argument(len(lives) + count) for count, at in enumerate(sorted(varying))}
            job = Job(buffers, _steps(forms, constants, arguments), self._style(steps))
            built = _Built(executable_for(job, device), spelt, varying)
        self._built[key] = built
        if len(self._built) > _MOST_BUILT:
            del self._built[next(iter(self._built))]
        slots = [places[memory].slot if memory in places else None for memory in numbers]
        return Compiled(built.executable, slots, [*lives, *(constants[at] for at in sorted(varying))])

    def _style(self, steps: Sequence[Recorded]) -> Style:
        """The same ops at ever new shapes get kernels that take sizes as arguments."""
        seen = self._shapes.setdefault(tuple(step.routine.op for step in steps), set())
        shapes = tuple(array.shape for step in steps for array in step.routine.arrays)
        if len(seen) < _MOST_SPECIAL_SHAPES:
            seen.add(shapes)
        return "auto" if shapes in seen else "general"


def _start(places: Mapping[Memory, Place], memory: Memory) -> int:
    return places[memory].start if memory in places else 0


def _steps(forms: Sequence[Any], constants: Sequence[Number], arguments: Mapping[int, Argument]) -> tuple[Step, ...]:
    fixed = (arguments.get(at, value) for at, value in enumerate(constants))
    steps = []
    for routine, views, sources, precision in forms:
        named = {array.name: View(*view) for array, view in zip(routine.arrays, views, strict=True)}
        scalars = [next(fixed) if source is None else Argument(source) for source in sources]
        steps.append(Step(routine.program, named, dict(zip(routine.scalars, scalars, strict=True)), precision))
    return tuple(steps)
