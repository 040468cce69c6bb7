"""The pytest plugin: each op in a collected `.op` file is a test. It imports the compiler only once it meets one."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from opgen.compiler.language import Op


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> OpFile | None:
    is_op_file = file_path.suffix == ".op" and not file_path.name.startswith(".")
    return OpFile.from_parent(parent, path=file_path) if is_op_file else None


class OpFile(pytest.File):
    def collect(self) -> Iterator[OpItem]:
        from opgen.compiler.language import load_ops, read_source
        from opgen.compiler.language.files import helpers_beside
        from opgen.errors import OpgenError

        try:
            ops = load_ops([*helpers_beside(self.path), read_source(self.path)])
        except OpgenError as error:
            raise self.CollectError(str(error)) from None
        for name, op in ops.items():
            yield OpItem.from_parent(self, name=name, op=op)


class OpItem(pytest.Item):
    def __init__(self, *, op: Op, **options: Any) -> None:
        super().__init__(**options)
        self.op = op

    def runtest(self) -> None:
        from opgen.checking.run import check_op
        from opgen.driver import open_device

        verdict = check_op(self.op, open_device())
        self.add_report_section("call", "notes", "\n".join(verdict.notes))
        if verdict.failures:
            pytest.fail("\n".join(verdict.failures), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.op.definition.place.file_line - 1, f"op {self.name}"
