"""The ranks of this job: joining them, passing small Python values, and ending them together."""

from __future__ import annotations

import contextlib
import os
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from opgen import driver
from opgen.driver import discovery
from opgen.errors import ArgumentError, DeviceError, OpgenError
from opgen.runtime.core.devices import set_device
from opgen.runtime.distributed import launch
from opgen.runtime.extras import import_extra

_FLUSH_SECONDS = 0.3  # For mpiexec to pass a message on before an abort takes it down.


@dataclass
class _World:
    """With one rank, `comm` is None."""

    mpi: Any = None
    comm: Any = None
    rank: int = 0
    size: int = 1
    local_rank: int = 0


world = _World()


def init(devices: Sequence[str] | None = None) -> None:
    """Joins the other ranks and opens this rank's device. Call it before making any tensor.

    `devices` names one for each rank of a machine. Without it, the ranks take turns among the best devices that
    `OPGEN_DEVICE` allows. An exception that nothing catches ends every rank.
    """
    if world.comm is not None:
        return
    if launch.is_rank():
        _join()
    if devices or world.comm is not None:
        with ending_all_ranks_on_error():
            _open_device(devices)


def _join() -> None:
    try:
        mpi = import_extra("mpi4py.MPI", "mpi", "Running under mpiexec")
    except RuntimeError as error:
        raise DeviceError(
            f"mpi4py found no MPI library. Where the system has none: pip install mpich\n{error}"
        ) from None
    comm = mpi.COMM_WORLD
    if comm.size == 1:
        if int(os.environ.get("PMI_SIZE") or os.environ.get("OMPI_COMM_WORLD_SIZE") or 1) > 1:
            raise DeviceError("This mpiexec belongs to another MPI than mpi4py's, so each rank would train alone.")
        return
    world.mpi, world.comm, world.rank, world.size = mpi, comm, comm.rank, comm.size
    world.local_rank = comm.Split_type(mpi.COMM_TYPE_SHARED).rank
    sys.excepthook = lambda _, error, __: _abort(error)


def _open_device(selectors: Sequence[str] | None) -> None:
    if selectors:
        if world.local_rank >= len(selectors):
            raise ArgumentError(f"This machine has more ranks than the {len(selectors)} devices that were named.")
        selector = selectors[world.local_rank]
    else:
        allowed = discovery.candidates(os.environ.get("OPGEN_DEVICE", ""), driver.list_devices())
        # CPU drivers all run on the same cores, so a second one would add nothing.
        peers = [info for info in allowed if info.target.kind == allowed[0].target.kind == "gpu"] or allowed[:1]
        selector = str(peers[world.local_rank % len(peers)].index)
    os.environ["OPGEN_DEVICE"] = selector
    set_device(driver.open_device(selector))


def _abort(error: BaseException) -> None:
    described = f"{error}\n" if isinstance(error, OpgenError) else "".join(traceback.format_exception(error))
    sys.stdout.flush()
    print(f"Rank {world.rank} failed: {described}", end="", file=sys.stderr, flush=True)
    time.sleep(_FLUSH_SECONDS)
    world.comm.Abort(1)
    os._exit(1)  # MPICH's abort may return before its launcher has ended this process.


@contextlib.contextmanager
def ending_all_ranks_on_error() -> Iterator[None]:
    """For code whose errors a caller catches: otherwise the other ranks would wait for this one for ever."""
    try:
        yield
    except Exception as error:
        if world.comm is not None:
            _abort(error)
        raise


def get_rank() -> int:
    return world.rank


def get_world_size() -> int:
    return world.size


def get_local_rank() -> int:
    """This rank's number among those of its machine."""
    return world.local_rank


def barrier() -> None:
    if world.comm is not None:
        world.comm.Barrier()


def gather_objects(value: Any) -> list[Any]:
    """Every rank's `value`, on every rank. It is for small Python values."""
    return [value] if world.comm is None else list(world.comm.allgather(value))


def sum_numbers(number: float) -> float:
    return float(sum(gather_objects(number)))


@contextlib.contextmanager
def first_rank_first() -> Iterator[None]:
    """The first rank of each machine runs the block before the others do, so that only it downloads."""
    if world.local_rank:
        barrier()
    yield
    if not world.local_rank:
        barrier()
