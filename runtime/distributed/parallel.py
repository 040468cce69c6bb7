"""A model with a replica on every rank."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from opgen.errors import ShapeError, StateError, UnsupportedError
from opgen.runtime import core
from opgen.runtime.core import Tensor
from opgen.runtime.distributed.buckets import Exchange, fill_buckets
from opgen.runtime.distributed.collectives import broadcast_all
from opgen.runtime.distributed.shares import device_kinds
from opgen.runtime.distributed.world import gather_objects, get_world_size
from opgen.runtime.nn.module import Module
from opgen.runtime.optim import stepping


class DistributedDataParallel(Module):
    """Starts every rank from rank 0's weights, and makes `backward` average the gradients over all ranks' samples.

    A rank weighs as much as the first axis of its first tensor argument is long, so batches may be uneven.
    """

    def __init__(
        self, module: Module, device_ids: Any = None, *, bucket_cap_mb: float = 8, find_unused_parameters: bool = False
    ) -> None:
        super().__init__()
        if find_unused_parameters:
            raise UnsupportedError("find_unused_parameters is not supported: freeze the parameters that go unused")
        self.module = module
        self.exchange: Exchange | None = None
        self._synchronises, self._mixed = True, False
        self._counted: int | None = None
        self._samples, self._sent = 1, 0
        self._ready: set[int] = set()
        if get_world_size() > 1:
            self._connect(bucket_cap_mb * 2**20)

    def _connect(self, bucket_bytes: float) -> None:
        layouts = gather_objects([(tuple(p.shape), str(p.dtype), p.requires_grad) for p in self.parameters()])
        if odd := [rank for rank, layout in enumerate(layouts) if layout != layouts[0]]:
            raise ShapeError(f"the parameters of rank {odd[0]}'s model differ from rank 0's in shape, type or number")
        self._mixed = len(set(device_kinds())) > 1
        self.broadcast_parameters()
        self.broadcast_buffers()
        trained: list[Tensor] = [parameter for parameter in self.parameters() if parameter.requires_grad]
        self.exchange = Exchange(fill_buckets(trained, bucket_bytes))
        for parameter in trained:
            parameter.register_post_accumulate_grad_hook(self._on_gradient)
        stepping.step_watchers.add(self)

    def broadcast_parameters(self) -> None:
        broadcast_all(list(self.parameters()))

    def broadcast_buffers(self) -> None:
        """Gives every rank the running statistics of rank 0. Call it on all ranks before they share a test set."""
        broadcast_all(list(self.buffers()))

    @contextlib.contextmanager
    def no_sync(self) -> Iterator[None]:
        """Gradients only accumulate in this block. The first backward pass after it sends them."""
        before, self._synchronises = self._synchronises, False
        try:
            yield
        finally:
            self._synchronises = before

    @contextlib.contextmanager
    def counting(self, samples: int) -> Iterator[None]:
        """Gives this rank the weight of `samples` in this block, whatever its input's shape. It may be zero."""
        before, self._counted = self._counted, samples
        try:
            yield
        finally:
            self._counted = before

    def forward(self, *inputs: Any, **options: Any) -> Any:
        if self.exchange is not None and core.is_grad_enabled():
            self._require_all_gradients()
            lengths = (x.shape[0] for x in (*inputs, *options.values()) if isinstance(x, Tensor) and x.dim())
            core.live_state(vars(self), "_samples")  # It is set again before each use, so its old value is no guard.
            self._samples = next(lengths, 1) if self._counted is None else self._counted
        return self.module(*inputs, **options)

    def _on_gradient(self, parameter: Tensor) -> None:
        if not self._synchronises or self.exchange is None:
            return
        self._ready.add(id(parameter))
        buckets = self.exchange.buckets
        with core.no_grad():
            # Every rank must send its buckets in the same order.
            while self._sent < len(buckets) and all(id(p) in self._ready for p in buckets[self._sent].parameters):
                self.exchange.send(buckets[self._sent], float(self._samples))
                self._sent += 1
            if self._sent == len(buckets):
                self._sent = 0
                self._ready.clear()
                self.exchange.receive()

    def _require_all_gradients(self) -> None:
        if self._ready:
            named = self.module.named_parameters()
            unused = ", ".join(name for name, p in named if p.requires_grad and id(p) not in self._ready)
            raise StateError(
                f"the last backward pass gave no gradient to {unused}. Freeze them before wrapping the model"
            )

    def after_optimizer_step(self) -> None:
        self._require_all_gradients()
        if self._mixed:  # Drivers round differently, so only rank 0's update counts.
            self.broadcast_parameters()
