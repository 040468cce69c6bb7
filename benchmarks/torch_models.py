"""PyTorch twins of `opgen.runtime.models`, with the same state-dict keys. The tests and the benchmarks both use them.

`build(name)` gives the network of a workload. Its options are those of the opgen model with the same name.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from torch.nn import functional as F


def _chain(**layers: nn.Module) -> nn.Sequential:
    return nn.Sequential(OrderedDict(layers))


def _with_linear_input(features: dict[str, nn.Module], in_channels: int, image_size: int) -> tuple[nn.Sequential, int]:
    """The layers, flattened, and the number of values that they give for one image."""
    body = _chain(**features, flatten=nn.Flatten())
    with torch.no_grad():
        width = body.eval()(torch.zeros(1, in_channels, image_size, image_size)).shape[1]
    return body.train(), width


def lenet(num_classes: int = 10, in_channels: int = 1, image_size: int = 28, dropout: float = 0.5) -> nn.Module:
    features = {
        "conv1": nn.Conv2d(in_channels, 20, 5),
        "pool1": nn.MaxPool2d(2),
        "conv2": nn.Conv2d(20, 50, 5),
        "pool2": nn.MaxPool2d(2),
    }
    body, width = _with_linear_input(features, in_channels, image_size)
    head = {"fc1": nn.Linear(width, 500), "relu": nn.ReLU(inplace=True), "dropout": nn.Dropout(dropout)}
    return _chain(**dict(body.named_children()), **head, fc2=nn.Linear(500, num_classes))


def mnist_v2(num_classes: int = 10, in_channels: int = 1, image_size: int = 28) -> nn.Module:
    features = {
        "conv1": nn.Conv2d(in_channels, 8, 5),
        "bn": nn.BatchNorm2d(8),
        "pool1": nn.MaxPool2d(2),
        "conv2": nn.ConvTranspose2d(8, 8, 5, groups=8),
        "pool2": nn.MaxPool2d(2),
    }
    body, width = _with_linear_input(features, in_channels, image_size)
    head = {"fc1": nn.Linear(width, 100), "relu": nn.ReLU6(), "fc2": nn.Linear(100, num_classes)}
    return _chain(**dict(body.named_children()), **head)


def mlp(num_classes: int = 10, in_channels: int = 1, image_size: int = 28, hidden: int = 2048) -> nn.Module:
    return _chain(
        flatten=nn.Flatten(),
        fc1=nn.Linear(in_channels * image_size**2, hidden),
        relu1=nn.ReLU(inplace=True),
        fc2=nn.Linear(hidden, hidden),
        relu2=nn.ReLU(inplace=True),
        fc3=nn.Linear(hidden, num_classes),
    )


def _convolution(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
    nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
    return layer


class _ResidualPair(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1, self.bn1 = _convolution(inputs, outputs, 3, stride), nn.BatchNorm2d(outputs)
        self.conv2, self.bn2 = _convolution(outputs, outputs, 3), nn.BatchNorm2d(outputs)
        shortcut = [_convolution(inputs, outputs, 1, stride), nn.BatchNorm2d(outputs)] if stride > 1 else []
        self.downsample = nn.Sequential(*shortcut)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        y = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        y += self.downsample(x)
        return y.relu_()


def resnet18(num_classes: int = 1000, in_channels: int = 3, small_images: bool = False) -> nn.Module:
    widths = (64, 64, 128, 256, 512)
    stages = {
        f"layer{n}": nn.Sequential(_ResidualPair(widths[n - 1], widths[n]), _ResidualPair(widths[n], widths[n]))
        for n in range(1, 5)
    }
    return _chain(
        conv1=_convolution(in_channels, 64, 3) if small_images else _convolution(in_channels, 64, 7, 2),
        bn1=nn.BatchNorm2d(64),
        relu=nn.ReLU(inplace=True),
        maxpool=nn.Identity() if small_images else nn.MaxPool2d(3, 2, 1),
        **stages,
        avgpool=nn.AdaptiveAvgPool2d(1),
        flatten=nn.Flatten(),
        fc=nn.Linear(512, num_classes),
    )


def _activated(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> nn.Sequential:
    convolution = _convolution(inputs, outputs, size, stride, groups)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU6(inplace=True))


class _Bottleneck(nn.Module):
    def __init__(self, inputs: int, wide: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.conv = nn.Sequential() if wide == inputs else nn.Sequential(_activated(inputs, wide, 1))
        self.conv.extend([_activated(wide, wide, 3, stride, wide), _convolution(wide, outputs, 1)])
        self.conv.append(nn.BatchNorm2d(outputs))
        self.adds_input = inputs == outputs and stride == 1

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + self.conv(x) if self.adds_input else self.conv(x)


def mobilenet_v2(
    num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.2
) -> nn.Module:
    widths = [32, 16, *[24] * 2, *[32] * 3, *[64] * 4, *[96] * 3, *[160] * 3, 320]
    halving = (4, 7, 14) if small_images else (2, 4, 7, 14)
    features = nn.Sequential(_activated(in_channels, 32, 3, 1 if small_images else 2))
    for n in range(1, len(widths)):
        wide = widths[n - 1] * (1 if n == 1 else 6)
        features.append(_Bottleneck(widths[n - 1], wide, widths[n], 2 if n in halving else 1))
    features.append(_activated(320, 1280, 1))
    classifier = nn.Sequential(nn.Dropout(dropout), nn.Linear(1280, num_classes))
    return _chain(features=features, pool=nn.AdaptiveAvgPool2d(1), flatten=nn.Flatten(), classifier=classifier)


def alexnet(
    num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.5
) -> nn.Module:
    stem = nn.Conv2d(in_channels, 64, 3, 1, 1) if small_images else nn.Conv2d(in_channels, 64, 11, 4, 2)
    features = nn.Sequential(stem, nn.ReLU(), nn.MaxPool2d(3, 2))
    for inputs, outputs, size, pooled in ((64, 192, 5, 1), (192, 384, 3, 0), (384, 256, 3, 0), (256, 256, 3, 1)):
        features.extend([nn.Conv2d(inputs, outputs, size, padding="same"), nn.ReLU(), *[nn.MaxPool2d(3, 2)] * pooled])
    grid = 2 if small_images else 6
    classifier = nn.Sequential()
    for inputs in (256 * grid**2, 4096):
        classifier.extend([nn.Dropout(dropout), nn.Linear(inputs, 4096), nn.ReLU()])
    classifier.append(nn.Linear(4096, num_classes))
    return _chain(features=features, avgpool=nn.AdaptiveAvgPool2d(grid), flatten=nn.Flatten(), classifier=classifier)


def vgg11(num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.5) -> nn.Module:
    widths = (in_channels, 64, 128, 256, 256, 512, 512, 512, 512)
    features = nn.Sequential()
    for n in range(1, len(widths)):
        features.extend([nn.Conv2d(widths[n - 1], widths[n], 3, padding=1), nn.ReLU()])
        if n in (1, 2, 4, 6, 8):
            features.append(nn.MaxPool2d(2, ceil_mode=small_images))
    grid = 1 if small_images else 7
    classifier = nn.Sequential()
    for inputs in (512 * grid**2, 4096):
        classifier.extend([nn.Linear(inputs, 4096), nn.ReLU(), nn.Dropout(dropout)])
    classifier.append(nn.Linear(4096, num_classes))
    return _chain(features=features, avgpool=nn.AdaptiveAvgPool2d(grid), flatten=nn.Flatten(), classifier=classifier)


class _TransformerLayer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.ln_1 = nn.LayerNorm(width)
        self.attn = nn.ModuleDict({"c_attn": nn.Linear(width, 3 * width), "c_proj": nn.Linear(width, width)})
        self.ln_2 = nn.LayerNorm(width)
        self.mlp = _chain(c_fc=nn.Linear(width, 4 * width), gelu=nn.GELU("tanh"), c_proj=nn.Linear(4 * width, width))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        projected = self.attn["c_attn"](self.ln_1(x)).unflatten(2, (3, self.heads, -1))
        q, k, v = (part.transpose(1, 2) for part in projected.unbind(2))
        x = x + self.attn["c_proj"](F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.mlp(self.ln_2(x))


class GPT(nn.Module):
    def __init__(
        self, vocabulary: int = 256, context: int = 256, width: int = 384, heads: int = 6, layers: int = 6
    ) -> None:
        super().__init__()
        self.wte, self.wpe = nn.Embedding(vocabulary, width), nn.Embedding(context, width)
        self.h = nn.Sequential(*[_TransformerLayer(width, heads) for _ in range(layers)])
        self.ln_f = nn.LayerNorm(width)
        for weight in self.parameters():
            if weight.dim() == 2:
                nn.init.normal_(weight, std=0.02)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        hidden = self.h(self.wte(tokens) + self.wpe.weight[: tokens.size(1)])
        return F.linear(self.ln_f(hidden), self.wte.weight)


class CharLSTM(nn.Module):
    def __init__(self, vocabulary: int = 256, embedding: int = 64, hidden: int = 256, layers: int = 1) -> None:
        super().__init__()
        self.embedding = nn.Embedding(num_embeddings=vocabulary, embedding_dim=embedding)
        self.lstm = nn.LSTM(input_size=embedding, hidden_size=hidden, num_layers=layers, batch_first=True)
        self.head = nn.Linear(in_features=hidden, out_features=vocabulary)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.head(self.lstm(self.embedding(tokens))[0])


MODELS: dict[str, Callable[..., nn.Module]] = {
    "lenet": lenet,
    "mlp": mlp,
    "mnist_v2": mnist_v2,
    "resnet18": resnet18,
    "mobilenet_v2": mobilenet_v2,
    "alexnet": alexnet,
    "vgg11": vgg11,
    "gpt": GPT,
    "char_lstm": CharLSTM,
}


def build(name: str, **options: Any) -> nn.Module:
    """The twin of the model that `opgen train` calls `name`. Language models give `[batch, time, vocabulary]`."""
    return MODELS[name](**options)
