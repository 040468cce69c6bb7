"""Optimizers and schedules, with PyTorch's names, defaults and state."""

from opgen.runtime.optim import lr_scheduler
from opgen.runtime.optim.optimizer import Optimizer
from opgen.runtime.optim.rules import SGD, Adadelta, Adagrad, Adam, AdamW, RMSprop

__all__ = ["SGD", "Adadelta", "Adagrad", "Adam", "AdamW", "Optimizer", "RMSprop", "lr_scheduler"]
