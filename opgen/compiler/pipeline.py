"""The compiler's driver: the passes from a job to a plan, in order."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from opgen.compiler import schedules
from opgen.compiler.codegen.arena import ARENA
from opgen.compiler.codegen.kernel import SCALAR_TYPES, Kernel, Parameter
from opgen.compiler.codegen.relay import render_relay
from opgen.compiler.codegen.render import render
from opgen.compiler.codegen.strand import join
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.ir.statements import Program
from opgen.compiler.job import Job
from opgen.compiler.passes.accumulate import accumulate
from opgen.compiler.passes.advance import advance
from opgen.compiler.passes.arena import arena_for
from opgen.compiler.passes.batch import Leg, Part, batch
from opgen.compiler.passes.clean import drop_dead, drop_repeats
from opgen.compiler.passes.factorise import factorise
from opgen.compiler.passes.flatten import make_task
from opgen.compiler.passes.group import group
from opgen.compiler.passes.hoist import hoist
from opgen.compiler.passes.indexing import Names, all_nodes
from opgen.compiler.passes.inline import Reading, inline
from opgen.compiler.passes.lanes import is_worth_lanes, lanes_of, leeway, routes_of, with_lanes
from opgen.compiler.passes.layout import choose_layouts, stage_operands
from opgen.compiler.passes.link import link
from opgen.compiler.passes.matching import carriers
from opgen.compiler.passes.memory import overwritten, plan_with_leeway
from opgen.compiler.passes.narrow import narrow
from opgen.compiler.passes.recompute import recompute
from opgen.compiler.passes.relay import relay
from opgen.compiler.passes.remake import remake
from opgen.compiler.passes.slide import slide
from opgen.compiler.passes.zeros import densities
from opgen.compiler.plan import Launch, Operand, Plan
from opgen.compiler.rebase import rebase
from opgen.compiler.strands import Strands, find_strands
from opgen.compiler.tally import tally
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Task, Work
from opgen.errors import UnsupportedError

# An op with less work than this is all launch, so it shares portable kernels with other sizes and saves a build.
_NEGLIGIBLE = 2**14
_SMALLEST_NESTED = 2**18

Chooser = Callable[[Task], Choice]
Viewer = Callable[[str, Program], None]


@dataclass(frozen=True)
class Graph:
    """A job after fusion, before any schedule is chosen. `lenders` may hold scratch until they are written."""

    works: tuple[Work, ...]
    external: Mapping[Array, int]
    lenders: frozenset[Array] = frozenset()
    strands: Strands = field(default_factory=Strands)

    @property
    def tasks(self) -> Mapping[Task, int]:
        """The distinct tasks whose schedule is open, each with its number of uses."""
        return Counter(work.task for work in self.works if not work.portable)

    @property
    def special(self) -> bool:
        """Whether its kernels may be built for this job alone. General and portable ones are there to save builds."""
        return not any(work.portable or work.task.general for work in self.works)


def prepare(job: Job, target: Target, show: Viewer | None = None) -> Graph:
    names, operands = Names("$"), min(target.argument_bytes // 8 // 3, 64)
    linked = link(job, names, target)
    external, program, portable = linked.external, linked.program, job.style == "portable"
    reading = Reading() if portable else _reading(target)
    mixed = {
        origin.step
        for origin, precision in linked.precision.items()
        if precision == "bf16" and "mma" in target.features
    }
    passes: dict[str, Callable[[Program], Program]] = {
        "link": lambda program: drop_dead(program, external),
        "hoist": lambda program: hoist(program, names, operands),
        "factorise": lambda program: program if portable else factorise(program, names, target.max_allocation),
        "share": lambda program: drop_repeats(program, external, linked.precision_of),
        "advance": lambda program: advance(program, external),
        "accumulate": lambda program: accumulate(program, external, names, linked.precision_of),
        "inline": lambda program: drop_dead(inline(program, external, names, operands, reading), external),
        "recompute": lambda program: program if portable else recompute(program, names, linked),
        "remake": lambda program: remake(program, external, names) if target.kind == "cpu" else program,
        "stage": lambda program: stage_operands(program, external, names, mixed),
        "layout": lambda program: choose_layouts(program, external),
        "slide": lambda program: program if portable else slide(program, names, _shortest_side(target)),
    }
    for name, run in passes.items():
        program = run(program)
        if show is not None:
            show(name, program)
    if not target.fp64 and any(node.dtype is DType.float64 for node in all_nodes(program)):
        raise UnsupportedError(f"{target.name} has no float64. Use float32.")
    groups = group(program, external, names, operands)
    if {"mma", "dot_pairs"}.intersection(target.features):
        narrow(groups, carriers(program).union(external), linked.precision_of)
    shifts = {array: job.buffers[number].shift for array, number in external.items()}
    sparse = densities(program) if target.kind == "cpu" else {}
    works = []
    for each in groups:
        if show is not None:
            show("kernel", tuple(each.stores))
        precision = linked.precision_of(linked.finest([each.origins[0], *each.products]))
        task, subjects = make_task(each.stores, each.outer, precision, job.style == "general", shifts, sparse)
        negligible = job.style == "auto" and len(job.steps) == 1 and task.flops + task.traffic // 4 < _NEGLIGIBLE
        ops = tuple(dict.fromkeys(op for origin in each.origins for op in origin.ops))
        works.append(Work(task, subjects, ops, portable or negligible))
    strands = Strands()
    if job.style in ("auto", "special"):
        works, strands = find_strands(rebase(tally(works, target)), external, target)
    lenders = overwritten(program, {array for array in external if not shifts[array]})
    return Graph(tuple(works), external, lenders, strands)


def _reading(target: Target) -> Reading:
    block = 256 if target.kind == "cpu" else 0 if target.local_is_global else 128
    return Reading(block, 8 if "mma" in target.features else 1)


def _shortest_side(target: Target) -> int:
    """The fewest rows that fill a tile of the target's products."""
    return 6 if target.kind == "cpu" else 64 if "mma" in target.features else 16


def arrange(graph: Graph, target: Target, choose: Chooser | None = None) -> list[list[Leg]]:
    """The legs of each launch. One with several is a relay."""
    lowered: dict[tuple[str, bool], list[Kernel]] = {}
    parts: list[list[Part]] = [[] for _ in graph.works]
    for number, work in enumerate(graph.works):
        task, key = work.task, (work.task.key, work.portable)
        if key not in lowered:
            choice = PORTABLE if work.portable else None if choose is None else choose(task)
            lowered[key] = schedules.lower(task, target, choice) if choice else schedules.lower_default(task, target)[1]
        # A strided gradient has a main kernel for each phase.
        share = max(sum(kernel.auxiliary_traffic is None for kernel in lowered[key]), 1)
        for kernel in lowered[key]:
            own = kernel.auxiliary_traffic
            figures = (task.flops // share, task.traffic // share) if own is None else (0, own)
            kernel = kernel.shifted_by(work.starts).on(work.subjects, f"{number}.")
            touched = kernel.arrays("read"), kernel.arrays("write")
            if graph.strands.runs:
                roomy = bool(task.shares) or 16 * len(kernel.parameters) <= target.argument_bytes
                kernel = kernel.starting_at(graph.strands.offsets, roomy).within(graph.strands.wholes)
            parts[number].append(Part(kernel, work.ops, *figures, *touched))
    for run in reversed(graph.strands.runs):
        parts[run.start : run.stop] = [_stranded([part for number in run for part in parts[number]], target)]
    in_order = [part for own in parts for part in own]
    legs = batch(in_order, target, graph.external)
    if is_worth_lanes(legs, target):
        legs = batch(with_lanes(in_order, target), target, graph.external)
    # A relay's text depends on its sizes.
    return relay(legs, target) if graph.special else [[leg] for leg in legs]


def _stranded(parts: list[Part], target: Target, halvings: int = 2) -> list[Part]:
    """One part for all, or a few if that is too large, unless the tuner had to give one of them another schedule."""
    kernels = [part.kernel for part in parts]
    if any(kernel.schedule.split()[0] != schedules.strand.NAME for kernel in kernels):
        return parts
    if (joined := join(kernels, target)) is None:
        halves = parts[: len(parts) // 2], parts[len(parts) // 2 :]
        return [part for half in halves for part in _stranded(half, target, halvings - 1)] if halvings else parts
    ops = tuple(dict.fromkeys(op for part in parts for op in part.ops))
    reads, writes = [a for part in parts for a in part.reads], [a for part in parts for a in part.writes]
    return [Part(joined, ops, sum(part.flops for part in parts), sum(part.traffic for part in parts), reads, writes)]


def assemble(graph: Graph, target: Target, choose: Chooser | None = None) -> Plan:
    return plan_of(arrange(graph, target, choose), graph, target)


def compile_job(job: Job, target: Target, choose: Chooser | None = None, show: Viewer | None = None) -> Plan:
    return assemble(prepare(job, target, show), target, choose)


def plan_task(task: Task, target: Target, choice: Choice) -> Plan:
    """One task by itself, with buffers and scalars numbered as the task lists them."""
    subjects: dict[Array | Scalar, Array | Scalar] = {array: array for array in task.arrays}
    subjects |= {scalar: Scalar(str(number), scalar.dtype) for number, scalar in enumerate(task.scalars)}
    graph = Graph((Work(task, subjects, (), False),), {array: number for number, array in enumerate(task.arrays)})
    return assemble(graph, target, lambda _: choice)


def plan_of(launches: Sequence[Sequence[Leg]], graph: Graph, target: Target) -> Plan:
    external, batches = graph.external, [leg for legs in launches for leg in legs]
    lifetimes: dict[Array, tuple[int, int]] = {}
    for number, parts in enumerate(batches):
        for array in (p.subject for part in parts for p in part.kernel.parameters):
            if isinstance(array, Array):
                lifetimes[array] = (lifetimes.get(array, (number,))[0], number)
    lenders = {array: first for array, (first, _) in lifetimes.items() if array in graph.lenders}
    own = {array: span for array, span in lifetimes.items() if array not in external}
    # An offset changes a kernel's text.
    largest = max((array.nbytes for array in own), default=0)
    nested, lanes = max(largest // 64, _SMALLEST_NESTED) if graph.special else math.inf, lanes_of(launches)
    places, sizes = plan_with_leeway(own, leeway(launches, lanes), lenders, nested)
    offsets = {array: place.offset // array.dtype.itemsize for array, place in places.items() if place.offset}
    starts: dict[Array, int] = {}
    if graph.special and (arena := arena_for(launches, places, sizes, target)):
        starts, sizes = arena[0], (arena[1],)

    def home_of(array: Array) -> Array | int:
        return places[array].home if array in places else array

    def operand(parameter: Parameter, lane: int) -> Operand:
        subject, role = parameter.subject, parameter.role
        if isinstance(subject, Array):
            if role == "shift":
                return Operand("shift", external[subject], "int64")
            home = 0 if subject is ARENA else home_of(subject)
            return Operand("buffer", external[home]) if isinstance(home, Array) else Operand("scratch", home)
        if subject is None:
            return Operand("faults") if role == "faults" else Operand("counters", lane)
        if isinstance(subject, Scalar):
            return Operand("scalar", int(subject.name), SCALAR_TYPES[parameter.type])
        return Operand("value", subject, SCALAR_TYPES[parameter.type])

    def launch(legs: Sequence[Leg], lane: int) -> Launch:
        parts = [part for leg in legs for part in leg]
        # Tensor cores work under a branch only as a relay writes it.
        relayed = (
            len(legs) > 1 or len(parts) > 1 and any(part.kernel.alone and not part.kernel.joined for part in parts)
        )
        # As arguments, offsets leave the text alike wherever the arrays lie.
        roomy = relayed or 16 * sum(len(part.kernel.parameters) for part in parts) <= target.argument_bytes
        kernels = [[part.kernel.starting_at(offsets, as_arguments=roomy) for part in leg] for leg in legs]
        if relayed:
            rendered = render_relay(kernels, home_of, starts, target)
            schedule = f"relay of {len(legs)}"
        else:
            rendered = render(kernels[0], starts)
            named = len(parts) == 1 or parts[0].kernel.joined
            schedule = ", ".join(part.kernel.schedule for part in parts) if named else f"batch of {len(parts)}"
        return Launch(
            rendered.name,
            rendered.source,
            rendered.groups,
            rendered.group_size,
            tuple(operand(parameter, lane) for parameter in rendered.parameters),
            rendered.patches,
            tuple(dict.fromkeys(op for part in parts for op in part.ops)),
            schedule,
            sum(part.flops for part in parts),
            sum(part.traffic for part in parts),
        )

    faults = {fault for parts in batches for part in parts for fault in part.kernel.faults}
    return Plan(tuple(map(launch, launches, lanes)), sizes, tuple(sorted(faults)), routes_of(launches, lanes, places))
