"""The optimizers. Their arithmetic is in `ops/optim`."""

from __future__ import annotations

from typing import Any

from opgen import generated
from opgen.errors import ArgumentError
from opgen.runtime.optim.optimizer import Group, Parameters
from opgen.runtime.optim.stepping import OpOptimizer


class SGD(OpOptimizer):
    """Stochastic gradient descent, with plain or Nesterov's momentum."""

    _op = staticmethod(generated.sgd_step)
    _switches = ("nesterov", "maximize")

    def __init__(
        self,
        params: Parameters,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        **hints: Any,
    ) -> None:
        options = {"momentum": momentum, "dampening": dampening, "nesterov": nesterov}
        super().__init__(params, hints, lr=lr, weight_decay=weight_decay, maximize=maximize, **options)

    def _check(self, group: Group) -> None:
        super()._check(group)
        if group["nesterov"] and (not group["momentum"] or group["dampening"]):
            raise ArgumentError("Nesterov's momentum needs a momentum above zero and no dampening")

    def _buffers(self, group: Group) -> dict[str, float | None]:
        return {"momentum_buffer": 0.0 if group["momentum"] else None}

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        intake = 1 if step == 1 else 1 - group["dampening"]
        return {"lr": group["lr"], "decay": group["weight_decay"], "momentum": group["momentum"], "intake": intake}


class Adam(OpOptimizer):
    """Adam (Kingma and Ba, 2015)."""

    _op = staticmethod(generated.adam_step)

    def __init__(
        self,
        params: Parameters,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        decoupled_weight_decay: bool = False,
        **hints: Any,
    ) -> None:
        options = {"betas": betas, "eps": eps, "amsgrad": amsgrad, "decoupled_weight_decay": decoupled_weight_decay}
        super().__init__(params, hints, lr=lr, weight_decay=weight_decay, maximize=maximize, **options)

    def _check(self, group: Group) -> None:
        super()._check(group)
        if len(group["betas"]) != 2 or not all(0 <= beta < 1 for beta in group["betas"]):
            raise ArgumentError(f"betas are two numbers in [0, 1), not {group['betas']}")

    def _buffers(self, group: Group) -> dict[str, float | None]:
        return {"exp_avg": 0.0, "exp_avg_sq": 0.0, "max_exp_avg_sq": 0.0 if group["amsgrad"] else None}

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        (first, second), lr, decay = group["betas"], group["lr"], group["weight_decay"]
        return {
            "lr": lr / (1 - first**step),
            **({"shrink": 1 - lr * decay} if group["decoupled_weight_decay"] else {"decay": decay}),
            "first_rate": 1 - first,
            "second_rate": 1 - second,
            "correction": (1 - second**step) ** -0.5,
            "eps": group["eps"],
        }


class AdamW(Adam):
    """Adam with the weight decay kept out of the moments (Loshchilov and Hutter, 2019)."""

    def __init__(
        self,
        params: Parameters,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(params, lr, betas, eps, weight_decay, amsgrad, decoupled_weight_decay=True, **options)


class Adagrad(OpOptimizer):
    """Adagrad (Duchi, Hazan and Singer, 2011)."""

    _op = staticmethod(generated.adagrad_step)

    def __init__(
        self,
        params: Parameters,
        lr: float = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
        *,
        maximize: bool = False,
        **hints: Any,
    ) -> None:
        options = {"lr_decay": lr_decay, "initial_accumulator_value": initial_accumulator_value, "eps": eps}
        super().__init__(params, hints, lr=lr, weight_decay=weight_decay, maximize=maximize, **options)

    def _buffers(self, group: Group) -> dict[str, float | None]:
        return {"sum": float(group["initial_accumulator_value"])}

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        lr = group["lr"] / (1 + (step - 1) * group["lr_decay"])
        return {"lr": lr, "decay": group["weight_decay"], "eps": group["eps"]}


class RMSprop(OpOptimizer):
    """RMSprop (Hinton, 2012), centred as in Graves (2013) if asked."""

    _op = staticmethod(generated.rmsprop_step)

    def __init__(
        self,
        params: Parameters,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        *,
        maximize: bool = False,
        **hints: Any,
    ) -> None:
        options = {"alpha": alpha, "eps": eps, "momentum": momentum, "centered": centered}
        super().__init__(params, hints, lr=lr, weight_decay=weight_decay, maximize=maximize, **options)

    def _buffers(self, group: Group) -> dict[str, float | None]:
        velocity, first = (0.0 if group[name] else None for name in ("momentum", "centered"))
        return {"square_avg": 0.0, "momentum_buffer": velocity, "grad_avg": first}

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        same = {name: group[name] for name in ("lr", "momentum", "eps")}
        return {**same, "decay": group["weight_decay"], "rate": 1 - group["alpha"]}


class Adadelta(OpOptimizer):
    """Adadelta (Zeiler, 2012)."""

    _op = staticmethod(generated.adadelta_step)

    def __init__(
        self,
        params: Parameters,
        lr: float = 1.0,
        rho: float = 0.9,
        eps: float = 1e-6,
        weight_decay: float = 0,
        *,
        maximize: bool = False,
        **hints: Any,
    ) -> None:
        super().__init__(params, hints, lr=lr, weight_decay=weight_decay, maximize=maximize, rho=rho, eps=eps)

    def _check(self, group: Group) -> None:
        super()._check(group)
        if group["rho"] > 1:
            raise ArgumentError(f"rho is between 0 and 1, not {group['rho']}")

    def _buffers(self, group: Group) -> dict[str, float | None]:
        return {"square_avg": 0.0, "acc_delta": 0.0}

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        return {"lr": group["lr"], "decay": group["weight_decay"], "rate": 1 - group["rho"], "eps": group["eps"]}
