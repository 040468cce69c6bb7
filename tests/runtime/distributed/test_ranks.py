"""Real ranks on this machine."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.data_files import write_idx_folder

from opgen import driver
from opgen.errors import MissingFileError
from opgen.runtime.data.sources import load_images
from opgen.runtime.distributed import DistributedSampler, launch
from opgen.runtime.distributed.shares import share_of

SCRIPT = Path(__file__).with_name("replicas.py")
sweep = pytest.mark.sweep


def start(ranks, *arguments):
    pytest.importorskip("mpi4py")
    try:
        launcher = [launch.find_mpiexec(), "-n", ranks] if ranks > 1 else []
    except MissingFileError:
        pytest.skip("needs mpiexec")
    command = [*launcher, sys.executable, *arguments]
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600)
    assert "CaptureWarning" not in result.stderr, result.stderr
    return result


def reports(folder, ranks, *devices):
    result = start(ranks, SCRIPT, folder, "train", *devices)
    assert result.returncode == 0, result.stderr
    return [json.loads((folder / f"{rank}.json").read_text()) for rank in range(ranks)]


def two_drivers():
    by_platform = {info.platform: info.index for info in reversed(driver.list_devices()) if not info.emulated}
    if len(by_platform) < 2:
        pytest.skip("needs two OpenCL drivers")
    return sorted(by_platform.values())[:2]


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return reports(tmp_path_factory.mktemp("alone"), 1)[0]


@pytest.mark.parametrize(
    ("ranks", "mixed"), [(2, False), pytest.param(3, False, marks=sweep), pytest.param(2, True, marks=sweep)]
)
def test_ranks_follow_one_rank_and_stay_identical(alone, tmp_path, ranks, mixed):
    found = reports(tmp_path, ranks, *(two_drivers() if mixed else ()))
    np.testing.assert_allclose(found[0]["losses"], alone["losses"], rtol=0, atol=1e-4)
    assert alone["losses"][-1] < 0.6 * alone["losses"][0]
    assert all(report == found[0] for report in found)
    assert found[0]["passed"] == [ranks - 1, 0, ranks - 1] and found[0]["replayed"] >= 47


@pytest.mark.parametrize(
    ("mode", "words"), [("raise", "the disk is on fire"), pytest.param("die", "signal 9", marks=sweep)]
)
def test_one_failing_rank_ends_the_job(tmp_path, mode, words):
    result = start(2, SCRIPT, tmp_path, mode)
    assert result.returncode != 0 and words in result.stderr + result.stdout and not list(tmp_path.iterdir())


@sweep
def test_the_command_resumes_with_other_ranks(tmp_path, device):
    sample = load_images("sample")
    # The last batch has one sample, so one rank goes without.
    splits = [(s.images[:count, 0, ::4, ::4], s.labels[:count]) for s, count in ((sample.train, 65), (sample.test, 21))]
    data, saved = write_idx_folder(tmp_path / "data", *splits), tmp_path / "saved"

    def train(ranks, *arguments):
        result = start(ranks, "-m", "opgen", "train", "mlp", "--metrics", tmp_path / "metrics", *arguments)
        assert result.returncode == 0 and result.stdout.count("Test accuracy") == 1, result.stdout + result.stderr
        entries = map(json.loads, (tmp_path / "metrics").read_text().splitlines())
        return [[entry[name] for name in ("loss", "test_loss", "test_accuracy")] for entry in entries]

    run, own = ["--data", data, "--batch-size", 16, "--epochs", 2], device.info.index
    expected = train(1, *run)
    train(1, *run, "--devices", f"{own},{own}", "--shares", "3,1", "--max-steps", 7, "--checkpoint", saved)
    np.testing.assert_allclose(train(1, "--resume", saved), expected, rtol=0, atol=1e-4)


@pytest.mark.parametrize("count", [0, 1, 7, 64])
def test_shares_cover_each_sample_once(count):
    assert [row for rank in range(3) for row in share_of(count, [0.1, 3, 1], rank)] == list(range(count))


def test_the_sampler_pads_unless_told_not_to():
    def shards(**options):
        return [list(DistributedSampler(range(7), 3, rank, **options)) for rank in range(3)]

    assert shards(shuffle=False) == [[0, 3, 6], [1, 4, 0], [2, 5, 1]]
    assert sorted(sum(shards(pad=False), [])) == list(range(7))
    assert list(map(len, shards(drop_last=True))) == [2, 2, 2]
