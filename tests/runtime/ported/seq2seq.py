"""Reversing padded sequences with an LSTM that attends and with nn.Transformer, and then a beam search."""

import numpy as np
import torch
import torch.nn as nn
import torch.nn.functional as F
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader

PAD, START, WORDS, WIDTH = 0, 1, 7, 8
random = np.random.default_rng(0)
sentences = [random.integers(2, WORDS, length).tolist() for length in [4, 2, 3] * 6]


def collate(batch):
    sources = pad_sequence([torch.tensor(words) for words in batch], batch_first=True, padding_value=PAD)
    targets = pad_sequence([torch.LongTensor([START, *words[::-1]]) for words in batch], batch_first=True)
    return sources, targets


class Recurrent(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(WORDS, WIDTH, padding_idx=PAD)
        self.encoder = nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True, batch_first=True)
        self.cell, self.out = nn.LSTMCell(2 * WIDTH, WIDTH), nn.Linear(WIDTH, WORDS)

    def forward(self, sources, targets):
        memory, (h, c) = self.encoder(self.embed(sources))
        h, c = torch.cat((h[-2], h[-1]), dim=1), c.transpose(0, 1).contiguous().view(len(sources), -1)
        outputs = torch.zeros(*targets.shape, WORDS).to(sources.device)
        for t in range(targets.size(1)):
            scores = torch.bmm(memory, h.unsqueeze(2)).squeeze(2).masked_fill(sources == PAD, -1e10)
            context = torch.bmm(F.softmax(scores, dim=1).unsqueeze(1), memory).squeeze(1)
            h, c = self.cell(torch.cat([self.embed(targets[:, t]), context], -1), (h, c))
            outputs[:, t] = self.out(h)
        return outputs


class Attending(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.out = nn.Embedding(WORDS, WIDTH), nn.Linear(WIDTH, WORDS)
        self.transformer = nn.Transformer(WIDTH, 2, 1, 1, 16, dropout=0.0, batch_first=True)
        angles = torch.arange(5).unsqueeze(1) * torch.exp(torch.arange(0, WIDTH, 2) * (-np.log(100.0) / WIDTH))
        code = torch.zeros(5, WIDTH)
        code[:, 0::2], code[:, 1::2] = torch.sin(angles), torch.cos(angles)
        self.register_buffer("code", code)

    def forward(self, sources, targets):
        x, y = (self.embed(words) + self.code[: words.size(1)] for words in (sources, targets))
        causal, padding = nn.Transformer.generate_square_subsequent_mask(targets.size(1)), sources == PAD
        return self.out(
            self.transformer(x, y, tgt_mask=causal, src_key_padding_mask=padding, memory_key_padding_mask=padding)
        )


models = nn.ModuleDict({"recurrent": Recurrent(), "attending": Attending()})
optimizer = torch.optim.SGD(models.parameters(), lr=0.1, momentum=0.9, nesterov=True)


def step(sources, targets):
    optimizer.zero_grad()
    mask = (targets[:, 1:] != PAD).float()
    chosen = models["recurrent"](sources, targets[:, :-1]).log_softmax(-1).gather(2, targets[:, 1:, None]).squeeze(-1)
    first = -(chosen * mask).sum() / mask.sum()
    second = F.cross_entropy(models["attending"](sources, targets[:, :-1]).mT, targets[:, 1:], ignore_index=PAD)
    (first + second).backward()
    nn.utils.clip_grad_value_(models.parameters(), 0.2)
    optimizer.step()
    return first.detach(), second.detach()


for sources, targets in DataLoader(sentences, batch_size=3, collate_fn=collate):
    print("losses {:.5f} {:.5f}".format(*step(sources, targets)))
with torch.no_grad():
    beams, scores = torch.full((1, 1), START), torch.zeros(1)
    for _ in range(2):
        logits = models["recurrent"](sources[:1].expand(len(beams), -1), beams)[:, -1]
        scores, best = (scores[:, None] + logits.log_softmax(-1)).view(-1).topk(3)
        beams = torch.cat([beams[torch.div(best, WORDS, rounding_mode="floor")], (best % WORDS)[:, None]], 1)
print(beams.tolist(), scores.tolist())
