"""Networks of other kinds than opgen's own, in plain PyTorch. `steps.py` runs this text under both frameworks.

They are shallow, since more blocks would repeat the same kernels. Classes lie on the last axis of each result.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

CLASSES = 100


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class Dense(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, super().forward(x)], 1)


class Gate(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x * super().forward(x)


class Permute(nn.Module):
    def __init__(self, *order: int) -> None:
        super().__init__()
        self.order = order

    def forward(self, x: Tensor) -> Tensor:
        return x.permute(*self.order)


def _normed(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False), nn.BatchNorm2d(outputs)]


def _head(width: int) -> list[nn.Module]:
    return [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(width, CLASSES)]


def resnext() -> nn.Module:
    def block(width: int) -> nn.Module:
        half = width // 2
        grouped = _normed(half, half, 3, groups=32)
        return Residual(*_normed(width, half, 1), nn.ReLU(), *grouped, nn.ReLU(), *_normed(half, width, 1))

    first = [*_normed(3, 256, 3, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1), block(256), nn.ReLU()]
    return nn.Sequential(*first, *_normed(256, 1024, 1, 2), block(1024), nn.ReLU(), *_head(1024))


def densenet() -> nn.Module:
    def block(width: int) -> list[nn.Module]:
        return [
            Dense(nn.BatchNorm2d(c), nn.ReLU(), *_normed(c, 128, 1), nn.ReLU(), nn.Conv2d(128, 32, 3, 1, 1, bias=False))
            for c in range(width, width + 96, 32)
        ]

    between = [nn.BatchNorm2d(160), nn.ReLU(), nn.Conv2d(160, 96, 1), nn.AvgPool2d(2)]
    return nn.Sequential(nn.Conv2d(3, 64, 4, 4), *block(64), *between, *block(96), *_head(192))


def efficientnet() -> nn.Module:
    def block(width: int, size: int) -> nn.Module:
        wide, few = 6 * width, width // 4
        gate = Gate(nn.AdaptiveAvgPool2d(1), nn.Conv2d(wide, few, 1), nn.SiLU(), nn.Conv2d(few, wide, 1), nn.Sigmoid())
        depthwise = _normed(wide, wide, size, groups=wide)
        return Residual(*_normed(width, wide, 1), nn.SiLU(), *depthwise, nn.SiLU(), gate, *_normed(wide, width, 1))

    first = [*_normed(3, 24, 3, 2), nn.SiLU(), block(24, 3)]
    return nn.Sequential(*first, *_normed(24, 40, 3, 2), nn.SiLU(), block(40, 5), *_head(40))


def convnext() -> nn.Module:
    def block(width: int) -> nn.Module:
        mix = [nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)]
        return Residual(nn.Conv2d(width, width, 7, 1, 3, groups=width), Permute(0, 2, 3, 1), *mix, Permute(0, 3, 1, 2))

    return nn.Sequential(nn.Conv2d(3, 96, 4, 4), block(96), nn.Conv2d(96, 192, 2, 2), block(192), *_head(192))


class UNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()

        def block(inputs: int, outputs: int) -> nn.Module:
            return nn.Sequential(nn.Conv2d(inputs, outputs, 3, 1, 1), nn.GroupNorm(8, outputs), nn.SiLU())

        self.top, self.middle, self.bottom = block(3, 32), block(32, 64), block(64, 128)
        self.rise, self.after_middle = nn.ConvTranspose2d(128, 64, 2, 2), block(128, 64)
        self.after_top, self.head = block(96, 32), nn.Conv2d(32, 8, 1)

    def forward(self, x: Tensor) -> Tensor:
        top = self.top(x)
        middle = self.middle(F.max_pool2d(top, 2))
        x = self.after_middle(torch.cat([self.rise(self.bottom(F.max_pool2d(middle, 2))), middle], 1))
        x = self.after_top(torch.cat([F.interpolate(x, scale_factor=2, mode="bilinear"), top], 1))
        return self.head(x).permute(0, 2, 3, 1)


class VisionTransformer(nn.Module):
    def __init__(self, width: int = 384) -> None:
        super().__init__()
        self.patches, self.head = nn.Conv2d(3, width, 16, 16), nn.Linear(width, CLASSES)
        self.token, self.positions = nn.Parameter(torch.zeros(1, 1, width)), nn.Parameter(torch.zeros(197, width))
        options = {"dropout": 0.0, "activation": "gelu", "batch_first": True, "norm_first": True}
        self.blocks = nn.Sequential(*(nn.TransformerEncoderLayer(width, 6, 4 * width, **options) for _ in range(2)))

    def forward(self, x: Tensor) -> Tensor:
        x = self.patches(x).flatten(2).transpose(1, 2)
        x = torch.cat([self.token.expand(x.shape[0], -1, -1), x], 1) + self.positions
        return self.head(self.blocks(x)[:, 0])


class RotaryAttention(nn.Module):
    """Causal, with two query heads for each head of keys and values."""

    def __init__(self, width: int, length: int, head: int = 64) -> None:
        super().__init__()
        sizes = (width, width // 2, width // 2, width)
        self.q, self.k, self.v, self.out = (nn.Linear(width, size, bias=False) for size in sizes)
        angles = torch.outer(torch.arange(length).float(), 1e4 ** (-torch.arange(0, head, 2).float() / head))
        self.register_buffer("cos", angles.cos().repeat(1, 2))
        self.register_buffer("sin", angles.sin().repeat(1, 2))

    def rotate(self, x: Tensor) -> Tensor:
        low, high = x.chunk(2, -1)
        return x * self.cos + torch.cat([-high, low], -1) * self.sin

    def forward(self, x: Tensor) -> Tensor:
        q, k, v = (part(x).unflatten(-1, (-1, self.cos.shape[1])).transpose(1, 2) for part in (self.q, self.k, self.v))
        k, v = self.rotate(k).repeat_interleave(2, 1), v.repeat_interleave(2, 1)
        return self.out(F.scaled_dot_product_attention(self.rotate(q), k, v, is_causal=True).transpose(1, 2).flatten(2))


class SwiGLU(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.gate, self.up = nn.Linear(width, hidden, bias=False), nn.Linear(width, hidden, bias=False)
        self.down = nn.Linear(hidden, width, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return self.down(F.silu(self.gate(x)) * self.up(x))


def llama(width: int = 512) -> nn.Module:
    parts = [part for _ in range(2) for part in (RotaryAttention(width, 512), SwiGLU(width, 1408))]
    blocks = [Residual(nn.RMSNorm(width, 1e-5), part) for part in parts]
    return nn.Sequential(nn.Embedding(8000, width), *blocks, nn.RMSNorm(width, 1e-5), nn.Linear(width, 8000))


class Lstm(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed, self.head = nn.Embedding(CLASSES, 256), nn.Linear(512, CLASSES)
        self.lstm = nn.LSTM(256, 512, batch_first=True)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.lstm(self.embed(x))[0])


def wavenet() -> nn.Module:
    blocks = [
        Residual(nn.Conv1d(128, 256, 3, padding=gap, dilation=gap), nn.GLU(1), nn.Conv1d(128, 128, 1))
        for gap in (1, 8, 64)
    ]
    return nn.Sequential(nn.Conv1d(1, 128, 7, padding=3), *blocks, nn.Conv1d(128, CLASSES, 1), Permute(0, 2, 1))


def video() -> nn.Module:
    def stage(inputs: int, outputs: int) -> list[nn.Module]:
        return [nn.Conv3d(inputs, outputs, 3, 1, 1), nn.BatchNorm3d(outputs), nn.ReLU(), nn.MaxPool3d(2)]

    return nn.Sequential(*stage(3, 32), *stage(32, 64), *stage(64, 128), nn.Flatten(), nn.Linear(4096, CLASSES))


class Translator(nn.Module):
    """A narrow encoder and decoder. The second half of a sample is the decoder's input."""

    def __init__(self, width: int = 256) -> None:
        super().__init__()
        self.embed, self.head = nn.Embedding(1000, width), nn.Linear(width, 1000)
        self.encoder = nn.TransformerEncoderLayer(width, 8, 4 * width, 0.0, batch_first=True)
        self.decoder = nn.TransformerDecoderLayer(width, 8, 4 * width, 0.0, batch_first=True)
        self.register_buffer("mask", torch.full((64, 64), float("-inf")).triu(1))

    def forward(self, x: Tensor) -> Tensor:
        source, target = self.embed(x).chunk(2, 1)
        return self.head(self.decoder(target, self.encoder(source), self.mask, tgt_is_causal=True))


class WindowAttention(nn.Module):
    """Within shifted windows of 7 by 7, with a learned bias for each offset."""

    def __init__(self, width: int, shift: int) -> None:
        super().__init__()
        self.shift, self.heads = shift, width // 32
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.biases = nn.Parameter(torch.zeros(13 * 13, self.heads))
        places = torch.arange(49) // 7 * 13 + torch.arange(49) % 7
        self.register_buffer("offsets", places[:, None] - places + 84)

    def forward(self, x: Tensor) -> Tensor:
        count, size, _, width = x.shape
        x = x.roll((-self.shift, -self.shift), (1, 2)).view(count, size // 7, 7, size // 7, 7, width).transpose(2, 3)
        q, k, v = self.qkv(x.reshape(-1, 49, width)).view(-1, 49, 3, self.heads, 32).permute(2, 0, 3, 1, 4)
        scores = q @ k.transpose(-1, -2) * 32**-0.5 + self.biases[self.offsets].permute(2, 0, 1)
        y = self.out((scores.softmax(-1) @ v).transpose(1, 2).flatten(2)).view(x.shape).transpose(2, 3)
        return y.reshape(count, size, size, width).roll((self.shift, self.shift), (1, 2))


def swin(width: int = 96) -> nn.Module:
    def block(shift: int) -> list[nn.Module]:
        mix = Residual(nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))
        return [Residual(nn.LayerNorm(width), WindowAttention(width, shift)), mix]

    head = [Permute(0, 3, 1, 2), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(width, CLASSES)]
    return nn.Sequential(nn.Conv2d(3, width, 4, 4), Permute(0, 2, 3, 1), *block(0), *block(3), *head)


class GraphNetwork(nn.Module):
    """Passes messages along the edges of one graph, which all samples share."""

    def __init__(self, nodes: int = 2048, width: int = 128) -> None:
        super().__init__()
        self.first, self.head = nn.Linear(32, width), nn.Linear(width, CLASSES)
        self.messages = nn.ModuleList(nn.Linear(width, width) for _ in range(3))
        self.register_buffer("edges", torch.randint(nodes, (2, 8 * nodes)))

    def forward(self, x: Tensor) -> Tensor:
        x = self.first(x)
        for layer in self.messages:
            sent = layer(x).index_select(1, self.edges[0]).float()
            x = F.relu(x.float().index_add(1, self.edges[1], sent / 8))
        return self.head(x)


class Recommender(nn.Module):
    """Products between the embeddings of 16 features, from one large table."""

    def __init__(self) -> None:
        super().__init__()
        self.table = nn.Embedding(16 * 8192, 64)
        self.top = nn.Sequential(nn.Linear(16 * 16 + 64, 512), nn.ReLU(), nn.Linear(512, 8192))
        self.register_buffer("starts", torch.arange(16) * 8192)

    def forward(self, x: Tensor) -> Tensor:
        rows = self.table(x + self.starts)
        return self.top(torch.cat([rows[:, 0], (rows @ rows.transpose(1, 2)).flatten(1) / 64], 1))


class Tagger(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embed, self.head = nn.Embedding(CLASSES, 128), nn.Linear(512, CLASSES)
        self.gru = nn.GRU(128, 256, batch_first=True, bidirectional=True)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.gru(self.embed(x))[0])


class Narrow(nn.Module):
    """A recurrent layer of few units, whose steps are too short to fill a GPU."""

    def __init__(self, layer: nn.LSTM | nn.GRU) -> None:
        super().__init__()
        self.embed, self.layer = nn.Embedding(CLASSES, layer.input_size), layer
        self.head = nn.Linear(layer.hidden_size * (1 + layer.bidirectional), CLASSES)

    def forward(self, x: Tensor) -> Tensor:
        return self.head(self.layer(self.embed(x))[0])


def narrow_lstm() -> nn.Module:
    return Narrow(nn.LSTM(64, 64, 2, batch_first=True, bidirectional=True))


def narrow_gru() -> nn.Module:
    return Narrow(nn.GRU(128, 128, batch_first=True))


class Network(NamedTuple):
    """The batches are for a CPU and for a GPU. A sample of one axis is text, with a token for each class."""

    build: Callable[[], nn.Module]
    sample: tuple[int, ...]
    batches: tuple[int, int]
    result: tuple[int, ...] = (CLASSES,)


NETWORKS = {
    "resnext": Network(resnext, (3, 112, 112), (8, 128)),
    "densenet": Network(densenet, (3, 224, 224), (4, 64)),
    "efficientnet": Network(efficientnet, (3, 112, 112), (8, 128)),
    "convnext": Network(convnext, (3, 224, 224), (4, 64)),
    "unet": Network(UNet, (3, 128, 128), (2, 32), (128, 128, 8)),
    "vit": Network(VisionTransformer, (3, 224, 224), (4, 64)),
    "llama": Network(llama, (512,), (1, 32), (512, 8000)),
    "lstm": Network(Lstm, (32,), (16, 128), (32, CLASSES)),
    "wavenet": Network(wavenet, (1, 2048), (4, 64), (2048, CLASSES)),
    "video": Network(video, (3, 16, 32, 32), (4, 64)),
    "translator": Network(Translator, (128,), (8, 256), (64, 1000)),
    "swin": Network(swin, (3, 224, 224), (2, 32)),
    "graph": Network(GraphNetwork, (2048, 32), (2, 32), (2048, CLASSES)),
    "recommender": Network(Recommender, (16,), (128, 4096), (8192,)),
    "gru": Network(Tagger, (32,), (16, 128), (32, CLASSES)),
    "narrow_lstm": Network(narrow_lstm, (40,), (32, 32), (40, CLASSES)),
    "narrow_gru": Network(narrow_gru, (64,), (32, 64), (64, CLASSES)),
}
