import json
import subprocess
import sys
from dataclasses import replace

from opgen.doctor import examinations
from opgen.driver import Device


def statuses(findings):
    return [finding.status for finding in findings]


def miscompiling(device, monkeypatch, change):
    """A device whose compiler is given `change(launch)` in place of each kernel's source."""
    own, kernels_of = Device(device.info), Device.kernels_of
    monkeypatch.setattr(Device, "kernels_of", lambda *given: [replace(k, source=change(k)) for k in kernels_of(*given)])
    return own


def doctor(*options):
    result = subprocess.run([sys.executable, "-m", "opgen", "doctor", *options], capture_output=True, text=True)
    return result.returncode, json.loads(result.stdout)


def test_the_report_of_a_sound_device(device):
    status, report = doctor("--json")
    assert (status, report["device"]["name"]) == (0, device.info.name)
    passed = {finding["topic"] for finding in report["findings"] if finding["status"] == "ok"}
    assert passed == {"devices", "limits", "transfers", "maths", "integers", "kernels", "tuning", "training"}


def test_the_report_without_a_device(device):
    status, report = doctor("--json", "--device", "abacus")
    assert (status, report["verdict"], report["device"]) == (1, "failed", None)
    assert device.info.name in report["findings"][-1]["detail"]


def test_a_tanh_that_gives_nan_is_found(device, monkeypatch, empty_cache):
    naive = "float naive(float x) { return x > 5 ? NAN : tanh(x); }\n"
    own = miscompiling(device, monkeypatch, lambda launch: naive + launch.source.replace("tanh(", "naive("))
    (finding,) = examinations.maths(own)
    assert finding.status == "failed" and finding.detail.startswith("tanhs: nan")


def test_a_wrong_schedule_is_a_warning_and_a_wrong_portable_kernel_a_failure(device, monkeypatch, empty_cache):
    monkeypatch.setattr(examinations, "one_of_each", lambda: {"map": examinations.case("wave", x=(99,), scale=1.0)})
    spared = ["portable"]
    own = miscompiling(
        device, monkeypatch, lambda k: k.source if k.schedule in spared else k.source.replace("exp(", "exp2(")
    )
    assert statuses(examinations.kernels(own)) == ["warning", "ok"]
    spared.clear()
    assert statuses(examinations.kernels(own)) == ["failed"]


def test_transfers_that_lose_data_are_found(device, monkeypatch):
    monkeypatch.setattr(Device, "copy", lambda *_, **__: None)
    assert statuses(examinations.transfers(device)) == ["failed"]
