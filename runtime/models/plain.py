"""AlexNet and VGG-11: a plain stack of convolutions, then three linear layers."""

from __future__ import annotations

from opgen import runtime as rt
from opgen.runtime import nn
from opgen.runtime.models.initialisation import initialise_convolutions, initialise_linear_layers

_HIDDEN = 4096
_VGG11_STAGES = ((64,), (128,), (256, 256), (512, 512), (512, 512))


class PlainNetwork(nn.Module):
    """`features`, pooled to `side` x `side`, then `classifier`."""

    def __init__(self, features: list[nn.Module], side: int, classifier: list[nn.Module]) -> None:
        super().__init__()
        self.features = nn.Sequential(*features)
        self.avgpool = nn.AdaptiveAvgPool2d(side)
        self.classifier = nn.Sequential(*classifier)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        logits: rt.Tensor = self.classifier(self.avgpool(self.features(x)).flatten(1))
        return logits


def _convolve(inputs: int, outputs: int, kernel: int) -> list[nn.Module]:
    return [nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2), nn.ReLU()]


def _connect(inputs: int) -> list[nn.Module]:
    return [nn.Linear(inputs, _HIDDEN), nn.ReLU()]


def alexnet(
    *, num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.5
) -> PlainNetwork:
    """AlexNet in its one-tower form. With `small_images` the stem keeps the resolution and the pooled grid is 2x2."""
    kernel, stride, padding, side = (3, 1, 1, 2) if small_images else (11, 4, 2, 6)
    features: list[nn.Module] = [nn.Conv2d(in_channels, 64, kernel, stride, padding), nn.ReLU(), nn.MaxPool2d(3, 2)]
    features += [*_convolve(64, 192, 5), nn.MaxPool2d(3, 2)]
    features += [*_convolve(192, 384, 3), *_convolve(384, 256, 3), *_convolve(256, 256, 3), nn.MaxPool2d(3, 2)]
    hidden = [nn.Dropout(dropout), *_connect(256 * side * side), nn.Dropout(dropout), *_connect(_HIDDEN)]
    return PlainNetwork(features, side, [*hidden, nn.Linear(_HIDDEN, num_classes)])


def vgg11(
    *, num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.5
) -> PlainNetwork:
    """VGG-11. With `small_images` the pools round sizes up, so that 28x28 survives five, and the grid is 1x1."""
    features: list[nn.Module] = []
    for stage in _VGG11_STAGES:
        for outputs in stage:
            features += _convolve(in_channels, outputs, 3)
            in_channels = outputs
        features.append(nn.MaxPool2d(2, ceil_mode=small_images))
    side = 1 if small_images else 7
    hidden = [*_connect(512 * side * side), nn.Dropout(dropout), *_connect(_HIDDEN), nn.Dropout(dropout)]
    model = PlainNetwork(features, side, [*hidden, nn.Linear(_HIDDEN, num_classes)])
    initialise_convolutions(model)
    initialise_linear_layers(model, std=0.01)
    return model
