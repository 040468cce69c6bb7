"""Writes one kernel in which each work-group runs its share of several kernels, with loops where they repeat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.codegen.kernel import Kernel, Parameter
from opgen.compiler.codegen.render import BARRIER, INLINED, Call, Joint
from opgen.compiler.target import Target

_LONGEST_PERIOD, _FEWEST_TURNS = 24, 3
# On a GPU every call is inlined, and so adds to the time of the build.
_MOST_CALLS = {"gpu": 64, "cpu": 256}
_MOST_ARGUMENT_BYTES = 4096


class _Turn(NamedTuple):
    """A call, and its arguments with `{}` for each of `numbers`: a known integer, or a scalar's name."""

    call: Call
    arguments: tuple[str, ...]
    numbers: tuple[int | str, ...]


def join(kernels: Sequence[Kernel], target: Target) -> Kernel | None:
    """A group may need only what the same group of earlier kernels wrote. None if the kernel would be too large."""
    joint, first = Joint(kernels[0].group_size, INLINED), kernels[0]
    written = {array for kernel in kernels for array in kernel.arrays("write")}
    # Compilers move accesses through an exclusive pointer across barriers.
    in_order = written | {each.subject for kernel in kernels for each in kernel.parameters if not each.exclusive}

    def is_number(parameter: Parameter) -> bool:
        return parameter.role == "scalar" or parameter.role == "value" and isinstance(parameter.subject, int)

    def number(parameter: Parameter) -> int | str:
        subject = parameter.subject
        return subject if isinstance(subject, int) else joint.shared(parameter, (parameter.role, subject))

    def plain(parameter: Parameter) -> Parameter:
        return replace(parameter, exclusive=False) if parameter.subject in in_order else parameter

    def argument(parameter: Parameter) -> str:
        if parameter.role == "read" and parameter.subject in written:
            parameter = replace(parameter, role="write")
        return "{}" if is_number(parameter) else joint.shared(parameter, (parameter.role, parameter.subject))

    turns = []
    for kernel in kernels:
        parameters = tuple(map(plain, kernel.parameters))
        numbers = tuple(map(number, filter(is_number, parameters)))
        turns.append(
            _Turn(joint.add(replace(kernel, parameters=parameters)), tuple(map(argument, parameters)), numbers)
        )
    # One work-item needs no barrier to see what it wrote.
    wait = [BARRIER] * (first.group_size > 1)
    lines, calls, start = list[str](), 0, 0
    while start < len(turns):
        period, count = _longest_loop(turns, start)
        own = turns[start : start + period * count]
        body = [line for at in range(period) for line in (_call(own[at::period]), *wait)]
        head = ["#pragma unroll 1", f"for (long turn = 0; turn < {count}; turn++) {{"]
        lines += [*head, *(f"    {line}" for line in body), "}"] if count > 1 else body
        calls, start = calls + period, start + period * count
    # Each array may yet get an offset.
    argument_bytes = 16 * len(joint.parameters)
    if calls > _MOST_CALLS[target.kind] or argument_bytes > min(target.argument_bytes, _MOST_ARGUMENT_BYTES):
        return None
    return replace(
        first,
        body="\n".join(f"    {line}" for line in lines[: -1 if lines[-1] == BARRIER else None]),
        parameters=tuple(joint.parameters.values()),
        helpers=tuple(joint.helpers.items()),
        schedule=f"strand of {len(kernels)}",
        locals=joint.pool,
        cooperates=bool(wait),
        alone=True,
        joined=True,
        faults=tuple({fault: None for kernel in kernels for fault in kernel.faults}),
    )


def _call(turns: Sequence[_Turn]) -> str:
    """One call that stands for all of these, by the value of `turn`."""
    numbers = map(_by_turn, zip(*(turn.numbers for turn in turns), strict=True))
    return turns[0].call.text("group", turns[0].arguments).format(*numbers)


def _by_turn(values: Sequence[int | str]) -> str:
    first, *others = values
    if isinstance(first, int):
        return f"{first}L" + (f" + turn * {int(others[0]) - first}" if len(set(values)) > 1 else "")
    # Such as the seed of each step's dropout. An array of them would take memory in every work-item.
    return "".join(f"turn == {n} ? {name} : " for n, name in enumerate(values) if name != first) + first


def _longest_loop(turns: Sequence[_Turn], start: int) -> tuple[int, int]:
    """The period and the count of the loop that covers most turns from `start`, with integers in equal steps."""

    def goes_on(at: int, period: int) -> bool:
        now, before = turns[at], turns[at - period]
        if (now.call, now.arguments) != (before.call, before.arguments):
            return False
        if at - 2 * period < start:
            return True
        triples = zip(now.numbers, before.numbers, turns[at - 2 * period].numbers, strict=True)
        return all(
            a - b == b - c for a, b, c in triples if isinstance(a, int) and isinstance(b, int) and isinstance(c, int)
        )

    best = (1, 1)
    for period in range(1, _LONGEST_PERIOD + 1):
        end = next((at for at in range(start + period, len(turns)) if not goes_on(at, period)), len(turns))
        count = (end - start) // period
        if count >= _FEWEST_TURNS and period * count > best[0] * best[1]:
            best = (period, count)
    return best
