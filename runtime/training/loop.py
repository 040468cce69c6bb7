"""The loop of `opgen train`: epochs, tests, checkpoints, and stopping between two steps."""

from __future__ import annotations

import contextlib
import math
import os
import shlex
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from opgen import driver, storage
from opgen.driver import advice
from opgen.errors import StateError
from opgen.runtime import core, distributed
from opgen.runtime.distributed.shares import device_kinds
from opgen.runtime.distributed.world import first_rank_first
from opgen.runtime.training import checkpoints
from opgen.runtime.training.checkpoints import Checkpoint, Metrics
from opgen.runtime.training.problem import load_problem
from opgen.runtime.training.recipes import Settings
from opgen.runtime.training.reporting import Reporter
from opgen.runtime.training.trainer import Trainer

_DIVERGED = "Try a lower --lr, or --detect-anomaly."
_MOST_STEPS_AHEAD = 64  # Of the device. Unbounded, the queue would grow and Ctrl-C would wait for all of it.


@dataclass(frozen=True)
class Options:
    """What does not change a run's losses. Without `checkpoint`, one is written only if the run is stopped."""

    metrics: Path | None = None
    plot: Path | None = None
    checkpoint: Path | None = None
    checkpoint_seconds: float = 300.0
    max_steps: int | None = None
    shares: Sequence[float] | None = None


@contextlib.contextmanager
def _deferred_signals() -> Iterator[list[int]]:
    """Notes Ctrl-C and SIGTERM in a list. On a single rank, a second one acts at once."""
    received: list[int] = []

    def note(number: int, _: Any) -> None:
        # mpiexec and the terminal may each pass on the same key press.
        if received and distributed.get_world_size() == 1:
            raise KeyboardInterrupt
        if distributed.get_world_size() == 1:
            # A step that is still being tuned can take minutes.
            os.write(2, b"\nStopping after this step. Ctrl-C again stops at once.\n")
        received.append(number)

    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    previous = {number: signal.signal(number, note) for number in numbers}
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


class Run:
    """One invocation of `opgen train`."""

    def __init__(self, settings: Settings, options: Options, resumed: Checkpoint | None = None) -> None:
        self.options, self.reporter = options, Reporter(options.metrics, options.plot)
        self.history: list[Metrics] = resumed.history if resumed else []
        self.reporter.record(self.history)  # A path that cannot be written fails now, not after an epoch.
        if options.checkpoint and distributed.get_rank() == 0:
            storage.require_writable(options.checkpoint)
        self.device = " + ".join(distributed.gather_objects(core.current_device().name))
        self.reporter.say(f"Device: {self.device}")
        for message in advice.unlisted_gpus(info.target for info in driver.list_devices()):
            self.reporter.say(message)
        with first_rank_first():
            problem = load_problem(settings)
        self.reporter.say(f"Data: {problem.description}")
        same_devices = resumed is not None and resumed.state.get("devices") == device_kinds()
        saved_shares = resumed.state["shares"] if resumed and same_devices else None
        self.trainer = Trainer(settings, problem, options.shares or saved_shares)
        self.reporter.say(
            f"Model: {settings.model}, {sum(p.numel() for p in self.trainer.model.parameters()):,} parameters; "
            f"{settings.optimizer} at {settings.lr:g} ({settings.schedule}), "
            f"batch {settings.batch_size}, {settings.precision}"
        )
        if len(set(self.trainer.shares)) > 1:
            self.reporter.say(f"Shares of each batch: {','.join(f'{share:g}' for share in self.trainer.shares)}")
        if resumed:
            self.trainer.load_state_dict(resumed.state)
            self.reporter.say(f"Resuming after step {self.trainer.steps_done} of {self.trainer.total_steps}")
        self._saved_to = resumed.path if resumed else None
        self._saved_at = self._epoch_began = time.monotonic()

    def train(self) -> int:
        """Returns the exit status: 0, or 128 plus the number of the signal that stopped the run."""
        try:
            with _deferred_signals() as received:
                stopped_by = self._steps(received)
                if stopped_by or self.options.checkpoint:
                    self._save()
        except driver.DeviceLostError:
            self._say_how_to_resume()
            raise
        finally:
            self.reporter.close_bar()
        trainer = self.trainer
        if stopped_by or trainer.steps_done < trainer.total_steps:
            self.reporter.say(f"Stopped after step {trainer.steps_done} of {trainer.total_steps}.")
            self._say_how_to_resume()
        if stopped_by:
            return 128 + stopped_by
        tested = self.history and trainer.steps_done % trainer.steps_per_epoch == 0
        self.reporter.say(
            f"Test accuracy: {self.history[-1]['test_accuracy'] if tested else trainer.evaluate()[1]:.2%}"
        )
        return 0

    def _steps(self, received: list[int]) -> int:
        trainer, first = self.trainer, self.trainer.steps_done + 1
        while trainer.steps_done < min(trainer.total_steps, self.options.max_steps or math.inf):
            loss = trainer.step()
            epoch, step = (count + 1 for count in divmod(trainer.steps_done - 1, trainer.steps_per_epoch))
            if trainer.steps_done == first:
                self.reporter.say(
                    f"epoch {epoch}  step {step}/{trainer.steps_per_epoch}  loss {self._finite(loss.item()):.4f}"
                )
            elif self.reporter.is_due():
                self.reporter.progress(epoch, step, trainer.steps_per_epoch, self._finite(loss.item()))
            elif step % _MOST_STEPS_AHEAD == 0:
                self._finite(loss.item())
            if step == trainer.steps_per_epoch:
                self._end_epoch(epoch)
            is_due = time.monotonic() - self._saved_at >= self.options.checkpoint_seconds
            wishes = distributed.gather_objects((max(received, default=0), is_due))
            if stopped_by := max(number for number, _ in wishes):
                return int(stopped_by)
            if self.options.checkpoint and (wishes[0][1] or step == trainer.steps_per_epoch):
                self._save()
        return 0

    def _finite(self, loss: float) -> float:
        if not math.isfinite(loss):
            raise StateError(f"The loss is {loss} at step {self.trainer.steps_done}. {_DIVERGED}")
        return loss

    def _end_epoch(self, epoch: int) -> None:
        loss = self._finite(self.trainer.epoch_loss())
        self.reporter.close_bar()
        test_loss, accuracy = self.trainer.evaluate()
        seconds, self._epoch_began = time.monotonic() - self._epoch_began, time.monotonic()
        scores = {"loss": loss, "test_loss": test_loss, "test_accuracy": accuracy}
        self.history.append({"epoch": epoch, **scores, "seconds": round(seconds, 3), "device": self.device})
        self.reporter.say(
            f"epoch {epoch}/{self.trainer.settings.epochs}  loss {loss:.4f}  test loss {test_loss:.4f}  "
            f"test accuracy {accuracy:.2%}  {seconds:.1f} s"
        )
        self.reporter.record(self.history)

    def _save(self) -> None:
        # A run that has diverged must not replace its last good checkpoint. The last update shows in no loss yet.
        self._finite(self.trainer.epoch_loss())
        for name, parameter in self.trainer.model.named_parameters():
            if not np.isfinite(parameter.numpy()).all():
                raise StateError(f"{name} is not finite after step {self.trainer.steps_done}. {_DIVERGED}")
        path = self.options.checkpoint or _unused(f"{self.trainer.settings.model}-checkpoint")
        checkpoints.write(path, self.trainer, self.history)
        self._saved_to, self._saved_at = path, time.monotonic()

    def _say_how_to_resume(self) -> None:
        if self._saved_to is not None:
            command = ["opgen", "train", self.trainer.settings.model, "--resume", str(self._saved_to)]
            self.reporter.say(f"To go on: {shlex.join(command)}")


def _unused(stem: str) -> Path:
    path, number = Path(f"{stem}.safetensors"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.safetensors")
    return path
