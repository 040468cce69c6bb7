"""Gives a kernel all its scratch as one buffer with offsets. NVIDIA's driver spends the host's time on each buffer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from opgen.compiler.codegen.kernel import Parameter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array

ARENA = Array("arena", DType.uint8, (), None)
# Offsets count units of this many bytes, and go sixteen to an argument, since each argument costs time too.
UNIT, _LANES = 1024, 16
Starts = Mapping[Array, int]


def in_arena(body: str, parameters: Sequence[Parameter], starts: Starts) -> tuple[str, list[Parameter]]:
    """The same code, which finds each array of `starts` so many bytes into the arena."""
    kept: list[Parameter] = []
    moved: list[tuple[Parameter, int]] = []
    for each in parameters:
        if each.role in ("read", "write") and isinstance(each.subject, Array) and each.subject in starts:
            moved.append((each, starts[each.subject] // UNIT))
        else:
            kept.append(each)
    bases: dict[str, Parameter] = {}
    lines = []
    for number, (each, _) in enumerate(moved):
        # Only through a pointer of its own does the compiler know that what is read stays constant.
        role = each.role if each.exclusive else "write"
        base = bases.get(role, Parameter(f"arena_{role}", "uchar", role, ARENA))
        bases[role] = replace(base, exclusive=base.exclusive and each.exclusive)
        pointer = replace(each, name="", exclusive=False).declaration().rstrip()
        offset = f"(ulong)starts{number // _LANES}.s{number % _LANES:x} * {UNIT}"
        lines.append(f"    {each.declaration()} = ({pointer})({base.name} + {offset});\n")
    for first in range(0, len(moved), _LANES):
        lanes = sum(start << 32 * lane for lane, (_, start) in enumerate(moved[first : first + _LANES]))
        kept.append(Parameter(f"starts{first // _LANES}", f"uint{_LANES}", "value", lanes))
    return "".join(lines) + body, [*kept, *bases.values()]
