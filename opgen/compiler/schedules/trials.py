"""Small jobs that prove a driver's undeclared features: each must build and give the interpreter's values."""

from __future__ import annotations

from dataclasses import dataclass

from opgen.compiler.ir import make
from opgen.compiler.ir.affine import contiguous_strides
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Expr, Index
from opgen.compiler.ir.statements import Assign, Origin, Recurrence, Write
from opgen.compiler.job import Buffer, Job, Step, View
from opgen.compiler.target import Precision
from opgen.compiler.task import Choice


@dataclass(frozen=True)
class Trial:
    """`needs` names the features to prove first. `choice` applies to the job's one task."""

    job: Job
    needs: tuple[str, ...]
    choice: Choice
    kind: str = "gpu"


_ROW, _COLUMN, _DEPTH = Index("row", 200), Index("column", 136), Index("depth", 520)
_LEFT = make.load(make.array("left", DType.float32, (_ROW.extent, _DEPTH.extent)), (_ROW, _DEPTH))
_RIGHT = make.load(make.array("right", DType.float32, (_DEPTH.extent, _COLUMN.extent)), (_DEPTH, _COLUMN))


def _job(indices: tuple[Index, ...], term: Expr, precision: Precision) -> Job:
    result = make.array("result", DType.float32, [index.extent for index in indices])
    return _job_of(Assign(result, indices, indices, make.reduce("sum", [_DEPTH], term), Origin("trial")), precision)


def _mixing() -> Recurrence:
    """Each step reads what other work-groups have written in the step before."""
    step, place = Index("step", 24), Index("place", 4099)
    given, result = (make.array(name, DType.float32, (step.extent, place.extent)) for name in ("given", "result"))
    earlier = make.load(result, (step - 1, (place * 1031 + 7) % place.extent))
    return Recurrence(
        result, (step, place), (step, place), earlier + make.load(given, (step, place)), Origin("trial"), step
    )


def _job_of(statement: Write, precision: Precision = "fp32") -> Job:
    arrays = sorted({statement.target, *statement.value.arrays}, key=lambda array: array.name)
    views = {array.name: View(number, contiguous_strides(array.shape)) for number, array in enumerate(arrays)}
    buffers = tuple(Buffer(array.dtype, array.shape) for array in arrays)
    return Job(buffers, (Step((statement,), views, precision=precision),), "special")


def _tensor_cores(schedule: str, size: int, group: int, stages: int) -> Choice:
    return Choice.of(
        schedule, {"rows": size, "columns": size, "group": group, "stages": stages, "split": 1, "swap": 0, "turn": 0}
    )


_SHUFFLES = Choice.of("reduction", {"threads": 64, "group": 128, "across": 0, "width": 4, "copies": 1, "split": 1})
_PRODUCT = _job((_ROW, _COLUMN), _LEFT * _RIGHT, "tf32")
_BLOCKS = {"rows": 128, "columns": 128, "depth": 512, "split": 1, "swap": 0}
_PAIRS = Choice.of("packed", _BLOCKS | {"height": 6, "vectors": 4, "pairs": 1})

TRIALS = {
    "ptx": Trial(_job((_ROW,), _LEFT, "fp32"), (), _SHUFFLES),
    "mma": Trial(_PRODUCT, ("ptx",), _tensor_cores("mma", 64, 128, 2)),
    "large_local": Trial(_PRODUCT, ("mma",), _tensor_cores("mma", 128, 256, 7)),
    "wgmma": Trial(_PRODUCT, ("mma", "large_local"), _tensor_cores("wgmma", 128, 256, 4)),
    "relay": Trial(_job_of(_mixing()), ("ptx",), Choice.of("ordered", {"group": 64, "threads": 1, "width": 1})),
    "dot_pairs": Trial(_job((_ROW, _COLUMN), _LEFT * _RIGHT, "bf16"), (), _PAIRS, "cpu"),
}
