"""What is printed is the language: a derived gradient, pasted into its op, passes the check."""

import textwrap
from pathlib import Path

import pytest
from support.op_text import op_of

from opgen.checking.run import check_op
from opgen.compiler.ir.printer import format_program
from opgen.compiler.ir.statements import Scatter
from opgen.compiler.language import load_ops, read_source
from opgen.compiler.language.cases import cases_of
from opgen.compiler.passes.gather import gather
from opgen.package.jobs import stages

LANGUAGE = Path(__file__).parents[1] / "language"
OPS = load_ops(read_source(LANGUAGE / name) for name in ("design.op", "forms.op"))


@pytest.mark.parametrize(
    "name", ["conv", "moving_average", "bag_sum", "axis_softmax", "scans", "elman", "extremes", "diagonal"]
)
def test_printed_statements_can_be_read_again(name):
    op = OPS[name]
    case = cases_of(op)[0]
    forward, backward = (
        format_program(tuple(isinstance(each, Scatter) and gather(each) or each for each in stage.program))
        for stage in stages(case.instance())
    )
    lines = op.definition.source.text.split("\n")
    lets = [lines[let.place.line - 1] for let in op.definition.lets]
    body = textwrap.indent(f"{forward}\ngrad:\n{textwrap.indent(backward, '    ')}", "    ")
    again = op_of("\n".join([f"op {op.definition.signature}:", *lets, body, lines[case.place.line - 1]]))
    assert again.definition.grads and not check_op(again).failures
