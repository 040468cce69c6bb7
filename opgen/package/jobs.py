"""An instance's forward and backward programs as jobs on row-major tensors, outside any runtime."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from opgen.compiler.gradient import derive, differentiable
from opgen.compiler.ir.affine import contiguous_strides
from opgen.compiler.ir.instance import Instance, gradient_of
from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.ir.statements import Program
from opgen.compiler.job import Argument, Buffer, Job, Step, Style, View


@dataclass(frozen=True)
class Stage:
    """A program with the arrays that it is given, and those that it must leave behind."""

    name: str
    program: Program
    inputs: tuple[Array, ...]
    results: tuple[Array, ...]
    scalars: tuple[Scalar, ...]

    @property
    def arrays(self) -> tuple[Array, ...]:
        """In the order of the job's buffers."""
        return _distinct([*self.inputs, *self.results])

    def job(self, style: Style) -> Job:
        views = {array.name: View(at, contiguous_strides(array.shape)) for at, array in enumerate(self.arrays)}
        scalars = {scalar.name: Argument(at) for at, scalar in enumerate(self.scalars)}
        buffers = tuple(Buffer(array.dtype, array.shape) for array in self.arrays)
        return Job(buffers, (Step(self.program, views, scalars),), style)


def stages(instance: Instance) -> list[Stage]:
    """The forward pass, and if any input has a gradient, the backward pass for all of them."""
    changed = [array for array in instance.inputs if array.name in instance.inouts]
    wanted = differentiable(instance)
    if not wanted:
        return [Stage("forward", instance.forward, instance.inputs, (*instance.outputs, *changed), instance.scalars)]
    gradient = derive(instance, frozenset(array.name for array in wanted))
    seeds = [output for output in instance.outputs if output.dtype.kind == "float"]
    kept = [array for array in gradient.saved if array not in instance.inputs]
    return [
        Stage(
            "forward",
            gradient.forward,
            instance.inputs,
            _distinct([*instance.outputs, *changed, *kept]),
            instance.scalars,
        ),
        Stage(
            "backward",
            gradient.backward(frozenset(output.name for output in seeds)),
            (*gradient.saved, *map(gradient_of, seeds)),
            tuple(map(gradient_of, wanted)),
            instance.scalars,
        ),
    ]


def _distinct(arrays: Iterable[Array]) -> tuple[Array, ...]:
    return tuple(dict.fromkeys(arrays))
