"""A model in training: its captured steps, and its position in the data."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from opgen import runtime as rt
from opgen.errors import FormatError
from opgen.runtime import distributed, nn, optim
from opgen.runtime.core import Tensor
from opgen.runtime.distributed.shares import device_kinds, measure_shares, share_of
from opgen.runtime.distributed.world import sum_numbers
from opgen.runtime.nn import functional as F
from opgen.runtime.training.problem import Problem
from opgen.runtime.training.recipes import SCHEDULES, Settings, make_optimizer, recipe_for

_TEST_BATCH_VALUES = 200_000  # Small samples are scored in larger batches, since nothing is kept for a gradient.
_TEST_BATCH = 250


def loss_of(logits: Tensor, targets: Tensor) -> Tensor:
    """Mean cross entropy, with classes on the last axis."""
    return F.cross_entropy(logits.flatten(0, -2), targets.flatten())


def descend(model: nn.Module, optimizer: optim.Optimizer, precision: str, inputs: Tensor, targets: Tensor) -> Tensor:
    """One step of training."""
    optimizer.zero_grad()
    with rt.precision(precision):
        loss = loss_of(model(inputs), targets)
        loss.backward()
    optimizer.step()
    optimizer.zero_grad()  # A captured step then need not store the gradients.
    return loss.detach()


# A captured step is recorded again when anything that it can reach changes, so these two see no trainer.
def _training_step(
    replica: distributed.DistributedDataParallel, optimizer: optim.Optimizer, precision: str, loss_sum: Tensor
) -> Callable[[Tensor, Tensor, int], Tensor]:
    def train_on(inputs: Tensor, targets: Tensor, samples: int) -> Tensor:
        with replica.counting(samples):
            loss = descend(replica, optimizer, precision, inputs, targets)
        loss_sum.add_(loss * float(samples))
        return loss

    return rt.capture(train_on)


def _scoring_step(
    model: nn.Module, precision: str, loss_sum: Tensor, correct: Tensor
) -> Callable[[Tensor, Tensor], None]:
    def score(inputs: Tensor, targets: Tensor) -> None:
        with rt.no_grad(), rt.precision(precision):
            logits = model(inputs)
            loss_sum.add_(loss_of(logits, targets) * float(targets.numel()))
            correct.add_((logits.argmax(-1) == targets).sum())

    return rt.capture(score)


class Trainer:
    """With several ranks, each takes its share of every batch, and all must make the same calls."""

    def __init__(self, settings: Settings, problem: Problem, shares: Sequence[float] | None = None) -> None:
        self.settings, self.problem = settings, problem
        self.steps_per_epoch = math.ceil(len(problem.train) / settings.batch_size)
        self.total_steps = settings.epochs * self.steps_per_epoch
        self.steps_done = 0
        self.shares = list(shares or measure_shares(self._trial_step))
        rt.manual_seed(settings.seed)
        self.model = recipe_for(settings.model).build(problem.shape, problem.classes)
        self.replica = distributed.DistributedDataParallel(self.model)
        self.optimizer = make_optimizer(settings, self.model.parameters())
        self._separate_random_streams()
        self._loss_sum, self._test_sums = rt.zeros(()), (rt.zeros(()), rt.zeros((), dtype=rt.int64))
        self._order: tuple[int, Tensor] | None = None
        self._train_on = _training_step(self.replica, self.optimizer, settings.precision, self._loss_sum)
        self._score = _scoring_step(self.model, settings.precision, *self._test_sums)

    def _trial_step(self) -> Any:
        """A step of a scratch model, for comparing the ranks' speeds."""
        model = recipe_for(self.settings.model).build(self.problem.shape, self.problem.classes)
        optimizer = make_optimizer(self.settings, model.parameters())
        batch = next(self.problem.train.batches(math.ceil(self.settings.batch_size / distributed.get_world_size())))
        precision = self.settings.precision
        step = rt.capture(lambda *batch: descend(model, optimizer, precision, *batch))
        return lambda: step(*batch)

    def _separate_random_streams(self) -> None:
        if rank := distributed.get_rank():
            rt.manual_seed(hash((self.settings.seed, rank, self.steps_done)) % 2**62)

    def step(self) -> Tensor:
        """Trains on the next batch, and returns this rank's loss on it without waiting for the device."""
        settings, data = self.settings, self.problem.train
        epoch, batch = divmod(self.steps_done, self.steps_per_epoch)
        if self._order is None or self._order[0] != epoch:
            self._order = epoch, data.start_epoch(settings.seed, epoch)
        if batch == 0:
            self._loss_sum.zero_()
        for group in self.optimizer.param_groups:
            group["lr"] = settings.lr * SCHEDULES[settings.schedule](self.steps_done, self.total_steps)
        rows = self._order[1][batch * settings.batch_size : (batch + 1) * settings.batch_size]
        own = share_of(rows.shape[0], self.shares, distributed.get_rank())
        # A rank that is left without samples still has to join the sum: it runs the batch's first, at no weight.
        loss: Tensor = self._train_on(*data.take(rows[own.start : own.stop] if own else rows[:1]), len(own))
        self.steps_done += 1
        return loss

    def epoch_loss(self) -> float:
        """The mean loss of the latest epoch's steps so far, over all ranks."""
        steps = (self.steps_done - 1) % self.steps_per_epoch + 1
        samples = min(steps * self.settings.batch_size, len(self.problem.train))
        return sum_numbers(self._loss_sum.item()) / samples

    def test_batches(self) -> list[Tensor]:
        """The rows that this rank scores, batch by batch."""
        small = math.prod(self.problem.shape) * _TEST_BATCH <= _TEST_BATCH_VALUES and len(self.problem.shape) > 1
        size = _TEST_BATCH if small else self.settings.batch_size
        own = share_of(len(self.problem.test), self.shares, distributed.get_rank())
        order = self.problem.test.start_epoch()
        return [order[start : min(start + size, own.stop)] for start in own[::size]]

    def evaluate(self, batches: Iterable[Tensor] | None = None) -> tuple[float, float]:
        """The loss and the accuracy on the test set. Every sample counts once."""
        self.replica.broadcast_buffers()
        self.model.eval()
        try:
            for total in self._test_sums:
                total.zero_()
            for rows in self.test_batches() if batches is None else batches:
                self._score(*self.problem.test.take(rows))
        finally:
            self.model.train()
        loss, correct = (sum_numbers(total.item()) for total in self._test_sums)
        return loss / self.problem.test.targets.numel(), correct / self.problem.test.targets.numel()

    def _data_sizes(self) -> list[int]:
        return [len(self.problem.train), *self.problem.shape, self.problem.classes]

    def state_dict(self) -> dict[str, Any]:
        """The schedule and the order of the data follow from the settings and `steps_done`."""
        return {
            "settings": dataclasses.asdict(self.settings),
            "data_sizes": self._data_sizes(),
            "steps_done": self.steps_done,
            "shares": self.shares,
            "devices": device_kinds(),
            "model": self.model.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "random": rt.get_rng_state(),
            "loss_sum": sum_numbers(self._loss_sum.item()),
        }

    def load_state_dict(self, state: Mapping[str, Any]) -> None:
        if state["data_sizes"] != self._data_sizes():
            sizes = f"{state['data_sizes']}, and this data has {self._data_sizes()}"
            raise FormatError(f"The checkpoint was trained on other data: its count, shape and classes are {sizes}.")
        self.model.load_state_dict(state["model"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.steps_done = state["steps_done"]
        rt.set_rng_state(state["random"])
        self._separate_random_streams()
        self._loss_sum.fill_(0.0 if distributed.get_rank() else state["loss_sum"])
