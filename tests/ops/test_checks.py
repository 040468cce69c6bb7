"""`opgen check` for every op of the library."""

from pathlib import Path

import pytest

from opgen.checking.run import check_op
from opgen.compiler.language import load_ops, read_source

OPS = load_ops([read_source(path) for path in sorted((Path(__file__).parents[2] / "ops").rglob("*.op"))])


@pytest.mark.parametrize("name", OPS)
def test_gradients_against_finite_differences(name):
    assert OPS[name].definition.doc, "every op of the library has a docstring"
    assert check_op(OPS[name]).failures == []


@pytest.mark.sweep
@pytest.mark.parametrize("name", OPS)
def test_kernels_against_the_interpreter(name, device):
    assert check_op(OPS[name], device).failures == []
