"""Weights that a module works out from other parameters at each call."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeVar

from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime import functions
from opgen.runtime.core import Tensor
from opgen.runtime.nn import functional as F
from opgen.runtime.nn.convolution import ConvTranspose1d, ConvTranspose2d, ConvTranspose3d
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import Parameter

_Module = TypeVar("_Module", bound=Module)


@dataclass(frozen=True)
class _Derived:
    """Gives a module its weight for the length of a call.

    Between calls the attribute is the stored parameter. So a call leaves the module as it was, and a captured step
    can be replayed.
    """

    name: str
    stored: str

    def weight(self, module: Module) -> Tensor:
        raise NotImplementedError

    def install(self, module: Module) -> None:
        module.register_forward_pre_hook(self._before)
        module.register_forward_hook(self._after)
        self._after(module)

    def _before(self, module: Module, inputs: Any) -> None:
        vars(module)[self.name] = self.weight(module)

    def _after(self, module: Module, *_: Any) -> None:
        vars(module)[self.name] = getattr(module, self.stored)


def _norms(weight: Tensor, dim: int | None) -> Tensor:
    if dim is None:
        return functions.norm(weight)
    others = [at for at in range(weight.dim()) if at != dim % weight.dim()]
    return functions.norm(weight, 2, others, keepdim=True) if others else abs(weight)


@dataclass(frozen=True)
class _WeightNorm(_Derived):
    dim: int | None

    def weight(self, module: Module) -> Tensor:
        direction: Tensor = getattr(module, self.stored)
        length: Tensor = getattr(module, f"{self.name}_g")
        return direction * (length / _norms(direction, self.dim))


@dataclass(frozen=True)
class _SpectralNorm(_Derived):
    dim: int
    rounds: int
    eps: float

    def weight(self, module: Module) -> Tensor:
        weight: Tensor = getattr(module, self.stored)
        u, v = getattr(module, f"{self.name}_u"), getattr(module, f"{self.name}_v")
        matrix = weight.movedim(self.dim, 0).flatten(1)
        with rt.no_grad():
            for _ in range(self.rounds if module.training else 0):
                v.copy_(F.normalize(u @ matrix, dim=0, eps=self.eps))
                u.copy_(F.normalize(matrix @ v, dim=0, eps=self.eps))
        # Copies, since the next call may come before this one's backward pass.
        return weight / functions.dot(u.clone(), matrix @ v.clone())


def _take(module: Module, name: str) -> Parameter:
    weight = module._parameters.get(name)
    if weight is None:
        raise ArgumentError(f"{type(module).__name__} has no parameter {name!r}, or it is normalised already")
    delattr(module, name)
    return weight


def weight_norm(module: _Module, name: str = "weight", dim: int | None = 0) -> _Module:
    """Learns a weight as a length, `weight_g`, and a direction, `weight_v`."""
    weight, dim = _take(module, name), None if dim == -1 else dim
    module.register_parameter(f"{name}_g", Parameter(_norms(weight.detach(), dim)))
    module.register_parameter(f"{name}_v", weight)
    _WeightNorm(name, f"{name}_v", dim).install(module)
    return module


def spectral_norm(
    module: _Module, name: str = "weight", n_power_iterations: int = 1, eps: float = 1e-12, dim: int | None = None
) -> _Module:
    """Divides a weight by its largest singular value, of which each call in training refines an estimate."""
    if n_power_iterations < 1:
        raise ArgumentError(f"n_power_iterations is at least 1, not {n_power_iterations}")
    if dim is None:
        dim = int(isinstance(module, ConvTranspose1d | ConvTranspose2d | ConvTranspose3d))
    weight = _take(module, name)
    module.register_parameter(f"{name}_orig", weight)
    for side, size in (("u", weight.shape[dim]), ("v", weight.numel() // weight.shape[dim])):
        module.register_buffer(f"{name}_{side}", F.normalize(functions.randn(size, dtype=weight.dtype), dim=0, eps=eps))
    _SpectralNorm(name, f"{name}_orig", dim, n_power_iterations, eps).install(module)
    return module
