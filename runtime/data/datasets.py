"""Data sets under torchvision's names, for use with transforms and a `DataLoader`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from opgen.errors import MissingFileError
from opgen.runtime.data import named, readers
from opgen.runtime.data.dataset import Dataset
from opgen.runtime.data.files import PathLike
from opgen.runtime.data.folders import find_samples, read_image
from opgen.runtime.data.splits import Labelled

__all__ = ["CIFAR10", "CIFAR100", "MNIST", "FashionMNIST", "ImageFolder"]

Transform = Callable[[Any], Any] | None


class _Pictures(Dataset[tuple[Any, Any]]):
    targets: list[int]

    def __init__(self, root: PathLike, transform: Transform, target_transform: Transform) -> None:
        self.root, self.transform, self.target_transform = Path(root).expanduser(), transform, target_transform

    def _picture(self, index: int) -> Any:
        raise NotImplementedError

    def __getitem__(self, index: int) -> tuple[Any, Any]:
        picture, label = self._picture(index), self.targets[index]
        return (
            self.transform(picture) if self.transform else picture,
            self.target_transform(label) if self.target_transform else label,
        )

    def __len__(self) -> int:
        return len(self.targets)


class ImageFolder(_Pictures):
    """Pictures in a sub-folder for each class, read as RGB when they are asked for."""

    def __init__(
        self,
        root: PathLike,
        transform: Transform = None,
        target_transform: Transform = None,
        loader: Callable[[str], Any] = read_image,
    ) -> None:
        super().__init__(root, transform, target_transform)
        self.classes, self.samples = find_samples(self.root)
        self.class_to_idx = {name: number for number, name in enumerate(self.classes)}
        self.targets, self.loader = [label for _, label in self.samples], loader

    def _picture(self, index: int) -> Any:
        return self.loader(self.samples[index][0])


class _InMemory(_Pictures):
    """`data` is uint8, `[count, height, width]` if grey and with channels last otherwise."""

    def __init__(
        self,
        root: PathLike,
        train: bool = True,
        transform: Transform = None,
        target_transform: Transform = None,
        download: bool = False,
    ) -> None:
        super().__init__(root, transform, target_transform)
        split = self._read("train" if train else "test", download)
        self.data = split.images[:, 0] if split.images.shape[1] == 1 else split.images.transpose(0, 2, 3, 1)
        self.train, self.targets = train, split.labels.tolist()

    def _read(self, split: str, download: bool) -> Labelled:
        raise NotImplementedError

    def _picture(self, index: int) -> Any:
        return self.data[index]


class MNIST(_InMemory):
    """Digits, from IDX files in `root`, from where torchvision keeps them, or from where `opgen train` finds them."""

    _name: ClassVar[str] = "mnist"

    def _read(self, split: str, download: bool) -> Labelled:
        for folder in (self.root / ("MNIST" if self._name == "mnist" else "FashionMNIST") / "raw", self.root):
            if folder.is_dir() and readers.idx_files(folder):
                return readers.read_idx_split(folder, split)
        return readers.read_idx_split(named.locate(self._name, download), split)


class FashionMNIST(MNIST):
    """Zalando's pictures of clothes, found as `MNIST` is."""

    _name = "fashion-mnist"


class CIFAR10(_InMemory):
    """CIFAR-10's binary version, unpacked in `root`. It is never downloaded."""

    _folder, _file = "cifar-10-batches-bin", "data_batch_1.bin"

    def _read(self, split: str, download: bool) -> Labelled:
        for folder in (self.root / self._folder, self.root):
            if (folder / self._file).is_file():
                return readers.read_cifar_split(folder, split)
        raise MissingFileError(f"{self.root} has no {self._folder}/{self._file}. Unpack CIFAR's binary version there")


class CIFAR100(CIFAR10):
    """CIFAR-100's binary version, with its fine labels."""

    _folder, _file = "cifar-100-binary", "train.bin"
