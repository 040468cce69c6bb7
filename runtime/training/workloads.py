"""Named workloads for tuning, profiling and benchmarks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from opgen import runtime as rt
from opgen.runtime import core, nn, optim
from opgen.runtime.core import Tensor
from opgen.runtime.core.layout import alignment
from opgen.runtime.training.problem import BYTES, load_problem
from opgen.runtime.training.recipes import RECIPES, make_optimizer, recipe_for, settings_for
from opgen.runtime.training.trainer import Trainer, descend

NAMES = tuple(RECIPES)

_DIGITS, _IMAGENET = ((1, 28, 28), 10), ((3, 224, 224), 1000)
# The shape of a sample, the classes, and the batch on a CPU and on a GPU.
_SIZES: dict[str, tuple[tuple[int, ...], int, int, int]] = {
    "lenet": (*_DIGITS, 64, 64),
    "mlp": (*_DIGITS, 256, 4096),
    "mnist_v2": (*_DIGITS, 64, 64),
    **dict.fromkeys(("resnet18", "mobilenet_v2", "alexnet", "vgg11"), (*_IMAGENET, 8, 64)),
    "gpt": ((256,), BYTES, 4, 64),
    "char_lstm": ((64,), BYTES, 16, 64),
}


@dataclass(frozen=True)
class Workload:
    """A training step, captured and not, and a batch for it that is already on the device."""

    model: nn.Module
    optimizer: optim.Optimizer
    batch: tuple[Tensor, Tensor]
    step: Callable[[Tensor, Tensor], Tensor]
    eager_step: Callable[[Tensor, Tensor], Tensor]

    def run(self) -> Tensor:
        return self.step(*self.batch)


def build(name: str, batch: int | None = None, precision: str = "fp32") -> Workload:
    """A model at its benchmark size, with random data and a constant rate."""
    recipe = recipe_for(name)
    shape, classes, on_cpu, on_gpu = _SIZES[name]
    count = batch or (on_gpu if core.current_device().target.kind == "gpu" else on_cpu)
    settings = settings_for(name, precision=precision, optimizer=None if recipe.reads_text else "sgd")
    random = np.random.default_rng(0)
    if recipe.reads_text:
        inputs, targets = (rt.tensor(random.integers(classes, size=(count, *shape))) for _ in range(2))
    else:
        inputs = rt.tensor(random.random((count, *shape), np.float32))
        targets = rt.tensor(random.integers(classes, size=count))
    rt.manual_seed(0)
    model = recipe.build(shape, classes)
    return workload_of(model, make_optimizer(settings, model.parameters()), (inputs, targets), precision)


def workload_of(model: nn.Module, optimizer: optim.Optimizer, batch: tuple[Tensor, Tensor], precision: str) -> Workload:
    def step(inputs: Tensor, targets: Tensor) -> Tensor:
        return descend(model, optimizer, precision, inputs, targets)

    return Workload(model, optimizer, batch, rt.capture(step), step)


def _one_of_each_kind(lengths: Sequence[int]) -> list[int]:
    """Among consecutive batches, the first to have each length and alignment, since kernels depend on both."""
    firsts: dict[tuple[int, int], int] = {}
    start = 0
    for position, length in enumerate(lengths):
        firsts.setdefault((length, start and alignment(start)), position)
        start += length
    return list(firsts.values())


def rehearse(name: str, data: str | None = None, steps: int = 3) -> None:
    """Runs every kernel that `opgen train NAME` would: each kind of batch a few times, in training and in the test."""
    settings = settings_for(name, data=data)
    trainer = Trainer(settings, load_problem(settings))
    samples, size = len(trainer.problem.train), settings.batch_size
    for position in _one_of_each_kind([min(size, samples - start) for start in range(0, samples, size)]):
        for _ in range(steps):
            trainer.steps_done = position
            trainer.step()
    batches = trainer.test_batches()
    kinds = _one_of_each_kind([rows.shape[0] for rows in batches])
    trainer.evaluate(batches[position] for position in kinds for _ in range(steps))
