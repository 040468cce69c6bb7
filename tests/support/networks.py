"""Small training steps as jobs, and a target on which their launches can be joined."""

from dataclasses import replace

import pytest
from support.captures import job_and_result

from opgen import runtime as rt
from opgen.driver.simulated import PROFILES
from opgen.runtime import nn, optim
from opgen.tuner.features import proven_target

RELAYING_GPU = replace(PROFILES["large-gpu"], max_group=256, features=("relay",))


def relaying_target(device):
    """A target with relays whose kernels the device can run."""
    if "relay" in proven_target(device).features:
        return device.target
    if device.info.target.kind != "cpu" or device.profile or "Oclgrind" in device.info.platform:
        pytest.skip("needs caches that are coherent")
    return RELAYING_GPU


def convolutional():
    blocks = [[nn.Conv2d(16, 16, 3, padding=1), nn.BatchNorm2d(16), nn.ReLU()] for _ in range(4)]
    return nn.Sequential(*(layer for block in blocks for layer in block)), (4, 16, 12, 12)


def transformer():
    """A smaller one's updates would all wait for the end of the job on a GPU."""
    return nn.Sequential(*(nn.TransformerEncoderLayer(64, 2, 1024, batch_first=True) for _ in range(2))), (8, 72, 64)


def job_of(network):
    model, shape = network()
    optimizer, inputs = optim.SGD(model.parameters(), lr=0.1, momentum=0.5), rt.randn(shape)

    def step():
        model(inputs).square().mean().backward()
        optimizer.step()
        optimizer.zero_grad()

    return job_and_result(step)[0]
