# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
from __future__ import annotations

from opgen.runtime import binding
from opgen.runtime.binding import Tensor

_SOURCE = '''\
op lstm_cell(from_input[B, 4, H], from_state[B, 4, H], cell[B, H]) -> (hidden[B, H], next_cell[B, H]):
    """The input, forget, cell and output gates applied to the cell state."""
    next_cell[b, h] = (sigmoid(lstm_gate(from_input, from_state, b, 1, h)) * cell[b, h]
        + sigmoid(lstm_gate(from_input, from_state, b, 0, h)) * tanh(lstm_gate(from_input, from_state, b, 2, h)))
    hidden[b, h] = sigmoid(lstm_gate(from_input, from_state, b, 3, h)) * tanh(next_cell[b, h])
    check from_input[3, 4, 5], from_state[3, 4, 5], cell[3, 5]

def lstm_gate(from_input, from_state, b, gate, h):
    return from_input[b, gate, h] + from_state[b, gate, h]
'''
_op = binding.Op("lstm_cell", _SOURCE, "ops/recurrent/cells.op", 6, __name__)


def lstm_cell(from_input: Tensor, from_state: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """The input, forget, cell and output gates applied to the cell state.

    lstm_cell(from_input[B, 4, H], from_state[B, 4, H], cell[B, H]) -> (hidden[B, H], next_cell[B, H])
    """
    _result: tuple[Tensor, Tensor] = _op(from_input, from_state, cell)
    return _result
