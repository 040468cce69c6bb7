"""Forms that are common in networks, and that a plain lowering would make slow. Each is held to eager values too."""

import re
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from support.captures import captured_like_eager, hold_portable_kernels_to_interpreter, largest_array, leaves
from support.schedules import target_like

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.ir.statements import Assign, Scatter
from opgen.compiler.passes.chains import is_chained
from opgen.compiler.passes.indexing import points, reductions
from opgen.compiler.passes.structure import contraction
from opgen.compiler.pipeline import compile_job, prepare
from opgen.compiler.schedules import default_choice
from opgen.compiler.schedules.contraction.product import Product
from opgen.driver.simulated import PROFILES
from opgen.runtime import nn
from opgen.runtime.nn import functional as F

GPU = PROFILES["large-gpu"]


def products(job, target):
    tasks = (work.task for work in prepare(job, target).works)
    return [shape for task in tasks for shape in map(contraction, reductions(task.stores)) if shape]


def recurrent(inputs, weight, bias):
    state, states = rt.zeros(inputs.shape[1:]), []
    for step in inputs.unbind(0):
        states.append(state := (step + F.linear(state, weight, bias) / 8).tanh())
    return rt.stack(states)


def test_a_loops_weight_gets_one_product_and_its_turns_share_kernels(device):
    short, long = (captured_like_eager(recurrent, leaves((turns, 6, 40), (40, 40), (40,))) for turns in (7, 9))
    assert sorted(points(shape.depth) for shape in products(long, device.target)) == [40] * 17 + [9 * 6]
    assert len(prepare(long, device.target).tasks) == len(prepare(short, device.target).tasks)


def test_a_cells_weights_may_share_the_stack_of_its_inputs():
    inputs = leaves((6, 8, 16))[0].detach()

    def gated(for_gate, for_value):
        state = rt.zeros(8, 16)
        for step in inputs.unbind(0):
            state = state.lerp((step @ for_value / 4).tanh(), (step @ for_gate / 4).sigmoid())
        return state

    captured_like_eager(gated, leaves((16, 16), (16, 16)))


@pytest.mark.parametrize("change", ["read", "written"])
def test_sums_are_joined_only_where_nothing_comes_between(change):
    def total(x, y):
        y, result, seen = y.clone(), 0, []
        for part in x.unbind(0):
            result = result + part.t() @ y
            seen.append(result * 2 if change == "read" else y.add_(1).sum())
        return result, rt.stack(seen)

    inputs = [each.detach() for each in leaves((6, 5, 8), (5, 8))]
    for found, expected in zip(rt.capture(total)(*inputs), total(*inputs), strict=True):
        np.testing.assert_allclose(found.numpy(), expected.numpy(), 1e-4, 1e-4)


@pytest.mark.sweep
def test_a_recurrent_layer_of_hundreds_of_steps_is_captured():
    layer = nn.LSTM(4, 16)
    captured_like_eager(lambda x, *_: layer(x)[0], [*leaves((400, 16, 4)), *layer.parameters()])


def test_a_loops_gradients_are_stacked_once_for_both_its_weights(device):
    layer = nn.LSTM(16, 24)
    job = captured_like_eager(lambda x, *_: layer(x)[0], [*leaves((7, 6, 16)), *layer.parameters()])
    written = {work.subjects[array] for work in prepare(job, device.target).works for array in work.task.written}
    assert sum(array.size == 7 * 6 * 4 * 24 for array in written) == 2  # The inputs' share of the gates is the other.


@pytest.mark.parametrize("change", ["none", "shuffled", "source", "slice", "late"])
def test_a_programs_own_stack_serves_a_sum_only_while_it_holds_the_operands(change):
    def total(x, y):
        parts, stack, result = [part.tanh() for part in x.unbind(0)], rt.empty(x.shape), 0
        order = [0, 2, 4, 1, 3, 5] if change == "shuffled" else range(6)

        def fill():
            for place, part in zip(order, parts, strict=True):
                stack[place] = part

        if change != "late":
            fill()
        if change in ("source", "slice"):
            (parts[2] if change == "source" else stack[2]).add_(1)
        for part, other in zip(parts, y.unbind(0), strict=True):
            result = result + part.t() @ other
        if change == "late":
            parts[5].mul_(result.mean())
            fill()
        return result, stack.sum(1)

    inputs = [each.detach() for each in leaves((6, 5, 8), (6, 5, 8))]
    for found, expected in zip(rt.capture(total)(*inputs), total(*inputs), strict=True):
        np.testing.assert_allclose(found.numpy(), expected.numpy(), 1e-4, 1e-4)


@pytest.mark.parametrize(
    "clear", [lambda p, hidden: p.masked_fill(hidden, 0), lambda p, hidden: p.nan_to_num()], ids=["mask", "nan_to_num"]
)
def test_padded_rows_whose_softmax_is_cleared_get_no_nan(clear, device):
    real = rt.arange(70) < 67
    hidden = ~(real[:, None] & real)

    def attend(query, key, value):
        return clear((query @ key.mT / 4).masked_fill(hidden, -rt.inf).softmax(-1), hidden) @ value

    job = captured_like_eager(attend, leaves(*[(2, 70, 16)] * 3))
    assert any(is_chained(task.stores) for task in prepare(job, device.target).tasks)


def test_a_row_that_sees_nothing_may_have_a_floor_for_its_maximum(device, caplog, empty_cache):
    hidden = (rt.arange(70) > 60)[:, None]

    def attend(query, key, value):
        scores = (query @ key.mT / 4).masked_fill(hidden, -rt.inf)
        weights = (scores - scores.detach().amax(-1, keepdim=True).clamp(min=-1e9)).exp()
        return weights @ value / (weights.sum(-1, keepdim=True) + 1e-6)

    inputs = [each.detach() for each in leaves(*[(2, 70, 16)] * 3)]
    with tuner.watching() as jobs:
        found = rt.capture(attend)(*inputs)
    np.testing.assert_allclose(found.numpy(), attend(*inputs).numpy(), 1e-4, 1e-5, equal_nan=False)
    assert any(is_chained(task.stores) for task in prepare(jobs[-1], device.target).tasks)
    assert "wrong values" not in caplog.text


def test_narrow_layers_are_not_taken_for_attention(device):
    job = captured_like_eager(lambda x, up, down: F.gelu(x @ up) @ down, leaves((200, 16), (16, 64), (64, 16)))
    assert not any(is_chained(task.stores) for task in prepare(job, device.target).tasks)


@pytest.mark.parametrize("gap", [4, 5])
def test_a_dilated_convolutions_gradient_is_a_plain_product(gap, device):
    job = captured_like_eager(lambda x, w: F.conv1d(x, w, padding=gap, dilation=gap), leaves((2, 16, 11), (16, 16, 3)))
    assert [shape.batch for shape in products(job, device.target)] == [()] * 3


def test_a_shuffle_is_made_before_a_convolution_reads_it(device):
    job = captured_like_eager(lambda x, w: F.conv2d(F.pixel_shuffle(x, 2), w), leaves((2, 32, 6, 6), (8, 8, 3, 3)))
    assert ("pixel_shuffle",) in [work.ops for work in prepare(job, device.target).works]


RESAMPLERS = {
    "nearest": lambda x: F.interpolate(x, (50, 77)),
    "bilinear": lambda x: F.interpolate(x, (50, 77), mode="bilinear", align_corners=True),
    "bicubic": lambda x: F.interpolate(x, scale_factor=2, mode="bicubic"),
    "pooled": lambda x: F.adaptive_avg_pool2d(x, 6),
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", RESAMPLERS)
def test_a_resamplers_gradient_needs_no_scatter(name):
    job = captured_like_eager(RESAMPLERS[name], leaves((2, 3, 32, 41)))
    assert all(isinstance(store, Assign) for task in prepare(job, GPU).tasks for store in task.stores)


@pytest.mark.parametrize(
    "function", [lambda x: F.pad(x, (4, 4, 3, 3), "reflect"), lambda x: F.adaptive_avg_pool2d(x, 6)]
)
def test_a_gradient_reads_only_the_places_that_can_hold_an_input(function):
    job = captured_like_eager(function, leaves((2, 3, 32, 41)))
    stores = [store for task in prepare(job, GPU).tasks for store in task.stores if store.target.size == 6 * 32 * 41]
    assert max(points(node.indices) for node in reductions(stores)) == 4


@pytest.mark.parametrize(
    ("pool", "scatters"), [(lambda x: F.adaptive_max_pool2d(x, 5), True), (lambda x: F.max_pool2d(x, 3, 2, 1), False)]
)
def test_a_cpu_scatters_rather_than_search_far_for_winners(pool, scatters):
    job = captured_like_eager(pool, leaves((2, 8, 23, 23)))
    tasks = prepare(job, replace(GPU, kind="cpu")).tasks
    assert any(isinstance(store, Scatter) for task in tasks for store in task.stores) == scatters


@pytest.mark.parametrize("kind", ["own", "gpu"])
def test_a_large_tables_gradient_is_made_once(kind, device):
    ids = rt.tensor(np.random.default_rng(0).integers(20000, size=60000))
    job = captured_like_eager(lambda table: F.embedding(ids, table), leaves((20000, 128)))
    target = GPU if kind == "gpu" else replace(device.target, compute_units=2)
    (scatter,) = (task for task in prepare(job, target).tasks if isinstance(task.stores[0], Scatter))
    assert scatter.stores[0].target.size == 20000 * 128
    assert default_choice(scatter, target).schedule == ("list" if target.kind == "gpu" else "ordered")


def test_a_circular_shifts_gradient_is_a_plain_read():
    job = captured_like_eager(lambda x: x.roll((-3, 5), (1, 2)), leaves((2, 40, 56, 8)))
    stores = [store for task in prepare(job, GPU).tasks for store in task.stores]
    assert all(isinstance(store, Assign) for store in stores) and not reductions(stores)


@pytest.mark.parametrize("width", [64, 256])
def test_a_narrow_models_projections_stay_out_of_its_attention(width, device):
    layer, (batch, length) = nn.MultiheadAttention(width, 4, batch_first=True), (2, 40)
    job = captured_like_eager(lambda x: layer(x, x, x, need_weights=False)[0], leaves((batch, length, width)))
    tasks = prepare(job, device.target).tasks
    projections, scores = 2 * batch * length * width * 4 * width, 2 * batch * length * length * width
    assert sum(task.flops * uses for task, uses in tasks.items()) <= 3 * projections + 12 * scores
    assert all(array.size != batch * 4 * length * length for task in tasks for array in task.arrays)


def test_a_short_projection_of_its_own_is_not_taken_for_the_scores(device):
    layers, (batch, length, width) = [nn.Linear(48, 48) for _ in range(3)], (2, 40, 48)

    def attend(x):
        return F.scaled_dot_product_attention(*(each(x).view(batch, length, 2, -1).transpose(1, 2) for each in layers))

    tasks = prepare(captured_like_eager(attend, leaves((batch, length, width))), device.target).tasks
    assert all(array.size != batch * 2 * length * length for task in tasks for array in task.arrays)


@pytest.mark.parametrize("batch", [1, 2])
@pytest.mark.parametrize(
    ("convolve", "phases"),
    [
        (partial(F.conv2d, stride=2), 1),
        (partial(F.conv2d, stride=3, padding=1), 9),
        (partial(F.conv_transpose2d, stride=2, padding=1), 1),
    ],
    ids=["stride 2", "stride 3", "transposed"],
)
def test_strided_convolutions_are_plain_products_at_odd_sizes(convolve, phases, batch, device):
    job = captured_like_eager(convolve, leaves((batch, 16, 13, 11), (16, 16, 3, 3)))
    assert sorted(points(shape.batch) for shape in products(job, device.target)) == [1, 1, phases]


def test_a_pools_value_is_made_with_its_winner(device):
    job = captured_like_eager(lambda x, s: F.max_pool2d((x * s).relu(), 3, 2, 1), leaves((2, 24, 12, 12), (24, 1, 1)))
    (pool,) = (work.task for work in prepare(job, device.target).works if "max_pool" in work.ops)
    assert sorted(node.reducer for node in reductions(pool.stores)) == ["argmax", "max"]


def test_an_einsums_batch_index_does_not_stay_last(device):
    def mixed(q, k, v):
        return rt.einsum("ijh,hjd->hid", rt.einsum("hie,hje->ijh", q, k).tanh(), v)

    job = captured_like_eager(mixed, leaves(*[(8, 64, 24)] * 3))
    shapes = list(filter(None, map(Product.of, prepare(job, device.target).tasks)))
    assert len(shapes) == 6 and all(shape.writes_along(shape.columns[-1]) for shape in shapes)


def test_a_cpu_makes_each_side_of_a_ragged_concatenation_by_itself(device):
    job = captured_like_eager(lambda x, w: rt.cat([x.sin(), x.cos()], 1) @ w, leaves((2000, 13), (26, 300)))
    sources = [launch.source for launch in compile_job(job, target_like(device, "avx2")).launches]
    first = next(source for source in sources if "sin(" in source)
    assert not any("sin(" in part and "cos(" in part for part in first.split("void "))


def test_a_weight_is_not_copied_for_each_term_of_a_total(device):
    job = captured_like_eager(lambda x, w: sum(x[at] @ w for at in range(8)), leaves((8, 2, 64), (64, 512)))
    assert sum(compile_job(job, device.target).scratch) < 2 * 4 * 64 * 512


@pytest.mark.parametrize(("outputs", "is_stored"), [(24, False), (1100, True)])
def test_an_activation_is_made_inside_a_narrow_product(outputs, is_stored, device):
    if device.target.kind == "gpu" and device.target.local_is_global:
        pytest.skip("its products copy no operands")
    job = captured_like_eager(lambda x, s, w: F.linear((x * s).relu(), w), leaves((300, 72), (72,), (outputs, 72)))
    forward = next(work for work in prepare(job, device.target).works if "linear" in work.ops)
    assert ("relu" not in forward.ops) == is_stored


def test_a_split_sum_takes_little_more_memory_than_its_operands():
    job = captured_like_eager(lambda x, w: F.conv2d(x, w), leaves((48, 20, 12, 12), (50, 20, 5, 5)))
    assert max(compile_job(job, GPU).scratch) <= 2 * 4 * (48 * 20 * 12 * 12 + 50 * 20 * 5 * 5 + 48 * 50 * 8 * 8)


def test_an_image_keeps_the_order_of_the_larger_weight_that_it_is_flattened_into(device):
    def network(x, filters, weight):
        return F.linear(F.conv2d(x, filters).relu().flatten(1), weight)

    job = captured_like_eager(network, leaves((4, 8, 7, 7), (16, 8, 3, 3), (96, 400)))
    loops = [len(shape.rows + shape.columns + shape.depth) for shape in products(job, device.target)]
    assert loops.count(3) == 3


def test_a_table_is_looked_up_once_for_all_the_taps_of_a_window(device):
    ids = rt.tensor(np.arange(600).reshape(2, 300) % 20)
    job = captured_like_eager(lambda table: F.avg_pool1d(table[ids].transpose(1, 2), 9, 1), leaves((20, 16)))
    (pool,) = (work for work in prepare(job, device.target).works if "avg_pool" in work.ops)
    assert "index_select" not in pool.ops


def test_a_cells_gates_take_one_kernel_and_its_gradients_are_stacked_at_once(device):
    layer = nn.GRU(16, 32)
    works = prepare(captured_like_eager(lambda x: layer(x)[0], leaves((8, 6, 16))), device.target).works
    assert sum("gru_cell" in work.ops for work in works) == 8
    stacked = [place for place, work in enumerate(works) if "assign" in work.ops]
    assert len(stacked) == 8 and min(np.diff(stacked)) > 1


def test_the_gradient_of_a_cells_gates_does_not_ask_which_gate_it_is():
    layer = nn.LSTM(16, 64)
    job = captured_like_eager(lambda x: layer(x)[0], leaves((5, 8, 16)))
    # A strand gives each gate work-items of its own, which do ask.
    launches = compile_job(job, replace(GPU, strands=False)).launches
    gates = [launch.source for launch in launches if launch.ops == ("lstm_cell.grad", "assign")]
    assert gates and not any(re.search(r"== [0-3]\b", source) for source in gates)


@pytest.mark.parametrize("length", [24, 40])
@pytest.mark.parametrize(
    "attend",
    [
        lambda q, k, v: (q @ k.transpose(1, 2)).softmax(-1) @ v,
        lambda q, k, v: rt.einsum("bij,bjd->bid", rt.einsum("bid,bjd->bij", q, k).softmax(-1), v),
        lambda q, k, v: F.scaled_dot_product_attention(q, k, v),
    ],
    ids=["matmul", "einsum", "library"],
)
def test_a_chains_portable_kernel_keeps_like_named_indices_apart(attend, length, device):
    job = captured_like_eager(attend, leaves(*[(2, length, 24)] * 3))
    assert any(is_chained(task.stores) for task in prepare(job, device.target).tasks)
    hold_portable_kernels_to_interpreter(job, device)


@pytest.mark.parametrize("inputs", ["td", "etd"])
def test_many_narrow_experts_are_not_taken_for_attention(inputs, device):
    def experts(x, up, down):
        return rt.einsum("eth,ehd->td", F.gelu(rt.einsum(f"{inputs},edh->eth", x.tanh(), up)), down)

    job = captured_like_eager(experts, leaves((6, 200, 16)[-len(inputs) :], (6, 16, 32), (6, 32, 16)))
    assert not any(is_chained(task.stores) for task in prepare(job, device.target).tasks)


def test_an_overlapping_transposed_convolution_is_one_product(device):
    job = captured_like_eager(lambda x, w: F.conv_transpose2d(x, w, None, 2, 1), leaves((2, 24, 9, 7), (24, 16, 4, 4)))
    assert largest_array(job, device) < 2 * (2 * 16 * 18 * 14)


def test_convolutions_into_one_channel_for_each_group():
    captured_like_eager(lambda x, w: F.conv2d(x, w, None, 1, (0, 2), 1, 2), leaves((4, 64, 27, 23), (2, 32, 3, 5)))
    options = {"stride": 2, "dilation": (1, 2), "groups": 2, "output_padding": 1}
    captured_like_eager(lambda x, w: F.conv_transpose2d(x, w, **options), leaves((1, 64, 31, 26), (64, 1, 3, 3)))


@pytest.mark.parametrize("options", [{"padding": 2}, {"padding": (1, 4), "dilation": 2}, {"stride": (2, 1)}], ids=str)
def test_a_last_layers_weight_gradient_has_its_taps_on_the_narrow_side(options, device):
    job = captured_like_eager(lambda x, w: F.conv2d(x, w, **options), leaves((2, 32, 25, 28), (3, 32, 3, 5)))
    sides = [sorted([points(shape.rows), points(shape.columns)]) for shape in products(job, device.target)]
    assert ([3 * 5, 32 * 3] if "stride" in options else [32, 3 * 3 * 5]) in sides


def test_a_biass_gradient_that_a_batch_norm_cancels_keeps_its_fast_kernel(caplog, empty_cache):
    layers, (x,) = nn.Sequential(nn.Conv2d(8, 8, 3, padding=1), nn.BatchNorm2d(8)), leaves((2, 8, 28, 8))
    rt.capture(lambda: rt.autograd.grad(layers(x).tanh().transpose(2, 3).sin().sum(), [x, *layers.parameters()]))()
    assert "wrong values" not in caplog.text


def test_a_scales_gradient_that_a_batch_norm_nearly_cancels_keeps_its_fast_kernel(caplog, empty_cache):
    norm, x, (scale,) = nn.BatchNorm2d(24), rt.randn(5, 24, 70, 75), leaves((24, 1, 1))
    rt.capture(lambda: rt.autograd.grad(norm((x * scale).relu()).square().mean(), [scale, *norm.parameters()]))()
    assert "wrong values" not in caplog.text
