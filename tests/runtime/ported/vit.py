"""A vision transformer with mixup, a scaler, groups without decay, a warm-up and a weight average by hand."""

import copy
import math

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn
from torch.cuda.amp import GradScaler, autocast

random = np.random.default_rng(0)


class Block(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5
        self.norm, self.qkv, self.proj = (
            nn.LayerNorm(width),
            nn.Linear(width, 3 * width, False),
            nn.Linear(width, width),
        )
        self.mlp = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 16), nn.GELU(), nn.Linear(16, width))
        self.gamma = nn.Parameter(0.5 * torch.ones(width))

    def forward(self, x):
        B, N, C = x.shape
        q, k, v = self.qkv(self.norm(x)).reshape(B, N, 3, self.heads, -1).permute(2, 0, 3, 1, 4).unbind(0)
        attention = (torch.einsum("b h i d, b h j d -> b h i j", q, k) * self.scale).softmax(dim=-1)
        x = x + self.proj((attention @ v).transpose(1, 2).reshape(B, N, C))
        return x + self.gamma * self.mlp(x)


class ViT(nn.Module):
    def __init__(self, width=8):
        super().__init__()
        self.embed, self.block, self.head = nn.Linear(3 * 4 * 4, width), Block(width, 2), nn.Linear(width, 5)
        self.token, self.position = nn.Parameter(torch.zeros(1, 1, width)), nn.Parameter(torch.empty(1, 5, width))
        nn.init.trunc_normal_(self.position, std=0.02)

    def forward(self, x):
        x = self.embed(x.unfold(2, 4, 4).unfold(3, 4, 4).permute(0, 2, 3, 1, 4, 5).flatten(3).flatten(1, 2))
        x = torch.cat((self.token.expand(len(x), -1, -1), x), dim=1)
        x += self.position[:, : x.size(1)]
        return self.head(self.block(x)[:, 0])


model = ViT()
groups = [
    {"params": [p for p in model.parameters() if p.ndim > 1], "weight_decay": 0.05},
    {"params": [p for p in model.parameters() if p.ndim <= 1], "weight_decay": 0.0},
]
optimizer = torch.optim.AdamW(groups, lr=1e-2)
scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda s: min((s + 1) / 3, (1 + math.cos(s / 3)) / 2))
ema, scaler = copy.deepcopy(model).eval().requires_grad_(False), GradScaler(enabled=False)


def step(x, y, share, order):
    optimizer.zero_grad()
    with autocast(enabled=False):
        logits = model(share * x + (1 - share) * x[order, :])
        loss = share * F.cross_entropy(logits, y, label_smoothing=0.1) + (1 - share) * F.cross_entropy(logits, y[order])
    scaler.scale(loss).backward()
    scaler.unscale_(optimizer)
    norm = torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm=0.5)
    scaler.step(optimizer)
    scaler.update()
    with torch.no_grad():
        for mean, value in zip(ema.state_dict().values(), model.state_dict().values(), strict=True):
            mean.mul_(0.9).add_(value, alpha=0.1)
    return loss.detach(), norm


for _ in range(8):
    x, y = torch.tensor(random.normal(size=(6, 3, 8, 8)), dtype=torch.float32), torch.tensor(random.integers(5, size=6))
    loss, norm = step(x, y, torch.tensor(random.beta(0.8, 0.8)), torch.tensor(random.permutation(6)))
    scheduler.step()
    print(f"loss {loss:.5f} norm {norm:.5f} rate {scheduler.get_last_lr()[0]:.5f}")
top = ema(x).topk(2, 1, True, True)[1].t()
print("top-2", top.eq(y.view(1, -1).expand_as(top))[:2].reshape(-1).float().sum(0, keepdim=True).mul_(100 / 6).item())
