"""Finding the op that made a NaN or an infinity."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from opgen.errors import AnomalyError

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor


def _floats(tensors: Sequence[Tensor]) -> list[NDArray[Any]]:
    return [tensor.numpy() for tensor in tensors if tensor.dtype.is_floating_point]


def inspect(op: str, direction: str, read: Sequence[Tensor], numbers: Sequence[Any], written: Sequence[Tensor]) -> None:
    """Raises for any NaN in `written`, and for an infinity unless the op was given one, as a mask is."""
    for result in _floats(written):
        if np.isfinite(result).all():
            continue
        given = [*_floats(read), *(np.array(number) for number in numbers if not math.isfinite(number))]
        kind, test = ("NaN", np.isnan) if np.isnan(result).any() else ("infinity", np.isinf)
        inherited = any(test(values).any() for values in given)
        if inherited and kind == "infinity":
            continue
        places = np.argwhere(test(result))
        raise AnomalyError(
            f"{op} gave {kind} in the {direction} pass, in {len(places)} of {result.size} elements, "
            f"first at {places[0].tolist()}." + (" One of its inputs already held NaN." if inherited else "")
        )
