"""`save` and `load`: tensors in safetensors, with the nesting around them as JSON in the file's metadata."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy

from opgen import storage
from opgen.errors import ArgumentTypeError, FileError, FormatError, MissingFileError, OpgenError
from opgen.runtime import core
from opgen.runtime.core import Tensor

__all__ = ["load", "save"]

FORMAT_VERSION = 1
_VERSION_KEY, _STRUCTURE_KEY = "opgen.version", "opgen.structure"
_PICKLE_ADVICE = """is a pickled PyTorch file, and opgen unpickles nothing. Convert it where PyTorch is installed:
    import torch, safetensors.torch
    state = torch.load({path!r}, map_location="cpu", weights_only=True)
    safetensors.torch.save_file({{k: v.contiguous().clone() for k, v in state.items()}}, "weights.safetensors")"""


class _Flattener:
    """Gathers tensors under their dotted paths, and describes what surrounds them."""

    def __init__(self) -> None:
        self.arrays: dict[str, Any] = {}
        self._first_names: dict[Any, str] = {}

    def describe(self, value: Any, path: str) -> Any:
        if isinstance(value, Tensor):
            return {"tensor": self._add(value, path or "tensor")}
        if isinstance(value, np.generic):
            value = value.item()
        if value is None or isinstance(value, bool | int | float | str):
            return value
        prefix = f"{path}." if path else ""
        if isinstance(value, Mapping) and all(isinstance(key, str | int) for key in value):
            return {"dict": [[key, self.describe(item, f"{prefix}{key}")] for key, item in value.items()]}
        if isinstance(value, list | tuple):
            items = [self.describe(item, f"{prefix}{number}") for number, item in enumerate(value)]
            return {"list" if isinstance(value, list) else "tuple": items}
        advice = " Save its state_dict()." if hasattr(value, "state_dict") else ""
        raise ArgumentTypeError(
            f"{path or 'the object'} is a {type(value).__name__}. Only tensors, numbers, strings, None, lists, tuples "
            f"and dicts with string or integer keys can be saved.{advice}"
        )

    def _add(self, tensor: Tensor, name: str) -> str:
        while name in self.arrays or name == "__metadata__":
            name += "_"
        first = self._first_names.setdefault(tensor.data_key(), name)
        # A tied weight is written under each of its names, so that other frameworks find them all.
        self.arrays[name] = np.asarray(tensor.detach().numpy(), order="C") if first == name else self.arrays[first]
        return first


def save(obj: Any, f: str | os.PathLike[str]) -> None:
    """Writes a tensor, or nested dicts, lists and tuples of tensors, numbers and strings, atomically."""
    if not isinstance(f, str | os.PathLike):
        raise ArgumentTypeError(f"save writes to a path, not to a {type(f).__name__}")
    flattener = _Flattener()
    structure = json.dumps(flattener.describe(obj, ""))
    metadata = {"format": "pt", _VERSION_KEY: str(FORMAT_VERSION), _STRUCTURE_KEY: structure}
    storage.write_atomically(f, safetensors.numpy.save(flattener.arrays, metadata))


def load(f: str | os.PathLike[str], map_location: Any = None, *, weights_only: bool = True) -> Any:
    """What `save` wrote, or the tensors of any safetensors file by name. They arrive on the current device."""
    path = os.fspath(f)
    _check_start(path)
    try:
        with safetensors.safe_open(path, framework="numpy") as file:
            metadata, names = file.metadata() or {}, file.keys()
            arrays = {name: file.get_tensor(name) for name in names}
    except (safetensors.SafetensorError, TypeError, ValueError, AttributeError, OSError) as error:
        raise FormatError(f"{path} is damaged, or is not a safetensors file: {error}") from None
    if metadata.get(_VERSION_KEY, str(FORMAT_VERSION)) != str(FORMAT_VERSION):
        raise FormatError(f"{path} has format {metadata[_VERSION_KEY]}; this opgen reads {FORMAT_VERSION}. Upgrade it")
    try:
        if _STRUCTURE_KEY not in metadata:
            return {name: core.tensor(array) for name, array in arrays.items()}
        return _rebuild(json.loads(metadata[_STRUCTURE_KEY]), arrays)
    except (KeyError, TypeError, ValueError, RecursionError) as error:
        fault = "cannot be loaded" if isinstance(error, OpgenError) else "has a damaged description of its contents"
        raise FormatError(f"{path} {fault}: {error}") from None


def _check_start(path: str) -> None:
    try:
        with open(path, "rb") as file:
            start = file.read(9)
    except FileNotFoundError:
        raise MissingFileError(f"{path} does not exist") from None
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}") from None
    if start[8:] != b"{" and start.startswith((b"PK\x03\x04", b"\x80\x02", b"\x80\x04", b"\x80\x05")):
        raise FormatError(f"{path} {_PICKLE_ADVICE.format(path=path)}")
    if start.startswith(b"version h"):
        raise FormatError(f"{path} is a Git LFS pointer, not the weights themselves. Run `git lfs pull`")


def _rebuild(node: Any, arrays: dict[str, Any]) -> Any:
    match node:
        case {"tensor": name}:
            if not isinstance(arrays[name], Tensor):
                arrays[name] = core.tensor(arrays[name])
            return arrays[name]
        case {"dict": items}:
            return {key: _rebuild(item, arrays) for key, item in items}
        case {"list": items}:
            return [_rebuild(item, arrays) for item in items]
        case {"tuple": items}:
            return tuple(_rebuild(item, arrays) for item in items)
        case dict() | list():
            raise ValueError(f"unknown entry {node!r:.60}")
    return node
