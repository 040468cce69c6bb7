"""`opgen train`."""

from __future__ import annotations

import contextlib
import math
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from opgen.cli import use_project_bundles
from opgen.errors import ArgumentError


def command(
    model: Annotated[
        str, typer.Argument(help="lenet, mlp, mnist_v2, resnet18, mobilenet_v2, alexnet, vgg11, gpt or char_lstm.")
    ],
    data: Annotated[
        str | None,
        Option(help="fashion-mnist, mnist, sample, a folder (IDX, CIFAR, pictures), an .npz or a text file."),
    ] = None,
    epochs: Annotated[int | None, Option(help="Passes over the data. Default: 1.")] = None,
    seed: Annotated[int | None, Option(help="Decides the weights, the order and the dropout. Default: 0.")] = None,
    batch_size: Annotated[int | None, Option(help="Samples in a step, over all ranks.")] = None,
    lr: Annotated[float | None, Option(help="The learning rate, before its schedule.")] = None,
    optimizer: Annotated[str | None, Option(help="sgd, nesterov, adam, adamw, adagrad, rmsprop or adadelta.")] = None,
    schedule: Annotated[str | None, Option(help="constant, inverse, or cosine with a warm-up.")] = None,
    augment: Annotated[bool | None, Option(help="Crop and mirror training images at random.")] = None,
    precision: Annotated[str | None, Option(help="fp32, tf32 or bf16.")] = None,
    image_size: Annotated[int | None, Option(help="The side that a folder's pictures are scaled to.")] = None,
    context: Annotated[int | None, Option(help="The length of a text model's windows.")] = None,
    metrics: Annotated[Path | None, Option(help="Write a line of JSON for each epoch to this file.")] = None,
    plot: Annotated[Path | None, Option(help="Draw the curves to this PNG file.")] = None,
    checkpoint: Annotated[
        Path | None, Option(help="Save here at intervals, after each epoch and when stopped.")
    ] = None,
    checkpoint_every: Annotated[float, Option(min=0, help="Seconds between checkpoints.")] = 300,
    resume: Annotated[Path | None, Option(help="Go on from this checkpoint, with its settings, and update it.")] = None,
    max_steps: Annotated[int | None, Option(min=1, help="Stop once this many steps are done in all.")] = None,
    devices: Annotated[str | None, Option(help="Start a rank on each of these devices, as in 0,1.")] = None,
    shares: Annotated[str | None, Option(help="The ranks' parts of each batch, as in 3,1. Default: by speed.")] = None,
    detect_anomaly: Annotated[
        bool, Option("--detect-anomaly", help="Name the first op that makes a NaN. Slow.")
    ] = False,
) -> None:
    """Train a model. What is not given comes from the model's recipe."""
    from opgen.runtime import core, distributed
    from opgen.runtime.distributed import launch
    from opgen.runtime.distributed.world import ending_all_ranks_on_error
    from opgen.runtime.training import checkpoints, loop, recipes

    chosen: dict[str, Any] = {
        "data": data, "epochs": epochs, "seed": seed, "batch_size": batch_size, "lr": lr, "optimizer": optimizer,
        "schedule": schedule, "augment": augment, "precision": precision, "image_size": image_size, "context": context,
    }  # fmt: skip
    settings = recipes.settings_for(model, **chosen)
    selectors = devices.split(",") if devices else None
    if selectors and len(selectors) > 1 and not launch.is_rank():
        launch.start_ranks(selectors, [sys.executable, "-m", "opgen", *sys.argv[1:]])
    use_project_bundles()
    distributed.init(selectors)
    with ending_all_ranks_on_error():
        resumed = checkpoints.read(resume) if resume else None
        if resumed:
            settings = resumed.settings_with(model=model, **chosen)
        parts = _parse_shares(shares, distributed.get_world_size()) if shares else None
        options = loop.Options(metrics, plot, checkpoint or resume, checkpoint_every, max_steps, parts)
        run = loop.Run(settings, options, resumed)
        with core.detect_anomaly() if detect_anomaly else contextlib.nullcontext():
            status = run.train()
    raise typer.Exit(status)


def _parse_shares(text: str, ranks: int) -> list[float]:
    try:
        shares = [float(part) for part in text.split(",")]
    except ValueError:
        shares = []
    if len(shares) != ranks or not all(0 < share < math.inf for share in shares):
        raise ArgumentError(f"--shares takes a positive number for each of the {ranks} ranks, not {text!r}.")
    return shares
