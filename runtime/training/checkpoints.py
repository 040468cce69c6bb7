"""Checkpoints of `opgen train`: a trainer's state and the metrics so far, as one safetensors file."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opgen import runtime as rt
from opgen.errors import ArgumentError, FormatError
from opgen.runtime import distributed
from opgen.runtime.training.recipes import Settings, recipe_for
from opgen.runtime.training.trainer import Trainer

VERSION = 1
_PARTS = ("settings", "data_sizes", "steps_done", "shares", "model", "optimizer", "random", "loss_sum", "history")
# What may change when a run goes on. The rest would move its position in the data or not fit its state.
_MAY_CHANGE = ("epochs", "data", "lr", "schedule", "precision", "augment")

Metrics = dict[str, Any]


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    settings: Settings
    history: list[Metrics]
    state: dict[str, Any]

    def settings_with(self, **chosen: Any) -> Settings:
        changes = {name: value for name, value in chosen.items() if value is not None}
        for name, value in changes.items():
            if name not in _MAY_CHANGE and value != (saved := getattr(self.settings, name)):
                raise ArgumentError(f"The checkpoint's {name.replace('_', ' ')} is {saved}, and cannot become {value}.")
        return dataclasses.replace(self.settings, **changes)


def write(path: Path, trainer: Trainer, history: list[Metrics]) -> None:
    """Every rank calls this, and rank 0 writes."""
    state = trainer.state_dict()
    if distributed.get_rank() == 0:
        rt.save({"checkpoint_version": VERSION, **state, "history": history}, path)


def read(path: Path) -> Checkpoint:
    state = rt.load(path)
    if not isinstance(state, dict) or "checkpoint_version" not in state:
        raise FormatError(f"{path} holds tensors, but is not a checkpoint of `opgen train`.")
    if state["checkpoint_version"] != VERSION:
        raise FormatError(f"{path} is a version {state['checkpoint_version']} checkpoint; this opgen reads {VERSION}.")
    if missing := [part for part in _PARTS if part not in state]:
        raise FormatError(f"{path} is damaged: it lacks {', '.join(missing)}.")
    try:
        settings = Settings(**state["settings"])
        recipe_for(settings.model)
    except (TypeError, ValueError) as error:
        raise FormatError(f"{path} has damaged settings: {error}") from None
    return Checkpoint(path, settings, state["history"], state)
