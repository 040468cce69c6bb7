"""What a run shows and writes: progress, metrics and curves. Only rank 0 does."""

from __future__ import annotations

import json
import time
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from opgen import storage
from opgen.runtime import distributed
from opgen.runtime.extras import import_extra
from opgen.runtime.training.checkpoints import Metrics

_BAR_SECONDS, _LINE_SECONDS = 0.25, 10.0


class Reporter:
    """A bar on a terminal, and a line now and then in a log."""

    def __init__(self, metrics: Path | None = None, plot: Path | None = None) -> None:
        leads = distributed.get_rank() == 0
        self._metrics, self._plot = (metrics, plot) if leads else (None, None)
        self._console = Console(quiet=not leads, highlight=False, markup=False, soft_wrap=True)
        self._bar: Progress | None = None
        self._shown_at = time.monotonic()

    def say(self, message: str) -> None:
        self._console.print(message)

    def is_due(self) -> bool:
        return time.monotonic() - self._shown_at >= (_BAR_SECONDS if self._console.is_terminal else _LINE_SECONDS)

    def progress(self, epoch: int, step: int, steps: int, loss: float) -> None:
        self._shown_at = time.monotonic()
        if not self._console.is_terminal:
            self.say(f"epoch {epoch}  step {step}/{steps}  loss {loss:.4f}")
            return
        if self._bar is None:
            columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
            self._bar = Progress(*columns, console=self._console, transient=True, auto_refresh=False)
            self._bar.add_task("", total=steps)
            self._bar.start()
        self._bar.update(
            self._bar.task_ids[0], completed=step, description=f"epoch {epoch}  loss {loss:.4f}", refresh=True
        )

    def close_bar(self) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    def record(self, history: list[Metrics]) -> None:
        """Writes the files afresh, so that a resumed run neither repeats an epoch nor loses one."""
        if self._metrics is not None:
            lines = "".join(json.dumps(entry) + "\n" for entry in history)
            if self._metrics.exists() and not (self._metrics.is_file() or self._metrics.is_dir()):
                self._metrics.write_text(lines[lines.rfind("\n", 0, -1) + 1 :])  # A pipe takes only the new line.
            else:
                storage.write_atomically(self._metrics, lines)
        if self._plot is not None:
            _draw(history, self._plot)


def _draw(history: list[Metrics], path: Path) -> None:
    figure = import_extra("matplotlib.figure", "plot", "--plot").Figure(figsize=(9, 3.5), layout="constrained")
    epochs = [entry["epoch"] for entry in history]
    for axes, names in zip(figure.subplots(1, 2), (("loss", "test_loss"), ("test_accuracy",)), strict=True):
        for name in names:
            axes.plot(epochs, [entry[name] for entry in history], marker="o", label=name.replace("_", " "))
        axes.set_xlabel("epoch")
        axes.locator_params(axis="x", integer=True)
        axes.grid(alpha=0.3)
        axes.legend()
    with storage.replacing(path) as temporary:
        figure.savefig(temporary, format="png", dpi=120)
