"""Targets from the figures that drivers give. Mesa's are those of its versions 25 and 26."""

from types import SimpleNamespace

import pyopencl as cl
import pytest

from opgen.driver.reported import target_of

MESA, INTEL = "Mesa/X.org", "Intel(R) Corporation"
GLOBAL, LOCAL = cl.device_local_mem_type.GLOBAL, cl.device_local_mem_type.LOCAL


def target(platform, vendor, units=4, local=GLOBAL, kind=cl.device_type.GPU):
    device = SimpleNamespace(
        name="Some",
        vendor=vendor,
        type=kind,
        max_compute_units=units,
        local_mem_type=local,
        local_mem_size=2**15,
        max_work_group_size=256,
        max_work_item_sizes=[256] * 3,
        native_vector_width_float=1,
        max_parameter_size=1024,
        max_mem_alloc_size=2**30,
        extensions="",
    )
    return target_of(SimpleNamespace(vendor=platform), device)


@pytest.mark.parametrize("vendor", ["AMD", "Apple", "Intel", "NVIDIA", "Qualcomm"])
def test_rusticl_hides_no_gpus_local_memory(vendor):
    assert not target(MESA, vendor).local_is_global


def test_local_memory_that_is_global_stays_so():
    assert target(MESA, "Arm").local_is_global and target("ARM", "ARM").local_is_global
    assert target(MESA, "Intel", kind=cl.device_type.CPU).local_is_global


@pytest.mark.parametrize(
    ("platform", "vendor", "reported", "cores"),
    [
        (INTEL, INTEL, 96, 12),
        (INTEL, INTEL, 512, 64),
        (INTEL, INTEL, 6, 1),
        ("Apple", "Intel Inc.", 48, 6),
        (MESA, "Intel", 6, 6),
        (MESA, "AMD", 60, 60),
        (MESA, "Qualcomm", 9999, 4),
        (MESA, "Apple", 0, 4),
        ("NVIDIA Corporation", "NVIDIA Corporation", 132, 132),
    ],
)
def test_a_gpus_compute_units_are_its_cores(platform, vendor, reported, cores):
    assert target(platform, vendor, reported, LOCAL).compute_units == cores


def test_an_intel_cpu_keeps_its_count():
    assert target(INTEL, INTEL, 16, kind=cl.device_type.CPU).compute_units == 16
