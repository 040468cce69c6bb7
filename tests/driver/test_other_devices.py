"""The schedules under the limits of devices that we do not own, and on the other drivers that are installed."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.op_text import op_of
from support.schedules import hold_to_interpreter

from opgen import tuner
from opgen.compiler.language.cases import cases_of
from opgen.doctor.cases import case, one_of_each
from opgen.driver import Device, list_devices, open_device, simulated
from opgen.errors import DeviceError, UnsupportedError

LIBRARY = Path(__file__).parents[2] / "ops"
QUICK = ("mali-midgard", "apple-cpu")
PROFILES = [pytest.param(name, marks=() if name in QUICK else pytest.mark.sweep) for name in simulated.PROFILES]
EVERY_SCHEDULE = """
from opgen.doctor.cases import one_of_each
from opgen.doctor.examinations import variants
from opgen.driver import open_device
from dataclasses import replace

device = open_device()
device.target = replace(device.target, max_group=device.kernel_group_limit or device.target.max_group)
for title, probe in one_of_each().items():
    for schedule, plan in variants(probe, device).items():
        print(schedule, probe.mistakes(device.load(plan)) or "ok")
# Only on so small a device is this case large enough for its sums to join the product.
device.target, probe = replace(device.target, compute_units=1), one_of_each()["statistics"]
for schedule, plan in variants(probe, device).items():
    tallied = any("tally" in launch.source for launch in plan.launches)
    print("tallied" if tallied else schedule, probe.mistakes(device.load(plan)) or "ok")
"""
A_STRAND = """
from opgen import runtime as rt

layer, inputs = rt.nn.GRU(3, 10, bidirectional=True), rt.randn(6, 2, 3)
step = rt.capture(lambda: rt.autograd.grad(layer(inputs)[0].square().sum(), layer.weight_hh_l0))
with rt.core.current_device().profiling() as records:
    step()[0].numpy()
print("strand" if any("strand of" in launch.schedule for launch, *_ in records) else "apart", "ok")
"""
BANDS = """
from opgen import tuner
from opgen.compiler.pipeline import compile_job

images, window = rt.randn(3, 20, 14, 14), rt.nn.Conv2d(20, 20, 3, 1, 1, groups=20)
with tuner.watching() as jobs, rt.no_grad():
    rt.capture(lambda: rt.nn.functional.batch_norm(window(images), None, None, training=True).square().sum())().item()
launches = compile_job(jobs[-1], device.target).launches
print("bands" if any(each.name.startswith("map") and "tally" in each.source for each in launches) else "apart", "ok")
"""
THEN_A_RACE = """
import os
from opgen.compiler.plan import Launch, Operand, Plan

print("log", repr(open(os.environ["OCLGRIND_LOG"]).read()[:2000]))
source = "__kernel void race(__global int *x) { x[0] = get_global_id(0); }"
device.load(Plan((Launch("race", source, 2, 1, (Operand("buffer", 0),)),))).run([device.allocate(4)])
device.synchronize()
"""
MANY_BUILDS = """
import numpy as np
from concurrent.futures import ThreadPoolExecutor
from opgen.compiler.plan import Launch, Operand, Plan
from opgen.driver import open_device

def plan(numbers):
    sources = {n: f"__kernel void k{n}(__global int *x) {{ {f'x[{n}] = x[{n}] / 2 + {n}; ' * 200}}}" for n in numbers}
    return Plan(tuple(Launch(f"k{n}", source, 1, 1, (Operand("buffer", 0),)) for n, source in sources.items()))

device, values = open_device(), np.zeros(192, np.int32)
with ThreadPoolExecutor(2) as threads:
    loaded = list(threads.map(device.load, [plan(range(96)), plan(range(96, 192))]))
block = device.allocate(values.nbytes)
device.upload(block, values)
for executable in loaded:
    executable.run([block])
device.download(block, values)
print(values.tolist() == [max(2 * n - 1, 0) for n in range(192)])
"""
SMALL_PRODUCTS = """
import numpy as np
from opgen import runtime as rt

pairs = np.random.default_rng(0).standard_normal((4, 2, 15, 12), np.float32)
tensors = [[rt.tensor(each) for each in pair] for pair in pairs]
found = rt.capture(lambda: [a.T @ b for a, b in tensors])()
print(*(np.allclose(product.numpy(), a.T @ b, atol=1e-4) for product, (a, b) in zip(found, pairs)))
"""
LONG_LOOPS = """
import numpy as np
from opgen.doctor.cases import case
from opgen.driver import open_device
from opgen.errors import UnsupportedError
from opgen.tuner import executable_for

for style, length in [("portable", 50_000), ("portable", 70_000), ("special", 70_000), ("special", 20_000_000)]:
    probe = case("total", style, x=np.ones(length, np.float32))
    try:
        print("right" if probe.run(executable_for(probe.job, open_device()))["y"] == length else "wrong")
    except UnsupportedError as error:
        print("said" if "65,535 turns" in str(error) else error)
"""


@pytest.mark.parametrize("profile", PROFILES)
def test_every_family_runs_within_a_simulated_device(device, profile):
    limited = open_device(f"{profile}@{device.info.index}")
    limit = limited.kernel_group_limit or limited.target.group_limit
    for title, probe in one_of_each().items():
        executable = tuner.executable_for(probe.job, limited)
        assert probe.mistakes(executable) == [], title
        assert max(launch.group_size for launch in executable.plan.launches) <= limit


@pytest.mark.parametrize("total", [1, 128, 384, 1024])
@pytest.mark.parametrize("length", [pytest.param(n, marks=pytest.mark.sweep) for n in (0, 1, 255, 257)] + [100003])
def test_no_group_size_is_assumed(device, monkeypatch, total, length):
    profile = simulated.Target(
        f"limit-{total}", kind="gpu", compute_units=8, max_group=total, max_group_axes=(total, 1, 1)
    )
    monkeypatch.setitem(simulated.PROFILES, profile.name, profile)
    probe = case("total", x=np.ones(length, np.float32))
    assert probe.run(tuner.executable_for(probe.job, Device(device.info, profile.name)))["y"] == length


def test_float64_is_refused_at_once_where_there_is_none(device):
    with pytest.raises(UnsupportedError, match="adreno.*float64"):
        tuner.executable_for(case("total", x=np.ones(3)).job, open_device(f"adreno@{device.info.index}"))


def test_an_unknown_profile_lists_the_real_ones():
    with pytest.raises(DeviceError, match="mali-bifrost"):
        open_device("mali@cpu")


def _under_oclgrind(selector, script, **settings):
    if not (oclgrind := shutil.which("oclgrind")):
        pytest.skip("needs Oclgrind")
    # pyopencl's wheel has a loader of its own, which Oclgrind cannot replace, so it is named as a driver.
    library = next(Path(oclgrind).parents[1].glob("lib*/**/liboclgrind-rt-icd.so"))
    environment = os.environ | settings | {"OCL_ICD_FILENAMES": str(library), "OPGEN_DEVICE": selector}
    return subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)


def test_oclgrind_survives_builds_from_several_threads():
    result = _under_oclgrind("oclgrind", MANY_BUILDS)
    assert (result.returncode, result.stdout) == (0, "True\n"), result.stderr


@pytest.mark.parametrize(
    "profile", ["amd", *(pytest.param(p, marks=pytest.mark.sweep) for p in ("mali-bifrost", "apple-cpu"))]
)
def test_no_races_or_bad_accesses_under_oclgrind(profile, tmp_path):
    log = tmp_path / "oclgrind.log"
    script = EVERY_SCHEDULE + A_STRAND + BANDS + THEN_A_RACE
    result = _under_oclgrind(f"{profile}@oclgrind", script, OCLGRIND_DATA_RACES="1", OCLGRIND_LOG=str(log))
    *lines, before_the_race = result.stdout.splitlines() or [""]
    assert result.returncode == 0, result.stderr
    assert before_the_race == "log ''" and len(lines) > 12 and all(line.endswith(" ok") for line in lines), (
        result.stdout
    )
    own = {
        "amd": {"tiled", "tallied", "bands", "collect", "strand", "network"},
        "mali-bifrost": {"tiled", "network"},
        "apple-cpu": {"packed", "radix"},
    }[profile]
    assert {line.split()[0] for line in lines} >= {
        "map",
        "reduction",
        "ordered",
        "recurrence",
        "chain",
        "portable",
        *own,
    }
    assert "data race" in log.read_text(), "the detector was not on"


def _python_on(selector, *arguments):
    environment = os.environ | {"OPGEN_DEVICE": selector, "RUSTICL_ENABLE": "llvmpipe"}
    result = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    if "No device matches" in result.stdout + result.stderr:
        pytest.skip(f"needs the driver {selector}")
    return result


def _doctor(selector, *options):
    return _python_on(selector, "-m", "opgen", "doctor", *options).stdout


@pytest.mark.parametrize("driver", ["rusticl", *(pytest.param(d, marks=pytest.mark.sweep) for d in ("pocl", "intel"))])
def test_the_doctor_passes_each_installed_driver(driver):
    report = _doctor(driver)
    assert "is fit to train" in report, report


@pytest.mark.sweep
def test_a_gpu_simulated_on_pocl_gets_no_barriers_under_branches():
    result = _python_on("large-gpu@portable", "-c", SMALL_PRODUCTS)
    assert result.stdout.split() == ["True"] * 4, result.stdout + result.stderr


def test_loops_that_llvmpipe_cuts_short_raise():
    result = _python_on("llvmpipe", "-c", LONG_LOOPS)
    # The long sums are right where a schedule, or a later Mesa, stays clear of the limit.
    assert re.fullmatch(r"right\n(said|right)\nright\n(said|right)\n", result.stdout), result.stdout + result.stderr


def test_mesa_chooses_between_vectors_of_int64():
    lookups = Path(__file__).parents[1] / "compiler" / "schedules" / "test_lookups.py"
    result = _python_on("rusticl", "-m", "pytest", str(lookups), "-k", "int64")
    assert "3 passed" in result.stdout, result.stdout + result.stderr


@pytest.mark.sweep
def test_the_library_on_rusticl():
    report = _doctor("rusticl", "--all")
    failed = set(re.findall(r"^failed +\w+ +(\w+)", report, re.MULTILINE))
    assert "ops pass their checks" in report, report
    assert not failed, report


@pytest.mark.sweep
@pytest.mark.parametrize("family", sorted({path.parent.name for path in LIBRARY.rglob("*.op")}))
@pytest.mark.parametrize("platform", ["Portable Computing Language", "Intel"])
def test_the_library_on_the_other_cpu_driver(device, platform, family):
    other = next((info for info in list_devices() if info.platform.startswith(platform)), None)
    if other is None or other.index == device.info.index:
        pytest.skip("not installed, or the default device, on which tests/ops/test_checks.py runs the library")
    command = [sys.executable, "-m", "opgen", "check", LIBRARY / family, "--device", str(other.index)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0 and f"passed on {other.name}" in result.stdout, result.stdout + result.stderr


def test_float16_vectors_need_no_alignment_on_pocl():
    """Its `vload_half8` is an aligned read, unless the compiler folds that into the conversion."""
    pocl = next((info for info in list_devices() if info.target.on_pocl), None)
    if pocl is None:
        pytest.skip("PoCL is not installed")
    text = """
        op f(x[M, N], at[M, N]: int) -> y[M, 5]:
            y[m, at[m, n]] += (x[m, n + 1] ?? 0) + 0 * x[m, n]
            check x[35, 100]: float16, at[35, 100] in (0, 5)
    """
    device = open_device(pocl.index)
    hold_to_interpreter(cases_of(op_of(text))[0], device, device.target)
