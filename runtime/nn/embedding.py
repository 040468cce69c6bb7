"""Layers that read rows of a learnt table."""

from __future__ import annotations

from typing import Any, Self

from opgen.errors import OutOfRangeError, ShapeError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.nn import functional as F
from opgen.runtime.nn import init
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import Parameter, new_parameter


class _Table(Module):
    def __init__(
        self, rows: int, columns: int, padding_idx: int | None, device: Any, dtype: Any, weight: Tensor | None = None
    ) -> None:
        super().__init__()
        if padding_idx is not None and not -rows <= padding_idx < rows:
            raise OutOfRangeError(f"padding_idx {padding_idx} is outside a table of {rows} rows")
        if weight is not None and weight.shape != (rows, columns):
            raise ShapeError(f"_weight has shape {tuple(weight.shape)}, and the table {(rows, columns)}")
        self.num_embeddings, self.embedding_dim = rows, columns
        self.padding_idx = None if padding_idx is None else padding_idx % rows
        self.weight = new_parameter((rows, columns), device, dtype) if weight is None else Parameter(weight)
        if weight is None:
            self.reset_parameters()

    def reset_parameters(self) -> None:
        init.normal_(self.weight)
        if self.padding_idx is not None:
            init.zeros_(self.weight.detach()[self.padding_idx])

    def extra_repr(self) -> str:
        return f"{self.num_embeddings}, {self.embedding_dim}"


class Embedding(_Table):
    """A table of vectors, read by index. The row `padding_idx` starts at zero and gets no gradient."""

    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        padding_idx: int | None = None,
        max_norm: float | None = None,
        *,
        sparse: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        if max_norm is not None or sparse:
            raise UnsupportedError("Embedding supports neither max_norm nor sparse gradients")
        super().__init__(num_embeddings, embedding_dim, padding_idx, device, dtype)

    @classmethod
    def from_pretrained(cls, embeddings: Tensor, freeze: bool = True, padding_idx: int | None = None) -> Self:
        layer = cls(embeddings.shape[0], embeddings.shape[1], padding_idx)
        layer.weight = Parameter(embeddings, requires_grad=not freeze)
        return layer

    def forward(self, input: Tensor) -> Tensor:
        return F.embedding(input, self.weight, self.padding_idx)


class EmbeddingBag(_Table):
    """The sum, mean or maximum of each bag of a table's vectors. The row `padding_idx` takes no part."""

    def __init__(
        self,
        num_embeddings: int,
        embedding_dim: int,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = "mean",
        sparse: bool = False,
        _weight: Tensor | None = None,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        if max_norm is not None or scale_grad_by_freq or sparse:
            raise UnsupportedError("EmbeddingBag supports none of max_norm, scale_grad_by_freq and sparse")
        super().__init__(num_embeddings, embedding_dim, padding_idx, device, dtype, _weight)
        self.mode, self.include_last_offset = mode, include_last_offset

    @classmethod
    def from_pretrained(
        cls,
        embeddings: Tensor,
        freeze: bool = True,
        max_norm: float | None = None,
        norm_type: float = 2.0,
        scale_grad_by_freq: bool = False,
        mode: str = "mean",
        sparse: bool = False,
        include_last_offset: bool = False,
        padding_idx: int | None = None,
    ) -> Self:
        if embeddings.dim() != 2:
            raise ShapeError(f"embeddings must be a matrix, not of shape {tuple(embeddings.shape)}")
        options = (max_norm, norm_type, scale_grad_by_freq, mode, sparse, embeddings, include_last_offset, padding_idx)
        layer = cls(embeddings.shape[0], embeddings.shape[1], *options)
        layer.weight.requires_grad_(not freeze)
        return layer

    def forward(self, input: Tensor, offsets: Tensor | None = None, per_sample_weights: Tensor | None = None) -> Tensor:
        return F.embedding_bag(
            input,
            self.weight,
            offsets,
            mode=self.mode,
            per_sample_weights=per_sample_weights,
            include_last_offset=self.include_last_offset,
            padding_idx=self.padding_idx,
        )

    def extra_repr(self) -> str:
        return f"{super().extra_repr()}, mode={self.mode!r}"
