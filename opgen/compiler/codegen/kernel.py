"""A kernel before it gets a name: its body, and what each parameter stands for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.plan import ScalarType

SCALAR_TYPES: dict[str, ScalarType] = {
    "int": "int32",
    "long": "int64",
    "float": "float32",
    "double": "float64",
    "uint16": "uint32x16",
}


@dataclass(frozen=True)
class Parameter:
    """`type` is a number's type, or that of an array's elements. An `exclusive` pointer has no alias."""

    name: str
    type: str
    role: Literal["read", "write", "shift", "scalar", "value", "faults", "counters"]
    subject: Array | Scalar | int | float | None = None
    exclusive: bool = True

    def declaration(self) -> str:
        if self.role in ("read", "write", "faults", "counters"):
            return f"__global {'const ' * (self.role == 'read')}{self.type}* {'restrict ' * self.exclusive}{self.name}"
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

    The work-items of one that `cooperates` exchange values. One that is `alone` runs beside no other.
    A `joined` one is made of other kernels, and shares a launch only with others like it.
    A `general` one serves other sizes too, so its number of `groups` must stay out of any text.
    NVIDIA's assembler is held to so few registers that a compute unit can run `resident` groups at once.
    One that only prepares or completes another's work has its own `auxiliary_traffic`, in bytes.
    One with a `stretch` can finish its results in runs of that many elements, or in columns of such runs.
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
    joined: bool = False
    resident: int = 1
    auxiliary_traffic: int | None = None
    stretch: int = 0
    any_group_size: bool = False
    general: bool = False
    hint: str = ""
    patches: tuple[tuple[str, str], ...] = ()
    faults: tuple[tuple[int, str], ...] = ()

    def arrays(self, role: str) -> list[Array]:
        return [p.subject for p in self.parameters if p.role == role and isinstance(p.subject, Array)]

    def starting_at(self, offsets: Mapping[Array, int], as_arguments: bool) -> Kernel:
        """The same code on arrays that start so many elements into their buffers."""
        moves, added = [], []
        for parameter in self.parameters:
            if parameter.role != "shift" and isinstance(parameter.subject, Array) and parameter.subject in offsets:
                offset = offsets[parameter.subject]
                if as_arguments:
                    added.append(Parameter(f"{parameter.name}_start{len(self.parameters)}", "long", "value", offset))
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

    def within(self, wholes: Mapping[Array, Array]) -> Kernel:
        """The same code on the longer arrays that some of its own are the start of."""
        changed = (
            replace(p, subject=wholes.get(p.subject, p.subject)) if isinstance(p.subject, Array) else p
            for p in self.parameters
        )
        return replace(self, parameters=tuple(changed))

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
