"""What the benchmarks share: flags, timing that alternates between the sides, and the summary."""

from __future__ import annotations

import argparse
import contextlib
import json
import logging
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from opgen import storage, tuner
from opgen.driver import Device, open_device

PRECISIONS = ("fp32", "tf32", "bf16")
_USUAL_BUDGET = 60
_MOST_RUNS = 500
_SLOWING = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


@dataclass
class Side:
    """Something to time. `wait` returns when all that `run` has queued is done."""

    run: Callable[[], object]
    wait: Callable[[], object] = lambda: None

    def seconds(self, count: int) -> float:
        self.wait()
        started = time.perf_counter()
        for _ in range(count):
            self.run()
        self.wait()
        return (time.perf_counter() - started) / count

    def runs_in(self, seconds: float) -> int:
        """How many runs fill `seconds`. A lone run is no guide: it pays for cold caches and for waking the device."""
        count = 1
        while (each := self.seconds(count)) * count < seconds / 2 and count < _MOST_RUNS:
            count *= 4
        return max(1, min(int(seconds / each), _MOST_RUNS))


def new_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", help="as OPGEN_DEVICE")
    parser.add_argument("--precision", nargs="+", choices=PRECISIONS, help="default: all on a GPU, fp32 on a CPU")
    parser.add_argument(
        "--budget",
        type=float,
        help=f"seconds of further tuning, or 0 for none; by default {_USUAL_BUDGET}, for untuned kernels only",
    )
    parser.add_argument("--no-peer", action="store_true", help="time only opgen")
    parser.add_argument("--rounds", type=int, default=5, help="turns that each side takes")
    parser.add_argument("--json", help="also write the rows to this file, after each one")
    return parser


def start(options: argparse.Namespace) -> tuple[Device, str]:
    """Opens the device, and gives PyTorch's name for the same hardware."""
    if any(name in os.environ for name in _SLOWING):
        # They slow NumPy down, and are read when it is imported.
        environment = {name: value for name, value in os.environ.items() if name not in _SLOWING}
        os.execve(sys.executable, [sys.executable, *sys.argv], environment)
    if options.device:
        os.environ["OPGEN_DEVICE"] = options.device
    # Says why a candidate or a feature's trial failed.
    logging.getLogger("opgen").addHandler(logging.StreamHandler())
    logging.getLogger("opgen").setLevel(logging.INFO)
    device = open_device()
    on_gpu = device.info.target.kind == "gpu"
    if on_gpu and not torch.cuda.is_available() and not options.no_peer:
        sys.exit(f"PyTorch cannot use {device.name}. Give --no-peer, or --device cpu.")
    options.precision = options.precision or (PRECISIONS if on_gpu else PRECISIONS[:1])
    torch.backends.cudnn.benchmark = True
    peer = torch.cuda.get_device_name() if on_gpu and not options.no_peer else f"{torch.get_num_threads()} threads"
    print(f"opgen on {device.name} ({device.info.platform}); PyTorch {torch.__version__} on {peer}", flush=True)
    return device, "cuda" if on_gpu else "cpu"


def tuning(budget: float | None, evenly: bool = False) -> contextlib.AbstractContextManager[None]:
    if budget is None:
        return tuner.tuning(tuner.Effort.QUICK, _USUAL_BUDGET, evenly=evenly)
    return tuner.tuning(tuner.Effort.FULL, budget, True, evenly) if budget else tuner.tuning(tuner.Effort.OFF)


def set_torch_precision(precision: str) -> None:
    """PyTorch allows tf32 in convolutions by default, which is not float32."""
    torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = precision != "fp32"


def graphed(run: Callable[[], object], repeats: int = 1) -> Callable[[], object]:
    """`run` as a CUDA graph, after the warm-up that capturing needs."""
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            run()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        for _ in range(repeats):
            run()

    def replay(keeps: object = run) -> None:
        graph.replay()

    return replay


def alternate(sides: Mapping[str, Side], rounds: int, seconds: float, pause: float) -> dict[str, float]:
    """The median seconds of a run on each side. They take turns of about `seconds`.

    `pause` lets one side's worker threads stop spinning before the next side needs the cores.
    """
    counts = {name: side.runs_in(seconds) for name, side in sides.items()}
    times: dict[str, list[float]] = {name: [] for name in sides}
    for _ in range(rounds):
        for name, side in sides.items():
            time.sleep(pause)
            if counts[name] > 1:
                side.run()
            times[name].append(side.seconds(counts[name]))
    return {name: statistics.median(values) for name, values in times.items()}


@contextlib.contextmanager
def stopwatch(times: dict[str, Any], name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    times[name] = time.perf_counter() - started


def save(rows: Sequence[Mapping[str, Any]], device: Device, path: str | None) -> None:
    if path:
        header = {"format": 1, "device": device.name, "platform": device.info.platform, "torch": torch.__version__}
        storage.write_atomically(path, json.dumps(header | {"rows": rows}, indent=1))


def summarise(rows: Sequence[Mapping[str, Any]], *keys: str) -> None:
    """Our speed over the peer's, for each group of rows: the geometric mean and the worst case."""
    groups: dict[str, list[Mapping[str, Any]]] = {}
    for row in rows:
        if "ratio" in row:
            groups.setdefault(" ".join(row[key] for key in keys), []).append(row)
    for title, group in groups.items():
        worst = min(group, key=lambda row: row["ratio"])
        mean = statistics.geometric_mean(row["ratio"] for row in group)
        print(f"{title}: mean {mean:.2f}, worst {worst['ratio']:.2f} ({worst['name']}), over {len(group)}")
    if failed := [row["name"] for row in rows if "error" in row]:
        sys.exit(f"Failed, and left out of the means: {', '.join(failed)}")
