# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op rotary_embedding(x[B..., L, (2, H)], start[]?: int, base: float = 10000.0) -> y[B..., L, (2, H)]:
    """Turns features h and H + h together, by an angle that grows with the position. Positions begin at `start`."""
    angle[l < L, h < H] = float(l + (start[] ?? 0)) * base ** (-float(h) / H)
    y[b..., l, (side, h)] = (x[b..., l, (side, h)] * cos(angle[l, h])
                             + (2 * side - 1) * x[b..., l, (1 - side, h)] * sin(angle[l, h]))
    check x[2, 5, 6], start[] in (1, 9)
'''
_op = binding.Op("rotary_embedding", _SOURCE, "ops/product/attention.op", 51, __name__)


def rotary_embedding(
    x: Tensor,
    start: Tensor | float | None = None,
    base: float | Tensor = 10000.0,
) -> Tensor:
    """Turns features h and H + h together, by an angle that grows with the position. Positions begin at `start`.

    rotary_embedding(x[B..., L, (2, H)], start[]?: int, base: float = 10000.0) -> y[B..., L, (2, H)]
    """
    _result: Tensor = _op(x, start, base)
    return _result
