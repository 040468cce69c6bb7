"""Schedules of the learning rate. Each changes the optimizer's groups on `step`, as PyTorch's does."""

from __future__ import annotations

import bisect
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from opgen.errors import ArgumentError, ArgumentTypeError, StateError
from opgen.runtime import core
from opgen.runtime.core.live import LiveOwner, cannot_replay
from opgen.runtime.optim.optimizer import Optimizer
from opgen.runtime.optim.stepping import keep_live

__all__ = [
    "ConstantLR", "CosineAnnealingLR", "CosineAnnealingWarmRestarts", "ExponentialLR", "LRScheduler", "LambdaLR",
    "LinearLR", "MultiStepLR", "MultiplicativeLR", "OneCycleLR", "PolynomialLR", "ReduceLROnPlateau", "SequentialLR",
    "StepLR",
]  # fmt: skip


def _per_group(value: Any, optimizer: Optimizer, name: str) -> list[Any]:
    groups = len(optimizer.param_groups)
    if not isinstance(value, Sequence):
        return [value] * groups
    if len(value) != groups:
        raise ArgumentError(f"{name} has {len(value)} values for {groups} parameter groups")
    return list(value)


class _Schedule(LiveOwner):
    def __init__(self, optimizer: Optimizer) -> None:
        if not isinstance(optimizer, Optimizer):
            raise ArgumentTypeError(f"a schedule takes an optimizer, not a {type(optimizer).__name__}")
        cannot_replay("it makes a schedule")
        self.optimizer = optimizer

    def _declare_live(self) -> None:
        core.live_state(vars(self), "last_epoch")

    def get_last_lr(self) -> list[float]:
        for group in self.optimizer.param_groups:
            core.read_state(group, "lr")
        return [group["lr"] for group in self.optimizer.param_groups]

    def _set(self, rates: Iterable[float]) -> None:
        for group, rate in zip(self.optimizer.param_groups, rates, strict=True):
            group["lr"] = rate

    def _advance_live(self, advance: Callable[[], None], *schedules: _Schedule) -> None:
        """Calls `advance` now, and again whenever a step that is being captured is replayed."""
        for group in self.optimizer.param_groups:
            keep_live(group)
        for schedule in (self, *schedules):
            schedule._declare_live()
        core.on_replay(advance)

    def state_dict(self) -> dict[str, Any]:
        """The position and the settings. The current rates are in the optimizer's state."""
        core.read_state(vars(self), "last_epoch")
        return {name: value for name, value in vars(self).items() if name not in ("optimizer", "lr_lambdas")}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        core.read_state(vars(self), "last_epoch")
        vars(self).update(state_dict)


class LRScheduler(_Schedule):
    """The base of schedules. A subclass gives `get_lr`, the groups' rates at step `last_epoch`."""

    def __init__(self, optimizer: Optimizer, last_epoch: int = -1) -> None:
        super().__init__(optimizer)
        for group in optimizer.param_groups:
            if last_epoch != -1 and "initial_lr" not in group:
                raise StateError("a schedule that starts at last_epoch needs 'initial_lr' in each parameter group")
            group.setdefault("initial_lr", group["lr"])
        self.base_lrs: list[float] = [group["initial_lr"] for group in optimizer.param_groups]
        self.last_epoch = last_epoch
        self.step()

    def get_lr(self) -> list[float]:
        factor = self._factor(self.last_epoch)
        return [rate * factor for rate in self.get_last_lr()]

    def _factor(self, step: int) -> float:
        """This step's rate over the last step's. Schedules written so can be stepped together."""
        raise NotImplementedError(f"{type(self).__name__} must define get_lr")

    def step(self) -> None:
        self._advance_live(self._advance)

    def _advance(self) -> None:
        self.last_epoch += 1
        self._set(self.get_lr())


_LRScheduler = LRScheduler  # The name that older scripts derive from.


class LambdaLR(LRScheduler):
    """The first rate times a function of the step."""

    def __init__(
        self,
        optimizer: Optimizer,
        lr_lambda: Callable[[int], float] | Sequence[Callable[[int], float]],
        last_epoch: int = -1,
    ) -> None:
        self.lr_lambdas = _per_group(lr_lambda, optimizer, "lr_lambda")
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        return [base * factor(self.last_epoch) for base, factor in zip(self.base_lrs, self.lr_lambdas, strict=True)]


class MultiplicativeLR(LambdaLR):
    """The last rate times a function of the step."""

    def get_lr(self) -> list[float]:
        step, rates = self.last_epoch, self.get_last_lr()
        return [rate * factor(step) for rate, factor in zip(rates, self.lr_lambdas, strict=True)] if step else rates


class StepLR(LRScheduler):
    """Multiplies by `gamma` every `step_size` steps."""

    def __init__(self, optimizer: Optimizer, step_size: int, gamma: float = 0.1, last_epoch: int = -1) -> None:
        if step_size < 1:
            raise ArgumentError(f"step_size is at least 1, not {step_size}")
        self.step_size, self.gamma = step_size, gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        return self.gamma if step and step % self.step_size == 0 else 1.0


class MultiStepLR(LRScheduler):
    """Multiplies by `gamma` at each milestone."""

    def __init__(
        self, optimizer: Optimizer, milestones: Iterable[int], gamma: float = 0.1, last_epoch: int = -1
    ) -> None:
        self.milestones, self.gamma = list(milestones), gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        return self.gamma ** self.milestones.count(step)


class ExponentialLR(LRScheduler):
    """Multiplies by `gamma` at every step."""

    def __init__(self, optimizer: Optimizer, gamma: float, last_epoch: int = -1) -> None:
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        return self.gamma if step else 1.0


class PolynomialLR(LRScheduler):
    """Falls to zero as `(1 - step / total_iters) ** power`."""

    def __init__(self, optimizer: Optimizer, total_iters: int = 5, power: float = 1.0, last_epoch: int = -1) -> None:
        self.total_iters, self.power = total_iters, power
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        left = self.total_iters - step
        return math.pow(left / (left + 1), self.power) if step and left >= 0 else 1.0


class LinearLR(LRScheduler):
    """A factor that moves in a line from `start_factor` to `end_factor`: the usual warm-up."""

    def __init__(
        self,
        optimizer: Optimizer,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        if not (0 < start_factor <= 1 and 0 <= end_factor <= 1):
            raise ArgumentError(f"start_factor is in (0, 1] and end_factor in [0, 1], not {start_factor}, {end_factor}")
        self.start_factor, self.end_factor, self.total_iters = start_factor, end_factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        if step == 0 or step > self.total_iters:
            return 1.0 if step else self.start_factor
        rise = self.end_factor - self.start_factor
        return 1 + rise / (self.total_iters * self.start_factor + (step - 1) * rise)


class ConstantLR(LRScheduler):
    """Multiplies by `factor` for the first `total_iters` steps."""

    def __init__(self, optimizer: Optimizer, factor: float = 1 / 3, total_iters: int = 5, last_epoch: int = -1) -> None:
        self.factor, self.total_iters = factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _factor(self, step: int) -> float:
        return self.factor if step == 0 else 1 / self.factor if step == self.total_iters else 1.0


def _cosine(start: float, end: float, fraction: float) -> float:
    return end + (start - end) * (1 + math.cos(math.pi * fraction)) / 2


class CosineAnnealingLR(LRScheduler):
    """Half a cosine down to `eta_min` in `T_max` steps."""

    def __init__(self, optimizer: Optimizer, T_max: int, eta_min: float = 0.0, last_epoch: int = -1) -> None:
        self.T_max, self.eta_min = T_max, eta_min
        self._resumed_at = last_epoch + 1
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        step, floor = self.last_epoch, self.eta_min
        if step == 0:
            return self.get_last_lr()
        now, before = (_cosine(1, 0, at / self.T_max) for at in (step, step - 1))
        if step == self._resumed_at or (step - 1 - self.T_max) % (2 * self.T_max) == 0:
            return [floor + (base - floor) * now for base in self.base_lrs]
        return [floor + (rate - floor) * now / before for rate in self.get_last_lr()]


class CosineAnnealingWarmRestarts(LRScheduler):
    """Half cosines from the first rate. The first lasts `T_0` steps, and each next one `T_mult` times longer."""

    def __init__(
        self, optimizer: Optimizer, T_0: int, T_mult: int = 1, eta_min: float = 0.0, last_epoch: int = -1
    ) -> None:
        if T_0 < 1 or T_mult < 1:
            raise ArgumentError(f"T_0 and T_mult are at least 1, not {T_0} and {T_mult}")
        self.T_0, self.T_mult, self.eta_min = T_0, T_mult, eta_min
        super().__init__(optimizer, last_epoch)

    def _rates_at(self, position: float) -> list[float]:
        length = self.T_0
        while self.T_mult > 1 and position >= length:
            position, length = position - length, length * self.T_mult
        return [_cosine(base, self.eta_min, position % length / length) for base in self.base_lrs]

    def get_lr(self) -> list[float]:
        return self._rates_at(self.last_epoch)

    def step(self, epoch: float | None = None) -> None:
        """Goes one step on, or to `epoch`, which may be a fraction."""

        def jump(position: float) -> None:
            self.last_epoch = math.floor(position)
            self._set(self._rates_at(position))

        self._advance_live(self._advance if epoch is None else lambda: jump(epoch))


class OneCycleLR(LRScheduler):
    """Rises to `max_lr` and then falls far below the start, while the momentum does the opposite."""

    def __init__(
        self,
        optimizer: Optimizer,
        max_lr: float | Sequence[float],
        total_steps: int | None = None,
        epochs: int | None = None,
        steps_per_epoch: int | None = None,
        pct_start: float = 0.3,
        anneal_strategy: str = "cos",
        cycle_momentum: bool = True,
        base_momentum: float | Sequence[float] = 0.85,
        max_momentum: float | Sequence[float] = 0.95,
        div_factor: float = 25.0,
        final_div_factor: float = 1e4,
        three_phase: bool = False,
        last_epoch: int = -1,
    ) -> None:
        self.total_steps = total_steps or (epochs or 0) * (steps_per_epoch or 0)
        if self.total_steps <= 0:
            raise ArgumentError("OneCycleLR needs a positive total_steps, or epochs and steps_per_epoch")
        if anneal_strategy not in ("cos", "linear") or not 0 <= pct_start <= 1:
            raise ArgumentError("anneal_strategy is 'cos' or 'linear', and pct_start is between 0 and 1")
        if cycle_momentum and not {"momentum", "betas"} & set(optimizer.defaults):
            raise ArgumentError(f"{type(optimizer).__name__} has no momentum to cycle: pass cycle_momentum=False")
        self.anneal_strategy, self.cycle_momentum = anneal_strategy, cycle_momentum
        peak = pct_start * self.total_steps - 1
        # The step of each corner, with the names of the rate and the momentum there.
        self.corners = [(0.0, "initial_lr", "max_momentum"), (peak, "max_lr", "base_momentum")]
        self.corners += [(2 * peak, "initial_lr", "max_momentum")] * three_phase
        self.corners += [(self.total_steps - 1, "min_lr", "max_momentum")]
        if last_epoch == -1:
            for name, value in (("max_lr", max_lr), ("base_momentum", base_momentum), ("max_momentum", max_momentum)):
                for group, own in zip(optimizer.param_groups, _per_group(value, optimizer, name), strict=True):
                    group[name] = own
            for group in optimizer.param_groups:
                group["initial_lr"] = group["max_lr"] / div_factor
                group["min_lr"] = group["initial_lr"] / final_div_factor
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        step = self.last_epoch
        if step > self.total_steps:
            raise ArgumentError(f"this cycle has {self.total_steps} steps, and was stepped {step} times")
        phase = next((n for n, corner in enumerate(self.corners) if n and step <= corner[0]), len(self.corners) - 1)
        start, end = self.corners[phase - 1], self.corners[phase]
        fraction = (step - start[0]) / (end[0] - start[0]) if end[0] != start[0] else 1.0
        done = _cosine(0, 1, fraction) if self.anneal_strategy == "cos" else fraction
        groups = self.optimizer.param_groups
        for group in groups if self.cycle_momentum else ():
            momentum = (1 - done) * group[start[2]] + done * group[end[2]]
            group.update({"betas": (momentum, group["betas"][1])} if "betas" in group else {"momentum": momentum})
        return [(1 - done) * group[start[1]] + done * group[end[1]] for group in groups]


class SequentialLR(_Schedule):
    """One schedule after another, changing at the milestones."""

    def __init__(self, optimizer: Optimizer, schedulers: Sequence[LRScheduler], milestones: Sequence[int]) -> None:
        super().__init__(optimizer)
        if len(schedulers) != len(milestones) + 1 or any(each.optimizer is not optimizer for each in schedulers):
            raise ArgumentError("SequentialLR takes one more schedule than milestones, all of the same optimizer")
        for each in schedulers:
            if not isinstance(each, LRScheduler):
                raise ArgumentTypeError(f"a {type(each).__name__} cannot be part of a SequentialLR")
        self._schedulers, self._milestones, self.last_epoch = list(schedulers), list(milestones), -1
        self.step()

    def step(self) -> None:
        self._advance_live(self._advance, *self._schedulers)

    def _advance(self) -> None:
        self.last_epoch += 1
        current = self._schedulers[bisect.bisect_right(self._milestones, self.last_epoch)]
        if self.last_epoch == 0 or self.last_epoch in self._milestones:
            self._set(current.base_lrs)
            current.last_epoch = -1
        current._advance()

    def state_dict(self) -> dict[str, Any]:
        return {**super().state_dict(), "_schedulers": [each.state_dict() for each in self._schedulers]}

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        for each, state in zip(self._schedulers, state_dict["_schedulers"], strict=True):
            each.load_state_dict(state)
        super().load_state_dict({**state_dict, "_schedulers": self._schedulers})


class ReduceLROnPlateau(_Schedule):
    """Multiplies by `factor` when a metric has not improved for more than `patience` steps."""

    def __init__(
        self,
        optimizer: Optimizer,
        mode: str = "min",
        factor: float = 0.1,
        patience: int = 10,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: float | Sequence[float] = 0,
        eps: float = 1e-8,
    ) -> None:
        super().__init__(optimizer)
        if mode not in ("min", "max") or threshold_mode not in ("rel", "abs") or factor >= 1:
            raise ArgumentError("mode is 'min' or 'max', threshold_mode is 'rel' or 'abs', and factor is below 1")
        self.sign = 1 if mode == "min" else -1
        self.factor, self.patience, self.cooldown, self.eps = factor, patience, cooldown, eps
        self.threshold, self.threshold_mode = threshold, threshold_mode
        self.min_lrs = _per_group(min_lr, optimizer, "min_lr")
        self.best, self.num_bad_epochs, self.cooldown_counter = self.sign * math.inf, 0, 0

    def step(self, metrics: Any) -> None:
        margin = self.sign * self.threshold
        goal = self.best * (1 - margin) if self.threshold_mode == "rel" else self.best - margin
        self.num_bad_epochs += 1
        if self.sign * float(metrics) < self.sign * goal:
            self.best, self.num_bad_epochs = float(metrics), 0
        if self.cooldown_counter:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown_counter - 1, 0
        if self.num_bad_epochs > self.patience:
            for group, rate, least in zip(self.optimizer.param_groups, self.get_last_lr(), self.min_lrs, strict=True):
                if rate - (lower := max(rate * self.factor, least)) > self.eps:
                    group["lr"] = lower
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
