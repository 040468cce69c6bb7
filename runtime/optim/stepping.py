"""How the library's optimizers take a step: one op for each parameter, with scalars that stay live under capture."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Protocol

from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime import core
from opgen.runtime.core import Tensor
from opgen.runtime.core.live import LiveOwner, in_lockstep
from opgen.runtime.optim.optimizer import Group, Optimizer, Parameters, state_dtype

# PyTorch's choices of implementation, which do not change the result.
_IGNORED = ("foreach", "fused", "capturable")
_NOT_NEGATIVE = ("lr", "weight_decay", "eps", "momentum", "alpha", "rho", "lr_decay", "initial_accumulator_value")


class StepWatcher(Protocol):
    def after_optimizer_step(self) -> None: ...


step_watchers: weakref.WeakSet[StepWatcher] = weakref.WeakSet()


def keep_live(group: Group) -> None:
    """Lets schedules change a group's numbers without a captured step being recorded again."""
    names = [name for name in ("lr", "weight_decay", "betas") if name in group]
    # A momentum of zero has no buffer, so leaving zero must record the step again.
    core.live_state(group, *names, *(["momentum"] if group.get("momentum") else []))


class OpOptimizer(Optimizer, LiveOwner):
    """A subclass names its op and its state, and works out its scalars. `_switches` pass to the op as they are."""

    _op: ClassVar[Any]
    _switches: ClassVar[tuple[str, ...]] = ("maximize",)

    def __init__(self, params: Parameters, hints: dict[str, Any], **defaults: Any) -> None:
        for name, value in hints.items():
            if name not in _IGNORED and (name != "differentiable" or value):
                raise ArgumentError(f"{type(self).__name__} does not support {name}={value!r}")
        super().__init__(params, defaults)

    def _check(self, group: Group) -> None:
        for name in _NOT_NEGATIVE:
            if not group.get(name, 0) >= 0:
                raise ArgumentError(f"{name} must not be negative, and it is {group[name]}")

    def _declare_live(self) -> None:
        for group in self.param_groups:
            keep_live(group)
        for state in self.state.values():
            if "step" in state:
                core.live_state(state, "step")

    def _buffers(self, group: Group) -> dict[str, float | None]:
        """The op's state tensors in order, each with its first value, or with None if this group goes without."""
        raise NotImplementedError

    def _scalars(self, group: Group, step: int) -> dict[str, float]:
        """The op's float arguments at a step, counted from 1."""
        raise NotImplementedError

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates every parameter that has a gradient. A `closure` computes the loss first."""
        with rt.enable_grad():
            loss = None if closure is None else closure()
        with rt.no_grad():
            for group in self.param_groups:
                keep_live(group)
                buffers = self._buffers(group)
                cohorts: dict[int, list[Tensor]] = {}
                for parameter in group["params"]:
                    if parameter.grad is not None:
                        cohorts.setdefault(self._prepare(parameter, buffers)["step"], []).append(parameter)
                for cohort in cohorts.values():
                    self._step_cohort(group, cohort, buffers)
            for watcher in step_watchers:
                watcher.after_optimizer_step()
        return loss

    def _prepare(self, parameter: Tensor, buffers: dict[str, float | None]) -> dict[str, Any]:
        state = self.state[parameter]
        state.setdefault("step", 1 if state else 0)  # PyTorch's SGD saves a buffer and no count.
        for name, first in buffers.items():
            if first is not None and state.get(name) is None:
                with core.outside_capture():
                    state[name] = rt.full(parameter.shape, first, dtype=state_dtype(parameter))
        core.live_state(state, "step")
        return state

    def _step_cohort(self, group: Group, cohort: list[Tensor], buffers: dict[str, float | None]) -> None:
        """Updates parameters that have taken equally many steps, and so share their scalars."""
        states = [self.state[parameter] for parameter in cohort]
        in_lockstep(states, "step", "which parameters have taken equally many steps")
        current: dict[str, float] = {}

        def advance() -> None:
            step = states[0]["step"] + 1
            for state in states:
                state["step"] = step
            current.update({name: float(value) for name, value in self._scalars(group, step).items()})

        core.on_replay(advance)
        scalars = {name: core.live_scalar(partial(current.__getitem__, name)) for name in current}
        for parameter, state in zip(cohort, states, strict=True):
            held = (None if first is None else state[name] for name, first in buffers.items())
            self._op(parameter, parameter.grad, *held, **scalars, **{name: group[name] for name in self._switches})
