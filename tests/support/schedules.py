"""An op's kernels, by any schedule and for any kind of target, against the interpreter."""

import random
from dataclasses import replace

import numpy as np
import pytest
from support.op_text import op_of

from opgen.compiler import schedules
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import compile_job, prepare
from opgen.compiler.task import Unfit
from opgen.driver.simulated import PROFILES
from opgen.package.jobs import stages

TOLERANCES = {DType.float64: 1e-10, DType.float32: 5e-5, DType.float16: 2e-3, DType.bfloat16: 1.6e-2}
MARGIN = 256
HOPPER = replace(
    PROFILES["large-gpu"], vendor="nvidia", features=("ptx", "mma", "large_local", "wgmma"), max_group=1024
)


def target_like(device, kind):
    """The device's own target, or one of another kind whose kernels it can also run."""
    own = device.target
    host = {"fp64": own.fp64, "on_pocl": own.on_pocl, "on_mesa": own.on_mesa, "on_cpu": own.kind == "cpu"}
    if kind == "own":
        return own
    if kind == "gpu":
        limits = {"compute_units": 4, "max_group": min(own.group_limit, 256)}
        return replace(PROFILES["large-gpu"], **limits, **host)
    if kind == "mali":
        return replace(PROFILES["mali-midgard"], **host)
    return replace(own, kind="cpu", features=(), compute_units=4, vector_width={"avx2": 8, "neon": 4}[kind])


def case_and_task(text, target):
    (case,) = cases_of(op_of(text))
    (task,) = prepare(next(iter(stages(case.instance()))).job("special"), target).tasks
    return case, task


def random_points(target, case, seed=0, only=()):
    # A case's label holds the checkout's path, which would give each clone other points.
    generator = random.Random(f"{seed} {case.place.file_line}")

    def choose(task):
        spaces = schedules.options(task, target)[:-1]
        spaces = [space for space in spaces if space.default.schedule in only] or spaces[:2]
        for _ in range(200):
            space = generator.choice(spaces)
            changes = {
                name: generator.choice(values) for name, values in space.values.items() if generator.random() < 0.6
            }
            choice = generator.choice([space.default, *space.seeds]).changed(**changes)
            try:
                schedules.lower(task, target, choice)
            except Unfit:
                continue
            return choice
        return schedules.default_choice(task, target)

    return choose


def _margin(count, like):
    """What lies around an array, and must stay as it is."""
    return np.full(count, 93).astype(like.dtype)


def hold_to_interpreter(case, device, target, choose=None, style="special", precision="fp32", floor=0.0, start=0):
    """With `start`, each array begins so many elements into its buffer."""
    instance = case.instance()
    if not target.fp64 and any(array.dtype is DType.float64 for array in instance.inputs):
        pytest.skip("needs float64")
    memory, scalars = case.values(instance)
    memory, draws, used = dict(memory), np.random.default_rng(1), []
    for stage in stages(instance):
        for array in stage.inputs:
            memory.setdefault(array.name, draws.standard_normal(array.shape))
        hosts = [
            np.array(memory.get(a.name, np.full(a.shape, 77)), order="C").astype(a.dtype.numpy) for a in stage.arrays
        ]
        expected = interpreter.run(
            stage.program, {a.name: h for a, h in zip(stage.arrays, hosts, strict=True)}, scalars
        )
        job = stage.job(style)
        steps = tuple(replace(step, precision=precision) for step in job.steps)
        buffers = tuple(replace(each, shift=start * each.external) for each in job.buffers)
        plan = compile_job(replace(job, steps=steps, buffers=buffers), target, choose)
        used += [launch.schedule for launch in plan.launches]
        hosts = [np.concatenate([_margin(start, host), host.ravel(), _margin(MARGIN, host)]) for host in hosts]
        blocks = [device.allocate(host.nbytes) for host in hosts]
        for block, host in zip(blocks, hosts, strict=True):
            device.upload(block, host)
        device.load(plan).run(blocks, [scalars[scalar.name] for scalar in stage.scalars], [start] * len(blocks))
        for array, block, whole in zip(stage.arrays, blocks, hosts, strict=True):
            device.download(block, whole)
            around = np.concatenate([whole[:start], whole[-MARGIN:]])
            assert (around == _margin(start + MARGIN, whole)).all(), f"a write outside {array.name} by {used}"
            if array in stage.results:
                host = whole[start:-MARGIN].reshape(array.shape)
                wanted, memory[array.name] = expected[array.name].astype(float), host
                tolerance = max(TOLERANCES[array.dtype], floor) if array.dtype.kind == "float" else 0
                spread = tolerance * np.abs(wanted).mean() * 4
                np.testing.assert_allclose(
                    host.astype(float), wanted, tolerance, spread, err_msg=f"{array.name} by {used}"
                )
    return used
