"""The settings and older spellings that PyTorch scripts begin with."""

import pytest

from opgen import runtime as rt
from opgen.errors import ArgumentError, ArgumentTypeError, UnsupportedError
from opgen.runtime.core.modes import modes


def test_autocast_sets_the_precision():
    with rt.autocast("cuda", dtype=rt.bfloat16):
        assert modes.precision == "bf16"
        with rt.amp.autocast("cuda", enabled=False):
            assert modes.precision == "fp32"
    assert rt.cuda.amp.autocast()(lambda: modes.precision)() == "tf32"
    assert rt.autocast("cpu")(lambda: modes.precision)() == "bf16"
    assert modes.precision == "fp32"
    with pytest.raises(ArgumentError, match="autocast takes"):
        rt.autocast("cuda", dtype=rt.int32)


def test_the_switches_of_tf32_agree():
    with rt.precision("fp32"):
        rt.backends.cuda.matmul.allow_tf32 = True
        assert (modes.precision, rt.get_float32_matmul_precision()) == ("tf32", "high")
        rt.set_float32_matmul_precision("highest")
        assert not rt.backends.cuda.matmul.allow_tf32
    with pytest.raises(AttributeError):
        rt.backends.cudnn.benchmarks = True


def test_the_default_dtype_reaches_layers_numbers_and_captured_steps():
    ones = rt.capture(lambda: rt.ones(2))
    assert ones().dtype is rt.float32
    rt.set_default_dtype(rt.bfloat16)
    try:
        made = [ones(), rt.tensor(1.5), rt.Tensor(2), rt.nn.LayerNorm(2).weight, rt.tensor([1, 2]) * 0.5]
        assert {tensor.dtype for tensor in made} == {rt.bfloat16} and rt.FloatTensor([1]).dtype is rt.float32
    finally:
        rt.set_default_dtype(rt.float32)
    with pytest.raises(ArgumentTypeError, match="float type"):
        rt.set_default_dtype(rt.int64)


def test_older_names_of_dtypes():
    x = rt.IntTensor([1, 0])
    assert isinstance(x, rt.IntTensor) and not isinstance(x, rt.LongTensor) and x.new(2, 3).shape == (2, 3)
    assert (x.type(rt.BoolTensor).dtype, x.to(int).dtype, rt.empty(1, dtype=bool).dtype) == (rt.bool, rt.int64, rt.bool)


def test_what_is_missing_says_what_to_do():
    for owner, name, words in [
        (rt, "compile", "rt.capture"),
        (rt.nn, "DataParallel", "DistributedDataParallel"),
        (rt.nn.utils.rnn, "pack_padded_sequence", "mask"),
    ]:
        with pytest.raises(AttributeError, match=words):
            getattr(owner, name)
    with pytest.raises(UnsupportedError, match=r"x = x\.unsqueeze"):
        rt.empty(2, requires_grad=True).unsqueeze_(0)
