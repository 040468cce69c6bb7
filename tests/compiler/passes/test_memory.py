"""Arrays share memory only while one of them is not in use."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st
from support.jobs import Steps, buffers_of

from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array
from opgen.compiler.passes.memory import plan_memory
from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES

GPU = PROFILES["large-gpu"]
SIZES, LAUNCHES = st.integers(0, 6), st.integers(0, 9)
TYPES = st.sampled_from([DType.uint8, DType.float32])


def bytes_of(array):
    return array.size * array.dtype.itemsize


@settings(deadline=None, derandomize=True, database=None, max_examples=200)
@given(st.lists(st.tuples(TYPES, SIZES, LAUNCHES, LAUNCHES), max_size=12), st.lists(st.tuples(TYPES, SIZES, LAUNCHES)))
def test_every_array_has_room_that_nothing_else_is_using(own, lent):
    lifetimes = {make.array(f"t{n}", dtype, (size,)): (min(at), max(at)) for n, (dtype, size, *at) in enumerate(own)}
    lenders = {make.array(f"e{n}", dtype, (size,)): first for n, (dtype, size, first) in enumerate(lent)}
    homes, sizes = plan_memory(lifetimes, lenders)
    assert homes.keys() == lifetimes.keys()
    for array, home in homes.items():
        if isinstance(home, Array):
            assert bytes_of(home) >= bytes_of(array) and lifetimes[array][1] < lenders[home]
        else:
            assert sizes[home] >= max(bytes_of(array), 1)
    for first, second in combinations(homes, 2):
        apart = lifetimes[first][1] < lifetimes[second][0] or lifetimes[second][1] < lifetimes[first][0]
        assert apart or homes[first] != homes[second]


def chain(length):
    steps = Steps()
    x = y = steps.input(256, 256)
    for _ in range(length):
        y = steps.call("product", y, x)
    return steps, y


def test_scratch_does_not_grow_with_the_length_of_a_chain():
    short, long = (steps.plan(GPU, y) for steps, y in (chain(4), chain(12)))
    assert 0 < sum(long.scratch) <= sum(short.scratch) and len(long.launches) >= 12


def test_a_result_holds_scratch_before_it_is_written():
    steps, y = chain(4)
    assert any(y in buffers_of(launch) for launch in steps.plan(GPU, y).launches[:2])


def test_only_buffers_that_are_written_whole_before_any_read_are_lent():
    steps, y = chain(2)
    steps.call("update", steps.input(256, 256), y)
    graph = prepare(steps.job(y), GPU)
    assert {graph.external[array] for array in graph.lenders} == {y}
