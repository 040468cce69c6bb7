"""Gradients of a function, captured and eager, and the kernels of a captured step by themselves."""

import numpy as np

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.ir.interpreter import widen
from opgen.compiler.pipeline import plan_task, prepare
from opgen.compiler.task import PORTABLE
from opgen.tuner import inputs, reference
from opgen.tuner.bench import agree


def job_and_result(function, *arguments):
    """Captures one call. Its own job is the longest of those that run."""
    with tuner.watching() as jobs:
        result = rt.capture(function)(*arguments)
    return max(jobs, key=lambda job: len(job.steps)), result


def captured_like_eager(function, given):
    """Holds the captured gradients to the eager ones, and gives the job."""

    def gradients():
        rt.manual_seed(0)
        return rt.autograd.grad(function(*given).square().sum(), given)

    expected = gradients()
    rt.manual_seed(0)
    job, found = job_and_result(lambda: rt.autograd.grad(function(*given).square().sum(), given))
    for mine, theirs in zip(found, expected, strict=True):
        np.testing.assert_allclose(mine.numpy(), theirs.numpy(), 1e-3, 1e-4 * np.abs(theirs.numpy()).max())
    return job


def leaves(*shapes):
    generator = np.random.default_rng(0)
    return [rt.tensor(generator.standard_normal(shape, np.float32), requires_grad=True) for shape in shapes]


def largest_array(job, device):
    return max(array.size for work in prepare(job, device.target).works for array in work.task.arrays)


def hold_portable_kernels_to_interpreter(job, device):
    """They are the tuner's judge and its last resort, so no check of its own finds their faults."""
    for task in prepare(job, device.target).tasks:
        expected = reference.expect(task)
        patterns, blocks = inputs.patterns(task, expected.positive), [device.allocate(a.nbytes) for a in task.arrays]
        for array, block in zip(task.arrays, blocks, strict=True):
            patterns[array.name].fill(device, block)
        device.load(plan_task(task, device.target, PORTABLE)).run(blocks, list(inputs.scalars(task).values()))
        for array, block in zip(task.arrays, blocks, strict=True):
            if array in task.written:
                found = device.download_elements(block, expected.positions[array.name].tolist(), array.dtype.numpy)
                assert agree(widen(found, array.dtype), expected.values[array.name], 1e-3).all(), task.statements
