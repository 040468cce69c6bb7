"""The backward pass."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence
from weakref import WeakSet

from opgen.errors import ArgumentError, ArgumentTypeError, ShapeError, StateError, UnsupportedError
from opgen.runtime.core import creation, views
from opgen.runtime.core.graph import Edge, Node, Piece, nodes_behind
from opgen.runtime.core.late import ops
from opgen.runtime.core.modes import Switch, modes
from opgen.runtime.core.storage import Storage
from opgen.runtime.core.tensors import Tensor

Tensors = Tensor | Iterable[Tensor]
Cotangents = Tensor | Iterable[Tensor | None] | None


class _Sum:
    """The gradients that reach one edge. Those of slices wait, so that they can be joined without adding zeros."""

    def __init__(self) -> None:
        self.whole: Tensor | None = None
        self.pieces: list[Piece] = []

    def add(self, gradient: Tensor | Piece) -> None:
        if isinstance(gradient, Piece):
            self.pieces.append(gradient)
        else:
            self.whole = gradient if self.whole is None else ops.add(self.whole, gradient)

    def total(self) -> Tensor:
        if self.pieces:
            self.add(_join(self.pieces))
        assert self.whole is not None
        return self.whole


def _join(pieces: list[Piece]) -> Tensor:
    shape, dtype = pieces[0].shape, pieces[0].values.dtype
    tiled = _tile(pieces)
    joined: Tensor = creation.empty(shape, dtype) if tiled else ops.full(shape, 0, dtype)
    for number, piece in enumerate(pieces):
        part = views.region(joined, piece.ranges)
        ops.assign(part, piece.values if tiled or number == 0 else ops.add(part, piece.values))
    return joined


def _tile(pieces: list[Piece]) -> bool:
    """Whether the pieces are cut along one axis and cover it once."""
    shape = pieces[0].shape
    cut = [dim for dim, size in enumerate(shape) if any(piece.ranges[dim] != range(size) for piece in pieces)]
    if len(cut) != 1:
        return False
    end = 0
    for span in sorted((piece.ranges[cut[0]] for piece in pieces), key=lambda span: span.start):
        if span != range(end, end + len(span)):
            return False
        end += len(span)
    return end == shape[cut[0]]


class _Pass:
    """Visits nodes from the latest to the earliest, so each has all its gradients when its turn comes."""

    def __init__(self, retain_graph: bool, wanted: set[Edge] | None, store: bool) -> None:
        self._retain_graph = retain_graph
        self._wanted = wanted
        self._store = store
        self._sums: dict[Node | None, dict[Edge, _Sum]] = {None: {}}
        self._turns: list[tuple[int, Node]] = []
        self._taken: WeakSet[Storage] = WeakSet()  # Memory that someone else holds, which must not become a `grad`.
        self._useful: set[Node] | None = None
        self.found: dict[Edge, Tensor] = {}

    def run(self, roots: list[tuple[Edge, Tensor]]) -> None:
        nodes = sorted(nodes_behind(edge for edge, _ in roots), key=lambda node: node.sequence)
        if self._wanted is not None:
            self._useful = _leading_to(self._wanted, nodes)
        first_use = {edge: node for node in reversed(nodes) for edge in node.edges if edge.node is None}
        for edge, gradient in roots:
            self._taken.add(gradient._storage)
            self._send(edge, gradient)
        leaves = self._sums[None]
        while self._turns:
            node = heapq.heappop(self._turns)[1]
            self._visit(node)
            for edge in node.edges:  # A leaf's gradient is handed over as soon as it is whole.
                if edge in leaves and first_use[edge] is node:
                    self._arrive(edge, leaves.pop(edge).total())
        for edge in list(leaves):
            self._arrive(edge, leaves.pop(edge).total())

    def _visit(self, node: Node) -> None:
        given = {edge.index: self._arrive(edge, total.total()) for edge, total in self._sums.pop(node).items()}
        if self._useful is not None and node not in self._useful:
            return
        if modes.recorder is not None:
            modes.recorder.enter_node(node.sequence)
        gradients = node.backward(given)
        if not self._retain_graph:
            node.release()
        for edge, gradient in zip(node.edges, gradients, strict=True):
            if gradient is not None:
                self._send(edge, gradient)

    def _send(self, edge: Edge, gradient: Tensor | Piece) -> None:
        if edge.node is not None and edge.node not in self._sums:
            self._sums[edge.node] = {}
            heapq.heappush(self._turns, (-edge.node.sequence, edge.node))
        sums = self._sums[edge.node]
        if edge not in sums:
            sums[edge] = _Sum()
        sums[edge].add(gradient)

    def _arrive(self, edge: Edge, gradient: Tensor) -> Tensor:
        for hook in edge.hooks:
            self._taken.add(gradient._storage)
            replacement = hook(gradient)
            if replacement is not None:
                gradient = _fit(replacement, gradient, "a hook's result")
                self._taken.add(gradient._storage)
        if self._wanted is not None and edge not in self._wanted:
            return gradient
        if not self._store:
            self.found[edge] = gradient
        elif edge.holder is not None and (holder := edge.holder()) is not None and holder.requires_grad:
            self._accumulate(holder, gradient)
            for hook in edge.after_hooks:
                hook(holder)
        return gradient

    def _accumulate(self, holder: Tensor, gradient: Tensor) -> None:
        if gradient.dtype is not holder.dtype:  # Its data was replaced after the forward pass.
            gradient = gradient.to(holder.dtype)
        if (earlier := holder.grad) is not None:
            ops.assign(earlier, ops.add(earlier, gradient))
            return
        whole = gradient._layout.contiguous and gradient._layout.numel == gradient._storage.layout.numel
        own = whole and holder.is_leaf and gradient._storage not in self._taken
        holder.grad = kept = gradient if own else gradient.clone()
        self._taken.add(kept._storage)


def _leading_to(wanted: set[Edge], nodes: list[Node]) -> set[Node]:
    """The nodes whose gradients reach a wanted edge."""
    useful: set[Node] = set()
    for node in nodes:
        if any(edge in wanted or edge.node in useful for edge in node.edges):
            useful.add(node)
    return useful


def _fit(gradient: object, tensor: Tensor, what: str) -> Tensor:
    if not isinstance(gradient, Tensor):
        raise ArgumentTypeError(f"{what} must be a Tensor, not a {type(gradient).__name__}")
    if gradient.shape != tensor.shape:
        raise ShapeError(f"{what} has shape {list(gradient.shape)}, but its tensor has {list(tensor.shape)}")
    return gradient.to(tensor.dtype)


def _listed(tensors: Tensors) -> list[Tensor]:
    return [tensors] if isinstance(tensors, Tensor) else list(tensors)


def _edge(tensor: Tensor, role: str) -> Edge:
    if not isinstance(tensor, Tensor):
        raise ArgumentTypeError(f"{role} must be a Tensor, not a {type(tensor).__name__}")
    edge = views.edge_of(tensor)
    if edge is None:
        raise StateError(
            f"{role}, a {tensor._layout} tensor, does not require grad: "
            "it was made under no_grad, or from tensors that do not require it"
        )
    return edge


def _run(sweep: _Pass, outputs: Sequence[Tensor], cotangents: Cotangents, create_graph: bool) -> None:
    if create_graph:
        raise UnsupportedError("create_graph=True is not supported: gradients cannot be differentiated again")
    if cotangents is None:
        cotangents = [None] * len(outputs)
    given = [cotangents] if isinstance(cotangents, Tensor) else list(cotangents)
    if len(given) != len(outputs):
        raise ArgumentError(f"{len(given)} gradients were given for {len(outputs)} outputs")
    roots = []
    with Switch("grad", False):
        for output, gradient in zip(outputs, given, strict=True):
            edge = _edge(output, "the start of a backward pass")
            if gradient is None and output.numel() != 1:
                raise ShapeError(f"backward needs a gradient for a {output._layout} tensor, since it is not a scalar")
            if gradient is None:
                gradient = ops.full(output._layout.shape, 1, output.dtype)
            roots.append((edge, _fit(gradient, output, "the gradient").detach()))
        sweep.run(roots)


def backward(
    tensors: Tensors,
    grad_tensors: Cotangents = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    inputs: Tensors | None = None,
) -> None:
    """Adds the gradient of `tensors` to the `grad` of every leaf that they came from, or only of `inputs`."""
    wanted = None
    if inputs is not None:
        listed = _listed(inputs)
        wanted = {_edge(tensor, "an input") for tensor in listed}
        for tensor in listed:
            tensor.retain_grad()
    _run(_Pass(bool(retain_graph), wanted, store=True), _listed(tensors), grad_tensors, create_graph)


def grad(
    outputs: Tensors,
    inputs: Tensors,
    grad_outputs: Cotangents = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    allow_unused: bool = False,
) -> tuple[Tensor | None, ...]:
    """The gradient of `outputs` for each of `inputs`. No tensor's `grad` changes."""
    edges = [_edge(tensor, "an input") for tensor in _listed(inputs)]
    sweep = _Pass(bool(retain_graph), set(edges), store=False)
    _run(sweep, _listed(outputs), grad_outputs, create_graph)
    for number, edge in enumerate(edges):
        if edge not in sweep.found and not allow_unused:
            raise StateError(f"the outputs do not depend on input {number}. Pass allow_unused=True to get None for it")
    return tuple(map(sweep.found.get, edges))
