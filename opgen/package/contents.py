"""What a package holds for one op."""

from __future__ import annotations

from collections.abc import Iterable

from opgen.compiler import stored
from opgen.compiler.ir.instance import Instance
from opgen.compiler.language import Op, SourceError
from opgen.compiler.language.arguments import literal, scalar
from opgen.compiler.language.cases import case_of
from opgen.compiler.language.source import Place
from opgen.compiler.language.syntax import CheckLine, ScalarParameter
from opgen.compiler.pipeline import compile_job
from opgen.compiler.target import Target
from opgen.package import bindings
from opgen.package.folder import HEADER
from opgen.package.jobs import stages

_ANY_DEVICE = Target(fp64=True, max_allocation=2**62)


def verify(op: Op) -> list[Instance]:
    """The op at each of its `check` lines. Raises one `SourceError` for all that they, or its defaults, show."""
    instances = []
    mistakes: dict[Place, str] = {}
    items: list[ScalarParameter | CheckLine] = [*op.definition.scalars, *op.definition.checks]
    for item in items:
        try:
            if isinstance(item, CheckLine):
                instances.append(case_of(op, item).instance())
            elif item.default is not None:
                scalar(item, literal(item.default))
        except SourceError as error:
            mistakes = dict(error.mistakes) | mistakes
    if mistakes:
        raise SourceError(list(mistakes.items()))
    return instances


def shape_mistakes(ops: Iterable[Op]) -> list[tuple[Place, str]]:
    """All that `verify` finds in any of the ops."""
    mistakes = []
    for op in ops:
        try:
            verify(op)
        except SourceError as error:
            mistakes += error.mistakes
    return mistakes


def binding_files(op: Op, file: str) -> dict[str, str]:
    stem = stored.file_stem(op.name)
    return {f"_ops/{stem}.py": bindings.op_module(op, file), f"ir/{stem}.json": stored.dump(op)}


def kernel_files(op: Op) -> dict[str, str]:
    """The portable kernels of the op's `check` cases, each once."""
    sources: dict[str, str] = {}
    for number, instance in enumerate(verify(op), 1):
        types = ", ".join(f"{array.name}: {array.dtype}, rank {len(array.shape)}" for array in instance.inputs)
        for stage in stages(instance):
            for launch in compile_job(stage.job("portable"), _ANY_DEVICE).launches:
                sources.setdefault(launch.name, f"// Check {number}, {stage.name} ({types})\n{launch.source.strip()}\n")
    return {f"kernels/{stored.file_stem(op.name)}.cl": "\n".join([f"// {HEADER}\n", *sources.values()])}
