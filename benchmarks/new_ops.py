"""A user's ops beside the PyTorch code that a user would write: `python benchmarks/new_ops.py [OP ...]`.

Each side runs forward and backward, ours captured and on a GPU PyTorch's as a CUDA graph. The ops are in `new_ops.op`.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import common
import numpy as np
import torch
from common import Side
from steps import kernel_times, show_kernels
from torch import Tensor
from torch.nn import functional as F

import opgen
from opgen import runtime as rt
from opgen.driver import Device

OPS = opgen.define(Path(__file__).with_suffix(".op").read_text())
_LARGER_ON_A_GPU = 16


def _cost_volume(a: Tensor, b: Tensor) -> Tensor:
    padded, (height, width) = F.pad(b, (2, 2, 2, 2)), a.shape[2:]
    costs = [(a * padded[..., i : i + height, j : j + width]).mean(1) for i in range(5) for j in range(5)]
    return torch.stack(costs, 1).unflatten(1, (5, 5))


def _local_attention(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    keys, values = (F.pad(each, (0, 0, 31, 0)).unfold(1, 32, 1) for each in (k, v))
    weights = (q.unsqueeze(-2) @ keys / q.shape[-1]).softmax(-1)
    return (weights @ values.mT).squeeze(-2)


def _gated_scan(a: Tensor, x: Tensor) -> Tensor:
    states = [torch.zeros_like(x[:, 0])]
    for gate, given in zip(a.sigmoid().unbind(1), x.unbind(1), strict=True):
        states.append(torch.addcmul(given, gate, states[-1]))
    return torch.stack(states[1:], 1)


def _response_norm(x: Tensor, gain: Tensor) -> Tensor:
    size = torch.linalg.vector_norm(x, dim=(1, 2), keepdim=True)
    return x * (1 + gain * size / size.mean(-1, keepdim=True))


def _chebyshev_layer(x: Tensor, w: Tensor) -> Tensor:
    return (x.atan().unsqueeze(-1) * torch.arange(w.shape[-1], device=x.device)).cos().flatten(1) @ w.flatten(1).T


def _mahalanobis(x: Tensor, centre: Tensor, metric: Tensor) -> Tensor:
    away = x - centre.unsqueeze(1)
    return (away @ metric * away).sum(-1).T


def _cosine_transform(x: Tensor) -> Tensor:
    steps = torch.arange(x.shape[-1], device=x.device)
    basis = (torch.pi * (steps + 0.5) * steps.unsqueeze(1) / len(steps)).cos()
    return basis @ x @ basis.T


# The twin, and the shapes on a CPU. On a GPU, the first axis of those in a list is longer.
CASES: dict[str, tuple[Callable[..., Tensor], list[Any]]] = {
    "squared_distances": (lambda p, q: torch.cdist(p, q) ** 2, [[512, 128], (1024, 128)]),
    "city_distances": (lambda p, q: torch.cdist(p, q, 1), [[256, 128], (1024, 128)]),
    "tropical_product": (lambda a, b: (a.unsqueeze(-1) + b).amax(1), [[128, 256], (256, 256)]),
    "additive_scores": (lambda q, k, v: (q[:, :, None] + k[:, None]).tanh() @ v, [[8, 64, 128], [8, 96, 128], (128,)]),
    "chamfer": (lambda p, q: torch.cdist(p, q).amin(-1) ** 2, [[4, 1024, 3], [4, 1024, 3]]),
    "bilinear_form": (lambda a, b, w: torch.einsum("ni,oij,nj->no", a, w, b), [[256, 96], [256, 96], (64, 96, 96)]),
    "low_rank": (lambda x, down, up: x @ down.T @ up.T, [[1024, 768], (16, 768), (768, 16)]),
    "cosines": (lambda p, q: F.normalize(p) @ F.normalize(q).T, [[512, 256], (1024, 256)]),
    "cost_volume": (_cost_volume, [[2, 64, 48, 64]] * 2),
    "local_attention": (_local_attention, [[8, 512, 64]] * 3),
    "gated_scan": (_gated_scan, [[4, 256, 512]] * 2),
    "response_norm": (_response_norm, [[8, 28, 28, 384], (384,)]),
    "dilation": (
        lambda x, shape: (x.unfold(2, 3, 1).unfold(3, 3, 1) + shape[:, None, None]).amax((-2, -1)),
        [[8, 32, 56, 56], (32, 3, 3)],
    ),
    "chebyshev_layer": (_chebyshev_layer, [[512, 256], (256, 256, 8)]),
    "votes": (lambda u, w: torch.einsum("ioed,bid->bioe", w, u), [[16, 1152, 8], (1152, 10, 16, 8)]),
    "soft_histogram": (lambda x, c: (-8 * (x.unsqueeze(-1) - c) ** 2).exp().mean(1), [[16, 8192], (64,)]),
    "linear_attention": (lambda q, k, v: (q / 4).exp() @ ((k / 4).exp().mT @ v) / v.shape[1], [[8, 512, 64]] * 3),
    "gated_projection": (lambda x, gate, w: (gate.relu() * x) @ w.tanh().T, [[512, 512], [512, 512], (512, 512)]),
    "mahalanobis": (_mahalanobis, [[1024, 64], (16, 64), (16, 64, 64)]),
    "cosine_transform": (_cosine_transform, [[256, 32, 32]]),
    "modulated_conv": (
        lambda x, style, w: F.conv2d(x * style[:, :, None, None], w, padding=1),
        [[4, 64, 32, 32], [4, 64], (64, 64, 3, 3)],
    ),
    "routed_linear": (
        lambda x, share, w: (F.linear(x, w.flatten(0, 1)).unflatten(1, w.shape[:2]) * share.unsqueeze(-1)).sum(1),
        [[512, 256], [512, 4], (4, 256, 256)],
    ),
}


def ours(name: str, where: str, precision: str) -> tuple[Callable[[], Any], list[rt.Tensor]]:
    """The captured pass, and its inputs with the cotangent last."""
    scale, function = _LARGER_ON_A_GPU if where == "cuda" else 1, getattr(OPS, name)
    shapes = [(shape[0] * scale, *shape[1:]) if isinstance(shape, list) else shape for shape in CASES[name][1]]
    random = np.random.default_rng(0)
    inputs = [rt.tensor(random.standard_normal(shape, np.float32), requires_grad=True) for shape in shapes]
    with torch.device("meta"):
        shape = CASES[name][0](*map(torch.empty, shapes)).shape
    cotangent = rt.tensor(random.standard_normal(shape, np.float32))

    @rt.capture
    def run() -> Any:
        with rt.precision(precision):
            result = function(*inputs)
            return result.detach(), *rt.autograd.grad(result, inputs, cotangent)

    return run, [*inputs, cotangent]


def measure(name: str, precision: str, device: Device, where: str, options: argparse.Namespace) -> dict[str, Any]:
    run, given = ours(name, where, precision)
    with common.tuning(options.budget):
        results = [each.numpy() for each in run()]
    *inputs, cotangent = (torch.from_numpy(each.numpy()).to(where).requires_grad_(each.requires_grad) for each in given)
    common.set_torch_precision(precision)

    def peer() -> tuple[Tensor, ...]:
        result = CASES[name][0](*inputs)
        return result.detach(), *torch.autograd.grad(result, inputs, cotangent)

    pairs = zip(results, (each.cpu().numpy() for each in peer()), strict=True)
    difference = max(float(np.abs(mine - theirs).mean() / np.abs(theirs).mean()) for mine, theirs in pairs)
    sides = {"opgen": Side(run, device.synchronize)}
    sides["PyTorch"] = Side(common.graphed(peer), torch.cuda.synchronize) if where == "cuda" else Side(peer)
    seconds = common.alternate(sides, options.rounds, 0.05, 0.0 if where == "cuda" else 0.05)
    ratio, times = seconds["PyTorch"] / seconds["opgen"], (f"{side} {s * 1e3:9.3f} ms" for side, s in seconds.items())
    print(f"{name:<19}{precision}", *times, f"ratio {ratio:5.2f}", f"difference {difference:.0e}", sep="  ", flush=True)
    show_kernels(kernel_times(run, device) if options.kernels else [], options.kernels)
    return {"name": name, "precision": precision, "seconds": seconds, "ratio": ratio, "difference": difference}


def main() -> None:
    parser = common.new_parser(__doc__)
    parser.add_argument("ops", nargs="*", metavar="OP", help=f"default: {' '.join(CASES)}")
    parser.add_argument("--kernels", type=int, nargs="?", const=5, default=0, help="list the N costliest kernels")
    parser.set_defaults(precision=["fp32"])
    options = parser.parse_args()
    if unknown := set(options.ops) - set(CASES):
        parser.error(f"no such op: {', '.join(sorted(unknown))}")
    device, where = common.start(options)
    rows = []
    for precision in options.precision:
        for name in options.ops or CASES:
            rows.append(measure(name, precision, device, where, options))
            common.save(rows, device, options.json)
    common.summarise(rows, "precision")


if __name__ == "__main__":
    main()
