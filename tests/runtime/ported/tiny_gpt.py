"""A GPT loop with gradient accumulation, clipping, a rate set by hand, and sampling."""

import math

import torch
from torch import nn
from torch.nn import functional as F

TEXT = "to be, or not to be: that is the question. " * 20
CONTEXT, WIDTH, HEADS, BATCH, STEPS, ACCUMULATION = 8, 32, 2, 8, 100, 2
letters = sorted(set(TEXT))
data = torch.tensor([letters.index(letter) for letter in TEXT], dtype=torch.long)


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.table = nn.ModuleDict(
            {"tokens": nn.Embedding(len(letters), WIDTH), "places": nn.Embedding(CONTEXT, WIDTH)}
        )
        self.norm, self.qkv = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH)
        self.mlp = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, WIDTH))
        self.head = nn.Linear(WIDTH, len(letters), bias=False)
        self.head.weight = self.table.tokens.weight
        self.register_buffer("mask", torch.tril(torch.ones(CONTEXT, CONTEXT)).view(1, 1, CONTEXT, CONTEXT))
        self.apply(self.initialise)

    def initialise(self, module):
        if isinstance(module, nn.Linear | nn.Embedding):
            module.weight.data.normal_(mean=0.0, std=0.1)

    def forward(self, tokens):
        B, T = tokens.size()
        x = self.table.tokens(tokens) + self.table.places(torch.arange(T, device=tokens.device))
        q, k, v = (part.view(B, T, HEADS, -1).transpose(1, 2) for part in self.qkv(self.norm(x)).split(WIDTH, dim=2))
        scores = (q @ k.transpose(-2, -1)) * (1.0 / math.sqrt(k.size(-1)))
        scores = scores.masked_fill(self.mask[:, :, :T, :T] == 0, float("-inf"))
        x = x + (F.softmax(scores, dim=-1) @ v).transpose(1, 2).contiguous().view(B, T, WIDTH)
        return self.head(x + self.mlp(x))

    @torch.no_grad()
    def generate(self, tokens, count):
        for _ in range(count):
            logits = self(tokens[:, -CONTEXT:])[:, -1, :] / 0.1
            best, _ = torch.topk(logits, 3)
            logits[logits < best[:, [-1]]] = -float("inf")
            tokens = torch.cat((tokens, torch.multinomial(F.softmax(logits, dim=-1), num_samples=1)), dim=1)
        return tokens


def get_batch():
    starts = torch.randint(len(data) - CONTEXT, (BATCH,))
    return (torch.stack([data[i + shift : i + shift + CONTEXT] for i in starts]) for shift in (0, 1))


torch.manual_seed(0)
model = Model()
groups = [
    {"params": [p for p in model.parameters() if p.dim() >= 2], "weight_decay": 0.1},
    {"params": [p for p in model.parameters() if p.dim() < 2], "weight_decay": 0.0},
]
optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.95))
for step in range(STEPS):
    for group in optimizer.param_groups:
        group["lr"] = 0.02 * min((step + 1) / 10, 1 - step / STEPS)
    total = 0.0
    for _ in range(ACCUMULATION):
        x, y = get_batch()
        loss = F.cross_entropy(model(x).view(-1, len(letters)), y.view(-1)) / ACCUMULATION
        total += loss.detach()
        loss.backward()
    norm = torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimizer.step()
    optimizer.zero_grad(set_to_none=True)
    if step % 33 == 0:
        print(f"step {step} loss {total:.4f} norm {norm:.2f}")
print("".join(letters[number] for number in model.eval().generate(data[None, 21:29], 6)[0].tolist()))
