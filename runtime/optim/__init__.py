"""Optimizers and schedules, with PyTorch's names, defaults and state."""

from opgen.runtime.optim import lr_scheduler, swa_utils
from opgen.runtime.optim.optimizer import Optimizer
from opgen.runtime.optim.rules import SGD, Adadelta, Adagrad, Adam, AdamW, RMSprop

__all__ = ["Adadelta", "Adagrad", "Adam", "AdamW", "Optimizer", "RMSprop", "SGD", "lr_scheduler", "swa_utils"]
