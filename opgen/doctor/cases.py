"""Jobs made straight from op text, with their inputs, so that a device can be tested below the runtime."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.compiler import language
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import Instance
from opgen.compiler.job import Argument, Buffer, Job, Step, Style, View
from opgen.driver import Executable

Arrays = dict[str, NDArray[Any]]
_TOLERANCE = 1e-4
_UNWRITTEN = 77


@dataclass(frozen=True)
class Case:
    instance: Instance
    job: Job
    inputs: Arrays
    scalars: dict[str, float]

    @functools.cached_property
    def expected(self) -> Arrays:
        return interpreter.run(self.instance.forward, self.inputs, self.scalars)

    def run(self, executable: Executable) -> Arrays:
        """Everything that the job leaves in its buffers, by name."""
        device = executable.device
        values = {array.name: self.inputs[array.name].copy() for array in self.instance.inputs}
        values |= {array.name: np.full(array.shape, _UNWRITTEN, array.dtype.numpy) for array in self.instance.outputs}
        blocks = [device.allocate(value.nbytes) for value in values.values()]
        for block, value in zip(blocks, values.values(), strict=True):
            device.upload(block, value)
        executable.run(blocks, list(self.scalars.values()))
        for block, value in zip(blocks, values.values(), strict=True):
            device.download(block, value)
        return values

    def mistakes(self, executable: Executable) -> list[str]:
        """A line for each array that differs from the interpreter's."""
        lines = []
        for name, found in self.run(executable).items():
            wanted = self.expected[name]
            wrong = np.flatnonzero(~np.isclose(found, wanted, _TOLERANCE, _TOLERANCE, equal_nan=True))
            if wrong.size:
                first = f"element {wrong[0]} is {found.flat[wrong[0]]:.7g}, not {wanted.flat[wrong[0]]:.7g}"
                lines.append(f"{wrong.size} of {found.size} values of {name} are wrong: {first}")
        return lines


@functools.cache
def _ops() -> dict[str, language.Op]:
    return language.load_ops([language.read_source(Path(__file__).with_name("cases.op"))])


def case(op: str, style: Style = "special", **arguments: Any) -> Case:
    """An op of `cases.op`. A tuple stands for a random float32 array of that shape."""
    generator = np.random.default_rng(0)
    given = {n: generator.uniform(-1, 1, v).astype("f4") if isinstance(v, tuple) else v for n, v in arguments.items()}
    inputs = {name: value for name, value in given.items() if isinstance(value, np.ndarray)}
    types = {name: language.TensorType(DType[value.dtype.name], value.shape) for name, value in inputs.items()}
    instance = language.instantiate(_ops()[op], given | types)
    arrays = (*instance.inputs, *instance.outputs)
    views = {
        array.name: View(number, tuple(math.prod(array.shape[axis + 1 :]) for axis in range(len(array.shape))))
        for number, array in enumerate(arrays)
    }
    scalars = {scalar.name: Argument(number) for number, scalar in enumerate(instance.scalars)}
    job = Job(tuple(Buffer(a.dtype, a.shape) for a in arrays), (Step(instance.forward, views, scalars),), style)
    return Case(instance, job, inputs, {name: arguments[name] for name in scalars})


def one_of_each() -> dict[str, Case]:
    """Odd-sized cases that between them reach every schedule family."""
    indices = np.random.default_rng(1).integers(0, 50, 301)
    return {
        "map": case("wave", x=(37, 129), scale=1.5),
        "softmax": case("rows", x=(9, 301)),
        "sum": case("total", x=(5003,)),
        "product": case("product", a=(37, 45), b=(45, 70)),
        "statistics": case("statistics", a=(230, 9), b=(9, 36)),
        "convolution": case("window", x=(3, 7, 33), w=(18, 7, 3)),
        "gather": case("pick", table=(50, 19), at=indices),
        "scatter": case("bags", x=(301, 70), bag=indices, count=50),
        "large scatter": case("bags", x=(301, 6), bag=indices * 13, count=700),
        "attention": case("attend", q=(70, 13), k=(75, 13), v=(75, 9)),
        "scan": case("running", x=(3, 700)),
        "recurrence": case("trellis", x=(7, 3, 37)),
        "sort": case("order", x=(3, 301)),
        "update": case("descend", p=(1001,), v=(1001,), g=(1001,), lr=0.1),
    }
