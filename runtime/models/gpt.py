"""A decoder-only transformer in GPT-2's form."""

from __future__ import annotations

from collections.abc import Mapping

from opgen import runtime as rt
from opgen.errors import ShapeError
from opgen.runtime import nn
from opgen.runtime.models.initialisation import initialise_linear_layers
from opgen.runtime.nn import functional as F

_WEIGHT_STD = 0.02


class CausalSelfAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.c_attn = nn.Linear(width, 3 * width)
        self.c_proj = nn.Linear(width, width)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        batch, length, width = x.shape
        query, key, value = (
            part.view(batch, length, self.heads, width // self.heads).transpose(1, 2)
            for part in self.c_attn(x).split(width, dim=2)
        )
        mixed = F.scaled_dot_product_attention(query, key, value, is_causal=True)
        y: rt.Tensor = self.c_proj(mixed.transpose(1, 2).reshape(batch, length, width))
        return y


class FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.c_fc = nn.Linear(width, 4 * width)
        self.c_proj = nn.Linear(4 * width, width)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        y: rt.Tensor = self.c_proj(F.gelu(self.c_fc(x), approximate="tanh"))
        return y


class Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.ln_1 = nn.LayerNorm(width)
        self.attn = CausalSelfAttention(width, heads)
        self.ln_2 = nn.LayerNorm(width)
        self.mlp = FeedForward(width)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        x = x + self.attn(self.ln_1(x))
        y: rt.Tensor = x + self.mlp(self.ln_2(x))
        return y


class GPT(nn.Module):
    """Tokens `[batch, time]` to logits `[batch, time, vocabulary]`. The output layer shares the token table."""

    def __init__(
        self, vocabulary: int = 256, context: int = 256, width: int = 384, heads: int = 6, layers: int = 6
    ) -> None:
        super().__init__()
        if width % heads:
            raise ShapeError(f"a width of {width} does not divide among {heads} heads")
        self.context = context
        self.wte = nn.Embedding(vocabulary, width)
        self.wpe = nn.Embedding(context, width)
        self.h = nn.Sequential(*(Block(width, heads) for _ in range(layers)))
        self.ln_f = nn.LayerNorm(width)
        initialise_linear_layers(self, _WEIGHT_STD)
        nn.init.normal_(self.wte.weight, std=_WEIGHT_STD)
        nn.init.normal_(self.wpe.weight, std=_WEIGHT_STD)

    def forward(self, tokens: rt.Tensor) -> rt.Tensor:
        length = tokens.shape[1]
        if length > self.context:
            raise ShapeError(f"{length} tokens are more than this model's context of {self.context}")
        x = self.wte(tokens) + self.wpe.weight[:length]
        return F.linear(self.ln_f(self.h(x)), self.wte.weight)


def from_gpt2(state: Mapping[str, rt.Tensor], heads: int | None = None) -> GPT:
    """A `GPT` with the weights of a published GPT-2 state dict. `heads` defaults to one for every 64 channels."""
    weights = {}
    for key, value in state.items():
        name = key.removeprefix("transformer.")
        if name == "lm_head.weight" or name.endswith((".attn.bias", ".attn.masked_bias")):
            continue  # A copy of the token table, and stored causal masks.
        # GPT-2 keeps its linear layers as [inputs, outputs].
        weights[name] = value.t() if name.startswith("h.") and value.dim() == 2 else value
    vocabulary, width = weights["wte.weight"].shape
    layers = len({name.split(".")[1] for name in weights if name.startswith("h.")})
    model = GPT(vocabulary, weights["wpe.weight"].shape[0], width, heads or width // 64, layers)
    model.load_state_dict(weights)
    return model
