"""Float32 products on tensor cores are held to float32's own standard."""

from dataclasses import replace

import numpy as np
import pytest
from support.jobs import Steps
from support.schedules import HOPPER

from opgen.compiler import schedules
from opgen.compiler.pipeline import compile_job, prepare
from opgen.compiler.schedules.contraction import thirds, tiled
from opgen.tuner.features import proven_target


def product_job(rows, depth, columns):
    steps = Steps()
    return steps.job(steps.call("product", steps.input(rows, depth), steps.input(depth, columns)))


@pytest.fixture
def multiply(device):
    target = proven_target(device)
    if "wgmma" not in target.features:
        pytest.skip("needs wgmma")

    def run(left, right, schedule=thirds, split=1):
        job = product_job(*left.shape, right.shape[1])
        plan = compile_job(job, target, lambda task: schedule.space(task, target).default.changed(split=split))
        hosts = [left, right, np.empty((len(left), right.shape[1]), np.float32)]
        blocks = [device.allocate(host.nbytes) for host in hosts]
        for block, host in zip(blocks, hosts, strict=True):
            device.upload(block, host)
        device.load(plan).run(blocks)
        device.download(blocks[2], hosts[2])
        return hosts[2]

    return run


def typical_error(found, left, right):
    """The root mean square of each sum's error over the sum of its terms' sizes."""
    left, right = left.astype(float), right.astype(float)
    return np.sqrt(np.mean(((found - left @ right) / (np.abs(left) @ np.abs(right))) ** 2))


@pytest.mark.gpu
@pytest.mark.parametrize("depth", [128, 4096])
@pytest.mark.parametrize("kind", ["standard_normal", "random"])
def test_its_error_is_no_larger_than_that_of_multiply_adds(multiply, kind, depth):
    draw = getattr(np.random.default_rng(0), kind)
    left, right = (draw(shape).astype(np.float32) for shape in [(256, depth), (depth, 256)])
    ours, plain = (typical_error(multiply(left, right, each), left, right) for each in (thirds, tiled))
    print(f"{kind}, {depth} terms: {ours:.2e} against {plain:.2e}")
    assert ours <= plain


@pytest.mark.gpu
@pytest.mark.parametrize("depth", [128, 4096])
def test_a_term_that_dwarfs_the_others_loses_less_than_its_last_bit(multiply, depth):
    """Multiply-adds round that term to the nearest, and tensor cores cut it off."""
    draw, shapes = np.random.default_rng(0), [(256, depth), (depth, 256)]
    left, right = ((draw.standard_normal(s) * 10.0 ** draw.uniform(-12, 12, s)).astype(np.float32) for s in shapes)
    ours, plain = (typical_error(multiply(left, right, each), left, right) for each in (thirds, tiled))
    print(f"far apart, {depth} terms: {ours:.2e} against {plain:.2e}")
    assert ours <= np.finfo(np.float32).eps


@pytest.mark.gpu
def test_every_digit_of_each_operand_arrives(multiply):
    values = np.random.default_rng(0).standard_normal((256, 256)).astype(np.float32)
    identity = np.eye(256, dtype=np.float32)
    assert np.array_equal(multiply(values, identity), values) and np.array_equal(multiply(identity, values), values)


@pytest.mark.gpu
@pytest.mark.parametrize("split", [1, 2])
def test_infinities_and_the_largest_numbers_stay_what_they_are(multiply, split):
    draw = np.random.default_rng(0)
    left, right = (draw.uniform(-1, 1, shape).astype(np.float32) for shape in [(200, 264), (264, 136)])
    left[3, 70], left[150, 200], left[199, 0], right[9, 131] = np.inf, np.nan, np.finfo(np.float32).max, -np.inf
    right[70, 5] = 0
    with np.errstate(invalid="ignore"):
        exact = np.einsum("ik,kj->ij", left.astype(float), right.astype(float))
    np.testing.assert_allclose(multiply(left, right, split=split), exact, 1e-5, 1e-4)


@pytest.mark.parametrize(
    ("sizes", "target", "schedule"),
    [
        ((4096, 1024, 1024), HOPPER, thirds.NAME),
        ((4096, 1024, 1024), replace(HOPPER, features=("ptx", "mma")), "tiled"),
        ((2**18, 16, 1024), HOPPER, "tiled"),
        ((2**18, 1024, 16), HOPPER, "tiled"),
        ((128, 128, 128), HOPPER, "tiled"),
    ],
    ids=["large", "no wgmma", "shallow", "narrow", "small"],
)
def test_it_is_the_default_for_products_that_fill_its_tiles(sizes, target, schedule):
    (task,) = prepare(product_job(*sizes), target).tasks
    assert schedules.default_choice(task, target).schedule == schedule
