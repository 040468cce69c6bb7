from math import inf, nan

import pytest
from support.against_torch import floats, given, table, ties
from support.calls import Calls, quick
from support.captures import captured_like_eager, leaves

from opgen import runtime as rt
from opgen.errors import OpgenError
from opgen.runtime.nn import functional

F = Calls("nn.functional")
LINE, IMAGE, VOLUME = floats(2, 6, 13), floats(2, 6, 11, 7), floats(2, 2, 5, 7, 6)


@table(
    *quick(
        F.conv2d(IMAGE, floats(4, 3, 3, 2), floats(4), stride=(2, 1), padding=(1, 2), dilation=(1, 3), groups=2),
        F.conv_transpose2d(IMAGE, floats(6, 2, 3, 2), floats(4), stride=(2, 3), padding=1, output_padding=1, groups=2),
        F.max_pool2d(ties(2, 3, 8, 7), 3, stride=2, padding=1, ceil_mode=True, return_indices=True),
        F.avg_pool2d(IMAGE, (3, 2), stride=2, padding=1, ceil_mode=True),
        F.adaptive_avg_pool2d(IMAGE, output_size=1),
    ),
    F.conv1d(LINE, floats(5, 6, 4), stride=3, padding=2),
    F.conv1d(floats(6, 13), floats(5, 6, 3), floats(5), padding="valid"),
    F.conv2d(IMAGE, floats(12, 1, 3, 3), stride=2, padding=1, groups=6),
    F.conv2d(IMAGE, floats(5, 6, 1, 1), stride=2),
    F.conv2d(IMAGE, floats(5, 6, 4, 3), padding="same", dilation=(1, 2)),
    F.conv2d(floats(0, 6, 5, 5), floats(5, 6, 3, 3), floats(5)),
    F.conv2d(floats(3, 17, 19, 23), floats(37, 17, 3, 3), floats(37), padding=1),
    F.conv3d(VOLUME, floats(3, 2, 2, 3, 2), floats(3), stride=(1, 2, 3), padding=1),
    F.conv_transpose1d(LINE, floats(6, 1, 4), stride=2, dilation=3, output_padding=2, groups=6),
    F.conv_transpose3d(VOLUME, floats(2, 3, 2, 3, 2), floats(3), stride=2, padding=(0, 1, 0)),
    F.unfold(IMAGE, (3, 2), dilation=(1, 2), padding=1, stride=(2, 1)),
    *quick(F.fold(floats(2, 18, 42), (11, 7), (3, 2), dilation=(1, 2), padding=1, stride=(2, 1))),
    F.fold(floats(8, 6), (6, 9), 2, stride=3),
    F.fold(floats(0, 4, 4), 3, 2),
    F.fold(floats(2, 27, 49, dtype="float64"), 7, 3, padding=1),
    F.max_pool1d(LINE, 3, stride=2, dilation=2),
    F.max_pool2d(given([[[0.0, 0.0], [0.0, 0.0]]]), 2),
    F.max_pool2d(given([[[-4.0, nan], [-2.0, -1.0]], [[-inf, -inf], [-inf, -inf]]], grad=False), 2),
    F.max_pool2d(floats(1, 2, 5, 5), 2, padding=1, ceil_mode=True),
    F.max_pool2d(ties(2, 8, 12, 11), 7, stride=1, padding=3, return_indices=True),
    F.max_pool2d(given([[[-inf] * 5] * 5, [[1.0, 2.0, nan, 3.0, inf]] * 5], grad=False), 5),
    F.max_pool3d(VOLUME, (2, 3, 2), stride=(1, 2, 2), return_indices=True),
    F.avg_pool1d(LINE, 4, stride=3, padding=2, ceil_mode=True, count_include_pad=False),
    F.avg_pool2d(IMAGE, 2, divisor_override=3),
    F.avg_pool2d(floats(2, 3, 13, 12), (9, 8), stride=2, padding=(4, 3), ceil_mode=True),
    F.avg_pool3d(floats(1, 2, 5, 6, 7), (3, 1, 6), stride=1, padding=(1, 0, 2), count_include_pad=False),
    F.max_pool2d(ties(2, 3, 15, 14), (7, 5), stride=(2, 1), padding=2, dilation=(1, 2), ceil_mode=True),
    F.max_pool3d(ties(1, 2, 5, 6, 7), 3, stride=1, padding=1),
    F.avg_pool3d(VOLUME, 2, ceil_mode=True),
    *quick(F.lp_pool1d(given([[0.0, 0, -1, -2, 1, -1, 0, 2, 3]]), 2, 2, ceil_mode=True)),
    *(F.lp_pool1d(given([[0.0, 0, -1, -2, 1, -1, 0, 2, 3]]), p, 2, ceil_mode=True) for p in (1, 3, inf, -inf)),
    *(F.lp_pool2d(floats(2, 3, 7, 6, low=0.1), p, (3, 2), stride=(2, 1)) for p in (1.5, 0.5, -2)),
    F.lp_pool3d(VOLUME, 4, (2, 3, 2), ceil_mode=True),
    F.adaptive_avg_pool1d(LINE, output_size=5),
    F.adaptive_avg_pool2d(IMAGE, output_size=(13, None)),
    F.adaptive_avg_pool2d(floats(3, 6, 4), output_size=2),
    F.adaptive_avg_pool3d(VOLUME, output_size=(2, 3, 4)),
    F.adaptive_max_pool2d(ties(2, 3, 11, 7), output_size=(4, 3), return_indices=True),
)
def test_convolution_and_pooling(case):
    case.check()


def test_a_captured_lp_pool_has_a_gradient_at_windows_of_zeros():
    captured_like_eager(lambda x: functional.lp_pool2d(x * (x > 0), 2, 2) + 1, leaves((2, 3, 6, 6)))


def test_captured_fold():
    window = {"kernel_size": 3, "padding": 1, "stride": 2}
    captured_like_eager(
        lambda x: functional.fold(functional.unfold(x, **window).tanh(), (7, 6), **window), leaves((2, 3, 7, 6))
    )


GRID = floats(2, 3, 5, 2, low=-1.7, high=1.7)


@table(
    *quick(F.interpolate(IMAGE, size=(7, 12), mode="bilinear"), F.pad(IMAGE, (1, 2, -1, 3), value=0.5)),
    *(F.pad(floats(2, 3, 5), widths, mode="reflect") for widths in [(1, 2), (2, 2), (4, 4), (-2, 4), (3, -1)]),
    *(F.pad(IMAGE, (1, 3, 2, 0), mode=mode) for mode in ("reflect", "replicate", "circular")),
    F.pad(IMAGE, (-1, 3, 2, -1), mode="circular"),
    F.interpolate(IMAGE, scale_factor=2),
    F.interpolate(IMAGE, scale_factor=1.7),
    # Values only: at these factors PyTorch's gradient fails its own gradcheck.
    F.interpolate(floats(2, 2, 5, 7, 6, grad=False), scale_factor=(1.05, 2.1, 0.5)),
    F.interpolate(IMAGE, scale_factor=1.05, mode="bilinear"),
    F.interpolate(VOLUME, size=(3, 9, 4), mode="nearest-exact"),
    F.interpolate(IMAGE, size=(4, 3), mode="area"),
    F.interpolate(LINE, scale_factor=0.6, mode="linear"),
    F.interpolate(LINE, scale_factor=0.6, mode="linear", recompute_scale_factor=True),
    F.interpolate(IMAGE, size=(1, 12), mode="bilinear", align_corners=True),
    F.interpolate(VOLUME, scale_factor=2, mode="trilinear"),
    F.interpolate(IMAGE, size=(7, 12), mode="bicubic"),
    *(
        F.grid_sample(IMAGE, GRID, padding_mode=padding, align_corners=align)
        for padding in ("zeros", "border", "reflection")
        for align in (False, True)
    ),
    F.grid_sample(IMAGE, GRID, mode="nearest", align_corners=False),
    *(F.affine_grid(floats(2, 2, 3), (2, 1, 3, 5), align_corners=align) for align in (False, True)),
    F.pixel_shuffle(floats(2, 18, 5, 2), 3),
    F.pixel_unshuffle(floats(2, 3, 6, 10), 2),
)
def test_resampling(case):
    case.check()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda x: functional.conv2d(x, rt.ones(4, 2, 3, 3)), "conv"),
        (lambda x: functional.conv2d(x, rt.ones(4, 3, 6, 6)), "larger than"),
        (lambda x: functional.conv2d(x, rt.ones(4, 3, 3, 3), stride=0), "start at 1"),
        (lambda x: functional.conv2d(x, rt.ones(4, 3, 3, 3), stride=2, padding="same"), "stride 1"),
        (lambda x: functional.conv2d(x[0, 0], rt.ones(4, 3, 3, 3)), "takes 4 axes"),
        (lambda x: functional.max_pool2d(x, 6), "larger than"),
        (lambda x: functional.max_pool2d(x, 2, padding=2), "half the kernel"),
        (lambda x: functional.avg_pool2d(x, (1, 2, 3)), "1 or 2 values"),
        (lambda x: functional.fold(x, 4, 2), "fold takes 3 axes"),
        (lambda x: functional.fold(x[0], 4, 1), "one column for each window"),
        (lambda x: functional.fold(x[0], (2, 6), 2), "fold"),
        (lambda x: functional.fold(x[0], 2, (1, 5)), "larger than"),
        (lambda x: functional.fold(x[0], (1, 5), 1, stride=0), "start at 1"),
        (lambda x: functional.fold(x[0], (1, 5), 0), "start at 1"),
        (lambda x: functional.lp_pool2d(x, 0, 2), "norm_type"),
        (lambda x: functional.lp_pool1d(x, 2, 2), "lp_pool1d takes 3 axes"),
        (lambda x: functional.pad(x, (5, 0), "reflect"), "narrower"),
        (lambda x: functional.pad(x, (1,)), "pair"),
        (lambda x: functional.interpolate(x), "size or scale_factor"),
        (lambda x: functional.interpolate(x, 3, mode="linear"), "does not fit"),
        (lambda x: functional.interpolate(x, 3, mode="bilinear", antialias=True), "antialias"),
    ],
)
def test_bad_arguments(call, words):
    with pytest.raises(OpgenError, match=words):
        call(rt.ones(2, 3, 5, 5))
