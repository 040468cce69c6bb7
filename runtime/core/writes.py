"""Changing a tensor in place, with the tape kept right."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from opgen.errors import ArgumentTypeError, ShapeError, StateError
from opgen.runtime.core import tensors, views
from opgen.runtime.core.graph import Edge, Rule
from opgen.runtime.core.late import ops
from opgen.runtime.core.layout import Layout
from opgen.runtime.core.modes import Switch, modes

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

_KINDS = ("bool", "int", "float")


def copy(target: Tensor, source: Any, overwrites: bool = True) -> None:
    """Writes a tensor, broadcast and cast, or a number. Without `overwrites`, `source` was computed from `target`."""
    base = target if target._base is None else target._base
    from_tape = isinstance(source, tensors.Tensor) and source.requires_grad and target.dtype.is_floating_point
    if not modes.grad or not (from_tape or base._edge is not None):
        with Switch("grad", False):
            ops.assign(target, source)
        return
    _refuse_leaf(base)
    if base._layout.repeats:
        raise StateError("an expanded tensor cannot be written, since its positions share elements. Clone it first")
    source_edge = views.edge_of(source) if from_tape else None
    with Switch("grad", False):
        ops.assign(target, source)
    kept = base._edge if target is not base else None
    window = None if target is base else views.Window(target, base)
    rule = _gradient_rule(window, kept is not None, source._layout if from_tape else None)
    edge = Edge(Rule("copy_", [edge for edge in (kept, source_edge) if edge is not None], rule))
    if base._edge is not None:
        edge.holder, base._edge.holder = base._edge.holder, None
        if kept is None and overwrites:
            # What was overwritten has no effect, which is a gradient of zero and not of None.
            assert edge.node is not None
            edge.node = Rule("copy_", [*edge.node.edges, base._edge], lambda given: [*rule(given), _zeros(given)])
    base._edge = edge


def _zeros(like: Tensor) -> Tensor:
    zeros: Tensor = ops.full(like._layout.shape, 0, like.dtype)
    return zeros


def _refuse_leaf(base: Tensor) -> None:
    if base._edge is not None and base._edge.node is None:
        raise StateError(
            f"a {base._layout} leaf that requires grad cannot be changed in place, nor can a view of it. "
            "Do it under rt.no_grad(), or on a clone"
        )


def _gradient_rule(
    window: views.Window | None, to_base: bool, source: Layout | None
) -> Callable[[Tensor], Sequence[Tensor]]:
    def rule(gradient: Tensor) -> list[Tensor]:
        part, gradients = gradient, []
        if window is not None:
            whole, written = window.zeros()
            ops.assign(whole, gradient)
            part = written.clone()
            if to_base:
                ops.assign(written, 0)
                gradients.append(whole)
        if source is not None:
            gradients.append(views.sum_to(part, source.shape).to(source.dtype))
        return gradients

    return rule


def update(target: Tensor, function: Callable[..., Tensor], *args: Any, **kwargs: Any) -> Tensor:
    """`target` becomes `function(target, ...)`."""

    def saved(operand: Any) -> Any:  # The gradient may need the values that are about to be overwritten.
        shared = isinstance(operand, tensors.Tensor) and operand._storage is target._storage
        return operand.clone() if shared else operand

    operands, replaceable = (target, *args), _is_replaceable(target)
    taped = [isinstance(item, tensors.Tensor) and item.requires_grad for item in (*operands, *kwargs.values())]
    if modes.grad and any(taped):
        _refuse_leaf(target if target._base is None else target._base)
        if not replaceable:
            operands, kwargs = tuple(map(saved, operands)), {name: saved(value) for name, value in kwargs.items()}
    result = function(*operands, **kwargs)
    if result.shape != target.shape:
        raise ShapeError(f"a {target._layout} tensor cannot take a result of shape {list(result.shape)} in place")
    if _KINDS.index(result.dtype.kind) > _KINDS.index(target.dtype.kind):
        raise ArgumentTypeError(f"a {target._layout} tensor cannot take a {result.dtype} result in place")
    if replaceable:
        fresh = result._layout is target._layout and all(result is not operand for operand in args)
        _replace(target, result if fresh and result._base is None else result.to(target.dtype, copy=True))
    else:
        copy(target, result, overwrites=False)
    return target


def _is_replaceable(target: Tensor) -> bool:
    """Whether `target` is an activation that alone shows its memory. It can then take the result's without a copy."""
    activation = target._storage.block is None or (modes.grad and not target.is_leaf)
    return activation and target._layout is target._storage.layout and sys.getrefcount(target._storage) <= 2


def _replace(target: Tensor, result: Tensor) -> None:
    target._storage, target._base = result._storage, None
    if modes.grad and result._edge is not target._edge:
        if target._edge is not None and result._edge is not None:
            result._edge.holder, target._edge.holder = target._edge.holder, None
        target._edge = result._edge
