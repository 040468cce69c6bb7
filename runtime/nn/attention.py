"""Multi-head attention."""

from __future__ import annotations

import math
from typing import Any

from opgen import runtime as rt
from opgen.errors import ArgumentError, ShapeError, UnsupportedError
from opgen.runtime.core import Tensor
from opgen.runtime.nn import functional as F
from opgen.runtime.nn import init
from opgen.runtime.nn.linear import Linear
from opgen.runtime.nn.module import Module
from opgen.runtime.nn.parameter import new_parameter


def _additive(mask: Tensor, dtype: Any) -> Tensor:
    """Here, unlike in `scaled_dot_product_attention`, true means that a position is hidden."""
    return mask if mask.dtype.is_floating_point else rt.zeros(mask.shape, dtype=dtype).masked_fill(mask, -math.inf)


class MultiheadAttention(Module):
    """Attention with learnt projections. `need_weights=False` is faster, since the weights are then never stored."""

    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if add_bias_kv or add_zero_attn:
            raise UnsupportedError("MultiheadAttention supports neither add_bias_kv nor add_zero_attn")
        if num_heads < 1 or embed_dim % num_heads:
            raise ArgumentError(f"a width of {embed_dim} does not divide among {num_heads} heads")
        self.embed_dim, self.num_heads, self.head_dim = embed_dim, num_heads, embed_dim // num_heads
        self.dropout, self.batch_first = dropout, batch_first
        widths = {"q": embed_dim, "k": kdim or embed_dim, "v": vdim or embed_dim}
        packed = set(widths.values()) == {embed_dim}
        self.in_proj_weight = new_parameter((3 * embed_dim, embed_dim), device, dtype) if packed else None
        for name, width in widths.items():
            weight = None if packed else new_parameter((embed_dim, width), device, dtype)
            self.register_parameter(f"{name}_proj_weight", weight)
        for weight in self.parameters():
            init.xavier_uniform_(weight)
        self.in_proj_bias = new_parameter((3 * embed_dim,), device, dtype) if bias else None
        self.out_proj = Linear(embed_dim, embed_dim, bias, device, dtype)
        for shift in (self.in_proj_bias, self.out_proj.bias):
            if shift is not None:
                init.zeros_(shift)

    def _project(self, query: Tensor, key: Tensor, value: Tensor) -> list[Tensor]:
        packed, bias = self.in_proj_weight, self.in_proj_bias
        if packed is not None and query is key is value:
            return list(F.linear(query, packed, bias).chunk(3, -1))
        weights = (self.q_proj_weight, self.k_proj_weight, self.v_proj_weight) if packed is None else packed.chunk(3)
        biases = (None,) * 3 if bias is None else bias.chunk(3)
        return [F.linear(*parts) for parts in zip((query, key, value), weights, biases, strict=True)]

    def _mask(self, attn_mask: Tensor | None, padding: Tensor | None, q: Tensor, sources: int) -> Tensor | None:
        batch, heads, targets, _ = q.shape
        mask = None
        if attn_mask is not None:
            if list(attn_mask.shape) not in (allowed := [[targets, sources], [batch * heads, targets, sources]]):
                raise ShapeError(f"attn_mask has shape {list(attn_mask.shape)}, not {allowed[0]} or {allowed[1]}")
            mask = _additive(attn_mask, q.dtype)
            mask = mask if mask.dim() == 2 else mask.reshape(batch, heads, targets, sources)
        if padding is not None:
            if padding.shape[-1] != sources or padding.numel() != batch * sources:
                raise ShapeError(f"key_padding_mask has shape {list(padding.shape)}, not {[batch, sources]}")
            padding = _additive(padding, q.dtype).reshape(batch, 1, 1, sources)
            mask = padding if mask is None else mask + padding
        return mask

    def forward(
        self,
        query: Tensor,
        key: Tensor,
        value: Tensor,
        key_padding_mask: Tensor | None = None,
        need_weights: bool = True,
        attn_mask: Tensor | None = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Tensor, Tensor | None]:
        """As in PyTorch, `is_causal` only promises that `attn_mask` is the causal mask."""
        if is_causal and attn_mask is None:
            raise ArgumentError("is_causal describes attn_mask, so that must be given too")
        if not query.dim() == key.dim() == value.dim() in (2, 3):
            raise ShapeError(f"attention takes 2 or 3 axes, and got {[list(x.shape) for x in (query, key, value)]}")
        batched = query.dim() == 3

        def by_head(x: Tensor) -> Tensor:
            x = x.unsqueeze(0) if not batched else x if self.batch_first else x.transpose(0, 1)
            return x.reshape(*x.shape[:2], self.num_heads, self.head_dim).transpose(1, 2)

        q, k, v = map(by_head, self._project(query, key, value))
        dropout, weights = self.dropout if self.training else 0.0, None
        causal = is_causal and key_padding_mask is None and not need_weights
        mask = None if causal else self._mask(attn_mask, key_padding_mask, q, k.shape[2])
        if need_weights:
            scores = q @ k.transpose(2, 3) / math.sqrt(self.head_dim)
            weights = F.dropout(F.softmax(scores if mask is None else scores + mask, -1), dropout, self.training)
            mixed = weights @ v
            weights = weights.mean(1) if average_attn_weights else weights
            weights = weights if batched else weights.squeeze(0)
        else:
            mixed = F.scaled_dot_product_attention(q, k, v, mask, dropout, causal)
        output = self.out_proj(mixed.transpose(1, 2).flatten(2))
        return (output.squeeze(0) if not batched else output if self.batch_first else output.transpose(0, 1)), weights
