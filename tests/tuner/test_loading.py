"""The way from a job to a kernel without a search: caches, bundles, value checks and stepping down."""

import json
import re
import sqlite3
from dataclasses import replace

import pyopencl as cl
import pytest

from opgen import tuner
from opgen.compiler import pipeline
from opgen.doctor.cases import case
from opgen.driver import Device, KernelRefusedError, calls
from opgen.errors import ArgumentError, DeviceError, InternalError, StateError
from opgen.tuner import bundles, plans
from opgen.tuner.results import Results

WAVE = case("wave", x=(37, 129), scale=1.5)


def schedules_of(loaded):
    return [launch.schedule for launch in loaded.plan.launches]


@pytest.fixture(autouse=True)
def watched_launches(device, monkeypatch):
    """On NVIDIA, most launches would otherwise go past the function that `refuse_launches` replaces."""
    monkeypatch.setattr(device, "event_spacing", 1)


def refuse_launches(monkeypatch, wanted):
    """The driver answers CL_OUT_OF_RESOURCES to each launch of a kernel whose name is `wanted`."""

    def enqueue(queue, kernel, *sizes):
        if wanted(kernel.function_name):
            raise cl.RuntimeError(cl._cl._ErrorRecord("clEnqueueNDRangeKernel", -5, ""))
        return cl.enqueue_nd_range_kernel(queue, kernel, *sizes)

    monkeypatch.setattr(calls, "_enqueue", enqueue)


def test_a_known_job_skips_the_compiler_and_a_damaged_plan_does_not(device, monkeypatch, empty_cache):
    first = tuner.executable_for(WAVE.job, device)
    with monkeypatch.context() as patch:
        patch.delattr(pipeline, "prepare")
        assert tuner.executable_for(case("wave", x=(37, 129), scale=9.0).job, device).plan == first.plan
    with sqlite3.connect(empty_cache / "plans-1.sqlite") as connection:
        connection.execute("UPDATE plans SET content = substr(content, 1, 99)")
    assert tuner.executable_for(WAVE.job, device).plan == first.plan


def test_a_job_key_sees_every_part():
    (step,), (buffer, *others) = WAVE.job.steps, WAVE.job.buffers
    jobs = [
        WAVE.job,
        case("wave", x=(37, 128), scale=1.5).job,
        replace(WAVE.job, style="portable"),
        replace(WAVE.job, buffers=(replace(buffer, shift=4), *others)),
        replace(WAVE.job, steps=(replace(step, precision="tf32"),)),
        replace(WAVE.job, steps=(replace(step, scalars={"scale": 2.0}),)),
        replace(WAVE.job, steps=(replace(step, views=step.views | {"x": replace(step.views["x"], offset=1)}),)),
    ]
    assert len(set(map(plans.job_key, jobs))) == len(jobs)


def test_checking_a_kernel_leaves_no_trace_on_the_device(device):
    own = Device(device.info)
    tuner.executable_for(WAVE.job, own)
    assert (own.launches, own.readbacks, own.pool.peak) == (0, 0, 0)


@pytest.mark.parametrize("change", [lambda text: text.replace("exp(", "exp2("), lambda text: text + "syntax error"])
def test_a_default_that_is_wrong_or_does_not_build_is_never_used(device, spoil, change, caplog):
    spoil(change)
    loaded = tuner.executable_for(WAVE.job, device)
    assert schedules_of(loaded) == ["portable"] and WAVE.mistakes(loaded) == []
    assert ("gave wrong values" in caplog.text) == ("exp2" in change("exp("))


def test_a_schedule_that_raises_is_passed_over_with_a_warning(device, spoil, caplog):
    spoil(lambda text: 1 / 0)
    assert WAVE.mistakes(tuner.executable_for(WAVE.job, device)) == [] and "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("source", "error", "words"),
    [("oops", InternalError, "bug in opgen"), ("#error nir_shader not fully linked", DeviceError, "libclc")],
)
def test_a_portable_kernel_that_does_not_build_names_whose_fault_it_is(device, monkeypatch, source, error, words):
    plan_of = pipeline.plan_of

    def broken(*arguments):
        plan = plan_of(*arguments)
        return replace(plan, launches=tuple(replace(launch, source=source) for launch in plan.launches))

    monkeypatch.setattr(pipeline, "plan_of", broken)
    with pytest.raises(error, match=f"(?s){re.escape(device.name)}.*wave.*{words}"):
        tuner.executable_for(WAVE.job, device)


@pytest.mark.parametrize("bound", [False, True])
def test_a_refused_launch_steps_down_and_is_remembered(device, monkeypatch, bound):
    loaded = tuner.executable_for(WAVE.job, device)
    if bound:
        loaded.run = lambda blocks, scalars: loaded.bind(blocks).run(scalars)
    refuse_launches(monkeypatch, lambda name: not name.startswith("portable"))
    assert WAVE.mistakes(loaded) == [] and schedules_of(loaded) == ["portable"]
    assert schedules_of(tuner.executable_for(WAVE.job, device)) == ["portable"]


def test_when_every_launch_is_refused_the_error_names_the_op(device, monkeypatch):
    loaded = tuner.executable_for(WAVE.job, device)
    with monkeypatch.context() as patch, pytest.raises(KernelRefusedError, match="wave"):
        refuse_launches(patch, lambda _: True)
        WAVE.run(loaded)
    assert WAVE.mistakes(loaded) == []


def test_only_jobs_that_change_nothing_in_place_are_started_over(device):
    update = case("descend", p=(9,), v=(9,), g=(9,), lr=0.1)
    assert tuner.executable_for(WAVE.job, device).repeatable and not tuner.executable_for(update.job, device).repeatable


def test_without_memory_to_check_in_the_default_runs_and_is_checked_later(device):
    own = Device(device.info)
    total, own.pool.total = own.pool.total, 1000
    loaded = tuner.executable_for(WAVE.job, own)
    own.pool.total = total
    (task,) = pipeline.prepare(WAVE.job, own.target).tasks
    assert WAVE.mistakes(loaded) == [] and schedules_of(loaded) != ["portable"]
    assert Results(own, own.target).winner(task.key) is None
    tuner.executable_for(WAVE.job, own)
    assert Results(own, own.target).winner(task.key) is not None


@pytest.fixture
def package(device, tmp_path, monkeypatch):
    """A package with a bundle for `WAVE`, on a machine with another cache and no generator."""
    with tuner.recording_bundle(tmp_path / "package", device):
        tuner.executable_for(WAVE.job, device)
    monkeypatch.setenv("OPGEN_CACHE", str(tmp_path / "other"))
    monkeypatch.setenv("OPGEN_GENERATOR", "off")
    return tmp_path / "package"


def test_a_bundle_runs_with_no_cache_and_no_generator(device, package):
    assert WAVE.mistakes(tuner.executable_for(WAVE.job, device, [package])) == []
    with pytest.raises(StateError, match="wave.*opgen build --tune"):
        tuner.executable_for(case("wave", x=(5,), scale=1.0).job, device, [package])


def test_a_bundle_is_for_one_driver(device, package):
    with pytest.raises(StateError):
        tuner.executable_for(WAVE.job, Device(replace(device.info, driver="newer")), [package])


@pytest.mark.parametrize("part", ["plans/*", "kernels/*"])
@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: text.replace("1", "2", 99), lambda _: "[]"])
def test_a_damaged_bundle_gives_way_to_the_generator(device, package, monkeypatch, part, damage):
    (path,) = bundles.folder_of(package, device).glob(part)
    path.write_text(damage(path.read_text()))
    assert bundles.find(plans.job_key(WAVE.job), device, [package], any_generator=True) is None
    monkeypatch.delenv("OPGEN_GENERATOR")
    assert WAVE.mistakes(tuner.executable_for(WAVE.job, device, [package])) == []


def test_recording_adds_to_a_bundle_and_a_failed_run_changes_nothing(device, package, monkeypatch):
    monkeypatch.delenv("OPGEN_GENERATOR")
    other, folder = case("total", x=(300,)), bundles.folder_of(package, device)
    with pytest.raises(KeyboardInterrupt), tuner.recording_bundle(package, device):
        tuner.executable_for(other.job, device)
        raise KeyboardInterrupt
    assert len(list(folder.glob("plans/*"))) == 1
    (folder / "kernels" / "unused.cl").touch()
    with tuner.recording_bundle(package, device):
        tuner.executable_for(other.job, device)
    found = [json.loads(path.read_text())["plan"]["launches"] for path in folder.glob("plans/*")]
    assert len(found) == 2
    assert {path.stem for path in folder.glob("kernels/*")} == {launch["name"] for plan in found for launch in plan}


@pytest.mark.parametrize(
    "name, value", {"OPGEN_TUNE": "fast", "OPGEN_TUNE_BUDGET": "nan", "OPGEN_GENERATOR": "0"}.items()
)
def test_a_bad_setting_is_named(device, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ArgumentError, match=f"{name} is '{value}'"):
        tuner.executable_for(WAVE.job, device)
