"""An op at one call: from its arguments to an `Instance`."""

from __future__ import annotations

import contextlib
import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from opgen.compiler.ir import make
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import SEED, Instance, gradient_of
from opgen.compiler.ir.nodes import Array, Scalar
from opgen.compiler.ir.statements import Origin
from opgen.compiler.language import arguments as checked
from opgen.compiler.language import syntax as s
from opgen.compiler.language import types
from opgen.compiler.language.expressions import Evaluator
from opgen.compiler.language.names import assigned_in, own_names
from opgen.compiler.language.op import Op, TensorType
from opgen.compiler.language.scope import Output, Turn
from opgen.compiler.language.shapes import Input, Names, Unbound
from opgen.compiler.language.source import suggestion
from opgen.compiler.language.statements import MAX_ELEMENTS, Body
from opgen.compiler.language.values import Arithmetic, Members, Mistake, Tensor, Value
from opgen.errors import ArgumentTypeError


class Mistakes(Exception):
    """All that is wrong with one call."""

    def __init__(self, found: list[Mistake]) -> None:
        self.found = found


def instantiate(op: Op, arguments: Mapping[str, Any]) -> Instance:
    """The op for these arguments. Those that are left out take their defaults."""
    try:
        return lower(op, arguments)[0]
    except Mistakes as mistakes:
        first = mistakes.found[0]
        where = f"{first.place.source.name}:{first.place.file_line}"
        raise first.kind(f"{op.name}: {first.message}\n  op {op.definition.signature}\n  at {where}") from None


def lower(op: Op, arguments: Mapping[str, Any]) -> tuple[Instance, list[Turn]]:
    """`instantiate`, which also gives the conditionals that it met, and raises every mistake with its place."""
    try:
        call = _Call(op, arguments)
        return call.instance(), call.out.turns
    except Mistake as mistake:
        raise Mistakes([mistake]) from None
    except RecursionError:
        message = "This op's expressions are nested too deeply. Move a part into a temporary."
        raise Mistakes([Mistake(op.definition.place, message)]) from None


class _Call:
    def __init__(self, op: Op, arguments: Mapping[str, Any]) -> None:
        self.definition = definition = op.definition
        given = dict(_with_defaults(definition, arguments))
        self.operands = {tensor.name: checked.operands(tensor, given[tensor.name]) for tensor in definition.tensors}
        values = {scalar.name: checked.scalar(scalar, given[scalar.name]) for scalar in definition.scalars}
        self.types = types.resolve(definition, self.operands, values)
        self.inputs: list[Array] = []
        self.scalars: list[Scalar] = []
        for scalar in definition.scalars:
            if scalar.kind == "float" and values[scalar.name] is not None:
                source = self._source(scalar.name, values[scalar.name], self.types.real)
                read = make.load(source, ()) if isinstance(source, Array) else source
                values[scalar.name] = make.cast(read, self.types.real)
        self.out = Output(Origin(op.name, definition.place.file_line))
        self.evaluator = Evaluator(op.helpers, Arithmetic(self.types.real), self.out)
        absent = {name: None for name, operands in self.operands.items() if not operands}
        self.names = Names(definition, self.evaluator, {**values, **self.types.named, **absent})

    def _source(self, name: str, operand: types.Operand, dtype: DType) -> Array | Scalar:
        if isinstance(operand, TensorType):
            self.inputs.append(make.array(name, operand.dtype, operand.shape))
            return self.inputs[-1]
        self.scalars.append(Scalar(name, DType.int64 if dtype is DType.bool else dtype))
        return self.scalars[-1]

    def instance(self) -> Instance:
        definition = self.definition
        tensors = self._tensors()
        self.names.values.update(tensors)
        for name, scalar in self.names.relative.items():
            with contextlib.suppress(Unbound):
                self.names.lookup(name, scalar.place)
        # The requirements that come first may be what makes the outputs' shapes valid.
        leading = list(itertools.takewhile(lambda term: isinstance(term, s.Require), definition.body))
        Body(self.evaluator, self.names.scope, frozenset(), {}).run(leading)
        outputs = {output.name: self._output(output) for output in definition.outputs}
        inouts = frozenset(tensor.name for tensor in definition.tensors if tensor.inout)
        targets = {**outputs, **{name: tensors[name] for name in inouts}}
        body = Body(self.evaluator, self.names.scope, own_names(definition), targets, inouts)
        body.run(definition.body[len(leading) :])
        if body.mistakes:
            raise Mistakes(body.mistakes)
        for output in definition.outputs:
            if output.name not in body.assigned:
                raise Mistake(output.place, f"With these arguments, no statement assigns {output.name}.")
        forward, self.out.statements = tuple(self.out.statements), []
        surrogates = self._written(body, tensors, outputs)
        return Instance(
            definition.name,
            tuple(self.inputs),
            tuple(tensor.source for tensor in outputs.values() if isinstance(tensor.source, Array)),
            (*self.scalars, *[SEED] * bool(self.out.draws)),
            forward,
            tuple(self.out.statements),
            frozenset(name for name in inouts if tensors[name] is not None),
            surrogates,
        )

    def _tensors(self) -> dict[str, Tensor | Members | None]:
        inputs = {
            parameter.name: [
                Input(parameter, operand.shape if isinstance(operand, TensorType) else (), member, len(operands))
                for member, operand in enumerate(operands)
            ]
            for parameter in self.definition.tensors
            for operands in [self.operands[parameter.name]]
        }
        self.names.bind([each for members in inputs.values() for each in members])
        tensors: dict[str, Tensor | Members | None] = {}
        for parameter in self.definition.tensors:
            members = []
            for each, operand in zip(inputs[parameter.name], self.operands[parameter.name], strict=True):
                name = f"{parameter.name}.{each.member}" if parameter.variadic else parameter.name
                dtype = self.types.read_as(parameter.type, types.dtype_of(operand))
                members.append(Tensor(each.label, self._source(name, operand, dtype), *self.names.fit(each), dtype))
            tensors[parameter.name] = (
                None if not members else Members(tuple(members)) if parameter.variadic else members[0]
            )
        return tensors

    def _output(self, output: s.TensorParameter) -> Tensor:
        try:
            axes, form = self.names.layout(output)
        except Unbound as error:
            raise Mistake(error.place, f"The shape of {output.name} does not follow from these inputs.") from None
        dtype, shape = self.types.stored(output.type), [math.prod(factors) for factors in axes]
        if math.prod(max(size, 1) for size in shape) > MAX_ELEMENTS:
            raise Mistake(output.place, f"{output.name} would have shape {tuple(shape)}, which no memory can hold.")
        return Tensor(output.name, make.array(output.name, dtype, shape), axes, form, dtype.compute)

    def _written(
        self, forward: Body, inputs: Mapping[str, Tensor | Members | None], outputs: Mapping[str, Tensor]
    ) -> frozenset[str]:
        """Lowers the `grad` blocks, and gives the inputs whose gradient is a surrogate."""
        self.out.origin = replace(self.out.origin, backward=True)
        cotangents: dict[str, Value] = {f"{name}.grad": _gradient(tensor) for name, tensor in outputs.items()}
        targets: dict[str, Tensor | Members | None] = {}
        for name, value in inputs.items():
            if isinstance(value, Members):
                targets[f"{name}.grad"] = Members(tuple(map(_gradient, value.tensors)))
            else:
                gradient = value and _gradient(value)
                targets[f"{name}.grad"] = gradient if gradient and gradient.source else None
        for scalar in (scalar for scalar in self.definition.scalars if scalar.kind == "float"):
            source = next((array for array in self.inputs if array.name == scalar.name), None)
            gradient = _gradient(Tensor(scalar.name, source, (), (), self.types.real))
            targets[gradient.name] = gradient if gradient.source else None
        body = Body(self.evaluator, forward.scope.bind(cotangents), forward.own_names, targets)
        if any(isinstance(tensor.source, Array) and tensor.source.dtype.kind == "float" for tensor in outputs.values()):
            for grad in self.definition.grads:
                body.run(grad.body)
        if body.mistakes:
            raise Mistakes(body.mistakes)
        loose = {name for grad in self.definition.grads if grad.surrogate for name in assigned_in(grad.body)}
        loose &= body.assigned
        return frozenset(array.name for array in self.inputs if f"{array.name.partition('.')[0]}.grad" in loose)


def _gradient(tensor: Tensor) -> Tensor:
    source = tensor.source
    array = gradient_of(source) if isinstance(source, Array) and source.dtype.kind == "float" else None
    return replace(tensor, name=f"{tensor.name}.grad", source=array)


def _with_defaults(definition: s.Definition, arguments: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    names = [parameter.name for parameter in definition.parameters]
    for name in arguments:
        if name not in names:
            raise Mistake(
                definition.place, f"There is no parameter '{name}'.{suggestion(name, names)}", ArgumentTypeError
            )
    for parameter in definition.parameters:
        # A generated function passes `...` for a required argument that was left out.
        if arguments.get(parameter.name, ...) is not ...:
            yield parameter.name, arguments[parameter.name]
        elif isinstance(parameter, s.ScalarParameter) and parameter.default is not None:
            yield parameter.name, checked.literal(parameter.default)
        elif parameter.optional:
            yield parameter.name, None
        else:
            raise Mistake(parameter.place, f"{parameter.name} is not given, and has no default.", ArgumentTypeError)
