"""The checks fail what is wrong, name it, and say what they left out."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from support.op_text import op_of

from opgen.checking import kernels
from opgen.checking.enlarge import enlarged
from opgen.checking.run import check_op
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.op"))


def square(gradient, check="x[3, 7]"):
    return op_of(
        f"op f(x[N, M]) -> y[N, M]:\n  y[n, m] = x[n, m] ** 2\n  grad:\n    x.grad[n, m] = {gradient}\n  check {check}"
    )


@pytest.mark.parametrize("check", ["x[3, 7]", "x[30, 70]", "x[3, 7]: bfloat16"])
def test_one_wrong_element_is_found_and_named(check):
    op = square("y.grad[n, m] * (2 * x[n, m] + (0.01 if n == 2 and m == 5 else 0))", check)
    (failure,) = check_op(op).failures
    assert "gradient of x is wrong in 1 of" in failure and "x.grad[2, 5]" in failure and "test.op:5" in failure


@pytest.mark.parametrize(
    "gradient",
    ["y.grad[n, m] * 2.00002 * x[n, m]", "2 * x[n, m]", "0", "y.grad[n, m] * 2 * x[n, m] + log(x[n, m]) * 0"],
)
def test_a_slight_error_an_ignored_cotangent_a_zero_and_a_nan_all_fail(gradient):
    assert check_op(square(gradient)).failures


def test_kinks_are_left_out_but_the_other_elements_still_count():
    text = (
        "op f(x[N]) -> y[N]:\n  y[i] = max(x[i], 0)\n  grad:\n    x.grad[i] = {} if x[i] > 0 else 0\n  check x = [0, 1]"
    )
    assert not check_op(op_of(text.format("y.grad[i]"))).failures
    assert check_op(op_of(text.format("2 * y.grad[i]"))).failures


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("y[i] = x[i]", "has no check line"),
        ("y[i] = log(x[i])\n  check x[3] in (-2, -1), at[3] in (0, 3)", "every output is NaN"),
        ("y[i] = x[at[i]]\n  check x[3], at[3] in (3, 9)", "out of range for axis 0 of x"),
    ],
)
def test_a_case_that_checks_nothing_fails(body, message):
    assert message in check_op(op_of(f"op f(x[N], at[N]: int) -> y[N]:\n  {body}")).failures[0]


def test_surrogates_and_untaken_branches_are_noted():
    verdict = check_op(
        op_of("""
            op f(x[N], w[N], twice: bool = false) -> y[N]:
                y[i] = round(x[i]) * (w[i] if x[i] < 5 else 0) * (2 if twice else 1)
                surrogate grad:
                    x.grad[i] = y.grad[i]
                check x[9], w[9]
                check x[9], w[9], twice = true""")
    )
    assert not verdict.failures
    assert verdict.notes == [
        "the gradient of x is a surrogate, so it is not held to finite differences",
        "test.op:2:35: no case makes this condition false",
    ]


def test_an_enlarged_case_keeps_what_the_op_requires():
    op = op_of("op f(x[N, (4, C)], w[3]) -> y[N]:\n  y[n] = sum[g, c](x[n, (g, c)]) * w[0]\n  check x[2, 8], w[3]")
    x, w = enlarged(cases_of(op)[0]).instance().inputs
    assert x.shape[0] > 16 and x.shape[0] % 2 and x.shape[1] > 16 and w.shape == (3,)


@pytest.mark.parametrize("fault", ["wrong", "unwritten"])
def test_a_faulty_kernel_is_caught(fault, device, monkeypatch):
    compile_job = kernels.compile_job

    def faulty(job, target):
        plan = compile_job(job, target)
        launches = [
            replace(
                each,
                name=f"{each.name}_x",
                source=each.source.replace(each.name, f"{each.name}_x").replace("sin(", "sinh("),
            )
            for each in plan.launches
        ]
        return replace(plan, launches=tuple(launches) if fault == "wrong" else ())

    monkeypatch.setattr(kernels, "compile_job", faulty)
    failures = check_op(op_of("op f(x[N]) -> y[N]:\n  y[i] = sin(x[i])\n  check x[5]"), device).failures
    assert re.search(r"portable forward kernel gives y\[\d\] = .*where the interpreter has", failures[0])


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_are_short_and_have_no_written_gradient(path):
    (op,) = load_ops([read_source(path)]).values()
    assert len(path.read_text().splitlines()) < 20 and not op.definition.grads


@pytest.mark.sweep
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_pass(path, device):
    (op,) = load_ops([read_source(path)]).values()
    assert not check_op(op, device).failures
