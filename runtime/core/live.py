"""What library code tells a captured step about its host side. Outside a capture, each call just does its work."""

from __future__ import annotations

from collections.abc import Callable, MutableMapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from opgen.compiler.ir.nodes import Number
from opgen.compiler.target import Precision
from opgen.runtime.core.modes import Switch, modes

if TYPE_CHECKING:
    from opgen.runtime.core.routine import Routine
    from opgen.runtime.core.storage import Storage
    from opgen.runtime.core.tensors import Tensor


class Live:
    """A number that each replay computes again. It has no arithmetic, since a result would go stale."""

    __slots__ = ("compute", "value")

    def __init__(self, compute: Callable[[], Number]) -> None:
        self.compute = compute
        self.value = compute()


class LiveOwner:
    """An object with live state. Declaring it up front also serves a step that reaches it and leaves it alone."""

    def _declare_live(self) -> None:
        """Calls `live_state`."""


class Recorder(Protocol):
    """What takes the device's place while a step is recorded."""

    def add_storage(self, storage: Storage) -> None: ...
    def add_step(
        self, routine: Routine, tensors: Sequence[Tensor], numbers: Sequence[Number | Live], precision: Precision
    ) -> None: ...
    def add_live(self, live: Live) -> None: ...
    def add_effect(self, effect: Callable[..., object], tensors: Sequence[Tensor]) -> None: ...
    def add_glance(self, effect: Callable[[Tensor], object], tensor: Tensor) -> None: ...
    def add_live_state(self, mapping: MutableMapping[Any, Any], keys: Sequence[object]) -> None: ...
    def add_read_state(self, mapping: MutableMapping[Any, Any], keys: Sequence[object]) -> None: ...
    def add_lockstep(self, mappings: Sequence[MutableMapping[Any, Any]], key: object, what: str) -> None: ...
    def add_condition(self, holds: Callable[[], bool], what: str) -> None: ...
    def add_obstacle(self, reason: str) -> None: ...
    def touch_grad(self, tensor: Tensor, reading: bool) -> None: ...
    def enter_node(self, sequence: int) -> None: ...


def is_recording() -> bool:
    return modes.recorder is not None


def outside_capture() -> Switch:
    """Runs ops at once and only now, even while a step is recorded. It is for making state on first use."""
    return Switch("recorder", None)


def live_scalar(compute: Callable[[], Number]) -> Any:
    """`compute()`, as an op's float argument that every replay of a captured step computes again."""
    recorder = modes.recorder
    if recorder is None:
        return compute()
    with outside_capture():
        live = Live(compute)
    recorder.add_live(live)
    return live


def on_replay(effect: Callable[..., object], *tensors: Tensor) -> None:
    """Calls `effect(*tensors)`, and again in every replay. Tensors split the step, so that they can be read."""
    if modes.recorder is None:
        effect(*tensors)
    else:
        modes.recorder.add_effect(effect, tensors)


def on_ready(effect: Callable[[Tensor], object], tensor: Tensor) -> None:
    """As `on_replay`, for an effect that only reads. It runs between two launches, and the step stays one program."""
    if modes.recorder is None:
        effect(tensor)
    else:
        modes.recorder.add_glance(effect, tensor)


def live_state(mapping: MutableMapping[Any, Any], *keys: object) -> None:
    """Declares entries that only `live_scalar` and `on_replay` use, so that a change needs no new recording."""
    if modes.recorder is not None:
        modes.recorder.add_live_state(mapping, keys)


def read_state(mapping: MutableMapping[Any, Any], *keys: object) -> None:
    """Declares that entries are being handed out as plain values, so a recording depends on them after all."""
    if modes.recorder is not None:
        modes.recorder.add_read_state(mapping, keys)


def in_lockstep(mappings: Sequence[MutableMapping[Any, Any]], key: object, what: str) -> None:
    """Declares that a recording serves only while the live counts under `key` have all moved equally far."""
    if modes.recorder is not None and len(mappings) > 1:
        modes.recorder.add_lockstep(mappings, key, what)


def replay_if(holds: Callable[[], bool], what: str) -> None:
    """Declares that a recording serves only the calls that `holds()` is true before. `what` is what it looks at."""
    if modes.recorder is not None:
        modes.recorder.add_condition(holds, what)


def cannot_replay(reason: str) -> None:
    """Declares that this call has to be recorded each time that it is made."""
    if modes.recorder is not None:
        modes.recorder.add_obstacle(reason)
