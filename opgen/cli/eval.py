"""`opgen eval`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from opgen.cli import use_project_bundles


def command(
    checkpoint: Annotated[Path, typer.Argument(help="A checkpoint of `opgen train`.")],
    data: Annotated[str | None, typer.Option(help="The data to test on. Default: the checkpoint's.")] = None,
    precision: Annotated[str | None, typer.Option(help="fp32, tf32 or bf16. Default: the checkpoint's.")] = None,
) -> None:
    """Score a checkpoint on the test set."""
    from opgen.runtime import core
    from opgen.runtime.training import checkpoints
    from opgen.runtime.training.problem import load_problem
    from opgen.runtime.training.trainer import Trainer

    use_project_bundles()
    saved = checkpoints.read(checkpoint)
    settings = saved.settings_with(data=data, precision=precision)
    problem = load_problem(settings)
    print(f"Device: {core.current_device().name}\nData: {problem.description}")
    print(f"Model: {settings.model} after {saved.state['steps_done']:,} steps")
    trainer = Trainer(settings, problem)
    trainer.model.load_state_dict(saved.state["model"])
    loss, accuracy = trainer.evaluate()
    print(f"Test loss: {loss:.4f}\nTest accuracy: {accuracy:.2%}")
