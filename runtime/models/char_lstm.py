"""A recurrent language model over bytes."""

from __future__ import annotations

from opgen import runtime as rt
from opgen.runtime import nn


class CharLSTM(nn.Module):
    """Tokens `[batch, time]` to logits `[batch, time, vocabulary]`, starting each sequence from a zero state."""

    def __init__(self, vocabulary: int = 256, embedding: int = 64, hidden: int = 256, layers: int = 1) -> None:
        super().__init__()
        self.embedding = nn.Embedding(vocabulary, embedding)
        self.lstm = nn.LSTM(embedding, hidden, layers, batch_first=True)
        self.head = nn.Linear(hidden, vocabulary)

    def forward(self, tokens: rt.Tensor) -> rt.Tensor:
        states, _ = self.lstm(self.embedding(tokens))
        logits: rt.Tensor = self.head(states)
        return logits
