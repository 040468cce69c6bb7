"""Ops from a string, with no package on disk."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from typing import Any

from opgen.compiler.language import Source, SourceError
from opgen.compiler.language.loading import load
from opgen.compiler.language.source import suggestion
from opgen.errors import ArgumentError, ArgumentTypeError
from opgen.package import bindings, contents

_FILE = "<opgen.define>"


class Ops:
    """The functions that `define` made, as attributes. If there is only one, calling this calls it."""

    def __init__(self, functions: dict[str, Callable[..., Any]]) -> None:
        vars(self).update(functions)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        raise AttributeError(f"The source defines no op '{name}'.{suggestion(name, vars(self))}")

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        first, *others = vars(self)
        if others:
            raise ArgumentTypeError(f"The source defines several ops, so call one by name, as in ops.{first}(...).")
        return vars(self)[first](*args, **options)

    def __repr__(self) -> str:
        return f"<ops: {', '.join(vars(self))}>"


def define(source: str) -> Ops:
    if not isinstance(source, str):
        raise ArgumentTypeError(f"define takes the text of ops, not a {type(source).__name__}.")
    ops, mistakes = load([Source.of(_FILE, textwrap.dedent(Source.of(_FILE, source).text))])
    mistakes += contents.shape_mistakes(ops.values())
    if mistakes:
        raise SourceError(mistakes)
    if not ops:
        raise ArgumentError("The source defines no op.")
    functions = {}
    for name, op in ops.items():
        module: dict[str, Any] = {"__name__": f"opgen.define.{name}"}
        exec(compile(bindings.op_module(op, _FILE).encode(errors="replace"), _FILE, "exec"), module)
        functions[name] = module[name]
    return Ops(functions)
