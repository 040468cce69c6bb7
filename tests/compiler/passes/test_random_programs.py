"""Programs whose statements read each other shifted, turned, strided and on diagonals mean the same after fusion."""

import random
from dataclasses import replace

import numpy as np
import pytest
from support.op_text import op_of
from support.schedules import HOPPER

from opgen.compiler.ir import interpreter
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES
from opgen.package.jobs import stages

GPU = PROFILES["large-gpu"]
CPU = replace(GPU, kind="cpu", vendor="", features=(), compute_units=4, vector_width=8, local_is_global=True)
# A strand lays several tasks' arrays out as one, which `fused` does not follow.
TARGETS = [replace(target, strands=False) for target in (CPU, GPU, HOPPER)]


class Writer:
    """Axes share their lengths, so that a pass which takes one arrangement for another is misled."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        short = self.random.choice([2, 3, 4, 6, 16])
        self.lengths = [short, short, 2 * short, self.random.choice([1, 5, min(short * short, 48)])]
        self.tensors = {name: self.shape() for name in ("x", "w", "state")}
        self.count = 0

    def shape(self):
        return self.random.choices(self.lengths, k=self.random.choice([1, 2, 2, 3]))

    def subscript(self, length, indices, unused):
        pick, names = self.random.choice, [*indices]
        fitting = [name for name in unused if indices[name] == length] or [n for n in names if indices[n] == length]
        first, second = pick(fitting or names), pick(names)
        if first in unused and self.random.random() < 0.9:
            unused.remove(first)
        if fitting and self.random.random() < 0.7:
            return first
        shifts = [f"{first} + 1", f"{first} - 1", f"{first} - {length // 2}", f"{length - 1} - {first}"]
        strides = [f"2 * {first}", f"2 * {first} + 1", f"{first} // 2", f"{first} * {indices[second]} + {second}"]
        wraps = [f"({first} + 1) % {length}", f"{length} - {first}", f"{first} + {second} - 1", "0"]
        return pick([*shifts, *strides, *wraps, f"at[{first} % 4]"])

    def read(self, indices):
        name, unused = self.random.choice([*self.tensors, *list(self.tensors)[-2:]]), [*indices]
        subscripts = ", ".join(self.subscript(length, indices, unused) for length in self.tensors[name])
        return f"({name}[{subscripts}] ?? {self.random.choice([0, 0, 0.5])})"

    def value(self, indices):
        first, second, pick = self.read(indices), self.read(indices), self.random.choice
        if self.random.random() < 0.65:
            return pick([first, f"tanh({first})", f"{first} + {second}", f"sin({first}) * {second}"])
        self.count += 1
        index, length = f"k{self.count}", pick(self.lengths)
        inner = indices | {index: length}
        term = pick([self.read(inner), f"{self.read(inner)} * {self.read(inner)}"])
        folded = f"{pick(['mean', 'mean', 'max'])}[{index} < {length}]({term})"
        return pick([folded, folded, f"{folded} - {first}"])

    def statement(self, name, shape):
        indices = {f"i{axis}": length for axis, length in enumerate(shape)}
        left, value = ", ".join(f"{index} < {length}" for index, length in indices.items()), self.value(indices)
        if (draw := self.random.random()) < 0.08:
            value = f"cumsum[{self.random.choice([*indices])}]({value})"
        elif draw < 0.13:
            # Whole keys, so that a sum's order cannot decide a tie.
            value = f"argsort[{self.random.choice([*indices])}](floor(4 * ({value}) + 0.37)) / 8"
        self.tensors[name] = shape
        return f"    {name}[{left}] = {value}"

    def op(self):
        given, lines, results = {name: str(shape) for name, shape in self.tensors.items()}, [], []
        changes = self.random.random() < 0.3
        count = self.random.randint(2, 5)
        for number in range(count):
            shape = self.random.choice([self.shape(), *list(self.tensors.values())[-2:]])
            lines.append(self.statement(f"t{number}", shape))
            if number == count - 1 or self.random.random() < 0.5:
                results.append(f"t{number}{shape}")
            if changes and number == count // 2:
                lines.append(self.statement("state", self.tensors["state"]))
        head = f"op f(x{given['x']}, w{given['w']}, {'inout ' * changes}state{given['state']}, at[4]: int)"
        # The interpreter works in float64, whereas fusion folds constants in the op's own type.
        check = ", ".join(f"{name}{shape}: float64" for name, shape in given.items())
        return "\n".join([f"{head} -> ({', '.join(results)}):", *lines, f"    check {check}, at[4] in (0, 4)"])


def fused(job, target, hosts):
    """The job's buffers after its kernels' tasks, run by the interpreter. What no task writes stays NaN."""
    graph = prepare(job, target)
    memory = {array: hosts[number].flatten() for array, number in graph.external.items()}
    for work in graph.works:
        task, parts = work.task, {}
        for own in task.arrays:
            array, start = work.array_for(own), work.starts.get(own, 0)
            fresh = np.full(array.size, np.nan if array.dtype.kind == "float" else 77)
            parts[own.name] = memory.setdefault(array, fresh)[start : start + own.size]
        statements = (*task.statements, *(task.tallies.statements if task.tallies else ()))
        results = interpreter.run(statements, parts, {})
        for name, part in parts.items():
            part[:] = results[name]
    return {number: memory[array] for array, number in graph.external.items()}


def assert_fusion_keeps_the_meaning(text, target):
    (case,), draws = cases_of(op_of(text)), np.random.default_rng(1)
    instance = case.instance()
    memory = dict(case.values(instance)[0])
    for stage in stages(instance):
        for array in stage.inputs:
            memory.setdefault(array.name, draws.standard_normal(array.shape))
        given = {
            array.name: interpreter.widen(memory.get(array.name, np.full(array.shape, 77)), array.dtype)
            for array in stage.arrays
        }
        memory |= interpreter.run(stage.program, given, {})
        for number, found in fused(stage.job("special"), target, list(given.values())).items():
            name = stage.arrays[number].name
            np.testing.assert_allclose(found, memory[name].ravel(), 1e-7, 1e-9, err_msg=f"{name} of\n{text}")


@pytest.mark.parametrize("hundred", [0, *(pytest.param(number, marks=pytest.mark.sweep) for number in range(1, 6))])
def test_random_programs(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        assert_fusion_keeps_the_meaning(Writer(seed).op(), TARGETS[seed % len(TARGETS)])


@pytest.mark.parametrize(
    "statements",
    [
        ("t[i, j] = exp(x[i, j])", "y[i, j] = t[i, j + 1] ?? 0"),
        ("t[i, j] = exp(x[i, j])", "y[i, j] = t[N - i, j] ?? 0"),
        ("d[k] = exp(x[k, k])", "y[i, j] = 2 * x[i, j]", "t[i < N, j] = d[j]"),
    ],
    ids=["shifted", "flipped and shifted", "beside a diagonal"],
)
def test_a_statement_keeps_its_own_points_in_the_loops_of_another(statements):
    lines = ["op f(x[N, N]) -> (t[N, N], y[N, N]):", *statements, "check x[9, 9]"]
    assert_fusion_keeps_the_meaning("\n    ".join(lines), CPU)
