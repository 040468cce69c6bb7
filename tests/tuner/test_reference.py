from dataclasses import replace

import numpy as np
import pytest
from support.schedules import case_and_task

from opgen.compiler import pipeline
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.statements import Check
from opgen.compiler.target import Target
from opgen.doctor.cases import case, one_of_each
from opgen.tuner import inputs, reference
from opgen.tuner.bench import agree, is_rounding, is_unstable

CPU = Target(compute_units=2, vector_width=8, max_group=64, max_group_axes=(64, 1, 1))


def tasks_of(probe):
    return list(pipeline.prepare(probe.job, CPU).tasks)


@pytest.mark.parametrize("title", one_of_each())
def test_samples_are_the_whole_interpreters_values_and_include_both_ends(title):
    for task in tasks_of(one_of_each()[title]):
        expected = reference.expect(task)
        arrays = {name: pattern.whole() for name, pattern in inputs.patterns(task, expected.positive).items()}
        # The task's own checks run too, so the made-up indices must be valid.
        whole = interpreter.run(task.statements, arrays, inputs.scalars(task))
        assert expected.positions.keys() == {array.name for array in task.written}
        assert expected.positions or all(isinstance(statement, Check) for statement in task.statements)
        for name, positions in expected.positions.items():
            np.testing.assert_allclose(expected.values[name], whole[name][positions], rtol=1e-9, atol=1e-12)
            assert positions[0] == 0 and positions[-1] == whole[name].size - 1


def test_indices_cover_their_range_and_floats_are_never_zero():
    task = next(task for task in tasks_of(case("pick", table=(1000, 4), at=np.zeros(9000, np.int64))) if task.written)
    for pattern in inputs.patterns(task, positive=False).values():
        if pattern.array.dtype.kind == "int":
            assert (pattern.table.min(), pattern.table.max()) == (0, 999)
        else:
            assert pattern.table.all() and pattern.table.min() < 0


def test_inputs_are_positive_where_signed_ones_give_nan():
    expected = reference.expect(tasks_of(case("maths", x=(100,)))[0])
    assert expected.positive and all(np.isfinite(values).all() for values in expected.values.values())


def test_the_cost_does_not_grow_with_the_output(monkeypatch):
    (task,) = tasks_of(case("product", a=(4096, 512), b=(512, 4096)))
    monkeypatch.setattr(reference, "_MOST_WORK", task.flops // 10_000)
    assert all(len(values) > 100 for values in reference.expect(task).values.values())
    monkeypatch.setattr(reference, "_MOST_WORK", 100)
    assert reference.expect(task).values is None


def test_a_long_pattern_reaches_the_device_as_the_host_sees_it(device):
    (task,) = tasks_of(case("wave", x=(200_003,), scale=1.0))
    pattern = inputs.patterns(task, positive=False)[task.arrays[0].name]
    found, block = np.empty(200_003, np.float32), device.allocate(4 * 200_003)
    pattern.fill(device, block)
    device.download(block, found)
    assert np.array_equal(found, pattern[(np.arange(found.size),)])
    assert np.array_equal(device.download_elements(block, [0, 200_002], found.dtype), found[[0, -1]])


def test_one_lost_term_of_a_long_sum_shows():
    terms = np.random.default_rng(0).uniform(-1, 1, (100, 10_000))
    assert agree(terms.astype(np.float32).sum(1), terms.sum(1), 1e-3).all()
    assert agree(terms[:, :-1].sum(1), terms.sum(1), 1e-3).mean() < 0.5


@pytest.mark.parametrize(
    ("found", "portable", "exact", "passes"),
    [(4e-6, -1e-6, 5e-13, True), (1e-2, -1e-6, 5e-13, False), (3.0, 2.0, 1.0, False), (np.nan, 1e-6, 0.0, False)],
    ids=["noise", "a lost term", "no cancelling", "nan"],
)
def test_only_the_noise_of_a_sum_that_cancels_is_forgiven(found, portable, exact, passes):
    assert is_rounding(*(np.array([value, 0.0]) for value in (found, portable, exact))) == passes


def forgiven(result, precision, spoil):
    """For each sampled element of an op on a product, whether it would pass with the value that `spoil` gives it."""
    text = "op f(a[M, K], b[K, N]) -> y[M, N]:\n    y[m, n] = {}\n    check a[64, 96], b[96, 64]"
    _, task = case_and_task(text.format(result.format("sum[k](a[m, k] * b[k, n])")), CPU)
    task = replace(task, precision=precision)
    expected = reference.expect(task)
    (exact,), (moves,) = expected.values.values(), reference.sensitivity(task, expected).values()
    return is_unstable(spoil(exact), exact, moves, 1e-3 if precision == "fp32" else 2e-2)


def test_a_jump_is_forgiven_only_where_rounding_reaches_it():
    steps = "floor({} + 0.3)"
    assert 0 < forgiven(steps, "bf16", lambda exact: exact + 1).mean() < 0.2
    assert not forgiven(steps, "fp32", lambda exact: exact + 1).any()
    assert not forgiven(steps, "bf16", lambda exact: exact + 3).any()


@pytest.mark.parametrize("precision", ["fp32", "tf32", "bf16"])
def test_a_plain_product_is_forgiven_nothing(precision):
    assert not forgiven("{}", precision, lambda exact: exact).any()


def test_sums_that_cancel_each_other_may_round_apart():
    text = "op f(x[M, K]) -> y[M]:\n    y[m] = sum[k](x[m, k]) - sum[k < K](x[m, K - 1 - k])\n    check x[40, 300]\n"
    _, task = case_and_task(text, CPU)
    (moves,) = reference.sensitivity(task, reference.expect(task)).values()
    assert ((moves > 1e-6) & (moves < 1e-4)).all()
