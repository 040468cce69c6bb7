"""Searches on the real device, in real workers."""

import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from opgen import tuner
from opgen.compiler import pipeline, schedules
from opgen.compiler.schedules import trials
from opgen.compiler.task import Choice
from opgen.doctor.cases import case
from opgen.driver import Device
from opgen.tuner import choosing, features, session, workers
from opgen.tuner.bench import Bench
from opgen.tuner.results import Results

WAVE = case("wave", x=(1024, 1024), scale=1.5)
SCRIPT = """
import numpy as np
from opgen import runtime as rt
print("the script runs")
x = rt.tensor(np.ones((300, 300), np.float32))
(x @ x).numpy()
"""


@pytest.fixture
def few(monkeypatch):
    """Searches end after a count of candidates, and not by the clock, which a busy machine would run down."""
    monkeypatch.setattr(choosing, "_QUICK_CANDIDATES", 6)
    monkeypatch.setattr(choosing, "_FULL_CANDIDATES", 6)
    monkeypatch.setattr(choosing, "_QUICK_SECONDS_EACH", 100.0)
    monkeypatch.setenv("OPGEN_TUNE_WORKERS", "1")


def inject(monkeypatch, faults):
    monkeypatch.setattr(workers, "ENTRY", [str(Path(__file__).with_name("faulty_worker.py"))])
    monkeypatch.setenv("FAULTS", json.dumps({str(choice): fault for choice, fault in faults.items()}))


def tune(probe, device):
    with tuner.tuning(tuner.Effort.FULL, resume=True):
        (report,) = tuner.tune([probe.job], device)
    return report


def default_of(probe, device):
    (task,) = pipeline.prepare(probe.job, device.target).tasks
    return schedules.default_choice(task, device.target)


def test_quick_tuning_searches_once_and_leaves_the_users_state_alone(device, few, monkeypatch, capsys):
    monkeypatch.setenv("OPGEN_TUNE", "quick")
    update = case("descend", p=(2**20,), v=(2**20,), g=(2**20,), lr=0.1)
    first = tuner.executable_for(update.job, device)
    assert update.mistakes(first) == [] and "Tuned descend" in capsys.readouterr().err
    monkeypatch.delattr(workers, "hire")
    assert tuner.executable_for(update.job, device).plan == first.plan
    for size in (2**19 + 2**18, 100):
        other = case("descend", p=(size,), v=(size,), g=(size,), lr=0.1)
        assert other.mistakes(tuner.executable_for(other.job, device)) == []
    assert capsys.readouterr().err == ""


def test_quick_tuning_starts_no_search_in_mid_run(device, monkeypatch):
    def twice(probe):
        return replace(probe.job, steps=probe.job.steps * 2)

    loop = tuner.executable_for(WAVE.job, device)
    tuner.executable_for(twice(case("rows", x=(1024, 1024))), device)
    monkeypatch.setenv("OPGEN_TUNE", "quick")
    monkeypatch.delattr(workers, "hire")
    tuner.executable_for(twice(case("rows", x=(20, 60000))), device)
    blocks = [device.allocate(4 * 2**20) for _ in range(2)]
    for _ in range(32):
        loop.run(blocks, [1.0])
    later = case("total", x=(2**21,))
    assert tuner.executable_for(later.job, device).plan.launches
    # Nothing was marked as tuned, so another process may still search it.
    for task in pipeline.prepare(later.job, device.target).tasks:
        assert Results(device, device.target).winner(task.key)[1] == tuner.Effort.OFF


def test_from_a_bad_start_it_gains_twofold_and_the_plan_follows(device, few, monkeypatch):
    (task,) = pipeline.prepare(WAVE.job, device.target).tasks
    space = schedules.options(task, device.target)[0]
    bad = space.default.changed(**{name: min(values) for name, values in space.values.items()})
    monkeypatch.setattr(schedules, "options", lambda *_: [replace(space, default=bad, seeds=())])
    monkeypatch.setattr(choosing, "_FULL_CANDIDATES", 18)
    assert tuner.executable_for(WAVE.job, device).plan.launches[0].schedule == str(bad)
    report = tune(WAVE, device)
    assert report.seconds(bad) > 2 * report.seconds(report.choice)
    loaded = tuner.executable_for(WAVE.job, device)
    assert loaded.plan.launches[0].schedule == str(report.choice) and WAVE.mistakes(loaded) == []


def test_a_fast_candidate_with_wrong_values_never_wins(device, few, monkeypatch):
    default = default_of(WAVE, device)
    inject(monkeypatch, {"*": "idle", default: None})
    report = tune(WAVE, device)
    assert report.choice == default and {outcome.status for outcome in report.candidates[1:]} == {"wrong"}


@pytest.mark.parametrize("fault", ["crash", pytest.param("hang", marks=pytest.mark.sweep)])
def test_a_crash_or_a_hang_costs_one_candidate_for_good(device, few, monkeypatch, tmp_path, fault):
    monkeypatch.setattr(session, "_experience", {})
    (task,) = pipeline.prepare(WAVE.job, device.target).tasks
    trial = choosing.Search(task, device.target, 6)
    trial.learn([session.Outcome(trial.propose(1, session.Experience())[0], "ok", 1.0)], session.Experience())
    victim, *bystanders = trial.propose(3, session.Experience())
    monkeypatch.setattr(Results, "starts", lambda *_: [])
    monkeypatch.setattr(session, "HANG_SECONDS", 8.0 if fault == "hang" else 40.0)
    inject(monkeypatch, {victim: fault})
    statuses = {outcome.choice: outcome.status for outcome in tune(WAVE, device).candidates}
    assert statuses.pop(victim) == "crashed" and set(statuses.values()) == {"ok"} and set(bystanders) & set(statuses)
    assert WAVE.mistakes(tuner.executable_for(WAVE.job, device)) == []
    history = Results(device, device.target).trials(task.key)
    assert choosing.Search(task, device.target, 0, [victim], history).guess != victim


def test_a_default_whose_worker_is_lost_once_is_not_blamed(device, few, monkeypatch, empty_cache):
    default = default_of(WAVE, device)
    monkeypatch.setattr(Results, "starts", lambda *_: [])
    inject(monkeypatch, {default: "crash once"})
    statuses = {outcome.choice: outcome.status for outcome in tune(WAVE, device).candidates}
    assert (empty_cache / "crashed").exists() and statuses[default] == "ok"


def test_a_default_that_crashes_twice_is_blamed(device, few, monkeypatch):
    default = default_of(WAVE, device)
    monkeypatch.setattr(Results, "starts", lambda *_: [])
    inject(monkeypatch, {default: "crash"})
    report = tune(WAVE, device)
    assert report.choice != default and (default, "crashed") in {(o.choice, o.status) for o in report.candidates}


def test_processes_share_the_seats_for_workers(device, monkeypatch):
    monkeypatch.setenv("OPGEN_TUNE_WORKERS", "2")
    monkeypatch.setattr(choosing, "_FULL_CANDIDATES", 4)
    others = workers.hire(device, crew=1)  # File locks treat it as another process's.
    with pytest.raises(workers.WorkerFailed, match="other processes"):
        workers.hire(device, crew=1)
    assert len(tune(WAVE, device).candidates) >= 4 and len(workers._alive) == 2
    workers.stop_all()
    assert workers.hire(device, crew=1) is not others


def test_without_a_worker_the_default_is_checked_and_used(device, few, monkeypatch, caplog):
    monkeypatch.setattr(workers, "ENTRY", ["-c", "raise SystemExit('the GPU is in exclusive mode')"])
    assert tune(WAVE, device).choice == default_of(WAVE, device)
    assert "exclusive mode" in caplog.text
    (task,) = pipeline.prepare(WAVE.job, device.target).tasks
    assert Results(device, device.target).winner(task.key)[1] == tuner.Effort.OFF


def test_several_workers_share_the_tasks_and_the_builds(device, monkeypatch):
    monkeypatch.setenv("OPGEN_TUNE_WORKERS", "3")
    monkeypatch.setattr(choosing, "_CHECKS_FOR_WORKER", 1)
    probes, own = [case("total", x=(size,)) for size in (301, 302, 303)], Device(device.info)
    assert all(report.candidates[0].status == "ok" for report in tuner.tune([probe.job for probe in probes], own))
    unchecked = pipeline.compile_job(WAVE.job, own.target)
    session.build_in_workers(own, unchecked.launches, 1)
    assert WAVE.mistakes(own.load(unchecked)) == []
    assert all(probe.mistakes(tuner.executable_for(probe.job, own)) == [] for probe in probes)
    assert own.programs.built == 0


def test_features_are_off_unless_their_trial_passes(device, monkeypatch):
    """The device claims to be NVIDIA's, but its compiler takes no PTX."""
    if device.target.vendor == "nvidia":
        pytest.skip("the claim would be true")
    impostor = Device(device.info)
    impostor.target = replace(device.target, vendor="nvidia", kind="gpu")
    assert features.proven_target(impostor).features == ()
    monkeypatch.delattr(workers, "hire")
    impostor.features_proven = False
    assert features.proven_target(impostor).features == ()


@pytest.mark.parametrize(("mishaps", "at_once"), [(["it hung"], True), (["no memory: the device is full"], False)])
def test_a_busy_or_full_device_costs_no_feature_for_good(device, monkeypatch, mishaps, at_once):
    def call(*_, timeout):
        if (complaint := mishaps.pop() if mishaps else "") == "it hung":
            raise workers.WorkerFailed(complaint)
        return complaint

    def has_ptx():
        impostor = Device(device.info)
        impostor.target, impostor.features_proven = replace(device.target, vendor="nvidia", kind="gpu"), False
        return "ptx" in features.proven_target(impostor).features

    monkeypatch.setattr(workers, "hire", lambda _: SimpleNamespace(call=call))
    monkeypatch.setattr(workers, "dismiss", lambda _: None)
    assert [has_ptx(), has_ptx()] == [at_once, True]


def test_a_trial_passes_only_with_the_right_values(device, monkeypatch, spoil):
    probe = case("wave", x=(999,), scale=1.0)
    monkeypatch.setitem(trials.TRIALS, "sound", trials.Trial(probe.job, (), default_of(probe, device)))
    monkeypatch.setitem(trials.TRIALS, "unfit", trials.Trial(probe.job, (), Choice("nothing")))
    bench = Bench(device.sibling())
    assert bench.trial("sound", device.target) == "" and bench.trial("unfit", device.target).startswith("unfit")
    spoil(lambda source: source.replace("exp(", "exp2("))
    assert bench.trial("sound", device.target).startswith("wrong")


@pytest.mark.gpu
def test_tensor_cores_are_found_on_recent_nvidia_cards(device):
    if device.target.vendor != "nvidia" or device.info.handle.compute_capability_major_nv < 8:
        pytest.skip("needs Ampere or later")
    assert "mma" in features.proven_target(device).features


def _command(*arguments):
    return [sys.executable, "-m", "opgen", "tune", *map(str, arguments)]


def test_the_command_tunes_a_script_that_has_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    result = subprocess.run(_command(tmp_path / "script.py", "--budget", 1), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("the script runs") == 1 and "chosen" in result.stdout and "In all:" in result.stdout
    result = subprocess.run(_command("lennet"), capture_output=True, text=True)
    assert result.returncode == 1 and "lenet" in result.stderr and "Traceback" not in result.stderr


# The system hands a process's signal to any of its threads, and only that one wakes.
INTERRUPTED_IN_A_THREAD = """
import os, signal, threading

def interrupt():
    os.read(0, 1)
    signal.pthread_kill(threading.get_ident(), signal.SIGINT)

threading.Thread(target=interrupt, daemon=True).start()
"""


@pytest.mark.sweep
@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGINT in a thread", "SIGKILL"])
def test_an_interrupted_run_keeps_its_results(device, tmp_path, empty_cache, stop):
    def stored():
        return Results(device, device.target)._database.read("SELECT count(*) FROM trials")[0][0]

    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "long.py").write_text(INTERRUPTED_IN_A_THREAD + SCRIPT if "thread" in stop else SCRIPT)
    command = _command(tmp_path / "long.py", "--budget", 300)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            while (before := stored()) < 4 and process.poll() is None:
                time.sleep(0.1)
            if "thread" not in stop:
                process.send_signal(getattr(signal, stop))
            said = process.communicate("now", timeout=30)[1]
        finally:
            process.kill()
    assert ("results so far are kept" in said) == (stop != "SIGKILL")
    assert stored() >= before >= 4
    subprocess.run(_command(tmp_path / "script.py", "--budget", 1), check=True)
