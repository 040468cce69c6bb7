"""The matrices of minimal filtering, from evaluating and interpolating polynomials at a few points."""

from __future__ import annotations

import math
from functools import cache

Matrix = tuple[tuple[float, ...], ...]
# The last point is infinity. Eighths keep the matrices' products exact, and these round less than 1 and 2 do.
_FINITE = {4: (0.0, 1.0, -1.0), 6: (0.0, 0.625, -0.625, 1.5, -1.5)}


def transposed(matrix: Matrix) -> Matrix:
    return tuple(zip(*matrix, strict=True))


def _with_roots(roots: tuple[float, ...]) -> tuple[float, ...]:
    """A monic polynomial's coefficients, lowest first."""
    terms: tuple[float, ...] = (1.0,)
    for root in roots:
        terms = tuple(lower - root * own for lower, own in zip((0.0, *terms), (*terms, 0.0), strict=True))
    return terms


def _evaluation(finite: tuple[float, ...], scales: list[float], terms: int) -> Matrix:
    rows = (tuple(point**n / scale for n in range(terms)) for point, scale in zip(finite, scales, strict=True))
    return (*rows, (0.0,) * (terms - 1) + (1.0,))


@cache
def matrices(places: int, taps: int) -> tuple[Matrix, Matrix, Matrix]:
    """A, G and B, each with a row for a point, such that `sum(y[o] w[k] x[o + k])` is `sum((A y) (G w) (B x))`."""
    finite = _FINITE[places + taps - 1]
    others = [tuple(other for other in finite if other != point) for point in finite]
    scales = [math.prod(point - other for other in rest) for point, rest in zip(finite, others, strict=True)]
    interpolation = (*((*_with_roots(rest), 0.0) for rest in others), _with_roots(finite))
    return _evaluation(finite, [1.0] * len(finite), places), _evaluation(finite, scales, taps), interpolation
