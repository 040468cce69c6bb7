import logging
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import ml_dtypes
import numpy as np
import pyopencl as cl
import pytest

from opgen.compiler.plan import Launch, Operand, Plan
from opgen.driver import Device, DeviceLostError, KernelRefusedError, adopt, calls, executable, limits, open_device
from opgen.errors import ArgumentError, OutOfMemoryError, OutOfRangeError, UnsupportedError

X, N = Operand("buffer", 0), Operand("scalar", 0, "int32")


def launch(name, body, parameters="__global int *x, int n", operands=(X, N), groups=8, group_size=1, **more):
    return Launch(name, f"__kernel void {name}({parameters}) {{ {body} }}", groups, group_size, operands, **more)


ADD = launch("add", "x[get_global_id(0)] += n;", ops=("increment",))


def block_of(device, values):
    block = device.allocate(values.nbytes)
    device.upload(block, values)
    return block


def zeros(device, count=8):
    return block_of(device, np.zeros(count, np.int32))


def read(device, block, dtype=np.int32):
    values = np.empty(block.nbytes // np.dtype(dtype).itemsize, dtype)
    device.download(block, values)
    return values.tolist()


def driver_error(code):
    return cl.RuntimeError(cl._cl._ErrorRecord("clMock", code, ""))


def failing(function, *codes):
    """`function`, after one failure for each code."""
    left = list(codes)

    def call(*arguments, **options):
        if left:
            raise driver_error(left.pop())
        return function(*arguments, **options)

    return call


@pytest.fixture
def own(device):
    """A device that a test may spoil."""
    spoilable = Device(device.info)
    spoilable.event_spacing = 1
    return spoilable


@pytest.mark.parametrize(
    "values",
    [np.arange(6, dtype=">i4"), np.arange(6).reshape(2, 3).T[::-1], np.ones(3, ml_dtypes.bfloat16), np.array(True)],
)
def test_uploads_are_row_major_and_native(device, values):
    assert read(device, block_of(device, values), values.dtype.type) == values.reshape(-1).tolist()


def test_the_host_may_overwrite_an_array_right_after_its_upload(device):
    values, blocks = np.zeros(4096, np.int32), []
    for number in range(50):
        values[:] = number
        blocks.append(block_of(device, values))
    assert [set(read(device, block)) for block in blocks] == [{number} for number in range(50)]


def test_a_long_transfer_of_an_odd_size_at_an_offset(device):
    sent, back = np.arange(70_001, dtype=np.int32), np.zeros(70_001, np.int32)
    block = device.allocate(sent.nbytes + 12)
    device.upload(block, sent, 12)
    device.download(block, back, 12)
    np.testing.assert_array_equal(back, sent)


def test_transfers_stay_inside_their_block(device):
    assert read(device, device.allocate(0)) == []
    with pytest.raises(ArgumentError, match="8 bytes at offset 4"):
        device.upload(device.allocate(8), np.zeros(2, np.int32), 4)


def test_every_kind_of_operand(device):
    parameters = "__global long *x, long shift, __global long *t, long big, float huge, int fixed"
    operands = (X, Operand("shift", 0, "int64"), Operand("scratch", 0), Operand("scalar", 0, "int64"))
    operands += (Operand("scalar", 1, "float32"), Operand("value", 7, "int32"))
    body = "t[0] = big; x[shift] = t[0] + fixed + (isinf(huge) ? 100 : 0);"
    loaded = device.load(Plan((launch("every", body, parameters, operands, 1), replace(ADD, groups=0)), (8,)))
    first, second = (block_of(device, np.zeros(2, np.int64)) for _ in range(2))
    loaded.run([first], [2**64 - 1, 1e300], [1])
    bound = loaded.bind([first])
    bound.run([2**40, 0.0])
    bound.rebind(0, second, 1)
    bound.run([1, 0.0])
    assert read(device, first, np.int64) == [2**40 + 7, 106] and read(device, second, np.int64) == [0, 8]
    busy, idle = bound.time([1, 0.0])
    assert 0 < busy < 1 and idle == 0


def test_a_failed_check_raises_once_at_the_next_read_back(device):
    check = launch("check", "f[0] = 41; f[1] = n;", "__global long *f, int n", (Operand("faults"), N), 1)
    device.load(Plan((check,), faults=((41, "pick: the index {} is too large"),))).run([], [28])
    with pytest.raises(OutOfRangeError, match="pick: the index 28 is"):
        read(device, zeros(device))
    assert read(device, zeros(device, 1)) == [0]


def test_threads_share_an_executable(device):
    loaded, blocks = device.load(Plan((ADD,))), [zeros(device) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda n: [loaded.run([blocks[n]], [n]) for _ in range(1500)], range(4)))
    assert len(device.events) <= device.MOST_IN_FLIGHT + 1
    assert [read(device, block)[0] for block in blocks] == [0, 1500, 3000, 4500]


def test_launches_without_events_all_run_and_stay_bounded(own):
    own.event_spacing = 64
    loaded, block, most = own.load(Plan((ADD, ADD, ADD))), zeros(own), 0
    for number in range(2000):
        loaded.run([block], [number])
        most = max(most, len(own.events))
    assert most == own.MOST_IN_FLIGHT // 64 + 1
    assert read(own, block) == [3 * sum(range(2000))] * 8
    with own.profiling() as records:
        loaded.run([block], [1])
    assert len(records) == 3


def test_a_launch_without_an_event_that_fails_is_tried_again_with_one(own, monkeypatch):
    own.event_spacing = 64
    monkeypatch.setattr(calls.unwatched, "starter", lambda *_: lambda: -5)
    block = zeros(own)
    own.load(Plan((ADD, ADD, ADD))).run([block], [1])
    assert len(own.events) == 3 and read(own, block)[0] == 3


def test_a_plan_without_launches_runs_and_starts_nothing(own):
    before = own.launches
    own.load(Plan(())).run([])
    assert own.launches == before


def test_the_pool_reuses_blocks_and_levels_off(own):
    for size in range(2**20, 2**25, 2**17):
        own.allocate(size)
    assert own.pool.in_use == 0 and own.pool.idle <= 2**27
    created = own.pool.created
    own.allocate(size)
    assert own.pool.created == created


def test_a_refused_allocation_empties_the_pool_and_is_tried_again(own, monkeypatch):
    own.allocate(1000)
    monkeypatch.setattr(cl, "Buffer", failing(cl.Buffer, -4))
    kept = own.allocate(2**20)
    assert own.pool.idle == 0
    monkeypatch.setattr(cl, "Buffer", failing(cl.Buffer, -4, -4))
    with pytest.raises(OutOfMemoryError, match="2 MiB more was asked for, with 1 MiB of"):
        own.allocate(2**21)
    assert own.allocate(2**21).nbytes == 2 * kept.nbytes


def test_the_limit_on_one_allocation_holds_in_plans_too(device):
    with pytest.raises(OutOfMemoryError, match="in one allocation"):
        device.load(Plan((ADD,), (device.target.max_allocation + 1,))).run([zeros(device)], [1])


def test_memory_that_fails_only_at_launch(own, monkeypatch):
    loaded, block = own.load(Plan((ADD,))), zeros(own)
    own.allocate(1000)
    monkeypatch.setattr(calls, "_enqueue", failing(cl.enqueue_nd_range_kernel, -4, -4))
    loaded.run([block], [1])
    assert own.pool.idle == 0
    monkeypatch.setattr(calls, "_enqueue", failing(cl.enqueue_nd_range_kernel, -4, -4, -4))
    with pytest.raises(OutOfMemoryError, match="increment"):
        loaded.run([block], [1])
    loaded.run([block], [1])
    assert read(own, block)[0] == 2


def test_a_launch_whose_event_reports_failure_is_named(own, monkeypatch):
    loaded, block = own.load(Plan((ADD,))), zeros(own)
    with monkeypatch.context() as patch:
        patch.setattr(calls, "_enqueue", lambda *_: SimpleNamespace(get_info=lambda _: -5))
        loaded.run([block], [1])
    with pytest.raises(KernelRefusedError, match="add of increment.*CL_OUT_OF_RESOURCES"):
        read(own, block)
    loaded.run([block], [1])
    assert read(own, block)[0] == 1


def test_a_lost_device_stays_lost(own, monkeypatch):
    loaded, block = own.load(Plan((ADD,))), zeros(own)
    monkeypatch.setattr(calls, "_enqueue", failing(cl.enqueue_nd_range_kernel, -9999, -9999))
    for call in (lambda: loaded.run([block], [1]), own.synchronize, lambda: own.allocate(4), lambda: read(own, block)):
        with pytest.raises(DeviceLostError, match="was lost.*increment"):
            call()


def test_limits_are_enforced_before_the_driver_sees_a_kernel(device):
    small = open_device(f"mali-midgard@{device.info.index}")
    with pytest.raises(KernelRefusedError, match="group of 512"):
        small.load(Plan((replace(ADD, group_size=512),)))
    with pytest.raises(KernelRefusedError, match="group of 128"):
        small.load(Plan((replace(ADD, group_size=128),)))
    with pytest.raises(KernelRefusedError, match="arguments take 1032 bytes"):
        small.load(Plan((replace(ADD, operands=(X,) * 129),)))
    with pytest.raises(UnsupportedError, match="no float64"):
        small.load(Plan((launch("wide", "x[0] = (double)n;"),)))


def test_a_launch_that_could_trip_the_watchdog_runs_in_slices(device):
    gpu = open_device(f"adreno@{device.info.index}")
    body = "x[get_global_id(0)] = get_group_id(0) * 1000 + get_local_id(0) + get_num_groups(0) * n;"
    short = launch("numbered", body, groups=50, group_size=2)
    long, block = replace(short, flops=10**12), zeros(gpu, 100)
    with gpu.profiling() as records:
        gpu.load(Plan((short, long))).run([block], [10])
    assert len(records) == 1 + 7 and limits.groups_in_slice(long, gpu.target) == 8
    assert read(gpu, block) == [group * 1000 + item + 500 for group in range(50) for item in range(2)]


def test_a_wrong_event_clock_is_corrected_by_the_wall_clock(monkeypatch):
    def slow_clock(*_):
        return SimpleNamespace(profile=SimpleNamespace(end=int(executable.time.perf_counter() * 1e9 / 42)))

    monkeypatch.setattr(cl, "enqueue_copy", slow_clock)
    assert executable.measure_tick(None, None) == pytest.approx(42, rel=0.2)


def test_pinned_memory_is_used_only_if_it_survives_a_round_trip(own, monkeypatch):
    assert own.pinned(100).base is not None
    monkeypatch.setattr(Device, "_round_trips", lambda *_: False)
    assert own.pinned(100).base is None


def test_a_foreign_queue_and_buffer(device):
    context = cl.Context([device.info.handle])
    guest = adopt(cl.CommandQueue(context))
    buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=np.ones(8, np.int32))
    guest.load(Plan((ADD,))).run([guest.wrap(buffer)], [2])
    assert read(guest, guest.wrap(buffer)) == [3] * 8 and guest.pool.in_use == 0
    with pytest.raises(ArgumentError, match="context"):
        device.wrap(buffer)


def test_binaries_are_cached_for_one_driver_and_never_loaded_damaged(device, empty_cache):
    plan = Plan((ADD, launch("twice", "x[get_global_id(0)] *= n;")))

    def built(info):
        fresh = Device(info)
        fresh.load(plan).run([block := zeros(fresh)], [3])
        assert read(fresh, block)[0] == 9
        return fresh.programs.built

    assert [built(device.info), built(device.info), built(replace(device.info, driver="newer"))] == [2, 0, 2]
    with sqlite3.connect(empty_cache / "binaries-1.sqlite") as connection:
        connection.execute("UPDATE programs SET binary = substr(binary, 1, length(binary) / 2)")
    assert [built(device.info), built(device.info)] == [2, 0]


def test_a_binary_built_under_other_compiler_settings_is_kept_apart(device, empty_cache, monkeypatch):
    def built(**settings):
        with monkeypatch.context() as patch:
            for name, value in settings.items():
                patch.setenv(name, value)
            fresh = Device(device.info)
            fresh.load(Plan((ADD,))).run([zeros(fresh)], [3])
        return fresh.programs.built

    unrolled = {"CL_CONFIG_CPU_RT_LOOP_UNROLL_FACTOR": "1"}
    assert [built(**unrolled), built(), built(**unrolled), built(UNRELATED="1")] == [1, 1, 0, 0]


def test_a_build_failure_names_its_kernel_and_success_is_quiet(own, empty_cache, capfd, caplog):
    noisy = launch("noisy", "int unused; x[0] = 1 << 40;")
    with caplog.at_level(logging.INFO):
        own.load(Plan((noisy,)))
    assert capfd.readouterr() == ("", "") and not caplog.text
    with pytest.raises(KernelRefusedError, match="broken of culprit") as error:
        own.load(Plan((ADD, launch("broken", "x[0] = missing;", ops=("culprit",)))))
    assert "missing" in error.value.log


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_use_after_fork_is_a_clear_error():
    script = """
import os
from opgen import OpgenError, driver
device = driver.open_device()
if os.fork() == 0:
    for call in (driver.open_device, device.synchronize, lambda: device.allocate(4)):
        try:
            call()
        except OpgenError as error:
            print(error, flush=True)
    os._exit(0)
os.wait()
device.synchronize()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, timeout=120)
    assert result.stdout.count("'spawn'") == 3
