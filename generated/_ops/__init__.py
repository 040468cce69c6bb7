# Written by `opgen build` (package format 1). Do not edit: change the op file and build again.
"""Runs before any op is loaded: refuses an opgen that is too old, and warns if an op file has changed."""

import hashlib
import warnings
from pathlib import Path

from opgen.runtime import binding

binding.require(1, __name__.rpartition(".")[0])

_DIGESTS = {
    "../ops/activation/along_axis.op": "880cf094d1d058fc",
    "../ops/activation/pointwise.op": "e807b56979a7075a",
    "../ops/convolution/convolution.op": "42fa6035b52537d3",
    "../ops/data/batches.op": "74ff0fc9a773e630",
    "../ops/data/shuffle.op": "ed3e0a1e6be8a280",
    "../ops/elementwise/arithmetic.op": "c260230848c4cd85",
    "../ops/elementwise/filling.op": "cc207dbaedcfdf22",
    "../ops/elementwise/functions.op": "a40a726e91d8c3e0",
    "../ops/elementwise/logic.op": "7663eb5bb17d2c31",
    "../ops/initialisation/inverse_erf.op": "fbe9c9cc7ed6a84e",
    "../ops/loss/alignment.op": "61f6c95587348fe7",
    "../ops/loss/classification.op": "4d6e3adc1c08b420",
    "../ops/loss/pointwise.op": "0dfe55ee1792e615",
    "../ops/normalisation/dropout.op": "3d2a04aea115c704",
    "../ops/normalisation/normalisation.op": "9ff500f76c1f1555",
    "../ops/optim/adaptive.op": "fe44441b6ef1346f",
    "../ops/optim/descent.op": "6dea9e6c7713ea6f",
    "../ops/pooling/bags.op": "d1f223e3a3b85931",
    "../ops/pooling/pooling.op": "b5d698eb87cf936c",
    "../ops/pooling/resampling.op": "28dff4ed0b2cf0af",
    "../ops/product/attention.op": "9f250384cb047e3f",
    "../ops/product/products.op": "40cce101e75b1d3d",
    "../ops/quantisation/fake.op": "b0cf10c0bafd34d1",
    "../ops/random/draws.op": "9d9a6d8c4760dec3",
    "../ops/recurrent/cells.op": "cb15b2277621ba65",
    "../ops/reduction/along_axis.op": "3cd222e5aa0c6a26",
    "../ops/reduction/totals.op": "b716032dd629cf89",
    "../ops/shape/indexing.op": "1be4714ee860e862",
    "../ops/shape/layout.op": "d86f4e9095e27c4d",
    "../ops/sorting/sorting.op": "785ec1d0ece8d4f3",
}


def _warn_if_stale() -> None:
    package = Path(__file__).parent.parent
    for name, digest in _DIGESTS.items():
        try:
            text = (package / name).read_bytes().replace(b"\r\n", b"\n")
        except OSError:
            continue  # A package works without its op files.
        if hashlib.sha256(text).hexdigest()[:16] != digest:
            message = f"{(package / name).resolve()} has changed since {package} was built. Run `opgen build`."
            warnings.warn(message, stacklevel=2)


_warn_if_stale()
