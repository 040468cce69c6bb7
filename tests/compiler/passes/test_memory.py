"""Arrays share memory only while one of them is not in use."""

import math
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st
from support.jobs import Steps, buffers_of

from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array
from opgen.compiler.passes.memory import plan_memory, plan_with_leeway
from opgen.compiler.pipeline import prepare
from opgen.driver.simulated import PROFILES

GPU = PROFILES["large-gpu"]
SIZES, LAUNCHES = st.sampled_from([0, 1, 3, 200, 256, 700, 1500, 4000]), st.integers(0, 9)
TYPES = st.sampled_from([DType.uint8, DType.float32])


def bytes_of(array):
    return array.size * array.dtype.itemsize


@settings(deadline=None, derandomize=True, database=None, max_examples=200)
@given(st.lists(st.tuples(TYPES, SIZES, LAUNCHES, LAUNCHES), max_size=12), st.lists(st.tuples(TYPES, SIZES, LAUNCHES)))
def test_every_array_has_room_that_nothing_else_is_using(own, lent):
    lifetimes = {make.array(f"t{n}", dtype, (size,)): (min(at), max(at)) for n, (dtype, size, *at) in enumerate(own)}
    lenders = {make.array(f"e{n}", dtype, (size,)): first for n, (dtype, size, first) in enumerate(lent)}
    places, sizes = plan_memory(lifetimes, lenders, smallest_nested=100)
    assert places.keys() == lifetimes.keys()
    for array, (home, offset) in places.items():
        if isinstance(home, Array):
            assert bytes_of(home) >= offset + bytes_of(array) and lifetimes[array][1] < lenders[home]
        else:
            assert sizes[home] >= offset + max(bytes_of(array), 1)
    for first, second in combinations(sorted(places, key=lambda array: places[array].offset), 2):
        apart = lifetimes[first][1] < lifetimes[second][0] or lifetimes[second][1] < lifetimes[first][0]
        beside = places[first].offset + max(bytes_of(first), 1) <= places[second].offset
        assert apart or beside or places[first].home != places[second].home


def test_small_arrays_lie_side_by_side_where_a_large_one_comes_later():
    lifetimes = {make.array(f"small{n}", DType.float32, (256,)): (n, 5) for n in range(4)}
    lifetimes[make.array("large", DType.float32, (1024,))] = (6, 7)
    assert plan_memory(lifetimes, {}, smallest_nested=1024)[1] == (4096,)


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


def test_an_array_keeps_its_place_for_longer_only_where_memory_is_spare():
    first, second, *later = (make.array(f"t{n}", DType.uint8, (1000,)) for n in range(4))
    lifetimes, leeway = {first: (0, 1), second: (2, 3)}, {first: (0, 3)}
    places, sizes = plan_with_leeway(lifetimes, leeway, {}, math.inf)
    assert places[first] == places[second] and sizes == (1000,)
    places, sizes = plan_with_leeway(lifetimes | dict.fromkeys(later, (5, 6)), leeway, {}, math.inf)
    assert places[first] != places[second] and sizes == (1000, 1000)
