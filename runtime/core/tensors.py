"""The tensor: a view of a storage, with its place on the tape."""

from __future__ import annotations

import copy
import weakref
from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from opgen.compiler.ir.dtypes import DType
from opgen.errors import ArgumentTypeError, ShapeError, StateError, UnsupportedError
from opgen.runtime.core import devices
from opgen.runtime.core.arithmetic import Arithmetic
from opgen.runtime.core.conversions import Conversions
from opgen.runtime.core.dtypes import get_default_dtype
from opgen.runtime.core.graph import Edge, Node, RemovableHandle
from opgen.runtime.core.layout import Layout, Size, axis
from opgen.runtime.core.modes import modes
from opgen.runtime.core.shaping import Shaping
from opgen.runtime.core.storage import Storage

if TYPE_CHECKING:
    from opgen.runtime.core.autograd import Tensors

_Kind = TypeVar("_Kind", bound="Tensor")


class Tensor(Shaping, Arithmetic, Conversions):
    """An array on the device. `Tensor(other)` shares the memory of another; `rt.tensor` copies data."""

    _storage: Storage
    _layout: Layout
    _offset: int
    _edge: Edge | None = None  # None unless this requires grad.
    _leaf_edge: Edge | None = None  # Kept while a parameter is frozen, so that its hooks are too.
    _grad: Tensor | None = None
    _base: Tensor | None = None  # For a view, the tensor that owns the elements, and its edge as last seen.
    _base_edge: Edge | None = None

    __array_priority__ = 1000  # NumPy's operators then leave the work to ours.

    def __init__(self, *data: Any) -> None:
        shared = len(data) == 1 and isinstance(data[0], Tensor)
        source = data[0] if shared else creation.data_or_sizes(data, get_default_dtype())
        self._storage, self._layout, self._offset = source._storage, source._layout, source._offset

    @property
    def shape(self) -> Size:
        return self._layout.size

    @property
    def dtype(self) -> DType:
        return self._layout.dtype

    @property
    def ndim(self) -> int:
        return len(self._layout.shape)

    @property
    def device(self) -> devices.device:
        return devices.device()

    @property
    def nbytes(self) -> int:
        return self._layout.nbytes

    def dim(self) -> int:
        return len(self._layout.shape)

    def numel(self) -> int:
        return self._layout.numel

    ndimension, nelement = dim, numel

    def size(self, dim: int | None = None) -> Any:
        return self._layout.size if dim is None else (self._layout.shape or (1,))[axis(dim, self.ndim)]

    def stride(self, dim: int | None = None) -> Any:
        return self._layout.strides if dim is None else (self._layout.strides or (1,))[axis(dim, self.ndim)]

    def storage_offset(self) -> int:
        return self._offset

    def element_size(self) -> int:
        return self._layout.dtype.itemsize

    itemsize = property(element_size)

    def is_contiguous(self) -> bool:
        return self._layout.contiguous

    def is_floating_point(self) -> bool:
        return self._layout.dtype.is_floating_point

    def data_key(self) -> Hashable:
        """Equal for tensors that show the same memory in the same way."""
        return self._storage, self._layout, self._offset

    def data_ptr(self) -> int:
        """A number that is equal for tensors that start at the same element. It is not an address."""
        return (id(self._storage) << 48) + self._offset * self.element_size()

    def __len__(self) -> int:
        if not self._layout.shape:
            raise ArgumentTypeError("a scalar tensor has no length")
        return self._layout.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self.select(0, index) for index in range(len(self)))

    __hash__ = object.__hash__

    @property
    def requires_grad(self) -> bool:
        return views.edge_of(self) is not None

    @requires_grad.setter
    def requires_grad(self, wanted: bool) -> None:
        if not self.is_leaf:
            if not wanted:
                raise StateError("only a leaf can stop requiring grad. Use detach() on the result of an op")
        elif not wanted:
            self._edge = None
        elif not self.dtype.is_floating_point:
            raise ArgumentTypeError(f"only float tensors can require grad, and this is {self._layout}")
        else:
            if self._leaf_edge is None:
                self._leaf_edge = Edge(None)
                self._leaf_edge.holder = weakref.ref(self)
            self._edge, self._base = self._leaf_edge, None

    def requires_grad_(self, requires_grad: bool = True) -> Self:
        self.requires_grad = requires_grad
        return self

    @property
    def grad_fn(self) -> Node | None:
        edge = views.edge_of(self)
        return None if edge is None else edge.node

    @property
    def is_leaf(self) -> bool:
        return self.grad_fn is None

    @property
    def grad(self) -> Tensor | None:
        if modes.recorder is not None:
            modes.recorder.touch_grad(self, reading=True)
        return self._grad

    @grad.setter
    def grad(self, gradient: Tensor | None) -> None:
        if gradient is not None:
            if not isinstance(gradient, Tensor):
                raise ArgumentTypeError(f"grad must be a Tensor or None, not a {type(gradient).__name__}")
            if gradient._layout.plain is not self._layout.plain:
                raise ShapeError(f"a {self._layout} tensor cannot have a {gradient._layout} grad")
        if modes.recorder is not None:
            modes.recorder.touch_grad(self, reading=False)
        self._grad = gradient

    @property
    def data(self) -> Tensor:
        """The same memory, off the tape. Assigning a tensor makes this one show its memory from then on."""
        return views.detach(self)

    @data.setter
    def data(self, source: Tensor) -> None:
        if not isinstance(source, Tensor):
            raise ArgumentTypeError(f"data must be a Tensor, not a {type(source).__name__}")
        if self.requires_grad and not source.dtype.is_floating_point:
            raise ArgumentTypeError(f"a tensor that requires grad cannot take {source.dtype} data")
        self._storage, self._layout, self._offset, self._base = source._storage, source._layout, source._offset, None

    def detach(self) -> Tensor:
        return views.detach(self)

    def detach_(self) -> Self:
        self._edge = self._base = None
        return self

    def backward(
        self,
        gradient: Tensor | None = None,
        retain_graph: bool | None = None,
        create_graph: bool = False,
        inputs: Tensors | None = None,
    ) -> None:
        """Adds this tensor's gradient to the `grad` of every leaf that it came from."""
        autograd.backward(self, [gradient], retain_graph, create_graph, inputs)

    def _taped(self, action: str) -> Edge:
        edge = views.edge_of(self)
        if edge is None:
            raise StateError(f"{action} needs a tensor that requires grad")
        return edge

    def retain_grad(self) -> None:
        """Makes `backward` fill this tensor's `grad`, though it is not a leaf."""
        self._taped("retain_grad").holder = weakref.ref(self)

    def register_hook(self, hook: Callable[[Tensor], Tensor | None]) -> RemovableHandle:
        """Calls `hook` with this tensor's gradient. A tensor that it returns takes the gradient's place."""
        return RemovableHandle(self._taped("register_hook"), "hooks", hook)

    def register_post_accumulate_grad_hook(self, hook: Callable[[Tensor], None]) -> RemovableHandle:
        """Calls `hook` with this tensor once `backward` has updated its `grad`."""
        return RemovableHandle(self._taped("register_post_accumulate_grad_hook"), "after_hooks", hook)

    def copy_(self, src: Any, non_blocking: bool = False) -> Self:
        writes.copy(self, src)
        return self

    def fill_(self, value: Any) -> Self:
        return self.copy_(value)

    def zero_(self) -> Self:
        return self.copy_(0)

    def write(self, array: NDArray[Any]) -> Self:
        """Replaces the values with those of a NumPy array of the same shape."""
        transfers.write(self, array)
        return self

    def numpy(self, *, force: bool = False) -> NDArray[Any]:
        """A copy of the values. It waits for the device."""
        return transfers.read(self)

    def tolist(self) -> Any:
        array = self.numpy()
        return (array.astype(np.float32) if self.dtype is DType.bfloat16 else array).tolist()

    def item(self) -> Any:
        if self._layout.numel != 1:
            raise ShapeError(f"only a tensor of one element is a number or a truth value, and this is {self._layout}")
        return self.numpy().item()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise UnsupportedError("a tensor is on the device, so NumPy cannot see it without a copy")
        return self.numpy().astype(dtype or self.dtype.numpy, copy=False)

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __index__(self) -> int:
        if self.dtype.is_floating_point or self._layout.numel != 1:
            raise ArgumentTypeError(f"only an integer tensor of one element is an index, and this is {self._layout}")
        return int(self.item())

    def __format__(self, spec: str) -> str:
        scalar = not self._layout.shape or (spec and self._layout.numel == 1)
        return format(self.item(), spec) if scalar else object.__format__(self, spec)

    def __repr__(self) -> str:
        return transfers.describe(self)

    def _attributes(self) -> dict[str, Any]:
        """What a subclass or a user has set."""
        return {name: value for name, value in vars(self).items() if name not in Tensor.__annotations__}

    def __copy__(self) -> Self:
        return _rebuild(type(self), self, self.requires_grad, self._attributes())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        if not self.is_leaf:
            raise StateError("only a leaf can be deep-copied. Detach the result of an op first")
        storage = self._storage
        if id(storage) not in memo:  # Copies of tensors that share memory share theirs.
            memo[id(storage)] = wrap(storage, storage.layout, 0).clone()._storage
        data = wrap(memo[id(storage)], self._layout, self._offset)
        memo[id(self)] = result = _rebuild(type(self), data, self.requires_grad, {})
        vars(result).update(copy.deepcopy(self._attributes(), memo), _grad=copy.deepcopy(self.grad, memo))
        return result

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.numpy(), self.requires_grad, self._attributes())


def _rebuild(kind: type[_Kind], data: Any, requires_grad: bool, attributes: dict[str, Any]) -> _Kind:
    result = object.__new__(kind)
    Tensor.__init__(result, creation.as_tensor(data))
    vars(result).update(attributes)
    return result.requires_grad_(requires_grad)


def wrap(storage: Storage, layout: Layout, offset: int) -> Tensor:
    result = object.__new__(Tensor)
    result._storage = storage
    result._layout = layout
    result._offset = offset
    return result


# These make tensors, and tensors' methods call them.
from opgen.runtime.core import autograd, creation, transfers, views, writes  # noqa: E402
