"""`argsort` by each schedule, against Python's own stable sort."""

import math
from dataclasses import replace

import numpy as np
import pytest
from support.op_text import op_of
from support.schedules import case_and_task, hold_to_interpreter, target_like

from opgen.compiler import schedules
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.nodes import Load
from opgen.compiler.ir.statements import Scatter, is_sort
from opgen.compiler.language.cases import cases_of
from opgen.compiler.pipeline import plan_task, prepare
from opgen.compiler.task import PORTABLE
from opgen.package.jobs import stages
from opgen.tuner import inputs

SORT = """op f(x[M, N]: T) -> (y[M, N]: int):
    y[m, n] = argsort[n](x[m, n], reverse = {})
    check x[{}, {}]: {} in (0, 9)
"""
FLOATS = [math.nan, -math.nan, math.inf, -math.inf, 0.0, -0.0, 1e-42, -1e-42, 2e-42, 1.0, 1.0000001, -1.0, 3e38, -3e38]
LEVELS = {
    "float32": FLOATS,
    "float64": [*FLOATS, 1 + 2**-52, 5e-324, -1e308],
    "int32": [-(2**31), -1, 0, 1, 255, 256, 2**31 - 1],
    "int64": [-(2**63), -(2**32), -1, 0, 1, 2**31, 2**32, 2**32 + 1, 2**63 - 1],
}
# The kind of target, and what to change in the default choice.
WAYS = {
    "portable": ("own", None),
    "default": ("own", {}),
    "digits": ("neon", {"count": 0, "bits": 11}),
    "network": ("gpu", {}),
    "small tiles": ("gpu", {"group": 32, "width": 4, "ways": 2, "share": 1}),
    "shares": ("gpu", {"group": 32, "width": 4, "ways": 2, "share": 8}),
}


def stable_order(row, reverse):
    keys = [(value != value, value if value == value else 0) for value in row.tolist()]
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)


def hold_to_python(device, way, dtype, shape, reverse):
    kind, changes = WAYS[way]
    target = target_like(device, kind)
    if dtype == "float64" and not target.fp64:
        pytest.skip("needs float64")
    _, task = case_and_task(SORT.format(str(reverse).lower(), *shape, dtype), target)
    choice = PORTABLE if changes is None else schedules.default_choice(task, target).changed(**changes)
    keys = np.random.default_rng(0).choice(np.array(LEVELS[dtype], dtype), shape)
    expected, found = [stable_order(row, reverse) for row in keys], np.full(shape, -1)
    order, given = blocks = [device.allocate(array.nbytes) for array in task.arrays]
    device.upload(given, keys)
    device.upload(order, found)
    device.load(plan_task(task, target, choice)).run(blocks, [])
    device.download(order, found)
    assert found.tolist() == expected
    with np.errstate(invalid="ignore"):
        oracle = interpreter.run(task.statements, {task.arrays[1].name: keys.ravel()}, {})
    assert oracle[task.arrays[0].name].reshape(shape).tolist() == expected


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("dtype", "reverse"), [("float32", True), ("float64", False), ("int32", False), ("int64", True)]
)
def test_extreme_keys_sort_apart_and_equal_ones_keep_their_order(device, way, dtype, reverse):
    hold_to_python(device, way, dtype, (3, 300), reverse)


@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("shape", [(130, 2), (67, 3), (33, 16), (9, 65), (2, 128), (2, 129), (2, 9001)], ids=str)
def test_lengths_at_the_edges_of_runs(device, way, shape):
    hold_to_python(device, way, "float32" if shape[0] != 33 else "int64", shape, False)


def test_a_computed_key_is_stored_before_it_is_sorted(device):
    text = """op f(x[N]) -> (y[N]: int):
    key[n] = x[n] * x[n] + 1
    y[n] = argsort[n](key[n]) + argsort[n](-x[n])
    check x[99]
"""
    (case,) = cases_of(op_of(text))
    tasks = prepare(next(iter(stages(case.instance()))).job("special"), device.target).tasks
    assert {type(task.stores[0].value) for task in tasks if is_sort(task.stores[0])} == {Load}


@pytest.mark.parametrize(("local", "group"), [(1024, 256), (32768, 4), (16384, 1024)])
def test_a_tile_fits_a_small_device(device, local, group):
    target = replace(target_like(device, "gpu"), local_bytes=local, max_group=group)
    _, task = case_and_task(SORT.format("false", 2, 5000, "int64"), target)
    assert schedules.default_choice(task, target).schedule == "network"


@pytest.mark.parametrize(
    ("position", "apart"),
    [
        ("order[m, n]", True),
        ("copy[m, n]", True),
        ("order[m, n] // 2", False),
        ("order[m, n // 2]", False),
        ("order[n % M, n]", False),
        ("down[m, n]", False),
        ("wrapped[m, n]", False),
    ],
)
def test_a_gradient_is_scattered_at_once_only_if_no_two_points_meet(device, position, apart):
    text = f"""op f(x[M, N]) -> (y[M, N], wrapped[M, N]: uint8):
    order[m, n] = argsort[n](x[m, n])
    down[m, n] = argsort[m](x[m, n])
    copy[m, n] = order[m, n]
    wrapped[m, n] = order[m, n]
    y[m, n] = x[m, {position}] * n
    check x[3, 300]
"""
    (case,) = cases_of(op_of(text))
    target = target_like(device, "gpu")
    hold_to_interpreter(case, device, target)
    stores = (task.stores[0] for task in prepare(stages(case.instance())[1].job("special"), target).tasks)
    assert [set(each.owners) == set(each.indices) for each in stores if isinstance(each, Scatter)] == [apart]


def test_the_tuner_tries_such_a_scatter_on_positions_that_differ(device):
    text = "op f(x[M, N]) -> y[M, N]:\n    order[m, n] = argsort[m](x[m, n])\n    y[m, n] = x[order[m, n], n]\n"
    (case,) = cases_of(op_of(f"{text}    check x[300, 170]\n"))
    tasks = prepare(stages(case.instance())[1].job("special"), target_like(device, "gpu")).tasks
    (task,) = (task for task in tasks if isinstance(task.stores[0], Scatter))
    (order,) = (each.whole() for each in inputs.patterns(task, False).values() if each.array.dtype.kind == "int")
    assert (np.sort(order.reshape(300, 170), 0) == np.arange(300)[:, None]).all()
