"""What every optimizer has: groups of parameters with their options, and state for each parameter."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, MemberNameError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.core.live import cannot_replay, read_state

Group = dict[str, Any]
Parameters = Iterable[Tensor] | Iterable[tuple[str, Tensor]] | Iterable[Group]


def state_dtype(parameter: Tensor) -> Any:
    """State stays in float32 beside 16-bit parameters."""
    return parameter.dtype.compute


class Optimizer:
    """The base of optimizers. A subclass gives `step`."""

    def __init__(self, params: Parameters, defaults: Mapping[str, Any]) -> None:
        if isinstance(params, Tensor) or not isinstance(params, Iterable):
            raise ArgumentTypeError(f"an optimizer takes model.parameters() or a list, not a {type(params).__name__}")
        cannot_replay("it makes an optimizer")  # A replay would go on from the state of the last call.
        self.defaults = dict(defaults)
        self.state: defaultdict[Tensor, dict[str, Any]] = defaultdict(dict)
        self.param_groups: list[Group] = []
        groups: list[Any] = list(params)
        if not groups:
            raise ArgumentError("the optimizer got an empty list of parameters")
        for group in groups if isinstance(groups[0], dict) else [{"params": groups}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: Group) -> None:
        if "params" not in param_group:
            raise MemberNameError(f"a parameter group needs the key 'params', and has {list(param_group)}")
        given = param_group["params"]
        if isinstance(given, set):
            raise ArgumentTypeError("parameters need an order that is the same in every run, and a set has none")
        members = [given] if isinstance(given, Tensor) else [p[1] if isinstance(p, tuple) else p for p in given]
        known = {id(parameter) for parameter in self._parameters()}
        for parameter in members:
            if not isinstance(parameter, Tensor):
                raise ArgumentTypeError(f"an optimizer updates tensors, not a {type(parameter).__name__}")
            if not parameter.is_leaf:
                raise ArgumentError("an optimizer cannot update a tensor that was computed from others (not a leaf)")
            if id(parameter) in known:
                raise ArgumentError(f"a parameter of shape {list(parameter.shape)} is given to the optimizer twice")
            known.add(id(parameter))
        group = {**self.defaults, **param_group, "params": members}
        self._check(group)
        self.param_groups.append(group)

    def _check(self, group: Group) -> None:
        """Raises if a group's options make no sense."""

    def _parameters(self) -> list[Tensor]:
        return [parameter for group in self.param_groups for parameter in group["params"]]

    def _expose(self) -> None:
        """Makes a step that is being captured depend on the rates and counts, which are otherwise live."""
        for mapping in (*self.param_groups, *self.state.values()):
            read_state(mapping, *mapping)

    def zero_grad(self, set_to_none: bool = True) -> None:
        for parameter in self._parameters():
            if set_to_none:
                parameter.grad = None
            elif parameter.grad is not None:
                parameter.grad.zero_()

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        raise UnsupportedError(f"{type(self).__name__} has no step method")

    def state_dict(self) -> dict[str, Any]:
        """State and options, with parameters as numbers. The tensors are the optimizer's own, not copies."""
        self._expose()
        numbers = {id(parameter): number for number, parameter in enumerate(self._parameters())}
        return {
            "state": {numbers[id(parameter)]: dict(state) for parameter, state in self.state.items() if state},
            "param_groups": [{**g, "params": [numbers[id(p)] for p in g["params"]]} for g in self.param_groups],
        }

    def load_state_dict(self, state_dict: Mapping[str, Any]) -> None:
        """Copies state in, or changes nothing if it does not fit."""
        if "param_groups" not in state_dict or "state" not in state_dict:
            found = list(state_dict)[:3]
            raise MemberNameError(f"an optimizer's state dict has 'state' and 'param_groups', not keys like {found}")
        groups = state_dict["param_groups"]
        theirs, ours = ([len(group["params"]) for group in side] for side in (groups, self.param_groups))
        if theirs != ours:
            raise ArgumentError(f"the saved groups have {theirs} parameters, and this optimizer's have {ours}")
        numbers = [number for group in groups for number in group["params"]]
        pairs = [(p, state_dict["state"].get(n, {})) for p, n in zip(self._parameters(), numbers, strict=True)]
        for parameter, saved in pairs:
            for name, value in saved.items():
                if isinstance(value, Tensor) and value.dim() and value.shape != parameter.shape:
                    shapes = f"{list(value.shape)}, and its parameter {list(parameter.shape)}"
                    raise ArgumentError(f"the saved {name} has shape {shapes}")
        self._expose()
        with rt.no_grad():
            for parameter, saved in pairs:
                self._restore(parameter, saved)
        for group, options in zip(self.param_groups, groups, strict=True):
            group.update(options, params=group["params"])

    def _restore(self, parameter: Tensor, saved: Mapping[str, Any]) -> None:
        # The dictionary and its tensors stay the same objects, since a captured step holds them.
        state = self.state[parameter]
        for name in set(state) - set(saved):
            del state[name]
        for name, value in saved.items():
            if name == "step" or not isinstance(value, Tensor):
                state[name] = int(value) if name == "step" else value
            elif isinstance(state.get(name), Tensor):
                state[name].copy_(value)
            else:
                state[name] = (value.to(state_dtype(parameter)) if value.dtype.is_floating_point else value).clone()

    def __repr__(self) -> str:
        self._expose()
        groups = ({**group, "params": len(group["params"])} for group in self.param_groups)
        return "\n  ".join([f"{type(self).__name__}(", *map(str, groups)]) + "\n)"
