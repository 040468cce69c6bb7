"""The starting weights that torchvision gives its convolutional networks."""

from __future__ import annotations

from opgen.runtime import nn


def initialise_convolutions(model: nn.Module) -> None:
    """He's normal draw, scaled by each convolution's outputs, and zero biases."""
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight, mode="fan_out", nonlinearity="relu")
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)


def initialise_linear_layers(model: nn.Module, std: float) -> None:
    """Normal weights of deviation `std`, and zero biases."""
    for layer in model.modules():
        if isinstance(layer, nn.Linear):
            nn.init.normal_(layer.weight, std=std)
            if layer.bias is not None:
                nn.init.zeros_(layer.bias)
