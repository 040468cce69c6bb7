"""A checked op, and the description of a tensor argument."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language.syntax import Definition, Helper


class TensorType(NamedTuple):
    dtype: DType
    shape: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.dtype}[{', '.join(map(str, self.shape))}]"


@dataclass(frozen=True, eq=False)
class Op:
    """A definition whose names all resolve, with the helpers that it calls, directly or not."""

    definition: Definition
    helpers: Mapping[str, Helper]

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def text(self) -> str:
        """Source that defines this op and needs no other."""
        return "\n".join([self.definition.source.text, *(helper.source.text for helper in self.helpers.values())])
