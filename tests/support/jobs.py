"""Jobs made straight from op text, for testing the layers below the runtime."""

from dataclasses import dataclass

import numpy as np

from opgen.compiler import language
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import Instance
from opgen.compiler.job import Argument, Buffer, Job, Step, View

OPS = language.load_ops([language.Source.of("jobs.op", """
op product(a[M, K], b[K, N]) -> y[M, N]:
    y[m, n] = sum[k](a[m, k] * b[k, n])

op wave(x[S...], scale: float) -> y[S...]:
    y[i...] = tanh(x[i...] * scale) + exp(x[i...])

op root(x[S...]) -> y[S...]:
    y[i...] = sqrt(x[i...])

op rows(x[N, C]) -> y[N, C]:
    top[n] = max[c](x[n, c])
    total[n] = sum[c](exp(x[n, c] - top[n]))
    y[n, c] = exp(x[n, c] - top[n]) / total[n]

op total(x[N]) -> y[]:
    y[] = sum[n](x[n])

op window(x[N, C, L], w[F, C, K]) -> y[N, F, L]:
    y[n, f, l] = sum[c, k]((x[n, c, l + k - 1] ?? 0) * w[f, c, k])

op pick(table[V, D], at[N]: int) -> y[N, D]:
    y[n, d] = table[at[n], d]

op bags(x[N, D], bag[N]: int, count: int) -> y[count, D]:
    y[bag[n], d] += x[n, d]

op running(x[N, T]) -> y[N, T]:
    y[n, t] = cumsum[t](x[n, t])

op descend(inout p[S...], inout v[S...], g[S...], lr: float):
    v[i...] = 0.5 * v[i...] + g[i...]
    p[i...] = p[i...] - lr * v[i...]
""")])  # fmt: skip


@dataclass
class Case:
    instance: Instance
    job: Job
    arrays: dict
    scalars: dict

    def run(self, executable):
        """Everything that the job leaves in its buffers, by name."""
        device, arrays = executable.device, (*self.instance.inputs, *self.instance.outputs)
        values = {a.name: self.arrays.get(a.name, np.full(a.shape, 77, a.dtype.numpy)).copy() for a in arrays}
        blocks = [device.allocate(value.nbytes) for value in values.values()]
        for block, value in zip(blocks, values.values(), strict=True):
            device.upload(block, value)
        executable.run(blocks, list(self.scalars.values()))
        for block, value in zip(blocks, values.values(), strict=True):
            device.download(block, value)
        return values

    def check(self, executable):
        expected = interpreter.run(self.instance.forward, self.arrays, self.scalars)
        for name, value in self.run(executable).items():
            np.testing.assert_allclose(value, expected[name], rtol=1e-4, atol=1e-4, err_msg=name)


def case(op, style="special", **arguments):
    """A tuple stands for a random float32 array of that shape."""
    generator = np.random.default_rng(0)
    given = {n: generator.uniform(-1, 1, v).astype("f4") if isinstance(v, tuple) else v for n, v in arguments.items()}
    arrays = {name: value for name, value in given.items() if isinstance(value, np.ndarray)}
    types = {name: language.TensorType(DType[value.dtype.name], value.shape) for name, value in arrays.items()}
    instance = language.instantiate(OPS[op], given | types)
    every = (*instance.inputs, *instance.outputs)
    strides = [tuple(int(np.prod(a.shape[axis + 1 :])) for axis in range(len(a.shape))) for a in every]
    views = {array.name: View(number, strides[number]) for number, array in enumerate(every)}
    scalars = {scalar.name: Argument(number) for number, scalar in enumerate(instance.scalars)}
    job = Job(tuple(Buffer(a.dtype, a.shape) for a in every), (Step(instance.forward, views, scalars),), style)
    return Case(instance, job, arrays, {name: given[name] for name in scalars})


def one_of_each():
    """Odd-sized cases of every schedule family."""
    indices = np.random.default_rng(1).integers(0, 11, 37)
    return {
        "map": case("wave", x=(37, 129), scale=1.5),
        "rows": case("rows", x=(9, 301)),
        "total": case("total", x=(5003,)),
        "product": case("product", a=(37, 45), b=(45, 70)),
        "window": case("window", x=(3, 5, 33), w=(18, 5, 3)),
        "gather": case("pick", table=(11, 19), at=indices),
        "scatter": case("bags", x=(37, 19), bag=indices, count=11),
        "scan": case("running", x=(3, 700)),
        "in place": case("descend", p=(1001,), v=(1001,), g=(1001,), lr=0.1),
    }
