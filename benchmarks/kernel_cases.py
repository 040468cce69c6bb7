"""The kernel suite. A case is written once, against the names that opgen's runtime and PyTorch share."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
import torch_models


@dataclass(frozen=True)
class Integers:
    shape: tuple[int, ...]
    limit: int


@dataclass(frozen=True)
class Case:
    """`function(library, *tensors)`, or with `wanted` its gradient for those inputs. The last tensor is the cotangent.

    With `both`, the forward result counts too. `peer` replaces the function for PyTorch, and `numpy` is a second peer.
    `make(library, *tensors)` gives the function to time, for cases that have state.
    """

    group: str
    name: str
    inputs: tuple[tuple[int, ...] | Integers, ...]
    function: Callable[..., Any] | None
    flops: int = 0
    traffic: int = 0
    wanted: tuple[int, ...] = ()
    both: bool = False
    peer: Callable[..., Any] | None = None
    numpy: Callable[..., Any] | None = None
    make: Callable[..., Any] | None = None


def suite(on_gpu: bool) -> list[Case]:
    return [*_products(on_gpu), *_convolutions(on_gpu), *_attention(on_gpu), *_memory_bound(on_gpu), *_sorting()]


def _products(on_gpu: bool) -> Iterator[Case]:
    def case(name: str, shapes: Any, flops: int, function: Callable[..., Any]) -> Case:
        return Case("product", name, shapes, lambda _, a, b: function(a, b), flops, numpy=function)

    squares = [(size,) * 3 for size in (512, 1536, 4096)[: 2 + on_gpu]]
    for m, n, k in (*squares, (1000, 1001, 999), (8, 4096, 4096)):
        yield case(f"matmul {m}x{n}x{k}", ((m, k), (k, n)), 2 * m * n * k, lambda a, b: a @ b)
    mlp = [("mlp", 4096 if on_gpu else 256, *sizes) for sizes in ((784, 2048), (2048, 2048), (2048, 10))]
    widths = ((384, 1152), (384, 384), (384, 1536), (1536, 384), (384, 256))
    for model, m, k, n in mlp + [("gpt", 256 * (64 if on_gpu else 4), *sizes) for sizes in widths]:
        name, flops = f"{model} linear {k}>{n}", 2 * m * n * k
        yield case(f"{name} forward", ((m, k), (n, k)), flops, lambda x, w: x @ w.T)
        yield case(f"{name} dx", ((m, n), (n, k)), flops, lambda g, w: g @ w)
        yield case(f"{name} dw", ((m, n), (m, k)), flops, lambda g, x: g.T @ x)


def _layers(model: str, sample: tuple[int, ...]) -> list[tuple[Any, ...]]:
    """The model's distinct convolutions: input, weight and output shapes, stride, padding and groups."""
    network, found = torch_models.build(model).eval(), []

    def note(layer: Any, inputs: Any, output: Any) -> None:
        shapes = (inputs[0].shape[1:], layer.weight.shape, output.shape[1:])
        found.append((*map(tuple, shapes), layer.stride, layer.padding, layer.groups))

    for layer in network.modules():
        if isinstance(layer, torch.nn.Conv2d):
            layer.register_forward_hook(note)
    with torch.no_grad():
        network(torch.zeros(1, *sample))
    return list(dict.fromkeys(found))


def _convolutions(on_gpu: bool) -> Iterator[Case]:
    batch, image = 64 if on_gpu else 8, (3, 224, 224)
    mobile = _layers("mobilenet_v2", image)
    kinds = ([layer for layer in mobile if layer[-1] > 1], [layer for layer in mobile if layer[1][-1] == 1])
    # An early, a middle and a late layer of each kind.
    chosen = [kind[place] for kind in kinds for place in (1, len(kind) // 2, -1)]
    models = (("lenet", 64, _layers("lenet", (1, 28, 28))), ("resnet18", batch, _layers("resnet18", image)))
    for model, count, layers in (*models, ("mobilenet_v2", batch, chosen)):
        for x, w, y, *options in layers:
            yield from _convolution(model, (count, *x), w, (count, *y), *options)


def _convolution(model: str, x: Any, w: Any, y: Any, stride: Any, padding: Any, groups: int) -> Iterator[Case]:
    def forward(library: Any, inputs: Any, weight: Any) -> Any:
        return library.nn.functional.conv2d(inputs, weight, None, stride, padding, 1, groups)

    def backward(which: int) -> Callable[..., Any]:
        settings = (None, stride, padding, (1, 1), False, (0, 0), groups, (which == 0, which == 1, False))
        return lambda inputs, weight, g: torch.ops.aten.convolution_backward(g, inputs, weight, *settings)[which]

    name = f"{model} {'depthwise' if groups > 1 else 'conv'} {w[-1]}x{w[-1]}/{stride[0]} {x[1]}>{y[1]} at {x[-1]}"
    work = (2 * math.prod(y) * math.prod(w[1:]), 4 * sum(map(math.prod, (x, w, y))))
    yield Case("convolution", f"{name} forward", (x, w), forward, *work)
    for which, part in enumerate(("dx", "dw")):
        yield Case("convolution", f"{name} {part}", (x, w, y), forward, *work, (which,), peer=backward(which))


def _attention(on_gpu: bool) -> Iterator[Case]:
    def causal(library: Any, *tensors: Any) -> Any:
        return library.nn.functional.scaled_dot_product_attention(*tensors, is_causal=True)

    for batch, heads, length, width in ((64, 6, 256, 64), (8, 12, 1024, 64), (2, 8, 4096, 128)):
        shape = (batch, heads, length, width) if on_gpu else (max(batch // 16, 1), 2, length, width)
        # Two products forward and five backward, each over half of the pairs.
        name, flops = f"causal over {length}, heads of {width}, forward+backward", 7 * math.prod(shape) * length
        yield Case("attention", name, (shape,) * 4, causal, flops, wanted=(0, 1, 2), both=True)


def _sorting() -> Iterator[Case]:
    def case(name: str, shape: tuple[int, int], function: Callable[..., Any]) -> Case:
        return Case("sorting", f"{name} of {shape[0]}x{shape[1]}", (shape,), function, 0, 4 * math.prod(shape))

    for shape in ((8192, 64), (1024, 1024), (256, 4096), (32, 32768), (1, 2**20)):
        yield case("sort", shape, lambda _, x: x.sort().values)
    for shape, k in (((8192, 64), 4), ((256, 1000), 5), ((2048, 1024), 20), ((64, 50257), 50)):
        yield case(f"top {k}", shape, lambda _, x, k=k: x.topk(k).values)
    yield case("median", (1024, 513), lambda _, x: x.median(1).values)


def _adam(library: Any, parameter: Any, gradient: Any) -> Callable[[], Any]:
    parameter.requires_grad_().grad = gradient
    options = {"fused": True, "capturable": parameter.is_cuda} if library is torch else {}
    optimizer = library.optim.Adam([parameter], **options)

    def step() -> list[Any]:
        optimizer.step()
        return []

    return step


def _memory_bound(on_gpu: bool) -> Iterator[Case]:
    rows, width = 65536 if on_gpu else 16384, 1024
    matrix, vector, image = (rows, width), (width,), (rows // 256, 64, 64, 64)
    labels, size = Integers((rows,), width), 4 * rows * width

    def functional(name: str, *settings: Any) -> Callable[..., Any]:
        return lambda library, *tensors: getattr(library.nn.functional, name)(*tensors, *settings)

    def layer_norm(library: Any, x: Any, weight: Any, bias: Any) -> Any:
        return library.nn.functional.layer_norm(x, vector, weight, bias)

    def batch_norm(library: Any, x: Any, weight: Any, bias: Any) -> Any:
        return library.nn.functional.batch_norm(x, None, None, weight, bias, True)

    # Inputs, function, output shape, and the passes over the large tensor that forward and then backward need.
    table = {
        "broadcast add": ((matrix, vector), lambda _, x, b: x + b, matrix, 2, 1),
        "gelu": ((matrix,), functional("gelu"), matrix, 2, 2),
        "row sum": ((matrix,), lambda _, x: x.sum(1), (rows,), 1, 1),
        "column sum": ((matrix,), lambda _, x: x.sum(0), vector, 1, 1),
        "transpose": ((matrix,), lambda _, x: x.T.contiguous(), (width, rows), 2, 2),
        "softmax": ((matrix,), functional("softmax", 1), matrix, 2, 2),
        "layer norm": ((matrix, vector, vector), layer_norm, matrix, 2, 2),
        "batch norm": ((image, (64,), (64,)), batch_norm, image, 3, 3),
        "max pool": ((image,), functional("max_pool2d", 3, 2, 1), (*image[:2], 32, 32), 1.25, 1.25),
        "cross entropy": ((matrix, labels), functional("cross_entropy"), (), 1, 1),
        "embedding": ((labels, (width, width)), functional("embedding"), matrix, 1, 1),
        "cumsum": ((matrix,), lambda _, x: x.cumsum(1), matrix, 2, 2),
    }
    for name, (inputs, function, output, forward, backward) in table.items():
        floats = tuple(number for number, shape in enumerate(inputs) if not isinstance(shape, Integers))
        # The gradient of a sum for its large operand is the cotangent itself, which is no work.
        wanted = floats[1:] if name == "broadcast add" else floats
        yield Case("memory", f"{name} forward", inputs, function, 0, int(forward * size))
        traffic = int((forward + backward) * size)
        yield Case("memory", f"{name} forward+backward", (*inputs, output), function, 0, traffic, wanted, both=True)
    yield Case("memory", "adam step", (matrix, matrix), None, 0, 7 * size, make=_adam)
