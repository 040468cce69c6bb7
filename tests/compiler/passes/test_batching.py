"""Small kernels share a launch only where neither waits for the other."""

from dataclasses import replace

from support.jobs import Steps, buffers_of

from opgen.driver.simulated import PROFILES

GPU = PROFILES["large-gpu"]


def updates(shapes):
    steps = Steps()
    for shape in shapes:
        steps.call("update", steps.input(*shape), steps.input(*shape))
    return steps


def test_small_updates_of_unequal_shapes_share_a_launch():
    steps = updates([(rows, 7) for rows in range(3, 13)])
    (launch,) = steps.plan(GPU).launches
    assert len(steps.kernels(GPU)) == 10 and buffers_of(launch) == set(range(20))


def test_large_updates_keep_their_own_launches():
    assert len(updates([(2048, 2048), (2048, 1024)]).plan(GPU).launches) == 2


def test_a_batch_keeps_to_the_argument_limit():
    launches = updates([(rows, 7) for rows in range(3, 43)]).plan(replace(GPU, argument_bytes=256)).launches
    assert all(8 * len(launch.operands) <= 256 for launch in launches) and len(launches) < 10
    assert sorted(number for launch in launches for number in buffers_of(launch)) == list(range(80))


def test_an_update_waits_for_the_reader_of_its_old_values():
    steps = Steps()
    p, g = steps.input(8, 8), steps.input(8, 8)
    old = steps.call("flip", p)
    steps.call("update", p, g)
    assert list(map(buffers_of, steps.plan(GPU, old).launches)) == [{p, old}, {p, g}]


def test_a_reader_waits_for_the_kernel_that_writes_its_input():
    steps = Steps()
    x = steps.input(8, 8)
    first = steps.call("product", x, x)
    second = steps.call("product", first, first)
    assert list(map(buffers_of, steps.plan(GPU, first, second).launches)) == [{x, first}, {first, second}]
