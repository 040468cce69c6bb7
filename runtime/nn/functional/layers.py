"""Linear layers, embeddings, attention and quantisation."""

from __future__ import annotations

from opgen import generated as ops
from opgen.errors import ArgumentError, ShapeError, UnsupportedError
from opgen.runtime import functions
from opgen.runtime.core import DType, Tensor, axis
from opgen.runtime.functions.arguments import require_tensor
from opgen.runtime.nn.functional.activations import drops


def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """input @ weight.T + bias."""
    if len(weight._layout.shape) == 1:
        return ops.linear(input, weight.unsqueeze(0), None if bias is None else bias.view(1)).squeeze(-1)
    return ops.linear(input, weight, bias)


def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """One bilinear form of the two inputs for each output, plus a bias."""
    return ops.bilinear(input1, input2, weight, bias)


def _padding_row(weight: Tensor, padding_idx: int | None) -> int | None:
    if padding_idx is None:
        return None
    if not -len(weight) <= padding_idx < len(weight):
        raise ArgumentError(f"padding_idx {padding_idx} is outside a table of {len(weight)} rows")
    return padding_idx % len(weight)


def embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Tensor:
    """Rows of a table. The row at padding_idx gets no gradient."""
    if max_norm is not None or scale_grad_by_freq or sparse:
        raise UnsupportedError("embedding supports none of max_norm, scale_grad_by_freq and sparse")
    return ops.embedding(input, weight, _padding_row(weight, padding_idx))


def embedding_bag(
    input: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    max_norm: float | None = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    mode: str = "mean",
    sparse: bool = False,
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """The sum, mean or maximum of a table's rows for each bag: a row of the input, or a run from one offset on."""
    if max_norm is not None or scale_grad_by_freq or sparse:
        raise UnsupportedError("embedding_bag supports none of max_norm, scale_grad_by_freq and sparse")
    if per_sample_weights is not None and mode != "sum":
        raise UnsupportedError(f"per_sample_weights needs mode 'sum', not {mode!r}")
    if require_tensor(input, "embedding_bag").dim() != (2 if offsets is None else 1):
        raise ShapeError(f"embedding_bag takes 1 axis with offsets, or 2 without, not shape {tuple(input.shape)}")
    padding_idx = _padding_row(weight, padding_idx)
    if offsets is None:
        return ops.embedding_bag(input, weight, per_sample_weights, mode, padding_idx)
    numbers, bags = ops.bag_numbers(offsets, len(input)), len(offsets) - bool(include_last_offset)
    if bags < 0:
        raise ShapeError("include_last_offset needs at least one offset")
    return ops.ragged_embedding_bag(input, weight, numbers, bags, per_sample_weights, mode, padding_idx)


def one_hot(tensor: Tensor, num_classes: int = -1) -> Tensor:
    """A row of zeros for each label, with a one at that label. Without num_classes, the largest is read back."""
    return ops.one_hot(tensor, int(functions.amax(tensor)) + 1 if num_classes == -1 else num_classes)


def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """softmax(scale * query @ key.T + mask) @ value. A bool mask is true for the pairs that take part."""
    if enable_gqa:
        heads = query.shape[axis(-3, query.dim())]
        if heads % key.shape[-3] or heads % value.shape[-3]:
            raise ShapeError(f"{heads} query heads do not divide among {key.shape[-3]} key and value heads")
        key, value = (functions.repeat_interleave(x, heads // x.shape[-3], -3) for x in (key, value))
    bias, mask = (None, attn_mask) if attn_mask is not None and attn_mask.dtype is DType.bool else (attn_mask, None)
    return ops.attention(query, key, value, bias, mask, scale, is_causal, dropout_p if drops(dropout_p) else None)


def rotary_embedding(input: Tensor, start: int | Tensor = 0, base: float = 10000.0) -> Tensor:
    """Llama's position code for `[..., time, features]`. It pairs the two halves of the features."""
    return ops.rotary_embedding(input, start, base)


def fake_quantize(
    input: Tensor, scale: float | Tensor, zero_point: int | Tensor = 0, bits: int = 8, signed: bool = True
) -> Tensor:
    """Rounds to the levels of a 2- to 8-bit integer, with a straight-through gradient. Tensor arguments broadcast."""
    if not 2 <= bits <= 8:
        raise ArgumentError(f"bits is between 2 and 8, not {bits}")
    if not isinstance(scale, Tensor) and not scale > 0:
        raise ArgumentError(f"the scale must be positive, not {scale}")
    low = -(2 ** (bits - 1)) if signed else 0
    return ops.fake_quantize(input, scale, zero_point, low, low + 2**bits - 1)
