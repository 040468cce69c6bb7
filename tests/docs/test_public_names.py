import importlib
import re
from pathlib import Path

import pytest

MANUAL = "\n".join(page.read_text() for page in (Path(__file__).parents[2] / "docs").glob("*.md"))
MODULES = """
    amp autograd backends cuda cuda.amp data data.datasets data.transforms distributed distributions interop linalg
    models nn nn.init nn.utils nn.utils.rnn onnx optim optim.lr_scheduler optim.swa_utils utils
"""


@pytest.mark.parametrize("module", ["opgen.runtime", *(f"opgen.runtime.{name}" for name in MODULES.split())])
def test_the_manual_has_every_public_name(module):
    code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", MANUAL, re.DOTALL))
    # The manual writes `Conv1d`-`3d` for a family, and names the `_like` forms in words.
    listed = {re.sub(r"\dd$", "", name) for name in re.findall(r"\w+", code)}
    public = importlib.import_module(module).__all__
    assert [name for name in public if re.sub(r"\dd$|_like$", "", name) not in listed] == []
