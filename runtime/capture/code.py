"""What a function's code names, and whose code is worth following."""

from __future__ import annotations

import dis
import functools
import random
import sys
from collections import defaultdict
from dataclasses import dataclass
from types import CodeType, FunctionType, ModuleType

from opgen.runtime.core import sites

_STANDARD_LIBRARY = random.__file__.removesuffix("random.py")


@dataclass(frozen=True)
class Names:
    globals: frozenset[str]
    attributes: frozenset[str]
    strings: frozenset[str]
    imports: frozenset[str]
    unpacks: bool  # Whether it has a `**mapping`.


@functools.lru_cache(maxsize=4096)
def names_in(code: CodeType) -> Names:
    found: defaultdict[str, set[str]] = defaultdict(set)
    waiting: list[object] = [code]
    unpacks = False
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            found["string"].add(item)
        elif isinstance(item, tuple | frozenset):
            waiting += item
        elif isinstance(item, CodeType):
            waiting += item.co_consts
            for instruction in dis.get_instructions(item):
                unpacks |= instruction.opname in ("DICT_MERGE", "DICT_UPDATE")
                if instruction.opcode in dis.hasname:
                    name = instruction.opname
                    kind = "import" if name == "IMPORT_NAME" else "global" if name.endswith(("GLOBAL", "NAME")) else ""
                    found[kind].add(instruction.argval)
    scope, attributes, strings, imports = (frozenset(found[kind]) for kind in ("global", "", "string", "import"))
    return Names(scope, attributes, strings, imports, unpacks)


def _file_of(root: str) -> str | None:
    return getattr(sys.modules.get(root), "__file__", None)


def has_settings(module: str) -> bool:
    """Whether a module's globals can be the user's to set. opgen's layers keep their settings in their instances."""
    root = module.partition(".")[0]
    standard = root in sys.stdlib_module_names and (_file_of(root) or _STANDARD_LIBRARY).startswith(_STANDARD_LIBRARY)
    return not standard and root != "numpy" and not sites.is_library(module)


def is_users(module: str | None) -> bool:
    """Whether to follow a module's code. An installed package counts only if it is built on opgen."""
    root = (module or "").partition(".")[0]
    installed = root != "opgen" and any(part in (_file_of(root) or "") for part in ("site-packages", "dist-packages"))
    return has_settings(module or "") and (not installed or _uses_opgen(root, len(sys.modules)))


@functools.lru_cache(maxsize=256)
def _uses_opgen(root: str, modules_loaded: int) -> bool:
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == root and type(module) is ModuleType:
            for value in list(vars(module).values()):
                if type(value) in (ModuleType, FunctionType, type):
                    home = value.__name__ if type(value) is ModuleType else getattr(value, "__module__", "")
                    if str(home).partition(".")[0] == "opgen":
                        return True
    return False
