"""Finding the line of the user's program that an op was called from."""

from __future__ import annotations

import linecache
import sys
from types import FrameType

from opgen.errors import OpgenError

Site = tuple[str, int]

# Whether each module seen so far only passes calls on. Generated modules are entered as their ops are made.
plumbing: dict[str | None, bool] = {"contextlib": True}
_AS_GOOD_AS_THE_USERS = ("opgen.runtime.models", "opgen.runtime.training", "opgen.cli")


def is_library(module: str) -> bool:
    return module.partition(".")[0] == "opgen" and not module.startswith(_AS_GOOD_AS_THE_USERS)


def user_site(skip: int = 0) -> Site:
    """The innermost line of the user's. A caller that knows of `skip` frames of opgen's above it saves time."""
    frame: FrameType | None = sys._getframe(1 + skip)
    while frame is not None:
        module = frame.f_globals.get("__name__")
        skipped = plumbing.get(module)
        if skipped is None:
            skipped = plumbing[module] = is_library(str(module))
        if not skipped:
            return frame.f_code.co_filename, frame.f_lineno
        frame = frame.f_back
    return "<unknown>", 0


def spell(site: Site) -> str:
    text = linecache.getline(*site).strip()
    return f"{site[0]}:{site[1]}" + (f": {text}" if text else "")


def extend(error: OpgenError, text: str) -> None:
    """Adds lines to an error's message, and keeps its type and traceback."""
    if len(error.args) == 1 and isinstance(error.args[0], str):
        error.args = (f"{error.args[0]}\n{text}",)
    else:
        error.add_note(text)
