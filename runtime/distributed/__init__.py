"""Data-parallel training over MPI. A script that is not started by `mpiexec` runs as one rank, and needs no MPI."""

from opgen.runtime.distributed.collectives import ReduceOp, all_reduce, broadcast
from opgen.runtime.distributed.parallel import DistributedDataParallel
from opgen.runtime.distributed.shares import DistributedSampler
from opgen.runtime.distributed.world import barrier, gather_objects, get_local_rank, get_rank, get_world_size, init

__all__ = [
    "DistributedDataParallel",
    "DistributedSampler",
    "ReduceOp",
    "all_reduce",
    "barrier",
    "broadcast",
    "gather_objects",
    "get_local_rank",
    "get_rank",
    "get_world_size",
    "init",
]
