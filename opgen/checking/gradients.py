"""Gradients against central differences in float64, with a random cotangent."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from opgen.checking.verdict import Verdict, element
from opgen.compiler.gradient import derive, differentiable
from opgen.compiler.ir import interpreter, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import Instance, gradient_of
from opgen.compiler.ir.interpreter import Values
from opgen.compiler.ir.nodes import Array, Cast, Expr, Load, Number
from opgen.compiler.ir.statements import Check, Program, Write
from opgen.compiler.language.functions import stops_gradient

TOLERANCE = 1e-6
_STEPS = (1e-6, 1e-5, 1e-7)
# Slopes to the left and right of a point that differ by this much, relatively, mark a kink.
_KINK = 1e-3
_MOST_SINGLY, _SEARCHES = 400, 8


class Slope(NamedTuple):
    """A finite difference, what rounding may have added to it, and by how much its two halves differ."""

    value: float
    noise: float
    bend: float


def check_gradients(
    instance: Instance, arrays: Mapping[str, Values], scalars: Mapping[str, Number], label: str, verdict: Verdict
) -> None:
    instance = _unrounded(instance)
    wanted = [array for array in differentiable(instance) if array.name not in instance.surrogates]
    for name in sorted(instance.surrogates):
        verdict.note(f"the gradient of {name} is a surrogate, so it is not held to finite differences")
    if not wanted:
        return
    probe = _Probe(instance, arrays, scalars)
    if probe.is_all_nan:
        verdict.failures.append(
            f"{label}: every output is NaN, so no gradient can be checked. Give inputs a range with 'in'."
        )
        return
    gradient = derive(instance, frozenset(array.name for array in wanted))
    memory = interpreter.run(gradient.forward, probe.inputs, scalars)
    given = {array.name: memory[array.name] for array in gradient.saved}
    given |= {f"{name}.grad": values for name, values in probe.cotangents.items()}
    claimed = interpreter.run(gradient.backward(frozenset(probe.cotangents)), given, scalars)
    for array in wanted:
        _compare(probe, array, claimed[gradient_of(array).name], label, verdict)


def _compare(probe: _Probe, array: Array, claimed: Values, label: str, verdict: Verdict) -> None:
    """One random direction is enough to pass. Single elements say what is wrong, or that a kink was crossed."""
    random = np.random.default_rng(0)
    direction = _direction(random, array.shape)
    scale = float(np.abs(claimed[np.isfinite(claimed)]).max(initial=0))
    if not array.size or probe.error(array, claimed, direction, scale)[0] <= 1:
        return
    wrong, compared = [], 0
    for position in _suspects(probe, array, claimed, random):
        unit = np.zeros(array.shape)
        unit.flat[position] = 1
        error, slope = probe.error(array, claimed, unit, scale)
        if np.isfinite(slope.value) and slope.bend <= _KINK * (abs(slope.value) + scale) + slope.noise:
            compared += 1
            if error > 1:
                wrong.append((error, position, slope.value))
    if wrong:
        _, position, expected = max(wrong)
        where = element(gradient_of(array).name, np.unravel_index(position, array.shape))
        verdict.failures.append(
            f"{label}: the gradient of {array.name} is wrong in {len(wrong)} of {compared} elements compared. "
            f"The worst is {where} = {claimed.flat[position]:.9g}, where finite differences give {expected:.9g} "
            f"(at {array.name} = {probe.inputs[array.name].flat[position]:.9g})."
        )
    elif not compared:
        verdict.note(f"{label}: {array.name} lies on kinks only, so its gradient is not compared")


def _direction(random: np.random.Generator, shape: tuple[int, ...]) -> Values:
    return np.asarray(random.choice([-1, 1], shape) * random.uniform(0.5, 1, shape))


def _suspects(probe: _Probe, array: Array, claimed: Values, random: np.random.Generator) -> Iterator[int]:
    """Every element of a small tensor. In a large one, those that halving the error leads to."""
    if array.size <= _MOST_SINGLY:
        yield from range(array.size)
        return
    left = np.arange(array.size)
    for _ in range(_SEARCHES):
        part, direction = left, _direction(random, (array.size,))

        def error(positions: Values, direction: Values = direction) -> float:
            masked = np.zeros(array.size)
            masked[positions] = direction[positions]
            return probe.error(array, claimed, masked.reshape(array.shape), 1.0, _STEPS[:1])[0]

        while part.size > 1:
            part = max(np.array_split(part, 2), key=error)
        left = left[left != part[0]]
        yield int(part[0])


class _Probe:
    """The scalar `sum(output * cotangent)` as a function of the inputs."""

    def __init__(self, instance: Instance, arrays: Mapping[str, Values], scalars: Mapping[str, Number]) -> None:
        self.scalars = scalars
        self.inputs = {array.name: interpreter.widen(arrays[array.name], array.dtype) for array in instance.inputs}
        self.base = dict(self.inputs)
        # What no gradient passes through keeps its value while an input moves.
        self.steps: list[Write | dict[str, Values]] = []
        for statement in instance.forward:
            self.base = interpreter.run((statement,), self.base, scalars)
            if not isinstance(statement, Check):
                name = statement.target.name
                self.steps.append({name: self.base[name]} if stops_gradient(instance, statement.target) else statement)
        random = np.random.default_rng(1)
        floats = [output for output in instance.outputs if output.dtype.kind == "float"]
        self.cotangents = {output.name: np.asarray(random.standard_normal(output.shape)) for output in floats}
        results = np.concatenate([self.base[name].ravel() for name in self.cotangents])
        self.is_all_nan = bool(results.size and np.isnan(results).all())

    def _change(self, array: Array, move: Values) -> tuple[float, float]:
        """By how much the scalar changes, and the size of the terms that changed."""
        memory = {**self.inputs, array.name: np.asarray(self.inputs[array.name] + move)}
        for step in self.steps:
            memory = memory | step if isinstance(step, dict) else interpreter.run((step,), memory, self.scalars)
        change = size = 0.0
        for name, cotangent in self.cotangents.items():
            before, after = self.base[name], memory[name]
            differs = (before != after) & ~(np.isnan(before) & np.isnan(after))
            change += float(((after[differs] - before[differs]) * cotangent[differs]).sum())
            size += float(np.abs(before * cotangent)[np.isfinite(before)].max(initial=0)) * np.sqrt(differs.sum() + 1)
        return change, size

    def error(
        self, array: Array, claimed: Values, direction: Values, scale: float, steps: tuple[float, ...] = _STEPS
    ) -> tuple[float, Slope]:
        """How far the claimed slope is from the measured one, in tolerances, at the step that suits best."""
        found = []
        with np.errstate(all="ignore"):
            along = float((claimed * direction)[direction != 0].sum())
            for step in steps:
                (up, size), (down, _) = self._change(array, step * direction), self._change(array, -step * direction)
                slope = Slope(
                    (up - down) / (2 * step), 8 * float(np.finfo(float).eps) * size / step, abs(up + down) / step
                )
                allowed = TOLERANCE * max(abs(slope.value), scale) + slope.noise + 1e-12
                found.append((float(np.nan_to_num(abs(along - slope.value) / allowed, nan=np.inf)), slope))
                if found[-1][0] <= 1:
                    break
        return min(error for error, _ in found), found[0][1]


def _unrounded(instance: Instance) -> Instance:
    """The instance without 16-bit floats, whose rounding would swallow a small step."""

    def wide(array: Array) -> Array:
        return make.array(array.name, array.dtype.compute, array.shape) if array.dtype.kind == "float" else array

    def rule(node: Expr) -> Expr:
        if isinstance(node, Cast) and node.to in (DType.float16, DType.bfloat16):
            return make.cast(node.value, node.to.compute)
        return Load(wide(node.array), node.at, node.guard) if isinstance(node, Load) else node

    def widened(program: Program) -> Program:
        changed = [walk.map_expressions(statement, walk.rewriter(rule)) for statement in program]
        return tuple(each if isinstance(each, Check) else replace(each, target=wide(each.target)) for each in changed)

    inputs, outputs = tuple(map(wide, instance.inputs)), tuple(map(wide, instance.outputs))
    return replace(
        instance, inputs=inputs, outputs=outputs, forward=widened(instance.forward), written=widened(instance.written)
    )
