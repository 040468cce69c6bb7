"""An op at one call's types, shapes and arguments: its routines in both directions, and its node on the tape."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from opgen.compiler import gradient
from opgen.compiler.ir.instance import SEED, Instance, gradient_of
from opgen.compiler.job import Style
from opgen.compiler.target import Precision
from opgen.errors import OpgenError, StateError
from opgen.runtime.core import anomaly, sites
from opgen.runtime.core.devices import current_device
from opgen.runtime.core.graph import Edge, Node, check_saved
from opgen.runtime.core.modes import modes
from opgen.runtime.core.randomness import op_seed
from opgen.runtime.core.routine import Routine
from opgen.runtime.core.tensors import Tensor, wrap

if TYPE_CHECKING:
    from opgen.driver import Executable


class Call:
    """`tensors` and `numbers` name what `run` is given, in its order. `taped` marks the tensors that require grad."""

    def __init__(
        self,
        instance: Instance,
        tensors: Sequence[str],
        numbers: Sequence[str],
        taped: Sequence[bool],
        style: Callable[[], Style],
    ) -> None:
        self.op = instance.op
        by_name = {array.name: array for array in instance.inputs}
        self._inputs = inputs = [by_name[name] for name in tensors]
        self._outputs = instance.outputs
        self._random = SEED in instance.scalars
        changed = [at for at, name in enumerate(tensors) if name.partition(".")[0] in instance.inouts]
        for at in changed:
            if taped[at]:
                raise StateError(
                    f"{self.op} changes {tensors[at]} in place, which has no gradient, but that tensor requires grad. "
                    "Call it under rt.no_grad()"
                )
        self._taped_outputs = [at for at, array in enumerate(instance.outputs) if array.dtype.is_floating_point]
        self._wanted = [array for array, on_tape in zip(inputs, taped, strict=True) if on_tape and self._taped_outputs]
        program, made = instance.forward, list(instance.outputs)
        if self._wanted:
            self._gradient = gradient.derive(instance, frozenset(array.name for array in self._wanted))
            program = self._gradient.forward
            made += [array for array in self._gradient.saved if array not in inputs and array not in made]
            self._saved = [(inputs + made).index(array) for array in self._gradient.saved]
        scalars = [*numbers, SEED.name] if self._random else numbers
        self.forward = Routine(self.op, program, inputs, made, scalars, changed, style)
        self._backward: dict[tuple[int, ...], Routine] = {}
        # By device and modes, where a launch is all that the call needs. Its tensors are always laid out alike.
        self._ready: dict[tuple[object, ...], Executable] = {}

    def run(self, tensors: list[Tensor], numbers: list[Any], edges: list[Edge]) -> list[Tensor]:
        if self._random:
            numbers.append(op_seed())
        precision = modes.precision
        ready = self._ready.get((current_device(), precision, modes.recorder, modes.anomaly))
        made = self.forward.launch(ready, tensors, numbers) if ready else self._run_fully(tensors, numbers, precision)
        if self._wanted:
            node = _CallNode(self, edges, numbers, precision)
            known = tensors + made
            for at in self._saved:
                # An alias off the tape: an output that held its own node would be freed only by the cycle collector.
                saved = known[at]
                storage = saved._storage
                node.saved.append(wrap(storage, saved._layout, saved._offset))
                node.versions.append(storage.version)
            for at in self._taped_outputs:
                made[at]._edge = Edge(node, at)
            del made[len(self._outputs) :]
        return made

    def _run_fully(self, tensors: list[Tensor], numbers: list[Any], precision: Precision) -> list[Tensor]:
        forward = self.forward
        if forward.changed:
            self._separate(tensors)
        made = forward.run(tensors, numbers, precision)
        if modes.anomaly:
            written = made[: len(self._outputs)] + [tensors[at] for at in forward.changed]
            read = [tensor for at, tensor in enumerate(tensors) if at not in forward.changed]
            anomaly.inspect(self.op, "forward", read, numbers, written)
        elif not (forward.changed or forward.checks or modes.recorder):
            self._ready[current_device(), precision, None, False] = forward.executable(tensors, precision)
        return made

    def _separate(self, tensors: list[Tensor]) -> None:
        """Kernels take it that nothing else shows the memory that they write, so inputs that do are copied first."""
        changed = self.forward.changed
        for at in changed:
            target = tensors[at]
            if target._layout.repeats:
                raise StateError(f"{self.op} cannot write to an expanded tensor, whose positions share elements")
            for other, tensor in enumerate(tensors):
                if other != at and tensor._storage is target._storage and _may_overlap(tensor, target):
                    if other in changed:
                        names = f"{self._inputs[at].name} and {self._inputs[other].name}"
                        raise StateError(f"{self.op} changes both {names} in place, and they share memory")
                    tensors[other] = tensor.detach().clone()

    def backward_routine(self, given: tuple[int, ...]) -> Routine:
        """Takes the saved tensors and then the gradients of the outputs at the positions `given`."""
        if given not in self._backward:
            outputs, forward = [self._outputs[at] for at in given], self.forward
            self._backward[given] = Routine(
                self.op,
                self._gradient.backward(frozenset(array.name for array in outputs)),
                [*self._gradient.saved, *map(gradient_of, outputs)],
                list(map(gradient_of, self._wanted)),
                forward.scalars,
                changed=(),
                style=forward.style,
            )
        return self._backward[given]

    def __str__(self) -> str:
        return f"{self.op}({', '.join(f'{array.name}: {array.dtype}{list(array.shape)}' for array in self._inputs)})"


def _may_overlap(first: Tensor, second: Tensor) -> bool:
    return first._offset < second._offset + second._layout.span and second._offset < first._offset + first._layout.span


class _CallNode(Node):
    __slots__ = ("_call", "_numbers", "_precision", "_site", "name", "saved", "versions")

    def __init__(self, call: Call, edges: list[Edge], numbers: list[Any], precision: Precision) -> None:
        Node.__init__(self, edges)
        self.name = call.op
        self._call = call
        self._numbers = numbers
        self._precision = precision
        self.saved: list[Tensor] = []
        self.versions: list[int] = []
        self._site = sites.user_site(4)

    def backward(self, given: dict[int, Tensor]) -> list[Tensor]:
        try:
            check_saved(self, self.saved, self.versions)
            order = tuple(sorted(given))
            cotangents = [given[at] for at in order]
            routine = self._call.backward_routine(order)
            gradients = routine.run(self.saved + cotangents, self._numbers, self._precision)
            if modes.anomaly:
                anomaly.inspect(self.name, "backward", cotangents, (), gradients)
        except OpgenError as error:
            sites.extend(error, f"  in the gradient of {self._call}\n  called from {sites.spell(self._site)}")
            raise
        return gradients

    def release(self) -> None:
        if self.saved:
            self.saved, self.released = [], True
