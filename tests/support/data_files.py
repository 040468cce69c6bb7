"""Small data sets on disk."""

import gzip

import numpy as np


def idx_bytes(array):
    return bytes([0, 0, 8, array.ndim]) + np.array(array.shape, ">u4").tobytes() + array.astype(np.uint8).tobytes()


def write_idx_folder(folder, train, test):
    """Each split is a pair of images and labels."""
    folder.mkdir(exist_ok=True)
    for split, (images, labels) in (("train", train), ("t10k", test)):
        (folder / f"{split}-images-idx3-ubyte.gz").write_bytes(gzip.compress(idx_bytes(images), mtime=0))
        (folder / f"{split}-labels-idx1-ubyte.gz").write_bytes(gzip.compress(idx_bytes(labels), mtime=0))
    return folder


def write_picture_folders(root, each=4, side=40):
    """Two classes that differ in colour."""
    from PIL import Image

    random = np.random.default_rng(0)
    for name, colour in (("blue", (0, 0, 150)), ("red", (150, 0, 0))):
        (root / name).mkdir(parents=True)
        for number in range(each):
            pixels = random.integers(100, size=(side, side + number, 3)) + colour
            Image.fromarray(pixels.astype(np.uint8)).save(root / name / f"{number}.png")
    return root
