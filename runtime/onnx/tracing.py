"""Export by tracing: the model runs, and each op that it calls becomes nodes."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opgen import runtime as rt
from opgen import storage
from opgen.errors import ArgumentError, ArgumentTypeError, UnsupportedError
from opgen.runtime import core
from opgen.runtime.core import Tensor
from opgen.runtime.nn.module import Module
from opgen.runtime.onnx.forms import FORMS, Call
from opgen.runtime.onnx.graph import Graph, PerSample, Shape

_FIXED_ADVICE = "Pass dynamic_batch=False to export the model for the example's batch alone."

# An op's name, its plain arguments, and the shapes of its results.
Sketch = tuple[str, dict[str, Any], list[tuple[int, ...]]]


def _tensors(nest: Any) -> Iterator[Tensor]:
    if isinstance(nest, Tensor):
        yield nest
    elif isinstance(nest, dict | list | tuple):
        for item in nest.values() if isinstance(nest, dict) else nest:
            yield from _tensors(item)


def _results(arguments: dict[str, Any], outputs: Sequence[Tensor]) -> Sequence[Tensor]:
    """An op without outputs writes its first argument."""
    return outputs or [next(_tensors(arguments))]


def _sketch(name: str, arguments: dict[str, Any], outputs: Sequence[Tensor]) -> Sketch:
    plain = {key: value for key, value in arguments.items() if key != "shape" and not list(_tensors(value))}
    if "ranges" in plain:  # A whole axis is the same slice at any size.
        plain["ranges"] = [
            span != range(n) and span for span, n in zip(plain["ranges"], arguments["x"].shape, strict=True)
        ]
    return name, plain, [tuple(tensor.shape) for tensor in _results(arguments, outputs)]


class _Tracer:
    """`larger` holds the sketches of a run on a batch of one more, which tells what depends on the batch."""

    def __init__(self, graph: Graph, batch: int, larger: list[Sketch] | None) -> None:
        self.graph, self.batch = graph, batch
        self.larger = None if larger is None else iter(larger)
        self._draws, self._read_backs = core.default_generator.counter, core.read_backs()

    def general_shape(self, shape: Sequence[int], larger: Sequence[int]) -> Shape:
        sizes = list(zip(shape, larger, strict=True))
        if any(size != other and size != (other - size) * self.batch for size, other in sizes):
            raise UnsupportedError(f"The shape {list(shape)} is no multiple of the batch. {_FIXED_ADVICE}")
        return [size if size == other else PerSample(other - size) for size, other in sizes]

    def require_no_read_back(self) -> None:
        if core.read_backs() != self._read_backs:
            raise UnsupportedError("The model reads a tensor's value in Python, which ONNX would freeze.")

    def __call__(self, name: str, arguments: dict[str, Any], outputs: Sequence[Tensor]) -> None:
        self.require_no_read_back()
        if core.default_generator.counter != self._draws:
            raise UnsupportedError(f"The op {name} has no ONNX form: it draws random numbers.")
        own = _sketch(name, arguments, outputs)
        other = own if self.larger is None else next(self.larger, None)
        if other is None or other[:2] != own[:2]:
            raise UnsupportedError(f"The model's call of {name} changes with the batch. {_FIXED_ADVICE}")
        with core.trace_ops(lambda *_: None):  # Reading a constant may run an op.
            self._translate(name, arguments, outputs, self.general_shape(own[2][0], other[2][0]))
        self._read_backs = core.read_backs()

    def _translate(self, name: str, arguments: dict[str, Any], outputs: Sequence[Tensor], shape: Shape) -> None:
        graph, results = self.graph, _results(arguments, outputs)
        depends = any(map(graph.is_computed, _tensors(arguments))) or any(isinstance(n, PerSample) for n in shape)
        if not depends:  # Its results are constants.
            if not outputs:
                graph.forget(results[0])
            return
        if name not in FORMS:
            raise UnsupportedError(f"The op {name} has no ONNX form.")
        try:
            names = FORMS[name](graph, Call(graph, arguments, results[0].dtype, shape))
        except UnsupportedError as error:
            raise UnsupportedError(f"This call of the op {name} has no ONNX form: {error}.") from None
        if not outputs:
            graph.forget(results[0])
        for tensor, result in zip(results, [names] if isinstance(names, str) else names, strict=True):
            graph.bind(tensor, result, is_view=name.startswith("view:"))


def _with_batch(inputs: Sequence[Tensor], batch: int) -> list[Tensor]:
    return [rt.tensor(np.resize(tensor.numpy(), (batch, *tensor.shape[1:]))) for tensor in inputs]


def _names(given: Sequence[str] | None, stem: str, count: int) -> Sequence[str]:
    if given is not None and len(given) != count:
        raise ArgumentError(f"{stem}_names has {len(given)} names for {count} tensors")
    return given or ([stem] if count == 1 else [f"{stem}_{number}" for number in range(count)])


def export(
    model: Module,
    example: Tensor | Sequence[Tensor],
    path: str | os.PathLike[str],
    *,
    input_names: Sequence[str] | None = None,
    output_names: Sequence[str] | None = None,
    dynamic_batch: bool = True,
) -> None:
    """Writes what `model` computes in evaluation mode from inputs like `example`, a tensor or a tuple of them.

    With `dynamic_batch`, the first axis of every input may have any length. All other sizes are the example's.
    """
    inputs = list(example) if isinstance(example, list | tuple) else [example]
    if not isinstance(model, Module) or not inputs or not all(isinstance(tensor, Tensor) for tensor in inputs):
        raise ArgumentTypeError("export takes a Module, and a tensor or a tuple of tensors as its example")
    graph = Graph(model.state_dict())
    modes = [(module, module.training) for module in model.modules()]
    model.eval()
    try:
        with rt.no_grad():
            _trace(model, graph, list(_tensors(inputs)), input_names, output_names, dynamic_batch)
    finally:
        for module, training in modes:
            module.training = training
    storage.write_atomically(path, graph.serialised(type(model).__name__))


def _trace(
    model: Module,
    graph: Graph,
    inputs: list[Tensor],
    input_names: Sequence[str] | None,
    output_names: Sequence[str] | None,
    dynamic_batch: bool,
) -> None:
    batch, sketches = 0, list[Sketch]()
    larger_inputs, larger_outputs = inputs, None
    if dynamic_batch:
        if len({tensor.shape[:1] for tensor in inputs}) != 1 or not inputs[0].dim():
            raise ArgumentError(f"The inputs do not all start with the batch. {_FIXED_ADVICE}")
        batch = max(inputs[0].shape[0], 2)  # An axis of one could be taken for a broadcast.
        inputs, larger_inputs = _with_batch(inputs, batch), _with_batch(inputs, batch + 1)
        with core.trace_ops(lambda *call: sketches.append(_sketch(*call))):
            larger_outputs = list(_tensors(model(*larger_inputs)))
    else:
        inputs = [tensor.clone() for tensor in inputs]
    tracer = _Tracer(graph, batch, sketches if dynamic_batch else None)
    for name, tensor, larger in zip(_names(input_names, "input", len(inputs)), inputs, larger_inputs, strict=True):
        graph.add_input(name, tensor, tracer.general_shape(tensor.shape, larger.shape))
    with core.trace_ops(tracer):
        outputs = list(_tensors(model(*inputs)))
    tracer.require_no_read_back()
    if not outputs:
        raise ArgumentError("The model returned no tensor.")
    names = _names(output_names, "output", len(outputs))
    for name, tensor, larger in zip(names, outputs, larger_outputs or outputs, strict=True):
        graph.add_output(name, tensor, tracer.general_shape(tensor.shape, larger.shape))
