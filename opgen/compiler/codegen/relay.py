"""Writes one kernel for several legs, each of which needs the results of those before it.

A work-group draws a ticket, which names its share of the work, and waits until as many groups have finished as the
earlier legs have. Those hold lower tickets, so they are already running, in whatever order the device starts groups.
Both counters are back at zero when the kernel ends.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from opgen.compiler.codegen.arena import Starts
from opgen.compiler.codegen.kernel import Kernel, Parameter
from opgen.compiler.codegen.render import BARRIER, INLINED, Call, Joint, Rendered, shared_group_size
from opgen.compiler.ir.nodes import Array
from opgen.compiler.plan import COUNTER_BYTES
from opgen.compiler.target import Target

NAME = "relay"
_COUNT = """int og_count(__global uint* counter, uint last) {
    const uint before = atomic_inc(counter);
    if (before == last) atomic_xchg(counter, 0);
    return before;
}"""
# OpenCL 1.2 orders no memory between groups, so this is right only where caches are coherent, as on a CPU.
_PLAIN = {
    "og_count": _COUNT,
    "og_await": "void og_await(__global uint* counter, uint count) { while (atomic_or(counter, 0) < count) {} }",
    "og_hand_over": "void og_hand_over(__global uint* counter, uint last) { og_count(counter, last); }",
    "og_uniform": "int og_uniform(int value) { return value; }",
}
_PTX = {
    "og_count": """int og_count(__global uint* counter, uint last) {
    int before;
    asm volatile("atom.relaxed.gpu.global.inc.u32 %0, [%1], %2;" : "=r"(before) : "l"((ulong)counter), "r"(last));
    return before;
}""",
    "og_await": """void og_await(__global uint* counter, uint count) {
    uint seen;
    do asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(seen) : "l"((ulong)counter) : "memory");
    while (seen < count);
}""",
    "og_hand_over": """void og_hand_over(__global uint* counter, uint last) {
    asm volatile("red.release.gpu.global.inc.u32 [%0], %1;" : : "l"((ulong)counter), "r"(last) : "memory");
}""",
    # The assembler then knows that a warp takes one branch, which tensor cores need.
    "og_uniform": """int og_uniform(int value) {
    asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(value));
    return value;
}""",
}


class _Turn(NamedTuple):
    """A call, its arguments, and how many groups have to finish before it."""

    call: Call
    arguments: list[str]
    needed: int


def render_relay(
    legs: Sequence[Sequence[Kernel]], home_of: Callable[[Array], object], starts: Starts, target: Target
) -> Rendered:
    """Arrays with one home share a parameter, since the driver spends time on each buffer that it is given."""
    joint = Joint(shared_group_size([part for leg in legs for part in leg]) or 1, INLINED)
    joint.helpers |= _PTX if "ptx" in target.features else _PLAIN

    def argument(parameter: Parameter) -> str:
        if parameter.role not in ("read", "write") or not isinstance(parameter.subject, Array):
            return joint.shared(parameter, (parameter.role, parameter.subject))
        block = replace(parameter, type="uchar", role="write", exclusive=False)
        return f"(__global {parameter.type}*){joint.shared(block, home_of(parameter.subject))}"

    turns: list[_Turn] = []
    formal: dict[Call, Sequence[Parameter]] = {}
    for leg in legs:
        needed = joint.groups
        for part in leg:
            # NVIDIA's compiler would read through an exclusive pointer as if the array were constant in the launch.
            parameters = tuple(replace(each, exclusive=each.role != "read") for each in part.parameters)
            call = joint.add(replace(part, parameters=parameters))
            formal[call] = parameters
            turns.append(_Turn(call, list(map(argument, parameters)), needed))
    drawn = joint.shared(Parameter("", "uint", "counters", exclusive=False), "counters")
    finished, last = f"{drawn} + {COUNTER_BYTES // 8}", joint.groups - 1  # In a cache line of its own.
    choice, calls = _dispatch(turns, formal)
    lines = [
        "__local int drawn;",
        f"if (item == 0) drawn = og_count({drawn}, {last});",
        BARRIER,
        "const int ticket = og_uniform(drawn);",
        *choice,
        f"if (item == 0 && needed) og_await({finished}, needed);",
        BARRIER,
        *calls,
        BARRIER,
        f"if (item == 0) og_hand_over({finished}, {last});",
    ]
    return joint.render(NAME, [f"    {line}" for line in lines], legs[0][0], starts)


def _dispatch(turns: Sequence[_Turn], formal: Mapping[Call, Sequence[Parameter]]) -> tuple[list[str], list[str]]:
    """Lines that find a ticket's turn, and lines that run it. Turns of a loop share one call, and so its code."""
    declarations, settings, calls = ["int kind, start, needed;"], dict[int, str](), list[str]()
    for kind, (call, parameters) in enumerate(formal.items()):
        own = [turn for turn in turns if turn.call == call]
        arguments, variables = list(own[0].arguments), dict[int, str]()
        for place, parameter in enumerate(parameters):
            if len({turn.arguments[place] for turn in own}) > 1:
                arguments[place] = variables[place] = f"q{kind}_{place}"
                declarations.append(replace(parameter, name=variables[place], exclusive=False).declaration() + ";")
        for turn in own:
            given = "".join(f" {name} = {turn.arguments[place]};" for place, name in variables.items())
            settings[turn.call.end] = f"{{ kind = {kind}; start = {turn.call.start}; needed = {turn.needed};{given} }}"
        group = f"ticket - {'start' if len(own) > 1 else call.start}"
        calls.append(f"{'else ' * bool(calls)}if (kind == {kind}) {call.text(group, arguments)}")
    *tested, final = sorted(settings)
    return [*declarations, *(f"if (ticket < {end}) {settings[end]} else" for end in tested), settings[final]], calls
