"""Random tensors. The distributions are PyTorch's; the numbers that a seed gives are not."""

from __future__ import annotations

from typing import Any, Unpack

from opgen import generated as ops
from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError
from opgen.runtime.core import DType, Generator, Tensor, drawing_from
from opgen.runtime.functions import shaping, sorting
from opgen.runtime.functions.arguments import Ints, Operand
from opgen.runtime.functions.factories import Options, chosen_dtype, finished, full_like, like, shape_of

# The significant bits of the narrow float types.
_DIGITS = {DType.float16: 11, DType.bfloat16: 8}
_PERMUTATION_KEYS = 2**62


def _real_dtype(options: Options) -> DType:
    dtype = chosen_dtype(options)
    if not dtype.is_floating_point:
        raise ArgumentTypeError(f"this distribution needs a float type, not {dtype}")
    return dtype


def _uniform(shape: tuple[int, ...], low: float, high: float, dtype: DType) -> Tensor:
    if dtype in _DIGITS:  # Rounding to a narrow type would reach `high`.
        high -= (high - low) * 2.0 ** -_DIGITS[dtype]
    return ops.uniform(shape, float(low), float(high), dtype)


def rand(
    *sizes: Ints, size: Ints | None = None, generator: Generator | None = None, **options: Unpack[Options]
) -> Tensor:
    """Numbers spread evenly from 0 up to 1."""
    with drawing_from(generator):
        return finished(_uniform(shape_of(sizes, size), 0, 1, _real_dtype(options)), options)


def randn(
    *sizes: Ints, size: Ints | None = None, generator: Generator | None = None, **options: Unpack[Options]
) -> Tensor:
    """Numbers from the standard normal distribution."""
    with drawing_from(generator):
        return finished(ops.normal(shape_of(sizes, size), 0.0, 1.0, _real_dtype(options)), options)


def randint(
    *given: Any,
    low: int = 0,
    high: int | None = None,
    size: Ints | None = None,
    generator: Generator | None = None,
    **options: Unpack[Options],
) -> Tensor:
    """`randint([low,] high, size)`: whole numbers from low up to, but without, high."""
    rest = list(given)
    if size is None and rest:
        size = rest.pop()
    if high is None and rest:
        high = rest.pop()
    if rest:
        low = rest.pop()
    if rest or high is None or size is None:
        raise ArgumentTypeError("randint takes (high, size) or (low, high, size)")
    if not 0 < high - low < 2**63:
        raise ArgumentError(f"randint needs low < high, less than 2**63 apart, and has {low} and {high}")
    with drawing_from(generator):
        return finished(ops.randint(shape_of((size,)), low, high, chosen_dtype(options, DType.int64)), options)


def rand_like(input: Tensor, **options: Unpack[Options]) -> Tensor:
    """`rand`, with the shape and type of another tensor."""
    return rand(input.shape, **like(input, options))


def randn_like(input: Tensor, **options: Unpack[Options]) -> Tensor:
    """`randn`, with the shape and type of another tensor."""
    return randn(input.shape, **like(input, options))


def randint_like(input: Tensor, low: int = 0, high: int | None = None, **options: Unpack[Options]) -> Tensor:
    """`randint`, with the shape and type of another tensor."""
    bounds = (low,) if high is None else (low, high)
    return randint(*bounds, input.shape, **like(input, options))


def randperm(n: int, *, generator: Generator | None = None, **options: Unpack[Options]) -> Tensor:
    """The numbers below n, in a random order."""
    order = sorting.argsort(randint(_PERMUTATION_KEYS, (n,), generator=generator))
    return finished(order.to(chosen_dtype(options, DType.int64)), options)


def normal(
    mean: Operand = 0.0,
    std: Operand = 1.0,
    size: Ints | None = None,
    *,
    generator: Generator | None = None,
    **options: Unpack[Options],
) -> Tensor:
    """Normal numbers. Without a size, the mean or the deviation is a tensor that gives the shape."""
    if not isinstance(std, Tensor) and not std >= 0:
        raise ArgumentError(f"std cannot be {std}")
    tensors = [value for value in (mean, std) if isinstance(value, Tensor)]
    if (size is None) != bool(tensors):
        raise ArgumentTypeError("normal takes numbers and a size, or tensors and no size")
    if size is not None:
        with drawing_from(generator):
            return finished(ops.normal(shape_of((size,)), float(mean), float(std), _real_dtype(options)), options)
    shape = shaping.broadcast_shapes(*(tensor.shape for tensor in tensors))
    return (randn(shape, generator=generator, **like(tensors[0], options)) * std + mean).detach()


def bernoulli(input: Tensor, p: float | None = None, *, generator: Generator | None = None) -> Tensor:
    """Ones with the probabilities in a tensor, or with probability p, and otherwise zeros."""
    if p is not None and not 0 <= p <= 1:
        raise ArgumentError(f"a probability is between 0 and 1, not {p}")
    chances = input.detach() if p is None else full_like(input, p, dtype=DType.float32)
    with drawing_from(generator):
        return ops.bernoulli(chances).to(input.dtype)


def multinomial(
    input: Tensor, num_samples: int, replacement: bool = False, *, generator: Generator | None = None
) -> Tensor:
    """Classes drawn in proportion to the weights in each row."""
    if input.dim() not in (1, 2) or input.shape[-1] == 0:
        raise ShapeError(f"multinomial takes one or more rows of weights, not shape {tuple(input.shape)}")
    if num_samples < 1 or (not replacement and num_samples > input.shape[-1]):
        raise ArgumentError(f"cannot draw {num_samples} of {input.shape[-1]} classes with replacement={replacement}")
    with drawing_from(generator):
        if replacement or num_samples == 1:
            return ops.multinomial(input.detach(), num_samples)
        return sorting.topk(ops.race(input.detach()), num_samples).indices


def uniform_(input: Tensor, a: float = 0.0, b: float = 1.0, *, generator: Generator | None = None) -> Tensor:
    """Fills a tensor with numbers spread evenly from a up to b."""
    if not a <= b:
        raise ArgumentError(f"uniform_ needs a <= b, and has {a} and {b}")
    with drawing_from(generator):
        return input.copy_(_uniform(tuple(input.shape), a, b, _real_dtype({"dtype": input.dtype})))


def normal_(input: Tensor, mean: float = 0.0, std: float = 1.0, *, generator: Generator | None = None) -> Tensor:
    """Fills a tensor with normal numbers."""
    return input.copy_(normal(mean, std, input.shape, generator=generator, dtype=input.dtype))


def bernoulli_(input: Tensor, p: Operand = 0.5, *, generator: Generator | None = None) -> Tensor:
    """Fills a tensor with ones with probability p, and otherwise zeros."""
    if isinstance(p, Tensor):
        return input.copy_(bernoulli(p.expand(input.shape), generator=generator))
    return input.copy_(bernoulli(input, p, generator=generator))


def exponential_(input: Tensor, lambd: float = 1.0, *, generator: Generator | None = None) -> Tensor:
    """Fills a tensor with waiting times at a rate."""
    if not lambd > 0:
        raise ArgumentError(f"the rate must be positive, not {lambd}")
    even = rand(input.shape, generator=generator, dtype=_real_dtype({"dtype": input.dtype}).compute)
    return input.copy_(ops.log1p(-even) / -lambd)


def random_(input: Tensor, low: int, to: int | None = None, *, generator: Generator | None = None) -> Tensor:
    """Fills a tensor with whole numbers below `to`. With one bound, they start at zero."""
    bounds = (low,) if to is None else (low, to)
    return input.copy_(randint(*bounds, input.shape, generator=generator))
