# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op gru_cell(from_input[B, 3, H], from_state[B, 3, H], state[B, H]) -> hidden[B, H]:
    """The reset, update and new gates applied to the state."""
    reset[b, h] = sigmoid(from_input[b, 0, h] + from_state[b, 0, h])
    update[b, h] = sigmoid(from_input[b, 1, h] + from_state[b, 1, h])
    fresh[b, h] = tanh(from_input[b, 2, h] + reset[b, h] * from_state[b, 2, h])
    hidden[b, h] = fresh[b, h] + update[b, h] * (state[b, h] - fresh[b, h])
    check from_input[3, 3, 5], from_state[3, 3, 5], state[3, 5]
'''
_op = binding.Op("gru_cell", _SOURCE, "ops/recurrent/cells.op", 13, __name__)


def gru_cell(from_input: Tensor, from_state: Tensor, state: Tensor) -> Tensor:
    """The reset, update and new gates applied to the state.

    gru_cell(from_input[B, 3, H], from_state[B, 3, H], state[B, H]) -> hidden[B, H]
    """
    _result: Tensor = _op(from_input, from_state, state)
    return _result
