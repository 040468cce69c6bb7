"""The checks that need no shapes: every name is defined once, and used as what it is."""

from __future__ import annotations

import keyword
from collections.abc import Collection, Iterator, Mapping, Sequence

from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.language import syntax as s
from opgen.compiler.language.folds import REDUCTIONS, SCAN_OPTIONS
from opgen.compiler.language.functions import FUNCTIONS
from opgen.compiler.language.names import CALLABLE, left_binders, own_names, size_names
from opgen.compiler.language.ranges import SCANS
from opgen.compiler.language.source import Place, suggestion
from opgen.compiler.language.types import is_generic
from opgen.compiler.language.values import CONSTANTS, wrong_count

Faults = Iterator[tuple[Place, str]]
_SCALAR_KINDS = ("int", "float", "bool", "axis", "axes", "type", "word")
_RANDOM = ("uniform", "normal", "random_bits")
_TENSOR_TYPES = ("float", "int", "wide", *DType.__members__)


def _new_name(place: Place, name: str, taken: Collection[str], in_python: bool = False) -> Faults:
    if "." in name:
        yield place, f"'{name}' cannot be defined here. Gradients are assigned in a 'grad:' block, for inputs."
    elif in_python and keyword.iskeyword(name):
        yield place, f"'{name}' is a keyword in Python, so the generated function cannot use it. Try '{name}_'."
    elif in_python and name.startswith("_"):
        yield place, "Names that start with '_' are kept for generated code."
    elif name in CONSTANTS:
        yield place, f"'{name}' is a constant of the language. Choose another name."
    elif name in taken:
        yield place, f"'{name}' is already defined. Choose another name."


class Checker:
    """Yields the mistakes in definitions, given the names of all helpers."""

    def __init__(self, helpers: Mapping[str, s.Helper]) -> None:
        self.helpers = helpers

    def helper(self, helper: s.Helper) -> Faults:
        if helper.name in CALLABLE:
            yield helper.place, f"'{helper.name}' is a built-in function. Choose another name."
        known: set[str] = set(CONSTANTS)
        for name in helper.parameters:
            yield from _new_name(helper.place, name, known)
            known.add(name)
        for local in helper.locals:
            yield from self.term(local.value, known)
            yield from _new_name(local.place, local.name, known)
            known.add(local.name)
        yield from self.term(helper.result, known)

    def op(self, definition: s.Definition) -> Faults:
        if definition.name not in CONSTANTS or keyword.iskeyword(definition.name):
            yield from _new_name(definition.place, definition.name, (), in_python=True)
        yield from self._signature(definition)
        known = set(own_names(definition))
        for let in definition.lets:
            yield from self.term(let.value, known)
        inouts = {tensor.name for tensor in definition.tensors if tensor.inout}
        outputs = {output.name for output in definition.outputs}
        if not inouts and not outputs:
            yield definition.place, "This op has no effect. Give it an output, as in '-> y[N]', or an inout tensor."
        yield from self._block(definition.body, known, outputs, inouts)
        for output in definition.outputs:
            if output.name not in known:
                yield output.place, f"The output {output.name} is never assigned."
        known |= {f"{name}.grad" for name in outputs}
        gradients = {f"{tensor.name}.grad" for tensor in definition.tensors if not tensor.inout}
        gradients |= {f"{scalar.name}.grad" for scalar in definition.scalars if scalar.kind == "float"}
        for grad in definition.grads:
            yield from self._block(grad.body, known, gradients, set())
        for line in definition.checks:
            yield from self._check_line(definition, line)

    def _signature(self, definition: s.Definition) -> Faults:
        taken: set[str] = set()
        for item in (*definition.parameters, *definition.outputs, *definition.lets):
            yield from _new_name(item.place, item.name, taken, in_python=item in definition.parameters)
            taken.add(item.name)
        known, sizes = own_names(definition), size_names(definition.tensors)
        types = {scalar.name for scalar in definition.scalars if scalar.kind == "type"}
        types |= {tensor.type for tensor in definition.tensors if is_generic(tensor.type)}
        for tensor in (*definition.tensors, *definition.outputs):
            if tensor.type not in (*_TENSOR_TYPES, *types):
                yield tensor.place, f"'{tensor.type}' is not a type.{suggestion(tensor.type, (*_TENSOR_TYPES, *types))}"
            if tensor.name in sizes or tensor.name in types:
                yield tensor.place, f"'{tensor.name}' names both a tensor and a size or type."
            for size in tensor.sizes:
                yield from self.term(size, known)
                if not isinstance(size, s.Marked):
                    continue
                if tensor.inout or tensor in definition.outputs:
                    yield size.place, f"Only an input that is not written can have a size marked '{size.mark}'."
                elif size.mark == "*" and not (tensor.variadic and isinstance(size.size, s.Name)):
                    yield size.place, "'*' marks one named size of a list of tensors, as in *xs[*N, D]."
        for scalar in definition.scalars:
            yield from self._scalar(scalar, known, sizes)

    def _scalar(self, scalar: s.ScalarParameter, known: Collection[str], sizes: Collection[str]) -> Faults:
        if scalar.kind not in _SCALAR_KINDS or scalar.kind == "word" and not scalar.words:
            yield (
                scalar.place,
                f"'{scalar.kind}' is not a kind of argument.{suggestion(scalar.kind, _SCALAR_KINDS[:-1])}",
            )
        elif scalar.pack and scalar.kind not in ("int", "bool"):
            yield scalar.place, "Only int and bool arguments can be packs."
        elif scalar.kind in ("axis", "axes") and scalar.of is None:
            yield scalar.place, f"Say which size this is about, as in '{scalar.name}: {scalar.kind} of N'."
        elif scalar.of is not None and scalar.kind not in ("axis", "axes") and not scalar.pack:
            yield scalar.place, "'of' follows axis, axes or a pack such as int..."
        elif scalar.of is not None and scalar.of not in (sizes if scalar.kind == "axis" else known):
            yield scalar.place, f"'{scalar.of}' is not a size of an input.{suggestion(scalar.of, sizes)}"
        if scalar.default is not None:
            yield from self._literal(scalar.default)

    def _literal(self, term: s.Term) -> Faults:
        yield from Checker({}).term(term, CONSTANTS)
        for part in term.walk():
            if isinstance(part, s.Fold) or (isinstance(part, s.Apply) and part.name in _RANDOM):
                yield part.place, "Only constants can be used here."

    def _check_line(self, definition: s.Definition, line: s.CheckLine) -> Faults:
        parameters, seen = {parameter.name: parameter for parameter in definition.parameters}, set()
        for given in line.given:
            parameter = parameters.get(given.name)
            if parameter is None:
                yield (
                    given.place,
                    f"{definition.name} has no parameter '{given.name}'.{suggestion(given.name, parameters)}",
                )
            elif given.name in seen and not (isinstance(parameter, s.TensorParameter) and parameter.variadic):
                yield given.place, f"{given.name} is given twice."
            if isinstance(given, s.GivenTensor) and given.type is not None and given.type not in DType.__members__:
                yield given.place, f"'{given.type}' is not a dtype.{suggestion(given.type, DType.__members__)}"
            seen.add(given.name)
            for part in given.parts:
                yield from self._literal(part)

    def _block(self, block: Sequence[s.Term], known: set[str], declared: set[str], inouts: set[str]) -> Faults:
        """Adds what the block assigns to `known`."""
        for term in block:
            if isinstance(term, s.Require):
                yield from self.term(term.condition, known)
            elif isinstance(term, s.Branch):
                yield from self.term(term.condition, known)
                other = set(known)
                yield from self._block(term.then, known, declared, inouts)
                yield from self._block(term.otherwise, other, declared, inouts)
                known |= other
            elif isinstance(term, s.Assignment):
                yield from self._assignment(term, known, declared, inouts)
                known.add(term.target.name)

    def _assignment(self, term: s.Assignment, known: set[str], declared: set[str], inouts: set[str]) -> Faults:
        name = term.target.name
        if "." in name and name not in declared:
            hint = suggestion(name, [each for each in declared if "." in each])
            yield term.place, f"{name} cannot be assigned here: a 'grad:' block assigns those of inputs.{hint}"
        elif name in known and name not in inouts:
            advice = "Each tensor is assigned once, and an input only if it is marked inout."
            yield term.place, f"'{name}' already has a value. {advice}"
        binders, subscripts = left_binders(term, known | declared)
        inner = known | {name} | {binder.name for binder in binders}
        for binder in binders:
            yield from _new_name(binder.place, binder.name, {name})
            yield from self.term(binder.extent, known) if binder.extent else ()
        sizes = [item.args[1] for item in term.target.subscripts if isinstance(item, s.Operator) and item.name == "lt"]
        for part in (*subscripts, *sizes, term.value):
            yield from self.term(part, inner)

    def term(self, term: s.Term, known: Collection[str]) -> Faults:
        if isinstance(term, s.Fold):
            yield from self._fold(term, known)
            return
        if isinstance(term, s.Name | s.Read) and term.name not in known:
            hint = suggestion(term.name, known) if len(term.name) > 1 else ""
            if isinstance(term, s.Name) and not hint:
                hint = f" An index is bound by the left side, or by a reduction such as sum[{term.name}](...)."
            hint = hint or " A tensor is a parameter, or is assigned before it is read."
            yield term.place, f"'{term.name}' is not defined here.{hint}"
        elif isinstance(term, s.Apply):
            yield from self._apply(term, known)
        elif isinstance(term, s.Keyword):
            yield term.place, "Arguments are given by position."
        for part in term.parts:
            yield from self.term(part, known)

    def _apply(self, term: s.Apply, known: Collection[str]) -> Faults:
        if term.name in self.helpers:
            count: int | None = len(self.helpers[term.name].parameters)
        elif term.name in CALLABLE or term.name in known:
            function = FUNCTIONS.get(term.name) or BUILTINS.get(term.name)
            count = function.arity if function else 1
        else:
            hint = suggestion(term.name, [*CALLABLE, *self.helpers])
            if term.name in REDUCTIONS or term.name in SCANS:
                hint = f" Write {term.name}[k](value)."
            yield term.place, f"'{term.name}' is not a function.{hint}"
            return
        spliced = any(isinstance(arg, s.Splice) for arg in term.args)
        if count is not None and count != len(term.args) and not spliced:
            yield term.place, wrong_count(term.name, count, len(term.args))

    def _fold(self, term: s.Fold, known: Collection[str]) -> Faults:
        inner = set(known)
        if term.name in SCANS:
            along = term.binders[0] if len(term.binders) == 1 else None
            if along is None or along.pack or along.extent or along.name not in known:
                yield term.place, f"A scan runs along one index of the left side, as in y[t] = {term.name}[t](x[t])."
        elif term.name not in REDUCTIONS:
            yield term.place, f"'{term.name}' is not a reduction.{suggestion(term.name, [*REDUCTIONS, *SCANS])}"
        used = {part.name for part in term.body.walk() if isinstance(part, s.Name | s.Read | s.Binder)}
        for at, binder in enumerate(term.binders):
            if term.name not in SCANS:
                yield from _new_name(binder.place, binder.name, [each.name for each in term.binders[:at]])
                yield from self.term(binder.extent, known) if binder.extent else ()
                if binder.name not in used and binder.extent is None:
                    yield binder.place, f"The index '{binder.name}' is never used. Use it as a subscript, or remove it."
            inner.add(binder.name)
        options = ("reverse",) if term.name == "argsort" else SCAN_OPTIONS
        for option in term.options:
            if term.name not in SCANS or option.name not in options:
                yield option.place, f"{term.name} has no option '{option.name}'.{suggestion(option.name, options)}"
            yield from self.term(option.value, known)
        yield from self.term(term.body, inner)
