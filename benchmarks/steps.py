"""Training steps beside PyTorch's best mode: `python benchmarks/steps.py [WORKLOAD ...]`.

A step is forward, cross entropy, backward and the optimizer. `--budget` is for each workload and precision.
The ratio is our speed over the best mode's.
"""

from __future__ import annotations

import argparse
import dataclasses
import gc
import itertools
import traceback
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import common
import ported
import torch
import torch_models
from common import Side
from other_networks import NETWORKS

from opgen import runtime as rt
from opgen.driver import Device
from opgen.runtime.training import workloads
from opgen.runtime.training.trainer import loss_of

WORKLOADS = ("lenet", "mlp", "resnet18", "mobilenet_v2", "gpt")


class TorchStep:
    """The twin of a workload, from the same weights and on the same batch."""

    def __init__(self, name: str, start: dict[str, Any], precision: str, where: str, channels_last: bool) -> None:
        self.model = NETWORKS[name].build() if name in NETWORKS else torch_models.build(name)
        self.model.load_state_dict({key: torch.from_numpy(value) for key, value in start["weights"].items()})
        self.model.to(where)
        self.inputs, self.targets = (torch.from_numpy(array).to(where) for array in start["batch"])
        if channels_last:
            axes = max(weight.dim() for weight in self.model.state_dict().values())
            layout = torch.channels_last if axes == 4 else torch.channels_last_3d
            self.model.to(memory_format=layout)
            if self.inputs.dim() == axes:
                self.inputs = self.inputs.contiguous(memory_format=layout)
        parameters, rate = self.model.parameters(), start["rate"]
        if start["adam"]:
            self.optimizer = torch.optim.AdamW(parameters, rate, fused=True, capturable=where == "cuda")
        else:
            self.optimizer = torch.optim.SGD(parameters, rate, momentum=0.9, weight_decay=5e-4, fused=True)
        self.where, self.narrow, self.forward = where, precision == "bf16", self.loss

    def loss(self) -> torch.Tensor:
        with torch.autocast(self.where, torch.bfloat16, enabled=self.narrow, cache_enabled=False):
            logits = self.model(self.inputs)
            return torch.nn.functional.cross_entropy(logits.flatten(0, -2), self.targets.flatten())

    def __call__(self) -> torch.Tensor:
        self.optimizer.zero_grad()
        loss = self.forward()
        loss.backward()
        self.optimizer.step()
        return loss.detach()

    def peak_bytes(self) -> int:
        """What lasts from step to step, plus the most that one step holds on top of it."""
        self.optimizer.zero_grad()
        state = (value for entry in self.optimizer.state.values() for value in entry.values())
        lasting = sum(t.nbytes for t in (*self.model.state_dict().values(), *state, self.inputs, self.targets))
        if self.where == "cuda":
            before = torch.cuda.memory_allocated()
            torch.cuda.reset_peak_memory_stats()
            self()
            return lasting + torch.cuda.max_memory_allocated() - before
        with torch.autograd.profiler.profile(profile_memory=True) as profile:
            self()
        changes = (event for event in profile.kineto_results.events() if event.name() == "[memory]")
        ordered = sorted(changes, key=lambda event: event.start_ns())
        return lasting + max(itertools.accumulate(event.nbytes() for event in ordered))


def torch_sides(name: str, start: dict[str, Any], where: str, options: argparse.Namespace, row: dict[str, Any]) -> Any:
    common.set_torch_precision(row["precision"])
    wait = torch.cuda.synchronize if where == "cuda" else lambda: None
    modes: dict[str, Callable[[], object]] = {}
    takes_images = any(weight.ndim > 3 for weight in start["weights"].values())
    for last in (False, True)[: 1 + takes_images]:
        suffix = ", channels last" * last
        modes["eager" + suffix] = eager = TorchStep(name, start, row["precision"], where, last)
        losses = [eager().item() for _ in range(2)]
        if not last:
            row["torch_losses"], row["torch_peak_bytes"] = losses, eager.peak_bytes()
        if where == "cuda":
            modes["graph" + suffix] = common.graphed(TorchStep(name, start, row["precision"], where, last))
    if options.compile:
        step = TorchStep(name, start, row["precision"], where, takes_images)
        step.forward = torch.compile(step.loss)
        step()
        modes["compiled"] = common.graphed(step) if where == "cuda" else step
    return {mode: Side(run, wait) for mode, run in modes.items()}


def keeping_gradients(workload: workloads.Workload, precision: str) -> workloads.Workload:
    """The step as most scripts have it. The gradients are cleared only at its start, so they have to be stored."""
    model, optimizer = workload.model, workload.optimizer

    def step(inputs: rt.Tensor, targets: rt.Tensor) -> rt.Tensor:
        optimizer.zero_grad()
        with rt.precision(precision):
            loss = loss_of(model(inputs), targets)
            loss.backward()
        optimizer.step()
        return loss.detach()

    return dataclasses.replace(workload, step=rt.capture(step), eager_step=step)


def measure(name: str, device: Device, where: str, options: argparse.Namespace, row: dict[str, Any]) -> None:
    before = device.pool.in_use
    with common.tuning(0):
        workload = (ported.build if name in NETWORKS else workloads.build)(name, options.batch, row["precision"])
    if options.keep_gradients:
        workload = keeping_gradients(workload, row["precision"])
    start = {
        "weights": {key: value.numpy() for key, value in workload.model.state_dict().items()},
        "batch": [tensor.numpy() for tensor in workload.batch],
        "rate": workload.optimizer.param_groups[0]["lr"],
        "adam": "betas" in workload.optimizer.param_groups[0],
    }
    with common.tuning(options.budget), common.stopwatch(row, "first_step_seconds"):
        row["losses"] = [workload.run().item()]
    with common.tuning(0):
        row["losses"].append(workload.run().item())
        workload.run()
        device.pool.reset_peak()
        launches = device.launches
        workload.run()
        row["launches"], row["peak_bytes"] = device.launches - launches, device.pool.peak - before
        sides = {"opgen": Side(workload.run, device.synchronize)}
        if options.eager:
            workload.eager_step(*workload.batch)
            sides["opgen eager"] = Side(lambda: workload.eager_step(*workload.batch), device.synchronize)
    peers = {} if options.no_peer else torch_sides(name, start, where, options, row)
    turn, pause = (0.1, 0.0) if where == "cuda" else (0.3, 0.1)
    row["seconds"] = seconds = common.alternate(sides | peers, options.rounds, turn, pause)
    if peers:
        row["best_mode"] = min((mode for mode in peers if mode != "compiled"), key=seconds.__getitem__)
        row["ratio"] = seconds[row["best_mode"]] / seconds["opgen"]
    if options.kernels:
        row["kernels"] = kernel_times(workload.run, device)


def kernel_times(run: Callable[[], object], device: Device, repeats: int = 3) -> list[dict[str, Any]]:
    with device.profiling() as records:
        for _ in range(repeats):
            run()
    spans, launches = defaultdict(list), {}
    for launch, start, end in records:
        key = (launch.name, launch.groups, launch.flops)
        spans[key].append((end - start) / 1e9)
        launches[key] = launch
    fields = ("name", "ops", "schedule", "groups", "group_size", "flops", "traffic")
    rows = [
        {"count": len(times) // repeats, "seconds": sorted(times)[len(times) // 2]}
        | {field: getattr(launches[key], field) for field in fields}
        for key, times in spans.items()
    ]
    return sorted(rows, key=lambda row: -row["count"] * row["seconds"])


def show(row: dict[str, Any], most_kernels: int) -> None:
    seconds, mib = row["seconds"], 2**20
    line = f"{row['name']:<13}{row['precision']:<5}{seconds['opgen'] * 1e3:9.3f} ms"
    if "ratio" in row:
        line += f"  PyTorch {seconds[row['best_mode']] * 1e3:9.3f} ms ({row['best_mode']})  ratio {row['ratio']:.2f}"
    others = [f"{mode} {value * 1e3:.3f}" for mode, value in seconds.items() if mode != "opgen"]
    memory = f"{row['peak_bytes'] / mib:.0f} MiB"
    losses = " ".join(f"{loss:.4f}" for loss in row["losses"])
    if "ratio" in row:
        memory += f" (PyTorch {row['torch_peak_bytes'] / mib:.0f})"
        losses += f" (PyTorch {' '.join(f'{loss:.4f}' for loss in row['torch_losses'])})"
    print(line, *(["    ms: " + "; ".join(others)] if others else []), sep="\n")
    print(
        f"    {row['launches']} launches, peak {memory}, first step {row['first_step_seconds']:.1f} s, losses {losses}"
    )
    show_kernels(row.get("kernels", []), most_kernels)


def show_kernels(kernels: list[dict[str, Any]], most_kernels: int) -> None:
    total = sum(kernel["count"] * kernel["seconds"] for kernel in kernels)
    for kernel in kernels[:most_kernels]:
        each = max(kernel["seconds"], 1e-9)
        print(
            f"    {kernel['count'] * each / total:5.1%} {kernel['count']:3} x {each * 1e6:9.1f} us "
            f"{kernel['flops'] / each / 1e9:7.0f} GF/s {kernel['traffic'] / each / 1e9:5.0f} GB/s  {kernel['name']} "
            f"{kernel['schedule']} {kernel['groups']}x{kernel['group_size']}  {', '.join(kernel['ops'])[:70]}"
        )
    print(end=f"    {total * 1e3:.3f} ms in kernels\n" if kernels else "", flush=True)


def main() -> None:
    parser = common.new_parser(__doc__)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"default: {' '.join(WORKLOADS)}")
    parser.add_argument("--others", action="store_true", help=f"default to: {' '.join(NETWORKS)}")
    parser.add_argument("--batch", type=int, help="instead of each workload's own")
    parser.add_argument("--kernels", type=int, nargs="?", const=25, default=0, help="list the N costliest kernels")
    parser.add_argument("--eager", action="store_true", help="also time opgen without capture")
    parser.add_argument("--keep-gradients", action="store_true", help="leave the gradients in place after each step")
    parser.add_argument("--compile", action="store_true", help="also time torch.compile")
    options = parser.parse_args()
    if unknown := set(options.workloads) - {*workloads.NAMES, *NETWORKS}:
        parser.error(f"no such workload: {', '.join(sorted(unknown))}")
    device, where = common.start(options)
    rows: list[dict[str, Any]] = []
    names = options.workloads or (NETWORKS if options.others else WORKLOADS)
    for precision, name in itertools.product(options.precision, names):
        rows.append(row := {"name": name, "precision": precision})
        try:
            measure(name, device, where, options, row)
            show(row, options.kernels)
        except Exception as error:  # The other workloads' figures are still worth having.
            traceback.print_exc()
            row["error"] = str(error)
        common.save(rows, device, options.json)
        gc.collect()
        device.pool.empty()
        torch.cuda.empty_cache()
    common.summarise(rows, "precision")


if __name__ == "__main__":
    main()
