"""Random valid ops pass their checks, and damaged ones give a build or a located error."""

import random
import re
from pathlib import Path

import pytest
from support.op_text import op_of

from opgen.checking.kernels import needs_fp64
from opgen.checking.run import check_op
from opgen.compiler.language import Source, SourceError, load_ops, read_source
from opgen.compiler.language.files import library_folder, op_files, op_name
from opgen.compiler.language.parser import pieces
from opgen.compiler.pipeline import compile_job
from opgen.package import contents
from opgen.package.jobs import stages

UNARY = ["tanh({})", "sin({})", "abs({})", "-({})", "sigmoid({})", "sqrt(1 + ({}) ** 2)", "({}) * p", "max({}, 0.1)"]
BINARY = ["({} + {})", "({} - {})", "({} * {})", "({} / (2 + cos({})))", "min({}, {})"]


class Writer:
    """Writes an op whose values stay moderate, so that float32 is enough."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.sizes = dict(zip("ABC", self.random.sample([1, 2, 3, 4, 5, 7, 17], 3), strict=True))
        self.tensors = {name: self.axes(1) for name in "xw"}
        self.count = 0

    def axes(self, least):
        return self.random.choices("ABC", k=self.random.randint(least, 3))

    def subscript(self, size, indices):
        """A subscript, and whether it is sure to be in range."""
        fitting = [name for name, extent in indices.items() if extent == size]
        if fitting and self.random.random() < 0.7:
            return self.random.choice([f"{fitting[0]} + 0", fitting[-1], f"{size} - 1 - {fitting[0]}"]), True
        first, second = (self.random.choice([*indices, "0"]) for _ in range(2))
        linear = f"{self.random.choice([1, 2, 3, -1])} * {first} + {self.random.randint(0, 2)} * {second}"
        forms = [(f"({linear}) % {size}", True), (f"{linear} - 1", False), (f"({linear}) // 2", False)]
        return self.random.choice([*forms, (f"at[{first} % 4]", False), (f"at[{first} % 4] % {size}", True)])

    def read(self, indices):
        name = self.random.choice(list(self.tensors))
        subscripts = [self.subscript(size, indices) for size in self.tensors[name]]
        text = f"{name}[{', '.join(text for text, _ in subscripts)}]"
        return text if all(safe for _, safe in subscripts) else f"({text} ?? {self.random.choice([0, 0, 0.5])})"

    def expr(self, indices, depth):
        draw, pick = self.random.random(), self.random.choice
        if depth == 0:
            return self.read(indices)
        if draw < 0.2:
            return pick(UNARY).format(self.expr(indices, depth - 1))
        if draw < 0.5:
            return pick(BINARY).format(self.expr(indices, depth - 1), self.expr(indices, depth - 1))
        if draw < 0.65 or len(indices) > 3:
            test = pick(
                [f"{self.read(indices)} > 0.2", f"{pick([*indices, '1'])} % 2 == 0", f"{pick([*indices, '0'])} < 2"]
            )
            return f"({self.expr(indices, depth - 1)} if {test} else {self.expr(indices, depth - 1)})"
        self.count += 1
        index, size, fold = f"k{self.count}", pick("ABC"), pick(["sum", "sum", "mean", "max", "min", "prod"])
        inner = indices | {index: size}
        body = pick([self.expr(inner, depth - 1), f"{self.read(inner)} * {self.read(inner)}"])
        return f"{fold}[{index} < {size}]({f'cos({body})' if fold == 'prod' else body})"

    def statement(self, name):
        axes = self.axes(0)
        indices = {f"i{at}": size for at, size in enumerate(axes)}
        left, value = (
            [f"{index} < {size}" for index, size in indices.items()],
            self.expr(indices, self.random.randint(1, 3)),
        )
        kind, operator = self.random.choice(["plain"] * 3 + ["scan", "recurrence", "scatter"]) if axes else "plain", "="
        along = self.random.choice([*indices] or [""])
        if kind == "scan":
            options = "".join(f", {option} = true" for option in ("reverse", "exclusive") if self.random.random() < 0.5)
            value = f"tanh({self.random.choice(['cumsum', 'cumprod', 'cummax'])}[{along}](sin({value}){options}))"
        elif kind == "recurrence":
            step = self.random.choice(["- 1", "- 2", "+ 1"])
            at = ", ".join(f"{index} {step}" if index == along else index for index in indices)
            value = f"tanh(({name}[{at}] ?? 0.3) * {self.read(indices)} + {value})"
        elif kind == "scatter":
            size, operator = self.random.choice("ABC"), "+="
            left, axes = [*left, f"(at[{along} % 4] + {along}) % {size} < {size}"], [*axes, size]
        self.tensors[name] = axes
        return f"    {name}[{', '.join(left)}] {operator} {value}"

    def op(self):
        declared = [f"{name}[{', '.join(axes)}]" for name, axes in self.tensors.items()]
        given = [f"{name}[{', '.join(str(self.sizes[a]) for a in axes)}]" for name, axes in self.tensors.items()]
        lines = [self.statement(f"t{at}") for at in range(self.random.randint(0, 2))] + [self.statement("y")]
        sizes = ", ".join(f"{name}: int = {size}" for name, size in self.sizes.items())
        head = f"op f({', '.join(declared)}, at[4]: int, p: float, {sizes}) -> y[{', '.join(self.tensors['y'])}]:"
        return "\n".join([head, *lines, f"    check {', '.join(given)}, at[4] in (0, 6), p = 0.7"])


def assert_passes(seed, device=None):
    text = Writer(seed).op()
    assert not check_op(op_of(text), device).failures, text


def sweep(seeds):
    return [pytest.param(seed, marks=pytest.mark.sweep) for seed in seeds]


@pytest.mark.parametrize("hundred", [0, *sweep(range(1, 6))])
def test_derived_gradients_of_random_ops(hundred):
    for seed in range(100 * hundred, 100 * hundred + 100):
        assert_passes(seed)


@pytest.mark.parametrize("seed", [*range(3), *sweep(range(3, 40))])
def test_kernels_of_random_ops(seed, device):
    assert_passes(seed, device)


TOKEN = re.compile(r'"""[\s\S]*?"""|\w+|\.\.\.|\?\?|->|\+=|\s+|.')
STRANGE = ["0", "-1", "0.5", "none", "true", "inf", '"a"', "()", "...", "?", "~", "*", "float64", "9223372036854775807"]


def mutants(seed, count):
    """Ops with a token dropped, doubled, or exchanged for another."""
    draw = random.Random(seed)
    paths = [*op_files(library_folder()), *op_files(Path(__file__).parent)]
    texts = [piece.text for path in paths for piece in pieces(read_source(path)) if op_name(piece)]
    for _ in range(count):
        tokens = TOKEN.findall(draw.choice(texts))
        at = draw.choice([at for at, token in enumerate(tokens) if token != " "])
        alike = [token for token in tokens if token[0].isalnum() == tokens[at][0].isalnum()]
        tokens[at] = draw.choice(["", tokens[at] * 2, draw.choice(STRANGE), *draw.choices(alike, k=4)])
        yield "".join(tokens)


def built(text):
    """The ops, if they build."""
    try:
        ops = list(load_ops([Source.of("mutant.op", text)]).values())
        for op in ops:
            assert contents.kernel_files(op)
            compile(contents.binding_files(op, "mutant.op")[f"_ops/{op.name}.py"], "mutant.py", "exec")
    except SourceError as error:
        assert re.match(r".*\.op:\d+:\d+: error: ", str(error))
        return []
    except Exception as error:
        error.add_note(text)
        raise
    return ops


@pytest.mark.parametrize("seed", [0, *sweep(range(1, 9))])
def test_damaged_source_builds_or_gives_a_located_error(seed):
    results = [bool(built(text)) for text in mutants(seed, 400)]
    assert 0 < sum(results) < len(results)


@pytest.mark.sweep
def test_damaged_source_that_builds_is_accepted_by_the_driver(device):
    instances = [each for text in mutants(99, 600) for op in built(text) for each in contents.verify(op)[:1]]
    assert instances
    for instance in instances:
        for stage in stages(instance) if device.target.fp64 or not needs_fp64(instance) else ():
            device.load(compile_job(stage.job("portable"), device.target))
