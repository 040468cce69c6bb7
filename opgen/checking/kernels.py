"""Device kernels, forward and backward, against the interpreter."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from opgen.checking.verdict import element
from opgen.compiler.ir import interpreter, walk
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import Instance
from opgen.compiler.ir.interpreter import Values
from opgen.compiler.ir.nodes import Array, Call, Cast, Number, Reduce
from opgen.compiler.ir.statements import expressions
from opgen.compiler.job import Style
from opgen.compiler.pipeline import compile_job
from opgen.driver import Device
from opgen.package.jobs import Stage, stages

TOLERANCES = {DType.float64: 1e-9, DType.float32: 1e-4, DType.float16: 2e-3, DType.bfloat16: 1.6e-2}
STYLES: dict[Style, str] = {"portable": "portable", "special": "scheduled"}
# A result that cancels to nearly zero is held to the tolerance of one of this size.
_SMALLEST_SCALE = 1e-2


class Mismatch(NamedTuple):
    """With `at_a_jump`, so few elements differ, in an op that is not continuous, that rounding may be the cause."""

    message: str
    at_a_jump: bool


def compare_kernels(
    instance: Instance, arrays: Mapping[str, Values], scalars: Mapping[str, Number], device: Device
) -> Mismatch | None:
    """The first kernel that differs. A backward pass starts from what the device's own forward pass saved."""
    scalars = {each.name: np.asarray(scalars[each.name]).astype(each.dtype.numpy).item() for each in instance.scalars}
    passes, random = stages(instance), np.random.default_rng(2)
    coarsest = max((TOLERANCES.get(array.dtype, 0) for array in instance.outputs), default=0)
    forward = interpreter.run(passes[0].program, arrays, scalars)
    for style, described in STYLES.items():
        memory = dict(arrays)
        for stage in passes:
            for array in stage.inputs:
                if array.name not in memory:
                    memory[array.name] = np.asarray(random.standard_normal(array.shape)).astype(array.dtype.numpy)
            expected = forward if stage is passes[0] else interpreter.run(stage.program, memory, scalars)
            memory |= run_stage(stage, style, memory, scalars, device)
            for array in stage.results:
                # What is saved beside a narrow output may have been computed from it.
                floor = coarsest if stage is passes[0] and array not in (*instance.inputs, *instance.outputs) else 0
                tolerance = max(TOLERANCES.get(array.dtype, 0), _computed_in(stage), floor)
                if found := _difference(array, memory[array.name], expected[array.name], tolerance):
                    worst, wrong = found
                    few = wrong <= max(2, array.size // 500) and wrong < array.size
                    return Mismatch(f"the {described} {stage.name} kernel gives {worst}", few and _jumps(stage))
    return None


def run_stage(
    stage: Stage, style: Style, arrays: Mapping[str, Values], scalars: Mapping[str, Number], device: Device
) -> dict[str, Values]:
    """The stage's results. They start as NaN or -1, so that an element which no kernel writes shows."""
    hosts = []
    for array in stage.arrays:
        hosts.append(np.empty(array.shape, array.dtype.numpy))
        if array in stage.inputs:
            hosts[-1][...] = arrays[array.name]
        else:
            hosts[-1].reshape(-1).view(np.uint8)[:] = 1 if array.dtype is DType.bool else 255
    blocks = [device.allocate(host.nbytes) for host in hosts]
    for block, host in zip(blocks, hosts, strict=True):
        device.upload(block, host)
    executable = device.load(compile_job(stage.job(style), device.target))
    executable.run(blocks, [scalars[scalar.name] for scalar in stage.scalars])
    results = {}
    for array, block, host in zip(stage.arrays, blocks, hosts, strict=True):
        if array in stage.results:
            device.download(block, host)
            results[array.name] = host
    return results


def needs_fp64(instance: Instance) -> bool:
    dtypes = [array.dtype for array in (*instance.inputs, *instance.outputs)]
    dtypes += [node.dtype for statement in instance.forward for node in walk.nodes(*expressions(statement))]
    return DType.float64 in dtypes


def _computed_in(stage: Stage) -> float:
    """The tolerance of the narrowest float that the stage does arithmetic in, or rounds to on the way."""
    nodes = [node for statement in stage.program for node in walk.nodes(*expressions(statement))]
    dtypes = {node.dtype for node in nodes if isinstance(node, Call | Reduce)}
    dtypes |= {node.to for node in nodes if isinstance(node, Cast)}
    return max((TOLERANCES.get(dtype, 0) for dtype in dtypes), default=0)


def _jumps(stage: Stage) -> bool:
    for node in walk.nodes(*(expr for statement in stage.program for expr in expressions(statement))):
        from_floats = any(child.dtype.kind == "float" and child.children for child in node.children)
        steps = isinstance(node, Call) and (BUILTINS[node.name].partials is None or node.name == "mod")
        if from_floats and (steps or node.dtype.kind != "float"):
            return True
    return False


def _difference(array: Array, got: Values, expected: Values, tolerance: float) -> tuple[str, int] | None:
    """The worst element, and how many are wrong."""
    got, expected = interpreter.widen(got, array.dtype), interpreter.widen(expected, array.dtype)
    if array.dtype.kind == "float":
        with np.errstate(all="ignore"):
            rounded = interpreter.widen(expected.astype(array.dtype.numpy), array.dtype)
            sizes = np.abs(expected[np.isfinite(expected)])
            scale = max(float(sizes.mean()) if sizes.size else 0, _SMALLEST_SCALE)
            errors = np.nan_to_num(np.abs(got - expected) / (np.abs(expected) + scale), nan=np.inf)
        errors = np.where((got == rounded) | np.isnan(got) & np.isnan(expected), 0, errors)
    else:
        errors, tolerance = got != expected, 0
    if not (count := int((errors > tolerance).sum())):
        return None
    worst = np.unravel_index(errors.argmax(), array.shape)
    return (
        f"{element(array.name, worst)} = {got[worst]:.9g}, where the interpreter has {expected[worst]:.9g} "
        f"({count} of {array.size} elements differ)",
        count,
    )
