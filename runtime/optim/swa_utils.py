"""A copy of a model that holds the running average of its weights."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime import functions, nn
from opgen.runtime.core import Tensor

__all__ = ["AveragedModel", "get_ema_avg_fn", "get_ema_multi_avg_fn", "update_bn"]

# Each takes the averages, the current values and how many have been averaged. The second works in place.
Average = Callable[[Tensor, Tensor, Tensor], Tensor]
MultiAverage = Callable[[Sequence[Tensor], Sequence[Tensor], Tensor], None]


def _equal_average(mean: Tensor, value: Tensor, count: Tensor) -> Tensor:
    return mean + (value - mean) / (count + 1)


def _in_place(average: Average) -> MultiAverage:
    def update(means: Sequence[Tensor], values: Sequence[Tensor], count: Tensor) -> None:
        for mean, value in zip(means, values, strict=True):
            mean.copy_(average(mean, value, count))

    return update


def get_ema_avg_fn(decay: float = 0.999) -> Average:
    """The exponential average, as an `avg_fn`."""
    if not 0 <= decay <= 1:
        raise ArgumentError(f"the decay is between 0 and 1, not {decay}")
    return lambda mean, value, count: mean * decay + value * (1 - decay)


def get_ema_multi_avg_fn(decay: float = 0.999) -> MultiAverage:
    """The exponential average, as a `multi_avg_fn`."""
    return _in_place(get_ema_avg_fn(decay))


class AveragedModel(nn.Module):
    """By default all updates count equally, and buffers are copied. An update reads nothing back."""

    def __init__(
        self,
        model: nn.Module,
        device: Any = None,
        avg_fn: Average | None = None,
        multi_avg_fn: MultiAverage | None = None,
        use_buffers: bool = False,
    ) -> None:
        super().__init__()
        if avg_fn and multi_avg_fn:
            raise ArgumentError("give only one of avg_fn and multi_avg_fn")
        self.module = copy.deepcopy(model)
        self.register_buffer("n_averaged", functions.zeros((), dtype=rt.int64))
        self._average, self.use_buffers = multi_avg_fn or _in_place(avg_fn or _equal_average), use_buffers

    def forward(self, *inputs: Any, **options: Any) -> Any:
        return self.module(*inputs, **options)

    def update_parameters(self, model: nn.Module) -> None:
        means, values = ([*m.parameters(), *(m.buffers() if self.use_buffers else ())] for m in (self.module, model))
        with rt.no_grad():
            self._average(means, values, self.n_averaged)
            is_first = self.n_averaged == 0
            for mean, value in zip(means, values, strict=True):
                mean.copy_(functions.where(is_first, value, mean))
            for own, buffer in () if self.use_buffers else zip(self.module.buffers(), model.buffers(), strict=True):
                own.copy_(buffer)
            self.n_averaged += 1


def update_bn(loader: Iterable[Any], model: nn.Module, device: Any = None) -> None:
    """Sets the running statistics of batch norms to their means over the loader's batches."""
    kinds = (nn.BatchNorm1d, nn.BatchNorm2d, nn.BatchNorm3d)
    momenta = {module: module.momentum for module in model.modules() if isinstance(module, kinds)}
    if not momenta:
        return
    was_training = model.training
    for module in momenta:
        module.reset_running_stats()
        module.momentum = None
    try:
        model.train()
        with rt.no_grad():
            for batch in loader:
                model(batch[0] if isinstance(batch, list | tuple) else batch)
    finally:
        model.train(was_training)
        for module, momentum in momenta.items():
            module.momentum = momentum
