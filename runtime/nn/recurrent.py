"""Recurrent layers. The input's product is taken for all time steps at once, and the rest step by step."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from opgen import generated
from opgen import runtime as rt
from opgen.errors import ArgumentError, ShapeError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import require_tensor
from opgen.runtime.nn import functional as F
from opgen.runtime.nn import init
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import new_parameter

State = tuple[Tensor, ...]  # The hidden state, and for an LSTM the cell state.


def _by_gate(gates: Tensor, state: State) -> Tensor:
    batch, hidden = state[0].shape
    return gates.reshape(batch, gates.shape[1] // hidden, hidden)


def _lstm(from_input: Tensor, from_state: Tensor, state: State) -> State:
    return tuple(generated.lstm_cell(_by_gate(from_input, state), _by_gate(from_state, state), state[1]))


def _gru(from_input: Tensor, from_state: Tensor, state: State) -> State:
    return (generated.gru_cell(_by_gate(from_input, state), _by_gate(from_state, state), state[0]),)


# The number of gates and of state tensors, and the step.
_KINDS: dict[str, tuple[int, int, Callable[[Tensor, Tensor, State], State]]] = {
    "lstm": (4, 2, _lstm),
    "gru": (3, 1, _gru),
    "tanh": (1, 1, lambda from_input, from_state, _: ((from_input + from_state).tanh(),)),
    "relu": (1, 1, lambda from_input, from_state, _: (F.relu(from_input + from_state),)),
}


def _plain_kind(nonlinearity: str) -> str:
    if nonlinearity not in ("tanh", "relu"):
        raise ArgumentError(f"the nonlinearity is 'tanh' or 'relu', not {nonlinearity!r}")
    return nonlinearity


class _Gated(Module):
    def __init__(self, kind: str, input_size: int, hidden_size: int, bias: bool) -> None:
        super().__init__()
        if hidden_size < 1:
            raise ArgumentError(f"hidden_size must be above zero, not {hidden_size}")
        self._kind, self.input_size, self.hidden_size, self.bias = kind, input_size, hidden_size, bias

    def _create(self, suffix: str, inputs: int, device: Any, dtype: Any) -> None:
        rows = _KINDS[self._kind][0] * self.hidden_size
        for name, columns in (("weight_ih", inputs), ("weight_hh", self.hidden_size)):
            self.register_parameter(name + suffix, new_parameter((rows, columns), device, dtype))
        for name in ("bias_ih", "bias_hh"):
            self.register_parameter(name + suffix, new_parameter((rows,), device, dtype) if self.bias else None)

    def reset_parameters(self) -> None:
        for parameter in self.parameters():
            init.uniform_(parameter, -1 / math.sqrt(self.hidden_size), 1 / math.sqrt(self.hidden_size))

    def _project(self, x: Tensor, source: str) -> Tensor:
        return F.linear(x, getattr(self, f"weight_{source}"), getattr(self, f"bias_{source}"))

    def _advance(self, from_input: Tensor, state: State, suffix: str) -> State:
        return _KINDS[self._kind][2](from_input, self._project(state[0], f"hh{suffix}"), state)

    def _check_input(self, input: Tensor, batched_axes: int) -> bool:
        """Whether there is a batch axis."""
        require_tensor(input, type(self).__name__)
        if input.dim() not in (batched_axes - 1, batched_axes) or input.shape[-1] != self.input_size:
            axes = f"{batched_axes - 1} or {batched_axes} axes that end in {self.input_size}"
            raise ShapeError(f"{type(self).__name__} takes {axes}, and got shape {list(input.shape)}")
        return input.dim() == batched_axes

    def _first_state(self, hx: Any, shape: tuple[int, ...], batched: bool, input: Tensor) -> State:
        count = _KINDS[self._kind][1]
        if hx is None:
            return (rt.zeros(shape, dtype=input.dtype),) * count
        given = (hx,) if isinstance(hx, Tensor) else tuple(hx)
        wanted = list(shape if batched else (*shape[:-2], shape[-1]))
        if (shapes := [list(part.shape) for part in given]) != [wanted] * count:
            raise ShapeError(f"{type(self).__name__} takes a state of shapes {[wanted] * count}, and got {shapes}")
        return tuple(part if batched else part.unsqueeze(-2) for part in given)

    @staticmethod
    def _result(state: State, batched: bool) -> Any:
        parts = tuple(part if batched else part.squeeze(-2) for part in state)
        return parts if len(parts) > 1 else parts[0]

    def extra_repr(self) -> str:
        return f"{self.input_size}, {self.hidden_size}"


class _Cell(_Gated):
    def __init__(
        self, kind: str, input_size: int, hidden_size: int, bias: bool = True, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__(kind, input_size, hidden_size, bias)
        self._create("", input_size, device, dtype)
        self.reset_parameters()

    def forward(self, input: Tensor, hx: Any = None) -> Any:
        batched = self._check_input(input, 2)
        input = input if batched else input.unsqueeze(0)
        state = self._first_state(hx, (input.shape[0], self.hidden_size), batched, input)
        return self._result(self._advance(self._project(input, "ih"), state, ""), batched)


class _Layers(_Gated):
    def __init__(
        self,
        kind: str,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        bias: bool = True,
        batch_first: bool = False,
        dropout: float = 0.0,
        bidirectional: bool = False,
        proj_size: int = 0,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(kind, input_size, hidden_size, bias)
        if proj_size:
            raise UnsupportedError("an LSTM with proj_size is not supported")
        if num_layers < 1 or not 0 <= dropout <= 1:
            raise ArgumentError(f"num_layers is at least 1 and dropout in [0, 1], not {num_layers} and {dropout}")
        self.num_layers, self.batch_first = num_layers, batch_first
        self.dropout, self.bidirectional = dropout, bidirectional
        for layer in range(num_layers):
            for suffix in self._suffixes(layer):
                self._create(suffix, hidden_size * (1 + bidirectional) if layer else input_size, device, dtype)
        self.reset_parameters()

    def _suffixes(self, layer: int) -> list[str]:
        return [f"_l{layer}", f"_l{layer}_reverse"][: 1 + self.bidirectional]

    def flatten_parameters(self) -> None:
        """Does nothing: it is a matter of cuDNN's."""

    def _sweep(self, sequence: Tensor, state: State, suffix: str) -> tuple[Tensor, State]:
        direction = -1 if suffix.endswith("_reverse") else 1
        outputs = []
        for from_input in self._project(sequence, f"ih{suffix}").unbind(0)[::direction]:
            state = self._advance(from_input, state, suffix)
            outputs.append(state[0])
        return rt.stack(outputs[::direction]), state

    def forward(self, input: Tensor, hx: Any = None) -> tuple[Tensor, Any]:
        """The last layer's outputs at every step, and every layer's last state."""
        batched = self._check_input(input, 3)
        x = input.unsqueeze(1) if not batched else input.transpose(0, 1) if self.batch_first else input
        if x.shape[0] == 0:
            raise ShapeError(f"{type(self).__name__} needs at least one time step, and got shape {list(input.shape)}")
        shape = (self.num_layers * (1 + self.bidirectional), x.shape[1], self.hidden_size)
        first, last = self._first_state(hx, shape, batched, input), list[State]()
        for layer in range(self.num_layers):
            if layer and self.dropout:
                x = F.dropout(x, self.dropout, self.training)
            outputs = []
            for suffix in self._suffixes(layer):
                output, state = self._sweep(x, tuple(part[len(last)] for part in first), suffix)
                outputs.append(output)
                last.append(state)
            x = rt.cat(outputs, 2) if self.bidirectional else outputs[0]
        x = x.squeeze(1) if not batched else x.transpose(0, 1) if self.batch_first else x
        return x, self._result(tuple(rt.stack(list(parts)) for parts in zip(*last, strict=True)), batched)


class RNN(_Layers):
    """Elman's network. After `nonlinearity` come `bias`, `batch_first`, `dropout` and `bidirectional`."""

    def __init__(
        self,
        input_size: int,
        hidden_size: int,
        num_layers: int = 1,
        nonlinearity: str = "tanh",
        *more: Any,
        **options: Any,
    ) -> None:
        super().__init__(_plain_kind(nonlinearity), input_size, hidden_size, num_layers, *more, **options)


class LSTM(_Layers):
    """Long short-term memory. After the sizes come `num_layers`, `bias`, `batch_first`, `dropout`, `bidirectional`."""

    def __init__(self, input_size: int, hidden_size: int, *more: Any, **options: Any) -> None:
        super().__init__("lstm", input_size, hidden_size, *more, **options)


class GRU(_Layers):
    """Gated recurrent units, with the arguments of `LSTM`."""

    def __init__(self, input_size: int, hidden_size: int, *more: Any, **options: Any) -> None:
        super().__init__("gru", input_size, hidden_size, *more, **options)


class RNNCell(_Cell):
    """One step of `RNN`."""

    def __init__(
        self, input_size: int, hidden_size: int, bias: bool = True, nonlinearity: str = "tanh", **options: Any
    ) -> None:
        super().__init__(_plain_kind(nonlinearity), input_size, hidden_size, bias, **options)


class LSTMCell(_Cell):
    """One step of `LSTM`."""

    def __init__(self, input_size: int, hidden_size: int, bias: bool = True, **options: Any) -> None:
        super().__init__("lstm", input_size, hidden_size, bias, **options)


class GRUCell(_Cell):
    """One step of `GRU`."""

    def __init__(self, input_size: int, hidden_size: int, bias: bool = True, **options: Any) -> None:
        super().__init__("gru", input_size, hidden_size, bias, **options)
