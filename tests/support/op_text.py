"""Ops from text, run by the interpreter: no device is needed."""

import textwrap

import numpy as np

from opgen.compiler.gradient import derive, differentiable
from opgen.compiler.ir import interpreter
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.instance import SEED
from opgen.compiler.language import Source, TensorType, instantiate, load_ops


def op_of(text):
    """The last op in the text."""
    return list(load_ops([Source.of("test.op", textwrap.dedent(text).lstrip("\n"))]).values())[-1]


def tensor(*shape, dtype="float32"):
    return TensorType(DType[dtype], shape)


def prepare(text, **arguments):
    """The instance for NumPy arrays and plain values, with its arrays and scalars."""
    op, arrays = op_of(text), {}

    def describe(name, value):
        if isinstance(value, list):
            return tuple(describe(f"{name}.{at}", member) for at, member in enumerate(value))
        if isinstance(value, np.ndarray):
            arrays[name] = value
            return TensorType(DType[value.dtype.name], value.shape)
        return value

    instance = instantiate(op, {name: describe(name, value) for name, value in arguments.items()})
    return instance, arrays, {SEED.name: 7} | arguments


def run(text, **arguments):
    """Every tensor after the op has run, by name."""
    instance, arrays, scalars = prepare(text, **arguments)
    return interpreter.run(instance.forward, arrays, scalars)


def gradients(text, cotangents=None, **arguments):
    """The gradient of each input, from nothing but what is saved. Cotangents are ones unless given."""
    instance, arrays, scalars = prepare(text, **arguments)
    names = [array.name for array in differentiable(instance)]
    gradient = derive(instance, frozenset(names))
    memory = interpreter.run(gradient.forward, arrays, scalars)
    cotangents = cotangents or {output.name: np.ones(output.shape) for output in instance.outputs}
    given = {array.name: memory[array.name] for array in gradient.saved}
    given |= {f"{name}.grad": values for name, values in cotangents.items()}
    result = interpreter.run(gradient.backward(frozenset(cotangents)), given, scalars)
    return {name: result[f"{name}.grad"] for name in names}
