"""Tries candidates for one task on scratch buffers: builds them, checks their values, and only then times them."""

from __future__ import annotations

import contextlib
import math
import time
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opgen.compiler import pipeline
from opgen.compiler.ir.interpreter import widen
from opgen.compiler.ir.nodes import Array
from opgen.compiler.plan import Launch, Plan
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Task, Unfit
from opgen.driver import Block, Device, Executable, KernelRefusedError
from opgen.errors import OutOfMemoryError, OutOfRangeError, UnsupportedError
from opgen.tuner import inputs
from opgen.tuner.reference import Expected, Values, expect, sensitivity, with_tallies_of
from opgen.tuner.results import Outcome

_READ_WHOLE = 2**20
_TOLERANCE, _NARROW_TOLERANCE = 1e-3, 2e-2
# How far the rounding errors of two orders of one sum may differ.
_NOISE_SPREAD = 16
# What a launch costs beyond its own time on the device, so that a variant of two kernels has to earn its second.
_LAUNCH_SECONDS = 3e-6
_MOST_ROUNDS = 40
# Seconds for which to go on repeating one candidate. A GPU's times are steady.
_PATIENCE = {"cpu": 0.03, "gpu": 0.001}
_DECISIVE = 4
_HOPELESS = 1.5


@dataclass(frozen=True)
class Batch:
    """Candidates to try together. Any that is far slower than `best` is timed only briefly.

    With `keep`, binaries go into the cache. Without `timed`, values are checked and that is all.
    `anchor` is the choice that took `best` seconds. It is timed again, and the others' times are scaled by its drift.
    """

    task: Task
    target: Target
    choices: tuple[Choice, ...]
    expected: Expected | None = None
    best: float = math.inf
    keep: bool = False
    checked: bool = True
    timed: bool = True
    anchor: Choice | None = None


@dataclass(frozen=True)
class _OnDevice:
    """A flat array in a scratch buffer, which the interpreter can index."""

    device: Device
    array: Array
    block: Block

    def __getitem__(self, at: tuple[Values]) -> Values:
        (positions,), dtype = at, self.array.dtype
        if self.block.nbytes <= _READ_WHOLE:
            self.device.download(self.block, values := np.empty(self.array.size, dtype.numpy))
            return widen(values[positions], dtype)
        values = self.device.download_elements(self.block, np.ravel(positions).tolist(), dtype.numpy)
        return widen(values.reshape(np.shape(positions)), dtype)


class Bench:
    """`prepare` does what needs the host's cores, and `measure` what needs the device to itself."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._loaded: tuple[str, bool] | None = None
        self._blocks: list[Block] = []
        self._patterns: Mapping[str, inputs.Pattern] = {}
        self._portable: Mapping[str, Values] | None = None
        self._moves: Mapping[str, Values] | None = None
        self._ready: dict[Choice, Executable] = {}
        self._outcomes: dict[Choice, Outcome] = {}

    def prepare(self, batch: Batch) -> Expected | None:
        """Builds the batch. Gives the reference values, which later batches of the task can bring along."""
        self._batch, self._ready, self._outcomes = batch, {}, {}
        self.device.target = batch.target
        plans: dict[Choice, Plan] = {}
        for choice in batch.choices:
            try:
                plans[choice] = pipeline.plan_task(batch.task, batch.target, choice)
            except Unfit as reason:
                self._outcomes[choice] = Outcome(choice, "unfit", detail=str(reason))
            except Exception:  # A schedule's bug at one point of its space must not cost the user a run.
                self._outcomes[choice] = Outcome(choice, "crashed", detail=traceback.format_exc(-3))
        if plans and batch.anchor is not None:
            plans[batch.anchor] = pipeline.plan_task(batch.task, batch.target, batch.anchor)
        if len(plans) > 1:
            self._build(list(plans.values()), batch.keep)
        for choice, plan in plans.items():
            try:
                self._ready[choice] = self.device.load(plan, batch.keep)
            except (KernelRefusedError, UnsupportedError) as error:
                self._outcomes[choice] = Outcome(choice, "refused", detail=str(error))
        self._expected = batch.expected or (expect(batch.task) if self._ready else None)
        # Some CPU drivers compile at the first launch, so there the check belongs with the build.
        self._unchecked = self.device.info.target.kind == "gpu"
        if not self._unchecked:
            self._check_all()
        return self._expected

    def build_together(self, candidates: Sequence[tuple[Task, Choice]]) -> None:
        """Builds candidates of several tasks ahead of their batches."""
        plans = []
        for task, choice in candidates:
            with contextlib.suppress(Unfit):
                plans.append(pipeline.plan_task(task, self.device.target, choice))
        self._build(plans, keep=True)

    def compile(self, launches: Sequence[Launch], keep: bool = True) -> None:
        """Builds kernels in as few programs as can be. Refusals show when a plan is loaded."""
        with contextlib.suppress(KernelRefusedError), self.device.lock:
            self.device.programs.get(launches, keep)

    def trial(self, feature: str, target: Target) -> str:
        """Runs a feature's trial, and gives what went wrong, or nothing."""
        from opgen.compiler.schedules.trials import TRIALS

        trial = TRIALS[feature]
        tasks = pipeline.prepare(trial.job, target).tasks
        for task in tasks:
            self.prepare(Batch(task, target, (trial.choice,), timed=False))
            (outcome,) = self.measure()
            if outcome.status != "ok":
                return f"{outcome.status}: {outcome.detail}"
        return "" if tasks else "it has no kernel to try"

    def _build(self, plans: Sequence[Plan], keep: bool) -> None:
        launches = []
        for plan in plans:
            with contextlib.suppress(KernelRefusedError, UnsupportedError):
                launches += self.device.kernels_of(plan)
        self.compile(launches, keep)

    def measure(self) -> list[Outcome]:
        """The candidates take turns, so that a drift in the machine's speed falls on all alike."""
        if self._unchecked:
            self._check_all()
        batch = self._batch
        fastest, spent = dict.fromkeys(self._ready, math.inf), dict.fromkeys(self._ready, 0.0)
        for turn in range(_MOST_ROUNDS if batch.timed else 0):
            best = min([math.inf if batch.anchor else batch.best, *fastest.values()])
            # Noise only ever adds time, so a win over the anchor is believed after many more runs of both.
            decisive = not batch.checked or (batch.anchor is not None and best < fastest.get(batch.anchor, 0))
            patience = _PATIENCE[self.device.info.target.kind] * (_DECISIVE if decisive else 1)
            for choice in list(self._ready):
                hopeless = turn >= 1 and fastest[choice] > best * (_HOPELESS if turn > 1 else 2 * _HOPELESS)
                incumbent = choice == batch.anchor or not batch.checked
                if (incumbent or not hopeless) and (turn < (6 if decisive else 3) or spent[choice] < patience):
                    started = time.perf_counter()
                    fastest[choice] = min(fastest[choice], self._time(choice))
                    spent[choice] += time.perf_counter() - started
        drift = batch.best / max(fastest[batch.anchor], 1e-9) if batch.anchor and batch.anchor in self._ready else 1
        self._outcomes |= {choice: Outcome(choice, "ok", fastest[choice] * drift) for choice in self._ready}
        self._ready = {}
        return [self._outcomes[choice] for choice in batch.choices]

    def release(self) -> None:
        self._loaded, self._blocks = None, []
        self.device.drain()
        self.device.pool.empty()

    def _time(self, choice: Choice) -> float:
        try:
            with self.device.profiling() as records:
                self._run(self._ready[choice])
        except (KernelRefusedError, OutOfMemoryError, UnsupportedError) as error:
            self._fail(choice, error)
            return math.inf
        return sum(end - start for _, start, end in records) / 1e9 + _LAUNCH_SECONDS * (len(records) - 1)

    def _run(self, executable: Executable) -> None:
        executable.run(self._blocks, list(inputs.scalars(self._batch.task).values()))
        # The task's own checks may object to made-up indices, which says nothing about the kernel.
        with contextlib.suppress(OutOfRangeError):
            self.device.synchronize()

    def _fail(self, choice: Choice, error: Exception) -> None:
        del self._ready[choice]
        short = isinstance(error, OutOfMemoryError)
        self._outcomes[choice] = Outcome(choice, "no memory" if short else "refused", detail=str(error))

    def _check_all(self) -> None:
        for choice, executable in list(self._ready.items()):
            try:
                self._load_inputs()
                unproven = self._batch.checked and choice != self._batch.anchor
                if unproven and (complaint := self._complaint(choice, self._outputs(executable))):
                    del self._ready[choice]
                    self._outcomes[choice] = Outcome(choice, "wrong", detail=complaint)
            except (KernelRefusedError, OutOfMemoryError, UnsupportedError) as error:
                self._fail(choice, error)

    def _load_inputs(self) -> None:
        assert self._expected is not None
        task, wanted = self._batch.task, (self._batch.task.key, self._expected.positive)
        if self._loaded != wanted:
            self.release()
            self._patterns, self._portable, self._moves = inputs.patterns(task, self._expected.positive), None, None
            self._blocks = [self.device.allocate(array.nbytes) for array in task.arrays]
            for array, block in zip(task.arrays, self._blocks, strict=True):
                self._patterns[array.name].fill(self.device, block)
            self._loaded, self._dirty = wanted, False

    def _outputs(self, executable: Executable) -> dict[str, Values]:
        assert self._expected is not None
        arrays = zip(self._batch.task.arrays, self._blocks, strict=True)
        written = [(array, block) for array, block in arrays if array.name in self._expected.positions]
        for array, block in written if self._dirty else ():
            self._patterns[array.name].fill(self.device, block)
        self._dirty = True
        self._run(executable)
        positions = self._expected.positions
        return {array.name: _OnDevice(self.device, array, block)[positions[array.name],] for array, block in written}

    def _complaint(self, choice: Choice, found: Mapping[str, Values]) -> str:
        """Where the interpreter's float64 falls on the other side of a tie or a kink, the portable kernel decides."""
        assert self._expected is not None
        task, exact = self._batch.task, self._expected.values
        narrow = task.precision != "fp32" or any(a.dtype.kind == "float" and a.dtype.itemsize < 4 for a in task.arrays)
        tolerance = _NARROW_TOLERANCE if narrow else _TOLERANCE
        if exact and task.tallies and not all(agree(found[name], exact[name], tolerance).all() for name in found):
            stored = zip(task.arrays, self._blocks, strict=True)
            results = {
                array.name: _OnDevice(self.device, array, block) for array, block in stored if array.name in found
            }
            exact = with_tallies_of(task, self._expected, results)
        for name, values in found.items():
            good = agree(values, exact[name], tolerance) if exact else np.zeros(values.shape, bool)
            if good.all() or choice.schedule == PORTABLE.schedule:
                continue
            if self._portable is None:
                self._portable = self._outputs(self.device.load(pipeline.plan_task(task, self._batch.target, PORTABLE)))
            good |= agree(values, self._portable[name], tolerance)
            if exact:
                good |= is_rounding(values, self._portable[name], exact[name])
            if exact and not good.all():
                if self._moves is None:
                    self._moves = sensitivity(task, self._expected)
                good |= is_unstable(values, exact[name], self._moves[name], tolerance)
            if not good.all():
                first = int(np.argmin(good))
                place, right = self._expected.positions[name][first], (exact or self._portable)[name][first]
                return (
                    f"{np.count_nonzero(~good)} of {good.size} sampled values are wrong; "
                    f"{name}[{place}] is {values[first]:.6g}, not {right:.6g}"
                )
        return ""


def agree(found: Values, wanted: Values, tolerance: float) -> Values:
    """Elementwise. An error counts against the element's own size and that of a typical one."""
    if wanted.dtype.kind != "f":
        return np.asarray(found == wanted)
    finite = np.abs(wanted[np.isfinite(wanted) & (wanted != 0)])
    typical = float(np.median(finite)) if finite.size else 1e-3
    return np.isclose(found, wanted, tolerance, tolerance * typical, equal_nan=True)


def is_rounding(found: Values, portable: Values, exact: Values) -> bool:
    """Whether the terms cancel, as in a bias's gradient before a batch norm, and leave as little as portable code."""
    noise = float(np.abs(portable).max(initial=0)) if exact.dtype.kind == "f" else 0
    cancels = 0 < noise < math.inf and np.abs(exact).max() < _TOLERANCE * noise
    return bool(cancels and np.abs(found).max() <= _NOISE_SPREAD * noise)


def is_unstable(found: Values, exact: Values, moves: Values, tolerance: float) -> Values:
    """Elementwise: whether rounding its sums `moves` the value beyond the tolerance, and about as far as it is off."""
    if exact.dtype.kind != "f":
        return np.asarray(np.abs(found.astype(float) - exact) <= moves)
    return np.asarray(~agree(exact + moves, exact, tolerance) & (np.abs(found - exact) <= 2 * moves))
