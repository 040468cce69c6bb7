"""Single kernels beside PyTorch and NumPy: `python benchmarks/kernels.py [PATTERN ...]`.

A pattern is a regular expression for a case's group or name, as in `product`, `resnet18.*dw` or `norm`.
`--budget` is for all chosen cases of one precision together. On a GPU, times are the device's own, with PyTorch in a
CUDA graph; on a CPU they are the wall clock's. The ratio is our speed over the fastest peer's, and the ceiling is the
peer's measured speed on a large product or a large copy, whichever binds.
"""

from __future__ import annotations

import argparse
import contextlib
import ctypes
import functools
import math
import platform
import re
import statistics
import traceback
from collections.abc import Callable
from typing import Any
from unittest import mock

import common
import numpy as np
import pyopencl as cl
import torch
from common import Side
from kernel_cases import Case, Integers, suite

from opgen import runtime as rt
from opgen import tuner
from opgen.compiler.job import Job
from opgen.driver import Device
from opgen.runtime import core
from opgen.tuner.report import duration

_IN_GRAPH, _MOST_QUEUED = 4, 100
_TOLERANCE = {"fp32": 1e-3, "tf32": 2e-2, "bf16": 5e-2}


class DeviceTime(Side):
    """The device's time from before the first launch to after the last. Like the peer's graph, it leaves Python out."""

    def seconds(self, count: int) -> float:
        device, count = core.current_device(), min(max(count, 2), _MOST_QUEUED)
        for fills in (4 + count // 2, 4 * count, 16 * count):
            # The launches queue up behind this, so that none of them waits for the host.
            for _ in range(fills):
                _ballast().fill_(0)
            self.run()  # Brings the operands back into the cache, where the peer finds them too.
            first = _mark()(device.queue, (1,), None)
            for _ in range(count):
                self.run()
            last = _mark()(device.queue, (1,), None)
            in_time = first.command_execution_status != cl.command_execution_status.COMPLETE
            device.synchronize()
            if in_time:
                return (last.profile.start - first.profile.end) / 1e9 / count
        raise RuntimeError("The host cannot queue launches ahead of the device.")


@functools.cache
def _mark() -> Any:
    """An empty kernel, whose event tells the device's time."""
    return cl.Program(core.current_device().context, "__kernel void mark() {}").build(["-w"]).mark


@functools.cache
def _ballast() -> rt.Tensor:
    with tuner.tuning(tuner.Effort.OFF):
        return rt.zeros(2**28).fill_(0)


class Graphed(Side):
    def seconds(self, count: int) -> float:
        first, last, count = torch.cuda.Event(True), torch.cuda.Event(True), max(count // _IN_GRAPH, 2)
        self.run()
        first.record()
        for _ in range(count):
            self.run()
        last.record()
        last.synchronize()
        return first.elapsed_time(last) / 1e3 / count / _IN_GRAPH


@functools.cache
def _noise(narrow: bool) -> np.ndarray:
    if narrow:
        return _noise(False).astype(rt.bfloat16.numpy)
    return np.random.default_rng(0).standard_normal(2**26 + 2**24, np.float32)


def to_torch(array: np.ndarray, where: str) -> torch.Tensor:
    if array.dtype == rt.bfloat16.numpy:
        return torch.tensor(array.view(np.int16), device=where).view(torch.bfloat16)
    return torch.tensor(array, device=where)


def arrays_of(case: Case, precision: str) -> list[np.ndarray]:
    generator, arrays = np.random.default_rng(0), []
    for number, spec in enumerate(case.inputs):
        if isinstance(spec, Integers):
            arrays.append(generator.integers(spec.limit, size=spec.shape))
        else:
            arrays.append(_noise(precision == "bf16")[number * 4096 :][: int(np.prod(spec))].reshape(spec))
    return arrays


def function_of(case: Case, library: Any, tensors: list[Any], last: bool) -> Callable[[], list[Any]]:
    """The case on one library's tensors. With `last`, images are stored channels last, the results too."""
    if case.make is not None:
        return case.make(library, *tensors)
    if last:
        tensors = [tensor.reshape(tensor.shape[0], *tensor.shape[2:], -1).permute(0, 3, 1, 2) for tensor in tensors]
    direct = case.peer if library is torch else None
    for number in () if direct else case.wanted:
        tensors[number] = tensors[number].detach().requires_grad_()
    # Capture watches all that a function can reach, and `case` leads into PyTorch.
    function, wanted, both = case.function, case.wanted, case.both

    def run() -> list[Any]:
        if direct:
            results = [direct(*tensors)]
        elif wanted:
            output = function(library, *tensors[:-1])
            gradients = library.autograd.grad(output, [tensors[number] for number in wanted], tensors[-1])
            results = [*[output.detach()] * both, *gradients]
        else:
            results = [function(library, *tensors)]
        return [(result.permute(0, 2, 3, 1) if last else result).contiguous() for result in results]

    return run


def ours(case: Case, precision: str, last: bool, arrays: list[np.ndarray] | None) -> Callable[[], list[Any]]:
    """Without `arrays` the tensors are left unset, which is enough to record the job."""
    if arrays is None:
        floats = rt.bfloat16 if precision == "bf16" else rt.float32
        kinds = [(s.shape, rt.int64) if isinstance(s, Integers) else (s, floats) for s in case.inputs]
        tensors = [core.empty(shape, dtype) for shape, dtype in kinds]
    else:
        tensors = [rt.tensor(array) for array in arrays]
    with tuner.tuning(tuner.Effort.OFF):
        function = function_of(case, rt, tensors, last)
        if case.make is not None:
            function()

    @rt.capture
    def captured() -> list[Any]:
        with rt.precision(precision):
            return function()

    return captured


class _Recorded(Exception):
    pass


def job_of(captured: Callable[[], object]) -> list[Job]:
    """Stops the function before it compiles, so that all cases can then be built and tuned together on all cores."""
    with mock.patch.object(tuner, "executable_for", side_effect=_Recorded) as load, contextlib.suppress(Exception):
        captured()
    return [call.args[0] for call in load.call_args_list]


def layouts(case: Case, choice: str) -> tuple[bool, ...]:
    return {"first": (False,), "last": (True,), "both": (False, True)}[
        choice if case.group == "convolution" else "first"
    ]


def measure(case: Case, device: Device, where: str, options: argparse.Namespace, row: dict[str, Any]) -> None:
    arrays, precision, sides, peers, checked = arrays_of(case, row["precision"]), row["precision"], {}, {}, {}
    for last in layouts(case, options.layout):
        run = ours(case, precision, last, arrays)
        run()
        checked[last] = [_sample(result) for result in run()]
        if not run.replayed:
            raise RuntimeError(f"{case.name} is recorded at every call")
        sides["channels last" if last else "opgen"] = (DeviceTime if where == "cuda" else Side)(run, device.synchronize)
    for last in () if options.no_peer else layouts(case, "both"):
        run = function_of(case, torch, [to_torch(array, where) for array in arrays], last)
        for found, wanted in zip(checked.get(last, ()), map(_sample, run()), strict=False):
            error = np.linalg.norm(found - wanted) / np.linalg.norm(wanted)
            if not error < _TOLERANCE[precision]:
                raise ValueError(f"{case.name} differs from PyTorch by {error:.1e}")
        side = Graphed(common.graphed(run, _IN_GRAPH)) if where == "cuda" else Side(run)
        peers["PyTorch" + ", channels last" * last] = side
    if case.numpy is not None and where == "cpu" and precision == "fp32" and not options.no_peer:
        peers["NumPy"] = Side(lambda: case.numpy(*arrays))
    turn, pause = (0.002, 0.0) if where == "cuda" else (0.04, 0.15 if "NumPy" in peers else 0.03)
    row["times"] = times = common.alternate(sides | peers, options.rounds, turn, pause)
    row["layout"] = min(sides, key=times.__getitem__)
    row["seconds"] = times[row["layout"]]
    with device.profiling() as records:
        sides[row["layout"]].run()
    row["launches"] = [(launch.schedule, (end - start) / 1e9) for launch, start, end in records]
    if peers:
        row["peer"] = min(peers, key=times.__getitem__)
        row["ratio"] = times[row["peer"]] / row["seconds"]
        flops, bandwidth = ceilings(where, precision)
        traffic = case.traffic // (2 if precision == "bf16" else 1)
        row["ceiling_share"] = max(case.flops / flops, traffic / bandwidth) / row["seconds"]


def _sample(result: Any) -> np.ndarray:
    """At most some 100,000 elements, spread over the whole result."""
    step = result.numel() // 100_000 | 1
    if isinstance(result, torch.Tensor):
        return result.flatten()[::step].float().cpu().numpy()
    return result.numpy().reshape(-1)[::step].astype(np.float32)


@functools.cache
def ceilings(where: str, precision: str) -> tuple[float, float]:
    size = 4096 if where == "cuda" else 1536
    square = torch.randn(size, size, device=where).to(torch.bfloat16 if precision == "bf16" else torch.float32)
    source, target = torch.ones(2, 2**26, device=where)
    wait = torch.cuda.synchronize if where == "cuda" else lambda: None
    sides = {"product": Side(lambda: square @ square, wait), "copy": Side(lambda: target.copy_(source), wait)}
    if where == "cpu" and precision == "fp32":
        sides["NumPy"] = Side(lambda: square.numpy() @ square.numpy())
    for side in sides.values():
        side.run()
    times = common.alternate(sides, 3, 0.02, 0.15 * (where == "cpu"))
    bandwidth, flops = 2 * source.nbytes / times.pop("copy"), 2 * size**3 / min(times.values())
    print(f"Ceilings in {precision}: {flops / 1e9:.0f} GFLOP/s, {bandwidth / 1e9:.0f} GB/s")
    return flops, bandwidth


def show(case: Case, row: dict[str, Any], verbose: bool) -> None:
    rate = f"{(case.flops or case.traffic) / row['seconds'] / 1e9:7.0f} {'GF/s' if case.flops else 'GB/s'}"
    line = f"{case.name:<52}{row['precision']} {duration(row['seconds']):>10} {rate}"
    if "peer" in row:
        line += (
            f" {row['ceiling_share']:4.0%}  peer {duration(row['times'][row['peer']]):>10}  ratio {row['ratio']:.2f}"
        )
    if verbose:
        line += f"  [{row['layout']}] " + ", ".join(f"{name} {duration(span)}" for name, span in row["launches"])
    print(line, flush=True)


def keep_freed_memory() -> None:
    """Has glibc reuse large blocks as our pool does. Otherwise the peers' times are mostly page faults."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        ctypes.CDLL(None).mallopt(mmap_max, 0)
        ctypes.CDLL(None).mallopt(trim_threshold, 2**31 - 1)


def main() -> None:
    parser = common.new_parser(__doc__)
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", help="default: every case")
    parser.add_argument("--layout", choices=("first", "last", "both"), default="both", help="of our channels")
    parser.add_argument("--verbose", action="store_true", help="show each case's launches, and the tuner's winners")
    parser.add_argument("--list", action="store_true", help="only name the cases")
    options = parser.parse_args()
    device, where = common.start(options)
    if where == "cuda":
        rt.interop.adopt(cl.CommandQueue(device.context, properties=cl.command_queue_properties.PROFILING_ENABLE))
        device = core.current_device()
    keep_freed_memory()
    try:
        pattern = re.compile("|".join(options.patterns))
    except re.error as error:
        parser.error(f"a pattern is not a regular expression: {error}")
    cases = [case for case in suite(where == "cuda") if pattern.search(f"{case.group} {case.name}")]
    if options.list or not cases:
        parser.exit(0 if cases else 2, "".join(f"{case.group} {case.name}\n" for case in cases) or "No case matches.\n")
    rows: list[dict[str, Any]] = []
    for precision in options.precision:
        common.set_torch_precision(precision)
        chosen = [case for case in cases if precision == "fp32" or case.group not in ("memory", "sorting")]
        variants = [(case, last) for case in chosen for last in layouts(case, options.layout)]
        jobs = [job for case, last in variants for job in job_of(ours(case, precision, last, None))]
        with common.tuning(options.budget, evenly=True):
            reports = tuner.tune(jobs, device)
        for report in reports if options.verbose else ():
            times = f"{duration(report.seconds(report.default))} -> {duration(report.seconds(report.choice))}"
            print(f"  {report.name[:40]}, {report.flops / 1e9:.2f} GF: {times}, {report.choice}")
        if gains := [
            r.seconds(r.choice) / r.seconds(r.default) for r in reports if math.isfinite(r.seconds(r.default))
        ]:
            print(
                f"Defaults reach {statistics.geometric_mean(gains):.0%} of the tuned speed, over {len(gains)} kernels"
            )
        for case in chosen:
            rows.append(row := {"group": case.group, "name": case.name, "precision": precision})
            try:
                with common.tuning(0):
                    measure(case, device, where, options, row)
                show(case, row, options.verbose)
            except Exception as error:  # The other cases' figures are still worth having.
                traceback.print_exc(-3)
                row["error"] = str(error)
            common.save(rows, device, options.json)
    common.summarise(rows, "group", "precision")


if __name__ == "__main__":
    main()
