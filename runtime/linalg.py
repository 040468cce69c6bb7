"""The norms of `torch.linalg`. There are no factorisations."""

from __future__ import annotations

from opgen.errors import UnsupportedError
from opgen.runtime import functions
from opgen.runtime.core import DType, Tensor
from opgen.runtime.functions.arguments import Dims, axes, takes_dim

__all__ = ["norm", "vector_norm"]


@takes_dim
def vector_norm(
    x: Tensor, ord: float = 2, dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    """The norm of the values along some axes, taken as one vector."""
    return functions.norm(x, ord, dim, keepdim, dtype=dtype)


@takes_dim
def norm(
    A: Tensor, ord: float | str | None = None, dim: Dims = None, keepdim: bool = False, *, dtype: DType | None = None
) -> Tensor:
    """A vector's norm along one axis, or the Frobenius norm over several."""
    if ord not in (None, "fro") and len(axes(dim, A.dim())) > 1:
        raise UnsupportedError(f"the only matrix norm is 'fro', not {ord!r}. vector_norm takes the values as a vector")
    return functions.norm(A, ord, dim, keepdim, dtype=dtype)
