import gzip
import hashlib
import tracemalloc

import numpy as np
import pytest
from support.data_files import idx_bytes, write_idx_folder, write_picture_folders

from opgen import runtime as rt
from opgen.errors import FormatError, MissingFileError
from opgen.runtime import data
from opgen.runtime.data import named
from opgen.runtime.data.sources import load_images, load_text

IMAGES, LABELS = np.arange(60, dtype=np.uint8).reshape(3, 4, 5), np.array([0, 2, 1])


@pytest.fixture
def folder(tmp_path):
    return write_idx_folder(tmp_path / "set", (IMAGES, LABELS), (IMAGES[:2], LABELS[:2]))


def test_the_sample():
    sample = load_images("sample")
    assert (len(sample.train), len(sample.test), sample.shape, sample.classes) == (5000, 1000, (1, 28, 28), 10)
    assert sample.train.labels[:5].tolist() == [9, 0, 0, 3, 0]


def test_idx_is_told_from_gzip_by_content(folder):
    (folder / "train-images-idx3-ubyte.gz").write_bytes(idx_bytes(IMAGES))
    (folder / "train-labels-idx1-ubyte.gz").rename(folder / "train-labels.idx1-ubyte")
    loaded = load_images(str(folder)).train
    assert (loaded.images[:, 0] == IMAGES).all() and (loaded.labels == LABELS).all()
    assert data.datasets.MNIST(folder)[1][1] == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "is empty"),
        (b"<html>not found", "not an IDX file"),
        (idx_bytes(LABELS)[:6], "inside its header"),
        (idx_bytes(LABELS)[:-1], "cut short"),
        (idx_bytes(LABELS) + b"x", "too long"),
        (gzip.compress(idx_bytes(LABELS), mtime=0)[:-9], "damaged gzip"),
        (idx_bytes(IMAGES), "not a list of labels"),
        (idx_bytes(LABELS[:2]), "3 images, but .* 2 labels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_idx_file_is_named(folder, content, words):
    (folder / "train-labels-idx1-ubyte.gz").write_bytes(content)
    with pytest.raises(FormatError, match=words) as raised:
        load_images(str(folder))
    assert "train-labels-idx1-ubyte.gz" in str(raised.value)


@pytest.mark.parametrize(("count", "words"), [(3, "too long"), (2**32 - 1, "cut short")])
def test_a_header_that_lies_about_the_size_costs_little_memory(tmp_path, count, words):
    header = b"\0\0\x08\x02" + count.to_bytes(4, "big") * 2
    (tmp_path / "lie.gz").write_bytes(gzip.compress(header) + gzip.compress(bytes(2**20)) * (200 if count == 3 else 1))
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match=words):
            data.read_idx(tmp_path / "lie.gz")
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()


def test_a_missing_file_and_a_stray_label_are_named(folder):
    (folder / "t10k-labels-idx1-ubyte.gz").write_bytes(idx_bytes(np.array([0, 28])))
    with pytest.raises(FormatError, match="label 28"):
        load_images(str(folder))
    (folder / "t10k-labels-idx1-ubyte.gz").unlink()
    with pytest.raises(MissingFileError, match="t10k-labels"):
        load_images(str(folder))


@pytest.mark.parametrize(("files", "labels"), [(("data_batch_1", "test_batch"), [7]), (("train", "test"), [3, 77])])
def test_cifar(tmp_path, files, labels):
    pixels = np.arange(3072).astype(np.uint8)
    for name in files:
        (tmp_path / f"{name}.bin").write_bytes((bytes(labels) + pixels.tobytes()) * 2)
    loaded = load_images(str(tmp_path))
    assert loaded.test.labels.tolist() == labels[-1:] * 2 and (loaded.train.images[1].ravel() == pixels).all()
    (tmp_path / f"{files[1]}.bin").write_bytes(bytes(5000))
    with pytest.raises(FormatError, match=f"{files[1]}.bin is not whole"):
        load_images(str(tmp_path))


def test_npz(tmp_path):
    path, coloured = tmp_path / "set.npz", np.zeros((3, 8, 9, 3), np.uint8)
    np.savez(path, x_train=coloured, y_train=LABELS, x_test=coloured, y_test=LABELS[:, None])
    assert load_images(str(path)).shape == (3, 8, 9)
    np.savez(path, images=coloured)
    with pytest.raises(FormatError, match="needs x_train.* has images"):
        load_images(str(path))
    np.savez(path, x_train=np.array([{}]))
    with pytest.raises(FormatError, match="set.npz.*pickle"):
        data.read_npz(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text(tmp_path, encoding):
    (tmp_path / "text").write_bytes("héllo\r\nworld".encode(encoding))
    assert data.read_text(tmp_path / "text").tobytes() == "héllo\nworld".encode()
    with pytest.raises(FormatError, match="not text"):
        load_text(str(named.SAMPLE / "t10k-labels-idx1-ubyte.gz"))


def test_picture_folders_take_every_mode_and_pass_over_strays(tmp_path):
    Image = pytest.importorskip("PIL.Image")
    root = write_picture_folders(tmp_path)
    Image.new("L", (9, 7), 50).save(root / "red" / "grey.JPG")
    Image.new("RGBA", (9, 7), (1, 2, 3, 4)).save(root / "red" / "clear.PNG")
    Image.new("I;16", (9, 7), 0x8000).save(root / "red" / "deep.png")
    for stray in ("notes.txt", "red/Thumbs.db", "red/._0.png"):
        (root / stray).write_text("stray")
    (root / "empty").mkdir()
    pictures = data.datasets.ImageFolder(root)
    assert pictures.classes == ["blue", "red"] and pictures.targets == [0] * 4 + [1] * 7
    assert [pictures[n][0].getpixel((0, 0)) for n in (8, 9, 10)] == [(1, 2, 3), (128,) * 3, (50,) * 3]
    loaded = load_images(str(root), 16)
    assert (loaded.shape, len(loaded.train), len(loaded.test)) == ((3, 16, 16), 10, 1)
    (root / "red" / "0.png").write_bytes((root / "red" / "0.png").read_bytes()[:200])
    with pytest.raises(FormatError, match="0.png cannot be read"):
        load_images(str(root), 16)


def _publish(monkeypatch, folder, *mirrors):
    sums = tuple(hashlib.md5((folder / name).read_bytes()).hexdigest() for name in named._FILES)
    monkeypatch.setitem(
        named.PUBLISHED, "fashion-mnist", named.Published(tuple(f"{m.as_uri()}/" for m in mirrors), sums)
    )


def test_a_download_tries_each_mirror_and_is_kept(folder, tmp_path, monkeypatch, empty_cache):
    _publish(monkeypatch, folder, tmp_path / "gone", folder)
    assert len(load_images(None).train) == 3
    _publish(monkeypatch, folder)
    assert str(empty_cache) in load_images("fashion-mnist").origin


def test_a_wrong_checksum_is_an_error_for_a_named_set_and_the_sample_otherwise(folder, monkeypatch, empty_cache):
    _publish(monkeypatch, folder, folder)
    (folder / "train-images-idx3-ubyte.gz").write_bytes(b"tampered")
    with pytest.raises(MissingFileError, match="checksum is wrong"):
        load_images("fashion-mnist")
    assert load_images(None).origin.startswith("sample") and not list(empty_cache.rglob("*.gz"))


@pytest.mark.parametrize("name", ["idx", "gz", "npz", "png", "safetensors"])
def test_no_cut_or_changed_byte_gives_another_kind_of_error(tmp_path, name):
    path = tmp_path / f"file.{name}"
    write, read = {
        "idx": (lambda: path.write_bytes(idx_bytes(IMAGES)), data.read_idx),
        "gz": (lambda: path.write_bytes(gzip.compress(idx_bytes(IMAGES))), data.read_idx),
        "npz": (lambda: np.savez_compressed(path, x=IMAGES), data.read_npz),
        "png": (lambda: pytest.importorskip("PIL.Image").fromarray(IMAGES[0]).save(path), data.read_image),
        "safetensors": (lambda: rt.save({"x": [rt.tensor(IMAGES), 1]}, path), rt.load),
    }[name]
    write()
    whole, refused = path.read_bytes(), 0
    for at, byte in enumerate(whole):
        for content in (whole[:at], *(whole[:at] + bytes([byte ^ mask]) + whole[at + 1 :] for mask in (1, 255))):
            path.write_bytes(content)
            try:
                read(path)
            except FormatError as error:
                assert path.name in str(error)
                refused += 1
    assert refused > len(whole) / 2
