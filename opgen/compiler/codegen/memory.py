"""Reads and writes of global memory: whole vectors where lanes are neighbours, lane by lane elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opgen.compiler.codegen import spelling
from opgen.compiler.codegen.spelling import STORAGE, base_type, component, vector, width_of
from opgen.compiler.ir import affine, make, walk
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Array, Call, Expr, Load
from opgen.compiler.passes.indexing import factor

if TYPE_CHECKING:
    from opgen.compiler.codegen.code import Code

_MASK_OF_SIZE = {1: "char", 2: "short", 4: "int", 8: "long"}


def at_lane(expr: Expr, number: int) -> Expr:
    lane = spelling.lane_of(expr)
    return expr if lane is None else walk.substitute(expr, {lane: affine.integer(number)})


def lane_step(position: Expr) -> int | None:
    lane = spelling.lane_of(position)
    return 0 if lane is None else factor(position, lane)


def _in_every_lane(guard: Expr, width: int) -> Expr | None:
    """A scalar test that the guard holds in all lanes, where testing the two ends is enough."""
    tests = make.conjuncts(guard)
    for test in (test for test in tests if width_of(test) > 1):
        ordered = isinstance(test, Call) and test.name in ("lt", "ge") and test.args[0].dtype.kind == "int"
        if not ordered or None in map(lane_step, test.children):
            return None
    return make.all_of(at_lane(test, number) for test in tests for number in (0, width - 1))


def _short_end(code: Code, array: Array, guard: Expr, width: int) -> list[range]:
    """The lanes that are left where the guard holds in some only, as shorter vectors, if they are always the same."""
    tests = [test for test in make.conjuncts(guard) if width_of(test) > 1]
    if code.target.kind != "cpu" or code.task.general or array.dtype is DType.float16 or len(tests) != 1:
        return []
    (test,) = tests
    if not (isinstance(test, Call) and test.name == "lt" and lane_step(test.args[0] - test.args[1]) == 1):
        return []
    terms, constant = affine.split(at_lane(test.args[0] - test.args[1], 0))
    count = 0 if any(step % width for step in terms.values()) else -constant % width
    return [range(count & -2 * size, count & -size) for size in (8, 4, 2, 1) if count & size]


def _lane_of(code: Code, expr: Expr, number: int) -> str:
    """One lane of a position or a guard."""
    if expr.dtype.kind == "int" and (step := lane_step(expr)):
        return f"{code.value(at_lane(expr, 0))} + {code.number(step * number, base_type(expr))}"
    if code.target.kind == "gpu" and expr.dtype.kind != "float" and not expr.arrays:
        # A GPU has no vector unit, and NVIDIA's compiler has broken on vectors of tests.
        return code.value(at_lane(expr, number))
    return component(code.value(expr), width_of(expr), number)


def _lanes(name: str, numbers: range) -> str:
    return f"{name}.s{''.join(f'{number:x}' for number in numbers)}"


def raw_vector(code: Code, array: Array, position: Expr, width: int) -> str:
    """`width` neighbouring elements as they are stored; float16 alone is widened at once."""
    pointer, offset = code.pointer(array), code.value(position)
    if array.dtype is DType.float16:
        if width > 1 and code.target.on_pocl:
            # PoCL takes a vector of halves to be aligned, when it reads one and when it writes one.
            bits = f"vload{width}(0, (__global const ushort*){pointer} + {offset})"
            return f"{code.helper('from_half_bits', 'float', width)}({bits})"
        return f"vload_half{vector('', width)}(0, {pointer} + {offset})"
    if width == 1:
        return f"{pointer}[{offset}]"
    if code.aligned(array, position, width):
        return f"*(__global const {STORAGE[array.dtype]}{width}*)({pointer} + {offset})"
    return f"vload{width}(0, {pointer} + {offset})"


def load(code: Code, node: Load) -> str:
    array, (position,), guard, width = node.array, node.at, node.guard, width_of(node)
    stored = "float" if array.dtype is DType.float16 else STORAGE[array.dtype]
    ctype = vector(stored, width)
    whole = _in_every_lane(guard, width) if width == 1 or lane_step(position) == 1 else None
    if whole is None:
        raw = _looked_up(code, node, ctype) or _lane_by_lane(code, node, ctype)
    else:
        raw = raw_vector(code, array, at_lane(position, 0), width)
        if width_of(guard) > 1:
            name = code.name()
            shared = make.all_of(test for test in make.conjuncts(guard) if width_of(test) == 1)
            runs = _short_end(code, array, guard, width)
            partly = at_lane(guard, 0) if runs else shared
            otherwise = "else" if partly is TRUE else f"else if ({code.value(partly)})"
            code.line(f"{ctype} {name} = 0;")
            code.line(f"if ({code.value(whole)}) {name} = {raw};")
            with code.block(otherwise):
                for run in runs:
                    part = raw_vector(code, array, at_lane(position, run[0]), len(run))
                    code.line(f"{_lanes(name, run)} = {part};")
                if not runs:
                    code.line(f"{name} = {_masked(code, node) or _lane_by_lane(code, node, ctype)};")
            raw = name
        elif guard is not TRUE:
            raw = f"{code.value(guard)} ? {raw} : ({ctype})0"
    if array.dtype is DType.bfloat16:
        return widen_bfloat16(code, raw, width)
    if array.dtype is DType.bool:
        return f"{code.convert(f'({raw})', stored, 'int', width, width)} != 0"
    return raw if stored == base_type(node) else code.convert(f"({raw})", stored, base_type(node), width, width)


def widen_bfloat16(code: Code, raw: str, width: int) -> str:
    if width == 1 or code.target.kind == "cpu":
        return f"as_{vector('float', width)}(convert_{vector('uint', width)}({raw}) << 16)"
    # Two elements share a word, and each needs one instruction.
    words = code.let(vector("uint", width // 2), f"as_{vector('uint', width // 2)}({raw})")
    halves = (f"{component(words, width // 2, n // 2)} {'& 0xFFFF0000u' if n % 2 else '<< 16'}" for n in range(width))
    return f"as_float{width}((uint{width})({', '.join(halves)}))"


def _masked(code: Code, node: Load) -> str:
    """A CPU's read of neighbours of which some exist, as at an image's edge. Nothing, where it has no such read."""
    array, start = node.array, at_lane(node.at[0], 0)
    special = code.target.kind == "cpu" and not (code.portable or code.task.general)
    if not special or array.dtype is not DType.float32 or array in code.task.written or array.size >= 2**30:
        return ""
    mask = make.all_of(test for test in make.conjuncts(node.guard) if width_of(test) > 1)
    read = code.helper("masked", "float", width_of(node))
    return f"{read}({code.pointer(array)}, {code.value(start)}, {array.size}, {code.value(mask)})"


def _looked_up(code: Code, node: Load, ctype: str) -> str:
    """A CPU's read at places that come from data, with no branch: lanes that fail the guard read the first element."""
    array, (position,), width = node.array, node.at, width_of(node)
    if code.target.kind != "cpu" or code.portable or array.dtype is DType.float16 or array in code.task.written:
        return ""
    if not position.arrays or lane_step(position) is not None or width_of(node.guard) == 1:
        return ""
    if not 0 < array.size < 2**31:
        return ""
    pointer, mask = code.pointer(array), code.value(node.guard)
    places = code.let(vector("int", width), f"{code.as_type(position, 'int', width)} & {mask}")
    lanes = ", ".join(f"{pointer}[{component(places, width, number)}]" for number in range(width))
    mask = code.convert(mask, "int", _MASK_OF_SIZE[array.dtype.itemsize], width, width)
    return f"{mask} ? ({ctype})({lanes}) : ({ctype})0"


def _lane_by_lane(code: Code, node: Load, ctype: str) -> str:
    pointer, parts = code.pointer(node.array), []
    for number in range(width_of(node)):
        offset = _lane_of(code, node.at[0], number)
        part = f"vload_half(0, {pointer} + {offset})" if node.array.dtype is DType.float16 else f"{pointer}[{offset}]"
        zero = f"({ctype.rstrip('0123456789')})0"
        parts.append(part if node.guard is TRUE else f"{_lane_of(code, node.guard, number)} ? {part} : {zero}")
    return f"({ctype})({', '.join(parts)})"


def store(code: Code, array: Array, position: Expr, value: Expr, where: Expr = TRUE) -> None:
    if make.is_const(where, False):
        return
    width, pointer = width_of(position, value, where), code.pointer(array, write=True)
    raw = _as_stored(code, array.dtype, value, width)
    whole = _in_every_lane(where, width) if width == 1 or lane_step(position) == 1 else None
    if whole is not None:
        first = at_lane(position, 0)
        write = _write(code, array, pointer, code.value(first), raw, width, code.aligned(array, first, width))
        code.line(write if whole is TRUE else f"if ({code.value(whole)}) {write}")
        if width_of(where) == 1:
            return
        if runs := _short_end(code, array, where, width):
            with code.block("else"), code.when(at_lane(where, 0)):
                for run in runs:
                    offset = code.value(at_lane(position, run[0]))
                    code.line(_write(code, array, pointer, offset, _lanes(raw, run), len(run), False))
            return
    with code.block("" if whole is None else "else"):
        for number in range(width):
            write = _write(
                code, array, pointer, _lane_of(code, position, number), component(raw, width, number), 1, True
            )
            code.line(write if where is TRUE else f"if ({_lane_of(code, where, number)}) {write}")


def _write(code: Code, array: Array, pointer: str, offset: str, raw: str, width: int, aligned: bool) -> str:
    if array.dtype is DType.float16:
        if width > 1 and code.target.on_pocl:
            bits = f"{code.helper('half_bits', 'float', width)}({raw})"
            return f"vstore{width}({bits}, 0, (__global ushort*){pointer} + {offset});"
        return f"vstore_half{vector('', width)}_rte({raw}, 0, {pointer} + {offset});"
    if width == 1:
        return f"{pointer}[{offset}] = {raw};"
    if aligned:
        return f"*(__global {STORAGE[array.dtype]}{width}*)({pointer} + {offset}) = {raw};"
    return f"vstore{width}({raw}, 0, {pointer} + {offset});"


def _as_stored(code: Code, dtype: DType, value: Expr, width: int) -> str:
    """A name for the value in the array's own type."""
    if dtype is DType.bool:
        value = make.cast(make.cast(value, dtype), DType.int64)
    elif dtype.kind != value.dtype.kind:
        value = make.cast(value, dtype.compute)
    stored = "float" if dtype in (DType.float16, DType.bfloat16) else STORAGE[dtype]
    text = code.as_type(value, stored, width)
    if dtype is DType.bfloat16:
        text, stored = (
            bfloat16_bits(code, text if text.isidentifier() else code.let(vector(stored, width), text), width),
            "ushort",
        )
    return text if text.isidentifier() else code.let(vector(stored, width), text)


def _rounds_pairs(code: Code, width: int) -> bool:
    """Whether one instruction rounds two lanes to bfloat16."""
    return "mma" in code.target.features and width > 1


def rounded_to_bfloat16(code: Code, text: str, width: int) -> str:
    if _rounds_pairs(code, width):
        return widen_bfloat16(code, bfloat16_bits(code, code.let(vector("float", width), text), width), width)
    return f"as_{vector('float', width)}({code.helper('bfloat16_bits', 'float', width)}({text}) << 16)"


def bfloat16_bits(code: Code, name: str, width: int) -> str:
    if not _rounds_pairs(code, width):
        return f"convert_{vector('ushort', width)}({code.helper('bfloat16_bits', 'float', width)}({name}))"
    code.helpers["og_bfloat16_pair"] = (
        "uint og_bfloat16_pair(float low, float high) {\n"
        '    uint bits; asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(bits) : "f"(high), "f"(low)); return bits;\n}'
    )
    pairs = (f"og_bfloat16_pair({name}.s{n:x}, {name}.s{n + 1:x})" for n in range(0, width, 2))
    return f"as_ushort{width}(({vector('uint', width // 2)})({', '.join(pairs)}))"
