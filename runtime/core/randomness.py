"""Random state. Kernels draw from a counter, so the host keeps only a seed and how many ops have used it."""

from __future__ import annotations

import operator
import secrets
import threading
from typing import TYPE_CHECKING, Self

from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.runtime.core.live import cannot_replay, live_scalar, live_state, on_replay, replay_if
from opgen.runtime.core.modes import Switch, modes

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

_MASK = 2**64 - 1
_counting = threading.Lock()


def _mix(value: int) -> int:
    """SplitMix64's output function."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


class Generator:
    """A stream of seeds, one for each op that draws random numbers."""

    def __init__(self, device: object = None) -> None:
        self.seed_value = 67280421310721  # PyTorch's default.
        self.counter = 0
        self.manual_seed(self.seed_value)  # One that a captured step makes starts afresh in every replay.

    def manual_seed(self, seed: int) -> Self:
        try:
            value = operator.index(seed) & _MASK
        except TypeError:
            raise ArgumentTypeError(f"a seed is an integer, not {seed!r}") from None
        live_state(vars(self), "seed_value", "counter")
        on_replay(lambda: vars(self).update(seed_value=value, counter=0))
        return self

    def seed(self) -> int:
        """Seeds from the operating system."""
        cannot_replay("it seeds a generator from the operating system")
        return self.manual_seed(secrets.randbits(63)).seed_value

    def initial_seed(self) -> int:
        value = self.seed_value
        replay_if(lambda: self.seed_value == value, "the seed")
        return value

    def next_seed(self) -> int:
        with _counting:
            self.counter = counter = self.counter + 1
        return _mix(_mix(self.seed_value) + counter * 0x9E3779B97F4A7C15 & _MASK) >> 1

    def get_state(self) -> Tensor:
        from opgen.runtime.core.creation import tensor

        state = self.seed_value.to_bytes(8, "little") + self.counter.to_bytes(8, "little")
        return tensor(memoryview(state))

    def set_state(self, new_state: Tensor) -> Self:
        state = new_state.numpy().tobytes()
        if len(state) != 16:
            raise ArgumentError(f"a random state has 16 bytes, and this has {len(state)}")
        self.seed_value, self.counter = int.from_bytes(state[:8], "little"), int.from_bytes(state[8:], "little")
        return self


default_generator = Generator()
default_generator.seed()


def op_seed() -> int:
    generator = modes.generator or default_generator
    live_state(vars(generator), "seed_value", "counter")
    seed: int = live_scalar(generator.next_seed)
    return seed


def drawing_from(generator: Generator | None) -> Switch:
    """Makes ops take their seeds from `generator`, if there is one."""
    if generator is not None and not isinstance(generator, Generator):
        raise ArgumentTypeError(f"generator must be an rt.Generator, not a {type(generator).__name__}")
    return Switch("generator", generator or modes.generator)


manual_seed = default_generator.manual_seed
initial_seed = default_generator.initial_seed
seed = default_generator.seed
get_rng_state = default_generator.get_state
set_rng_state = default_generator.set_state
