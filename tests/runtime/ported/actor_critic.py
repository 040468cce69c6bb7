"""A clipped policy gradient in float64, with a discrete and a continuous action, and nucleus filtering."""

import numpy as np
import torch
from torch import nn, optim
from torch.distributions import Categorical, Normal, kl_divergence

torch.set_default_dtype(torch.float64)
random = np.random.default_rng(0)


def layer(inputs, outputs, gain=2**0.5):
    made = nn.Linear(inputs, outputs)
    nn.init.orthogonal_(made.weight, gain)
    nn.init.constant_(made.bias, 0.0)
    return made


class Agent(nn.Module):
    def __init__(self):
        super().__init__()
        self.body, self.heads = nn.Sequential(layer(4, 8), nn.Tanh()), layer(8, 5 + 2 + 1, 0.5)
        self.log_std = nn.Parameter(torch.zeros(1, 2))

    def forward(self, states):
        logits, mean, value = self.heads(self.body(states)).split([5, 2, 1], dim=-1)
        return Categorical(logits=logits), Normal(mean, self.log_std.expand_as(mean).exp()), value.squeeze(-1)


agent = Agent()
optimizer = optim.Adam(agent.parameters(), lr=1e-2, eps=1e-5)
states, pushes = torch.Tensor(random.normal(size=(9, 4))), torch.tensor(random.normal(size=(9, 2)).tolist())
choices, returns = torch.tensor(random.integers(5, size=9)), torch.zeros(9)
for t in reversed(range(8)):
    returns[t] = (choices[t] == 1) * 1.1 + 0.9 * returns[t + 1]
with torch.no_grad():
    choice, push, _ = agent(states)
    before = choice.log_prob(choices) + push.log_prob(pushes).sum(1)


def step():
    choice, push, values = agent(states)
    ratio = (choice.log_prob(choices) + push.log_prob(pushes).sum(1) - before).exp()
    advantage = returns - values.detach()
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
    loss = torch.max(-advantage * ratio, -advantage * torch.clamp(ratio, 0.8, 1.2)).mean()
    loss += 0.5 * ((values - returns) ** 2).mean() - 0.01 * choice.entropy().mean()
    loss += 0.1 * kl_divergence(push, Normal(0.0, 1.0)).mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
    return loss.detach()


for update in range(6):
    optimizer.param_groups[0]["lr"] = 1e-2 * (1 - update / 6)
    print(f"loss {step().item():.9f}")
with torch.no_grad():
    logits = agent(states)[0].logits.clone()
    ordered, order = torch.sort(logits, descending=True)
    beyond = torch.cumsum(torch.softmax(ordered, dim=-1), dim=-1) > 0.6
    beyond[..., 1:] = beyond[..., :-1].clone()
    beyond[..., 0] = 0
    logits[beyond.scatter(1, order, beyond)] = -float("Inf")
    kept = Categorical(logits=logits)
    print(kept.entropy().tolist(), int(kept.log_prob(kept.sample((20,))).isfinite().sum()), returns.element_size())
