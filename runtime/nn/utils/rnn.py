"""Batches of sequences that differ in length."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from opgen.errors import ArgumentError
from opgen.runtime import absent, functions
from opgen.runtime.core import Tensor
from opgen.runtime.functions.arguments import require_tensor

__all__ = ["pad_sequence"]


def pad_sequence(
    sequences: Iterable[Tensor], batch_first: bool = False, padding_value: float = 0.0, padding_side: str = "right"
) -> Tensor:
    """Stacks tensors after padding their first axes to the longest."""
    members = [require_tensor(x, "pad_sequence") for x in sequences]
    if not members or padding_side not in ("left", "right"):
        raise ArgumentError("pad_sequence takes at least one tensor, and 'left' or 'right' as padding_side")
    longest, first = max(map(len, members)), members[0]
    batch = functions.full((len(members), longest, *first.shape[1:]), padding_value, dtype=first.dtype)
    for row, x in enumerate(members):
        batch[row].narrow(0, 0 if padding_side == "right" else longest - len(x), len(x)).copy_(x)
    return batch if batch_first else batch.transpose(0, 1).contiguous()


if not TYPE_CHECKING:

    def __getattr__(name: str) -> None:
        raise absent.missing(__name__, name)
