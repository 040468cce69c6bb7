"""From op files to checked ops."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from opgen.compiler.language import syntax as s
from opgen.compiler.language.checker import Checker, Faults
from opgen.compiler.language.files import library_pieces
from opgen.compiler.language.names import helpers_called
from opgen.compiler.language.op import Op
from opgen.compiler.language.parser import parse
from opgen.compiler.language.source import Place, Source, SourceError


@cache
def library_helpers() -> dict[str, s.Helper]:
    found = [item for piece in library_pieces() for item in parse(piece)[0]]
    return {helper.name: helper for helper in found if isinstance(helper, s.Helper)}


def load_ops(sources: Iterable[Source]) -> dict[str, Op]:
    """The ops by name. Raises one `SourceError` for all mistakes that show without shapes."""
    ops, mistakes = load(sources)
    if mistakes:
        raise SourceError(mistakes)
    return ops


def load(sources: Iterable[Source]) -> tuple[dict[str, Op], list[tuple[Place, str]]]:
    """The ops that have no mistakes, and the mistakes of the others."""
    mistakes: list[tuple[Place, str]] = []
    definitions: dict[str, s.Definition] = {}
    own: dict[str, s.Helper] = {}
    for source in sources:
        found, faults = parse(source)
        mistakes += faults
        for item in found:
            if isinstance(item, s.Helper):
                first: s.Term = own.setdefault(item.name, item)
            else:
                first = definitions.setdefault(item.name, item)
            if first is not item:
                where = f"{first.place.source.name}:{first.place.file_line}"
                mistakes.append((item.place, f"'{item.name}' is already defined, at {where}. Rename one of them."))
    calls = helpers_called([*definitions.values(), *own.values()])
    helpers = own if all(call.name in own for call in calls) else {**library_helpers(), **own}
    checker = Checker(helpers)
    faulty = {name: [*checker.helper(helper), *_cycles(helper, helpers)] for name, helper in own.items()}
    mistakes += [fault for faults in faulty.values() for fault in faults]
    ops = {}
    for name, definition in definitions.items():
        faults, used = list(checker.op(definition)), _reached([definition], helpers)
        faults += _hidden(own, used)
        mistakes += faults
        if not faults and not any(faulty.get(helper) for helper in used):
            ops[name] = Op(definition, used)
    return ops, mistakes


def _reached(roots: Sequence[s.Term], helpers: Mapping[str, s.Helper]) -> dict[str, s.Helper]:
    found: dict[str, s.Helper] = {}
    while roots:
        new = {call.name: helpers[call.name] for call in helpers_called(roots) if call.name in helpers}
        roots = [helper for name, helper in new.items() if name not in found]
        found |= new
    return dict(sorted(found.items()))


def _hidden(own: Mapping[str, s.Helper], used: Mapping[str, s.Helper]) -> Faults:
    """A helper may take the name of one in the library, unless that would change another of the library's."""
    for helper in used.values():
        for call in helpers_called([] if helper.name in own else [helper]):
            if call.name in own and own[call.name].source.text != library_helpers()[call.name].source.text:
                yield own[call.name].place, f"The library's {helper.name} needs its own '{call.name}'. Rename this one."


def _cycles(helper: s.Helper, helpers: Mapping[str, s.Helper]) -> Faults:
    if helper.name in _reached([helper], helpers):
        yield helper.place, f"{helper.name} calls itself, directly or through another. Use a recurrence instead."
