"""The base class of networks and layers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, Self

from opgen import runtime as rt
from opgen.errors import ArgumentTypeError, StateError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.nn.tree import Tree, join

Hook = Callable[..., Any]


class IncompatibleKeys(NamedTuple):
    """What `load_state_dict` passed over."""

    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        if not self.missing_keys and not self.unexpected_keys:
            return "<All keys matched successfully>"
        return f"IncompatibleKeys(missing_keys={self.missing_keys}, unexpected_keys={self.unexpected_keys})"


class HookHandle:
    """Keeps a hook registered until `remove` is called or its `with` block ends."""

    def __init__(self, hooks: dict[HookHandle, Hook], hook: Hook) -> None:
        self._hooks = hooks
        hooks[self] = hook

    def remove(self) -> None:
        self._hooks.pop(self, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()


class Module(Tree):
    """Holds parameters, buffers and other modules, and computes `forward` when it is called."""

    training: bool
    _forward_pre_hooks: dict[HookHandle, Hook]
    _forward_hooks: dict[HookHandle, Hook]

    def __init__(self) -> None:
        super().__init__()
        self.__dict__.update(training=True, _forward_pre_hooks={}, _forward_hooks={})

    def forward(self, *inputs: Any, **options: Any) -> Any:
        raise UnsupportedError(f"{type(self).__name__} has no forward method")

    def __call__(self, *inputs: Any, **options: Any) -> Any:
        if not (self._forward_pre_hooks or self._forward_hooks):
            return self.forward(*inputs, **options)
        for hook in list(self._forward_pre_hooks.values()):
            if (changed := hook(self, inputs)) is not None:
                inputs = changed if isinstance(changed, tuple) else (changed,)
        output = self.forward(*inputs, **options)
        for hook in list(self._forward_hooks.values()):
            if (changed := hook(self, inputs, output)) is not None:
                output = changed
        return output

    def register_forward_pre_hook(self, hook: Hook) -> HookHandle:
        """Calls `hook(module, inputs)` before `forward`. What it returns replaces the inputs."""
        return HookHandle(self._forward_pre_hooks, hook)

    def register_forward_hook(self, hook: Hook) -> HookHandle:
        """Calls `hook(module, inputs, output)` after `forward`. What it returns replaces the output."""
        return HookHandle(self._forward_hooks, hook)

    def train(self, mode: bool = True) -> Self:
        if not isinstance(mode, bool):
            raise ArgumentTypeError(f"the training mode is True or False, not {mode!r}")
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self) -> Self:
        return self.train(False)

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        for parameter in self.parameters():
            parameter.requires_grad = requires_grad
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        for parameter in self.parameters():
            if parameter.grad is not None and not set_to_none:
                parameter.grad.zero_()
            else:
                parameter.grad = None

    def to(self, *arguments: Any, **options: Any) -> Self:
        """Converts floating-point parameters and buffers as `Tensor.to` would. They stay the same objects."""
        with rt.no_grad():
            for tensor in (*self.parameters(), *self.buffers()):
                if not tensor.dtype.is_floating_point:
                    continue
                converted = tensor.to(*arguments, **options)
                if not converted.dtype.is_floating_point:
                    raise ArgumentTypeError(f"a module converts only to floating-point types, not {converted.dtype}")
                if converted.dtype != tensor.dtype:
                    gradient, tensor.grad = tensor.grad, None
                    tensor.data = converted
                    tensor.grad = None if gradient is None else gradient.to(converted.dtype)
        return self

    def cpu(self) -> Self:
        """Does nothing: every tensor lives on the one OpenCL device."""
        return self

    def cuda(self, device: Any = None) -> Self:
        return self

    def _state(self) -> Iterator[tuple[str, Tensor]]:
        for path, module in self.named_modules(remove_duplicate=False):
            for name, tensor in (*module._parameters.items(), *module._buffers.items()):
                if tensor is not None and name not in module._non_persistent_buffers_set:
                    yield join(path, name), tensor

    def state_dict(self, *, prefix: str = "", keep_vars: bool = False) -> dict[str, Tensor]:
        """Parameters and persistent buffers by dotted name. The tensors share the module's memory."""
        return {prefix + name: tensor if keep_vars else tensor.detach() for name, tensor in self._state()}

    def load_state_dict(self, state_dict: Mapping[str, Any], strict: bool = True) -> IncompatibleKeys:
        """Copies values in. If anything does not fit, it lists every mismatch and changes nothing."""
        if not isinstance(state_dict, Mapping):
            raise ArgumentTypeError(f"a state dict maps names to tensors, and this is a {type(state_dict).__name__}")
        own = dict(self._state())
        # Files from before PyTorch counted batches lack the counter, and PyTorch loads them too.
        missing = [name for name in own if name not in state_dict and not name.endswith("num_batches_tracked")]
        unexpected = [name for name in state_dict if name not in own]
        faults = [f"missing: {name}" for name in missing] + [f"unexpected: {name}" for name in unexpected]
        faults = faults if strict else []
        shared = [(name, tensor, state_dict[name]) for name, tensor in own.items() if name in state_dict]
        for name, tensor, value in shared:
            if not isinstance(value, Tensor):
                faults.append(f"{name} is a {type(value).__name__}, not an opgen tensor")
            elif value.shape != tensor.shape:
                faults.append(f"size mismatch for {name}: {list(value.shape)} given, {list(tensor.shape)} in the model")
        if faults:
            raise StateError("\n  ".join([f"The state dict does not fit {type(self).__name__}:", *faults]))
        with rt.no_grad():
            for _, tensor, value in shared:
                tensor.copy_(value)
        return IncompatibleKeys(missing, unexpected)

    def type(self, dst_type: Any) -> Self:
        return self.to(getattr(dst_type, "dtype", dst_type))

    def double(self) -> Self:
        return self.to(rt.float64)

    def half(self) -> Self:
        return self.to(rt.float16)

    def bfloat16(self) -> Self:
        return self.to(rt.bfloat16)

    def float(self) -> Self:
        return self.to(rt.float32)
