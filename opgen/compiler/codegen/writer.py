"""Collects a kernel's lines, scopes and parameters."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from opgen.compiler.codegen import spelling
from opgen.compiler.codegen.kernel import Kernel, Local, Parameter
from opgen.compiler.ir import affine
from opgen.compiler.ir.nodes import Array, Expr, Index, Number
from opgen.compiler.plan import LOOPS_CUT
from opgen.compiler.target import Target
from opgen.compiler.task import Task, Unfit

_ARGUMENT_BYTES = 8
# A general kernel keeps small powers of two in its text: they are its tile sizes.
_TILE_SIZES = frozenset(2**power for power in range(9))
_LOOP_OR_VECTOR = re.compile(r"\bfor \(|\b(?:float|double|u?int|u?long|u?short|u?char)(?:2|4|8|16)\b")


class Writer:
    """`known` holds the C text of each expression that has been computed in an enclosing scope."""

    def __init__(self, task: Task, target: Target, portable: bool = False) -> None:
        self.task, self.target, self.portable = task, target, portable
        self.known: ChainMap[Expr, str] = ChainMap()
        self.parameters: dict[object, Parameter] = {}
        self.helpers: dict[str, str] = {}
        self.faults: dict[int, str] = {}
        self._shifts = task.shift_of
        self._head: list[str] = []
        self._lines: list[str] = []
        self._locals: list[Local] = []
        self._strides: dict[tuple[Expr, int, str], str] = {}
        self._count = 0
        self.cooperates = False
        reserved = len(task.arrays) + sum(map(bool, task.shifts)) + len(task.scalars) + 4
        self._spare = target.argument_bytes // _ARGUMENT_BYTES - reserved if portable or task.general else 0

    def line(self, text: str) -> None:
        self._lines.append("    " * len(self.known.maps) + text)

    @contextmanager
    def block(self, header: str = "") -> Iterator[None]:
        self.line(f"{header} {{".lstrip())
        self.known, start = self.known.new_child(), len(self._lines)
        yield
        if header.startswith("for (") and self.on_intels_cpu_runtime:
            self._close_to_vectoriser(self._lines[start:])
        self.known = self.known.parents
        self.line("}")

    @property
    def on_intels_cpu_runtime(self) -> bool:
        """A simulated device hides the vendor of the CPU that runs it."""
        target = self.target
        may_be = (target.vendor, target.kind) == ("intel", "cpu") or target.on_cpu and not target.on_mesa
        return may_be and not target.on_pocl

    def _close_to_vectoriser(self, body: Sequence[str]) -> None:
        """Intel's loop optimiser splits a loop at a condition on its index, and vectorises the parts wrongly.

        The parts lose the loop's pragmas. A volatile store stays in them, and keeps it off the loops around, too.
        """
        if not any(map(_LOOP_OR_VECTOR.search, body)):
            self.let("volatile int", "0", "keep")

    def name(self, stem: str = "v") -> str:
        self._count += 1
        return f"{stem}{self._count}"

    def let(self, ctype: str, text: str, stem: str = "v") -> str:
        name = self.name(stem)
        self.line(f"{ctype} {name} = {text};")
        return name

    def transposed(self, base: str, vectors: Sequence[str]) -> list[str]:
        """The columns of a square tile whose rows are `vectors`, made in registers."""
        ctype = spelling.vector(base, len(vectors))
        tile = [self.let(ctype, text) for text in vectors]
        for _ in range(len(tile).bit_length() - 1):
            pairs = list(zip(tile[::2], tile[1::2], strict=True))
            tile = [self.let(ctype, f"({ctype})({a}.{half}, {b}.{half})") for half in ("even", "odd") for a, b in pairs]
        return tile

    def number(self, value: Number, base: str = "") -> str:
        """A literal, or a new parameter where sizes are arguments."""
        base = base or ("int" if abs(value) < 2**31 else "long")
        a_size = abs(value) < 2**62 and value == int(value) and abs(value) > (1 if base in ("int", "long") else 2)
        if not a_size or self._spare <= 0 or not self.portable and abs(value) in _TILE_SIZES:
            return spelling.literal(value, base)
        self._spare -= 1
        return self.argument(value, base)

    def stride(self, term: Expr, step: int, base: str) -> str:
        """Like `number`, for a term's factor. A general kernel takes it once, however many positions have the term."""
        if self.portable:
            return self.number(step, base)
        if (term, step, base) not in self._strides:
            self._strides[term, step, base] = self.number(step, base)
        return self._strides[term, step, base]

    def argument(self, value: Number, base: str) -> str:
        name = self.name("n")
        self.parameters[name] = Parameter(name, base, "value", int(value) if base in ("int", "long") else float(value))
        return name

    def pointer(self, array: Array, write: bool = False) -> str:
        old = self.parameters.get(array)
        name = old.name if old else array.name if array in self._shifts else self.name("scratch")
        if old is None or write:
            self.parameters[array] = Parameter(name, spelling.STORAGE[array.dtype], "write" if write else "read", array)
        if old is None and self._shifts.get(array):
            self.parameters[name, "shift"] = Parameter(f"{name}_shift", "long", "shift", array)
            self._head.append(f"    {name} += {name}_shift;")
        return name

    def aligned(self, array: Array, position: Expr, width: int) -> bool:
        terms, constant = affine.split(position)
        return all(step % width == 0 for step in (*terms.values(), constant, self._shifts.get(array, 0)))

    def helper(self, name: str, base: str, width: int) -> str:
        own, text = spelling.helper(name, base, width)
        self.helpers[own] = text
        return own

    def convert(self, text: str, source: str, base: str, source_width: int, width: int) -> str:
        if self.target.on_mesa and (source, base) == ("int", "long"):
            # Mesa 22 gets `(long)x < constant` wrong wherever it can see that x is an int.
            text = f"{self.helper('widened', base, source_width)}({text})"
        elif source != base:
            text = f"({base}){text}" if source_width == 1 else f"convert_{base}{width}({text})"
        return text if source_width == width else f"({base}{width})({text})"

    def local(self, base: str, length: int, width: int = 1, alignment: int = 0) -> str:
        size = length * width * (8 if base in ("long", "ulong", "double") else 4)
        self._locals.append(Local(self.name("shared"), spelling.vector(base, width), length, size, alignment))
        return self._locals[-1].name

    def barrier(self) -> None:
        self.line("barrier(CLK_LOCAL_MEM_FENCE);")
        self.cooperates = True

    def index(self, extent: int, text: str) -> Index:
        """A new index whose value is `text`."""
        index = Index(self.name("k"), extent)
        self.known[index] = self.let(f"const {spelling.base_type(index)}", text, "i")
        return index

    @contextmanager
    def loop(
        self, index: Index | int, step: int = 1, unroll: int = 0, constant: bool = False, until: str = ""
    ) -> Iterator[Index]:
        """A loop over an index, or over a new one of the given extent. A `constant` one never becomes an argument.

        `until` names an earlier end.
        """
        if isinstance(index, int):
            index = Index(self.name("k"), index)
        name = self.name("i")
        if unroll:
            self.line(f"#pragma unroll {unroll}")
        elif not self.portable:
            self.keep_scalar()
        end = until or (index.extent if constant else self.number(index.extent))
        advance = f"{name}++" if step == 1 else f"{name} += {step}"
        with self.block(f"for ({spelling.base_type(index)} {name} = 0; {name} < {end}; {advance})"):
            self.known[index] = name
            yield index

    def keep_scalar(self) -> None:
        """Keeps Intel's loop optimiser off the next loop. It crashes on some, and gets sums of negated terms wrong."""
        if self.on_intels_cpu_runtime:
            self.line("#pragma clang loop vectorize(disable) unroll(disable)")

    def work_item(self, count: int, group_size: int) -> tuple[Index, int]:
        """This work-item's number among `count`, and how many groups that takes. The surplus returns at once."""
        groups = -(-count // group_size)
        wide = "(long)" if groups * group_size >= 2**31 - 2**24 else ""
        size = "(int)get_local_size(0)" if self.portable else str(group_size)
        position = f"{wide}group * {size} + item" if self.portable or group_size > 1 else "group"
        if self.portable or self.task.general or count % group_size:
            self.line(f"if ({position} >= {self.number(count)}) return;")
        return self.index(count, position), groups

    def declare_fault(self, code: int, message: str) -> None:
        self.faults[code] = message
        self.parameters["faults"] = Parameter("faults", "long", "faults")

    def _notice_cut_loops(self) -> None:
        """Once a work-item has used up its turns, each later loop gets only one. This one wants two."""
        cause = f"{self.target.name} ends a work-item's loops after 65,535 turns, and a kernel needed more."
        self.declare_fault(LOOPS_CUT, f"{cause} Use smaller tensors, or another device.")
        turns, one = self.let("uint", "0"), self.name()
        # Mesa prints a warning if this is read after a branch.
        self._head.append(f"    const uint {one} = get_work_dim();")
        self.line(f"while ({turns} <= {one}) {turns}++;")
        self.line(f"if ({turns} < 2) faults[0] = {LOOPS_CUT};")

    def kernel(self, schedule: str, groups: int, group_size: int, **options: Any) -> Kernel:
        local_bytes = sum(local.bytes for local in self._locals)
        if group_size > self.target.group_limit or groups >= 2**31 or local_bytes > self.target.local_limit:
            raise Unfit
        if self.target.cuts_loops:
            self._notice_cut_loops()
        options.setdefault("hint", "float4" if self.portable or self.target.kind == "cpu" or self.target.on_cpu else "")
        return Kernel(
            "\n".join(self._head + self._lines),
            tuple(self.parameters.values()),
            tuple(self.helpers.items()),
            groups,
            group_size,
            schedule,
            any_group_size=self.portable,
            general=self.task.general,
            faults=tuple(self.faults.items()),
            locals=tuple(self._locals),
            cooperates=self.cooperates,
            **options,
        )
