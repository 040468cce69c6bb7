"""docs/ops.md is made from the op files. Run this file as a script to write it again."""

from itertools import groupby
from pathlib import Path

from opgen.compiler.language import load_ops, read_source

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "ops.md"
HEAD = """# Op reference

The ops of the library, by their folder under `ops/`. Each is a function in `opgen.generated`, and `opgen show NAME`
prints its source. Scripts usually reach them through [PyTorch's names](functions.md).
[The language](language.md) explains the signatures.

This page is generated from the op files by `python tests/ops/test_reference.py`.
"""


def reference():
    lines = [HEAD]
    paths = sorted((ROOT / "ops").rglob("*.op"))
    ops = load_ops([read_source(path) for path in paths]).values()
    homes = [(Path(op.definition.source.name).parent.name, op.definition) for op in ops]
    for family, members in groupby(sorted(homes, key=lambda home: home[0]), key=lambda home: home[0]):
        lines += [f"## {family.capitalize()}", "", "| Op | Computes |", "|---|---|"]
        for _, definition in members:
            cells = (f"`{definition.signature}`", " ".join(definition.doc.split()))
            lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
        lines.append("")
    return "\n".join(lines)


def test_the_page_is_fresh():
    assert PAGE.read_text() == reference(), "run: python tests/ops/test_reference.py"


if __name__ == "__main__":
    PAGE.write_text(reference())
