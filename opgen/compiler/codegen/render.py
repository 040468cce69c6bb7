"""Gives kernels their name and signature: one by itself, or several side by side in one launch."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from opgen.compiler.codegen.arena import Starts, in_arena
from opgen.compiler.codegen.kernel import Kernel, Local, Parameter
from opgen.compiler.ir.nodes import digest_of

BARRIER = "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);"
INLINED = "__attribute__((always_inline)) "
_POOL_UNIT = 64
_GROUPS = "own_groups"
_PLACES = {"group": "get_group_id", "item": "get_local_id"}


class Rendered(NamedTuple):
    name: str
    source: str
    parameters: list[Parameter]
    groups: int
    group_size: int
    patches: tuple[tuple[str, str], ...] = ()


def shared_group_size(parts: Sequence[Kernel]) -> int | None:
    """A group size for one launch of all the parts. Those that do not cooperate can run in groups of any size."""
    fixed = {part.group_size for part in parts if part.cooperates}
    return None if len(fixed) > 1 else max(fixed or (part.group_size for part in parts))


def render(parts: Sequence[Kernel], starts: Starts) -> Rendered:
    """One launch that runs all the parts, each on work-groups of its own."""
    first = parts[0]
    if len(parts) == 1:
        body = "\n".join([*(f"    {local.declaration()};" for local in first.locals), first.body])
        body, parameters = in_arena(body, first.parameters, starts)
        name, source = _named(first.schedule.split()[0], body, parameters, dict(first.helpers), first)
        return Rendered(name, source, parameters, first.groups, first.group_size, _patches(first))
    # AMD's compiler gives a function that it calls only 64 registers, which the heavy parts would spill.
    attributes = INLINED if any(part.cooperates for part in parts) else ""
    joint, lines, start = Joint(shared_group_size(parts) or 1, attributes), list[str](), "0"
    for part in parts:
        if part.general and part.group_size != joint.group_size:
            part = replace(part, parameters=(*part.parameters, Parameter(_GROUPS, "int", "value", part.groups)))
        call, arguments = joint.add(part), [joint.shared(each, (each.role, each.subject)) for each in part.parameters]
        end = joint.shared(Parameter("end", "int", "value", call.end), None) if part.general else str(call.end)
        lines.append(f"    {'else ' if lines else ''}if (group < {end}) {call.text(f'group - {start}', arguments)}")
        start = end
    return joint.render(first.schedule.split()[0] if first.joined else "batch", lines, first, starts)


def _patches(kernel: Kernel) -> tuple[tuple[str, str], ...]:
    size = f".reqntid {kernel.group_size}, 1, 1"
    return (*kernel.patches, *[(size, f"{size}\n.minnctapersm {kernel.resident}")] * (kernel.resident > 1))


def _function(head: str, declarations: Sequence[str], body: str) -> str:
    listed = ",".join(f"\n    {declaration}" for declaration in declarations)
    return f"{head}({listed}\n) {{\n{body}\n}}"


def _named(
    stem: str, body: str, parameters: Sequence[Parameter], helpers: Mapping[str, str], model: Kernel
) -> tuple[str, str]:
    """The name and the source of a kernel with the model's attributes."""
    places = [f"    const int {name} = {call}(0);" for name, call in _PLACES.items() if re.search(rf"\b{name}\b", body)]
    declarations = [parameter.declaration() for parameter in parameters]
    size = "" if model.any_group_size else f" __attribute__((reqd_work_group_size({model.group_size}, 1, 1)))"
    size += f" __attribute__((vec_type_hint({model.hint})))" if model.hint else ""
    name = f"{stem}_{digest_of(body, tuple(declarations), size)}"
    # Sources are joined into programs, so each helper is defined once only.
    pieces = [f"#ifndef {key.upper()}\n#define {key.upper()}\n{text}\n#endif" for key, text in helpers.items()]
    pieces.append(_function(f"__kernel{size} void {name}", declarations, "\n".join([*places, body])))
    source = "\n".join(pieces) + "\n"
    return name, ("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" if "double" in source else "") + source


@dataclass(frozen=True)
class Call:
    """A part as a function, which the launch's groups from `start` to before `end` call. Equal calls share code."""

    function: str
    own_size: int
    shared_size: int
    locals: tuple[str, ...]
    start: int = field(compare=False)
    end: int = field(compare=False)

    def text(self, group: str, arguments: Sequence[str]) -> str:
        """`group` counts from the start."""
        own, position = self.own_size, f"(({group}) * {self.shared_size} + item)"
        place = [group, "item"] if own == self.shared_size else [f"{position} / {own}", f"{position} % {own}"]
        return f"{self.function}({', '.join([*place, *arguments, *self.locals])});"


@dataclass
class Joint:
    """The parts of one launch: the functions, the parameters and the local memory that they share."""

    group_size: int
    attributes: str = ""
    groups: int = 0
    helpers: dict[str, str] = field(default_factory=dict)
    parameters: dict[object, Parameter] = field(default_factory=dict)
    _patches: dict[tuple[str, str], None] = field(default_factory=dict)
    _pool_units: int = 0
    _alignment: int = 0

    def add(self, part: Kernel) -> Call:
        declarations = ["const int group", "const int item", *(p.declaration() for p in part.parameters)]
        body, pointers, offset = part.body, [], 0
        if part.group_size != self.group_size:
            body = f"    if (group >= {_GROUPS if part.general else part.groups}) return;\n{body}"
        for local in part.locals:
            offset += -offset % max(local.alignment // _POOL_UNIT, 1)
            declarations.append(f"__local {local.type}* {local.name}")
            pointers.append(f"(__local {local.type}*)(pool + {offset})")
            offset += -(-local.bytes // _POOL_UNIT)
            self._alignment = max(self._alignment, local.alignment)
        name = f"part_{digest_of(self.attributes, body, tuple(declarations))}"
        self.helpers |= {**dict(part.helpers), name: _function(f"{self.attributes}void {name}", declarations, body)}
        self._patches |= dict.fromkeys(part.patches)
        start, self._pool_units = self.groups, max(self._pool_units, offset)
        self.groups += -(-part.groups * part.group_size // self.group_size)
        return Call(name, part.group_size, self.group_size, tuple(pointers), start, self.groups)

    def shared(self, parameter: Parameter, key: object) -> str:
        """The name of the launch's parameter for all that come with this key."""
        count = len(self.parameters)
        # Numbers stay apart, so that the text does not depend on which of them happen to be equal.
        key = count if parameter.role == "value" else (key, parameter.type)
        return self.parameters.setdefault(key, replace(parameter, name=f"p{count}")).name

    @property
    def pool(self) -> tuple[Local, ...]:
        units = self._pool_units
        return (Local("pool", "float16", units, units * _POOL_UNIT, self._alignment),) if units else ()

    def render(self, stem: str, lines: Sequence[str], model: Kernel, starts: Starts) -> Rendered:
        pool = [f"    {local.declaration()};" for local in self.pool]
        body, parameters = in_arena("\n".join([*pool, *lines]), list(self.parameters.values()), starts)
        name, source = _named(stem, body, parameters, self.helpers, replace(model, group_size=self.group_size))
        return Rendered(name, source, parameters, self.groups, self.group_size, tuple(self._patches))
