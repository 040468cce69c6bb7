"""Gradients on request, and gradient rules written in Python."""

from __future__ import annotations

from typing import Any

from opgen.errors import ArgumentTypeError, ShapeError
from opgen.runtime.core import Tensor, backward, detect_anomaly, grad, is_grad_enabled, no_grad, set_detect_anomaly
from opgen.runtime.core.graph import Edge, Node, check_saved
from opgen.runtime.core.views import edge_of, sum_to

__all__ = ["Function", "Variable", "backward", "detect_anomaly", "grad", "set_detect_anomaly"]


def Variable(data: Tensor, requires_grad: bool = False) -> Tensor:
    """For older scripts: a leaf that shares the memory of `data`."""
    return data.detach().requires_grad_(requires_grad)


class Context:
    """What a `Function`'s forward pass hands to its backward pass. It takes any attribute."""

    def __init__(self, needs_input_grad: tuple[bool, ...]) -> None:
        self.needs_input_grad = needs_input_grad
        self.saved_tensors: tuple[Tensor | None, ...] = ()
        self._constant: list[int] = []

    def save_for_backward(self, *tensors: Tensor | None) -> None:
        self.saved_tensors = tuple(None if tensor is None else tensor.detach() for tensor in tensors)

    def mark_non_differentiable(self, *tensors: Tensor) -> None:
        self._constant += map(id, tensors)


class Function:
    """A subclass has the static methods `forward(ctx, ...)` and `backward(ctx, ...)`, and is called through `apply`."""

    forward: Any
    backward: Any

    @classmethod
    def apply(cls, *args: Any) -> Any:
        edges = [edge_of(arg) if isinstance(arg, Tensor) and is_grad_enabled() else None for arg in args]
        context = Context(tuple(edge is not None for edge in edges))
        with no_grad():
            result = cls.forward(context, *args)
        outputs = list(result) if isinstance(result, tuple) else [result]
        node = _FunctionNode(cls, context, edges, args, outputs) if any(context.needs_input_grad) else None
        for at, output in enumerate(outputs):
            if isinstance(output, Tensor):
                outputs[at] = output.detach()  # It may be an input itself, whose place on the tape must stay.
                if node is not None and output.is_floating_point() and id(output) not in context._constant:
                    outputs[at]._edge = Edge(node, at)
        return tuple(outputs) if isinstance(result, tuple) else outputs[0]


class _FunctionNode(Node):
    def __init__(
        self, function: type[Function], context: Context, edges: list[Edge | None], args: Any, outputs: list[Any]
    ) -> None:
        super().__init__([edge for edge in edges if edge is not None])
        self.name = function.__name__
        self._function, self._context = function, context
        self._inputs = [None if edge is None else arg._layout for edge, arg in zip(edges, args, strict=True)]
        self._outputs = [output._layout if isinstance(output, Tensor) else None for output in outputs]
        self._saved = [tensor for tensor in context.saved_tensors if tensor is not None]
        self._versions = [tensor._storage.version for tensor in self._saved]

    def backward(self, given: dict[int, Tensor]) -> list[Tensor | None]:
        check_saved(self, self._saved, self._versions)
        some = next(iter(given.values()))
        cotangents = [
            given[at] if at in given else layout and some.new_zeros(layout.shape, dtype=layout.dtype)
            for at, layout in enumerate(self._outputs)
        ]
        result = self._function.backward(self._context, *cotangents)
        gradients = result if isinstance(result, tuple) else (result,)
        if len(gradients) < len(self._inputs) or any(extra is not None for extra in gradients[len(self._inputs) :]):
            raise ArgumentTypeError(
                f"{self.name}.backward gave {len(gradients)} gradients for {len(self._inputs)} inputs"
            )
        fitted: list[Tensor | None] = []
        for layout, gradient in zip(self._inputs, gradients, strict=False):
            if layout is not None and gradient is not None:
                pairs = zip(reversed(layout.shape), reversed(gradient.shape), strict=False)
                if gradient.ndim < len(layout.shape) or any(size not in (1, other) for size, other in pairs):
                    raise ShapeError(f"{self.name}.backward gave a {gradient._layout} gradient for a {layout} input")
                # A copy, since the rule may hand back a tensor that it keeps, and a leaf's grad changes in place.
                fitted.append(sum_to(gradient, layout.shape).to(layout.dtype, copy=True))
            elif layout is not None:
                fitted.append(None)
        return fitted

    def release(self) -> None:
        if self._saved:
            self._saved, self._context.saved_tensors, self.released = [], (), True
