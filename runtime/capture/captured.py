"""A function that is recorded at its first call and replayed afterwards."""

from __future__ import annotations

import copy
import functools
import threading
import warnings
import weakref
from collections.abc import Callable
from types import MethodType
from typing import Any, Generic, ParamSpec, TypeVar

from opgen.errors import ArgumentTypeError, OpgenError, StateError
from opgen.runtime.capture.arguments import Arguments, Snapshot, difference
from opgen.runtime.capture.assembly import Assembly
from opgen.runtime.capture.guard import Guard
from opgen.runtime.capture.jobs import Builder
from opgen.runtime.capture.outcome import Survey
from opgen.runtime.capture.recorder import Recorder
from opgen.runtime.capture.replay import Recording
from opgen.runtime.capture.salvage import salvage
from opgen.runtime.core import Tensor, current_device, sites
from opgen.runtime.core.dtypes import get_default_dtype
from opgen.runtime.core.modes import Switch, modes

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_MOST_RECORDINGS = 16
_PATIENCE = 8  # Calls in a row without a replay, before a warning.


class CaptureWarning(UserWarning):
    """A captured function is right but slow, because every call has to record it."""


class Captured(Generic[_Parameters, _Result]):
    """`recorded` counts the calls that ran the Python function, and `replayed` those that did not."""

    def __init__(self, function: Callable[_Parameters, _Result]) -> None:
        functools.update_wrapper(self, function, updated=())
        self._function = function
        self._name = getattr(function, "__name__", type(function).__name__)
        self._lock = threading.RLock()
        self._builder = Builder()
        self._recordings: list[tuple[object, Recording]] = []  # The latest to be used comes first.
        self._whole: set[int] = set()  # The ids of the arguments that those know by identity.
        self._last_key: list[Any] | None = None  # These two are of the arguments that were last recorded.
        self._last_bundles: dict[int, list[weakref.ref[Tensor]]] = {}
        self._misses = 0
        self.recorded = self.replayed = 0

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else MethodType(self, instance)

    def __getattr__(self, name: str) -> Any:
        """A captured module still offers its `parameters`, `eval` and the rest."""
        return getattr(object() if name.startswith("_") else self._function, name)

    def __deepcopy__(self, memo: dict[int, Any]) -> Captured[_Parameters, _Result]:
        return Captured(copy.deepcopy(self._function, memo))

    @property
    def recordings(self) -> int:
        """How many are kept."""
        return len(self._recordings)

    def __call__(self, *args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        if modes.recorder is not None or modes.anomaly or modes.tracer is not None:
            return self._function(*args, **kwargs)
        arguments = Arguments(args, kwargs, self._whole)
        key = (arguments.key, _settings())
        with self._lock:
            for position, (known, recording) in enumerate(self._recordings):
                if known == key and (frame := recording.accept(arguments)) is not None:
                    if position:
                        self._recordings[0][1].rest()
                        self._recordings.insert(0, self._recordings.pop(position))
                    self.replayed += 1
                    self._misses = 0
                    try:
                        return recording.replay(arguments, frame)  # type: ignore[no-any-return]
                    except OpgenError as error:
                        self._explain(error)
                        raise
            return self._record(args, kwargs)  # type: ignore[no-any-return]

    def _record(self, args: Any, kwargs: Any) -> Any:
        self.recorded += 1
        arguments, settings = self._read(args, kwargs), _settings()
        key = (arguments.key, settings)
        cause = self._cause(key, arguments)
        if self._recordings:
            self._recordings[0][1].rest()
        reach = arguments.reach(self._name, self._function)
        guard = Guard(reach)
        recorder, snapshot = Recorder(current_device()), Snapshot(arguments)
        try:
            with Switch("recorder", recorder):
                for owner in reach.live_owners:
                    owner._declare_live()
                result = self._function(*args, **kwargs)
            if (generator := guard.drawn_from()) is not None:
                raise StateError(
                    f"{self._name} draws from a generator of the host ({generator}), and a replay would use the same "
                    "numbers again. Draw with rt.rand and its kin, or draw outside the step and pass a tensor in"
                )
            guard.seal(recorder.unguarded())
            assembly = Assembly(recorder, guard, arguments, Survey(result, snapshot.edits(), arguments, guard.reached))
            try:
                recording, frame = assembly.finish(self._builder)
            except OpgenError as error:
                self._explain(error)
                raise
        except BaseException as failure:
            recorder.undo()
            snapshot.restore()
            if isinstance(failure, Exception):
                salvage(recorder, arguments.reach(self._name, self._function).tensors)
            raise
        obstacle = assembly.obstacle
        if (changed := guard.change()) is not None:
            obstacle = f"it changes {changed}"
        elif snapshot.leaves_changed():
            obstacle = "it changes one of its arguments"
        elif _settings() != settings:
            obstacle = "it leaves a mode changed, such as whether gradients are enabled"
        elif guard.hidden:
            obstacle = f"it can {guard.hidden[0]}"
        try:
            for segment in recording.segments:
                segment.run(frame, bind=False)
        except OpgenError as error:
            self._explain(error)
            raise
        if recording.outcome.edited and Arguments(args, kwargs, self._whole).key != arguments.key:
            cause = "it changes one of its arguments"
        self._count_miss(obstacle or cause)
        if obstacle is not None:
            return result
        self._recordings[:] = [(key, recording), *self._recordings[: _MOST_RECORDINGS - 1]]
        self._whole = {id(kept) for _, each in self._recordings for kept in each.keeps} - arguments.bundles.keys()
        return recording.deliver(arguments, frame)

    def _read(self, args: Any, kwargs: Any) -> Arguments:
        """A bundle that comes again with the same tensors is no batch. Taken whole, its unread counters may change."""
        bundles, earlier = Arguments(args, kwargs).bundles, self._last_bundles
        self._last_bundles = {at: list(map(weakref.ref, tensors)) for at, tensors in bundles.items()}
        same = {at for at in bundles if [id(find()) for find in earlier.get(at, ())] == list(map(id, bundles[at]))}
        return Arguments(args, kwargs, same)

    def _cause(self, key: object, arguments: Arguments) -> str | None:
        """Why no recording fits a call, unless that is to be expected."""
        earlier, self._last_key = self._last_key, arguments.key
        changed = next((each.change() for known, each in self._recordings if known == key), None)
        if changed is None and earlier is not None:
            changed = difference(arguments.key, earlier)
        return changed and f"{changed} keeps changing"

    def _count_miss(self, reason: str | None) -> None:
        self._misses += reason is not None
        if reason is not None and self._misses == _PATIENCE:
            message = f"{self._name} is recorded again at every call, which is slow, because {reason}"
            warnings.warn(message, CaptureWarning, stacklevel=4)

    def _explain(self, error: OpgenError) -> None:
        where = f"  in the captured step {self._name} on {current_device().name}"
        sites.extend(error, f"{where}\n  called from {sites.spell(sites.user_site())}")


def _settings() -> tuple[object, ...]:
    return modes.grad, modes.precision, modes.generator, modes.anomaly, current_device(), get_default_dtype()


def capture(function: Callable[_Parameters, _Result]) -> Captured[_Parameters, _Result]:
    """Records `function` as one program, with its backward pass and optimizer, and replays that at later calls.

    A change to anything that the function depends on either takes effect or makes a new recording.
    """
    if not callable(function):
        raise ArgumentTypeError(f"capture takes a function, not a {type(function).__name__}")
    return Captured(function)
