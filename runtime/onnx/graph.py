"""An ONNX graph under construction, and the names that tensors have in it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opgen import __version__
from opgen.errors import ArgumentError, UnsupportedError
from opgen.runtime.core import DType, Tensor
from opgen.runtime.extras import import_extra

OPSET, IR_VERSION = 20, 9
BATCH = "batch"


@dataclass(frozen=True)
class PerSample:
    """A size that is `factor` times the batch."""

    factor: int


Shape = Sequence[int | PerSample]


def _memory(tensor: Tensor) -> object:
    return tensor._storage


class Graph:
    """A tensor that no node has made is a constant. `known` gives the names of the model's own."""

    def __init__(self, known: Mapping[str, Tensor]) -> None:
        self.onnx = import_extra("onnx", "onnx", "Export to ONNX")
        self._known = {tensor.data_key(): name for name, tensor in known.items()}
        self._nodes: list[Any] = []
        self._constants: dict[str, Any] = {}
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []
        # For each piece of memory, the names of its views. The keys keep the memory from being used again.
        self._names: dict[object, dict[object, str]] = {}
        self._computed: set[str] = set()
        self._varying: set[object] = set()
        self._batch = ""

    def element_type(self, dtype: DType) -> int:
        return int(self.onnx.helper.np_dtype_to_tensor_dtype(dtype.numpy))

    def _describe(self, name: str, dtype: DType, shape: Shape) -> Any:
        if any(name == other.name for other in (*self._inputs, *self._outputs)):
            raise ArgumentError(f"two inputs or outputs are named {name!r}, and each needs a name of its own")
        sizes = [size if isinstance(size, int) else BATCH if size.factor == 1 else None for size in shape]
        return self.onnx.helper.make_tensor_value_info(name, self.element_type(dtype), sizes)

    def add_input(self, name: str, tensor: Tensor, shape: Shape) -> None:
        self._inputs.append(self._describe(name, tensor.dtype, shape))
        self.bind(tensor, name)

    def add_output(self, name: str, tensor: Tensor, shape: Shape) -> None:
        self._nodes.append(self.onnx.helper.make_node("Identity", [self.name(tensor)], [name]))
        self._outputs.append(self._describe(name, tensor.dtype, shape))

    def is_computed(self, tensor: Tensor) -> bool:
        return (
            _memory(tensor) in self._varying
            or self._names.get(_memory(tensor), {}).get(tensor.data_key()) in self._computed
        )

    def bind(self, tensor: Tensor, name: str, is_view: bool = False) -> None:
        """A view that follows the batch, such as an expanded parameter, leaves its memory constant."""
        if not is_view:
            self._varying.add(_memory(tensor))
        self._names.setdefault(_memory(tensor), {})[tensor.data_key()] = name
        self._computed.add(name)

    def forget(self, tensor: Tensor) -> None:
        """Its memory has been written, so no earlier name describes it."""
        self._names.pop(_memory(tensor), None)

    def name(self, tensor: Tensor) -> str:
        names, key = self._names.setdefault(_memory(tensor), {}), tensor.data_key()
        if key not in names:
            if self.is_computed(tensor):
                raise UnsupportedError("ONNX cannot express reading a tensor after another view of it was written")
            names[key] = self.constant(tensor.numpy(), self._known.pop(key, None))
        return names[key]

    def constant(self, values: Any, name: str | None = None) -> str:
        name = name or f"constant:{len(self._constants)}"
        self._constants[name] = self.onnx.numpy_helper.from_array(np.asarray(values, order="C"), name)
        return name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def sizes(self, shape: Shape) -> str:
        if all(isinstance(size, int) for size in shape):
            return self.constant(np.array(shape, np.int64))
        self._batch = self._batch or self.node("Shape", self._inputs[0].name, end=1)
        fixed = self.integers(*(size if isinstance(size, int) else 0 for size in shape))
        factors = self.integers(*(0 if isinstance(size, int) else size.factor for size in shape))
        return self.node("Add", fixed, self.node("Mul", factors, self._batch))

    def value(self, operand: Any, dtype: DType) -> str:
        """A tensor or a number, as `dtype`. None is an input that is left out."""
        if not isinstance(operand, Tensor):
            return "" if operand is None else self.constant(np.asarray(operand, dtype.numpy))
        name = self.name(operand)
        return name if operand.dtype is dtype else self.node("Cast", name, to=self.element_type(dtype))

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"{kind}:{len(self._nodes)}"
        self._nodes.append(self.onnx.helper.make_node(kind, inputs, [output], **attributes))
        return output

    def serialised(self, name: str) -> bytes:
        """The model, without what no output needs."""
        needed, nodes = {output.name for output in self._outputs}, []
        for node in reversed(self._nodes):
            if node.output[0] in needed:
                needed.update(node.input)
                nodes.append(node)
        constants = [constant for constant in self._constants.values() if constant.name in needed]
        if sum(len(constant.raw_data) for constant in constants) >= 2**31:
            raise UnsupportedError("the model's weights are more than the 2 GiB that one ONNX file can hold")
        helper = self.onnx.helper
        model = helper.make_model(
            helper.make_graph(nodes[::-1], name, self._inputs, self._outputs, constants),
            opset_imports=[helper.make_opsetid("", OPSET)],
            ir_version=IR_VERSION,
            producer_name="opgen",
            producer_version=__version__,
        )
        return bytes(model.SerializeToString())
