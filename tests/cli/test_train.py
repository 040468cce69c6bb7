import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from support.data_files import write_idx_folder
from support.twins import SMALL, every_model
from typer.testing import CliRunner

from opgen import runtime as rt
from opgen.cli import app
from opgen.driver import DeviceLostError
from opgen.runtime import core
from opgen.runtime.data.sources import load_images
from opgen.runtime.training import workloads
from opgen.runtime.training.problem import load_problem
from opgen.runtime.training.recipes import RECIPES, settings_for
from opgen.runtime.training.trainer import Trainer

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Ten batches and a smaller one, of the sample's images."""
    sample = load_images("sample")
    splits = [(s.images[:count, 0], s.labels[:count]) for s, count in ((sample.train, 648), (sample.test, 250))]
    return write_idx_folder(tmp_path_factory.mktemp("data"), *splits)


def opgen(*arguments, status=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def scores(path):
    return [{**json.loads(line), "seconds": None} for line in path.read_text().splitlines()]


def test_training_resuming_and_scoring(data, tmp_path, device):
    whole, parts, saved = tmp_path / "whole.jsonl", tmp_path / "parts.jsonl", tmp_path / "saved.safetensors"
    run = ["train", "lenet", "--data", data, "--epochs", 3, "--seed", 5]
    output = opgen(*run, "--metrics", whole)
    metrics = scores(whole)
    assert device.name in output and str(data) in output
    assert output.splitlines()[-1] == f"Test accuracy: {metrics[-1]['test_accuracy']:.2%}"
    assert [entry["epoch"] for entry in metrics] == [1, 2, 3] and metrics[0]["device"] == device.name
    assert metrics[2]["loss"] < metrics[1]["loss"] < metrics[0]["loss"] and metrics[2]["test_accuracy"] > 0.4

    assert "--resume" in opgen(*run, "--max-steps", 15, "--checkpoint", saved)
    opgen("train", "lenet", "--resume", saved, "--metrics", parts)
    assert scores(parts) == metrics
    assert opgen("eval", saved).splitlines()[-1] == output.splitlines()[-1]
    assert "batch size is 64" in opgen("train", "lenet", "--resume", saved, "--batch-size", 8, status=1)
    assert "other data" in opgen("train", "lenet", "--resume", saved, "--data", "sample", status=1)


def test_steps_read_nothing_back_and_memory_is_flat(data, device):
    settings = settings_for("lenet", data=str(data), epochs=3)
    trainer = Trainer(settings, load_problem(settings))
    read_backs, held = core.read_backs(), []
    for _ in range(3):
        for _ in range(trainer.steps_per_epoch):
            trainer.step()
        held.append(device.pool.in_use)
    assert core.read_backs() == read_backs and held[2] <= held[1]


@every_model("mlp")
def test_no_models_step_reads_anything_back(name, tmp_path):
    images, labels = np.random.default_rng(0).integers(256, size=(8, 16, 16), dtype=np.uint8), np.arange(8) % 3
    np.savez(tmp_path / "set.npz", x_train=images, y_train=labels, x_test=images, y_test=labels)
    (tmp_path / "set.txt").write_text("the quick brown fox " * 20)
    path = tmp_path / ("set.txt" if RECIPES[name].reads_text else "set.npz")
    settings = settings_for(name, data=str(path), batch_size=2, context=8, lr=1e-4)
    trainer = Trainer(settings, load_problem(settings))
    before = core.read_backs()
    losses = [trainer.step() for _ in range(3)]
    assert core.read_backs() == before and set(SMALL) == set(RECIPES)
    assert np.isfinite(losses[-1].item()) and core.read_backs() == before + 1


def test_a_version_1_checkpoint_scores_and_resumes(tmp_path):
    """`version_1.safetensors` is frozen: never write it again. It is `mnist_v2` after 4 of 8 steps on these images."""
    images = np.arange(16 * 16 * 16).reshape(16, 16, 16) * (1 + np.arange(16) % 2)[:, None, None] % 251
    split = images.astype(np.uint8), np.arange(16) % 2
    data, saved = write_idx_folder(tmp_path, split, split), tmp_path / "saved"
    saved.write_bytes(Path(__file__).with_name("version_1.safetensors").read_bytes())
    assert "Test loss: 0.6890" in opgen("eval", saved, "--data", data)
    opgen("train", "mnist_v2", "--resume", saved, "--data", data)
    assert [epoch["loss"] for epoch in rt.load(saved)["history"]] == pytest.approx([0.68992, 0.65551], rel=1e-4)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["train", "lenett"], "Choose from lenet"),
        (["train", "lenet", "--data", "nowhere"], "nowhere is neither"),
        (["train", "lenet", "--epochs", 0], "--epochs must be above zero"),
        (["train", "lenet", "--optimizer", "lion"], "no optimizer called 'lion'"),
        (["train", "lenet", "--shares", "1,2"], "each of the 1 ranks"),
        (["train", "lenet", "--metrics", "."], "Cannot write"),
        (["train", "lenet", "--checkpoint", "."], "Cannot write .: it is a folder"),
        (["train", "lenet", "--checkpoint", f"{__file__}/saved"], "Cannot write"),
        (["train", "gpt", "--data", "sample"], "this model reads text"),
        (["train", "gpt", "--context", 10**7], "no window"),
        (["eval", "nowhere"], "does not exist"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_mistakes_get_a_message(arguments, words):
    output = opgen(*arguments, status=1)
    assert words in output and "step 1/" not in output


def test_plain_weights_are_not_a_checkpoint(tmp_path):
    rt.save({"weight": rt.tensor([1.0])}, tmp_path / "weights")
    assert "not a checkpoint" in opgen("eval", tmp_path / "weights", status=1)


def test_a_run_that_diverges_stops_and_saves_nothing(data, tmp_path):
    output = opgen("train", "lenet", "--data", data, "--lr", 1e9, "--checkpoint", tmp_path / "saved", status=1)
    assert "lower --lr" in output and not list(tmp_path.iterdir())


def test_an_update_that_overflows_does_not_replace_the_last_checkpoint(data, tmp_path):
    saved = tmp_path / "saved"
    opgen("train", "lenet", "--data", data, "--max-steps", 2, "--checkpoint", saved)
    before = saved.read_bytes()
    output = opgen("train", "lenet", "--resume", saved, "--max-steps", 3, "--lr", 1e39, status=1)
    assert "is not finite after step 3" in output and saved.read_bytes() == before


@pytest.mark.sweep
def test_detect_anomaly_names_the_op(data):
    output = opgen("train", "lenet", "--data", data, "--lr", 1e9, "--detect-anomaly", status=1)
    assert re.search(r"\w+ gave (infinity|NaN) in the (forward|backward) pass", output) and "called from" in output


def test_a_lost_device_gives_the_command_that_resumes(data, tmp_path, monkeypatch):
    def lose(trainer):
        raise DeviceLostError("The device is lost.")

    saved = tmp_path / "saved"
    opgen("train", "lenet", "--data", data, "--max-steps", 2, "--checkpoint", saved)
    monkeypatch.setattr(Trainer, "step", lose)
    output = opgen("train", "lenet", "--resume", saved, status=1)
    assert "is lost" in output and f"opgen train lenet --resume {saved}" in output


def test_shares_are_kept_only_on_the_same_devices(data, tmp_path):
    saved = tmp_path / "saved"
    opgen("train", "lenet", "--data", data, "--max-steps", 1, "--shares", 3, "--checkpoint", saved)
    opgen("train", "lenet", "--resume", saved, "--max-steps", 2)
    assert rt.load(saved)["shares"] == [3]
    rt.save({**rt.load(saved), "devices": ["another"]}, saved)
    opgen("train", "lenet", "--resume", saved, "--max-steps", 3)
    assert rt.load(saved)["shares"] == [1]


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_run_that_is_stopped_resumes_bit_for_bit(data, tmp_path, name):
    whole, saved = tmp_path / "whole", tmp_path / "saved"
    run = ["train", "lenet", "--data", str(data), "--epochs", "1000", "--checkpoint"]
    with subprocess.Popen([sys.executable, "-m", "opgen", *run, saved, "--checkpoint-every", "0"]) as process:
        while not saved.exists() and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(getattr(signal, name))
    steps = rt.load(saved)["steps_done"] + 12
    opgen("train", "lenet", "--resume", saved, "--max-steps", steps)
    opgen(*run, whole, "--max-steps", steps)
    ours, theirs = (rt.load(path)["model"] for path in (saved, whole))
    assert all(ours[key].numpy().tobytes() == value.numpy().tobytes() for key, value in theirs.items())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.sweep)])
def test_a_signal_saves_a_checkpoint_between_steps(data, tmp_path, number):
    command = [sys.executable, "-m", "opgen", "train", "lenet", "--data", data, "--epochs", "1000"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "loss" in line)
        process.send_signal(number)
        assert "--resume lenet-checkpoint.safetensors" in process.stdout.read()
    state = rt.load(tmp_path / "lenet-checkpoint.safetensors")
    assert process.returncode == 128 + number
    assert {entry["step"] for entry in state["optimizer"]["state"].values()} == {state["steps_done"]}


@pytest.mark.sweep
def test_a_text_model_with_a_plot(tmp_path):
    pytest.importorskip("matplotlib")
    text, metrics, plot = tmp_path / "text.txt", tmp_path / "metrics", tmp_path / "curves.png"
    text.write_text("the quick brown fox " * 71 + "ends.")
    opgen("train", "char_lstm", "--data", text, "--context", 8, "--epochs", 3, "--metrics", metrics, "--plot", plot)
    assert scores(metrics)[-1]["test_accuracy"] > 0.7 and plot.read_bytes().startswith(b"\x89PNG")


@pytest.mark.sweep
def test_a_workload_trains_on_its_batch():
    workload = workloads.build("lenet")
    losses = [workload.run().item() for _ in range(30)]
    assert losses[-1] < losses[0] and workload.step.replayed >= 28


@pytest.mark.sweep
def test_memory_is_flat_over_a_thousand_steps(device):
    workload, marks = workloads.build("lenet", batch=4), []
    for steps in (10, 1000):
        for _ in range(steps):
            workload.run()
        rt.synchronize()
        marks.append((device.pool.in_use, device.pool.created))
    assert marks[1] == marks[0]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["resnet18", "vgg11", "alexnet"])
def test_the_large_networks_train_at_224_pixels(name, tmp_path):
    images = np.random.default_rng(0).integers(256, size=(4, 224, 224, 3), dtype=np.uint8)
    np.savez(tmp_path / "set.npz", x_train=images, y_train=[0, 1, 2, 1], x_test=images[:2], y_test=[0, 1])
    opgen("train", name, "--data", tmp_path / "set.npz", "--batch-size", 2, "--metrics", tmp_path / "metrics")
    (metrics,) = scores(tmp_path / "metrics")
    assert np.isfinite([metrics["loss"], metrics["test_loss"]]).all()
