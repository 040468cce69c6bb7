import re
from pathlib import Path

import pytest

from opgen.runtime import functions
from opgen.runtime.nn import functional

PAGE = Path(__file__).parents[3] / "docs" / "functions.md"


@pytest.mark.parametrize("module", [functions, functional])
def test_the_manual_lists_every_public_function(module):
    listed = set(re.findall(r"`(\w+)", PAGE.read_text()))
    assert {name.removesuffix("_like") for name in module.__all__} - listed == set()
