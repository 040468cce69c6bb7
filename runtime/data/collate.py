"""From a list of samples to a batch: stacked on the host where they are arrays, and then uploaded whole."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from opgen import runtime as rt
from opgen.errors import ArgumentTypeError, ShapeError
from opgen.runtime.core import Tensor


def _rebuilt(like: Any, part: Callable[[Any], Any]) -> Any:
    """A dict, named tuple or list like `like`, holding `part(key)` at each of its keys."""
    if isinstance(like, Mapping):
        return {key: part(key) for key in like}
    parts = [part(index) for index in range(len(like))]
    return type(like)(*parts) if hasattr(like, "_fields") else parts


def stack_samples(samples: Sequence[Any]) -> Any:
    first = samples[0]
    if first is None or isinstance(first, str | bytes):
        return list(samples)
    if isinstance(first, np.ndarray | Tensor):
        if len(shapes := {tuple(np.shape(sample)) for sample in samples}) > 1:
            raise ShapeError(f"the samples of a batch need one shape, and have {sorted(shapes)}. Resize or pad them")
        return rt.stack(list(samples)) if isinstance(first, Tensor) else np.stack(samples)
    if isinstance(first, int | float | np.generic):
        return np.array(samples)
    if not isinstance(first, Mapping | Sequence):
        advice = ". End the transforms with ToTensor()" if hasattr(first, "getbands") else ""
        raise ArgumentTypeError(f"a batch cannot be made of {type(first).__name__} objects{advice}")
    if len(lengths := set(map(len, samples))) > 1:
        raise ShapeError(f"the samples of a batch need one length, and have {sorted(lengths)}")
    return _rebuilt(first, lambda key: stack_samples([sample[key] for sample in samples]))


def upload(batch: Any) -> Any:
    if isinstance(batch, np.ndarray) and batch.dtype.kind not in "OSU":
        return rt.tensor(batch)
    return _rebuilt(batch, lambda key: upload(batch[key])) if isinstance(batch, Mapping | list | tuple) else batch


def default_collate(batch: Sequence[Any]) -> Any:
    """Stacks tensors, arrays and numbers along a new first axis, through dicts, tuples and lists."""
    return upload(stack_samples(batch))
