"""`opgen show`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Annotated

import typer
from pygments.lexer import Lexer
from rich.console import Console
from rich.syntax import Syntax

from opgen.compiler import schedules
from opgen.compiler.ir.printer import format_program
from opgen.compiler.ir.statements import Program, Scatter
from opgen.compiler.language import Op, Source, instantiate, load_ops, read_source
from opgen.compiler.language.cases import Case, case_of
from opgen.compiler.language.files import helpers_beside, library_folder, op_files, op_name
from opgen.compiler.language.parser import pieces
from opgen.compiler.language.source import suggestion
from opgen.compiler.passes.gather import gather
from opgen.compiler.pipeline import plan_task, prepare
from opgen.compiler.target import Target
from opgen.driver import open_device
from opgen.errors import ArgumentError
from opgen.grammar.lexer import OpLexer
from opgen.package.jobs import Stage, stages


def command(
    op: Annotated[str, typer.Argument(help="One of your ops, or of the library's.")],
    call: Annotated[
        str | None, typer.Argument(help='Shapes and arguments as on a check line: "x[64, 128], beta = 2".')
    ] = None,
    source: Annotated[Path | None, typer.Option(help="Where your op files are.", show_default="ops")] = None,
    kernels: Annotated[bool, typer.Option(help="Show the kernels for the device, and their OpenCL C.")] = True,
    passes: Annotated[bool, typer.Option("--passes", help="Show the statements after each compiler pass.")] = False,
) -> None:
    """Print an op, its gradient, and the kernels that it becomes. Without CALL, for its first check line."""
    found = _find(op, source)
    case = _case(found, call)
    instance = case.instance() if call is None else instantiate(found, case.arguments)
    page = _Page()
    page.heading(f"{op}, from {found.definition.source.name}:{found.definition.source.first_line}")
    page.code(found.text, OpLexer())
    for stage in stages(instance):
        tensors = instance.inputs if stage.name == "forward" else stage.results
        listed = ", ".join(f"{array.name}{list(array.shape)}: {array.dtype}" for array in tensors)
        page.heading(f"{'Forward, for' if stage.name == 'forward' else 'Gradient:'} {listed}")
        page.code(format_program(_gathered(stage.program)), OpLexer())
        if kernels:
            _kernels(page, stage, open_device().target, passes)


class _Page:
    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

    def heading(self, text: str) -> None:
        self.console.print(f"\n{text}", style="bold")

    def code(self, text: str, lexer: Lexer | str) -> None:
        highlighted = Syntax("", lexer, theme="ansi_dark").highlight(text.strip())
        highlighted.rstrip()
        self.console.print(highlighted)


def _find(name: str, source: Path | None) -> Op:
    """Only this op and the helpers are read, so a mistake in another does not stand in the way."""
    roots = [source] if source else [root for root in (Path("ops"), library_folder()) if root.is_dir()]
    known: list[str] = []
    for root in roots:
        every = [piece for path in op_files(root) for piece in pieces(read_source(path))]
        known += filter(None, map(op_name, every))
        if name in known:
            needed = [piece for piece in every if op_name(piece) in (None, name)]
            return load_ops([*helpers_beside(root), *needed])[name]
    raise ArgumentError(f"There is no op '{name}' in {source or 'ops/ or the library'}.{suggestion(name, known)}")


def _case(op: Op, call: str | None) -> Case:
    if call is not None:
        own = op.definition.source
        start = op.definition.body[0].place
        margin = own.text.split("\n")[start.line - 1][: start.column - 1]
        text = f"{own.text}{margin}check {call}"
        op = load_ops([Source.of(own.name, text, own.first_line), *(h.source for h in op.helpers.values())])[op.name]
    if not op.definition.checks:
        raise ArgumentError(f'{op.name} has no check line, so give the shapes, as in: opgen show {op.name} "x[3, 7]"')
    return case_of(op, op.definition.checks[0 if call is None else -1])


def _gathered(program: Program) -> Program:
    """With each scatter as the sum that it will be computed as, where there is one."""
    return tuple((gather(each) if isinstance(each, Scatter) else None) or each for each in program)


def _with_own_names(program: Program, stage: Stage) -> str:
    """The compiler numbers a job's tensors and scalars. This gives them the op's names again."""
    names = {"buffer": [array.name for array in stage.arrays], "scalar": [scalar.name for scalar in stage.scalars]}

    def name(match: re.Match[str]) -> str:
        return re.sub(r"[^\w.]", "_", names[match[1]][int(match[2])])

    return re.sub(r"\b_(buffer|scalar)(\d+)\b", name, format_program(program))


def _kernels(page: _Page, stage: Stage, target: Target, passes: bool) -> None:
    computed: list[Program] = []

    def watch(name: str, program: Program) -> None:
        if name == "kernel":
            computed.append(program)
        elif passes:
            page.heading(f"After the pass '{name}'")
            page.code(_with_own_names(program, stage), OpLexer())

    works = prepare(stage.job("special"), target, watch).works
    for number, (work, program) in enumerate(zip(works, computed, strict=True), 1):
        choice, spaces = schedules.default_choice(work.task, target), schedules.options(work.task, target)
        page.heading(f"Kernel {number} of {len(works)} of the {stage.name} pass, on {target.name}")
        page.code(_with_own_names(program, stage), OpLexer())
        page.console.print(f"Schedule, before tuning: {choice}")
        reasons = (space.reason for space in spaces if space.default.schedule == choice.schedule)
        page.console.print(f"Why: {next(reasons, '')}")
        for launch in plan_task(work.task, target, choice).launches:
            page.code(f"// {launch.groups} groups of {launch.group_size}\n{launch.source.strip()}", "c")
