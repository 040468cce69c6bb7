"""The one place where tensors find their arithmetic. It is late, because the op library is built on them."""

from __future__ import annotations

import importlib
from typing import Any


class _Late:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        found = getattr(importlib.import_module(self._module), name)
        setattr(self, name, found)
        return found


functions = _Late("opgen.runtime.functions")
ops = _Late("opgen.generated")
