"""MobileNetV2 (Sandler and others, 2018)."""

from __future__ import annotations

from opgen import runtime as rt
from opgen.runtime import nn
from opgen.runtime.models.initialisation import initialise_convolutions, initialise_linear_layers
from opgen.runtime.nn import functional as F

# Table 2 of the paper: expansion, output channels, blocks, and the stride of the first block.
_STAGES = ((1, 16, 1, 1), (6, 24, 2, 2), (6, 32, 3, 2), (6, 64, 4, 2), (6, 96, 3, 1), (6, 160, 3, 2), (6, 320, 1, 1))


def _unit(inputs: int, outputs: int, kernel: int, stride: int = 1, groups: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding=kernel // 2, groups=groups, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU6())


class InvertedResidual(nn.Module):
    """Widen, filter each channel alone, and narrow again."""

    def __init__(self, inputs: int, outputs: int, stride: int, expansion: int) -> None:
        super().__init__()
        hidden = inputs * expansion
        widen = [_unit(inputs, hidden, 1)] if expansion > 1 else []
        depthwise = _unit(hidden, hidden, 3, stride, groups=hidden)
        self.conv = nn.Sequential(*widen, depthwise, nn.Conv2d(hidden, outputs, 1, bias=False), nn.BatchNorm2d(outputs))
        self.has_shortcut = stride == 1 and inputs == outputs

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        y: rt.Tensor = self.conv(x)
        return x + y if self.has_shortcut else y


class MobileNetV2(nn.Module):
    """`features`, a mean over the image, and `classifier`."""

    def __init__(self, num_classes: int, in_channels: int, small_images: bool, dropout: float) -> None:
        super().__init__()
        layers: list[nn.Module] = [_unit(in_channels, 32, 3, 1 if small_images else 2)]
        inputs = 32
        for stage, (expansion, outputs, blocks, stride) in enumerate(_STAGES):
            first_stride = 1 if small_images and stage < 2 else stride
            for block in range(blocks):
                layers.append(InvertedResidual(inputs, outputs, first_stride if block == 0 else 1, expansion))
                inputs = outputs
        self.features = nn.Sequential(*layers, _unit(inputs, 1280, 1))
        self.classifier = nn.Sequential(nn.Dropout(dropout), nn.Linear(1280, num_classes))
        initialise_convolutions(self)
        initialise_linear_layers(self, std=0.01)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        logits: rt.Tensor = self.classifier(F.adaptive_avg_pool2d(self.features(x), 1).flatten(1))
        return logits


def mobilenet_v2(
    *, num_classes: int = 1000, in_channels: int = 3, small_images: bool = False, dropout: float = 0.2
) -> MobileNetV2:
    """MobileNetV2. With `small_images` the first two strides are 1."""
    return MobileNetV2(num_classes, in_channels, small_images, dropout)
