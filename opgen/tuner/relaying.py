"""Weighs tuned choices against relays. A search times each kernel alone, and so misses the launches that it costs."""

from __future__ import annotations

from collections.abc import Mapping

from opgen.compiler import pipeline, schedules
from opgen.compiler.passes.batch import Leg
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
    ways = [(_arranged(graph, target, tuned), tuned)]
    if "relay" in target.features:
        joinable = {task: _joinable(task, choice, target, results) for task, choice in tuned.items()}
        other = _arranged(graph, target, joinable) if joinable != tuned else []
        if any(len(legs) > 1 for legs in other):
            ways.append((other, joinable))
    launches, choices = min(ways, key=lambda way: len(way[0]))
    return pipeline.plan_of(launches, graph, target), choices


def _arranged(graph: pipeline.Graph, target: Target, choices: Mapping[Task, Choice]) -> list[list[Leg]]:
    by_key = {task.key: choice for task, choice in choices.items()}
    return pipeline.arrange(graph, target, lambda task: by_key[task.key])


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
