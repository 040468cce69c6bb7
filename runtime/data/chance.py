"""Random choices on the host. They follow `rt.manual_seed`, whichever thread makes them."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

import numpy as np

from opgen.runtime import core

_of_batch: ContextVar[np.random.Generator | None] = ContextVar("random choices of this batch", default=None)


def next_seed(generator: core.Generator | None = None) -> int:
    return (generator or core.default_generator).next_seed()


def host_random(generator: core.Generator | None = None) -> np.random.Generator:
    """The stream of the batch that is being loaded, or else a new one."""
    return (None if generator else _of_batch.get()) or np.random.default_rng(next_seed(generator))


@contextlib.contextmanager
def loading_batch(seed: int, number: int) -> Iterator[None]:
    """Gives a batch streams of its own, so that its samples do not depend on the workers' timing."""
    random = np.random.default_rng([seed, number])
    token = _of_batch.set(random)
    try:
        with core.drawing_from(core.Generator().manual_seed(int(random.integers(2**62)))):
            yield
    finally:
        _of_batch.reset(token)
