import threading

import numpy as np
import pytest

from opgen import runtime as rt
from opgen.errors import ArgumentError, ShapeError
from opgen.runtime import core, data
from opgen.runtime.data import transforms as T
from opgen.runtime.data.resident import shuffled

PICTURE = np.random.default_rng(0).integers(256, size=(12, 18, 3)).astype(np.uint8)


class Noisy(data.Dataset):
    transform = T.Compose([T.RandomResizedCrop(5), T.RandomHorizontalFlip(), T.ToTensor(), T.Normalize(0.5, 0.5)])

    def __len__(self):
        return 10

    def __getitem__(self, index):
        return {"image": self.transform(PICTURE), "about": (index, str(index))}


def test_batches_follow_the_seed_whatever_the_workers_and_launch_nothing():
    pytest.importorskip("PIL")

    def epochs(workers):
        rt.manual_seed(3)
        loader = data.DataLoader(Noisy(), 4, shuffle=True, num_workers=workers)
        with core.trace_ops(lambda name, *_: pytest.fail(f"{name} ran")):
            batches = [*loader, *loader]
        return [(batch["about"][0].tolist(), batch["image"].tolist()) for batch in batches]

    batches = epochs(0)
    assert batches == epochs(3) and batches[:3] != batches[3:]
    assert sorted(sum((indices for indices, _ in batches[:3]), [])) == list(range(10))


def test_workers_read_ahead_and_pass_errors_on():
    second_was_read = threading.Event()

    class Watched(Noisy):
        def __getitem__(self, index):
            if index == 1:
                second_was_read.set()
            return 1 // (2 - index)

    batches = iter(data.DataLoader(Watched(), num_workers=1))
    next(batches)
    assert second_was_read.wait(30)
    with pytest.raises(ZeroDivisionError):
        list(batches)


def test_tensors_on_the_device_are_gathered_a_batch_at_a_time():
    rows = data.TensorDataset(rt.tensor(np.arange(20.0, dtype=np.float32).reshape(10, 2)), rt.tensor(np.arange(10)))
    train, test = data.random_split(rows, [0.85, 0.15])
    ops = []
    with core.trace_ops(lambda name, *_: name.startswith("view:") or ops.append(name)):
        batches = list(data.DataLoader(train, 4, drop_last=True))
    assert (len(train), len(test), len(batches), len(ops)) == (9, 1, 2, 4)
    assert batches[1][1].tolist() == train.indices[4:8] == (batches[1][0].numpy()[:, 0] / 2).tolist()


def test_streams_samplers_and_collation():
    class Stream(data.IterableDataset):
        def __iter__(self):
            return iter(range(5))

    assert [batch.tolist() for batch in data.DataLoader(Stream(), 2, num_workers=2)] == [[0, 1], [2, 3], [4]]
    joined, sampler = data.ConcatDataset([[5], [], [6, 7]]), data.WeightedRandomSampler([0, 1, 0], 3)
    assert list(data.DataLoader(joined, 3, sampler=sampler, collate_fn=tuple)) == [(6, 6, 6)]
    with pytest.raises(ShapeError, match="one shape"):
        data.default_collate([np.zeros(2), np.zeros(3)])


def test_transforms_treat_pictures_arrays_and_floats_alike():
    Image = pytest.importorskip("PIL.Image")
    picture, floats = Image.fromarray(PICTURE), T.ToTensor()(PICTURE)
    assert (np.asarray(T.Resize(6)(picture)) == np.asarray(picture.resize((9, 6), Image.BILINEAR))).all()
    assert (T.CenterCrop((4, 6))(PICTURE) == PICTURE[4:8, 6:12]).all()
    assert (T.RandomRotation((180, 180))(PICTURE) == PICTURE[::-1, ::-1]).all()
    assert np.abs(T.Grayscale()(PICTURE) - np.asarray(picture.convert("L"), int)).max() <= 1
    for transform in (
        T.Resize((5, 7)),
        T.CenterCrop(15),
        T.Pad((1, 2), padding_mode="reflect"),
        T.RandomVerticalFlip(1),
    ):
        np.testing.assert_allclose(transform(floats), T.ToTensor()(transform(picture)), atol=1.01 / 255)
    assert T.RandomCrop(14, padding=1)(PICTURE[:, :, 0]).shape == (14, 14)


def test_shuffling_on_the_device_is_an_even_permutation():
    orders = np.stack([shuffled(50, 7, epoch).numpy() for epoch in range(100)])
    assert (np.sort(orders) == np.arange(50)).all() and (orders[0] == shuffled(50, 7, 0).numpy()).all()
    for values in (orders, (np.diff(orders) % 50 - 1) % 49):  # Where samples land, and how far apart neighbours are.
        counts = np.stack([np.bincount(column // 7, minlength=8)[:7] for column in values.T])
        assert 0.6 < counts.var() / counts.mean() < 1.2


def test_images_on_the_device_are_normalised_cropped_and_flipped():
    images = np.random.default_rng(0).integers(1, 256, size=(200, 1, 4, 5)).astype(np.uint8)
    resident = data.DeviceImages(images, np.arange(200), mean=0.5, std=0.25, padding=1, flip=True)
    plain, _ = next(resident.batches(200))
    np.testing.assert_allclose(plain.numpy(), (images / 255 - 0.5) / 0.25, atol=1e-6)
    moved, rows = next(resident.batches(200, seed=1))
    seen = []
    for got, row in zip(np.rint((moved.numpy() * 0.25 + 0.5) * 255), rows.tolist(), strict=True):
        padded = np.pad(images[row, 0], 1)
        crops = [padded[y : y + 4, x : x + 5][:, ::step] for y in range(3) for x in range(3) for step in (1, -1)]
        seen += [number for number, crop in enumerate(crops) if (crop == got[0]).all()]
    assert len(seen) == 200 and len(set(seen)) == 18


def test_text_targets_are_one_token_later():
    batches = [
        [part.tolist() for part in batch] for batch in data.DeviceText(np.arange(8, dtype=np.uint8), 3).batches(2)
    ]
    assert batches == [[[[0, 1, 2], [3, 4, 5]], [[1, 2, 3], [4, 5, 6]]]]


def test_a_pass_stays_augmented_while_another_runs():
    pictures = data.DeviceImages(PICTURE[:, :, :, None].repeat(3, 3), np.arange(12), padding=1, flip=True)
    alone, interrupted = [x.tolist() for x, _ in pictures.batches(6, seed=0)], []
    for x, _ in pictures.batches(6, seed=0):
        interrupted.append(x.tolist())
        next(pictures.batches(6))
    assert interrupted == alone


@pytest.mark.parametrize("fill", [7, (255, 0, 9)])
def test_a_border_takes_a_grey_or_a_colour(fill):
    expected = np.full((16, 20, 3), fill, np.uint8)
    expected[2:-2, 1:-1] = PICTURE
    np.testing.assert_array_equal(T.Pad((1, 2), fill)(PICTURE), expected, strict=True)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: data.RandomSampler(range(5), num_samples=0), ArgumentError, "num_samples"),
        (lambda: list(data.WeightedRandomSampler([1, -1], 2)), ArgumentError, "negative"),
        (lambda: list(data.WeightedRandomSampler([1, 0], 2, False)), ArgumentError, "from 1 weights"),
        (lambda: list(data.DeviceText(np.arange(9), 2).batches(-1)), ArgumentError, "batch_size"),
        (lambda: T.Normalize(0.5, (1, 0, 1))(T.ToTensor()(PICTURE)), ArgumentError, "std"),
        (lambda: T.Pad(1, (1, 2))(PICTURE), ArgumentError, "3 channels"),
        (lambda: T.ToTensor()(PICTURE[None]), ShapeError, "one picture"),
    ],
)
def test_mistakes_are_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
