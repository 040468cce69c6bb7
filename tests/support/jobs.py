"""Jobs of several ops, as a captured step would make them, without a runtime or a device."""

from dataclasses import replace

import numpy as np
from support.op_text import op_of, tensor

from opgen.compiler.ir.affine import contiguous_strides
from opgen.compiler.job import Buffer, Job, Step, View
from opgen.compiler.language import TensorType, instantiate
from opgen.compiler.pipeline import compile_job, prepare

OPS = {
    "add": "op add(a[N, M], b[N, M]) -> y[N, M]:\n    y[n, m] = a[n, m] + b[n, m]",
    "exp": "op exponential(x[N, M]) -> y[N, M]:\n    y[n, m] = exp(x[n, m])",
    "relu": "op relu(x[N, M]) -> y[N, M]:\n    y[n, m] = max(x[n, m], 0)",
    "flip": "op flip(x[N, M]) -> y[N, M]:\n    y[n, m] = x[N - 1 - n, M - 1 - m]",
    "centre": "op centre(x[N, M]) -> y[N, M]:\n    s[n] = sum[m](x[n, m])\n    y[n, m] = x[n, m] - s[n] / M",
    "centre_flipped": (
        "op centre(x[N, M]) -> y[N, M]:\n"
        "    s[n < N] = sum[m](x[N - 1 - n, m])\n    y[n, m] = x[N - 1 - n, m] - s[n] / M"
    ),
    "totals": "op totals(a[N, M], b[N, M]) -> y[M]:\n    y[m] = sum[n](a[n, m] * b[n, m])",
    "product": "op product(a[N, K], b[K, M]) -> y[N, M]:\n    y[n, m] = sum[k](a[n, k] * b[k, m])",
    "update": "op update(inout p[N, M], g[N, M]):\n    p[n, m] = p[n, m] - g[n, m]",
}


class Steps:
    """Tensors are buffers' numbers. Inputs, and the results that `job` is told to keep, are the caller's."""

    def __init__(self):
        self.buffers, self.steps = [], []

    def input(self, *shape):
        self.buffers.append(Buffer(*tensor(*shape)))
        return len(self.buffers) - 1

    def call(self, name, *inputs):
        op = op_of(OPS[name])
        given = {parameter.name: number for parameter, number in zip(op.definition.parameters, inputs, strict=True)}
        types = {key: TensorType(self.buffers[at].dtype, self.buffers[at].shape) for key, at in given.items()}
        instance = instantiate(op, types)
        for output in instance.outputs:
            given[output.name] = len(self.buffers)
            self.buffers.append(Buffer(output.dtype, output.shape, external=False))
        views = {key: View(at, contiguous_strides(self.buffers[at].shape)) for key, at in given.items()}
        self.steps.append(Step(instance.forward, views))
        return given.get("y")

    def job(self, *kept):
        buffers = (replace(each, external=each.external or at in kept) for at, each in enumerate(self.buffers))
        return Job(tuple(buffers), tuple(self.steps), "special")

    def kernels(self, target, *kept):
        """The ops in each kernel after fusion."""
        return [work.ops for work in prepare(self.job(*kept), target).works]

    def plan(self, target, *kept):
        return compile_job(self.job(*kept), target)


def buffers_of(launch):
    return {operand.number for operand in launch.operands if operand.source == "buffer"}


def outputs_of(job, plan, device):
    generator, externals = np.random.default_rng(0), [buffer.external for buffer in job.buffers]
    hosts = [generator.integers(1, 8, each.shape).astype(each.dtype.numpy) for each in job.buffers]
    hosts = [(host - 4) / np.float32(16) if host.dtype.kind == "f" else host for host in hosts]
    blocks = [device.allocate(host.nbytes) if kept else None for host, kept in zip(hosts, externals, strict=True)]
    pairs = [(block, host) for block, host in zip(blocks, hosts, strict=True) if block is not None]
    executable = device.load(plan)
    for _ in range(2):  # The second run finds the counters as the first has left them.
        for block, host in pairs:
            device.upload(block, host)
        executable.run(blocks, range(1, 100))  # A seed of its own for each draw.
    for block, host in pairs:
        device.download(block, host)
    return [host for _, host in pairs]
