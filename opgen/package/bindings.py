"""The Python text of a generated package."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language import Op
from opgen.compiler.language import syntax as s
from opgen.compiler.language.arguments import literal, scalar
from opgen.compiler.stored import file_stem
from opgen.package.folder import HEADER

# The version of `opgen.runtime.binding` that the templates are written for.
BINDING_VERSION = 1
_SCALAR_TYPES = {"axis": "int", "axes": "int | Sequence[int]", "float": "float | Tensor", "type": "DType"}


@cache
def _template(name: str) -> Any:
    import jinja2  # A build in which nothing has changed does without it.

    text = (files("opgen.package") / "templates" / f"{name}.py.jinja").read_text(encoding="utf-8")
    return jinja2.Template(text, trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined)


def op_module(op: Op, file: str) -> str:
    definition = op.definition
    parameters, has_default = [], False
    for parameter in definition.parameters:
        default = _default(parameter)
        # Python allows no parameter without a default after one that has one.
        default = "_REQUIRED" if default is None and has_default else default
        has_default = default is not None
        parameters.append(f"{parameter.name}: {_annotation(parameter)}" + f" = {default}" * has_default)
    listed = ", ".join(parameters)
    if len(op.name) + len(listed) > 90:
        listed = "\n" + "".join(f"    {parameter},\n" for parameter in parameters)
    typing = [name for name, sign in (("Any", "= _REQUIRED"), ("Literal", "Literal[")) if sign in listed]
    imports = ["from collections.abc import Sequence"] * ("Sequence[" in listed)
    imports += [f"from typing import {', '.join(typing)}"] * bool(typing)
    count = len(definition.outputs)
    text: str = _template("op").render(
        header=HEADER,
        imports=imports,
        uses_dtype=any(each.kind == "type" for each in definition.scalars),
        uses_required="Any" in typing,
        name=op.name,
        source=_escaped(op.text, "'"),
        file=_quoted(file),
        line=definition.source.first_line,
        parameters=listed,
        arguments=", ".join(parameter.name for parameter in definition.parameters),
        result="None" if not count else "Tensor" if count == 1 else f"tuple[{', '.join(['Tensor'] * count)}]",
        doc=_escaped(f"{definition.doc}\n\n{definition.signature}".strip(), '"'),
    )
    return text


def package_modules(names: Iterable[str], sources: Mapping[str, bytes]) -> dict[str, str]:
    """`sources` has the content of each op file, by its path from the package."""
    digests = [
        (_quoted(path), hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16])
        for path, content in sorted(sources.items())
    ]
    ops = [(name, file_stem(name)) for name in sorted(names)]
    return {
        "__init__.py": _template("package").render(header=HEADER, ops=ops),
        "_ops/__init__.py": _template("ops").render(header=HEADER, binding_version=BINDING_VERSION, sources=digests),
        "py.typed": "",
    }


def _quoted(text: str) -> str:
    return json.dumps(text) if text.isascii() else ascii(text)


def _escaped(text: str, quote: str) -> str:
    return text.replace("\\", "\\\\").replace("\0", "\\0").replace(quote * 3, f"\\{quote}" * 3)


def _annotation(parameter: s.TensorParameter | s.ScalarParameter) -> str:
    if isinstance(parameter, s.TensorParameter):
        broadcasts = all(isinstance(size, s.Marked) for size in parameter.sizes) and not parameter.inout
        base = "Sequence[Tensor]" if parameter.variadic else "Tensor | float" if broadcasts else "Tensor"
        return base + " | None" * parameter.optional
    if parameter.kind == "word":
        base = f"Literal[{', '.join(map(_quoted, parameter.words))}] | str"
    else:
        base = _SCALAR_TYPES.get(parameter.kind, parameter.kind)
    return base + f" | Sequence[{base}]" * parameter.pack + " | None" * (parameter.optional or parameter.kind == "axes")


def _default(parameter: s.TensorParameter | s.ScalarParameter) -> str | None:
    if isinstance(parameter, s.TensorParameter) or parameter.default is None:
        return "None" if parameter.optional else None
    value = scalar(parameter, literal(parameter.default))
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return f"DType.{value}" if isinstance(value, DType) else _quoted(value) if isinstance(value, str) else repr(value)
