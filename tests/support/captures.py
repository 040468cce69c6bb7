"""Gradients of a function, captured and eager."""

import numpy as np

from opgen import runtime as rt
from opgen import tuner


def captured_like_eager(function, inputs):
    """Holds the captured gradients to the eager ones, and gives the job."""

    def gradients():
        rt.manual_seed(0)
        return rt.autograd.grad(function(*inputs).square().sum(), inputs)

    expected, step = gradients(), rt.capture(lambda: rt.autograd.grad(function(*inputs).square().sum(), inputs))
    rt.manual_seed(0)
    with tuner.watching() as jobs:
        found = step()
    for mine, theirs in zip(found, expected, strict=True):
        np.testing.assert_allclose(mine.numpy(), theirs.numpy(), 1e-3, 1e-4 * np.abs(theirs.numpy()).max())
    return max(jobs, key=lambda job: len(job.steps))


def leaves(*shapes):
    generator = np.random.default_rng(0)
    return [rt.tensor(generator.standard_normal(shape, np.float32), requires_grad=True) for shape in shapes]
