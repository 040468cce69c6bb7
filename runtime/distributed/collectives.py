"""Tensors between ranks. These work in place, record no gradient, and may be called inside a captured step."""

from __future__ import annotations

from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.runtime import core
from opgen.runtime.core import Tensor
from opgen.runtime.distributed.world import world


class ReduceOp(Enum):
    """How `all_reduce` combines values."""

    SUM = "SUM"
    AVG = "AVG"
    PRODUCT = "PROD"
    MIN = "MIN"
    MAX = "MAX"


def _host(tensor: Tensor) -> NDArray[Any]:
    return np.array(tensor.detach().numpy(), order="C")


def all_reduce(tensor: Tensor, op: ReduceOp = ReduceOp.SUM) -> None:
    """Replaces the tensor on every rank by its sum, or another reduction, over the ranks."""
    if tensor.dtype.kind == "bool" or (op is ReduceOp.AVG and tensor.dtype.kind != "float"):
        raise ArgumentTypeError(f"all_reduce cannot take the {op.name} of {tensor.dtype} tensors")
    if world.comm is None:
        return

    def exchange(tensor: Tensor) -> None:
        values = _host(tensor).astype(tensor.dtype.compute.numpy, copy=False)  # MPI has no 16-bit floats.
        world.comm.Allreduce(world.mpi.IN_PLACE, values, getattr(world.mpi, "SUM" if op is ReduceOp.AVG else op.value))
        tensor.write(values.astype(tensor.dtype.numpy, copy=False))

    with core.no_grad():
        core.on_replay(exchange, tensor.detach())
        if op is ReduceOp.AVG:
            tensor.div_(float(world.size))


def broadcast(tensor: Tensor, src: int = 0) -> None:
    """Replaces the tensor on every rank by that of rank `src`."""
    broadcast_all([tensor], src)


def broadcast_all(tensors: list[Tensor], src: int = 0) -> None:
    if not 0 <= src < world.size:
        raise ArgumentError(f"there is no rank {src} among {world.size}")

    def exchange(*tensors: Tensor) -> None:
        for tensor in tensors:
            values = _host(tensor) if world.rank == src else np.empty(tensor.shape, tensor.dtype.numpy)
            world.comm.Bcast(values.reshape(-1).view(np.uint8), src)
            if world.rank != src:
                tensor.write(values)

    if world.comm is not None and tensors:
        core.on_replay(exchange, *(tensor.detach() for tensor in tensors))
