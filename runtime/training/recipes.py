"""The models of `opgen train`, and how each is trained unless told otherwise."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from opgen.compiler.target import PRECISIONS
from opgen.errors import ArgumentError
from opgen.runtime import models, nn, optim
from opgen.runtime.core import Tensor

_SMALL_IMAGE = 64  # Below this side, the ImageNet networks get stems that keep the resolution.
_WARM_UP = 0.1

# Each optimizer, with the rate that it gets when it is not the recipe's own.
OPTIMIZERS: dict[str, tuple[Callable[..., optim.Optimizer], float]] = {
    "sgd": (partial(optim.SGD, momentum=0.9, weight_decay=5e-4), 0.01),
    "nesterov": (partial(optim.SGD, momentum=0.9, weight_decay=5e-4, nesterov=True), 0.01),
    "adam": (optim.Adam, 1e-3),
    "adamw": (optim.AdamW, 1e-3),
    "adagrad": (optim.Adagrad, 0.01),
    "rmsprop": (optim.RMSprop, 1e-3),
    "adadelta": (optim.Adadelta, 1.0),
}


def _warm_cosine(step: int, total: int) -> float:
    warm = math.ceil(_WARM_UP * total)
    return (step + 1) / warm if step < warm else (1 + math.cos(math.pi * (step - warm) / max(total - warm, 1))) / 2


# The factor on the rate at a step, given the number of steps in all.
SCHEDULES: dict[str, Callable[[int, int], float]] = {
    "constant": lambda step, total: 1.0,
    "inverse": lambda step, total: math.pow(1 + 1e-4 * step, -0.75),
    "cosine": _warm_cosine,
}


@dataclass(frozen=True)
class Settings:
    """Everything that decides a run's losses. A checkpoint stores it."""

    model: str
    data: str | None = None
    epochs: int = 1
    seed: int = 0
    batch_size: int = 64
    optimizer: str = "sgd"
    lr: float = 0.01
    schedule: str = "constant"
    augment: bool = False
    precision: str = "fp32"
    image_size: int = 224
    context: int = 256

    def __post_init__(self) -> None:
        tables: dict[str, Iterable[str]] = {"optimizer": OPTIMIZERS, "schedule": SCHEDULES, "precision": PRECISIONS}
        for name, table in tables.items():
            _require_one_of(name, getattr(self, name), table)
        for name in ("epochs", "batch_size", "lr", "image_size", "context"):
            if not 0 < getattr(self, name) < math.inf:
                raise ArgumentError(f"--{name.replace('_', '-')} must be above zero, not {getattr(self, name)}")
        if not 0 <= self.seed < 2**62:
            raise ArgumentError(f"--seed must be from 0 to 2**62, not {self.seed}")


@dataclass(frozen=True)
class Recipe:
    """`build` takes the shape of a sample and the number of classes. `normalised` pixels have mean 0, deviation 1."""

    build: Callable[[tuple[int, ...], int], nn.Module]
    defaults: dict[str, Any]
    reads_text: bool = False
    normalised: bool = False


def _sized(model: Callable[..., nn.Module], **defaults: Any) -> Recipe:
    return Recipe(lambda shape, classes: model(classes, shape[0], shape[1:]), {"image_size": 28, **defaults})


def _deep(model: Callable[..., nn.Module], lr: float) -> Recipe:
    def build(shape: tuple[int, ...], classes: int) -> nn.Module:
        return model(num_classes=classes, in_channels=shape[0], small_images=min(shape[1:]) < _SMALL_IMAGE)

    defaults = {"batch_size": 128, "optimizer": "nesterov", "lr": lr, "schedule": "cosine", "augment": True}
    return Recipe(build, defaults, normalised=True)


_TEXT = {"batch_size": 16, "optimizer": "adamw", "schedule": "cosine"}
RECIPES = {
    "lenet": _sized(models.LeNet, schedule="inverse"),
    "mlp": _sized(models.MLP, batch_size=256),
    "mnist_v2": _sized(models.MnistV2, schedule="inverse"),
    "resnet18": _deep(models.resnet18, lr=0.1),
    "mobilenet_v2": _deep(models.mobilenet_v2, lr=0.1),
    "alexnet": _deep(models.alexnet, lr=0.02),
    "vgg11": _deep(models.vgg11, lr=0.02),
    "gpt": Recipe(lambda shape, classes: models.GPT(classes, shape[0]), {**_TEXT, "lr": 6e-4}, reads_text=True),
    "char_lstm": Recipe(lambda _, classes: models.CharLSTM(classes), {**_TEXT, "lr": 5e-3, "context": 64}, True),
}


def _require_one_of(what: str, name: str, names: Iterable[str]) -> None:
    if name not in names:
        raise ArgumentError(f"There is no {what} called {name!r}. Choose from {', '.join(names)}.")


def recipe_for(model: str) -> Recipe:
    _require_one_of("model", model, RECIPES)
    return RECIPES[model]


def settings_for(model: str, **chosen: Any) -> Settings:
    """The model's recipe, with every choice that is not None in its place."""
    usual = Settings(model, **recipe_for(model).defaults)
    settings = dataclasses.replace(usual, **{name: value for name, value in chosen.items() if value is not None})
    if settings.optimizer != usual.optimizer and chosen.get("lr") is None:
        return dataclasses.replace(settings, lr=OPTIMIZERS[settings.optimizer][1])
    return settings


def make_optimizer(settings: Settings, parameters: Iterable[Tensor]) -> optim.Optimizer:
    return OPTIMIZERS[settings.optimizer][0](parameters, lr=settings.lr)
