"""Sorting on a CPU: a work-item takes whole lines. It ranks short ones by counting, and sorts others digit by digit."""

from __future__ import annotations

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.kernel import Kernel
from opgen.compiler.codegen.spelling import vector
from opgen.compiler.ir import make
from opgen.compiler.ir.nodes import Expr
from opgen.compiler.ir.statements import is_sort
from opgen.compiler.schedules.loops import native_width, power_above
from opgen.compiler.schedules.sorting.items import Items
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Space, Task, Unfit

NAME = "radix"
_LONGEST_COUNTED, _COUNTED_VECTORS = 512, 12
_SHARES_FOR_UNIT = 4


def space(task: Task, target: Target) -> Space | None:
    if not is_sort(task.stores[0]) or target.kind != "cpu" or target.cuts_loops:
        return None
    length = Items.of(task).length
    short = length <= _COUNTED_VECTORS * max(native_width(task, target), 4)
    values = {"bits": (6, 8, 11)} | ({"count": (0, 1)} if length <= _LONGEST_COUNTED else {})
    return Space(Choice.of(NAME, {"count": int(short), "bits": 8}), values, reason="It sorts lines.")


def lower(task: Task, target: Target, choice: Choice) -> list[Kernel]:
    items, code = Items.of(task), Code(task, target)
    share = -(-items.lines // (_SHARES_FOR_UNIT * target.compute_units))
    worker, groups = code.work_item(-(-items.lines // share), 1)
    with code.loop(share) as turn, code.when(make.call("lt", worker * share + turn, items.lines)):
        line = code.index(items.lines, code.value(worker * share + turn))
        if choice["count"]:
            _count(code, items, line)
        else:
            halves = items.scratch("halves", 2 * worker.extent)
            first, second = (items.line_in(code, halves, 2 * worker + half, write=True) for half in (0, 1))
            _by_digits(code, items, line, (first, second), choice["bits"])
    return [code.kernel(str(choice), groups, 1)]


def _count(code: Code, items: Items, line: Expr) -> None:
    """A step's place is the number of smaller keys, and of equal ones before it. Lanes hold neighbouring steps."""
    if items.length > _LONGEST_COUNTED:
        raise Unfit
    room, signed = max(power_above(items.length), 4), items.key_type.removeprefix("u")
    width = min(max(native_width(code.task, code.target) // items.words, 2), room)
    lanes, blocks = vector(signed, width), -(-items.length // width)
    keys, smaller, equal = (code.name(stem) for stem in ("keys", "smaller", "equal"))
    code.line(f"{signed} {keys}[{room}], {smaller}[{room}], {equal}[{room}];")
    code.line(f"vstore{width}(({lanes})0, {code.number(blocks - 1)}, {keys});")
    with code.loop(items.length) as step:
        # Most vector units compare only signed numbers.
        code.line(f"{keys}[{code.value(step)}] = as_{signed}({items.read_key(code, line, step)} ^ {items.middle});")
    with code.loop(blocks) as block:
        own, count = code.let(lanes, f"vload{width}({code.value(block)}, {keys})"), code.let(lanes, "0", "count")
        with code.loop(items.length, unroll=4) as other:
            code.line(f"{count} -= ({lanes}){keys}[{code.value(other)}] < {own};")
        code.line(f"vstore{width}({count}, {code.value(block)}, {smaller});")
        code.line(f"vstore{width}(({lanes})0, {code.value(block)}, {equal});")
    with code.loop(items.length) as step:
        first = code.let("int", f"(int){smaller}[{code.value(step)}]", "first")
        items.settle(code, line, f"{first} + (int){equal}[{first}]++", code.value(step))


def _by_digits(code: Code, items: Items, line: Expr, halves: tuple[str, str], bits: int) -> None:
    """Each pass deals the items out by one digit, lowest first, from one half into the other."""
    (source, output), shifts, digits = halves, range(0, 32 * items.words, bits), 2**bits
    counts = [code.name("counts") for _ in shifts]
    for name in counts:
        code.line(f"uint {name}[{digits}];")
    with code.loop(digits // 16, constant=True) as block:
        for name in counts:
            code.line(f"vstore16((uint16)0, {code.value(block)}, {name});")

    def count_of(item: str, number: int) -> str:
        return f"{counts[number]}[{items.key_of(item)} >> {shifts[number]} & {digits - 1}]"

    with code.loop(items.length) as step:
        item = items.read(code, line, step)
        code.line(f"{source}[{code.value(step)}] = {item};")
        for number in range(len(counts)):
            code.line(f"{count_of(item, number)}++;")
    for number, name in enumerate(counts):
        # Small integers and narrow floats have digits in which all keys agree.
        with code.block(f"if ({count_of(f'{source}[0]', number)} < {code.number(items.length)})"):
            total = code.let("uint", "0", "total")
            with code.loop(digits, constant=True) as digit:
                code.line(f"{total} += {code.let('uint', f'{name}[{code.value(digit)}]')};")
                code.line(f"{name}[{code.value(digit)}] = {total} - {name}[{code.value(digit)}];")
            with code.loop(items.length) as step:
                item = code.let(items.type, f"{source}[{code.value(step)}]")
                code.line(f"{output}[{count_of(item, number)}++] = {item};")
            code.line(f"{{ __global {items.type}* done = {output}; {output} = {source}; {source} = done; }}")
    with code.loop(items.length) as place:
        items.write(code, None, line, code.value(place), f"{source}[{code.value(place)}]")
