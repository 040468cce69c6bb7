import itertools
import os
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pyopencl as cl
import pytest

from opgen.compiler.target import Target
from opgen.driver import DeviceInfo, advice, discovery, open_device, simulated
from opgen.driver import device as opening
from opgen.errors import DeviceError


def info(index, name, platform, kind, integrated=False, memory=2**32):
    return DeviceInfo(index, platform, f"OpenCL 3.0 {platform}", "1", memory, integrated, Target(name, kind=kind))


MACHINE = [
    info(0, "pthread-Intel(R) Core(TM) i7", "PoCL", "cpu", True),
    info(1, "Intel(R) Iris(R) Xe", "Intel(R) OpenCL Graphics", "gpu", True, 2**36),
    info(2, "NVIDIA GeForce RTX 4060", "NVIDIA CUDA", "gpu"),
    info(3, "Oclgrind Simulator", "Oclgrind", "gpu"),
]


def test_the_default_is_the_discrete_gpu_whatever_the_order():
    for order in itertools.permutations(MACHINE):
        assert [device.index for device in discovery.candidates("", order)] == [2, 1, 0, 3]


def test_a_gpu_that_is_listed_twice_runs_on_its_newer_driver():
    old = replace(info(0, "Radeon", "Clover", "gpu", memory=2**33), platform_version="OpenCL 1.1 Mesa 25.0.7")
    for order in itertools.permutations([old, info(1, "Radeon", "rusticl", "gpu")]):
        assert discovery.candidates("", order)[0].index == 1


@pytest.mark.parametrize("selector, index", {"cpu": 0, "GPU": 2, "1": 1, "pocl": 0, "intel": 1, "4060": 2}.items())
def test_selectors(selector, index):
    assert discovery.candidates(selector, MACHINE)[0].index == index


@pytest.mark.parametrize("selector, words", {"radeon": "No device", "9": "No device", "(r) ": "several"}.items())
def test_an_unknown_or_ambiguous_name_lists_the_devices(selector, words):
    devices = [replace(device, platform="P", platform_version="P") for device in MACHINE]
    with pytest.raises(DeviceError, match=words) as error:
        discovery.candidates(selector, devices)
    assert all(device.name in str(error.value) for device in devices)


def test_broken_and_empty_platforms_are_skipped_with_a_note(device, monkeypatch):
    def fail():
        raise cl.LogicError(cl._cl._ErrorRecord("clGetDeviceIDs", -32, ""))

    broken = SimpleNamespace(name="Broken", version="1", get_devices=fail)
    empty = SimpleNamespace(name="Empty", version="1", get_devices=list)
    monkeypatch.setattr(cl, "get_platforms", lambda: [broken, empty, device.info.handle.platform])
    devices, notes = discovery._survey.__wrapped__()
    assert device.info.name in [found.name for found in devices]
    assert notes == [
        "The platform Broken is skipped: it answered CL_INVALID_PLATFORM.",
        "The platform Empty has no device.",
    ]


@pytest.mark.parametrize("vendor, on_mesa", {"Mesa/X.org": True, "Mesa": True, "Intel(R) Corporation": False}.items())
def test_mesa_is_known_by_its_platform_whoever_made_the_device(device, vendor, on_mesa):
    platform = SimpleNamespace(name="P", version="1", vendor=vendor)
    target = discovery._describe(0, platform, device.info.handle).target
    assert target.on_mesa == simulated.limits("amd", target).on_mesa == on_mesa


def test_a_device_that_cannot_run_a_kernel_is_passed_over(device, monkeypatch, caplog):
    unusable = replace(device.info, index=90, target=replace(device.info.target, name="Dud", kind="gpu", max_group=0))
    unusable = replace(unusable, integrated=False, memory=2**50)
    monkeypatch.setattr(opening, "list_devices", lambda: [unusable, device.info])
    assert opening._open_first("").info is device.info
    assert "Dud" in caplog.text and "skipped" in caplog.text


def test_one_device_object_for_all_its_names(device):
    assert open_device(device.selector) is device is open_device()


def test_no_device_says_how_to_get_one():
    with pytest.raises(DeviceError, match="No OpenCL device") as error:
        discovery.candidates("", [])
    assert advice.how_to_get_a_device() in str(error.value)
    assert "opgen[cpu]" in advice.how_to_get_a_device("win32", "AMD64")
    assert "opgen[cpu]" not in advice.how_to_get_a_device("linux", "aarch64")


def test_a_gpu_that_opencl_does_not_list_gets_its_likely_cause(tmp_path, monkeypatch):
    def cause():
        (message,) = advice.unlisted_gpus([Target()], tmp_path)
        return message

    def make(path, text=""):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)

    make("sys/bus/pci/devices/01/vendor", "0x10de\n")
    make("sys/bus/pci/devices/01/class", "0x030200\n")
    assert "No kernel driver" in cause()
    make("sys/bus/pci/devices/01/driver")
    assert "device file is missing" in cause()
    make("dev/nvidia0")
    assert "No ICD file" in cause()
    make("etc/OpenCL/vendors/nvidia.icd")
    assert "did not load" in cause()
    make("sys/bus/pci/devices/01/vendor", "0x1002\n")
    make("dev/dri/renderD128")
    make("etc/OpenCL/vendors/rusticl.icd")
    monkeypatch.delenv("RUSTICL_ENABLE", raising=False)
    assert "only with RUSTICL_ENABLE=radeonsi" in cause()
    monkeypatch.setenv("RUSTICL_ENABLE", "radeonsi")
    assert "did not load" in cause()
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "no permission" in cause()
    assert advice.unlisted_gpus([Target(vendor="amd", kind="gpu")], tmp_path) == []


def test_the_command_lists_limits_and_marks_the_default(device):
    output = subprocess.run(
        [sys.executable, "-m", "opgen", "devices"], capture_output=True, text=True, check=True
    ).stdout
    assert f"* {device.info.index} " in output and output.count("(default)") == 1
    assert "fp64" in output and f"up to {device.info.target.group_limit}" in output
