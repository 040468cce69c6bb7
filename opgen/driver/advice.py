"""What to tell someone whose machine has no OpenCL device, or a GPU that OpenCL does not list."""

from __future__ import annotations

import os
import platform
import sys
from collections.abc import Iterable
from pathlib import Path

from opgen.compiler.target import Target

_PCI_VENDORS = {"0x10de": "nvidia", "0x1002": "amd", "0x8086": "intel"}
_NAMES = {"nvidia": "NVIDIA", "amd": "AMD", "intel": "Intel"}
_ICD_WORDS = {"nvidia": ("nvidia",), "amd": ("amd", "rocm", "rusticl"), "intel": ("igdrcl", "rusticl")}
_IN_RUSTICL = {"amd": "radeonsi", "intel": "iris"}
_RUNTIMES = {
    "nvidia": "NVIDIA's OpenCL library (Debian: nvidia-opencl-icd; in a container, write libnvidia-opencl.so.1 into "
    "/etc/OpenCL/vendors/nvidia.icd)",
    "amd": "ROCm's OpenCL runtime, or mesa-opencl-icd with RUSTICL_ENABLE=radeonsi",
    "intel": "Intel's compute runtime (Debian: intel-opencl-icd)",
}


def how_to_get_a_device(system: str = sys.platform, machine: str | None = None) -> str:
    extra = "`pip install 'opgen[cpu]'` brings Intel's runtime for any x86-64 CPU."
    is_x86 = (machine or platform.machine()).lower() in ("x86_64", "amd64")
    if system == "darwin":
        return "macOS includes OpenCL, but not inside most virtual machines. There, install PoCL: `brew install pocl`."
    if system == "win32":
        return "A GPU's OpenCL comes with its maker's graphics driver." + f" Without a GPU, {extra}" * is_x86
    return (
        "For a GPU, install its maker's OpenCL driver. For the CPU, install PoCL "
        "(`sudo apt install pocl-opencl-icd`, `sudo dnf install pocl`)." + f" Without root, {extra}" * is_x86
    )


def unlisted_gpus(listed: Iterable[Target], root: Path = Path("/")) -> list[str]:
    """A message, with the likely cause, for each maker with a GPU on the PCI bus and none in `listed`. Linux only."""
    known = {target.vendor for target in listed if target.kind == "gpu"}
    messages = {}
    for card in sorted(root.glob("sys/bus/pci/devices/*")):
        vendor = _PCI_VENDORS.get(_text(card / "vendor"))
        if vendor and vendor not in known and _text(card / "class").startswith("0x03"):
            cause = _cause(vendor, card, root)
            messages[vendor] = f"This machine has an {_NAMES[vendor]} GPU that OpenCL does not list. {cause}"
    return list(messages.values())


def _cause(vendor: str, card: Path, root: Path) -> str:
    if not (card / "driver").exists():
        return "No kernel driver is loaded for it: install the maker's driver."
    nodes = sorted(root.glob("dev/nvidia[0-9]*" if vendor == "nvidia" else "dev/dri/renderD*"))
    if not nodes:
        return "Its device file is missing: install the maker's driver, or pass the GPU to this container."
    if not any(os.access(node, os.R_OK | os.W_OK) for node in nodes):
        return f"You have no permission to open {nodes[0]}: join its group (often `render` or `video`)."
    registered = " ".join(f"{path.name} {_text(path)}" for path in root.glob("etc/OpenCL/vendors/*.icd")).lower()
    if not any(word in registered for word in _ICD_WORDS[vendor]):
        return f"No ICD file in /etc/OpenCL/vendors names its driver: install {_RUNTIMES[vendor]}."
    if "rusticl" in registered and vendor in _IN_RUSTICL and _IN_RUSTICL[vendor] not in os.getenv("RUSTICL_ENABLE", ""):
        return f"Mesa's Rusticl lists it only with RUSTICL_ENABLE={_IN_RUSTICL[vendor]} in the environment."
    return f"Its OpenCL library did not load, or does not know this model. Restart, or update {_RUNTIMES[vendor]}."


def _text(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
