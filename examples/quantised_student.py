"""Trains LeNet, then distils it into a small network whose weights and activations have four bits."""

import argparse

from opgen import runtime as rt
from opgen.runtime import data, models, nn, optim
from opgen.runtime.nn import functional as F

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", default=".", help="a folder of IDX files; Fashion-MNIST is fetched if it has none")
parser.add_argument("--epochs", type=int, default=3)
parser.add_argument("--bits", type=int, default=4)
arguments = parser.parse_args()


def quantised(x):
    """Rounds to a grid that spans the largest value. The gradient passes as if nothing were rounded."""
    scale = x.detach().abs().amax().clamp(min=1e-8) / (2 ** (arguments.bits - 1) - 1)
    return F.fake_quantize(x, scale, bits=arguments.bits)


class QuantisedLinear(nn.Linear):
    def forward(self, x):
        return F.linear(quantised(x), quantised(self.weight), self.bias)


def on_device(train):
    pictures = data.datasets.FashionMNIST(arguments.data, train, download=True)
    return data.DeviceImages(pictures.data, pictures.targets)


def fit(name, model, loss_of):
    optimizer = optim.Adam(model.parameters())

    @rt.capture
    def step(images, labels):
        optimizer.zero_grad()
        loss = loss_of(model(images), images, labels)
        loss.backward()
        optimizer.step()
        return loss

    for epoch in range(arguments.epochs):
        losses = [step(*batch).item() for batch in train_set.batches(64, seed=0, epoch=epoch)]
        print(f"{name}  epoch {epoch + 1}  loss {sum(losses) / len(losses):.4f}")
    model.eval().requires_grad_(False)
    correct = sum((model(images).argmax(1) == labels).sum().item() for images, labels in test_set.batches(64))
    print(f"{name}  test accuracy {correct / len(test_set):.2%}")


def taught_loss(logits, images, labels):
    return 0.3 * F.cross_entropy(logits, labels) + 0.7 * F.distillation_loss(logits, teacher(images), temperature=3.0)


rt.manual_seed(0)
train_set, test_set = on_device(train=True), on_device(train=False)
teacher = models.LeNet()
fit("teacher", teacher, lambda logits, images, labels: F.cross_entropy(logits, labels))
fit("student", nn.Sequential(nn.Flatten(), QuantisedLinear(784, 128), nn.ReLU(), QuantisedLinear(128, 10)), taught_loss)
