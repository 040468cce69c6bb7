"""Matrix products and einsum."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime.core import Tensor
from opgen.runtime.functions import reductions, shaping
from opgen.runtime.functions.arguments import require_tensor

_TERM = re.compile(r"[a-zA-Z]*(\.\.\.)?[a-zA-Z]*")


def matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product. Leading axes broadcast, and a vector is a row on the left and a column on the right."""
    a, b = require_tensor(input, "matmul"), require_tensor(other, "matmul")
    left, right = a._layout.shape, b._layout.shape
    if not left or not right or left[-1] != right[-2 if len(right) > 1 else -1]:
        raise ShapeError(f"shapes {left} and {right} cannot be multiplied")
    if len(right) == 1:
        return matmul(a, b.unsqueeze(1)).squeeze(-1)
    if len(left) == 1:
        return ops.matmul(a.unsqueeze(0), b).squeeze(-2)
    if len(left) > 2 and len(right) == 2 and a.dtype.is_floating_point and b.dtype.is_floating_point:
        return ops.linear(a, b.t())  # One large product, and one sum for the gradient of b.
    return ops.matmul(a, b)


def _product(function: str, a: Tensor, b: Tensor, *ranks: int) -> Tensor:
    if (a.dim(), b.dim()) != ranks or a.shape[:-2] != b.shape[:-2]:
        raise ShapeError(
            f"{function} takes tensors of ranks {ranks} and does not broadcast: "
            f"shapes {tuple(a.shape)} and {tuple(b.shape)} do not fit"
        )
    return matmul(a, b)


def mm(input: Tensor, mat2: Tensor) -> Tensor:
    """The product of two matrices."""
    return _product("mm", input, mat2, 2, 2)


def bmm(input: Tensor, mat2: Tensor) -> Tensor:
    """The products of two batches of matrices."""
    return _product("bmm", input, mat2, 3, 3)


def mv(input: Tensor, vec: Tensor) -> Tensor:
    """A matrix times a vector."""
    return _product("mv", input, vec, 2, 1)


def dot(input: Tensor, tensor: Tensor) -> Tensor:
    """The inner product of two vectors."""
    return _product("dot", input, tensor, 1, 1)


def outer(input: Tensor, vec2: Tensor) -> Tensor:
    """The outer product of two vectors."""
    if (input.dim(), vec2.dim()) != (1, 1):
        raise ShapeError(f"outer takes two vectors, not shapes {tuple(input.shape)} and {tuple(vec2.shape)}")
    return input.unsqueeze(1) * vec2


def _accumulate(input: Tensor, product: Tensor, beta: float, alpha: float) -> Tensor:
    scaled = product if alpha == 1 else product * alpha
    return scaled if beta == 0 else scaled + (input if beta == 1 else input * beta)


def addmm(input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """beta * input + alpha * mm(mat1, mat2)."""
    return _accumulate(input, mm(mat1, mat2), beta, alpha)


def baddbmm(input: Tensor, batch1: Tensor, batch2: Tensor, *, beta: float = 1, alpha: float = 1) -> Tensor:
    """beta * input + alpha * bmm(batch1, batch2)."""
    return _accumulate(input, bmm(batch1, batch2), beta, alpha)


def trace(input: Tensor) -> Tensor:
    """The sum of a matrix's diagonal."""
    if input.dim() != 2:
        raise ShapeError(f"trace takes a matrix, not shape {tuple(input.shape)}")
    return reductions.sum(ops.diagonal(input, 0))


def tensordot(a: Tensor, b: Tensor, dims: int | Sequence[Sequence[int]] = 2) -> Tensor:
    """Sums products over the last axes of a and the first of b, or over two lists of axes."""
    if isinstance(dims, int) and dims < 0:
        raise ArgumentError(f"dims cannot be negative, and it is {dims}")
    left, right = (range(-dims, 0), range(dims)) if isinstance(dims, int) else dims
    a, b = a.movedim([*left], [*range(-len(left), 0)]), b.movedim([*right], [*range(len(right))])
    rows, summed, columns = a.shape[: a.dim() - len(left)], b.shape[: len(right)], b.shape[len(right) :]
    if a.shape[len(rows) :] != summed:
        raise ShapeError(f"tensordot cannot pair axes of sizes {tuple(a.shape[len(rows) :])} and {tuple(summed)}")
    count = math.prod(summed)
    return matmul(a.reshape(math.prod(rows), count), b.reshape(count, math.prod(columns))).view((*rows, *columns))


def _labels(term: str, rank: int, equation: str) -> list[str]:
    """A label for each axis. Those under an ellipsis are numbered from the right, so that they broadcast."""
    if not _TERM.fullmatch(term):
        raise ArgumentError(f"{term!r} in {equation!r} is not letters with at most one '...'")
    before, dots, after = term.partition("...")
    hidden = rank - len(before) - len(after)
    if hidden < 0 or (hidden and not dots):
        raise ShapeError(f"{term!r} in {equation!r} does not fit a tensor of rank {rank}")
    return [*before, *(str(number) for number in reversed(range(hidden))), *after]


def _output_labels(term: str | None, inputs: list[list[str]], equation: str) -> list[str]:
    counts = Counter(label for labels in inputs for label in labels)
    if term is None:
        term = "..." + "".join(sorted(label for label in counts if label.isalpha() and counts[label] == 1))
    hidden = sum(label.isdecimal() for label in counts) if "..." in term else 0
    labels = _labels(term, len(term.replace("...", "")) + hidden, equation)
    for label in labels:
        if label not in counts or labels.count(label) > 1:
            raise ArgumentError(f"{label!r} in the result of {equation!r} is repeated, or is in no operand")
    return labels


def _without_repeats(x: Tensor, labels: list[str]) -> tuple[Tensor, list[str]]:
    for first, label in enumerate(labels):
        if label in labels[first + 1 :]:
            second = labels.index(label, first + 1)
            if x.shape[first] != x.shape[second]:
                raise ShapeError(f"the axes labelled {label!r} have sizes {x.shape[first]} and {x.shape[second]}")
            rest = [other for number, other in enumerate(labels) if number not in (first, second)]
            return _without_repeats(shaping.diagonal(x, 0, first, second), [*rest, label])
    return x, labels


def _lined_up(x: Tensor, labels: list[str], order: list[str]) -> Tensor:
    """A view with one axis for each label in `order`. Those that x lacks have size 1."""
    sizes = dict(zip(labels, x.shape, strict=True))
    permuted = x.permute([labels.index(label) for label in order if label in sizes])
    return permuted.view([sizes.get(label, 1) for label in order])


def einsum(equation: str, *operands: Tensor | Sequence[Tensor]) -> Tensor:
    """A sum of products in Einstein's notation. Operands are multiplied from left to right."""
    given = [x for item in operands for x in (item if isinstance(item, list | tuple) else [item])]
    tensors = [require_tensor(x, "einsum") for x in given]
    left, arrow, right = "".join(equation.split()).partition("->")
    terms = left.split(",")
    if len(terms) != len(tensors):
        raise ArgumentError(f"{equation!r} has {len(terms)} operands, and {len(tensors)} were given")
    inputs = [_labels(term, x.dim(), equation) for term, x in zip(terms, tensors, strict=True)]
    output = _output_labels(right if arrow else None, inputs, equation)
    order = list(dict.fromkeys([*output, *(label for labels in inputs for label in labels)]))
    result, *others = (
        _lined_up(*_without_repeats(x, labels), order) for x, labels in zip(tensors, inputs, strict=True)
    )
    if not others and len(order) > len(output):
        result = reductions.sum(result, range(len(output), len(order)), keepdim=True)
    for number, other in enumerate(others, 2):
        needed = set(output).union(*inputs[number:])
        summed = tuple(dim for dim, label in enumerate(order) if label not in needed)
        result = ops.einsum(result, other, summed) if summed else result * other
    return result.view(result.shape[: len(output)])
