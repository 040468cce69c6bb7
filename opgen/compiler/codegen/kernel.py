"""A kernel before it gets a name: its body, and what each parameter stands for."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from opgen.compiler.ir.nodes import Array, Scalar, digest_of
from opgen.compiler.plan import ScalarType

SCALAR_TYPES: dict[str, ScalarType] = {"int": "int32", "long": "int64", "float": "float32", "double": "float64"}
_POOL_UNIT = 64
_PLACES = {"group": "get_group_id", "item": "get_local_id"}


@dataclass(frozen=True)
class Parameter:
    """`type` is a number's type, or that of an array's elements."""

    name: str
    type: str
    role: Literal["read", "write", "shift", "scalar", "value", "faults"]
    subject: Array | Scalar | int | float | None = None

    def declaration(self) -> str:
        if self.role in ("read", "write", "faults"):
            return f"__global {'const ' if self.role == 'read' else ''}{self.type}* restrict {self.name}"
        return f"{self.type} {self.name}"


@dataclass(frozen=True)
class Local:
    """An array in local memory."""

    name: str
    type: str
    length: int
    bytes: int
    alignment: int = 0

    def declaration(self) -> str:
        aligned = f" __attribute__((aligned({self.alignment})))" if self.alignment else ""
        return f"__local {self.type} {self.name}[{self.length}]{aligned}"


@dataclass(frozen=True)
class Kernel:
    """The body finds its place in `group` and `item`.

    The work-items of one that `cooperates` exchange values. One that is `alone` shares no launch with others.
    One that only prepares or completes another's work has its own `auxiliary_traffic`, in bytes.
    `hint` names a vector type, which keeps a CPU's driver from vectorising across work-items. Intel's gets that wrong.
    """

    body: str
    parameters: tuple[Parameter, ...]
    helpers: tuple[tuple[str, str], ...]
    groups: int
    group_size: int
    schedule: str
    locals: tuple[Local, ...] = ()
    cooperates: bool = False
    alone: bool = False
    auxiliary_traffic: int | None = None
    any_group_size: bool = False
    hint: str = ""
    patches: tuple[tuple[str, str], ...] = ()
    faults: tuple[tuple[int, str], ...] = ()

    def arrays(self, role: str) -> list[Array]:
        return [p.subject for p in self.parameters if p.role == role and isinstance(p.subject, Array)]

    def starting_at(self, offsets: Mapping[Array, int], as_arguments: bool) -> Kernel:
        """The same code on arrays that start so many elements into their buffers."""
        moves, added = [], []
        for parameter in self.parameters:
            if isinstance(parameter.subject, Array) and parameter.subject in offsets:
                offset = offsets[parameter.subject]
                if as_arguments:
                    added.append(Parameter(f"{parameter.name}_start", "long", "value", offset))
                start = added[-1].name if as_arguments else f"{offset}L"
                moves.append(f"    {parameter.name} += {start};\n")
        return replace(self, body="".join(moves) + self.body, parameters=(*self.parameters, *added)) if moves else self

    def shifted_by(self, shifts: Mapping[Array, int]) -> Kernel:
        """The same code with the shifts of some arrays settled."""
        settled = (
            replace(p, role="value", subject=shifts[p.subject])
            if p.role == "shift" and isinstance(p.subject, Array) and p.subject in shifts
            else p
            for p in self.parameters
        )
        return replace(self, parameters=tuple(settled)) if shifts else self

    def on(self, subjects: Mapping[Array | Scalar, Array | Scalar], prefix: str) -> Kernel:
        """The same code on other arrays and scalars. Arrays that are not listed are scratch, renamed by `prefix`."""

        def moved(subject: Array | Scalar) -> Array | Scalar:
            if subject in subjects or isinstance(subject, Scalar):
                return subjects[subject]
            return Array(prefix + subject.name, subject.dtype, subject.shape, subject.limit)

        changed = (
            replace(p, subject=moved(p.subject)) if isinstance(p.subject, Array | Scalar) else p
            for p in self.parameters
        )
        return replace(self, parameters=tuple(changed))


def _function(head: str, declarations: Sequence[str], body: str) -> str:
    listed = ",".join(f"\n    {declaration}" for declaration in declarations)
    return f"{head}({listed}\n) {{\n{body}\n}}"


def shared_group_size(parts: Sequence[Kernel]) -> int | None:
    """A group size for one launch of all the parts. Those that do not cooperate can run in groups of any size."""
    fixed = {part.group_size for part in parts if part.cooperates}
    return None if len(fixed) > 1 else max(fixed or (part.group_size for part in parts))


class Rendered(NamedTuple):
    name: str
    source: str
    parameters: list[Parameter]
    groups: int
    group_size: int


def render(parts: Sequence[Kernel]) -> Rendered:
    """One launch that runs all the parts, each on work-groups of its own."""
    helpers = {name: text for part in parts for name, text in part.helpers}
    first, group_size = parts[0], shared_group_size(parts) or 1
    if len(parts) == 1:
        parameters, groups, stem = list(first.parameters), first.groups, first.schedule.split()[0]
        body = "\n".join([*(f"    {local.declaration()};" for local in first.locals), first.body])
    else:
        (parameters, body, groups), stem = _dispatch(parts, helpers, group_size), "batch"
    places = [f"    const int {name} = {call}(0);" for name, call in _PLACES.items() if re.search(rf"\b{name}\b", body)]
    declarations = [parameter.declaration() for parameter in parameters]
    size = "" if first.any_group_size else f" __attribute__((reqd_work_group_size({group_size}, 1, 1)))"
    size += f" __attribute__((vec_type_hint({first.hint})))" if first.hint else ""
    name = f"{stem}_{digest_of(body, tuple(declarations), size)}"
    # Sources are joined into programs, so each helper is defined once only.
    pieces = [f"#ifndef {key.upper()}\n#define {key.upper()}\n{text}\n#endif" for key, text in helpers.items()]
    pieces.append(_function(f"__kernel{size} void {name}", declarations, "\n".join([*places, body])))
    source = "\n".join(pieces) + "\n"
    fp64 = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" if "double" in source else ""
    return Rendered(name, fp64 + source, parameters, groups, group_size)


def _dispatch(parts: Sequence[Kernel], helpers: dict[str, str], size: int) -> tuple[list[Parameter], str, int]:
    parameters: dict[object, Parameter] = {}

    def shared(parameter: Parameter) -> str:
        # Numbers stay apart, so that the text does not depend on which of them happen to be equal.
        key = len(parameters) if parameter.role == "value" else (parameter.role, parameter.type, parameter.subject)
        return parameters.setdefault(key, replace(parameter, name=f"p{len(parameters)}")).name

    lines: list[str] = []
    start, pool = 0, 0
    for part in parts:
        declarations = ["const int group", "const int item", *(p.declaration() for p in part.parameters)]
        place, body, offset = [f"group - {start}", "item"], part.body, 0
        if part.group_size != size:
            position = f"((group - {start}) * {size} + item)"
            place = [f"{position} / {part.group_size}", f"{position} % {part.group_size}"]
            body = f"    if (group >= {part.groups}) return;\n{body}"
        arguments = [*place, *map(shared, part.parameters)]
        for local in part.locals:
            declarations.append(f"__local {local.type}* {local.name}")
            arguments.append(f"(__local {local.type}*)(pool + {offset})")
            offset += -(-local.bytes // _POOL_UNIT)
        name = f"part_{digest_of(body, tuple(declarations))}"
        helpers[name] = _function(f"void {name}", declarations, body)
        start, pool = start + -(-part.groups * part.group_size // size), max(pool, offset)
        lines.append(f"    {'else ' if lines else ''}if (group < {start}) {name}({', '.join(arguments)});")
    head = [f"    __local float16 pool[{pool}];"] if pool else []
    return list(parameters.values()), "\n".join(head + lines), start
