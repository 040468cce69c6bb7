"""Table tests that run one function under opgen and under PyTorch, and compare types, values and gradients.

    @table(
        case("broadcast add", lambda lib, a, b: lib.add(a, b), floats(3, 1, 7), floats(5, 1)),
        case("repeated rows", lambda lib, x, rows: x[rows], floats(5, 3), given([1, 1, 4])),
    )
    def test_examples(case):
        case.check()

`lib` is `opgen.runtime` in one run and `torch` in the other.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pytest

from opgen import runtime as rt

TOLERANCES = {"float64": 1e-10, "float32": 2e-5, "float16": 4e-3, "bfloat16": 3e-2}


@dataclass(frozen=True)
class Input:
    """A tensor argument, drawn afresh from a seed. Floats get a gradient unless `grad` is false."""

    draw: Any
    dtype: str
    grad: bool = False

    def build(self, lib, array):
        tensor = lib.tensor(array).to(getattr(lib, self.dtype))
        return tensor.requires_grad_() if self.grad else tensor


def floats(*shape, low=-1.0, high=1.0, dtype="float32", grad=True):
    stored = np.float64 if dtype == "float64" else np.float32
    return Input(lambda random: np.asarray(random.uniform(low, high, shape), stored), dtype, grad)


def ties(*shape, dtype="float32"):
    """Floats that take only the values -1, 0 and 1."""
    return replace(ints(*shape, low=-1, high=2), dtype=dtype, grad=True)


def ints(*shape, low=0, high, dtype="int64"):
    return Input(lambda random: np.asarray(random.integers(low, high, shape)), dtype)


def bools(*shape):
    return ints(*shape, high=2, dtype="bool")


def given(values, dtype=None, grad=True):
    """These very values. Python floats become float32."""
    array = np.asarray(values)
    is_float = array.dtype.kind == "f"
    if is_float and dtype != "float64":
        array = array.astype(np.float32)
    dtype = dtype or array.dtype.name
    return Input(lambda random: array.copy(), dtype, grad and dtype in TOLERANCES)


def dtype_name(tensor):
    return str(tensor.dtype).rpartition(".")[2]


def to_numpy(tensor):
    """The values of either library's tensor, with bfloat16 widened."""
    tensor = tensor.detach()
    return np.asarray((tensor.float() if dtype_name(tensor) == "bfloat16" else tensor).numpy())


def assert_same(ours, theirs, tolerance=None, what="result"):
    """Holds a tensor, a number or a nest of them to PyTorch's. Errors are relative to the largest finite value."""
    if isinstance(theirs, tuple | list):
        assert len(ours) == len(theirs), f"{what}: {len(ours)} items, and PyTorch has {len(theirs)}"
        for number, (mine, other) in enumerate(zip(ours, theirs, strict=True)):
            assert_same(mine, other, tolerance, f"{what}[{number}]")
    elif not hasattr(theirs, "detach"):
        assert ours == (pytest.approx(theirs, rel=1e-5) if isinstance(theirs, float) else theirs), what
    else:
        assert (dtype_name(ours), tuple(ours.shape)) == (dtype_name(theirs), tuple(theirs.shape)), what
        actual, expected = to_numpy(ours), to_numpy(theirs)
        if dtype_name(theirs) not in TOLERANCES:
            np.testing.assert_array_equal(actual, expected, err_msg=what)
            return
        tolerance = TOLERANCES[dtype_name(theirs)] if tolerance is None else tolerance
        scale = float(np.abs(expected[np.isfinite(expected)]).max(initial=0))
        np.testing.assert_allclose(actual, expected, rtol=tolerance, atol=tolerance * (scale or 0.1), err_msg=what)


def _tensors(result):
    if isinstance(result, tuple | list):
        return [tensor for item in result for tensor in _tensors(item)]
    return [result] if hasattr(result, "detach") else []


def _backward(lib, outputs):
    """One backward pass from every output, each with a random cotangent."""
    random = np.random.default_rng(1)
    cotangents = []
    for output in outputs:
        spec = floats(*output.shape, dtype=dtype_name(output), grad=False)
        cotangents.append(spec.build(lib, spec.draw(random)))
    if len(outputs) == 1:
        outputs[0].backward(cotangents[0])
    elif outputs:
        sum((output * cotangent).sum() for output, cotangent in zip(outputs, cotangents, strict=True)).backward()


def _assert_same_gradient(ours, theirs, tolerance, what):
    if ours.grad is not None and theirs.grad is not None:
        assert_same(ours.grad, theirs.grad, tolerance, what)
        return
    for side in (ours, theirs):
        assert side.grad is None or not to_numpy(side.grad).any(), f"{what} exists on one side only"


def _build(lib, inputs):
    random = np.random.default_rng(0)
    return [item.build(lib, item.draw(random)) if isinstance(item, Input) else item for item in inputs]


def compare(function, *inputs, tolerance=None):
    """Runs `function(lib, *inputs)` forward and backward under both libraries. Other inputs pass as they are."""
    torch = pytest.importorskip("torch")
    our_inputs, their_inputs = _build(rt, inputs), _build(torch, inputs)
    ours, theirs = function(rt, *our_inputs), function(torch, *their_inputs)
    assert_same(ours, theirs, tolerance)
    pairs = [pair for pair in zip(_tensors(ours), _tensors(theirs), strict=True) if pair[1].requires_grad]
    assert all(mine.requires_grad for mine, _ in pairs), "an output has no gradient, and PyTorch's has"
    _backward(rt, [mine for mine, _ in pairs])
    _backward(torch, [other for _, other in pairs])
    for number, (spec, mine, other) in enumerate(zip(inputs, our_inputs, their_inputs, strict=True)):
        if isinstance(spec, Input):
            assert_same(mine, other, tolerance, f"input {number} afterwards")
            if spec.grad:
                _assert_same_gradient(mine, other, tolerance, f"gradient of input {number}")


def compare_modules(build, *inputs, tolerance=None):
    """`compare` for the module `build(lib)`, from PyTorch's weights. Parameters' gradients and buffers count too."""
    torch = pytest.importorskip("torch")
    torch.manual_seed(0)
    ours, theirs = build(rt), build(torch)
    state = {name: rt.tensor(to_numpy(value)) for name, value in theirs.state_dict().items()}
    assert list(ours.state_dict()) == list(state)
    ours.load_state_dict(state)
    compare(lambda lib, *arguments: (ours if lib is rt else theirs)(*arguments), *inputs, tolerance=tolerance)
    our_state, our_parameters = ours.state_dict(), dict(ours.named_parameters())
    for name, value in theirs.state_dict().items():
        assert_same(our_state[name], value, tolerance, name)
    for name, parameter in theirs.named_parameters():
        _assert_same_gradient(our_parameters[name], parameter, tolerance, f"gradient of {name}")


@dataclass(frozen=True)
class Case:
    """A row of a table."""

    name: str
    function: Any
    inputs: tuple
    tolerance: float | None
    sweep: bool

    def check(self):
        compare(self.function, *self.inputs, tolerance=self.tolerance)

    def check_module(self):
        compare_modules(self.function, *self.inputs, tolerance=self.tolerance)


def case(name, function, *inputs, tolerance=None, sweep=False):
    """With `sweep`, the row runs only in the long suite."""
    return Case(name, function, inputs, tolerance, sweep)


def table(*cases):
    """Runs the test once for each row, which it receives as `case`."""
    rows = [pytest.param(row, id=row.name, marks=[pytest.mark.sweep] if row.sweep else []) for row in cases]
    return pytest.mark.parametrize("case", rows)
