"""The ONNX form of each library op that has one."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opgen.compiler.ir.dtypes import promote
from opgen.errors import UnsupportedError
from opgen.runtime.core import DType, Tensor
from opgen.runtime.onnx.graph import Graph, Shape


@dataclass(frozen=True)
class Call:
    """An op as it was traced. Indexing gives an argument. `shape` is the first output's, in terms of the batch."""

    graph: Graph
    arguments: dict[str, Any]
    dtype: DType
    shape: Shape

    def __getitem__(self, name: str) -> Any:
        return self.arguments[name]

    def read(self, *names: str) -> list[str]:
        """Arguments in the output's type."""
        return [self.graph.value(self[name], self.dtype) for name in names]

    def number(self, value: Any) -> str:
        return self.graph.value(value, self.dtype)

    def per_axis(self, name: str) -> list[int]:
        """An argument with a value for each spatial axis of `x`."""
        return [int(value) for value in np.broadcast_to(self[name], self["x"].dim() - 2)]

    def axes(self) -> list[int]:
        dim = self["dim"]
        return list(range(self["x"].dim())) if dim is None else [int(axis) for axis in np.atleast_1d(dim)]


Form = Callable[[Graph, Call], str | Sequence[str]]


def _direct(kind: str, *inputs: str, **attributes: str) -> Form:
    """A node of the same meaning. Each attribute names the argument that it comes from."""
    return lambda g, c: g.node(kind, *c.read(*inputs), **{name: c[source] for name, source in attributes.items()})


def _sloped(kind: str, slope: str) -> Form:
    return lambda g, c: g.node(kind, *c.read("x"), alpha=float(c[slope]))


def _comparison(kind: str, negated: bool = False) -> Form:
    def form(g: Graph, c: Call) -> str:
        types = [
            x.dtype if isinstance(x, Tensor) else DType.float32 if isinstance(x, float) else DType.int64
            for x in (c["a"], c["b"])
        ]
        result = g.node(kind, *(g.value(c[name], promote(*types)) for name in "ab"))
        return g.node("Not", result) if negated else result

    return form


def _bitwise(kind: str) -> Form:
    return lambda g, c: g.node(kind if c.dtype is DType.bool else f"Bitwise{kind}", *c.read("a", "b"))


def _reduction(kind: str) -> Form:
    return lambda g, c: g.node(kind, *c.read("x"), g.integers(*c.axes()), keepdims=1)


def _argmax(g: Graph, c: Call) -> str:
    if len(c.axes()) != 1:
        raise UnsupportedError("it needs a single axis")
    return g.node("ArgMax", g.name(c["x"]), axis=c.axes()[0], keepdims=1)


def _window(c: Call, *names: str) -> dict[str, Any]:
    spelt = {"kernel": "kernel_shape", "dilation": "dilations", "output_padding": "output_padding"}
    more = {spelt[name]: c.per_axis(name) for name in names}
    return {"strides": c.per_axis("stride"), "pads": c.per_axis("padding") * 2, **more}


def _max_pool(g: Graph, c: Call) -> str:
    return g.node("MaxPool", *c.read("x"), **_window(c, "kernel", "dilation"), ceil_mode=int(c["ceil_mode"]))


def _avg_pool(g: Graph, c: Call) -> str:
    if c["divisor"] is not None:
        raise UnsupportedError("ONNX has no divisor_override")
    flags = {name: int(c[name]) for name in ("ceil_mode", "count_include_pad")}
    return g.node("AveragePool", *c.read("x"), **_window(c, "kernel"), **flags)


def _adaptive_avg_pool(g: Graph, c: Call) -> str:
    """Windows of uneven length are a product with an averaging matrix, axis by axis."""
    (x,), rank = c.read("x"), c["x"].dim()
    if set(c.per_axis("size")) == {1}:
        return g.node("GlobalAveragePool", x)
    for axis, size in enumerate(c.per_axis("size"), 2):
        length, order = c["x"].shape[axis], list(range(rank))
        if length != size:
            matrix = np.zeros((length, size))
            for out in range(size):
                matrix[out * length // size : -(-(out + 1) * length // size), out] = 1
            order[axis], order[-1] = order[-1], order[axis]
            averaged = g.node("MatMul", g.node("Transpose", x, perm=order), c.number(matrix / matrix.sum(0)))
            x = g.node("Transpose", averaged, perm=order)
    return x


def _linear(g: Graph, c: Call) -> str:
    x, weight, bias = c.read("x", "w", "b")
    if c["x"].dim() == 2:
        return g.node("Gemm", x, weight, bias, transB=1)
    product = g.node("MatMul", x, g.node("Transpose", weight))
    return g.node("Add", product, bias) if bias else product


def _scale_and_shift(c: Call, size: int) -> list[str]:
    scale, shift = c.read("w", "b")
    return [scale or c.number(np.ones(size)), shift or c.number(np.zeros(size))]


def _batch_norm(g: Graph, c: Call) -> str:
    inputs = (*c.read("x"), *_scale_and_shift(c, c["x"].shape[1]), *c.read("centre", "variance"))
    return g.node("BatchNormalization", *inputs, epsilon=float(c["eps"]))


def _layer_norm(g: Graph, c: Call) -> str:
    return g.node("LayerNormalization", *c.read("x"), *_scale_and_shift(c, c["x"].shape[-1]), epsilon=float(c["eps"]))


def _group_norm(g: Graph, c: Call) -> str:
    groups, channels = c["groups"], c["x"].shape[1]
    rows = g.node("Reshape", *c.read("x"), g.integers(0, groups, -1))
    plain = c.number(np.ones(groups)), c.number(np.zeros(groups))
    y = g.node("Reshape", g.node("InstanceNormalization", rows, *plain, epsilon=float(c["eps"])), g.sizes(c.shape))
    by_channel = g.integers(channels, *[1] * (len(c.shape) - 2))
    scale, shift = (g.node("Reshape", part, by_channel) for part in _scale_and_shift(c, channels))
    return g.node("Add", g.node("Mul", y, scale), shift)


def _rms_norm(g: Graph, c: Call) -> str:
    x, scale, eps = c.read("x", "w", "eps")
    y = g.node("Div", x, g.node("Sqrt", g.node("Add", g.node("ReduceMean", g.node("Mul", x, x), g.integers(-1)), eps)))
    return g.node("Mul", y, scale) if scale else y


def _attention(g: Graph, c: Call) -> str:
    if c["dropout"] is not None:
        raise UnsupportedError("its dropout is on")
    query, key, value, bias = c.read("query", "key", "value", "bias")
    *leading, rows, columns = range(c["key"].dim())
    scale = c["query"].shape[-1] ** -0.5 if c["scale"] is None else c["scale"]
    scores = g.node(
        "MatMul", g.node("Mul", query, c.number(scale)), g.node("Transpose", key, perm=[*leading, columns, rows])
    )
    scores, hidden = g.node("Add", scores, bias) if bias else scores, c.number(-math.inf)
    if c["causal"]:
        scores = g.node(
            "Where", g.constant(np.tri(c["query"].shape[-2], c["key"].shape[-2], dtype=bool)), scores, hidden
        )
    if c["mask"] is not None:
        scores = g.node("Where", g.name(c["mask"]), scores, hidden)
    weights = g.node("Softmax", scores, axis=-1)
    if bias or c["mask"] is not None:  # A query that may see nothing gives zeros.
        blind = g.node("Equal", g.node("ReduceMax", scores, g.integers(-1)), hidden)
        weights = g.node("Where", blind, c.number(0), weights)
    return g.node("MatMul", weights, value)


def _gates(g: Graph, gates: str, count: int) -> list[str]:
    return [g.node("Gather", gates, g.constant(np.int64(number)), axis=1) for number in range(count)]


def _lstm_cell(g: Graph, c: Call) -> tuple[str, str]:
    enter, forget, fresh, leave = _gates(g, g.node("Add", *c.read("from_input", "from_state")), 4)
    kept = g.node("Mul", g.node("Sigmoid", forget), *c.read("cell"))
    cell = g.node("Add", kept, g.node("Mul", g.node("Sigmoid", enter), g.node("Tanh", fresh)))
    return g.node("Mul", g.node("Sigmoid", leave), g.node("Tanh", cell)), cell


def _gru_cell(g: Graph, c: Call) -> str:
    from_input, from_state = (_gates(g, gates, 3) for gates in c.read("from_input", "from_state"))
    reset, update = (g.node("Sigmoid", g.node("Add", from_input[n], from_state[n])) for n in range(2))
    fresh = g.node("Tanh", g.node("Add", from_input[2], g.node("Mul", reset, from_state[2])))
    return g.node("Add", fresh, g.node("Mul", update, g.node("Sub", *c.read("state"), fresh)))


def _slice(g: Graph, c: Call) -> str:
    cut = [(axis, span) for axis, span in enumerate(c["ranges"]) if span != range(c["x"].shape[axis])]
    if not cut:
        return g.name(c["x"])
    columns = zip(*((span.start, span.stop, axis, span.step) for axis, span in cut), strict=True)
    return g.node("Slice", *c.read("x"), *(g.integers(*column) for column in columns))


def _margins(g: Graph, c: Call) -> str:
    return g.integers(*(int(n) for side in ("before", "after") for n in np.broadcast_to(c[side], c["x"].dim())))


def _softplus(g: Graph, c: Call) -> str:
    x, beta, threshold = c.read("x", "beta", "threshold")
    scaled = g.node("Mul", x, beta)
    return g.node("Where", g.node("Greater", scaled, threshold), x, g.node("Div", g.node("Softplus", scaled), beta))


def _clamp(g: Graph, c: Call) -> str:
    x, *limits = c.read("x", "low", "high")
    bounds = [(kind, limit) for kind, limit in zip(("Max", "Min"), limits, strict=True) if limit]
    return functools.reduce(lambda y, bound: g.node(bound[0], y, bound[1]), bounds, x)


_UNARY = (
    "Abs", "Acos", "Asin", "Atan", "Ceil", "Cos", "Cosh", "Erf", "Exp", "Floor", "HardSwish", "Log", "Mish", "Neg",
    "Reciprocal", "Relu", "Round", "Selu", "Sigmoid", "Sign", "Sin", "Sinh", "Softsign", "Sqrt", "Tan", "Tanh",
)  # fmt: skip
_BINARY = {
    "add": "Add", "sub": "Sub", "mul": "Mul", "div": "Div", "pow": "Pow", "maximum": "Max", "minimum": "Min",
    "matmul": "MatMul", "logical_and": "And", "logical_or": "Or",
}  # fmt: skip
_COMPARISONS = {"eq": "Equal", "lt": "Less", "le": "LessOrEqual", "gt": "Greater", "ge": "GreaterOrEqual"}
_REDUCTIONS = {"sum": "ReduceSum", "mean": "ReduceMean", "prod": "ReduceProd", "amax": "ReduceMax", "amin": "ReduceMin"}
_PAD_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}

FORMS: dict[str, Form] = {
    **{kind.lower(): _direct(kind, "x") for kind in _UNARY},
    **{name: _direct(kind, "a", "b") for name, kind in _BINARY.items()},
    **{name: _comparison(kind) for name, kind in _COMPARISONS.items()},
    **{name: _reduction(kind) for name, kind in _REDUCTIONS.items()},
    "ne": _comparison("Equal", negated=True),
    "bitwise_and": _bitwise("And"),
    "bitwise_or": _bitwise("Or"),
    "bitwise_xor": _bitwise("Xor"),
    "logical_not": _direct("Not", "x"),
    "argmax": _argmax,
    "clamp": _clamp,
    "rsqrt": lambda g, c: g.node("Reciprocal", g.node("Sqrt", *c.read("x"))),
    "whole_power": _direct("Pow", "x", "exponent"),
    "where": lambda g, c: g.node("Where", g.name(c["condition"]), *c.read("a", "b")),
    "masked_fill": lambda g, c: g.node("Where", g.name(c["mask"]), *c.read("value", "x")),
    "leaky_relu": _sloped("LeakyRelu", "negative_slope"),
    "elu": _sloped("Elu", "alpha"),
    "celu": _sloped("Celu", "alpha"),
    "gelu": _direct("Gelu", "x", approximate="approximate"),
    "relu6": lambda g, c: g.node("Clip", *c.read("x"), c.number(0), c.number(6)),
    "hardtanh": _direct("Clip", "x", "min_val", "max_val"),
    "hardsigmoid": lambda g, c: g.node("HardSigmoid", *c.read("x"), alpha=1 / 6),
    "silu": lambda g, c: g.node("Mul", *c.read("x"), g.node("Sigmoid", *c.read("x"))),
    "softplus": _softplus,
    "softmax": _direct("Softmax", "x", axis="dim"),
    "log_softmax": _direct("LogSoftmax", "x", axis="dim"),
    "linear": _linear,
    "conv": lambda g, c: g.node("Conv", *c.read("x", "w", "b"), group=c["groups"], **_window(c, "dilation")),
    "conv_transpose": lambda g, c: g.node(
        "ConvTranspose", *c.read("x", "w", "b"), group=c["groups"], **_window(c, "dilation", "output_padding")
    ),
    "max_pool": _max_pool,
    "avg_pool": _avg_pool,
    "adaptive_avg_pool": _adaptive_avg_pool,
    "frozen_batch_norm": _batch_norm,
    "layer_norm": _layer_norm,
    "group_norm": _group_norm,
    "rms_norm": _rms_norm,
    "attention": _attention,
    "lstm_cell": _lstm_cell,
    "gru_cell": _gru_cell,
    "embedding": lambda g, c: g.node("Gather", *c.read("table"), g.value(c["ids"], DType.int64)),
    "index_select": lambda g, c: g.node("Gather", *c.read("x"), g.value(c["index"], DType.int64), axis=c["dim"]),
    "cat": lambda g, c: g.node("Concat", *map(c.number, c["xs"]), axis=c["dim"]),
    "stack": lambda g, c: g.node("Concat", *(g.node("Unsqueeze", c.number(x), g.integers(0)) for x in c["xs"]), axis=0),
    "pad": lambda g, c: g.node("Pad", *c.read("x"), _margins(g, c), *c.read("value")),
    "extend": lambda g, c: g.node("Pad", *c.read("x"), _margins(g, c), mode=_PAD_MODES[c["mode"]]),
    "cast": lambda g, c: c.read("x"),
    "full": lambda g, c: g.node("Expand", *c.read("value"), g.sizes(c.shape)),
    "assign": lambda g, c: g.node("Expand", *c.read("source"), g.sizes(c.shape)),
    "view:detach": lambda g, c: c.read("x"),
    "view:reshape": lambda g, c: g.node("Reshape", *c.read("x"), g.sizes(c.shape), allowzero=1),
    "view:expand": lambda g, c: g.node("Expand", *c.read("x"), g.sizes(c.shape)),
    "view:permute": _direct("Transpose", "x", perm="dims"),
    "view:slice": _slice,
}
