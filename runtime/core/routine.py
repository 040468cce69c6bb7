"""A program that runs on tensors: at once, as a job of one step, or as the next step of a recording."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opgen.compiler.ir.nodes import Array
from opgen.compiler.ir.statements import Check, Program
from opgen.compiler.job import Argument, Buffer, Job, Step, Style, View
from opgen.compiler.target import Precision
from opgen.runtime.core import devices, sites
from opgen.runtime.core.layout import Layout, layout_of
from opgen.runtime.core.modes import modes
from opgen.runtime.core.storage import Storage, new_storage, require_support
from opgen.runtime.core.tensors import Tensor, wrap

if TYPE_CHECKING:
    from opgen.driver import Device, Executable

_compiling = threading.RLock()
# The folders of the generated packages in use. Any of them may hold tuned kernels for any job.
packages: dict[Path, None] = {}
_layout_of = attrgetter("_layout")


def executable_for(job: Job, device: Device) -> Executable:
    from opgen import tuner  # Importing opgen.runtime must not load OpenCL.

    with _compiling:
        return tuner.executable_for(job, device, tuple(packages))


def buffer_of(layout: Layout) -> Buffer:
    return Buffer(layout.dtype, layout.shape if layout.contiguous else (layout.span,), shift=layout.shift)


class Routine:
    """`program` reads `inputs` and `scalars`, changes the inputs at the positions `changed`, and makes `outputs`.

    `style` is asked only when the routine is compiled by itself, so steps of a recording do not count as shapes seen.
    """

    def __init__(
        self,
        op: str,
        program: Program,
        inputs: Sequence[Array],
        outputs: Sequence[Array],
        scalars: Sequence[str],
        changed: Sequence[int],
        style: Callable[[], Style],
    ) -> None:
        self.op = op
        self.program = program
        self.arrays = (*inputs, *outputs)
        self.scalars = tuple(scalars)
        self.changed = tuple(changed)
        self.style = style
        self.checks = any(isinstance(statement, Check) for statement in program)
        self._outputs = tuple(layout_of(array.dtype, array.shape) for array in outputs)
        self._executables: dict[tuple[Any, ...], Executable] = {}

    def run(self, tensors: list[Tensor], numbers: Sequence[Any], precision: Precision) -> list[Tensor]:
        if self.checks:
            devices.checked_ops[self.op] = sites.user_site()
        if modes.recorder is None:
            outputs = self.launch(self.executable(tensors, precision), tensors, numbers)
        else:
            outputs = [wrap(new_storage(layout), layout, 0) for layout in self._outputs]
            modes.recorder.add_step(self, [*tensors, *outputs], numbers, precision)
        for position in self.changed:
            tensors[position]._storage.version += 1
        return outputs

    def executable(self, tensors: Sequence[Tensor], precision: Precision) -> Executable:
        """The program on the current device, for tensors that are laid out as these are."""
        device = devices.current_device()
        key = (device, precision, *map(_layout_of, tensors))
        found = self._executables.get(key)
        if found is None:
            for tensor in tensors:
                tensor._storage.block_on(device)  # Refuses a tensor before anything is compiled for it.
            found = self._executables[key] = self._compile(device, precision, list(map(_layout_of, tensors)))
        return found

    def launch(self, executable: Executable, tensors: Sequence[Tensor], numbers: Sequence[Any]) -> list[Tensor]:
        device = executable.device
        blocks, shifts, outputs = [], [], []
        for tensor in tensors:
            storage = tensor._storage
            blocks.append(storage.block if storage.device is device and storage.block else storage.block_on(device))
            shifts.append(tensor._offset)
        for layout in self._outputs:
            block = device.allocate(layout.nbytes)
            blocks.append(block)
            shifts.append(0)
            outputs.append(wrap(Storage(layout, device, block), layout, 0))
        executable.run(blocks, numbers, shifts)
        return outputs

    def _compile(self, device: Device, precision: Precision, inputs: Sequence[Layout]) -> Executable:
        layouts = (*inputs, *self._outputs)
        for layout in layouts:
            require_support(device, layout.dtype)
        views = {array.name: View(number, layouts[number].strides) for number, array in enumerate(self.arrays)}
        scalars = {name: Argument(number) for number, name in enumerate(self.scalars)}
        job = Job(tuple(map(buffer_of, layouts)), (Step(self.program, views, scalars, precision),), self.style())
        return executable_for(job, device)
