"""The tape: nodes that know a gradient rule, and the edges that join them."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from opgen.errors import StateError

if TYPE_CHECKING:
    from opgen.runtime.core.tensors import Tensor

sequence_numbers = itertools.count()


@dataclass(frozen=True)
class Piece:
    """A gradient of `shape` that is `values` at `ranges` and zero elsewhere."""

    shape: tuple[int, ...]
    ranges: tuple[range, ...]
    values: Tensor


class Node:
    """One call on the tape. `edges` lead to its inputs, and a later node has a higher `sequence`."""

    __slots__ = ("edges", "released", "sequence")
    name: str

    def __init__(self, edges: Sequence[Edge]) -> None:
        self.edges = edges
        self.sequence = next(sequence_numbers)
        self.released = False

    def backward(self, given: dict[int, Tensor]) -> Sequence[Tensor | Piece | None]:
        """A gradient for each edge, from those of the outputs in `given`."""
        raise NotImplementedError

    def release(self) -> None:
        """Drops the tensors that `backward` needs."""

    def __repr__(self) -> str:
        return f"<{self.name} backward>"


class Rule(Node):
    """A node with one output, whose gradient needs no saved tensor."""

    __slots__ = ("_rule", "name")

    def __init__(self, name: str, edges: Sequence[Edge], rule: Callable[[Tensor], Sequence[Tensor | Piece]]) -> None:
        super().__init__(edges)
        self.name = name
        self._rule = rule

    def backward(self, given: dict[int, Tensor]) -> Sequence[Tensor | Piece]:
        return self._rule(given[0])


class Edge:
    """Where a tensor's gradient goes: to output `index` of `node`, and to `holder`'s `grad` if it has one."""

    __slots__ = ("after_hooks", "holder", "hooks", "index", "node")

    def __init__(self, node: Node | None, index: int = 0) -> None:
        self.node = node
        self.index = index
        self.holder: weakref.ref[Tensor] | None = None
        self.hooks: tuple[Callable[[Tensor], Any], ...] = ()
        self.after_hooks: tuple[Callable[[Tensor], Any], ...] = ()


class RemovableHandle:
    """Keeps a hook on an edge until `remove` is called."""

    def __init__(self, edge: Edge, kind: str, hook: Callable[[Tensor], Any]) -> None:
        self._edge, self._kind = edge, kind
        self._hook = lambda tensor: hook(tensor)  # Its own identity, since one function may be added twice.
        setattr(edge, kind, (*getattr(edge, kind), self._hook))

    def remove(self) -> None:
        kept = tuple(hook for hook in getattr(self._edge, self._kind) if hook is not self._hook)
        setattr(self._edge, self._kind, kept)


def check_saved(node: Node, saved: Sequence[Tensor], versions: Sequence[int]) -> None:
    if node.released:
        raise StateError(
            f"backward has already been through this {node.name} and freed the tensors that it saved. "
            "Pass retain_graph=True to the earlier call, or detach what you keep between steps"
        )
    for tensor, version in zip(saved, versions, strict=True):
        if tensor._storage.version != version:
            raise StateError(
                f"a {tensor._layout} tensor that the gradient of {node.name} needs was changed in place "
                "after the forward pass. Change a clone of it, or change it after backward"
            )


def nodes_behind(edges: Iterable[Edge]) -> set[Node]:
    """Every node that a backward pass from these edges could visit."""
    seen: set[Node] = set()
    waiting = list(edges)
    while waiting:
        node = waiting.pop().node
        if node is not None and node not in seen:
            seen.add(node)
            waiting += node.edges
    return seen


def can_differentiate(edge: Edge | None) -> bool:
    """Whether a backward pass from here would have work to do, and would find every saved tensor."""
    nodes = nodes_behind(() if edge is None else (edge,))
    return bool(nodes) and not any(node.released for node in nodes)
