"""Networks for small images. Each takes the image size, since its first linear layer depends on it."""

from __future__ import annotations

from opgen import runtime as rt
from opgen.errors import ArgumentError
from opgen.runtime import nn
from opgen.runtime.nn import functional as F

ImageSize = int | tuple[int, int]


def _sides(image_size: ImageSize, model: str, least: int = 1) -> tuple[int, int]:
    height, width = (image_size, image_size) if isinstance(image_size, int) else image_size
    if min(height, width) < least:
        raise ArgumentError(f"{model} needs images of at least {least}x{least}, and these are {height}x{width}")
    return height, width


class LeNet(nn.Module):
    """Caffe's LeNet: two pooled convolutions and two linear layers."""

    def __init__(
        self, num_classes: int = 10, in_channels: int = 1, image_size: ImageSize = 28, dropout: float = 0.5
    ) -> None:
        super().__init__()
        height, width = (((side - 4) // 2 - 4) // 2 for side in _sides(image_size, "LeNet", least=16))
        self.conv1 = nn.Conv2d(in_channels, 20, 5)
        self.conv2 = nn.Conv2d(20, 50, 5)
        self.fc1 = nn.Linear(50 * height * width, 500)
        self.dropout = nn.Dropout(dropout)
        self.fc2 = nn.Linear(500, num_classes)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        x = F.max_pool2d(self.conv1(x), 2)
        x = F.max_pool2d(self.conv2(x), 2)
        x = self.dropout(F.relu(self.fc1(x.flatten(1))))
        logits: rt.Tensor = self.fc2(x)
        return logits


class MLP(nn.Module):
    """Two hidden layers with ReLU, over the flattened image."""

    def __init__(
        self, num_classes: int = 10, in_channels: int = 1, image_size: ImageSize = 28, hidden: int = 2048
    ) -> None:
        super().__init__()
        height, width = _sides(image_size, "MLP")
        self.fc1 = nn.Linear(in_channels * height * width, hidden)
        self.fc2 = nn.Linear(hidden, hidden)
        self.fc3 = nn.Linear(hidden, num_classes)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        x = F.relu(self.fc1(x.flatten(1)))
        logits: rt.Tensor = self.fc3(F.relu(self.fc2(x)))
        return logits


class MnistV2(nn.Module):
    """MNN's second digit network, with batch norm and a depthwise transposed convolution."""

    def __init__(self, num_classes: int = 10, in_channels: int = 1, image_size: ImageSize = 28) -> None:
        super().__init__()
        height, width = (((side - 4) // 2 + 4) // 2 for side in _sides(image_size, "MnistV2", least=6))
        self.conv1 = nn.Conv2d(in_channels, 8, 5)
        self.bn = nn.BatchNorm2d(8)
        self.conv2 = nn.ConvTranspose2d(8, 8, 5, groups=8)
        self.fc1 = nn.Linear(8 * height * width, 100)
        self.fc2 = nn.Linear(100, num_classes)

    def forward(self, x: rt.Tensor) -> rt.Tensor:
        x = F.max_pool2d(self.bn(self.conv1(x)), 2)
        x = F.max_pool2d(self.conv2(x), 2)
        logits: rt.Tensor = self.fc2(F.relu6(self.fc1(x.flatten(1))))
        return logits
