"""Integers wrap around in a fused step as they do op by op, which hashes rely on."""

import numpy as np
import pytest

import opgen
from opgen import runtime as rt

MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
HASHES = {
    "remainder": lambda ids: (ids * MULTIPLIER + INCREMENT) % 1000,
    "shared factor": lambda ids: ids * MULTIPLIER * 200 % 1000,
    "quotient": lambda ids: (ids * MULTIPLIER + INCREMENT) // 2**33,
    "sign": lambda ids: ids * MULTIPLIER + INCREMENT > 0,
    "sign of a multiple": lambda ids: -(ids * 2**60) - 1 > 0,
    "two rounds": lambda ids: (ids * MULTIPLIER + 1) * MULTIPLIER % 1024,
    "square": lambda ids: (ids * MULTIPLIER) * (ids * MULTIPLIER) >= 0,
}


@pytest.mark.parametrize("name", HASHES)
def test_a_hash_wraps_around(name):
    ids = np.arange(-50, 83)
    np.testing.assert_array_equal(rt.capture(HASHES[name])(rt.tensor(ids)).numpy(), HASHES[name](ids))


def test_a_hash_wraps_around_within_an_op():
    bucket = opgen.define(f"""
        op bucket(ids[N]: int) -> (y[N - 1]: int):
            y[n < N - 1] = (ids[n] * {MULTIPLIER} + ids[n + 1] * 1000) % 1000
    """)
    ids = np.arange(50)
    np.testing.assert_array_equal(bucket(rt.tensor(ids)).numpy(), (ids[:-1] * MULTIPLIER + ids[1:] * 1000) % 1000)
