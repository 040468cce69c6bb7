"""The networks of `other_networks.py` as opgen's workloads, with nothing changed but the imports."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from types import ModuleType

import numpy as np

from opgen import runtime as rt
from opgen.runtime import core, optim
from opgen.runtime.training.workloads import Workload, workload_of


def _port(path: Path) -> ModuleType:
    text = re.sub(r"^import torch$", "import opgen.runtime as torch", path.read_text(), flags=re.MULTILINE)
    module = sys.modules[f"ported_{path.stem}"] = ModuleType(f"ported_{path.stem}")
    exec(compile(re.sub(r"^from torch\b", "from opgen.runtime", text, flags=re.MULTILINE), path, "exec"), vars(module))
    return module


NETWORKS = _port(Path(__file__).with_name("other_networks.py")).NETWORKS


def build(name: str, batch: int | None = None, precision: str = "fp32") -> Workload:
    """As `workloads.build`, with the SGD of its workloads."""
    network, random = NETWORKS[name], np.random.default_rng(0)
    shape = (batch or network.batches[core.current_device().target.kind == "gpu"], *network.sample)
    *positions, classes = shape[0], *network.result
    inputs = random.integers(classes, size=shape) if len(shape) == 2 else random.random(shape, np.float32)
    given = rt.tensor(inputs), rt.tensor(random.integers(classes, size=positions))
    rt.manual_seed(0)
    model = network.build()
    return workload_of(model, optim.SGD(model.parameters(), 0.01, momentum=0.9, weight_decay=5e-4), given, precision)
