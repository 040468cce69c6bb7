"""Weighs tuned choices against relays. A search times each kernel alone, and so misses the launches that it costs."""

from __future__ import annotations

from collections.abc import Mapping

from opgen.compiler import pipeline, schedules
from opgen.compiler.codegen import relay
from opgen.compiler.passes.relay import is_short
from opgen.compiler.plan import Plan
from opgen.compiler.target import Target
from opgen.compiler.task import Choice, Task
from opgen.tuner.results import Results


def assemble(
    graph: pipeline.Graph, target: Target, winners: Mapping[str, Choice], results: Results
) -> tuple[Plan, dict[Task, Choice]]:
    """The plan and its choices: the winners, unless defaults for some short tasks give relays with fewer launches."""
    tuned = {task: winners[task.key] for task in graph.tasks}
    plan = _assembled(graph, target, tuned)
    if "relay" not in target.features:
        return plan, tuned
    joinable = {task: _joinable(task, choice, target, results) for task, choice in tuned.items()}
    other = _assembled(graph, target, joinable) if joinable != tuned else plan
    has_relays = any(launch.name.startswith(relay.NAME) for launch in other.launches)
    return (other, joinable) if has_relays and len(other.launches) < len(plan.launches) else (plan, tuned)


def _assembled(graph: pipeline.Graph, target: Target, choices: Mapping[Task, Choice]) -> Plan:
    by_key = {task.key: choice for task, choice in choices.items()}
    return pipeline.assemble(graph, target, lambda task: by_key[task.key])


def _joinable(task: Task, winner: Choice, target: Target, results: Results) -> Choice:
    """The default, if it has passed its check and the winner has more kernels or other sizes of group."""
    default, usual = schedules.lower_default(task, target)
    if winner == default or not is_short(task.flops, task.traffic, target):
        return winner
    kernels = schedules.lower(task, target, winner)
    alike = len(kernels) <= len(usual) and all(
        kernel.group_size == other.group_size for kernel, other in zip(kernels, usual, strict=False)
    )
    sound = any((trial.choice, trial.status) == (default, "ok") for trial in results.trials(task.key))
    return default if sound and not alike else winner
