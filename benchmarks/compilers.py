"""Builds kernels for Intel's and AMD's GPUs with their makers' compilers, which need no such GPU.

On Debian they come with `intel-opencl-icd`, and with `clang-15` and `rocm-device-libs`.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from opgen.compiler.target import Target
from opgen.driver.simulated import PROFILES

_CLANG = "clang-15"


class BuildError(Exception):
    """A maker's compiler refused a kernel, or crashed on it."""


class Model(NamedTuple):
    """A GPU: our profile of its limits, and its compiler's name for it."""

    profile: str
    chip: str

    @property
    def target(self) -> Target:
        return PROFILES[self.profile]

    @property
    def has_compiler(self) -> bool:
        return bool(shutil.which("ocloc") if self.target.vendor == "intel" else shutil.which(_CLANG) and _amd_maths())

    def spilled_bytes(self, source: str) -> int:
        """Builds the source, and gives the most memory that one of its kernels needs beside its registers.

        AMD's figure is for a work-item. Intel's is for a thread of 8 or more, rounded up to a power of two from 1,024.
        """
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "kernels.cl").write_text(source)
            build = _with_intels if self.target.vendor == "intel" else _with_amds
            return max(map(int, build(Path(folder), self.chip)), default=0)


MODELS = {
    "uhd-620": Model("intel-iris", "kbl"),
    "iris-xe": Model("intel-iris", "tgllp"),
    "arc-a770": Model("intel-iris", "acm-g10"),
    "radeon-vii": Model("amd", "gfx906"),
    "radeon-6800": Model("amd", "gfx1030"),
}


def _amd_maths() -> Path | None:
    return next(Path("/usr/lib").glob("*/amdgcn/bitcode"), None)


def _run(folder: Path, *command: str) -> None:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise BuildError(f"{command[0]} ended with {result.returncode}:\n{result.stdout}{result.stderr}")


def _with_intels(folder: Path, chip: str) -> list[str]:
    _run(folder, "ocloc", "-file", "kernels.cl", "-device", chip, "--format", "zebin")
    # The binary describes its kernels in YAML.
    description = next(folder.glob("*.bin")).read_text("latin-1")
    return re.findall(r"usage: +\w+\s+size: +(\d+)", description)


def _with_amds(folder: Path, chip: str) -> list[str]:
    machine = ("-target", "amdgcn-amd-amdhsa", f"-mcpu={chip}", f"--rocm-device-lib-path={_amd_maths()}")
    _run(folder, _CLANG, *machine, "-cl-std=CL1.2", "-O3", "-w", "-S", "kernels.cl")
    return re.findall(r"\.private_segment_fixed_size: (\d+)", (folder / "kernels.s").read_text())
