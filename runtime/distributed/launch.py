"""Starting ranks, and telling whether this process is one."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from opgen import driver
from opgen.driver import discovery
from opgen.errors import MissingFileError
from opgen.runtime.extras import import_extra

# Set by MPICH's and Intel's launchers, by Open MPI's, and by those that speak PMIx.
_RANK_VARIABLES = ("PMI_RANK", "OMPI_COMM_WORLD_RANK", "PMIX_RANK")


def is_rank() -> bool:
    return any(name in os.environ for name in _RANK_VARIABLES)


def find_mpiexec() -> str:
    """The one beside this Python comes first, since mpi4py then loads the MPI library from the same place."""
    found = shutil.which("mpiexec", path=os.path.dirname(sys.executable)) or shutil.which("mpiexec")
    if found is None:
        raise MissingFileError("Several devices need mpiexec. Where the system has no MPI: pip install mpich")
    return found


def start_ranks(selectors: Sequence[str], command: Sequence[str]) -> NoReturn:
    """Turns this process into `mpiexec`, with a rank for each device."""
    import_extra("mpi4py", "mpi", "Training on several devices")
    for selector in selectors:
        discovery.candidates(selector, driver.list_devices())  # A wrong name is reported once, not by every rank.
    mpiexec = find_mpiexec()
    os.execv(mpiexec, [mpiexec, "-n", str(len(selectors)), *command])
