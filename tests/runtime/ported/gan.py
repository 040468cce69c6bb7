"""A GAN with two optimizers and spectral norm, in the style of older scripts."""

import numpy as np
import torch
import torch.nn as nn
from torch.autograd import Variable
from torch.nn.utils import spectral_norm, weight_norm

Tensor = torch.FloatTensor
random = np.random.default_rng(0)

generator = nn.Sequential(
    nn.Linear(6, 4 * 2 * 2),
    nn.Unflatten(1, (4, 2, 2)),
    nn.Upsample(scale_factor=2),
    nn.InstanceNorm2d(4, affine=True),
    nn.LeakyReLU(0.2, inplace=True),
    weight_norm(nn.ConvTranspose2d(4, 1, 4, 2, 1)),
    nn.Tanh(),
)
discriminator = nn.Sequential(
    spectral_norm(nn.Conv2d(1, 4, 4, 2, 1)),
    nn.LeakyReLU(0.2),
    nn.Flatten(),
    spectral_norm(nn.Linear(64, 1)),
    nn.Sigmoid(),
)
criterion = nn.BCELoss()
optimizer_g = torch.optim.SGD(generator.parameters(), lr=0.05, momentum=0.5)
optimizer_d = torch.optim.Adam(discriminator.parameters(), lr=2e-3, betas=(0.5, 0.999))


def step(real, noise):
    discriminator.zero_grad()
    label = torch.full((real.size(0),), 1.0, dtype=torch.float, device=real.device)
    loss_real = criterion(discriminator(real).view(-1), label)
    loss_real.backward()
    fake = generator(noise)
    label.fill_(0)
    loss_fake = criterion(discriminator(fake.detach()).view(-1), label)
    loss_fake.backward()
    optimizer_d.step()

    generator.zero_grad()
    label.fill_(1)
    loss_g = criterion(discriminator(fake).view(-1), label)
    loss_g.backward()
    optimizer_g.step()
    return (loss_real + loss_fake).data, loss_g.data


for _ in range(8):
    real = Variable(torch.from_numpy(random.uniform(0, 1, (5, 1, 8, 8))).type(Tensor))
    loss_d, loss_g = step(real, Variable(Tensor(random.normal(0, 1, (5, 6)))))
    print(f"discriminator {loss_d.item():.5f} generator {loss_g.item():.5f}")
