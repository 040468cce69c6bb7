# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
"""Runs before any op is loaded: refuses an opgen that is too old, and warns if an op file has changed."""

import hashlib
import warnings
from pathlib import Path

from opgen.runtime import binding

binding.require(1, __name__.rpartition(".")[0])

_DIGESTS = {
    "../ops/flip.op": "ad478739152d7f8c",
    "../ops/scale.op": "49bf48237f71666b",
}


def _warn_if_stale() -> None:
    package = Path(__file__).parent.parent
    for name, digest in _DIGESTS.items():
        try:
            text = (package / name).read_bytes().replace(b"\r\n", b"\n")
        except OSError:
            continue  # A package works without its op files.
        if hashlib.sha256(text).hexdigest()[:16] != digest:
            message = f"{(package / name).resolve()} has changed since {package} was built. Run `opgen build`."
            warnings.warn(message, stacklevel=2)


_warn_if_stale()
