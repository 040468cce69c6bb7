"""Data sets, loaders, transforms and file readers."""

from opgen.runtime.data import datasets, transforms
from opgen.runtime.data.collate import default_collate
from opgen.runtime.data.dataset import ConcatDataset, Dataset, IterableDataset, Subset, TensorDataset, random_split
from opgen.runtime.data.folders import read_image
from opgen.runtime.data.loader import DataLoader
from opgen.runtime.data.readers import read_cifar, read_idx, read_npz, read_text
from opgen.runtime.data.resident import DeviceImages, DeviceText
from opgen.runtime.data.samplers import (
    BatchSampler,
    RandomSampler,
    Sampler,
    SequentialSampler,
    SubsetRandomSampler,
    WeightedRandomSampler,
)

__all__ = [
    "BatchSampler", "ConcatDataset", "DataLoader", "Dataset", "DeviceImages", "DeviceText", "IterableDataset",
    "RandomSampler", "Sampler", "SequentialSampler", "Subset", "SubsetRandomSampler", "TensorDataset",
    "WeightedRandomSampler", "datasets", "default_collate", "random_split", "read_cifar", "read_idx", "read_image",
    "read_npz", "read_text", "transforms",
]  # fmt: skip
